//! Land that rivers have carved: its rivers, its lakes, its cache, and the `continent` preset.

use std::collections::BTreeMap;
use std::thread;

use cutfill::{
    Budget, ErrorKind, Grid, Heightfield, Limits, Pool, Recipe, Rect, River, Stats, World,
};
use glam::{DVec2, DVec3, Vec3Swizzles};
use serde_json::{Value, json};

use crate::common::folder::Folder;
use crate::common::{directed, grid_places, preset, refused};

/// Land about 8 km wide, which is quick to solve.
fn small(keys: Value) -> Value {
    let mut layer = json!({ "type": "drainage", "spacing": 200, "cells": 64, "levels": 3, "steepness": 2, "lakes": 1 });
    layer.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    layer
}

fn all_rivers(world: &World) -> Vec<River> {
    world.rivers(Rect::around([0.0; 2], 6400.0), 0.0).unwrap()
}

fn bits(world: &World, grid: &Grid) -> Vec<u64> {
    Heightfield::sample(&world.sampler(), grid)
        .unwrap()
        .heights()
        .iter()
        .map(|own| own.to_bits())
        .collect()
}

fn place(position: [f64; 3]) -> DVec2 {
    DVec3::from(position).xz()
}

/// Every 4 m or less, the water is there, is never higher than before, and flows on.
fn assert_descends(world: &World, river: &River) {
    let mut last = f64::INFINITY;
    for ends in river.points.windows(2) {
        let [from, to] = [ends[0], ends[1]].map(|own| place(own.position));
        assert!(ends[1].position[1] <= ends[0].position[1] && ends[1].area >= ends[0].area);
        let count = (from.distance(to) / 4.0).ceil();
        for at in (0..count as u32).map(|n| from.lerp(to, f64::from(n) / count)) {
            let water = world.water(at.x, at.y).unwrap().unwrap_or_else(|| panic!("dry at {at}"));
            assert!(
                water.level <= last + 1e-6,
                "seed {} rises by {} at {at}",
                world.seed(),
                water.level - last
            );
            last = water.level;
        }
    }
}

/// `CUTFILL_SEEDS=20` gives the figures of `docs/drainage.md`.
#[test]
fn the_continent_is_like_real_country_and_its_rivers_descend() {
    let seeds = std::env::var("CUTFILL_SEEDS").map_or(4, |count| count.parse().unwrap());
    let (grid, mut figures, mut length) =
        (Grid::new([-7500.0; 2], [501; 2], 30.0).unwrap(), Vec::new(), 0.0);
    for seed in 0..seeds {
        let world = preset("continent", seed);
        let stats = Stats::of_world(&Heightfield::sample(&world.sampler(), &grid).unwrap(), &world)
            .unwrap();
        figures.push([
            stats.depressions,
            stats.hack.unwrap(),
            stats.concavity.unwrap(),
            stats.slopes[0],
        ]);
        assert!(stats.depressions < 0.01, "seed {seed}: {}", stats.depressions);
        let near = world.rivers(Rect::around([0.0; 2], 2000.0), 2.0).unwrap();
        assert!(
            near.iter()
                .flat_map(|river| &river.points)
                .any(|own| place(own.position).length() < 2000.0),
            "seed {seed}"
        );
        for river in world.rivers(grid.extent(), 2.0).unwrap() {
            assert_descends(&world, &river);
            length += river
                .points
                .windows(2)
                .map(|own| place(own[0].position).distance(place(own[1].position)))
                .sum::<f64>();
        }
    }
    let [depressions, hack, concavity, gentle] = [0, 1, 2, 3].map(|n| {
        let mut all: Vec<_> = figures.iter().map(|own| own[n]).collect();
        all.sort_by(f64::total_cmp);
        [all[0], all[all.len() / 2], all[all.len() - 1]]
    });
    println!(
        "least, median, most: depressions {depressions:.4?}, Hack {hack:.2?}, concavity {concavity:.2?}, gentle {gentle:.2?}"
    );
    println!("{:.0} km of rivers", length / 1000.0);
    assert!(
        (0.47..=0.62).contains(&hack[1]) && (0.3..=0.6).contains(&concavity[1]) && gentle[1] >= 0.2
    );
}

