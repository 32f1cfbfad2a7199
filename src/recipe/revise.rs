//! From a recipe to the one that has another patch, or other routes.

use std::sync::Arc;

use super::catalogue::Catalogue;
use super::schema::Document;
use super::{Checked, Recipe, routes, steps};
use crate::error::Result;
use crate::route::spec::RouteSpec;
use crate::terrain::patches::PatchSpec;

impl Recipe {
    pub(crate) fn with_patch(&self, spec: &PatchSpec) -> Result<Self> {
        let mut patches = self.1.clone();
        patches.push(spec.clone(), self.limits())?;
        Ok(Self(self.0.clone(), patches))
    }

    /// Those that are as they were, and rest on none that has changed, keep their curves.
    pub(crate) fn with_routes(&self, specs: Vec<RouteSpec>) -> Result<Self> {
        let Checked { document: old, limits, .. } = &*self.0;
        limits.check_entries("routes", specs.len())?;
        let document = Document { routes: specs, ..old.clone() };
        let mut steps =
            steps(&document, self.steps().iter().map(|own| own.place.clone()).collect())?;
        for (step, old) in steps.iter_mut().zip(self.steps()) {
            step.histogram.clone_from(&old.histogram);
        }
        let places = |list, count| (0..count).map(|n| format!("{list}[{n}]")).collect::<Vec<_>>();
        let mut warnings = super::order::check(&steps)?;
        let (specs, scatter) = (&document.routes, &document.scatter);
        let route_places = places("routes", specs.len());
        let (routes, line) =
            routes::read(specs, route_places, self.routes(), &steps, limits, &mut warnings)?;
        let scatter_places = places("scatter", scatter.len());
        let catalogue = Catalogue::new(scatter, &scatter_places, &routes, &line, &mut warnings)?;
        let limits = *limits;
        let checked = Checked { document, steps, routes, line, catalogue, warnings, limits };
        Ok(Self(Arc::new(checked), self.1.clone()))
    }
}
