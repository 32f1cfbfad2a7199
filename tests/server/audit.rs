//! The audit on simulated honest traces, and on planted cheats.

use std::collections::BTreeMap;

use cutfill::{
    Audit, Change, Cheat, Collider, Offence, Policy, Rounding, Section, Shot, Sighting, Simulation,
    Solid, Stance, Surface, World,
};
use glam::{DVec2, DVec3, Vec3Swizzles};
use serde_json::json;

use crate::common::{assert_near, at, made, preset, world};
use crate::walker::{Dice, Network, RATE, Walker, single};
use crate::{collider, railway};

const SECONDS: u32 = 12;

fn rounded(step: f64) -> Surface {
    let mut surface = Surface::DEFAULT;
    (surface.step, surface.rounding) = (step, Rounding::U16);
    surface
}

fn audit(world: &World, surface: &Surface) -> Audit {
    Audit::new(collider(world, surface), &Policy::DEFAULT).unwrap()
}

/// A server, and a client that has its own copy of the world.
struct Range {
    audit: Audit,
    client: Collider,
    dice: Dice,
    traces: u32,
    /// How many sightings had each circumstance.
    seen: BTreeMap<&'static str, u32>,
}

impl Range {
    fn new(world: &World, step: f64, seed: u64) -> Self {
        let (audit, client) = (audit(world, &rounded(step)), collider(world, &rounded(step)));
        Self { audit, client, dice: Dice(seed), traces: 0, seen: BTreeMap::new() }
    }

    fn count(&mut self, what: &'static str, is_so: bool) {
        *self.seen.entry(what).or_default() += u32::from(is_so);
    }

    fn on_ground(&mut self, center: [f64; 2], reach: f64) -> DVec3 {
        let [x, z] = center.map(|at| at + self.dice.within(-reach, reach));
        DVec3::new(x, self.client.floor([x, 2000.0, z]).unwrap().height, z)
    }

    /// One trace. With a `train`, it rides at first and then jumps off.
    fn walk(
        &mut self,
        start: DVec3,
        heading: DVec2,
        is_shelled: bool,
        mut train: Option<&mut Simulation>,
    ) {
        let (player, epoch) = (self.traces, f64::from(self.traces) * 100.0);
        let (mut walker, mut network) =
            (Walker::new(start, heading, 7.0), Network::new(&mut self.dice));
        let (jumping, mut coming) =
            ([0.0, 0.01, 1.0][self.dice.below(3) as usize], Vec::<(u32, World)>::new());
        let (mut last, mut was_riding) = (0.0, false);
        for tick in 0..SECONDS * RATE {
            if is_shelled && self.dice.chance(0.02) {
                let (center, dice) = (
                    walker.feet.xz() + self.dice.heading() * self.dice.within(0.0, 8.0),
                    &mut self.dice,
                );
                let crater = Change::crater(
                    center.into(),
                    dice.within(1.5, 8.0),
                    dice.within(0.5, 4.0),
                    None,
                )
                .unwrap();
                let world = self.audit.collider().world().changed(&crater).unwrap().world;
                self.audit.move_to(&world, epoch + f64::from(tick) / f64::from(RATE)).unwrap();
                coming.push((tick + dice.below(RATE * 9 / 10), world));
                self.count("craters", true);
            }
            // In order, and all of them by the end.
            if let Some(due) =
                coming.iter().rposition(|own| own.0 <= tick || tick + 1 == SECONDS * RATE)
            {
                coming.drain(..=due).for_each(|own| self.client.move_to(&own.1));
            }
            let riding = train.as_mut().filter(|_| tick < SECONDS * RATE / 2);
            let is_riding = riding.is_some();
            if let Some(train) = riding {
                train.step(1);
                let seat = DVec3::from(train.cars(0, 1.0).unwrap().next().unwrap().body.position)
                    + DVec3::Y;
                (walker.carried, walker.feet) =
                    ((seat - walker.feet).xz() * f64::from(RATE), single(seat));
            } else {
                if self.dice.chance(0.005) {
                    (walker.heading, walker.speed) = (
                        self.dice.heading(),
                        [0.0, 1.4, 4.0, 7.0, 7.0][self.dice.below(5) as usize],
                    );
                }
                walker.step(&mut self.client, self.dice.chance(jumping));
            }
            let Some(time) = network.send(tick, &mut self.dice) else { continue };
            // A server knows of a ride that it had no packet from.
            let stance = if is_riding || (train.is_some() && !was_riding) {
                Stance::InVehicle
            } else {
                Stance::OnFoot
            };
            self.audit
                .sighting(&Sighting::new(player, epoch + time, walker.feet.into()).with(stance))
                .unwrap();
            if self.dice.chance(0.1) {
                let (eye, way) = (walker.feet + DVec3::Y * 1.6, self.dice.heading() * 80.0);
                let aim = eye + DVec3::new(way.x, self.dice.within(-12.0, 6.0), way.y);
                let to = self
                    .client
                    .cast(eye.into(), aim.into())
                    .unwrap()
                    .map_or(aim, |hit| hit.position.into());
                self.audit
                    .shot(&Shot::new(player, epoch + time, single(eye).into(), single(to).into()))
                    .unwrap();
                assert_eq!(self.audit.offences(), [], "a shot from {eye} to {to}");
                self.count("shots", true);
            }
            self.count("sightings", true);
            self.count("after over half a second", time - last > 0.5);
            self.count("in the air", walker.floor.is_none() && !is_riding);
            self.count("falling at over 10 m/s", walker.rising < -10.0);
            self.count("on a cliff", walker.floor.is_some_and(|own| own.1.y < 0.6));
            self.count("riding", is_riding);
            walker
                .floor
                .into_iter()
                .for_each(|(solid, _): (Solid, _)| self.count(solid.name(), true));
            (last, was_riding) = (time, true);
            assert_eq!(
                self.audit.offences(),
                [],
                "at tick {tick}, on {:?}, rising {}",
                walker.floor,
                walker.rising
            );
        }
        self.traces += 1;
    }

