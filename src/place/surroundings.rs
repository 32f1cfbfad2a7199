//! How far a place is from water, track and stamps.

use crate::math::Lanes;
use crate::route::section::Section;
use crate::terrain::layers::river::River;
use crate::world::World;
use crate::world::blocks::Blocks;

/// Flatter ground counts as this steep, when the way to a shore is judged from the height over it.
const LEAST_SLOPE: f64 = 0.1;
/// How far a model may go into the ground at a scale of 1, in metres. Where that reaches a tunnel's
/// cover, the tunnel counts as track.
const ROOTED: f64 = 5.0;

/// About how far a place is from a shore, if within `range`: below 0 under water. It is the run in
/// which ground of this `slope` would fall to the water, and at least the way to the banks.
#[inline]
pub fn from_water(rivers: &[&River], [x, y, z]: [f64; 3], slope: f64, range: f64) -> f64 {
    let near = rivers.iter().filter_map(|river| river.beside([x, z], range));
    let distance =
        |[level, outside]: [f64; 2]| ((y - level) / slope.at_least(LEAST_SLOPE)).greater(outside);
    near.map(distance).fold(f64::INFINITY, f64::lesser)
}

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
