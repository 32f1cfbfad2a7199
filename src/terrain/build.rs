//! From a recipe's layers and a seed to layers that can be sampled.

use super::earthworks::corridor::Corridor;
use super::layers::kind::{Admit, Context, Lay};
use super::layers::matching::{Histogram, Measure, PROBE_SEED};
use super::layers::sites::SiteTable;
use super::layers::{Layer, LayerSpec};
use crate::error::{Result, try_with_capacity};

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

/// The earthworks of a world that has no routes.
pub fn no_routes(_: &[Layer]) -> Result<Corridor> {
    Corridor::new(Vec::new())
}

/// Settles every layer under `seed`, and lays no routes.
pub fn build(steps: &[Step], seed: u32, site_table: SiteTable) -> Result<Vec<Layer>> {
    build_on(&[], steps, seed, site_table, &|_, _| Ok(()), &mut no_routes)
}

/// Settles the layers that follow those that are `settled` already.
pub fn build_on(
    settled: &[Layer],
    steps: &[Step],
    seed: u32,
    site_table: SiteTable,
    admit: Admit,
    lay: &mut Lay,
) -> Result<Vec<Layer>> {
    let mut layers = try_with_capacity(steps.len() + 1, "layers")?;
    layers.extend_from_slice(settled);
    for Step { name, place, spec, histogram } in &steps[settled.len()..] {
        let (below, histogram) = (&layers[..], histogram.as_deref());
        let lay = &mut |below: &[Layer]| lay(below);
        let layer =
            spec.settle(&mut Context { name, seed, below, site_table, histogram, admit, lay });
        layers.push(layer.map_err(|error| match spec {
            // The fault is a route's, and the error names that route.
            LayerSpec::Earthworks(_) => error,
            _ => error.under(place),
        })?);
    }
    Ok(layers)
}

/// Measures the ground under each `match` that does so once per recipe, unless that has been done.
pub fn measure(steps: &mut [Step]) -> Result<()> {
    for n in 0..steps.len() {
        if let Step { spec: LayerSpec::Match(spec), histogram: None, .. } = &steps[n]
            && spec.measure == Measure::Recipe
        {
            let site_table = SiteTable { center: spec.center, ..SiteTable::default() };
            let histogram = spec.probe(&build(&steps[..n], PROBE_SEED, site_table)?);
            steps[n].histogram = Some(Box::new(histogram));
        }
    }
    Ok(())
}
