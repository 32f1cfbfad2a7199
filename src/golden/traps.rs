//! Makes the two mistakes of a careless port, so that tests can show that the goldens catch each.

use super::selftest::RECORDS;
use super::{Golden, Mismatch};
use crate::math::hash::{lossy_multiply, mix};
use crate::recipe::Recipe;
use crate::terrain::build::build;
use crate::terrain::layers::matching::Match;
use crate::terrain::layers::sites::SiteTable;
use crate::terrain::layers::{Layer, LayerSpec};
use crate::world::World;

fn planet_with(mistake: &dyn Fn(&Recipe, u32, &mut [Layer])) -> Option<Mismatch> {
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

/// What `planet`'s record finds when the plateaus' salt is hashed once too often.
pub fn planet_hashing_twice() -> Option<Mismatch> {
    planet_with(&|_, _, layers| {
        let Layer::Plateaus(plateaus) = &mut layers[0] else { panic!("plateaus come first") };
        plateaus.sites.site_key = mix(plateaus.sites.site_key);
    })
}

/// What it finds when the match picks its target by an exact product, or else by JavaScript's.
pub fn planet_multiplying(is_exact: bool) -> Option<Mismatch> {
    let multiply = if is_exact { u32::wrapping_mul } else { lossy_multiply };
    planet_with(&|recipe, seed, layers| {
        let step = &recipe.steps()[2];
        let LayerSpec::Match(spec) = &step.spec else { panic!("the third layer is the match") };
        let target = &spec.targets[multiply(seed, 2_246_822_519) as usize % 5];
        layers[2] = Layer::Match(Match::new(step.histogram.as_ref().unwrap(), target));
    })
}

/// The names of the records that the selftest holds.
pub fn record_names() -> Vec<&'static str> {
    RECORDS.iter().map(|&(name, _)| name).collect()
}
