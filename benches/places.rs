//! What importing a real place costs. `CUTFILL_PLACES` names a folder with the files of docs/speed.md.
#![allow(clippy::disallowed_methods, reason = "no bits depend on it")]

#[path = "../tests/common/counting.rs"]
mod counting;

use std::io::Read;
use std::path::PathBuf;
use std::time::Instant;

use cutfill::Limits;
use cutfill::import::{ElevationOptions, MapOptions, Place, PlaceOptions};

fn timed(name: &str, map: impl Read, tags: &[&str], grounds: &[Vec<u8>]) {
    let start = Instant::now();
    let (bytes, imported) = counting::peak(|| {
        let mut place = Place::default();
        place.add_map(map, &MapOptions::default().with_tags(tags)).unwrap();
        grounds
            .iter()
            .for_each(|file| _ = place.add_ground(file, &ElevationOptions::default()).unwrap());
        place.import(&PlaceOptions::default(), &Limits::default()).unwrap()
    });
    println!(
        "{name}: {:.2} s and {:.0} MB; {}",
        start.elapsed().as_secs_f64(),
        bytes as f64 / 1e6,
        imported.report.join("; ")
    );
}

fn main() {
    let place = |n: u32| {
        format!(
            r#"<node id="{n}" lat="{:.7}" lon="{:.7}" version="3" timestamp="2020-01-01T00:00:00Z"/>"#,
            50.0 + 1e-3 * (f64::from(n) / 30.0).sin(),
            11.0 + f64::from(n % 2000) * 5e-4
        )
    };
    let way = |first: u32, count: u32, tag: &str| {
        format!(
            "<way>{}<tag {tag}/></way>",
            (first..first + count).map(|n| format!(r#"<nd ref="{n}"/>"#)).collect::<String>()
        )
    };
    let houses = (400..400_000).map(|n| way(5 * n, 5, r#"k="building" v="yes""#));
    let parts =
        (0..2_000_000).map(place).chain(houses).chain([way(0, 2000, r#"k="railway" v="rail""#)]);
    let map = format!("<osm>{}</osm>", parts.collect::<String>());
    timed(&format!("{} MB of OpenStreetMap XML", map.len() / 1_000_000), map.as_bytes(), &[], &[]);

    let Some(folder) = std::env::var_os("CUTFILL_PLACES").map(PathBuf::from) else { return };
    let file = |name: &str| std::fs::read(folder.join(name)).unwrap();
    timed(
        "Bayreuth",
        &file("north-bayreuth.geojson")[..],
        &[],
        &["N49E011.hgt.zip", "N50E011.hgt.zip"].map(file),
    );
    timed(
        "Monaco's roads and paths",
        &file("monaco.osm.gz")[..],
        &["highway"],
        &[file("N43E007.hgt.zip")],
    );
}
