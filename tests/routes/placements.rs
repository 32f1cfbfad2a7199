//! Scatter, things along routes, and footings.

use std::collections::BTreeSet;

use crate::common::{apart, assert_near, cases, made, preset, routed, world};
use cutfill::{ErrorKind, PRESETS, Placement, Recipe, Rect, Section, World};
use glam::{DQuat, DVec3};
use proptest::prelude::*;
use serde_json::{Value, json};

fn around(world: &World, reach: f64) -> Vec<Placement> {
    world.placements(Rect::around([0.0; 2], reach)).unwrap()
}

fn of_model(world: &World, reach: f64, name: &str) -> Vec<Placement> {
    let is_wanted = |own: &Placement| world.recipe().models()[own.model as usize] == name;
    around(world, reach).into_iter().filter(is_wanted).collect()
}

/// Dense scatter with some `rules`, in a recipe with some `keys`.
fn sown(mut keys: Value, mut rules: Value) -> World {
    rules["spacing"] = json!(1);
    if rules.get("models").is_none() {
        rules["models"] = json!(["pine"]);
    }
    keys["scatter"] = json!([rules]);
    made(keys)
}

/// The least and the most that `measure` gives among the pines within 40 m.
#[track_caller]
fn assert_spans(world: &World, measure: impl Fn([f64; 3]) -> f64, [least, most]: [f64; 2]) {
    let mut values: Vec<_> =
        of_model(world, 40.0, "pine").iter().map(|own| measure(own.position)).collect();
    values.sort_by(f64::total_cmp);
    assert_near(values[0], least + 0.2, 0.2001);
    assert_near(values[values.len() - 1], most - 0.2, 0.2001);
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn any_tiling_gives_the_same_placements(
        name in prop::sample::select(vec!["planet", "highlands", "yamaai"]), seed: u32, cut in [-60.0..60.0, -60.0..60.0], far: bool,
    ) {
        let (world, shift) = (preset(name, seed), if far && name != "yamaai" { -9e8 } else { 0.0 });
        let placed = |min: [f64; 2], max: [f64; 2]| world.placements(Rect { min: min.map(|at| at + shift), max: max.map(|at| at + shift) }).unwrap();
        let [xs, zs] = cut.map(|at| [-200.0, at, 200.0]);
        let mut tiled: Vec<_> = (0..4).flat_map(|n| placed([xs[n % 2], zs[n / 2]], [xs[n % 2 + 1], zs[n / 2 + 1]])).collect();
        let mut whole = placed([-200.0; 2], [200.0; 2]);
        [&mut tiled, &mut whole].into_iter().for_each(|all| all.sort_by_key(|own| (own.group, own.id)));
        prop_assert!(!whole.is_empty() && tiled == whole);
        prop_assert!(whole.windows(2).all(|pair| (pair[0].group, pair[0].id) != (pair[1].group, pair[1].id)));
    }
}

#[test]
fn scatter_keeps_its_spacing_and_stands_on_the_ground() {
    let hills =
        json!({ "layers": [{ "type": "noise", "amplitude": 8, "scale": 40, "octaves": 2 }] });
    let world = sown(
        hills,
        json!({ "lean": 1, "scale": [2, 3], "heroes": [{ "at": [3, 4], "model": "shrine", "rotation": 90 }] }),
    );
    let all = around(&world, 30.0);
    assert!((1000..1600).contains(&all.len()), "{}", all.len());
    for (n, own) in all.iter().enumerate() {
        let [x, y, z] = own.position;
        assert_eq!(world.height(x, z).unwrap(), y);
        assert!(
            all[..n].iter().all(|other| apart([x, other.position[1], z], other.position) >= 1.0)
        );
        let up = DQuat::from_array(own.rotation) * DVec3::Y;
        assert!(
            n == 0
                || (apart(up.into(), world.normal(x + 0.25, z + 0.25, 0.25).unwrap()) < 0.06
                    && (2.0..3.0).contains(&own.scale))
        );
    }
    let hero = of_model(&world, 30.0, "shrine")[0];
    assert!(
        hero.position[0] == 3.0
            && apart((DQuat::from_array(hero.rotation) * DVec3::X).into(), [0.0, 0.0, -1.0])
                < 1e-15
    );
}

