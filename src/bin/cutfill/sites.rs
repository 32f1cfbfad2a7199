//! `cutfill sites`.

use std::io::Write;

use clap::Args;
use cutfill::{Rect, Site};

use crate::failure::Outcome;
use crate::options::{GridOptions, WorldOptions};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    grid: GridOptions,
    /// Which `plateaus` layer [default: the first]
    #[arg(long, value_name = "ID")]
    layer: Option<String>,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let (grid, world) = (arguments.grid.grid()?, arguments.world.world()?);
    let [columns, rows] = grid.size();
    let area = Rect { min: grid.position(0, 0), max: grid.position(columns - 1, rows - 1) };
    let sites = world.sites(arguments.layer.as_deref(), area)?;
    writeln!(out, "column,row,x,z,tier,height,roughness")?;
    for Site { cell: [column, row], position: [x, z], tier, height, roughness, .. } in sites {
        writeln!(out, "{column},{row},{x},{z},{tier},{height},{roughness}")?;
    }
    Ok(())
}
