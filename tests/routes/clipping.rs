//! Properties of tunnel clipping, on the ground and on any mesh.

use crate::common::meshes::{area, open_edges, options, spanned, triangles};
use crate::common::{assert_near, cases, preset, route, routed};
use cutfill::{Bores, Grid, Mesh, Rect, World};
use glam::DVec3;
use proptest::prelude::*;
use serde_json::json;

const BOX: [[f64; 2]; 4] = [[-1.0, 0.0], [1.0, 0.0], [1.0, 2.0], [-1.0, 2.0]];

/// A sheet of `side`² vertices, with UVs and colours that follow its positions.
fn sheet(side: u32, place: impl Fn(u32, u32) -> [f64; 3]) -> Mesh {
    let cells = (0..side * (side - 1)).filter(|n| n % side < side - 1);
    let mut mesh = Mesh::new(
        (0..side * side).map(|n| place(n % side, n / side)).collect(),
        cells.flat_map(|n| [[n, n + side + 1, n + 1], [n, n + side, n + side + 1]]).collect(),
    );
    mesh.uvs = mesh.positions.iter().map(|&[x, _, z]| [x as f32, z as f32]).collect();
    mesh.colors = mesh.positions.iter().map(|&[_, y, _]| [y as f32, 0.0, 0.5, 1.0]).collect();
    mesh.normals =
        (0..side * side).map(|n| [[0.6, 0.8, 0.0], [0.0, 0.6, 0.8]][n as usize % 2]).collect();
    mesh
}

/// How many of the 27 points within steps of 0.01 mm of one are in `bores`. On their surface, some are.
fn inside_around(bores: &Bores, at: DVec3) -> usize {
    let around =
        (0..27).map(|n| DVec3::from([n % 3, n / 3 % 3, n / 9].map(|k| f64::from(k - 1) * 1e-5)));
    around.filter(|&offset| bores.depth((at + offset).into()).is_some()).count()
}

/// No cracks and no T-junctions: an open edge is on the `border` or the bores, and ends at its neighbours.
fn assert_closed(edges: &[[DVec3; 2]], bores: &Bores, on_border: impl Fn(DVec3) -> bool) {
    for &[from, to] in edges {
        let middle = 0.5 * (from + to);
        assert!(
            on_border(middle) || inside_around(bores, middle) > 0,
            "a crack from {from} to {to}"
        );
        for &[other, _] in edges {
            let share = (other - from).dot(to - from) / from.distance_squared(to);
            let is_on = (1e-6..1.0 - 1e-6).contains(&share)
                && other.distance(from + (to - from) * share) < 1e-11;
            assert!(!is_on, "{other} is a T-junction from {from} to {to}");
        }
    }
}

fn assert_outside(mesh: &Mesh, bores: &Bores) {
    for [a, b, c] in triangles(mesh) {
        for at in [
            a,
            0.5 * (a + b),
            0.5 * (b + c),
            0.5 * (c + a),
            (a + b + c) / 3.0,
            0.9 * b + 0.05 * (a + c),
        ] {
            assert!(inside_around(bores, at) < 27, "{at} is inside");
        }
    }
}

/// All that is promised of clipping. Gives the area that was removed.
fn assert_clips(mesh: &Mesh, bores: &Bores) -> f64 {
    let clipped = mesh.clip(bores).unwrap();
    let (kept, originals): (_, Vec<_>) = (&clipped.mesh, triangles(mesh).collect());
    assert_near(area(kept) + clipped.removed_area, area(mesh), 1e-6);
    assert_outside(kept, bores);
    for (piece, &source) in triangles(kept).zip(&clipped.sources) {
        let facing = spanned(piece).dot(spanned(originals[source as usize]).normalize());
        assert!(facing > 1e-14, "{piece:?} is degenerate or turned over");
    }
    let border = open_edges(originals.iter().copied());
    let on_border = |at: DVec3| {
        border.iter().any(|&[a, b]| a.distance(at) + at.distance(b) - a.distance(b) < 1e-12)
    };
    assert_closed(&open_edges(triangles(kept)), bores, on_border);
    for (n, &[x, y, z]) in kept.positions.iter().enumerate() {
        assert!(
            DVec3::from([kept.uvs[n][0], kept.colors[n][0], kept.uvs[n][1]].map(f64::from))
                .distance([x, y, z].into())
                < 1e-5
        );
        assert_near(DVec3::from(kept.normals[n].map(f64::from)).length(), 1.0, 1e-6);
    }
    // It is indexed: a vertex is made once.
    let mut places: Vec<_> = kept.positions.iter().map(|at| at.map(f64::to_bits)).collect();
    places.sort_unstable();
    assert!(places.windows(2).all(|pair| pair[0] != pair[1]));
    clipped.removed_area
}

fn straight(outline: &[[f64; 2]], span: [f64; 2]) -> Bores {
    Bores::along(&route(json!({ "points": [[-16, 0, 0], [16, 0, 0]] })), outline, span).unwrap()
}

