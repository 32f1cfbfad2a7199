//! Real files and published figures, which are not ours to distribute.

use std::path::PathBuf;
use std::{env, fs};

use quick_xml::events::Event;
use serde_json::{Value, json};

use super::{read, refused, world};
use crate::common::{apart, assert_near, at, rows, surveyed};

fn path(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("CUTFILL_LINES").expect("CUTFILL_LINES names the files' folder"))
        .join(name)
}

/// Each name and content.
fn files(folder: &str, ending: &str) -> Vec<(String, Vec<u8>)> {
    let names = fs::read_dir(path(folder))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let file = |name: String| (name.clone(), fs::read(path(folder).join(name)).unwrap());
    names.filter(|name| name.ends_with(ending)).map(file).collect()
}

#[test]
#[ignore = "left out: it needs the reference files, in the folder CUTFILL_LINES"]
fn the_published_spirals_are_met_within_a_nanometre() {
    let (all, mut worst) = (files("spirals", ".txt"), 0.0);
    for (name, table) in &all {
        let parts: Vec<_> = name.split('_').collect();
        // Theirs turn towards +y, as ours do towards +z.
        let radii = [parts[2], parts[3]]
            .map(|own| own.parse::<f64>().ok().filter(|own| own.is_finite()).unwrap_or(0.0));
        let kind = parts[0].trim_end_matches("Curve").to_lowercase();
        let route = surveyed(
            json!({ "elements": [{ "length": 100, "radius": radii, "transition": kind }] }),
        );
        for line in String::from_utf8_lossy(table).lines() {
            let row: Vec<f64> = line.split_whitespace().map(|own| own.parse().unwrap()).collect();
            let miss = apart(at(&route, row[0]).position, [row[1], 0.0, row[2]]);
            worst = if miss > worst { miss } else { worst };
        }
    }
    println!("{} spirals, within {worst:e} m", all.len());
    assert!(all.len() == 30 && worst < 1e-9);
}

/// For each alignment, its elements' lengths and Ends, in the file's units.
fn stated(file: &str) -> Vec<Vec<(f64, Vec<f64>)>> {
    let (mut reader, mut all, mut length) =
        (quick_xml::Reader::from_str(file), Vec::<Vec<_>>::new(), 0.0);
    loop {
        match reader.read_event().unwrap() {
            Event::Eof => return all,
            Event::Start(tag) => match tag.local_name().as_ref() {
                "Alignment" => all.push(Vec::new()),
                "Line" | "Curve" | "Spiral" => {
                    length =
                        tag.try_get_attribute("length").unwrap().unwrap().value.parse().unwrap()
                }
                "End" => {
                    let Event::Text(text) = reader.read_event().unwrap() else { panic!() };
                    let end = text
                        .into_inner()
                        .split_whitespace()
                        .map(|own| own.parse().unwrap())
                        .collect();
                    all.last_mut().unwrap().push((length, end));
                }
                _ => {}
            },
            _ => {}
        }
    }
}

#[test]
#[ignore = "left out: it needs the reference files, in the folder CUTFILL_LINES"]
fn every_landxml_file_imports_and_passes_each_end_within_2_mm() {
    let (all, mut misses) = (files("landxml", ".xml"), Vec::new());
    for (name, file) in &all {
        let ((world, warnings), text) = (world(read(file).unwrap()), String::from_utf8_lossy(file));
        let (metres, alignments) =
            (if text.contains("USSurveyFoot") { 1200.0 / 3937.0 } else { 1.0 }, stated(&text));
        assert_eq!(alignments.len(), world.routes().len(), "{name}");
        assert!(
            warnings.iter().all(|own| !own.contains("End") && !own.contains("starts")),
            "{name}: {warnings:?}"
        );
        for (elements, route) in alignments.iter().zip(world.routes()) {
            let mut s = 0.0;
            for (length, end) in elements {
                s += length * metres;
                // Just before it, as the next element starts where the file says.
                let [x, _, z] = at(route, s - 1e-4).position;
                misses.push(apart([x, 0.0, z], [end[1] * metres, 0.0, -end[0] * metres]));
                assert!(misses[misses.len() - 1] < 0.002, "{name} at {s}");
            }
        }
        if name.starts_with("sugargrove") {
            assert!(apart(at(&world.routes()[0], 0.0).position, [0.0; 3]) < 0.002);
            assert_near(world.routes()[0].curves()[2].chainages[0], 53_847.627_2 * 0.3048, 0.002);
        }
    }
    misses.sort_by(f64::total_cmp);
    println!("{} elements, within {} m", misses.len(), misses[misses.len() - 1]);
    assert!(all.len() == 11 && misses.len() > 450);
}

