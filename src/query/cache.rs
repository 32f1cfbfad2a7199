//! Tiles, kept within a number of bytes. Those that were used longest ago go first.

use std::collections::BTreeMap;

use super::shape::{Shape, Transform};
use super::standing::Models;
use super::surface::Surface;
use super::tile::{Tile, VOID_RANGE};
use crate::budget::{Budget, Held};
use crate::error::{Result, try_push};
use crate::math::{Lanes, Rect, sort_by_number};
use crate::world::World;

struct Slot {
    index: [i64; 2],
    used: u64,
    tile: Tile,
}

/// What a [`Collider`](crate::Collider)'s cache holds, and has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CacheUse {
    /// The tiles that it holds.
    pub tiles: u64,
    /// Their bytes.
    pub bytes: u64,
    /// The tiles that it has built so far.
    pub built: u64,
}

pub struct Cache {
    slots: Vec<Slot>,
    by_index: BTreeMap<[i64; 2], usize>,
    /// The slot that each hash of an index last led to. It may be stale.
    recent: Box<[u32; 4096]>,
    clock: u64,
    most_bytes: u64,
    held: Held,
    models: Models,
    pub usage: CacheUse,
}

#[inline(always)]
fn hash(index: [i64; 2]) -> usize {
    ((index[0] & 63) << 6 | (index[1] & 63)) as usize
}

impl Cache {
    pub fn new(most_bytes: u64, budget: &Budget) -> Self {
        let (slots, by_index, models, usage) = Default::default();
        // The other half is left for building tiles, and for the game's own things.
        let (most_bytes, held) = (most_bytes.min(budget.most_bytes() / 2), budget.hold_nothing());
        let recent = Box::new([0; 4096]);
        Self { slots, by_index, recent, clock: 0, most_bytes, held, models, usage }
    }

    pub fn has_models(&self) -> bool {
        !self.models.0.is_empty()
    }

    pub fn set_model(&mut self, name: &str, solid: Option<(Shape, Transform)>) {
        match solid {
            Some(solid) => self.models.0.insert(name.to_owned(), solid),
            None => self.models.0.remove(name),
        };
        self.shrink_to(0);
    }

    /// Most likely the tile of an index, if that has been used lately.
    #[inline(always)]
    pub fn guess(&self, index: [i64; 2]) -> Option<&Tile> {
        self.slots.get(self.recent[hash(index)] as usize).map(|slot| &slot.tile)
    }

    #[inline(always)]
    pub fn tile(&mut self, world: &World, surface: &Surface, index: [i64; 2]) -> Result<&Tile> {
        let hash = hash(index);
        let mut slot = self.recent[hash] as usize;
        if self.slots.get(slot).is_none_or(|slot| slot.index != index) {
            slot = self.find(world, surface, index)?;
            self.recent[hash] = slot as u32;
        }
        self.clock += 1;
        self.slots[slot].used = self.clock;
        Ok(&self.slots[slot].tile)
    }

    #[inline(never)]
    fn find(&mut self, world: &World, surface: &Surface, index: [i64; 2]) -> Result<usize> {
        if let Some(&slot) = self.by_index.get(&index) {
            return Ok(slot);
        }
        let tile = Tile::new(world, surface, &self.models, index)?;
        let bytes = tile.bytes();
        if self.usage.bytes + bytes > self.most_bytes {
            // An eighth more than is needed, so that the sorting is rare.
            self.shrink_to((self.most_bytes - self.most_bytes / 8).saturating_sub(bytes));
        }
        self.held.set(self.usage.bytes + bytes)?;
        try_push(&mut self.slots, Slot { index, used: 0, tile }, "cache")?;
        self.by_index.insert(index, self.slots.len() - 1);
        let CacheUse { tiles, bytes: held, built } = self.usage;
        self.usage = CacheUse { tiles: tiles + 1, bytes: held + bytes, built: built + 1 };
        Ok(self.slots.len() - 1)
    }

    pub fn shrink_to(&mut self, bytes: u64) {
        let mut oldest: Vec<_> = self.slots.iter().map(|slot| (slot.used, slot.index)).collect();
        sort_by_number(&mut oldest, |own| own.0 as f64);
        for (_, index) in oldest {
            if self.usage.bytes > bytes {
                self.remove(self.by_index[&index]);
            }
        }
    }

    fn remove(&mut self, slot: usize) {
        let gone = self.slots.swap_remove(slot);
        self.by_index.remove(&gone.index);
        self.by_index.extend(self.slots.get(slot).map(|moved| (moved.index, slot)));
        self.usage.tiles -= 1;
        self.usage.bytes -= gone.tile.bytes();
    }

    /// Drops the tiles that may know anything of `areas`.
    pub fn forget(&mut self, world: &World, areas: &[Rect]) {
        let reach = VOID_RANGE.greater(self.models.reach(world));
        for slot in (0..self.slots.len()).rev() {
            let known = self.slots[slot].tile.area.grown(reach);
            if areas.iter().any(|area| area.touches(&known)) {
                self.remove(slot);
            }
        }
    }
}
