//! Reading recipes: as people save them, built on each other, and broken.

use std::fs;

use cutfill::{ErrorKind, Limits, PRESETS, Recipe};
use proptest::prelude::*;
use serde_json::{Value, json};

fn read(recipe: Value) -> Recipe {
    Recipe::from_json(recipe.to_string()).unwrap()
}

fn assert_refused(text: impl AsRef<[u8]>, place: &str, cause: &str) {
    let error = Recipe::from_json(text).unwrap_err();
    assert!(
        error.place() == place && error.cause().contains(cause),
        "wanted {place}: {cause}; got {error}"
    );
}

#[test]
fn marks_line_endings_and_utf_16_make_no_difference() {
    let clean = "{\n\"version\": 1,\n\"layers\": [{ \"id\": \"山 🏔\", \"type\": \"noise\" }]\n}\n";
    let digest = Recipe::from_json(clean).unwrap().digest();
    for text in [
        clean.to_owned(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\n{clean}\0"),
    ] {
        for text in [format!("\u{feff}{text}"), text] {
            let wide = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
            for bytes in [text.as_bytes().to_vec(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)]
            {
                assert_eq!(Recipe::from_json(bytes).unwrap().digest(), digest, "{text:?}");
            }
        }
    }
}

#[test]
fn broken_json_is_placed_by_line_column_and_key() {
    for (text, place, cause) in [
        ("", "line 1", "nothing to read"),
        ("{\"version\": 1,\n \"layers\": [", "line 2, column 12, in layers[0]", "ends too soon"),
        ("{\"version\": 1,\n}", "line 2, column 1", "trailing comma"),
        ("{\"version\": 1,\n\"version\": 1}", "line 2, column 9, in version", "given twice"),
        (
            "{\"layers\": [{\"height\": NaN}]}",
            "line 1, column 24, in layers[0].height",
            "NaN and infinity",
        ),
        ("{\"meta\": -Infinity}", "line 1, column 11, in meta", "NaN and infinity"),
        ("{\"meta\": 1e999}", "line 1, column 14, in meta", "out of range"),
        ("{ // land\n}", "line 1, column 3", "no comments"),
        ("{“version”: 1}", "line 1, column 2", "straight double quotes"),
        ("{\"version\": 1} x", "line 1, column 16", "trailing characters"),
        ("[]", "the recipe", "expected keys in { }"),
    ] {
        assert_refused(text, place, cause);
    }
    assert_refused(b"{\n\"meta\": \"caf\xe9\"}", "line 2", "not valid UTF-8");
    assert_refused(b"\xff\xfe{\0}", "line 1", "not valid UTF-16");
    let deep = Recipe::from_json(format!("{{\"meta\": {}", "[".repeat(100_000))).unwrap_err();
    assert_eq!(
        (deep.kind(), deep.cause()),
        (ErrorKind::Limit, "nested deeper than the limit of 64")
    );
}

#[test]
fn a_wrong_recipe_names_the_key() {
    for (recipe, place, cause) in [
        (json!({}), "version", "is missing"),
        (json!({ "version": 3, "future": true }), "version", "3 is unknown"),
        (json!({ "version": "1" }), "version", "found the text \"1\""),
        (json!({ "version": 1, "layer": [] }), "layer", "the nearest is `layers`"),
        (json!({ "version": 1, "layers": {} }), "layers", "expected a list"),
        (json!({ "version": 1, "height_range": [5, 5] }), "height_range", "then a higher one"),
        (json!({ "version": 1, "base": "plante" }), "base", "the nearest is `planet`"),
        (json!({ "version": 1, "base": "presets/planet.json" }), "base", "unknown preset"),
        (json!({ "version": 1, "base": 3 }), "base", "expected keys"),
        (
            json!({ "version": 1, "base": { "version": 1, "layers": [3] } }),
            "base.layers[0]",
            "found 3",
        ),
        (
            json!({ "version": 1, "base": "planet", "layers": [{ "id": "crater" }] }),
            "layers[0].id",
            "nearest is `craters`",
        ),
        (
            json!({ "version": 1, "base": "planet", "layers": [{ "id": "grain", "gain": 2 }] }),
            "layers[0].gain",
            "limit of 1",
        ),
    ] {
        assert_refused(recipe.to_string(), place, cause);
    }
}

#[test]
fn a_wrong_layer_names_the_key() {
    for (layer, key, cause) in [
        (json!({}), "", "has no `type`"),
        (json!({ "type": "plateau" }), ".type", "the nearest is `plateaus`"),
        (json!({ "type": "noise", "octaves": 476 }), ".octaves", "476 is over the limit of 24"),
        (json!({ "type": "noise", "octaves": 2.5 }), ".octaves", "not a whole number"),
        (json!({ "type": "noise", "octaves": 24 }), ".octaves", "use at most 16"),
        (json!({ "type": "noise", "scale": 0 }), ".scale", "0 is under the least allowed"),
        (json!({ "type": "noise", "amplitude": 1e300 }), ".amplitude", "1e300 is over the limit"),
        (json!({ "type": "noise", "amplitude": "3" }), ".amplitude", "expected a number"),
        (json!({ "type": "noise", "Octave": 3 }), ".Octave", "the nearest is `octaves`"),
        (json!({ "type": "noise", "style": "riged" }), ".style", "the nearest is `ridged`"),
        (json!({ "type": "noise", "mask": { "range": [1, 1] } }), ".mask.range", "the same"),
        (
            json!({ "type": "noise", "mask": { "field": "scree" } }),
            ".mask.field",
            "only `plateaus`",
        ),
        (json!({ "type": "noise", "id": "a#1" }), ".id", "`#`"),
        (json!({ "type": "noise", "id": 4 }), ".id", "expected text"),
        (
            json!({ "type": "plateaus", "warp": { "scael": 1 } }),
            ".warp.scael",
            "the nearest is `scale`",
        ),
        (json!({ "type": "plateaus", "tiers": [] }), ".tiers", "takes 1 to 64 items"),
        (json!({ "type": "plateaus", "tiers": [0, 5, 5] }), ".tiers[2]", "lowest first"),
        (json!({ "type": "plateaus", "edges": { "ramp": 3 } }), ".edges", "must not get narrower"),
        (json!({ "type": "match", "targets": [[0, 1], [3, 2]] }), ".targets[1][1]", "lowest first"),
        (json!({ "type": "match", "targets": [[0, null]] }), ".targets[0][1]", "found null"),
        (json!({ "type": "craters", "radius": [9, 3] }), ".radius", "least first"),
        (json!({ "type": "mounds", "spacing": 1 }), ".radius", "times the spacing"),
        (json!({ "type": "stamp", "radius": 1 }), ".center", "is missing"),
        (json!({ "type": "stamp", "center": [0, 0, 0] }), ".center", "takes 2 items, not 3"),
        (json!({ "type": "stamp", "center": [0, 2e9] }), ".center[1]", "over the limit"),
        (json!({ "type": "stamp", "center": [0, 0] }), "", "has no shape"),
        (
            json!({ "type": "stamp", "center": [0, 0], "radius": 1, "edge": 0 }),
            ".edge",
            "under the least",
        ),
        (
            json!({ "type": "stamp", "center": [0, 0], "radius": 1, "by": 1 }),
            ".by",
            "`raise` or `dig`",
        ),
    ] {
        let recipe = json!({ "version": 1, "layers": [{ "type": "flat" }, layer] });
        assert_refused(recipe.to_string(), &format!("layers[1]{key}"), cause);
    }
}

#[test]
fn orders_that_cannot_be_meant_are_refused() {
    let (stamp, named) = (
        json!({ "type": "stamp", "center": [0, 0], "radius": 1 }),
        json!({ "id": "a", "type": "flat" }),
    );
    for (layers, place, cause) in [
        (json!([stamp, { "type": "noise" }]), "layers[1]", "after the stamp at layers[0]"),
        (json!([stamp, { "type": "mounds" }, { "type": "match" }]), "layers[2]", "would roughen"),
        (json!([named, named]), "layers[1].id", "layers[0] has this id too"),
        (json!(vec![json!({ "type": "match" }); 5]), "layers[4]", "limit of 4"),
        (json!(vec![stamp; 4097]), "layers", "limit of 4096"),
        (json!(vec![json!({ "type": "noise" }); 129]), "layers", "limit of 512"),
    ] {
        assert_refused(json!({ "version": 1, "layers": layers }).to_string(), place, cause);
    }
}

#[test]
fn a_caller_can_lower_each_limit() {
    let lowerings: [fn(&mut Limits); 3] =
        [|all| all.bytes = 100, |all| all.layers = 8, |all| all.work = 75];
    for lower in lowerings {
        let mut limits = Limits::default();
        lower(&mut limits);
        let error = Recipe::from_json_with(PRESETS[0].json, &limits, |_| Ok(None)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
    }
}

#[test]
fn noise_that_drowns_the_tiers_is_warned_of() {
    let warnings = |noise: Value| {
        crate::common::recipe(json!([{ "type": "plateaus" }, noise])).warnings().to_vec()
    };
    assert!(warnings(json!({ "type": "noise", "scale": 60, "amplitude": 3 })).is_empty());
    assert!(warnings(json!({ "type": "noise", "scale": 9000, "amplitude": 100 })).is_empty());
    let [warning] = &warnings(json!({ "type": "noise", "scale": 60, "amplitude": 9 }))[..] else {
        panic!()
    };
    assert!(
        warning.starts_with("layers[1]: ") && warning.contains("drowns tiers 6.0 m apart"),
        "{warning}"
    );
}

#[test]
fn a_recipe_changes_its_base_by_id_and_appends_the_rest() {
    let base = json!({ "version": 1, "height_range": [0, 9], "meta": "theirs", "layers": [
        { "id": "a", "type": "noise", "gain": 0.4, "scale": 5, "mask": { "scale": 7, "octaves": 3 } },
        { "id": "b", "type": "noise", "scale": 5 },
    ] });
    let built = read(json!({ "version": 1, "base": base, "layers": [
        { "type": "mounds" },
        { "id": "b", "type": "craters" },
        { "id": "a", "gain": null, "mask": { "octaves": 1 } },
    ] }));
    let spelled = read(json!({ "version": 1, "height_range": [0, 9], "layers": [
        { "id": "a", "type": "noise", "scale": 5, "mask": { "scale": 7, "octaves": 1 } },
        { "id": "b", "type": "craters" },
        { "type": "mounds" },
    ] }));
    assert_eq!(built.to_json(), spelled.to_json());
    assert!(built.layer_names().eq(["a", "b", "mounds#1"]));
}

#[test]
fn the_digest_follows_meaning_and_not_spelling() {
    let planet = Recipe::preset("planet").unwrap();
    let with = |layer| {
        read(json!({ "meta": { "by": "me" }, "base": "planet", "version": 1.0, "layers": [layer] }))
            .digest()
    };
    assert_eq!(Recipe::from_json(planet.to_json()).unwrap().digest(), planet.digest());
    assert_eq!(
        with(json!({ "id": "plateaus", "warp": { "octaves": 3.0 }, "cell": 6.6e1 })),
        planet.digest()
    );
    assert_ne!(with(json!({ "id": "plateaus", "warp": { "octaves": 4 } })), planet.digest());
    assert_ne!(with(json!({ "id": "swell", "mask": {} })), planet.digest());
    assert_ne!(with(json!({ "id": "grain", "mask": { "octaves": 1 } })), planet.digest());
    // Recorded by Rust, and frozen: sidecars hold it.
    let layers = serde_json::from_str::<Value>(PRESETS[0].json).unwrap()["layers"].take();
    assert_eq!(
        [crate::common::recipe(layers), planet].map(|recipe| recipe.digest().to_string()),
        [
            "558c1950b4349a5724e1e8e0ceffefe01238dd610391e20079913646215c9ed8",
            "4f748c2742420b38035cca6572349d1d06d31a817f7260cdcb5553e6a5daf494"
        ]
    );
}

#[test]
fn the_embedded_schema_is_the_committed_one() {
    assert!(Recipe::schema() == include_str!("../../docs/recipe.schema.json"));
}

#[test]
fn every_recipe_in_the_manual_is_valid() {
    let pages = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap();
    let pages: Vec<_> =
        pages.filter_map(|page| fs::read_to_string(page.unwrap().path()).ok()).collect();
    let blocks = pages.iter().flat_map(|page| page.split("```json\n").skip(1));
    let recipes: Vec<_> = blocks
        .filter_map(|block| block.split("```").next())
        .filter(|block| block.contains("\"version\""))
        .collect();
    assert!(!recipes.is_empty());
    for recipe in recipes {
        assert!(Recipe::from_json(recipe).unwrap().warnings().is_empty(), "{recipe}");
    }
}

proptest! {
    #![proptest_config(crate::common::cases(400))]

    #[test]
    fn damage_anywhere_gives_a_placed_error_or_a_sound_world(
        at in any::<prop::sample::Index>(),
        cut in 0..4_usize,
        noise in prop::sample::select(&["", "0", "-", "9e9", "null", "\"", "[", "}", ",", "é", "\\"]),
    ) {
        let clean = PRESETS[0].json;
        let at = at.index(clean.len() - cut);
        match Recipe::from_json([&clean[..at], noise, &clean[at + cut..]].concat()) {
            Ok(recipe) => prop_assert!(cutfill::World::new(&recipe, 1).unwrap().height(3.0, 4.0).unwrap().is_finite()),
            Err(error) => prop_assert!(!error.place().is_empty() && !error.cause().is_empty()),
        }
    }
}
