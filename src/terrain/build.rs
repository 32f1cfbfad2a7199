//! From a recipe's layers and a seed to layers that can be sampled.

use super::earthworks::corridor::Corridor;
use super::layers::kind::{Admit, Context, Lay};
use super::layers::matching::{Histogram, Measure, PROBE_SEED};
use super::layers::sites::SiteTable;
use super::layers::{Layer, LayerSpec};
use crate::budget::Budget;
use crate::error::{Result, try_with_capacity};
use crate::terrain::probe::Probe;

/// The steps of settling a layer. One with much work takes more, for its tables.
const SETTLING: u64 = 2000;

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

/// What a sample of `steps` costs, in octaves of noise.
pub fn work(steps: &[Step]) -> u32 {
    steps.iter().map(|step| step.spec.work().total()).sum()
}

/// The same for a budget. A river's limit on work is frozen, and too low for what it takes.
pub fn counted_work(steps: &[Step]) -> u32 {
    let weight = |step: &Step| if matches!(step.spec, LayerSpec::River(_)) { 4 } else { 1 };
    steps.iter().map(|step| weight(step) * step.spec.work().total()).sum()
}

/// What all the layers of one world are settled with.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub seed: u32,
    pub site_table: SiteTable,
    pub admit: Admit<'a>,
    pub budget: &'a Budget,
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
    let setting = Setting { seed, site_table, admit: &|_, _| Ok(()), budget };
    build_on(&[], steps, setting, &mut no_routes)
}

/// Settles the layers that follow those that are `settled` already.
pub fn build_on(
    settled: &[Layer],
    steps: &[Step],
    Setting { seed, site_table, admit, budget }: Setting,
    lay: &mut Lay,
) -> Result<Vec<Layer>> {
    let mut layers = try_with_capacity(steps.len() + 1, "layers")?;
    layers.extend_from_slice(settled);
    let mut work = counted_work(&steps[..settled.len()]);
    for step @ Step { name, place, spec, histogram } in &steps[settled.len()..] {
        let (below, histogram) = (Probe { layers: &layers, work, budget }, histogram.as_deref());
        let lay = &mut |below: Probe| lay(below);
        let context = &mut Context { name, seed, below, site_table, histogram, admit, lay };
        let own_work = counted_work(std::slice::from_ref(step));
        let paid = budget.spend(SETTLING * (1 + 20 * u64::from(own_work)));
        let layer = budget.outcome("", paid.and_then(|()| spec.settle(context)));
        layers.push(layer.map_err(|error| match spec {
            // The fault is a route's, and the error names that route.
            LayerSpec::Earthworks(_) => error.or_at("routes"),
            _ => error.under(place),
        })?);
        work += own_work;
    }
    Ok(layers)
}

/// Measures the ground under each `match` that does so once per recipe, unless that has been done.
pub fn measure(steps: &mut [Step], budget: &Budget) -> Result<()> {
    for n in 0..steps.len() {
        if let Step { spec: LayerSpec::Match(spec), histogram: None, place, .. } = &steps[n]
            && spec.measure == Measure::Recipe
        {
            let site_table = SiteTable { center: spec.center, ..SiteTable::default() };
            let layers = &build(&steps[..n], PROBE_SEED, site_table, budget)?;
            let histogram = spec.probe(Probe { layers, work: counted_work(&steps[..n]), budget });
            steps[n].histogram = Some(Box::new(histogram.map_err(|error| error.under(place))?));
        }
    }
    Ok(())
}
