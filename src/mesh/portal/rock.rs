//! The rock face behind a portal, which leans back from the masonry to the crest of the hill.

use glam::DVec3;

use super::{Masonry, Portal, WALL};
use crate::math::Lanes;
use crate::math::hash::{cell_hash, unit_pair};
use crate::mesh::builder::Builder;
use crate::mesh::step::Slice;

/// The metres that the rock should lean back for each metre of its height: over the headwall, and
/// where no wall holds it.
pub const LEAN: [f64; 2] = [0.25, 0.45];
/// The height of a bed of the rock, and the most that one juts out, in metres.
pub const BED: [f64; 2] = [1.1, 0.7];
const MOST_BEDS: f64 = 32.0;

impl Portal<'_> {
    /// The rock at one slice, from under its foot over its `beds` to under the hill behind. `wall`
    /// is the masonry that holds it, or else the last that stood.
    fn profile(&self, slice: Slice, wall: &Masonry, column: i64, beds: u32) -> Vec<DVec3> {
        let (step, thick) = (&self.step, self.step.thick);
        let Slice { offset, crest, behind, lowest, .. } = slice;
        let held = (wall.front + self.turned(offset) - 0.5 * WALL).greater(thick);
        let (front, foot) = if wall.slice.offset == offset {
            (held, wall.top - 0.25)
        } else {
            let front = held.lesser(thick + LEAN[1] * (crest - slice.foot));
            (front, step.ground(offset, front).lesser(crest) - 0.1)
        };
        let jutting = BED[1].lesser(0.2 * (crest - foot).at_least(0.0));
        let mut profile = vec![step.place(offset, front, lowest.lesser(foot) - self.founded)];
        profile.extend((0..=beds).map(|bed| {
            // A block of rock spans a few slices, and breaks off at another place in each bed.
            let block = [(column + i64::from(bed * bed)) / 3, i64::from(bed)];
            let [jut, lift] = unit_pair(cell_hash(self.step.world.seed(), block));
            let is_inner = f64::from(u8::from(0 < bed && bed < beds));
            let share = (f64::from(bed) + is_inner * 0.8 * (lift - 0.5)) / f64::from(beds);
            // Rubble lies less steeply at its foot than the rock stands above.
            let leaning = (front - thick) * (1.0 - share) * (1.0 - 0.5 * share);
            let out = thick + leaning + is_inner * jutting * jut;
            step.place(offset, out, foot + (crest + 0.03 - foot) * share)
        }));
        profile.push(step.place(offset, -thick, behind + 0.03));
        profile.push(step.place(offset, -thick - 0.5, behind - self.founded));
        profile
    }

    /// `standing` is the range of the slices that have a wall.
    pub fn rock(&self, into: &mut Builder, all: &[Masonry], standing: [usize; 2]) {
        let highest = all.iter().map(|own| own.slice.crest - own.top.greater(own.slice.foot));
        let beds = (highest.fold(0.0, f64::greater) / BED[0]).at_most(MOST_BEDS) as u32 + 1;
        let profiles: Vec<_> = (0..all.len())
            .map(|n| {
                let wall = &all[n.clamp(standing[0], standing[1])];
                self.profile(all[n].slice, wall, n as i64, beds)
            })
            .collect();
        for pair in profiles.windows(2) {
            for (near, far) in pair[0].windows(2).zip(pair[1].windows(2)) {
                into.face(&[near[0], near[1], far[1]]);
                into.face(&[near[0], far[1], far[0]]);
            }
        }
    }
}