    fn roam(&mut self, traces: u32, center: [f64; 2], reach: f64, is_shelled: bool) {
        for _ in 0..traces {
            let (start, heading) = (self.on_ground(center, reach), self.dice.heading());
            self.walk(start, heading, is_shelled, None);
        }
    }

    /// Along the first route, from near some of its distances.
    fn patrol(&mut self, traces: usize, places: &[f64]) {
        for &s in places.iter().cycle().take(traces) {
            let sample = at(&self.client.world().routes()[0], s + self.dice.within(-15.0, 15.0));
            // A platform is to the left there.
            let aside = self.dice.within(-1.0, 1.0) - if s == 400.0 { 4.0 } else { 0.0 };
            let above =
                DVec3::from(sample.position) + DVec3::from(sample.right) * aside + DVec3::Y * 1.5;
            let way = if self.dice.chance(0.5) { 1.0 } else { -1.0 };
            let start = above.with_y(self.client.floor(above.into()).unwrap().height);
            self.walk(start, DVec3::from(sample.forward).xz().normalize() * way, false, None);
        }
    }

    fn ride(&mut self, traces: u32) {
        let mut train = Simulation::new(self.client.world(), RATE).unwrap();
        for _ in 0..traces {
            train.step(self.dice.below(30 * RATE));
            let (start, heading) =
                (train.cars(0, 1.0).unwrap().next().unwrap().body.position, self.dice.heading());
            self.walk(start.into(), heading, false, Some(&mut train));
        }
    }
}

/// `CUTFILL_TRACES=N` draws N times as many.
#[test]
fn a_thousand_honest_traces_raise_no_alarm() {
    let rounds = std::env::var("CUTFILL_TRACES").map_or(1, |text| text.parse().unwrap());
    let (mut traces, mut seen) = (0, BTreeMap::<_, u32>::new());
    for round in 0..rounds {
        let seed = 424_242 + round;
        let (railway, dice) = (railway(), u64::from(round) * 8);
        let ends: Vec<_> = railway.routes()[0]
            .sections()
            .iter()
            .filter(|own| own.section != Section::Open)
            .flat_map(|own| [own.from, own.to])
            .collect();
        let worlds = [
            (preset("planet", seed), 0.5),
            (preset("planet", seed), 2.0),
            (preset("highlands", seed), 1.0),
            (preset("yamaai", 0), 0.5),
            (railway, 1.0),
            (preset("metro", 0), 1.0),
        ];
        let mut ranges: Vec<_> = worlds
            .iter()
            .zip(dice..)
            .map(|((world, step), dice)| Range::new(world, *step, dice))
            .collect();
        ranges[0].roam(200, [0.0; 2], 300.0, false);
        ranges[0].roam(120, [0.0; 2], 300.0, true);
        ranges[1].roam(80, [30_000.0, -30_000.0], 300.0, false);
        ranges[2].roam(150, [0.0; 2], 1500.0, false);
        ranges[3].roam(120, [0.0; 2], 40.0, false);
        ranges[3].patrol(100, &[45.0, 60.0, 85.0, 110.0, 140.0]);
        ranges[3].ride(40);
        ranges[4].patrol(100, &ends);
        ranges[5].patrol(80, &[400.0, 110.0, 13_150.0, 12_500.0]);
        ranges[5].ride(40);
        for range in ranges {
            traces += range.traces;
            range
                .seen
                .into_iter()
                .for_each(|(what, count)| *seen.entry(what).or_default() += count);
        }
    }
    println!("{traces} traces: {seen:?}");
    assert!(
        traces >= 1000 && seen.len() == 13 && seen.values().all(|&count| count >= 100),
        "{seen:?}"
    );
}

