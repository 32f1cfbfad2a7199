//! The planner's time and memory, seed by seed, on one thread.

#[path = "../tests/common/counting.rs"]
mod counting;

use std::time::Instant;

use cutfill::{Recipe, World};
use serde_json::json;

/// The median seconds and megabytes that a world takes to make.
fn measure(name: &str, recipe: &Recipe, seeds: u32) -> [f64; 2] {
    let mut figures = [const { Vec::new() }; 3];
    for seed in 0..seeds {
        let started = Instant::now();
        let (bytes, world) = counting::peak(|| World::new(recipe, seed).unwrap());
        let own =
            [started.elapsed().as_secs_f64(), bytes as f64 / 1e6, world.routes()[0].length() / 1e3];
        figures.iter_mut().zip(own).for_each(|(all, own)| all.push(own));
    }
    let [seconds, megabytes, km] = figures.map(|mut all| {
        all.sort_by(f64::total_cmp);
        [all[all.len() / 2], all[all.len() - 1]]
    });
    println!(
        "{name}, {seeds} seeds, as the median and the most: {seconds:.2?} s, {megabytes:.0?} MB, {km:.1?} km"
    );
    [seconds[0], megabytes[0]]
}

fn main() {
    measure("crossing", &Recipe::preset("crossing").unwrap(), 31);
    for base in ["highlands", "planet"] {
        let [near, far] = [(5, 31), (50, 7)].map(|(km, seeds)| {
            let plan = json!({ "via": [[-400 * km, -300 * km], [400 * km, 300 * km]] });
            let keys = json!({ "version": 1, "base": base, "routes": [{ "plan": plan }] });
            measure(
                &format!("{base}, {km} km apart"),
                &Recipe::from_json(keys.to_string()).unwrap(),
                seeds,
            )
        });
        println!(
            "ten times as far takes {:.1} times the time, and {:.1} times the memory",
            far[0] / near[0],
            far[1] / near[1]
        );
    }
}
