//! What each layer does, as the manual says it.

use crate::common::{field, preset, recipe, world};
use cutfill::{Heightfield, Rect, Stats, World};
use serde_json::{Value, json};

fn height(world: &World, x: f64, z: f64) -> f64 {
    world.height(x, z).unwrap()
}

fn map(layers: Value) -> Heightfield {
    field(&world(layers), [-256.0; 2], 257, 2.0)
}

fn differences(a: &Heightfield, b: &Heightfield) -> Vec<f64> {
    a.heights().iter().zip(b.heights()).map(|(a, b)| a - b).collect()
}

#[test]
fn no_layers_is_level_and_flat_replaces_all_before_it() {
    assert_eq!(map(json!([])).extremes(), [0.0; 2]);
    assert_eq!(
        map(json!([{ "type": "noise" }, { "type": "flat", "height": 3.5 }])).extremes(),
        [3.5; 2]
    );
    assert_eq!(height(&world(json!([{ "type": "flat", "height": -0.0 }])), 1.0, 1.0).to_bits(), 0);
}

#[test]
fn a_stream_follows_its_id_or_occurrence_and_not_its_place() {
    let (hills, silent) =
        (json!({ "type": "noise" }), json!({ "id": "quiet", "type": "noise", "amplitude": 0 }));
    assert_eq!(map(json!([hills])), map(json!([{ "type": "flat" }, silent, hills])));
    assert_ne!(map(json!([hills])), map(json!([{ "type": "noise", "amplitude": 0 }, hills])));
    assert_ne!(map(json!([hills])), map(json!([{ "id": "hills", "type": "noise" }])));
}

#[test]
fn the_ground_at_a_site_is_its_tier() {
    let world = world(json!([{
        "type": "plateaus", "jitter": 0.6, "warp": { "octaves": 0 }, "crags": { "octaves": 0 },
        "edges": { "cliff": 2, "scree": 3, "ramp": 4 },
    }]));
    let mut tiers = [0; 6];
    for site in world.sites(None, Rect::around([0.0; 2], 1500.0)).unwrap() {
        assert!((height(&world, site.position[0], site.position[1]) - site.height).abs() < 1e-12);
        assert_eq!(site.height, f64::from(site.tier) * 6.0);
        assert_eq!(site.position.map(|at| (at / 66.0).floor() as i64), site.cell);
        tiers[site.tier as usize] += 1;
    }
    assert!(tiers.iter().all(|&count| count > 150), "{tiers:?}");
}

#[test]
fn a_regions_sites_share_its_roughness() {
    let sites: Vec<_> =
        preset("planet", 1).sites(None, Rect::around([0.0; 2], 1500.0)).unwrap().collect();
    let mut values: Vec<_> = sites.iter().map(|site| site.roughness.to_bits()).collect();
    values.sort_unstable();
    values.dedup();
    let per_region = sites.len() as f64 / values.len() as f64;
    assert!((5.5..7.5).contains(&per_region), "{per_region} is not about 2.6²");
}

#[test]
fn the_ground_has_no_steps() {
    let world = preset("planet", 5);
    let mut heights = vec![0.0_f64; 400_000];
    let line: Vec<_> = (0..heights.len()).map(|n| [n as f64 * 0.003, n as f64 * 0.004]).collect();
    world.heights(&line, &mut heights).unwrap();
    assert!(heights.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.1));
}

#[test]
fn styles_of_noise_differ_as_their_names_say() {
    let noise = |style, damping, fold| {
        map(
            json!([{ "type": "noise", "style": style, "amplitude": 30, "octaves": 5, "damping": damping, "fold": fold }]),
        )
    };
    let plain = noise("plain", 0, false);
    assert_eq!(noise("damped", 0, false), plain);
    assert!(
        Stats::of(&noise("damped", 200, false)).unwrap().steep
            < Stats::of(&plain).unwrap().steep / 4.0
    );
    assert!(noise("ridged", 0, false).extremes()[0] > 0.0 && plain.extremes()[0] < -5.0);
    assert!(
        noise("plain", 0, true)
            .heights()
            .iter()
            .zip(plain.heights())
            .all(|(folded, plain)| *folded == plain.abs())
    );
}