#[test]
fn every_river_ends_on_another_or_in_the_sea() {
    let world = directed(json!({ "layers": [small(json!({}))] }));
    let rivers = all_rivers(&world);
    let by_id: BTreeMap<_, _> = rivers.iter().map(|river| (river.id, river)).collect();
    assert!(rivers.len() > 100 && by_id.len() == rivers.len());
    for river in &rivers {
        let mouth = river.points.last().unwrap();
        match river.into {
            Some(id) => {
                let joined = by_id[&id]
                    .points
                    .iter()
                    .find(|own| place(own.position) == place(mouth.position));
                assert!(joined.is_some_and(
                    |own| own.position[1] <= mouth.position[1] && own.area > mouth.area
                ));
            }
            None => assert!(mouth.position[1] == 0.0 && mouth.is_still),
        }
    }
    // A smaller area has the same rivers under the same ids.
    let part = world.rivers(Rect::around([300.0, -200.0], 500.0), 0.1).unwrap();
    assert!(!part.is_empty());
    for river in part {
        assert!(
            by_id[&river.id]
                .points
                .windows(river.points.len())
                .any(|own| own[1..] == river.points[1..])
        );
    }
}

#[test]
fn later_layers_cannot_dam_a_river() {
    let layers = json!([small(json!({})), { "type": "noise", "amplitude": 60 }, { "type": "group", "layers": [{ "type": "flat", "height": 900 }] }]);
    let (world, bare) =
        (directed(json!({ "layers": layers })), directed(json!({ "layers": [layers[0]] })));
    let rivers = world.rivers(Rect::around([0.0; 2], 1000.0), 0.0).unwrap();
    for point in rivers.iter().flat_map(|river| &river.points).step_by(5) {
        let [x, level, z] = point.position;
        assert!(
            world.height(x, z).unwrap() == bare.height(x, z).unwrap()
                && bare.height(x, z).unwrap() < level
        );
    }
    let heights =
        Heightfield::sample(&world.sampler(), &Grid::new([-500.0; 2], [50; 2], 20.0).unwrap())
            .unwrap();
    assert!(heights.heights().iter().filter(|&&height| height == 900.0).count() > 2000);
}

#[test]
fn large_rivers_meander_without_corners_and_steep_ones_have_falls() {
    let rivers = preset("continent", 3).rivers(Rect::around([0.0; 2], 30_000.0), 0.0).unwrap();
    let (mut most_winding, mut falls) = (0.0, 0);
    for points in rivers.iter().map(|river| &river.points) {
        let pieces: Vec<_> =
            points.windows(2).map(|own| place(own[1].position) - place(own[0].position)).collect();
        for (own, n) in pieces.windows(2).zip(1..).filter(|&(_, n)| points[n].area > 100.0) {
            // The cosine of 25°.
            assert!(
                own[0].normalize().dot(own[1].normalize()) > 0.906,
                "a corner at {:?}",
                points[n]
            );
        }
        for own in pieces.chunks_exact(256) {
            let winding = own.iter().map(|piece| piece.length()).sum::<f64>()
                / own.iter().sum::<DVec2>().length();
            most_winding = if winding > most_winding { winding } else { most_winding };
        }
        falls += points
            .windows(2)
            .zip(&pieces)
            .filter(|(own, piece)| own[0].position[1] - own[1].position[1] > piece.length())
            .count();
    }
    assert!(most_winding > 1.5 && falls > 20, "{most_winding} {falls}");
}

#[test]
fn lakes_are_level_hold_their_water_and_have_an_outlet() {
    let mut lakes = 0;
    for seed in 0..4 {
        let recipe = json!({ "version": 2, "layers": [small(json!({})), { "type": "noise", "amplitude": 3 }] });
        let world = World::new(&Recipe::from_json(recipe.to_string()).unwrap(), seed).unwrap();
        let rivers = all_rivers(&world);
        let outlets = rivers
            .iter()
            .flat_map(|river| river.points.windows(2))
            .filter(|own| own[0].is_still && !own[1].is_still);
        for [x, level, z] in outlets.map(|own| own[0].position) {
            lakes += 1;
            let grid = Grid::new([x - 300.0, z - 300.0], [201; 2], 3.0).unwrap();
            let waters: Vec<_> =
                grid_places(&grid).iter().map(|at| world.water(at[0], at[1]).unwrap()).collect();
            let is_lake =
                |n: usize| waters[n].is_some_and(|own| own.level == level && own.flow == [0.0; 2]);
            assert!(
                (0..waters.len()).filter(|&n| is_lake(n)).count() > 50,
                "seed {seed} at {x}, {z}"
            );
            for (n, &[x, z]) in grid_places(&grid).iter().enumerate().take(200 * 201).skip(201) {
                let is_shore = waters[n].is_none()
                    && n % 201 % 200 != 0
                    && [n - 1, n + 1, n - 201, n + 201].into_iter().any(is_lake);
                // Only the banks of the river that leaves it are lower.
                let holds = || {
                    world.height(x, z).unwrap() >= level || world.field("flow", x, z).unwrap() > 0.0
                };
                assert!(!is_shore || holds(), "seed {seed} leaks at {x}, {z}");
            }
        }
    }
    assert!(lakes >= 8, "{lakes}");
}

