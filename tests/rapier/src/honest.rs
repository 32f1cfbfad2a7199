//! Players who run, jump, slide, ride and shoot as the policy allows, over a bad network.

use std::collections::BTreeMap;

use cutfill::{Shot, Sighting};
use rapier3d::prelude::*;

use crate::arena::{Arena, Kind, REACH, arenas, heading, wide, within};
use crate::player::Player;
use crate::walker::{Network, RATE};

const SECONDS: u32 = 12;
const PLAYERS: u32 = 200;

/// How many sightings had each circumstance.
type Seen = BTreeMap<String, u32>;

fn count(seen: &mut Seen, what: &str, is_so: bool) {
    *seen.entry(what.to_owned()).or_default() += u32::from(is_so);
}

fn shoot(arena: &mut Arena, id: u32, time: f64, feet: Vector) {
    let eye = feet + Vector::Y * 1.6;
    let way = heading(&mut arena.dice).with_y(within(&mut arena.dice, -0.3, 0.2)).normalize();
    // No further than Rapier's ground goes.
    let steps =
        (1..80).map(|n| eye + way * n as f32).take_while(|&own| arena.inward(own).is_none());
    let most = (steps.count() as f32).min(2.0 * REACH);
    let to = arena.cast(eye, way, most).map_or(eye + way * most, |own| own.1);
    arena.audit.shot(&Shot::new(id, time, wide(eye), wide(to))).unwrap();
}

/// Returns a line for each alarm.
fn play(arena: &mut Arena, seen: &mut Seen) -> Vec<String> {
    let mut players: Vec<_> = (0..PLAYERS)
        .map(|id| {
            let mut player = Player::new(arena.spawn(), heading(&mut arena.dice) * 7.0);
            player.keeps_velocity = id % 2 == 0;
            let jumping = [0.0, 0.01, 1.0][id as usize % 3];
            (player, Network::new(&mut arena.dice), jumping)
        })
        .collect();
    let mut alarms = Vec::new();
    while arena.tick < SECONDS * RATE {
        arena.step();
        for ((player, network, jumping), id) in players.iter_mut().zip(0..) {
            if arena.dice.chance(0.01) {
                let speed = [0.0, 1.4, 4.0, 7.0, 7.0][arena.dice.below(5) as usize];
                player.wish = heading(&mut arena.dice) * speed;
            }
            if let Some(way) = arena.inward(player.feet) {
                (player.wish, player.carried) = (way * 7.0, Vector::ZERO);
            }
            let jumps = arena.dice.chance(*jumping);
            player.step(arena, jumps);
            let Some(time) = network.send(arena.tick, &mut arena.dice) else { continue };
            arena.audit.sighting(&Sighting::new(id, time, wide(player.feet))).unwrap();
            if arena.dice.chance(0.05) {
                shoot(arena, id, time, player.feet);
                count(seen, "shots", true);
            }
            let kind = player.floor.map(|own| arena.kind(own.0));
            count(seen, &kind.map_or("in the air".into(), |own| format!("{own:?}")), true);
            count(seen, "sightings", true);
            count(seen, "sliding", player.floor.is_some() && !player.stands());
            count(seen, "rising faster than a jump", player.rising > 6.0);
            let tick = arena.tick;
            let found = arena.audit.take_offences();
            alarms.extend(found.map(|own| format!("tick {tick}, on {kind:?}: {own:?}")));
        }
    }
    alarms
}

/// `CUTFILL_TRACES=N` draws N times as many.
#[test]
fn two_thousand_honest_traces_raise_no_alarm() {
    let rounds = std::env::var("CUTFILL_TRACES").map_or(1, |text| text.parse().unwrap());
    let (mut seen, mut alarms) = (Seen::new(), Vec::new());
    for (n, mut arena) in (0..rounds).flat_map(arenas).enumerate() {
        alarms.extend(play(&mut arena, &mut seen).iter().map(|own| format!("arena {n}, {own}")));
        *seen.entry("traces".into()).or_default() += PLAYERS;
    }
    println!("{seen:#?}");
    assert!(alarms.is_empty(), "{} alarms:\n{}", alarms.len(), alarms.join("\n"));
    assert!(seen["traces"] >= 2000);
    // Every kind of floor, the last of which is `Moving`, and six other circumstances.
    assert_eq!(seen.values().filter(|&&count| count >= 10).count(), Kind::Moving as usize + 7);
}
