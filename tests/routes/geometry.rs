//! A route's geometry: distances, frames, banks and the nearest point.
#![allow(clippy::disallowed_methods, reason = "the platform's functions are the yardstick")]

use std::f64::consts::TAU;

use crate::common::{apart, assert_near, at, cases, route, walk};
use cutfill::{Along, ErrorKind, Recipe, Route, RoutePoint, World};
use glam::DVec3;
use proptest::prelude::*;
use serde_json::{Value, json};

const KINDS: [&str; 3] = ["centripetal", "chordal", "catmullrom"];

/// Points that turn right about the origin, 64 to a turn, and climb `rise` a turn.
fn coil(radius: f64, count: u32, rise: f64) -> Vec<[f64; 3]> {
    let turns = (0..count).map(|n| f64::from(n) / 64.0);
    turns.map(|t| [radius * (t * TAU).cos(), rise * t, radius * (t * TAU).sin()]).collect()
}

fn read(spline: Value) -> cutfill::Result<World> {
    let routes = json!([{ "spline": spline }]);
    World::new(&Recipe::from_json(json!({ "version": 1, "routes": routes }).to_string())?, 0)
}

/// Any spline that is accepted.
fn any_route() -> impl Strategy<Value = Route> {
    let points = prop::collection::vec([-200.0..200.0, -20.0..20.0, -200.0..200.0], 3..90);
    (points, 0..3_usize, any::<bool>(), -30.0..30.0).prop_map(|(points, kind, closed, bank)| {
        route(json!({ "points": points, "kind": KINDS[kind], "closed": closed, "bank": bank }))
    })
}

#[test]
fn a_circle_has_its_length_curvature_and_turning_sign() {
    for (way, sign) in [(1.0, 1.0), (-1.0, -1.0)] {
        let points: Vec<_> =
            coil(100.0, 64, 0.0).iter().map(|&[x, y, z]| [x, y, z * way]).collect();
        let circle = route(json!({ "points": points, "closed": true }));
        assert_near(circle.length(), TAU * 100.0, 0.002);
        for sample in walk(&circle, 3.0) {
            assert_near(sample.curvature, sign * 0.01, 1e-4);
            // A right turn has its centre to the right.
            assert_near(DVec3::from(sample.right).dot(sample.position.into()), -sign * 100.0, 0.01);
        }
    }
}

#[test]
fn a_ramp_has_its_grade_and_is_measured_along_its_slope() {
    let ramp = route(json!({ "points": [[0, 0, 0], [0, 30, -40]] }));
    let sample = at(&ramp, 10.0);
    assert_near(ramp.length(), 50.0, 1e-12);
    assert_near(sample.grade, 0.75, 1e-15);
    assert!(apart(sample.position, [0.0, 6.0, -8.0]) < 1e-12);
    assert!(apart(sample.tangent, [0.0, 0.6, -0.8]) < 1e-15);
    assert_eq!((sample.right, sample.curvature), ([1.0, 0.0, 0.0], 0.0));
}

#[test]
fn distances_wrap_on_a_loop_and_are_clamped_on_an_open_route() {
    let points = json!([[0, 1, 0], [50, 2, 9], [90, 2, 60]]);
    let open = route(json!({ "points": points }));
    assert_eq!((at(&open, -5.0).s, at(&open, -5.0).position), (0.0, [0.0, 1.0, 0.0]));
    assert_eq!(at(&open, 1e300), at(&open, open.length()));
    assert!(apart(at(&open, 1e300).position, [90.0, 2.0, 60.0]) < 1e-12);

    let ring = route(json!({ "points": points, "closed": true }));
    for turns in [-3.0, -1.0, 1.0, 1000.0] {
        let again = at(&ring, 17.0 + turns * ring.length());
        assert_near(again.s, 17.0, 1e-9);
        assert!(apart(again.position, at(&ring, 17.0).position) < 1e-9);
    }
    assert_eq!(ring.sample(Along::Fraction, 0.25).unwrap(), at(&ring, 0.25 * ring.length()));
}

