//! Against GDAL's programs, which CI installs.

use std::process::Command;

use super::elevation::{land, read};
use crate::common::assert_near;
use crate::common::folder::Folder;

fn gdal(folder: &Folder, line: &str) -> String {
    let mut words = line.split(' ');
    let ran =
        Command::new(words.next().unwrap()).args(words).current_dir(&folder.0).output().unwrap();
    assert!(ran.status.success(), "{line}: {}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout).unwrap()
}

/// 41×37 whole metres, so that every type holds them, with a gap.
fn with_source() -> Folder {
    let height = |n: i32| {
        if n == 300 { "0".into() } else { (9 + n % 41 * 3 + n / 41 * (n % 4)).to_string() }
    };
    let (folder, rows) = (Folder::new(), (0..41 * 37).map(height).collect::<Vec<_>>().join(" "));
    folder.write("in.asc", format!("ncols 41\nnrows 37\nxllcorner 500000\nyllcorner 5200000\ncellsize 10\nnodata_value 0\n{rows}\n"));
    folder
}

#[test]
#[ignore = "needs GDAL"]
fn what_gdal_writes_is_read_as_gdal_reads_it() {
    let folder = with_source();
    let wanted = read(folder.read("in.asc")).unwrap();
    for options in [
        "-ot Float32",
        "-ot Float64 -co ENDIANNESS=BIG -co BLOCKYSIZE=5",
        "-ot Int16 -co COMPRESS=LZW -co PREDICTOR=2 -co ENDIANNESS=BIG",
        "-ot UInt16 -co COMPRESS=PACKBITS -mo AREA_OR_POINT=Point",
        "-ot Byte -co BIGTIFF=YES",
        "-ot Float32 -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16 -co COMPRESS=DEFLATE -co PREDICTOR=3",
        "-ot Float32 -co TILED=YES -co BLOCKXSIZE=32 -co BLOCKYSIZE=16 -co COMPRESS=LZW",
        "-ot Int32 -scale 0 1 0 4 -a_scale 0.25",
        "-ot Float32 -of COG",
        "-ot Float32 -of AAIGrid",
    ] {
        gdal(&folder, &format!("gdal_translate -q -a_srs EPSG:32632 {options} in.asc out"));
        let found = read(folder.read("out")).unwrap_or_else(|error| panic!("{options}: {error}"));
        assert_eq!(
            (found.origin, found.step, found.asset.hash()),
            (wanted.origin, wanted.step, wanted.asset.hash()),
            "{options}"
        );
    }
    // South up, oblong cells, and US survey feet.
    for (options, unit, [east, north]) in [
        ("-a_srs EPSG:32632 -a_ullr 1000 2000 1410 2370", 1.0, [1035.0, 2015.0]),
        ("-a_srs EPSG:32632 -a_ullr 1000 2000 1082 1815", 1.0, [1007.0, 1822.5]),
        ("-a_srs EPSG:2263", 1200.0 / 3937.0, [500_035.0, 5_200_015.0]),
    ] {
        gdal(&folder, &format!("gdal_translate -q {options} in.asc out.tif"));
        let theirs: f64 =
            gdal(&folder, &format!("gdallocationinfo -valonly -geoloc out.tif {east} {north}"))
                .trim()
                .parse()
                .unwrap();
        assert_near(
            land(&read(folder.read("out.tif")).unwrap())
                .height(east * unit, -north * unit)
                .unwrap(),
            theirs * unit,
            1e-4,
        );
    }
    for (line, advice) in [
        (
            "gdalwarp -q -overwrite -s_srs EPSG:32632 -t_srs EPSG:4326 in.asc out.tif",
            "is in degrees; project it",
        ),
        ("gdal_translate -q -co COMPRESS=ZSTD in.asc out.tif", "COMPRESS=DEFLATE"),
        ("gdal_translate -q -ot Byte -b 1 -b 1 -b 1 in.asc out.tif", "is a picture"),
    ] {
        gdal(&folder, line);
        assert!(read(folder.read("out.tif")).unwrap_err().cause().contains(advice), "{line}");
    }
}

#[test]
#[ignore = "needs GDAL"]
fn gdal_reads_our_heightmap_as_we_do() {
    let folder = with_source();
    folder.run("import in.asc -o land.json");
    folder.run("tile --world land.json --origin 500005,-5200365 --size 37 --step 10 -o out.png");
    let sidecar = folder.json("out.png.json");
    let [low, step] =
        [&sidecar["height_range"][0], &sidecar["height_step"]].map(|own| own.as_f64().unwrap());
    for at in ["0 0", "36 0", "0 36", "7 22"] {
        let [ours, source] = ["out.png", "in.asc"].map(|name| {
            gdal(&folder, &format!("gdallocationinfo -valonly {name} {at}"))
                .trim()
                .parse::<f64>()
                .unwrap()
        });
        assert_near(low + step * ours, source, step);
    }
}
