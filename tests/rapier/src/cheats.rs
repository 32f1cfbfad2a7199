//! Cheats of a metre or more, as Rapier measures them. Half of those with a size are of just that.

use std::collections::BTreeMap;

use cutfill::{Cheat, Shot, Sighting};
use rapier3d::prelude::*;

use crate::arena::{Arena, DECK, HOUSE, Kind, WALL, arenas, heading, wide, within};
use crate::player::Player;
use crate::walker::RATE;

/// The ticks between sightings, which makes 20 a second.
const EVERY: usize = 3;
const SECOND: usize = RATE as usize;
/// The rise per metre of the policy's 50°.
const STEEPEST: f32 = 1.19;

/// The feet at each tick, and a shot after the last.
struct Trace(Vec<Vector>, Option<[Vector; 2]>);

/// Makes a trace with a cheat of a size, unless the place that it drew has no room for one.
type Plant = fn(&mut Arena, f32) -> Option<Trace>;

fn run(arena: &Arena, player: &mut Player, ticks: usize) -> Vec<Vector> {
    let step = |_| {
        player.step(arena, false);
        player.feet
    };
    (0..ticks).map(step).collect()
}

/// An honest run that ends in a rest on something fixed. After that rest, no speed from a slide or a
/// deck can be left.
fn prelude(arena: &mut Arena) -> Option<(Player, Vec<Vector>)> {
    let mut player = Player::new(arena.spawn(), heading(&mut arena.dice) * 7.0);
    let mut path = run(arena, &mut player, SECOND);
    player.wish = Vector::ZERO;
    path.extend(run(arena, &mut player, SECOND));
    let (floor, _) = player.floor.filter(|own| own.1 && arena.kind(own.0) != Kind::Moving)?;
    path.extend(run(arena, &mut player, 3 * SECOND + 1));
    (player.floor == Some((floor, true))).then_some((player, path))
}

/// The greatest rise per metre of what a player can touch between two sightings, but for a high wall.
fn steepest(arena: &Arena, feet: Vector) -> Option<f32> {
    let around = (0..128_u8).map(|n| {
        let way = Rotation::from_rotation_y(0.2 * f32::from(n / 4)) * Vector::X;
        let near = feet + way * 0.2 * f32::from(1 + n % 4) + Vector::Y * 2.0;
        let floor = |step: Vector| arena.floor_under(near + step * 0.05).map(|own| own.y);
        let heights @ [middle, beside, behind] =
            [floor(Vector::ZERO)?, floor(Vector::X)?, floor(Vector::Z)?];
        let is_in_wall = heights.iter().any(|&y| y > feet.y + 1.99);
        Some(if is_in_wall { 0.0 } else { (beside - middle).hypot(behind - middle) / 0.05 })
    });
    Some(around.collect::<Option<Vec<_>>>()?.into_iter().fold(0.0, f32::max))
}

fn sink(arena: &mut Arena, size: f32) -> Option<Trace> {
    let (player, mut path) = prelude(arena)?;
    let (floor, foot) = arena.cast(player.feet + Vector::Y * 0.1, -Vector::Y, 0.5)?;
    let below = foot - Vector::Y * size;
    path.extend([below; EVERY]);
    // Not into a tunnel, or to beside a cliff.
    let is_in_rock = arena.is_clear(below, 0.6) && arena.floor_under(below).is_none();
    (arena.kind(floor) == Kind::Ground && is_in_rock).then_some(Trace(path, None))
}

fn hover(arena: &mut Arena, size: f32) -> Option<Trace> {
    let (player, mut path) = prelude(arena)?;
    let above = player.feet + Vector::Y * size;
    // It rises no faster than a jump does.
    path.extend((0..4 * SECOND).map(|n| player.feet.move_towards(above, 0.07 * n as f32)));
    let is_dry = arena.audit.collider().world().water(above.x.into(), above.z.into()).unwrap();
    (arena.is_clear(above, 0.9) && is_dry.is_none()).then_some(Trace(path, None))
}

