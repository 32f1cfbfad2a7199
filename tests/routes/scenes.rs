//! Whole scenes: nothing in the train's way, no sky through a seam, and nothing floating.

use std::fs;

use crate::common::folder::Folder;
use crate::common::meshes::{hit, open_edges, options, part, triangles};
use crate::common::{assert_near, at, made, preset, routed};
use cutfill::{Fault, Grid, Recipe, Rect, Scene, Section, World, check_routes, check_routes_with};
use glam::DVec3;
use serde_json::{Value, json};

fn railway() -> World {
    let text = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/railway.json")).unwrap();
    World::new(&Recipe::from_json(text).unwrap(), 424_242).unwrap()
}

fn whole(world: &World) -> Scene {
    world.sampler().whole_scene(None, &options(|_| ())).unwrap()
}

#[test]
fn the_envelope_passes_untouched_but_not_with_clipping_off() {
    for (world, step) in [
        (preset("yamaai", 0), None),
        (preset("yamaai", 0), Some(0.25)),
        (railway(), None),
        (railway(), Some(2.0)),
    ] {
        assert_eq!(check_routes_with(&world, step, &options(|_| ())).unwrap()[0].findings, []);
        let report =
            check_routes_with(&world, step, &options(|own| own.clip = false)).unwrap().remove(0);
        let pairs = report
            .route
            .sections()
            .windows(2)
            .filter(|pair| pair.iter().any(|own| own.section == Section::Tunnel));
        let portals: Vec<_> = pairs.map(|pair| pair[1].from).collect();
        assert_eq!(report.findings.len(), portals.len(), "{report}");
        for (found, portal) in report.findings.iter().zip(portals) {
            assert_eq!((found.fault, found.by.as_deref()), (Fault::Obstructed, Some("terrain")));
            assert_near(found.s, portal, 3.0);
        }
    }
}

#[test]
fn a_tree_a_lining_or_a_sweep_in_the_way_is_found_by_name() {
    let spline = json!({ "points": [[0, 0, 0], [99, 0, 0]] });
    let tunnel = json!([{ "type": "tunnel", "from": 30, "to": 70 }]);
    let tree =
        json!([{ "models": ["maple"], "spacing": 9, "density": 0, "heroes": [{ "at": [50, 2] }] }]);
    let low = json!({ "clearance": { "half_width": 2, "floor": 1, "wall": 1 } });
    for (keys, name) in [
        (json!({ "routes": [{ "spline": spline }], "scatter": tree }), "maple"),
        (json!({ "routes": [{ "spline": spline, "sections": tunnel, "tunnel": low }] }), "lining"),
        (
            json!({ "routes": [{ "spline": spline, "sweeps": [{ "corners": [[1.4, 0], [1.4, 1]] }] }] }),
            "sweeps",
        ),
    ] {
        let findings = check_routes(&made(keys)).unwrap().remove(0).findings;
        assert!(
            findings
                .iter()
                .any(|own| own.by.as_deref() == Some(name) && own.from < 50.0 && 50.0 < own.to),
            "{findings:?}"
        );
    }
}

#[test]
fn from_around_a_portal_every_ray_that_meets_anything_meets_its_front() {
    for world in [preset("yamaai", 0), railway()] {
        let (scene, route) = (whole(&world), &world.routes()[0]);
        let bores = world.bores(Rect::around([0.0; 2], 1e3), 0.5).unwrap();
        let is_open_air = |at: DVec3| {
            at.y > world.height(at.x, at.z).unwrap() - 0.2 || bores.depth(at.into()).is_some()
        };
        let tunnel = route.sections().iter().find(|own| own.section == Section::Tunnel).unwrap();
        for (portal, out) in [(tunnel.from, -1.0), (tunnel.to, 1.0)] {
            let mouth = DVec3::from(at(route, portal).position);
            let solid = scene
                .parts
                .iter()
                .filter(|part| ["terr", "lini", "wall", "sill", "rock"].contains(&&part.name[..4]));
            let near: Vec<_> = solid
                .flat_map(|part| triangles(&part.mesh))
                .filter(|own| own.iter().any(|at| at.distance(mouth) < 45.0))
                .collect();
            for (metres, n) in [8.0, 3.5, -4.0]
                .into_iter()
                .flat_map(|metres| (0..400).map(move |n| (metres, f64::from(n))))
            {
                let (eye, sample) = (
                    DVec3::from(at(route, portal + out * metres).position) + DVec3::Y * 2.0,
                    at(route, portal + out * (n % 4.0)),
                );
                let aim = DVec3::from(sample.position)
                    + DVec3::from(sample.right) * ((n * 0.618) % 1.0 * 8.0 - 4.0)
                    + DVec3::Y * ((n / 400.0) * (n / 400.0) * 7.5 - 1.0);
                let ray = [eye, (aim - eye).normalize()];
                match near
                    .iter()
                    .filter_map(|&own| hit(ray, own))
                    .min_by(|a, b| a.0.total_cmp(&b.0))
                {
                    Some((_, is_front)) => assert!(is_front, "from {eye} towards {aim}"),
                    None => assert!(
                        (1..15).all(|n| is_open_air(eye + ray[1] * f64::from(n))),
                        "sky from {eye} towards {aim}"
                    ),
                }
            }
        }
    }
}

