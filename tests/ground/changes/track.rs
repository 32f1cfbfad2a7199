use cutfill::{
    Change, ConnectOptions, Fault, Grid, Section, TrackPlace, TrackPose, World, check_routes,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{apply, change, refused, same_scenes};
use crate::common::{apart, assert_near, at, cases, kinds, made, preset, walk, world};

fn straight(name: &str, start: [f64; 2], bearing: f64, length: f64, height: f64) -> Value {
    let elements = json!([{ "length": length, "start": start, "bearing": bearing }]);
    json!({ "type": "route", "name": name, "alignment": { "elements": elements, "profile": [{ "at": 0, "height": height }] } })
}

fn pose(position: [f64; 3], bearing: f64, grade: f64) -> TrackPose {
    TrackPose { position, bearing, grade }
}

fn names(world: &World) -> Vec<&str> {
    world.routes().iter().map(|own| own.name()).collect()
}

#[test]
fn routes_are_added_replaced_and_removed() {
    let grid = Grid::new([-400.0; 2], [201; 2], 4.0).unwrap();
    let start = made(json!({
        "layers": [{ "type": "noise", "amplitude": 14 }, { "type": "earthworks" }, { "type": "stamp", "center": [0, 1], "radius": 150 }],
        "scatter": [{ "models": ["pine"], "spacing": 12 }],
        "patches": [{ "type": "stamp", "center": [-170, 0], "size": [9, 500] }],
    }));
    let mut world = start.clone();
    for (keys, wanted) in [
        (straight("low", [-200.0, 0.0], 90.0, 300.0, -2.0), &["low"][..]),
        (straight("high", [60.0, 250.0], 0.0, 500.0, 5.5), &["low", "high"]),
        (straight("low", [-200.0, 0.0], 80.0, 200.0, 1.0), &["low", "high"]),
        (json!({ "type": "remove_route", "name": "low" }), &["high"]),
        (json!({ "type": "remove_route", "name": "high" }), &[]),
    ] {
        let changed = apply(&world, &change(keys), &grid);
        assert!(names(&changed.world) == wanted && same_scenes(&world, &changed, [0.0; 2], 7) > 0);
        world = changed.world;
    }
    assert_eq!(world.recipe().digest(), start.recipe().digest());
}

#[test]
fn an_island_that_goes_takes_the_other_tracks_doors_into_the_rectangles() {
    let (mut long, mut short) = (
        straight("long", [0.0; 2], 90.0, 900.0, 0.0),
        straight("short", [0.0, 12.0], 90.0, 99.0, 0.0),
    );
    long["platforms"] = json!([{ "at": 800, "length": 30, "doors": 2 }]);
    short["platforms"] = json!([{ "at": 50, "length": 30, "doors": 2, "to": "long" }]);
    let first = straight("short", [0.0, 12.0], 90.0, 99.0, 0.0);
    let (mut land, grid) = (world(json!([])), Grid::new([-50.0; 2], [101, 11], 10.0).unwrap());
    for keys in [first, long, short, json!({ "type": "remove_route", "name": "short" })] {
        land = apply(&land, &change(keys), &grid).world;
    }
    assert_eq!(land.line().platforms().len(), 1);
}

#[test]
fn extending_a_line_moves_nothing_that_is_laid() {
    let grid = Grid::new([-300.0; 2], [101; 2], 12.0).unwrap();
    let mut world = apply(
        &preset("planet", 3),
        &change(straight("a", [-200.0, 0.0], 90.0, 300.0, 14.0)),
        &grid,
    )
    .world;
    for (name, last, to) in [
        ("b", "a", pose([500.0, 17.0, 90.0], 120.0, 0.01)),
        ("c", "b", pose([800.0, 15.0, 500.0], 180.0, 0.0)),
    ] {
        let (last, keys) =
            (world.route(Some(last)).unwrap(), json!({ "name": name, "joins": { "start": last } }));
        let from = last.pose(last.length(), false).unwrap();
        let next =
            Change::connect(keys.to_string(), &from, &to, &ConnectOptions::default()).unwrap();
        let longer = apply(&world, &next, &grid).world;
        for (old, new) in world.routes().iter().zip(longer.routes()) {
            assert!(old.sections() == new.sections() && walk(old, 7.0).eq(walk(new, 7.0)));
        }
        world = longer;
    }
    let arrival =
        world.line().follow(TrackPlace { route: 0, s: 0.0, backward: false }, 1e4, &[]).unwrap();
    assert_eq!(arrival.place.route, 2);
    assert!(
        refused(&world, json!({ "type": "remove_route", "name": "b" })).contains("`c` names it")
    );
    assert!(refused(&world, straight("a", [0.0; 2], 0.0, 50.0, 0.0)).contains("joins.start"));
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn a_connection_meets_both_poses_within_its_limits(
        [x, z] in [-1500.0..1500.0, -1500.0..1500.0],
        [leaving, arriving] in [0.0..360.0, 0.0..360.0],
        [first, last] in [-0.02..0.02, -0.02..0.02],
        transition in prop_oneof![Just(0.0), 1.0..120.0],
    ) {
        let (from, to) = (pose([5e5, 10.0, -5e6], leaving, first), pose([5e5 + x, 13.0, z - 5e6], arriving, last));
        let mut limits = ConnectOptions::default();
        (limits.transition, limits.max_detour) = (transition, 1e3);
        let track = Change::connect(r#"{ "name": "a", "sections": [] }"#, &from, &to, &limits).unwrap();
        let route = world(json!([])).propose(&track).unwrap().route;
        for (wanted, s) in [(from, 0.0), (to, route.length())] {
            let found = route.pose(s, false).unwrap();
            prop_assert!(apart(found.position, wanted.position) < 1e-5 && (found.grade - wanted.grade).abs() < 1e-6);
            prop_assert!((found.bearing - wanted.bearing).abs() < 1e-5);
        }
        let samples: Vec<_> = walk(&route, 2.0).collect();
        for pair in samples.windows(2) {
            prop_assert!(pair[0].curvature.abs() <= 1.000001 / 200.0 && pair[0].grade.abs() <= 0.035001);
            prop_assert!((pair[1].grade - pair[0].grade).abs() <= 2.001 / 2000.0);
            prop_assert!((pair[1].curvature - pair[0].curvature).abs() * transition <= 2.001 / 200.0);
        }
    }
}

#[test]
fn a_connection_is_straight_where_it_can_be_and_says_why_not() {
    let from = pose([0.0; 3], 90.0, 0.0);
    let connect =
        |to| Change::connect(r#"{ "name": "a" }"#, &from, &to, &ConnectOptions::default());
    let keys: Value =
        serde_json::from_str(&connect(pose([100.0, 0.0, 0.0], 90.0, 0.0)).unwrap().to_json())
            .unwrap();
    assert_eq!(keys["alignment"]["elements"].as_array().unwrap().len(), 1, "{keys}");
    for (to, place) in [
        (pose([60.0, 0.0, 40.0], 90.0, 0.0), "min_radius"),
        (pose([400.0, 20.0, 0.0], 90.0, 0.0), "max_grade"),
        (pose([400.0, 13.5, 0.0], 90.0, 0.0), "max_grade"),
        (pose([30.0, 0.5, 0.0], 90.0, 0.03), "vertical_radius"),
        (pose([400.0, 0.0, 0.0], 90.0, 0.1), "to.grade"),
        (pose([400.0, 0.0, 0.0], f64::NAN, 0.0), "to.bearing"),
        (from, "to"),
    ] {
        assert_eq!(connect(to).unwrap_err().place(), place);
    }
}

#[test]
fn a_split_keeps_the_track_and_all_that_is_on_it() {
    let whole = made(json!({ "layers": [{ "type": "noise", "amplitude": 20 }], "routes": [
        { "name": "first", "alignment": { "elements": [{ "length": 50, "bearing": 70 }], "profile": [{ "at": 0, "height": 2 }] } },
        { "name": "main", "joins": { "start": "first" },
          "alignment": { "elements": [{ "length": 200 }, { "length": 60, "radius": [0, 500] }, { "length": 440, "radius": 500 }], "chainage": { "start": 1000 } },
          "markers": [{ "type": "signal", "at": 1100 }, { "type": "stop", "at": { "s": 600 } }] },
        { "name": "far", "turnout": { "on": "main", "at": { "s": 500 } } },
        { "name": "last", "joins": { "start": "main" }, "alignment": { "elements": [{ "length": 30 }] } },
    ] }));
    let grid = Grid::new([-50.0, -200.0], [101; 2], 8.0).unwrap();
    let split =
        |name, s, into| json!({ "type": "split_route", "name": name, "s": s, "into": into });
    let parts = apply(&whole, &change(split("main", 230.0, "rest")), &grid).world;
    assert_eq!(names(&parts), ["first", "main", "rest", "far", "last"]);
    for old in walk(&whole.routes()[1], 9.0) {
        let new = if old.s < 230.0 {
            at(&parts.routes()[1], old.s)
        } else {
            at(&parts.routes()[2], old.s - 230.0)
        };
        assert!(apart(old.position, new.position) < 1e-9 && old.section == new.section);
        assert_near(new.chainage, old.chainage, 1e-9);
    }
    let markers = whole.line().markers().iter().zip(parts.line().markers());
    assert_eq!(markers.filter(|(old, new)| apart(old.position, new.position) < 1e-9).count(), 2);
    let start = TrackPlace { route: 0, s: 0.0, backward: false };
    assert_eq!(
        [&[][..], &[0]].map(|reversed| parts
            .line()
            .follow(start, 1e4, reversed)
            .unwrap()
            .place
            .route),
        [4, 3]
    );

    let branch = json!({ "type": "route", "name": "branch", "turnout": { "on": "rest", "at": { "s": 13.839 } } });
    let again = apply(
        &apply(&parts, &change(branch), &grid).world,
        &change(split("rest", 100.0, "end")),
        &grid,
    )
    .world;
    assert_eq!(again.line().turnouts().len(), 2);
    assert!(refused(&whole, split("main", 700.0, "b")).starts_with("s: "));
    assert!(refused(&whole, split("main", 70.0, "far")).starts_with("into: "));
}

#[test]
fn a_proposal_is_what_would_be_built() {
    let land = preset("planet", 3)
        .changed(&change(straight("old", [0.0, 200.0], 0.0, 400.0, 12.0)))
        .unwrap()
        .world;
    let mut keys = straight("new", [-250.0, -30.0], 97.0, 500.0, 18.0);
    keys["limits"] = json!({ "headroom": 9 });
    let (proposal, built) =
        (land.propose(&change(keys.clone())).unwrap(), land.changed(&change(keys)).unwrap().world);
    let report = &check_routes(&built).unwrap()[1];
    assert!(
        proposal.route.sections() == report.route.sections()
            && kinds(&report.route).contains(&Section::Bridge)
    );
    assert_near(proposal.cut, report.cut, 0.02 * report.cut + 5.0);
    assert_near(proposal.fill, report.fill, 0.02 * report.fill + 5.0);
    assert!(
        report.cut + report.fill > 1000.0
            && report.findings.iter().any(|own| own.fault == Fault::TooClose)
    );
    assert_eq!(format!("{:?}", proposal.findings().unwrap()), format!("{:?}", report.findings));
    assert_eq!(
        land.propose(&Change::crater([0.0; 2], 1.0, 1.0, None).unwrap()).unwrap_err().place(),
        "change"
    );
}
