//! The game's own things: for floors and rays, for the audit, and in replays.
#![allow(clippy::disallowed_methods, reason = "nothing here decides bits")]

use cutfill::{
    Audit, Cheat, Collider, Cue, Match, MatchOptions, ObjectEdit, Policy, Rect, Replay,
    ReplayOptions, Shape, Shot, Sighting, Simulation, Solid, Standing, Subject, Surface, Transform,
};
use glam::{DQuat, DVec3};
use serde_json::json;

use crate::collider;
use crate::common::{assert_near, preset, world};
use crate::policies::{cheats, level};
use crate::walker::Dice;

fn add(id: u32, shape: cutfill::Result<Shape>, position: [f64; 3]) -> ObjectEdit {
    ObjectEdit::Add { id, shape: shape.unwrap(), transform: Transform::at(position) }
}

fn flat() -> Collider {
    collider(&world(json!([])), &Surface::DEFAULT)
}

/// With things that have stood there for long.
fn among(edits: impl IntoIterator<Item = ObjectEdit>) -> Audit {
    let mut audit = level(&Policy::DEFAULT);
    edits.into_iter().for_each(|edit| audit.cue(&edit.into(), -10.0).unwrap());
    audit
}

/// The twelve triangles of a box.
fn box_mesh(size: [f64; 3]) -> cutfill::Result<Shape> {
    let corners: Vec<_> = (0..8)
        .map(|n| [0, 1, 2].map(|axis| size[axis] * (f64::from(n >> axis & 1) - 0.5)))
        .collect();
    let quads =
        [[0, 1, 3, 2], [4, 5, 7, 6], [0, 1, 5, 4], [2, 3, 7, 6], [0, 2, 6, 4], [1, 3, 7, 5]];
    Shape::mesh(
        &corners,
        &quads.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).collect::<Vec<_>>(),
    )
}

#[test]
fn rays_meet_turned_boxes_as_they_do_their_triangles_while_those_move() {
    let (mut boxes, mut meshes, mut dice, mut hits) = (flat(), flat(), Dice(1), 0);
    let point = |dice: &mut Dice| {
        [dice.within(-60.0, 60.0), dice.within(30.0, 50.0), dice.within(-60.0, 60.0)]
    };
    for round in 0..600 {
        let rotation =
            DQuat::from_array([(); 4].map(|()| dice.within(-1.0, 1.0))).normalize().to_array();
        let (id, size) = (round % 200, [(); 3].map(|()| dice.within(0.1, 3.0)));
        let transform = Transform::at(point(&mut dice))
            .with_rotation(rotation)
            .with_scale(dice.within(0.5, 6.0));
        for (collider, shape) in [(&mut boxes, Shape::cuboid(size)), (&mut meshes, box_mesh(size))]
        {
            let edit = match round / 200 {
                0 => ObjectEdit::Add { id, shape: shape.unwrap(), transform },
                2 if id % 2 == 0 => ObjectEdit::Remove { id },
                _ => ObjectEdit::Move { id, transform },
            };
            collider.edit(&edit).unwrap();
        }
        // From above all of them, as a ray that starts in a box ends there.
        let ([x, _, z], to) = (point(&mut dice), point(&mut dice));
        let [solid, hollow] =
            [&mut boxes, &mut meshes].map(|own| own.cast([x, 70.0, z], to).unwrap());
        assert_eq!(solid.map(|hit| hit.object), hollow.map(|hit| hit.object));
        for (a, b) in solid.iter().zip(hollow) {
            assert_near(a.distance, b.distance, 1e-9);
            assert_near(DVec3::from(a.normal).dot(b.normal.into()), 1.0, 1e-9);
            hits += 1;
        }
    }
    assert!(hits > 100, "{hits}");
}