#[test]
fn the_diorama_is_closed_but_for_its_portals() {
    let scene =
        preset("yamaai", 0).sampler().whole_scene(None, &options(|own| own.clip = false)).unwrap();
    assert_eq!(
        open_edges(triangles(part(&scene, "terrain")).chain(triangles(part(&scene, "strata"))))
            .len(),
        0
    );
    assert!(part(&scene, "strata").positions.iter().any(|at| at[1] == -17.8));
    let names: Vec<_> = scene.parts.iter().map(|part| part.name.as_str()).collect();
    assert_eq!(
        names.join(" "),
        "terrain strata water rails ballast drains deck girders piers lining walls wires platforms rock"
    );
}

#[test]
fn the_tiles_of_a_whole_scene_are_open_only_at_its_edge() {
    let world = routed(
        json!([{ "type": "noise" }]),
        json!([{ "spline": { "points": [[0, 0, 0], [90, 0, 40]] } }]),
    );
    let scene = whole(&world);
    let ground: Vec<_> =
        scene.parts.iter().filter(|part| part.name.starts_with("terrain")).collect();
    assert!((0..4).all(|level| {
        ground.iter().any(|part| part.name.starts_with(&format!("terrain_{level}_")))
    }));
    for [from, _] in open_edges(ground.iter().flat_map(|part| triangles(&part.mesh))) {
        assert!(
            world.routes()[0].nearest(from.into()).unwrap().distance > 60.0,
            "a crack at {from}"
        );
    }
}

#[test]
fn piers_go_down_into_the_ground_and_wires_sag_between_poles() {
    let gorge =
        json!([{ "type": "peak", "center": [100, 0], "height": -40, "spread": [2500, 1e9] }]);
    let world = routed(gorge, json!([{ "spline": { "points": [[0, 0, 0], [200, 0, 0]] } }]));
    let scene = whole(&world);
    let (bridge, piers) = (world.routes()[0].sections()[1], &part(&scene, "piers").positions);
    for x in (1..7).map(|n| bridge.from + (bridge.to - bridge.from) * f64::from(n) / 7.0) {
        let foot = piers
            .iter()
            .filter(|at| (at[0] - x).abs() < 3.0)
            .min_by(|a, b| a[1].total_cmp(&b[1]))
            .unwrap();
        assert_near(
            foot[1],
            world.footing([x, 0.0], [3.4, 7.5], 0.0).unwrap().lowest[1] - 1.25,
            0.5,
        );
    }
    let height = |x: f64| {
        part(&scene, "wires").positions.iter().find(|at| (at[0] - x).abs() < 0.1).unwrap()[1]
    };
    assert_near(height(17.5), 6.3, 0.05);
    assert_near(height(35.0), 5.3, 0.05);
}

#[test]
fn tiles_have_each_structure_once_whatever_their_size() {
    let world = preset("yamaai", 0);
    let built = |tiles: i32| {
        let grids = (0..4 * tiles * tiles).map(|n| {
            Grid::tile(
                [n % (2 * tiles) - tiles, n / (2 * tiles) - tiles],
                17,
                4.0 / f64::from(tiles),
            )
        });
        let scenes: Vec<_> = grids
            .map(|grid| {
                world
                    .sampler()
                    .scene(&grid.unwrap(), &options(|own| own.portal_step = 1.0))
                    .unwrap()
            })
            .collect();
        let parts = scenes
            .iter()
            .flat_map(|scene| &scene.parts)
            .filter(|part| !["terrain", "water", "sills"].contains(&part.name.as_str()));
        let mut all: Vec<_> = parts
            .flat_map(|part| triangles(&part.mesh))
            .map(|own| own.map(|at| at.to_array().map(f64::to_bits)))
            .collect();
        all.sort_unstable();
        (all, scenes.iter().map(|scene| scene.placements.len()).sum::<usize>())
    };
    let few = built(1);
    assert!(few.0.len() > 5000 && few == built(5));
}

