//! `cutfill map`.

use std::path::PathBuf;

use clap::Args;
use cutfill::Heightfield;
use cutfill::formats::Picture;

use crate::failure::{Failure, Outcome, say};
use crate::files::{self, Draft};
use crate::options::{GridOptions, WorldOptions};

const OBLIQUE_PIXELS: [u32; 2] = [1600, 700];

#[derive(Args)]
pub struct Arguments {
    /// The picture
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    grid: GridOptions,
    /// A low view from the map's southern (+z) edge, at true scale
    #[arg(long)]
    oblique: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let path = &arguments.output;
    if files::extension(path) != "png" {
        return Err(Failure::at(path.display(), "a map is a PNG; end its name with .png"));
    }
    let (grid, world, pool) =
        (arguments.grid.grid()?, arguments.world.world()?, arguments.world.pool()?);
    let draft = Draft::new(path)?;
    let field = Heightfield::sample(&world.sampler().pool(pool.as_ref()), &grid)?;
    let picture = if arguments.oblique {
        Picture::oblique(&field, OBLIQUE_PIXELS)
    } else {
        Picture::map(&field)
    }?;
    draft.write(|out| picture.write_png(out))?;
    draft.finish()?;
    let [low, high] = field.extremes();
    say(format_args!("wrote {} (heights from {low:.1} to {high:.1} m)", path.display()));
    Ok(())
}
