//! The speed of the server's side: replays, rays and audits, with a warm cache and a cold one.

mod ratios;

use std::hint::black_box;

use cutfill::{
    Along, Audit, Challenge, Collider, Grid, Input, Match, MatchOptions, Policy, Recipe, Replay,
    ReplayOptions, Shot, Sighting, Simulation, Standing, Surface, World,
};
use glam::DVec2;
use ratios::{Job, Suite, scatter};

/// The side of 2 km², in metres.
const SIDE: f64 = 1414.3;
const EYE: f64 = 1.7;
const PLAYERS: u32 = 2000;
const SIGHTINGS: u32 = 50;

fn preset(name: &str) -> World {
    World::new(&Recipe::preset(name).unwrap(), 424_242).unwrap()
}

fn collider(world: &World) -> Collider {
    Collider::new(world, &Surface::DEFAULT, Collider::DEFAULT_CACHE).unwrap()
}

/// An hour at 60 ticks a second of `metro`, with some of its trains.
fn hour(trains: u32, checkpoint_every: u32) -> Vec<u8> {
    let (mut simulation, mut options) =
        (Simulation::new(&preset("metro"), 60).unwrap(), MatchOptions::DEFAULT);
    (trains..2).for_each(|train| simulation.apply(&Input::Remove { train }).unwrap());
    options.checkpoint_every = checkpoint_every;
    let mut live = Match::new(simulation, &options).unwrap();
    live.step(3600 * 60).unwrap();
    live.finish().unwrap();
    live.take_bytes()
}

fn verify(file: &[u8]) {
    let mut replay = Replay::new(&ReplayOptions::DEFAULT);
    replay.feed(file).and_then(|()| replay.run(u64::MAX)).unwrap();
    assert_eq!(replay.verdict().standing, Standing::Whole);
}

fn place(n: u64) -> DVec2 {
    DVec2::from([0, 1].map(|k| scatter((2 * n + k + 1) * (2 * n + k + 7)))) * SIDE
}

/// From eye height to eye height, 200 m apart, anywhere in the square.
fn rays(world: &World) -> Vec<[[f64; 3]; 2]> {
    let eye = |at: DVec2| [at.x, world.height(at.x, at.y).unwrap() + EYE, at.y];
    let ends = (0..)
        .map(|n| (place(2 * n), place(2 * n + 1)))
        .filter(|(from, to)| from.distance(*to) > 200.0);
    ends.map(|(from, to)| [from, from + (to - from).normalize() * 200.0].map(eye))
        .take(20_000)
        .collect()
}

/// Players who run at 6 m/s and report 20 times a second, in turns. Every third jumps all the time.
fn sightings(collider: &mut Collider, start: impl Fn(u32, f64) -> [f64; 3]) -> Vec<Sighting> {
    let all =
        (0..SIGHTINGS).flat_map(|n| (0..PLAYERS).map(move |player| (player, f64::from(n) / 20.0)));
    all.map(|(player, time)| {
        let (above, aloft) = (start(player, 6.0 * time), (time + f64::from(player)) % 0.9);
        let lift = if player % 3 == 0 { 4.905 * aloft * (0.9 - aloft) } else { 0.0 };
        let feet = [above[0], collider.floor(above).unwrap().height + lift, above[2]];
        Sighting::new(player, time, feet.map(|own| f64::from(own as f32)))
    })
    .collect()
}

fn judge(audit: &mut Audit, sightings: &[Sighting]) {
    (0..PLAYERS).for_each(|player| audit.forget(player));
    sightings.iter().for_each(|own| audit.sighting(own).unwrap());
    black_box(audit.take_offences().count());
}

fn audit(world: &World) -> Audit {
    Audit::new(collider(world), &Policy::DEFAULT).unwrap()
}

fn main() {
    let (planet, highlands, metro) = (preset("planet"), preset("highlands"), preset("metro"));
    let roaming = |player: u32, metres: f64| {
        let from = place(player.into());
        let at = from + (DVec2::splat(0.5 * SIDE) - from).normalize() * metres;
        [at.x, 1000.0, at.y]
    };
    let underground = |player: u32, metres: f64| {
        let [x, y, z] = metro.routes()[0]
            .point(Along::Distance, 600.0 + f64::from(player) + metres)
            .unwrap()
            .position;
        [x, y + 1.0, z]
    };
    let traces = [
        ("planet", &planet, sightings(&mut collider(&planet), roaming)),
        ("highlands", &highlands, sightings(&mut collider(&highlands), roaming)),
        ("metro's tunnels", &metro, sightings(&mut collider(&metro), underground)),
    ];
    let mut simulation = Simulation::new(&metro, 60).unwrap();
    simulation.step(6000);
    let (snapshot, challenge) =
        (simulation.snapshot(), Challenge::new(&Grid::tile([0, 0], 513, 0.5).unwrap(), [1; 16]));
    let mut suite = Suite::new("server");
    for (name, trains, every) in
        [("one train", 1, 0), ("two trains", 2, 0), ("one train, a digest a tick", 1, 1)]
    {
        let file = hour(trains, every);
        println!("an hour, {name}: {} bytes", file.len());
        suite.add(Job::new(&format!("verify an hour, {name}"), 1, move || verify(&file)));
    }
    for (name, world) in [("planet", &planet), ("highlands", &highlands)] {
        let (rays, mut warm) = (rays(world), collider(world));
        let (mut hits, count) = (vec![None; rays.len()], rays.len());
        warm.cast_all(&rays, &mut hits).unwrap();
        println!(
            "{name}: {} of {count} rays are clear; {:?}",
            hits.iter().filter(|hit| hit.is_none()).count(),
            warm.cache_use()
        );
        let (cold, first, mut out) = (rays.clone(), rays[..50].to_vec(), hits.clone());
        suite.add(Job::new(&format!("{name}, rays, warm"), count, move || {
            warm.cast_all(&rays, &mut hits).unwrap()
        }));
        suite.add(Job::new(&format!("{name}, rays, from cold"), count, move || {
            collider(world).cast_all(&cold, &mut out).unwrap()
        }));
        suite.add(Job::new(&format!("{name}, one ray, cold"), first.len(), move || {
            first
                .iter()
                .for_each(|&[from, to]| _ = black_box(collider(world).cast(from, to).unwrap()));
        }));
    }
    let (shots, mut warm) = (rays(&planet), audit(&planet));
    suite.add(Job::new("planet, shots, warm", shots.len(), move || {
        shots.iter().for_each(|&[from, to]| warm.shot(&Shot::new(0, 0.0, from, to)).unwrap());
        black_box(warm.take_offences().count());
    }));
    for (name, world, trace) in &traces {
        let mut warm = audit(world);
        suite.add(Job::new(&format!("{name}, positions, warm"), trace.len(), move || {
            judge(&mut warm, trace)
        }));
        suite.add(Job::new(&format!("{name}, positions, from cold"), trace.len(), move || {
            judge(&mut audit(world), trace)
        }));
    }
    suite.add(Job::new("metro, a digest", 1, || _ = black_box(simulation.digest())));
    suite.add(Job::new("metro, a clone", 1, || _ = black_box(simulation.clone())));
    suite.add(Job::new("metro, restore", 1, || {
        _ = black_box(Simulation::restore(&metro, &snapshot).unwrap())
    }));
    suite.add(Job::new("metro, eight cars' poses", 1, || {
        simulation.cars(0, 0.5).unwrap().for_each(|car| _ = black_box(car))
    }));
    suite.add(Job::new("planet, a 513² challenge", 1, || {
        _ = black_box(planet.answer(&challenge).unwrap())
    }));
    suite.run();
}
