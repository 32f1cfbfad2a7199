//! Fields and masks: what each means, and what is refused.

use cutfill::builder::{AreaField, Blend, Flat, Group, Mask, Terrace};
use cutfill::{ErrorKind, Grid, Limits, Pool, Recipe, RecipeBuilder, SimdLevel, World};
use serde_json::{Value, json};

use crate::common::{assert_near, directed, grid_places, preset, refused};

fn with_field(field: Value) -> World {
    directed(json!({ "fields": { "it": field } }))
}

fn value(world: &World, x: f64, z: f64) -> f64 {
    world.field("it", x, z).unwrap()
}

#[test]
fn an_area_is_1_inside_and_0_beyond_its_edge() {
    let ell = [[0, 0], [100, 0], [100, 20], [20, 20], [20, 100], [0, 100]];
    for (shape, inside, half_way, beyond) in [
        (json!({ "center": [5, 0], "radius": 100 }), [5.0, 100.0], [110.0, 0.0], [5.0, -110.0]),
        (json!({ "size": [100, 20], "rotation": 90 }), [10.0, -50.0], [15.0, 0.0], [50.0, 0.0]),
        (json!({ "polygon": ell }), [10.0, 20.0], [60.0, 25.0], [60.0, 60.0]),
        (
            json!({ "spline": [[0, 0], [50, 0], [200, 0]], "width": 8 }),
            [90.0, 4.0],
            [209.0, 0.0],
            [90.0, 14.0],
        ),
    ] {
        let mut field = shape.clone();
        (field["type"], field["edge"]) = (json!("area"), json!(10));
        let world = with_field(field);
        for ([x, z], wanted) in [(inside, 1.0), (half_way, 0.5), (beyond, 0.0)] {
            assert!((value(&world, x, z) - wanted).abs() < 1e-12, "{shape} at {x}, {z}");
        }
    }
}

#[test]
fn a_spline_passes_its_points_and_a_gradient_rises_evenly() {
    let points = [[0.0, 0.0], [10.0, 5.0], [300.0, -80.0], [320.0, 90.0]];
    let strip = with_field(json!({ "type": "area", "spline": points, "edge": 1 }));
    assert_eq!(points.map(|[x, z]| value(&strip, x, z)), [1.0; 4]);

    let along = with_field(json!({ "type": "gradient", "from": [0, 10], "to": [0, 18] }));
    assert_eq!([0.0, 12.0, 99.0].map(|z| value(&along, 77.0, z)), [0.0, 0.25, 1.0]);
    let round = with_field(
        json!({ "type": "gradient", "from": [0, 0], "to": [0, 8], "radial": true, "spin": true }),
    );
    assert_near(value(&round, -2.0, 0.0), 0.25, 1e-15);
}

#[test]
fn fields_combine_and_go_through_curves() {
    let x = json!({ "type": "gradient", "from": [0, 0], "to": [8, 0] });
    let at_2 =
        |field: Value| value(&directed(json!({ "fields": { "x": x, "it": field } })), 2.0, 0.0);
    assert_eq!(at_2(json!({ "type": "sum", "of": ["x", 3], "weights": [8, -1] })), -1.0);
    assert_eq!(at_2(json!({ "type": "product", "of": ["x", "x", 32] })), 2.0);
    assert_eq!(at_2(json!({ "type": "least", "of": ["x", 0.5] })), 0.25);
    assert_eq!(at_2(json!({ "type": "greatest", "of": ["x", 0.5] })), 0.5);
    assert_eq!(
        at_2(json!({ "type": "curve", "of": "x", "points": [[0, 4], [1, 8]], "smooth": false })),
        5.0
    );
    assert_eq!(at_2(json!({ "type": "grid", "step": 2, "heights": [[0, 0.75], [0, 0]] })), 0.75);
    assert_eq!(at_2(json!({ "type": "product", "of": vec![1e6; 16] })), 1e12);
}

#[test]
fn cells_that_differ_in_their_value_share_their_borders() {
    let cells = |value| json!({ "type": "cells", "scale": 50, "value": value });
    let world = directed(json!({ "fields": { "it": cells("random"), "border": cells("border") } }));
    let steps = (0..20_000).map(|n| f64::from(n) * 0.05);
    let changes: Vec<_> =
        steps.filter(|&x| value(&world, x, 3.0) != value(&world, x + 0.05, 3.0)).collect();
    assert!((15..40).contains(&changes.len()), "{}", changes.len());
    assert!(changes.iter().all(|&x| world.field("border", x, 3.0).unwrap() < 0.003));
}

