//! Seas and lakes, as all that meets water sees them.
#![allow(clippy::disallowed_methods, reason = "nothing here decides bits")]

use cutfill::{
    Change, Fault, Grid, Material, MeshOptions, ObjectiveOptions, Recipe, Rect, Section, World,
    check_routes, check_water,
};
use serde_json::{Value, json};

use crate::common::folder::Folder;
use crate::common::{assert_near, directed, grid_places, kinds, preset, walk};

/// A round lake of radius 50 whose rim stands over a plain at 0, and whose water is at 5.
fn pond() -> Value {
    json!({ "id": "pond", "type": "lake", "radius": 50, "level": 5, "ragged": 0, "bank": 20 })
}

/// A pit 10 m deep in a plain at 0.
fn pit(x: f64) -> Value {
    json!({ "type": "peak", "center": [x, 0], "height": -10, "spread": [900, 900] })
}

fn depth(world: &World, x: f64, z: f64) -> Option<f64> {
    world.water(x, z).unwrap().map(|water| water.depth)
}

#[test]
fn the_sea_covers_lower_ground_but_not_where_its_mask_is_0() {
    let sea =
        json!({ "type": "sea", "level": -4, "mask": { "field": "polder", "strength": [1, 0] } });
    let polder = json!({ "type": "area", "center": [500, 0], "radius": 100 });
    let world =
        directed(json!({ "fields": { "polder": polder }, "layers": [pit(0.0), pit(500.0), sea] }));
    assert_eq!([0.0, 250.0, 500.0].map(|x| depth(&world, x, 0.0)), [Some(6.0), None, None]);

    let grid = Grid::new([-40.0, -20.0], [140, 9], 4.1).unwrap();
    let mut depths = vec![0.0_f64; grid.samples()];
    world.sampler().water_tile(&grid, &mut depths).unwrap();
    assert!(
        grid_places(&grid).into_iter().map(|[x, z]| depth(&world, x, z).unwrap_or(0.0)).eq(depths)
    );
}

#[test]
fn a_lake_holds_its_water_on_any_slope() {
    let world = directed(json!({ "layers": [pond()] }));
    assert_eq!(
        [0.0, 25.0, 51.0, 80.0].map(|x| depth(&world, x, 0.0)),
        [Some(4.0), Some(3.0), None, None]
    );
    for level in [json!(null), json!(300)] {
        let lake = json!({ "type": "lake", "ragged": 0.8, "level": level });
        let world = directed(json!({ "base": "highlands", "layers": [lake] }));
        // Along any ray, the water thins out to nothing and does not end in a wall.
        for (sine, cosine) in (0..24).map(|n| f64::from(n).sin_cos()) {
            let depths =
                (0..4000).map(|n| f64::from(n) * 0.04).map(|r| depth(&world, r * cosine, r * sine));
            assert!(depths.map_while(|own| own).last().unwrap() < 0.05);
        }
    }
}

#[test]
fn a_hollow_fills_the_deepest_pit_up_to_where_it_would_spill() {
    let shallow =
        json!({ "type": "peak", "center": [-120, 0], "height": -6, "spread": [400, 400] });
    let world =
        directed(json!({ "layers": [pit(100.0), shallow, { "type": "hollow", "fill": 0.75 }] }));
    assert_near(world.water(100.0, 0.0).unwrap().unwrap().level, -2.5, 1e-6);
    assert_eq!(depth(&world, -120.0, 0.0), None);
    // The shore is where the ground passes that level, 35.3 m out.
    assert!(depth(&world, 135.0, 0.0).is_some() && depth(&world, 135.6, 0.0).is_none());
    assert_eq!(depth(&directed(json!({ "layers": [{ "type": "hollow" }] })), 0.0, 0.0), None);
}

#[test]
fn still_water_has_a_level_mesh_out_to_its_shore() {
    let scene = directed(json!({ "layers": [pond()] }));
    let scene = scene
        .sampler()
        .scene(&Grid::new([-64.0; 2], [65; 2], 2.0).unwrap(), &MeshOptions::default())
        .unwrap();
    let water = &scene.parts.iter().find(|part| part.material == Material::Water).unwrap().mesh;
    water.check().unwrap();
    assert!(water.positions.iter().all(|at| (at[1] - 5.0).abs() < 1e-3));
    assert_near(
        water.positions.iter().map(|at| at[0].hypot(at[2])).fold(0.0, f64::max),
        50.0,
        1e-3,
    );
}