#[test]
fn water_flows_downstream_and_fields_know_it() {
    let world = directed(json!({ "layers": [small(json!({}))] }));
    let rivers = all_rivers(&world);
    let pairs = rivers
        .iter()
        .flat_map(|river| river.points.windows(2))
        .filter(|own| !own[0].is_still && !own[1].is_still);
    for ends in pairs.step_by(997) {
        let [from, to] = [ends[0], ends[1]].map(|own| place(own.position));
        let DVec2 { x, y: z } = from.midpoint(to);
        assert!(
            DVec2::from(world.water(x, z).unwrap().unwrap().flow).dot((to - from).normalize())
                > 0.999
        );
        let [flow, wetness, exposure] =
            ["flow", "wetness", "exposure"].map(|name| world.field(name, x, z).unwrap());
        assert!(
            flow >= ends[0].area
                && wetness == 1.0
                && exposure == 0.0
                && world.field("water", x, z).unwrap() < 0.0
        );
    }
    let [x, z] = [6390.0, 6390.0];
    assert_eq!(world.water(x, z).unwrap().map(|own| (own.level, own.flow)), Some((0.0, [0.0; 2])));
    assert_eq!(
        ["flow", "wetness", "exposure"].map(|name| world.field(name, x, z).unwrap()),
        [0.0, 0.0, 1.0]
    );

    let drawn = directed(
        json!({ "layers": [{ "type": "river", "heading": 90, "range": [-99, 99], "level": { "base": -1, "slope": 0.001 } }] }),
    );
    assert_eq!(drawn.water(0.0, 0.0).unwrap().unwrap().flow, [-1.0, 0.0]);
}

#[test]
fn fields_direct_the_land_the_mountains_the_rock_and_the_rain() {
    let fields = json!({ "isle": { "type": "area", "radius": 1500, "edge": 1000 } });
    let even = |strength: f64| json!({ "strength": [strength, strength] });
    let make = |mountains, rock, rain| {
        let keys = json!({ "land": { "field": "isle" }, "lakes": 0, "mountains": even(mountains), "rock": even(rock), "rain": even(rain), "tableland": 60 });
        directed(json!({ "fields": fields, "layers": [small(keys)] }))
    };
    let grid = Grid::new([-3000.0; 2], [101; 2], 60.0).unwrap();
    let top = |world: &World| Heightfield::sample(&world.sampler(), &grid).unwrap().extremes()[1];
    let (plain, range, plateau) = (make(0.0, 0.0, 0.5), make(1.0, 0.0, 0.5), make(1.0, 1.0, 0.5));
    assert!(
        top(&plain) < 60.0 && top(&range) > 300.0 && (60.0..130.0).contains(&top(&plateau)),
        "{:?}",
        [&plain, &range, &plateau].map(top)
    );
    for at in grid_places(&grid) {
        let (away, height) = (DVec2::from(at).length(), range.height(at[0], at[1]).unwrap());
        assert!(if away < 1000.0 { height > 0.0 } else { away < 2500.0 || height < 0.0 }, "{at:?}");
    }
    assert!(!all_rivers(&range).is_empty() && all_rivers(&make(1.0, 0.0, 0.0)).is_empty());
}

