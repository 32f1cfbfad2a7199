//! Ground tiles, sweeps, water, models and engines' spaces.

use crate::common::meshes::{open_edges, options, part, spanned, triangles};
use crate::common::{assert_near, cases, made, preset, route, walk};
use cutfill::{Axes, ErrorKind, Grid, Mesh, Pool, SimdLevel, Space};
use glam::{DQuat, DVec3, Quat, Vec3};
use proptest::prelude::*;
use serde_json::json;

#[test]
fn a_tiles_vertices_are_its_heights_and_normals_on_any_threads() {
    let (world, grid) = (preset("planet", 3), Grid::new([-1e7, 5.25], [70, 45], 1.5).unwrap());
    let mesh = world.sampler().mesh(&grid, &options(|own| own.colors = true)).unwrap();
    let (mut heights, mut normals) =
        (vec![0.0_f64; grid.samples()], vec![[0.0; 3]; grid.samples()]);
    world.tile(&grid, &mut heights).unwrap();
    world.normals(&grid, &mut normals).unwrap();
    assert!(mesh.positions.iter().map(|at| at[1]).eq(heights) && mesh.normals == normals);
    assert_eq!((mesh.triangles.len(), mesh.uvs[71][0] - mesh.uvs[0][0]), (2 * 69 * 44, 1.5));
    let pool = Pool::new(3).unwrap();
    for sampler in
        [world.sampler().pool(&pool), world.sampler().simd(*SimdLevel::available().last().unwrap())]
    {
        assert!(sampler.mesh(&grid, &options(|own| own.colors = true)).unwrap() == mesh);
    }
}

#[test]
fn weights_follow_slope_height_water_and_track() {
    let world = made(json!({
        "layers": [
            { "type": "stamp", "center": [40, 0], "size": [20, 400], "edge": 5, "height": 30 },
            { "type": "river", "origin": [-30, 0], "level": -0.5, "inner": 2, "outer": 5 },
        ],
        "routes": [{ "spline": { "points": [[0, 0.5, -90], [0, 0.5, 90]] } }],
        "materials": { "high": [10, 20] }
    }));
    let mesh = world
        .sampler()
        .mesh(&Grid::new([-50.0, 0.0], [201, 2], 0.5).unwrap(), &options(|_| ()))
        .unwrap();
    let at = |x: f64| mesh.weights[(2.0 * x + 100.0) as usize];
    assert_eq!(
        [at(27.5), at(40.0), at(-30.0), at(3.0)],
        [0, 1, 2, 3].map(|n| [0, 1, 2, 3].map(|k| f32::from(k == n)))
    );
    assert_eq!((at(15.0), at(-15.0)), ([0.0; 4], [0.0; 4]));
    assert!(0.0 < at(3.5)[3] && at(3.5)[3] < 1.0 && 0.0 < at(-25.5)[2] && at(-25.5)[2] < 1.0);
    assert!(mesh.weights.iter().all(|weights| weights.iter().sum::<f32>() <= 1.000_001));
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn levels_of_detail_meet_without_cracks(coarser in [0..5_u32, 0..5_u32, 0..5_u32, 0..5_u32], [i, j] in [-900..900, -900..900]) {
        let world = preset("planet", 1);
        let tile = |index, level: u32, coarser| {
            let grid = Grid::tile(index, (16 >> level) + 1, 0.7 * f64::from(1 << level)).unwrap();
            world.sampler().mesh(&grid, &options(|own| own.coarser = coarser)).unwrap()
        };
        let fine = tile([i, j], 0, coarser);
        prop_assert!(triangles(&fine).all(|own| spanned(own).y > 0.1));
        prop_assert!((triangles(&fine).map(|own| 0.5 * spanned(own).y).sum::<f64>() - 11.2 * 11.2).abs() < 1e-6);
        let around: Vec<_> = [[i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]].into_iter().zip(coarser).map(|(index, level)| tile(index, level, [0; 4])).collect();
        let own = open_edges(triangles(&fine));
        let all = open_edges(around.iter().chain([&fine]).flat_map(triangles));
        prop_assert!(own.iter().all(|edge| !all.contains(edge)));

        // The middle of the edge at −x, where it has one.
        if let Some(n) = around[0].positions.iter().position(|&at| at == fine.positions[8 * 17]) {
            prop_assert!(Vec3::from(around[0].normals[n]).distance(fine.normals[8 * 17].into()) < 1e-5);
        }
    }

    #[test]
    fn a_sweep_keeps_its_tolerance(aside in -30.0..30.0, bank in -20.0..20.0, tolerance in 0.001..0.2) {
        let bend = route(json!({ "points": [[0, 0, 0], [40, 3, aside], [80, 0, 0]], "bank": [0, bank, 0] }));
        let mesh = bend.sweep(&[[3.0, 1.0], [-3.0, 1.0]], false, [0.0, 1e9], tolerance).unwrap();
        let edge: Vec<_> = mesh.positions.iter().zip(&mesh.uvs).step_by(2).map(|(&at, uv)| (DVec3::from(at), f64::from(uv[1]))).collect();
        for sample in walk(&bend, 0.11) {
            let wanted = DVec3::from(sample.position) + DVec3::from(sample.right) * 3.0 + DVec3::from(sample.up);
            let next = edge.partition_point(|ring| ring.1 <= sample.s).min(edge.len() - 1);
            let [(a, from), (b, to)] = [edge[next - 1], edge[next]];
            prop_assert!(wanted.distance(a + (b - a) * ((sample.s - from) / (to - from))) <= tolerance);
        }
        prop_assert!(edge.len() < 12 + (12.0 / tolerance.sqrt()) as usize, "{} rings", edge.len());
    }
}

