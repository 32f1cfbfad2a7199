//! From a recipe to the one that has another patch, or other routes, or only its land.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::catalogue::Catalogue;
use super::patch_list::PatchList;
use super::schema::Document;
use super::steps::Stepper;
use super::{Checked, Recipe};
use crate::budget::Budget;
use crate::error::Result;
use crate::route::split::Listed;
use crate::terrain::build::Step;
use crate::terrain::layers::patches::PatchSpec;
use crate::terrain::layers::{LayerSpec, order};

/// The steps that a route or a layer costs when it stays as it is, in the recipe and in the world.
const KEEPING: u64 = 3000;

impl Recipe {
    pub(crate) fn with_patch(&self, spec: &PatchSpec) -> Result<Self> {
        let mut patches = self.1.clone();
        patches.push(spec.clone(), self.limits())?;
        Ok(Self(self.0.clone(), patches, self.2.clone()))
    }

    /// Its layers up to the first that draws sites or lays routes, with its fields and its materials.
    pub(crate) fn land_alone(&self, budget: &Budget) -> Result<Self> {
        let old = &*self.0;
        budget.spend_on(old.bytes, 10)?;
        let is_land =
            |own: &&Step| !matches!(own.spec, LayerSpec::Objectives(_) | LayerSpec::Earthworks(_));
        let steps: Vec<_> = old.steps.iter().take_while(is_land).cloned().collect();
        let mut document = Document {
            scatter: Vec::new(),
            trains: Vec::new(),
            networks: Vec::new(),
            diorama: None,
            ..old.document.clone()
        };
        document.layers.truncate(steps.len());
        let checked = Checked::new(
            document,
            (steps, old.masks.fields.clone()),
            Default::default(),
            old.limits,
            budget,
        )?;
        Ok(Self(
            Arc::new(Checked { bytes: old.bytes, ..checked }),
            PatchList::default(),
            self.2.clone(),
        ))
    }

    /// With its routes as `listed`, and each one's index in this recipe if it is the same as here.
    /// One that rests on a route that has changed is made again.
    pub(crate) fn with_routes(
        &self,
        listed: Vec<Listed>,
        budget: &Budget,
    ) -> Result<(Self, Vec<Option<usize>>)> {
        let (checked, origins) = self.revised(self.0.document.clone(), listed, budget)?;
        Ok((Self(Arc::new(checked), self.1.clone(), self.2.clone()), origins))
    }

    /// The same from another `document`, whose layers give the same ground. It lays no networks.
    pub(super) fn revised(
        &self,
        document: Document,
        listed: Vec<Listed>,
        budget: &Budget,
    ) -> Result<(Checked, Vec<Option<usize>>)> {
        let (old, count) = (&*self.0, listed.len());
        old.limits.check_entries("routes", count)?;
        budget.spend_on(count + old.steps.len(), KEEPING)?;
        budget.spend_on(old.bytes, 10)?;
        let places = |list, count| (0..count).map(|n| format!("{list}[{n}]")).collect::<Vec<_>>();
        let (stepper, layer_places) =
            (Stepper::new(&old.masks.fields, document.version), old.steps.iter());
        let mut steps = stepper.all(
            &document.layers,
            layer_places.map(|own| own.place.clone()).collect(),
            count > 0 || !document.networks.is_empty(),
        )?;
        for (step, old) in steps.iter_mut().zip(&old.steps) {
            step.histogram.clone_from(&old.histogram);
        }
        order::check(&steps)?;

        // As it was read, a route's place may be within a base. From now on it is its index.
        let stays = |&(n, own): &(usize, &Listed)| {
            old.is_revised && matches!(own, Listed::Old(index) if *index == n)
        };
        let same = listed.iter().enumerate().take_while(stays).count();
        let (mut routes, mut origins): (_, Vec<_>) =
            (old.routes.first(same), (0..same).map(Some).collect());
        let mut index_now: Vec<_> =
            (0..old.routes.all.len()).map(|n| (n < same).then_some(n)).collect();
        let mut new_names = BTreeSet::new();
        for (n, own) in listed.into_iter().enumerate().skip(same) {
            let place = || format!("routes[{n}]");
            let spec = match own {
                Listed::New(spec) => *spec,
                Listed::Old(index) => {
                    let route = &old.routes.all[index];
                    if !route.spec().rests_on().any(|name| new_names.contains(name)) {
                        let parent = route.parent().and_then(|parent| index_now[parent]);
                        let stays = old.is_revised && (index, route.parent()) == (n, parent);
                        routes.keep(if stays {
                            route.clone()
                        } else {
                            route.moved(&place(), parent)
                        })?;
                        index_now[index] = Some(n);
                        origins.push(Some(index));
                        continue;
                    }
                    route.spec().clone()
                }
            };
            routes.add(spec, place(), budget)?;
            new_names.insert(routes.all[n].name().to_owned());
            origins.push(None);
            // The whole catalogue waits until it is needed, so this route's models are checked now.
            Catalogue::new(&[], &[], &routes.all[n..], &mut Vec::new())?;
        }
        let checked = Checked {
            line: routes.line(Some((&old.line, &origins)), budget)?.into(),
            routes,
            networks: Vec::new(),
            written: None,
            scatter_places: places("scatter", document.scatter.len()),
            train_places: places("trains", document.trains.len()),
            document,
            steps,
            masks: old.masks.clone(),
            limits: old.limits,
            bytes: old.bytes,
            is_revised: true,
            notes: OnceLock::new(),
            digest: OnceLock::new(),
        };
        Ok((checked, origins))
    }
}
