//! The `yamaai` preset against Techartist's original.

use std::path::Path;
use std::{env, fs};

use crate::common::{assert_near, kinds, preset};
use cutfill::Section::{Bridge, Open, Tunnel};
use cutfill::{Along, check_routes};

/// The rows of one of the original's outputs, which are not ours to distribute.
fn original(file: &str) -> Vec<Vec<String>> {
    let folder = env::var_os("CUTFILL_YAMAAI").expect("CUTFILL_YAMAAI names the files' folder");
    let text = fs::read_to_string(Path::new(&folder).join(file)).unwrap();
    text.lines().skip(1).map(|line| line.split(',').map(str::to_owned).collect()).collect()
}

fn number(text: &str) -> f64 {
    text.parse().unwrap()
}

#[test]
fn it_has_the_originals_length_sections_and_terraces_under_any_seed() {
    for world in [0, u32::MAX].map(|seed| preset("yamaai", seed)) {
        let route = &world.routes()[0];
        assert_eq!(route.length(), 218.232_703_128_235_78);
        assert_eq!(kinds(route), [Open, Bridge, Open, Tunnel, Open]);
        for (stretch, sample) in route.sections().iter().zip([0, 120, 200, 260, 439]) {
            assert_near(stretch.from, f64::from(sample) / 680.0 * route.length(), 1e-6);
        }
        assert_eq!([world.height(-22.0, 31.0), world.height(-43.0, -12.0)], [Ok(5.98), Ok(13.7)]);
        assert_eq!(check_routes(&world).unwrap()[0].findings, []);
    }
}

#[test]
#[ignore = "left out: it needs the original's route.csv, in the folder CUTFILL_YAMAAI"]
fn the_route_has_the_originals_bits() {
    let (world, rows) = (preset("yamaai", 0), original("route.csv"));
    assert_eq!(rows.len(), 241);
    for row in rows {
        let ours = world.routes()[0].point(Along::Fraction, number(&row[0])).unwrap();
        let theirs: Vec<_> = row[1..].iter().map(|text| number(text)).collect();
        assert_eq!([ours.position, ours.tangent].as_flattened(), theirs, "at {}", row[0]);
    }
}

#[test]
#[ignore = "left out: it needs the original's heights.csv, in the folder CUTFILL_YAMAAI"]
fn the_ground_is_the_originals() {
    let (world, rows) = (preset("yamaai", 0), original("heights.csv"));
    assert_eq!(rows.len(), 1000);
    for row in rows {
        // The original snaps to the nearest of 680 samples of its route.
        let within = if row[3] == "earthworks" { 0.06 } else { 1e-9 };
        assert_near(
            world.height(number(&row[0]), number(&row[1])).unwrap(),
            number(&row[2]),
            within,
        );
    }
}
