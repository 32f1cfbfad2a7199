//! Mapped lines: reading them, fitting them, and how they meet.
#![allow(clippy::disallowed_methods, reason = "no bits depend on it")]

use std::io::Write;

use cutfill::import::{ElevationOptions, Imported, MapOptions, Place, PlaceOptions};
use cutfill::{EventKind, JunctionKind, Limits, Section, Simulation, World};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::elevation::with;
use super::utf16;
use crate::common::folder::Folder;
use crate::common::networks::findings;
use crate::common::{assert_near, at, cases, kinds, walk};

const GEOJSON: &str = include_str!("../../../golden/surveys/map.geojson");
const OSM: &str = include_str!("../../../golden/surveys/map.osm");
const GPX: &str = include_str!("../../../golden/surveys/track.gpx");

/// Rolling land under the samples, in their UTM zone.
fn hills() -> String {
    let height = |n: i32| {
        format!(
            "{:.2}",
            400.0 + 0.4 * f64::from(n % 40) + 3.0 * (f64::from(n % 40 + n / 40) / 2.0).sin()
        )
    };
    format!(
        "ncols 40\nnrows 30\nxllcorner 499700\nyllcorner 5199500\ncellsize 40\n{}\n",
        (0..1200).map(height).collect::<Vec<_>>().join(" ")
    )
}

fn import(
    file: impl AsRef<[u8]>,
    tags: &[&str],
    ground: Option<&str>,
) -> cutfill::Result<Imported> {
    let mut place = Place::default();
    place.add_map(file.as_ref(), &MapOptions::default().with_tags(tags))?;
    ground
        .map(|own| {
            place.add_ground(own.as_bytes(), &ElevationOptions::default().with_crs("EPSG:32632"))
        })
        .transpose()?;
    place.import(&PlaceOptions::default(), &Limits::default())
}

pub fn world(imported: &Imported) -> World {
    with(&imported.recipe, imported.ground.as_ref().map(|own| &own.asset)).unwrap()
}

/// Some lines in metres, each with its tags.
fn lines(all: &[(Value, Vec<[f64; 2]>)]) -> String {
    let feature = |(tags, points): &(Value, Vec<[f64; 2]>)| {
        let points: Vec<_> = points.iter().map(|[x, y]| [500_000.0 + x, 5_200_000.0 + y]).collect();
        json!({ "type": "Feature", "properties": tags, "geometry": { "type": "LineString", "coordinates": points } })
    };
    json!({ "type": "FeatureCollection", "crs": { "properties": { "name": "EPSG:32632" } }, "features": all.iter().map(feature).collect::<Value>() }).to_string()
}

#[test]
fn ways_are_chained_and_keep_their_bridge_gauge_and_name_and_shared_nodes_connect_them() {
    let imported = import(GEOJSON, &["railway", "highway"], Some(&hills())).unwrap();
    let (world, recipe) =
        (world(&imported), serde_json::from_str::<Value>(&imported.recipe).unwrap());
    assert_eq!((&imported.warnings, findings(&world)), (&vec![], vec![]));
    assert!(world.routes().iter().map(|own| own.name()).eq([
        "Valley line",
        "siding",
        "High Street",
        "residential"
    ]));
    let main = &world.routes()[0];
    assert_eq!(
        (kinds(main), &recipe["routes"][0]["track"]["gauge"]),
        (vec![Section::Open, Section::Bridge, Section::Open], &json!(1.0))
    );
    assert_near(main.sections()[1].from, 200.0, 0.1);
    // The nodes lie on an arc of 400 m.
    assert!(
        main.curves().len() == 1 && (main.curves()[0].radius - 400.0).abs() < 40.0,
        "{:?}",
        main.curves()
    );
    assert!(walk(main, 5.0).all(|own| own.grade.abs() <= 0.025));
    assert_eq!(world.line().turnouts().len(), 1);
    assert!(
        world
            .junctions()
            .iter()
            .map(|own| own.kind)
            .eq([JunctionKind::LevelCrossing, JunctionKind::Roads])
    );
    assert!(
        Simulation::new(&world, 10)
            .unwrap()
            .step(900)
            .iter()
            .any(|event| event.kind == EventKind::Arrived(None))
    );
}

