//! Sites, their pads, and the planned routes that serve them.

use cutfill::{Change, Fault, Recipe, Section, World, check_routes};
use serde_json::{Value, json};

use crate::common::networks::{findings, pad_relief, side_by_side};
use crate::common::{apart, assert_near, at, directed, kinds, made, walk};

#[test]
fn each_layer_draws_its_own_sites_clear_of_earlier_ones() {
    let layer = |id: &str| json!({ "id": id, "type": "objectives", "count": 6, "area": [[-150, -150], [150, 150]], "radius": 12, "pad_edge": 8 });
    let keys =
        json!({ "layers": [{ "type": "flat", "height": 0 }, layer("first"), layer("second")] });
    let least = |world: World| {
        let sites: Vec<_> = world.drawn_sites().map(|site| site.position).collect();
        sites[..6]
            .iter()
            .flat_map(|&a| sites[6..].iter().map(move |&b| apart(a, b)))
            .min_by(f64::total_cmp)
            .unwrap()
    };
    assert_eq!(least(made(keys.clone())), 0.0);
    assert!(least(directed(keys)) >= 40.0);
}

#[test]
fn sites_are_drawn_near_water_and_stay_dry() {
    let river = json!({ "type": "river", "origin": [0, 0], "heading": 0, "level": -3, "depth": 2, "inner": 10, "outer": 20 });
    let towns = json!({ "type": "objectives", "count": 4, "area": [[-900, -900], [900, 900]], "step": 8, "spacing": 200, "water": 90, "walkable": false });
    let world = directed(json!({ "layers": [{ "type": "flat", "height": 0 }, river, towns] }));
    let offsets: Vec<_> = world.drawn_sites().map(|site| site.position[0].abs()).collect();
    assert!(
        offsets.len() == 4 && offsets.iter().all(|offset| (15.0..120.0).contains(offset)),
        "{offsets:?}"
    );
}

#[test]
fn a_route_ends_at_an_entrance_of_a_turned_pad_and_leaves_it_level() {
    let sites = json!([{ "at": [0, 0], "rotation": 30 }, { "at": [500, 300] }]);
    let world = directed(json!({
        "layers": [{ "type": "noise", "scale": 200, "amplitude": 14 }, { "id": "depots", "type": "objectives", "size": [80, 40], "pad_edge": 12, "entrances": [0], "sites": sites }],
        "routes": [{ "track": { "style": "road" }, "plan": { "via": ["depots"] } }],
    }));
    let entrance = world.drawn_sites().next().unwrap().entrances[0];
    assert!(apart(entrance.position, [20.0 * 3.0_f64.sqrt(), entrance.position[1], -20.0]) < 1e-9);
    assert_near(entrance.bearing, 60.0, 1e-9);
    assert!(apart(at(&world.routes()[0], 0.0).position, entrance.position) < 0.6);
    assert!(pad_relief(&world) < 0.001 && findings(&world).is_empty(), "{:?}", findings(&world));
}

#[test]
fn earthworks_spare_a_pad_and_check_finds_one_that_version_1_cuts() {
    let keys = json!({
        "layers": [{ "type": "flat", "height": 0 }, { "id": "camp", "type": "objectives", "sites": [{ "at": [0, 0] }], "radius": 20, "pad_edge": 5 }],
        "routes": [{ "spline": { "points": [[-200, -8, 27], [200, -8, 27]] }, "sections": [] }],
    });
    let found = &check_routes(&made(keys.clone())).unwrap()[0].findings[0];
    assert_eq!((found.fault, found.by.as_deref()), (Fault::Pad, Some("camp-0")));
    assert!(pad_relief(&directed(keys)) < 0.001);
}

fn line(name: &str, [from, to]: [[f64; 2]; 2]) -> Value {
    json!({ "name": name, "alignment": { "points": [{ "at": from }, { "at": to }], "profile": [{ "at": 0, "height": 0.5 }] } })
}

#[test]
fn a_second_planned_road_keeps_apart_from_the_first() {
    let road = |name: &str, z: f64| json!({ "name": name, "track": { "style": "road" }, "plan": { "via": [[-600, z], [600, z]] } });
    let world = directed(
        json!({ "layers": [{ "type": "flat", "height": 0 }], "routes": [road("a", 0.0), road("b", 16.0)] }),
    );
    assert!(
        side_by_side(&world) < 200.0 && findings(&world).is_empty(),
        "{}",
        side_by_side(&world)
    );
}

#[test]
fn a_plan_that_asks_for_no_headroom_crosses_on_the_level() {
    let (limits, mut rail) =
        (json!({ "spacing": 0, "headroom": 0 }), line("rail", [[-900.0, 0.0], [900.0, 0.0]]));
    rail["limits"] = limits.clone();
    let road = json!({ "plan": { "via": [[0, -500], [0, 500]] }, "track": { "style": "road" }, "limits": limits });
    let world =
        directed(json!({ "layers": [{ "type": "flat", "height": 0 }], "routes": [rail, road] }));
    assert_eq!(
        (kinds(&world.routes()[1]), world.junctions()[0].kind.name()),
        (vec![Section::Open], "level_crossing")
    );
}

