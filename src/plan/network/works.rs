//! All that has been laid so far, with its indexes. Adding a route makes another, so a trial costs no undoing.

use std::sync::Arc;

use glam::DVec2;

use crate::error::Result;
use crate::plan::find_sections;
use crate::plan::stations::Stations;
use crate::route::Route;
use crate::route::junctions::Junctions;
use crate::terrain::earthworks::corridor::Corridor;
use crate::terrain::earthworks::earthworks;
use crate::terrain::earthworks::strip::STEPS_A_METRE;
use crate::terrain::probe::Probe;

pub struct Works {
    pub routes: Vec<Route>,
    pub stations: Stations,
    pub corridor: Arc<Corridor>,
    pub junctions: Junctions,
}

impl Works {
    pub fn new(routes: Vec<Route>, below: Probe) -> Result<Self> {
        let (stations, corridor) =
            (Stations::new(&routes, None, below.budget)?, earthworks(&routes, None)?.into());
        Ok(Self {
            stations,
            corridor,
            junctions: Junctions::new(&routes, None, below.budget)?,
            routes,
        })
    }

    /// With one more route, which has its curve.
    pub fn with(&self, route: &Route, below: Probe) -> Result<Self> {
        below
            .budget
            .spend((route.length() * STEPS_A_METRE) as u64 + 100 * self.routes.len() as u64)?;
        let mut routes = self.routes.clone();
        routes.push(route.among(&self.routes, below.budget)?);
        let origins: Vec<_> = (0..self.routes.len()).map(Some).chain([None]).collect();
        let stations = Stations::new(&routes, Some((&self.stations, &origins)), below.budget)?;
        find_sections(&mut routes, &stations, below)?;
        let corridor = earthworks(&routes, Some((&self.corridor, &origins)))?.into();
        let junctions =
            Junctions::new(&routes, Some((&self.junctions, &self.routes)), below.budget)?;
        Ok(Self { routes, stations, corridor, junctions })
    }

    /// The index of the route, and that of the station on it, of each station within `range` of a place.
    pub fn near(&self, at: DVec2, range: f64) -> impl Iterator<Item = [usize; 2]> {
        let near = self.stations.near(at.into(), range, self.routes.len());
        near.filter(move |&[route, n]| {
            self.stations.line(route).stations[n].distance(at.into()) <= range
        })
    }
}