#[test]
fn legs_of_1_m_5_km_and_1_m_are_sampled_evenly() {
    for last in [[5002, 0, 0], [5001, 0, 1]] {
        let uneven = route(json!({ "points": [[0, 0, 0], [1, 0, 0], [5001, 0, 0], last] }));
        let samples: Vec<_> = walk(&uneven, 15.0).collect();
        assert_eq!(samples.len(), 334);
        for pair in samples.windows(2) {
            assert_near(apart(pair[0].position, pair[1].position), 15.0, 0.01);
        }
    }
}

#[test]
fn nothing_rolls_on_a_dropping_bend_a_helix_or_a_straight() {
    let bend = json!([[-20, 1, 0], [0, 1, 0], [3.54, 0, 3.54], [3.54, 0, 24]]);
    let straight = json!([[0, 0, 0], [10, 1, 10], [30, 3, 30], [40, 4, 40]]);
    for points in [bend, json!(coil(12.0, 200, 9.0)), straight] {
        for kind in KINDS {
            let samples: Vec<_> =
                walk(&route(json!({ "points": points, "kind": kind })), 0.02).collect();
            assert!(samples.iter().all(|sample| sample.right[1] == 0.0 && sample.up[1] > 0.8));
            assert!(samples.windows(2).all(|pair| apart(pair[0].right, pair[1].right) < 0.1));
        }
    }
}

#[test]
fn the_frame_does_not_jump_where_a_loop_closes() {
    let points = json!([[0, 1, 0], [50, 9, 9], [90, 2, 60], [-10, -4, 70]]);
    for bank in [json!(7), json!([10, -20, 0, 30]), json!({ "speed": 12, "max": 30 })] {
        for divisions in [json!(null), json!(200)] {
            let ring = route(
                json!({ "points": points, "closed": true, "bank": bank, "divisions": divisions }),
            );
            let [before, after] = [-1e-7, 1e-7].map(|s| at(&ring, s));
            assert!(apart(before.forward, after.forward) < 1e-6);
            assert!(apart(before.up, after.up) < 1e-6);
        }
    }
}

#[test]
fn a_bank_is_given_at_points_or_balances_a_speed() {
    let leaning = route(json!({ "points": [[0, 0, 0], [100, 0, 0]], "bank": [0, 30] }));
    assert_eq!([0.0, 50.0, 100.0].map(|s| at(&leaning, s).bank.round()), [0.0, 15.0, 30.0]);
    assert_near(at(&leaning, 100.0).right[1], -0.5, 1e-15);

    let balanced = |bank| {
        let circle = route(json!({ "points": coil(200.0, 64, 0.0), "closed": true, "bank": bank }));
        at(&circle, 300.0).bank
    };
    let lean = (20.0 * 20.0 / 200.0 / 9.806_65_f64).atan().to_degrees();
    assert_near(balanced(json!({ "speed": 20, "max": 45 })), lean, 0.03);
    assert_eq!(balanced(json!({ "speed": 20 })), 6.0);
}

#[test]
fn of_points_as_near_the_one_with_the_lowest_distance_is_nearest() {
    let hairpin = route(json!({ "points": [
        [0, 0, -5], [50, 0, -5], [100, 0, -5], [110, 0, 0], [100, 0, 5], [50, 0, 5], [0, 0, 5]
    ] }));
    assert_near(hairpin.nearest_in_plan([20.0, 0.0]).unwrap().s, 20.0, 1e-9);
    assert_near(hairpin.nearest([20.0, 9.0, 1e-6]).unwrap().s, hairpin.length() - 20.0, 1e-6);

    let square = json!([[9, 0, 0], [0, 0, 9], [-9, 0, 0], [0, 0, -9]]);
    let ring = route(json!({ "points": square, "closed": true }));
    assert_near(ring.nearest_in_plan([0.0, 0.0]).unwrap().s, ring.length() / 8.0, 1e-6);
    assert_eq!(ring.nearest_in_plan([20.0, 0.0]).unwrap().s, 0.0);
}

