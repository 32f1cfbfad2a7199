use serde_json::json;

use crate::common::folder::Folder;

#[test]
fn the_command_connects_prices_and_changes() {
    let folder = Folder::new();
    folder.write("land.json", json!({ "version": 1, "height_range": [-50, 50] }));
    folder.write("a.json", folder.run("connect a --from 0,2,0,90,0 --to 400,2,0,90,0").out);
    assert!(
        folder
            .run("price --world land.json a.json")
            .out
            .starts_with("open    0.0 to 400.0 m\nearth   0 m³ cut")
    );
    folder.run("change --world land.json a.json --crater -40,0,4,2 -o one.json");
    assert_eq!(folder.run("height --world one.json -40 0").out.trim(), "-2");
    let next = folder.run("connect b --world one.json --after a --to 900,5,200,120,0").out;
    let ran = folder.feed("change --world one.json - --areas -o two.json", next.as_bytes());
    assert!(
        ran.status == 0
            && ran.out.starts_with("min_x,")
            && folder.json("two.json")["routes"][1]["joins"]["start"] == "a"
    );

    let ran = folder.feed("connect c --from 0,0,0,90,0 --to 50,0,40,90,0", b"");
    assert!(ran.status == 2 && ran.messages.contains("min_radius"));
    let before = folder.read("two.json");
    let ran = folder.feed(
        "change --world two.json - -o two.json",
        br#"{ "type": "remove_route", "name": "a" }"#,
    );
    assert!(
        ran.status == 2
            && ran.messages.contains("`b` names it")
            && folder.read("two.json") == before
    );

    assert_eq!(folder.run("objectives 4 --seed 3").out.lines().count(), 5);
    assert_eq!(folder.run("objectives 4 --seed 3 --pads").out.matches("\"stamp\"").count(), 4);
}
