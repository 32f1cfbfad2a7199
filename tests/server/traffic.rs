//! Turnouts, signals, several trains, and track that changes under them.

use cutfill::{Change, Drive, EventKind, Input, Simulation, TrainState};
use glam::{DQuat, DVec3};
use serde_json::{Value, json};

use crate::common::{apart, assert_near, at, made};
use crate::walker::Dice;
use crate::{add, is_arrival, until};

/// Two tracks of 2 km with two crossovers, and signals every 400 m along the first.
pub fn junction(trains: Value) -> Simulation {
    let signals: Vec<_> = (1..5).map(|n| json!({ "type": "signal", "at": 400 * n })).collect();
    let routes = json!([
        { "name": "up", "alignment": { "elements": [{ "length": 2000, "bearing": 0 }] }, "markers": signals },
        { "name": "down", "offset": { "of": "up", "distance": 5 } },
        { "name": "X", "turnout": { "on": "up", "at": 250, "to": "down" } },
        { "name": "Y", "turnout": { "on": "down", "at": 1300, "to": "up" } },
    ]);
    Simulation::new(&made(json!({ "routes": routes, "trains": trains })), 20).unwrap()
}

fn train(simulation: &Simulation, id: u32) -> TrainState {
    simulation.trains().find(|own| own.id == id).unwrap()
}

fn set(simulation: &mut Simulation, turnout: u32, reversed: bool) -> cutfill::Result<()> {
    simulation.apply(&Input::Turnout { turnout, reversed })
}

fn drive(simulation: &mut Simulation, train: u32, speed: f64) {
    simulation.apply(&Input::Drive { train, drive: Drive::Direct { speed } }).unwrap();
}

fn change(simulation: &mut Simulation, keys: Value) -> cutfill::Result<()> {
    simulation.apply(&Input::Change(Change::from_bytes(keys.to_string()).unwrap()))
}

#[test]
fn a_turnout_sends_every_bogie_one_way_and_is_locked_under_them() {
    let mut simulation = junction(json!([{ "name": "long", "cars": 6 }]));
    set(&mut simulation, 0, true).unwrap();
    simulation.step(15);
    assert_eq!(simulation.turnouts(1.0).unwrap()[0].blades, 0.5);
    assert_eq!(until(&mut simulation, |_| true).kind, EventKind::Turnout(0));
    assert_eq!(
        set(&mut simulation, 0, false).unwrap_err().to_string(),
        "turnout: `X#start` is locked, as `long` stands on it"
    );

    // The crossover's other end is set against it.
    simulation.step(600);
    let (front, routes) = (train(&simulation, 0).front, simulation.world().routes());
    assert_eq!((front.route, train(&simulation, 0).speed), (2, 0.0));
    // It waits a vehicle's width from the other track.
    assert_near(routes[1].nearest(at(&routes[2], front.s).position).unwrap().distance, 3.05, 0.06);
    set(&mut simulation, 1, true).unwrap();
    let across = |simulation: &Simulation| -> Vec<_> {
        simulation
            .cars(0, 1.0)
            .unwrap()
            .flat_map(|car| car.bogies)
            .map(|own| [own.position[0], own.position[2]])
            .collect()
    };
    let mut path = Vec::new();
    while simulation.turnouts(1.0).unwrap()[0].locked {
        path.push(across(&simulation));
        simulation.step(1);
    }
    // Set back behind its tail, the turnout moves none of its cars.
    let before = across(&simulation);
    set(&mut simulation, 0, false).unwrap();
    assert_eq!(across(&simulation), before);
    let routes = simulation.world().routes().to_vec();
    for &place in path.iter().flatten() {
        let on = |n: usize| routes[n].nearest_in_plan(place).unwrap();
        let toes = [0, 1].map(|n| simulation.world().line().turnouts()[n].s);
        assert!(
            on(2).distance < 1e-9
                || (on(0).distance < 1e-9 && on(0).s <= toes[0])
                || (on(1).distance < 1e-9 && on(1).s >= toes[1])
        );
    }
    assert_eq!(train(&simulation, 0).front.route, 1);
}

#[test]
fn a_train_waits_at_red_until_the_block_is_clear() {
    let mut simulation = junction(json!([{ "at": 100 }, { "at": 900 }]));
    drive(&mut simulation, 1, 0.0);
    assert_eq!(simulation.signals(), [false, true, false, false]);
    assert_eq!(
        until(&mut simulation, |kind| matches!(kind, EventKind::Held(_))).kind,
        EventKind::Held(1)
    );
    assert!(simulation.step(200).is_empty());
    assert_eq!(
        (train(&simulation, 0).front.s, simulation.signals()),
        (800.0, vec![true, true, false, false])
    );

    drive(&mut simulation, 1, 10.0);
    while train(&simulation, 0).speed == 0.0 {
        simulation.step(1);
    }
    assert_near(train(&simulation, 1).front.s - 40.0, 1200.0, 1.01);
}

#[test]
fn a_block_follows_the_turnouts() {
    let mut simulation =
        junction(json!([{ "route": "down", "at": 1400, "backward": true }, { "at": 1700 }]));
    assert_eq!(simulation.signals(), [false, false, false, true]);
    // From the signal at 1,200 the way ends at a turnout that is set against it.
    add(&mut simulation, json!({ "at": 1500 })).unwrap();
    assert_eq!(simulation.signals(), [false, false, true, true]);
    set(&mut simulation, 3, true).unwrap();
    assert_eq!(simulation.signals(), [false, false, false, true]);
}

