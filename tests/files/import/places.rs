//! Rasters on Earth: their systems, units and gaps, several as one, and surveys in them.
#![allow(clippy::disallowed_methods, reason = "no bits depend on it")]

use std::io::{Cursor, Write};

use cutfill::import::{
    Colors, Crs, Elevation, ElevationOptions, Imported, Place, PlaceOptions, Survey,
};
use cutfill::{Limits, Rect, check_routes};

use super::elevation::{land, read};
use super::maps::world;
use crate::common::folder::Folder;
use crate::common::{assert_near, at, walk};

/// An ASCII grid with cells of 10, from a function of the column and the row.
fn grid([x, y]: [f64; 2], [columns, rows]: [i32; 2], height: impl Fn(i32, i32) -> f64) -> String {
    let samples: Vec<_> =
        (0..columns * rows).map(|n| height(n % columns, n / columns).to_string()).collect();
    format!(
        "ncols {columns}\nnrows {rows}\nxllcenter {x}\nyllcenter {y}\ncellsize 10\n{}\n",
        samples.join(" ")
    )
}

/// Land that is the same function of longitude and latitude in every file.
fn slope([longitude, latitude]: [f64; 2]) -> f64 {
    1000.0 + 1200.0 * (longitude - 11.0) - 600.0 * (latitude - 49.0)
}

fn hgt(south: f64) -> Vec<u8> {
    let sample = |n: i32| {
        slope([11.0 + f64::from(n % 121) / 120.0, south + 1.0 - f64::from(n / 121) / 120.0]).round()
            as i16
    };
    (0..121 * 121).flat_map(|n| sample(n).to_be_bytes()).collect()
}

fn import(place: &Place, options: PlaceOptions) -> Imported {
    place.import(&options, &Limits::default()).unwrap()
}

#[test]
fn tiles_in_degrees_make_one_seamless_ground_in_their_zone_or_in_any_system() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("n50e011.hgt", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(&hgt(50.0)).unwrap();
    let mut place = Place::default();
    place
        .add_ground(&hgt(49.0), &ElevationOptions::default().with_name("srtm/N49E011.hgt"))
        .unwrap();
    place.add_ground(&zip.finish().unwrap().into_inner(), &ElevationOptions::default()).unwrap();
    let cut = PlaceOptions::default().with_bounds([11.4, 49.9, 11.6, 50.1]);
    for (options, name) in
        [(cut, "EPSG:32632"), (cut.with_crs("EPSG:3035").with_step(200.0), "EPSG:3035")]
    {
        let imported = import(&place, options);
        let (world, crs) = (world(&imported), imported.crs.unwrap());
        assert_eq!((crs.to_string().as_str(), imported.warnings), (name, vec![]));
        for at in [[11.5, 50.0], [11.45, 49.9963], [11.58, 50.07]] {
            let [x, z] = crs.to_world(at).unwrap();
            assert_near(world.height(x, z).unwrap(), slope(at), 0.002);
        }
    }
    let nameless = Elevation::read(&hgt(49.0), &ElevationOptions::default().with_name("tile.hgt"))
        .unwrap_err();
    assert!(nameless.cause().contains("does not say where it lies"));
}

#[test]
fn a_maps_tile_is_placed_by_its_name_and_read_by_its_colours() {
    for (colors, pixel) in
        [(Colors::TerrainRgb, [1, 154, 45]), (Colors::Terrarium, [129, 244, 128])]
    {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 16, 16);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&pixel.repeat(256)).unwrap();
        assert!(read(&file).unwrap_err().cause().contains("Terrain-RGB or Terrarium"));
        let tile = Elevation::read(
            &file,
            &ElevationOptions::default().with_colors(colors).with_name("tiles/12/2179/1390.png"),
        )
        .unwrap();
        assert!(tile.asset.heights().all(|own| own == 500.5) && tile.gaps == 0);
        // Its north-west corner is at 11.5137° E and 49.9512° N.
        let [longitude, latitude] = tile.crs.unwrap().to_degrees(tile.origin).unwrap();
        assert!(
            (longitude - 11.5137).abs() < 0.01 && (latitude - 49.9512).abs() < 0.01,
            "{longitude} {latitude}"
        );
    }
}

