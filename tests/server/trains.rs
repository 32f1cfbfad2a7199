use cutfill::{
    Along, Drive, EventKind, Input, MarkerKind, Recipe, Section, Simulation, TrainState, World,
};
use glam::{DQuat, DVec3};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::{apart, assert_near, cases, made, preset};
use crate::{add, is_arrival, until};

/// A straight kilometre with two stations.
fn shuttle(train: Value, rate: u32) -> Simulation {
    let track = json!({
        "alignment": { "elements": [{ "length": 1000 }] },
        "platforms": [{ "at": 80, "length": 50 }, { "at": 780, "length": 50, "side": "left" }],
        "markers": [{ "type": "stop", "at": 100 }, { "type": "stop", "at": 800.1 }],
    });
    Simulation::new(&made(json!({ "routes": [track], "trains": [train] })), rate).unwrap()
}

fn first(simulation: &Simulation) -> TrainState {
    simulation.trains().next().unwrap()
}

#[test]
fn yamaai_runs_as_its_reference_gives() {
    for rate in [20, 30, 50, 60] {
        let mut simulation = Simulation::new(&preset("yamaai", 0), rate).unwrap();
        let (mut arrivals, mut sections, mut top) = (Vec::new(), Vec::new(), 0.0);
        while arrivals.len() < 3 {
            for event in simulation.step(1) {
                arrivals
                    .extend(is_arrival(event.kind).then_some(event.tick as f64 / f64::from(rate)));
                sections.extend(if let EventKind::Section(own) = event.kind {
                    Some(own)
                } else {
                    None
                });
            }
            top = if first(&simulation).speed > top { first(&simulation).speed } else { top };
        }
        assert_near(arrivals[2] - arrivals[1] - 6.2, 71.475, 0.025 + 1e-9);
        assert_near(top, 4.5, 0.005);
        assert_eq!(sections[..4], [Section::Bridge, Section::Open, Section::Tunnel, Section::Open]);
        // The first car's middle is at 33/680 of the loop.
        assert_near(first(&simulation).front.s - 4.15, 33.0 / 680.0 * 218.232_703_128, 1e-6);
    }
}

#[test]
fn metro_runs_eight_cars_from_end_to_end_and_back() {
    let world = preset("metro", 0);
    let (mut simulation, mut stops, mut turns) =
        (Simulation::new(&world, 10).unwrap(), [0; 2], [0; 2]);
    while turns != [2; 2] {
        for event in simulation.step(1).to_vec() {
            let (n, train) =
                (event.train as usize, simulation.trains().nth(event.train as usize).unwrap());
            match event.kind {
                EventKind::Arrived(marker) if turns[n] < 2 => {
                    assert_eq!(
                        world.line().markers()[marker.unwrap() as usize].kind,
                        MarkerKind::Stop
                    );
                    stops[n] += 1;
                }
                EventKind::DoorsOpen => {
                    // Its middle is at the platform's, so its doors meet the screen's.
                    let middle = train.front.s
                        - 0.5 * train.length * if train.front.backward { -1.0 } else { 1.0 };
                    let doors = simulation.platform_doors(1.0).unwrap();
                    let mut open =
                        world.line().platforms().iter().zip(doors).filter(|own| own.1 == 1.0);
                    let (platform, _) = open.find(|own| own.0.route == train.front.route).unwrap();
                    assert_near(middle, 0.5 * (platform.from + platform.to), 0.01);
                    assert_eq!(simulation.cars(event.train, 1.0).unwrap().len(), 8);
                }
                EventKind::Reversed => turns[n] = 2.min(turns[n] + 1),
                EventKind::Struck | EventKind::PassedRed(_) => panic!("{event:?}"),
                _ => {}
            }
        }
        assert!(simulation.time() < 10_000.0);
    }
    assert_eq!(stops, [31 + 30; 2]);
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_train_halts_exactly_and_within_its_limits_at_any_rate(
        rate in prop_oneof![1_u32..5, 5_u32..300], speed in 3.0..60.0, acceleration in 0.2..4.0, braking in 0.2..4.0,
    ) {
        let train = json!({ "speed": speed, "acceleration": acceleration, "braking": braking, "dwell": 1 });
        let (mut simulation, mut halts) = (shuttle(train, rate), Vec::new());
        while halts.len() < 4 {
            let before = first(&simulation);
            let arrived = simulation.step(1).iter().any(|own| is_arrival(own.kind));
            let now = first(&simulation);
            let change = (now.speed - before.speed) * f64::from(rate);
            prop_assert!(change <= acceleration + 1e-3 && -change <= braking + 1e-3 && now.speed <= speed, "{change}");
            prop_assert!(now.flipped != before.flipped || (now.front.s - before.front.s).abs() <= now.speed / f64::from(rate) + 1e-9);
            halts.extend(arrived.then_some(now.front.s));
            prop_assert!(simulation.time() < 2000.0);
        }
        // On the way back it stands where it stood, and its other end leads.
        prop_assert_eq!(halts, [100.0, 800.1, 60.0, 800.1]);
    }
}

