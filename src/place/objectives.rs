//! Spots for a game's objectives, on the finished ground.

use super::surroundings::from_track;
use crate::error::Result;
use crate::terrain::layers::walkable::{Choice, ObjectiveOptions, Prefer, spots};
use crate::world::World;

impl World {
    /// The x, y and z of `count` level, dry spots, drawn from the seed, clear of the track and well
    /// apart. One can walk between them over dry ground, without a bridge or a tunnel.
    ///
    /// # Errors
    /// If an option is out of range, or the land has not so many; the message says how many it has.
    pub fn objectives(&self, count: u32, options: &ObjectiveOptions) -> Result<Vec<[f64; 3]>> {
        let (blocks, radius) = (self.blocks()?, options.radius);
        let is_clear = |at| from_track(self, blocks, at, 1.0, radius) >= radius;
        let found = spots(
            self.probe(),
            count,
            options,
            &Choice::of_seed(self.seed(), Prefer::Any, &is_clear),
        );
        self.budget().outcome("area", found)
    }
}
