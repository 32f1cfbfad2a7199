//! Checks a JSON tree against the recipe's rules, with messages for people.
//!
//! It also settles spellings that mean the same: `3.0` for 3, `-0` for 0, and `null` for a key that
//! is left out.

use serde_json::{Map, Value};

use super::rules::{Absent, Key, MANY, Rule};
use crate::error::{Error, ErrorKind, Result, shown, unknown_word};
use crate::typed::mismatch;

pub fn validate(value: &mut Value, rule: &Rule) -> Result<()> {
    let Some(rule) = rule.choose(value) else { return Err(no_alternative(value, rule)) };
    match (rule, &mut *value) {
        (Rule::Any, _) | (Rule::Flag, Value::Bool(_)) | (Rule::Text, Value::String(_)) => {}
        (&Rule::Number(least, most), Value::Number(number)) => {
            let number = within(number.as_f64().unwrap_or_default(), least, most)?;
            *value = (number + 0.0).into();
        }
        (&Rule::Whole(least, most), Value::Number(number)) => {
            let number = number.as_f64().unwrap_or_default();
            if number.floor() != number {
                return Err(Error::input(
                    "",
                    format_args!("{} is not a whole number", short(number)),
                ));
            }
            *value = (within(number, least, most)? as i64).into();
        }
        (Rule::Word(known), Value::String(word)) => {
            if !known.contains(&word.as_str()) {
                return Err(Error::input("", unknown_word("value", word, known.iter().copied())));
            }
        }
        (&Rule::List(least, most, rule), Value::Array(items)) => list(items, [least, most], rule)?,
        (Rule::Object(keys), Value::Object(entries)) => object(entries, keys)?,
        (Rule::Map(rule), Value::Object(entries)) => {
            entries.retain(|_, value| !value.is_null());
            for (name, value) in entries {
                validate(value, rule).map_err(|error| error.under(shown(name)))?;
            }
        }
        _ => return Err(mismatch(value, rule.json_type().as_slice())),
    }
    Ok(())
}

/// Says why none of a rule's alternatives applies to `value`.
fn no_alternative(value: &Value, rule: &Rule) -> Error {
    match (rule, value) {
        (Rule::Kinds(kinds), Value::Object(entries)) => {
            let words = kinds.iter().map(|&(word, _)| word);
            match entries.get("type") {
                Some(Value::String(word)) => {
                    Error::input("type", unknown_word("type", word, words))
                }
                Some(other) => mismatch(other, &["string"]).under("type"),
                None => {
                    let words = words.collect::<Vec<_>>().join(", ");
                    Error::input("", format_args!("has no `type`; give one of {words}"))
                }
            }
        }
        (Rule::Either(rules), _) => {
            mismatch(value, &rules.iter().filter_map(|rule| rule.json_type()).collect::<Vec<_>>())
        }
        _ => mismatch(value, rule.json_type().as_slice()),
    }
}

fn within(number: f64, least: f64, most: f64) -> Result<f64> {
    let refuse = |kind, cause| Err(Error::new(kind, "", format_args!("{} {cause}", short(number))));
    if number < least {
        return refuse(ErrorKind::Input, format!("is under the least allowed, {}", short(least)));
    }
    if number > most {
        return refuse(ErrorKind::Limit, format!("is over the limit of {}", short(most)));
    }
    Ok(number)
}

fn short(number: f64) -> String {
    format!("{number:?}").trim_end_matches(".0").to_owned()
}

fn list(items: &mut [Value], [least, most]: [u32; 2], rule: &Rule) -> Result<()> {
    if !(least as usize..=most as usize).contains(&items.len()) {
        let wanted = match most {
            MANY => format!("at least {least}"),
            _ if least == most => least.to_string(),
            _ => format!("{least} to {most}"),
        };
        return Err(Error::input("", format_args!("takes {wanted} items, not {}", items.len())));
    }
    items.iter_mut().enumerate().try_for_each(|(n, item)| {
        validate(item, rule).map_err(|error| error.under(format_args!("[{n}]")))
    })
}

fn object(entries: &mut Map<String, Value>, keys: &[Key]) -> Result<()> {
    for (name, value) in entries.iter_mut() {
        let Some(Key(_, rule, _)) = keys.iter().find(|key| key.0 == name) else {
            let cause = unknown_word("key", name, keys.iter().map(|key| key.0));
            return Err(Error::input(shown(name), cause).or_at("\"\""));
        };
        if !value.is_null() {
            validate(value, rule).map_err(|error| error.under(name))?;
        }
    }
    entries.retain(|_, value| !value.is_null());
    let is_missing = |key: &&Key| matches!(key.2, Absent::Refused) && !entries.contains_key(key.0);
    match keys.iter().find(is_missing) {
        Some(Key(name, ..)) => Err(Error::input(name, "is missing, and has no default")),
        None => Ok(()),
    }
}
