//! `cutfill clip`.

use std::io::{Read, Write};
use std::path::PathBuf;

use clap::Args;
use cutfill::formats::clip_obj;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::claims;
use crate::failure::{Failure, Outcome, say};
use crate::files::{self, Draft};
use crate::options::WorldOptions;
use crate::parse;

#[derive(Args)]
pub struct Arguments {
    /// Your mesh, in the world's own space: metres, with y up
    #[arg(value_name = "FILE.obj")]
    input: PathBuf,
    /// What is left of it
    #[arg(short, long, value_name = "FILE.obj")]
    output: PathBuf,
    #[command(flatten)]
    world: WorldOptions,
    /// The most metres between its vertices at the portals; give `mesh` the same
    #[arg(long, value_name = "M", value_parser = parse::number, allow_hyphen_values = true, default_value = "0.5")]
    portal_step: f64,
}

pub fn run(Arguments { input, output, world, portal_step }: &Arguments) -> Outcome {
    claims::allow_in_place(Some(input), Some(output));
    let (world, draft) = (world.world()?, Draft::with_extension(output, "obj")?);
    let (bytes, mut text) =
        (files::read(input, files::MAX_BYTES).map_err(Failure::in_file(input))?, Vec::new());
    let mut decoded =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(&bytes[..]);
    decoded.read_to_end(&mut text).map_err(Failure::in_file(input))?;
    let (clipped, faces) =
        clip_obj(&text, &world, *portal_step).map_err(Failure::in_file(input))?;
    draft.write(|out| out.write_all(&clipped))?;
    draft.finish()?;
    say(format_args!("wrote {} ({faces} faces were cut)", output.display()));
    Ok(())
}
