//! What is where on the finished ground: fields, materials, scatter, things along routes, and the
//! footing of a building.

pub mod along;
pub mod clearings;
mod fields;
mod footing;
mod heroes;
mod lineside;
pub mod materials;
mod objectives;
mod passable;
mod rules;
mod scatter;
pub mod surroundings;

use glam::DVec3;

pub use footing::Footing;
pub use passable::Mobility;

use crate::error::{Error, Result, try_push};
use crate::math::Rect;
use crate::world::World;

/// The most placements in one request.
const MAX_PLACEMENTS: usize = 1 << 24;
/// What one takes, in a list that doubles.
pub const PLACEMENT_BYTES: u64 = 192;

/// One instance of a model, whose own axes are x to the right, y up and −z forward.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// x, y and z.
    pub position: [f64; 3],
    /// A unit quaternion: x, y, z and w.
    pub rotation: [f64; 4],
    /// The same along every axis.
    pub scale: f64,
    /// With `group`, it names this one for good: for a tree that a player has felled.
    pub id: u64,
    /// An index into [`Recipe::groups`](crate::Recipe::groups).
    pub group: u32,
    /// An index into [`Recipe::models`](crate::Recipe::models).
    pub model: u32,
    /// A random word, to choose among a model's looks.
    pub variant: u32,
}

impl World {
    /// All that stands in `area`: the scatter, then the things along routes. The area's `min` edges
    /// are included and its `max` edges are not, so tiles share nothing and miss nothing.
    ///
    /// # Errors
    /// If `area` is not a rectangle within ±1e9 m, or holds too many.
    pub fn placements(&self, area: Rect) -> Result<Vec<Placement>> {
        area.check("area")?;
        let mut placed = Vec::new();
        self.place_into(area, [true; 2], &mut placed)?;
        Ok(placed)
    }

    /// Adds the scatter, or the things along routes, or both.
    pub(crate) fn place_into(
        &self,
        area: Rect,
        [scattered, along]: [bool; 2],
        placed: &mut Vec<Placement>,
    ) -> Result<()> {
        let mut held = self.budget().hold_nothing();
        let mut add = |placement| {
            held.set((placed.len() as u64 + 1) * PLACEMENT_BYTES)?;
            if placed.len() == MAX_PLACEMENTS {
                let cause = format_args!(
                    "holds over the limit of {MAX_PLACEMENTS} placements; ask tile by tile"
                );
                return Err(Error::limit("area", cause));
            }
            try_push(placed, placement, "placements")
        };
        let mut add_all = || {
            if scattered {
                scatter::scatter(self, area, &mut add)?;
            }
            if along {
                along::along(self, area, &mut add)?;
                lineside::lineside(self, area, &mut add)?;
            }
            Ok(())
        };
        self.budget().outcome("area", add_all())
    }
}

/// The quaternion that takes x to `right` and y to `up`, which are unit vectors at right angles.
/// glam's own may change its bits between releases.
pub(crate) fn rotation(right: DVec3, up: DVec3) -> [f64; 4] {
    let (x, y, z) = (right, up, right.cross(up));
    // Each row is the quaternion times four times one of its parts. The largest is the most exact.
    let rows = [
        [1.0 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y],
        [x.y + y.x, 1.0 - x.x + y.y - z.z, y.z + z.y, z.x - x.z],
        [x.z + z.x, y.z + z.y, 1.0 - x.x - y.y + z.z, x.y - y.x],
        [y.z - z.y, z.x - x.z, x.y - y.x, 1.0 + x.x + y.y + z.z],
    ];
    let best = (1..4).fold(0, |best, n| if rows[n][n] >= rows[best][best] { n } else { best });
    rows[best].map(|part| part * (0.5 / rows[best][best].sqrt()) + 0.0)
}
