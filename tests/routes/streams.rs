//! Routes and meshes on drained land: bridges, culverts, plans along valleys, and ribbons of water.

use cutfill::{Fault, Grid, Rect, RiverPoint, Section, World, check_routes};
use glam::{DVec2, DVec3, Vec3Swizzles};
use serde_json::{Value, json};

use crate::common::folder::Folder;
use crate::common::meshes::{hit, options, part, triangles};
use crate::common::{at, directed, kinds, walk};

/// Low hills, 20 km wide.
fn hills() -> Value {
    let even = |strength: f64| json!({ "strength": [strength, strength] });
    json!([{ "type": "drainage", "spacing": 500, "cells": 64, "levels": 3, "width": 2, "lakes": 0, "mountains": even(0.15), "rock": even(0.0) }])
}

/// A place amid a reach that is about so wide, and the way across the river there.
fn reach_of(width: f64) -> (RiverPoint, DVec2) {
    let rivers =
        directed(json!({ "layers": hills() })).rivers(Rect::around([0.0; 2], 4000.0), 0.0).unwrap();
    let is_fitting = |own: &&[RiverPoint]| {
        own.iter().all(|point| {
            point.area == own[0].area && (point.width - width).abs() < 1.0 && !point.is_still
        })
    };
    let points =
        rivers.iter().flat_map(|river| river.points.windows(101)).find(is_fitting).unwrap();
    (
        points[50],
        (DVec3::from(points[51].position) - DVec3::from(points[49].position))
            .xz()
            .normalize()
            .perp(),
    )
}

/// A straight route 3 m over such a place.
fn crossing(width: f64, bridge: Value) -> (Value, RiverPoint) {
    let (point, across) = reach_of(width);
    let ends = [-25.0, 25.0].map(|metres| {
        (DVec3::from(point.position) + DVec3::new(across.x * metres, 3.0, across.y * metres))
            .to_array()
    });
    (
        json!({ "version": 2, "layers": hills(), "routes": [{ "spline": { "points": ends }, "bridge": bridge }] }),
        point,
    )
}

#[test]
fn a_small_stream_gets_a_culvert_and_a_river_a_bridge() {
    let (recipe, point) = crossing(4.0, json!({}));
    let world = directed(recipe.clone());
    let [culvert] = world.culverts().unwrap()[..] else { panic!("one culvert") };
    let [inlet, outlet] = culvert.ends.map(DVec3::from);
    assert_eq!(kinds(&world.routes()[0]), [Section::Open]);
    assert!(
        (culvert.s - 25.0).abs() < 0.1
            && inlet.y >= outlet.y
            && (8.0..25.0).contains(&inlet.distance(outlet))
    );
    assert!(world.water(point.position[0], point.position[2]).unwrap().is_none());
    assert!([inlet, outlet].iter().all(|end| world.height(end.x, end.z).unwrap() < end.y));
    assert!(check_routes(&world).unwrap()[0].findings.is_empty());

    // A ray across the pipe's middle meets its inside.
    let grid =
        Grid::new([point.position[0] - 64.0, point.position[2] - 64.0], [65; 2], 2.0).unwrap();
    let scene = world.sampler().scene(&grid, &options(|_| {})).unwrap();
    let ray = [inlet.midpoint(outlet), DVec3::NEG_Y];
    assert!(triangles(part(&scene, "drains")).any(|own| {
        hit(ray, own).is_some_and(|(way, is_front)| is_front && way < culvert.diameter)
    }));

    let folder = Folder::new();
    folder.write("line.json", recipe);
    assert!(
        folder
            .run("rivers --culverts --world line.json --seed 7")
            .out
            .lines()
            .nth(1)
            .unwrap()
            .starts_with(&format!("route#1,{},", culvert.s))
    );

    for (width, bridge) in [(12.0, json!({})), (4.0, json!({ "culvert": 2 }))] {
        let world = directed(crossing(width, bridge).0);
        assert_eq!(at(&world.routes()[0], 25.0).section, Section::Bridge);
        assert_eq!(world.culverts().unwrap(), []);
    }
}

#[test]
fn a_plan_follows_valleys_and_keeps_above_their_streams() {
    let even = |strength: f64| json!({ "strength": [strength, strength] });
    let layers = json!([{ "type": "drainage", "cells": 64, "lakes": 0, "mountains": even(0.6), "rock": even(0.0) }]);
    let natural = directed(json!({ "layers": layers }));
    // About 6 km of a river that bends far from the straight way.
    let rivers = natural.rivers(Rect::around([0.0; 2], 20_000.0), 60.0).unwrap();
    let flat = |own: &RiverPoint| DVec3::from(own.position).xz();
    let stretches = rivers.iter().flat_map(|river| river.points.windows(1025).step_by(256));
    let bend =
        |own: &[RiverPoint]| flat(&own[512]).distance(flat(&own[0]).midpoint(flat(&own[1024])));
    let valley =
        stretches.filter(|own| !own[1024].is_still).find(|own| bend(own) > 1000.0).unwrap();
    let beside = |n: usize| {
        (flat(&valley[n]) + (flat(&valley[n + 1]) - flat(&valley[n])).normalize().perp() * 45.0)
            .to_array()
    };
    let plan = json!({ "via": [beside(0), beside(1023)], "max_grade": 0.035 });
    let world = directed(json!({ "layers": layers, "routes": [{ "plan": plan }] }));
    assert!(
        check_routes(&world).unwrap()[0].findings.iter().all(|found| found.fault != Fault::Flooded)
    );
    // It may run on down the valley and turn back, to lose height.
    for sample in walk(&world.routes()[0], 100.0) {
        let at = DVec3::from(sample.position).xz();
        assert!(
            rivers.iter().flat_map(|river| &river.points).any(|own| flat(own).distance(at) < 450.0),
            "{at} is out of the valley"
        );
    }
}

#[test]
fn water_meshes_follow_a_narrow_stream_at_any_step() {
    let (world, (point, _)): (World, _) = (directed(json!({ "layers": hills() })), reach_of(4.0));
    let [x, level, z] = point.position;
    for step in [0.5, 4.0, 32.0] {
        let grid = Grid::new([x - 16.3 * step, z - 15.6 * step], [33; 2], step).unwrap();
        let scene = world.sampler().scene(&grid, &options(|own| own.scatter = false)).unwrap();
        let ray = [DVec3::new(x + 0.01, level + 100.0, z + 0.01), DVec3::NEG_Y];
        let first = |name| {
            triangles(part(&scene, name))
                .filter_map(|own| hit(ray, own))
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .unwrap()
        };
        let ((water, is_front), (ground, _)) = (first("water"), first("terrain"));
        assert!(is_front && water < ground + 0.2, "{step}: {water} {ground}");
        assert!(step > 1.0 || (water - 100.0).abs() < 0.01);
        part(&scene, "water").check().unwrap();
    }
}
