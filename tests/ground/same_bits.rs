//! Properties: however a height is asked for, it has the same bits.

use std::fs;
use std::sync::LazyLock;

use crate::common::{cases, grid_places};
use cutfill::{Grid, Pool, Recipe, Rect, Sampler, SimdLevel, SiteTable, World, planet_height};
use proptest::prelude::*;
use serde_json::json;

/// Between them, the golden recipes use every layer and option.
static RECIPES: LazyLock<Vec<Recipe>> = LazyLock::new(|| {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/golden/recipes")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| Recipe::from_json(fs::read(path).unwrap()).unwrap()).collect()
});
static POOLS: LazyLock<[Pool; 3]> = LazyLock::new(|| [1, 2, 5].map(|n| Pool::new(n).unwrap()));

fn world() -> impl Strategy<Value = World> {
    (0..RECIPES.len(), any::<u32>()).prop_map(|(n, seed)| World::new(&RECIPES[n], seed).unwrap())
}

fn place() -> impl Strategy<Value = [f64; 2]> {
    let near = || -200.0..100.0;
    let anywhere = || prop_oneof![near(), -5e3..5e3, -9e8..9e8, (-64..64).prop_map(f64::from)];
    prop_oneof![[near(), near()], [anywhere(), anywhere()]]
}

fn step() -> impl Strategy<Value = f64> {
    prop_oneof![Just(0.5), 1e-6..0.1, 0.1..4.0, 0.1..4.0, 4.0..100.0, 4.0..100.0, 100.0..1e5]
}

fn size() -> impl Strategy<Value = [u32; 2]> {
    prop_oneof![[1..40_u32, 1..40_u32], [120..300_u32, 1..6_u32], [1..10_u32, 120..300_u32]]
}

fn bits(heights: impl IntoIterator<Item = f64>) -> Vec<u64> {
    heights.into_iter().map(f64::to_bits).collect()
}

fn tile(sampler: Sampler, grid: &Grid) -> Vec<u64> {
    let mut heights = vec![f64::NAN; grid.samples()];
    sampler.tile(grid, &mut heights).unwrap();
    bits(heights)
}

fn batch(sampler: Sampler, points: &[[f64; 2]]) -> Vec<u64> {
    let mut heights = vec![f64::NAN; points.len()];
    sampler.heights(points, &mut heights).unwrap();
    bits(heights)
}

fn points(world: &World, points: &[[f64; 2]]) -> Vec<u64> {
    bits(points.iter().map(|&[x, z]| world.height(x, z).unwrap()))
}

