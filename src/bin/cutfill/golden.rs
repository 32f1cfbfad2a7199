//! `cutfill selftest` and `cutfill golden`.

use std::io::Write;
use std::path::PathBuf;

use clap::Subcommand;
use cutfill::{Golden, SimdLevel};

use crate::assets;
use crate::failure::{Failure, Outcome, say};
use crate::files::{self, Draft};
use crate::options::{self, WorldOptions};
use crate::parse::{self, Seeds};

#[derive(Subcommand)]
pub enum Verb {
    /// Write down a recipe and the bits that it gives
    Record {
        /// The record, in JSON. The recipe's assets are written beside it
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        #[command(flatten)]
        world: WorldOptions,
        /// As in 7,100..149 [default: --seed, or else five small and large ones]
        #[arg(long, value_name = "LIST", value_parser = parse::seeds, conflicts_with = "seed")]
        seeds: Option<Seeds>,
    },
    /// Compare this build with a record, and name the first layer and sample that differ
    Check {
        file: PathBuf,
        /// Build this instead of the record's own recipe, to see whether an edit moved the land
        #[arg(long, value_name = "PRESET|FILE")]
        world: Option<PathBuf>,
    },
}

pub fn run(verb: &Verb, out: &mut dyn Write) -> Outcome {
    match verb {
        Verb::Record { output, world, seeds } => {
            let seeds = match (seeds, world.seed) {
                (Some(Seeds(seeds)), _) => seeds.clone(),
                (_, Some(seed)) => vec![seed],
                _ => Golden::SEEDS.to_vec(),
            };
            let (recipe, draft) = (world.recipe()?, Draft::new(output)?);
            let json = Golden::record(&recipe, &seeds)?.to_json();
            draft.write(|out| out.write_all(json.as_bytes()))?;
            assets::write_beside(&recipe.assets(), output)?;
            draft.finish()?;
            say(format_args!("wrote {} (seeds: {})", output.display(), seeds.len()));
            Ok(())
        }
        Verb::Check { file, world } => {
            let json = files::read(file, files::MAX_BYTES).map_err(Failure::in_file(file))?;
            let golden = Golden::from_json(json).map_err(Failure::in_file(file))?;
            let report = match world {
                Some(world) => golden.check_against(&options::recipe(world)?),
                None => golden
                    .check_against(&options::recipe_in(file, golden.recipe_json().as_bytes())?),
            };
            let report = report.map_err(Failure::in_file(file))?;
            match report.mismatch {
                Some(mismatch) => {
                    Err(Failure::Found(format!("{} differs: {mismatch}", file.display())))
                }
                None => Ok(writeln!(
                    out,
                    "ok: {} samples have the recorded bits on {}",
                    report.samples,
                    levels()
                )?),
            }
        }
    }
}

pub fn selftest(out: &mut dyn Write) -> Outcome {
    let reports = cutfill::selftest()?;
    let failed = reports.iter().filter(|(_, report)| report.mismatch.is_some()).count();
    reports.iter().try_for_each(|(name, report)| match &report.mismatch {
        Some(mismatch) => writeln!(out, "FAILED  {name}: {mismatch}"),
        None => writeln!(out, "ok      {name} ({} samples)", report.samples),
    })?;
    if failed > 0 {
        return Err(Failure::Found(format!("{failed} of {} records differ", reports.len())));
    }
    Ok(writeln!(out, "this build gives the recorded bits on {}", levels())?)
}

fn levels() -> String {
    SimdLevel::available().into_iter().map(SimdLevel::name).collect::<Vec<_>>().join(", ")
}
