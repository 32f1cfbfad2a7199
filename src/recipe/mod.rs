//! JSON to validated data.

mod base;
pub mod builder;
pub(crate) mod catalogue;
pub(crate) mod digest;
#[cfg(schema)]
pub(crate) mod generate;
pub(crate) mod json;
mod limits;
pub(crate) mod materials;
pub(crate) mod networks;
mod patch_list;
pub(crate) mod planet;
mod presets;
mod resolve;
mod revise;
mod routes;
pub(crate) mod rules;
pub(crate) mod scenery;
mod schema;
mod steps;
pub(crate) mod trains;
pub(crate) mod validate;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde_json::Value;

pub use limits::Limits;
pub use planet::planet_height;
pub use presets::{PRESETS, Preset};

use crate::budget::Budget;
use crate::error::{Error, Result, shown, unknown_word};
use crate::math::digest::Digest;
use crate::route::Route;
use crate::route::line::Line;
use crate::terrain::asset::Asset;
use crate::terrain::build::{Step, measure, work};
use crate::terrain::fields::mask::Mask;
use crate::terrain::fields::spec::FieldSpec;
use crate::terrain::fields::table::Fields;
use crate::terrain::layers::entry::Entry;
use crate::terrain::layers::order;
use crate::terrain::layers::patches::PatchSpec;
use crate::terrain::layers::raster::LoadAsset;
use crate::typed::typed;
use crate::untyped::untyped;
use crate::version::Corrections;
use catalogue::Catalogue;
use materials::MaterialLayer;
use networks::Network;
use patch_list::PatchList;
use routes::Routes;
use scenery::{Diorama, Materials, ScatterSpec};
use schema::Document;
use steps::{Stepper, count_nested};
use validate::validate;

/// The least `height_range`, in metres.
const NARROWEST_RANGE: f64 = 0.001;

/// A checked recipe, ready for any seed. Clones share their data.
#[derive(Clone, Debug)]
pub struct Recipe(Arc<Checked>, PatchList, Option<Budget>);

#[derive(Debug)]
struct Checked {
    /// Without its routes and its patches.
    document: Document,
    steps: Vec<Step>,
    masks: Arc<Masks>,
    routes: Routes,
    networks: Vec<Network>,
    /// In a world's own recipe, the routes of its networks follow the others. This is then the recipe
    /// without them, which is what it means.
    written: Option<Arc<Checked>>,
    line: Arc<Line>,
    limits: Limits,
    /// The length of the JSON that it was read from, which says what a copy of it costs.
    bytes: usize,
    /// Where each of its groups of scatter was written, and each of its trains.
    scatter_places: Vec<String>,
    train_places: Vec<String>,
    /// Whether a change has made it.
    is_revised: bool,
    /// These two look at every route, so after a change they are made when first needed.
    notes: OnceLock<Notes>,
    digest: OnceLock<Digest>,
}

/// The fields, and the masks that no layer has.
#[derive(Debug)]
struct Masks {
    fields: Arc<Fields>,
    /// For each group of scatter.
    scatter: Vec<Option<Mask>>,
    materials: Vec<MaterialLayer>,
}

impl Masks {
    fn new(document: &Document, fields: Arc<Fields>, scatter_places: &[String]) -> Result<Self> {
        let of_group = |(group, place): (&ScatterSpec, &String)| {
            let mask = group.mask.as_ref().map(|mask| Mask::new(mask, &fields));
            mask.transpose().map_err(|error| error.under(place))
        };
        let scatter =
            document.scatter.iter().zip(scatter_places).map(of_group).collect::<Result<_>>()?;
        let materials = document
            .materials
            .check()
            .and_then(|()| materials::layers(&document.materials, &fields));
        Ok(Self {
            scatter,
            materials: materials.map_err(|error| error.under("materials"))?,
            fields,
        })
    }
}

#[derive(Debug)]
struct Notes {
    catalogue: Catalogue,
    warnings: Vec<String>,
}

