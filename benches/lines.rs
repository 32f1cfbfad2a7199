//! The speed of surveyed lines: a clothoid beside pyclothoids, `metro` and ten times that, and import.

#[path = "../tests/common/landxml.rs"]
mod landxml;
mod peer;
mod ratios;

use std::hint::black_box;

use cutfill::import::{Survey, SurveyOptions};
use cutfill::{Along, Grid, Mesh, MeshOptions, Preset, Recipe, Route, RoutePoint, Scene, World};
use glam::DVec3;
use peer::Peer;
use ratios::{Job, Suite, scatter};
use serde_json::{Value, json};

const SAMPLES: usize = 20_000;
/// `metro`'s, in metres.
const LENGTH: f64 = 39_000.0;
/// The track bed's corners, to the right and above.
const BED: [[f64; 2]; 4] = [[2.25, -0.7], [1.34, -0.27], [-1.34, -0.27], [-2.25, -0.7]];

fn world(json: &str) -> World {
    World::new(&Recipe::from_json(json).unwrap(), 0).unwrap()
}

fn points(name: &str, route: Route) -> Job<'static> {
    let fractions: Vec<_> = (0..SAMPLES as u64).map(scatter).collect();
    let mut out = vec![RoutePoint::default(); SAMPLES];
    Job::new(name, SAMPLES, move || {
        route.points(Along::Fraction, &fractions, black_box(&mut out)).unwrap()
    })
}

/// Adds a copy's metres to every chainage under `value`.
fn moved(value: &Value, metres: f64) -> Value {
    match value {
        Value::Object(keys) => keys
            .iter()
            .map(|(key, own)| match own.as_f64() {
                Some(chainage) if key == "at" => (key.clone(), json!(chainage + metres)),
                _ => (key.clone(), moved(own, metres)),
            })
            .collect(),
        other => other.clone(),
    }
}

/// `metro`, some times end to end. It ends with the heading and the height that it starts with.
fn metro(copies: u32) -> String {
    let mut recipe: Value = serde_json::from_str(Preset::named("metro").unwrap().json).unwrap();
    let copied = |list: &[Value]| -> Vec<Value> {
        (0..copies)
            .flat_map(|n| list.iter().map(move |own| moved(own, f64::from(n) * LENGTH)))
            .collect()
    };
    let routes = recipe["routes"].as_array_mut().unwrap();
    let crossovers = routes.split_off(2);
    let corners = routes[0]["alignment"]["points"].as_array().unwrap().clone();
    let shifted = |corner: &Value, n: u32| {
        let (mut corner, end) = (corner.clone(), &corners[corners.len() - 1]["at"]);
        corner["at"] =
            json!([0, 1].map(
                |k| corner["at"][k].as_f64().unwrap() + f64::from(n) * end[k].as_f64().unwrap()
            ));
        corner
    };
    let inner = (0..copies)
        .flat_map(|n| corners[1..corners.len() - 1].iter().map(move |own| shifted(own, n)));
    routes[0]["alignment"]["points"] = [corners[0].clone()]
        .into_iter()
        .chain(inner)
        .chain([shifted(&corners[0], copies)])
        .collect();
    for (route, path) in
        [(0, "/alignment/profile"), (0, "/alignment/cant/points"), (1, "/offset/distance")]
            .into_iter()
            .chain((0..2).flat_map(|n| [(n, "/platforms"), (n, "/markers")]))
    {
        let list = routes[route].pointer_mut(path).unwrap().as_array_mut().unwrap();
        *list = copied(list);
        list.dedup();
    }
    routes.extend(copied(&crossovers).into_iter().zip(1..).map(|(mut own, n)| {
        own["name"] = json!(format!("X{n}"));
        own
    }));
    recipe.to_string()
}

/// All that is built and placed along the tracks, over ground of one cell.
fn track(world: &World) -> Scene {
    let mut options = MeshOptions::default();
    (options.clip, options.scatter, options.portal_step) = (false, false, 1.0);
    world.sampler().scene(&Grid::new([-5e5; 2], [2; 2], 1e6).unwrap(), &options).unwrap()
}

/// The bed through some distances.
fn bed(route: &Route, at: &[f64]) -> Mesh {
    let rings = route.samples(Along::Distance, at).unwrap().flat_map(|own| {
        BED.map(|[x, y]| {
            (DVec3::from(own.position) + DVec3::from(own.right) * x + DVec3::from(own.up) * y)
                .into()
        })
    });
    let quads = (0..4 * (at.len() as u32 - 1)).filter(|n| n % 4 != 3);
    Mesh::new(
        rings.collect(),
        quads.flat_map(|n| [[n, n + 4, n + 1], [n + 1, n + 4, n + 5]]).collect(),
    )
}

fn sizes(world: &World) {
    let (route, scene) = (&world.routes()[0], track(world));
    println!(
        "\nmetro's track: {} triangles, {} placements",
        scene.triangles(),
        scene.placements.len()
    );
    println!(
        "The bed of `up`, at 32 bytes a vertex and 12 a triangle:\ntolerance,points,triangles,bytes"
    );
    for tolerance in [0.0, 0.001, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5] {
        let kept = route.polyline(tolerance).unwrap();
        let mesh = bed(route, &kept);
        let (vertices, triangles) = (mesh.positions.len(), mesh.triangles.len());
        println!("{tolerance},{},{triangles},{}", kept.len(), 32 * vertices + 12 * triangles);
    }
}

fn main() {
    let spiral = json!({ "version": 1, "routes": [{ "alignment": { "elements": [{ "length": 100, "radius": [0, 300] }] } }] });
    let recipes = [1, 10].map(metro);
    let worlds = recipes.each_ref().map(|json| world(json));
    let mut suite = Suite::new("lines");
    let ours = suite.add(points("clothoid", world(&spiral.to_string()).routes()[0].clone()));
    let distances: Vec<_> = (0..SAMPLES as u64).map(|n| 100.0 * scatter(n)).collect();
    if let Some(mut peer) = Peer::start("python3", "clothoids.py", &json!(distances)) {
        let theirs = suite.add(Job::new("pyclothoids", SAMPLES, move || _ = peer.ask("").unwrap()));
        suite.compare(&theirs, &ours);
    }
    for route in &worlds[0].routes()[..2] {
        suite.add(points(&format!("metro, a point of {}", route.name()), route.clone()));
    }
    for (n, name) in ["metro", "metro × 10"].into_iter().enumerate() {
        let (json, built) = (&recipes[n], &worlds[n]);
        suite.add(Job::new(&format!("{name}, build"), 1, move || _ = black_box(world(json))));
        suite.add(Job::new(&format!("{name}, track"), 1, move || _ = black_box(track(built))));
    }
    suite.compare("metro × 10, build", "metro, build");
    suite.compare("metro × 10, track", "metro, track");
    suite.add(Job::new("metro, polyline", 1, || {
        _ = black_box(worlds[0].routes()[0].polyline(0.05))
    }));
    suite.add(Job::new("200 MB of LandXML", 1, || {
        Survey::read(landxml::with_surface(200_000_000), &SurveyOptions::default()).unwrap();
    }));
    suite.run();
    sizes(&worlds[0]);
}
