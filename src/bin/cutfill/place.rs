//! `cutfill place` and `cutfill footing`.

use std::io::Write;

use clap::Args;
use cutfill::{Footing, Placement};

use crate::csv_out::{Table, as_text};
use crate::failure::Outcome;
use crate::options::{GridOptions, WorldOptions};
use crate::parse;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    grid: GridOptions,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let (area, world) = (arguments.grid.grid()?.extent(), arguments.world.world()?);
    let (placements, recipe) = (world.placements(area)?, world.recipe());
    let [groups, models] = [recipe.groups(), recipe.models()]
        .map(|names| names.iter().map(|name| as_text(name)).collect::<Vec<_>>());
    let mut table = Table::new(out, "group,id,model,variant,x,y,z,qx,qy,qz,qw,scale")?;
    for Placement { position, rotation, scale, id, group, model, variant, .. } in placements {
        let names = [
            groups[group as usize].clone(),
            id.to_string(),
            models[model as usize].clone(),
            variant.to_string(),
        ];
        let numbers = position.into_iter().chain(rotation).chain([scale]);
        table.row(names.into_iter().chain(numbers.map(|number| number.to_string())))?;
    }
    table.finish()
}

#[derive(Args)]
pub struct FootingArguments {
    /// The middle of the rectangle
    #[arg(long, value_name = "X,Z", value_parser = parse::numbers, allow_hyphen_values = true)]
    center: [f64; 2],
    /// Its whole length and width, in metres
    #[arg(long, value_name = "L,W", value_parser = parse::numbers, allow_hyphen_values = true)]
    size: [f64; 2],
    /// Its turn about the y axis, as a stamp's
    #[arg(long, value_name = "DEGREES", value_parser = parse::number, allow_hyphen_values = true, default_value = "0")]
    rotation: f64,
    #[command(flatten)]
    world: WorldOptions,
}

pub fn footing(arguments: &FootingArguments, out: &mut dyn Write) -> Outcome {
    let &FootingArguments { center, size, rotation, ref world } = arguments;
    let Footing { lowest, highest, .. } = world.world()?.footing(center, size, rotation)?;
    writeln!(out, "extreme,x,y,z")?;
    Ok([("lowest", lowest), ("highest", highest)]
        .into_iter()
        .try_for_each(|(name, [x, y, z])| writeln!(out, "{name},{x},{y},{z}"))?)
}
