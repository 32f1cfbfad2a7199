//! What a world with networks costs, and whether every seed's is sound. It ends in failure if one is not.
//!
//! `cargo bench --bench networks -- 20` takes only 20 seeds of `island`, and a quarter as many of `country`.

#[path = "../tests/common/counting.rs"]
mod counting;
#[path = "../tests/common/networks.rs"]
mod networks;

use std::process::ExitCode;
use std::time::Instant;

use cutfill::{Recipe, SiteTable, World};
use networks::{detours, faults, journeys, median};
use serde_json::json;

/// A world, and its seconds and megabytes.
fn timed(make: impl FnOnce() -> cutfill::Result<World>) -> (World, f64, f64) {
    let start = Instant::now();
    let (bytes, world) = counting::peak(|| make().unwrap());
    (world, start.elapsed().as_secs_f64(), bytes as f64 / 1e6)
}

fn most(all: &[f64]) -> f64 {
    all.iter().copied().max_by(f64::total_cmp).unwrap_or(0.0)
}

/// It gives the number of faults.
fn survey(name: &str, seeds: u32) -> usize {
    let recipe = Recipe::preset(name).unwrap();
    let [mut times, mut peaks, mut loads, mut ways, mut waits] = [const { Vec::new() }; 5];
    let (mut count, mut eased) = (0, 0);
    for seed in 0..seeds {
        let (world, seconds, megabytes) = timed(|| World::new(&recipe, seed));
        let resolved = world.resolved_json();
        loads.push(timed(|| World::new(&Recipe::from_json(resolved)?, seed)).1);
        times.push(seconds);
        peaks.push(megabytes);
        ways.extend(detours(&world));
        waits.extend(journeys(&world, 7200, 10).into_iter().map(|own| own.1));
        eased += usize::from(!world.notes().is_empty());
        count += faults(&world).iter().inspect(|fault| println!("{name} {seed}: {fault}")).count();
    }
    println!("{name}, {seeds} seeds: {count} faults, and {eased} seeds with notes");
    println!(
        "  a world: median {:.2} s, at most {:.2} s and {:.0} MB",
        median(times.clone()),
        most(&times),
        most(&peaks)
    );
    println!("  resolved: median {:.2} s, at most {:.2} s", median(loads.clone()), most(&loads));
    println!(
        "  ways over straight lines: median {:.2}; a train's longest journey: {:.0} s",
        median(ways),
        most(&waits)
    );
    count
}

/// Roads for some times the towns of `country`, on as many times the land.
fn roads_for(times: f64) -> Recipe {
    let side = 6500.0 * times.sqrt();
    let towns = json!({
        "id": "towns", "type": "objectives", "count": (8.0 * times) as u32, "area": [[-side, -side], [side, side]], "step": 50,
        "spacing": 2600, "size": [220, 160], "relief": 22, "pad_edge": 50, "water": 800, "walkable": false, "ease": 4,
    });
    let roads =
        json!({ "sites": ["towns"], "class": "road", "ease": { "steps": 2, "redraws": 12 } });
    Recipe::from_json(
        json!({ "version": 2, "base": "continent", "layers": [towns], "networks": [roads] })
            .to_string(),
    )
    .unwrap()
}

fn main() -> ExitCode {
    let seeds = std::env::args().find_map(|own| own.parse().ok()).unwrap_or(200_u32);
    let faults = survey("island", seeds) + survey("country", seeds.div_ceil(4));
    let (country, pool) = (Recipe::preset("country").unwrap(), cutfill::Pool::new(2).unwrap());
    for seed in 0..3 {
        let [(_, few, _), (_, many, megabytes)] =
            [1.0, 10.0].map(|times| timed(|| World::new(&roads_for(times), seed)));
        println!(
            "seed {seed}: roads for 80 towns take {many:.1} s and {megabytes:.0} MB, {:.1} times as long as for 8",
            many / few
        );
        let [(alone, one, _), (shared, two, _)] = [None, Some(&pool as _)].map(|workers| {
            timed(|| World::with_workers(&country, seed, SiteTable::DEFAULT, workers))
        });
        assert_eq!(alone.resolved_json(), shared.resolved_json());
        println!("seed {seed}: two threads make `country` {:.2} times as fast as one", one / two);
    }
    ExitCode::from(u8::from(faults > 0))
}
