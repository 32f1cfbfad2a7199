//! What masks decide beside the ground: materials, scatter, sites and a plan's costs.
#![allow(clippy::disallowed_methods, reason = "nothing here decides bits")]

use cutfill::{Change, Grid, MeshOptions, Placement, Pool, Rect, SimdLevel, World};
use serde_json::{Value, json};

use crate::common::folder::Folder;
use crate::common::{assert_near, directed, preset, refused, walk};

fn splat(world: &World, grid: &Grid) -> Vec<f32> {
    let mut weights = vec![f32::NAN; grid.samples() * world.recipe().material_names().len()];
    world.sampler().splat(grid, &mut weights).unwrap();
    weights
}

fn camp() -> Value {
    json!({ "camp": { "type": "area", "radius": 100, "edge": 50 } })
}

#[test]
fn each_material_covers_those_before_it() {
    let half = json!({ "field": "camp", "strength": [0, 0.5] });
    let layers = json!([{ "name": "grass" }, { "name": "sand", "mask": { "field": "camp" } }, { "name": "ash", "mask": half }]);
    let world = directed(json!({ "fields": camp(), "materials": { "layers": layers } }));
    assert!(world.recipe().material_names().eq(["grass", "sand", "ash"]));
    let weights = splat(&world, &Grid::new([100.0, 0.0], [3, 1], 25.0).unwrap());
    assert_eq!(weights, [0.0, 0.5, 0.5, 0.375, 0.375, 0.25, 1.0, 0.0, 0.0]);
}

#[test]
fn weights_sum_to_1_however_they_are_asked_for_and_agree_along_edges() {
    let pool = Pool::new(3).unwrap();
    for (world, step) in [(preset("island", 4), 3.0), (preset("yamaai", 0), 0.25)] {
        let count = world.recipe().material_names().len();
        let grid = Grid::new([-150.0 * step, -70.0 * step], [301, 141], step).unwrap();
        let weights = splat(&world, &grid);
        assert!(weights.chunks(count).all(
            |own| (own.iter().sum::<f32>() - 1.0).abs() < 1e-6 && own.iter().all(|&w| w >= 0.0)
        ));
        assert!((0..count).filter(|&n| weights.chunks(count).any(|own| own[n] > 0.9)).count() >= 4);
        for level in SimdLevel::available() {
            let mut again = vec![0.0; weights.len()];
            world.sampler().simd(level).pool(&pool).splat(&grid, &mut again).unwrap();
            assert!(again == weights, "{level}");
        }
        let [west, east] =
            [0, 1].map(|i| splat(&world, &Grid::tile([i - 1, 0], 33, step).unwrap()));
        let rows = west.chunks(33 * count).zip(east.chunks(33 * count));
        assert!(rows.into_iter().all(|(west, east)| west[32 * count..] == east[..count]));
    }
}

#[test]
fn a_mesh_has_the_weights_of_the_splat_map_and_the_materials_colours() {
    let (world, grid) = (preset("island", 4), Grid::new([-800.0; 2], [81; 2], 20.0).unwrap());
    let mesh = world.sampler().mesh(&grid, &MeshOptions::default().with_colors(true)).unwrap();
    let weights = world.material_weights(&mesh).unwrap();
    assert_eq!((weights.len(), mesh.weights.len()), (7 * grid.samples(), grid.samples()));
    weights
        .iter()
        .zip(splat(&world, &grid))
        .for_each(|(&own, other)| assert_near(own.into(), other.into(), 1e-4));
    let snow = weights.chunks(7).position(|own| own[4] == 1.0).unwrap();
    assert!(mesh.colors[snow].iter().all(|&part| part > 0.75));
}

#[test]
fn a_material_can_read_every_built_in_field() {
    for (field, range) in [
        ("slope", [5, 20]),
        ("aspect", [90, 270]),
        ("bend", [0, 1]),
        ("wide", [5, 20]),
        ("roughness", [0, 1]),
        ("water", [0, 60]),
    ] {
        let fields = json!({ "bend": { "type": "product", "of": ["curvature", 50] }, "wide": { "type": "measure", "of": "slope", "run": 9 } });
        let layers =
            json!([{ "name": "a" }, { "name": "b", "mask": { "field": field, "range": range } }]);
        let world = directed(
            json!({ "base": "planet", "fields": fields, "layers": [{ "type": "sea", "level": 12 }], "materials": { "layers": layers } }),
        );
        let grid = Grid::new([0.0; 2], [200, 3], 1.0).unwrap();
        let mut values = vec![0.0_f64; grid.samples()];
        world.sampler().field_tile(field, &grid, &mut values).unwrap();
        for (weights, value) in splat(&world, &grid).chunks(2).zip(values) {
            let t =
                ((value - f64::from(range[0])) / f64::from(range[1] - range[0])).clamp(0.0, 1.0);
            assert_near(weights[1].into(), t * t * (3.0 - 2.0 * t), 1e-4);
        }
    }
}