#[test]
fn a_hero_that_searches_takes_the_nearest_flat_place_that_the_rules_allow() {
    let lamp = |mut keys: Value, at: [f64; 2], search: f64| {
        let heroes = json!([{ "at": at, "search": search }]);
        keys["scatter"] =
            json!([{ "models": ["lantern"], "spacing": 1, "density": 0, "heroes": heroes }]);
        of_model(&made(keys), 60.0, "lantern").first().map(|own| own.position)
    };
    assert_eq!(lamp(json!({}), [3.0, 4.0], 8.0), Some([3.0, 0.0, 4.0]));

    // Its middle is on the track, and the first ring that is 3 m from the formation is 6 m out.
    let line = json!({ "routes": [{ "spline": { "points": [[-50, 0, 0], [50, 0, 0]] }, "formation": { "width": 4 } }] });
    let [x, _, z] = lamp(line.clone(), [0.0, 0.0], 8.0).unwrap();
    assert_near(apart([x, 0.0, z], [0.0; 3]), 6.0, 1e-9);
    assert!(z.abs() >= 5.0);
    assert_eq!(lamp(line, [0.0, 0.0], 4.0), None);

    // The flank is allowed, at 27°, but the top is level and only a quarter of the search away.
    let hill = json!({ "layers": [{ "type": "peak", "center": [0, 0], "height": 3, "spread": [16, 16] }] });
    assert!(apart(lamp(hill, [-2.0, 0.0], 8.0).unwrap(), [0.0, 3.0, 0.0]) < 1e-6);
}

#[test]
fn heroes_that_search_keep_clear_of_trees_in_any_tiling() {
    let heroes: Vec<_> =
        (0..12).map(|n| json!({ "at": [n * 7 - 40, n % 3 - 1], "search": 6 })).collect();
    let world = made(json!({ "scatter": [
        { "models": ["pine"], "spacing": 2, "radius": 1 },
        { "models": ["fern"], "spacing": 2, "radius": 0.8, "heroes": heroes },
    ] }));
    let mut whole = around(&world, 50.0);
    let is_hero = |own: &&Placement| own.id >> 32 == 1 << 31;
    let lamps: Vec<_> = whole.iter().filter(is_hero).collect();
    assert_eq!(lamps.len(), 12);
    for lamp in lamps {
        let room = |own: &Placement| if own.group == 0 { 1.8 } else { 2.0 };
        let mut others = whole.iter().filter(|own| !is_hero(own));
        assert!(others.all(|own| apart(own.position, lamp.position) >= room(own)));
    }
    let corners = (0..400).map(|n| [n % 20, n / 20].map(|own| f64::from(own) * 5.0 - 50.0));
    let mut tiled: Vec<_> = corners
        .flat_map(|min| world.placements(Rect { min, max: min.map(|own| own + 5.0) }).unwrap())
        .collect();
    [&mut tiled, &mut whole].into_iter().for_each(|all| all.sort_by_key(|own| (own.group, own.id)));
    assert!(tiled == whole);
}

#[test]
fn another_seed_or_id_gives_other_scatter_and_another_group_does_not() {
    let group = |id| json!({ "id": id, "models": ["pine"], "spacing": 3 });
    let places = |groups: Value, seed, wanted: u32| -> Vec<_> {
        let recipe =
            Recipe::from_json(json!({ "version": 1, "scatter": groups }).to_string()).unwrap();
        around(&World::new(&recipe, seed).unwrap(), 20.0)
            .iter()
            .filter(|own| own.group == wanted)
            .map(|own| own.position)
            .collect()
    };
    let alone = places(json!([group("a")]), 1, 0);
    assert_eq!(alone, places(json!([group("b"), group("a")]), 1, 1));
    assert!(
        alone != places(json!([group("a")]), 2, 0) && alone != places(json!([group("b")]), 1, 0)
    );
}

#[test]
fn species_have_their_shares_and_grow_in_patches() {
    let alike = |patch: f64| {
        let all = around(
            &sown(
                json!({}),
                json!({ "models": ["pine", "maple", "pine", "pine"], "patch": patch }),
            ),
            150.0,
        );
        assert_near(
            all.iter().filter(|own| own.model == 0).count() as f64 / all.len() as f64,
            0.75,
            0.06,
        );
        all.windows(2).filter(|pair| pair[0].model == pair[1].model).count() as f64
            / all.len() as f64
    };
    assert_near(alike(0.0), 0.625, 0.02);
    assert!(alike(20.0) > 0.85);
}

