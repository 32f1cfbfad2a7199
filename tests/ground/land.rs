//! The presets are land that a game can use, seed after seed, near and far.

use crate::common::{field, preset};
use cutfill::{Recipe, Stats, World};
use serde_json::Value;

fn seeds() -> impl Iterator<Item = u32> {
    (0..46).chain([77_777, 424_242, 20_260_705, u32::MAX])
}

fn planet_is_playable_from(origin: [f64; 2]) {
    for seed in seeds() {
        let world = preset("planet", seed);
        let land = Stats::of(&field(&world, origin, 513, 2.0)).unwrap();
        let range = world.height_range();
        assert!((25.0..=45.0).contains(&land.relief), "{seed}: {land:?}");
        assert!(
            land.steep >= 0.03 && land.reachable >= 0.9 && land.thirds[1] <= 0.5,
            "{seed}: {land:?}"
        );
        assert!(range.low < land.lowest && land.highest < range.high, "{seed}: {range:?}");
        assert!(range.high - range.low <= 2.0 * land.relief, "{seed}: {range:?}");
    }
}

#[test]
fn planet_is_playable_for_fifty_seeds() {
    planet_is_playable_from([0.0; 2]);
}

#[test]
fn planet_is_as_playable_1000_km_away() {
    planet_is_playable_from([1e6, -1e6]);
}

#[test]
fn highlands_have_300_to_600_metres_of_relief() {
    let recipe = Recipe::preset("highlands").unwrap();
    assert!(recipe.warnings().is_empty());
    for seed in seeds() {
        let [low, high] =
            field(&World::new(&recipe, seed).unwrap(), [0.0; 2], 257, 15.625).extremes();
        assert!((300.0..=600.0).contains(&(high - low)), "{seed}: {low} to {high}");
    }
}

#[test]
fn neighbouring_seeds_give_unrelated_land() {
    let maps: Vec<_> =
        (0..12).map(|seed| field(&preset("planet", seed), [0.0; 2], 65, 64.0)).collect();
    for (n, map) in maps.iter().enumerate() {
        assert!(maps[..n].iter().all(|other| map.correlation(other).unwrap().abs() < 0.2));
    }
}

/// A lattice that showed through would make the ground steeper along its axes, or its diagonals.
#[test]
fn planet_slopes_the_same_in_every_direction() {
    let world = preset("planet", 1);
    let roughness = |[dx, dz]: [f64; 2]| -> f64 {
        let [here, there] = [[0.0; 2], [dx, dz]].map(|origin| field(&world, origin, 400, 17.3));
        here.heights().iter().zip(there.heights()).map(|(a, b)| (a - b).abs()).sum()
    };
    let along_x = roughness([5.0, 0.0]);
    for direction in [[0.0, 5.0], [3.0, 4.0], [4.0, -3.0]] {
        assert!((roughness(direction) / along_x - 1.0).abs() < 0.04, "{direction:?}");
    }
}

#[test]
fn each_of_planets_forty_octaves_moves_the_ground_a_millimetre_or_more() {
    let planet = Recipe::preset("planet").unwrap();
    assert_eq!((planet.octaves(), planet.warnings().len()), (40, 0));
    let whole: Value = serde_json::from_str(&planet.to_json()).unwrap();
    let map = |recipe: &Value| {
        let world = World::new(&Recipe::from_json(recipe.to_string()).unwrap(), 424_242).unwrap();
        field(&world, [0.0; 2], 129, 7.9)
    };
    let mut tried = 0;
    for layer in 0..planet.layer_names().len() {
        for (key, series) in [("", 1), ("/warp", 2), ("/crags", 2), ("/edges", 1), ("/mask", 1)] {
            let pointer = format!("/layers/{layer}{key}/octaves");
            let unused = key == "/mask" && whole["layers"][layer]["mask"]["field"] != "noise";
            let Some(count) = whole.pointer(&pointer).and_then(Value::as_u64).filter(|_| !unused)
            else {
                continue;
            };
            // The last octave of a series is its weakest.
            let mut fewer = whole.clone();
            *fewer.pointer_mut(&pointer).unwrap() = (count - 1).into();
            let (with, without) = (map(&whole), map(&fewer));
            let moved: f64 =
                with.heights().iter().zip(without.heights()).map(|(a, b)| (a - b).abs()).sum();
            assert!(moved / with.heights().len() as f64 >= 0.001, "{pointer}: {moved}");
            tried += count * series;
        }
    }
    assert_eq!(tried, 40);
}
