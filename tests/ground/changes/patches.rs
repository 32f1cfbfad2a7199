use cutfill::{Change, ErrorKind, Grid, Limits, Recipe, Rect, Section, SimdLevel, World};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{apply, change, refused, same_scenes, tile};
use crate::common::{apart, assert_near, at, cases, made, preset, world};

fn crater(center: [f64; 2], radius: f64, depth: f64) -> Change {
    Change::crater(center, radius, depth, None).unwrap()
}

fn any_patch() -> impl Strategy<Value = Value> {
    (0..6, -60.0..60.0, -60.0..60.0, 0.5..14.0, 0.1..6.0).prop_map(|(kind, x, z, size, by): (i32, f64, f64, f64, f64)| match kind {
        0 => json!({ "type": "stamp", "center": [x, z], "radius": size, "edge": by }),
        1 => json!({ "type": "stamp", "center": [x, z], "size": [size, by], "rotation": x, "mode": "dig", "by": by }),
        2 => json!({ "type": "stamp", "width": by, "spline": { "points": [[x, -1, z], [x + size, -1, z + 9.0]], "relative": true } }),
        3 => json!({ "type": "grid", "origin": [x, z], "step": size, "edge": by, "mode": "add", "heights": [[by, 0], [1, -by]] }),
        _ => json!({ "type": "crater", "center": [x, z], "radius": size, "depth": by }),
    })
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn outside_the_rectangles_no_bit_moves(patches in prop::collection::vec(any_patch(), 1..6), name in "highlands|yamaai|planet") {
        let (mut world, grid) = (preset(&name, 5), Grid::new([-90.0; 2], [141, 131], 1.3).unwrap());
        for patch in &patches {
            let changed = apply(&world, &change(patch.clone()), &grid);
            prop_assert!(!changed.range_moved && changed.world.height_range() == world.height_range());
            world = changed.world;
        }
        let listed = Recipe::from_json(json!({ "version": 1, "base": name, "patches": patches }).to_string()).unwrap();
        prop_assert_eq!(listed.digest(), world.recipe().digest());

        // Tiles, points and lists of points agree, on every instruction set.
        let (wanted, places) = (tile(&world, &grid), (0..grid.samples() as u32).step_by(7));
        let places: Vec<_> = places.map(|n| grid.position(n % 141, n / 141)).collect();
        for level in SimdLevel::available() {
            let mut heights = vec![0.0_f64; places.len()];
            world.sampler().simd(level).heights(&places, &mut heights).unwrap();
            prop_assert!(heights.iter().zip(wanted.iter().step_by(7)).all(|(own, &bits)| own.to_bits() == bits));
        }
    }

    #[test]
    fn a_crater_is_sent_without_loss(x in -1e9..1e9_f64, z: i16, radius in 0.01..99.0, rim in prop::option::of(0.0..9.0)) {
        let sent = Change::crater([x, z.into()], radius, 1.5, rim).unwrap();
        prop_assert!(sent.to_bytes().len() <= 34);
        prop_assert_eq!(Change::from_bytes(sent.to_bytes()).unwrap().to_json(), sent.to_json());
        prop_assert_eq!(Change::from_bytes(sent.to_json()).unwrap().to_bytes(), sent.to_bytes());
    }
}

#[test]
fn a_crater_has_its_depth_and_its_rim() {
    let made = world(json!([])).changed(&crater([10.0, 0.0], 4.0, 2.5)).unwrap();
    let heights = [10.0, 14.0, 16.0, 18.0].map(|x| made.world.height(x, 0.0).unwrap());
    assert_eq!(heights, [-2.5, 0.5, 0.25, 0.0]);
    assert_near(made.areas[0].span(), 16.0, 1e-5);
    assert_eq!(made.world.recipe().layer_names().collect::<Vec<_>>(), ["patches"]);
}

#[test]
fn a_crater_on_the_track_stays_a_crater() {
    let line = made(json!({ "routes": [{ "alignment": { "elements": [{ "length": 400 }] } }] }));
    let hit = line.changed(&crater([200.0, 0.0], 30.0, 25.0)).unwrap().world;
    let longer = change(
        json!({ "type": "route", "name": "route#1", "alignment": { "elements": [{ "length": 500 }] } }),
    );
    for world in [&hit, &hit.changed(&longer).unwrap().world] {
        assert_eq!(world.height(200.0, 0.0).unwrap(), -25.5);
        assert_eq!((world.routes().len(), world.routes()[0].sections().len()), (1, 1));
    }
}