/// Four seconds at 20 a second and a jog, over ground that is at most 30° steep, if there is such.
fn jog(collider: &mut Collider, dice: &mut Dice) -> Option<Vec<DVec3>> {
    let (start, way) = (
        DVec2::new(dice.within(-300.0, 300.0), dice.within(-300.0, 300.0)),
        dice.heading() * dice.within(0.0, 0.2),
    );
    let on_ground = |n: u32| {
        let at = start + way * f64::from(n);
        let floor = collider.floor([at.x, 2000.0, at.y]).unwrap();
        (floor.normal[1] > 0.866).then(|| single(DVec3::new(at.x, floor.height, at.y)))
    };
    (0..80).map(on_ground).collect()
}

fn judged(audit: &mut Audit, player: u32, path: impl IntoIterator<Item = DVec3>) -> Vec<Offence> {
    for (point, n) in path.into_iter().zip(0..) {
        audit.sighting(&Sighting::new(player, f64::from(n) / 20.0, point.into())).unwrap();
    }
    audit.take_offences().collect()
}

#[test]
fn every_planted_cheat_of_a_metre_or_more_is_caught_with_its_time_and_size() {
    let world = preset("planet", 9);
    let (mut audit, mut client, mut dice) =
        (audit(&world, &rounded(0.5)), collider(&world, &rounded(0.5)), Dice(5));
    let mut player = 0;
    while player < 4 * 300 {
        let Some(path) = jog(&mut client, &mut dice) else { continue };
        let size = if player % 8 == 0 { 1.0 } else { dice.within(1.0, 12.0) };
        let mut plant = |cheat, moved: &dyn Fn(usize, DVec3) -> DVec3| {
            player += 1;
            let found =
                judged(&mut audit, player, path.iter().enumerate().map(|(n, &own)| moved(n, own)));
            assert!(found.iter().all(|own| own.player == player && own.time >= 1.0), "{found:?}");
            found
                .into_iter()
                .find(|own| own.cheat == cheat)
                .unwrap_or_else(|| panic!("{cheat:?} of {size} at {}", path[20]))
        };
        let sunk =
            plant(Cheat::Underground, &|n, own| own - DVec3::Y * if n == 20 { size } else { 0.0 });
        assert_eq!((sunk.time, sunk.position[0]), (1.0, path[20].x));
        assert_near(sunk.size, size, 1e-3);
        let lifted =
            plant(Cheat::Hovering, &|n, own| own + DVec3::Y * if n >= 20 { size } else { 0.0 });
        assert_near(lifted.size, size, 0.45);
        // One leap that is so much longer than the top speed gives, and a second at that much over it.
        let ahead =
            DVec3::new(path[79].x - path[0].x, 0.0, path[79].z - path[0].z).normalize_or(DVec3::X);
        let gained = |metres: f64| path[19] + ahead * metres;
        assert_eq!(
            plant(Cheat::TooFast, &|n, own| if n < 20 { own } else { gained(0.35 + size) }).time,
            1.0
        );
        plant(Cheat::TooFast, &|n, own| {
            if n < 20 { own } else { gained((7.0 + size) * (n.min(39) - 19) as f64 / 20.0) }
        });
    }
}

