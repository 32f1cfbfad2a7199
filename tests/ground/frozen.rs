//! What a release has fixed of recipes, as `golden/frozen/` records it: digests, keys and defaults.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use cutfill::{Limits, Recipe};
use serde_json::{Value, json};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The lines of every release's file of one kind, each split at its first space.
fn recorded(kind: &str) -> Vec<(String, String)> {
    let paths = fs::read_dir(format!("{ROOT}/golden/frozen")).unwrap().map(|file| file.unwrap());
    let paths = paths.filter(|file| file.file_name().to_string_lossy().starts_with(kind));
    let text: String = paths.map(|file| fs::read_to_string(file.path()).unwrap()).collect();
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(' ').unwrap()).map(|(a, b)| (a.into(), b.into())).collect()
}

#[test]
fn every_released_recipe_keeps_its_digest() {
    let digests = recorded("digests");
    assert!(digests.len() >= 29);
    for (digest, file) in digests {
        let path = Path::new(ROOT).join(&file);
        let beside = |name: &str| Ok(fs::read(path.with_file_name(name)).ok());
        let recipe = Recipe::from_json_with(fs::read(&path).unwrap(), &Limits::default(), beside);
        assert_eq!(recipe.unwrap().digest().to_string(), digest, "the digest of {file} has moved");
    }
}

/// Notes the default, the limits and the words of each key within `schema`, by the key's path.
fn list_keys(schema: &Value, path: &str, keys: &mut BTreeMap<String, Value>) {
    let list = |name: &str| schema[name].as_array().into_iter().flatten();
    let facts = keys.entry(path.into()).or_insert(json!({ "words": [] }));
    for fact in ["default", "minimum", "maximum", "minItems", "maxItems"] {
        if let Some(value) = schema.get(fact) {
            facts[fact] = value.clone();
        }
    }
    if schema["type"] == "string" {
        facts["is_text"] = json!(true);
    }
    let words = list("enum").chain(schema.get("const")).cloned();
    facts["words"].as_array_mut().unwrap().extend(words);

    for (name, key) in schema["properties"].as_object().into_iter().flatten() {
        list_keys(key, &format!("{path}.{name}"), keys);
    }
    if let Some(item) = schema.get("items").filter(|item| item.is_object()) {
        list_keys(item, &format!("{path}[]"), keys);
    }
    for alternative in list("oneOf").chain(list("anyOf")) {
        match alternative["properties"]["type"]["const"].as_str() {
            Some(kind) => list_keys(alternative, &format!("{path}:{kind}"), keys),
            None => list_keys(alternative, path, keys),
        }
    }
}

/// The released facts that `schema` no longer keeps.
fn broken_by(schema: &Value) -> Vec<String> {
    let (mut keys, mut broken) = (BTreeMap::new(), Vec::new());
    list_keys(schema, "", &mut keys);
    for (path, facts) in recorded("keys") {
        let Some(now) = keys.get(&path) else {
            broken.push(format!("{path} is gone"));
            continue;
        };
        let facts: Value = serde_json::from_str(&facts).unwrap();
        for fact in ["default", "words", "minimum", "maximum", "minItems", "maxItems"] {
            let (then, now) = (&facts[fact], &now[fact]);
            let holds = match fact {
                "default" => then.is_null() || then == now,
                // A key that takes any text takes the released words too.
                "words" if now.as_array().unwrap().is_empty() && keys[&path]["is_text"] == true => {
                    true
                }
                "words" => {
                    let mut words = then.as_array().into_iter().flatten();
                    words.all(|word| now.as_array().unwrap().contains(word))
                }
                _ if now.is_null() => true,
                "minimum" | "minItems" => !then.is_null() && now.as_f64() <= then.as_f64(),
                _ => !then.is_null() && now.as_f64() >= then.as_f64(),
            };
            broken.extend((!holds).then(|| format!("{path}: {fact} was {then}, and is {now}")));
        }
    }
    broken
}

/// The schema that the validator's rules are made from.
fn schema() -> Value {
    serde_json::from_str(include_str!("../../src/recipe/expanded_schema.json")).unwrap()
}

#[test]
fn every_released_key_keeps_its_default_and_takes_what_it_took() {
    assert_eq!(broken_by(&schema()), [""; 0]);
}

#[test]
fn a_planted_edit_of_a_key_is_caught() {
    let planted = |edit: fn(&mut Value)| {
        let mut schema = schema();
        let kinds = schema["properties"]["layers"]["items"]["oneOf"].as_array_mut().unwrap();
        let noise = kinds.iter_mut().find(|kind| kind["properties"]["type"]["const"] == "noise");
        edit(&mut noise.unwrap()["properties"]);
        broken_by(&schema).join("\n")
    };
    assert!(planted(|keys| keys["scale"]["default"] = json!(99.0)).contains("scale: default was"));
    assert!(planted(|keys| keys["gain"]["maximum"] = json!(0.9)).contains("gain: maximum was"));
    assert!(planted(|keys| keys["style"] = json!({})).contains("style: words was"));
    let removed = planted(|keys| _ = keys.as_object_mut().unwrap().remove("fold"));
    assert_eq!(removed, ".layers[]:noise.fold is gone");
    assert_eq!(planted(|keys| keys["gain"]["maximum"] = json!(2)), "");
}

#[test]
fn a_mask_takes_the_released_fields() {
    for field in ["noise", "height", "roughness", "scree"] {
        let layers =
            json!([{ "type": "plateaus" }, { "type": "noise", "mask": { "field": field } }]);
        Recipe::from_json(json!({ "version": 1, "layers": layers }).to_string()).unwrap();
    }
}

#[test]
fn every_type_of_layer_has_a_golden_recipe() {
    let mut keys = BTreeMap::new();
    list_keys(&schema(), "", &mut keys);
    let kinds = keys.keys().filter_map(|path| path.strip_prefix(".layers[]:"));
    let kinds: Vec<_> = kinds.filter(|kind| !kind.contains('.')).collect();
    assert!(kinds.len() >= 14);

    let files = fs::read_dir(format!("{ROOT}/golden/recipes")).unwrap();
    // Only Rust draws objectives, so their recipe is held by a checksum and not by a record.
    let files =
        files.map(|file| file.unwrap().path()).chain([Path::new(ROOT).join("golden/plans.json")]);
    let recipes: Vec<Value> =
        files.map(|path| serde_json::from_slice(&fs::read(path).unwrap()).unwrap()).collect();
    fn with_groups(holder: &Value) -> Vec<&Value> {
        let layers = holder["layers"].as_array().into_iter().flatten();
        layers.flat_map(with_groups).chain([holder]).collect()
    }
    let layers = recipes.iter().flat_map(with_groups);
    for kind in kinds {
        assert!(
            layers.clone().any(|layer| layer["type"] == kind),
            "add golden/recipes/{kind}.json"
        );
    }
}
