//! Makes all that follows from the recipe's types, for `cargo xtask generate` to write. It is a
//! feature of its own because no game needs this code.

mod builder;
mod rules;
mod schema;

use serde_json::Value;

use super::json::pretty;
use super::schema::published;

/// The first line of each Rust file that is made here.
const NOTICE: &str = "// Made from the recipe's types by `cargo xtask generate`. Do not edit.\n";

/// Each file's path in the repository, and its contents.
pub fn schema_files() -> [(&'static str, String); 4] {
    let schema = schema::expanded();
    [
        ("src/recipe/expanded_schema.json", pretty(&schema)),
        ("src/recipe/rules/generated.rs", NOTICE.to_owned() + &rules::source(&schema)),
        ("src/recipe/builder/generated.rs", NOTICE.to_owned() + &builder::source()),
        ("docs/recipe.schema.json", super::json::dense(&published(schema))),
    ]
}

/// The JSON type that a schema asks for. Of an optional value, it is the one that is not null.
fn json_type(schema: &Value) -> Option<&str> {
    schema["type"].as_str().or(schema["type"][0].as_str())
}

/// The items of a list that a schema may lack.
fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The words that a schema allows, each with the schema that describes it. Other schemas have none.
fn words(schema: &Value) -> Vec<(&str, &Value)> {
    let described = items(&schema["oneOf"]).iter().map(|word| (&word["const"], word));
    let bare = items(&schema["enum"]).iter().map(|word| (word, &Value::Null));
    described.chain(bare).filter_map(|(word, about)| Some((word.as_str()?, about))).collect()
}
