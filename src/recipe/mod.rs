//! JSON to validated data.

mod base;
mod digest;
pub(crate) mod json;
mod limits;
mod order;
mod planet;
mod presets;
mod schema;
mod text;
pub(crate) mod validate;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

pub use digest::Digest;
pub use limits::Limits;
pub use planet::planet_height;
pub use presets::{PRESETS, Preset};

use crate::error::{Error, Result};
use crate::terrain::build::{Step, measure};
use crate::terrain::layer::LayerSpec;
use schema::{Document, Named};
use validate::{unknown_word, validate};

/// The newest recipe version that this library reads.
pub const RECIPE_VERSION: u32 = 1;

/// The least `height_range`, in metres.
const NARROWEST_RANGE: f64 = 0.001;

/// A checked recipe, ready for any seed. Clones share their data.
#[derive(Clone, Debug)]
pub struct Recipe(Arc<Checked>);

#[derive(Debug)]
struct Checked {
    document: Document,
    steps: Vec<Step>,
    warnings: Vec<String>,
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
        let (document, places) = typed(base::expand(json.as_ref(), limits, &mut load_base)?)?;
        if document.height_range.is_some_and(|[low, high]| high - low < NARROWEST_RANGE) {
            return Err(Error::input("height_range", "give the lowest height, then a higher one"));
        }
        let mut steps = steps(&document.layers, &places)?;
        limits.check_work(work(&steps))?;
        let warnings = order::check(&steps, &places)?;
        planet::lend_histogram(&mut steps);
        measure(&mut steps)?;
        Ok(Self(Arc::new(Checked { document, steps, warnings })))
    }

    /// The format's JSON Schema, for editors and other tools.
    pub fn schema() -> String {
        format!("{:#}\n", schema::published())
    }

    /// The recipe with its base expanded and every key written out. It gives the same bits.
    pub fn to_json(&self) -> String {
        format!("{:#}\n", self.to_value())
    }

    /// What is valid but probably not meant, each as `place: cause`.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// Each layer's `id`, or else its type and occurrence, as in `noise#2`.
    pub fn layer_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.steps.iter().map(|step| step.name.as_str())
    }

    /// The octaves of noise that every sample takes.
    pub fn octaves(&self) -> u32 {
        self.0.steps.iter().map(|step| step.spec.octaves()).sum()
    }

    /// Roughly what a sample costs, in octaves of noise. [`Limits::work`] bounds it.
    pub fn work(&self) -> u32 {
        work(&self.0.steps)
    }

    /// A digest of what the recipe means. Spelling, `meta`, keys at their defaults and the way
    /// through `base` make no difference.
    pub fn digest(&self) -> Digest {
        digest::digest(self.without_meta(), &schema::expanded())
    }

    pub(crate) fn without_meta(&self) -> Value {
        let mut document = self.to_value();
        document.as_object_mut().map(|keys| keys.shift_remove("meta"));
        document
    }

    fn to_value(&self) -> Value {
        serde_json::to_value(&self.0.document).expect("a recipe holds only what JSON can")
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

fn work(steps: &[Step]) -> u32 {
    steps.iter().map(|step| limits::work(&step.spec)).sum()
}

/// Checks the tree against the schema, and returns it typed, with where each layer was written.
fn typed(expanded: base::Expanded) -> Result<(Document, Vec<String>)> {
    let schema = schema::expanded();
    let mut tree = Value::Object(expanded.keys);
    validate(&mut tree, &schema)?;
    let (places, mut layers): (Vec<_>, Vec<_>) = expanded.layers.into_iter().unzip();
    for (layer, place) in layers.iter_mut().zip(&places) {
        validate(layer, &schema["properties"]["layers"]["items"]).map_err(|e| e.under(place))?;
    }
    tree["layers"] = layers.into();
    Ok((json::typed(tree)?, places))
}

fn steps(layers: &[Named<LayerSpec>], places: &[String]) -> Result<Vec<Step>> {
    let mut occurrences = BTreeMap::new();
    let step = |(Named { id, spec }, place): (&Named<LayerSpec>, &String)| {
        spec.check().map_err(|error| error.under(place))?;
        let name = match id {
            Some(id) if id.is_empty() || id.contains('#') => {
                let cause = "must not be empty, nor hold `#`, which marks layers without an id";
                return Err(Error::input(format_args!("{place}.id"), cause));
            }
            Some(id) => id.clone(),
            None => {
                let occurrence =
                    occurrences.entry(spec.kind()).and_modify(|n| *n += 1).or_insert(1);
                format!("{}#{occurrence}", spec.kind())
            }
        };
        Ok(Step { name, spec: spec.clone(), histogram: None })
    };
    layers.iter().zip(places).map(step).collect()
}
