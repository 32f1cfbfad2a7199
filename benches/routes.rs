//! The speed of routes: sampling beside three.js, the nearest point, and tiles with earthworks.

mod peer;
mod ratios;

use std::hint::black_box;

use cutfill::{Along, Grid, Recipe, Route, RoutePoint, World, check_routes};
use peer::Peer;
use ratios::{Job, Suite, scatter};
use serde_json::{Value, json};

const SEED: u32 = 424_242;
const SAMPLES: usize = 50_000;
const QUERIES: usize = 20_000;
/// The metres between a spline's points.
const LEG: f64 = 100.0;
/// Ten to a leg. With its default of 200, three.js would miss by metres.
const DIVISIONS: u32 = 4000;

/// Winds along x from `start`, up to 60 m aside and 6 m above or below it.
fn winding(start: [f64; 3], legs: u64) -> Vec<[f64; 3]> {
    let point = |n: u64| {
        let [up, aside] = [2 * n, 2 * n + 1].map(|n| 2.0 * scatter(n) - 1.0);
        [start[0] + n as f64 * LEG, start[1] + 6.0 * up, start[2] + 60.0 * aside]
    };
    (0..=legs).map(point).collect()
}

fn planet_with(routes: Value) -> Recipe {
    Recipe::from_json(json!({ "version": 1, "base": "planet", "routes": routes }).to_string())
        .unwrap()
}

fn world(routes: Value) -> World {
    World::new(&planet_with(routes), SEED).unwrap()
}

fn route(spline: Value) -> Route {
    world(json!([{ "spline": spline }])).routes()[0].clone()
}

fn sampling(suite: &mut Suite, order: &str, fractions: Vec<f64>) {
    let (points, peer) = (winding([0.0, 18.0, 0.0], 400), format!("three.js, {order}"));
    let three = Peer::start(
        "node",
        "three.js",
        &json!({ "points": points, "divisions": DIVISIONS, "fractions": fractions }),
    );
    let compared = three
        .map(|mut three| suite.add(Job::new(&peer, SAMPLES, move || _ = three.ask("").unwrap())));
    for (ruler, divisions) in [("default", None), ("divisions", Some(DIVISIONS))] {
        let (route, fractions) =
            (route(json!({ "points": points, "divisions": divisions })), fractions.clone());
        let mut out = vec![RoutePoint::default(); SAMPLES];
        let name = suite.add(Job::new(&format!("{ruler}, {order}"), SAMPLES, move || {
            route.points(Along::Fraction, &fractions, black_box(&mut out)).unwrap();
        }));
        match &compared {
            Some(peer) => suite.compare(peer, &name),
            None => eprintln!("{name}: left without three.js, which needs Node.js and `npm ci`"),
        }
    }
}

/// From places in no order, all along the route and up to `aside` from it.
fn nearest(suite: &mut Suite, aside: f64, in_plan: bool) {
    let [short, long] = [40, 400].map(|km| {
        let route = route(json!({ "points": winding([0.0, 18.0, 0.0], km * 10) }));
        let place = |n: u64| {
            [scatter(2 * n) * km as f64 * 1e3, 30.0, (2.0 * scatter(2 * n + 1) - 1.0) * aside]
        };
        let places: Vec<_> = (0..QUERIES as u64).map(place).collect();
        let name =
            format!("nearest {}, {km} km, ±{aside} m", if in_plan { "x,z" } else { "x,y,z" });
        suite.add(Job::new(&name, QUERIES, move || {
            for &[x, y, z] in &places {
                _ = black_box(if in_plan {
                    route.nearest_in_plan([x, z])
                } else {
                    route.nearest([x, y, z])
                });
            }
        }))
    });
    suite.compare(&long, &short);
}

fn tile(suite: &mut Suite, name: &str, routes: Value) -> String {
    let (world, grid) = (world(routes), Grid::new([0.0; 2], [2048; 2], 0.5).unwrap());
    let mut out = vec![1.0_f32; grid.samples()];
    suite.add(Job::new(name, out.len(), move || _ = black_box(world.tile(&grid, &mut out))))
}

fn main() {
    let mut suite = Suite::new("routes");
    sampling(&mut suite, "in order", (0..SAMPLES).map(|n| n as f64 / SAMPLES as f64).collect());
    sampling(&mut suite, "in no order", (0..SAMPLES as u64).map(scatter).collect());
    nearest(&mut suite, 200.0, true);
    nearest(&mut suite, 200.0, false);
    nearest(&mut suite, 5000.0, true);

    let line = |start, legs| json!({ "spline": { "points": winding(start, legs), "bank": { "speed": 20 } } });
    let (crossing, bare) =
        (line([-20_000.0, 18.0, 512.0], 400), tile(&mut suite, "2048², bare", json!([])));
    let mut all_open = crossing.clone();
    all_open["sections"] = json!([]);
    // On every side of the tile, so that their common bounds hold it.
    let around = (0..1001)
        .filter(|&n| n != 500)
        .map(|n| [n % 77 - 38, 0, n / 77 - 6].map(|at| f64::from(at) * 2e3));
    for (name, routes) in [
        ("2048², crossed", json!([crossing])),
        ("2048², crossed, all open", json!([all_open])),
        ("2048², 1,000 elsewhere", around.map(|start| line(start, 10)).collect()),
    ] {
        let name = tile(&mut suite, name, routes);
        suite.compare(&name, &bare);
    }

    let recipe = planet_with(json!([crossing]));
    let laid = World::new(&recipe, SEED).unwrap();
    suite.add(Job::new("new world, 40 km", 1, move || _ = black_box(World::new(&recipe, SEED))));
    suite.add(Job::new("check, 40 km", 1, move || _ = black_box(check_routes(&laid))));
    suite.run();
}
