use serde_json::{Value, json};

use super::{page, recipe_schema};

/// Every key under `schema`, with its schema. It shares no code with the page's own walk.
fn all_keys<'a>(schema: &'a Value, found: &mut Vec<(&'a str, &'a Value)>) {
    for (key, value) in schema["properties"].as_object().into_iter().flatten() {
        found.push((key, value));
        all_keys(value, found);
    }
    let forms = ["oneOf", "anyOf"].into_iter().filter_map(|keyword| schema[keyword].as_array());
    for inner in forms.flatten().chain(schema.get("items")) {
        all_keys(inner, found);
    }
}

#[test]
fn every_key_is_on_the_page_with_a_description() {
    let schema = recipe_schema().unwrap();
    let page = page(&schema);
    let mut keys = Vec::new();
    all_keys(&schema, &mut keys);
    assert!(keys.len() > 400, "only {} keys were found", keys.len());
    for (key, value) in keys {
        if let Some(tag) = value["const"].as_str() {
            assert!(page.contains(&format!("\n### `{tag}` ")), "the type `{tag}` has no section");
            continue;
        }
        let description = value["description"].as_str().unwrap_or_default().replace('\n', " ");
        assert!(!description.is_empty(), "`{key}` needs a doc comment: {value}");
        let start = format!("| `{key}` |");
        let is_its_row = |line: &str| line.starts_with(&start) && line.contains(&description);
        assert!(page.lines().any(is_its_row), "`{key}` has no row that says: {description}");
    }
}

#[test]
fn no_two_sections_have_one_anchor() {
    let page = page(&recipe_schema().unwrap());
    let mut anchors = std::collections::BTreeSet::new();
    for heading in page.lines().filter(|line| line.starts_with('#')) {
        let anchor = heading.to_lowercase().replace(['#', '`', '.'], "");
        assert!(anchors.insert(anchor), "{heading}");
    }
}

#[test]
fn a_recurring_shape_stands_once_and_keeps_each_users_default() {
    let noise = |scale: f64, description: &str| {
        let scale_key = json!({
            "type": "number", "minimum": 0.5, "maximum": 1e7, "default": scale, "description": "Wide."
        });
        json!({
            "type": "object", "properties": { "scale": scale_key },
            "default": { "scale": scale }, "description": description
        })
    };
    let keys = json!({ "warp": noise(105.0, "Coarse."), "crags": noise(14.0, "Fine.") });
    let page = page(&json!({ "type": "object", "properties": keys }));
    for line in [
        "| `warp` | [Warp](#warp) | its keys' defaults |  | Coarse. |",
        "| `crags` | [Warp](#warp) | `{ \"scale\": 14 }` |  | Fine. |",
        "| `scale` | number | `105` | 0.5 to 1e7 | Wide. |",
        "Used by `warp`, `crags`.",
    ] {
        assert_eq!(page.matches(line).count(), 1, "{line}\n{page}");
    }
}
