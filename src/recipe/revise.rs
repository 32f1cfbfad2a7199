//! From a recipe to the one that has another patch, or other routes.

use std::sync::Arc;

use super::schema::Document;
use super::{Checked, Recipe, steps};
use crate::error::Result;
use crate::route::spec::RouteSpec;
use crate::terrain::layers::patches::PatchSpec;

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
        let document = Document {
            routes: specs,
            layers: old.layers.clone(),
            scatter: old.scatter.clone(),
            trains: old.trains.clone(),
            meta: old.meta.clone(),
            diorama: old.diorama.clone(),
            ..*old
        };
        let mut steps =
            steps(&document, self.steps().iter().map(|own| own.place.clone()).collect())?;
        for (step, old) in steps.iter_mut().zip(self.steps()) {
            step.histogram.clone_from(&old.histogram);
        }
        let places = [
            ("routes", document.routes.len()),
            ("scatter", document.scatter.len()),
            ("trains", document.trains.len()),
        ];
        let places =
            places.map(|(list, count)| (0..count).map(|n| format!("{list}[{n}]")).collect());
        let checked = Checked::new(document, steps, places, self.routes(), *limits)?;
        Ok(Self(Arc::new(checked), self.1.clone()))
    }
}