#[test]
fn a_mask_lets_noise_through_only_where_its_field_says() {
    let hills = json!({ "id": "hills", "type": "noise", "amplitude": 20 });
    let grain = |mask| json!({ "id": "grain", "type": "noise", "scale": 9, "mask": mask });
    let base = map(json!([hills]));
    let masked = differences(
        &map(json!([hills, grain(json!({ "field": "height", "range": [1, 3] }))])),
        &base,
    );
    let whole = differences(&map(json!([hills, grain(Value::Null)])), &base);
    for ((&under, masked), whole) in base.heights().iter().zip(masked).zip(whole) {
        match under {
            ..=1.0 => assert_eq!(masked, 0.0),
            3.0.. => assert_eq!(masked, whole),
            _ => assert!(masked.abs() <= whole.abs()),
        }
    }
}

#[test]
fn match_gives_the_target_and_keeps_the_order_of_heights() {
    let (hills, target) =
        (json!({ "type": "noise", "scale": 60, "amplitude": 9 }), [10.0, 12.0, 20.0, 36.0, 40.0]);
    for (measure, size, tolerance) in [("seed", 512, 0.15), ("recipe", 8192, 2.5)] {
        let matched = map(
            json!([hills, { "type": "match", "targets": [target], "measure": measure, "size": size }]),
        );
        let quantiles = Stats::of(&matched).unwrap().quantiles;
        // The target's corners are rounded, so that they leave no crease; its sides are met.
        for (n, side) in target.windows(2).enumerate() {
            for eighth in 2..=6 {
                let wanted = side[0] + (side[1] - side[0]) * eighth as f64 / 8.0;
                assert!((quantiles[8 * n + eighth] - wanted).abs() < tolerance, "{quantiles:?}");
            }
        }
        let mut pairs: Vec<_> =
            map(json!([hills])).heights().iter().copied().zip(matched.heights()).collect();
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        assert!(pairs.windows(2).all(|pair| pair[0].1 <= pair[1].1));
    }
}

#[test]
fn match_does_not_cut_flat_what_lies_beyond_its_probe() {
    let layers = json!([{ "type": "noise", "amplitude": 30 }, { "type": "match", "measure": "seed", "size": 5, "targets": [[0, 1]] }]);
    let [low, high] = map(layers).extremes();
    assert!(low < -1.0 && high > 2.0, "{low} {high}");
}

#[test]
fn the_seed_picks_its_target_by_the_lossy_multiply() {
    let recipe =
        recipe(json!([{ "type": "match", "targets": [[0, 0], [1, 1], [2, 2], [3, 3], [4, 4]] }]));
    // What JavaScript gives for `(seed * 2246822519) >>> 0`.
    for (seed, product) in
        [(1, 2_246_822_519_u32), (20_260_705, 198_367_256), (u32::MAX, 2_048_145_408)]
    {
        assert_eq!(height(&World::new(&recipe, seed).unwrap(), 0.0, 0.0), f64::from(product % 5));
    }
}

#[test]
fn craters_keep_their_depth_through_match() {
    let (hills, craters) = (json!({ "type": "noise" }), json!({ "type": "craters" }));
    let stretch = json!({ "type": "match", "targets": [[0, 500]] });
    let dents = differences(&map(json!([hills, craters, stretch])), &map(json!([hills, stretch])));
    let alone = map(json!([craters]));
    assert!(alone.extremes()[0] < -1.0);
    assert!(dents.iter().zip(alone.heights()).all(|(dent, alone)| (dent - alone).abs() < 1e-9));
}

