//! The collider against brute force on the meshes.

use cutfill::{
    Change, Collider, Diagonal, Grid, MeshOptions, Rounding, Section, Solid, Surface, World,
};
use glam::DVec3;
use serde_json::json;

use crate::common::{assert_near, at, made, preset, world};
use crate::walker::Dice;
use crate::{collider, railway};

fn surface(step: f64) -> Surface {
    let mut surface = Surface::DEFAULT;
    surface.step = step;
    surface
}

/// Those of a scene that come within 45 m of a point. The scene is wider, as tiles own what reaches out.
fn triangles(world: &World, center: DVec3, step: f64) -> Vec<[DVec3; 3]> {
    let corner = [center.x, center.z].map(|at| ((at - 130.0) / step).floor() * step);
    let mut options = MeshOptions::default();
    (options.water, options.scatter) = (false, false);
    let scene = world
        .sampler()
        .scene(&Grid::new(corner, [(260.0 / step) as u32; 2], step).unwrap(), &options)
        .unwrap();
    let solid =
        scene.parts.iter().filter(|part| part.name != "wires" && !part.name.starts_with("blade"));
    let all = solid.flat_map(|part| {
        part.mesh
            .triangles
            .iter()
            .map(|own| own.map(|n| DVec3::from(part.mesh.positions[n as usize])))
    });
    let is_near = |own: &[DVec3; 3]| {
        [0, 2].iter().all(|&axis| {
            own.iter().any(|at| at[axis] > center[axis] - 45.0)
                && own.iter().any(|at| at[axis] < center[axis] + 45.0)
        })
    };
    all.filter(is_near).collect()
}

fn brute_force(triangles: &[[DVec3; 3]], from: DVec3, to: DVec3) -> Option<f64> {
    let crossing = |&[a, b, c]: &[DVec3; 3]| {
        let normal = (b - a).cross(c - a);
        let share = normal.dot(a - from) / normal.dot(to - from);
        let point = from + (to - from) * share;
        let is_inside = || {
            [[a, b], [b, c], [c, a]]
                .iter()
                .all(|&[p, q]| (q - p).cross(point - p).dot(normal) >= 0.0)
        };
        ((0.0..=1.0).contains(&share) && is_inside()).then_some(share * from.distance(to))
    };
    triangles.iter().filter_map(crossing).min_by(f64::total_cmp)
}

/// Around a place on a world's first route. Gives how many rays met each kind of solid, and how many none.
fn compare(world: &World, s: f64, step: f64) -> [u32; 6] {
    let (route, mut collider) = (&world.routes()[0], collider(world, &surface(step)));
    let center = DVec3::from(at(route, s).position);
    let (triangles, mut dice, mut met) = (triangles(world, center, step), Dice(s as u64), [0; 6]);
    for n in 0..400 {
        let mut point = |is_near: bool| {
            let [aside, low, high] = if is_near { [1.4, 0.5, 3.0] } else { [20.0, -6.0, 20.0] };
            let on = DVec3::from(at(route, s + dice.within(-22.0, 22.0)).position);
            on + DVec3::new(
                dice.within(-aside, aside),
                dice.within(low, high),
                dice.within(-aside, aside),
            )
        };
        let (from, to) = (point(n % 4 < 3), point(n % 2 == 0));
        let hit = collider.cast(from.into(), to.into()).unwrap();
        if collider.floor(from.into()).unwrap().depth > 0.0 {
            assert_eq!(hit.unwrap().distance, 0.0);
            continue;
        }
        let [found, wanted] = [hit.map(|own| own.distance), brute_force(&triangles, from, to)]
            .map(|own| own.unwrap_or(-1.0));
        assert!((found - wanted).abs() < 1e-6, "{from} to {to}: {hit:?}, and not {wanted}");
        assert!(hit.is_none_or(|own| DVec3::from(own.normal).dot(to - from) <= 0.0));
        met[hit.map_or(5, |own| own.solid as usize)] += 1;

        let down = brute_force(&triangles, from, from - DVec3::Y * 200.0).unwrap();
        assert_near(collider.floor(from.into()).unwrap().height, from.y - down, 1e-6);
    }
    met
}

