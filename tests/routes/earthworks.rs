//! What routes do to the ground, above all where legs come close.
#![allow(clippy::disallowed_methods, reason = "nothing here decides bits")]

use crate::common::{assert_near, at, cases, field, kinds, routed, walk, world};
use cutfill::{Recipe, Route, Section, World, check_routes};
use proptest::prelude::*;
use serde_json::{Value, json};

/// How far a formation may be from its design, in metres.
const FIT: f64 = 0.005;

fn flat(height: f64) -> Value {
    json!([{ "type": "flat", "height": height }])
}

/// The least and the most that the ground stands above the formation, along one section.
fn above_formation(world: &World, route: &Route, section: Section) -> [f64; 2] {
    let ([width, depth], mut found) = (route.formation(), [f64::INFINITY, f64::NEG_INFINITY]);
    for sample in walk(route, 0.37).filter(|sample| sample.section == section) {
        let ([x, y, z], [fx, _, fz], up) = (sample.position, sample.forward, sample.up);
        for share in [-0.49, -0.2, 0.0, 0.3, 0.49] {
            let [dx, dz] = [-fz, fx].map(|part| part * share * width / (fx * fx + fz * fz).sqrt());
            let formation = y - depth - (up[0] * dx + up[2] * dz) / up[1];
            let above = world.height(x + dx, z + dz).unwrap() - formation;
            found = [above.min(found[0]), above.max(found[1])];
        }
    }
    found
}

#[track_caller]
fn assert_rests(world: &World, route: &Route) {
    let [low, high] = above_formation(world, route, Section::Open);
    assert!(-FIT < low && low <= high && high < FIT, "{}: {low} to {high}", route.name());
}

/// Where the ground along a line has a step: a rise that stays when the run is halved to nothing.
fn steps(world: &World, from: [f64; 2], to: [f64; 2]) -> Vec<[f64; 2]> {
    let place = |share: f64| [0, 1].map(|n| from[n] + (to[n] - from[n]) * share);
    let height = |share| world.height(place(share)[0], place(share)[1]).unwrap();
    let narrowed = |n: u32| {
        let (mut a, mut b) = (f64::from(n) / 400.0, f64::from(n + 1) / 400.0);
        for _ in 0..10 {
            let middle = 0.5 * (a + b);
            let first = (height(middle) - height(a)).abs() > (height(b) - height(middle)).abs();
            (a, b) = if first { (a, middle) } else { (middle, b) };
        }
        ((height(b) - height(a)).abs() > 0.01).then(|| place(a))
    };
    (0..400).filter_map(narrowed).collect()
}

#[test]
fn cuttings_and_embankments_have_their_slopes() {
    let line = json!([{
        "spline": { "points": [[-100, 0, 0], [100, 0, 0]] },
        "formation": { "width": 8, "depth": 1 }, "earthworks": { "cut": 45, "fill": 26.565_051_177_078 }
    }]);
    for (ground, profile) in [
        (5.0, [[0.0, -1.0], [4.0, -1.0], [6.5, 1.5], [10.0, 5.0], [30.0, 5.0]]),
        (-5.0, [[0.0, -1.0], [4.0, -1.0], [7.0, -2.5], [12.0, -5.0], [30.0, -5.0]]),
    ] {
        let world = routed(flat(ground), line.clone());
        for [side, height] in profile {
            assert_near(world.height(13.0, side).unwrap(), height, 1e-9);
            assert_near(world.height(-71.0, -side).unwrap(), height, 1e-9);
        }
    }
}

#[test]
fn a_blend_meets_the_ground_smoothly_and_the_formation_follows_the_bank() {
    let world = routed(
        flat(4.0),
        json!([{
            "spline": { "points": [[-100, 0, 0], [100, 0, 0]], "bank": 45 },
            "formation": { "width": 2, "depth": 0 }, "earthworks": { "style": "blend", "blend": 8 }
        }]),
    );
    for [z, height] in
        [[-9.0, 4.0], [-5.0, 2.5], [-1.0, 1.0], [0.5, -0.5], [3.0, -0.21875], [9.0, 4.0]]
    {
        assert_near(world.height(0.0, z).unwrap(), height, 1e-9);
    }
}

