//! Makes the two mistakes of a careless port, and shows that the goldens catch each.

use super::selftest::RECORDS;
use super::{Golden, Mismatch};
use crate::math::hash::mix;
use crate::recipe::Recipe;
use crate::terrain::build::build;
use crate::terrain::layers::matching::Match;
use crate::terrain::layers::sites::SiteTable;
use crate::terrain::layers::{Layer, LayerSpec};
use crate::world::World;

fn planet_with(mistake: impl Fn(&Recipe, u32, &mut [Layer])) -> Option<Mismatch> {
    let recipe = Recipe::preset("planet").unwrap();
    let (_, record) = RECORDS.iter().find(|&&(name, _)| name == "planet").unwrap();
    let golden = Golden::from_json(record.unpack()).unwrap();
    let report = golden.check_worlds(|seed| {
        let mut layers = build(recipe.steps(), seed, SiteTable::NONE, &recipe.budget())?;
        mistake(&recipe, seed, &mut layers);
        World::from_parts(&recipe, seed, layers, Vec::new(), None, &recipe.budget())
    });
    report.unwrap().mismatch
}

fn planet_picking_by(multiply: fn(u32, u32) -> u32) -> Option<Mismatch> {
    planet_with(|recipe, seed, layers| {
        let step = &recipe.steps()[2];
        let LayerSpec::Match(spec) = &step.spec else { panic!("the third layer is the match") };
        let target = &spec.targets[multiply(seed, 2_246_822_519) as usize % 5];
        layers[2] = Layer::Match(Match::new(step.histogram.as_ref().unwrap(), target));
    })
}

#[test]
fn a_salt_hashed_once_too_often_is_caught_in_the_plateaus() {
    let mismatch = planet_with(|_, _, layers| {
        let Layer::Plateaus(plateaus) = &mut layers[0] else { panic!("plateaus come first") };
        plateaus.sites.site_key = mix(plateaus.sites.site_key);
    });
    let mismatch = mismatch.unwrap();
    assert_eq!((mismatch.seed, mismatch.layer.as_deref()), (0, Some("plateaus")));
    assert!(mismatch.at.is_some());
}

#[test]
fn an_exact_multiply_is_caught_in_the_match_but_only_by_a_large_seed() {
    assert_eq!(planet_picking_by(crate::math::hash::lossy_multiply), None);
    let mismatch = planet_picking_by(u32::wrapping_mul).unwrap();
    assert_eq!((mismatch.seed, mismatch.layer.as_deref()), (20_260_705, Some("match")));
}

#[test]
fn every_golden_recipe_has_a_record_in_the_selftest() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/golden/recipes")).unwrap();
    let name = |path: std::path::PathBuf| path.file_stem().unwrap().display().to_string();
    let mut recipes: Vec<_> = folder.map(|entry| name(entry.unwrap().path())).collect();
    recipes.sort();
    let records: Vec<_> = RECORDS.iter().map(|&(name, _)| name).collect();
    assert_eq!(records, recipes, "run `node golden/record.js NAME`");
}