#[test]
fn scatter_goes_inside_settles_on_the_rim_and_stays_beyond() {
    let wood = made(json!({ "scatter": [{ "models": ["pine"], "spacing": 2 }] }));
    let hit = wood.changed(&crater([0.0; 2], 10.0, 4.0)).unwrap().world;
    let [mut before, after] =
        [&wood, &hit].map(|own| own.placements(Rect::around([0.0; 2], 30.0)).unwrap());
    let count = before.len();
    before.retain(|own| apart(own.position, [0.0; 3]) >= 10.0);
    before
        .iter_mut()
        .for_each(|own| own.position[1] = hit.height(own.position[0], own.position[2]).unwrap());
    assert!(
        before == after && after.len() < count - 9 && after.iter().any(|own| own.position[1] > 0.5)
    );
}

#[test]
fn piers_portals_and_wires_are_in_the_rectangles() {
    let world = preset("yamaai", 0);
    let route = world.route(None).unwrap();
    let poles = world.placements(Rect::around([0.0; 2], 99.0)).unwrap();
    let pole =
        poles.iter().find(|own| world.recipe().models()[own.model as usize] == "pole").unwrap();
    let structures = route.sections().iter().filter(|own| own.section != Section::Open);
    let places = structures
        .flat_map(|own| [own.from, 0.5 * (own.from + own.to)])
        .map(|s| at(route, s).position);
    for [x, _, z] in places.chain([pole.position]) {
        let changed = world.changed(&crater([x + 1.0, z], 2.5, 3.0)).unwrap();
        assert!(same_scenes(&world, &changed, [x, z], 3) > 0);
    }
}

#[test]
fn many_craters_keep_their_order_and_fit_a_small_stack() {
    let mut world = world(json!([]));
    let centers: Vec<_> =
        (0..30_000).map(|n| [f64::from(n * 37 % 1009), f64::from(n * 91 % 997)]).collect();
    centers.iter().for_each(|&at| world = world.changed(&crater(at, 3.0, 0.7)).unwrap().world);
    for [x, z] in centers.iter().step_by(1499).map(|at| [at[0] + 0.3, at[1]]) {
        let near =
            centers.iter().filter(|own| (own[0] - x).abs() < 7.0 && (own[1] - z).abs() < 7.0);
        let patches: Vec<_> = near
            .map(|own| json!({ "type": "crater", "center": own, "radius": 3, "depth": 0.7 }))
            .collect();
        assert_eq!(world.height(x, z), made(json!({ "patches": patches })).height(x, z));
    }
    std::thread::Builder::new().stack_size(64 << 10).spawn(|| drop(world)).unwrap().join().unwrap();
}

#[test]
fn bad_changes_are_refused_by_their_key() {
    let flat = world(json!([]));
    for (keys, wanted) in [
        (json!([]), "the change: "),
        (json!({}), "type: give one of crater"),
        (json!({ "type": "crator" }), "the nearest is `crater`"),
        (
            json!({ "type": "crater", "center": [0, 0], "radius": 0, "depth": 1 }),
            "radius: 0 is under",
        ),
        (json!({ "type": "stamp", "center": [0, 0] }), "the change: has no shape"),
        (json!({ "type": "crater", "": 5 }), "\"\": unknown key"),
        (
            json!({ "type": "grid", "step": 1, "asset": "/etc/hostname" }),
            "asset: `/etc/hostname` is no hash",
        ),
        (json!({ "type": "route", "alignment": {} }), "name: is missing"),
        (json!({ "type": "remove_route", "name": "a" }), "name: unknown route `a`"),
        (json!({ "type": "split_route", "name": "a", "at": 3 }), "at: unknown key"),
    ] {
        assert!(refused(&flat, keys.clone()).contains(wanted), "{}", refused(&flat, keys));
    }
    let sent = crater([0.1, 2.0], 3.0, 1.0).to_bytes();
    assert!((0..sent.len()).all(|cut| Change::from_bytes(&sent[..cut]).is_err()));
    assert!(Change::from_bytes([&sent[..], &[0]].concat()).is_err());
    assert_eq!(Change::crater([0.0; 2], f64::NAN, 1.0, None).unwrap_err().place(), "radius");

    let mut limits = Limits::default();
    limits.patches = 1;
    let recipe = Recipe::from_json_with(r#"{ "version": 1 }"#, &limits, |_| Ok(None)).unwrap();
    let full = World::new(&recipe, 0).unwrap().changed(&crater([0.0; 2], 3.0, 1.0)).unwrap().world;
    assert_eq!(full.changed(&crater([0.0; 2], 3.0, 1.0)).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(full.height(0.0, 0.0).unwrap(), -1.0);
}
