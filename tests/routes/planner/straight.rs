//! What a plan is held against: the straight line, with the best profile for the railway's default costs.

use cutfill::{Change, World};
use glam::DVec2;
use serde_json::json;

/// The metres between the places at which it may change its grade. It needs no vertical curves.
const STEP: f64 = 2.0;
/// Its cross-sections have a sample every 2 m, so many to each side.
const ASIDE: i32 = 25;

/// Of a metre at the height `y`, by the ground across it.
fn price(across: &[f64], y: f64) -> f64 {
    let moved = |(&ground, n): (&f64, i32)| {
        let (above, side) = (ground - (y - 0.5), f64::from(2 * n.abs() - 3));
        let side = if side > 0.0 { side } else { 0.0 };
        [above - side, -above - 0.6745 * side].into_iter().filter(|&own| own > 0.0).sum::<f64>()
    };
    // A little short of the thresholds, so that no open track turns out to be built.
    match across[ASIDE as usize] - y {
        11.9.. => 12.0,
        ..-7.9 => 8.0,
        _ => 1.0 + across.iter().zip(-ASIDE..).map(moved).sum::<f64>() * 2.0 / 200.0,
    }
}

/// Its cost, as the library prices any route, on `land` that has none. Where `grade` cannot join the two
/// points it may be as steep as it must, and the flag is set.
pub fn cost(land: &World, [from, to]: [DVec2; 2], grade: f64) -> (f64, bool) {
    let (count, right) = ((from.distance(to) / STEP) as usize, (to - from).normalize().perp());
    let places: Vec<_> = (0..=count)
        .flat_map(|n| {
            (-ASIDE..=ASIDE).map(move |k| {
                (from.lerp(to, n as f64 / count as f64) + right * f64::from(2 * k)).to_array()
            })
        })
        .collect();
    let mut ground = vec![0.0_f64; places.len()];
    land.heights(&places, &mut ground).unwrap();
    let sections: Vec<_> = ground.chunks(2 * ASIDE as usize + 1).collect();
    let [first, last] = [0, count].map(|n| sections[n][ASIDE as usize]);
    let (step, needed) =
        (from.distance(to) / count as f64, (last - first).abs() / from.distance(to));
    let level = step * if needed > grade { needed } else { grade };

    // Level k lies k − reach levels above the start.
    let reach = count + (2.0 / level) as usize + 1;
    let height = |k: usize| first + (k as f64 - reach as f64) * level;
    let within =
        |k: usize, ground: f64| if (height(k) - ground).abs() <= 2.0 { 0.0 } else { f64::MAX };
    let (mut costs, mut came): (Vec<_>, _) =
        ((0..=2 * reach).map(|k| within(k, first)).collect(), Vec::new());
    for across in &sections[1..] {
        let best = |k: usize| {
            [k, k.max(1) - 1, (k + 1).min(2 * reach)]
                .into_iter()
                .min_by(|&a, &b| costs[a].total_cmp(&costs[b]))
                .unwrap()
        };
        let choices: Vec<_> = (0..=2 * reach).map(|k| best(k) as u32).collect();
        costs = choices
            .iter()
            .enumerate()
            .map(|(k, &from)| costs[from as usize] + price(across, height(k)))
            .collect();
        came.push(choices);
    }
    let ends = (0..=2 * reach).filter(|&k| within(k, last) == 0.0);
    let mut k = ends.min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap();
    let mut profile = vec![json!({ "at": count as f64 * step, "height": height(k) })];
    for (n, choices) in came.iter().enumerate().rev() {
        k = choices[k] as usize;
        profile.push(json!({ "at": n as f64 * step, "height": height(k) }));
    }
    profile.reverse();
    let points = [from, to].map(|at| json!({ "at": at.to_array() }));
    let route = json!({ "type": "route", "name": "straight", "alignment": { "points": points, "profile": profile } });
    (land.propose(&Change::from_bytes(route.to_string()).unwrap()).unwrap().cost, needed > grade)
}
