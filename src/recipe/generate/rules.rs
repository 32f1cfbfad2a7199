//! Writes the JSON Schema as the constants of `recipe::rules`.

use serde_json::Value;

use super::{items, json_type, words};
use crate::terrain::layers::entry::SCHEMA_PATH;

const IMPORTS: &str = "
use super::Absent::{Allowed, Default, Refused};
use super::Rule::{Any, Either, Flag, Kinds, List, Map, Number, Object, Text, Whole, Word};
use super::{Constant as C, ENDLESS, Key, MANY, Rule};
";

pub fn source(schema: &Value) -> String {
    let mut statics = Statics::default();
    statics.rule(schema, "");
    let define = |(name, rule): &(String, String)| format!("\npub static {name}: Rule = {rule};\n");
    IMPORTS.to_owned() + &statics.0.iter().map(define).collect::<String>()
}

/// The name and the source of each object's rule. One that recurs is named for its first place.
#[derive(Default)]
struct Statics(Vec<(String, String)>);

impl Statics {
    /// An expression for a reference to the rule of `schema`, which lies at `path`.
    fn rule(&mut self, schema: &Value, path: &str) -> String {
        if schema["$ref"] == SCHEMA_PATH {
            return "&LAYERS".into();
        }
        let rule = self.spelled_out(schema, path);
        if !rule.starts_with("Object") && !rule.starts_with("Kinds") {
            return format!("&{rule}");
        }
        if let Some((name, _)) = self.0.iter().find(|(_, known)| *known == rule) {
            return format!("&{name}");
        }
        let name = path.strip_prefix('_').unwrap_or("recipe").to_uppercase();
        self.0.push((name.clone(), rule));
        format!("&{name}")
    }

    fn spelled_out(&mut self, schema: &Value, path: &str) -> String {
        let words: Vec<_> = words(schema).into_iter().map(|(word, _)| word).collect();
        if !words.is_empty() {
            return format!("Word(&{words:?})");
        }
        if let Some(kinds) = schema["oneOf"].as_array() {
            let line = |kind: &Value| {
                let word = kind["properties"]["type"]["const"].as_str().expect("each has a `type`");
                format!("    ({word:?}, {}),\n", self.rule(kind, &format!("{path}_{word}")))
            };
            return format!("Kinds(&[\n{}])", kinds.iter().map(line).collect::<String>());
        }
        if let Some(alternatives) = schema["anyOf"].as_array() {
            let rules: Vec<_> = alternatives.iter().map(|one| self.rule(one, path)).collect();
            return format!("Either(&[{}])", rules.join(", "));
        }
        let limit = |key, absent: &str| {
            schema[key].as_f64().map_or(absent.to_owned(), |limit: f64| format!("{limit:?}"))
        };
        let range = format!("{}, {}", limit("minimum", "-ENDLESS"), limit("maximum", "ENDLESS"));
        match json_type(schema) {
            None => "Any".into(),
            Some("boolean") => "Flag".into(),
            Some("string") => "Text".into(),
            Some("number") => format!("Number({range})"),
            Some("integer") => format!("Whole({range})"),
            Some("array") => {
                let least = schema["minItems"].as_u64().unwrap_or(0);
                let most = schema["maxItems"].as_u64().map_or("MANY".into(), |n| n.to_string());
                format!("List({least}, {most}, {})", self.rule(&schema["items"], path))
            }
            Some("object") if schema["additionalProperties"].is_object() => {
                format!("Map({})", self.rule(&schema["additionalProperties"], path))
            }
            Some("object") => self.object(schema, path),
            Some(other) => panic!("{path}: no rule stands for the type {other}"),
        }
    }

    fn object(&mut self, schema: &Value, path: &str) -> String {
        let line = |(name, key): (&String, &Value)| {
            let absent = match &key["default"] {
                _ if items(&schema["required"]).iter().any(|word| word == name) => "Refused".into(),
                Value::Null => "Allowed".into(),
                default => format!("Default(&{})", constant(default)),
            };
            format!("    Key({name:?}, {}, {absent}),\n", self.rule(key, &format!("{path}_{name}")))
        };
        let keys = schema["properties"].as_object().expect("an object lists its keys");
        format!("Object(&[\n{}])", keys.iter().map(line).collect::<String>())
    }
}

fn constant(value: &Value) -> String {
    match value {
        Value::Null => panic!("a default leaves a key out, and never sets it to null"),
        Value::Bool(flag) => format!("C::Flag({flag})"),
        Value::Number(number) if number.is_f64() => format!("C::Number({number})"),
        Value::Number(whole) => format!("C::Whole({whole})"),
        Value::String(text) => format!("C::Text({text:?})"),
        Value::Array(items) => {
            format!("C::List(&[{}])", items.iter().map(constant).collect::<Vec<_>>().join(", "))
        }
        Value::Object(entries) => {
            let entries =
                entries.iter().map(|(key, value)| format!("({key:?}, {})", constant(value)));
            format!("C::Object(&[{}])", entries.collect::<Vec<_>>().join(", "))
        }
    }
}