#[test]
fn each_rule_holds_right_up_to_its_bounds() {
    let ramp = json!({ "layers": [{ "type": "wave", "amplitude": 1e4, "frequency": [2e-5, 0] }] });
    assert_spans(
        &sown(ramp.clone(), json!({ "height": { "min": -2, "max": 3 } })),
        |at| at[1],
        [-2.0, 3.0],
    );
    let counts = [11.2, 11.4]
        .map(|max| around(&sown(ramp.clone(), json!({ "slope": { "max": max } })), 20.0).len());
    assert!(counts[0] == 0 && counts[1] > 400);

    let line = json!({ "routes": [{ "spline": { "points": [[-99, 0.5, 0], [99, 0.5, 0]] } }] });
    assert_spans(
        &sown(line, json!({ "track": { "min": 2, "max": 9 } })),
        |at| at[2].abs(),
        [5.0, 12.0],
    );
    let pad = json!({ "layers": [{ "type": "stamp", "center": [0, 0], "size": [200, 10] }] });
    assert_spans(&sown(pad, json!({})), |at| at[2].abs(), [7.0, 40.0]);
    let road = json!({ "layers": [{ "type": "stamp", "spline": { "points": [[-99, 0, 0], [99, 0, 0]] }, "width": 8 }] });
    assert_spans(
        &sown(road, json!({ "stamps": { "min": -9, "max": -1 } })),
        |at| at[2].abs(),
        [0.0, 3.0],
    );
    let river = json!({ "layers": [{ "type": "river", "level": -0.01, "inner": 4, "outer": 5 }] });
    assert_spans(
        &sown(river, json!({ "water": { "min": 1, "max": 6 } })),
        |at| at[0].abs(),
        [6.0, 11.0],
    );

    let view =
        |y: f64| json!({ "sight_lines": [{ "from": [-99, y, 0], "to": [99, y, 0], "radius": 6 }] });
    assert_spans(&sown(json!({}), view(5.0)), |at| at[2].abs(), [6.0, 40.0]);
    assert_spans(&sown(json!({}), view(20.0)), |at| at[2].abs(), [0.0, 40.0]);
    let cut_out = json!({ "diorama": { "radii": [20, 20] } });
    assert!(
        around(&sown(cut_out, json!({})), 40.0)
            .iter()
            .all(|own| apart(own.position, [0.0; 3]) <= 18.5)
    );
}

#[test]
fn every_preset_has_trees_and_all_but_the_plain_have_rocks() {
    let plain = preset("metro", 424_242);
    assert!(
        around(&plain, 500.0)
            .iter()
            .any(|own| plain.recipe().models()[own.model as usize] == "maple")
    );
    for name in
        PRESETS.iter().map(|preset| preset.name).filter(|name| !["metro", "country"].contains(name))
    {
        let world = preset(name, 424_242);
        let models: BTreeSet<_> = around(&world, if name == "crossing" { 2400.0 } else { 1000.0 })
            .iter()
            .map(|own| own.model)
            .collect();
        // One square kilometre of a continent has only some of its biomes.
        assert!(
            models.len() == world.recipe().models().len()
                || name == "continent" && models.len() > 2,
            "{name}"
        );
        let has = |model: &str| world.recipe().models().iter().any(|own| own == model);
        assert!(has("cedar") && has("boulder") && (has("cliff") || name == "island"), "{name}");
    }
}

#[test]
fn sleepers_lie_evenly_in_the_routes_frame_all_round_a_loop() {
    let world = preset("yamaai", 0);
    let (route, mut sleepers) = (&world.routes()[0], of_model(&world, 99.0, "sleeper"));
    sleepers.sort_by_key(|own| own.id);
    assert!(sleepers.iter().map(|own| own.id).eq(0..287));
    for (own, next) in sleepers.iter().zip(sleepers.iter().cycle().skip(1)) {
        assert_near(apart(own.position, next.position), 0.76, 0.005);
        let sample = crate::common::at(route, route.nearest(own.position).unwrap().s);
        assert!(
            apart((DQuat::from_array(own.rotation) * DVec3::NEG_Z).into(), sample.forward) < 1e-6
        );
    }
}