#[test]
fn a_straight_sweep_is_one_piece_that_faces_outward_with_uvs_in_metres() {
    let line = route(json!({ "points": [[0, 0, 0], [100, 0, 0], [300, 0, 0]] }));
    let mesh = line
        .sweep(&[[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]], true, [10.0, 250.0], 0.01)
        .unwrap();
    assert_eq!((mesh.triangles.len(), mesh.uvs[0], mesh.uvs[15]), (8, [0.0, 10.0], [8.0, 250.0]));
    for (corners, triangle) in triangles(&mesh).zip(&mesh.triangles) {
        assert!(spanned(corners).dot(corners[0].with_x(0.0)) > 0.0);
        assert!(
            spanned(corners)
                .normalize()
                .as_vec3()
                .distance(mesh.normals[triangle[0] as usize].into())
                < 1e-6
        );
    }
}

#[test]
fn water_reaches_the_real_shore_and_knows_its_depth_and_its_falls() {
    let (world, grid) = (preset("yamaai", 0), Grid::new([0.0, -16.0], [81, 121], 0.4).unwrap());
    let scene = world.sampler().scene(&grid, &options(|_| ())).unwrap();
    let water = part(&scene, "water");
    let (mut shores, mut at_z) = (0, Vec::new());
    for (n, &[x, y, z]) in water.positions.iter().enumerate() {
        let [depth, energy, impact, _] = water.weights[n];
        assert_near(y - world.height(x, z).unwrap(), depth.into(), 1e-3);
        shores += usize::from(depth == 0.0);
        at_z.push((z, energy, impact, water.uvs[n][1]));
    }
    assert!(shores > 200);
    assert_eq!(triangles(water).find(|&own| spanned(own).y <= 0.0), None);
    let row = |wanted: f64| *at_z.iter().find(|own| (own.0 - wanted).abs() < 1e-9).unwrap();
    let ([calm, above, falling, below], far) = ([-8.0, 4.4, 6.4, 8.8].map(row), row(24.0));
    assert!(calm.1 < 0.01 && falling.1 == 1.0 && below.1 < 0.01);
    assert!(calm.2 < 0.01 && falling.2 == 0.0 && below.2 > 0.9 && far.2 < 0.01);
    // The fall drops 17.6 m over 4, and so is a little over 18 m long.
    assert_near(f64::from(below.3 - above.3), 18.7, 0.2);
}