#[test]
fn a_capsule_is_round() {
    let mut collider = flat();
    collider.edit(&add(3, Shape::capsule(1.0, 6.0), [0.0, 10.0, 0.0])).unwrap();
    let floor = collider.floor([0.6, 20.0, 0.0]).unwrap();
    assert_eq!((floor.solid, floor.object, floor.route), (Solid::Object, Some(3), None));
    assert_near(floor.height, 12.8, 1e-9);
    assert_near(floor.normal[0], 0.6, 1e-9);
    assert_near(
        collider.cast([-5.0, 9.0, 0.6], [5.0, 9.0, 0.6]).unwrap().unwrap().distance,
        4.2,
        1e-9,
    );
    assert!(collider.sees([-5.0, 12.9, 0.6], [5.0, 12.9, 0.6]).unwrap());
    assert_eq!(collider.cast([0.0, 9.0, 0.0], [5.0, 9.0, 0.0]).unwrap().unwrap().distance, 0.0);
}

#[test]
fn a_hollow_is_cut_out_of_the_ground() {
    let mut collider = flat();
    collider.edit(&add(1, Shape::hollow([6.0, 3.0, 6.0]), [0.0, -3.0, 0.0])).unwrap();
    collider.edit(&add(2, Shape::hollow([2.0, 5.0, 2.0]), [3.5, -2.0, 0.0])).unwrap();
    let floor = collider.floor([0.0, -3.0, 0.0]).unwrap();
    assert_eq!((floor.depth, floor.object, floor.normal), (0.0, Some(1), [0.0, 1.0, 0.0]));
    assert_near(floor.height, -4.5, 1e-9);
    // Down the shaft, and from one into the other.
    assert_near(collider.floor([4.0, 5.0, 0.0]).unwrap().height, -4.5, 1e-9);
    assert_near(
        collider.cast([0.0, -3.0, 0.0], [9.0, -3.0, 0.0]).unwrap().unwrap().distance,
        4.5,
        1e-9,
    );
    assert_eq!(collider.floor([0.0, 5.0, 0.0]).unwrap().solid, Solid::Ground);
    assert_near(collider.floor([-4.0, -3.0, 0.0]).unwrap().depth, 1.0, 1e-9);
}

#[test]
fn a_solid_model_stands_at_each_of_its_placements_whatever_the_cache() {
    let world = preset("yamaai", 0);
    let cedar = world.recipe().models().iter().position(|name| name == "cedar").unwrap() as u32;
    let placed = world.placements(Rect::around([0.0; 2], 40.0)).unwrap();
    let trees: Vec<_> = placed.iter().filter(|own| own.model == cedar).take(40).collect();
    let model = |shape| ObjectEdit::Model {
        name: "cedar".into(),
        shape,
        transform: Transform::at([0.0, 50.0, 0.0]),
    };
    assert_eq!(trees.len(), 40);
    for cache in [0, Collider::DEFAULT_CACHE] {
        let mut collider = Collider::new(&world, &Surface::DEFAULT, cache).unwrap();
        collider.edit(&model(Shape::capsule(0.2, 0.4).ok())).unwrap();
        for tree in &trees {
            let ball = DVec3::from(tree.position)
                + DQuat::from_array(tree.rotation) * DVec3::Y * 50.0 * tree.scale;
            let floor = collider.floor((ball + DVec3::Y).into()).unwrap();
            assert_eq!((floor.solid, floor.object), (Solid::Model, Some(cedar)));
            assert_near(floor.height, ball.y + 0.2 * tree.scale, 1e-6);
        }
        collider.edit(&model(None)).unwrap();
        assert_eq!(
            collider.floor([trees[0].position[0], 500.0, trees[0].position[2]]).unwrap().object,
            None
        );
    }
}

