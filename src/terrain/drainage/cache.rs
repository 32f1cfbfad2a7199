//! Keeps the regions and blocks that were used last. What it holds never changes an answer.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::block::Block;
use super::region::Region;
use crate::math::inserted;

/// The bytes that a cache may hold unless it is told otherwise.
pub const USUAL_SIZE: u64 = 128_000_000;
/// It always keeps these many, or one tile would solve its land again for each of its samples.
const FEWEST: usize = 6;
/// What an entry takes by itself, in bytes.
const ENTRY_BYTES: u64 = 128;

/// A region's column and row, then for a block its levels of gullies, its column and its row.
pub type Key = ([i32; 2], [u16; 3]);

#[derive(Clone, Debug)]
pub enum Item {
    Region(Arc<Region>),
    Block(Arc<Block>),
}

/// How full a world's cache of solved land is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LandCache {
    /// The bytes that it holds.
    pub bytes: u64,
    /// The bytes that it may hold.
    pub size: u64,
    /// How many regions and blocks have been solved, whether or not it still has them.
    pub solved: u64,
}

#[derive(Debug)]
struct Entry {
    item: Item,
    bytes: u64,
    used: u64,
}

#[derive(Debug, Default)]
struct Store {
    entries: BTreeMap<Key, Entry>,
    /// Counts the uses.
    clock: u64,
    usage: LandCache,
}

#[derive(Debug)]
pub struct Cache(Mutex<Store>);

impl Cache {
    pub fn new() -> Self {
        Self(Mutex::new(Store {
            usage: LandCache { size: USUAL_SIZE, ..LandCache::default() },
            ..Store::default()
        }))
    }

    /// No step under the lock can leave the store half changed.
    fn lock(&self) -> MutexGuard<'_, Store> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: &Key) -> Option<Item> {
        let Store { entries, clock, .. } = &mut *self.lock();
        let entry = entries.get_mut(key)?;
        *clock += 1;
        entry.used = *clock;
        Some(entry.item.clone())
    }

    /// Another thread may have solved the same meanwhile, with the same result.
    pub fn put(&self, key: Key, item: Item, bytes: u64) {
        let store = &mut *self.lock();
        store.clock += 1;
        let entry = Entry { item, bytes: bytes + ENTRY_BYTES, used: store.clock };
        store.usage.bytes += entry.bytes;
        store.usage.bytes -= store.entries.insert(key, entry).map_or(0, |old| old.bytes);
        store.usage.solved += 1;
        store.trim();
    }

    pub fn resize(&self, bytes: u64) {
        let store = &mut *self.lock();
        store.usage.size = bytes;
        store.trim();
    }

    pub fn usage(&self) -> LandCache {
        self.lock().usage
    }
}

impl Store {
    /// Drops the oldest entries. It frees a sixteenth more than it must, so that it seldom has to sort.
    fn trim(&mut self) {
        let LandCache { bytes, size, .. } = self.usage;
        if bytes <= size {
            return;
        }
        let by_age: BTreeMap<u64, Key> =
            inserted(self.entries.iter().map(|(&key, own)| (own.used, key)));
        for key in by_age.values().take(by_age.len().saturating_sub(FEWEST)) {
            if self.usage.bytes > size - size / 16 {
                self.usage.bytes -= self.entries.remove(key).map_or(0, |old| old.bytes);
            }
        }
    }
}