#[test]
fn craters_are_shallow_dishes_with_rims_and_mounds_only_rise() {
    let wide = |layer| field(&world(json!([layer])), [0.0; 2], 1025, 2.0);
    let (craters, mounds) = (wide(json!({ "type": "craters" })), wide(json!({ "type": "mounds" })));
    let [deepest, rim] = craters.extremes();
    assert!((-2.7..-2.0).contains(&deepest) && (1.0..2.1).contains(&rim), "{deepest} {rim}");
    assert!(Stats::of(&craters).unwrap().steep < 0.001);
    assert!(matches!(mounds.extremes(), [0.0, 3.0..=3.5]));
}

#[test]
fn craters_gather_in_clusters() {
    let unevenness = |strength: f64, density: f64| {
        let world = world(
            json!([{ "type": "craters", "density": density, "clusters": { "strength": strength } }]),
        );
        let dug = |n: u32| {
            let block =
                field(&world, [f64::from(n % 20) * 128.0, f64::from(n / 20) * 128.0], 32, 4.0);
            block.heights().iter().filter(|&&height| height != 0.0).count() as f64
        };
        let counts: Vec<_> = (0..400).map(dug).collect();
        let mean = counts.iter().sum::<f64>() / 400.0;
        (counts.iter().map(|count| (count - mean) * (count - mean)).sum::<f64>() / 400.0).sqrt()
            / mean
    };
    assert!(unevenness(1.0, 1.0) > 1.5 * unevenness(0.0, 0.25));
}

#[test]
fn stamps_level_raise_and_dig() {
    let hills = json!({ "type": "noise", "scale": 25, "amplitude": 10 });
    let bare = world(json!([hills]));
    let middle = height(&bare, 40.0, -30.0);
    let cases: [(Value, &dyn Fn(f64) -> f64); 7] = [
        (json!({ "height": 2.5 }), &|_| 2.5),
        (json!({}), &|_| middle),
        (json!({ "mode": "raise", "height": 1 }), &|own| if own > 1.0 { own } else { 1.0 }),
        (json!({ "mode": "dig", "height": 1 }), &|own| if own < 1.0 { own } else { 1.0 }),
        (json!({ "mode": "raise" }), &|own| if own > middle { own } else { middle }),
        (json!({ "mode": "raise", "by": 3 }), &|own| own + 3.0),
        (json!({ "mode": "dig", "by": 3 }), &|own| own - 3.0),
    ];
    for (mut stamp, goal) in cases {
        let keys = json!({ "type": "stamp", "center": [40, -30], "radius": 30, "edge": 10 });
        stamp.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
        let stamped = world(json!([hills, stamp]));
        for distance in [-41.0, -40.0, -35.0, -30.0, -17.0, 0.0, 9.0, 22.0, 35.0, 40.0_f64] {
            let [own, new] = [&bare, &stamped].map(|world| height(world, 40.0 + distance, -30.0));
            match distance.abs() {
                ..=30.0 => assert_eq!(new, goal(own), "{stamp}"),
                40.0.. => assert_eq!(new, own, "{stamp}"),
                _ => assert!((new - (own + goal(own)) / 2.0).abs() < 1e-12, "{stamp}"),
            }
        }
    }
}

#[test]
fn a_rectangle_turns_from_x_towards_minus_z() {
    let world = world(
        json!([{ "type": "stamp", "center": [0, 0], "size": [100, 4], "rotation": 45, "edge": [20, 1], "height": 1 }]),
    );
    assert_eq!(
        [height(&world, 30.0, -30.0), height(&world, -30.0, 30.0), height(&world, 30.0, 30.0)],
        [1.0, 1.0, 0.0]
    );
    let half_way = 60.0 * std::f64::consts::FRAC_1_SQRT_2;
    assert!((height(&world, half_way, -half_way) - 0.5).abs() < 1e-9);
}

#[test]
fn only_stamps_that_overlap_add_up_in_the_height_range() {
    let high = |spacing: u32| {
        let stamp = |n: u32| json!({ "type": "stamp", "center": [n * spacing, 0], "radius": 5, "mode": "raise", "by": 2 });
        world((0..50).map(stamp).collect()).height_range().high
    };
    assert_eq!([high(100), high(0)], [2.0, 100.0]);
}
