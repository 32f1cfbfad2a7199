//! What fields, masks and materials cost: `island` beside `planet`, and six biomes beside one.

mod ratios;

use std::hint::black_box;

use cutfill::{Grid, Recipe, World};
use ratios::{Job, Suite};
use serde_json::json;

const SEED: u32 = 424_242;

fn heights<'a>(name: &str, world: &'a World, grids: &'a [Grid]) -> Job<'a> {
    let mut out = vec![0.0_f32; grids[0].samples()];
    Job::new(name, out.len() * grids.len(), move || {
        grids.iter().for_each(|grid| _ = black_box(world.tile(grid, &mut out).unwrap()));
    })
}

fn splat<'a>(name: &str, world: &'a World, grids: &'a [Grid]) -> Job<'a> {
    let mut out = vec![0.0; grids[0].samples() * world.recipe().material_names().len()];
    Job::new(name, grids[0].samples() * grids.len(), move || {
        grids.iter().for_each(|grid| world.sampler().splat(grid, black_box(&mut out)).unwrap());
    })
}

/// Biomes about 10 km wide, each with a masked group of eleven octaves.
fn biomes(count: usize) -> World {
    let homes = [[0.0, 0.0], [0.3, 0.0], [-0.3, 0.0], [0.0, 0.3], [0.0, -0.3], [0.3, 0.3]];
    let home = |n: usize| json!({ "name": format!("biome {n}"), "at": homes[n] });
    let group = |n: usize| {
        let noises = json!([{ "type": "noise", "octaves": 6 }, { "type": "noise", "style": "ridged", "octaves": 5 }]);
        json!({ "type": "group", "mask": { "field": format!("biome {n}") }, "layers": noises })
    };
    let climate = json!({ "type": "noise", "scale": 20_000 });
    let set = json!({ "type": "biomes", "by": ["heat", "rain"], "biomes": (0..count).map(home).collect::<Vec<_>>() });
    let recipe = json!({
        "version": 2,
        "fields": { "heat": climate, "rain": climate, "set": set },
        "layers": (0..count).map(group).collect::<Vec<_>>(),
    });
    World::new(&Recipe::from_json(recipe.to_string()).unwrap(), SEED).unwrap()
}

/// Sixteen tiles in which one biome has all the weight, and sixteen in which none has.
fn inside_and_on_borders(world: &World) -> [Vec<Grid>; 2] {
    let is_inside = |grid: &Grid| {
        let mut weights = vec![0.0_f64; grid.samples()];
        (0..6).any(|n| {
            world.sampler().field_tile(&format!("biome {n}"), grid, &mut weights).unwrap();
            weights.iter().all(|&weight| weight == 1.0)
        })
    };
    let tiles = (0..).map(|n| Grid::tile([37 * n, -23 * n], 257, 0.5).unwrap());
    [true, false]
        .map(|wanted| tiles.clone().filter(|grid| is_inside(grid) == wanted).take(16).collect())
}

fn main() {
    let [planet, island] =
        ["planet", "island"].map(|name| World::new(&Recipe::preset(name).unwrap(), SEED).unwrap());
    // All on the island's land or its shore, where it costs most.
    let fine: Vec<_> =
        (0..25).map(|n| Grid::tile([n % 5 * 2 - 5, n / 5 * 2 - 5], 257, 0.5).unwrap()).collect();
    let coarse = [Grid::new([-1024.0; 2], [257; 2], 8.0).unwrap()];
    let [one, six] = [1, 6].map(biomes);
    let places = inside_and_on_borders(&six);

    let mut suite = Suite::new("fields");
    for (step, grids) in [("0.5 m", &fine[..]), ("8 m", &coarse)] {
        let own = suite.add(heights(&format!("island at {step}"), &island, grids));
        let yardstick = suite.add(heights(&format!("planet at {step}"), &planet, grids));
        let weights = suite.add(splat(&format!("island's splat at {step}"), &island, grids));
        suite.compare(&own, &yardstick);
        suite.compare(&weights, &own);
    }
    for (place, grids) in ["inside", "on borders"].into_iter().zip(&places) {
        let many = suite.add(heights(&format!("six biomes, {place}"), &six, grids));
        let single = suite.add(heights(&format!("one biome, {place}"), &one, grids));
        suite.compare(&many, &single);
    }
    suite.run();
}
