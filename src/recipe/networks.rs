//! A recipe's networks, checked as far as they can be without a seed.

use std::sync::Arc;

use super::Namer;
use crate::error::{Error, Result, unknown_word};
use crate::route::fittings::Fittings;
use crate::route::network::NetworkSpec;
use crate::terrain::build::Step;
use crate::terrain::fields::mask::Mask;
use crate::terrain::fields::table::Fields;
use crate::terrain::layers::LayerSpec;
use crate::version::Corrections;

/// The most networks of a recipe.
const MAX_NETWORKS: usize = 16;

#[derive(Clone, Debug)]
pub struct Network {
    pub spec: NetworkSpec,
    /// Its `name`, or else its occurrence, as in `network1`.
    pub name: String,
    /// Where in the recipe it was last written.
    pub place: String,
    pub corrections: Corrections,
}

pub fn checked(
    specs: &[NetworkSpec],
    places: &[String],
    steps: &[Step],
    fields: &Arc<Fields>,
    corrections: Corrections,
) -> Result<Vec<Network>> {
    if specs.len() > MAX_NETWORKS {
        return Err(Error::limit(
            "networks",
            format_args!("{} is over the limit of {MAX_NETWORKS}", specs.len()),
        ));
    }
    let layers = || {
        steps
            .iter()
            .filter(|step| matches!(step.spec, LayerSpec::Objectives(_)))
            .map(|step| step.name.as_str())
    };
    let mut namer = Namer::default();
    let mut check = |spec: &NetworkSpec| {
        if !corrections.junctions {
            return Err(Error::input(
                "",
                "needs junctions, which version 1 does not have; write \"version\": 2",
            ));
        }
        spec.check()?;
        Fittings::new(&spec.way())?;
        spec.costs.mask.iter().try_for_each(|mask| Mask::for_plan(mask, fields).map(drop))?;
        if let Some((n, name)) =
            spec.sites.iter().enumerate().find(|own| layers().all(|layer| layer != own.1))
        {
            return Err(Error::input(
                format_args!("sites[{n}]"),
                unknown_word("`objectives` layer", name, layers()),
            ));
        }
        // Its routes are named after it, and a route's name cannot hold `#`.
        Ok(namer
            .name(spec.name.as_ref(), "network")
            .map_err(|error| error.under("name"))?
            .replace('#', ""))
    };
    let network = |(spec, place): (&NetworkSpec, &String)| {
        let name = check(spec).map_err(|error| error.under(place))?;
        Ok(Network { spec: spec.clone(), name, place: place.clone(), corrections })
    };
    specs.iter().zip(places).map(network).collect()
}
