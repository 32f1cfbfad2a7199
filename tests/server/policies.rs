//! What each number of a policy allows, and what it does not.
#![allow(clippy::disallowed_methods, reason = "nothing here decides bits")]

use cutfill::{Audit, Cheat, Cue, Policy, Shot, Sighting, Stance, Subject, Surface, World};
use serde_json::json;

use crate::collider;
use crate::common::{made, routed, world};

fn on(world: &World, policy: &Policy) -> Audit {
    Audit::new(collider(world, &Surface::DEFAULT), policy).unwrap()
}

pub fn level(policy: &Policy) -> Audit {
    on(&world(json!([])), policy)
}

fn taken(audit: &mut Audit) -> Vec<Cheat> {
    let mut all: Vec<_> = audit.take_offences().map(|own| own.cheat).collect();
    all.sort();
    all.dedup();
    all
}

/// Of player 1, over four seconds at 20 a second.
fn cheats_as(audit: &mut Audit, path: impl Fn(f64) -> ([f64; 3], Stance)) -> Vec<Cheat> {
    // Forgetting a player drops their policies too.
    let rules = [Subject::Player(1), Subject::VehicleOf(1)]
        .map(|own| Cue::Policy(own, Some(*audit.policy(own))));
    audit.forget(1);
    rules.iter().for_each(|cue| audit.cue(cue, 0.0).unwrap());
    for time in (0..80).map(|n| f64::from(n) / 20.0) {
        let (position, stance) = path(time);
        audit.sighting(&Sighting::new(1, time, position).with(stance)).unwrap();
    }
    taken(audit)
}

pub fn cheats(audit: &mut Audit, path: impl Fn(f64) -> [f64; 3]) -> Vec<Cheat> {
    cheats_as(audit, |time| (path(time), Stance::OnFoot))
}

#[test]
fn a_policy_is_for_one_player_or_one_vehicle() {
    let mut audit = level(&Policy::DEFAULT);
    let (dash, drive) =
        (|time| [12.0 * time, 0.0, 0.0], |time| ([50.0 * time, 0.0, 0.0], Stance::InVehicle));
    audit
        .cue(&Cue::Policy(Subject::Player(2), Some(Policy::DEFAULT.with_speed(12.0))), 0.0)
        .unwrap();
    assert_eq!(cheats(&mut audit, dash), [Cheat::TooFast]);
    audit
        .cue(&Cue::Policy(Subject::Player(1), Some(Policy::DEFAULT.with_speed(12.0))), 0.0)
        .unwrap();
    assert_eq!([cheats(&mut audit, dash), cheats_as(&mut audit, drive)], [[], []]);
    assert_eq!(
        cheats_as(&mut audit, |time| ([3000.0 * time, 200.0, 0.0], Stance::InVehicle)),
        [Cheat::TooFast]
    );

    let car = Policy::VEHICLE.with_speed(40.0).with_flight(0.0);
    audit.cue(&Cue::Policy(Subject::VehicleOf(1), Some(car)), 0.0).unwrap();
    assert_eq!(cheats_as(&mut audit, drive), [Cheat::TooFast]);
    assert_eq!(
        cheats_as(&mut audit, |time| ([30.0 * time, 9.0, 0.0], Stance::InVehicle)),
        [Cheat::Hovering]
    );
    audit.forget(1);
    assert_eq!(
        (audit.policy(Subject::VehicleOf(1)), audit.policy(Subject::Player(2)).speed),
        (&Policy::VEHICLE, 12.0)
    );
}

#[test]
fn one_carries_out_of_a_vehicle_the_speed_that_it_had() {
    let mut audit = level(&Policy::DEFAULT);
    let mut leaving = |before: f64, after: f64| {
        cheats_as(&mut audit, |time| match time - 2.0 {
            since if since <= 0.0 => ([before * since, 0.0, 0.0], Stance::InVehicle),
            since => ([after * since, 0.0, 0.0], Stance::OnFoot),
        })
    };
    assert_eq!([leaving(30.0, 36.0), leaving(0.0, 7.0)], [[], []]);
    assert_eq!(
        [leaving(0.0, 10_000.0), leaving(0.0, 12.0), leaving(30.0, 70.0)],
        [[Cheat::TooFast]; 3]
    );
}

