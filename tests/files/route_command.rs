//! The command's verbs for routes.

use std::io::Cursor;

use crate::common::folder::Folder;
use crate::common::{at, preset, rows};
use cutfill::Along;
use serde_json::{Value, json};

fn with_two_routes() -> Folder {
    let folder = Folder::new();
    folder.write("two.json", json!({ "version": 1, "base": "planet", "routes": [
        { "name": "main", "spline": { "points": [[0, 20, 0], [300, 20, 0]] } },
        { "name": "支線", "spline": { "points": [[0, 0, 200], [150, 0, 260], [400, 0, 190]], "relative": true } },
    ] }));
    folder
}

#[test]
fn route_prints_the_librarys_bits() {
    let (world, table) =
        (preset("yamaai", 0), Folder::new().run("route --world yamaai --count 240").out);
    assert!(table.starts_with("s,x,y,z,tx,ty,tz,section,ground,"));
    assert_eq!(rows(&table).len(), 241);
    for (row, k) in rows(&table).into_iter().zip(0..) {
        let sample = world.routes()[0].sample(Along::Fraction, f64::from(k) / 240.0).unwrap();
        let [x, _, z] = sample.position;
        let columns = |names: [&str; 3]| names.map(|name| row[name].as_f64().unwrap());
        assert_eq!(
            [["x", "y", "z"], ["tx", "ty", "tz"], ["ux", "uy", "uz"]].map(columns),
            [sample.position, sample.tangent, sample.up]
        );
        assert_eq!(
            columns(["s", "ground", "curvature"]),
            [sample.s, world.height(x, z).unwrap(), sample.curvature]
        );
        assert_eq!(row["section"], sample.section.name());
    }
}

#[test]
fn route_takes_a_name_steps_distances_and_points() {
    let folder = with_two_routes();
    let column = |flags: &str, name: &str| -> Value {
        rows(&folder.run(&format!("route --world two.json {flags}")).out)
            .iter()
            .map(|row| row[name].clone())
            .collect()
    };
    assert_eq!(column("--every 100", "s").as_array().unwrap().len(), 4);
    assert_eq!(column("--at -5,12.5", "s"), json!([0.0, 12.5]));
    assert_eq!(column("支線 --at 0", "z"), json!([200.0]));
    assert_eq!(column("--nearest -3,4", "distance"), json!([5.0]));
    assert_eq!(column("--nearest -3,24,0", "distance"), json!([5.0]));
    let sections = rows(&folder.run("route --world yamaai --sections").out);
    assert_eq!(sections[1], json!({ "section": "bridge", "from": 38.511_653, "to": 64.186_089 }));
}

#[test]
fn route_refuses_what_it_cannot_do() {
    let folder = with_two_routes();
    for (line, words) in [
        ("route --every 5", "has no `routes`"),
        ("route mian --world two.json --every 5", "nearest is `main`"),
        ("route --world two.json --every 0", "--every"),
        ("route --world two.json --every 1e-12", "limit"),
        ("route --world two.json --count 0", "--count"),
        ("route --world two.json --at 1,nan", "--at"),
        ("route --world two.json --nearest 1", "X,Z"),
        ("route --world two.json", "--every"),
    ] {
        let ran = folder.feed(line, b"");
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.messages.contains(words),
            "{line}: {}",
            ran.messages
        );
    }
}

#[test]
fn what_resolve_prints_gives_the_same_tile_and_routes() {
    let folder = with_two_routes();
    folder.write("resolved.json", folder.run("resolve --world two.json --seed 5").out);
    assert!(folder.json("resolved.json")["routes"][1]["sections"].is_array());
    let [given, resolved] = ["two", "resolved"].map(|name| {
        folder.run(&format!(
            "tile --world {name}.json --seed 5 --origin -20,-20 --size 220 --step 2 -o {name}.f64"
        ));
        (
            folder.read(&format!("{name}.f64")),
            folder.run(&format!("route 支線 --world {name}.json --seed 5 --every 7")).out,
        )
    });
    assert!(given == resolved);
}

#[test]
fn check_exits_with_1_when_it_finds_something() {
    let folder = Folder::new();
    let fine = folder.run("check --world yamaai").out;
    assert!(
        fine.contains("steepest grade   10.20% at 158.4 m") && fine.contains("m³ cut"),
        "{fine}"
    );
    let routes = json!([{ "name": "loop", "limits": { "max_grade": 0.1 } }]);
    folder.write("strict.json", json!({ "version": 1, "base": "yamaai", "routes": routes }));
    let ran = folder.feed("check --world strict.json --json", b"");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, &report["routes"][0]["findings"][0]["fault"]), (1, &json!("grade")));
}

#[test]
fn height_gives_the_water_too() {
    let printed = Folder::new().feed("height --world yamaai --water", b"16,0\n-22 31\n").out;
    let (world, lines) = (preset("yamaai", 0), printed.lines().collect::<Vec<_>>());
    let water = world.water(16.0, 0.0).unwrap().unwrap();
    assert_eq!(lines, [&format!("{} {}", water.level, water.depth), "dry"]);
}

#[test]
fn a_map_shows_each_section_and_water_in_a_colour_of_its_own() {
    let (folder, world) = (Folder::new(), preset("yamaai", 0));
    let [drawn, bare] = ["", " --bare"].map(|flag| {
        folder.run(&format!(
            "map --world yamaai --origin -50,-50 --size 401 --step 0.25 -o m.png{flag}"
        ));
        let mut reader = png::Decoder::new(Cursor::new(folder.read("m.png"))).read_info().unwrap();
        let mut bytes = vec![0; 3 * 401 * 401];
        reader.next_frame(&mut bytes).unwrap();
        bytes
    });
    let mut places = [20.0, 50.0, 110.0].map(|s| at(&world.routes()[0], s).position).to_vec();
    places.push([21.0, 0.0, 35.0]);
    let mut colours = Vec::new();
    for [x, _, z] in places {
        let pixel = ((z + 50.125) * 4.0) as usize * 401 + ((x + 50.125) * 4.0) as usize;
        let colour = drawn.as_chunks::<3>().0[pixel];
        assert!(colour != bare.as_chunks().0[pixel] && !colours.contains(&colour), "{x}, {z}");
        colours.push(colour);
    }
    assert!(colours[3][2] > colours[3][0], "water is blue");
}
