//! Golden records: a world's exact bits, written down to be checked on another machine or day.

mod checksum;
mod clips;
mod compare;
mod digests;
mod format;
mod observe;
mod routes;
mod selftest;
mod server;
#[cfg(feature = "test-hooks")]
pub mod traps;

use std::fmt;

pub use selftest::selftest;

use crate::error::{Error, ErrorKind, Result, shown};
use crate::math::SimdLevel;
use crate::recipe::Recipe;
use crate::world::World;
use compare::Comparison;
use format::{File, WorldRecord};

/// The most seeds in a record.
const MAX_SEEDS: usize = 1024;
/// The largest record, in bytes.
const MAX_BYTES: usize = 256 << 20;

/// A recipe, and what it gave for some seeds: points, grids and sites, layer by layer, and routes,
/// clipping and placements.
#[derive(Clone, Debug)]
pub struct Golden(File);

/// The outcome of a check.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use = "a mismatch is reported here, not as an error"]
pub struct GoldenReport {
    /// The recorded places that were compared, each on every instruction set.
    pub samples: u64,
    /// Where the bits first differ, if they do.
    pub mismatch: Option<Mismatch>,
}

/// Where a world first parts from its record. It prints as one line.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The world's seed.
    pub seed: u32,
    /// The first layer that differs, if it is a layer that does.
    pub layer: Option<String>,
    /// The first route that differs, if the ground below it does not.
    pub route: Option<String>,
    /// The x and z of the first sample that differs, where one can be named.
    pub at: Option<[f64; 2]>,
    /// The instruction set on which it was found.
    pub simd: &'static str,
    /// What was recorded, and what was found.
    pub detail: String,
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seed {}", self.seed)?;
        if let Some(layer) = &self.layer {
            write!(f, ", layer `{}`", shown(layer))?;
        }
        if let Some(route) = &self.route {
            write!(f, ", route `{}`", shown(route))?;
        }
        if let Some([x, z]) = self.at {
            write!(f, ", at x = {x}, z = {z}")?;
        }
        write!(f, ": {} (on {})", self.detail, self.simd)
    }
}

impl Golden {
    /// Small and large seeds. The last two lose bits in the multiply that picks a `match` target.
    pub const SEEDS: [u32; 5] = [0, 77_777, 424_242, 20_260_705, u32::MAX];

    /// Records `recipe` under each of `seeds`.
    ///
    /// # Errors
    /// If there are no seeds or over 1,024, memory runs out, or some seeds have no world. The error then
    /// names each of those.
    pub fn record(recipe: &Recipe, seeds: &[u32]) -> Result<Self> {
        if !(1..=MAX_SEEDS).contains(&seeds.len()) {
            let cause = format_args!("a record takes 1 to {MAX_SEEDS} seeds, not {}", seeds.len());
            return Err(Error::argument("seeds", cause));
        }
        let observed = |world: World| world.budget().outcome("the record", observe::world(&world));
        let (mut worlds, mut refused) = (Vec::new(), Vec::new());
        for &seed in seeds {
            match World::new(recipe, seed) {
                Ok(world) => worlds.push(observed(world)?),
                Err(error) if matches!(error.kind(), ErrorKind::Input | ErrorKind::Argument) => {
                    refused.push((seed, error))
                }
                Err(error) => return Err(error),
            }
        }
        if let Some((seed, error)) = refused.first() {
            let all: Vec<_> = refused.iter().map(|own| own.0.to_string()).collect();
            let cause = format_args!(
                "these have no world: {}; leave them out. For seed {seed}, {error}",
                all.join(", ")
            );
            return Err(Error::new(error.kind(), "seeds", cause));
        }
        Ok(Self(File {
            cutfill_golden: format::VERSION,
            recorded_by: concat!("cutfill ", env!("CARGO_PKG_VERSION")).to_owned(),
            recipe: recipe.without_meta(),
            worlds,
        }))
    }

    /// Reads a record.
    ///
    /// # Errors
    /// If it is damaged, empty, over 256 MiB, or of a newer version.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self> {
        if json.as_ref().len() > MAX_BYTES {
            return Err(Error::limit("the record", "is over the limit of 256 MiB"));
        }
        File::read(json.as_ref()).map(Self)
    }

    /// The record as a file.
    pub fn to_json(&self) -> String {
        self.0.write()
    }

    /// The JSON of the recipe that it holds. To check one that names assets, or a stranger's, read this
    /// yourself and call [`Golden::check_against`].
    pub fn recipe_json(&self) -> String {
        self.0.recipe.to_string()
    }

    /// Builds the recipe that the record holds, and compares on every instruction set here.
    ///
    /// # Errors
    /// If the record's recipe or places are not valid.
    pub fn check(&self) -> Result<GoldenReport> {
        let recipe = Recipe::from_json(self.recipe_json());
        self.check_against(&recipe.map_err(|error| error.under("recipe"))?)
    }

    /// As [`Golden::check`], with `recipe` in place of the record's own: has an edit moved the land?
    ///
    /// # Errors
    /// If the record's places are not valid.
    pub fn check_against(&self, recipe: &Recipe) -> Result<GoldenReport> {
        self.check_worlds(|seed| World::new(recipe, seed))
    }

    fn check_worlds(&self, build: impl Fn(u32) -> Result<World>) -> Result<GoldenReport> {
        let mut report = GoldenReport { samples: 0, mismatch: None };
        for (n, record) in self.0.worlds.iter().enumerate() {
            let world = build(record.seed)?;
            report.samples += samples(record);
            for level in SimdLevel::available() {
                let comparison = Comparison { world: &world, level };
                let found = comparison.pay(record).and_then(|()| comparison.first_mismatch(record));
                let found = world.budget().outcome("", found);
                report.mismatch =
                    found.map_err(|error| error.under(format_args!("worlds[{n}]")))?;
                if report.mismatch.is_some() {
                    return Ok(report);
                }
            }
        }
        Ok(report)
    }
}

fn samples(record: &WorldRecord) -> u64 {
    let in_grids: u64 = record.grids.iter().map(|grid| u64::from(grid.size * grid.size)).sum();
    let on_routes: usize =
        record.routes.iter().map(|own| own.samples.len() + own.nearest.len()).sum();
    in_grids
        + (record.points.len()
            + record.sites.len()
            + on_routes
            + record.clips.len()
            + record.placements.len()) as u64
}