#[test]
fn speed_is_gained_no_faster_than_the_policy_says() {
    let mut audit = level(&Policy::DEFAULT.with_acceleration(3.0).with_speed(10.0));
    for start in [1.0, 1.1, 1.2, 1.3] {
        let since = move |time: f64| (time - start).max(0.0);
        assert_eq!(cheats(&mut audit, |time| [1.5 * since(time).powi(2), 0.0, 0.0]), []);
        assert_eq!(
            cheats(&mut audit, |time| [10.0 * since(time), 0.0, 0.0]),
            [Cheat::Accelerating]
        );
    }
    // A wall stops anyone at once.
    assert_eq!(cheats(&mut audit, |time| [10.0 * time.min(2.0), 0.0, 0.0]), []);
}

#[test]
fn a_flyer_climbs_no_faster_than_the_policy_says() {
    let mut audit = level(&Policy::DEFAULT.with_flight(10.0));
    assert_eq!(cheats(&mut audit, |time| [0.0, 10.0 * time, 0.0]), []);
    assert_eq!(cheats(&mut audit, |time| [0.0, 30.0 * time, 0.0]), [Cheat::TooFast]);
}

#[test]
fn a_swimmer_is_slower_or_sinks() {
    let river = made(
        json!({ "layers": [{ "type": "river", "level": { "base": -1 }, "depth": { "base": 8 }, "inner": 40, "outer": 50 }] }),
    );
    let swim = |most: f64, speed: f64| {
        let mut audit = on(&river, &Policy::DEFAULT.with_swim(most));
        (0..200).map(|n| f64::from(n) / 20.0).for_each(|time| {
            audit.sighting(&Sighting::new(1, time, [0.0, -2.5, speed * time])).unwrap()
        });
        taken(&mut audit)
    };
    assert_eq!(
        [swim(2.0, 2.0), swim(2.0, 4.0), swim(0.0, 1.0)],
        [vec![], vec![Cheat::TooFast], vec![Cheat::Hovering]]
    );
}

#[test]
fn silence_has_a_limit_and_excuses_no_way_through_rock() {
    let tunnel = json!([{ "spline": { "points": [[-200, 0, 0], [200, 0, 0]] }, "sections": [{ "type": "tunnel", "from": 0, "to": 400 }] }]);
    let mut audit = on(
        &routed(json!([{ "type": "flat", "height": 40 }]), tunnel),
        &Policy::DEFAULT.with_silence(10.0),
    );
    let mut after = |seconds, to| {
        audit.forget(1);
        [(0.0, [0.0; 3]), (seconds, to)]
            .into_iter()
            .for_each(|(time, at)| audit.sighting(&Sighting::new(1, time, at)).unwrap());
        taken(&mut audit)
    };
    assert_eq!(
        [after(4.0, [0.0, 40.0, 0.0]), after(9.0, [3.0, 40.0, 0.0])],
        [[Cheat::ThroughHill]; 2]
    );
    assert_eq!(
        [after(10.0, [50.0, 0.0, 0.0]), after(11.0, [50.0, 0.0, 0.0])],
        [vec![], vec![Cheat::Silent]]
    );
}

#[test]
fn a_wall_is_not_climbed_however_slowly_but_may_be_slid_down() {
    let cliff = world(
        json!([{ "type": "stamp", "center": [-500, 0], "size": [1000, 1000], "height": 100, "edge": 0.01 }]),
    );
    let mut audit = on(&cliff, &Policy::DEFAULT);
    for speed in [0.7, 12.0] {
        assert_eq!(cheats(&mut audit, |time| [0.5, speed * time, 0.0]), [Cheat::Climbing]);
    }
    assert_eq!(cheats(&mut audit, |time| [0.5, 70.0 - 3.0 * time, 0.0]), []);
    assert_eq!(
        cheats(&mut on(&cliff, &Policy::DEFAULT.with_wall(90.0)), |time| [0.5, 3.0 * time, 0.0]),
        []
    );
}

#[test]
fn a_deck_is_not_fallen_through_but_may_be_fallen_from() {
    let bridge = routed(
        json!([]),
        json!([{ "spline": { "points": [[-200, 30, 0], [200, 30, 0]] }, "track": { "style": "road" } }]),
    );
    let mut audit = on(&bridge, &Policy::DEFAULT);
    let height = |since: f64| (30.0 - 4.905 * since.max(0.0).powi(2)).max(0.0);
    assert_eq!(cheats(&mut audit, |time| [10.0, height(time - 1.0), 0.0]), [Cheat::ThroughSolid]);
    let edge = 0.5 * bridge.routes()[0].formation()[0] + 1.5;
    assert_eq!(cheats(&mut audit, |time| [10.0, height(time), edge]), []);
}