#[test]
fn rays_and_floors_equal_brute_force_on_the_meshes() {
    let (yamaai, railway, metro) = (preset("yamaai", 0), railway(), preset("metro", 0));
    let mut places = vec![
        (&yamaai, 50.0, 0.5),
        (&yamaai, 84.0, 0.5),
        (&yamaai, 140.0, 1.3),
        (&metro, 310.0, 2.0),
        (&metro, 110.0, 2.0),
        (&metro, 13_150.0, 2.0),
    ];
    let changes = railway.routes()[0].sections().iter().filter(|own| own.section != Section::Open);
    places.extend(changes.take(3).map(|own| (&railway, own.from, 1.0)));
    let mut met = [0; 6];
    for (world, s, step) in places {
        compare(world, s, step).into_iter().zip(&mut met).for_each(|(more, all)| *all += more);
    }
    assert!(met.iter().all(|&count| count >= 10), "{met:?}");
}

#[test]
fn a_ray_that_leaves_a_tunnel_under_the_grounds_cut_edge_meets_the_sill() {
    let (world, mut sills) = (railway(), 0);
    let route = &world.routes()[0];
    let portal = route.sections().iter().find(|own| own.section == Section::Tunnel).unwrap().from;
    let (triangles, mut collider) = (
        triangles(&world, at(route, portal).position.into(), 2.0),
        collider(&world, &surface(2.0)),
    );
    for n in 0..200 {
        let [from, to] = [1.0, -9.0].map(|ahead| {
            let own = at(route, portal + ahead);
            DVec3::from(own.position)
                + DVec3::from(own.right) * (f64::from(n % 2) * 4.8 - 2.4)
                + DVec3::Y * (0.005 * f64::from(n) - 0.45)
        });
        let hit = collider.cast(from.into(), to.into()).unwrap();
        assert_near(
            hit.map_or(-1.0, |own| own.distance),
            brute_force(&triangles, from, to).unwrap_or(-1.0),
            1e-6,
        );
        sills += u32::from(
            hit.is_some_and(|own| own.solid == Solid::Tunnel && own.normal[1].abs() < 0.1),
        );
    }
    assert!(sills > 0);
}

#[test]
fn sight_passes_through_both_portals_and_floors_know_what_they_are() {
    let hill = json!({ "type": "peak", "center": [0, -200], "height": 60, "spread": [4000, 4000] });
    let gorge = json!({ "type": "peak", "center": [0, -600], "height": -40, "spread": [900, 900] });
    let track = json!({ "alignment": { "elements": [{ "length": 900, "bearing": 0 }], "profile": [{ "at": 0, "height": 1 }] }, "platforms": [{ "at": 800, "length": 60 }] });
    let mut collider =
        collider(&made(json!({ "layers": [hill, gorge], "routes": [track] })), &surface(1.0));
    assert!(collider.sees([0.0, 3.0, -1.0], [0.0, 3.0, -890.0]).unwrap());
    assert!(!collider.sees([9.0, 3.0, -1.0], [9.0, 3.0, -890.0]).unwrap());
    for (point, solid, height) in [
        ([2.0, 3.0, -200.0], Solid::Tunnel, None),
        ([3.3, 3.0, -600.0], Solid::Bridge, Some(0.49)),
        ([3.0, 3.0, -800.0], Solid::Platform, Some(2.1)),
        ([0.0, 3.0, -800.0], Solid::Track, None),
        ([0.0, 99.0, -200.0], Solid::Ground, Some(60.0)),
        ([0.0, -10.0, -605.0], Solid::Ground, None),
    ] {
        let floor = collider.floor(point).unwrap();
        assert_eq!(
            (floor.solid, floor.depth, floor.route),
            (solid, 0.0, (solid != Solid::Ground).then_some(0)),
            "{point:?}"
        );
        assert!(floor.height < point[1] && floor.normal[1] > 0.3);
        height.into_iter().for_each(|height| assert_near(floor.height, height, 1e-6));
        assert_eq!(collider.floor([point[0], floor.height, point[2]]).unwrap().solid, solid);
    }
    let [deep, beside] =
        [[0.0, 30.0, -200.0], [4.6, 2.0, -200.0]].map(|point| collider.floor(point).unwrap());
    assert_near(deep.depth, 30.0, 1e-6);
    assert_near(deep.height, 60.0, 1e-6);
    assert_near(beside.depth, 2.0, 1e-6);
}

