//! `cutfill objectives`.

use std::io::Write;

use clap::Args;
use cutfill::{Change, ObjectiveOptions, Rect};

use crate::failure::Outcome;
use crate::options::WorldOptions;
use crate::{assets, parse};

#[derive(Args)]
pub struct Arguments {
    /// How many
    count: u32,
    #[command(flatten)]
    world: WorldOptions,
    /// Where they and the ways between them lie [default: -512,-512,512,512]
    #[arg(long, value_name = "X0,Z0,X1,Z1", value_parser = parse::several::<4>, allow_hyphen_values = true)]
    area: Option<[f64; 4]>,
    /// The least metres between two [default: half the side of each one's share of the area]
    #[arg(long, value_name = "M", value_parser = parse::number)]
    spacing: Option<f64>,
    /// A spot's radius
    #[arg(long, value_name = "M", value_parser = parse::number, default_value_t = ObjectiveOptions::default().radius)]
    radius: f64,
    /// The most height between its lowest and highest ground
    #[arg(long, value_name = "M", value_parser = parse::number, default_value_t = ObjectiveOptions::default().relief)]
    relief: f64,
    /// The steepest ground that can be walked on
    #[arg(long, value_name = "DEGREES", value_parser = parse::number, default_value_t = ObjectiveOptions::default().max_slope)]
    max_slope: f64,
    /// Metres between the samples that it looks at
    #[arg(long, value_name = "M", value_parser = parse::number, default_value_t = ObjectiveOptions::default().step)]
    step: f64,
    /// Another number draws other spots from the same seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    draw: u32,
    /// Print the recipe with a level pad on each, instead of CSV
    #[arg(long)]
    pads: bool,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let Arguments { radius, relief, max_slope, step, draw, .. } = *arguments;
    let (mut world, mut options) = (arguments.world.world()?, ObjectiveOptions::default());
    (options.radius, options.relief, options.max_slope) = (radius, relief, max_slope);
    (options.step, options.draw, options.spacing) = (step, draw, arguments.spacing.unwrap_or(0.0));
    if let Some([x0, z0, x1, z1]) = arguments.area {
        options.area = Rect { min: [x0, z0], max: [x1, z1] };
    }
    let spots = world.objectives(arguments.count, &options)?;
    if !arguments.pads {
        writeln!(out, "x,y,z")?;
        return Ok(spots.iter().try_for_each(|[x, y, z]| writeln!(out, "{x},{y},{z}"))?);
    }
    for spot in spots {
        world = world.changed(&Change::pad(spot, radius, radius + step)?)?.world;
    }
    assets::write_with(&world.recipe().to_json(), &world.recipe().assets(), None, out)
}
