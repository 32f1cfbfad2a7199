//! What plans become, on ground where the right answer is known.

use cutfill::{Change, EventKind, ObjectiveOptions, Recipe, Section, Simulation, World};
use glam::{DVec2, Vec3Swizzles};
use serde_json::{Value, json};

use super::{build, place, recipe, share, sound};
use crate::common::folder::Folder;
use crate::common::{assert_near, at, kinds, preset, rows, walk};

const RAIL: [f64; 2] = [0.035, 150.0];

fn planned(layers: Value, plan: Value) -> World {
    build(&recipe(layers, plan), 0).unwrap()
}

#[test]
fn on_flat_ground_it_is_one_straight_and_one_grade() {
    for end in [[3000.0, 0.0], [-1234.5, 987.6], [3.0, 4.0]] {
        let world = planned(json!([]), json!({ "via": [[0, 0], end] }));
        let route = sound(&world, RAIL, &[[0.0; 2], end]).route;
        assert_eq!((route.curves().len(), route.length()), (0, DVec2::from(end).length()));
        assert!(walk(&route, 50.0).all(|own| (own.position[1] - 0.5).abs() < 0.1), "{end:?}");
    }
}

#[test]
fn it_turns_through_its_points_with_no_needless_curve() {
    let via = [[0.0, 0.0], [1000.0, 0.0], [1600.0, 900.0], [2600.0, 900.0]];
    let route = sound(&planned(json!([]), json!({ "via": via })), RAIL, &via).route;
    assert!(route.curves().len() <= 4 && route.length() < 1.01 * 3081.7, "{:?}", route.curves());

    // Close points along an arc of 400 m.
    let arc: Vec<_> = (0..8)
        .map(|n| (DVec2::new(0.96, 0.28), n))
        .map(|(turn, n)| (0..n).fold(DVec2::X * 400.0, |at, _| turn.rotate(at)).to_array())
        .collect();
    assert!(
        sound(&planned(json!([]), json!({ "via": arc })), RAIL, &arc).route.length() < 7.0 * 116.0
    );
}

#[test]
fn bearings_heights_and_levels_are_met_exactly() {
    let via = json!([
        { "at": [0, 0], "bearing": 0, "height": 3.25 },
        { "at": [900, 0], "level": 200, "height": 6 },
        { "at": [1500, 700], "bearing": 270, "height": -2 },
    ]);
    let world =
        planned(json!([]), json!({ "via": via, "transition": 40, "vertical_radius": 5000 }));
    let route = sound(&world, RAIL, &[[0.0, 0.0], [900.0, 0.0], [1500.0, 700.0]]).route;
    let [start, middle, end] = route.via()[..] else { panic!() };
    assert_eq!(
        [start, middle, end].map(|s| (place(&route, s).y * 1e6).floor()),
        [3.25e6, 6e6, -2e6]
    );
    assert!(at(&route, 0.0).tangent[0].abs() < 1e-4 && at(&route, end).tangent[0] < -0.999);
    assert!(
        (-100..=100)
            .map(|n| at(&route, middle + f64::from(n)))
            .all(|own| own.grade == 0.0 && own.curvature == 0.0)
    );
    assert!(route.curves().iter().all(|own| own.transitions == [40.0; 2]));
    let grades: Vec<_> = walk(&route, 1.0).map(|own| own.grade).collect();
    assert!(grades.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 1.001 / 5000.0));
}

#[test]
fn it_goes_round_a_hill_but_through_a_ridge_and_over_a_gorge() {
    let cross = |layer: Value, costs: Value| {
        let world =
            planned(json!([layer]), json!({ "via": [[-1200, 0], [1200, 0]], "costs": costs }));
        sound(&world, RAIL, &[])
    };
    let peak = |height: f64, spread: [f64; 2]| json!({ "type": "peak", "center": [0, 0], "height": height, "spread": spread });
    let round = cross(peak(150.0, [3e4, 3e4]), json!({}));
    assert!(kinds(&round.route) == [Section::Open] && round.cost < 2800.0, "{round}");
    assert_eq!(
        kinds(&cross(peak(150.0, [3e4, 1e12]), json!({})).route),
        [Section::Open, Section::Tunnel, Section::Open]
    );
    assert_eq!(
        kinds(&cross(peak(-90.0, [4e3, 1e12]), json!({})).route),
        [Section::Open, Section::Bridge, Section::Open]
    );

    // Where a tunnel is as cheap as open track, it goes straight.
    let through = cross(peak(150.0, [3e4, 3e4]), json!({ "length": 50, "tunnel": 50 }));
    assert!(through.route.length() < 2410.0 && through.cost > 50.0 * 2400.0, "{through}");
}

