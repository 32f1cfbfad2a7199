//! The speed of meshes, portals, scenes and scatter.

mod ratios;

use std::hint::black_box;

use cutfill::formats::glb;
use cutfill::{Grid, MeshOptions, Recipe, Rect, World};
use ratios::{Job, Suite};
use serde_json::{Value, json};

const SEED: u32 = 424_242;

fn world(mut keys: Value) -> World {
    keys["version"] = json!(1);
    World::new(&Recipe::from_json(keys.to_string()).unwrap(), SEED).unwrap()
}

fn mesh<'a>(name: &str, world: &'a World, grid: Grid, clip: bool) -> Job<'a> {
    let mut options = MeshOptions::default();
    options.clip = clip;
    Job::new(name, 1, move || _ = black_box(world.sampler().mesh(&grid, &options).unwrap()))
}

fn main() {
    let (planet, yamaai) = (world(json!({ "base": "planet" })), Recipe::preset("yamaai").unwrap());
    // It curves into a tunnel about the origin, at an angle to the grid, and ends in there.
    let routes = json!([{
        "spline": { "points": [[-150, 8, -60], [-40, 8.7, -25], [0, 9, 0], [20, 9.2, 24]], "bank": 4 },
        "sections": [{ "type": "tunnel", "from": 163, "to": 194.16 }]
    }]);
    let (crossed, on_flat) =
        (world(json!({ "base": "planet", "routes": routes })), world(json!({ "routes": routes })));
    let sown = world(json!({ "base": { "version": 1, "base": "planet", "scatter": [
        { "id": "trees", "density": 0 }, { "id": "heath", "density": 0 },
        { "id": "boulders", "density": 0 }, { "id": "crags", "density": 0 }
    ] }, "scatter": [{ "models": ["cedar", "pine"], "spacing": 4, "patch": 50 }] }));
    let around = |size: u32| Grid::new([-0.25 * f64::from(size - 1); 2], [size; 2], 0.5).unwrap();

    let mut suite = Suite::new("meshes");
    for (name, world) in [("planet", &planet), ("with a route", &crossed)] {
        let mut out = vec![0.0_f32; 257 * 257];
        let heights = Job::new(&format!("257² heights, {name}"), 1, move || {
            _ = black_box(world.tile(&around(257), &mut out))
        });
        let names = [mesh(&format!("257² mesh, {name}"), world, around(257), true), heights]
            .map(|job| suite.add(job));
        suite.compare(&names[0], &names[1]);
    }
    // On flat ground, so that the rest of the tile hides the portal as little as it can.
    for size in [129, 257, 1025] {
        let names = [true, false].map(|clip| {
            suite.add(mesh(&format!("{size}², clip {clip}"), &on_flat, around(size), clip))
        });
        suite.subtract(&names[0], &names[1]);
    }

    let mut options = MeshOptions::default();
    options.colors = true;
    let scene =
        move || World::new(&yamaai, 0).unwrap().sampler().whole_scene(None, &options).unwrap();
    let again = scene.clone();
    suite.add(Job::new("yamaai, world and scene", 1, move || _ = black_box(scene())));
    suite.add(Job::new("yamaai, and as .glb", 1, move || _ = black_box(glb(&again()).unwrap())));

    let names = [1100.0, 3480.0].map(|reach| {
        let (area, sown) = (Rect::around([0.0; 2], reach), &sown);
        let count = sown.placements(area).unwrap().len();
        suite.add(Job::new(&format!("{count} scattered"), count, move || {
            _ = black_box(sown.placements(area))
        }))
    });
    suite.compare(&names[0], &names[1]);
    suite.run();
}