#[test]
fn no_cache_size_order_or_thread_count_changes_a_bit() {
    let make = || directed(json!({ "layers": [small(json!({})), { "type": "noise" }] }));
    for origin in [[-2000.0, -1500.0], [999_987_200.0 - 2000.0, -999_987_200.0]] {
        let grid = Grid::new(origin, [67; 2], 61.0).unwrap();
        let (wanted, starved) = (bits(&make(), &grid), make());
        assert!(wanted.iter().any(|&own| f64::from_bits(own) > 20.0), "{origin:?} has no land");
        starved.set_cache_size(0);
        assert!(bits(&starved, &grid) == wanted && starved.land_cache().bytes < 8_000_000);

        let pooled =
            Heightfield::sample(&make().sampler().pool(&Pool::new(3).unwrap()), &grid).unwrap();
        assert!(pooled.heights().iter().map(|own| own.to_bits()).eq(wanted.iter().copied()));
        let (world, places) = (make(), grid_places(&grid));
        thread::scope(|scope| {
            for stride in [1, 7] {
                let (world, all) = (&world, places.iter().zip(&wanted).rev().step_by(stride));
                scope.spawn(move || {
                    all.for_each(|(at, &bits)| {
                        assert_eq!(world.height(at[0], at[1]).unwrap().to_bits(), bits)
                    })
                });
            }
        });
    }
}

#[test]
fn the_ground_has_no_step_between_blocks_or_regions() {
    let world = directed(json!({ "layers": [small(json!({}))] }));
    // Blocks are 1,600 m wide, and regions 12,800 m.
    for (edge, n) in [-1600.0, 0.0, 1600.0, 6400.0]
        .into_iter()
        .flat_map(|edge| (-300..300).map(move |n| (edge, n)))
    {
        for [x, z] in [[edge, 9.7 * f64::from(n)], [9.7 * f64::from(n), edge]] {
            let [before, after] = [-1e-6, 1e-6].map(|by| world.height(x + by, z + by).unwrap());
            assert!((before - after).abs() < 1e-4, "{x}, {z}");
        }
    }
}

#[test]
fn a_flight_keeps_within_the_cache_which_changed_worlds_share() {
    let world = directed(json!({ "layers": [small(json!({}))] }));
    assert_eq!(world.land_cache().size, 128_000_000);
    world.set_cache_size(8_000_000);
    for n in 0..40 {
        world.height(1500.0 * f64::from(n), 0.0).unwrap();
        assert!(world.land_cache().bytes <= 8_000_000);
    }
    assert!(world.land_cache().solved > 40);
    world.height(0.0, 0.0).unwrap();
    let (before, crater) =
        (world.land_cache(), cutfill::Change::crater([0.0; 2], 5.0, 1.0, None).unwrap());
    world.changed(&crater).unwrap().world.height(1.0, 1.0).unwrap();
    assert_eq!(world.land_cache().solved, before.solved);
}

#[test]
fn solving_is_paid_for_once_and_can_be_cancelled() {
    let budget = Budget::new(&Limits::untrusted());
    let world = World::new(&Recipe::preset("continent").unwrap().with_budget(&budget), 1).unwrap();
    let [first, again] = [(); 2].map(|()| {
        budget.renew();
        world.height(10.0, 10.0).map(|_| budget.progress().steps).unwrap()
    });
    assert!(first > 50_000_000 && again < 10_000, "{first} {again}");
    let (wide, out) = (Grid::new([-1e5; 2], [200; 2], 1000.0).unwrap(), &mut vec![0.0_f32; 40_000]);
    assert_eq!(world.tile(&wide, out).unwrap_err().kind(), ErrorKind::Limit);

    let unlimited = Budget::new(&Limits::default());
    let world = world.with_budget(&unlimited);
    let solved = world.land_cache().solved;
    thread::scope(|scope| {
        let tile = scope.spawn(|| world.tile(&wide, out));
        while world.land_cache().solved == solved {
            thread::yield_now();
        }
        unlimited.cancel();
        assert_eq!(tile.join().unwrap().unwrap_err().kind(), ErrorKind::Cancelled);
    });
}

#[test]
fn an_overview_is_like_the_land_and_has_its_rivers() {
    let world = preset("continent", 2);
    let (overview, grid) =
        (world.overview().unwrap(), Grid::new([-5000.0; 2], [101; 2], 100.0).unwrap());
    let [rough, exact] =
        [&overview, &world].map(|own| Heightfield::sample(&own.sampler(), &grid).unwrap());
    assert!(rough.correlation(&exact).unwrap() > 0.97 && overview.digest() != world.digest());
    let ids = |world: &World| {
        world.rivers(grid.extent(), 50.0).unwrap().iter().map(|own| own.id).collect::<Vec<_>>()
    };
    assert_eq!(ids(&overview), ids(&world));
    assert!(preset("crossing", 1).overview().unwrap().routes().is_empty());
}