#[test]
fn it_curves_to_gain_height() {
    // The top is 110 m up and 2 km away, and 3.5% takes 3.1 km.
    let hill = json!([{ "type": "peak", "center": [0, 0], "height": 110, "spread": [1e6, 1e6] }]);
    let route = sound(&planned(hill, json!({ "via": [[-2000, 0], [0, 0]] })), RAIL, &[]).route;
    assert!((3000.0..3600.0).contains(&route.length()) && share(&route, Section::Open) > 0.95);
}

#[test]
fn rivers_are_bridged_with_their_clearance() {
    for (clearance, inner) in [(4.0, 1.0), (11.0, 40.0)] {
        let river = json!([{ "type": "river", "level": -0.5, "heading": 30, "inner": inner, "outer": inner + 4.0 }]);
        let world = planned(river, json!({ "via": [[-900, 0], [900, 0]], "clearance": clearance }));
        let route = sound(&world, RAIL, &[]).route;
        let wet: Vec<_> = walk(&route, 0.5)
            .filter(|own| world.water(own.position[0], own.position[2]).unwrap().is_some())
            .collect();
        assert!(!wet.is_empty() && wet.iter().all(|own| own.section == Section::Bridge && own.position[1] >= clearance - 0.5));
    }
}

#[test]
fn earlier_routes_are_crossed_with_headroom_and_stay_as_they_were() {
    let mut keys = recipe(json!([]), json!({ "via": [[-900, 30], [900, -30]] }));
    let old = json!({ "name": "old", "alignment": { "points": [{ "at": [0, -9000] }, { "at": [0, 9000] }] } });
    keys["routes"].as_array_mut().unwrap().insert(0, old);
    let world = build(&keys, 0).unwrap();
    let route = sound(&world, RAIL, &[]).route;
    let crossing: Vec<_> = walk(&route, 0.5).filter(|own| own.position[0].abs() < 3.0).collect();
    assert!(
        !crossing.is_empty()
            && crossing
                .iter()
                .all(|own| own.position[1].abs() >= 7.5 && own.section != Section::Open)
    );
    assert_eq!(kinds(&world.routes()[0]), [Section::Open]);
}

#[test]
fn it_keeps_out_of_areas_and_within_its_own() {
    let wall = json!({ "corners": [[-1, -2600], [1, -2600], [1, 900], [-1, 900]] });
    let plan = json!({ "via": [[-700, 0], [1500, 0]], "avoid": [wall, { "center": [700, 500], "radius": 300 }], "within": [[-800, -3000], [1600, 960]] });
    let route = sound(&planned(json!([]), plan), RAIL, &[]).route;
    for at in walk(&route, 1.0).map(|own| DVec2::new(own.position[0], own.position[2])) {
        assert!(
            at.y <= 960.0
                && (at.x.abs() > 3.9 || at.y > 900.0)
                && at.distance(DVec2::new(700.0, 500.0)) >= 303.0,
            "{at}"
        );
    }
}

#[test]
fn it_goes_round_a_wall_that_takes_it_far_from_its_end() {
    let wall = json!({ "corners": [[-1, -6000], [1, -6000], [1, 6000], [-1, 6000]] });
    let world = planned(json!([]), json!({ "via": [[-600, 0], [600, 0]], "avoid": [wall] }));
    assert!((12_000.0..13_500.0).contains(&sound(&world, RAIL, &[]).route.length()));
}

#[test]
fn a_planets_pads_are_joined_by_a_ring_road() {
    let pads = Recipe::from_json(include_str!("../../../examples/pads.json")).unwrap();
    let (world, mut options) = (World::new(&pads, 8).unwrap(), ObjectiveOptions::default());
    (options.radius, options.relief) = (12.0, 2.0);
    let route = sound(&world, [0.08, 30.0], &[]).route;
    assert!(route.is_closed() && route.via().len() == 5);
    for [x, y, z] in preset("planet", 8).objectives(5, &options).unwrap() {
        let s = route.nearest_in_plan([x, z]).unwrap().s;
        assert!(place(&route, s).xz().distance(DVec2::new(x, z)) < 0.1);
        assert_near(place(&route, s).y, y + 0.5, 1e-3);
        for [dx, dz] in [[0.0, 0.0], [8.0, 8.0], [-11.0, 0.0], [0.0, -11.0]] {
            assert_near(world.height(x + dx, z + dz).unwrap(), y, 0.01);
        }
    }
}

