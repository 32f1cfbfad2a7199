//! What several test programs need.
#![allow(dead_code, reason = "each test program uses a part")]

pub mod folder;
pub mod meshes;
pub mod networks;

use cutfill::{Along, Grid, Heightfield, Recipe, Route, RouteSample, Section, World};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

pub fn recipe(layers: Value) -> Recipe {
    Recipe::from_json(json!({ "version": 1, "layers": layers }).to_string()).unwrap()
}

pub fn world(layers: Value) -> World {
    World::new(&recipe(layers), 7).unwrap()
}

pub fn made(mut keys: Value) -> World {
    keys["version"] = json!(1);
    World::new(&Recipe::from_json(keys.to_string()).unwrap(), 7).unwrap()
}

/// A world of recipe version 2.
#[track_caller]
pub fn directed(mut keys: Value) -> World {
    keys["version"] = json!(2);
    World::new(&Recipe::from_json(keys.to_string()).unwrap(), 7).unwrap()
}

/// The message with which a recipe of version 2 is refused.
#[track_caller]
pub fn refused(mut keys: Value) -> String {
    keys["version"] = json!(2);
    Recipe::from_json(keys.to_string()).unwrap_err().to_string()
}

/// The x and z of each sample, in order.
pub fn grid_places(grid: &Grid) -> Vec<[f64; 2]> {
    let [columns, rows] = grid.size();
    (0..rows).flat_map(|row| (0..columns).map(move |column| grid.position(column, row))).collect()
}

pub fn routed(layers: Value, routes: Value) -> World {
    made(json!({ "layers": layers, "routes": routes }))
}

/// A route that has no earthworks to make.
pub fn route(spline: Value) -> Route {
    let alone = json!([{ "spline": spline, "sections": [], "earthworks": { "style": "none" } }]);
    routed(json!([]), alone).routes()[0].clone()
}

/// As [`route`], from an alignment.
pub fn surveyed(alignment: Value) -> Route {
    let alone =
        json!([{ "alignment": alignment, "sections": [], "earthworks": { "style": "none" } }]);
    routed(json!([]), alone).routes()[0].clone()
}

/// The message with which a recipe of these routes is refused.
pub fn refusal(routes: Value) -> String {
    Recipe::from_json(json!({ "version": 1, "routes": routes }).to_string())
        .unwrap_err()
        .to_string()
}

/// Each row of a CSV table that has no quotes, by its columns' names.
pub fn rows(table: &str) -> Vec<Value> {
    let mut lines = table.lines().map(|line| line.split(','));
    let names = lines.next().unwrap();
    let cell = |text: &str| text.parse::<f64>().map_or(json!(text), Value::from);
    lines.map(|cells| names.clone().zip(cells.map(cell)).collect()).collect()
}

pub fn at(route: &Route, s: f64) -> RouteSample {
    route.sample(Along::Distance, s).unwrap()
}

/// Samples from the start, `step` metres apart.
pub fn walk(route: &Route, step: f64) -> impl Iterator<Item = RouteSample> {
    (0..=(route.length() / step) as u32).map(move |n| at(route, f64::from(n) * step))
}

pub fn kinds(route: &Route) -> Vec<Section> {
    route.sections().iter().map(|stretch| stretch.section).collect()
}

pub fn apart(a: [f64; 3], b: [f64; 3]) -> f64 {
    glam::DVec3::from(a).distance(b.into())
}

#[track_caller]
pub fn assert_near(found: f64, wanted: f64, within: f64) {
    assert!((found - wanted).abs() <= within, "{found} is not within {within} of {wanted}");
}

pub fn preset(name: &str, seed: u32) -> World {
    World::new(&Recipe::preset(name).unwrap(), seed).unwrap()
}

/// The `island` preset without its objectives and their roads, which is quick to make.
pub fn bare_island(seed: u32) -> World {
    World::new(&Recipe::from_json(include_str!("../../golden/recipes/island.json")).unwrap(), seed)
        .unwrap()
}

pub fn field(world: &World, origin: [f64; 2], size: u32, step: f64) -> Heightfield {
    Heightfield::sample(&world.sampler(), &Grid::new(origin, [size; 2], step).unwrap()).unwrap()
}

/// The same cases on every run.
pub fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..Config::default()
    }
}