#[test]
fn what_comes_too_late_to_brake_for_is_reported() {
    let mut simulation = junction(json!([{ "at": 100 }]));
    while train(&simulation, 0).front.s < 790.0 {
        simulation.step(1);
    }
    add(&mut simulation, json!({ "at": 900 })).unwrap();
    drive(&mut simulation, 1, 0.0);
    let kinds: Vec<_> = simulation.step(400).iter().map(|own| own.kind).collect();
    assert_eq!(kinds, [EventKind::PassedRed(1), EventKind::Struck]);
    assert_eq!(train(&simulation, 0).front.s, 858.0);
}

#[test]
fn whatever_the_inputs_trains_never_overlap_and_snapshots_go_on_alike() {
    for seed in 0..12 {
        let (mut simulation, mut dice) = (junction(json!([])), Dice(seed));
        let mut restored = simulation.clone();
        for _ in 0..300 {
            let (id, route) = (dice.below(8), ["up", "down", "X", "Y"][dice.below(4) as usize]);
            let design = json!({ "route": route, "at": dice.within(0.0, if route.len() == 1 { 70.0 } else { 2000.0 }), "backward": dice.below(2) == 0, "dwell": 2 });
            let input = match dice.below(8) {
                0 | 1 => Input::Add(cutfill::TrainDesign::from_json(design.to_string()).unwrap()),
                2 | 3 => Input::Turnout { turnout: dice.below(4), reversed: dice.below(2) == 0 },
                4 => Input::Reverse { train: id },
                5 => Input::Drive {
                    train: id,
                    drive: Drive::Direct { speed: dice.within(0.0, 80.0) },
                },
                6 => Input::Drive {
                    train: id,
                    drive: Drive::Manual { throttle: 1.0, brake: dice.within(0.0, 1.0) },
                },
                _ => Input::Drive { train: id, drive: Drive::Automatic { pace: 2.0 } },
            };
            assert_eq!(simulation.apply(&input), restored.apply(&input));
            let ticks = dice.below(60);
            assert_eq!(simulation.step(ticks), restored.step(ticks));
            assert_eq!(simulation.digest(), restored.digest());
            assert_eq!(simulation.turnouts(0.5), restored.turnouts(0.5));
            restored = Simulation::restore(simulation.world(), &simulation.snapshot()).unwrap();

            let ids: Vec<_> = simulation.trains().map(|own| own.id).collect();
            // Each car's middle line, at every metre.
            let points = |id| -> Vec<DVec3> {
                let along = |car: cutfill::Car| {
                    let ahead = DQuat::from_array(car.body.rotation) * DVec3::Z;
                    (-10..=10).map(move |n| DVec3::from(car.body.position) + ahead * f64::from(n))
                };
                simulation.cars(id, 1.0).unwrap().flat_map(along).collect()
            };
            let trains: Vec<_> = ids.into_iter().map(points).collect();
            for (n, own) in trains.iter().enumerate() {
                for other in trains[..n].iter().filter(|other| other[0].distance(own[0]) < 90.0) {
                    // End to end they may touch. Side by side, they are a car's width apart.
                    let is_abreast =
                        |a: &DVec3, b: &DVec3| (a.z - b.z).abs() < 0.5 && (a.x - b.x).abs() < 2.8;
                    let touching = own.iter().filter(|a| other.iter().any(|b| is_abreast(a, b)));
                    assert!(touching.count() <= 1, "seed {seed}: at {} and {}", own[0], other[0]);
                }
            }
        }
        assert!(simulation.trains().len() > 5);
    }
}

#[test]
fn trains_keep_their_places_in_a_changed_world() {
    let track = |name: &str, x: f64| json!({ "name": name, "alignment": { "elements": [{ "length": 600, "start": [x, 0], "bearing": 0 }] } });
    let world = made(
        json!({ "routes": [track("spare", 50.0), track("main", 0.0)], "trains": [{ "route": "main", "at": 300 }] }),
    );
    let mut simulation = Simulation::new(&world, 20).unwrap();
    simulation.step(100);
    let (cars, speed) =
        (simulation.cars(0, 1.0).unwrap().collect::<Vec<_>>(), train(&simulation, 0).speed);
    for keys in [
        json!({ "type": "crater", "center": [0, -300], "radius": 5, "depth": 2 }),
        json!({ "type": "remove_route", "name": "spare" }),
        json!({ "type": "split_route", "name": "main", "s": 295, "into": "rest" }),
        json!({ "type": "route", "name": "more", "joins": { "start": "rest" }, "alignment": { "elements": [{ "length": 200 }] } }),
    ] {
        change(&mut simulation, keys).unwrap();
        assert!(
            simulation
                .cars(0, 1.0)
                .unwrap()
                .zip(&cars)
                .all(|(car, old)| apart(car.body.position, old.body.position) < 1e-6)
        );
        assert_eq!(train(&simulation, 0).speed, speed);
    }
    until(&mut simulation, is_arrival);
    assert_eq!((train(&simulation, 0).front.route, train(&simulation, 0).front.s), (2, 200.0));

    let digest = simulation.digest();
    let error =
        change(&mut simulation, json!({ "type": "remove_route", "name": "more" })).unwrap_err();
    assert_eq!(
        (error.to_string().as_str(), simulation.digest()),
        ("the change: takes away the track under `train#1`", digest)
    );
    simulation.apply(&Input::Remove { train: 0 }).unwrap();
    change(&mut simulation, json!({ "type": "remove_route", "name": "more" })).unwrap();
}

#[test]
fn turnouts_keep_their_positions_in_a_changed_world() {
    let mut simulation = junction(json!([]));
    set(&mut simulation, 2, true).unwrap();
    change(&mut simulation, json!({ "type": "remove_route", "name": "X" })).unwrap();
    assert_eq!(
        simulation.turnouts(1.0).unwrap().iter().map(|own| own.reversed).collect::<Vec<_>>(),
        [true, false]
    );
}
