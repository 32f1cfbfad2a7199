//! The planner over many seeds. `CUTFILL_SEEDS=200` gives the manual's figures.

use cutfill::{Section, check_routes};
use glam::Vec3Swizzles;
use serde_json::json;

use super::{build, place, share, straight};
use crate::common::{preset, walk};

const ENDS: [[f64; 2]; 2] = [[-1500.0, -900.0], [1400.0, 1200.0]];

fn median(mut all: Vec<f64>) -> f64 {
    all.sort_by(f64::total_cmp);
    all[all.len() / 2]
}

/// Of the seeds that were planned.
#[derive(Default)]
struct Tally {
    /// Its cost over the straight line's, and whether that one is too steep.
    ratios: Vec<(f64, bool)>,
    /// The shares of open track, bridge and tunnel.
    shares: Vec<[f64; 3]>,
    lengths: Vec<f64>,
    /// The mean metres between the route and the natural ground: on open track, and on all.
    apart: Vec<[f64; 2]>,
}

fn tally(name: &str, land: &str) -> Tally {
    let (seeds, mut tally) =
        (std::env::var("CUTFILL_SEEDS").map_or(6, |own| own.parse().unwrap()), Tally::default());
    let routes = if name == land { json!([{ "plan": { "via": ENDS } }]) } else { json!([]) };
    let mut faults = String::new();
    for seed in 0..seeds {
        let Ok(world) = build(&json!({ "version": 1, "base": name, "routes": routes }), seed)
            .inspect_err(|error| println!("{seed}: {error}"))
        else {
            continue;
        };
        let (land, report) = (preset(land, seed), check_routes(&world).unwrap().remove(0));
        if !report.findings.is_empty() || report.grade.value > 0.035 {
            faults += &format!("seed {seed}: {report}\n");
        }
        let (route, over) =
            (&report.route, |[x, y, z]: [f64; 3]| (y - land.height(x, z).unwrap()).abs());
        let ends = [0.0, route.length()].map(|s| place(route, s));
        assert!(ends.iter().all(|end| over(end.to_array()) <= 2.0), "seed {seed}");
        let (cost, is_too_steep) = straight::cost(&land, ends.map(|end| end.xz()), 0.035);
        tally.ratios.push((report.cost / cost, is_too_steep));
        tally
            .shares
            .push([Section::Open, Section::Bridge, Section::Tunnel].map(|own| share(route, own)));
        tally.lengths.push(route.length());
        tally.apart.push([true, false].map(|is_open| {
            let all: Vec<_> = walk(route, 5.0)
                .filter(|own| !is_open || own.section == Section::Open)
                .map(|own| over(own.position))
                .collect();
            all.iter().sum::<f64>() / all.len() as f64
        }));
    }
    let ratio = |steep: bool| {
        median(tally.ratios.iter().filter(|own| steep || !own.1).map(|own| own.0).collect())
    };
    let mean = |of: &dyn Fn(usize) -> f64| {
        tally.lengths.iter().enumerate().map(|(n, own)| own * of(n)).sum::<f64>()
            / tally.lengths.iter().sum::<f64>()
    };
    let (shares, apart) = (
        [0, 1, 2].map(|kind| mean(&|n| tally.shares[n][kind])),
        [0, 1].map(|kind| mean(&|n| tally.apart[n][kind])),
    );
    let count = |holds: fn(&[f64; 3]) -> bool| tally.shares.iter().filter(|own| holds(own)).count();
    println!(
        "{name}: {} of {seeds} planned; median {:.0} m; cost {:.3} of the straight line's, or {:.3} with the {} that are too steep; \
         open, bridge and tunnel {shares:.3?}; {} with a bridge, {} with a tunnel, {} under 40% open; {apart:.1?} m from the ground",
        tally.lengths.len(),
        median(tally.lengths.clone()),
        ratio(false),
        ratio(true),
        tally.ratios.iter().filter(|own| own.1).count(),
        count(|own| own[1] > 0.0),
        count(|own| own[2] > 0.0),
        count(|own| own[0] < 0.4),
    );
    assert!(faults.is_empty(), "{faults}");
    assert!(100 * tally.lengths.len() >= 99 * seeds as usize && ratio(false) <= 0.7);
    assert!(shares[0] >= 0.4 && apart[1] <= 15.0);
    tally
}

#[test]
fn highlands_has_a_railway_for_every_seed_with_bridges_and_tunnels() {
    let Tally { shares, .. } = tally("highlands", "highlands");
    assert!([1, 2].iter().all(|&kind| shares.iter().any(|own| own[kind] > 0.0)));
}

#[test]
fn planet_has_one_that_stays_near_the_ground() {
    assert!(tally("planet", "planet").apart.iter().all(|own| own[1] < 6.0));
}

#[test]
fn crossing_has_one_of_about_five_kilometres() {
    assert!((4000.0..6500.0).contains(&median(tally("crossing", "highlands").lengths)));
}