#[test]
fn the_built_in_fields_measure_the_ground() {
    // A plane that rises 1 in 2 towards +x, out of a sea, with a level road along z.
    let plane = json!({ "type": "grid", "origin": [-500, -500], "step": 1000, "heights": [[-250, 250], [-250, 250]] });
    let road = json!({ "spline": { "points": [[200, 100, -90], [200, 100, 90]] }, "formation": { "width": 6 }, "earthworks": { "style": "none" } });
    let world = directed(json!({ "layers": [plane, { "type": "sea" }], "routes": [road] }));
    let at = |name, x| world.field(name, x, 0.0).unwrap();
    assert_near(at("height", 40.0), 20.0, 1e-9);
    assert_near(at("slope", 40.0), 26.565_051, 1e-6);
    assert_near(at("aspect", 40.0), 270.0, 1e-9);
    assert_near(at("curvature", 40.0), 0.0, 1e-9);
    assert_near(at("water", 40.0), 40.0, 1e-6);
    assert_near(at("water", -30.0), -30.0, 1e-6);
    assert_near(at("track", 180.0), 17.0, 1e-6);
    assert_eq!([at("water", 300.0), at("track", 0.0)], [100.0; 2]);

    let hill = directed(
        json!({ "layers": [{ "type": "peak", "center": [0, 0], "height": 10, "spread": [1e4, 1e4] }] }),
    );
    assert_near(hill.field("curvature", 0.0, 0.0).unwrap(), 0.004, 1e-6);
}

#[test]
fn biomes_sum_to_1_with_soft_borders() {
    let (world, grid) = (preset("island", 3), Grid::new([-900.0; 2], [61; 2], 30.0).unwrap());
    let tile = |name: &str| {
        let mut values = vec![0.0_f64; grid.samples()];
        world.sampler().field_tile(name, &grid, &mut values).unwrap();
        values
    };
    let (weights, strongest) = (["mountain", "desert", "forest"].map(tile), tile("biome"));
    let mut mixed = 0;
    for (n, strongest) in strongest.into_iter().enumerate() {
        let own = weights.each_ref().map(|all| all[n]);
        assert_near(own.iter().sum(), 1.0, 1e-15);
        assert!(own.iter().all(|&weight| (0.0..=own[strongest as usize]).contains(&weight)));
        mixed += usize::from(!own.contains(&1.0));
    }
    assert!((300..2000).contains(&mixed), "{mixed}");
}