#[test]
fn models_are_sound_and_keep_to_their_sizes() {
    let radii = [2.5, 2.5, 2.5, 2.5, 1.0, 2.0, 1.32, 0.6, 1.1];
    let plants = ["fern", "shrub", "grass", "flower", "palm", "cactus"]
        .iter()
        .zip([1.2, 1.2, 0.6, 0.4, 2.5, 1.0]);
    for (&name, radius) in Mesh::MODELS.iter().zip(radii).chain(plants) {
        let looks = [0, 1, 2, 3].map(|variant| Mesh::model(name, variant).unwrap());
        assert!(looks[0] == Mesh::model(name, Mesh::VARIANTS).unwrap());
        for mesh in looks {
            mesh.check().unwrap();
            assert!((12..1200).contains(&mesh.triangles.len()), "{name}");
            assert!(
                mesh.positions
                    .iter()
                    .all(|&[x, y, z]| x * x + z * z <= radius * radius && (-5.0..=9.5).contains(&y)),
                "{name}"
            );
            assert!(mesh.positions.iter().any(|at| at[1] < -0.15), "{name} goes into the ground");
        }
    }
    assert!(Mesh::model("ceder", 0).unwrap_err().cause().contains("`cedar`"));
}

#[test]
fn each_engine_gets_its_axes_units_and_winding_without_shaking_far_out() {
    let (origin, turn) = ([1e7, 100.0, -1e7], DQuat::from_xyzw(0.1, 0.7, -0.5, 0.5));
    let place = |offset: DVec3| (DVec3::from(origin) + offset).to_array();
    let ground = [DVec3::ZERO, DVec3::Z, DVec3::X].map(place);
    // Unity takes (b − a) × (c − a) for a triangle's normal, and Unreal the opposite.
    for (axes, wanted, facing) in [
        (Axes::Gltf, [1.001, 2.0, 3.0], Vec3::Y),
        (Axes::Unity, [1.001, 2.0, -3.0], Vec3::Y),
        (Axes::Unreal, [100.1, 300.0, 200.0], -Vec3::Z),
    ] {
        let (space, offset) = (Space::new(origin, axes).unwrap(), DVec3::new(1.001, 2.0, 3.0));
        assert_eq!(space.position(place(offset)), wanted);
        assert!(DVec3::from(space.position_in_world(wanted)).distance(place(offset).into()) < 1e-6);
        let [a, b, c] =
            space.triangle([0, 1, 2]).map(|n| Vec3::from(space.position(ground[n as usize])));
        assert_eq!(
            ((b - a).cross(c - a).normalize(), Vec3::from(space.normal([0.0, 1.0, 0.0]))),
            (facing, facing.abs())
        );
        let turned = Quat::from_array(space.rotation(turn.to_array())) * Vec3::from(wanted);
        assert!(
            turned.distance(space.position(place(turn * offset)).into())
                < 1e-5 * space.per_metre() as f32
        );
    }
}

#[test]
fn what_cannot_be_met_is_refused_at_once() {
    let world = preset("yamaai", 0);
    let mesh = |size, change: fn(&mut cutfill::MeshOptions)| {
        world.sampler().mesh(&Grid::new([0.0; 2], [size; 2], 1.0).unwrap(), &options(change))
    };
    let long = route(
        json!({ "points": (0..8000).map(|n| [n * 500, 0, n % 2 * 300]).collect::<Vec<_>>() }),
    );
    let round: Vec<_> = (0..256).map(|n| [f64::from(n), f64::from(n % 2)]).collect();
    for (refused, kind, words) in [
        (mesh(16_385, |_| ()), ErrorKind::Limit, "size: 536870912 triangles is over the limit"),
        (mesh(1, |_| ()), ErrorKind::Argument, "size: 1 is too few"),
        (mesh(10, |own| own.coarser[2] = 1), ErrorKind::Argument, "coarser[2]: a side of 9 cells"),
        (mesh(9, |own| own.coarser[0] = 40), ErrorKind::Argument, "coarser[0]"),
        (mesh(9, |own| own.portal_step = f64::NAN), ErrorKind::Argument, "portal_step"),
        (
            long.sweep(&round, false, [0.0, 5e6], 1e-4),
            ErrorKind::Limit,
            "triangles is over the limit",
        ),
        (long.sweep(&round, false, [0.0, 9.0], 0.0), ErrorKind::Argument, "tolerance"),
        (long.sweep(&round[..1], false, [0.0, 9.0], 0.1), ErrorKind::Input, "corners: 1 distinct"),
    ] {
        let error = refused.unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(words), "{error}");
    }
}
