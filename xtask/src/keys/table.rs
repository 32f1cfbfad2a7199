//! Writes the table of one section: a row for each key, and one for each form of a choice.

use serde_json::Value;

use super::outline::{Outline, Section};
use super::schema::{COMMON_KEYS, description, element, forms, is_tagged_choice, keys, tag};

const KEYS_HEADER: &str = "| Key | Type | Default | Range | Meaning |\n|---|---|---|---|---|\n";
const FORMS_HEADER: &str = "| Form | Range | Meaning |\n|---|---|---|\n";
/// Round numbers from this size on are written as `1e6`.
const LARGE: f64 = 1e5;

/// The table for `shape`, or a sentence if it needs none.
pub fn of_shape(outline: &Outline, section: &Section, shape: &Value) -> String {
    if is_tagged_choice(shape) {
        return of_common_keys(outline, shape);
    }
    if !forms(shape).is_empty() {
        return of_forms(outline, shape);
    }
    if keys(shape).next().is_none() {
        return "It has no keys of its own.".into();
    }
    if let Some(first) = outline.section_of(shape).filter(|first| first.heading != section.heading)
    {
        return format!("Its keys are those of the {}.", first.link());
    }
    let rows: String = keys(shape).map(|(key, _)| key_rows(outline, shape, key)).collect();
    format!("{KEYS_HEADER}{rows}")
}

/// The keys that all types of layer, or of patch, have.
fn of_common_keys(outline: &Outline, choice: &Value) -> String {
    let tags: Vec<_> = forms(choice).iter().filter_map(tag).collect();
    let meaning = format!("One of `{}`. Each has its section below.", tags.join("`, `"));
    let mut table = KEYS_HEADER.to_owned() + &row(&["`type`", "text", "required", "", &meaning]);
    let first = &forms(choice)[0];
    for key in COMMON_KEYS {
        if key != "type" && first["properties"].get(key).is_some() {
            table += &key_rows(outline, first, key);
        }
    }
    table
}

fn of_forms(outline: &Outline, choice: &Value) -> String {
    let form_row = |form| row(&[&type_name(outline, form), &range(form), &meaning(outline, form)]);
    FORMS_HEADER.to_owned() + &forms(choice).iter().map(form_row).collect::<String>()
}

/// A key's row. If it is a choice with no section, a row for each of its forms follows.
fn key_rows(outline: &Outline, owner: &Value, key: &str) -> String {
    let value = &owner["properties"][key];
    let is_required = owner["required"].as_array().is_some_and(|keys| keys.contains(&key.into()));
    let default = if is_required { "required".into() } else { default(outline, value) };
    let name = format!("`{key}`");
    let kind = type_name(outline, value);
    let mut rows = row(&[&name, &kind, &default, &range(value), &meaning(outline, value)]);
    if outline.section_of(element(value)).is_none() {
        for form in forms(element(value)) {
            let kind = type_name(outline, form);
            rows += &row(&["", &kind, "", &range(form), &meaning(outline, form)]);
        }
    }
    rows
}

fn row(cells: &[&str]) -> String {
    let cells: Vec<_> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
    format!("| {} |\n", cells.join(" | "))
}

/// The value's description and, for a list, that of its entries unless a section gives it.
fn meaning(outline: &Outline, value: &Value) -> String {
    let entry = description(&value["items"]);
    if entry.is_empty() || outline.section_of(element(value)).is_some() {
        return description(value);
    }
    format!("{} Each entry: {entry}", description(value)).trim_start().into()
}

fn type_name(outline: &Outline, value: &Value) -> String {
    if let Some(section) = outline.section_of(value) {
        return section.link();
    }
    if !forms(value).is_empty() {
        return "one of:".into();
    }
    if let Some(constant) = value.get("const") {
        return format!("`{constant}`");
    }
    if let Some(constants) = value["enum"].as_array() {
        let quoted: Vec<_> = constants.iter().map(|constant| format!("`{constant}`")).collect();
        return quoted.join(" or ");
    }
    // An optional value has two types, of which the second is `null`.
    match value["type"].as_str().or(value["type"][0].as_str()) {
        Some("array") => list_name(outline, value),
        Some("string") => "text".into(),
        Some("object") if element(value) != value => {
            format!("{}, by name", type_name(outline, element(value)))
        }
        Some(name) => name.into(),
        None if value["$ref"] == "#" => "recipe".into(),
        None if value.get("$ref").is_some() => "[`layers`](#layers)".into(),
        None => "any JSON".into(),
    }
}

/// Such as `2 numbers`, or `list of 1 to 64 numbers`.
fn list_name(outline: &Outline, list: &Value) -> String {
    let entry = type_name(outline, &list["items"]);
    let entries = match entry.as_str() {
        "number" | "integer" | "text" => format!("{entry}s"),
        _ if list["items"].get("items").is_some() => format!("[{entry}]"),
        _ => entry,
    };
    match (list["minItems"].as_u64(), list["maxItems"].as_u64()) {
        (Some(least), Some(most)) if least == most => format!("{least} {entries}"),
        (Some(least), Some(most)) => format!("list of {least} to {most} {entries}"),
        (Some(least), None) => format!("list of {least} or more {entries}"),
        (None, Some(most)) => format!("list of up to {most} {entries}"),
        (None, None) => format!("list of {entries}"),
    }
}

fn range(value: &Value) -> String {
    let element = element(value);
    if let Some(pattern) = element["pattern"].as_str() {
        return format!("`{pattern}`");
    }
    match (element["minimum"].as_f64(), element["maximum"].as_f64()) {
        (Some(least), Some(most)) if least == most => number(most),
        (Some(least), Some(most)) if least == -most => format!("±{}", number(most)),
        (Some(least), Some(most)) => format!("{} to {}", number(least), number(most)),
        (Some(least), None) => format!("{} or more", number(least)),
        (None, Some(most)) => format!("up to {}", number(most)),
        (None, None) => String::new(),
    }
}

fn number(number: f64) -> String {
    let is_large_and_round = number.abs() >= LARGE && (number / LARGE).fract() == 0.0;
    if is_large_and_round { format!("{number:e}") } else { number.to_string() }
}

/// An object's default is left out if the object's table shows the same, key by key.
fn default(outline: &Outline, value: &Value) -> String {
    let Some(default) = value.get("default") else { return String::new() };
    let table = outline.section_of(value).and_then(|section| section.shape);
    if let (Some(defaults), Some(table)) = (default.as_object(), table)
        && defaults.iter().all(|(key, default)| table["properties"][key]["default"] == *default)
    {
        return "its keys' defaults".into();
    }
    format!("`{}`", literal(default))
}

/// JSON as a person writes it: with spaces, and with `2` for `2.0`.
fn literal(value: &Value) -> String {
    match value {
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        Value::Array(entries) => {
            let entries: Vec<_> = entries.iter().map(literal).collect();
            format!("[{}]", entries.join(", "))
        }
        Value::Object(keys) => {
            let entry = |(key, value)| format!("\"{key}\": {}", literal(value));
            format!("{{ {} }}", keys.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}
