//! A change works only on the routes that it can reach, and reports only what differs.

use cutfill::{Change, Changed, Grid, Recipe, TrackPlace, World, check_routes};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{apply, change, is_in, same_scenes};
use crate::common::{cases, made};

fn hills() -> World {
    made(json!({ "layers": [{ "type": "noise", "scale": 150, "amplitude": 14, "octaves": 3 }] }))
}

fn straight(name: &str, start: [f64; 2], bearing: f64, length: f64, height: f64) -> Value {
    json!({
        "type": "route", "name": name,
        "alignment": {
            "elements": [{ "start": start, "bearing": bearing, "length": length }],
            "profile": [{ "at": 0, "height": height }],
        },
    })
}

/// A change to one of a few routes that cross, join and branch from each other. Many are refused.
fn any_change() -> impl Strategy<Value = Value> {
    let name = || (0..7).prop_map(|n| format!("r{n}"));
    let place = || [-120.0..120.0, -120.0..120.0];
    let laid = (name(), place(), 0.0..360.0, 80.0..260.0, -14.0..14.0, 0..6).prop_map(
        |(name, start, bearing, length, height, extra)| {
            let mut keys = straight(&name, start, bearing, length, height);
            match extra {
                0 => keys["markers"] = json!([{ "type": "stop", "at": 30 }]),
                1 => keys["platforms"] = json!([{ "at": 40, "length": 40, "doors": 3 }]),
                2 => keys["formation"] = json!({ "width": 11 }),
                _ => {}
            }
            keys
        },
    );
    let resting = (name(), name(), 0..3, 20.0..60.0).prop_map(
        |(name, other, kind, s): (_, _, _, f64)| match kind {
            0 => json!({ "type": "route", "name": name, "turnout": { "on": other, "at": s } }),
            1 => json!({ "type": "route", "name": name, "offset": { "of": other, "distance": 5 } }),
            _ => json!({
                "type": "route", "name": name, "joins": { "start": other },
                "alignment": { "elements": [{ "length": 2.0 * s, "radius": 400 }] },
            }),
        },
    );
    let removal = name().prop_map(|name| json!({ "type": "remove_route", "name": name }));
    let split = (name(), name(), 30.0..75.0).prop_map(
        |(name, into, s)| json!({ "type": "split_route", "name": name, "s": s, "into": into }),
    );
    prop_oneof![4 => laid, 4 => resting, 1 => removal, 1 => split]
}

/// All that a world's line says, and where each end of each track leads.
fn line_of(world: &World) -> String {
    let line = world.line();
    let ends =
        (0..world.routes().len()).flat_map(|route| [false, true].map(|backward| (route, backward)));
    let walks: Vec<_> = ends
        .map(|(route, backward)| {
            line.follow(TrackPlace { route, s: 1.0, backward }, 900.0, &[]).unwrap()
        })
        .collect();
    format!(
        "{:?} {:?} {:?} {:?} {walks:?}",
        line.turnouts(),
        line.joins(),
        line.platforms(),
        line.markers()
    )
}

fn afresh(world: &World) -> World {
    World::new(&Recipe::from_json(world.recipe().to_json()).unwrap(), world.seed()).unwrap()
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn any_changes_give_the_world_of_their_recipe(changes in prop::collection::vec(any_change(), 24)) {
        let (mut world, mut applied) = (hills(), 0);
        let grid = Grid::new([-400.0; 2], [81; 2], 10.0).unwrap();
        for keys in changes {
            let Some(own) = Change::from_bytes(keys.to_string()).ok().filter(|own| world.changed(own).is_ok()) else {
                continue;
            };
            let changed = apply(&world, &own, &grid);
            same_scenes(&world, &changed, [0.0; 2], 3);
            world = changed.world;
            prop_assert_eq!(line_of(&world), line_of(&afresh(&world)));
            applied += 1;
        }
        prop_assert!(applied >= 4);
        // The findings show what each route knows of the tracks that meet it.
        let fresh = afresh(&world);
        let [found, expected] = [&world, &fresh].map(|own| format!("{:?}", check_routes(own).unwrap()));
        prop_assert_eq!(found, expected);
        prop_assert_eq!(world.recipe().groups(), fresh.recipe().groups());
    }
}

#[test]
fn many_routes_laid_one_by_one_are_those_of_their_recipe() {
    let grid = Grid::new([-50.0; 2], [61; 2], 20.0).unwrap();
    // Each crosses the ones before it, a little higher or lower.
    let route = |n: u32| {
        let (along, height) = (f64::from(n / 2) * 30.0, f64::from(n % 2) * 12.0 - 6.0);
        let (start, bearing) =
            if n.is_multiple_of(2) { ([0.0, along], 90.0) } else { ([along, 0.0], 180.0) };
        change(straight(&format!("r{n}"), start, bearing, 300.0, height))
    };
    let world = (0..59).fold(hills(), |world, n| world.changed(&route(n)).unwrap().world);
    let world = apply(&world, &route(59), &grid).world;
    let removed =
        apply(&world, &change(json!({ "type": "remove_route", "name": "r0" })), &grid).world;
    assert_ne!(
        removed.routes()[0].sections(),
        world.routes()[1].sections(),
        "r1 no longer bridges r0"
    );
}

/// 3 km of level track along x, through a hill in its middle.
fn long_line(edit: impl FnOnce(&mut Value)) -> Change {
    let mut keys = straight("main", [0.0, 0.0], 90.0, 3000.0, 1.0);
    edit(&mut keys);
    change(keys)
}

/// Applies a change to the long line, and gives the x between which its rectangles lie.
fn reported(edit: &Change) -> Option<[f64; 2]> {
    let hill = json!({ "type": "peak", "center": [1500, 0], "height": 50, "spread": [9000, 9000] });
    let world = made(json!({ "layers": [hill] })).changed(&long_line(|_| {})).unwrap().world;
    let changed: Changed =
        apply(&world, edit, &Grid::new([-100.0, -80.0], [1650, 81], 2.0).unwrap());
    let all = changed.areas.iter().copied().reduce(|all, own| all.union(own))?;
    for x in [all.min[0], all.max[0]] {
        same_scenes(&world, &changed, [x, 0.0], 2);
    }
    assert!(is_in(&changed.areas, [0.5 * (all.min[0] + all.max[0]), 0.0]));
    Some([all.min[0], all.max[0]])
}

#[test]
fn a_replacement_reports_only_what_differs() {
    assert_eq!(reported(&long_line(|_| {})), None);
    assert_eq!(reported(&long_line(|keys| keys["limits"] = json!({ "max_grade": 0.01 }))), None);

    let signal = json!([{ "type": "signal", "at": 700 }]);
    let [from, to] = reported(&long_line(|keys| keys["markers"] = signal)).unwrap();
    assert!(550.0 < from && to < 850.0, "{from} to {to}");

    let ramp =
        json!([{ "at": 0, "height": 1 }, { "at": 2600, "height": 1 }, { "at": 3000, "height": 4 }]);
    let [from, _] = reported(&long_line(|keys| keys["alignment"]["profile"] = ramp)).unwrap();
    assert!(from > 2400.0, "{from}");

    let [from, to] = reported(&long_line(|keys| keys["tunnel"] = json!({ "apron": 3 }))).unwrap();
    assert!(1200.0 < from && to < 1800.0, "{from} to {to}");
}

#[test]
fn a_split_leaves_out_the_stretches_before_it() {
    let split = json!({ "type": "split_route", "name": "main", "s": 2500, "into": "rest" });
    let [from, _] = reported(&change(split)).unwrap();
    assert!(from > 1400.0, "{from}");
}