fn document(glb: &[u8]) -> Value {
    let word = |at: usize| u32::from_le_bytes(glb[at..at + 4].try_into().unwrap()) as usize;
    assert_eq!((&glb[..4], word(8)), (&b"glTF"[..], glb.len()));
    serde_json::from_slice(&glb[20..20 + word(12)]).unwrap()
}

#[test]
fn the_command_writes_the_same_scene_on_any_threads_and_far_tiles_near_their_origin() {
    let folder = Folder::new();
    folder.run("mesh --world yamaai -o a.glb --threads 1");
    folder.run("mesh --world yamaai -o b.glb --threads 3");
    assert!(folder.read("a.glb") == folder.read("b.glb"));
    let nodes = document(&folder.read("a.glb"))["nodes"].take();
    let count = |name: &str| {
        nodes
            .as_array()
            .unwrap()
            .iter()
            .filter(|node| node["name"] == name && node["mesh"].is_number())
            .count()
    };
    assert_eq!([count("terrain"), count("sleeper")], [1, 287]);
    assert!(
        ["cedar", "pine", "maple", "bamboo", "boulder", "cliff", "pole", "lamp"]
            .iter()
            .all(|name| count(name) > 2)
    );

    folder.run("mesh --origin 1e7,-1e7 --size 33 -o far.glb");
    let far = document(&folder.read("far.glb"));
    let [origin, least] = [&far["nodes"][0]["translation"], &far["accessors"][0]["min"]]
        .map(|at| at[0].as_f64().unwrap());
    assert!(origin + least == 1e7 && least.abs() <= 1024.0);
}

/// The numbers of an accessor of floats.
fn floats(glb: &[u8], accessor: &Value) -> Vec<f32> {
    let (document, index) = (document(glb), |own: &Value| own.as_u64().unwrap() as usize);
    let view =
        &document["bufferViews"][index(&document["accessors"][index(accessor)]["bufferView"])];
    let buffer = glb.len() - index(&document["buffers"][0]["byteLength"]);
    let bytes = &glb[buffer + index(&view["byteOffset"])..][..index(&view["byteLength"])];
    bytes.as_chunks().0.iter().map(|&word| f32::from_le_bytes(word)).collect()
}

#[test]
fn weights_are_uvs_too_and_batches_hold_every_placement() {
    let folder = Folder::new();
    folder.run("mesh --world yamaai --origin -32,-32 --size 129 -o nodes.glb");
    folder.run("mesh --world yamaai --origin -32,-32 --size 129 --instanced -o batches.glb");
    let (plain, file) = (document(&folder.read("nodes.glb")), folder.read("batches.glb"));
    let batched = document(&file);
    let ground = &batched["meshes"][0]["primitives"][0]["attributes"];
    let [near, far] = ["TEXCOORD_1", "TEXCOORD_2"].map(|name| floats(&file, &ground[name]));
    let joined = near.chunks(2).zip(far.chunks(2)).flat_map(|(near, far)| [near, far].concat());
    assert!(joined.eq(floats(&file, &ground["_WEIGHTS"])));

    let nodes = |document: &Value| document["nodes"].as_array().unwrap().clone();
    let placed = nodes(&plain).into_iter().filter(|node| node["scale"].is_array());
    let mut wanted: Vec<_> =
        placed.map(|node| node["translation"][0].as_f64().unwrap() as f32).collect();
    let mut found = Vec::new();
    for node in nodes(&batched).iter().filter(|node| node["extensions"].is_object()) {
        let places = &node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"];
        found.extend(floats(&file, places).into_iter().step_by(3));
    }
    wanted.sort_by(f32::total_cmp);
    found.sort_by(f32::total_cmp);
    assert!(found == wanted && found.len() > 3 * nodes(&batched).len());
    assert_eq!(batched["extensionsRequired"], json!(["EXT_mesh_gpu_instancing"]));
    assert!(plain["extensionsRequired"].is_null());
}

