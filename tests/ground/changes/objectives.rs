use cutfill::{Change, ObjectiveOptions, Rect};
use serde_json::json;

use crate::common::{apart, preset, world};

#[test]
fn spots_are_level_dry_and_apart_and_carry_pads() {
    let mut options = ObjectiveOptions::default();
    for (name, seed) in [("planet", 1), ("planet", 424242), ("highlands", 2)] {
        let world = preset(name, seed);
        let spots = world.objectives(5, &options).unwrap();
        for (n, &[x, y, z]) in spots.iter().enumerate() {
            assert!(y == world.height(x, z).unwrap() && world.water(x, z).unwrap().is_none());
            assert!(spots[..n].iter().all(|&other| apart(other, spots[n]) >= 228.0));
            assert!(
                [[8.0, 0.0], [0.0, -8.0], [-4.0, 6.0]].iter().all(|by| (world
                    .height(x + by[0], z + by[1])
                    .unwrap()
                    - y)
                    .abs()
                    <= 1.5)
            );
            let padded = world.changed(&Change::pad(spots[n], 8.0, 4.0).unwrap()).unwrap().world;
            assert_eq!(padded.height(x + 5.0, z - 5.0).unwrap(), y);
        }
        assert_eq!(world.objectives(5, &options).unwrap(), spots);
        options.draw += 1;
        assert_ne!(world.objectives(5, &options).unwrap(), spots);
    }
}

#[test]
fn spots_reach_each_other_on_foot() {
    let walled = |length: f64| {
        world(
            json!([{ "type": "stamp", "center": [0, 0], "size": [4, length], "edge": 2, "mode": "raise", "by": 9 }]),
        )
    };
    let mut options = ObjectiveOptions::default();
    (options.area, options.spacing) = (Rect::around([0.0; 2], 200.0), 70.0);
    let sides = |length| {
        walled(length).objectives(8, &options).unwrap().iter().filter(|own| own[0] < 0.0).count()
    };
    assert!([0, 8].contains(&sides(500.0)) && (1..8).contains(&sides(380.0)));
    assert!(walled(500.0).objectives(40, &options).unwrap_err().cause().starts_with("only 1"));
    assert_eq!(walled(9.0).objectives(0, &options).unwrap_err().place(), "count");
    options.area = Rect::around([0.0; 2], 0.0);
    assert!(walled(9.0).objectives(1, &options).unwrap_err().cause().starts_with("only 0"));
}