#[test]
fn every_passage_and_shot_a_metre_under_a_crest_is_caught() {
    let mut dice = Dice(6);
    for n in 0..150 {
        let (height, width) =
            (if n % 2 == 0 { 1.0 } else { dice.within(1.0, 30.0) }, dice.within(0.1, 4.0));
        let ridge = world(
            json!([{ "type": "peak", "center": [0, 0], "height": height, "spread": [width, 1e12] }]),
        );
        let (mut audit, foot) = (audit(&ridge, &Surface::DEFAULT), 4.0 * width.sqrt());
        let [from, to] = [-foot, foot].map(|x| DVec3::new(x, 0.0, dice.within(-0.2, 0.2)));
        let found = judged(&mut audit, 1, [from, to]);
        let through = found
            .iter()
            .find(|own| own.cheat == Cheat::ThroughHill)
            .unwrap_or_else(|| panic!("{height} by {width}"));
        assert!(
            (through.size - height).abs() < 1e-3
                && through.position[0].abs() < 1e-6
                && through.time == 0.05
        );

        // On a knife's edge, a metre under the crest is within the tolerance of its sides.
        for (y, count) in [(ridge.height(0.5, 0.0).unwrap() - 1.0, 1), (height - 0.2, 0)] {
            audit.shot(&Shot::new(2, 3.0, [-90.0, y, 7.0], [110.0, y, -9.0])).unwrap();
            let found: Vec<_> = audit.take_offences().collect();
            assert_eq!(found.len(), count, "{height} by {width}");
            found.iter().for_each(|own| {
                assert!(
                    own.cheat == Cheat::ShotThroughHill && (own.size - (height - y)).abs() < 1e-3
                )
            });
        }
    }
}

#[test]
fn shots_a_metre_under_real_ground_are_caught() {
    let world = preset("planet", 9);
    let (mut audit, mut client, mut dice, mut planted) =
        (audit(&world, &rounded(0.5)), collider(&world, &rounded(0.5)), Dice(7), 0);
    while planted < 300 {
        let mut eye = || {
            let [x, z] = [(); 2].map(|()| dice.within(-100.0, 100.0));
            DVec3::new(x, client.height(x, z).unwrap() + 1.6, z)
        };
        let (from, to) = (eye(), eye());
        let mut floors =
            (0..200).map(|n| client.floor(from.lerp(to, f64::from(n) / 200.0).into()).unwrap());
        if floors.any(|floor| floor.depth * floor.normal[1] >= 1.0) {
            audit.shot(&Shot::new(1, 0.0, from.into(), to.into())).unwrap();
            assert!(audit.take_offences().next().unwrap().size >= 1.0);
            planted += 1;
        }
    }
}

fn cheats(audit: &mut Audit, sightings: &[(f64, [f64; 3], Stance)]) -> Vec<Cheat> {
    audit.forget(1);
    for &(time, position, stance) in sightings {
        audit.sighting(&Sighting::new(1, time, position).with(stance)).unwrap();
    }
    let mut all: Vec<_> = audit.take_offences().map(|own| own.cheat).collect();
    all.dedup();
    all
}

#[test]
fn a_hill_that_could_be_got_round_or_over_accuses_nobody() {
    let foot = Stance::OnFoot;
    let across = |spread: f64, seconds| {
        let hill = world(
            json!([{ "type": "peak", "center": [0, 0], "height": 40, "spread": [1, spread] }]),
        );
        cheats(
            &mut audit(&hill, &Surface::DEFAULT),
            &[(0.0, [-4.0, 0.0, 0.0], foot), (seconds, [4.0, 0.0, 0.0], foot)],
        )
    };
    assert_eq!(
        [across(1.0, 2.0), across(1e12, 2.0), across(1e12, 12.0)],
        [vec![], vec![Cheat::ThroughHill], vec![]]
    );

    // Down through a tunnel's roof, in the time that such a fall takes.
    let mut audit = audit(&preset("metro", 0), &Surface::DEFAULT);
    let under = DVec3::from(at(&audit.collider().world().routes()[0], 900.0).position);
    let above = under.with_y(audit.collider().height(under.x, under.z).unwrap());
    assert_eq!(
        cheats(&mut audit, &[(0.0, above.into(), foot), (2.1, under.into(), foot)]),
        [Cheat::ThroughHill]
    );
}

