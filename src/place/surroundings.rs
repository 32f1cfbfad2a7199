//! How far a place is from the track.

use crate::math::Lanes;
use crate::route::section::Section;
use crate::world::World;
use crate::world::blocks::Blocks;

/// How far a model may go into the ground at a scale of 1, in metres. Where that reaches a tunnel's
/// cover, the tunnel counts as track.
const ROOTED: f64 = 5.0;

/// How far a thing of some `scale` is from the edge of a formation, if within `range`.
pub fn from_track(
    world: &World,
    blocks: &Blocks,
    [x, y, z]: [f64; 3],
    scale: f64,
    range: f64,
) -> f64 {
    let mut least = f64::INFINITY;
    for passing in blocks.passing([x, z], range, world.budget()) {
        let spec = world.routes()[passing.block.route].spec();
        if passing.block.section != Section::Tunnel
            || y < passing.y + spec.tunnel.cover + ROOTED * scale
        {
            least = least.lesser(passing.distance - 0.5 * spec.formation.width);
        }
    }
    least
}

/// Whether an upright cylinder, from one height to another, is in some vehicle's way.
pub fn obstructs(
    world: &World,
    blocks: &Blocks,
    at: [f64; 2],
    radius: f64,
    [low, high]: [f64; 2],
) -> bool {
    blocks.passing(at, radius, world.budget()).any(|passing| {
        let vehicle = world.routes()[passing.block.route].spec().vehicle;
        passing.distance < 0.5 * vehicle.width + radius
            && low < passing.y + vehicle.top
            && high > passing.y
    })
}
