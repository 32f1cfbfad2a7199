//! The recipe format's JSON Schema, made from the types. The rules that recipes are checked
//! against are generated from it, so what editors and the library accept cannot drift apart.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::base::LISTS;
use super::json::parse;
use super::scenery::{Diorama, Materials, ScatterSpec};
use super::trains::TrainSpec;
use crate::math::MAX_HEIGHT;
use crate::packed::packed;
use crate::route::network::NetworkSpec;
use crate::route::spec::RouteSpec;
use crate::terrain::fields::spec::FieldSpec;
use crate::terrain::layers::LayerSpec;
use crate::terrain::layers::entry::Entry;
use crate::version::RECIPE_VERSION;

/// A recipe and a 32-bit seed make a world. Lengths are in metres; y is up.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[cfg_attr(schema, schemars(title = "cutfill recipe", deny_unknown_fields))]
pub struct Document {
    /// The version of this format. A version's land never changes.
    #[cfg_attr(schema, schemars(range(min = 1, max = RECIPE_VERSION)))]
    pub version: u32,
    /// Anything of your own. It has no effect on the world.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub meta: Value,
    /// The heights that 0 and 65535 stand for in 16-bit output. Without it, cutfill works out
    /// bounds that the ground cannot pass.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_HEIGHT, max = MAX_HEIGHT))))]
    pub height_range: Option<[f64; 2]>,
    /// Numbers for every place, by name, for masks to read. A recipe built on this one changes a
    /// field by its name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub fields: BTreeMap<String, FieldSpec>,
    /// Applied in order, to ground that starts level at 0.
    #[serde(default)]
    #[cfg_attr(schema, schemars(with = "Vec<LayerSpec>"))]
    pub layers: Vec<Entry>,
    /// Laid in order: none changes the bridges and tunnels of an earlier one.
    #[serde(default)]
    pub routes: Vec<RouteSpec>,
    /// Roads and railways between sites, laid in order after the routes. They need version 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub networks: Vec<NetworkSpec>,
    /// Groups of trees, rocks and the like. A group with a `radius` keeps clear of earlier ones.
    #[serde(default)]
    pub scatter: Vec<ScatterSpec>,
    /// The trains that a simulation starts with.
    #[serde(default)]
    pub trains: Vec<TrainSpec>,
    #[serde(default)]
    pub materials: Materials,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diorama: Option<Diorama>,
}

/// The schema of a recipe whose base has been expanded. `cargo xtask generate` makes it from the
/// types, because the code that does so is many times its size.
pub fn expanded() -> Value {
    parse(&packed!("expanded_schema").unpack()).expect("it was written as JSON")
}

/// The schema of a recipe as people write it, where an entry may only change some keys of its base.
pub fn published(mut schema: Value) -> Value {
    require_nothing(&mut schema["properties"]["diorama"]);
    require_nothing(&mut schema["properties"]["fields"]["additionalProperties"]);
    for (list, key) in LISTS.iter().map(|list| (list.key, list.named_by)) {
        let items = &mut schema["properties"][list]["items"];
        let whole = items.take();
        let mut change = whole.clone();
        require_nothing(&mut change);
        *items =
            json!({ "if": { "type": "object", "required": [key] }, "then": change, "else": whole });
    }
    schema
}

/// Objects merge with their base's, so any key may be left out. Lists replace theirs.
fn require_nothing(schema: &mut Value) {
    let Some(keys) = schema.as_object_mut() else { return };
    keys.shift_remove("required");
    if let Some(kinds) = keys.shift_remove("oneOf") {
        keys.insert("anyOf".into(), kinds);
    }
    for (key, inner) in keys {
        match (key.as_str(), inner) {
            ("properties", Value::Object(inner)) => inner.values_mut().for_each(require_nothing),
            ("anyOf", Value::Array(inner)) => inner.iter_mut().for_each(require_nothing),
            _ => {}
        }
    }
}
