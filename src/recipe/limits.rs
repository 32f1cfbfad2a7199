//! Bounds on what a recipe may ask for.

use super::scenery::ScatterSpec;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::setters::setters;

/// Bounds on a recipe, and on all that is made from it. The defaults are the highest there are. For
/// strangers' input, take [`Limits::untrusted`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The size of its text: 64 MiB.
    pub bytes: u32,
    /// Its layers, and likewise its routes, its scatter and its trains, those of its base included: 4,096.
    pub layers: u32,
    /// What a sample may cost, in octaves of noise, as [`Recipe::work`](crate::Recipe::work)
    /// counts it: 512.
    pub work: u32,
    /// The points of all its splines, where 50 `divisions` count as one, with the pieces of its
    /// alignments and platforms, and its markers: 200,000.
    pub route_points: u32,
    /// The length of all its routes and splines, in kilometres: 20,000.
    pub route_km: u32,
    /// The candidates for scatter in a hectare, of which a group has 10,000 / spacing²: 4,000,000.
    pub scatter: u32,
    /// Its patches: 100,000. Those that are not craters are held to `layers` too.
    pub patches: u32,
    /// The work of a world's [`Budget`], in millions of steps: `u32::MAX`, which is no limit.
    pub effort: u32,
    /// The memory of a world's [`Budget`], in MiB: `u32::MAX`, which is no limit.
    pub memory: u32,
}

setters!(Limits {
    with_bytes(bytes: u32),
    with_layers(layers: u32),
    with_work(work: u32),
    with_route_points(route_points: u32),
    with_route_km(route_km: u32),
    with_scatter(scatter: u32),
    with_patches(patches: u32),
    with_effort(effort: u32),
    with_memory(memory: u32),
});

impl Budget {
    /// One with the `effort` and the `memory` of `limits`, for [`Recipe::with_budget`](crate::Recipe::with_budget).
    pub fn new(limits: &Limits) -> Self {
        let most = |limit: u32, unit: u64| (limit < u32::MAX).then(|| u64::from(limit) * unit);
        Self::of(most(limits.effort, 1_000_000), most(limits.memory, 1 << 20))
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::HIGHEST
    }
}

impl Limits {
    /// The defaults. Higher values count as these.
    pub const HIGHEST: Self = Self {
        bytes: 64 << 20,
        layers: 4096,
        work: 512,
        route_points: 200_000,
        route_km: 20_000,
        scatter: 4_000_000,
        patches: 100_000,
        effort: u32::MAX,
        memory: u32::MAX,
    };

    /// For a recipe, a change or a replay from a stranger. Any of up to 1 MB is answered or refused
    /// within about 3 s and 500 MB. The presets load, but `country` only once it is resolved, and an hour of `metro` verifies.
    pub const fn untrusted() -> Self {
        Self {
            bytes: 2 << 20,
            layers: 1024,
            work: 256,
            route_points: 20_000,
            route_km: 2000,
            scatter: 100_000,
            patches: 100_000,
            effort: 2000,
            memory: 256,
        }
    }

    pub(crate) fn check_bytes(&self, bytes: usize) -> Result<()> {
        within("the recipe", bytes, self.bytes.min(Self::HIGHEST.bytes), "bytes")
    }

    pub(super) fn check_entries(&self, list: &str, entries: usize) -> Result<()> {
        within(list, entries, self.layers.min(Self::HIGHEST.layers), list)
    }

    pub(super) fn most_layers(&self) -> usize {
        self.layers.min(Self::HIGHEST.layers) as usize
    }

    pub(super) fn check_patches(&self, all: usize, shaped: usize) -> Result<()> {
        within("patches", all, self.patches.min(Self::HIGHEST.patches), "patches")?;
        within("patches", shaped, self.layers.min(Self::HIGHEST.layers), "stamps and grids")
    }

    pub(crate) fn check_route_points(&self, place: &str, points: usize) -> Result<()> {
        let limit = self.route_points.min(Self::HIGHEST.route_points);
        within(place, points, limit, "points of routes so far")
    }

    pub(crate) fn check_route_length(&self, place: &str, metres: f64) -> Result<()> {
        let limit = self.route_km.min(Self::HIGHEST.route_km);
        within(place, (metres / 1e3).ceil() as usize, limit, "km of routes so far")
    }

    pub(super) fn check_scatter(&self, groups: &[ScatterSpec]) -> Result<()> {
        let candidates: f64 = groups.iter().map(|own| 1e4 / (own.spacing * own.spacing)).sum();
        within(
            "scatter",
            candidates.ceil() as usize,
            self.scatter.min(Self::HIGHEST.scatter),
            "candidates a hectare",
        )
    }

    pub(super) fn check_work(&self, place: &str, work: u32) -> Result<()> {
        let limit = self.work.min(Self::HIGHEST.work);
        within(place, work as usize, limit, "octaves' worth of work a sample")
    }
}

fn within(place: &str, amount: usize, limit: u32, unit: &str) -> Result<()> {
    if amount <= limit as usize {
        return Ok(());
    }
    Err(Error::limit(place, format_args!("{amount} {unit} is over the limit of {limit}")))
}
