//! Pays for the regions and blocks that a question will need, before they are solved.
//!
//! What is in the cache is free. So a budget's count depends on what was asked before, but it is the same
//! on every platform for the same calls.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Drainage;
use super::block::Block;
use super::cache::Key;
use super::region::Region;
use crate::budget::Budget;
use crate::error::Result;
use crate::math::Pair;
use crate::terrain::grid::Grid;

/// What a region costs for each of its nodes, and for each octave's worth of its masks there.
const NODE_STEPS: [u64; 2] = [1100, 2];
/// What a block costs without its rivers, and in the open sea.
const BLOCK_STEPS: [u64; 2] = [6_000_000, 20_000];
/// What a river costs from one node to the next, and for each of its points.
const COURSE_STEPS: [u64; 2] = [8000, 150];
/// About what a block takes, in bytes.
const BLOCK_BYTES: u64 = 1_000_000;

/// Blocks that have been paid for, and are not solved yet.
pub struct Missing(Vec<Key>);

impl Missing {
    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl Drainage {
    /// Pays for a region unless it is in the cache, and solves it.
    pub(super) fn pay_region(&self, index: [i32; 2], budget: &Budget) -> Result<Arc<Region>> {
        let each = NODE_STEPS[0] + NODE_STEPS[1] * u64::from(self.shared.inputs.work);
        let is_known = self.cache().get(&(index, [0; 3])).is_some();
        budget.spend_on(if is_known { 0 } else { self.law.cells.pow(2) }, each)?;
        Ok(self.region(index))
    }

    fn block_steps(&self) -> u64 {
        // With those in its margin.
        let nodes = (self.law.block_side() / self.law.spacing) as u64 + 3;
        BLOCK_STEPS[0]
            + nodes * nodes * (COURSE_STEPS[0] + (COURSE_STEPS[1] * 16) * (1 << self.law.levels))
    }

    /// Gives as many of the missing blocks as the cache can hold at once.
    pub fn pay(
        &self,
        places: &mut dyn Iterator<Item = [f64; 2]>,
        budget: &Budget,
    ) -> Result<Missing> {
        let room = (self.cache().usage().size / BLOCK_BYTES) as usize;
        let (mut seen, mut missing) = (BTreeSet::new(), Vec::new());
        for at in places {
            let key = self.key(&self.address(at), 0);
            if !seen.insert(key) || self.cache().get(&key).is_some() {
                continue;
            }
            // Without a limit, the rest would only push these out of the cache.
            if seen.len() > room && !budget.counts() {
                break;
            }
            let region = self.pay_region(key.0, budget)?;
            let is_sea = Block::is_open_sea(&self.law, &region, [key.1[1].into(), key.1[2].into()]);
            let own = if is_sea { BLOCK_STEPS[1] } else { self.block_steps() };
            budget.spend(own + self.shared.inputs.further_places * self.block_steps())?;
            missing.extend((missing.len() < room && !is_sea).then_some(key));
        }
        Ok(Missing(missing))
    }

    /// As [`Drainage::pay`], for the samples of a grid. It looks at only a few in each block.
    pub fn pay_grid(&self, grid: &Grid, budget: &Budget) -> Result<Missing> {
        let stride = ((0.9 * self.law.block_side() / grid.step()) as usize).max(1);
        let [columns, rows] = grid.size().both(|side| (0..side).step_by(stride).chain([side - 1]));
        let places =
            &mut rows.flat_map(|row| columns.clone().map(move |column| grid.position(column, row)));
        self.pay(places, budget)
    }

    /// Solves the `n`th of some missing blocks.
    pub fn solve(&self, missing: &Missing, n: usize) {
        self.block(missing.0[n]);
    }
}
