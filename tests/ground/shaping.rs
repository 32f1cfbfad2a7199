//! Groups, terraces, curves, islands, dunes and heightmaps, and the `island` preset that they make.

use std::fs;

use cutfill::{Asset, Grid, Limits, Recipe, Rect, World};
use serde_json::{Value, json};

use crate::common::{assert_near, directed, field};

fn layered(layers: Value) -> World {
    directed(json!({ "layers": layers }))
}

/// What a layer makes of level ground at a height.
fn from_level(height: f64, layer: &Value) -> f64 {
    layered(json!([{ "type": "flat", "height": height }, layer])).height(0.0, 0.0).unwrap()
}

#[test]
fn a_group_meets_the_ground_below_as_its_blend_says() {
    let peak = json!({ "type": "peak", "center": [0, 0], "height": 4, "spread": [1, 1] });
    let group = |blend, rounding| json!({ "type": "group", "blend": blend, "rounding": rounding, "layers": [peak] });
    let heights = ["over", "replace", "add", "highest", "lowest"]
        .map(|blend| from_level(10.0, &group(blend, 0)));
    assert_eq!(heights, [14.0, 4.0, 14.0, 10.0, 4.0]);
    assert_eq!(["highest", "lowest"].map(|blend| from_level(4.0, &group(blend, 2))), [4.5, 3.5]);
}

#[test]
fn a_layer_with_an_id_keeps_its_land_in_a_group_and_a_warp_only_moves_places() {
    let hills = json!({ "id": "hills", "type": "noise" });
    let [alone, grouped] = [hills.clone(), json!({ "type": "group", "layers": [hills] })]
        .map(|own| layered(json!([own])));
    assert_eq!(field(&alone, [0.0; 2], 20, 7.0), field(&grouped, [0.0; 2], 20, 7.0));

    // Ground whose height is its x shows how far each place has moved.
    let ramp = json!({ "type": "grid", "origin": [-4096, -4096], "step": 8192, "heights": [[-4096, 4096], [-4096, 4096]] });
    let warped = layered(
        json!([{ "type": "group", "warp": { "amplitude": 50, "octaves": 1 }, "layers": [ramp] }]),
    );
    let moved = (0..3000).map(f64::from).map(|x| (warped.height(x, 0.7 * x).unwrap() - x).abs());
    assert!((15.0..=50.0).contains(&moved.max_by(f64::total_cmp).unwrap()));
}

#[test]
fn a_terrace_has_treads_and_a_curve_never_swings_past_its_points() {
    let terrace = json!({ "type": "terrace", "step": 8, "offset": 1, "riser": 0.25, "tilt": 0 });
    assert_eq!(
        [-4.0, 1.0, 4.0, 5.0, 6.0, 11.0].map(|height| from_level(height, &terrace)),
        [-7.0, 1.0, 1.0, 5.0, 9.0, 9.0]
    );

    let curve = json!({ "type": "curve", "points": [[0, 0], [1, 9], [2, 10], [9, 10], [10, -5]] });
    assert_eq!(
        [-3.0, 1.0, 5.5, 10.0, 99.0].map(|height| from_level(height, &curve)),
        [0.0, 9.0, 10.0, -5.0, -5.0]
    );
    let rising: Vec<_> = (0..=40).map(|n| from_level(f64::from(n) / 20.0, &curve)).collect();
    assert!(rising.is_sorted() && rising[40] == 10.0);
}

#[test]
fn dunes_are_steeper_in_the_lee() {
    let world = layered(json!([{ "type": "dunes", "heading": 90, "height": 8 }]));
    let heights: Vec<_> = (0..4000).map(|x| world.height(x.into(), 0.0).unwrap()).collect();
    let rising = heights.windows(2).filter(|pair| pair[1] > pair[0]).count();
    assert!((2400..3200).contains(&rising), "{rising}");
    assert!((7.0..=8.0).contains(&heights.iter().copied().max_by(f64::total_cmp).unwrap()));
}

