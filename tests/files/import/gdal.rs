//! Against GDAL's programs, which CI installs.

use std::process::Command;

use cutfill::import::{Crs, Elevation, ElevationOptions};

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
        ("gdal_translate -q -ot Byte -co COMPRESS=JPEG in.asc out.tif", "COMPRESS=DEFLATE"),
        ("gdal_translate -q -ot Byte -b 1 -b 1 -b 1 in.asc out.tif", "is a picture"),
    ] {
        gdal(&folder, line);
        assert!(read(folder.read("out.tif")).unwrap_err().cause().contains(advice), "{line}");
    }
}

/// Each a system, the place of the raster's corner in it, and the metres in its units of length and of height.
const SYSTEMS: [(&str, [f64; 2], [f64; 2]); 6] = [
    ("EPSG:32632", [500_000.0, 5_200_000.0], [1.0, 1.0]),
    ("EPSG:32755", [320_000.0, 5_810_000.0], [1.0, 1.0]),
    ("EPSG:2154+5720", [650_000.0, 6_860_000.0], [1.0, 1.0]),
    ("EPSG:6529+6360", [1_700_000.0, 1_700_000.0], [SURVEY_FOOT, SURVEY_FOOT]),
    ("EPSG:2263+5703", [990_000.0, 200_000.0], [SURVEY_FOOT, 1.0]),
    ("EPSG:2222+8228", [700_000.0, 500_000.0], [0.3048, 0.3048]),
];
const SURVEY_FOOT: f64 = 1200.0 / 3937.0;

#[test]
#[ignore = "needs GDAL"]
fn a_matrix_of_systems_types_compressions_tilings_and_gaps_is_within_a_millimetre() {
    let folder = with_source();
    gdal(&folder, "gdal_translate -q -of XYZ in.asc theirs.xyz");
    let theirs = String::from_utf8(folder.read("theirs.xyz")).unwrap();
    let theirs: Vec<f64> =
        theirs.lines().map(|line| line.rsplit(' ').next().unwrap().parse().unwrap()).collect();
    let types = ["Byte", "Int16", "UInt16", "Int32", "UInt32", "Float32", "Float64"];
    let packings =
        ["NONE", "LZW", "DEFLATE -co PREDICTOR=2", "ZSTD", "PACKBITS", "ZSTD -co PREDICTOR=2"];
    let tilings = [
        "-co BLOCKYSIZE=7",
        "-co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=32",
        "-co TILED=YES -co BLOCKXSIZE=128 -co BLOCKYSIZE=128 -co ENDIANNESS=BIG",
    ];
    let gaps = [
        "-a_nodata 0",
        "-a_nodata none -mask mask,1 --config GDAL_TIFF_INTERNAL_MASK YES",
        "-a_nodata 0 -co SPARSE_OK=TRUE -co BIGTIFF=YES",
        "-a_nodata none -b 1 -b mask -co ALPHA=YES",
    ];
    // Each type meets each packing, and the other three turn at rates of their own.
    for n in 0..2 * types.len() * packings.len() {
        let (system, [x, y], [flat, upright]) = SYSTEMS[(n + n / 7) % 6];
        let options = format!(
            "-a_srs {system} -a_ullr {x} {y} {} {} -ot {} -co COMPRESS={} {} {}",
            x + 410.0,
            y - 370.0,
            types[n % 7],
            packings[n / 7 % 6],
            tilings[(n + n / 21) % 3],
            gaps[(n + n / 28) % 4],
        );
        gdal(&folder, &format!("gdal_translate -q {options} in.asc out.tif"));
        let found = Elevation::read(
            &folder.read("out.tif"),
            &ElevationOptions::default().with_keep_gaps(true),
        );
        let found = found.unwrap_or_else(|error| panic!("{options}: {error}"));
        let is_near = |(ours, theirs): (f32, &f64)| {
            if *theirs == 0.0 {
                ours.is_nan()
            } else {
                (f64::from(ours) - theirs * upright).abs() < 0.001
            }
        };
        assert!(
            found.asset.heights().zip(&theirs).all(is_near)
                && found.gaps == 1
                && found.warnings.is_empty(),
            "{options}"
        );
        [x + 5.0, 5.0 - y]
            .into_iter()
            .zip(found.origin)
            .for_each(|(theirs, ours)| assert_near(ours, theirs * flat, 0.001));
    }
    // A band's own unit, a scale in the transform, and whole tiles that are left out.
    for (options, wanted) in [
        ("-mo AREA_OR_POINT=Area -a_srs EPSG:32632+5773 -a_scale 0.1 -a_offset 5", 5.9),
        (
            "-a_srs EPSG:32632 -srcwin 0 0 80 80 -co SPARSE_OK=TRUE -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16",
            9.0,
        ),
    ] {
        gdal(&folder, &format!("gdal_translate -q {options} in.asc out.tif"));
        let found = read(folder.read("out.tif")).unwrap();
        assert!(
            found.asset.heights().all(|own| own > 5.0)
                && found.asset.heights().next() == Some(wanted),
            "{options}"
        );
    }
}

