//! What needs the library's insides and a whole world. As unit tests, these would have most of the
//! library compiled a second time.

use cutfill::hooks::*;

#[test]
fn a_salt_hashed_once_too_often_is_caught_in_the_plateaus() {
    let mismatch = planet_hashing_twice().unwrap();
    assert_eq!((mismatch.seed, mismatch.layer.as_deref()), (0, Some("plateaus")));
    assert!(mismatch.at.is_some());
}

#[test]
fn an_exact_multiply_is_caught_in_the_match_but_only_by_a_large_seed() {
    assert_eq!(planet_multiplying(false), None);
    let mismatch = planet_multiplying(true).unwrap();
    assert_eq!((mismatch.seed, mismatch.layer.as_deref()), (20_260_705, Some("match")));
}

#[test]
fn every_golden_recipe_has_a_record_in_the_selftest() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/golden/recipes")).unwrap();
    let name = |path: std::path::PathBuf| path.file_stem().unwrap().display().to_string();
    let mut recipes: Vec<_> = folder.map(|entry| name(entry.unwrap().path())).collect();
    recipes.sort();
    assert_eq!(record_names(), recipes, "run `node golden/record.js NAME`");
}

#[test]
fn the_planets_constants_are_the_preset() {
    let [constant, preset, matching] = planet_layer_counts();
    assert_eq!([preset, matching], [constant; 2]);
}

#[test]
fn the_planets_histogram_is_what_the_probe_finds() {
    let [constant, lent, measured] = planet_histograms();
    assert_eq!([&lent, &measured], [&constant; 2]);
}