impl Checked {
    fn new(
        mut document: Document,
        (steps, fields): (Vec<Step>, Arc<Fields>),
        [route_places, scatter_places, train_places, network_places]: [Vec<String>; 4],
        limits: Limits,
        budget: &Budget,
    ) -> Result<Self> {
        order::check(&steps)?;
        let masks = Arc::new(Masks::new(&document, fields, &scatter_places)?);
        let corrections = Corrections::of(document.version);
        let networks = networks::checked(
            &document.networks,
            &network_places,
            &steps,
            &masks.fields,
            corrections,
        )?;
        let mut routes = Routes::new(&steps, limits, corrections, budget)?;
        for (spec, place) in std::mem::take(&mut document.routes).into_iter().zip(route_places) {
            let toll = spec.plan.as_ref().and_then(|plan| plan.costs.mask.as_ref());
            if let Some(mask) = toll {
                Mask::for_plan(mask, &masks.fields)
                    .map_err(|error| error.under(format_args!("{place}.plan")))?;
            }
            routes.add(spec, place, budget)?;
        }
        let (line, notes, digest) =
            (routes.line(None, budget)?.into(), OnceLock::new(), OnceLock::new());
        let checked = Self {
            document,
            steps,
            masks,
            routes,
            networks,
            written: None,
            line,
            limits,
            bytes: 0,
            scatter_places,
            train_places,
            is_revised: false,
            notes,
            digest,
        };
        Ok(Self { notes: checked.take_notes()?.into(), ..checked })
    }

    fn take_notes(&self) -> Result<Notes> {
        let (Document { scatter, trains, .. }, all) = (&self.document, &self.routes.all);
        let mut warnings = order::check(&self.steps)?;
        warnings.extend(routes::warnings(&self.steps, all));
        let catalogue = Catalogue::new(scatter, &self.scatter_places, all, &mut warnings)?;
        // A network's tracks are not known without a seed.
        let are_known = self.networks.is_empty() || self.written.is_some();
        trains::check(trains, &self.train_places, are_known.then_some(all), &mut warnings)?;
        Ok(Notes { catalogue, warnings })
    }

    fn notes(&self) -> &Notes {
        self.notes.get_or_init(|| self.take_notes().expect("a change checks what it adds"))
    }

    /// Its document with its routes.
    fn whole_document(&self) -> Document {
        let written = self.written.as_deref().unwrap_or(self);
        let routes = written.routes.all.iter().map(|route| route.spec().clone()).collect();
        Document { routes, ..written.document.clone() }
    }
}

impl Recipe {
    /// One of [`PRESETS`].
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn preset(name: &str) -> Result<Self> {
        Self::from_json(Preset::named(name)?.json)
    }