#[test]
fn a_wall_loses_exactly_the_outline_whatever_its_vertices_lie_on() {
    let diamond = [[0.0, 0.0], [-1.0, 1.0], [0.0, 2.0], [1.0, 1.0]];
    for (outline, enclosed) in [(BOX, 4.0), (diamond, 2.0)] {
        // One cell holds all of it; its corners lie on vertices; on edges; anywhere.
        for (side, step) in [(2, 16.0), (9, 1.0), (17, 0.5), (7, 2.0), (12, 0.77)] {
            let from = -step * f64::from((side - 1) / 2) - if side == 2 { 7.0 } else { 0.0 };
            let wall =
                sheet(side, |i, j| [3.0, from + f64::from(j) * step, from + f64::from(i) * step]);
            assert_near(assert_clips(&wall, &straight(&outline, [0.0, 32.0])), enclosed, 1e-9);
        }
    }
}

#[test]
fn the_surface_counts_as_inside_and_what_only_touches_it_stays() {
    let floor = |y| sheet(9, move |i, j| [f64::from(i) - 4.0, y, f64::from(j) - 4.0]);
    assert_near(assert_clips(&floor(0.0), &straight(&BOX, [14.0, 17.0])), 6.0, 1e-9);
    let clipped = floor(-1e-5).clip(&straight(&BOX, [14.0, 17.0])).unwrap();
    assert_eq!((clipped.mesh, clipped.removed_area), (floor(-1e-5), 0.0));
    let keel = [[0.0, 0.0], [1.0, 2.0], [-1.0, 2.0]];
    assert_near(assert_clips(&floor(0.0), &straight(&keel, [14.5, 17.5])), 0.0, 1e-9);
}

/// Rough ground with a step across the origin, and any tunnel through that.
fn any_case() -> impl Strategy<Value = (Vec<f64>, serde_json::Value, Vec<[f64; 2]>)> {
    let corners = prop::collection::vec([-3.0..3.0, -1.0..4.0], 3);
    let horseshoe = route(json!({ "points": [[0, 0, 0], [9, 0, 0]] })).clearance();
    let spline = ([-9.0..9.0, -9.0..9.0, -2.0..2.0, -25.0..25.0], any::<bool>()).prop_map(
        |([a, b, rise, bank], is_level)| {
            let points =
                json!([[-12, 0, a], [0, if is_level { 0.0 } else { rise }, 0], [12, 0, b]]);
            json!({ "points": points, "bank": if is_level { 0.0 } else { bank } })
        },
    );
    (prop::collection::vec(-1.0..1.0, 169), spline, prop_oneof![corners, Just(horseshoe)])
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn any_tunnel_through_rough_ground((rough, spline, outline) in any_case(), step in 0.4..2.0) {
        let mesh = sheet(13, |i, j| {
            let [x, z] = [i, j].map(|n| (f64::from(n) - 6.0) * step);
            [x, rough[(13 * j + i) as usize] + if i > 6 { 6.0 } else { 0.0 }, z]
        });
        let route = route(spline);
        assert_clips(&mesh, &Bores::along(&route, &outline, [0.35 * route.length(), route.length()]).unwrap());
    }

    #[test]
    fn vertices_on_planes_edges_and_corners(
        heights in prop::collection::vec(-2..6, 81), [from, to] in [24..32, 33..40],
        outline in prop::sample::select(vec![BOX.to_vec(), vec![[0.0, 0.0], [2.0, 2.0], [-1.0, 1.0]]]),
    ) {
        let mesh = sheet(9, |i, j| [f64::from(i) - 4.0, 0.5 * f64::from(heights[(9 * j + i) as usize]), f64::from(j) - 4.0]);
        assert_clips(&mesh, &straight(&outline, [from, to].map(|s| 0.5 * f64::from(s))));
    }

    #[test]
    fn triangles_out_of_reach_are_unchanged(rough in prop::collection::vec(0.0..3.0, 400)) {
        let mesh = sheet(20, |i, j| [f64::from(i) - 9.3, rough[(20 * j + i) as usize], f64::from(j) - 9.3]);
        let clipped = mesh.clip(&straight(&BOX, [12.0, 20.0])).unwrap();
        let is_far = |own: &[DVec3; 3]| own.iter().all(|at| at.z > 1.0) || own.iter().all(|at| at.x < -4.0);
        let pieces = triangles(&clipped.mesh).zip(&clipped.sources).filter(|(_, n)| is_far(&triangles(&mesh).nth(**n as usize).unwrap()));
        prop_assert!(pieces.map(|(piece, _)| piece).eq(triangles(&mesh).filter(is_far)));
    }
}

/// A tunnel that starts right at the origin, at some angle to the grid.
fn portal_at_the_origin([x, z]: [f64; 2]) -> World {
    let from = DVec3::new(x, 0.0, z).length();
    routed(
        json!([{ "type": "flat", "height": 9 }]),
        json!([{
            "spline": { "points": [[-x, 0, -z], [x, 0, z]] },
            "sections": [{ "type": "tunnel", "from": from, "to": 2.0 * from }]
        }]),
    )
}