/// A client that runs so much faster for a second, where no slide could have sped it.
fn speed(arena: &mut Arena, size: f32) -> Option<Trace> {
    let (mut player, mut path) = prelude(arena)?;
    let start = player.feet;
    player.wish = heading(&mut arena.dice) * (7.0 + size + 0.2);
    for _ in 0..SECOND {
        path.extend(run(arena, &mut player, 1));
        player.floor.filter(|own| own.1 && arena.kind(own.0) != Kind::Moving)?;
        steepest(arena, player.feet).filter(|&rise| rise < STEEPEST)?;
    }
    ((player.feet - start).with_y(0.0).length() >= 8.0).then_some(Trace(path, None))
}

fn blink(arena: &mut Arena, size: f32) -> Option<Trace> {
    let (player, mut path) = prelude(arena)?;
    let ahead = player.feet + heading(&mut arena.dice) * (0.35 + size);
    path.extend([arena.floor_under(ahead + Vector::Y)?; EVERY]);
    Some(Trace(path, None))
}

fn one_of(arena: &mut Arena, kind: Kind) -> Option<(ColliderHandle, Pose)> {
    let all: Vec<_> = arena.things.iter().filter(|own| own.0 == kind).collect();
    let handle = all.get(arena.dice.below(all.len() as u32) as usize)?.1;
    Some((handle, arena.pose(handle)))
}

/// A player at rest on a thing, and that one's way there.
fn on_top(arena: &mut Arena, kind: Kind, height: f32) -> Option<(Player, Vec<Vector>)> {
    let (handle, pose) = one_of(arena, kind)?;
    let feet = pose * (heading(&mut arena.dice) * 2.0).with_y(0.5 * height + 0.05);
    let mut player = Player::new(feet, Vector::ZERO);
    let path = run(arena, &mut player, SECOND + 1);
    let is_open = arena.floor_under(feet.with_y(3000.0))?.y < feet.y
        && arena.is_clear(feet + Vector::Y * 2.0, 1.9);
    (player.floor == Some((handle, true)) && is_open).then_some((player, path))
}

fn high_jump(arena: &mut Arena, size: f32) -> Option<Trace> {
    let (mut player, mut path) = on_top(arena, Kind::House, HOUSE[1])?;
    player.jump += size;
    player.step(arena, true);
    path.extend(run(arena, &mut player, 3 * SECOND));
    Some(Trace(path, None))
}

fn through_deck(arena: &mut Arena, _: f32) -> Option<Trace> {
    let (mut player, mut path) = on_top(arena, Kind::Deck, DECK[1])?;
    player.ignored = player.floor.map(|own| own.0);
    path.extend(run(arena, &mut player, 2 * SECOND));
    // The knee, too, ends a metre under the deck.
    (player.feet.y < path[0].y - 2.1).then_some(Trace(path, None))
}

/// A player who stands 2 m before the middle of a thing's side, and faces it.
fn before(arena: &mut Arena, kind: Kind, depth: f32) -> Option<(ColliderHandle, Player, Vector)> {
    let (handle, pose) = one_of(arena, kind)?;
    let side = if arena.dice.chance(0.5) { 1.0 } else { -1.0 };
    let place =
        pose * Vector::new(side * (0.5 * depth + 2.0), 2.0, within(&mut arena.dice, -2.0, 2.0));
    let mut player = Player::new(arena.floor_under(place)? + Vector::Y * 0.3, Vector::ZERO);
    run(arena, &mut player, SECOND);
    let way = pose.rotation * Vector::X * -side;
    let is_faced = arena.cast(player.feet + Vector::Y * 0.8, way, 3.0)?.0 == handle;
    (player.stands() && is_faced && (player.feet.y - place.y).abs() < 4.0)
        .then_some((handle, player, way))
}

fn ghost(arena: &mut Arena, kind: Kind, depth: f32) -> Option<Trace> {
    let (handle, mut player, way) = before(arena, kind, depth)?;
    let speed = within(&mut arena.dice, 1.4, 7.0);
    (player.ignored, player.wish) = (Some(handle), way * speed);
    let path = run(arena, &mut player, (3.6 / speed * RATE as f32) as usize + EVERY);
    let is_level = path.iter().all(|own| (own.y - arena.pose(handle).translation.y).abs() < 3.0);
    ((player.feet - path[0]).dot(way) >= 3.2 && is_level).then_some(Trace(path, None))
}

