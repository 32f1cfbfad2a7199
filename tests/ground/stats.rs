//! The fingerprint, on ground whose answers are known.

use cutfill::{Grid, Heightfield, Stats};

/// 101² samples a metre apart: a hundredth of a square kilometre.
fn ground(height: impl Fn(f64, f64) -> f64) -> Heightfield {
    let heights = (0..101 * 101).map(|n| height(f64::from(n % 101), f64::from(n / 101)));
    Heightfield::new(&Grid::tile([0, 0], 101, 1.0).unwrap(), heights.collect()).unwrap()
}

fn measure(height: impl Fn(f64, f64) -> f64) -> Stats {
    Stats::of(&ground(height)).unwrap()
}

#[test]
fn a_plane_has_one_slope_and_an_even_distribution() {
    let plane = measure(|x, _| 10.0 + x / 2.0);
    assert_eq!([plane.lowest, plane.highest, plane.relief, plane.mean], [10.0, 60.0, 50.0, 35.0]);
    assert_eq!([plane.quantiles[8], plane.quantiles[16]], [22.5, 35.0]);
    assert_eq!(plane.thirds, [34.0 / 101.0, 33.0 / 101.0, 34.0 / 101.0]);
    assert_eq!(plane.slopes, [0.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    assert_eq!([plane.steep, plane.reachable, plane.pits, plane.hills], [0.0, 1.0, 0.0, 0.0]);
}

#[test]
fn steep_begins_at_35_degrees_in_any_direction() {
    assert_eq!(measure(|x, z| 0.700 * (0.6 * x + 0.8 * z)).steep, 0.0);
    let steep = measure(|x, z| 0.701 * (0.6 * x + 0.8 * z));
    assert_eq!([steep.steep, steep.reachable], [1.0, 0.0]);
}

#[test]
fn a_cliff_divides_the_ground_unless_it_fades_out() {
    let cliff = measure(|x, _| if x > 30.0 { 5.0 } else { 0.0 });
    assert_eq!([cliff.steep, cliff.reachable], [0.01, 69.0 / 99.0]);
    assert_eq!(measure(|x, z| if x > 30.0 { z / 20.0 } else { 0.0 }).reachable, 1.0);
}

#[test]
fn pits_and_hills_count_once_each_and_ripples_do_not() {
    let cone = |x: f64, z: f64, [cx, cz]: [f64; 2]| {
        let rise = 8.0 - (x - cx).abs() - (z - cz).abs();
        if rise > 0.0 { rise } else { 0.0 }
    };
    let land = measure(|x, z| {
        let hills = cone(x, z, [20.0, 20.0]) + cone(x, z, [70.0, 30.0]) + cone(x, z, [0.0, 50.0]);
        hills - cone(x, z, [50.0, 70.0]) + 0.1 * ((x + z) % 2.0)
    });
    assert_eq!([land.pits, land.hills].map(|per_km2| (per_km2 / 100.0 + 0.5) as u32), [1, 2]);
}

#[test]
fn level_ground_has_no_nan_and_no_correlation() {
    let level = measure(|_, _| 3.0);
    assert_eq!(
        [level.relief, level.deviation, level.thirds[0], level.reachable],
        [0.0, 0.0, 1.0, 1.0]
    );
    assert_eq!(ground(|_, _| 3.0).correlation(&ground(|x, _| x)), None);
    assert_eq!(ground(|x, _| 5.0 - 2.0 * x).correlation(&ground(|x, _| x)), Some(-1.0));
}