    /// Reads a recipe in UTF-8 or UTF-16. It never opens a file: a `base` is a preset or inline.
    ///
    /// # Errors
    /// If it is not a valid recipe, or passes the default [`Limits`].
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_json_with(json, &Limits::default(), |_| Ok(None))
    }

    /// As [`Recipe::from_json`], within `limits`. For a `base` that names no preset, `load_base`
    /// supplies the JSON, or `None` if it knows none.
    ///
    /// # Errors
    /// If it is not a valid recipe, passes `limits`, or `load_base` fails.
    pub fn from_json_with(
        json: impl AsRef<[u8]>,
        limits: &Limits,
        mut load_base: impl FnMut(&str) -> Result<Option<Vec<u8>>>,
    ) -> Result<Self> {
        Self::read(json.as_ref(), limits, &Budget::new(limits), &mut load_base, &mut |_| Ok(None))
    }

    /// As [`Recipe::from_json_with`]. For each `grid` that names an asset, `load_asset` supplies the
    /// one with that hash, or `None` if it has none.
    ///
    /// # Errors
    /// As there, and if an asset is missing or has another hash.
    pub fn from_json_with_assets(
        json: impl AsRef<[u8]>,
        limits: &Limits,
        mut load_base: impl FnMut(&str) -> Result<Option<Vec<u8>>>,
        mut load_asset: impl FnMut(&Digest) -> Result<Option<Asset>>,
    ) -> Result<Self> {
        Self::read(json.as_ref(), limits, &Budget::new(limits), &mut load_base, &mut load_asset)
    }

    /// As [`Recipe::from_json_with_assets`] and then [`Recipe::with_budget`], but the reading draws on
    /// `budget` too, and so can be cancelled.
    ///
    /// # Errors
    /// As there, and if the budget runs out.
    pub fn from_json_with_budget(
        json: impl AsRef<[u8]>,
        limits: &Limits,
        budget: &Budget,
        mut load_base: impl FnMut(&str) -> Result<Option<Vec<u8>>>,
        mut load_asset: impl FnMut(&Digest) -> Result<Option<Asset>>,
    ) -> Result<Self> {
        let recipe = Self::read(json.as_ref(), limits, budget, &mut load_base, &mut load_asset)?;
        Ok(recipe.with_budget(budget))
    }

    /// The same recipe, whose worlds all draw on `budget`. Otherwise each world has a new one, from
    /// the recipe's limits.
    #[must_use]
    pub fn with_budget(&self, budget: &Budget) -> Self {
        Self(self.0.clone(), self.1.clone(), Some(budget.clone()))
    }

    /// The budget of a world that is made from it now.
    pub(crate) fn budget(&self) -> Budget {
        self.2.clone().unwrap_or_else(|| Budget::new(self.limits()))
    }

    fn read(
        json: &[u8],
        limits: &Limits,
        budget: &Budget,
        load_base: &mut base::Loader,
        load_asset: &mut LoadAsset,
    ) -> Result<Self> {
        limits.check_bytes(json.len())?;
        budget.outcome("the recipe", budget.spend_on(json.len(), json::STEPS_A_BYTE))?;
        let mut expanded = base::expand(json, limits, load_base)?;
        let listed = std::mem::take(&mut expanded.patches);
        let (mut document, [layer_places, other_places @ ..]) = validated(expanded, limits)?;
        for (layer, place) in document.layers.iter_mut().zip(&layer_places) {
            layer.bind(load_asset).map_err(|error| error.under(place))?;
        }
        for (name, field) in &mut document.fields {
            if let FieldSpec::Grid(grid) = field {
                grid.bind(load_asset)
                    .map_err(|error| error.under(format_args!("fields.{}", shown(name))))?;
            }
        }
        let mut patches = PatchList::default();
        for (place, entry) in listed {
            let patch = read_patch(entry, load_asset);
            patches.push(patch.map_err(|error| error.under(place))?, limits)?;
        }
        if document.height_range.is_some_and(|[low, high]| high - low < NARROWEST_RANGE) {
            return Err(Error::input("height_range", "give the lowest height, then a higher one"));
        }
        let fields = Arc::new(Fields::new(&document.fields)?);
        limits.check_work("fields", fields.work(fields.own()).total())?;
        let stepper = Stepper::new(&fields, document.version);
        let has_routes = !document.routes.is_empty() || !document.networks.is_empty();
        let steps = stepper.all(&document.layers, layer_places, has_routes)?;
        limits.check_work("layers", work(&steps))?;
        let mut checked = Checked::new(document, (steps, fields), other_places, *limits, budget)?;
        checked.bytes = json.len();
        let Checked { document, steps, .. } = &mut checked;
        limits.check_scatter(&document.scatter)?;
        document.diorama.iter().try_for_each(Diorama::check).map_err(|e| e.under("diorama"))?;
        planet::lend_histogram(steps);
        measure(steps, budget)?;
        Ok(Self(Arc::new(checked), patches, None))
    }

    /// The format's JSON Schema, for editors and other tools.
    pub fn schema() -> String {
        json::dense(&schema::published(schema::expanded()))
    }

    /// The recipe with its base expanded and every key written out. It gives the same bits.
    pub fn to_json(&self) -> String {
        json::pretty(&self.tree(&self.0.whole_document()))
    }

    /// What is valid but probably not meant, each as `place: cause`.
    pub fn warnings(&self) -> &[String] {
        &self.0.notes().warnings
    }

    /// Each layer's `id`, or else its type and occurrence, as in `noise#2`. With routes, the
    /// earthworks are among them; with patches, the last is `patches`.
    pub fn layer_names(&self) -> impl ExactSizeIterator<Item = &str> {
        let all = 0..self.0.steps.len() + usize::from(!self.1.is_empty());
        all.map(|n| self.0.steps.get(n).map_or("patches", |step| &step.name))
    }

    /// The names of its fields: the built-in ones, and then its own with their biomes.
    pub fn fields(&self) -> impl ExactSizeIterator<Item = &str> {
        self.field_table().names()
    }

    /// The names of its materials, in the order of a splat map's weights. A recipe with none of its
    /// own has `base`, `high`, `rock`, `wet` and `track`.
    pub fn material_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.material_layers().iter().map(|own| own.name.as_str())
    }

    /// The colour of each of its materials, as sRGB.
    pub fn material_colors(&self) -> impl ExactSizeIterator<Item = [u8; 3]> {
        self.material_layers().iter().map(|own| own.color)
    }

    /// The groups that it places: each `scatter`'s `id`, or its occurrence as in `scatter#1`, then
    /// each entry along a route, as in `main#along1`, and its `main#markers` and `main#doors`. Only a
    /// world's own recipe has those of its networks' routes, and their models.
    pub fn groups(&self) -> &[String] {
        &self.0.notes().catalogue.groups
    }

    /// The names of the models that it places, in the order in which they first appear.
    pub fn models(&self) -> &[String] {
        &self.0.notes().catalogue.models
    }

    /// Whether it has `networks`, whose ways take seconds to plan and can be planned on threads.
    pub fn has_networks(&self) -> bool {
        !self.0.networks.is_empty()
    }

    /// The octaves of noise that every sample takes.
    pub fn octaves(&self) -> u32 {
        self.0.steps.iter().map(|step| step.work.octaves).sum()
    }

    /// Roughly what a sample costs, in octaves of noise. [`Limits::work`] bounds it.
    pub fn work(&self) -> u32 {
        work(&self.0.steps)
    }

    /// A digest of what the recipe means. Spelling, `meta`, keys at their defaults and the way
    /// through `base` make no difference.
    pub fn digest(&self) -> Digest {
        digest::digest(self.without_meta(), &rules::RECIPE)
    }

    /// As [`Recipe::digest`], in two parts: of all but its patches, and of those. Both are kept, so
    /// one more patch costs one more hash.
    pub(crate) fn digests(&self) -> [Digest; 2] {
        let unpatched = || Self(self.0.clone(), PatchList::default(), None).digest();
        [*self.0.digest.get_or_init(unpatched), self.1.digest()]
    }

    /// JSON on one line, without the keys that are at their defaults.
    pub(crate) fn brief_json(&self) -> String {
        without_defaults(self.tree(&self.0.whole_document())).to_string()
    }

    /// Each with where it was written.
    pub(crate) fn trains(&self) -> impl Iterator<Item = (&trains::TrainSpec, &String)> {
        self.0.document.trains.iter().zip(&self.0.train_places)
    }

    #[cfg(feature = "formats")]
    pub(crate) fn meta(&self) -> &Value {
        &self.0.document.meta
    }

    /// Its coordinate system, as an import notes that.
    #[cfg(feature = "formats")]
    pub(crate) fn crs(&self) -> Option<&str> {
        self.meta()["crs"].as_str()
    }

    pub(crate) fn without_meta(&self) -> Value {
        let mut document = self.tree(&self.0.whole_document());
        document.as_object_mut().map(|keys| keys.shift_remove("meta"));
        document
    }

    /// `document`, with this recipe's patches.
    fn tree(&self, document: &Document) -> Value {
        let mut tree = untyped(document);
        if !self.1.is_empty() {
            tree["patches"] = untyped(&self.patches());
        }
        tree
    }

    pub(crate) fn patch_count(&self) -> usize {
        self.1.len()
    }

    pub(crate) fn patches(&self) -> Vec<&PatchSpec> {
        self.1.in_order()
    }

    /// The assets that its grids name, each once: what a client needs beside its JSON.
    pub fn assets(&self) -> Vec<Asset> {
        let Document { layers, fields, .. } = &self.0.document;
        let fields = fields.values().filter_map(|field| match field {
            FieldSpec::Grid(grid) => grid.named_asset(),
            _ => None,
        });
        let patches = self.patches().into_iter().filter_map(|patch| match patch {
            PatchSpec::Grid(grid) => grid.named_asset(),
            _ => None,
        });
        let mut all = Vec::new();
        for asset in layers.iter().flat_map(Entry::assets).chain(fields).chain(patches) {
            all.extend((!all.contains(asset)).then(|| asset.clone()));
        }
        all
    }

    /// As they would lie over level ground, their sections not yet found and their plans not yet made.
    pub(crate) fn routes(&self) -> &[Route] {
        &self.0.routes.all
    }

    pub(crate) fn networks(&self) -> &[Network] {
        &self.0.networks
    }

    pub(crate) fn corrections(&self) -> Corrections {
        Corrections::of(self.0.document.version)
    }

    /// Whether the curve of any route depends on the seed.
    pub(crate) fn has_routes_by_seed(&self) -> bool {
        self.0.routes.has_any_by_seed()
    }

    pub(crate) fn line(&self) -> &Arc<Line> {
        &self.0.line
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.0.limits
    }

    pub(crate) fn catalogue(&self) -> &Catalogue {
        &self.0.notes().catalogue
    }

    pub(crate) fn scatter(&self) -> &[ScatterSpec] {
        &self.0.document.scatter
    }

    pub(crate) fn materials(&self) -> &Materials {
        &self.0.document.materials
    }

    pub(crate) fn field_table(&self) -> &Arc<Fields> {
        &self.0.masks.fields
    }

    /// For each group of scatter.
    pub(crate) fn scatter_masks(&self) -> &[Option<Mask>] {
        &self.0.masks.scatter
    }

    /// The masks that the recipe gives its scatter and its materials.
    pub(crate) fn dressing_masks(&self) -> impl Iterator<Item = &Mask> {
        let own = self.material_layers().iter().filter(|_| self.materials().layers.is_some());
        self.scatter_masks().iter().chain(own.map(|own| &own.mask)).flatten()
    }

    pub(crate) fn material_layers(&self) -> &[MaterialLayer] {
        &self.0.masks.materials
    }

    pub(crate) fn diorama(&self) -> Option<&Diorama> {
        self.0.document.diorama.as_ref()
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.0.steps
    }

    pub(crate) fn height_range(&self) -> Option<[f64; 2]> {
        self.0.document.height_range
    }
}

