//! Peaks, waves, rivers and spline stamps, against their formulas.
#![allow(clippy::disallowed_methods, reason = "the platform's functions are the yardstick")]

use crate::common::{assert_near, world};
use cutfill::Recipe;
use serde_json::json;

const PLACES: [[f64; 2]; 5] =
    [[0.0, 0.0], [12.5, -7.0], [-31.0, 18.25], [44.0, 51.0], [-3.0, -60.0]];

#[test]
fn a_peak_is_a_gaussian_that_can_turn_and_bend() {
    let plain =
        world(json!([{ "type": "peak", "center": [0, 0], "height": 60, "spread": [900, 400] }]));
    let bent = world(json!([{
        "type": "peak", "center": [5, -2], "height": -9, "spread": [100, 2500], "rotation": 90,
        "bend": { "sines": [{ "amplitude": 10, "frequency": 0.05 }] }
    }]));
    for [x, z] in PLACES {
        assert_near(
            plain.height(x, z).unwrap(),
            60.0 * (-(x * x / 900.0 + z * z / 400.0)).exp(),
            1e-11,
        );
        let (along, across) = (x - 5.0, -(z + 2.0));
        let aside = across - 10.0 * (0.05 * along).sin();
        let wanted = -9.0 * (-(aside * aside / 100.0 + along * along / 2500.0)).exp();
        assert_near(bent.height(x, z).unwrap(), wanted, 1e-11);
    }
    // exp(−40) lies at x = 189.74.
    assert!(plain.height(189.7, 0.0).unwrap() > 0.0);
    assert_eq!(plain.height(189.8, 0.0).unwrap(), 0.0);
}

#[test]
fn waves_add_a_sine_and_grooves_take_its_size_away() {
    let both = world(json!([
        { "type": "wave", "amplitude": 2, "frequency": [0.3, -0.1], "phase": 1 },
        { "type": "grooves", "amplitude": 1.5, "frequency": [0.2, 0.4], "wobble": { "amplitude": 2, "frequency": [0, 0.19] } },
    ]));
    for [x, z] in PLACES {
        let groove = (0.2 * x + 0.4 * z + 2.0 * (0.19 * z).sin()).sin().abs();
        assert_near(
            both.height(x, z).unwrap(),
            2.0 * (0.3 * x - 0.1 * z + 1.0).sin() - 1.5 * groove,
            1e-13,
        );
    }
}

#[test]
fn a_river_has_its_bed_banks_and_water_along_any_heading() {
    for heading in [0.0, 90.0, -133.0_f64] {
        let valley = world(json!([{ "type": "flat", "height": 10 }, {
            "type": "river", "origin": [100, -50], "heading": heading, "range": [-80, 80], "course": 7,
            "level": { "base": 6, "slope": -0.01, "steps": [{ "height": -3, "from": 10, "to": 20 }] },
            "depth": { "base": 2, "bumps": [{ "height": 1, "center": 40, "width": 5 }] }, "inner": 3, "outer": 13
        }]));
        let (sine, cosine) = heading.to_radians().sin_cos();
        let at = |t: f64, side: f64| {
            let [x, z] = [
                100.0 + t * sine + (7.0 + side) * cosine,
                -50.0 + t * cosine - (7.0 + side) * sine,
            ];
            (valley.height(x, z).unwrap(), valley.water(x, z).unwrap())
        };
        for (t, level, depth) in [(-50.0, 6.5, 2.0), (15.0, 4.35, 2.0), (40.0, 2.6, 3.0)] {
            let (bed, water) = at(t, -2.9);
            assert_near(bed, level - depth, 1e-9);
            assert_near(water.unwrap().level, level, 1e-9);
            assert_near(water.unwrap().depth, depth, 1e-9);
        }
        // Half way up the bank, beyond it, and past the end.
        assert_near(at(0.0, 8.0).0, 7.0, 1e-9);
        assert_eq!([at(0.0, 8.0).1, at(0.0, 13.1).1, at(94.0, 0.0).1], [None; 3]);
        assert_eq!([at(0.0, 13.1).0, at(94.0, 0.0).0], [10.0; 2]);
    }
}

#[test]
fn a_spline_stamp_levels_a_road_or_digs_a_trench_in_the_grounds_own_shape() {
    let hills = json!({ "type": "wave", "amplitude": 5, "frequency": [0.05, 0.11] });
    let spline = json!({ "points": [[-50, 1, 0], [50, 3, 0]] });
    let bare = world(json!([hills]));
    let road = world(json!([hills, { "type": "stamp", "spline": spline, "width": 6, "edge": 4 }]));
    let trench = world(
        json!([hills, { "type": "stamp", "spline": spline, "width": 2, "edge": 1, "mode": "dig", "by": 1.5 }]),
    );
    for x in [-49.0, -8.0, 0.0, 33.3] {
        let ground = |z| bare.height(x, z).unwrap();
        assert_near(road.height(x, -3.0).unwrap(), 2.0 + x / 50.0, 1e-9);
        assert_near(road.height(x, 5.0).unwrap(), 0.5 * (2.0 + x / 50.0 + ground(5.0)), 1e-9);
        assert_eq!(road.height(x, 7.001).unwrap(), ground(7.001));
        assert_near(trench.height(x, 0.9).unwrap(), ground(0.9) - 1.5, 1e-9);
        assert_eq!(trench.height(x, -2.001).unwrap(), ground(-2.001));
    }
}

#[test]
fn landforms_that_cannot_be_meant_are_refused() {
    let line = json!({ "points": [[0, 0, 0], [9, 0, 0]] });
    let river = json!({ "type": "river", "level": 0 });
    let backwards = json!({ "steps": [{ "height": 1, "from": 5, "to": 5 }] });
    for (layers, place, cause) in [
        (
            json!([{ "type": "peak", "center": [0, 0], "height": 1, "spread": [0, 1] }]),
            "[0].spread[0]",
            "0",
        ),
        (json!([{ "type": "river", "level": backwards }]), "[0].level.steps[0].to", "past `from`"),
        (json!([{ "type": "river", "level": { "slope": -0.01 } }]), "[0].level.slope", "`range`"),
        (json!([{ "type": "river", "level": { "slop": 1 } }]), "[0].level.slop", "`slope`"),
        (json!([{ "type": "river", "level": 0, "inner": 30 }]), "[0].outer", "not beyond `inner`"),
        (json!([{ "type": "stamp", "spline": line }]), "[0].width", "missing"),
        (json!([{ "type": "earthworks" }, river]), "[1]", "would not be bridged"),
        (json!([{ "type": "earthworks" }, { "type": "noise" }]), "[1]", "would roughen"),
        (json!([river, { "type": "match" }]), "[1]", "from under the water"),
    ] {
        let error =
            Recipe::from_json(json!({ "version": 1, "layers": layers }).to_string()).unwrap_err();
        assert!(
            error.place() == format!("layers{place}") && error.cause().contains(cause),
            "{error}"
        );
    }
}