#[test]
fn doors_open_at_the_platform_and_are_shut_before_it_leaves() {
    let (mut simulation, mut story) = (shuttle(json!({ "dwell": 10, "doors": 2 }), 10), Vec::new());
    story.extend(simulation.step(11).iter().map(|own| (own.tick, own.kind.name())));
    assert_eq!(simulation.cars(0, 1.0).unwrap().next().unwrap().doors, [0.0, 0.5]);
    assert_eq!(simulation.platform_doors(0.5).unwrap(), [0.475, 0.0]);
    story.extend(simulation.step(100).iter().map(|own| (own.tick, own.kind.name())));
    let wanted = [
        (1, "arrived"),
        (2, "doors_opening"),
        (21, "doors_open"),
        (82, "doors_closing"),
        (101, "doors_closed"),
        (102, "departed"),
    ];
    assert_eq!(story, wanted);
    until(&mut simulation, |kind| kind == EventKind::DoorsOpen);
    assert_eq!(simulation.cars(0, 1.0).unwrap().next().unwrap().doors, [1.0, 0.0]);

    let before: Vec<_> = simulation.cars(0, 1.0).unwrap().collect();
    until(&mut simulation, |kind| kind == EventKind::Reversed);
    for (car, old) in simulation.cars(0, 0.0).unwrap().zip(before) {
        assert!(
            apart(car.body.position, old.body.position) < 1e-9
                && car.body.rotation == old.body.rotation
        );
    }
}

#[test]
fn stops_doors_and_reversing_are_optional() {
    let kinds =
        |train| shuttle(train, 10).step(3000).iter().map(|own| own.kind).collect::<Vec<_>>();
    let (end, departed) = (EventKind::Arrived(None), EventKind::Departed);
    assert_eq!(kinds(json!({ "stops": false, "reverses": false })), [end]);
    assert_eq!(kinds(json!({ "stops": false }))[..4], [end, EventKind::Reversed, departed, end]);
    let [a, b] = [0, 1].map(|marker| EventKind::Arrived(Some(marker)));
    assert_eq!(kinds(json!({ "doors": 0, "reverses": false })), [a, departed, b, departed, end]);
}

#[test]
fn bodies_lie_on_chords_and_bogies_on_the_canted_track() {
    let alignment = json!({
        "elements": [{ "length": 600, "radius": 150 }],
        "profile": [{ "at": 0, "height": 0 }, { "at": 600, "height": 12 }],
        "cant": { "points": [{ "at": 0, "cant": 0.12 }], "pivot": "low_rail" },
    });
    let world = made(
        json!({ "routes": [{ "alignment": alignment }], "trains": [{ "cars": 5, "bogies": 14, "at": 150 }] }),
    );
    let (mut simulation, route) = (Simulation::new(&world, 2).unwrap(), &world.routes()[0]);
    simulation.step(20);
    let before = first(&simulation).front.s;
    simulation.step(1);
    for share in [0.0, 0.3, 1.0] {
        let front = before + share * (first(&simulation).front.s - before);
        for (n, car) in simulation.cars(0, share).unwrap().enumerate() {
            let axis = |rotation, axis| DQuat::from_array(rotation) * axis;
            let ends = [0, 1].map(|k| {
                let own = route
                    .sample(Along::Distance, front - 20.0 * n as f64 - [3.0, 17.0][k])
                    .unwrap();
                let position = DVec3::from(own.position) + DVec3::Y * 0.06;
                assert!(apart(car.bogies[k].position, position.into()) < 1e-9);
                assert!(apart(axis(car.bogies[k].rotation, -DVec3::Z).into(), own.forward) < 1e-12);
                assert!(apart(axis(car.bogies[k].rotation, DVec3::Y).into(), own.up) < 1e-12);
                position
            });
            assert!(apart(car.body.position, ((ends[0] + ends[1]) / 2.0).into()) < 1e-9);
            assert!(
                axis(car.body.rotation, -DVec3::Z).distance((ends[0] - ends[1]).normalize()) < 1e-9
            );
            assert_near(axis(car.body.rotation, DVec3::X).y, -0.08, 1e-3);
        }
    }
    // The window turns by 1.07 radians, which eases it as far as it goes.
    simulation.step(20);
    assert_near(first(&simulation).speed, 20.0 * 0.4, 1e-9);
}