fn samplers(world: &World) -> impl Iterator<Item = Sampler<'_>> {
    let levels = SimdLevel::available().into_iter().map(|level| world.sampler().simd(level));
    levels.chain(POOLS.iter().map(|pool| world.sampler().pool(pool)))
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn point_batch_and_tile_agree_at_every_level_and_thread_count(
        world in world(), origin in place(), size in size(), step in step(),
    ) {
        let grid = Grid::new(origin, size, step).unwrap();
        let places = grid_places(&grid);
        let expected = points(&world, &places);
        for sampler in samplers(&world) {
            prop_assert!(tile(sampler, &grid) == expected);
            prop_assert!(batch(sampler, &places) == expected);
        }
    }

    #[test]
    fn scattered_batches_equal_their_points(world in world(), places in prop::collection::vec(place(), 0..150)) {
        let expected = points(&world, &places);
        for sampler in samplers(&world) {
            prop_assert!(batch(sampler, &places) == expected);
        }
    }

    #[test]
    fn neighbours_share_their_edges_in_heights_and_normals(
        world in world(), [i, j] in [-300..300, -300..300], size in 2..24_u32, step in 0.01..40.0,
    ) {
        let [here, east, south] = [[i, j], [i + 1, j], [i, j + 1]].map(|index| {
            let grid = Grid::tile(index, size, step).unwrap();
            let (mut steps, mut normals) = (vec![0_u16; grid.samples()], vec![[0.0; 3]; grid.samples()]);
            world.tile(&grid, &mut steps).unwrap();
            world.normals(&grid, &mut normals).unwrap();
            tile(world.sampler(), &grid).into_iter().zip(steps).zip(normals).collect::<Vec<_>>()
        });
        let size = size as usize;
        for n in 0..size {
            prop_assert_eq!(here[n * size + size - 1], east[n * size]);
            prop_assert_eq!(here[(size - 1) * size + n], south[n]);
        }
    }

    #[test]
    fn narrower_forms_are_roundings_within_the_range(world in world(), origin in place(), step in step()) {
        let (grid, range) = (Grid::new(origin, [23, 9], step).unwrap(), world.height_range());
        let heights: Vec<_> = tile(world.sampler(), &grid).into_iter().map(f64::from_bits).collect();
        let half = range.resolution() / 2.0;
        let outside = heights.iter().filter(|&&h| h < range.low - half || h >= range.high + half).count();
        prop_assert!(outside == 0 || world.recipe().to_json().contains("height_range"));
        for sampler in samplers(&world) {
            let (mut floats, mut steps) = (vec![0.0_f32; heights.len()], vec![0_u16; heights.len()]);
            sampler.tile(&grid, &mut floats).unwrap();
            prop_assert_eq!(sampler.tile(&grid, &mut steps).unwrap(), outside as u64);
            for ((&height, float), step) in heights.iter().zip(floats).zip(steps) {
                prop_assert_eq!(float, height as f32);
                let clamped = (step == 0 && height < range.low) || (step == u16::MAX && height > range.high);
                prop_assert!(clamped || (range.to_metres(step) - height).abs() < half * 1.001);
            }
        }
    }

    #[test]
    fn the_site_table_changes_no_bit_inside_or_far_outside_it(
        seed: u32, center in place(), cells in 1..12_u32, origin in place(), step in 1.0..60.0,
    ) {
        let recipe = Recipe::preset("planet").unwrap();
        let [with, without] = [SiteTable { center, cells }, SiteTable::NONE]
            .map(|table| World::with_site_table(&recipe, seed, table).unwrap());
        for [x, z] in [origin, center] {
            let grid = Grid::new([x - 300.0, z - 300.0], [20; 2], step).unwrap();
            prop_assert!(tile(with.sampler(), &grid) == points(&without, &grid_places(&grid)));
            prop_assert!(tile(without.sampler(), &grid) == points(&with, &grid_places(&grid)));
            let area = Rect::around([x, z], 500.0);
            prop_assert!(with.sites(None, area).unwrap().eq(without.sites(None, area).unwrap()));
            prop_assert_eq!(planet_height(x, z, seed).unwrap().to_bits(), with.height(x, z).unwrap().to_bits());
        }
    }

    /// Skipping sites and spots must be safe for any recipe, not only for the golden ones.
    #[test]
    fn extreme_recipes_stay_finite_bounded_and_equal(
        length in prop::array::uniform4(prop_oneof![Just(1.0), Just(1e7), 1.0..200.0]),
        height in prop_oneof![Just(0.0), Just(1e6), 0.0..50.0],
        share in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0],
        (seed, origin, step) in (any::<u32>(), place(), step()),
    ) {
        let (spacing, radius) = (length[2] / 2.0, [0.1, length[2]]);
        let recipe = crate::common::recipe(json!([
            { "type": "plateaus", "cell": length[0], "jitter": share, "radius": 1.5 + 1.5 * share,
              "tiers": [-height, height / 2.0 + 1.0], "region": 1.0 + 5.0 * share, "warp": { "amplitude": length[3] },
              "edges": { "cliff": 0.1, "scree": length[1] / 2.0, "ramp": length[1] } },
            { "type": "craters", "spacing": spacing, "radius": radius, "density": 1, "depth": height, "rim": height },
            { "type": "noise", "style": "damped", "scale": length[3], "amplitude": height, "damping": 1e6 * share },
            { "type": "noise", "style": "ridged", "amplitude": -height, "gain": share, "mask": { "field": "scree" } },
            { "type": "mounds", "spacing": spacing, "radius": radius, "density": 1, "height": height },
            { "type": "stamp", "center": origin, "size": [length[0], 0], "rotation": 360.0 * share, "edge": length[1] },
        ]));
        let world = World::with_site_table(&recipe, seed, SiteTable { center: origin, cells: 4 }).unwrap();
        let (grid, range) = (Grid::new(origin, [11, 40], step).unwrap(), world.height_range());
        let heights = tile(world.sampler(), &grid);
        prop_assert!(heights == points(&world, &grid_places(&grid)));
        prop_assert!(heights.into_iter().all(|bits| (range.low - 1e-6..range.high + 1e-6).contains(&f64::from_bits(bits))));
    }
}

#[test]
fn large_tiles_and_batches_agree_across_bands_and_tasks() {
    let world = crate::common::preset("planet", 3);
    let grid = Grid::tile([-1, 0], 301, 0.5).unwrap();
    let places = grid_places(&grid);
    let expected = points(&world, &places);
    let normal = |&[x, z]: &[f64; 2]| world.normal(x, z, 0.5).unwrap().map(|part| part as f32);
    let expected_normals: Vec<_> = places.iter().map(normal).collect();
    for sampler in samplers(&world) {
        let mut normals = vec![[0.0; 3]; places.len()];
        sampler.normals(&grid, &mut normals).unwrap();
        assert!(tile(sampler, &grid) == expected && batch(sampler, &places) == expected);
        assert!(normals == expected_normals);
    }
}

/// Plateaus change their strategy near a step of 30 m, craters and mounds near 60 m, and ranks are
/// no longer worked out ahead from about 130 m. Each of these moves with the tile's size.
#[test]
fn tiles_equal_their_points_at_every_step_in_and_beyond_the_site_table() {
    let world = crate::common::preset("planet", 11);
    let steps = std::iter::successors(Some(3.0), |step| Some(step * 1.13)).take(42);
    for (step, n) in steps.zip(0..) {
        let origin = [[-700.0, -2900.0], [2900.0, 2000.0], [-9e8, 9e8]][n % 3];
        for size in [[9, 130], [17, 5]] {
            let grid = Grid::new(origin, size, step).unwrap();
            let expected = points(&world, &grid_places(&grid));
            for level in SimdLevel::available() {
                assert!(
                    tile(world.sampler().simd(level), &grid) == expected,
                    "{grid:?} on {level}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(60))]

    /// From a heap to a thin spread, which passes through both strategies and through ordering by place.
    #[test]
    fn batches_equal_their_points_at_every_density(
        world in world(), corner in place(), side in (0..28_usize).prop_map(|n| f64::from(1 << (n / 2)) * [1.0, 1.4][n % 2]),
        shares in prop::collection::vec([0.0..1.0, 0.0..1.0], 500..1200), is_line: bool,
    ) {
        let depth = if is_line { 0.0 } else { side };
        let places: Vec<_> = shares.iter().map(|[u, v]| [corner[0] + u * side, corner[1] + v * depth]).collect();
        let expected = points(&world, &places);
        for sampler in samplers(&world) {
            prop_assert!(batch(sampler, &places) == expected);
        }
    }
}
