//! Writes `docs/keys.md`, the reference of every recipe key, from the recipe's JSON Schema.
//!
//! [`outline`] decides which parts of the schema get a section, [`table`] writes the table of one
//! section, and [`schema`] reads the few forms of JSON Schema that recipes use.

mod outline;
mod schema;
mod table;
#[cfg(test)]
mod tests;

use serde_json::Value;

use crate::Result;
use outline::{Outline, Section};

const INTRODUCTION: &str = "\
<!-- Written by `cargo xtask generate` from the doc comments of the recipe's types. Edit those. -->

# Recipe keys

Every key that a [recipe](recipes.md) can have. A key with no default is optional unless it is marked
as required, and its meaning says what happens without it. A range holds for each number of a list.
[recipe.schema.json](recipe.schema.json) gives the same facts to an editor.
";

/// The schema of a recipe whose base has been merged in, made from today's types.
///
/// The published schema would not do, as it has each list's entries twice: whole, and as changes.
pub fn recipe_schema() -> Result<Value> {
    let mut files = cutfill::schema_files().into_iter();
    let expanded = files.find(|(path, _)| path.ends_with("/expanded_schema.json"));
    let (path, text) = expanded.ok_or("the library offers no expanded_schema.json")?;
    serde_json::from_str(&text).map_err(|error| format!("{path}: {error}"))
}

/// The page, as Markdown, for a schema such as [`recipe_schema`] gives.
pub fn page(schema: &Value) -> String {
    let outline = Outline::of(schema);
    let mut page = format!("{INTRODUCTION}\n{}", contents(&outline));
    for section in outline.sections() {
        let marks = "#".repeat(section.level);
        page += &format!("\n{marks} {}\n", section.heading);
        for paragraph in paragraphs(&outline, section) {
            page += &format!("\n{}\n", paragraph.trim_end());
        }
    }
    page
}

/// A line for each chapter, with links to the sections directly under it.
fn contents(outline: &Outline) -> String {
    let mut lines: Vec<String> = Vec::new();
    let mut separator = "";
    for section in outline.sections() {
        if section.level == outline::CHAPTER {
            lines.push(format!("- **{}**", section.link()));
            separator = ": ";
        } else if let Some(line) = lines.last_mut().filter(|_| section.level == outline::TOPIC) {
            *line += &format!("{separator}{}", section.link());
            separator = ", ";
        }
    }
    lines.join("\n") + "\n"
}

/// All that stands under a section's heading.
fn paragraphs(outline: &Outline, section: &Section) -> Vec<String> {
    let mut paragraphs = Vec::new();
    if !section.description.is_empty() {
        paragraphs.push(section.description.clone());
    }
    if !section.users.is_empty() {
        paragraphs.push(format!("Used by `{}`.", section.users.join("`, `")));
    }
    if let Some(shape) = section.shape {
        paragraphs.push(table::of_shape(outline, section, shape));
    }
    paragraphs
}
