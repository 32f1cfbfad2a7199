//! Alignments: their plans, profiles, cant and chainage, their offsets, and polylines.
#![allow(clippy::disallowed_methods, reason = "the platform's functions are the yardstick")]

use std::f64::consts::{PI, TAU};

use crate::common::{
    apart, assert_near, at, cases, kinds, preset, refusal, routed, surveyed, walk,
};
use cutfill::{Route, Section, check_routes};
use glam::DVec3;
use proptest::prelude::*;
use serde_json::{Value, json};

const KINDS: [&str; 8] = [
    "clothoid",
    "bloss",
    "sine",
    "cosine",
    "helmert",
    "cubic_spiral",
    "cubic_parabola",
    "biquadratic_parabola",
];

fn transition(kind: &str, length: f64, radii: [f64; 2]) -> Route {
    surveyed(json!({ "elements": [{ "length": length, "radius": radii, "transition": kind }] }))
}

fn end(route: &Route) -> [f64; 3] {
    at(route, route.length()).position
}

/// A bend of 40° to the right, 500 m from each end.
fn bend(keys: Value) -> Value {
    let (sine, cosine) = 40_f64.to_radians().sin_cos();
    let mut corner = json!({ "at": [500, 0] });
    corner.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    json!({ "points": [{ "at": [0, 0] }, corner, { "at": [500.0 + 500.0 * cosine, 500.0 * sine] }] })
}

