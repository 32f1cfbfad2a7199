use serde_json::json;

use crate::common::folder::Folder;
use crate::common::rows;

#[test]
fn run_prints_every_tick_and_writes_a_replay_that_verifies() {
    let folder = Folder::new();
    let inputs = json!([
        { "time": 9, "type": "remove_train", "train": "local" },
        { "time": 7, "type": "speed", "speed": 3 },
        { "tick": 30, "type": "change", "change": { "type": "crater", "center": [0, 40], "radius": 3, "depth": 1 } },
    ]);
    folder.write("inputs.json", inputs);
    let table = rows(
        &folder
            .run("run --world yamaai --seconds 10 --rate 20 --inputs inputs.json -o match.replay")
            .out,
    );
    assert_eq!(
        (table.len(), &table[179]["time"], &table[179]["train"], &table[179]["speed"]),
        (180, &json!(8.95), &json!("local"), &json!(3.0))
    );
    assert!(folder.run("verify match.replay").messages.starts_with("whole: 10 checkpoints agree"));

    let file = folder.read("match.replay");
    let cut = folder.feed("verify -", &file[..file.len() - 50]);
    assert!(
        cut.status == 2
            && cut.messages.contains("cut short")
            && cut.messages.contains("9 checkpoints agree"),
        "{}",
        cut.messages
    );
    assert!(folder.feed("verify inputs.json", b"").messages.contains("is no cutfill replay"));

    folder.write("inputs.json", json!([{ "time": 1, "type": "reverse", "train": "locl" }]));
    let refused =
        folder.feed("run --world yamaai --seconds 2 --inputs inputs.json -o match.replay", b"");
    assert!(
        refused.status == 2
            && refused.messages.contains("[0].train: unknown name `locl`; the nearest is `local`")
    );
    assert_eq!(folder.read("match.replay"), file);
}

#[test]
fn run_goes_on_from_a_snapshot_and_lists_events() {
    let folder = Folder::new();
    let whole = folder.run("run --world yamaai --seconds 30 --every 600").out;
    folder.run("run --world yamaai --seconds 20 --every 0 --snapshot late.bin");
    let late = folder.run("run --world yamaai --seconds 10 --every 600 --restore late.bin").out;
    assert_eq!(rows(&late), rows(&whole)[2..]);
    assert!(
        folder
            .run("run --world yamaai --seconds 1 --events")
            .out
            .contains(",local,arrived,Yamaai\n")
    );
    assert_eq!(rows(&folder.run("run --world metro --seconds 0 --cars").out).len(), 16);
}

#[test]
fn audit_and_verify_name_the_cheat() {
    let folder = Folder::new();
    folder.write("flat.json", json!({ "version": 1 }));
    folder.write("honest.csv", "time,x,y,z\n0,0,0,0\n0.1,0.5,0,0\n");
    assert_eq!(folder.run("audit honest.csv --world flat.json").messages, "no offence in 2 rows\n");
    assert_eq!(folder.feed("audit honest.csv --world flat.json --speed 1", b"").status, 1);

    folder.write(
        "trace.csv",
        "time,x,y,z,player\n0,0,0,0,=a\n0,5,0,0,3\n1,0,-2,0,=a\n1.5,0,-3,0,=a\n",
    );
    let ran = folder.feed("audit trace.csv --world flat.json", b"");
    assert_eq!(
        (ran.status, ran.out.as_str()),
        (1, "player,cheat,time,until,x,y,z,size,count\n'=a,underground,1,1.5,0,-3,0,3,2\n")
    );

    folder.write("key", "ab".repeat(32) + "\r\n");
    folder.run("run --world flat.json --seconds 2 --trace trace.csv --key key -o match.replay");
    let ran = folder.feed("verify match.replay --key key", b"");
    assert!(ran.status == 1 && ran.out.contains("2147483648,underground,1,1.5"));
    assert_eq!(folder.feed("verify match.replay", b"").status, 2);

    let ran = folder.feed("audit - --world flat.json", b"time,x,y,z\n2,0,-5,0\n1,0,0,0\n");
    assert!(
        ran.status == 2
            && ran.out.contains("underground")
            && ran.messages.contains("row 3, time: 1 is before")
    );
}

#[test]
fn floors_rays_and_digests_print() {
    let folder = Folder::new();
    assert_eq!(rows(&folder.run("floor 23,12.5,-26 --world yamaai").out)[0]["solid"], "tunnel");
    assert_eq!(
        rows(&folder.run("ray -8,80,-13 -8,0,-13 --world yamaai --rounding u16").out)[0]["solid"],
        "ground"
    );
    assert!(rows(&folder.run("ray -8,80,-13 8,80,-13 --world yamaai").out).is_empty());
    let world = crate::common::preset("planet", 3).digest();
    assert!(folder.run("digest --seed 3").out.ends_with(&format!("world  {world}\n")));
    let parts =
        rows(&folder.run(&format!("digest --size 9 --parts 3 --nonce {}", "0f".repeat(16))).out);
    assert_eq!((parts.len(), &parts[2]["first"], &parts[2]["z"]), (3, &json!(54.0), &json!(3.0)));
}
