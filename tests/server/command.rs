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

/// The exit status of a run whose reader leaves before it has written anything.
fn unread(folder: &Folder, line: &str) -> Option<i32> {
    let mut child = folder.start(line);
    drop(child.stdout.take());
    child.wait().unwrap().code()
}

#[test]
fn a_verdict_stands_though_nobody_reads_the_rows() {
    let folder = Folder::new();
    let sunk: String = (0..6000).map(|player| format!("0,0,-5,0,{player}\n")).collect();
    folder.write("trace.csv", format!("time,x,y,z,player\n{sunk}"));
    folder.write("flat.json", json!({ "version": 1 }));
    folder.run("run --world flat.json --seconds 2 --trace trace.csv -o match.replay");
    let file = folder.read("match.replay");
    std::fs::write(folder.0.path().join("cut.replay"), &file[..file.len() - 9]).unwrap();
    let lines = ["audit trace.csv --world flat.json", "verify match.replay", "verify cut.replay"];
    assert_eq!(lines.map(|line| unread(&folder, line)), [Some(1), Some(1), Some(2)]);
}

#[test]
fn verify_shows_the_policy_and_can_take_the_callers() {
    let folder = Folder::new();
    folder.write("fly.csv", "Match 12, exported today\n\ntime,x,y,z\n0,0,500,0\n0.05,100,501,0\n");
    folder.write(
        "cues.json",
        json!([{ "type": "policy", "player": 0, "speed": 9000, "flight": 50 }]),
    );
    for lenient in ["--speed 10000 --jump 10000 --gravity 0.01", "--cues cues.json"] {
        folder.run(&format!("run --seconds 1 --trace fly.csv -o p.replay {lenient}"));
        let said = folder.run("verify p.replay").messages;
        assert!(
            said.contains("the file's policy: speed 10000, jump 10000,")
                || said.contains("also gave 1 policies"),
            "{said}"
        );
        for (own, speed) in [("--own-policy", 7), ("--speed 9", 9)] {
            let ran = folder.feed(&format!("verify p.replay {own}"), b"");
            assert!(ran.status == 1 && ran.out.contains("too_fast"));
            assert!(
                ran.messages.contains(&format!("judged by your policy: speed {speed}, jump 1.2,"))
            );
        }
    }
}

#[test]
fn cues_give_the_verbs_the_games_own_things() {
    let folder = Folder::new();
    folder.write("flat.json", json!({ "version": 1 }));
    let house = json!({ "type": "box", "id": 4, "size": [9, 6, 9] });
    folder.write(
        "cues.json",
        json!([{ "time": 2, "type": "move", "id": 4, "position": [0, 0, 0] }, house]),
    );
    folder.write(
        "roof.csv",
        (0..60).map(|n| format!("{},0,3,0\n", f64::from(n) / 20.0)).collect::<String>(),
    );
    let floor = &rows(&folder.run("floor 0,9,0 --world flat.json --cues cues.json").out)[0];
    assert_eq!((&floor["solid"], &floor["object"]), (&json!("object"), &json!(4.0)));
    assert_eq!(folder.feed("audit roof.csv --world flat.json", b"").status, 1);
    folder.run("audit roof.csv --world flat.json --cues cues.json --cache 1");
    folder
        .run("run --world flat.json --seconds 3 --trace roof.csv --cues cues.json -o match.replay");
    assert!(folder.run("verify match.replay").messages.contains("0 policies and 1 objects"));
}

#[test]
fn untrusted_refuses_by_name_what_the_defaults_take() {
    let folder = Folder::new();
    let layers: Vec<_> = (0..30).map(|_| json!({ "type": "noise", "octaves": 8 })).collect();
    folder.write("dear.json", json!({ "version": 1, "layers": layers }));
    folder.write("based.json", json!({ "version": 1, "base": "dear.json" }));
    folder.run("height 0 0 --world based.json");
    folder.run("height 0 0 --world dear.json --untrusted");
    for (line, message) in [
        (
            "tile --world dear.json -o a.f32 --size 16385 --untrusted",
            "2000 million steps of `effort`",
        ),
        ("height 0 0 --world based.json --untrusted", "an untrusted recipe may not name"),
    ] {
        let ran = folder.feed(line, b"");
        assert!(ran.status == 2 && ran.messages.contains(message), "{}", ran.messages);
    }
    folder.write("flat.json", json!({ "version": 1 }));
    folder.run("tile --world flat.json -o wide.png --size 2050");
    for verb in ["import", "stats"] {
        assert!(
            folder
                .feed(&format!("{verb} wide.png --untrusted"), b"")
                .messages
                .contains("over the limit of 4198401 samples")
        );
    }
}

#[test]
fn no_output_destroys_an_input() {
    let folder = Folder::new();
    folder.write("y.json", json!({ "version": 1, "base": "yamaai" }));
    folder.write("k", "ab".repeat(32));
    folder.run("tile --size 9 -o h.r16");
    for (line, input) in [
        ("run --world y.json --seconds 1 -o y.json", "y.json"),
        ("run --world y.json --seconds 1 --snapshot ./y.json", "y.json"),
        ("run --world y.json --seconds 1 --key k -o k", "k"),
        ("golden record --world y.json -o y.json", "y.json"),
        ("import h.r16 -o h.r16.json", "h.r16.json"),
    ] {
        let (before, ran) = (folder.read(input), folder.feed(line, b""));
        assert!(
            ran.status == 2 && ran.messages.contains("is both an input and an output"),
            "{line}: {}",
            ran.messages
        );
        assert_eq!(folder.read(input), before);
    }
    assert!(folder.feed("run --seconds 1 -o s --snapshot s", b"").messages.contains("two outputs"));
    folder.run("change --world y.json --crater 0,0,3,1 -o y.json");
    folder.run("run --world y.json --seconds 1 --snapshot s");
    folder.run("run --world y.json --seconds 1 --restore s --snapshot s");
}

#[test]
fn the_drafts_of_a_killed_run_go_and_those_of_a_running_one_stay() {
    let folder = Folder::new();
    let mut running = folder.start("run --world yamaai --seconds 1 --trace - -o slow.replay");
    // It has made its draft, and waits for its trace.
    while folder.files() == 0 {
        std::thread::yield_now();
    }
    folder.run("tile --size 9 -o a.r16");
    assert_eq!(folder.files(), 3);
    running.kill().and_then(|()| running.wait()).unwrap();
    folder.run("tile --size 9 -o a.r16");
    assert_eq!(folder.files(), 2);
}

#[test]
fn a_record_has_its_assets_beside_it() {
    let folder = Folder::new();
    folder.run("tile --size 9 -o h.r16");
    folder.run("import h.r16 -o ground.json");
    folder.write("records/keep", "");
    folder.run("golden record --world ground.json --seed 1 -o records/R.json");
    assert!(folder.run("golden check records/R.json").out.starts_with("ok: "));
}
