//! What several test files need.
#![allow(dead_code, reason = "each test file uses a part")]

use cutfill::{Grid, Heightfield, Recipe, World};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

pub fn recipe(layers: Value) -> Recipe {
    Recipe::from_json(json!({ "version": 1, "layers": layers }).to_string()).unwrap()
}

pub fn world(layers: Value) -> World {
    World::new(&recipe(layers), 7).unwrap()
}

pub fn preset(name: &str, seed: u32) -> World {
    World::new(&Recipe::preset(name).unwrap(), seed).unwrap()
}

pub fn field(world: &World, origin: [f64; 2], size: u32, step: f64) -> Heightfield {
    Heightfield::sample(&world.sampler(), &Grid::new(origin, [size; 2], step).unwrap()).unwrap()
}

/// The same cases on every run.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