#[test]
fn no_ray_steps_over_a_ridge_of_one_sample() {
    let wall = json!({ "type": "peak", "center": [32, 0], "height": 10, "spread": [0.001, 1e12] });
    let (mut collider, mut dice) = (collider(&world(json!([wall])), &Surface::DEFAULT), Dice(1));
    for n in 0..2000 {
        // Along the grid's lines and through its corners too.
        let mut place = |least, most| {
            if n % 2 == 0 { dice.within(least, most) } else { dice.within(least, most).floor() }
        };
        let [from, to] =
            [[place(-300.0, 31.0), place(-200.0, 200.0)], [place(33.0, 300.0), place(-2.0, 2.0)]];
        for (y, is_clear) in [(9.999, false), (10.001, true)] {
            assert_eq!(collider.sees([from[0], y, from[1]], [to[0], y, to[1]]).unwrap(), is_clear);
            assert_eq!(
                collider.sees([to[0], y, from[1]], [from[0], y, from[1]]).unwrap(),
                is_clear
            );
        }
    }
}

#[test]
fn the_surface_is_the_triangles_between_rounded_samples() {
    let (world, mut dice) = (preset("highlands", 3), Dice(2));
    let (grid, mut levels) = (Grid::new([-7.0, 11.0], [9; 2], 3.0).unwrap(), [0_u16; 81]);
    world.tile(&grid, &mut levels).unwrap();
    for rounding in [Rounding::F64, Rounding::F32, Rounding::U16] {
        for diagonal in [Diagonal::Main, Diagonal::Other, Diagonal::Alternating] {
            let mut own = surface(3.0);
            (own.origin, own.rounding, own.diagonal) = ([-7.0, 11.0], rounding, diagonal);
            let corner = |column: u32, row: u32| {
                let [x, z] = grid.position(column, row);
                let exact = world.height(x, z).unwrap();
                let level = world.height_range().to_metres(levels[(9 * row + column) as usize]);
                DVec3::new(x, [exact, f64::from(exact as f32), level][rounding as usize], z)
            };
            let mut triangles = Vec::new();
            for (column, row) in (0..64).map(|n| (n % 8, n / 8)) {
                let [a, b, c, d] =
                    [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[i, j]| corner(column + i, row + j));
                let is_main = [true, false, (column + row) % 2 == 0][diagonal as usize];
                triangles.extend(if is_main {
                    [[a, b, d], [a, d, c]]
                } else {
                    [[a, b, c], [b, d, c]]
                });
            }
            let mut collider = collider(&world, &own);
            for _ in 0..50 {
                let mut point = |y| DVec3::new(dice.within(-7.0, 17.0), y, dice.within(11.0, 35.0));
                let (from, to) = (point(700.0), point(-200.0));
                let height = world.surface_height(&own, from.x, from.z).unwrap();
                assert_eq!(collider.height(from.x, from.z).unwrap(), height);
                assert_near(
                    height,
                    700.0 - brute_force(&triangles, from, from.with_y(-200.0)).unwrap(),
                    1e-9,
                );
                assert_near(
                    collider.cast(from.into(), to.into()).unwrap().unwrap().distance,
                    brute_force(&triangles, from, to).unwrap(),
                    1e-8,
                );
            }
        }
    }
}

