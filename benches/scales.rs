//! Every way of asking for heights, beside `fastnoise-lite` given as much noise as `planet` has.

mod noise;
mod ratios;

use std::hint::black_box;

use cutfill::{Grid, MeshOptions, Recipe, Sampler, SimdLevel, World};
use noise::{PEER, peer};
use ratios::{Job, Suite, scatter};

const SEED: u32 = 424_242;
const FAR: f64 = 9e8;

/// `count` tiles of `size`² samples, side by side from the origin.
fn tiles<'a>(name: &str, sampler: Sampler<'a>, size: u32, step: f64, count: i32) -> Job<'a> {
    let grids: Vec<_> =
        (0..count).map(|n| Grid::tile([n % 8, n / 8], size, step).unwrap()).collect();
    let mut out = vec![0.0_f32; grids[0].samples()];
    Job::new(name, out.len() * grids.len(), move || {
        grids.iter().for_each(|grid| _ = black_box(sampler.tile(grid, &mut out).unwrap()));
    })
}

/// In no order, over a square of this `side` whose least x and z are `corner`.
fn points(count: u64, corner: f64, side: f64) -> Vec<[f64; 2]> {
    (0..count).map(|n| [2 * n, 2 * n + 1].map(|n| corner + scatter(n) * side)).collect()
}

fn batch<'a>(name: &str, sampler: Sampler<'a>, points: Vec<[f64; 2]>) -> Job<'a> {
    let mut out = vec![0.0_f64; points.len()];
    Job::new(name, points.len(), move || _ = black_box(sampler.heights(&points, &mut out).unwrap()))
}

fn one_by_one<'a>(name: &str, world: &'a World, points: Vec<[f64; 2]>) -> Job<'a> {
    Job::new(name, points.len(), move || {
        points.iter().for_each(|&[x, z]| _ = black_box(world.height(x, z).unwrap()));
    })
}

/// A streamed view 16 km wide: rings of 129² tiles, from 0.5 m at the camera to 32 m.
fn rings() -> Vec<Grid> {
    let ring = |ring: i32| {
        let all = (-2..2).flat_map(|j| (-2..2).map(move |i| [i, j]));
        let outer =
            all.filter(move |index| ring == 0 || index.iter().any(|n| !(-1..1).contains(n)));
        outer.map(move |index| Grid::tile(index, 129, 0.5 * f64::from(1 << ring)).unwrap())
    };
    (0..7).flat_map(ring).collect()
}

fn main() {
    let [planet, highlands] = ["planet", "highlands"]
        .map(|name| World::new(&Recipe::preset(name).unwrap(), SEED).unwrap());
    let mut suite = Suite::new("scales");
    suite.add(peer(planet.recipe().octaves()));

    let wide = SimdLevel::available().into_iter().filter(|level| level.name() != "sse2");
    let of_planet = wide.map(|level| (format!("planet {level}"), planet.sampler().simd(level)));
    for (name, sampler) in of_planet.chain([("highlands".into(), highlands.sampler())]) {
        let (view, mut out) = (rings(), vec![0.0_f32; 129 * 129]);
        for job in [
            tiles(&format!("{name}, 2048² at 0.5 m"), sampler, 2048, 0.5, 1),
            tiles(&format!("{name}, 257² at 2 m"), sampler, 257, 2.0, 4),
            tiles(&format!("{name}, 257² at 8 m"), sampler, 257, 8.0, 2),
            tiles(&format!("{name}, 257² at 32 m"), sampler, 257, 32.0, 1),
            tiles(&format!("{name}, 33² at 0.5 m"), sampler, 33, 0.5, 64),
            batch(&format!("{name}, scattered"), sampler, points(100_000, 0.0, 2000.0)),
            Job::new(&format!("{name}, rings"), view.len() * out.len(), move || {
                view.iter().for_each(|grid| _ = black_box(sampler.tile(grid, &mut out).unwrap()));
            }),
        ] {
            let name = suite.add(job);
            suite.compare(PEER, &name);
        }
    }
    for (name, world) in [("planet", &planet), ("highlands", &highlands)] {
        let name =
            suite.add(one_by_one(&format!("{name}, lone point"), world, points(4096, 0.0, 2000.0)));
        suite.compare(PEER, &name);
    }

    // The hard cases, each as a share of the scattered batch's speed.
    let (sampler, scattered) =
        (planet.sampler(), format!("planet {}, scattered", SimdLevel::best()));
    for job in [
        tiles("257² at 64 m", sampler, 257, 64.0, 1),
        tiles("257² at 128 m", sampler, 257, 128.0, 1),
        tiles("257² at 1 km", sampler, 257, 1e3, 1),
        tiles("257² at 1,000 km", sampler, 257, 1e6, 1),
        batch("scattered, far out", sampler, points(100_000, FAR, 2000.0)),
        batch("scattered over all", sampler, points(30_000, -FAR, 2.0 * FAR)),
    ] {
        let name = suite.add(job);
        suite.compare(&scattered, &name);
    }
    let far = suite.add(one_by_one("lone point, far out", &planet, points(4096, FAR, 2000.0)));
    suite.compare("planet, lone point", &far);

    let view = rings();
    suite.add(Job::new("rings, with meshes and scatter", 1, move || {
        for grid in &view {
            let options = MeshOptions::default().with_scatter(grid.step() <= 2.0);
            black_box(sampler.scene(grid, &options).unwrap());
        }
    }));
    suite.run();
}