#[test]
fn stances_excuse_only_what_they_explain() {
    let mut audit = audit(&world(json!([])), &Surface::DEFAULT);
    let mut moving = |stance, y: f64, speed: f64| {
        let path: Vec<_> = (0..60)
            .map(|n| f64::from(n) / 20.0)
            .map(|time| (time, [speed * time, y, 0.0], stance))
            .collect();
        cheats(&mut audit, &path)
    };
    assert_eq!(moving(Stance::OnFoot, 3.0, 1.0), [Cheat::Hovering]);
    assert_eq!(moving(Stance::OnObject, 3.0, 1.0), []);
    assert_eq!(moving(Stance::OnObject, 3.0, 30.0), [Cheat::TooFast]);
    assert_eq!(
        [Stance::InVehicle, Stance::Teleported].map(|stance| moving(stance, 3.0, 30.0)),
        [[], []]
    );
    assert_eq!(moving(Stance::InVehicle, -3.0, 30.0), [Cheat::Underground]);

    // A jump as high as the policy's, and one a metre higher.
    for (apex, wanted) in [(1.2_f64, vec![]), (2.2, vec![Cheat::Hovering])] {
        let height = |time: f64| (2.0 * 9.81 * apex).sqrt() * time - 4.905 * time * time;
        let path: Vec<_> = (0..20)
            .map(|n| f64::from(n) / 20.0)
            .map(|time| (time, [0.0, height(time), 0.0], Stance::OnFoot))
            .collect();
        assert_eq!(cheats(&mut audit, &path), wanted);
    }
}

#[test]
fn a_swimmer_does_not_hover() {
    let river = made(
        json!({ "layers": [{ "type": "river", "level": { "base": -1 }, "depth": { "base": 8 }, "inner": 10, "outer": 20 }] }),
    );
    let mut audit = audit(&river, &Surface::DEFAULT);
    for (y, wanted) in [(-2.5, vec![]), (1.0, vec![Cheat::Hovering])] {
        let path: Vec<_> =
            (0..80).map(|n| (f64::from(n) / 20.0, [0.0, y, 0.0], Stance::OnFoot)).collect();
        assert_eq!(cheats(&mut audit, &path), wanted);
    }
}

#[test]
fn it_follows_a_change_once_the_latency_is_over() {
    let flat = world(json!([]));
    let mut audit = audit(&flat, &Surface::DEFAULT);
    let stay = |audit: &mut Audit, y: f64, from: f64, to: f64| {
        let times = (0..).map(|n| from + f64::from(n) / 20.0).take_while(|&time| time < to);
        cheats(audit, &times.map(|time| (time, [0.0, y, 0.0], Stance::OnFoot)).collect::<Vec<_>>())
    };
    assert_eq!(stay(&mut audit, -3.0, 0.0, 1.0), [Cheat::Underground]);
    audit
        .move_to(
            &flat.changed(&Change::crater([0.0; 2], 8.0, 3.0, None).unwrap()).unwrap().world,
            10.0,
        )
        .unwrap();
    assert_eq!([stay(&mut audit, 0.0, 8.0, 11.0), stay(&mut audit, -3.0, 10.0, 20.0)], [[], []]);
    assert_eq!(
        [stay(&mut audit, 0.0, 10.0, 13.0), stay(&mut audit, -7.0, 10.0, 10.5)],
        [[Cheat::Hovering], [Cheat::Underground]]
    );
}

#[test]
fn a_bad_sighting_is_refused_and_forgotten() {
    let mut audit = audit(&world(json!([])), &Surface::DEFAULT);
    let mut refusal = |time, x| {
        audit.sighting(&Sighting::new(1, time, [x, 0.0, 0.0])).err().map(|own| own.to_string())
    };
    assert_eq!(refusal(5.0, 0.0), None);
    assert_eq!(refusal(4.0, 90.0).unwrap(), "time: 4 is before this player's last, at 5");
    assert_eq!(refusal(f64::NAN, 0.0).unwrap(), "time: NaN is not within ±1e12 s");
    assert_eq!(refusal(6.0, f64::NAN).unwrap(), "position: x is not a number");
    assert_eq!((refusal(5.0, 0.1), audit.offences()), (None, &[][..]));
    let mut policy = Policy::DEFAULT;
    policy.slope = 90.0;
    assert_eq!(
        Audit::new(collider(&world(json!([])), &Surface::DEFAULT), &policy).unwrap_err().place(),
        "policy.slope"
    );
}