#[test]
fn bad_materials_are_refused_by_their_place() {
    let masked = |name: &str| json!({ "name": name, "mask": {} });
    for (layers, message) in [
        (json!([masked("a")]), "materials.layers[0].mask: the first material lies everywhere"),
        (json!([{ "name": "a" }, { "name": "b" }]), "materials.layers[1].mask: is missing"),
        (
            json!([{ "name": "a" }, masked("a")]),
            "materials.layers[1].name: layers[0] has this name too",
        ),
        (json!(vec![masked("a"); 17]), "materials.layers: takes 1 to 16 items"),
    ] {
        let found = refused(json!({ "materials": { "layers": layers } }));
        assert!(found.starts_with(message), "{found}");
    }
}

#[test]
fn the_command_writes_splat_maps_that_sum_to_255_and_fields_and_depths() {
    let folder = Folder::new();
    let tile = "tile --world island --seed 4 --origin -900,-900 --size 61 --step 30";
    let pixels = |name: &str| {
        let mut reader =
            png::Decoder::new(std::io::Cursor::new(folder.read(name))).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        bytes
    };
    folder.run(&format!("{tile} --splat -o s.png"));
    folder.run(&format!("{tile} --material snow -o snow.png"));
    let [first, second] = ["s.png", "s.1.png"].map(pixels);
    let sums = first
        .chunks(4)
        .zip(second.chunks(4))
        .map(|(a, b)| a.iter().chain(b).map(|&own| u32::from(own)).sum::<u32>());
    assert_eq!(sums.collect::<Vec<_>>(), [255; 61 * 61]);
    assert!(second.iter().step_by(4).eq(&pixels("snow.png")));
    assert_eq!(folder.json("s.1.png.json")["materials"], json!(["snow", "rock", "sand"]));

    let first_of = |name: &str| f64::from_le_bytes(*folder.read(name).first_chunk().unwrap());
    folder.run(&format!("{tile} --field rain -o rain.f64"));
    folder.run(&format!("{tile} --water -o water.f64"));
    let world = preset("island", 4);
    assert_eq!(first_of("rain.f64"), world.field("rain", -900.0, -900.0).unwrap());
    assert_eq!(first_of("water.f64"), world.water(-900.0, -900.0).unwrap().unwrap().depth);
    folder.run(&format!("{tile} --field slope -o slope.png"));
    assert_eq!(folder.json("slope.png.json")["value_range"], json!([0.0, 90.0]));

    for (flags, cause) in [
        ("--field rian -o x.f32", "the nearest is `rain`"),
        ("--splat -o x.exr", ".png only"),
        ("--material snwo -o x.png", "the nearest is `snow`"),
    ] {
        let ran = folder.feed(&format!("{tile} {flags}"), b"");
        assert!(ran.status == 2 && ran.messages.contains(cause), "{}", ran.messages);
    }
}

#[test]
fn a_mask_thins_scatter_and_moves_nothing() {
    let placed = |mask: Value| {
        let world = directed(
            json!({ "fields": camp(), "scatter": [{ "models": ["fern"], "spacing": 3, "mask": mask }] }),
        );
        world.placements(Rect::around([0.0; 2], 160.0)).unwrap()
    };
    let (all, masked) = (placed(json!(null)), placed(json!({ "field": "camp" })));
    let count = |among: &[Placement], [from, to]: [f64; 2]| {
        among
            .iter()
            .filter(|own| (from..to).contains(&own.position[0].hypot(own.position[2])))
            .count() as f64
    };
    assert!(masked.iter().all(|own| all.contains(own)));
    assert_eq!(
        [count(&masked, [0.0, 100.0]), count(&masked, [150.0, 1e3])],
        [count(&all, [0.0, 100.0]), 0.0]
    );
    assert_near(count(&masked, [100.0, 150.0]) / count(&all, [100.0, 150.0]), 0.46, 0.05);
}

