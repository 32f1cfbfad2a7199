//! Checks a JSON tree against the recipe schema, with messages for people.
//!
//! It knows only the keywords that the schema uses. It also settles spellings that mean the same:
//! `3.0` for 3, `-0` for 0, and `null` for a key left out.

use serde_json::{Map, Value};

use super::schema::of_kind;
use crate::error::{Error, ErrorKind, Result, shown, unknown_word};
use crate::typed::{mismatch, type_of};

pub fn validate(value: &mut Value, schema: &Value) -> Result<()> {
    if let Some(alternatives) =
        schema.get("oneOf").or(schema.get("anyOf")).and_then(Value::as_array)
    {
        return validate(value, choose(value, alternatives)?);
    }
    let Some(wanted) = json_type(schema) else { return Ok(()) };
    match (wanted, &mut *value) {
        ("number" | "integer", Value::Number(number)) => {
            *value = number_within(number.as_f64().unwrap_or_default(), wanted, schema)?;
            Ok(())
        }
        ("array", Value::Array(items)) => array(items, schema),
        ("object", Value::Object(entries)) => object(entries, schema),
        ("string", Value::String(word)) => match schema["enum"].as_array() {
            Some(known) if !known.iter().any(|known| known == word) => Err(Error::input(
                "",
                unknown_word("value", word, known.iter().filter_map(Value::as_str)),
            )),
            _ => Ok(()),
        },
        ("boolean", Value::Bool(_)) => Ok(()),
        _ => Err(mismatch(value, &[wanted])),
    }
}

/// The type that a schema asks for; of an optional value, the one that is not null.
fn json_type(schema: &Value) -> Option<&str> {
    let types = &schema["type"];
    types.as_str().or(types[0].as_str())
}

/// Picks among alternatives: by their word, by their `type` key, or by their JSON type.
fn choose<'a>(value: &Value, alternatives: &'a [Value]) -> Result<&'a Value> {
    let words = |pointer| alternatives.iter().filter_map(move |s| s.pointer(pointer)?.as_str());
    let unknown = |what, value: &Value, pointer| match value.as_str() {
        Some(word) => Error::input("", unknown_word(what, word, words(pointer))),
        None => mismatch(value, &["string"]),
    };
    const KIND: &str = "/properties/type/const";
    if words("/const").next().is_some() {
        let found = alternatives.iter().find(|schema| schema["const"] == *value);
        return found.ok_or_else(|| unknown("value", value, "/const"));
    }
    if words(KIND).next().is_some() && value.is_object() {
        let Some(kind) = value.get("type") else {
            let kinds = words(KIND).collect::<Vec<_>>().join(", ");
            return Err(Error::input("", format!("has no `type`; give one of {kinds}")));
        };
        return of_kind(alternatives, kind)
            .ok_or_else(|| unknown("type", kind, KIND).under("type"));
    }
    let found = alternatives.iter().find(|schema| json_type(schema) == Some(type_of(value)));
    found.ok_or_else(|| {
        let mut wanted: Vec<_> = alternatives.iter().filter_map(json_type).collect();
        wanted.dedup();
        mismatch(value, &wanted)
    })
}

fn number_within(number: f64, wanted: &str, schema: &Value) -> Result<Value> {
    let limit = |key| schema.get(key).and_then(Value::as_f64);
    let refuse = |kind, cause| Err(Error::new(kind, "", format!("{} {cause}", short(number))));
    if wanted == "integer" && number.floor() != number {
        return refuse(ErrorKind::Input, "is not a whole number".to_owned());
    }
    if let Some(least) = limit("minimum").filter(|&least| number < least) {
        return refuse(ErrorKind::Input, format!("is under the least allowed, {}", short(least)));
    }
    if let Some(most) = limit("maximum").filter(|&most| number > most) {
        return refuse(ErrorKind::Limit, format!("is over the limit of {}", short(most)));
    }
    Ok(if wanted == "integer" { (number as i64).into() } else { (number + 0.0).into() })
}

fn short(number: f64) -> String {
    format!("{number:?}").trim_end_matches(".0").to_owned()
}

fn array(items: &mut [Value], schema: &Value) -> Result<()> {
    let limit = |key: &str| schema[key].as_u64();
    let (least, most) = (limit("minItems").unwrap_or(0), limit("maxItems").unwrap_or(u64::MAX));
    if !(least..=most).contains(&(items.len() as u64)) {
        let wanted = match most {
            u64::MAX => format!("at least {least}"),
            _ if least == most => least.to_string(),
            _ => format!("{least} to {most}"),
        };
        return Err(Error::input("", format!("takes {wanted} items, not {}", items.len())));
    }
    items.iter_mut().enumerate().try_for_each(|(n, item)| {
        validate(item, &schema["items"]).map_err(|error| error.under(format_args!("[{n}]")))
    })
}

fn object(entries: &mut Map<String, Value>, schema: &Value) -> Result<()> {
    let Some(known) = schema["properties"].as_object() else { return Ok(()) };
    for (key, value) in entries.iter_mut() {
        let Some(schema) = known.get(key) else {
            let cause = unknown_word("key", key, known.keys().map(String::as_str));
            return Err(Error::input(shown(key), cause).or_at("\"\""));
        };
        if !value.is_null() {
            validate(value, schema).map_err(|error| error.under(key))?;
        }
    }
    entries.retain(|_, value| !value.is_null());
    let mut required =
        schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
    match required.find(|&key| !entries.contains_key(key)) {
        Some(key) => Err(Error::input(key, "is missing, and has no default")),
        None => Ok(()),
    }
}
