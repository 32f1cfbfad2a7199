//! Plans that cannot be met, and plans at the edges of what is allowed.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{build, recipe};
use crate::common::cases;

fn refusal(plan: Value) -> String {
    build(&recipe(json!([]), plan), 0).unwrap_err().to_string()
}

#[test]
fn bad_input_is_named() {
    let ends = json!([[0, 0], [900, 0]]);
    for (plan, wanted) in [
        (json!({ "via": [[5, 5], [5, 5.2]] }), "via[1]: same as the point before it; remove one"),
        (
            json!({ "via": [[0, 0], [90, 0], [0, 0]], "closed": true }),
            "via[2]: same as the first point",
        ),
        (json!({ "via": [[5, 5]] }), "via: has one point"),
        (json!({ "via": [[0, 0], { "height": 3 }] }), "via[1].at: is missing"),
        (
            json!({ "via": [[0, 0], "pads"] }),
            "via[1]: unknown `objectives` layer `pads`; there are none",
        ),
        (
            json!({ "via": ends, "avoid": [{ "center": [880, 0], "radius": 30 }] }),
            "via[1]: lies in `avoid[0]`",
        ),
        (
            json!({ "via": ends, "avoid": [{ "corners": [[-9, -9], [9, -9], [0, 20]] }] }),
            "via[0]: lies in `avoid[0]`",
        ),
        (json!({ "via": ends, "avoid": [{ "center": [0, 90] }] }), "avoid[0].radius: is missing"),
        (json!({ "via": ends, "within": [[-9, -9], [800, 9]] }), "via[1]: lies outside `within`"),
        (json!({ "via": ends, "max_grade": 0 }), "max_grade: 0 is under the least allowed, 0.001"),
        (
            json!({ "via": ends, "min_radius": 1e6 }),
            "min_radius: 1000000 m is larger than the land",
        ),
        (json!({ "via": ends, "transition": 400 }), "transition: 400 m is over twice"),
    ] {
        let found = refusal(plan);
        assert!(found.starts_with(&format!("routes[0].plan.{wanted}")), "{found}");
    }
    assert!(
        refusal(json!({ "via": [[0, 0], [9e6, 0]] }))
            .contains("km of routes so far is over the limit")
    );

    let mut keys = recipe(json!([]), json!({ "via": ends }));
    keys["routes"][0]["markers"] = json!([{ "type": "stop", "at": { "via": 2 } }]);
    assert_eq!(build(&keys, 0).unwrap_err().place(), "routes[0].markers[0].at.via");
}

#[test]
fn a_limit_that_cannot_hold_is_named_with_its_leg() {
    let fence = |from: [i32; 2], to: [i32; 2]| json!({ "corners": [from, to, to], "radius": 5 });
    let pen = [
        fence([800, -200], [1200, -200]),
        fence([1200, -200], [1200, 200]),
        fence([1200, 200], [800, 200]),
        fence([800, 200], [800, -200]),
    ];
    let narrow = json!([[-600, -40], [1100, 40]]);
    for (plan, wanted) in [
        (
            json!({ "via": [[-500, 0], [0, 0], { "at": [900, 0], "height": 4000 }] }),
            "max_grade: leg 2, from via[1] at 0, 0 to via[2] at 900, 0, climbs 3998.4 m",
        ),
        (json!({ "via": [[-500, 0], [0, 0], [1000, 0]], "avoid": pen }), "avoid: leg 2,"),
        (
            json!({ "via": [[0, 0], { "at": [900, 0], "height": 60 }], "within": narrow }),
            "within: leg 1,",
        ),
        (
            json!({ "via": [[0, 0], { "at": [900, 0], "bearing": 270 }], "within": narrow }),
            "within: leg 1,",
        ),
    ] {
        let found = refusal(plan);
        assert!(found.starts_with(&format!("routes[0].plan.{wanted}")), "{found}");
    }
    let river = json!([{ "type": "river", "level": -0.5 }]);
    let low = recipe(river, json!({ "via": [[-900, 0], { "at": [0, 0], "height": 1 }] }));
    assert_eq!(build(&low, 0).unwrap_err().place(), "routes[0].plan.clearance");
}

fn point() -> impl Strategy<Value = Value> {
    let maybe = |range| prop::option::weighted(0.25, range);
    ([-400.0..400.0, -400.0..400.0], maybe(0.0..360.0), maybe(-5.0..30.0), prop::sample::select(&[0, 0, 0, 1, 90][..]))
        .prop_map(|(at, bearing, height, level)| json!({ "at": at, "bearing": bearing, "height": height, "level": level }))
}

proptest! {
    #![proptest_config(cases(std::env::var("CUTFILL_PLANS").map_or(8, |own| own.parse().unwrap())))]

    #[test]
    fn any_plan_keeps_its_limits_or_names_a_leg(
        via in prop::collection::vec(point(), 2..5),
        closed in prop::bool::weighted(0.3),
        grade in prop::sample::select(&[0.035, 0.08, 0.6][..]),
        radius in prop::sample::select(&[12.0, 40.0, 150.0, 600.0][..]),
        transition in prop::sample::select(&[0.0, 0.2, 1.0][..]),
        vertical in prop::sample::select(&[0, 300, 3000][..]),
        seed in 0..1000_u32,
    ) {
        let plan = json!({ "via": via, "closed": closed, "max_grade": grade, "min_radius": radius, "transition": transition * radius, "vertical_radius": vertical });
        let keys = json!({ "version": 1, "base": "planet", "routes": [{ "plan": plan }] });
        match build(&keys, seed) {
            Ok(world) => {
                let route = &world.routes()[0];
                for own in crate::common::walk(route, 0.5) {
                    prop_assert!(own.grade.abs() <= grade && own.curvature.abs() * radius <= 1.0 + 1e-9, "{own:?}");
                }
                for (point, s) in via.iter().zip(route.via()) {
                    let [x, y, z] = super::place(route, s).to_array();
                    let [at_x, at_z] = [0, 1].map(|axis| point["at"][axis].as_f64().unwrap());
                    let (wanted, within) = point["height"].as_f64().map_or((crate::common::preset("planet", seed).height(x, z).unwrap(), 2.0), |own| (own, 0.5));
                    prop_assert!((x - at_x).abs() + (z - at_z).abs() < 0.2 && (y - wanted).abs() <= within + 0.01, "{point}: {y}");
                }
            }
            Err(error) => {
                println!("{error}\n  {plan}");
                prop_assert!(error.cause().starts_with("leg "), "{error}");
            }
        }
    }
}