#[test]
fn bad_edits_are_refused_by_name() {
    let mut collider = collider(&preset("yamaai", 0), &Surface::DEFAULT);
    collider.edit(&add(1, Shape::cuboid([1.0; 3]), [0.0; 3])).unwrap();
    let turned = Transform::default().with_rotation([0.0; 4]);
    for (edit, message) in [
        (add(1, Shape::cuboid([1.0; 3]), [0.0; 3]), "id: there is an object 1 already"),
        (ObjectEdit::Remove { id: 2 }, "id: there is no object 2"),
        (
            ObjectEdit::Move { id: 1, transform: turned },
            "rotation: has a length of 0; give a unit quaternion",
        ),
        (add(2, Shape::cuboid([1.0; 3]), [0.0, f64::NAN, 0.0]), "position: y is not a number"),
        (
            ObjectEdit::Model { name: "cedr".into(), shape: None, transform: Transform::default() },
            "name: unknown model `cedr`; the nearest is `cedar`",
        ),
    ] {
        assert!(collider.edit(&edit).unwrap_err().to_string().starts_with(message), "{message}");
    }
    assert_eq!(Shape::mesh(&[[0.0; 3]], &[[0, 0, 1]]).unwrap_err().place(), "triangles[0]");
    assert_eq!(Shape::capsule(1.0, 1.0).unwrap_err().place(), "height");
    for (list, message) in [
        (
            json!([{ "type": "box", "id": 1, "size": [1, "a", 1] }]),
            "[0].size[1]: expected a number, found the text \"a\"",
        ),
        (
            json!([{ "type": "remove", "id": 1.0, "tme": 2 }]),
            "[0].tme: unknown key `tme`; the nearest is `time`",
        ),
        (json!([{ "type": "policy", "slope": 90 }]), "[0].policy.slope: 90 is not from 1 to 89"),
        (
            json!([{ "type": "capsule", "radius": 1, "height": 2 }]),
            "[0].id: give either this or `model`",
        ),
    ] {
        let error =
            Cue::list_from_json(list.to_string(), &Policy::DEFAULT).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_roof_and_a_cellar_need_no_stance() {
    let things = [
        add(1, Shape::cuboid([40.0, 3.0, 4.0]), [0.0, 1.5, 0.0]),
        add(2, box_mesh([40.0, 3.0, 4.0]), [0.0, 1.5, 10.0]),
        add(3, Shape::hollow([40.0, 3.0, 4.0]), [0.0, -3.0, 20.0]),
        add(4, Shape::capsule(3.0, 6.0), [0.0, 0.0, 30.0]),
    ];
    let (mut audit, mut bare) = (among(things), level(&Policy::DEFAULT));
    for (y, z, speed, cheat) in [
        (3.0, 0.0, 3.0, Cheat::Hovering),
        (3.0, 10.0, 3.0, Cheat::Hovering),
        (-4.5, 20.0, 3.0, Cheat::Underground),
        (3.0, 30.0, 0.0, Cheat::Hovering),
    ] {
        assert_eq!(cheats(&mut audit, |time| [speed * time, y, z]), [], "{z}");
        assert_eq!(cheats(&mut bare, |time| [speed * time, y, z]), [cheat]);
        assert_eq!(cheats(&mut audit, |time| [speed * time, y + 1.0, z]), [Cheat::Hovering], "{z}");
    }
    assert_eq!(cheats(&mut audit, |time| [time, 0.0, 0.0]), [Cheat::ThroughSolid]);
}

#[test]
fn walls_are_not_passed_or_climbed_but_corners_are_cut() {
    let quad = [[0.0, -1.0, -9.0], [0.0, 4.0, -9.0], [0.0, 4.0, 9.0], [0.0, -1.0, 9.0]];
    for wall in [Shape::mesh(&quad, &[[0, 1, 2], [0, 2, 3]]), Shape::cuboid([0.1, 8.0, 18.0])] {
        let mut audit = among([add(1, wall, [0.0; 3])]);
        for speed in [1.0, 4.0, 7.0] {
            assert_eq!(
                cheats(&mut audit, |time| [speed * time - 1.53, 0.0, 0.0]),
                [Cheat::ThroughSolid],
                "{speed}"
            );
            assert_eq!(cheats(&mut audit, |time| [speed * time - 1.53, 0.0, 8.9]), []);
        }
        assert_eq!(cheats(&mut audit, |time| [0.4, time, 0.0]), [Cheat::Hovering]);
        // Hugging it, with positions that are off by the tolerance.
        assert_eq!(
            cheats(&mut audit, |time| [0.12 * (9.0 * time).cos() + 0.03 * time, 0.0, time]),
            []
        );
    }
}

#[test]
fn a_kerb_throws_a_jumper_as_a_ramp_does() {
    // After a second's run, a jump at x = 0 that rises 5 m.
    let jump = |time: f64| {
        let aloft = time - 1.0;
        [3.0 * aloft, (9.9 * aloft - 4.905 * aloft * aloft).max(0.0), 0.0]
    };
    let size = [1.0, 0.3, 9.0];
    for kerb in [Shape::cuboid(size), box_mesh(size)] {
        assert_eq!(cheats(&mut among([add(1, kerb.clone(), [0.6, 0.0, 0.0])]), jump), []);
        assert_eq!(cheats(&mut among([add(1, kerb, [-9.0, 0.0, 0.0])]), jump), [Cheat::Hovering]);
    }
}

#[test]
fn a_ceiling_holds_a_jumper_only_while_the_jump_would_rise() {
    for (hung, wanted) in [(0.45_f64, vec![]), (2.0, vec![Cheat::Hovering])] {
        let mut audit = among([add(1, Shape::cuboid([9.0, 1.0, 9.0]), [0.0, 3.3, 0.0])]);
        let height = |aloft: f64| (4.85 * aloft).min(1.0 - 4.905 * (aloft - hung).max(0.0).powi(2));
        assert_eq!(cheats(&mut audit, |time| [0.0, height(time - 1.0).max(0.0), 0.0]), wanted);
    }
}

#[test]
fn a_moving_deck_carries_and_gives_its_speed() {
    let ride = |velocity: [f64; 3], lag: f64, offset: &dyn Fn(f64) -> [f64; 3]| {
        let mut audit = among([add(1, Shape::cuboid([6.0, 1.0, 6.0]), [0.0, 19.5, 0.0])]);
        let place = |time: f64| DVec3::new(0.0, 20.0, 0.0) + DVec3::from(velocity) * time.max(0.0);
        for time in (0..240).map(|tick| f64::from(tick) / 60.0) {
            let transform = Transform::at((place(time) - DVec3::Y * 0.5).into());
            audit.cue(&ObjectEdit::Move { id: 1, transform }.into(), time).unwrap();
            audit
                .sighting(&Sighting::new(
                    1,
                    time,
                    (place(time - lag) + DVec3::from(offset(time))).into(),
                ))
                .unwrap();
        }
        let mut all: Vec<_> = audit.take_offences().map(|own| own.cheat).collect();
        all.sort();
        all.dedup();
        all
    };
    let hop = |time: f64| [0.0, 4.85 * (time % 0.98) - 4.905 * (time % 0.98).powi(2), 0.0];
    for velocity in [[30.0, 0.0, 0.0], [0.0, 18.0, 0.0], [5.0, -4.0, 5.0]] {
        for lag in [0.0, 0.8] {
            assert_eq!(
                [ride(velocity, lag, &|_| [0.0; 3]), ride(velocity, lag, &hop)],
                [[], []],
                "{velocity:?}, {lag}"
            );
        }
    }
    assert_eq!(ride([30.0, 0.0, 0.0], 0.0, &|_| [0.0, 1.0, 0.0]), [Cheat::Hovering]);
    assert!(ride([3.0, 0.0, 0.0], 0.0, &|time| [-14.0 * time, 0.0, 0.0]).contains(&Cheat::TooFast));
}

#[test]
fn a_thing_counts_for_and_against_a_player_only_once_the_latency_is_over() {
    let mut audit = among([add(1, Shape::cuboid([4.0; 3]), [0.0; 3])]);
    audit.cue(&ObjectEdit::Remove { id: 1 }.into(), 1.0).unwrap();
    audit.cue(&add(2, Shape::cuboid([4.0; 3]), [9.0, 0.0, 0.0]).into(), 1.0).unwrap();
    for (player, feet, cheat) in
        [(1, [0.0, 2.0, 0.0], Cheat::Hovering), (2, [9.0, 0.0, 0.0], Cheat::ThroughSolid)]
    {
        (0..80).for_each(|n| {
            audit.sighting(&Sighting::new(player, f64::from(n) / 20.0, feet)).unwrap()
        });
        let first = audit.take_offences().next().unwrap();
        assert!(first.cheat == cheat && (2.0..3.0).contains(&first.time), "{first:?}");
    }
}

#[test]
fn shots_stop_at_cover_unless_it_is_pierceable() {
    let wall = || Shape::cuboid([0.2, 4.0, 8.0]);
    let mut audit = among([
        add(1, wall(), [0.0, 2.0, 0.0]),
        add(2, wall().map(Shape::pierceable), [0.0, 2.0, 20.0]),
    ]);
    let mut shot = |z: f64, to: f64| {
        audit.shot(&Shot::new(1, 0.0, [-9.0, 1.6, z], [to, 1.6, z])).unwrap();
        audit.take_offences().map(|own| own.cheat).collect::<Vec<_>>()
    };
    assert_eq!(shot(0.0, 1.0), [Cheat::ShotThroughSolid]);
    assert_eq!([shot(0.0, -0.1), shot(3.9, 9.0), shot(20.0, 9.0)], [[], [], []]);
}

#[test]
fn a_replay_has_the_objects_the_trains_and_the_policies() {
    let mut live =
        Match::new(Simulation::new(&preset("metro", 0), 20).unwrap(), &MatchOptions::DEFAULT)
            .unwrap();
    let house = box_mesh([9.0, 4.0, 9.0]).unwrap();
    live.step(1500).unwrap();
    for id in 0..50 {
        live.cue(&add(id, Ok(house.clone()), [20.0 * f64::from(id), 98.0, 0.0]).into()).unwrap();
    }
    live.cue(&Cue::Policy(
        Subject::Player(3),
        Some(Policy::DEFAULT.with_speed(90.0).with_flight(5.0)),
    ))
    .unwrap();
    for tick in 0..240 {
        if tick % 120 == 0 {
            live.cue(&Cue::SolidTrains(tick == 0)).unwrap();
        }
        live.step(1).unwrap();
        let (time, car) =
            (live.simulation().time(), live.simulation().cars(0, 1.0).unwrap().nth(1).unwrap());
        let inside =
            live.collider().floor((DVec3::from(car.body.position) + DVec3::Y).into()).unwrap();
        assert_eq!(inside.solid == Solid::Train, tick < 120);
        let feet = [car.body.position[0], inside.height, car.body.position[2]];
        for (player, feet) in [(1, feet), (2, [40.0, 100.0, 0.0]), (3, [80.0 * time, 300.0, 0.0])] {
            live.sighting(&Sighting::new(player, time, feet)).unwrap();
        }
        assert!(tick >= 120 || live.offences().is_empty(), "{:?}", live.offences());
    }
    live.finish().unwrap();
    assert!(live.offences().iter().all(|own| own.player == 1) && !live.offences().is_empty());

    let rerun = |options: ReplayOptions| {
        let mut replay = Replay::new(&options);
        replay.feed(live.bytes()).and_then(|()| replay.run(u64::MAX)).unwrap();
        assert_eq!(replay.verdict().standing, Standing::Whole);
        replay
    };
    let (same, strict) =
        (rerun(ReplayOptions::DEFAULT), rerun(ReplayOptions::DEFAULT.with_policy(Policy::DEFAULT)));
    assert_eq!(
        (same.offences(), same.verdict().objects, same.verdict().policies),
        (live.offences(), 50, 1)
    );
    assert!(
        strict.offences().iter().any(|own| own.player == 3)
            && strict.offences().iter().all(|own| own.player != 2)
    );
}