#[test]
fn a_banked_hairpin_on_a_45_degree_slope_is_clear_and_has_no_step() {
    // Near the origin this wave is the plane y = z.
    let slope = json!([{ "type": "wave", "amplitude": 1e4, "frequency": [0, 1e-4] }]);
    let points = json!([
        [-80, -5, -6],
        [-40, -4, -6],
        [0, -2, -6],
        [4.2, -1, -4.2],
        [6, 0, 0],
        [4.2, 1, 4.2],
        [0, 2, 6],
        [-40, 4, 6],
        [-80, 5, 6]
    ]);
    for style in ["slopes", "blend"] {
        for bank in [json!(12), json!(-12), json!({ "speed": 8, "max": 15, "ease": 10 })] {
            let spline = json!({ "points": points, "bank": bank });
            let world = routed(
                slope.clone(),
                json!([{ "spline": spline, "earthworks": { "style": style } }]),
            );
            assert_eq!(kinds(&world.routes()[0]), [Section::Open]);
            let [_, high] = above_formation(&world, &world.routes()[0], Section::Open);
            assert_near(high, 0.0, FIT);
            for x in [-85.0, -60.0, -20.0, -3.0, 0.0, 2.0, 5.0, 12.0] {
                assert_eq!(
                    steps(&world, [x, -30.0], [x + 1.0, 30.0]),
                    [[0.0; 2]; 0],
                    "{style} {bank}"
                );
                assert_eq!(
                    steps(&world, [-30.0, x / 8.0], [30.0, x / 7.0]),
                    [[0.0; 2]; 0],
                    "{style} {bank}"
                );
            }
        }
    }
}

#[test]
fn a_figure_of_eight_bridges_itself() {
    let points = json!([
        [0, 4, 0],
        [70, 2, 50],
        [120, 0, 0],
        [70, -2, -50],
        [0, -4, 0],
        [-70, -2, 50],
        [-120, 0, 0],
        [-70, 2, -50]
    ]);
    let world = routed(flat(0.0), json!([{ "spline": { "points": points, "closed": true } }]));
    let eight = &world.routes()[0];
    assert_eq!(kinds(eight), [Section::Bridge, Section::Open, Section::Bridge]);
    assert_near(world.height(0.0, 0.0).unwrap(), -4.5, FIT);
    assert_rests(&world, eight);
    assert_eq!(check_routes(&world).unwrap()[0].findings, []);
}

#[test]
fn two_routes_cross_whichever_comes_first() {
    let low = json!({ "name": "low", "spline": { "points": [[-150, -4, 0], [150, -4, 0]] } });
    let high = json!({ "name": "high", "spline": { "points": [[-40, 4, -150], [40, 4, 150]] } });
    for (routes, middle) in [([&low, &high], Section::Bridge), ([&high, &low], Section::Tunnel)] {
        let world = routed(flat(0.0), json!(routes));
        assert_eq!(kinds(&world.routes()[0]), [Section::Open]);
        assert_eq!(kinds(&world.routes()[1]), [Section::Open, middle, Section::Open]);
        world.routes().iter().for_each(|route| assert_rests(&world, route));
        assert!(check_routes(&world).unwrap().iter().all(|report| report.findings.is_empty()));
    }
}

#[test]
fn routes_at_one_height_cross_on_the_level() {
    let world = routed(
        flat(2.0),
        json!([
            { "spline": { "points": [[-90, 0, 0], [90, 0, 0]] } },
            { "spline": { "points": [[0, 0, -90], [20, 0, 90]] } },
        ]),
    );
    for route in world.routes() {
        assert_eq!(kinds(route), [Section::Open]);
        assert_rests(&world, route);
    }
    assert!(steps(&world, [-20.0, -17.0], [40.0, 22.0]).is_empty());
}

#[test]
fn a_route_above_a_tunnel_keeps_its_formation_and_the_tunnel_its_cover() {
    let hill = json!([{ "type": "peak", "center": [0, 0], "height": 30, "spread": [6000, 1e9] }]);
    let bore = json!({ "name": "bore", "spline": { "points": [[-200, 0, 0], [200, 0, 0]] } });
    let road = json!({ "name": "road", "spline": { "points": [[0, 24, -100], [0, 24, 100]] } });
    for routes in [[&bore, &road], [&road, &bore]] {
        let world = routed(hill.clone(), json!(routes));
        assert_eq!(
            kinds(world.route(Some("bore")).unwrap()),
            [Section::Open, Section::Tunnel, Section::Open]
        );
        assert_eq!(kinds(world.route(Some("road")).unwrap()), [Section::Open]);
        assert_near(world.height(0.0, 0.0).unwrap(), 23.5, 1e-9);
        assert!(check_routes(&world).unwrap().iter().all(|report| report.findings.is_empty()));
    }
}

#[test]
fn a_gorge_and_then_a_ridge_stay_as_they_were() {
    let land = json!([
        { "type": "peak", "center": [-60, 0], "height": -50, "spread": [900, 1e9] },
        { "type": "peak", "center": [60, 0], "height": 50, "spread": [900, 1e9] },
    ]);
    let line = json!([{ "spline": { "points": [[-200, 0, 0], [200, 0, 0]] } }]);
    let (bare, world) = (world(land.clone()), routed(land, line));
    let route = &world.routes()[0];
    use Section::{Bridge, Open, Tunnel};
    assert_eq!(kinds(route), [Open, Bridge, Open, Tunnel, Open]);
    assert_rests(&world, route);
    for stretch in [route.sections()[1], route.sections()[3]] {
        assert!(stretch.to - stretch.from > 70.0);
        let length = stretch.to - stretch.from - 0.002;
        let [before, after] = [&bare, &world]
            .map(|world| field(world, [stretch.from - 199.999, -40.0], 101, length / 100.0));
        assert!(before.heights() == after.heights());
    }
}

