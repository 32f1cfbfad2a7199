//! Grids, and the files that they come from.

use std::fs;

use cutfill::import::{Elevation, ElevationOptions};
use cutfill::{Asset, ErrorKind, Limits, Recipe, Section, World};
use serde_json::json;

use super::utf16;
use crate::common::folder::Folder;
use crate::common::{assert_near, kinds, world};

pub const ASCII: &str = include_str!("../../../golden/surveys/ground.asc");
const TIFF: &[u8] = include_bytes!("../../../golden/surveys/ground.tif");
const SURFACE: &str = include_str!("../../../golden/surveys/surface.xml");

pub fn read(file: impl AsRef<[u8]>) -> cutfill::Result<Elevation> {
    Elevation::read(file.as_ref(), &ElevationOptions::default())
}

pub fn with(json: &str, asset: Option<&Asset>) -> cutfill::Result<World> {
    let recipe = Recipe::from_json_with_assets(
        json,
        &Limits::default(),
        |_| Ok(None),
        |_| Ok(asset.cloned()),
    );
    World::new(&recipe?, 0)
}

pub fn land(read: &Elevation) -> World {
    with(&read.recipe(None).unwrap(), Some(&read.asset)).unwrap()
}

#[test]
fn a_grid_is_smooth_through_its_samples_and_fades_out() {
    let heights = json!([[1, 5, 2, 0], [3, -4, 8, 1], [0, 2, 6, 7]]);
    let grid = |mode| json!([{ "type": "flat", "height": 10 }, { "type": "grid", "origin": [100, 50], "step": [4, 2], "edge": 6, "mode": mode, "heights": heights }]);
    let (replaced, added) = (world(grid("replace")), world(grid("add")));
    for (i, j) in (0..12).map(|n| (n % 4, n / 4)) {
        let ([x, z], sample) =
            ([100.0 + 4.0 * i as f64, 50.0 + 2.0 * j as f64], heights[j][i].as_f64().unwrap());
        assert_eq!(
            [&replaced, &added].map(|own| own.height(x, z).unwrap()),
            [sample, sample + 10.0]
        );
    }
    let at = |x| replaced.height(x, 52.6).unwrap();
    for x in [100.0, 104.0, 112.0, 118.0] {
        assert_near(at(x + 1e-4) - at(x), at(x) - at(x - 1e-4), 1e-7);
    }
    assert_near(replaced.height(97.0, 50.0).unwrap(), 5.5, 0.25);
    assert_eq!(replaced.height(94.0, 50.0).unwrap(), 10.0);

    let gap = world(
        json!([{ "type": "grid", "step": 1, "edge": 2, "no_data": -1, "heights": [[4, 4, -1, -1, -1], [4, 4, -1, -1, -1]] }]),
    );
    assert_eq!([1.0, 2.0, 3.0].map(|x| gap.height(x, 0.0).unwrap()), [4.0, 2.0, 0.0]);
}

#[test]
fn corners_are_where_the_file_says() {
    let centered = ASCII
        .replace("xllcorner 500000", "XLLCENTER 500005")
        .replace("yllcorner 5200000", "yllcenter\t5200005");
    let saved = [
        ASCII.into(),
        TIFF.to_vec(),
        centered.into(),
        ASCII.replace('.', ",").replace('\n', "\r\n").into(),
        utf16(&format!("\u{feff}{ASCII}"), u16::to_le_bytes),
    ];
    for file in saved {
        let made = read(file).unwrap();
        assert_eq!(
            (made.origin, made.step, made.asset.hash()),
            ([500_005.0, -5_200_035.0], [10.0; 2], read(ASCII).unwrap().asset.hash())
        );
        let corners = [[5.0, 35.0], [45.0, 35.0], [5.0, 5.0], [45.0, 5.0]];
        assert_eq!(
            corners.map(|[east, north]| land(&made).height(5e5 + east, -52e5 - north).unwrap()),
            [401.5, 411.0, 397.0, 404.0]
        );
        assert!(made.gaps == 1 && made.asset.heights().all(f32::is_finite));
    }
}

#[test]
fn a_surface_is_sampled_on_its_visible_triangles() {
    let made = read(SURFACE).unwrap();
    assert_eq!((made.origin, made.asset.size()), ([100.0, -206.0], [9, 7]));
    assert_eq!(land(&made).height(103.5, -202.25).unwrap(), 10.0 + 3.5 * 0.5 + 2.25 * 0.25);
    let feet = read(SURFACE.replace("Metric linearUnit=\"meter\"", "Imperial linearUnit=\"foot\""))
        .unwrap();
    assert_near(
        land(&feet).height(32.0, -62.0).unwrap(),
        3.048 + (32.0 - 30.48) * 0.5 + (62.0 - 60.96) * 0.25,
        1e-6,
    );
    assert_eq!(
        read(SURFACE.replace("1 3 4", "1 3 9")).unwrap_err().to_string(),
        "line 16, F: there is no point `9`"
    );
}

