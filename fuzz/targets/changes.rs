//! Any lines of bytes are changes or are refused, and the world that they make is its recipe's.
#![no_main]

use std::sync::LazyLock;

use cutfill::{Change, World};
use cutfill_fuzz::{metered, rebuilt, unless_refused, unless_spent};

static START: LazyLock<World> =
    LazyLock::new(|| rebuilt(include_str!("../../golden/recipes/patches.json"), 1).unwrap());

fn run(data: &[u8]) -> Option<()> {
    let mut world = START.clone();
    let read = data.split(|&byte| byte == b'\n').take(6).map(Change::from_bytes);
    for change in read.filter_map(unless_refused) {
        let sent = Change::from_bytes(change.to_bytes()).unwrap();
        let Some(changed) = unless_refused(world.changed(&sent)) else { continue };
        unless_refused(world.propose(&sent));
        world = changed.world;
        let fresh = rebuilt(&world.recipe().to_json(), 1)?;
        assert_eq!(fresh.recipe().digest(), world.recipe().digest());
        for area in changed.areas {
            let [x, z] = [0, 1].map(|axis| 0.5 * (area.min[axis] + area.max[axis]));
            assert_eq!(unless_refused(fresh.height(x, z))?, unless_spent(world.height(x, z))?);
        }
    }
    Some(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| metered(|| run(data)));
