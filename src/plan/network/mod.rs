//! Turns a network into plain routes.
//!
//! A coarse map of the land decides which places are connected, and roughly by which way. The planner then
//! lays each way within a corridor about that. A way is kept only if it passes [`vetting`], so what fails
//! is tried again from another place, or with eased limits.

mod map;
mod ports;
mod railway;
mod roads;
mod station;
mod vetting;
mod ways;
mod works;

use super::Laying;
use crate::budget::Stage;
use crate::error::{Error, Result, shown};
use crate::recipe::networks::Network;
use crate::route::Route;
use crate::route::network::Class;
use crate::terrain::layers::drawn_site::DrawnSite;
use crate::terrain::layers::objectives::named;
use crate::terrain::probe::Probe;
use map::Map;
use ways::Builder;
use works::Works;

/// The most sites of one network.
const MAX_SITES: usize = 256;

/// Adds the routes of some `networks` to those that are `laid`.
pub fn lay(
    networks: &[Network],
    laid: Vec<Route>,
    below: Probe,
    laying: &Laying,
) -> Result<Vec<Route>> {
    if networks.is_empty() {
        return Ok(laid);
    }
    let mut works = Works::new(laid, below)?;
    for (n, network) in networks.iter().enumerate() {
        let share = [n, n + 1].map(|n| n as f64 / networks.len() as f64);
        let built = build(network, works, below, laying, share);
        works = below.budget.outcome("", built).map_err(|error| error.under(&network.place))?;
    }
    below.budget.report(Stage::Planning, 1.0);
    Ok(works.routes)
}

fn build(
    network: &Network,
    works: Works,
    below: Probe,
    laying: &Laying,
    share: [f64; 2],
) -> Result<Works> {
    let mut sites: Vec<(&DrawnSite, bool)> = Vec::new();
    for (n, name) in network.spec.sites.iter().enumerate() {
        let layer =
            named(below.layers, name).map_err(|error| error.under(format_args!("sites[{n}]")))?;
        sites.extend(layer.sites.iter().map(|site| (site, layer.is_drawn())));
    }
    if sites.len() > MAX_SITES {
        return Err(Error::limit(
            "sites",
            format_args!("{} sites is over the limit of {MAX_SITES}", sites.len()),
        ));
    }
    let prefix = format!("{}-", network.name);
    if let Some(route) = works.routes.iter().find(|route| route.name().starts_with(&prefix)) {
        let cause =
            format!("its routes' names would begin like `{}`; rename one", shown(route.name()));
        return Err(Error::input("name", cause));
    }
    let ((sites, are_drawn), way): ((Vec<_>, Vec<_>), _) =
        (sites.into_iter().unzip(), network.spec.way());
    let begin = |works: Works| {
        let (map, earlier) = (Map::new(&way, &sites, below)?, works.routes.len());
        let (way, sites, are_drawn) = (way.clone(), sites.clone(), are_drawn.clone());
        let mut builder =
            Builder { network, way, sites, are_drawn, map, works, count: 0, below, laying, share };
        builder.report(0.0);
        (0..earlier).try_for_each(|route| builder.note(route)).map(|()| builder)
    };
    if network.spec.class() == Class::Railway {
        return railway::build(&|| begin(Works::new(works.routes.clone(), below)?));
    }
    let mut builder = begin(works)?;
    roads::build(&mut builder).map(|()| builder.works)
}
