//! The planet's speed on each instruction set, on threads, and with and without its site table.

mod noise;
mod ratios;

use std::hint::black_box;

use cutfill::{
    Grid, Pool, Recipe, SimdLevel, SiteTable, World, planet_height, with_default_float_mode,
};
use noise::{PEER, peer};
use ratios::{Job, Suite, scatter};

const SEED: u32 = 424_242;
const POINTS: usize = 4096;

fn tile<'a>(name: &str, sampler: cutfill::Sampler<'a>, origin: f64, size: u32) -> Job<'a> {
    let grid = Grid::new([origin; 2], [size; 2], 0.5).unwrap();
    let mut out = vec![1.0_f32; grid.samples()];
    Job::new(name, out.len(), move || _ = black_box(sampler.tile(&grid, &mut out).unwrap()))
}

fn each_point<'a>(
    name: &str,
    points: &'a [[f64; 2]],
    mut height: impl FnMut(f64, f64) -> f64 + 'a,
) -> Job<'a> {
    Job::new(name, points.len(), move || {
        points.iter().for_each(|&[x, z]| _ = black_box(height(x, z)))
    })
}

fn main() {
    let recipe = Recipe::preset("planet").unwrap();
    let world = World::new(&recipe, SEED).unwrap();
    let bare = World::with_site_table(&recipe, SEED, SiteTable::NONE).unwrap();
    let widest = Recipe::from_json(
        r#"{ "version": 1, "layers": [{ "type": "plateaus", "radius": 3, "edges": { "ramp": 400, "bias": 4 } }] }"#,
    );
    let [wide, wide_bare] = [SiteTable::DEFAULT, SiteTable::NONE]
        .map(|table| World::with_site_table(widest.as_ref().unwrap(), SEED, table).unwrap());
    let pool = Pool::new(2).unwrap();
    let point = |n: u64| [2 * n, 2 * n + 1].map(|n| scatter(n) * 2048.0);
    let points: Vec<_> = (0..POINTS as u64).map(point).collect();
    let (mut seed, mut heights, mut chunk) = (0, vec![0.0_f64; POINTS], 0);
    let mut chunk_heights = vec![0.0_f32; 65 * 65];

    let mut suite = Suite::new("planet");
    suite.add(peer(recipe.octaves()));
    for level in SimdLevel::available() {
        let name = format!("2048² {level}");
        suite.add(tile(&name, world.sampler().simd(level), 0.0, 2048));
        suite.compare(PEER, &name);
    }
    let best = format!("2048² {}", SimdLevel::best());
    for job in [
        tile("2048² two threads", world.sampler().pool(&pool), 0.0, 2048),
        tile("4096²", world.sampler(), 0.0, 4096),
        tile("2048² 1,000 km out", world.sampler(), 1e6, 2048),
        tile("2048² no site table", bare.sampler(), 0.0, 2048),
    ] {
        let name = suite.add(job);
        suite.compare(&best, &name);
    }
    // The most that two threads can gain on this machine: they share nothing.
    let (grid, mut outs) =
        (Grid::new([0.0; 2], [2048; 2], 0.5).unwrap(), [0; 2].map(|_| vec![1.0_f32; 2048 * 2048]));
    let shared = &world;
    let apart = suite.add(Job::new("2048² twice at once", 2 * grid.samples(), move || {
        std::thread::scope(|scope| {
            outs.iter_mut().for_each(|out| _ = scope.spawn(|| shared.tile(&grid, out)))
        });
    }));
    suite.compare(&best, &apart);
    suite.add(Job::new("65² chunk", 1, || {
        chunk = (chunk + 1) % 1024;
        world
            .tile(&Grid::tile([chunk % 32, chunk / 32], 65, 0.5).unwrap(), &mut chunk_heights)
            .unwrap();
    }));
    suite.add(Job::new("new world", 1, || _ = black_box(World::new(&recipe, black_box(SEED)))));
    suite.add(Job::new("new recipe and world", 1, || {
        _ = black_box(World::new(&Recipe::preset("planet").unwrap(), SEED))
    }));
    suite.add(Job::new("batch", POINTS, || _ = world.heights(&points, &mut heights).unwrap()));
    for (name, with, without) in
        [("point", &world, &bare), ("7×7 plateaus point", &wide, &wide_bare)]
    {
        suite.add(each_point(name, &points, |x, z| with.height(x, z).unwrap()));
        let slower = suite.add(each_point(&format!("{name}, no site table"), &points, |x, z| {
            without.height(x, z).unwrap()
        }));
        suite.compare(&slower, name);
    }
    // The whole body of the C function.
    suite.add(each_point("cutfill_height, new seeds", &points, |x, z| {
        seed += 1;
        with_default_float_mode(|| planet_height(x, z, seed).unwrap()).unwrap()
    }));
    suite.run();
}
