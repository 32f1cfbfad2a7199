//! Reads the few forms of JSON Schema that the recipe's schema uses.

use serde_json::{Map, Value};

/// The keys that every layer has. The page gives them once, and not for each type.
pub const COMMON_KEYS: [&str; 3] = ["type", "id", "mask"];

/// The description on one line, or an empty text.
pub fn description(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ")
}

/// The forms between which a value can choose. Most values have none.
pub fn forms(schema: &Value) -> &[Value] {
    let forms = schema.get("oneOf").or_else(|| schema.get("anyOf"));
    forms.and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// The `type` that picks this object among others, as `noise` picks a kind of layer.
pub fn tag(schema: &Value) -> Option<&str> {
    schema["properties"]["type"]["const"].as_str()
}

/// Whether the value is one of several objects that are told apart by their `type`.
pub fn is_tagged_choice(schema: &Value) -> bool {
    forms(schema).first().is_some_and(|form| tag(form).is_some())
}

/// An object's keys with their schemas, without the [`COMMON_KEYS`] if it has a [`tag`].
pub fn keys(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    let all = schema["properties"].as_object().into_iter().flatten();
    all.filter(|(key, _)| tag(schema).is_none() || !COMMON_KEYS.contains(&key.as_str()))
}

/// What a list or a map holds, however deeply they are nested. Any other value is its own element.
pub fn element(schema: &Value) -> &Value {
    let named = schema.get("additionalProperties").filter(|own| own.is_object());
    schema.get("items").or(named).map_or(schema, element)
}

/// What makes two objects, or two choices, the same shape. Other values have no identity.
///
/// Defaults do not count, so that `warp` and `crags`, which differ only in those, share a table.
pub fn identity(schema: &Value) -> Option<String> {
    let mut content = if forms(schema).is_empty() {
        schema.get("properties")?;
        let keys = keys(schema).map(|(key, value)| (key.clone(), without_default(value)));
        Value::Object(keys.collect::<Map<_, _>>())
    } else {
        Value::from(forms(schema))
    };
    // The schema's keywords do not come in the same order at each use of a type.
    content.sort_all_objects();
    Some(content.to_string())
}

fn without_default(schema: &Value) -> Value {
    let mut schema = schema.clone();
    if let Some(keywords) = schema.as_object_mut() {
        keywords.retain(|keyword, _| keyword != "default");
    }
    schema
}