/// Level ground west of x = 0, and east of it a slope of `rise` that ends 6 m on at a ledge.
fn ramp(rise: f64) -> World {
    let heights: Vec<_> = (0..2)
        .flat_map(|_| {
            (0..=80).map(|n| if n <= 52 { rise * 0.5 * f64::from(n - 40).max(0.0) } else { -90.0 })
        })
        .collect();
    let asset =
        cutfill::Asset::new([81, 2], heights.iter().map(|&own| own as f32).collect()).unwrap();
    let grid = json!({ "type": "grid", "asset": asset.hash().to_string(), "origin": [-20, -50], "step": [0.5, 100] });
    let json =
        json!({ "version": 1, "layers": [{ "type": "flat", "height": -90 }, grid] }).to_string();
    let recipe = cutfill::Recipe::from_json_with_assets(
        json,
        &Default::default(),
        |_| Ok(None),
        |_| Ok(Some(asset.clone())),
    );
    World::new(&recipe.unwrap(), 0).unwrap()
}

#[test]
fn the_speed_from_a_ramp_or_a_slide_is_kept() {
    // Up 45° at the top speed, with a jump at the ledge.
    let off_ramp = |time: f64| match time - 6.0 / 7.0 {
        since if since < 0.0 => [7.0 * time, 7.0 * time, 0.0],
        since => [7.0 * time, 6.0 + 11.85 * since - 4.905 * since * since, 0.0],
    };
    assert_eq!(cheats(&mut on(&ramp(1.0), &Policy::DEFAULT), off_ramp), []);
    let off_level = |time| [off_ramp(time)[0], (off_ramp(time)[1] - 6.0).max(0.0), 0.0];
    assert_eq!(cheats(&mut level(&Policy::DEFAULT), off_level), [Cheat::Hovering]);

    // Down 56° without friction, from the top speed, and on through the air.
    let (rise, gain) = (1.5_f64, 9.81_f64 * 1.5 / 3.25);
    let end = ((49.0 + 12.0 * gain).sqrt() - 7.0) / gain;
    let slide = |time: f64| {
        let (on, flown) = (time.min(end), (time - end).max(0.0));
        let x = 7.0 * on + 0.5 * gain * on * on + (7.0 + gain * on) * flown;
        [x, (-rise * x - 4.905 * flown * flown).max(-90.0), 0.0]
    };
    assert_eq!(cheats(&mut on(&ramp(-rise), &Policy::DEFAULT), slide), []);
}

#[test]
fn on_object_excuses_a_roof_and_a_cellar_and_hopping_on_them() {
    let mut audit = level(&Policy::DEFAULT);
    let hopping = |floor: f64| {
        move |time: f64| {
            let aloft = time % 0.98;
            let stance = if time == 0.0 { Stance::OnObject } else { Stance::OnFoot };
            ([3.0 * time, floor + 4.8 * aloft - 4.9 * aloft * aloft, 0.0], stance)
        }
    };
    assert_eq!(
        [cheats_as(&mut audit, hopping(3.0)), cheats_as(&mut audit, hopping(-3.0))],
        [[], []]
    );
    assert_eq!(cheats_as(&mut audit, hopping(-12.0)), [Cheat::Underground]);
    let rising = |time: f64| {
        ([0.0, 3.0 + time, 0.0], if time == 0.0 { Stance::OnObject } else { Stance::OnFoot })
    };
    assert_eq!(cheats_as(&mut audit, rising), [Cheat::Hovering]);
}

#[test]
fn a_shot_starts_at_its_shooter_and_has_a_range() {
    let mut audit = level(&Policy::DEFAULT.with_range(300.0));
    audit.sighting(&Sighting::new(1, 1.0, [0.0; 3])).unwrap();
    let mut shot = |time, from: f64, to: f64| {
        audit.shot(&Shot::new(1, time, [from, 1.6, 0.0], [to, 1.0, 0.0])).unwrap();
        taken(&mut audit)
    };
    assert_eq!([shot(1.0, 1.0, 300.0), shot(2.0, 8.0, 0.0), shot(0.9, -3.0, 9.0)], [[], [], []]);
    assert_eq!([shot(1.0, 4.8, 30.0), shot(1.05, 920.0, 930.0)], [[Cheat::ShotFromAfar]; 2]);
    assert_eq!(shot(1.0, 0.0, 301.0), [Cheat::ShotTooFar]);
}
