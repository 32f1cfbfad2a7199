//! The speed of worlds that change: craters, pricing and laying track, objectives, and grids.

mod ratios;

use std::hint::black_box;

use cutfill::{
    Asset, Change, ConnectOptions, Grid, Limits, ObjectiveOptions, Recipe, TrackPose, World,
};
use ratios::{Job, Suite, scatter};
use serde_json::{Value, json};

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

/// The `n`th of many lines of 500 m that lie apart, moved `aside` by some metres.
fn line(n: u32, aside: f64) -> Change {
    let start = [f64::from(n % 32) * 700.0, f64::from(n / 32) * 300.0 + aside];
    let elements =
        json!([{ "start": start, "bearing": 90, "length": 200 }, { "length": 300, "radius": 900 }]);
    let alignment = json!({ "elements": elements, "profile": [{ "at": 0, "height": 15 }] });
    change(json!({ "type": "route", "name": format!("r{n}"), "alignment": alignment }))
}

/// The `n`th piece of one line: 200 m that are joined to the piece before, with a signal.
fn piece(n: u32) -> Change {
    let Some(before) = n.checked_sub(1) else { return line(0, 0.0) };
    let radius = if n.is_multiple_of(2) { 900 } else { -900 };
    change(json!({
        "type": "route", "name": format!("r{n}"), "joins": { "start": format!("r{before}") },
        "alignment": { "elements": [{ "length": 200, "radius": radius }] },
        "markers": [{ "type": "signal", "at": 20 }],
    }))
}

fn change(keys: Value) -> Change {
    Change::from_bytes(keys.to_string()).unwrap()
}

fn after(world: &World, changes: &[Change]) -> World {
    changes.iter().fold(world.clone(), |world, change| world.changed(change).unwrap().world)
}

fn main() {
    let (bare, metro, real) = (preset("planet"), preset("metro"), on_grid());
    let fought = (0..5000).fold(bare.clone(), |world, n| world.changed(&crater(n)).unwrap().world);
    let pad = json!({ "type": "stamp", "center": [256, 256], "size": [SIDE, SIDE], "height": 3 });
    let padded = after(&bare, &[change(pad)]);
    let (lines, pieces): (Vec<_>, Vec<_>) = (0..1000).map(|n| (line(n, 0.0), piece(n))).unzip();
    let (bare, crowded) = (&bare, &after(&bare, &lines));
    let mut suite = Suite::new("changes");
    for (kind, changes) in [("lines", &lines), ("joined pieces", &pieces)] {
        let [few, many] = [100, 1000].map(|count| {
            let lay = move || _ = black_box(after(bare, &changes[..count]));
            suite.add(Job::new(&format!("lay {count} {kind}"), 1, lay))
        });
        suite.compare(&many, &few);
    }
    for n in [0, 999] {
        let removal = change(json!({ "type": "remove_route", "name": format!("r{n}") }));
        for (verb, change) in [("replace", line(n, 5.0)), ("remove", removal)] {
            let apply = move || _ = black_box(crowded.changed(&change).unwrap());
            suite.add(Job::new(&format!("{verb} line {n} of 1,000"), 1, apply));
        }
    }
    suite.add(Job::new("a crater, after 5,000", 1000, || {
        (5000..6000).for_each(|n| _ = black_box(fought.changed(&crater(n)).unwrap()));
    }));
    let names =
        [suite.add(tile("tile, 5,000 craters", &fought)), suite.add(tile("tile, bare", bare))];
    suite.compare(&names[0], &names[1]);
    let stamped = suite.add(tile("tile, under a stamp", &padded));
    suite.compare(&stamped, &names[1]);
    suite.add(tile("tile, of a grid", &real));
    suite.add(Job::new("connect", 1, || _ = black_box(connection(bare, [0.0; 2]))));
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
