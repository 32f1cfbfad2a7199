//! `cutfill digest`.

use std::io::Write;

use clap::Args;
use cutfill::Challenge;

use crate::failure::Outcome;
use crate::options::{GridOptions, WorldOptions};
use crate::parse;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    world: WorldOptions,
    /// Instead, answer a challenge about a tile: a digest of each part of its samples, keyed by this
    #[arg(long, value_name = "32 HEX DIGITS", value_parser = parse::hex::<16>)]
    nonce: Option<[u8; 16]>,
    #[command(flatten)]
    grid: GridOptions,
    /// The first sample in question, with x fastest
    #[arg(long, value_name = "N", requires = "nonce", default_value_t = 0)]
    first: u32,
    /// How many are in question [default: the rest]
    #[arg(long, value_name = "N", requires = "nonce")]
    count: Option<u32>,
    /// Into how many parts they are divided
    #[arg(long, value_name = "N", requires = "nonce", default_value_t = 64)]
    parts: u32,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let Some(nonce) = arguments.nonce else {
        // A recipe has its digest whether or not it suits any one seed.
        if arguments.world.seed.is_none() {
            return Ok(writeln!(out, "recipe {}", arguments.world.recipe()?.digest())?);
        }
        let world = arguments.world.world()?;
        return Ok(writeln!(out, "recipe {}\nworld  {}", world.recipe().digest(), world.digest())?);
    };
    let mut challenge = Challenge::new(&arguments.grid.grid()?, nonce);
    challenge.count = arguments.count.unwrap_or(challenge.count.saturating_sub(arguments.first));
    (challenge.first, challenge.parts) = (arguments.first, arguments.parts);
    let answer = arguments.world.world()?.answer(&challenge)?;
    writeln!(out, "first,count,x,z,digest")?;
    for (digest, part) in answer.iter().zip(0..) {
        let part = challenge.part(part);
        writeln!(
            out,
            "{},{},{},{},{digest}",
            part.first,
            part.count,
            part.place()[0],
            part.place()[1]
        )?;
    }
    Ok(())
}
