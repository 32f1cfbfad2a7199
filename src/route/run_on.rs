//! How far a route's last section runs on in the routes that are joined to it. Earthworks that know this
//! stop at a portal or an abutment just beyond a join, as they would on one route.

use std::collections::BTreeMap;

use super::Route;
use super::line::network::MAX_MISS;
use crate::math::{Lanes, inserted};

/// The most joined routes that a section is followed through.
const MAX_PIECES: usize = 64;

/// A route's index, and whether it is its end and not its start.
type End = (usize, bool);

/// For each end that is joined to another, that other.
fn joined(routes: &[Route]) -> BTreeMap<End, End> {
    let indices: BTreeMap<_, _> = inserted(routes.iter().map(Route::name).zip(0..));
    let place = |(route, at_end): End| {
        routes[route].curve().position_at(if at_end { f64::MAX } else { 0.0 })
    };
    let mut all = BTreeMap::new();
    for (index, route) in routes.iter().enumerate().filter(|own| !own.1.is_closed()) {
        for (name, at_end) in [(&route.spec().joins.start, false), (&route.spec().joins.end, true)]
        {
            let other = name
                .as_deref()
                .and_then(|name| indices.get(name))
                .filter(|&&n| !routes[n].is_closed());
            for end in other.into_iter().flat_map(|&other| [(other, false), (other, true)]) {
                if place(end).distance(place((index, at_end))) <= MAX_MISS {
                    all.extend([(end, (index, at_end)), ((index, at_end), end)]);
                }
            }
        }
    }
    all
}

/// For each route, the metres beyond its start and beyond its end at which its section there changes, if that is near.
pub fn run_ons(routes: &[Route]) -> Vec<[Option<f64>; 2]> {
    let has_structures =
        |route: &Route| route.sections().iter().any(|own| own.section != Default::default());
    let joined = if routes.iter().any(has_structures) { joined(routes) } else { BTreeMap::new() };
    let stretch = |(route, at_end): End| {
        let all = routes[route].sections();
        (all[if at_end { all.len() - 1 } else { 0 }], all.len() == 1)
    };
    let follow = |mut end: End| {
        let (spec, own, mut gone) = (routes[end.0].spec(), stretch(end).0, 0.0);
        // Further off, a portal makes no difference to the earthworks.
        let range =
            4.0 * spec.earthworks.reach.greater(spec.earthworks.blend).greater(spec.tunnel.cover);
        for _ in 0..MAX_PIECES {
            let entry = *joined.get(&end).filter(|_| gone < range)?;
            let (next, is_whole) = stretch(entry);
            if !next.is_like(&own) {
                return Some(gone);
            }
            gone += next.to - next.from;
            if !is_whole {
                return (gone < range).then_some(gone);
            }
            end = (entry.0, !entry.1);
        }
        None
    };
    (0..routes.len()).map(|route| [false, true].map(|at_end| follow((route, at_end)))).collect()
}