#[test]
fn the_cache_is_bounded_follows_changes_and_never_changes_an_answer() {
    let (mut world, mut dice, own) = (preset("yamaai", 0), Dice(3), surface(0.5));
    let (mut roomy, mut tight) =
        (collider(&world, &own), Collider::new(&world, &own, 900_000).unwrap());
    let mut spared = 0;
    for round in 0..6 {
        let mut point =
            || [dice.within(-60.0, 60.0), dice.within(0.0, 30.0), dice.within(-50.0, 50.0)];
        let rays: Vec<_> = (0..40).map(|_| [point(), point()]).collect();
        let (mut hits, mut clear, mut fresh) =
            (vec![None; 40], [false; 40], collider(&world, &own));
        roomy.cast_all(&rays, &mut hits).unwrap();
        tight.sees_all(&rays, &mut clear).unwrap();
        for (n, &[from, to]) in rays.iter().enumerate().rev() {
            assert_eq!((fresh.cast(from, to).unwrap(), clear[n]), (hits[n], hits[n].is_none()));
            assert_eq!(fresh.floor(to), roomy.floor(to));
        }
        assert!(tight.cache_use().bytes <= 900_000 || tight.cache_use().tiles == 1);
        // Under the bridge first, so that a pier grows.
        let center = if round == 0 { [19.0, 21.0] } else { [point()[0], point()[2]] };
        world = world.changed(&Change::crater(center, 6.0, 4.0, None).unwrap()).unwrap().world;
        let held = roomy.cache_use().tiles;
        [&mut roomy, &mut tight].into_iter().for_each(|own| own.move_to(&world));
        spared += u64::from((1..held).contains(&roomy.cache_use().tiles));
    }
    let built = [&tight, &roomy].map(|own| own.cache_use().built);
    assert!(spared > 0 && built[0] > 2 * built[1], "{spared} {built:?}");
    roomy.move_to(&preset("yamaai", 1));
    assert_eq!(roomy.cache_use().bytes, 0);
}

#[test]
fn bad_questions_are_refused_by_name() {
    let world = preset("planet", 0);
    assert_eq!(Collider::new(&world, &surface(0.0), 0).unwrap_err().place(), "surface.step");
    let (mut collider, mut out) = (collider(&world, &Surface::DEFAULT), [true; 2]);
    let error =
        collider.sees_all(&[[[0.0; 3]; 2], [[0.0; 3], [1e5, 0.0, 0.0]]], &mut out).unwrap_err();
    assert_eq!(
        error.to_string(),
        "rays[1].to: is over the limit of 65536 steps away, which is 32768 m"
    );
    assert_eq!(
        (out, collider.floor([0.0, f64::NAN, 0.0]).unwrap_err().to_string().as_str()),
        ([true; 2], "point: y is not a number")
    );
    assert!(
        collider.sees([1e9; 3], [1e9; 3]).unwrap()
            && !collider.sees([-1e9, 1e9, 1e9], [-1e9, -1e9, 1e9]).unwrap()
    );
}

#[test]
fn an_islands_hall_has_no_slit_in_its_end_walls() {
    let world = preset("metro", 0);
    let mut collider = collider(&world, &surface(2.0));
    let islands = world.line().platforms().iter().filter(|own| own.opposite.is_some());
    for platform in islands.step_by(2).take(8) {
        let route = &world.routes()[platform.route];
        for (s, way) in [(platform.from + 1.0, -2.0), (platform.to - 1.0, 2.0)] {
            let (own, other) = (at(route, s), &world.routes()[platform.opposite.unwrap()]);
            let across = DVec3::from(other.nearest(own.position).unwrap().position);
            let middle = across.midpoint(own.position.into()) + DVec3::Y * 3.0;
            let ahead = middle + DVec3::from(own.forward) * way;
            assert!(!collider.sees(middle.into(), ahead.into()).unwrap(), "{}", platform.name);
        }
    }
}
