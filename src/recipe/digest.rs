//! A digest of what a recipe means, whatever its spelling.
//!
//! Keys at their defaults are left out, so a new optional key changes no old digest. The bytes
//! that are hashed are ours, so no change in how JSON is printed can either.

use serde_json::Value;

use super::schema::of_kind;
use crate::math::digest::Digest;
use crate::typed::type_of;

/// `document` has every key written out, and no `meta`.
pub fn digest(mut document: Value, schema: &Value) -> Digest {
    drop_defaults(&mut document, schema);
    let mut hasher = blake3::Hasher::new_derive_key("cutfill recipe");
    write(&document, &mut hasher);
    Digest(hasher.finalize().into())
}

pub fn drop_defaults(value: &mut Value, schema: &Value) {
    let schema = match (schema["oneOf"].as_array(), schema["anyOf"].as_array()) {
        (Some(kinds), _) => of_kind(kinds, &value["type"]).unwrap_or(schema),
        (_, Some(types)) => {
            types.iter().find(|one| one["type"] == type_of(value)).unwrap_or(schema)
        }
        _ => schema,
    };
    match value {
        Value::Array(items) => {
            items.iter_mut().for_each(|item| drop_defaults(item, &schema["items"]))
        }
        Value::Object(entries) => entries.retain(|key, value| {
            let schema = &schema["properties"][key];
            let keep = *value != schema["default"];
            drop_defaults(value, schema);
            keep
        }),
        _ => {}
    }
}

fn write(value: &Value, hasher: &mut blake3::Hasher) {
    let mut head = |tag: u8, word: u64| {
        hasher.update(&[tag]).update(&word.to_le_bytes());
    };
    match value {
        Value::Null => head(b'0', 0),
        Value::Bool(flag) => head(b'b', u64::from(*flag)),
        Value::Number(number) => head(b'n', number.as_f64().unwrap_or_default().to_bits()),
        Value::String(text) => {
            head(b's', text.len() as u64);
            hasher.update(text.as_bytes());
        }
        Value::Array(items) => {
            head(b'[', items.len() as u64);
            items.iter().for_each(|item| write(item, hasher));
        }
        Value::Object(entries) => {
            head(b'{', entries.len() as u64);
            let mut entries: Vec<_> = entries.iter().collect();
            entries.sort_by_key(|&(key, _)| key);
            for (key, value) in entries {
                write(&key.as_str().into(), hasher);
                write(value, hasher);
            }
        }
    }
}
