//! Writes the types of `recipe::builder`: one for each of the recipe's types, and named after it.
//! `#[schemars(rename = "...")]` on such a type chooses another public name.

use std::collections::BTreeMap;

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::{items, json_type, schema, words};
use crate::recipe::schema::Document;
use crate::terrain::layers::entry::SCHEMA_PATH;
use crate::terrain::layers::patches::PatchSpec;

pub fn source() -> String {
    let mut generator = SchemaSettings::draft07().into_generator();
    generator.subschema_for::<Document>();
    generator.subschema_for::<PatchSpec>();
    let definitions = generator.take_definitions(true);
    let mut writer = Writer { definitions: &definitions, types: BTreeMap::new() };
    for name in [
        "LayerSpec",
        "PatchSpec",
        "FieldSpec",
        "RouteSpec",
        "NetworkSpec",
        "ScatterSpec",
        "TrainSpec",
        "Materials",
        "Diorama",
    ] {
        writer.define(name);
    }
    "\nuse super::tree::{Tree, choice, keys, list, text, typed, words};\n".to_owned()
        + &writer.types.into_values().collect::<String>()
}

struct Writer<'a> {
    /// The schema of each of the recipe's types, by its name in Rust.
    definitions: &'a Map<String, Value>,
    /// The source of each public type, by its name.
    types: BTreeMap<String, String>,
}

/// How a setter takes a value.
struct Parameter {
    rust_type: String,
    /// A function from that type to JSON.
    to_json: String,
}

impl Parameter {
    fn plain(rust_type: &str) -> Self {
        Self { rust_type: rust_type.into(), to_json: "Tree::tree".into() }
    }
}

