//! The recipe format's JSON Schema, made from the types. Recipes are checked against this very
//! schema, so what editors accept and what the library accepts cannot drift apart.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::RECIPE_VERSION;
use super::base::LISTS;
use super::scenery::{Diorama, Materials, ScatterSpec};
use crate::math::MAX_HEIGHT;
use crate::route::spec::RouteSpec;
use crate::terrain::layer::LayerSpec;

/// A recipe and a 32-bit seed make a world. Lengths are in metres; y is up.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(title = "cutfill recipe", deny_unknown_fields)]
pub struct Document {
    /// The version of this format. A version's land never changes.
    #[schemars(range(min = 1, max = RECIPE_VERSION))]
    pub version: u32,
    /// Anything of your own. It has no effect on the world.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub meta: Value,
    /// The heights that 0 and 65535 stand for in 16-bit output. Without it, proven bounds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(inner(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub height_range: Option<[f64; 2]>,
    /// Applied in order, to ground that starts level at 0.
    #[serde(default)]
    #[schemars(with = "Vec<LayerSpec>")]
    pub layers: Vec<Named<LayerSpec>>,
    /// Laid in order: none changes the bridges and tunnels of an earlier one.
    #[serde(default)]
    pub routes: Vec<RouteSpec>,
    /// Groups of trees, rocks and the like. Each is placed without regard to the others.
    #[serde(default)]
    pub scatter: Vec<ScatterSpec>,
    #[serde(default)]
    pub materials: Materials,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diorama: Option<Diorama>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Named<T> {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(flatten)]
    pub spec: T,
}

/// The schema of a recipe whose base has been expanded.
pub fn expanded() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let mut schema = settings.into_generator().into_root_schema_for::<Document>().to_value();
    for kind in
        schema["properties"]["layers"]["items"]["oneOf"].as_array_mut().into_iter().flatten()
    {
        kind["properties"]["id"] = id();
    }
    // An optional choice comes as a choice within a choice.
    let tunnel = &mut schema["properties"]["routes"]["items"]["properties"]["tunnel"];
    let clearance = &mut tunnel["properties"]["clearance"]["anyOf"];
    *clearance = clearance[0]["anyOf"].take();
    for list in &LISTS[1..] {
        let name = &mut schema["properties"][list.key]["items"]["properties"][list.named_by];
        name["pattern"] = id()["pattern"].take();
    }
    schema["properties"]["$schema"] =
        json!({ "description": "For editors; cutfill ignores it.", "type": "string" });
    schema["properties"]["base"] = json!({
        "description": "A recipe to build on: a preset's name, a recipe itself or, for the command, \
                        a file's path. Layers, routes and scatter here are appended, or change the one \
                        with the same id or name.",
        "anyOf": [{ "type": "string" }, { "$ref": "#" }],
    });
    schema
}

/// The schema of a recipe as people write it, where an entry may only change some keys of its base.
pub fn published() -> Value {
    let mut schema = expanded();
    require_nothing(&mut schema["properties"]["diorama"]);
    for (list, key) in LISTS.map(|list| (list.key, list.named_by)) {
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

fn id() -> Value {
    json!({
        "description": "Keys the layer's random stream, and lets a recipe built on this one change it.",
        "type": "string",
        "pattern": "^[^#]+$",
    })
}

/// The alternative of a `oneOf` whose `type` key is `kind`.
pub fn of_kind<'a>(alternatives: &'a [Value], kind: &Value) -> Option<&'a Value> {
    alternatives.iter().find(|schema| schema["properties"]["type"]["const"] == *kind)
}
