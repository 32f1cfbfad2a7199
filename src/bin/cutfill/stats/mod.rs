//! `cutfill stats`.

mod report;

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use cutfill::formats::{Format, ReadOptions, read_heightmap};
use cutfill::{ErrorKind, Grid, Heightfield, Stats, World};
use indicatif::ProgressIterator;

use crate::failure::{Failure, Outcome};
use crate::files;
use crate::options::{GridOptions, Order, WorldOptions};
use crate::parse::{self, Seeds};
use crate::work;

/// The side of the small copies by which maps are compared.
const SKETCH_SIDE: u32 = 33;
/// How many of the maps before it each is compared with.
const COMPARED: usize = 1000;

#[derive(Args)]
pub struct Arguments {
    /// Heightmaps to measure instead of a world. Each needs its FILE.json, or --step and, if 16-bit, --range
    #[arg(value_name = "FILE", conflicts_with_all = ["world", "seed", "seeds", "tile", "origin"])]
    files: Vec<PathBuf>,
    #[command(flatten)]
    world: WorldOptions,
    /// Several seeds, as in 0..49 (both included) or 3,7,12
    #[arg(long, value_name = "LIST", value_parser = parse::seeds, conflicts_with = "seed")]
    seeds: Option<Seeds>,
    #[command(flatten)]
    grid: GridOptions,
    /// The heights of a file's black and white (for floats, of 0 and 1), in metres
    #[arg(long, value_name = "LOW,HIGH", value_parser = parse::numbers, allow_hyphen_values = true, requires = "files")]
    range: Option<[f64; 2]>,
    /// Of a raw file [default: little]
    #[arg(long, value_enum, requires = "files")]
    byte_order: Option<Order>,
    /// Print JSON, with every digit
    #[arg(long)]
    json: bool,
    /// Print a `match` layer that gives land this distribution
    #[arg(long, value_enum, num_args = 0..=1, require_equals = true, default_missing_value = "mean", conflicts_with = "json")]
    target: Option<Targets>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Targets {
    /// One target: the mean of the maps
    Mean,
    /// A target for each map, among which the seed picks
    Each,
}

/// The maps measured so far.
#[derive(Default)]
pub struct Survey {
    pub maps: Vec<(String, Stats)>,
    /// The highest correlation between two of them, and their indices.
    pub most_alike: Option<(f64, [usize; 2])>,
    sketches: Vec<Heightfield>,
}

impl Survey {
    fn add(&mut self, name: String, field: &Heightfield, world: Option<&World>) -> Outcome {
        let (own, sketch) = (self.maps.len(), sketch(field)?);
        for (other, earlier) in self.sketches.iter().enumerate().skip(own.saturating_sub(COMPARED))
        {
            if let Some(likeness) = sketch.correlation(earlier)
                && self.most_alike.is_none_or(|(most, _)| likeness > most)
            {
                self.most_alike = Some((likeness, [other, own]));
            }
        }
        self.maps.push((
            name,
            world.map_or_else(|| Stats::of(field), |world| Stats::of_world(field, world))?,
        ));
        self.sketches.push(sketch);
        Ok(())
    }
}

fn sketch(field: &Heightfield) -> Outcome<Heightfield> {
    let [columns, rows] = field.grid().size();
    let spread =
        |side: u32| (0..SKETCH_SIDE).map(move |n| (n * (side - 1) / (SKETCH_SIDE - 1)) as usize);
    let row =
        |row| spread(columns).map(move |column| field.heights()[row * columns as usize + column]);
    Ok(Heightfield::new(
        &Grid::tile([0, 0], SKETCH_SIDE, 1.0)?,
        spread(rows).flat_map(row).collect(),
    )?)
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let mut survey = Survey::default();
    for path in &arguments.files {
        survey.add(path.display().to_string(), &read(arguments, path)?, None)?;
    }
    if arguments.files.is_empty() {
        let (recipe, pool) = (arguments.world.recipe()?, arguments.world.pool()?);
        let grid = arguments.grid.grid_or(513, 2.0)?;
        let seeds = arguments
            .seeds
            .clone()
            .map_or(vec![arguments.world.seed.unwrap_or(0)], |seeds| seeds.0);
        for seed in seeds.into_iter().progress() {
            let world = arguments.world.with_cache(World::new(&recipe, seed)?);
            survey.add(
                format!("seed {seed}"),
                &Heightfield::sample(&world.sampler().pool(pool.as_ref()), &grid)?,
                Some(&world),
            )?;
        }
    }
    match (arguments.target, &survey.maps[..]) {
        (Some(targets), _) => report::target(&survey, matches!(targets, Targets::Each), out),
        _ if arguments.json => report::json(&survey, out),
        (_, [(_, only)]) => report::one(only, out),
        _ => report::many(&survey, out),
    }
}

fn read(arguments: &Arguments, path: &Path) -> Outcome<Heightfield> {
    let format = Format::from_extension(&files::extension(path)).map_err(Failure::in_file(path))?;
    let bytes = files::read(path, files::MAX_BYTES).map_err(Failure::in_file(path))?;
    let mut options = ReadOptions::default();
    (options.step, options.range, options.columns) =
        (arguments.grid.step, arguments.range, arguments.grid.size);
    (options.byte_order, options.max_samples) =
        (arguments.byte_order.map(Into::into), work::max_samples());
    let sidecar = files::sidecar_of(path);
    if sidecar.exists() {
        let json = files::read(&sidecar, files::MAX_BYTES).map_err(Failure::in_file(&sidecar))?;
        options = options.or_sidecar(json).map_err(Failure::in_file(&sidecar))?;
    }
    // The library's names for what is missing are this verb's flags.
    read_heightmap(&bytes, format, &options).map_err(|error| match error.kind() {
        ErrorKind::Argument if !error.place().contains(' ') => {
            Failure::at(path.display(), format_args!("--{error}"))
        }
        _ => Failure::at(path.display(), error),
    })
}
