//! Where bridges and tunnels are found, and how they are listed.

use crate::common::{assert_near, at, kinds, routed};
use cutfill::Section::{Bridge, Open, Tunnel};
use cutfill::{Recipe, Route};
use serde_json::{Value, json};

/// 400 m along x, at a height of 0, with some more keys.
fn line(layers: Value, mut keys: Value) -> Route {
    keys["spline"] = json!({ "points": [[0, 0, 0], [400, 0, 0]] });
    routed(layers, json!([keys])).routes()[0].clone()
}

/// A wall or a ditch across the line.
fn block(from: f64, to: f64, height: f64) -> Value {
    json!({ "type": "stamp", "center": [0.5 * (from + to), 0], "size": [to - from, 200], "edge": 0.01, "height": height })
}

#[test]
fn thresholds_place_bridges_and_tunnels() {
    let land =
        json!([block(50.0, 100.0, -9.0), block(150.0, 200.0, 11.0), block(250.0, 330.0, 13.0)]);
    let found = line(land.clone(), json!({}));
    assert_eq!(kinds(&found), [Open, Bridge, Open, Tunnel, Open]);
    for (stretch, from) in found.sections().iter().zip([0.0, 50.0, 100.0, 250.0, 330.0]) {
        assert_near(stretch.from, from, 1.0);
    }
    let tuned = line(land, json!({ "bridge": { "height": 10 }, "tunnel": { "depth": 10 } }));
    assert_eq!(kinds(&tuned), [Open, Tunnel, Open, Tunnel, Open]);
}

#[test]
fn ground_that_wavers_about_a_threshold_does_not_flicker() {
    let wavering = |height| json!([{ "type": "flat", "height": height }, { "type": "wave", "amplitude": 1, "frequency": [0.5, 0] }]);
    assert_eq!(kinds(&line(wavering(12), json!({ "min_open": 30 }))), [Tunnel]);
    assert_eq!(kinds(&line(wavering(-8), json!({ "min_open": 30 }))), [Bridge]);
    let unchecked = line(wavering(12), json!({ "min_open": 0, "tunnel": { "min_length": 0 } }));
    assert!(unchecked.sections().len() > 60);
}

#[test]
fn a_short_run_is_dropped_unless_it_is_very_deep() {
    assert_eq!(kinds(&line(json!([block(100.0, 110.0, 13.0)]), json!({}))), [Open]);
    let chasm = line(json!([block(100.0, 104.0, -60.0)]), json!({}));
    assert_eq!(kinds(&chasm), [Open, Bridge, Open]);
    assert_near(chasm.sections()[1].to - chasm.sections()[1].from, 13.0, 1.0);
}

#[test]
fn a_river_is_bridged_however_low_narrow_or_oblique() {
    for (heading, inner, outer) in [(0, 4.0, 9.0), (60, 4.0, 9.0), (0, 0.05, 0.2)] {
        let river = json!({
            "type": "river", "origin": [200.3, 0], "heading": heading, "level": -0.3, "depth": 0.5,
            "inner": inner, "outer": outer
        });
        let spline = json!({ "points": [[0, 1, 0], [400, 1, 0]] });
        let (bare, world) = (
            crate::common::world(json!([river])),
            routed(json!([river]), json!([{ "spline": spline }])),
        );
        assert_eq!(kinds(&world.routes()[0]), [Open, Bridge, Open]);
        let places =
            (0..800).flat_map(|n| [-3.0, 0.0, 3.0].map(|z| [180.3 + f64::from(n) * 0.05, z]));
        let wet: Vec<_> = places.filter(|&[x, z]| bare.water(x, z).unwrap().is_some()).collect();
        assert!(!wet.is_empty());
        assert!(wet.iter().all(|&[x, z]| world.water(x, z) == bare.water(x, z)), "{river}");
    }
}

#[test]
fn a_tunnel_passes_under_a_river() {
    let land = json!([{ "type": "flat", "height": 30 }, { "type": "river", "origin": [200, 0], "level": 10 }]);
    assert_eq!(kinds(&line(land, json!({}))), [Tunnel]);
}

#[test]
fn listed_sections_are_kept_and_may_run_past_a_loops_start() {
    let ring = json!([{
        "spline": { "points": [[0, 0, 0], [90, 0, 0], [40, 0, 80]], "closed": true },
        "sections": [{ "type": "tunnel", "from": 250, "to": 20 }, { "type": "bridge", "from": 100, "to": 130 }]
    }]);
    let world = routed(json!([]), ring);
    let ring = &world.routes()[0];
    assert_eq!(kinds(ring), [Tunnel, Open, Bridge, Open, Tunnel]);
    assert_eq!(
        [-1.0, 19.99, 20.0, 100.0, 130.0].map(|s| at(ring, s).section),
        [Tunnel, Tunnel, Open, Bridge, Open]
    );
    for [x, _, z] in [-0.01, 0.0, 0.01].map(|s| at(ring, s).position) {
        assert_near(world.height(x, z).unwrap(), 7.0, 1e-9);
    }
}

#[test]
fn routes_that_cannot_be_meant_are_refused() {
    let tunnel = |from, to| json!({ "type": "tunnel", "from": from, "to": to });
    for (key, value, place, cause) in [
        ("sections", json!([tunnel(10, 500)]), "sections[0].to", "past the route's end"),
        ("sections", json!([tunnel(30, 10)]), "sections[0].to", "not past `from`"),
        (
            "sections",
            json!([tunnel(10, 50), tunnel(40, 60)]),
            "sections[1]",
            "overlaps sections[0]",
        ),
        (
            "sections",
            json!([{ "type": "brige", "from": 1, "to": 2 }]),
            "sections[0].type",
            "`bridge`",
        ),
        ("sections", json!("atuo"), "sections", "`auto`"),
        ("tunnel", json!({ "cover": 20 }), "tunnel.depth", "less than the `cover`"),
        ("formation", json!({ "width": 0 }), "formation.width", "0"),
        ("earthwork", json!({}), "earthwork", "`earthworks`"),
        ("name", json!(""), "name", "empty"),
        (
            "spline",
            json!({ "points": [[0, 0, 0], [9, 0, 0]], "bank": [1] }),
            "spline.bank",
            "1 angles for 2 points",
        ),
    ] {
        let mut route = json!({ "spline": { "points": [[0, 0, 0], [400, 0, 0]] } });
        route[key] = value;
        let error =
            Recipe::from_json(json!({ "version": 1, "routes": [route] }).to_string()).unwrap_err();
        assert!(
            error.place() == format!("routes[0].{place}") && error.cause().contains(cause),
            "{error}"
        );
    }
}