#[test]
fn height_tells_the_turns_of_a_helix_apart() {
    let helix = route(json!({ "points": coil(30.0, 193, 8.0) }));
    for turn in 0..3 {
        let found = helix.nearest([-33.0, 4.0 + 8.0 * f64::from(turn), 0.0]).unwrap();
        assert_near(found.s, (f64::from(turn) + 0.5) / 3.0 * helix.length(), 0.001);
        assert_near(found.distance, 3.0, 1e-9);
    }
}

#[test]
fn points_that_make_no_route_are_refused_by_name() {
    for (points, closed, place, cause) in [
        (json!([]), false, "points[0]", "at least 2"),
        (json!([[1, 2, 3]]), false, "points[1]", "at least 2"),
        (json!([[0, 0, 0], [9, 0, 0]]), true, "points[2]", "at least 3"),
        (json!([[0, 0, 0], [9, 0, 0], [9, 0, 0], [20, 0, 5]]), false, "points[2]", "same as"),
        (json!([[0, 0, 0], [1e-12, 0, 0], [9, 0, 5]]), false, "points[1]", "within 1 mm"),
        (json!([[0, 0, 0], [9, 0, 0], [9, 8, 0]]), false, "points[2]", "vertical"),
        (json!([[0, 0, 0], [9, 0, 0], [9, 0, 9], [0, 0, 0]]), true, "points[3]", "by itself"),
        (json!([[0, 0, 0], [9, 0, 0], [0, 0, 0]]), false, "points[0]", "turns back"),
        (json!([[0, 0], [9, 0]]), false, "points[0]", "3"),
        (json!([[0, 0, 0], [9, 2e6, 0]]), false, "points[1][1]", "y up"),
        (json!([[0, 0, 0], [6e6, 0, 0]]), false, "points", "limit of 5000"),
    ] {
        let error = read(json!({ "points": points, "closed": closed })).unwrap_err();
        assert_eq!(error.place(), format!("routes[0].spline.{place}"), "{error}");
        assert!(error.cause().contains(cause), "{error}");
    }
}

#[test]
fn places_that_are_no_numbers_are_refused_with_nothing_written() {
    let line = route(json!({ "points": [[0, 0, 0], [9, 0, 0]] }));
    let mut out = [RoutePoint::default(); 2];
    let error = line.points(Along::Distance, &[1.0, f64::NAN], &mut out).unwrap_err();
    assert_eq!((error.place(), out), ("at[1]", [RoutePoint::default(); 2]));
    assert_eq!(
        line.points(Along::Distance, &[1.0; 3], &mut out).unwrap_err().kind(),
        ErrorKind::Buffer
    );
    assert!(line.sample(Along::Fraction, f64::MAX).is_err());
    assert!(line.nearest([0.0, f64::INFINITY, 0.0]).is_err());
}

