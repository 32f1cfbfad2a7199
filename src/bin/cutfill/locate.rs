//! `cutfill locate`.

use std::io::Write;

use clap::{ArgGroup, Args};
use cutfill::import::Crs;

use crate::failure::{Failure, Outcome};
use crate::options::WorldOptions;
use crate::parse;

#[derive(Args)]
#[command(group(ArgGroup::new("places").required(true)))]
pub struct Arguments {
    /// Print the x and z of this longitude and latitude in WGS 84; may be repeated
    #[arg(long, group = "places", value_name = "LON,LAT", value_parser = parse::numbers, allow_hyphen_values = true)]
    degrees: Vec<[f64; 2]>,
    /// Print the longitude and latitude of this place; may be repeated
    #[arg(long, group = "places", value_name = "X,Z", value_parser = parse::numbers, allow_hyphen_values = true)]
    at: Vec<[f64; 2]>,
    /// The coordinate system, such as EPSG:25832 [default: the one in the recipe's `meta`]
    #[arg(long, conflicts_with = "world")]
    crs: Option<String>,
    #[command(flatten)]
    world: WorldOptions,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let crs = match &arguments.crs {
        Some(text) => Crs::new(text).map_err(|error| Failure::at("--crs", error.cause()))?,
        None => Crs::of_recipe(&arguments.world.recipe()?)?,
    };
    let found = arguments
        .degrees
        .iter()
        .map(|&own| crs.to_world(own))
        .chain(arguments.at.iter().map(|&own| crs.to_degrees(own)));
    for [first, second] in found.collect::<Result<Vec<_>, _>>()? {
        writeln!(out, "{first},{second}")?;
    }
    Ok(())
}
