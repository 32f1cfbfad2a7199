//! The speed of the server's side: replays, rays and audits, with a warm cache and a cold one.
#![allow(clippy::disallowed_methods, reason = "nothing here decides bits")]

mod ratios;

use std::hint::black_box;
use std::time::{Duration, Instant};

use cutfill::{
    Along, Audit, Challenge, Collider, Cue, Grid, Input, Match, MatchOptions, ObjectEdit, Policy,
    Recipe, Replay, ReplayOptions, Shape, Shot, Sighting, Simulation, Standing, Subject, Surface,
    Transform, World,
};
use glam::DVec2;
use ratios::{Job, Suite, scatter};

/// The side of 2 km², in metres.
const SIDE: f64 = 1414.3;
const EYE: f64 = 1.7;
const PLAYERS: u32 = 2000;
const SIGHTINGS: u32 = 50;
const SOLIDS: u32 = 10_000;
/// The side of a town that has all of those, in metres.
const TOWN: f64 = 500.0;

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

/// Crates, trunks and roofs in turn, anywhere in a square with this side.
fn solids(world: &World, side: f64) -> Vec<ObjectEdit> {
    let corners =
        [[-2.0, 0.0, -2.0], [2.0, 0.0, -2.0], [2.0, 0.0, 2.0], [-2.0, 0.0, 2.0], [0.0, 1.5, 0.0]];
    let roof = Shape::mesh(&corners, &[[0, 4, 1], [1, 4, 2], [2, 4, 3], [3, 4, 0]]);
    let shapes =
        [Shape::cuboid([2.0, 1.6, 3.0]), Shape::capsule(0.4, 8.0), roof].map(Result::unwrap);
    let add = |id: u32| {
        let (at, (sine, cosine)) =
            (place(u64::from(id + PLAYERS)) * side / SIDE, f64::from(id).sin_cos());
        let transform = Transform::at([at.x, world.height(at.x, at.y).unwrap(), at.y])
            .with_rotation([0.0, sine, 0.0, cosine]);
        ObjectEdit::Add { id, shape: shapes[id as usize % 3].clone(), transform }
    };
    (0..SOLIDS).map(add).collect()
}

/// Players who run at 6 m/s and report 20 times a second, in turns. Every third jumps all the time.
/// Who comes to a rise or a drop of over half a metre stays there.
fn sightings(collider: &mut Collider, start: impl Fn(u32, f64) -> [f64; 3]) -> Vec<Sighting> {
    let mut floors = vec![None::<[f64; 3]>; PLAYERS as usize];
    let mut metres = vec![0.0; PLAYERS as usize];
    let all =
        (0..SIGHTINGS).flat_map(|n| (0..PLAYERS).map(move |player| (player, f64::from(n) / 20.0)));
    all.map(|(player, time)| {
        let (last, gone) = (&mut floors[player as usize], &mut metres[player as usize]);
        let (above, aloft) = (start(player, *gone), (time + f64::from(player)) % 0.9);
        let floor = [above[0], collider.floor(above).unwrap().height, above[2]];
        if last.is_none_or(|last| (floor[1] - last[1]).abs() < 0.5) {
            (*last, *gone) = (Some(floor), *gone + 6.0 / 20.0);
        }
        let mut feet = last.unwrap();
        feet[1] += if player % 3 == 0 { 4.905 * aloft * (0.9 - aloft) } else { 0.0 };
        Sighting::new(player, time, feet.map(|own| f64::from(own as f32)))
    })
    .collect()
}

fn judge(audit: &mut Audit, sightings: &[Sighting]) {
    (0..PLAYERS).for_each(|player| audit.forget(player));
    sightings.iter().for_each(|own| audit.sighting(own).unwrap());
    black_box(audit.take_offences().count());
}

fn audit(world: &World, solids: &[ObjectEdit]) -> Audit {
    let mut collider = collider(world);
    solids.iter().for_each(|edit| collider.edit(edit).unwrap());
    Audit::new(collider, &Policy::DEFAULT).unwrap()
}