#[test]
fn poles_stand_on_the_ground_and_never_in_a_tunnel_or_on_another_track() {
    let world = routed(
        json!([]),
        json!([
            { "spline": { "points": [[0, 0, 0], [400, 0, 0]] }, "sections": [{ "type": "tunnel", "from": 100, "to": 190 }] },
            { "spline": { "points": [[297.5, 0, -50], [297.5, 0, 50]] }, "along": [] },
        ]),
    );
    let poles = of_model(&world, 500.0, "pole");
    assert!(poles.iter().map(|own| own.id).eq([0, 1, 2, 6, 7, 9, 10]));
    for [x, y, z] in poles.iter().map(|own| own.position) {
        assert_eq!(
            (y, crate::common::at(&world.routes()[0], x).section),
            (world.height(x, z).unwrap(), Section::Open)
        );
    }
}

#[test]
fn a_footing_finds_the_extremes_under_a_turned_rectangle() {
    let hill =
        world(json!([{ "type": "peak", "center": [1.13, 0.31], "height": 5, "spread": [30, 30] }]));
    let footing = hill.footing([0.0; 2], [4.0, 10.0], 90.0).unwrap();
    assert!(apart(footing.highest, [1.13, 5.0, 0.31]) < 1e-3);
    assert_eq!(footing.lowest, [-5.0, hill.height(-5.0, -2.0).unwrap(), -2.0]);
    assert_eq!(hill.footing([0.0; 2], [-1.0, 1.0], 0.0).unwrap_err().place(), "size");
    assert_eq!(hill.footing([0.0; 2], [1.0; 2], f64::NAN).unwrap_err().place(), "rotation");
}

#[test]
fn scenery_that_cannot_be_meant_is_refused() {
    let line = json!({ "points": [[0, 0, 0], [9, 0, 0]] });
    let concave = json!([[0, 0], [4, 0], [4, 4], [2, 1], [0, 4]]);
    for (mut keys, place, cause) in [
        (
            json!({ "scatter": [{ "models": ["pine"], "spacing": 0 }] }),
            "scatter[0].spacing",
            "least allowed, 0.1",
        ),
        (json!({ "scatter": [{ "models": [], "spacing": 1 }] }), "scatter[0].models", "1 to 64"),
        (json!({ "scatter": [{ "models": [""], "spacing": 1 }] }), "scatter[0].models[0]", "empty"),
        (
            json!({ "base": "planet", "scatter": [{ "id": "tres", "density": 0 }] }),
            "scatter[0].id",
            "`trees`",
        ),
        (
            json!({ "base": "planet", "scatter": [{ "id": "trees", "slope": { "min": 30 } }] }),
            "scatter[0].slope",
            "over its most",
        ),
        (
            json!({ "routes": [{ "spline": line, "along": [{ "model": "pole", "every": 0 }] }] }),
            "routes[0].along[0].every",
            "0.1",
        ),
        (
            json!({ "routes": [{ "spline": line, "tunnel": { "clearance": concave } }] }),
            "routes[0].tunnel.clearance[3]",
            "concave",
        ),
        (
            json!({ "routes": [{ "spline": line, "tunnel": { "clearance": 3 } }] }),
            "routes[0].tunnel.clearance",
            "keys in { } or a list",
        ),
        (
            json!({ "routes": [{ "spline": line, "vehicle": { "top": 0 } }] }),
            "routes[0].vehicle.top",
            "not above",
        ),
        (json!({ "materials": { "rock": [50, 40] } }), "materials.rock", "lesser first"),
        (
            json!({ "materials": { "colors": { "base": [0, 0, 256] } } }),
            "materials.colors.base[2]",
            "255",
        ),
        (
            json!({ "diorama": { "radii": [9, 9], "outline": 0 } }),
            "diorama.outline",
            "between 0.05 and 20",
        ),
    ] {
        keys["version"] = json!(1);
        let error = Recipe::from_json(keys.to_string()).unwrap_err();
        assert!(error.place() == place && error.cause().contains(cause), "{error}");
    }
    let misspelt = made(json!({ "scatter": [{ "models": ["ceder", "my_rock"], "spacing": 1 }] }));
    assert!(matches!(misspelt.recipe().warnings(), [only] if only.contains("`cedar`")));
    assert_eq!(
        misspelt.placements(Rect::around([0.0; 2], 1e9)).unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn a_thin_strip_counts_its_neighbours_against_the_limit() {
    let world = crate::common::made(json!({ "scatter": [{ "models": ["pine"], "spacing": 9 }] }));
    let error = world.placements(cutfill::Rect { min: [0.0; 2], max: [1e9, 0.0] }).unwrap_err();
    assert_eq!((error.kind(), error.place()), (cutfill::ErrorKind::Limit, "area"));
}