#[test]
fn a_bridge_is_built_only_over_real_water_from_version_2_on() {
    let road = |y: f64| json!([{ "spline": { "points": [[-200, y, 0], [200, y, 0]] }, "bridge": { "height": 40 } }]);
    let over_sea = directed(
        json!({ "layers": [pit(0.0), { "type": "sea", "level": -4 }], "routes": road(0.5) }),
    );
    assert_eq!(kinds(&over_sea.routes()[0]), [Section::Open, Section::Bridge, Section::Open]);

    let river = json!({ "type": "river", "level": 0, "depth": 5, "inner": 1000, "outer": 1100 });
    let filled = json!([river, { "type": "stamp", "center": [0, 0], "radius": 500, "height": 30 }]);
    let sections = |version: u32| {
        let recipe = json!({ "version": version, "layers": filled, "routes": road(30.5) });
        kinds(&World::new(&Recipe::from_json(recipe.to_string()).unwrap(), 0).unwrap().routes()[0])
    };
    assert_eq!(sections(1), [Section::Open, Section::Bridge, Section::Open]);
    assert_eq!(sections(2), [Section::Open]);
}

#[test]
fn a_plan_stays_above_the_sea_and_check_finds_track_that_does_not() {
    let layers = json!([{ "type": "flat", "height": 3 }, pit(0.0), { "type": "sea" }]);
    let planned = directed(
        json!({ "layers": layers, "routes": [{ "track": { "style": "road" }, "plan": { "via": [[-300, 0], [300, 0]] } }] }),
    );
    assert!(walk(&planned.routes()[0], 2.0).all(|sample| sample.position[1] > 0.9));
    assert_eq!(check_routes(&planned).unwrap()[0].findings, []);

    let sunk = directed(
        json!({ "layers": layers, "routes": [{ "spline": { "points": [[100, -1, 0], [300, -1, 0]] }, "sections": [] }] }),
    );
    assert!(
        check_routes(&sunk).unwrap()[0].findings.iter().any(|found| found.fault == Fault::Flooded)
    );
}

#[test]
fn sites_and_scatter_keep_out_of_the_sea() {
    let world = preset("island", 2);
    let options = ObjectiveOptions::default()
        .with_area(Rect::around([0.0; 2], 1024.0))
        .with_step(8.0)
        .with_spacing(200.0);
    assert!(world.objectives(4, &options).unwrap().iter().all(|at| at[1] > 0.0));
    let placed = world.placements(Rect { min: [0.0, 0.0], max: [1024.0, 30.0] }).unwrap();
    assert!(placed.len() > 100 && placed.iter().all(|own| own.position[1] > 0.0));
}

#[test]
fn check_finds_water_that_a_cutting_or_a_crater_lets_out() {
    let world = directed(json!({ "layers": [pond()] }));
    assert_eq!(check_water(&world).unwrap(), []);
    let crater =
        Change::from_bytes(r#"{ "type": "crater", "center": [55, 0], "radius": 8, "depth": 3 }"#)
            .unwrap();
    let [leak] = &check_water(&world.changed(&crater).unwrap().world).unwrap()[..] else {
        panic!("one leak")
    };
    assert_eq!(leak.layer, "pond");
    assert_near(leak.position[0], 55.0, 0.1);
    assert_near(leak.depth, 2.5, 0.1);

    // A cutting passes the bank of a river, far from the river's origin.
    let river = json!({ "type": "river", "level": -1, "outer": 10 });
    let cutting =
        json!({ "spline": { "points": [[13, -4, 9e4], [13, -4, 90_100]] }, "sections": [] });
    let recipe = json!({ "version": 2, "layers": [river], "routes": [cutting] });
    let leaks = check_water(&directed(recipe.clone())).unwrap();
    assert!(leaks.len() == 1 && leaks[0].position[0] == 10.0, "{leaks:?}");

    let folder = Folder::new();
    folder.write("cut.json", recipe);
    let ran = folder.feed("check --world cut.json", b"");
    assert!(ran.status == 1 && ran.out.contains("FOUND `river#1` leaks at 10.0, 9"), "{}", ran.out);
}

#[test]
fn a_gap_into_other_water_is_no_leak() {
    let trench = json!({ "type": "stamp", "center": [55, 0], "radius": 3, "height": 1 });
    let leaks = |sea: f64| {
        check_water(&directed(
            json!({ "layers": [pond(), { "type": "sea", "level": sea }, trench] }),
        ))
        .unwrap()
        .len()
    };
    assert_eq!([leaks(0.0), leaks(5.0)], [1, 0]);
}