#[test]
fn tags_choose_the_lines() {
    let names = |tags: &[&str]| {
        world(&import(GEOJSON, tags, None).unwrap())
            .routes()
            .iter()
            .map(|own| own.name().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(names(&[]), ["Valley line", "siding"]);
    assert_eq!(names(&["highway=tertiary,secondary"]), ["High Street"]);
    assert!(
        import(GEOJSON, &[], None)
            .unwrap()
            .report
            .iter()
            .any(|line| line.contains("roads are left out"))
    );
    assert_eq!(
        import(GEOJSON, &["canal"], None).unwrap_err().cause(),
        "has no line with the tag `canal`"
    );
}

#[test]
fn openstreetmap_reads_alike_however_it_is_saved_and_carries_its_credit() {
    let imported = import(OSM, &[], Some(&hills())).unwrap();
    let (world, meta) =
        (world(&imported), &serde_json::from_str::<Value>(&imported.recipe).unwrap()["meta"]);
    assert_eq!(
        meta,
        &json!({ "credit": "© OpenStreetMap contributors, ODbL", "crs": "EPSG:32632" })
    );
    assert_eq!(
        (world.routes().len(), kinds(world.route(Some("Talstraße")).unwrap())),
        (2, vec![Section::Open, Section::Tunnel])
    );
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(OSM.as_bytes()).unwrap();
    let (nodes, ways) =
        OSM.trim_end().trim_end_matches("</osm>").split_at(OSM.find("<way").unwrap());
    let (head, nodes) = nodes.split_at(OSM.find("<node").unwrap());
    for file in [
        packed.finish().unwrap(),
        utf16(OSM, u16::to_le_bytes),
        format!("{head}{ways}{nodes}</osm>").into(),
    ] {
        assert_eq!(import(file, &[], Some(&hills())).unwrap().recipe, imported.recipe);
    }
    let lacking = OSM.replace(r#"<node id="1""#, r#"<node id="7""#);
    assert!(
        Place::default().add_map(lacking.as_bytes(), &MapOptions::default()).unwrap()[0]
            .contains("lacks 1 nodes")
    );
}

#[test]
fn a_gpx_track_keeps_its_heights_without_ground() {
    let world = world(&import(GPX, &[], None).unwrap());
    let route = world.route(Some("Höhenweg")).unwrap();
    assert_near(at(route, 0.0).position[1], 400.0, 0.3);
    assert_near(at(route, route.length()).position[1], 419.4, 0.3);
}

#[test]
fn a_ring_is_laid_in_two_halves_that_join_and_a_bridge_clears_the_line_below() {
    let ring = (0..=36)
        .map(|n| (f64::from(n % 36) * 10.0).to_radians().sin_cos())
        .map(|(y, x)| [300.0 + 250.0 * x, 250.0 * y])
        .collect();
    let imported =
        import(lines(&[(json!({ "railway": "rail" }), ring)]), &[], Some(&hills())).unwrap();
    let ring = world(&imported);
    assert_eq!(
        (ring.routes().len(), ring.line().joins().len(), findings(&ring)),
        (2, 2, vec![]),
        "{:?}",
        imported.warnings
    );

    let road = |span: [f64; 2], bridge: &str| {
        (json!({ "highway": "primary", "bridge": bridge }), span.map(|y| [300.0, y]).to_vec())
    };
    let all = [
        (json!({ "railway": "rail" }), vec![[0.0; 2], [600.0, 0.0]]),
        road([-300.0, -30.0], "no"),
        road([-30.0, 30.0], "yes"),
        road([30.0, 300.0], "no"),
    ];
    let world = world(&import(lines(&all), &["railway", "highway"], Some(&hills())).unwrap());
    assert!(
        at(&world.routes()[1], 300.0).position[1] - at(&world.routes()[0], 300.0).position[1] > 7.5
    );
    assert_eq!((world.junctions().len(), findings(&world)), (0, vec![]));
}

#[test]
fn faulty_maps_are_refused_with_their_place() {
    for (file, message) in [
        (&GEOJSON[..900], "line 10: the file is cut short here"),
        (&GEOJSON.replace("[500445, 5199995]", "[500445]"), "line 12: `[500445]` is no position"),
        (
            &GEOJSON.replace("\"crs\"", "\"no\""),
            "the point 500000, 5200000: is no longitude and latitude; give the file's coordinate system",
        ),
        (
            &GEOJSON.replace("32632", "99999"),
            "the coordinate system: `urn:ogc:def:crs:EPSG::99999` cannot be resolved",
        ),
        (&OSM.replace("46.9532000", "146"), "line 5, node: its lat, `146`, is not from -90 to 90"),
        (&GPX.replace("406.1", "high"), "line 8, ele: `high` is no height"),
        (r#"{ "version": 2 }"#, "the file: is JSON without a `type`"),
        ("<kml></kml>", "the file: is KML, which is not read"),
    ] {
        let found = import(file, &[], None).unwrap_err().to_string();
        assert!(found.starts_with(message), "{found}");
    }
}

#[test]
fn the_command_imports_a_map_and_locates_places_in_it() {
    let folder = Folder::new();
    folder.write("map.osm", OSM);
    folder.write("hills.asc", hills());
    let refused = folder.feed("import map.osm --ground hills.asc", &[]).messages;
    assert!(refused.contains("hills.asc: names no coordinate system"), "{refused}");
    let said =
        folder.run("import map.osm hills.asc --crs EPSG:32632 --strict -o town.json").messages;
    assert!(
        said.contains("3 ways make 2 routes, which pass within 0.")
            && said.contains("credit: © OpenStreetMap"),
        "{said}"
    );
    let numbers = |line: &str| {
        folder.run(line).out.trim().split(',').map(|own| own.parse().unwrap()).collect::<Vec<f64>>()
    };
    // As PROJ gives it.
    let place = numbers("locate --world town.json --degrees 9,48");
    assert_near(place[0], 500_000.0, 0.001);
    assert_near(place[1], -5_316_300.224, 0.001);
    assert_near(numbers("locate --crs EPSG:32632 --at 500000,-5316300.224")[1], 48.0, 1e-8);
    assert!(folder.feed("locate --at 0,0", &[]).messages.contains("meta.crs: is missing"));
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn a_fitted_line_stays_near_its_nodes_or_says_where_not(
        steps in prop::collection::vec((3.0..150.0_f64, -1.0..1.0_f64), 2..40), sharpness in 0.05..1.5_f64, is_rail: bool,
    ) {
        let (mut nodes, mut angle) = (vec![[0.0; 2]], 0.0);
        for (length, turn) in steps {
            let [x, y] = nodes[nodes.len() - 1];
            angle += turn * sharpness;
            nodes.push([x + length * f64::cos(angle), y + length * f64::sin(angle)]);
        }
        let tags = if is_rail { json!({ "railway": "rail" }) } else { json!({ "highway": "primary" }) };
        let imported = import(lines(&[(tags, nodes.clone())]), &[], None).unwrap();
        let world = world(&imported);
        let miss = |[x, y]: [f64; 2]| world.routes().iter().map(|own| own.nearest_in_plan([500_000.0 + x, -5_200_000.0 - y]).unwrap().distance).min_by(f64::total_cmp).unwrap();
        let is_near = nodes.into_iter().all(|node| miss(node) <= 3.0);
        prop_assert!(is_near || sharpness > 0.5 && imported.warnings.iter().any(|own| own.contains("misses its node at")));
    }
}