#[test]
fn rasters_on_one_lattice_are_copied_and_cut_without_resampling() {
    let (height, mut place) = (|i: i32, j: i32| f64::from(i * i + 7 * j), Place::default());
    for first in [0, 20] {
        let half =
            grid([1000.0 + 10.0 * f64::from(first), 5000.0], [20, 9], |i, j| height(i + first, j));
        place.add_ground(half.as_bytes(), &ElevationOptions::default()).unwrap();
    }
    let ground = import(&place, PlaceOptions::default()).ground.unwrap();
    assert_eq!(ground.asset, read(grid([1000.0, 5000.0], [40, 9], height)).unwrap().asset);
    let area = Rect { min: [1175.0, -5060.0], max: [1220.0, -5040.0] };
    let ground = import(&place, PlaceOptions::default().with_area(area)).ground.unwrap();
    assert_eq!(
        (ground.origin, ground.asset),
        (
            [1170.0, -5060.0],
            read(grid([0.0; 2], [6, 3], |i, j| height(i + 17, j + 2))).unwrap().asset
        )
    );
    let missed = place
        .import(&PlaceOptions::default().with_area(Rect::around([0.0; 2], 9.0)), &Limits::default())
        .unwrap_err();
    assert!(missed.to_string().starts_with("area: misses the ground"));
}

#[test]
fn gaps_are_filled_from_their_rims_and_counted_and_the_land_goes_on_from_the_edge() {
    let is_gap = |i: i32, j: i32| (10..30).contains(&i) && (12..25).contains(&j);
    let file =
        grid(
            [0.0; 2],
            [41, 41],
            |i, j| if is_gap(i, j) { -9999.0 } else { f64::from(2000 + 3 * i) },
        );
    let filled = read(&file).unwrap();
    assert!(
        filled.gaps == 260 && filled.warnings[0].starts_with("heights: 260 of 1681 have no data")
    );
    assert_near(land(&filled).height(150.0, -220.0).unwrap(), 2045.0, 0.3);
    assert_near(land(&filled).height(600.0, -220.0).unwrap(), 2120.0, 0.5);
    let kept = Elevation::read(file.as_bytes(), &ElevationOptions::default().with_keep_gaps(true))
        .unwrap();
    assert_eq!(kept.asset.heights().filter(|own| own.is_nan()).count(), 260);
    assert_eq!(read(file.replace("-9999", "null")).unwrap().asset, filled.asset);

    let undeclared = file.replace("-9999", "-32768");
    assert!(read(&undeclared).unwrap().warnings[0].contains("260 of them are -32768"));
    assert_eq!(
        Elevation::read(undeclared.as_bytes(), &ElevationOptions::default().with_no_data(-32768.0))
            .unwrap()
            .asset,
        filled.asset
    );
}

#[test]
fn units_come_from_the_system_or_from_the_user_and_degrees_are_never_taken_for_metres() {
    let (folder, file) = (Folder::new(), grid([6_500_000.0, 1_800_000.0], [2, 2], |_, _| 1000.0));
    let feet = r#"PROJCS["Feet",GEOGCS["GCS_North_American_1983",DATUM["D_North_American_1983",SPHEROID["GRS_1980",6378137.0,298.257222101]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",6500000.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",-118.0],PARAMETER["Scale_Factor",0.9999],PARAMETER["Latitude_Of_Origin",30.0],UNIT["Foot_US",0.3048006096012192]]"#;
    folder.write("g.asc", &file);
    folder.write("g.prj", feet);
    folder.run("import g.asc --units m --strict -o g.json");
    assert_near(folder.json("g.json")["layers"][1]["step"].as_f64().unwrap(), 3.048_006, 1e-6);
    assert_eq!(folder.json("g.json")["layers"][0]["height"], 1000.0);
    for (options, step, height) in [
        (ElevationOptions::default().with_crs("EPSG:2229+6360"), 3.048_006, 304.8006),
        (ElevationOptions::default().with_crs("EPSG:2229+5703"), 3.048_006, 1000.0),
        (ElevationOptions::default().with_units(0.3048), 3.048, 304.8),
    ] {
        let found = Elevation::read(file.as_bytes(), &options).unwrap();
        assert_near(found.step[0], step, 1e-6);
        assert_near(found.asset.heights().next().unwrap().into(), height, 1e-4);
    }
    folder.write(
        "deg.asc",
        grid([8.0, 47.0], [9, 9], |_, _| 5.0).replace("cellsize 10", "cellsize 0.001"),
    );
    assert!(folder.feed("import deg.asc --step 30", &[]).messages.contains("look like degrees"));
    assert!(
        folder
            .run("import deg.asc --ground-crs EPSG:4326 -o deg.json")
            .messages
            .contains("EPSG:32632")
    );
    for (name, message) in
        [("EPSG:99999", "`EPSG:99999` cannot be resolved"), ("EPSG:4326", "is in degrees")]
    {
        let found = Crs::new(name).and_then(|own| own.to_world([0.0; 2])).unwrap_err();
        assert!(found.cause().contains(message), "{found}");
    }
}

