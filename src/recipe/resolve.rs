//! From a recipe to the one in which what a seed has made of it is written out.

use std::sync::Arc;

use super::schema::Document;
use super::{Recipe, json};
use crate::budget::Budget;
use crate::error::Result;
use crate::route::Route;
use crate::route::split::Listed;
use crate::terrain::layers::entry::Entry;
use crate::terrain::layers::stamp::StampSpec;
use crate::terrain::layers::{Layer, LayerSpec};

impl Recipe {
    /// Without the routes that a world has made of its networks.
    pub(crate) fn as_written(&self) -> Self {
        Self(
            self.0.written.clone().unwrap_or_else(|| self.0.clone()),
            self.1.clone(),
            self.2.clone(),
        )
    }

    /// As [`Recipe::to_json`], with what a seed has made of its routes, as `laid`, and of its `layers`.
    pub(crate) fn resolved_json(&self, laid: &[Route], layers: &[Layer]) -> String {
        let mut document = self.with_sites(layers);
        let pads: usize =
            layers.iter().filter_map(Layer::objectives).map(|own| own.pads.len()).sum();
        // Version 1 has always had its pads as stamps, but too many would not load.
        if !self.corrections().pads_stay_level && layers.len() + pads <= self.limits().most_layers()
        {
            document.layers = with_stamps(document.layers, layers);
        }
        document.routes = laid.iter().map(Route::resolved_spec).collect();
        json::pretty(&self.tree(&document))
    }

    /// Its document without routes or networks, and with the sites that some `layers` have drawn.
    fn with_sites(&self, layers: &[Layer]) -> Document {
        let mut document = Document { networks: Vec::new(), ..self.0.document.clone() };
        for (entry, layer) in document.layers.iter_mut().zip(layers) {
            if let Some(objectives) = layer.objectives() {
                (entry.spec, entry.mask) =
                    (LayerSpec::Objectives(objectives.resolved_spec().into()), None);
            }
        }
        document
    }

    /// For a world that has `laid` its routes and then its networks. It knows the networks' routes, but still
    /// means the same. Each of those routes is given its resolved design.
    pub(crate) fn with_networks_as(&self, laid: &mut [Route], budget: &Budget) -> Result<Self> {
        if self.networks().is_empty() {
            return Ok(self.clone());
        }
        let count = self.routes().len();
        let built = laid[count..].iter().map(|route| Listed::New(route.resolved_spec().into()));
        let (mut checked, _) = self.revised(
            self.0.document.clone(),
            (0..count).map(Listed::Old).chain(built).collect(),
            budget,
        )?;
        (checked.networks, checked.written) = (self.0.networks.clone(), Some(self.0.clone()));
        laid.iter_mut()
            .zip(&checked.routes.all)
            .skip(count)
            .for_each(|(laid, own)| *laid = laid.resolved_as(own));
        Ok(Self(Arc::new(checked), self.1.clone(), self.2.clone()))
    }

    /// With all that a world has `laid`, and the sites of its `layers`, fixed as they are. It is `None` if they all are already.
    pub(crate) fn fixed(
        &self,
        laid: &[Route],
        layers: &[Layer],
        budget: &Budget,
    ) -> Result<Option<Self>> {
        // Only a plan or a network can have a site drawn again, so without those the sites are fixed too.
        if self.networks().is_empty() && laid.iter().all(Route::is_resolved) {
            return Ok(None);
        }
        let listed = |(n, route): (usize, &Route)| match route.is_resolved() {
            true => Listed::Old(n),
            false => Listed::New(route.resolved_spec().into()),
        };
        let (checked, _) = self.revised(
            self.with_sites(layers),
            laid.iter().enumerate().map(listed).collect(),
            budget,
        )?;
        Ok(Some(Self(Arc::new(checked), self.1.clone(), self.2.clone())))
    }
}

/// Some `entries`, with a stamp for each pad in the place of each `objectives` layer.
fn with_stamps(entries: Vec<Entry>, layers: &[Layer]) -> Vec<Entry> {
    // A pad without an id would renumber the later stamps, and so move the noise of their masks.
    let names_pads = entries.iter().any(|own| own.mask.is_some() && own.spec.word() == "stamp");
    let resolved = |((own, layer), index): ((Entry, &Layer), usize)| match layer.objectives() {
        Some(sites) => {
            let id = |n: usize| names_pads.then(|| format!("pad {n} of layer {index}"));
            let pad = |(n, stamp): (usize, StampSpec)| Entry {
                id: id(n),
                ..LayerSpec::Stamp(stamp.into()).into()
            };
            sites.stamps().enumerate().map(pad).collect()
        }
        None => vec![own],
    };
    entries.into_iter().zip(layers).zip(0..).flat_map(resolved).collect()
}