#[test]
fn low_ground_over_a_tunnel_rises_to_give_the_cover() {
    let world = routed(
        flat(2.0),
        json!([{
            "spline": { "points": [[0, 0, 0], [200, 0, 0]] },
            "sections": [{ "type": "tunnel", "from": 50, "to": 150 }], "tunnel": { "cover": 6 }
        }]),
    );
    for (place, height) in [
        ([49.99, 0.0], -0.5),
        ([50.0, 0.0], 6.0),
        ([100.0, 3.0], 6.0),
        ([100.0, 5.0], 4.0),
        ([100.0, 8.0], 2.0),
    ] {
        assert_near(world.height(place[0], place[1]).unwrap(), height, 1e-9);
    }
    let portals: Vec<_> =
        steps(&world, [-20.3, 1.0], [220.0, 1.0]).iter().map(|at| (at[0] + 0.5) as i32).collect();
    assert_eq!(portals, [50, 150]);
}

#[test]
fn earthworks_come_last_unless_the_layers_place_them() {
    let line = json!([{ "spline": { "points": [[-50, 0, 0], [50, 0, 0]] } }]);
    let pad = json!({ "type": "stamp", "center": [0, 0], "radius": 9, "height": 3 });
    let height = |layers| routed(layers, line.clone()).height(0.0, 0.0).unwrap();
    assert_eq!([json!([pad]), json!([{ "type": "earthworks" }, pad])].map(height), [-0.5, 3.0]);
}

/// A winding line over a preset, its points up to 25 m above or below the ground.
fn any_railway() -> impl Strategy<Value = (String, u32)> {
    let legs = prop::collection::vec([120.0..260.0, -25.0..25.0, -90.0..90.0], 3..6);
    (legs, prop::sample::select(vec!["planet", "highlands"]), any::<u32>(), any::<bool>()).prop_map(
        |(legs, base, seed, blend)| {
            let points = legs.iter().scan(0.0, |x, &[leg, y, z]: &[f64; 3]| {
                *x += leg;
                Some([*x, y, z])
            });
            let route = json!({
                "spline": { "points": points.collect::<Vec<_>>(), "relative": true, "bank": { "speed": 20 } },
                "earthworks": { "style": if blend { "blend" } else { "slopes" } }
            });
            (json!({ "version": 1, "base": base, "routes": [route] }).to_string(), seed)
        },
    )
}

fn laid((recipe, seed): (String, u32)) -> World {
    World::new(&Recipe::from_json(recipe).unwrap(), seed).unwrap()
}

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn any_spline_over_any_seed_is_sound(railway in any_railway()) {
        let world = laid(railway);
        let (route, faults) = (&world.routes()[0], check_routes(&world).unwrap().remove(0).findings);
        prop_assert_eq!(faults, []);
        prop_assert!(above_formation(&world, route, Section::Bridge)[1] < FIT);
        for stretch in route.sections() {
            let least = match stretch.section { Section::Open => 5.0, Section::Bridge => 12.0, Section::Tunnel => 30.0 };
            prop_assert!(stretch.to - stretch.from >= least, "{stretch:?}");
        }
    }

    #[test]
    fn steps_lie_only_at_portals_and_abutments(railway in any_railway(), share in 0.0..1.0, across in [-40.0..40.0, -40.0..40.0]) {
        let world = laid(railway);
        let route = &world.routes()[0];
        let [x, _, z] = at(route, share * route.length()).position;
        for step in steps(&world, [x - across[0], z - across[1]], [x + across[0], z + across[1]]) {
            let s = route.nearest_in_plan(step).unwrap().s;
            prop_assert!(route.sections()[1..].iter().any(|stretch| (stretch.from - s).abs() < 0.5), "{step:?}, at {s}");
        }
    }

    #[test]
    fn the_resolved_recipe_gives_the_same_bits(railway in any_railway()) {
        let world = laid(railway);
        let text = world.resolved_json();
        prop_assert!(!text.contains("auto") && !text.contains("\n  \"base\""));
        let again = World::new(&Recipe::from_json(&text).unwrap(), world.seed()).unwrap();
        prop_assert_eq!(again.routes()[0].sections(), world.routes()[0].sections());
        let [ours, theirs] = [&world, &again].map(|world| field(world, [100.0, -150.0], 150, 3.0));
        prop_assert!(ours.heights() == theirs.heights());
        prop_assert_eq!(again.resolved_json(), text);
    }
}
