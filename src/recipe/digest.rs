//! A digest of what a recipe means, whatever its spelling.
//!
//! Keys at their defaults are left out, so a new optional key changes no old digest. The bytes
//! that are hashed are ours, so no change in how JSON is printed can either.

use serde_json::Value;

use super::rules::{Absent, Key, Rule};
use crate::math::digest::Digest;

/// A key inside `meta`, of which the rules know nothing.
static UNKNOWN_KEY: Key = Key("", &Rule::Any, Absent::Allowed);

/// `document` has every key written out, and no `meta`.
pub fn digest(mut document: Value, rule: &Rule) -> Digest {
    drop_defaults(&mut document, rule);
    let mut hasher = blake3::Hasher::new_derive_key("cutfill recipe");
    write(&document, &mut hasher);
    Digest(hasher.finalize().into())
}

/// Removes the keys that are null or at their defaults.
pub fn drop_defaults(value: &mut Value, rule: &Rule) {
    let rule = rule.choose(value).unwrap_or(&Rule::Any);
    match (value, rule) {
        (Value::Array(items), _) => {
            let rule = if let Rule::List(_, _, rule) = rule { rule } else { &Rule::Any };
            items.iter_mut().for_each(|item| drop_defaults(item, rule));
        }
        (Value::Object(entries), Rule::Map(rule)) => {
            entries.values_mut().for_each(|value| drop_defaults(value, rule));
        }
        (Value::Object(entries), _) => entries.retain(|name, value| {
            let Key(_, rule, absent) = rule.key(name).unwrap_or(&UNKNOWN_KEY);
            let is_default = match absent {
                Absent::Default(default) => default.is(value),
                Absent::Allowed | Absent::Refused => value.is_null(),
            };
            drop_defaults(value, rule);
            !is_default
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
