//! Any bytes are an OBJ file or are refused by line, and what a tunnel leaves of one is an OBJ file too.
#![no_main]

use std::sync::LazyLock;

use cutfill::World;
use cutfill::formats::clip_obj;
use cutfill_fuzz::{metered, rebuilt, unless_refused, unless_spent};

/// A tunnel along x, through the origin.
const RECIPE: &str = r#"{"version": 1,
    "layers": [{"type": "peak", "center": [0, 0], "height": 40, "spread": [300, 300]}],
    "routes": [{"spline": {"points": [[-60, 0, 0], [0, 0, 0], [60, 1, 9]]}}]}"#;

static WORLD: LazyLock<World> = LazyLock::new(|| rebuilt(RECIPE, 0).unwrap());

fn run(data: &[u8]) -> Option<()> {
    let (text, faces) = unless_refused(clip_obj(data, &WORLD, 1.0))?;
    assert!(faces > 0 || text == data, "a file that no tunnel touches has changed");
    // All of it may have lain in the tunnel.
    let again = clip_obj(&text, &WORLD, 1.0);
    if !again.as_ref().is_err_and(|error| error.cause().starts_with("has no faces")) {
        unless_spent(again);
    }
    Some(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| metered(|| run(data)));
