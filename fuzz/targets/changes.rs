//! Any lines of bytes are changes or are refused, and the world that they make is its recipe's.
#![no_main]

use std::sync::LazyLock;

use cutfill::{Change, Limits, Recipe, World};
use cutfill_fuzz::unless_refused;

static START: LazyLock<World> = LazyLock::new(|| {
    let (json, mut limits) = (include_str!("../../golden/recipes/patches.json"), Limits::default());
    (limits.route_km, limits.route_points) = (5, 500);
    World::new(&Recipe::from_json_with(json, &limits, |_| Ok(None)).unwrap(), 1).unwrap()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut world = START.clone();
    let read = data.split(|&byte| byte == b'\n').take(6).map(Change::from_bytes);
    for change in read.filter_map(unless_refused) {
        let sent = Change::from_bytes(change.to_bytes()).unwrap();
        let Some(changed) = unless_refused(world.changed(&sent)) else { continue };
        unless_refused(world.propose(&sent));
        world = changed.world;
        let fresh = World::new(&Recipe::from_json(world.recipe().to_json()).unwrap(), 1).unwrap();
        assert_eq!(fresh.recipe().digest(), world.recipe().digest());
        for area in changed.areas {
            let [x, z] = [0, 1].map(|axis| 0.5 * (area.min[axis] + area.max[axis]));
            assert_eq!(fresh.height(x, z), world.height(x, z));
        }
    }
});
