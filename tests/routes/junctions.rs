//! Where routes meet on the level: the ground, the meshes, the collider and `check` must agree.
#![allow(clippy::disallowed_methods, reason = "no bits depend on it")]

use cutfill::{Change, Collider, Grid, JunctionKind, Scene, Surface, World};
use glam::DVec3;
use serde_json::{Value, json};

use crate::common::meshes::{hit, options, part, triangles};
use crate::common::networks::findings;
use crate::common::{assert_near, directed, made, walk};

/// A straight from a place, at a bearing and a grade, which passes the height 1 at the origin.
fn straight(name: &str, style: &str, bearing: f64, [from, to]: [f64; 2], grade: f64) -> Value {
    let (sine, cosine) = bearing.to_radians().sin_cos();
    let profile = json!([{ "at": 0, "height": 1.0 + grade * from }, { "at": to - from, "height": 1.0 + grade * to }]);
    let elements = json!([{ "length": to - from, "start": [sine * from, -cosine * from], "bearing": bearing }]);
    json!({ "name": name, "track": { "style": style }, "alignment": { "elements": elements, "profile": profile }, "sections": [] })
}

fn land(routes: Vec<Value>) -> Value {
    json!({ "layers": [{ "type": "noise", "scale": 90, "amplitude": 2 }], "routes": routes })
}

fn scene(world: &World) -> Scene {
    world.sampler().scene(&Grid::new([-64.0; 2], [129; 2], 1.0).unwrap(), &options(|_| ())).unwrap()
}

/// The heights at which a part's upper sides lie over a place.
fn tops(scene: &Scene, name: &str, [x, z]: [f64; 2]) -> Vec<f64> {
    let ray = [DVec3::new(x, 100.0, z), DVec3::NEG_Y];
    triangles(part(scene, name))
        .filter_map(|own| hit(ray, own))
        .filter(|own| own.1)
        .map(|own| 100.0 - own.0)
        .collect()
}

#[test]
fn roads_meet_at_any_angle_in_one_surface_that_the_collider_shares() {
    let main = straight("main", "road", 90.0, [-120.0, 120.0], 0.05);
    for (bearing, from) in [(0.0, 0.0), (35.0, 0.0), (160.0, 0.0), (0.0, -120.0), (50.0, -120.0)] {
        let world = directed(land(vec![
            main.clone(),
            straight("side", "road", bearing, [from, 120.0], -0.02),
        ]));
        assert_eq!(
            (world.junctions().len(), world.junctions()[0].kind, findings(&world)),
            (1, JunctionKind::Roads, vec![]),
            "{bearing}"
        );
        let (scene, mut collider) =
            (scene(&world), Collider::new(&world, &Surface::DEFAULT, 0).unwrap());
        for (route, aside) in
            world.routes().iter().flat_map(|route| [-2.3, 0.1, 2.3].map(|aside| (route, aside)))
        {
            let mut last = None::<f64>;
            for own in walk(route, 0.31)
                .skip(1)
                .filter(|own| own.position[0].abs() + own.position[2].abs() < 40.0)
            {
                let [x, z] = [
                    own.position[0] - aside * own.tangent[2],
                    own.position[2] + aside * own.tangent[0],
                ];
                let tops = tops(&scene, "road", [x, z]);
                assert_eq!(tops.len(), 1, "{bearing}: {} at {x}, {z}: {tops:?}", route.name());
                assert!(
                    (0.0..0.9).contains(&(tops[0] - world.height(x, z).unwrap())),
                    "{bearing} at {x}, {z}"
                );
                assert_near(last.replace(tops[0]).unwrap_or(tops[0]), tops[0], 0.04);
                assert_near(collider.floor([x, 50.0, z]).unwrap().height, tops[0], 0.03);
            }
        }
    }
}

#[test]
fn the_corners_of_a_junction_are_rounded() {
    let world = directed(land(vec![
        straight("main", "road", 90.0, [-120.0, 120.0], 0.0),
        straight("side", "road", 0.0, [0.0, 120.0], 0.0),
    ]));
    let scene = scene(&world);
    assert_eq!(
        [[3.8, -3.7], [-3.8, -3.7], [3.8, 3.7], [9.0, -9.0]]
            .map(|at| tops(&scene, "road", at).len()),
        [1, 1, 0, 0]
    );
}

#[test]
fn rails_cross_roads_and_each_other_on_the_level() {
    for (style, kind) in [("road", JunctionKind::LevelCrossing), ("rail", JunctionKind::Diamond)] {
        let keys = land(vec![
            straight("rail", "rail", 90.0, [-120.0, 120.0], 0.01),
            straight("other", style, 20.0, [-120.0, 120.0], 0.0),
        ]);
        let world = directed(keys.clone());
        assert_eq!((world.junctions()[0].kind, findings(&world)), (kind, vec![]));
        assert!(made(keys.clone()).junctions().is_empty() && !findings(&made(keys)).is_empty());
    }
}

#[test]
fn a_junction_that_is_laid_in_play_is_the_one_that_a_recipe_gives() {
    let (main, mut side) = (
        straight("main", "road", 90.0, [-120.0, 120.0], 0.04),
        straight("side", "road", 10.0, [0.0, 120.0], 0.0),
    );
    let (before, whole) =
        (directed(land(vec![main.clone()])), directed(land(vec![main, side.clone()])));
    side["type"] = json!("route");
    let after = before.changed(&Change::from_bytes(side.to_string()).unwrap()).unwrap().world;
    assert!(
        after.junctions() == whole.junctions()
            && part(&scene(&after), "road") == part(&scene(&whole), "road")
    );
    let removed = after
        .changed(&Change::from_bytes(r#"{ "type": "remove_route", "name": "side" }"#).unwrap())
        .unwrap()
        .world;
    assert!(
        removed.junctions().is_empty()
            && part(&scene(&removed), "road") == part(&scene(&before), "road")
    );
}

#[test]
fn a_road_has_markings_and_on_a_high_bank_barriers() {
    let on = |ground: f64| {
        scene(&directed(
            json!({ "layers": [{ "type": "flat", "height": ground }], "routes": [straight("a", "road", 90.0, [-120.0, 120.0], 0.0)] }),
        ))
    };
    let has = |scene: &Scene, name: &str| scene.parts.iter().any(|own| own.name == name);
    let [low, high] = [0.0, -5.0].map(on);
    assert_eq!(
        [has(&low, "markings"), has(&low, "barriers"), has(&high, "barriers")],
        [true, false, true]
    );
}