/// The least distance from `to`: each dip among close samples, narrowed by thirds.
fn searched(route: &Route, away: impl Fn([f64; 3]) -> f64) -> f64 {
    let distance = |s: f64| away(route.point(Along::Distance, s).unwrap().position);
    let dips = (0..=(route.length() * 2.0) as u32 + 1).map(|n| f64::from(n) * 0.5);
    let dips = dips.filter(|&s| distance(s) <= distance(s - 0.5).min(distance(s + 0.5)));
    let narrowed = |s: f64| {
        let (mut low, mut high) = (s - 0.5, s + 0.5);
        for _ in 0..50 {
            let [a, b] = [low + (high - low) / 3.0, high - (high - low) / 3.0];
            (low, high) = if distance(a) < distance(b) { (low, b) } else { (a, high) };
        }
        distance(low)
    };
    dips.map(narrowed).fold(f64::INFINITY, f64::min)
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn nothing_is_nearer_than_the_nearest_point(
        route in any_route(), to in [-400.0..400.0, -40.0..40.0, -400.0..400.0],
    ) {
        let in_plan = |[x, _, z]: [f64; 3]| apart([x, to[1], z], to);
        let searches: [(_, &dyn Fn([f64; 3]) -> f64); 2] = [
            (route.nearest(to), &|position| apart(position, to)),
            (route.nearest_in_plan([to[0], to[2]]), &in_plan),
        ];
        for (found, away) in searches {
            let found = found.unwrap();
            prop_assert!(found.distance <= searched(&route, away) + 1e-9);
            prop_assert!((away(found.position) - found.distance).abs() < 1e-9);
            prop_assert!(apart(at(&route, found.s).position, found.position) < 1e-6);
        }
    }

    #[test]
    fn a_point_of_the_route_is_found_at_its_distance(route in any_route(), share in 0.0..1.0) {
        let sample = route.sample(Along::Fraction, share).unwrap();
        prop_assert!((route.nearest(sample.position).unwrap().s - sample.s).abs() < 1e-6);
    }

    #[test]
    fn frames_are_orthonormal_and_batches_equal_their_samples(
        route in any_route(), shares in prop::collection::vec(-0.2..1.2, 40),
    ) {
        let mut points = vec![RoutePoint::default(); shares.len()];
        route.points(Along::Fraction, &shares, &mut points).unwrap();
        let samples = route.samples(Along::Fraction, &shares).unwrap();
        for ((sample, point), &share) in samples.zip(points).zip(&shares) {
            prop_assert_eq!(sample, route.sample(Along::Fraction, share).unwrap());
            prop_assert_eq!((sample.position, sample.tangent), (point.position, point.tangent));
            let [forward, right, up] = [sample.forward, sample.right, sample.up].map(DVec3::from);
            prop_assert!(forward.cross(up).distance(right) < 1e-14 && forward.dot(up).abs() < 1e-14);
            prop_assert!([forward, up].iter().all(|axis| (axis.length() - 1.0).abs() < 1e-14));
        }
    }

    #[test]
    fn awkward_points_give_a_sound_route_or_name_a_point(
        points in prop::collection::vec(
            [(); 3].map(|()| prop::sample::select(vec![0.0, 1e-12, 0.0011, 1.0, -1.0, 300.0])), 1..6,
        ),
        kind in 0..3_usize, closed: bool, divisions in prop::option::of(7..50),
    ) {
        match read(json!({ "points": points, "kind": KINDS[kind], "closed": closed, "divisions": divisions })) {
            Err(error) => prop_assert!(error.place().contains(".points["), "{error}"),
            Ok(world) => for sample in walk(&world.routes()[0], world.routes()[0].length() / 50.0) {
                let ground = world.height(sample.position[0], sample.position[2]).unwrap();
                let numbers = [sample.tangent, sample.up, [sample.grade, sample.curvature, ground]];
                prop_assert!(numbers.as_flattened().iter().all(|number| number.is_finite()));
            },
        }
    }
}

#[test]
fn the_length_that_the_ground_adds_to_a_relative_spline_counts_against_the_limit() {
    let peak = json!({ "type": "peak", "center": [0, 0], "height": 9000, "spread": [90, 90] });
    let spline = json!({ "points": [[0, 0, 0], [100, 0, 0]], "relative": true });
    let stamp = json!({ "type": "stamp", "spline": spline, "width": 4 });
    let mut limits = cutfill::Limits::default();
    limits.route_km = 3;
    for (layers, routes, place) in [
        (json!([peak]), json!([{ "spline": spline }]), "routes[0]"),
        (json!([peak, stamp]), json!([]), "layers[1]"),
    ] {
        let json = json!({ "version": 1, "layers": layers, "routes": routes }).to_string();
        let recipe = cutfill::Recipe::from_json_with(json, &limits, |_| Ok(None)).unwrap();
        let error = cutfill::World::new(&recipe, 0).unwrap_err();
        assert_eq!((error.kind(), error.place()), (cutfill::ErrorKind::Limit, place), "{error}");
    }
}