#[test]
fn every_field_is_the_same_as_a_point_a_batch_and_a_tile_and_keeps_its_range() {
    let pool = Pool::new(3).unwrap();
    for json in [
        include_str!("../../golden/recipes/fields.json"),
        include_str!("../../golden/recipes/waters.json"),
    ] {
        let world = World::new(&Recipe::from_json(json).unwrap(), 5).unwrap();
        for grid in [Grid::new([-9.0; 2], [11, 37], 0.5), Grid::new([-300.0; 2], [19, 17], 33.0)] {
            let (grid, places) = grid.map(|grid| (grid, grid_places(&grid))).unwrap();
            for name in world.recipe().fields() {
                let alone: Vec<_> =
                    places.iter().map(|&[x, z]| world.field(name, x, z).unwrap()).collect();
                for level in SimdLevel::available() {
                    let (sampler, mut found) =
                        (world.sampler().simd(level).pool(&pool), vec![0.0; places.len()]);
                    sampler.field_tile(name, &grid, &mut found).unwrap();
                    assert!(found == alone, "a tile of {name} on {level}");
                    sampler.field_values(name, &places, &mut found).unwrap();
                    assert!(found == alone, "a batch of {name} on {level}");
                }
                let range = world.field_range(name).unwrap();
                assert!(
                    name == "curvature"
                        || alone.iter().all(|own| (range.low..=range.high).contains(own)),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn a_mask_moves_any_layer_from_the_ground_below_to_its_own() {
    let hills = json!({ "type": "noise", "amplitude": 9 });
    let fields = json!({ "camp": { "type": "area", "radius": 100, "edge": 50 } });
    for layer in [
        json!({ "type": "flat", "height": 5 }),
        json!({ "type": "plateaus" }),
        json!({ "id": "more", "type": "noise" }),
        json!({ "type": "craters", "density": 1 }),
        json!({ "type": "terrace", "step": 2 }),
        json!({ "type": "dunes" }),
        json!({ "type": "river", "level": -20, "heading": 90 }),
        json!({ "type": "stamp", "center": [0, 0], "radius": 300, "height": 4 }),
        json!({ "type": "match" }),
    ] {
        let mut masked = layer.clone();
        masked["mask"] = json!({ "field": "camp" });
        let [below, whole, blended] =
            [json!([hills]), json!([hills, layer]), json!([hills, masked])]
                .map(|layers| directed(json!({ "fields": fields, "layers": layers })));
        let heights = |x| [&below, &whole, &blended].map(|world| world.height(x, 0.0).unwrap());
        let [inside, between, outside] = [60.0, 125.0, 150.0].map(heights);
        assert_eq!((inside[2], outside[2]), (inside[1], outside[0]), "{layer}");
        assert_near(between[2], 0.5 * (between[0] + between[1]), 1e-12);
    }
}

#[test]
fn a_base_s_field_is_changed_replaced_or_removed_by_its_name() {
    let fields = json!({ "it": { "type": "area", "radius": 9 }, "old": { "type": "noise" } });
    let base = json!({ "version": 1, "fields": fields });
    let on_base = |fields: Value| directed(json!({ "base": base, "fields": fields }));
    assert_eq!(value(&on_base(json!({ "it": { "center": [500, 0] } })), 505.0, 0.0), 1.0);
    assert_eq!(value(&on_base(json!({ "it": { "type": "sum", "of": [3] } })), 0.0, 0.0), 3.0);
    assert_eq!(on_base(json!({ "old": null })).recipe().fields().last(), Some("it"));
}

#[test]
fn the_builder_and_the_digest_know_fields_and_groups() {
    let group = Group::new().blend(Blend::Add).mask(Mask::new().field("camp"));
    let built = RecipeBuilder::new(2)
        .field("camp", AreaField::new().radius(9.0))
        .layer(group.layers([Flat::new().height(3.0)]))
        .layer(Terrace::new());
    let written = directed(json!({
        "layers": [
            { "type": "group", "blend": "add", "rounding": 0, "mask": { "field": "camp" }, "layers": [{ "type": "flat", "height": 3 }] },
            { "type": "terrace", "step": 8 },
        ],
        "fields": { "camp": { "type": "area", "edge": 8, "radius": 9 } },
    }));
    let recipe = written.recipe();
    assert_eq!(built.build().unwrap().digest(), recipe.digest());
    assert_eq!(Recipe::from_json(recipe.to_json()).unwrap().digest(), recipe.digest());
    assert_ne!(
        built.field("camp", AreaField::new().radius(10.0)).build().unwrap().digest(),
        recipe.digest()
    );
}

#[test]
fn bad_fields_are_refused_by_their_place() {
    let sum = |of: &str| json!({ "type": "sum", "of": [1, of] });
    let polygon = |corners: Value| json!({ "p": { "type": "area", "polygon": corners } });
    let biomes = |all: Value| json!({ "set": { "type": "biomes", "by": ["height", "slope"], "biomes": all } });
    for (fields, message) in [
        (
            json!({ "dry": { "type": "noise" }, "a": sum("dyr") }),
            "fields.a.of[1]: unknown field `dyr`; the nearest is `dry`",
        ),
        (
            json!({ "a": sum("b"), "b": sum("c"), "c": sum("b") }),
            "fields.c.of[1]: makes a circle: `b` reads `c` reads `b`",
        ),
        (json!({ "a": sum("a") }), "fields.a.of[1]: makes a circle: `a` reads `a`"),
        (json!({ "slope": { "type": "noise" } }), "fields.slope: a built-in field has this name"),
        (
            json!({ "a": { "type": "noise", "octaves": 30 } }),
            "fields.a.octaves: 30 is over the limit",
        ),
        (
            json!({ "a": { "type": "sum", "of": [1], "weights": [1, 2] } }),
            "fields.a.weights: has 2 numbers",
        ),
        (json!({ "a": { "type": "area" } }), "fields.a: give one of"),
        (
            json!({ "a": { "type": "curve", "of": "height", "points": [[1, 0], [1, 2]] } }),
            "fields.a.points[1]: its first",
        ),
        (
            polygon(json!([[0, 0], [9, 9], [9, 0], [0, 9]])),
            "fields.p.polygon[2]: the side from here crosses the side from polygon[0]",
        ),
        (
            polygon(json!([[0, 0], [9, 0], [4, 0], [0, 9]])),
            "fields.p.polygon[0]: the side from here crosses",
        ),
        (
            polygon(json!([[0, 0], [9, 0], [0, 0]])),
            "fields.p.polygon[0]: the side from here crosses",
        ),
        (polygon(json!([[0, 0], [0, 0], [0, 9]])), "fields.p.polygon[1]: same as the point before"),
        (
            biomes(json!([{ "name": "x", "at": [1] }])),
            "fields.set.biomes[0].at: takes a number for each of the 2",
        ),
        (
            biomes(json!([{ "name": "set", "at": [1, 2] }])),
            "fields.set.biomes[0].name: another field or biome",
        ),
    ] {
        let found = refused(json!({ "fields": fields }));
        assert!(found.starts_with(message), "{found}");
    }
}

#[test]
fn bad_masks_and_groups_are_refused_by_their_place() {
    let masked = |kind: &str, field: &str| json!({ "type": kind, "mask": { "field": field } });
    let group = |layer: Value| json!({ "type": "group", "layers": [layer] });
    let nested = |depth| (0..depth).fold(json!({ "type": "flat" }), |inner, _| group(inner));
    let stamp = json!({ "type": "stamp", "center": [0, 0], "radius": 1 });
    directed(json!({ "layers": [nested(8)] }));
    for (layers, message) in [
        (
            json!([group(masked("flat", "hieght"))]),
            "layers[0].layers[0].mask.field: unknown field `hieght`; the nearest is `height`",
        ),
        (json!([nested(9)]), &*format!("layers[0]{}: over 8 groups", ".layers[0]".repeat(8))),
        (
            json!([group(json!({ "type": "noise", "scael": 1 }))]),
            "layers[0].layers[0].scael: unknown key",
        ),
        (
            json!([group(json!({ "type": "sea" }))]),
            "layers[0].layers[0]: a group cannot hold `sea`",
        ),
        (
            json!([stamp, group(json!({ "type": "dunes" }))]),
            "layers[1].layers[0]: `dunes` after the stamp at layers[0] would roughen",
        ),
        (
            json!([{ "type": "lake" }, { "type": "terrace" }]),
            "layers[1]: `terrace` after the lake at layers[0] would move the bed",
        ),
        (json!([masked("plateaus", "scree")]), "layers[0].mask.field: only `plateaus` makes"),
        (json!([masked("flat", "track")]), "layers[0].mask: reads `track`"),
        (json!([masked("sea", "height")]), "layers[0].mask: reads the ground"),
        (json!([masked("earthworks", "noise")]), "layers[0].mask: would leave track hanging"),
        (
            json!([{ "type": "earthworks" }, masked("flat", "slope")]),
            "layers[1].mask: measures ground",
        ),
    ] {
        let found = refused(json!({ "layers": layers }));
        assert!(found.starts_with(message), "{found}");
    }
    let found = refused(
        json!({ "scatter": [{ "models": ["fern"], "spacing": 2, "mask": { "field": "wter" } }] }),
    );
    assert!(
        found.starts_with("scatter[0].mask.field: unknown field `wter`; the nearest is `water`"),
        "{found}"
    );
}

#[test]
fn fields_count_towards_the_limits() {
    let chain = |count: usize| -> Value {
        let link = |n: usize| json!({ "type": "sum", "of": [1, if n == 0 { "height".into() } else { format!("f{}", n - 1) }] });
        (0..count).map(|n| (format!("f{n}"), link(n))).collect()
    };
    assert_eq!(directed(json!({ "fields": chain(100) })).field("f99", 0.0, 0.0).unwrap(), 100.0);
    assert!(refused(json!({ "fields": chain(101) })).starts_with("fields: has over 100"));

    let rough = json!({ "type": "noise", "octaves": 20, "scale": 1e5 });
    let many: Value = (0..26).map(|n| (format!("f{n}"), rough.clone())).collect();
    assert!(refused(json!({ "fields": many })).starts_with("fields: 520 octaves' worth"));
    // Two masks share one field, and a slope samples all below it four more times.
    let flat = |field: &str| json!({ "type": "flat", "mask": { "field": field } });
    let work = |layers: Value| {
        directed(json!({ "fields": { "f": rough }, "layers": layers })).recipe().work()
    };
    assert_eq!(work(json!([flat("f"), flat("f")])), 24);
    assert_eq!(work(json!([rough, flat("slope")])), 20 + 4 * 21 + 10);
    assert!(
        refused(json!({ "layers": vec![flat("slope"); 40] })).contains("is over the limit of 512")
    );

    let grouped = json!({ "version": 2, "layers": [{ "type": "group", "layers": vec![json!({ "type": "flat" }); 4] }] });
    let refusal =
        Recipe::from_json_with(grouped.to_string(), &Limits::default().with_layers(4), |_| {
            Ok(None)
        });
    assert_eq!(refusal.unwrap_err().kind(), ErrorKind::Limit);
}
