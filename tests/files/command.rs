//! The command, run as people run it.

use std::fs;
use std::io::{BufRead, BufReader, Cursor, Write};

use crate::common::folder::Folder;
use crate::common::preset;
use cutfill::{Grid, Recipe};
use serde_json::{Value, json};

#[test]
fn the_main_job_writes_a_16_bit_png_of_the_planet() {
    let (folder, world) = (Folder::new(), preset("planet", 424_242));
    assert_eq!(folder.run("tile --seed 424242 -o planet.png").out, "");
    let mut reader = png::Decoder::new(Cursor::new(folder.read("planet.png"))).read_info().unwrap();
    let (mut bytes, mut expected) = (vec![0; 2 * 2049 * 2049], vec![0_u16; 2049 * 2049]);
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(
        (frame.width, frame.color_type, frame.bit_depth),
        (2049, png::ColorType::Grayscale, png::BitDepth::Sixteen)
    );
    world.tile(&Grid::tile([0, 0], 2049, 0.5).unwrap(), &mut expected).unwrap();
    assert!(bytes.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair)).eq(expected));

    let (sidecar, range) = (folder.json("planet.png.json"), world.height_range());
    assert_eq!(sidecar["height_range"], json!([range.low, range.high]));
    assert_eq!(
        (&sidecar["step"], &sidecar["clamped"], folder.files()),
        (&json!(0.5), &json!(0), 2)
    );
}

#[test]
fn a_tile_from_the_command_has_the_prototypes_bits() {
    let record: Value =
        serde_json::from_str(include_str!("../../golden/records/planet.json")).unwrap();
    let folder = Folder::new();
    for point in record["worlds"][3]["points"].as_array().unwrap() {
        let [x, z] = [&point["at"][0], &point["at"][1]];
        let bits = u64::from_str_radix(
            point["layers"].as_array().unwrap().last().unwrap()[1].as_str().unwrap(),
            16,
        )
        .unwrap();
        folder.run(&format!("tile --seed 20260705 --origin {x},{z} --size 1 -o one.F64"));
        assert_eq!(folder.read("one.F64"), bits.to_le_bytes());
        assert_eq!(
            folder.run(&format!("height {x} {z} --seed 20260705")).out,
            format!("{}\n", f64::from_bits(bits))
        );
    }
}

#[test]
fn heights_come_in_every_form() {
    let (folder, world) = (Folder::new(), preset("planet", 16));
    let (height, [nx, ny, nz]) =
        (world.height(-0.5, -1e3).unwrap(), world.normal(-0.5, -1e3, 2.0).unwrap());
    let ask = |flags| folder.run(&format!("height --seed 0x10 -.5 -1e3 {flags}")).out;
    assert_eq!(ask("--as f32"), format!("{}\n", height as f32));
    assert!(
        (world.height_range().to_metres(ask("--as u16").trim().parse().unwrap()) - height).abs()
            < 0.001
    );
    assert_eq!(ask("--normal 2"), format!("{nx} {ny} {nz}\n"));
    assert!(ask("--layers").ends_with(&format!("\n{height}\tmounds\n")));
}

#[test]
fn a_spreadsheets_error_is_no_comment() {
    for row in ["#N/A,2", "#DIV/0!;2", "1,#VALUE!", "#WERT!\t#NAME?"] {
        let ran = Folder::new().feed("height", format!("#note!\n{row}\n").as_bytes());
        assert!(ran.status == 2 && ran.messages.contains("line 2: `#"), "{row}: {}", ran.messages);
    }
}