#[test]
fn xyz_is_read_in_any_order_and_with_any_separator() {
    let file = include_str!("../../../golden/surveys/ground.xyz");
    let wanted = read(file).unwrap();
    assert!(
        wanted.origin == [500_005.0, -5_200_015.0]
            && wanted.asset.heights().eq([401.5, 402.0, 403.25, 400.0, 400.5, 401.75])
    );
    let reversed: String = file
        .lines()
        .skip(1)
        .collect::<Vec<_>>()
        .iter()
        .rev()
        .flat_map(|line| [line, "\r\n"])
        .collect();
    for variant in [reversed, file.replace(' ', ","), file.replace(' ', ";").replace('.', ",")] {
        assert_eq!(read(variant).unwrap().asset, wanted.asset);
    }
    assert!(
        read(file.replace("500025 5200005", "500021.3 5200005"))
            .unwrap_err()
            .cause()
            .contains("no regular grid")
    );
}

#[test]
fn a_tile_as_geotiff_comes_back_where_it_was() {
    let folder = Folder::new();
    folder.write("g.asc", grid([6_500_000.0, 1_800_000.0], [30, 30], |i, j| f64::from(i * j)));
    folder.run("import g.asc --ground-crs EPSG:2229 --units m -o g.json");
    folder.run("tile --world g.json --origin 1981210,-548700 --size 9 --step 2 -o t.tif");
    folder.run("tile --world g.json --origin 1981210,-548700 --size 9 --step 2 -o t.f32");
    let back = read(folder.read("t.tif")).unwrap();
    assert!(back.asset.heights().flat_map(f32::to_le_bytes).eq(folder.read("t.f32")));
    assert_near(back.origin[0], 1_981_210.0, 1e-6);
    assert_near(back.step[1], 2.0, 1e-9);
    assert_eq!((back.crs.unwrap().to_string(), back.warnings), ("EPSG:2229".into(), vec![]));
}

fn surveyed(table: &str, grades: Option<&str>) -> Imported {
    let (mut place, mut survey): (_, Survey) = (Place::default(), super::read(table).unwrap());
    grades.iter().for_each(|own| survey.add_grades(own.as_bytes()).unwrap());
    place.add_survey(&survey);
    place
        .add_ground(
            grid([500_000.0, 5_200_000.0], [120, 120], |i, _| 400.0 + 0.2 * f64::from(i))
                .as_bytes(),
            &ElevationOptions::default(),
        )
        .unwrap();
    import(&place, PlaceOptions::default())
}

#[test]
fn a_survey_without_a_profile_follows_its_ground() {
    let imported = surveyed("E,N\n500100,5200600\n501100,5200600\n", None);
    let world = world(&imported);
    assert!(imported.warnings.is_empty() && check_routes(&world).unwrap()[0].findings.is_empty());
    assert_near(at(&world.routes()[0], 500.0).position[1], 412.7, 0.01);
    assert!(walk(&world.routes()[0], 50.0).all(|own| (own.grade - 0.02).abs() < 1e-4));
}

#[test]
fn a_line_that_misses_its_ground_gets_the_likely_cause() {
    let line = "500100,5200600\n501100,5200600\n";
    for (table, height, warning) in [
        (
            format!("X,Y\n{line}"),
            410,
            "km from its ground; it would fit with its eastings and northings swapped",
        ),
        (
            "E,N\n1640750,17062336\n1644000,17062336\n".into(),
            410,
            "it would fit if its coordinates were in feet",
        ),
        (
            format!("E,N\n{line}"),
            1350,
            "m above its ground; it would fit if its heights were in feet",
        ),
        (format!("E,N\n{line}"), 0, "m below its ground; its heights are all 0"),
        (
            format!("E,N\n{}", line.replace("501100", "501500")),
            410,
            "leave the ground's data for 3",
        ),
    ] {
        let found = surveyed(&table, Some(&format!("Chainage,Height\n0,{height}\n900,{height}\n")))
            .warnings;
        assert!(found.len() == 1 && found[0].contains(warning), "{found:?}");
    }
}
