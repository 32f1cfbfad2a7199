//! `cutfill rivers`.

use std::io::Write;

use clap::Args;
use cutfill::{Culvert, RiverPoint, World};

use crate::csv_out::{Table, as_text};
use crate::failure::{Outcome, say};
use crate::options::{GridOptions, WorldOptions};
use crate::parse;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    grid: GridOptions,
    /// Leave out what drains less than this
    #[arg(long, value_name = "KM²", value_parser = parse::number, allow_hyphen_values = true, default_value = "0")]
    least_area: f64,
    /// List the culverts under all routes instead
    #[arg(long, conflicts_with_all = ["least_area", "tile", "origin", "size", "step"])]
    culverts: bool,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let (grid, world) = (arguments.grid.grid()?, arguments.world.world()?);
    if !world.is_drained() {
        say("warning: the recipe has no `drainage` layer, which is what makes these rivers");
    }
    if arguments.culverts {
        return culverts(&world, out);
    }
    let rivers = world.rivers(grid.extent(), arguments.least_area)?;
    writeln!(out, "river,into,x,z,level,width,area,still")?;
    for river in rivers {
        let (id, into) = (river.id, river.into.map_or("sea".into(), |id| id.to_string()));
        for RiverPoint { position: [x, level, z], width, area, is_still, .. } in river.points {
            writeln!(out, "{id},{into},{x},{z},{level},{width},{area},{is_still}")?;
        }
    }
    Ok(())
}

fn culverts(world: &World, out: &mut dyn Write) -> Outcome {
    let mut table =
        Table::new(out, "route,s,diameter,inlet_x,inlet_y,inlet_z,outlet_x,outlet_y,outlet_z")?;
    for Culvert { route, s, ends, diameter, .. } in world.culverts()? {
        let numbers =
            [s, diameter].into_iter().chain(ends.into_iter().flatten()).map(|own| own.to_string());
        table.row([as_text(world.routes()[route].name())].into_iter().chain(numbers))?;
    }
    table.finish()
}
