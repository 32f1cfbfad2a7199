//! Rust against the JavaScript prototype's records, and the guard that users get for their own.

use cutfill::{ErrorKind, Golden, Recipe, selftest};
use serde_json::{Value, json};

#[test]
fn every_record_of_the_prototype_is_met_bit_for_bit() {
    let reports = selftest().unwrap();
    assert!(reports.len() >= 27);
    for (name, report) in reports {
        assert_eq!(report.mismatch, None, "{name}");
        assert!(report.samples >= 60, "{name}");
    }
}

fn camp(extra: Value) -> Recipe {
    let pad = json!({ "id": "pad", "type": "stamp", "center": [5000, -3000], "radius": 4 });
    let base = json!({ "version": 1, "base": "planet", "layers": [pad] });
    Recipe::from_json(json!({ "version": 1, "base": base, "layers": extra }).to_string()).unwrap()
}

fn recorded() -> Golden {
    Golden::from_json(Golden::record(&camp(json!([])), &[3, 9]).unwrap().to_json()).unwrap()
}

#[test]
fn a_users_record_passes_on_its_own_and_against_its_recipe() {
    assert_eq!(recorded().check().unwrap().mismatch, None);
    assert_eq!(recorded().check_against(&camp(json!([]))).unwrap().mismatch, None);
}

#[test]
fn whole_numbers_that_were_saved_with_a_point_read_the_same() {
    let text = recorded().to_json().replace(": 1,", ": 1.0,").replace(": 9,", ": 9.0,");
    assert!(text.contains("\"seed\": 9.0,"));
    assert_eq!(Golden::from_json(text).unwrap().check().unwrap().mismatch, None);
}

#[test]
fn edits_of_routes_water_clipping_and_placements_are_found() {
    let golden = Golden::record(&Recipe::preset("yamaai").unwrap(), &[1]).unwrap();
    let route = |keys: Value| json!({ "routes": [keys] });
    for (mut edit, words) in [
        (
            route(json!({ "name": "loop", "spline": { "tension": 0.340_001 } })),
            "route `loop`: its length",
        ),
        (route(json!({ "name": "loop", "spline": { "bank": 1 } })), "its frame"),
        (route(json!({ "name": "loop", "sections": [] })), "its sections"),
        (route(json!({ "name": "loop", "earthworks": { "blend": 3.4 } })), "layer `earthworks`"),
        (json!({ "layers": [{ "id": "river", "level": { "base": 10.1 } }] }), "layer `river`"),
        (route(json!({ "name": "loop", "tunnel": { "clearance": { "wall": 1.71 } } })), "clipping"),
        (json!({ "scatter": [{ "id": "boulders", "lean": 0.9 }] }), "placements"),
    ] {
        (edit["version"], edit["base"]) = (json!(1), json!("yamaai"));
        let report = golden.check_against(&Recipe::from_json(edit.to_string()).unwrap()).unwrap();
        let mismatch = report.mismatch.unwrap().to_string();
        assert!(mismatch.contains(words), "{mismatch}");
    }
}

#[test]
fn an_edit_is_blamed_on_the_layer_that_was_edited() {
    let golden = recorded();
    for (edit, layer) in [
        (json!({ "id": "plateaus", "cell": 66.000_000_001 }), "plateaus"),
        (json!({ "id": "rubble", "gain": 0.65 }), "rubble"),
        (json!({ "id": "craters", "density": 0.69 }), "craters"),
        (json!({ "id": "pad", "radius": 4.1 }), "pad"),
        (json!({ "id": "slopes", "amplitude": 0 }), "slopes"),
        (json!({ "id": "new", "type": "mounds" }), "new"),
    ] {
        let mismatch = golden.check_against(&camp(json!([edit]))).unwrap().mismatch.unwrap();
        assert_eq!((mismatch.seed, mismatch.layer.as_deref()), (3, Some(layer)), "{mismatch}");
        assert!(mismatch.at.is_some(), "{mismatch}");
    }
}

#[test]
fn no_recorded_value_can_change_unnoticed() {
    let clean: Value = serde_json::from_str(&recorded().to_json()).unwrap();
    for pointer in [
        "/height_range/1",
        "/points/3/layers/4/1",
        "/grids/1/layers/2/1",
        "/grids/0/f64",
        "/grids/0/f32",
        "/grids/2/u16",
        "/grids/2/normals",
        "/grids/1/samples",
        "/sites/3/position/0",
        "/sites/1/tier",
        "/sites/0/roughness",
    ] {
        let mut record = clean.clone();
        let value = record.pointer_mut(&format!("/worlds/1{pointer}")).unwrap();
        *value = match value.as_str() {
            Some(hex) => {
                format!("{}{}", if hex.starts_with('0') { 1 } else { 0 }, &hex[1..]).into()
            }
            None => 99.into(),
        };
        let report = Golden::from_json(record.to_string()).unwrap().check().unwrap();
        assert_eq!(report.mismatch.map(|mismatch| mismatch.seed), Some(9), "{pointer}");
    }
}

#[test]
fn a_record_that_cannot_be_checked_whole_is_refused() {
    let text = recorded().to_json();
    let clean: Value = serde_json::from_str(&text).unwrap();
    let with = |key: &str, value: Value| {
        let mut record = clean.clone();
        record[key] = value;
        record.to_string()
    };
    for (damaged, words) in [
        (text[..text.len() / 2].to_owned(), "ends too soon"),
        (with("cutfill_golden", json!(2)), "version 2 is unknown"),
        (with("worlds", json!([])), "nothing would be checked"),
        (with("trains", json!([])), "unknown field `trains`"),
        (r#"{ "version": 1 }"#.to_owned(), "no golden record"),
    ] {
        let error = Golden::from_json(damaged).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Input);
        assert!(error.to_string().contains(words), "{error}");
    }
}