#[test]
fn a_bridge_costs_more_the_higher_it_is() {
    let highest = |viaduct: f64| {
        let gorge = json!({ "type": "stamp", "center": [0, 0], "size": [60, 500], "height": -100, "edge": 30 });
        let plan = json!({ "via": [[-400, 0], [400, 0]], "costs": { "viaduct": viaduct } });
        let world = directed(
            json!({ "layers": [{ "type": "flat", "height": 0 }, gorge], "routes": [{ "track": { "style": "road" }, "plan": plan }] }),
        );
        let heights = walk(&world.routes()[0], 5.0)
            .map(|own| own.position[1] - world.height(own.position[0], own.position[2]).unwrap());
        heights.max_by(f64::total_cmp).unwrap()
    };
    assert!(highest(1e3) > 80.0 && highest(15.0) < 30.0, "{} {}", highest(1e3), highest(15.0));
}

#[test]
fn what_is_built_stays_when_another_route_is_removed_and_a_join_to_that_is_undone() {
    let road = json!({ "name": "road", "track": { "style": "road" }, "plan": { "via": [[0, -400], [30, 400]] } });
    let onward = json!({ "name": "onward", "joins": { "start": "rail" }, "alignment": { "elements": [{ "length": 200 }] } });
    let world = directed(
        json!({ "layers": [{ "type": "flat", "height": 0 }], "routes": [line("rail", [[-900.0, 0.0], [900.0, 0.0]]), onward, road] }),
    );
    let after = world
        .changed(&Change::from_bytes(r#"{ "type": "remove_route", "name": "rail" }"#).unwrap())
        .unwrap()
        .world;
    for (name, world_after) in
        [("road", &after), ("onward", &after), ("road", &World::new(after.recipe(), 7).unwrap())]
    {
        let places = |world: &World| {
            walk(world.route(Some(name)).unwrap(), 9.0).map(|own| own.position).collect::<Vec<_>>()
        };
        assert_eq!(places(world_after), places(&world), "{name}");
    }
}

#[test]
fn a_split_moves_no_ground_at_a_tunnel_or_a_bridge() {
    for (section, height) in [("tunnel", -11), ("bridge", 11)] {
        let alignment = json!({ "elements": [{ "length": 400, "start": [0, 0], "bearing": 90 }], "profile": [{ "at": 0, "height": height }] });
        let route = json!({ "name": "a", "alignment": alignment, "sections": [{ "type": section, "from": 200, "to": 300 }] });
        let world =
            directed(json!({ "layers": [{ "type": "flat", "height": 0 }], "routes": [route] }));
        for s in [198, 200, 250, 303] {
            let split = Change::from_bytes(
                json!({ "type": "split_route", "name": "a", "s": s, "into": "b" }).to_string(),
            )
            .unwrap();
            let after = world.changed(&split).unwrap().world;
            for (x, z) in (170..330).flat_map(|x| [0.0, 7.0].map(|z| (f64::from(x) + 0.3, z))) {
                assert_near(after.height(x, z).unwrap(), world.height(x, z).unwrap(), 0.001);
            }
        }
    }
}

#[test]
fn a_corner_is_a_radius_finding() {
    let corner = json!({ "points": [{ "at": [0, 0] }, { "at": [300, 0] }, { "at": [500, 200] }], "profile": [{ "at": 0, "height": 0.5 }] });
    let found = &check_routes(&made(
        json!({ "routes": [{ "alignment": corner, "limits": { "min_radius": 300 } }] }),
    ))
    .unwrap()[0]
        .findings[0];
    assert_eq!((found.fault, found.s), (Fault::Radius, 300.0));
}

#[test]
fn a_recipe_with_thousands_of_pads_loads_resolved() {
    let layer = |draw: u32| json!({ "type": "objectives", "count": 256, "pad_edge": 2, "step": 8, "draw": draw });
    let layers: Value =
        [json!({ "type": "flat", "height": 0 })].into_iter().chain((0..18).map(layer)).collect();
    let resolved = made(json!({ "layers": layers })).resolved_json();
    assert_eq!(
        World::new(&Recipe::from_json(resolved).unwrap(), 7).unwrap().drawn_sites().count(),
        18 * 256
    );
}

#[test]
fn a_golden_record_holds_sites_and_names_each_seed_without_a_world() {
    let folder = crate::common::folder::Folder::new();
    let town = |keys: &str| {
        let layer = format!(
            r#"{{ "id": "town", "type": "objectives", "area": [[5500, -200], [6900, 1200]], "radius": 150, "step": 20, "pad_edge": 120, {keys} }}"#
        );
        format!(
            r#"{{ "version": 1, "height_range": [-100, 100], "layers": [{{ "type": "noise", "scale": 2000, "amplitude": 30 }}, {layer}] }}"#
        )
    };
    for (name, keys) in [
        ("a", r#""count": 1, "relief": 25"#),
        ("b", r#""count": 1, "relief": 25, "draw": 1"#),
        ("c", r#""count": 1, "relief": 0.001"#),
    ] {
        folder.write(&format!("{name}.json"), town(keys));
    }
    folder.run("golden record --world a.json --seeds 1..3 -o record.json");
    assert!(
        folder
            .feed("golden check record.json --world b.json", &[])
            .messages
            .contains("layer `town`")
    );
    let message =
        folder.feed("golden record --world c.json --seeds 1..3 -o none.json", &[]).messages;
    assert!(message.contains("1, 2") && message.contains("seed"), "{message}");
}