impl Preset {
    /// The preset called `name`.
    ///
    /// # Errors
    /// If there is none; the message gives the nearest.
    pub fn named(name: &str) -> Result<&'static Self> {
        presets::find(name)
            .ok_or_else(|| Error::argument("preset", unknown_word("name", name, presets::names())))
    }
}

/// A recipe's tree without the keys that are at their defaults, or that then hold nothing.
pub(crate) fn without_defaults(mut document: Value) -> Value {
    digest::drop_defaults(&mut document, &rules::RECIPE);
    let routes = document.get_mut("routes").and_then(Value::as_array_mut);
    for route in routes.into_iter().flatten().filter_map(Value::as_object_mut) {
        route.retain(|_, value| value.as_object().is_none_or(|keys| !keys.is_empty()));
    }
    document
}

/// A patch from its JSON tree.
pub(crate) fn read_patch(mut tree: Value, load: &mut LoadAsset) -> Result<PatchSpec> {
    validate(&mut tree, &rules::PATCHES)?;
    let mut patch: PatchSpec = typed(&tree)?;
    patch.complete(load).map(|()| patch)
}

/// Checks the tree against the schema, and returns it typed, with where each entry of its lists
/// was written.
fn validated(expanded: base::Expanded, limits: &Limits) -> Result<(Document, [Vec<String>; 5])> {
    let mut all_places = [const { Vec::new() }; 5];
    let count = |(place, entry): &(String, Value)| {
        count_nested(entry, 0).map_err(|error| error.under(place))
    };
    limits.check_entries("layers", expanded.lists[0].iter().map(count).sum::<Result<_>>()?)?;
    let mut tree = Value::Object(expanded.keys);
    validate(&mut tree, &rules::RECIPE)?;
    for ((list, entries), places) in base::LISTS.iter().zip(expanded.lists).zip(&mut all_places) {
        let mut checked = Vec::new();
        for (place, mut entry) in entries {
            validate(&mut entry, list.rule).map_err(|e| e.under(&place))?;
            checked.push(entry);
            places.push(place);
        }
        tree[list.key] = checked.into();
    }
    Ok((typed(&tree)?, all_places))
}

/// Names each entry by what it was given, or else by its kind and occurrence.
#[derive(Default)]
struct Namer(BTreeMap<&'static str, u32>);

impl Namer {
    fn name(&mut self, given: Option<&String>, kind: &'static str) -> Result<String> {
        match given {
            Some(name) if name.is_empty() || name.contains('#') => Err(Error::input(
                "",
                "must not be empty, nor hold `#`, which marks those without one",
            )),
            Some(name) => Ok(name.clone()),
            None => {
                Ok(format!("{kind}#{}", self.0.entry(kind).and_modify(|n| *n += 1).or_insert(1)))
            }
        }
    }
}
