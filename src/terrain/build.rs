//! From a recipe's layers and a seed to layers that can be sampled.

use std::sync::Arc;

use super::drainage::Drainage;
use super::earthworks::corridor::Corridor;
use super::fields::gauge::Gauge;
use super::fields::mask::Mask;
use super::fields::table::{EXPOSURE, Fields};
use super::layers::kind::{Admit, Context, Lay, Work, stream_key};
use super::layers::masked::Masked;
use super::layers::matching::{Histogram, Measure, PROBE_SEED};
use super::layers::sites::SiteTable;
use super::layers::{Layer, LayerSpec};
use crate::budget::Budget;
use crate::error::{Result, try_with_capacity};
use crate::terrain::probe::Probe;
use crate::version::Corrections;

/// The steps of settling a layer. One with much work takes more, for its tables.
const SETTLING: u64 = 2000;

/// A layer of a recipe.
#[derive(Clone, Debug)]
pub struct Step {
    /// Its `id`, or its type and occurrence, as in `noise#2`. It keys the random stream.
    pub name: String,
    /// Where in the recipe it was last written.
    pub place: String,
    pub spec: LayerSpec,
    pub mask: Option<Mask>,
    /// Whether it fades out towards the waters of an earlier `drainage`.
    pub is_sheltered: bool,
    /// A group's layers.
    pub inner: Vec<Step>,
    /// What a sample costs, with the mask and those layers: for the limits, and for a budget.
    pub work: Work,
    pub counted: u32,
    pub fields: Arc<Fields>,
    pub corrections: Corrections,
    /// What a `match` that measures once per recipe found.
    pub histogram: Option<Box<Histogram>>,
}

/// What a sample of `steps` costs, in octaves of noise.
pub fn work(steps: &[Step]) -> u32 {
    steps.iter().fold(Work::LOCAL, |sum, step| sum.plus(step.work)).total()
}

/// The same for a budget.
pub fn counted_work(steps: &[Step]) -> u32 {
    steps.iter().map(|step| step.counted).sum()
}

/// What all the layers of one world are settled with.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub seed: u32,
    pub site_table: SiteTable,
    pub admit: Admit<'a>,
    pub budget: &'a Budget,
    /// For an overview: the layer that it shows from afar.
    pub overview_of: Option<&'a Drainage>,
    /// As [`Context::stranded`].
    pub stranded: &'a [[f64; 2]],
}

impl<'a> Setting<'a> {
    /// For layers that lay no routes.
    pub fn plain(seed: u32, site_table: SiteTable, budget: &'a Budget) -> Self {
        Self { seed, site_table, admit: &|_, _| Ok(()), budget, overview_of: None, stranded: &[] }
    }
}

/// The earthworks of a world that has no routes.
pub fn no_routes(_: Probe) -> Result<Corridor> {
    Corridor::new(Vec::new())
}

/// Settles every layer under `seed`, and lays no routes.
pub fn build(
    steps: &[Step],
    seed: u32,
    site_table: SiteTable,
    budget: &Budget,
) -> Result<Vec<Layer>> {
    build_on(&[], steps, Setting::plain(seed, site_table, budget), &mut no_routes)
}

/// Settles the layers that follow those that are `settled` already.
pub fn build_on(
    settled: &[Layer],
    steps: &[Step],
    setting: Setting,
    lay: &mut Lay,
) -> Result<Vec<Layer>> {
    let mut layers = try_with_capacity(steps.len() + 1, "layers")?;
    layers.extend_from_slice(settled);
    let (done, to_do) = steps.split_at(settled.len());
    extend(&mut layers, counted_work(done), to_do, setting, lay)?;
    Ok(layers)
}

/// Adds `steps` to `layers`, whose counted work is `work`.
fn extend(
    layers: &mut Vec<Layer>,
    mut work: u32,
    steps: &[Step],
    setting: Setting,
    lay: &mut Lay,
) -> Result<()> {
    let Setting { seed, site_table, admit, budget, overview_of, stranded } = setting;
    for step @ Step { name, place, spec, corrections, .. } in steps {
        let inner = match spec {
            LayerSpec::Group(group) if group.sees_below() => {
                let outer = layers.len();
                extend(layers, work, &step.inner, setting, lay)?;
                layers.split_off(outer)
            }
            _ => {
                let mut inner = Vec::new();
                extend(&mut inner, 0, &step.inner, setting, lay).map(|()| inner)?
            }
        };
        let context = &mut Context {
            name,
            seed,
            below: Probe { layers, work, budget, fields: Some((&step.fields, seed)) },
            site_table,
            histogram: step.histogram.as_deref(),
            inner: &inner,
            mask: step
                .mask
                .as_ref()
                .map(|mask| Gauge::new(mask, seed, stream_key(seed, name), layers)),
            overview_of,
            stranded,
            corrections: *corrections,
            admit,
            lay: &mut |below: Probe| lay(below),
        };
        let own_work = step.counted - counted_work(&step.inner);
        let paid = budget.spend(SETTLING * (1 + 20 * u64::from(own_work)));
        let layer = budget.outcome("", paid.and_then(|()| spec.settle(context)));
        let layer = layer.map_err(|error| match spec {
            // The fault is a route's, and the error names that route.
            LayerSpec::Earthworks(_) => error.or_at("routes"),
            _ => error.under(place),
        })?;
        let layer = match context.mask.take() {
            Some(gauge) => Layer::Masked(Masked::new(layer, gauge).into()),
            None => layer,
        };
        layers.push(match step.is_sheltered {
            true => {
                let gauge = Gauge::new(&Mask::plain(&step.fields, EXPOSURE), seed, 0, layers);
                Layer::Masked(Masked::new(layer, gauge).into())
            }
            false => layer,
        });
        work += step.counted;
    }
    Ok(())
}

/// Measures the ground under each `match` that does so once per recipe, unless that has been done.
pub fn measure(steps: &mut [Step], budget: &Budget) -> Result<()> {
    for n in 0..steps.len() {
        if let Step { spec: LayerSpec::Match(spec), histogram: None, place, .. } = &steps[n]
            && spec.measure == Measure::Recipe
        {
            let site_table = SiteTable { center: spec.center, ..SiteTable::default() };
            let layers = &build(&steps[..n], PROBE_SEED, site_table, budget)?;
            let histogram =
                spec.probe(Probe { layers, work: counted_work(&steps[..n]), budget, fields: None });
            steps[n].histogram = Some(Box::new(histogram.map_err(|error| error.under(place))?));
        }
    }
    Ok(())
}