#[test]
#[ignore = "needs GDAL"]
fn places_are_within_a_centimetre_of_projs_and_so_is_resampled_ground() {
    let folder = Folder::new();
    for (code, degrees, unit, [longitude, latitude]) in [
        (32632, 4326, 1.0, [11.57, 49.95]),
        (32755, 4326, 1.0, [144.96, -37.81]),
        (25833, 4258, 1.0, [13.4, 52.5]),
        (3035, 4258, 1.0, [-3.7, 40.4]),
        (2154, 4171, 1.0, [2.35, 48.85]),
        (2229, 4269, SURVEY_FOOT, [-118.2, 34.05]),
        (5070, 4269, 1.0, [-96.1, 41.3]),
        (27700, 4277, 1.0, [-1.5, 53.8]),
        (2056, 4150, 1.0, [8.5, 47.4]),
        (28992, 4289, 1.0, [4.9, 52.4]),
        (3413, 4326, 1.0, [-40.0, 75.0]),
    ] {
        // The land rises by a metre for each metre or so, so a height that is right shows a place that is.
        let rise = |[east, north]: [f64; 2]| 6e4 * (east - longitude) + 9e4 * (north - latitude);
        let corner = [longitude - 0.01, latitude - 0.01];
        let samples = (0..21 * 21).map(|n| {
            rise([
                corner[0] + 0.001 * f64::from(n % 21),
                corner[1] + 0.001 * f64::from(20 - n / 21),
            ])
            .to_string()
        });
        let file = format!(
            "ncols 21\nnrows 21\nxllcenter {}\nyllcenter {}\ncellsize 0.001\n{}\n",
            corner[0],
            corner[1],
            samples.collect::<Vec<_>>().join(" ")
        );
        folder.write("deg.asc", file);
        gdal(
            &folder,
            &format!("gdal_translate -q -ot Float32 -a_srs EPSG:{degrees} deg.asc deg.tif"),
        );
        folder.run(&format!("import deg.tif --crs EPSG:{code} --strict -o land.json"));
        let at = [longitude + 0.0012, latitude - 0.0007];
        folder.write("at.csv", format!("WKT,id\nPOINT ({} {}),1\n", at[0], at[1]));
        let theirs = gdal(
            &folder,
            &format!(
                "ogr2ogr -f CSV -lco GEOMETRY=AS_XY -s_srs EPSG:{degrees} -t_srs EPSG:{code} /vsistdout/ at.csv"
            ),
        );
        let theirs: Vec<_> = theirs
            .lines()
            .nth(1)
            .unwrap()
            .split(',')
            .take(2)
            .map(|own| own.parse::<f64>().unwrap() * unit)
            .collect();
        let height =
            folder.run(&format!("height --world land.json {} {}", theirs[0], -theirs[1])).out;
        assert_near(height.trim().parse().unwrap(), rise(at), 0.01);
        if degrees == 4326 {
            let [x, z] = Crs::new(&format!("EPSG:{code}")).unwrap().to_world(at).unwrap();
            assert!((x - theirs[0]).abs() < 0.01 && (z + theirs[1]).abs() < 0.01, "{code}");
        }
    }
}

#[test]
#[ignore = "needs GDAL"]
fn gdal_finds_our_geotiff_where_it_lies() {
    let folder = with_source();
    folder.run("import in.asc --crs EPSG:32632 -o land.json");
    folder.run("tile --world land.json --origin 500005,-5200365 --size 37 --step 10 -o out.tif");
    assert!(gdal(&folder, "gdalinfo out.tif").contains("UTM zone 32N"));
    for at in ["500001 5200369", "500219 5200101"] {
        let [ours, source] = ["out.tif", "in.asc"]
            .map(|name| gdal(&folder, &format!("gdallocationinfo -valonly -geoloc {name} {at}")));
        assert_eq!(ours, source);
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
