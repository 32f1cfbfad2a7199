//! The forms of bridges, portals and drains.

use crate::common::meshes::{hit, options, part, triangles};
use crate::common::{assert_near, routed};
use cutfill::{Scene, World, check_routes};
use glam::DVec3;
use serde_json::{Value, json};

fn scene(world: &World, step: f64) -> Scene {
    world.sampler().whole_scene(Some(step), &options(|_| ())).unwrap()
}

/// The part that a ray meets first, and where.
fn first_met(scene: &Scene, from: [f64; 3], way: DVec3) -> Option<(&str, DVec3)> {
    let from = DVec3::from(from);
    let all = scene.parts.iter().flat_map(|part| {
        triangles(&part.mesh).filter_map(move |own| Some((&part.name, hit([from, way], own)?.0)))
    });
    all.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(name, metres)| (&name[..], from + way * metres))
}

/// A bridge from x = 0 to 200 in spans of 20 m, over a gorge of some `depth`.
fn bridged(depth: f64, style: &str, other: Option<Value>) -> World {
    let gorge =
        json!([{ "type": "peak", "center": [100, 0], "height": -depth, "spread": [9000, 1e9] }]);
    let route = json!({
        "name": "over", "spline": { "points": [[-40, 0, 0], [240, 0, 0]] }, "track": { "style": style },
        "sections": [{ "type": "bridge", "from": 40, "to": 240 }],
    });
    routed(gorge, [route].into_iter().chain(other).collect())
}

/// The part under the span from x = 100 to 120, and how much lower it is near a pier than in the middle.
fn underside(scene: &Scene, z: f64) -> (&str, f64) {
    let [middle, end] =
        [110.3, 103.3].map(|x| first_met(scene, [x, -9.0, z], DVec3::Y).expect("there is a deck"));
    (middle.0, middle.1.y - end.1.y)
}

#[test]
fn a_bridge_takes_the_form_that_suits_its_height() {
    for (depth, style, name, haunch) in [
        (15.0, "rail", "girders", 0.0),
        (15.0, "road", "deck", 0.0),
        // A circle of 8.85 m has fallen by this much, 6.7 m from its crown.
        (35.0, "rail", "deck", 3.07),
        (70.0, "road", "deck", 1.08),
    ] {
        let world = bridged(depth, style, None);
        let girder = 0.361 * world.routes()[0].formation()[0];
        let scene = scene(&world, 2.0);
        let found = underside(&scene, girder + 0.1);
        assert_eq!(found.0, name, "{depth}");
        assert_near(found.1, haunch, 0.1);
        assert_eq!(check_routes(&world).unwrap()[0].findings, []);
    }
}

#[test]
fn an_arch_gives_way_to_a_route_below_it() {
    let below = json!({ "name": "under", "spline": { "points": [[113, -9, -60], [113, -9, 60]] } });
    let world = bridged(35.0, "rail", Some(below));
    assert!(check_routes(&world).unwrap().iter().all(|report| report.findings.is_empty()));
    let scene = scene(&world, 2.0);
    let soffit = |x| first_met(&scene, [x, -9.0, 0.1], DVec3::Y).unwrap().1.y;
    assert_near(soffit(103.3), soffit(107.0), 1e-9);
    assert!(soffit(63.3) < soffit(70.3) - 2.0);
}

#[test]
fn every_form_of_bridge_has_a_railing_on_each_side() {
    for (depth, style) in [(15.0, "rail"), (15.0, "road"), (35.0, "rail"), (70.0, "rail")] {
        let world = bridged(depth, style, None);
        let ([width, below], scene) = (world.routes()[0].formation(), scene(&world, 2.0));
        for side in [-1.0, 1.0] {
            let (_, at) =
                first_met(&scene, [111.1, 1.09 - below, 20.0 * side], DVec3::NEG_Z * side)
                    .expect("there is a railing");
            assert_near(at.z * side, 0.5 * width + 0.76, 0.03);
        }
    }
}

/// A line along x whose tunnel begins at 0, in a plateau 25 m high.
fn tunnelled(name: &str, z: f64) -> Value {
    json!({
        "name": name, "spline": { "points": [[-100, 0, z], [100, 0, z]] },
        "sections": [{ "type": "tunnel", "from": 100, "to": 200 }],
    })
}

#[test]
fn a_deep_portal_has_a_low_headwall_with_wings_and_rock_that_leans_back() {
    let world = routed(json!([{ "type": "flat", "height": 25 }]), json!([tunnelled("main", 0.0)]));
    let scene = scene(&world, 1.0);
    let met = |y, z| first_met(&scene, [-20.0, y, z], DVec3::X).unwrap();
    let top =
        part(&scene, "walls").positions.iter().map(|at| at[1]).max_by(f64::total_cmp).unwrap();
    assert!((7.0..10.0).contains(&top), "{top}");

    let headwall = met(top - 0.9, 0.3);
    assert_eq!(headwall.0, "walls");
    for side in [-1.0, 1.0] {
        let (name, wing) = met(5.2, 6.6 * side);
        assert!(name == "walls" && wing.x < headwall.1.x - 0.5, "{name} {wing}");
    }
    let [low, high] = [11.0, 24.0].map(|y| met(y, 0.3));
    assert_eq!([low.0, high.0], ["rock"; 2]);
    assert!(high.1.x > low.1.x + 1.0);
    // None of the ground's steep triangles shows through.
    for (y, z) in (10..25).flat_map(|y| (-6..=6).map(move |z| (y, z))) {
        assert_eq!(met(f64::from(y) - 0.1, f64::from(z) + 0.1).0, "rock");
    }
}

#[test]
fn portals_side_by_side_do_not_bury_each_other() {
    let routes = json!([tunnelled("up", 0.0), tunnelled("down", 14.0)]);
    let world = routed(json!([{ "type": "flat", "height": 25 }]), routes);
    assert!(check_routes(&world).unwrap().iter().all(|report| report.findings.is_empty()));
    let scene = scene(&world, 1.0);
    for z in [-3.3, 3.3, 10.7, 17.3] {
        assert_eq!(first_met(&scene, [-20.0, 6.6, z], DVec3::X).unwrap().0, "walls", "{z}");
    }
}

#[test]
fn a_drain_in_a_cutting_shows_whole_or_not_at_all() {
    // At an angle to the grid, so that the ground's triangles cross the cutting's foot unevenly.
    let route = json!([{ "spline": { "points": [[0, 0, 0], [60, 0, 25]] } }]);
    let world = routed(json!([{ "type": "flat", "height": 4 }]), route);
    let fine = scene(&world, 0.25);
    let ground = fine.parts.iter().filter(|own| own.name.starts_with("terrain"));
    let near = |own: &[DVec3; 3]| own[0].distance(DVec3::new(30.0, 0.0, 12.5)) < 12.0;
    let ground: Vec<_> = ground.flat_map(|own| triangles(&own.mesh)).filter(near).collect();
    let tops = triangles(part(&fine, "drains"))
        .filter(|[a, b, c]| (*b - *a).cross(*c - *a).normalize().y > 0.9);
    let places = tops
        .flat_map(|[a, b, c]| (1..100).map(move |n| a.lerp(b, 0.5).lerp(c, f64::from(n) / 100.0)));
    let places: Vec<_> = places.filter(|&at| near(&[at; 3])).step_by(3).collect();
    assert!(places.len() > 50);
    assert!(places.iter().all(|&at| ground.iter().all(|&own| hit([at, DVec3::Y], own).is_none())));
    assert!(scene(&world, 2.0).parts.iter().all(|own| own.name != "drains"));
}
