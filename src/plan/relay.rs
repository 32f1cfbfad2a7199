//! Lays a world's routes again after a change. It gives what [`lay`](super::lay) would, but works
//! only on the routes that the change can reach.

use std::collections::BTreeSet;

use super::stations::Stations;
use super::{find_sections, run_on, searches, shaped};
use crate::error::{Result, try_with_capacity};
use crate::math::forest::Origins;
use crate::math::inserted;
use crate::route::Route;
use crate::terrain::layers::kind::Admit;
use crate::terrain::probe::Probe;

/// The routes after a change.
pub struct Relaid {
    pub routes: Vec<Route>,
    /// Each one's index before, if it has the curve and the sections that it had.
    pub origins: Vec<Option<usize>>,
    pub stations: Stations,
}

/// Lays a recipe's `routes`, of which those with `origins` are as the recipe had them when it was
/// laid as `before`.
pub fn relay(
    routes: &[Route],
    origins: Origins,
    before: (&[Route], &Stations),
    below: Probe,
    admit: Admit,
) -> Result<Relaid> {
    let first = (0..routes.len()).find(|&n| origins[n] != Some(n)).unwrap_or(routes.len());
    let mut laid = try_with_capacity(routes.len(), "routes")?;
    laid.extend(routes.iter().zip(before.0).take(first).map(|(route, old)| route.laid_as(old)));
    // They were within the limit before, so the place of an error does not matter.
    admit("routes", laid.iter().map(Route::length).sum())?;
    let mut relay = Relay { before, below, laid, origins: origins.to_vec(), settled: first };
    // Around the routes that have gone or come. A route that meets one of those gains or loses a junction.
    let mut moved: Vec<_> = relay.gone(first).map(Route::rect).collect();
    for (n, route) in routes.iter().enumerate().skip(first) {
        // A plan may answer to any route before it.
        if route.is_planned() {
            relay.origins[n] = None;
        }
        if n > relay.settled && route.spec().plan.is_some() {
            relay.settle(first)?;
        }
        let mut route = match relay.origins[n] {
            Some(old) => route.laid_as(&before.0[old]),
            None => shaped(route, &relay.laid, below, admit, &Default::default())?,
        };
        if route.corrections().junctions && relay.origins[n].is_some() {
            below.budget.spend_on(moved.len(), 10)?;
            if moved.iter().any(|rect| rect.touches(&route.rect())) {
                let met = route.among(&relay.laid, below.budget)?;
                if met.meetings() != route.meetings() {
                    (route, relay.origins[n]) = (met, None);
                }
            }
        } else if route.corrections().junctions {
            moved.push(route.rect());
        }
        admit(route.place(), route.length())?;
        relay.laid.push(route);
    }
    let stations = relay.settle(first)?;
    run_on(&mut relay.laid, &mut |n| relay.origins[n] = None);
    Ok(Relaid { routes: relay.laid, origins: relay.origins, stations })
}

struct Relay<'a> {
    before: (&'a [Route], &'a Stations),
    below: Probe<'a>,
    laid: Vec<Route>,
    origins: Vec<Option<usize>>,
    /// How many of `laid` have their sections.
    settled: usize,
}

impl Relay<'_> {
    /// The routes with junctions that are no longer as they were. Those before the `first` all are.
    fn gone(&self, first: usize) -> impl Iterator<Item = &Route> {
        let kept: BTreeSet<&usize> = inserted(self.origins[first..].iter().flatten());
        let old = self.before.0.iter().enumerate().skip(first);
        old.filter(move |(n, route)| route.corrections().junctions && !kept.contains(n))
            .map(|own| own.1)
    }

    /// Gives all that are laid their sections. The routes before the `first` are as they were.
    fn settle(&mut self, first: usize) -> Result<Stations> {
        let ((old_routes, old_stations), count) = (self.before, self.laid.len());
        let stations =
            Stations::new(&self.laid, Some((old_stations, &self.origins)), self.below.budget)?;
        if self.laid[self.settled..].iter().any(searches) {
            stations.check(&self.laid, self.below.budget)?;
        }

        // A route's sections depend on the routes that pass near it, as they were and as they are.
        let mut is_reached = vec![false; count];
        let last_kept = (first..count).rev().find(|&n| self.origins[n].is_some()).unwrap_or(0);
        if last_kept >= self.settled {
            let mut is_gone = vec![true; old_routes.len()];
            self.origins.iter().flatten().for_each(|&old| is_gone[old] = false);
            let gone = (0..old_routes.len()).filter(|&old| is_gone[old]);
            let near = gone.flat_map(|old| stations.routes_near(old_stations.line(old)));
            near.for_each(|n| is_reached[n] = true);
        }
        for n in first..count {
            let (route, old) = (&self.laid[n], self.origins[n]);
            let has_new_parent =
                || route.parent().is_some_and(|parent| self.origins[parent].is_none());
            if n >= self.settled && (old.is_none() || is_reached[n] || has_new_parent()) {
                find_sections(&mut self.laid[..=n], &stations, self.below)?;
                self.origins[n] =
                    old.filter(|&old| old_routes[old].sections() == self.laid[n].sections());
            }
            if self.origins[n].is_none() && n < last_kept {
                stations.routes_near(stations.line(n)).for_each(|other| is_reached[other] = true);
            }
        }
        self.settled = count;
        Ok(stations)
    }
}