#[test]
fn lines_of_points_read_as_people_save_them() {
    let (folder, world) = (Folder::new(), preset("planet", 0));
    let expected =
        format!("{}\n{}\n", world.height(1.5, -2.0).unwrap(), world.height(30.0, 4.0).unwrap());
    for text in [
        "1.5 -2\n30 4",
        "\u{feff}X,Z\r\n1.5, -2\r\n\r\n,\r\n3e1,+4,\r\n",
        "# camp\n\"1.5\";\"−2\"\n30\t4 # gate\n",
        "1.5,-2\r30,4\r",
        "name,z,y,x,note\ngate,-2,9,1.5,old\nwell,4,,30,\n",
    ] {
        let wide: Vec<_> = "\u{feff}"
            .encode_utf16()
            .chain(text.trim_start_matches('\u{feff}').encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect();
        for bytes in [text.as_bytes(), &wide] {
            assert_eq!(folder.feed("height", bytes).out, expected, "{text:?}");
        }
    }
    for (line, cause) in [
        ("1,5 2,5", "3 values"),
        ("1,5;2", "with a point"),
        ("1 nan", "finite"),
        ("2e9 0", "limit"),
        ("z,x", "not a number"),
    ] {
        let ran = folder.feed("height", format!("1.5 -2\r\n{line}\r\n").as_bytes());
        assert!(
            ran.status == 2 && ran.messages.contains("line 2: ") && ran.messages.contains(cause),
            "{}",
            ran.messages
        );
        assert_eq!(ran.out.lines().next(), expected.lines().next());
    }
}

#[test]
fn a_point_is_answered_before_the_next_is_asked() {
    let folder = Folder::new();
    let mut child = folder.start("height");
    let (mut asking, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for x in 0..3 {
        writeln!(asking, "{x} 0").unwrap();
        assert_eq!(
            answers.next().unwrap().unwrap(),
            cutfill::planet_height(x.into(), 0.0, 0).unwrap().to_string()
        );
    }
    drop(asking);
    assert!(child.wait().unwrap().success());
}

#[test]
fn shards_cover_a_range_once_whether_counted_from_0_or_1() {
    for first in [0, 1] {
        let folder = Folder::new();
        for shard in first..first + 3 {
            let ran =
                folder.run(&format!("tile --tiles -1,-1..1,0 --size 9 --shard {shard}/3 -o t.r16"));
            assert!(
                ran.messages.contains("[2/2]") && ran.messages.contains("wrote 2 tiles and kept 0")
            );
        }
        assert_eq!(folder.files(), 12);
        folder.run("tile --tile -1,0 --size 9 -o alone.r16");
        assert_eq!(folder.read("t_-1_0.r16"), folder.read("alone.r16"));
    }
}

#[test]
fn a_range_resumes_and_redoes_only_what_is_missing_damaged_or_stale() {
    let (folder, line) =
        (Folder::new(), "tile --tiles 0,0..1,1 --size 33 --step 0.1 -o out/{i}/{j}.png");
    folder.run(line);
    let whole = folder.read("out/1/0.png");
    assert!(folder.run(line).messages.contains("wrote 0 tiles and kept 4"));
    folder.write("out/1/0.png", "damaged");
    fs::remove_file(folder.0.path().join("out/0/1.png.json")).unwrap();
    assert!(folder.run(line).messages.contains("wrote 2 tiles and kept 2"));
    assert_eq!(folder.read("out/1/0.png"), whole);
    for change in ["--seed 1", "--seed 1 --world highlands", "--seed 1 --world highlands --normals"]
    {
        assert!(
            folder.run(&format!("{line} {change}")).messages.contains("wrote 4 tiles and kept 0")
        );
    }
}

#[test]
fn clamped_samples_are_reported() {
    let folder = Folder::new();
    folder.write("low.json", json!({ "version": 1, "height_range": [0, 1], "layers": [{ "type": "flat", "height": 2 }] }));
    assert!(
        folder
            .run("tile --world low.json --size 3 -o t.raw")
            .messages
            .contains("warning: 9 samples")
    );
    assert_eq!(
        (folder.read("t.raw"), &folder.json("t.raw.json")["clamped"]),
        (vec![255; 18], &json!(9))
    );
}

#[test]
fn bad_input_exits_with_2_names_the_cause_and_leaves_every_file_as_it_was() {
    let folder = Folder::new();
    folder.write("old.png", "precious");
    folder.write("blocked.png.json/inside", "");
    folder.write(
        "many.json",
        json!({ "version": 1, "layers": [{ "type": "noise", "octaves": 476 }] }),
    );
    folder.write("loop.json", json!({ "version": 1, "base": "loop.json" }));
    for (line, words) in [
        ("tile -o old.png --seed 4294967296", "32 bits"),
        ("tile -o old.png --seed -1", "32 bits"),
        ("tile -o old.png --size 0", "size: 0"),
        ("tile -o old.png --size 1000000", "limit of 16385"),
        ("tile -o old.png --step 0", "step: 0"),
        ("tile -o old.png --step NaN", "not a finite number"),
        ("tile -o old.png --origin 1e9,0", "last sample"),
        ("tile -o old.png --tile 1", "two numbers"),
        ("tile -o old.png --threads 5000", "threads: 5000"),
        ("tile -o old.png --world many.json", "many.json: layers[0].octaves: 476"),
        ("tile -o old.png --world loop.json", "its own base"),
        ("tile -o old.png --world highland", "the nearest is `highlands`"),
        ("tile -o old.png --world none.json", "none.json: "),
        ("tile -o old.png --tiles 0,0..1,1 --shard 3/2", "no shard 3 of 2"),
        ("tile -o old.png --tiles 0,0..999999,0", "--tiles: "),
        ("tile -o {i}.png --tiles 0,0..1,1", "share a name"),
        ("tile -o new.jpg", "new.jpg: extension `jpg`"),
        ("tile -o new.r16 --normals", "normals: go into"),
        ("tile -o none/new.png", "there is no folder none"),
        ("tile -o old.png/new.png", "cannot be written"),
        ("tile -o blocked.png", "blocked.png.json: cannot be written"),
        ("map -o new.exr", ".png"),
        ("height 1", "<Z>"),
        ("height 0 2e9", "z = 2e9"),
        ("preset moon", "unknown name `moon`"),
        ("sites --world highlands", "no `plateaus`"),
        ("stats old.png", "old.png: --step: "),
        ("stats old.png --step 1 --range 0,1", "old.png: PNG: "),
        ("stats --seeds 0..4294967295", "limit of 100000"),
        ("golden check many.json", "no golden record"),
    ] {
        let ran = folder.feed(line, b"");
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.messages.contains(words),
            "{line}: {}",
            ran.messages
        );
        assert_eq!((folder.files(), folder.read("old.png")), (4, b"precious".to_vec()), "{line}");
    }
}

#[test]
fn a_base_file_is_found_from_the_file_that_names_it() {
    let folder = Folder::new();
    folder.write("worlds/mine.json", json!({ "version": 1, "base": "parts/middle.json" }));
    folder.write("worlds/parts/middle.json", json!({ "version": 1, "base": "../level.json" }));
    folder.write(
        "worlds/level.json",
        json!({ "version": 1, "layers": [{ "type": "flat", "height": 4.5 }] }),
    );
    assert_eq!(folder.run("height 0 0 --world worlds/mine.json").out, "4.5\n");
}

#[test]
fn presets_schema_sites_and_maps_print() {
    let folder = Folder::new();
    assert!(
        folder
            .run("preset")
            .out
            .lines()
            .map(|line| line.split(' ').next().unwrap())
            .eq(cutfill::PRESETS.iter().map(|preset| preset.name))
    );
    for line in ["preset highlands", "preset highlands --full"] {
        assert_eq!(
            Recipe::from_json(folder.run(line).out).unwrap().digest(),
            Recipe::preset("highlands").unwrap().digest()
        );
    }
    assert_eq!(folder.run("schema").out, Recipe::schema());
    assert_eq!(folder.run("sites").out.lines().count(), 1 + 16 * 16);
    for (flags, size) in [("--size 65", (65, 65)), ("--oblique --size 65", (1600, 700))] {
        folder.run(&format!("map -o map.png --step 8 {flags}"));
        let mut reader =
            png::Decoder::new(Cursor::new(folder.read("map.png"))).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        assert_eq!(reader.info().size(), size);
        assert!(pixels.chunks(3).collect::<std::collections::BTreeSet<_>>().len() > 1000);
    }
}

#[test]
fn stats_agree_between_a_seed_and_its_file_and_make_a_target() {
    let folder = Folder::new();
    let stats = |line: &str| {
        serde_json::from_str::<Value>(&folder.run(&format!("stats --json {line}")).out).unwrap()
    };
    folder.run("tile --world highlands --size 129 --step 32 -o hills.f64");
    let (mut of_seed, of_file) =
        (stats("--world highlands --size 129 --step 32"), stats("hills.f64"));
    of_seed["maps"][0]["name"] = "hills.f64".into();
    assert_eq!(of_seed, of_file);
    assert!(folder.run("stats hills.f64").out.contains("reachable"));

    let layer: Value = serde_json::from_str(&folder.run("stats hills.f64 --target").out).unwrap();
    folder.write("tall.json", json!({ "version": 1, "base": "planet", "layers": [layer] }));
    let [wanted, got] = [of_file, stats("--world tall.json --step 16")]
        .map(|stats| stats["maps"][0]["quantiles"][16].as_f64().unwrap());
    assert!((got - wanted).abs() < 0.1 * wanted, "{got} {wanted}");

    let seeds = stats("--seeds 3..5,3 --size 129");
    assert_eq!(seeds["most_alike"], json!({ "maps": ["seed 3", "seed 3"], "correlation": 1.0 }));
    assert!(
        seeds["spread"]["relief"]["least"].as_f64() < seeds["spread"]["relief"]["most"].as_f64()
    );
    assert_eq!(folder.run("stats --seeds 3..5 --size 65").out.lines().count(), 1 + 3 + 4 + 1);
    assert_eq!(folder.run("stats --seeds 3..5 --size 65 --target=each").out.lines().count(), 3 + 2);
}

#[test]
fn golden_checks_pass_and_then_name_the_layer_that_was_edited() {
    let folder = Folder::new();
    assert!(folder.run("selftest").out.contains("ok      planet"));
    folder.run("golden record --seeds 1..2 -o golden.json");
    assert!(folder.run("golden check golden.json").out.starts_with("ok: "));
    folder.write(
        "edited.json",
        json!({ "version": 1, "base": "planet", "layers": [{ "id": "slopes", "damping": 601 }] }),
    );
    let ran = folder.feed("golden check golden.json --world edited.json", b"");
    assert!(
        ran.status == 1 && ran.messages.contains("seed 1, layer `slopes`, at x = 0, z = 0"),
        "{}",
        ran.messages
    );
}