/// Trees, shrubs and ferns that keep clear of each other.
fn thicket() -> World {
    let group = |model: &str, spacing: f64, radius: f64| json!({ "models": [model], "spacing": spacing, "radius": radius });
    directed(
        json!({ "scatter": [group("pine", 12.0, 4.0), group("shrub", 3.0, 1.5), group("fern", 1.0, 0.5), group("grass", 2.0, 0.0)] }),
    )
}

fn sorted(mut all: Vec<Placement>) -> Vec<Placement> {
    all.sort_by_key(|own| (own.group, own.id));
    all
}

#[test]
fn groups_keep_clear_of_each_other_however_the_world_is_tiled() {
    let (world, radii) = (thicket(), [4.0, 1.5, 0.5, 0.0]);
    let all = sorted(world.placements(Rect::around([0.0; 2], 30.0)).unwrap());
    let mut closest = [[f64::MAX; 4]; 4];
    for (a, b) in
        all.iter().flat_map(|a| all.iter().filter(|b| b.group > a.group).map(move |b| (a, b)))
    {
        let least = &mut closest[a.group as usize][b.group as usize];
        *least = least.min((a.position[0] - b.position[0]).hypot(a.position[2] - b.position[2]));
    }
    for [a, b] in [[0, 1], [0, 2], [1, 2]] {
        assert_near(closest[a][b], radii[a] + radii[b] + 0.2, 0.2);
    }
    assert!(closest[0][3] < 2.0);

    let corners = (0..100).map(|n| [n % 10, n / 10].map(|own| f64::from(own) * 6.0 - 30.0));
    let tiles = corners
        .flat_map(|min| world.placements(Rect { min, max: min.map(|own| own + 6.0) }).unwrap());
    assert!(sorted(tiles.collect()) == all);
}

#[test]
fn a_crater_makes_no_room_and_new_track_reports_all_that_it_makes_room_for() {
    let (world, area) = (thicket(), Rect::around([0.0; 2], 70.0));
    let before = world.placements(area).unwrap();
    let crater =
        Change::from_bytes(r#"{ "type": "crater", "center": [0, 0], "radius": 12, "depth": 3 }"#)
            .unwrap();
    let after = world.changed(&crater).unwrap().world.placements(area).unwrap();
    assert!(after.len() < before.len());
    assert!(
        after.iter().all(|own| before.iter().any(|old| (old.group, old.id) == (own.group, own.id)))
    );

    let track = json!({ "type": "route", "name": "a", "along": [], "earthworks": { "style": "none" }, "spline": { "points": [[-20, 0, 0], [20, 0, 0]] } });
    let changed = world.changed(&Change::from_bytes(track.to_string()).unwrap()).unwrap();
    let after = changed.world.placements(area).unwrap();
    let grown: Vec<_> =
        after.iter().filter(|own| !before.contains(own)).map(|own| own.position).collect();
    let is_reported = |&[x, _, z]: &[f64; 3]| {
        changed.areas.iter().any(|own| own.union(Rect::around([x, z], 0.0)) == *own)
    };
    assert!(!grown.is_empty() && grown.iter().all(is_reported));
}

#[test]
fn sites_are_drawn_within_their_mask_and_a_plan_goes_round_a_toll() {
    let sites = json!({ "id": "s", "type": "objectives", "count": 5, "spacing": 40, "step": 8, "pad_edge": 2, "mask": { "field": "camp" } });
    let world = directed(json!({ "fields": camp(), "layers": [sites] }));
    let centers: Vec<_> =
        world.drawn_sites().map(|site| [site.position[0], site.position[2]]).collect();
    assert_eq!(centers.len(), 5);
    assert!(centers.iter().all(|[x, z]| x.hypot(*z) < 150.0), "{centers:?}");

    let nearest = |costs: Value| {
        let route = json!({ "track": { "style": "road" }, "plan": { "via": [[-500, 10], [500, 10]], "costs": costs } });
        let world = directed(json!({ "fields": camp(), "routes": [route] }));
        walk(&world.routes()[0], 2.0)
            .map(|own| own.position[0].hypot(own.position[2]))
            .fold(f64::MAX, f64::min)
    };
    assert!(nearest(json!({})) < 15.0);
    assert!(nearest(json!({ "mask": { "field": "camp" } })) > 135.0);
    let route =
        json!({ "plan": { "via": [[0, 0], [500, 0]], "costs": { "mask": { "field": "cmap" } } } });
    let found = refused(json!({ "fields": camp(), "routes": [route] }));
    assert!(found.starts_with("routes[0].plan.costs.mask.field: unknown field `cmap`"), "{found}");
}
