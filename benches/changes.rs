//! The speed of worlds that change: craters, pricing and laying track, objectives, and grids.

mod ratios;

use std::hint::black_box;

use cutfill::{
    Asset, Change, ConnectOptions, Grid, Limits, ObjectiveOptions, Recipe, TrackPose, World,
};
use ratios::{Job, Suite, scatter};
use serde_json::json;

/// The side of the battlefield, in metres: that of the tile that is timed.
const SIDE: f64 = 512.0;

/// From 2 to 6 m in radius.
fn crater(n: u64) -> Change {
    let [x, z, size] = [0, 1, 2].map(|k| scatter((3 * n + k) * (3 * n + k)));
    Change::crater([x * SIDE, z * SIDE], 2.0 + 4.0 * size, 1.0 + size, None).unwrap()
}

fn preset(name: &str) -> World {
    World::new(&Recipe::preset(name).unwrap(), 424_242).unwrap()
}

fn tile<'a>(name: &str, world: &'a World) -> Job<'a> {
    let grid = Grid::tile([0, 0], 1025, SIDE / 1024.0).unwrap();
    let mut out = vec![0.0_f32; grid.samples()];
    Job::new(name, grid.samples(), move || _ = world.tile(&grid, black_box(&mut out)).unwrap())
}

/// 500 m of track, from 2 m above the ground.
fn connection(world: &World, [x, z]: [f64; 2]) -> Change {
    let y = world.height(x, z).unwrap() + 2.0;
    let [from, to] = [[x, y, z], [x + 490.0, y + 3.0, z + 95.0]].map(|position| TrackPose {
        position,
        bearing: 90.0,
        grade: 0.0,
    });
    Change::connect(r#"{ "name": "new" }"#, &from, &to, &ConnectOptions::default()).unwrap()
}

fn on_grid() -> World {
    let asset =
        Asset::new([4096; 2], (0..4096 * 4096).map(|n| scatter(n) as f32).collect()).unwrap();
    let json = json!({ "version": 1, "layers": [{ "type": "grid", "step": 1, "asset": asset.hash().to_string() }] });
    let recipe = Recipe::from_json_with_assets(
        json.to_string(),
        &Limits::default(),
        |_| Ok(None),
        |_| Ok(Some(asset.clone())),
    );
    World::new(&recipe.unwrap(), 0).unwrap()
}

fn main() {
    let (bare, metro, real) = (preset("planet"), preset("metro"), on_grid());
    let fought = (0..5000).fold(bare.clone(), |world, n| world.changed(&crater(n)).unwrap().world);
    let mut suite = Suite::new("changes");
    suite.add(Job::new("a crater, after 5,000", 1000, || {
        (5000..6000).for_each(|n| _ = black_box(fought.changed(&crater(n)).unwrap()));
    }));
    let names =
        [suite.add(tile("tile, 5,000 craters", &fought)), suite.add(tile("tile, bare", &bare))];
    suite.compare(&names[0], &names[1]);
    suite.add(tile("tile, of a grid", &real));
    suite.add(Job::new("connect", 1, || _ = black_box(connection(&bare, [0.0; 2]))));
    for (name, world) in [("planet", &fought), ("metro", &metro)] {
        let change = connection(world, [1000.0, -50.0]);
        let (laid, proposal) = (change.clone(), world.propose(&change).unwrap());
        suite.add(Job::new(&format!("{name}, price 500 m"), 1, move || {
            _ = black_box(world.propose(&change).unwrap())
        }));
        suite.add(Job::new(&format!("{name}, its findings"), 1, move || {
            _ = black_box(proposal.findings().unwrap())
        }));
        suite.add(Job::new(&format!("{name}, lay it"), 1, move || {
            _ = black_box(world.changed(&laid).unwrap())
        }));
    }
    suite.add(Job::new("5 objectives", 1, || {
        _ = black_box(bare.objectives(5, &ObjectiveOptions::default()).unwrap())
    }));
    suite.run();
}