#[test]
fn bad_rasters_and_assets_are_named() {
    for (file, wanted) in [
        (ASCII.replace("nrows 4", "nrows 5"), "row 5: the file ends after 20"),
        (ASCII.replace("nrows 4", "nrows 3"), "line 10: has more than"),
        (ASCII.replace("nrows 4", "nrows 4000000000"), "over the limit of 16385"),
        (ASCII.replace("402", "4o2"), "line 7: `4o2` is no number"),
        (ASCII.replace("402", "-3.4e38"), "column 1, row 0"),
        (
            ASCII
                .replace("500000", "8.5")
                .replace("5200000", "47")
                .replace("cellsize 10", "cellsize 0.000277"),
            "look like degrees",
        ),
        ("x,y\n1,2".into(), "is no GeoTIFF"),
    ] {
        let message = read(file).unwrap_err().to_string();
        assert!(message.contains(wanted), "{message}");
    }
    assert!((0..TIFF.len()).all(|cut| read(&TIFF[..cut]).is_err()));

    let mut claim = Vec::new();
    let mut writer = png::Encoder::new(&mut claim, 16_000, 16_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0x78, 0x9c, 0]).unwrap();
    drop(writer);
    let mut options = ElevationOptions::default();
    (options.heightmap.step, options.heightmap.range) = (Some(1.0), Some([0.0, 1.0]));
    assert!(
        Elevation::read(&claim, &options).unwrap_err().cause().contains("cannot hold 16000×16000")
    );

    let made = read(ASCII).unwrap();
    let (json, hash, mut bytes) =
        (made.recipe(None).unwrap(), made.asset.hash(), made.asset.to_bytes().unwrap());
    assert_eq!(
        (*blake3::hash(&bytes).as_bytes(), Asset::from_bytes(&bytes).unwrap().hash()),
        (hash.0, hash)
    );
    assert_eq!(
        Recipe::from_json(&json).unwrap_err().to_string(),
        format!("layers[1].asset: {hash} is missing; supply its `.grid` file")
    );
    assert!(
        with(&json, Some(&read(SURFACE).unwrap().asset))
            .unwrap_err()
            .cause()
            .contains("has the hash")
    );
    assert!(Asset::from_bytes(&bytes[..40]).unwrap_err().cause().contains("cut short"));
    bytes[10] = 0xff;
    assert_eq!(Asset::from_bytes(&bytes).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_surveyed_line_lies_in_its_landscape() {
    let (folder, row) = (Folder::new(), "20 20 20 20 0 0 20 20 60 60 20 20\n");
    folder.write(
        "valley.asc",
        format!("ncols 12\nnrows 3\nxllcenter 0\nyllcenter -50\ncellsize 50\n{}", row.repeat(3)),
    );
    folder.write("line.csv", "N,E\n0,0\n0,550\n");
    folder.write("grades.csv", "chainage,height\n0,20.5\n550,20.5\n");
    folder.write("out/keep", "");
    folder.run("import line.csv --grades grades.csv --ground valley.asc -o out/line.json");
    let (json, asset) =
        (folder.json("out/line.json"), read(folder.read("valley.asc")).unwrap().asset);
    let route = with(&json.to_string(), Some(&asset)).unwrap().routes()[0].clone();
    assert_eq!(
        kinds(&route),
        [Section::Open, Section::Bridge, Section::Open, Section::Tunnel, Section::Open]
    );

    folder.write("mine.json", json!({ "version": 1, "base": "out/line.json" }));
    assert_eq!(folder.run("height --world mine.json 200 0").out.trim(), "0");
    fs::remove_file(folder.0.path().join(format!("out/{}.grid", asset.hash()))).unwrap();
    let ran = folder.feed("height --world out/line.json 0 0", b"");
    assert!(ran.status == 2 && ran.messages.contains(&format!("{}.grid", asset.hash())));
}

#[test]
fn an_exported_tile_comes_back_and_a_sculpted_one_is_a_patch() {
    let folder = Folder::new();
    let height = |world: &str, at: &str| {
        folder.run(&format!("height --world {world} {at}")).out.trim().parse().unwrap()
    };
    for (name, within) in [("a.png", 1e-3), ("a.exr", 1e-5), ("a.r16", 1e-3)] {
        folder.run(&format!("tile --tile 1,-1 --size 33 --step 2 -o {name}"));
        folder.run(&format!("import {name} -o back.json"));
        for at in ["64 -64", "128 -64", "64 0", "100 -10"] {
            assert_near(height("back.json", at), height("planet", at), within);
        }
        assert!(
            folder
                .feed(&format!("import {name} --sculpted"), b"")
                .messages
                .contains("nothing was sculpted")
        );
    }
    // Column 10 of row 20 rises, and every sample loses its last bit, as in Unity.
    let mut samples: Vec<_> = folder
        .read("a.r16")
        .as_chunks()
        .0
        .iter()
        .map(|&own| u16::from_le_bytes(own) & !1)
        .collect();
    samples[20 * 33 + 10] += 2000;
    fs::write(
        folder.0.path().join("a.r16"),
        samples.iter().flat_map(|own| own.to_be_bytes()).collect::<Vec<_>>(),
    )
    .unwrap();
    folder.run("import a.r16 --byte-order big --sculpted -o patch.json");
    assert_eq!(folder.json("patch.json")["origin"], json!([80.0, -28.0]));
    folder.run("change patch.json -o sculpted.json");
    let rise = 2000.0 * folder.json("a.r16.json")["height_step"].as_f64().unwrap();
    assert_near(height("sculpted.json", "84 -24") - height("planet", "84 -24"), rise, 2e-3);
    assert_eq!(height("sculpted.json", "86 -24"), height("planet", "86 -24"));
}