#[test]
fn levers_and_a_direct_speed_drive_it_and_the_end_still_halts_it() {
    let mut simulation = shuttle(json!({ "at": 50, "acceleration": 2, "braking": 4 }), 10);
    let mut speed_after = |drive, ticks| {
        simulation.apply(&Input::Drive { train: 0, drive }).unwrap();
        assert!(!simulation.step(ticks).iter().any(|own| own.kind == EventKind::Struck));
        (first(&simulation).speed, first(&simulation).front.s)
    };
    assert_near(speed_after(Drive::Manual { throttle: 0.5, brake: 0.0 }, 50).0, 5.0, 1e-9);
    assert_near(speed_after(Drive::Manual { throttle: 0.0, brake: 0.0 }, 50).0, 5.0, 1e-9);
    assert_near(speed_after(Drive::Manual { throttle: 0.0, brake: 0.25 }, 20).0, 3.0, 1e-9);
    assert_eq!(speed_after(Drive::Manual { throttle: 1.0, brake: 0.0 }, 150).0, 20.0);
    assert_eq!(speed_after(Drive::Direct { speed: 33.0 }, 1).0, 33.0);
    assert_eq!(speed_after(Drive::Direct { speed: 0.0 }, 1).0, 0.0);
    assert_eq!(speed_after(Drive::Automatic { pace: 0.25 }, 50).0, 5.0);
    assert_eq!(speed_after(Drive::Manual { throttle: 1.0, brake: 0.0 }, 900), (0.0, 1000.0));

    simulation.apply(&Input::Doors { train: 0, open: true }).unwrap();
    simulation.apply(&Input::Reverse { train: 0 }).unwrap();
    simulation.step(100);
    assert_eq!((first(&simulation).front.s, first(&simulation).front.backward), (960.0, true));
    simulation.apply(&Input::Doors { train: 0, open: false }).unwrap();
    simulation.step(30);
    assert_eq!(
        simulation.apply(&Input::Reverse { train: 0 }).unwrap_err().to_string(),
        "train: `train#1` is moving; halt it first"
    );
}

#[test]
fn a_train_reaches_the_end_of_a_spline_that_lies_on_the_ground() {
    let spline = json!({ "points": [[0, 1, 0], [100, 1, 0], [200, 1, 0]], "relative": true });
    let peak = json!({ "type": "peak", "center": [100, 0], "height": 40, "spread": [2000, 2000] });
    let world = made(json!({ "layers": [peak], "routes": [{ "spline": spline }], "trains": [{}] }));
    let mut simulation = Simulation::new(&world, 10).unwrap();
    until(&mut simulation, is_arrival);
    assert!(
        first(&simulation).front.s > 210.0
            && first(&simulation).front.s == world.routes()[0].length()
    );
}

#[test]
fn a_bad_train_or_input_is_refused_by_its_key_and_changes_nothing() {
    let mut simulation = shuttle(json!({ "name": "a" }), 10);
    let digest = simulation.digest();
    for (train, message) in [
        (json!({ "car": 3 }), "car: unknown key `car`; the nearest is `cars`"),
        (json!({ "cars": 0 }), "cars: 0 is under the least allowed, 1"),
        (json!({ "bogies": 30 }), "bogies: 30 m is more than the `spacing` of 20"),
        (json!({ "name": "a" }), "name: there is a train `a` already"),
        (json!({ "route": "x" }), "route: unknown route `x`"),
        (json!({ "at": 30 }), "at: the track behind it is shorter than its 40 m"),
        (json!({ "at": 2000 }), "at: lies 1000.000 m past the route's end"),
        (json!({ "at": 139 }), "at: `train#2` would stand in `a`"),
        (json!({ "approach": { "margin": 1 } }), "approach.margin: is beyond `within`"),
        (json!([]), "the train: "),
    ] {
        let error = add(&mut simulation, train).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    for (input, message) in [
        (Input::Remove { train: 1 }, "train: there is none with the id 1"),
        (Input::Turnout { turnout: 0, reversed: true }, "turnout: 0 is past the 0 turnouts"),
        (
            Input::Drive { train: 0, drive: Drive::Direct { speed: f64::NAN } },
            "speed: NaN is not from 0 to 1000",
        ),
    ] {
        assert_eq!(simulation.apply(&input).unwrap_err().to_string(), message);
    }
    assert_eq!(simulation.digest(), digest);

    let recipe = Recipe::from_json(
        r#"{ "version": 1, "base": "yamaai", "trains": [{ "name": "local", "cars": 30 }] }"#,
    );
    let error = Simulation::new(&World::new(&recipe.unwrap(), 0).unwrap(), 60).unwrap_err();
    assert_eq!(error.to_string(), "trains[0].at: `local` is longer than its loop");
}