/// Prints the longest that one of many wild sightings and shots takes, once its tiles are cached.
fn slowest(name: &str, world: &World, solids: &[ObjectEdit], middle: [f64; 3]) {
    let widest =
        Policy::DEFAULT.with_radius(20.0).with_tolerance(5.0).with_speed(20.0).with_range(1e10);
    let mut audit = audit(world, solids);
    audit.cue(&Cue::Policy(Subject::Player(1), Some(widest)), 0.0).unwrap();
    let point = |n: u64| {
        let reach = [3.0, 30.0, 300.0][(n / 8 % 3) as usize];
        let depth = if n % 8 == 7 { 1e9 } else { reach };
        let [x, y, z] = [0, 1, 2].map(|k| 2.0 * scatter((3 * n + k + 1) * (3 * n + k + 7)) - 1.0);
        [middle[0] + reach * x, (middle[1] + depth * y).clamp(-1e9, 1e9), middle[2] + reach * z]
    };
    // The least of three rounds, so that neither the cache's filling nor another program counts.
    let mut least = vec![[Duration::MAX; 2]; 2000];
    for round in 0..3 {
        for (n, least) in (0..).zip(&mut least) {
            let (player, time) = ((n / 24 % 2) as u32, 1e4 * f64::from(round) + n as f64);
            let start = Instant::now();
            audit.sighting(&Sighting::new(player, time, point(n))).unwrap();
            let sighted = Instant::now();
            audit.shot(&Shot::new(player, time, point(n), point(n + 1))).unwrap();
            *least = [least[0].min(sighted - start), least[1].min(sighted.elapsed())];
        }
    }
    let [sighting, shot] = [0, 1].map(|kind| least.iter().map(|own| own[kind]).max().unwrap());
    println!("{name}: the slowest sighting takes {sighting:.1?}, and the slowest shot {shot:.1?}");
}

fn main() {
    let (planet, highlands, metro) = (preset("planet"), preset("highlands"), preset("metro"));
    let roaming = |side: f64| {
        move |player: u32, metres: f64| {
            let from = place(player.into()) * side / SIDE;
            let at = from + (DVec2::splat(0.5 * side) - from).normalize() * metres;
            [at.x, 1000.0, at.y]
        }
    };
    let underground = |player: u32, metres: f64| {
        let [x, y, z] = metro.routes()[0]
            .point(Along::Distance, 600.0 + f64::from(player) + metres)
            .unwrap()
            .position;
        [x, y + 1.0, z]
    };
    let (spread, town) = (solids(&planet, SIDE), solids(&planet, TOWN));
    let among = |solids, side| sightings(audit(&planet, solids).collider(), roaming(side));
    let traces: [(_, _, &[_], _); 5] = [
        ("planet", &planet, &[], among(&[], SIDE)),
        ("planet with solids", &planet, &spread, among(&spread, SIDE)),
        ("a town of solids", &planet, &town, among(&town, TOWN)),
        ("highlands", &highlands, &[], sightings(&mut collider(&highlands), roaming(SIDE))),
        ("metro's tunnels", &metro, &[], sightings(&mut collider(&metro), underground)),
    ];
    slowest(
        "a town of solids",
        &planet,
        &town,
        [250.0, planet.height(250.0, 250.0).unwrap(), 250.0],
    );
    slowest("metro's tunnels", &metro, &[], underground(0, 0.0));
    slowest("yamaai", &preset("yamaai"), &[], [0.0, 12.0, 0.0]);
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
    let (shots, mut warm) = (rays(&planet), audit(&planet, &[]));
    suite.add(Job::new("planet, shots, warm", shots.len(), move || {
        shots.iter().for_each(|&[from, to]| warm.shot(&Shot::new(0, 0.0, from, to)).unwrap());
        black_box(warm.take_offences().count());
    }));
    let mut moving = audit(&planet, &spread);
    suite.add(Job::new("moving a solid", 1000, {
        let mut tick = 0.0;
        move || {
            tick += 1.0;
            for id in 0..1000 {
                let at = place(id.into()) + (tick / 10.0) % 100.0;
                let edit = ObjectEdit::Move { id, transform: Transform::at([at.x, 30.0, at.y]) };
                moving.cue(&edit.into(), tick / 60.0).unwrap();
            }
        }
    }));
    for (name, world, solids, trace) in &traces {
        let mut warm = audit(world, solids);
        suite.add(Job::new(&format!("{name}, positions, warm"), trace.len(), move || {
            judge(&mut warm, trace)
        }));
        suite.add(Job::new(&format!("{name}, positions, from cold"), trace.len(), move || {
            judge(&mut audit(world, solids), trace)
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
