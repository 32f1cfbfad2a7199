//! Signals, stops, posts, and the leaves of screen doors.

use glam::{DVec3, Vec3Swizzles};

use super::{Placement, rotation};
use crate::error::Result;
use crate::math::Rect;
use crate::recipe::catalogue::DOOR_LEAF;
use crate::route::line::Feature;
use crate::route::line::platform::{DOOR, SETBACK};
use crate::world::World;

/// The furthest that a door lies from the middle of its piece of platform, in metres.
const FURTHEST: f64 = 45.0;
const FEATURE_STEPS: u64 = 500;

pub fn lineside(
    world: &World,
    area: Rect,
    add: &mut dyn FnMut(Placement) -> Result<()>,
) -> Result<()> {
    let (line, catalogue) = (world.line(), world.recipe().catalogue());
    let mut stand = |position: DVec3, [x, z]: [f64; 2], way: f64, id, group, model| {
        let (rotation, model) =
            (rotation(DVec3::new(-z, 0.0, x) * way, DVec3::Y), catalogue.index(model));
        let own = Placement {
            position: position.into(),
            rotation,
            scale: 1.0,
            id,
            group,
            model,
            variant: 0,
        };
        if area.owns(position.xz().into()) { add(own) } else { Ok(()) }
    };
    for feature in line.features(area.grown(FURTHEST))? {
        world.budget().spend(FEATURE_STEPS)?;
        match feature {
            Feature::Turnout(_) => {}
            Feature::Marker(n) => {
                let marker = &line.markers()[n];
                let (route, group) =
                    (&world.routes()[marker.route], catalogue.fixed[marker.route][0]);
                let (heading, way) = (
                    route.curve().pose(marker.s).heading,
                    if marker.backward { -1.0 } else { 1.0 },
                );
                let model = route.spec().markers[marker.number].model();
                stand(marker.position.into(), heading, way, marker.number as u64, group, model)?;
            }
            Feature::Platform(n, [from, to]) => {
                let platform = &line.platforms()[n];
                world.budget().spend_on(n + 8 * platform.doors as usize, 4)?;
                let (curve, group) =
                    (world.routes()[platform.route].curve(), catalogue.fixed[platform.route][1]);
                // Counted on its own track, so that no change to another renames its doors.
                let earlier = line.platforms()[..n].iter();
                let n = earlier.filter(|own| own.route == platform.route).count();
                for leaf in 0..2 * platform.doors {
                    let s = platform.door(leaf / 2) + (f64::from(leaf % 2) - 0.5) * 0.5 * DOOR;
                    if from <= s && s < to {
                        let (pose, id) = (curve.pose_at(s), (n as u64) << 16 | u64::from(leaf));
                        let position = platform.top(&pose, SETBACK + 0.08);
                        stand(position, pose.heading, platform.side.sign(), id, group, DOOR_LEAF)?;
                    }
                }
            }
        }
    }
    Ok(())
}
