//! From a recipe's layers and a seed to layers that can be sampled.

use super::corridor::Corridor;
use super::evaluate::{self, Report};
use super::grid::Grid;
use super::layer::{Layer, LayerSpec, stream_key};
use super::matching::{Histogram, Match, MatchSpec, Measure, PROBE_SEED, PROBE_SIDE};
use super::noise::Noise;
use super::objectives::Objectives;
use super::peak::Peak;
use super::plateaus::Plateaus;
use super::raster::Raster;
use super::river::River;
use super::spline_stamp::SplineStamp;
use super::stamp::{Stamp, StampSpec};
use super::waves::Waves;
use crate::error::{Result, try_with_capacity};
use crate::math::{Rect, SimdLevel};
use crate::route::curve::Curve;

/// A layer of a recipe.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// Its `id`, or its type and occurrence, as in `noise#2`. It keys the random stream.
    pub name: String,
    /// Where in the recipe it was last written.
    pub place: String,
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

/// Makes the routes' earthworks, given the layers below them.
pub type Lay<'a> = &'a mut dyn FnMut(&[Layer]) -> Result<Corridor>;

/// Counts a spline's length once it lies on the ground, which may have made it far longer than its
/// recipe shows. It takes the spline's place.
pub type Admit<'a> = &'a dyn Fn(&str, f64) -> Result<()>;

/// For layers that hold no earthworks, or have no routes.
pub fn no_routes(_: &[Layer]) -> Result<Corridor> {
    Corridor::new(Vec::new())
}

/// Settles every layer under `seed`.
pub fn build(
    steps: &[Step],
    seed: u32,
    table: SiteTable,
    admit: Admit,
    lay: Lay,
) -> Result<Vec<Layer>> {
    build_on(&[], steps, seed, table, admit, lay)
}

/// As [`build`], where the first layers are `settled` already.
pub fn build_on(
    settled: &[Layer],
    steps: &[Step],
    seed: u32,
    table: SiteTable,
    admit: Admit,
    lay: Lay,
) -> Result<Vec<Layer>> {
    let mut layers = try_with_capacity(steps.len() + 1, "layers")?;
    layers.extend_from_slice(settled);
    for step in &steps[settled.len()..] {
        let ground_at = |at| evaluate::height(&layers, at);
        let mut layer = match &step.spec {
            LayerSpec::Peak(spec) => Layer::Peak(Peak::new(spec)),
            LayerSpec::Wave(wave) => Layer::Waves(Waves { wave: *wave, grooved: false }),
            LayerSpec::Grooves(wave) => Layer::Waves(Waves { wave: *wave, grooved: true }),
            LayerSpec::River(spec) => Layer::River(Box::new(River::new(spec))),
            LayerSpec::Grid(spec) => Layer::Grid(Box::new(Raster::new(spec))),
            LayerSpec::Stamp(spec) => {
                let stamp = shaped(spec, ground_at, &|length| admit("", length));
                stamp.map_err(|error| error.under(&step.place))?.0
            }
            LayerSpec::Objectives(spec) => {
                let sites = Objectives::new(&step.name, spec, &layers, seed);
                Layer::Objectives(sites.map_err(|error| error.under(&step.place))?.into())
            }
            LayerSpec::Earthworks(_) => Layer::Earthworks(lay(&layers)?.into()),
            spec => settle(spec, stream_key(seed, &step.name), |spec| {
                let target = &spec.targets[spec.pick(seed)];
                match &step.histogram {
                    Some(histogram) => Match::new(histogram, target),
                    None => Match::new(&probe(&layers, spec), target),
                }
            }),
        };
        if let Layer::Plateaus(plateaus) = &mut layer {
            let middle = plateaus.cells_under(&Rect::around(table.center, 0.0)).first;
            plateaus.sites.tabulate(middle, table.cells)?;
        }
        layers.push(layer);
    }
    Ok(layers)
}

/// A stamp over the ground that `ground_at` gives, and its spline's length, which `admit` sees first.
pub fn shaped(
    spec: &StampSpec,
    ground_at: impl Fn([f64; 2]) -> f64,
    admit: &dyn Fn(f64) -> Result<()>,
) -> Result<(Layer, f64)> {
    let Some(spline) = &spec.spline else {
        return Ok((Layer::Stamp(Stamp::new(spec, ground_at)), 0.0));
    };
    let curve = Curve::new(spline, ground_at).map_err(|error| error.under("spline"))?;
    admit(curve.length())?;
    Ok((Layer::SplineStamp(SplineStamp::new(spec, &curve)?), curve.length()))
}

/// One of the layers that are alike all over the plane, given its stream's key and a way to a
/// `match`'s table. They need no memory, and cannot fail.
pub fn settle(spec: &LayerSpec, key: u32, table: impl FnOnce(&MatchSpec) -> Match) -> Layer {
    match spec {
        LayerSpec::Flat(flat) => Layer::Flat(*flat),
        LayerSpec::Plateaus(spec) => Layer::Plateaus(Plateaus::new(spec, key)),
        LayerSpec::Noise(spec) => Layer::Noise(Noise { spec: *spec, key }),
        LayerSpec::Match(spec) => Layer::Match(table(spec)),
        LayerSpec::Craters(spec) => Layer::Craters(spec.seeded(key)),
        LayerSpec::Mounds(spec) => Layer::Mounds(spec.seeded(key)),
        _ => unreachable!("`build` makes a `{}` itself", spec.kind()),
    }
}

/// Measures for each `match` that does so once per recipe, unless it has been.
pub fn measure(steps: &mut [Step]) -> Result<()> {
    for n in 0..steps.len() {
        if let Step { spec: LayerSpec::Match(spec), histogram: None, .. } = &steps[n]
            && spec.measure == Measure::Recipe
        {
            let table = SiteTable { center: spec.center, ..SiteTable::default() };
            let below = build(&steps[..n], PROBE_SEED, table, &|_, _| Ok(()), &mut no_routes)?;
            let histogram = probe(&below, spec);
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