#[test]
fn four_tiles_meet_in_a_portal_without_a_crack() {
    for world in [[40.0, 0.0], [30.0, 30.0], [-24.0, 32.0]].map(portal_at_the_origin) {
        for coarse in [0.5, 1.0] {
            // The two at −x are the coarser.
            let tiles = [[-1, -1], [-1, 0], [0, -1], [0, 0]].map(|index| {
                let step = if index[0] < 0 { coarse } else { 0.5 };
                let joined = options(|own| {
                    (own.coarser[0], own.portal_step) = (u32::from(step < coarse), coarse)
                });
                world
                    .sampler()
                    .mesh(&Grid::tile(index, (16.0 / step) as u32 + 1, step).unwrap(), &joined)
                    .unwrap()
            });
            let bores = world.bores(Rect::around([0.0; 2], 16.0), coarse).unwrap();
            let edges = open_edges(tiles.iter().flat_map(triangles));
            assert!(
                edges.iter().any(|[from, _]| from.y > 5.0 && from.length() < 8.0),
                "the arch is cut"
            );
            assert_closed(&edges, &bores, |at| at.x.abs() == 16.0 || at.z.abs() == 16.0);
            tiles.iter().for_each(|tile| assert_outside(tile, &bores));
            assert!(tiles.iter().flat_map(triangles).all(|own| spanned(own).y > 1e-12));
        }
    }
}

#[test]
fn the_patch_fills_exactly_the_holes() {
    let world = preset("yamaai", 0);
    for grid in [
        Grid::new([-16.0, -48.0], [129; 2], 0.5).unwrap(),
        Grid::new([38.0, -3.0], [9, 20], 1.0).unwrap(),
    ] {
        let (sampler, columns) = (world.sampler(), grid.size()[0] as usize - 1);
        let holes = sampler.holes(&grid, &options(|_| ())).unwrap();
        let whole = sampler.mesh(&grid, &options(|own| own.clip = false)).unwrap();
        let clipped = sampler.mesh(&grid, &options(|_| ())).unwrap();
        assert_eq!(holes.mask.len(), columns * (grid.size()[1] as usize - 1));
        assert!((10..200).contains(&holes.mask.iter().filter(|&&is_hole| is_hole).count()));

        let terrain =
            triangles(&whole).enumerate().filter(|(n, _)| !holes.mask[n / 2]).map(|(_, own)| own);
        let sorted = |all: &mut dyn Iterator<Item = [DVec3; 3]>| {
            let mut all: Vec<_> =
                all.map(|own| own.map(|at| at.to_array().map(f64::to_bits))).collect();
            all.sort_unstable();
            all
        };
        assert!(
            sorted(&mut terrain.chain(triangles(&holes.patch))) == sorted(&mut triangles(&clipped))
        );
        let cell = |own: [DVec3; 3]| {
            let ([x, _, z], first) =
                (((own[0] + own[1] + own[2]) / 3.0).to_array(), grid.position(0, 0));
            ((z - first[1]) / grid.step()) as usize * columns
                + ((x - first[0]) / grid.step()) as usize
        };
        assert!(triangles(&holes.patch).all(|own| holes.mask[cell(own)]));
    }
}

#[test]
fn bad_meshes_and_outlines_are_refused_by_place() {
    let good = sheet(3, |i, j| [f64::from(i), 1.0, f64::from(j)]);
    let damages: [(fn(&mut Mesh), _); 4] = [
        (|mesh| mesh.triangles[5][1] = 9, "triangles[5]: index 9 is past the 9 vertices"),
        (|mesh| mesh.positions[2][1] = f64::NAN, "positions[2]: y is not a number"),
        (|mesh| mesh.normals[7][0] = f32::INFINITY, "normals[7]: is not finite"),
        (|mesh| mesh.uvs.truncate(4), "uvs: has 4 items for 9 positions"),
    ];
    for (damage, message) in damages {
        let mut mesh = good.clone();
        damage(&mut mesh);
        assert_eq!(mesh.clip(&straight(&BOX, [0.0, 32.0])).unwrap_err().to_string(), message);
    }
    let line = route(json!({ "points": [[0, 0, 0], [9, 0, 0]] }));
    let star = [[0.0, 10.0], [6.0, -8.0], [-9.5, 3.0], [9.5, 3.0], [-6.0, -8.0]];
    for (outline, span, words) in [
        (
            &[[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [2.0, 1.0], [0.0, 4.0]][..],
            [0.0, 9.0],
            "outline[3]: the outline is concave",
        ),
        (&star, [0.0, 9.0], "crosses itself"),
        (&[[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]], [0.0, 9.0], "encloses nothing"),
        (&[[0.0, 0.0], [1.0, f64::NAN], [2.0, 2.0]], [0.0, 9.0], "outline[1]"),
        (&BOX[..2], [0.0, 9.0], "too few"),
        (&BOX, [5.0, 5.0], "span"),
        (&BOX, [f64::NAN, 5.0], "span"),
    ] {
        let error = Bores::along(&line, outline, span).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