/// Up a sheer wall, to so much over what a jump reaches from the highest ground near by.
fn climb(arena: &mut Arena, size: f32) -> Option<Trace> {
    let (handle, mut player, way) = before(arena, Kind::Wall, WALL[0])?;
    player.wish = way * 2.0;
    let mut path = run(arena, &mut player, 2 * SECOND);
    let (start, speed) = (player.feet, within(&mut arena.dice, 0.5, 12.0));
    // A run up a slope or over a kerb throws a jumper higher.
    let rise = steepest(arena, start)?.min(STEEPEST);
    let top = start.y + (4.86 + 7.0 * rise).powi(2) / 19.62 + rise + size;
    while player.feet.y < top && path.len() < 20 * SECOND {
        player.rising = speed;
        path.extend(run(arena, &mut player, 1));
    }
    path.extend([player.feet; EVERY]);
    let is_on_wall = arena.cast(player.feet - Vector::Y * 0.5, way, 1.0)?.0 == handle;
    (is_on_wall && player.feet.y >= top).then_some(Trace(path, None))
}

fn shot_through_wall(arena: &mut Arena, size: f32) -> Option<Trace> {
    let (_, player, way) = before(arena, Kind::Wall, WALL[0])?;
    let eye = player.feet + Vector::Y * 1.6;
    Some(Trace(vec![player.feet], Some([eye, eye + way * (2.2 + size)])))
}

fn shot_from_afar(arena: &mut Arena, size: f32) -> Option<Trace> {
    let (player, path) = prelude(arena)?;
    let muzzle = player.feet + Vector::Y * 1.6 + heading(&mut arena.dice) * (3.0 + size);
    Some(Trace(path, Some([muzzle, muzzle + Vector::Y * 0.5])))
}

fn found(arena: &mut Arena, player: u32, Trace(path, shot): &Trace) -> Vec<Cheat> {
    let mut time = 0.0;
    for (tick, &feet) in path.iter().enumerate().step_by(EVERY) {
        time = tick as f64 / f64::from(RATE);
        arena.audit.sighting(&Sighting::new(player, time, wide(feet))).unwrap();
    }
    if let &Some([from, to]) = shot {
        arena.audit.shot(&Shot::new(player, time, wide(from), wide(to))).unwrap();
    }
    arena.audit.take_offences().map(|own| own.cheat).collect()
}

#[test]
fn every_planted_cheat_of_a_metre_or_more_is_caught() {
    use Cheat::*;
    let plants: [(&str, Plant, &[Cheat]); 11] = [
        ("sink", sink, &[Underground]),
        ("hover", hover, &[Hovering]),
        ("speed", speed, &[TooFast]),
        ("blink", blink, &[TooFast, Underground]),
        ("high jump", high_jump, &[Hovering]),
        ("through a deck", through_deck, &[ThroughSolid]),
        ("through a wall", |arena, _| ghost(arena, Kind::Wall, WALL[0]), &[ThroughSolid]),
        ("into a house", |arena, _| ghost(arena, Kind::House, HOUSE[0]), &[ThroughSolid]),
        ("climb", climb, &[Climbing, Hovering]),
        ("shot through a wall", shot_through_wall, &[ShotThroughSolid, ShotThroughHill]),
        ("shot from afar", shot_from_afar, &[ShotFromAfar]),
    ];
    let rounds = std::env::var("CUTFILL_TRACES").map_or(1, |text| text.parse().unwrap());
    let (mut planted, mut missed) = (BTreeMap::<_, u32>::new(), Vec::new());
    for (n, mut arena) in (0..rounds).flat_map(arenas).enumerate() {
        for (&(name, plant, wanted), player) in plants.iter().cycle().zip(0..11 * 24) {
            let size = if player % 2 == 0 { 1.0 } else { within(&mut arena.dice, 1.0, 6.0) };
            let Some(trace) = plant(&mut arena, size) else { continue };
            *planted.entry(name).or_default() += 1;
            let found = found(&mut arena, player, &trace);
            if !found.iter().any(|own| wanted.contains(own)) {
                let end = trace.0.last();
                missed.push(format!("arena {n}, {name} of {size} m, to {end:?}: {found:?}"));
            }
        }
    }
    println!("{planted:#?}");
    assert!(missed.is_empty(), "{} are missed:\n{}", missed.len(), missed.join("\n"));
    assert!(plants.iter().all(|own| planted[own.0] >= 30));
}
