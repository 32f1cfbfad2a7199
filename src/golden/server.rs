//! The numbers by which trains, rays, audits and stored files are frozen.

use crate::budget::Budget;
use crate::change::Change;
use crate::error::Result;
use crate::math::digest::Digest;
use crate::math::hash::{draw, unit};
use crate::mesh::MeshOptions;
use crate::query::{Collider, Diagonal, Rounding, Solid, Surface};
use crate::recipe::{Limits, Recipe};
use crate::sim::audit::{Audit, Cue, Offence, Policy, Shot, Sighting};
use crate::sim::replay::{Replay, ReplayOptions, Standing};
use crate::sim::trains::{Drive, Input, Simulation, TrainDesign};
use crate::terrain::grid::Grid;
use crate::world::{Challenge, World};

fn add_digest(digest: Digest, numbers: &mut Vec<f64>) {
    numbers.extend(digest.0.map(f64::from));
}

/// The world's own trains and one more, driven in every way, over the first turnouts if it has any.
pub fn trains(world: &World) -> Result<Vec<f64>> {
    let (mut simulation, mut numbers) = (Simulation::new(world, 30)?, Vec::new());
    simulation
        .apply(&Input::Add(TrainDesign::from_json(r#"{ "at": 70, "spacing": 9, "dwell": 3 }"#)?))?;
    let train = simulation.trains().len() as u32 - 1;
    for turnout in 0..world.line().turnouts().len().min(2) as u32 {
        simulation.apply(&Input::Turnout { turnout, reversed: true })?;
    }
    for drive in [
        Drive::Manual { throttle: 0.7, brake: 0.1 },
        Drive::Direct { speed: 3.3 },
        Drive::Automatic { pace: 0.9 },
        Drive::Automatic { pace: 1.3 },
    ] {
        simulation.apply(&Input::Drive { train, drive })?;
        numbers.extend(
            simulation.step(1000).iter().flat_map(|own| [own.tick as f64, own.train.into()]),
        );
        simulation = Simulation::restore(world, &simulation.snapshot())?;
        add_digest(simulation.digest(), &mut numbers);
        for id in 0..=train {
            for car in simulation.cars(id, 0.25)? {
                let poses = [car.body, car.bogies[0], car.bogies[1]];
                numbers.extend(
                    poses.iter().flat_map(|pose| pose.position.into_iter().chain(pose.rotation)),
                );
                numbers.extend(car.doors);
            }
        }
        numbers.extend(simulation.signals().into_iter().map(f64::from));
    }
    Ok(numbers)
}

fn add_offences(offences: &[Offence], numbers: &mut Vec<f64>) {
    for own in offences {
        numbers.extend([own.player.into(), (own.cheat as u8).into(), own.time, own.size]);
        numbers.extend(own.position);
    }
}

/// Floors, rays and an audit on a rounded surface. Better structures or a better audit may move these.
pub fn queries(world: &World) -> Result<Vec<f64>> {
    let (rounding, diagonal) = (Rounding::U16, Diagonal::Alternating);
    let surface =
        Surface { step: 0.75, origin: [0.1, -0.2], rounding, diagonal, ..Surface::DEFAULT };
    let (mut audit, mut numbers) =
        (Audit::new(Collider::new(world, &surface, 1 << 24)?, &Policy::DEFAULT)?, Vec::new());
    let route = &world.routes()[0];
    for n in 0..200 {
        let near = |key: u32, reach: f64| {
            let on = route.curve().position_at(f64::from(n)).to_array();
            [0, 1, 2].map(|axis| on[axis] + reach * (unit(draw(key + axis as u32, n)) - 0.3))
        };
        let (from, to) = (near(0, 3.0), near(3, 40.0));
        let (floor, hit) = (audit.collider().floor(from)?, audit.collider().cast(from, to)?);
        numbers.extend([floor.height, floor.depth, f64::from(floor.solid == Solid::Ground)]);
        numbers.extend(hit.iter().flat_map(|own| own.normal.into_iter().chain([own.distance])));
        audit.sighting(&Sighting::new(0, 0.2 * f64::from(n), from))?;
        audit.shot(&Shot::new(1, 0.0, from, to))?;
    }
    add_offences(audit.offences(), &mut numbers);
    Ok(numbers)
}

/// What peers compare, and the files of each released format, which must open for ever.
pub fn stored(world: &World) -> Result<Vec<f64>> {
    let (mut numbers, grid) = (Vec::new(), Grid::tile([-1, 0], 33, 1.5)?);
    let changed = world.changed(&Change::crater([3.0, 4.0], 5.0, 1.0, None)?)?.world;
    add_digest(changed.changed(&Change::pad([9.0; 3], 4.0, 2.0)?)?.world.digest(), &mut numbers);
    let answer =
        changed.answer(&Challenge { parts: 3, ..Challenge::new(&grid, *b"sixteen of bytes") })?;
    answer.into_iter().for_each(|digest| add_digest(digest, &mut numbers));

    let mut restored =
        Simulation::restore(world, include_bytes!("../../golden/replays/1.snapshot"))?;
    restored.step(600);
    add_digest(restored.digest(), &mut numbers);

    let replay = verified(include_bytes!("../../golden/replays/1.replay"), &Limits::HIGHEST)?;
    let verdict = replay.verdict();
    numbers.push(f64::from(verdict.standing == Standing::Whole));
    numbers.extend([verdict.tick, verdict.checkpoints].map(|own| own as f64));
    numbers.extend(replay.notes().iter().flat_map(|note| &note.bytes).map(|&byte| f64::from(byte)));
    numbers.extend(replay.offences().iter().flat_map(|own| [own.player.into(), own.time]));
    Ok(numbers)
}

/// Rays and floors among a game's own things, and the audit of a replay of format 2 that has all of them.
pub fn objects(world: &World) -> Result<Vec<f64>> {
    let (mut collider, mut numbers) =
        (Collider::new(world, &Surface::DEFAULT, 1 << 24)?, Vec::new());
    for (_, cue) in Cue::list_from_json(include_str!("../../golden/cues.json"), &Policy::DEFAULT)? {
        if let Cue::Object(edit) = cue {
            collider.edit(&edit)?;
        }
    }
    collider.place_trains(&Simulation::new(world, 30)?)?;
    for n in 0..300 {
        let point = |key: u32| {
            [0, 1, 2]
                .map(|axis| 40.0 * unit(draw(key + axis, n)) - [20.0, 0.0, 20.0][axis as usize])
        };
        let (floor, hit) = (collider.floor(point(0))?, collider.cast(point(0), point(3))?);
        numbers.extend([floor.height, floor.depth, floor.object.map_or(-1.0, f64::from)]);
        numbers.extend(hit.iter().flat_map(|own| own.normal.into_iter().chain([own.distance])));
    }
    let replay = verified(include_bytes!("../../golden/replays/2.replay"), &Limits::HIGHEST)?;
    numbers.push(f64::from(replay.verdict().standing == Standing::Whole));
    add_offences(replay.offences(), &mut numbers);
    Ok(numbers)
}

/// The steps that some work takes, and that at which a plan is refused. They are the same everywhere.
pub fn budgets(world: &World) -> Result<Vec<f64>> {
    let (limits, mut numbers) = (Limits::untrusted(), Vec::new());
    let mut note = |budget: &Budget| {
        numbers.extend([budget.progress().steps, budget.progress().bytes].map(|own| own as f64))
    };
    note(verified(include_bytes!("../../golden/replays/2.replay"), &limits)?.budget());

    let budget = Budget::new(&limits);
    world
        .with_budget(&budget)
        .sampler()
        .scene(&Grid::tile([0, -1], 33, 1.0)?, &MeshOptions::default())?;
    note(&budget);

    // A tile's cost depends on its step, and must not on the CPU's lanes.
    for doublings in 0..24 {
        let (budget, step) = (Budget::new(&limits), 0.25 * f64::from(1 << doublings));
        let grid = Grid::tile([0, -1], 9, step)?;
        world.with_budget(&budget).sampler().tile(&grid, &mut [0.0; 81])?;
        note(&budget);
    }

    let mut refusals = Vec::new();
    for effort in [2, 10, 40] {
        let budget = Budget::new(&limits.with_effort(effort));
        let recipe = Recipe::preset("crossing")?.with_budget(&budget);
        refusals.push(f64::from(World::new(&recipe, world.seed()).is_err()));
        note(&budget);
    }
    numbers.extend(refusals);
    Ok(numbers)
}

fn verified(file: &[u8], limits: &Limits) -> Result<Replay> {
    let mut replay = Replay::new(&ReplayOptions::DEFAULT.with_limits(*limits));
    replay.feed(file)?;
    replay.run(u64::MAX).map(|()| replay)
}
