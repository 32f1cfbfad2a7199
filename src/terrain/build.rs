//! From a recipe's layers and a seed to layers that can be sampled.

use super::evaluate::{self, Report};
use super::grid::Grid;
use super::layer::{Layer, LayerSpec, stream_key};
use super::matching::{Histogram, Match, MatchSpec, Measure, PROBE_SEED, PROBE_SIDE};
use super::noise::Noise;
use super::plateaus::Plateaus;
use super::stamp::Stamp;
use crate::error::{Result, try_with_capacity};
use crate::math::{Rect, SimdLevel};

/// A layer of a recipe.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// Its `id`, or its type and occurrence, as in `noise#2`. It keys the random stream.
    pub name: String,
    pub spec: LayerSpec,
    /// What a `match` that measures once per recipe found.
    pub histogram: Option<Box<Histogram>>,
}

/// Which sites a world computes ahead. It changes the speed, never the bits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SiteTable {
    /// The x and z of the table's middle.
    pub center: [f64; 2],
    /// The cells along each side, up to 4,096, at 32 bytes a cell. 0 makes no table.
    pub cells: u32,
}

impl SiteTable {
    /// 96² cells around the origin: 6 km of `planet`, in 288 KiB.
    pub const DEFAULT: Self = Self { center: [0.0; 2], cells: 96 };
    /// No table: every site is computed when it is needed.
    pub const NONE: Self = Self { center: [0.0; 2], cells: 0 };
}

impl Default for SiteTable {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Settles every layer under `seed`.
pub fn build(steps: &[Step], seed: u32, table: SiteTable) -> Result<Vec<Layer>> {
    let mut layers = try_with_capacity(steps.len(), "layers")?;
    for step in steps {
        let mut layer = settle(&step.spec, stream_key(seed, &step.name), &layers, |spec| {
            let target = &spec.targets[spec.pick(seed)];
            match &step.histogram {
                Some(histogram) => Match::new(histogram, target),
                None => Match::new(&probe(&layers, spec), target),
            }
        });
        if let Layer::Plateaus(plateaus) = &mut layer {
            let middle = plateaus.cells_under(&Rect::around(table.center, 0.0)).first;
            plateaus.sites.tabulate(middle, table.cells)?;
        }
        layers.push(layer);
    }
    Ok(layers)
}

/// One layer, given its stream's key, the layers `below` it, and a way to a `match`'s table.
pub fn settle(
    spec: &LayerSpec,
    key: u32,
    below: &[Layer],
    table: impl FnOnce(&MatchSpec) -> Match,
) -> Layer {
    match spec {
        LayerSpec::Flat(flat) => Layer::Flat(*flat),
        LayerSpec::Plateaus(spec) => Layer::Plateaus(Plateaus::new(spec, key)),
        LayerSpec::Noise(spec) => Layer::Noise(Noise { spec: *spec, key }),
        LayerSpec::Match(spec) => Layer::Match(table(spec)),
        LayerSpec::Craters(spec) => Layer::Craters(spec.seeded(key)),
        LayerSpec::Mounds(spec) => Layer::Mounds(spec.seeded(key)),
        LayerSpec::Stamp(spec) => Layer::Stamp(Stamp::new(spec, |at| evaluate::height(below, at))),
    }
}

/// Measures for each `match` that does so once per recipe, unless it has been.
pub fn measure(steps: &mut [Step]) -> Result<()> {
    for n in 0..steps.len() {
        if let Step { spec: LayerSpec::Match(spec), histogram: None, .. } = &steps[n]
            && spec.measure == Measure::Recipe
        {
            let table = SiteTable { center: spec.center, ..SiteTable::default() };
            let histogram = probe(&build(&steps[..n], PROBE_SEED, table)?, spec);
            steps[n].histogram = Some(Box::new(histogram));
        }
    }
    Ok(())
}

fn probe(layers: &[Layer], spec: &MatchSpec) -> Histogram {
    let (origin, step) = spec.probe();
    let grid = Grid::unchecked(origin, [PROBE_SIDE; 2], step);
    let mut heights = Vec::with_capacity(grid.samples());
    evaluate::grid(layers, SimdLevel::best(), &grid, Report::WithoutCraters, &mut |_, run| {
        heights.extend_from_slice(run);
    });
    Histogram::of(&heights)
}
