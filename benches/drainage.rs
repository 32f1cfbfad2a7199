//! What drained land costs: `continent` cold, from a solved region and warm, beside `planet`.

mod ratios;

use std::hint::black_box;
use std::time::Instant;

use cutfill::{Grid, Pool, Recipe, World};
use ratios::{Job, Suite, scatter};

const SEED: u32 = 424_242;

fn tile(world: &World, grid: &Grid, pool: Option<&Pool>) {
    let mut out = vec![0.0_f32; grid.samples()];
    black_box(world.sampler().pool(pool).tile(grid, &mut out).unwrap());
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// Work that changes the cache cannot be repeated, so each turn has a new seed.
fn over_seeds(name: &str, seeds: u32, measure: impl Fn(u32) -> f64) {
    let mut all: Vec<_> = (0..seeds).map(measure).collect();
    all.sort_by(f64::total_cmp);
    println!("{name:>60}: {:8.2} ({:.2} to {:.2})", all[all.len() / 2], all[0], all[all.len() - 1]);
}

fn cold(recipe: &Recipe, planet: &World) {
    let (new, pool) = (|seed| World::new(recipe, seed).unwrap(), Pool::new(2).unwrap());
    // Its region is solved, but none of the blocks at the origin.
    let solved =
        |seed| Some(new(seed)).inspect(|world| _ = world.height(9e4, 9e4).unwrap()).unwrap();
    let coarse = Grid::new([-7665.0; 2], [512; 2], 30.0).unwrap();
    let each = 1e9 / coarse.samples() as f64;
    println!("\nThe median (and range) over some seeds:");
    over_seeds("a first point, ms", 15, |seed| {
        1e3 * seconds(|| _ = black_box(new(seed).height(0.0, 0.0)))
    });
    over_seeds("a first tile at 30 m, ns a sample", 15, |seed| {
        each * seconds(|| tile(&new(seed), &coarse, None))
    });
    over_seeds("the same from a solved region", 15, |seed| {
        let world = solved(seed);
        each * seconds(|| tile(&world, &coarse, None))
    });
    over_seeds("that on two threads, times as fast", 15, |seed| {
        let [one, two] = [(); 2].map(|()| solved(seed));
        seconds(|| tile(&one, &coarse, None)) / seconds(|| tile(&two, &coarse, Some(&pool)))
    });
    for size in [257, 1025] {
        over_seeds(
            &format!("{size}² at 1 m from a solved region, over planet's time"),
            15,
            |seed| {
                let (world, grid) = (solved(seed), Grid::tile([0, 0], size, 1.0).unwrap());
                seconds(|| tile(&world, &grid, None)) / seconds(|| tile(planet, &grid, None))
            },
        );
    }
    over_seeds("an overview of 500 km in 1024², s", 3, |seed| {
        seconds(|| {
            tile(
                &new(seed).overview().unwrap(),
                &Grid::new([-2.5e5; 2], [1024; 2], 489.0).unwrap(),
                None,
            )
        })
    });
    over_seeds("the fullest cache on a flight of 1,000 km, 16 km wide, MB", 1, |seed| {
        let world = new(seed);
        let after = |n: i32| {
            tile(&world, &Grid::new([16e3 * f64::from(n), -8e3], [65; 2], 250.0).unwrap(), None);
            world.land_cache().bytes
        };
        (0..63).map(after).max().unwrap() as f64 / 1e6
    });
}

fn main() {
    let recipe = Recipe::preset("continent").unwrap();
    let (continent, pool) = (World::new(&recipe, SEED).unwrap(), Pool::new(2).unwrap());
    let planet = World::new(&Recipe::preset("planet").unwrap(), SEED).unwrap();
    let grids: Vec<_> =
        (0..25).map(|n| Grid::tile([n % 5 * 8 - 16, n / 5 * 8 - 16], 257, 1.0).unwrap()).collect();
    let large = Grid::tile([0, 0], 2049, 1.0).unwrap();
    let points: Vec<_> = (0..10_000)
        .map(|n| [scatter(2 * n), scatter(2 * n + 1)].map(|own| 15e3 * own - 7.5e3))
        .collect();

    let mut suite = Suite::new("drainage");
    let [own, yardstick] = [("continent", &continent), ("planet", &planet)].map(|(name, world)| {
        let (samples, grids) = (grids.len() * grids[0].samples(), &grids);
        suite.add(Job::new(&format!("{name} at 1 m"), samples, move || {
            grids.iter().for_each(|grid| tile(world, grid, None))
        }))
    });
    suite.compare(&own, &yardstick);
    let [one, two] = [("one thread", None), ("two threads", Some(&pool))].map(|(name, pool)| {
        let continent = &continent;
        suite.add(Job::new(name, large.samples(), move || tile(continent, &large, pool)))
    });
    suite.compare(&one, &two);
    suite.add(Job::new("warm points", points.len(), || {
        points.iter().for_each(|at| _ = black_box(continent.height(at[0], at[1])))
    }));
    suite.run();
    if std::env::args().skip(1).eq(["--bench"]) {
        cold(&recipe, &planet);
    }
}