impl Writer<'_> {
    fn parameter(&mut self, schema: &Value) -> Parameter {
        // These two wrap a type that has a description of its own here, or that is optional.
        if let Some(inner) = schema["allOf"].get(0).or(schema["anyOf"].get(0)) {
            return self.parameter(inner);
        }
        if schema["$ref"] == SCHEMA_PATH {
            return Parameter {
                rust_type: "impl Into<Layer>".into(),
                to_json: "Layer::tree_of".into(),
            };
        }
        if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
            return self.define(name);
        }
        match json_type(schema) {
            Some("boolean") => Parameter::plain("bool"),
            Some("number") => Parameter::plain("f64"),
            Some("integer") if schema["minimum"].as_f64() >= Some(0.0) => Parameter::plain("u32"),
            Some("integer") => Parameter::plain("i32"),
            Some("string") => Parameter::plain("&str"),
            Some("array") => {
                let Parameter { rust_type, to_json } = match json_type(&schema["items"]) {
                    // `&str` would need a named lifetime here.
                    Some("string") => {
                        Parameter { rust_type: "impl AsRef<str>".into(), to_json: "text".into() }
                    }
                    _ => self.parameter(&schema["items"]),
                };
                let rust_type = match schema["minItems"].as_u64() {
                    Some(count) if schema["maxItems"] == count => format!("[{rust_type}; {count}]"),
                    _ => format!("impl IntoIterator<Item = {rust_type}>"),
                };
                Parameter { rust_type, to_json: format!("list({to_json})") }
            }
            _ => panic!("no Rust type stands for {schema}"),
        }
    }

    /// Writes the public type for one of the recipe's types, if it needs one.
    fn define(&mut self, rust_name: &str) -> Parameter {
        let (schema, name) = (&self.definitions[rust_name], rust_name.trim_end_matches("Spec"));
        assert!(!name.ends_with(char::is_numeric), "two types are called {name}; rename one");
        let (source, parameter) = if !words(schema).is_empty() {
            let variant = |(word, about): (&str, &Value)| {
                format!("{}    {} = {word:?},\n", doc(about, word, "    "), pascal(word))
            };
            let variants: String = words(schema).into_iter().map(variant).collect();
            (invocation("words", name, schema, &variants), Parameter::plain(name))
        } else if let Some(alternatives) = schema["oneOf"].as_array().or(schema["anyOf"].as_array())
        {
            let lines: String =
                alternatives.iter().map(|one| self.alternative(one, name)).collect();
            let to_json = format!("{name}::tree_of");
            let parameter = Parameter { rust_type: format!("impl Into<{name}>"), to_json };
            (invocation("choice", name, schema, &lines), parameter)
        } else if schema["properties"].is_object() {
            (invocation("keys", name, schema, &self.setters(schema)), Parameter::plain(name))
        } else {
            return self.parameter(schema);
        };
        let old = self.types.insert(name.into(), source.clone());
        assert!(old.is_none_or(|old| old == source), "two types are called {name}; rename one");
        parameter
    }

    /// The line that makes a value of one alternative into the choice called `owner`.
    fn alternative(&mut self, schema: &Value, owner: &str) -> String {
        if let Some(word) = schema["properties"]["type"]["const"].as_str() {
            // Fields and layers have some words in common, such as `noise`.
            let suffix = if owner == "Field" { owner } else { "" };
            let (name, mut schema) = (pascal(word) + suffix, schema.clone());
            schema["properties"].as_object_mut().map(|keys| keys.shift_remove("type"));
            // A stamp is one type, whether it is a layer or a patch. The layer's has an `id` and a `mask`.
            if owner == "Layer" {
                schema["properties"]["id"] = schema::id();
                schema["properties"]["mask"] = json!({
                    "description": "Sets how strong the layer is at each place.",
                    "$ref": "#/definitions/MaskSpec",
                });
            }
            let source = invocation("keys", &name, &schema, &self.setters(&schema));
            self.types.entry(name.clone()).or_insert(source);
            return format!("    {name} => typed({word:?}),\n");
        }
        // A trait cannot be implemented for every iterator, so these lists are vectors.
        let Parameter { rust_type, to_json } = self.parameter(schema);
        let rust_type = rust_type.replace("impl IntoIterator<Item = ", "Vec<");
        assert!(!rust_type.contains("impl"), "{owner} is a choice within a choice");
        format!("    {rust_type} => {to_json},\n")
    }

    fn setters(&mut self, schema: &Value) -> String {
        let setter = |(key, about): (&String, &Value)| {
            let Parameter { rust_type, to_json } = self.parameter(about);
            let is_required = items(&schema["required"]).iter().any(|word| word == key);
            let note = match &about["default"] {
                _ if is_required => "    ///\n    /// It is required.\n".to_owned(),
                Value::Null | Value::Object(_) => String::new(),
                Value::Array(list) if list.iter().any(Value::is_array) => String::new(),
                default => format!("    ///\n    /// The default is `{default}`.\n"),
            };
            let method = if key == "type" { "r#type" } else { key };
            format!(
                "{}{note}    {method}({key:?}: {rust_type}) => {to_json},\n",
                doc(about, key, "    ")
            )
        };
        schema["properties"].as_object().into_iter().flatten().map(setter).collect()
    }
}

fn invocation(macro_name: &str, name: &str, schema: &Value, lines: &str) -> String {
    format!("\n{macro_name}! {{\n{}    {name}:\n{lines}}}\n", doc(schema, name, "    "))
}

/// A doc comment from a schema's description, or else from the name of what it describes.
fn doc(schema: &Value, name: &str, indent: &str) -> String {
    let text = schema["description"].as_str().map_or(format!("The recipe's `{name}`."), Into::into);
    // rustdoc would read an index such as spread[0] as a link.
    let outside_code = |(n, part): (usize, &str)| match n % 2 {
        0 => part.replace('[', "\\[").replace(']', "\\]"),
        _ => part.to_owned(),
    };
    let text = text.split('`').enumerate().map(outside_code).collect::<Vec<_>>().join("`");
    text.lines().map(|line| format!("{indent}/// {line}").trim_end().to_owned() + "\n").collect()
}

/// `half_sine` as `HalfSine`.
fn pascal(word: &str) -> String {
    word.split('_').map(|part| part[..1].to_uppercase() + &part[1..]).collect()
}