/// The share of the change of curvature, written apart from the library's.
fn law(kind: &str, t: f64) -> f64 {
    match kind {
        "clothoid" => t,
        "bloss" => 3.0 * t * t - 2.0 * t.powi(3),
        "sine" => t - (TAU * t).sin() / TAU,
        "cosine" => (1.0 - (PI * t).cos()) / 2.0,
        _ if t < 0.5 => 2.0 * t * t,
        _ => 1.0 - 2.0 * (1.0 - t).powi(2),
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn transitions_follow_their_laws_of_curvature(kind in 0..5_usize, length in 5.0..400.0_f64, from in -0.02..0.02_f64, to in -0.02..0.02_f64) {
        const STEPS: u32 = 4000;
        let route = transition(KINDS[kind], length, [1.0 / from, 1.0 / to]);
        let curvature = |s: f64| from + (to - from) * law(KINDS[kind], s / length);
        // Runge and Kutta's method, on x, z and the heading.
        let (mut state, step) = (DVec3::ZERO, length / f64::from(STEPS));
        for n in 0..STEPS {
            let s = f64::from(n) * step;
            let rate = |s, state: DVec3| DVec3::new(state.z.cos(), state.z.sin(), curvature(s)) * step;
            let a = rate(s, state);
            let b = rate(s + step / 2.0, state + a / 2.0);
            let c = rate(s + step / 2.0, state + b / 2.0);
            state += (a + 2.0 * (b + c) + rate(s + step, state + c)) / 6.0;
            let sample = at(&route, s + step);
            prop_assert!(apart(sample.position, [state.x, 0.0, state.y]) < 1e-9);
            prop_assert!(apart(sample.tangent, [state.z.cos(), 0.0, state.z.sin()]) < 1e-10);
            prop_assert!((sample.curvature - curvature(s + step)).abs() < 1e-10);
        }
    }

    #[test]
    fn every_kind_closes_on_its_straights(kind in 0..8_usize, radius in 150.0..900.0_f64, first in 0.0..90.0_f64, second in 0.0..90.0_f64) {
        let plan = bend(json!({ "radius": radius, "transitions": [first, second], "transition": KINDS[kind] }));
        let (route, goal) = (surveyed(plan.clone()), &plan["points"][2]["at"]);
        prop_assert!(apart(end(&route), [goal[0].as_f64().unwrap(), 0.0, goal[1].as_f64().unwrap()]) < 1e-9);
        for s in route.curves()[0].distances {
            let [before, after] = [s - 1e-7, s + 1e-7].map(|s| at(&route, s));
            prop_assert!(apart(before.position, after.position) < 2.1e-7 && apart(before.tangent, after.tangent) < 1e-8);
        }
    }

    #[test]
    fn the_nearest_point_is_no_further_than_any_sample(x in -200.0..300.0_f64, y in -20.0..20.0_f64, z in -150.0..150.0_f64) {
        let recipe: Value = serde_json::from_str(include_str!("../../golden/recipes/alignments.json")).unwrap();
        let route = surveyed(recipe["routes"][0]["alignment"].clone());
        let (found, plan) = (route.nearest([x, y, z]).unwrap(), route.nearest_in_plan([x, z]).unwrap());
        prop_assert_eq!(found.position, at(&route, found.s).position);
        for sample in walk(&route, 0.05).map(|own| own.position) {
            prop_assert!(found.distance <= apart(sample, [x, y, z]) + 1e-6);
            prop_assert!(plan.distance <= apart(sample, [x, sample[1], z]) + 1e-6);
        }
    }
}

#[test]
fn the_cubics_end_where_their_formulas_say() {
    let [clothoid, spiral, parabola] = ["clothoid", "cubic_spiral", "cubic_parabola"]
        .map(|kind| end(&transition(kind, 60.0, [0.0, 300.0])));
    assert!(apart(clothoid, [59.940_028, 0.0, 1.998_572]) < 1e-6);
    assert!(apart(spiral, [59.94, 0.0, 2.0]) < 1e-12);
    assert_near(parabola[2], parabola[0] * parabola[0] / 1800.0, 1e-12);
    assert_near(apart(parabola, clothoid), 0.002_56, 1e-5);
    for sample in walk(&transition("cubic_parabola", 60.0, [0.0, 300.0]), 7.0) {
        let [x, _, z] = sample.position;
        assert_near(z, x.powi(3) / (1800.0 * parabola[0]), 1e-11);
    }
}

#[test]
fn a_transition_run_backwards_is_the_same_curve() {
    for (kind, radii) in
        KINDS.into_iter().flat_map(|kind| [(kind, [0.0, 300.0]), (kind, [-900.0, -250.0])])
    {
        let [there, back] =
            [radii, [radii[1], radii[0]]].map(|radii| transition(kind, 80.0, radii));
        assert_near(apart(end(&there), [0.0; 3]), apart(end(&back), [0.0; 3]), 1e-10);
        assert_near(at(&there, 30.0).curvature, at(&back, 50.0).curvature, 1e-11);
    }
}

#[test]
fn straights_and_arcs_are_exact() {
    let route = surveyed(
        json!({ "elements": [{ "length": 100, "start": [5, 7], "bearing": 0 }, { "length": 250.0 * TAU, "radius": -250 }] }),
    );
    assert_eq!(
        (at(&route, 64.0).position, at(&route, 64.0).tangent),
        ([5.0, 0.0, -57.0], [0.0, 0.0, -1.0])
    );
    for sample in walk(&route, 13.0).skip(8) {
        assert_eq!(sample.curvature, -1.0 / 250.0);
        assert_near(apart(sample.position, [-245.0, 0.0, -93.0]), 250.0, 1e-11);
    }
}

#[test]
fn the_table_of_an_uneven_curve_has_the_textbooks_figures() {
    let mut plan = bend(json!({ "radius": 300, "transitions": [60, 90] }));
    plan["chainage"] = json!({ "start": 1000 });
    let route = surveyed(plan);
    let [curve] = route.curves()[..] else { panic!() };
    let found = [
        curve.tangents[0],
        curve.tangents[1],
        curve.length,
        curve.deflection,
        curve.intersection[0],
    ];
    found
        .into_iter()
        .zip([140.334_193, 153.595_280, 284.439_510, 40.0, 500.0])
        .for_each(|(found, wanted)| assert_near(found, wanted, 1e-6));
    let along = [0.0, 60.0, 142.219_755, 194.439_510, 284.439_510];
    curve
        .chainages
        .into_iter()
        .zip(along)
        .for_each(|(found, along)| assert_near(found, 1_359.665_807 + along, 1e-6));
    assert_near(curve.external, route.nearest_in_plan([500.0, 0.0]).unwrap().distance, 1e-9);
}

#[test]
fn elements_make_a_row_for_each_arc() {
    let radii = [
        json!(0),
        json!([0, 400]),
        json!(400),
        json!([400, 200]),
        json!(200),
        json!(-500),
        json!([-500, 0]),
        json!([0, 90]),
        json!([90, 0]),
    ];
    let route = surveyed(
        json!({ "elements": radii.map(|radius| json!({ "length": 30, "radius": radius })) }),
    );
    let found: Vec<_> = route
        .curves()
        .iter()
        .map(|own| (own.radius.round(), own.transitions, own.deflection > 0.0))
        .collect();
    assert_eq!(
        found,
        [
            (400.0, [30.0, 0.0], true),
            (200.0, [30.0, 0.0], true),
            (500.0, [0.0, 30.0], false),
            (90.0, [30.0; 2], true)
        ]
    );
}

fn graded(profile: Value) -> Route {
    surveyed(
        json!({ "elements": [{ "length": 600 }], "chainage": { "start": 4730 }, "profile": profile }),
    )
}

#[test]
fn vertical_curves_have_the_published_heights_and_may_touch() {
    let crest = |keys: &str| {
        let point: Value =
            serde_json::from_str(&format!(r#"{{ "at": 5030, "height": 427.68, {keys} }}"#))
                .unwrap();
        graded(json!([{ "at": 4830, "height": 417.68 }, point, { "at": 5230, "height": 419.68 }]))
    };
    for route in [crest(r#""radius": 2000"#), crest(r#""length": 180"#)] {
        assert_near(at(&route, 270.0).position[1], 425.28, 1e-9);
        assert_near(at(&route, 370.0).position[1], 424.78, 1e-9);
        assert_near(at(&route, 0.0).position[1], 412.68, 1e-9);
    }
    let circle = crest(r#""radius": 2000, "curve": "circle""#);
    let centres = [220.0, 300.0, 380.0]
        .map(|s| DVec3::from(at(&circle, s).position) - DVec3::from(at(&circle, s).up) * 2000.0);
    assert!(centres.iter().all(|centre| centre.distance(centres[0]) < 1e-9));

    let wave = [(4730, 0, 0), (4830, 4, 200), (5030, 0, 200), (5130, 3, 0)];
    let route = graded(
        wave.map(|(at, height, length)| json!({ "at": at, "height": height, "length": length }))
            .into(),
    );
    for (a, b) in walk(&route, 0.5).zip(walk(&route, 0.5).skip(1)) {
        assert!((b.grade - a.grade).abs() < 1.6e-4);
        assert_near(b.position[1] - a.position[1], 0.25 * (a.grade + b.grade), 1e-12);
    }
}

#[test]
fn cant_leans_the_frame_and_may_lift_the_track() {
    let points = json!([{ "at": 100, "cant": 0 }, { "at": 160, "cant": 0.15, "transition": "bloss" }, { "at": 200, "cant": -0.05 }]);
    let route = surveyed(
        json!({ "elements": [{ "length": 300 }], "cant": { "points": points, "pivot": "low_rail" } }),
    );
    for (s, cant) in [(50.0, 0.0), (120.0, 0.05), (160.0, 0.15), (170.0, 0.118_75), (290.0, -0.05)]
    {
        let sample = at(&route, s);
        assert_near(sample.cant, cant, 1e-15);
        assert_near(-1.5 * sample.right[1], cant, 1e-14);
        assert_eq!((sample.position[1], sample.lift), (0.0, 0.5 * sample.cant.abs()));
    }
}

#[test]
fn chainage_goes_to_and_from_distance_across_breaks() {
    let chainage = json!({ "start": -50, "breaks": [{ "back": 100, "ahead": 80 }, { "back": 200, "ahead": 1000 }] });
    let plan = json!({ "elements": [{ "length": 400 }], "chainage": chainage });
    let route = surveyed(plan.clone());
    assert_eq!(
        [0.0, 149.0, 150.0, 270.0, 400.0].map(|s| at(&route, s).chainage),
        [-50.0, 99.0, 80.0, 1000.0, 1130.0]
    );
    let found = [-50.0, 90.0, 200.0, 500.0, 1000.0, 1131.0]
        .map(|chainage| route.distances_at(chainage).unwrap());
    assert_eq!(found, [&[0.0][..], &[140.0, 160.0], &[270.0], &[], &[270.0], &[]]);
    let marked =
        |at| refusal(json!([{ "alignment": plan, "markers": [{ "type": "post", "at": at }] }]));
    assert_eq!(
        marked(90),
        r#"routes[0].markers[0].at: chainage 90: a break repeats it; give { "s": 140 } or { "s": 160 }"#
    );
    assert!(
        marked(500).ends_with("a break skips it")
            && marked(1140).ends_with("10.000 m past the route's end")
    );
}

#[test]
fn an_offset_keeps_its_distance_and_shares_the_survey() {
    let mut plan = bend(json!({ "radius": 300, "transitions": [60, 90] }));
    plan["profile"] = json!([{ "at": 0, "height": -20 }, { "at": 500, "height": 0, "radius": 4000 }, { "at": 990, "height": 20 }]);
    let widening = json!([{ "at": 380, "distance": 4 }, { "at": 560, "distance": 14 }]);
    let world = routed(
        json!([]),
        json!([
            { "name": "up", "alignment": plan },
            { "name": "down", "offset": { "of": "up", "distance": -5 } },
            { "name": "loop", "offset": { "of": "down", "distance": widening, "from": 100, "to": 900 } },
        ]),
    );
    let [up, down, third] = world.routes() else { panic!() };
    assert_near(down.length() - up.length(), 5.0 * 40_f64.to_radians(), 1e-9);
    assert_eq!(kinds(down), [Section::Tunnel, Section::Open, Section::Bridge]);
    assert_near(at(down, down.sections()[2].from).chainage, up.sections()[2].from, 1e-9);
    for sample in walk(down, 3.7) {
        let abreast = at(up, sample.chainage);
        assert!(
            apart(
                sample.position,
                (DVec3::from(abreast.position) - DVec3::from(abreast.right) * 5.0).into()
            ) < 1e-9
        );
        assert_near(down.distances_at(sample.chainage).unwrap()[0], sample.s, 1e-9);
    }
    assert_near(at(third, 0.0).chainage, 100.0, 1e-9);
    assert_near(down.nearest(end(third)).unwrap().distance, 14.0, 1e-3);
    // Its distance, heading, curvature and grade are those of its own points.
    for sample in walk(third, 4.3).skip(1) {
        let [a, b] = [-1e-3, 1e-3].map(|by| at(third, sample.s + by));
        let [chord, turn] = [(a.position, b.position), (a.right, b.right)]
            .map(|(a, b)| (DVec3::from(b) - DVec3::from(a)) / 2e-3);
        assert_near(chord.x.hypot(chord.z), 1.0, 1e-7);
        assert_near(chord.y, sample.grade, 1e-7);
        assert_near(-turn.dot(chord.with_y(0.0)), sample.curvature, 1e-7);
    }
    assert!(
        check_routes(&routed(
            json!([]),
            json!([{ "name": "a", "alignment": bend(json!({ "radius": 300 })) }])
        ))
        .unwrap()[0]
            .radius
            .is_some_and(|own| own.value == 300.0)
    );
}

#[test]
fn a_closed_alignment_wraps() {
    let (half, straight) =
        (json!({ "length": 100.0 * PI, "radius": 100 }), json!({ "length": 50 }));
    let route = surveyed(json!({ "elements": [straight, half, straight, half], "closed": true }));
    assert!(
        route.is_closed()
            && apart(at(&route, route.length() + 20.0).position, [20.0, 0.0, 0.0]) < 1e-9
    );
    assert_eq!(route.curves()[0].tangents, [0.0; 2]);
}

#[test]
fn every_point_lies_within_the_tolerance_of_its_polyline() {
    let world = preset("metro", 0);
    let (route, mut last) = (&world.routes()[0], usize::MAX);
    for tolerance in [0.001, 0.05, 0.5] {
        let kept = route.polyline(tolerance).unwrap();
        assert!(kept.len() < last && (kept[0], kept[kept.len() - 1]) == (0.0, route.length()));
        for sample in walk(route, 1.0) {
            let n = kept.partition_point(|&s| s <= sample.s).min(kept.len() - 1);
            let [a, b, own] =
                [kept[n - 1], kept[n], sample.s].map(|s| DVec3::from(at(route, s).position));
            let share = ((own - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0);
            assert!(own.distance(a + (b - a) * share) <= tolerance);
        }
        last = kept.len();
    }
    assert!(
        last < 600
            && route.simplify(&[], 1.0).unwrap().is_empty()
            && route.polyline(f64::NAN).is_err()
    );
    // A turn back along the chord is far from the segment, though on its line.
    assert_eq!(route.simplify(&[0.0, 90.0, 40.0], 1.0).unwrap(), [0.0, 90.0, 40.0]);
}

#[test]
fn bad_alignments_are_refused_by_their_place() {
    let straight = |key: &str, value: Value| json!({ "elements": [{ "length": 500 }], key: value });
    let grades = |points: [(f64, f64, f64); 3]| {
        straight(
            "profile",
            points
                .map(|(at, height, radius)| json!({ "at": at, "height": height, "radius": radius }))
                .into(),
        )
    };
    for (plan, words) in [
        (json!({}), "alignment: has no plan"),
        (
            straight("points", json!([{ "at": [0, 0] }])),
            "alignment.points: `elements` is given too",
        ),
        (json!({ "points": [{ "at": [0, 0] }] }), "points[1]: is missing"),
        (
            json!({ "points": [{ "at": [0, 0] }, { "at": [0, 0] }] }),
            "points[1]: same as the point before",
        ),
        (
            json!({ "points": [{ "at": [0, 0] }, { "at": [9, 0], "radius": 5 }] }),
            "points[1].radius: a curve needs a point on each side",
        ),
        (bend(json!({ "radius": 1500 })), "points[1]: the leg before it is 45.955 m too short"),
        (
            bend(json!({ "radius": 100, "transitions": [80, 80] })),
            "points[1].transitions: the transitions turn by 45.8366°, but the line only by 40.0000°: the arc is 10.187 m short",
        ),
        (bend(json!({ "transitions": [80, 80] })), "points[1].radius: is missing"),
        (json!({ "elements": [{ "length": 0 }] }), "is under 1 mm long"),
        (
            json!({ "elements": [{ "length": 9, "radius": 0.01 }] }),
            "elements[0].radius: 0.01 m is under",
        ),
        (
            json!({ "elements": [{ "length": 9, "radius": 90, "transition": "bloss" }] }),
            "a transition takes two",
        ),
        (
            json!({ "elements": [{ "length": 99, "radius": [0, 9], "transition": "cubic_spiral" }] }),
            "use `clothoid`",
        ),
        (
            json!({ "elements": [{ "length": 9 }, { "length": 9, "start": [9, 2] }] }),
            "elements[1].start: is 2.000 m from",
        ),
        (
            json!({ "elements": [{ "length": 5e6, "radius": 0.1 }] }),
            "over the limit of 200000 pieces",
        ),
        (json!({ "elements": [{ "length": 9, "start": [1e9, 0] }] }), "beyond the limit"),
        (straight("closed", json!(true)), "closed: it ends 500.000 m from its start"),
        (
            grades([(0.0, 0.0, 0.0), (100.0, 4.0, 9000.0), (500.0, 0.0, 0.0)]),
            "profile[1]: the leg before it is 125.000 m too short",
        ),
        (
            grades([(0.0, 0.0, 0.0), (100.0, 4.0, 0.0), (90.0, 0.0, 0.0)]),
            "profile[2]: is not past the point before it",
        ),
        (
            straight("cant", json!({ "points": [{ "at": 0, "cant": 120 }] })),
            "cant.points[0].cant: 120 is over 0.7 of the `base`; give metres",
        ),
        (
            straight("chainage", json!({ "breaks": [{ "back": 600, "ahead": 0 }] })),
            "chainage.breaks[0].back: 600 is not between 0 and 500",
        ),
    ] {
        let message = refusal(json!([{ "alignment": plan }]));
        assert!(message.starts_with("routes[0].alignment") && message.contains(words), "{message}");
    }
    let beside = |plan: Value, offset: Value| {
        refusal(json!([{ "name": "up", "alignment": plan }, { "offset": offset }]))
    };
    assert!(
        beside(bend(json!({ "radius": 30 })), json!({ "of": "up", "distance": 29 }))
            .contains("curves too tightly")
    );
    assert!(
        beside(bend(json!({})), json!({ "of": "up", "distance": 4 }))
            .contains("at chainage 500.000 the other track has a kink")
    );
    assert!(
        beside(bend(json!({})), json!({ "of": "upp", "distance": 4 }))
            .contains("offset.of: unknown earlier route `upp`")
    );
    assert!(
        refusal(json!([{}]))
            .starts_with("routes[0].spline: is missing; give it, or an `alignment`")
    );
    assert!(
        refusal(json!([{ "alignment": {}, "spline": { "points": [] } }]))
            .contains("`spline` is given too")
    );
}