#[test]
fn the_local_origin_is_the_middle_of_far_routes_or_grids() {
    let folder = Folder::new();
    let grid = json!({ "type": "grid", "origin": [5e5, -5.2e6], "step": 100, "heights": [[7, 7], [7, 7]] });
    let route = json!({ "spline": { "points": [[500_000, 7, -5.2e6], [500_040, 7, -5.2e6]] } });
    for (keys, middle) in [
        (json!({ "layers": [{ "type": "flat" }] }), [0.0, 0.0]),
        (json!({ "layers": [grid] }), [500_050.0, -5_199_950.0]),
        (json!({ "layers": [grid], "routes": [route] }), [500_020.0, -5.2e6]),
    ] {
        let world = crate::common::directed(keys);
        assert_eq!(world.local_origin(), middle);
        folder.write("place.json", world.resolved_json());
        let printed = folder.run("height --local-origin --world place.json").out;
        assert!(printed.starts_with(&format!("{} ", middle[0])), "{printed}");
    }
    // Its middle is 18 km out, but it begins at the origin.
    assert_eq!(preset("metro", 0).local_origin(), [0.0; 2]);
}

#[test]
fn the_command_gives_holes_placements_and_footings() {
    let (folder, world) = (Folder::new(), preset("yamaai", 0));
    folder.run("mesh --world yamaai --size 129 --holes mask.png --without structures,scatter,water -o patch.glb");
    assert_eq!(document(&folder.read("patch.glb"))["nodes"][0]["name"], "terrain_patch");
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(folder.read("mask.png"))).read_info().unwrap();
    let (mut pixels, grid) = (vec![0; 3 * 128 * 128], Grid::tile([0, 0], 129, 0.5).unwrap());
    reader.next_frame(&mut pixels).unwrap();
    assert!(
        pixels.iter().step_by(3).map(|&red| red == 0).eq(world
            .sampler()
            .holes(&grid, &options(|_| ()))
            .unwrap()
            .mask)
    );

    let (table, placed) = (
        folder.run("place --world yamaai --size 129").out,
        world.placements(grid.extent()).unwrap(),
    );
    assert_eq!(table.lines().count(), 1 + placed.len());
    assert!(table.lines().nth(1).unwrap().contains(&format!(",{},", placed[0].position[1])));
    folder.write(
        "odd.json",
        json!({ "version": 1, "scatter": [{ "id": "a,\"b\"", "models": ["=1+1"], "spacing": 3 }] }),
    );
    let row = folder.run("place --world odd.json --size 33").out.lines().nth(1).unwrap().to_owned();
    assert!(row.starts_with("\"a,\"\"b\"\"\",") && row.contains(",'=1+1,"), "{row}");

    let footing =
        folder.run("footing --world yamaai --center -22,31 --size 8,4 --rotation -20").out;
    assert_eq!(footing.matches(",5.98,").count(), 2, "{footing}");
}

#[test]
fn the_command_refuses_bad_requests_and_leaves_no_file() {
    let folder = Folder::new();
    for (line, words) in [
        ("mesh --size 16385 -o a.glb", "triangles is over the limit"),
        ("mesh --size 9 --step 1e6 -o a.glb", "candidates for scatter"),
        ("mesh --world yamaai -o a.obj", ".glb"),
        ("mesh --size 9 --coarser 1,0 -o a.glb", "four whole numbers"),
        ("mesh --size 9 --holes no/mask.png -o a.glb", "no folder"),
        ("mesh --step 0 -o a.glb", "step"),
        ("check --world yamaai --step 1e-6", "tiles"),
    ] {
        let ran = folder.feed(line, b"");
        assert!(
            ran.status == 2 && ran.messages.contains(words) && folder.files() == 0,
            "{line}: {}",
            ran.messages
        );
    }
    assert_eq!(folder.feed("check --world yamaai --without clipping", b"").status, 1);
}

#[test]
fn track_that_overhangs_the_edge_of_the_world_is_written() {
    let spline = json!({ "points": [[0, 0, -1e9], [30, 0, -1e9]] });
    let world = crate::common::routed(json!([]), json!([{ "spline": spline }]));
    let grid = Grid::new([0.0, -1e9], [33; 2], 1.0).unwrap();
    let scene = world.sampler().scene(&grid, &Default::default()).unwrap();
    assert!(crate::common::meshes::part(&scene, "rails").positions.iter().any(|at| at[2] < -1e9));
    assert!(cutfill::formats::glb(&scene).unwrap().starts_with(b"glTF"));
}
