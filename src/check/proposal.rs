//! A route before it is built: what carries it, and what it costs.

use std::slice;

use super::routes::{Finding, findings_of, volume_near};
use crate::change::{Change, WHOLE, place_of};
use crate::error::{Error, Result};
use crate::plan::stations::Stations;
use crate::plan::{find_sections, shaped};
use crate::route::Route;
use crate::terrain::earthworks::earthworks;
use crate::world::World;

/// A route as a change would lay it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Proposal {
    /// With the curve and the sections that it would have: sample it to draw a ghost.
    pub route: Route,
    /// The cubic metres that it would cut, were it the only route.
    pub cut: f64,
    /// The cubic metres that it would fill, were it the only route.
    pub fill: f64,
    /// Its sections and that earth, by the `costs` of its plan or else those of its track.
    pub cost: f64,
    /// Its place among the routes that the world would have.
    pub index: usize,
    world: World,
    change: Change,
}

impl World {
    /// Lays the route of `change` on trial, to price it. The world stays as it is.
    ///
    /// # Errors
    /// If the change adds or replaces no route, or that is invalid in itself.
    pub fn propose(&self, change: &Change) -> Result<Proposal> {
        self.budget().outcome(WHOLE, self.lay_on_trial(change))
    }

    fn lay_on_trial(&self, change: &Change) -> Result<Proposal> {
        let Some(spec) = change.route() else {
            return Err(Error::argument("change", "lays no route, so there is nothing to price"));
        };
        let (name, (index, spec)) =
            (spec.name.clone().unwrap_or_default(), place_of(self.routes(), spec));
        let (mut laid, below, limits) =
            (self.routes()[..index].to_vec(), self.natural_probe(), self.recipe().limits());
        limits.check_route_points("spline", spec.spline.as_ref().map_or(0, |own| own.size()))?;
        let route =
            Route::new(name, format!("routes[{index}]"), spec, &laid, self.recipe().corrections())?;
        let others = self.route_length() - self.routes().get(index).map_or(0.0, Route::length);
        let admit = |place: &str, more: f64| limits.check_route_length(place, others + more);
        let route = shaped(&route, &laid, below, &admit, &Default::default())?;
        admit(route.place(), route.length())?;
        laid.push(route);
        let origins: Vec<_> = (0..index).map(Some).chain([None]).collect();
        let stations = Stations::new(&laid, Some((self.stations()?, &origins)), self.budget())?;
        stations.check(&laid, self.budget())?;
        find_sections(&mut laid, &stations, below)?;
        let route = laid.swap_remove(index);
        let [cut, fill] = volume_near(&route, earthworks(slice::from_ref(&route), None)?, below)?;
        let cost = route.cost(cut, fill);
        Ok(Proposal { route, cost, cut, fill, world: self.clone(), change: change.clone(), index })
    }
}

impl Proposal {
    /// What [`check_routes`](crate::check_routes) would find on it. This builds its meshes, so
    /// takes far longer than the price did.
    ///
    /// # Errors
    /// As [`World::changed`]: here it shows whether the route meets the tracks that it names.
    pub fn findings(&self) -> Result<Vec<Finding>> {
        let world = self.world.changed(&self.change)?.world;
        world.budget().outcome("the check", findings_of(&world, self.index))
    }
}