#[test]
fn a_resolved_plan_has_the_same_bits_and_needs_no_planner() {
    let plans = Recipe::from_json(include_str!("../../../golden/plans.json")).unwrap();
    for world in [World::new(&plans, 3).unwrap(), preset("crossing", 7)] {
        let json = world.resolved_json();
        assert!(!json.contains("\"plan\"") && !json.contains("\"objectives\""));
        let again = World::new(&Recipe::from_json(json).unwrap(), world.seed()).unwrap();
        assert_eq!(
            (again.height_range(), again.line().markers()),
            (world.height_range(), world.line().markers())
        );
        for (ours, theirs) in world.routes().iter().zip(again.routes()) {
            assert_eq!((ours.sections(), ours.via()), (theirs.sections(), theirs.via()));
            for (a, b) in walk(ours, 7.0).zip(walk(theirs, 7.0)) {
                let [x, _, z] = a.position;
                assert_eq!(
                    (a, world.height(x + 5.0, z - 6.0)),
                    (b, again.height(x + 5.0, z - 6.0))
                );
            }
        }
    }
}

#[test]
fn crossings_train_runs_from_station_to_station_and_back() {
    let world = preset("crossing", 424_242);
    let mut simulation = Simulation::new(&world, 10).unwrap();
    let arrival = |kind| if let EventKind::Arrived(stop) = kind { stop } else { None };
    let stops: Vec<_> =
        simulation.step(20_000).iter().filter_map(|own| arrival(own.kind)).take(4).collect();
    assert_eq!(stops, [0, 1, 0, 1]);
    for platform in world.line().platforms() {
        assert!(
            [platform.from, platform.to]
                .map(|s| at(&world.routes()[0], s))
                .iter()
                .all(|own| own.grade == 0.0 && own.curvature == 0.0)
        );
    }
}

#[test]
fn a_plan_can_be_proposed_laid_and_split_and_no_later_change_moves_it() {
    let change = |keys: Value| Change::from_bytes(keys.to_string()).unwrap();
    let (land, plan) = (
        preset("planet", 5),
        change(json!({ "type": "route", "name": "a", "plan": { "via": [[0, 0], [900, 300]] } })),
    );
    let (proposal, laid) = (land.propose(&plan).unwrap(), land.changed(&plan).unwrap().world);
    let length = laid.routes()[0].length();
    assert!(proposal.route.length() == length && proposal.cost > length);

    let road = json!({ "type": "route", "name": "b", "spline": { "points": [[0, 9, 900], [90, 9, 900]] } });
    let later = laid
        .changed(&change(
            json!({ "type": "crater", "center": [450, 150], "radius": 90, "depth": 30 }),
        ))
        .unwrap()
        .world;
    let later = later.changed(&change(road)).unwrap();
    assert!(
        later.areas.iter().all(|own| own.min[1] > 600.0)
            && later.world.recipe().to_json().contains("\"plan\"")
    );
    assert_eq!(World::new(later.world.recipe(), 5).unwrap().routes()[0].length(), length);

    let parts = laid
        .changed(&change(json!({ "type": "split_route", "name": "a", "s": 400, "into": "c" })))
        .unwrap()
        .world;
    assert!(place(&parts.routes()[1], 100.0).distance(place(&laid.routes()[0], 500.0)) < 1e-6);
}

#[test]
fn the_command_prints_the_points_and_is_the_same_on_any_threads() {
    let folder = Folder::new();
    folder.write("plan.json", json!({ "version": 1, "base": "planet", "routes": [{ "plan": { "via": [[-300, 0], [400, 200]] } }] }));
    let table = rows(&folder.run("route --world plan.json --via").out);
    assert_eq!((table.len(), &table[0]["x"]), (2, &json!(-300.0)));
    assert_eq!(
        folder.run("resolve --world plan.json --threads 1").out,
        folder.run("resolve --world plan.json --threads 3").out
    );
    assert!(folder.run("check --world plan.json").out.contains("\n  cost "));
}