#[test]
fn stats_tell_eroded_land_from_noise() {
    let grid = Grid::new([0.0; 2], [301; 2], 30.0).unwrap();
    let noise =
        Stats::of(&Heightfield::sample(&preset("highlands", 1).sampler(), &grid).unwrap()).unwrap();
    assert!(noise.depressions > 0.03, "{}", noise.depressions);
    // A plane has streams as long as their area, and all equally steep.
    let plane =
        Heightfield::new(&grid, grid_places(&grid).iter().map(|at| 0.1 * at[0]).collect()).unwrap();
    let Stats { depressions, hack, concavity, .. } = Stats::of(&plane).unwrap();
    assert!(
        depressions == 0.0 && (hack.unwrap() - 1.0).abs() < 0.02 && concavity.unwrap().abs() < 1e-6
    );
    // A bowl of 10 m in a plain holds a circle of 900 m.
    let bowl = |at: &[f64; 2]| {
        if DVec2::from(*at).distance(DVec2::splat(4500.0)) < 900.0 { -10.0 } else { 0.0 }
    };
    let sunken =
        Stats::of(&Heightfield::new(&grid, grid_places(&grid).iter().map(bowl).collect()).unwrap())
            .unwrap();
    assert!((sunken.depressions - std::f64::consts::PI / 100.0).abs() < 0.001);
}

#[test]
fn the_command_lists_rivers_as_the_library_does() {
    let (folder, recipe) = (Folder::new(), json!({ "version": 2, "layers": [small(json!({}))] }));
    folder.write("land.json", &recipe);
    let out = folder
        .run("rivers --world land.json --seed 7 --origin -500,-500 --size 101 --step 10 --land-cache 1")
        .out;
    let rivers = directed(recipe).rivers(Rect::around([0.0; 2], 500.0), 0.0).unwrap();
    let (first, lines) = (rivers[0].points[0], out.lines().collect::<Vec<_>>());
    assert_eq!(lines[0], "river,into,x,z,level,width,area,still");
    assert_eq!(lines.len(), 1 + rivers.iter().map(|own| own.points.len()).sum::<usize>());
    assert!(
        lines[1].starts_with(&rivers[0].id.to_string())
            && lines[1].contains(&format!(
                ",{},{},{},",
                first.position[0], first.position[2], first.position[1]
            ))
    );
    folder.run("map --world land.json --overview --size 64 -o far.png");
}

#[test]
fn a_wrong_drainage_is_refused_by_its_place() {
    let drainage = json!({ "type": "drainage" });
    for (layers, wanted) in [
        (
            json!([{ "type": "drainage", "cells": 100 }]),
            "layers[0].cells: 100 is no multiple of 32; the nearest is 96",
        ),
        (json!([{ "type": "drainage", "depth": 2 }]), "layers[0].depth: rivers end 7.2 m deep"),
        (
            json!([{ "type": "drainage", "rain": { "field": "hieght" } }]),
            "layers[0].rain.field: unknown field `hieght`; the nearest is `height`",
        ),
        (
            json!([{ "type": "drainage", "rock": { "field": "wetness" } }]),
            "layers[0].rock: reads a built-in field",
        ),
        (json!([drainage, drainage]), "layers[1]: a recipe can have only one `drainage`"),
        (
            json!([{ "type": "group", "layers": [drainage] }]),
            "layers[0].layers[0]: a group cannot hold `drainage`",
        ),
        (
            json!([{ "type": "lake" }, drainage]),
            "layers[1]: `drainage` after the lake at layers[0] would take the place",
        ),
        (
            json!([{ "type": "flat", "mask": { "field": "flow" } }, drainage]),
            "layers[0].mask: reads a field that only `drainage` makes",
        ),
        (
            json!([drainage, { "type": "group", "blend": "add", "layers": [{ "type": "flat", "mask": { "field": "flow" } }] }]),
            "layers[1].layers[0].mask: reads a field that only",
        ),
    ] {
        let message = refused(json!({ "layers": layers }));
        assert!(message.starts_with(wanted), "{message}");
    }
    let error = preset("continent", 0).rivers(Rect::around([0.0; 2], 1e8), 0.0).unwrap_err();
    assert_eq!((error.kind(), error.place()), (ErrorKind::Limit, "area"));
}