#[test]
#[ignore = "left out: it needs the reference files, in the folder CUTFILL_LINES"]
fn stn02_meets_its_published_tables() {
    let file = |name: &str| fs::read(path(&format!("landxml/stn02_{name}"))).unwrap();
    let table =
        |name: &str| rows(&String::from_utf8(file(name)).unwrap().replace(['"', '\u{feff}'], ""));
    let number = |row: &Value, column: &str| row[column].as_f64().unwrap();
    let mut survey = read(file("rail_staeq.xml")).unwrap();
    ["signals_positions.csv", "signals_stationing_values.csv"]
        .into_iter()
        .for_each(|name| survey.add_markers(&file(name)).unwrap());
    let (world, warnings) = world(survey);
    let (route, mut s) = (&world.routes()[0], 0.0);
    assert!(warnings.len() == 1 && warnings[0].contains("only as a distance from the start"));
    for (row, chainage) in table("alignment_horizontal.csv")
        .iter()
        .zip(table("alignment_stationing_values_by_segment_type.csv"))
    {
        let (sample, length) = (at(route, s), number(row, "Segment Length"));
        assert!(
            apart(
                sample.position,
                [number(row, "Start Point X"), sample.position[1], -number(row, "Start Point Y")]
            ) < 0.001
        );
        assert_near(
            at(route, s + 0.5 * length).chainage,
            number(&chainage, "From (mileage)") + 0.5 * length,
            0.001,
        );
        s += length;
    }
    for row in table("alignment_vertical.csv") {
        let sample = at(route, number(&row, "Start Dist Along"));
        assert_near(sample.position[1], number(&row, "Start Height"), 0.001);
        assert_near(sample.grade, number(&row, "Start Gradient"), 1e-5);
    }
    for row in table("alignment_cant.csv") {
        let middle =
            at(route, number(&row, "Start Dist Along") + 0.5 * number(&row, "Horizontal Length"));
        let [left, right] = ["left", "right"].map(|rail| {
            0.5 * (number(&row, &format!("Start Cant {rail}"))
                + number(&row, &format!("End Cant {rail}")))
        });
        // The last curve turns right, in the file and by the tables' own directions. The tables give
        // its radius and its cant as for a turn to the left.
        let [left, right] = if middle.s > 1029.0 { [right, left] } else { [left, right] };
        assert_near(middle.lift - 0.75 * middle.right[1], left, 0.001);
        assert_near(middle.lift + 0.75 * middle.right[1], right, 0.001);
    }
    let (by_distance, by_chainage) = world.line().markers().split_at(4);
    for ((signal, twin), row) in
        by_distance.iter().zip(by_chainage).zip(table("signals_positions.csv"))
    {
        let sample = at(route, number(&row, "Distance Along"));
        let [x, y, z] = [0, 1, 2].map(|axis| signal.position[axis] - sample.position[axis]);
        assert_near(twin.s, sample.s, 0.001);
        assert_near(
            x * sample.tangent[2] - z * sample.tangent[0],
            number(&row, "Offset Horizontal"),
            0.001,
        );
        assert_eq!(
            (y, signal.backward, &signal.name),
            (2.5, number(&row, "Rotation") > 1.0, &twin.name)
        );
    }
}

#[test]
#[ignore = "left out: it needs the reference files, in the folder CUTFILL_LINES"]
fn the_tables_agree_with_their_published_columns_but_for_three_typos() {
    let file = |name: &str| fs::read(path(&format!("tables/{name}.csv"))).unwrap();
    for (name, end, within) in
        [("road_class2_table_corrected", 3535.507, 0.003), ("hintcad_jd", 1_659.917_428_04, 1e-4)]
    {
        let (world, warnings) = world(read(file(name)).unwrap());
        assert_eq!(warnings, [""; 0]);
        assert_near(at(&world.routes()[0], 1e9).chainage, end, within);
    }
    let message = refused(file("road_class2_table"));
    let places: Vec<_> = message.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(
        places,
        ["row 7 (JD5), column `Y`", "row 4 (JD2), column `转角值`", "row 8 (JD6), column `YH`"]
    );
}