#[test]
fn a_heightmap_is_turned_and_scaled_and_the_greater_height_stays() {
    let asset =
        Asset::new([5, 3], [[0.0; 5], [0.0, 0.0, 1.0, 4.0, 0.0], [0.0; 5]].concat()).unwrap();
    let stamp = json!({ "type": "heightmap", "asset": asset.hash().to_string(), "size": [400, 40], "amplitude": 10, "center": [0, 0], "rotation": 90 });
    let recipe = json!({ "version": 2, "layers": [{ "type": "flat", "height": 15 }, { "type": "group", "layers": [stamp] }] });
    let recipe = Recipe::from_json_with_assets(
        recipe.to_string(),
        &Limits::default(),
        |_| Ok(None),
        |_| Ok(Some(asset.clone())),
    )
    .unwrap();
    assert_eq!(recipe.assets(), [asset]);
    let world = World::new(&recipe, 0).unwrap();
    assert_eq!(
        [[0.0, -100.0], [0.0, 0.0], [100.0, 0.0]].map(|[x, z]| world.height(x, z).unwrap()),
        [40.0, 15.0, 15.0]
    );
}

#[test]
fn scattered_heightmaps_are_as_common_and_as_large_as_asked() {
    let scatter = json!({ "spacing": 400, "density": 0.5, "scale": [2, 2] });
    let slab = json!({ "type": "heightmap", "heights": [[3, 3], [3, 3]], "size": [50, 20], "edge": 0.001, "mode": "add", "scatter": scatter });
    let land = field(&layered(json!([slab])), [0.0; 2], 800, 12.5);
    let mean = land.heights().iter().sum::<f64>() / land.heights().len() as f64;
    assert_near(mean, 6.0 * 0.5 * (100.0 * 40.0) / (400.0 * 400.0), 0.008);
}

#[test]
fn over_200_seeds_the_island_has_sea_all_round_and_every_biome() {
    let grid = Grid::new([-1024.0; 2], [65; 2], 32.0).unwrap();
    for seed in 0..200 {
        let world = crate::common::bare_island(seed);
        let [mut heights, mut depths, mut biomes] = [(); 3].map(|()| vec![0.0_f64; grid.samples()]);
        world.tile(&grid, &mut heights).unwrap();
        world.sampler().water_tile(&grid, &mut depths).unwrap();
        world.sampler().field_tile("biome", &grid, &mut biomes).unwrap();
        let land: Vec<_> = (0..grid.samples()).filter(|&n| depths[n] == 0.0).collect();
        assert!((0.25..0.65).contains(&(land.len() as f64 / grid.samples() as f64)), "seed {seed}");
        assert!(
            land.iter().all(|n| [n % 65, n / 65].iter().all(|own| (1..64).contains(own))),
            "seed {seed}"
        );
        for biome in [0.0, 1.0, 2.0] {
            assert!(
                10 * land.iter().filter(|&&n| biomes[n] == biome).count() >= land.len(),
                "seed {seed}"
            );
        }
        assert!(heights.iter().any(|&height| height > 120.0), "seed {seed} has no snow");
    }
}

#[test]
fn the_island_is_a_short_recipe_that_a_server_takes_and_its_range_holds_it() {
    let json = include_str!("../../presets/island.json");
    assert!(json.lines().count() < 100);
    let recipe = Recipe::from_json_with(json, &Limits::untrusted(), |_| Ok(None)).unwrap();
    let world = World::new(&recipe, 1).unwrap();
    assert_eq!(
        (recipe.warnings(), world.island()),
        (&[][..], Some(Rect::around([0.0; 2], 1023.0)))
    );
    let proven = directed(json!({ "base": "island", "height_range": null })).height_range();
    assert!(
        world.height_range().low <= proven.low && proven.high <= world.height_range().high,
        "{proven:?}"
    );
}

#[test]
fn the_cookbook_shows_the_recipes_that_are_in_the_examples() {
    let root = env!("CARGO_MANIFEST_DIR");
    let page = fs::read_to_string(format!("{root}/docs/cookbook.md")).unwrap();
    for name in ["canyon", "volcano", "atoll", "dunes", "mesas", "fjord", "moon", "farmland"] {
        let json = fs::read_to_string(format!("{root}/examples/cookbook/{name}.json")).unwrap();
        assert!(page.contains(&json), "{name}");
        assert_eq!(
            World::new(&Recipe::from_json(json).unwrap(), 1).unwrap().recipe().warnings(),
            [""; 0]
        );
    }
}
