//! Clipping a user's own mesh through the command.

use std::fs;

use crate::common::folder::Folder;
use serde_json::json;

const WALL: &str = "# Mur\nmtllib mur.mtl\no mur\nv 50 -5 -10\nv 50 -5 10\nv 50 15 10\nv 50 15 -10\n\
    vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvn -1 0 0\nusemtl pierre à feu\nf 1/1/1 2/2/1 3/3/1 4/4/1\n\
    v 0 40 0\nv 1 40 0\nv 0 40 1\nusemtl roof\nf -3 -1 -2\nl 5 6\n";

fn with_tunnel() -> Folder {
    let folder = Folder::new();
    folder.write("w.json", json!({ "version": 1, "routes": [{
        "spline": { "points": [[0, 0, 0], [99, 0, 0]] }, "sections": [{ "type": "tunnel", "from": 20, "to": 80 }],
        "tunnel": { "clearance": [[-2, 0], [2, 0], [2, 5], [-2, 5]] }
    }] }));
    folder
}

fn clipped(folder: &Folder, bytes: &[u8]) -> String {
    fs::write(folder.0.path().join("in.obj"), bytes).unwrap();
    assert!(folder.run("clip in.obj --world w.json -o out.obj").messages.contains("1 faces"));
    String::from_utf8(folder.read("out.obj")).unwrap()
}

#[test]
fn only_the_faces_in_the_way_change_and_they_keep_their_material_and_uvs() {
    let text = clipped(&with_tunnel(), WALL.as_bytes());
    let added = text.strip_prefix(&WALL.replace("f 1/1/1 2/2/1 3/3/1 4/4/1\n", "")).unwrap();
    assert!(added.starts_with("usemtl pierre à feu\n"), "{added}");
    let list = |keyword| -> Vec<Vec<f64>> {
        let lines = text.lines().filter_map(|line| line.strip_prefix(keyword));
        lines.map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect()).collect()
    };
    let (positions, uvs, mut area) = (list("v "), list("vt "), 0.0);
    for face in added.lines().filter_map(|line| line.strip_prefix("f ")) {
        let corner = |word: &str| {
            let [v, vt, _] = word
                .split('/')
                .map(|index| index.parse::<usize>().unwrap() - 1)
                .collect::<Vec<_>>()[..]
            else {
                panic!("{word}")
            };
            crate::common::assert_near(uvs[vt][0], (positions[v][2] + 10.0) / 20.0, 1e-6);
            glam::DVec2::new(positions[v][2], positions[v][1])
        };
        let corners: Vec<_> = face.split(' ').map(corner).collect();
        area += 0.5 * (corners[1] - corners[0]).perp_dot(corners[2] - corners[0]);
    }
    crate::common::assert_near(area, 400.0 - 20.0, 1e-9);
    // The outline's corners, and where the wall's diagonal meets it: the old vertices are shared.
    assert_eq!(positions.len(), 7 + 4 + 2);
}

#[test]
fn marks_line_endings_and_utf_16_make_no_difference() {
    let folder = with_tunnel();
    let clean = clipped(&folder, WALL.as_bytes());
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("\u{feff}{}", WALL.trim_end().replace('\n', end));
        for bytes in
            [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
        {
            assert_eq!(clipped(&folder, &bytes), clean.replace('\n', end));
        }
    }
}

#[test]
fn a_damaged_file_is_refused_by_line() {
    let folder = with_tunnel();
    for (text, words) in [
        (WALL.replace("3/3/1", "9/3/1"), "line 14: `9/3/1` names none of the 4 `v`"),
        (WALL.replace("v 50 15 10", "v 50 nan 10"), "line 6: `nan` is not a finite number"),
        (WALL.replace("v 50 15 10", "v 50,5 15 10"), "line 6: `50,5`"),
        (WALL.replace("f -3 -1 -2", "f 1 2"), "line 19: a face needs 3 corners"),
        ("glTF".to_owned(), "has no faces"),
    ] {
        folder.write("in.obj", text);
        let ran = folder.feed("clip in.obj --world w.json -o out.obj", b"");
        assert!(
            ran.status == 2 && ran.messages.contains(words) && folder.files() == 2,
            "{}",
            ran.messages
        );
    }
}
