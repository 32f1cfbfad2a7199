//! Numbers the groups and the models that a recipe places.

use std::collections::{BTreeMap, BTreeSet};

use super::Namer;
use super::scenery::ScatterSpec;
use crate::error::{Error, Result, shown};
use crate::route::Route;

/// The models that the library can generate.
pub const MODELS: [&str; 19] = [
    "cedar", "pine", "maple", "bamboo", "boulder", "cliff", "sleeper", "pole", "lamp", "signal",
    "stop", "post", DOOR_LEAF, "fern", "shrub", "grass", "flower", "palm", "cactus",
];
/// The model of one leaf of a screen door.
pub const DOOR_LEAF: &str = "screen_door";

#[derive(Debug, Default)]
pub struct Catalogue {
    /// Those of `scatter`, then those along each route.
    pub groups: Vec<String>,
    /// For each route, its first group.
    pub first_along: Vec<u32>,
    /// For each route, the groups of its markers and its screen doors, if it has any.
    pub fixed: Vec<[u32; 2]>,
    pub models: Vec<String>,
    indices: BTreeMap<String, u32>,
}

impl Catalogue {
    pub fn new(
        scatter: &[ScatterSpec],
        places: &[String],
        routes: &[Route],
        warnings: &mut Vec<String>,
    ) -> Result<Self> {
        let (mut all, mut namer) = (Self::default(), Namer::default());
        for (spec, place) in scatter.iter().zip(places) {
            spec.check().map_err(|error| error.under(place))?;
            let name = namer.name(spec.id.as_ref(), "scatter");
            all.groups.push(name.map_err(|error| error.under(format_args!("{place}.id")))?);
            for (n, model) in spec.models.iter().enumerate() {
                all.add(model, format!("{place}.models[{n}]"), warnings)?;
            }
            for (n, model) in spec
                .heroes
                .iter()
                .enumerate()
                .filter_map(|(n, hero)| Some((n, hero.model.as_ref()?)))
            {
                all.add(model, format!("{place}.heroes[{n}].model"), warnings)?;
            }
        }
        let mut screened = BTreeSet::new();
        for route in routes {
            for platform in route.spec().platforms.iter().filter(|own| own.doors > 0) {
                screened.extend(platform.to.as_deref().into_iter().chain([route.name()]));
            }
        }
        for route in routes {
            all.first_along.push(all.groups.len() as u32);
            for (n, spec) in route.fittings().along.iter().enumerate() {
                all.groups.push(format!("{}#along{}", route.name(), n + 1));
                all.add(&spec.model, format!("{}.along[{n}].model", route.place()), warnings)?;
            }
            let (markers, first) = (&route.spec().markers, all.groups.len() as u32);
            for (n, marker) in markers.iter().enumerate() {
                all.add(marker.model(), format!("{}.markers[{n}].model", route.place()), warnings)?;
            }
            all.groups.extend((!markers.is_empty()).then(|| format!("{}#markers", route.name())));
            all.fixed.push([first, all.groups.len() as u32]);
            if screened.contains(route.name()) {
                all.groups.push(format!("{}#doors", route.name()));
                all.add(DOOR_LEAF, String::new(), warnings)?;
            }
        }
        Ok(all)
    }

    fn add(&mut self, model: &str, place: String, warnings: &mut Vec<String>) -> Result<()> {
        if model.is_empty() {
            return Err(Error::input(place, "is empty; name a model"));
        }
        if self.indices.contains_key(model) {
            return Ok(());
        }
        let is_near = |known: &&&str| strsim::osa_distance(&model.to_lowercase(), known) <= 1;
        if let Some(known) = MODELS.iter().find(is_near).filter(|_| !MODELS.contains(&model)) {
            let name = shown(model);
            warnings.push(format!(
                "{place}: `{name}` is taken for a model of your own; the built-in one is `{known}`"
            ));
        }
        self.indices.insert(model.to_owned(), self.models.len() as u32);
        self.models.push(model.to_owned());
        Ok(())
    }

    pub fn index(&self, model: &str) -> u32 {
        self.indices[model]
    }
}
