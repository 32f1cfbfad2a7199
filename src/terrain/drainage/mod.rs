//! Eroded land as a pure function of the place, built from its rivers.
//!
//! The plane is laid with square *regions*, like bricks, each with sea all round its edge. A region's
//! rivers are solved at once, on a coarse network. It is cut into *blocks*, and each of those adds its
//! gullies, hillsides, lakes and channels when it is first asked for. Both are kept in a cache.
//!
//! | Step | Files |
//! |---|---|
//! | A region | `inputs`, `region`, `solve`, `lakes` |
//! | A valley's line and its water's course | `reach`, `course` |
//! | A block | `gullies`, `outlets`, `hillsides`, `shores`, `channels`, `wetness`, `block` |
//! | Questions | `sample`, `waters`, `rivers`, `work` |

mod block;
pub mod cache;
mod channels;
mod course;
mod gullies;
mod hillsides;
pub mod inputs;
mod lakes;
pub mod law;
mod outlets;
mod reach;
mod region;
pub mod rivers;
pub mod sample;
mod shores;
mod solve;
pub mod waters;
mod wetness;
pub mod work;

use std::sync::{Arc, OnceLock};

use super::layers::Layer;
use crate::math::hash::cell_hash;
use crate::math::{Lanes, Pair};
use block::Block;
use cache::{Cache, Item, Key};
use inputs::Inputs;
use law::{BLOCK_NODES, Law};
use region::{Node, Region};

/// A `drainage` layer under one seed. Clones share their cache.
#[derive(Clone, Debug)]
pub struct Drainage {
    law: Law,
    shared: Arc<Shared>,
}

#[derive(Debug)]
struct Shared {
    key: u32,
    inputs: Inputs,
    cache: Cache,
    /// All blocks of the open sea are alike: the exact ones, and those of an overview.
    open_sea: [OnceLock<Arc<Block>>; 2],
}

/// Where some places lie. Each pair is along x and along z.
#[derive(Clone, Copy)]
struct Address<L> {
    region: [L; 2],
    block: [L; 2],
    /// From the region's corner.
    local: [L; 2],
}

impl Drainage {
    pub fn new(law: Law, key: u32, inputs: Inputs) -> Self {
        Self {
            law,
            shared: Arc::new(Shared {
                key,
                inputs,
                cache: Cache::new(),
                open_sea: Default::default(),
            }),
        }
    }

    /// The one among some layers, or the one that a field of theirs reads.
    pub fn of(layers: &[Layer]) -> Option<&Self> {
        layers.iter().find_map(|layer| match layer.unmasked() {
            Layer::Drainage(own) => Some(own),
            Layer::Reading(gauge) => gauge.drainage.as_ref(),
            _ => None,
        })
    }

    /// The same rivers, with one level of gullies.
    pub fn overview(&self) -> Self {
        Self { law: Law { levels: 1, ..self.law }, shared: self.shared.clone() }
    }

    pub fn law(&self) -> &Law {
        &self.law
    }

    pub fn cache(&self) -> &Cache {
        &self.shared.cache
    }

    /// The origin lies in the middle of a region. Every other row is shifted by half a side.
    #[inline(always)]
    fn corner<L: Lanes>(&self, [column, row]: [L; 2]) -> [L; 2] {
        let (side, half_row) = (self.law.region_side(), row * 0.5);
        [(column + (half_row - half_row.floor()) - 0.5) * side, (row - 0.5) * side]
    }

    #[inline(always)]
    fn address<L: Lanes>(&self, [x, z]: [L; 2]) -> Address<L> {
        let per_side = 1.0 / self.law.region_side();
        let row = (z * per_side + 0.5).floor();
        let half_row = row * 0.5;
        let region = [(x * per_side + 0.5 - (half_row - half_row.floor())).floor(), row];
        let corner = self.corner(region);
        let local = [x - corner[0], z - corner[1]];
        Address { region, block: [self.block_along(local[0]), self.block_along(local[1])], local }
    }

    /// Rounding can put a place just outside its region. That is in the open sea, as is the next block.
    #[inline(always)]
    fn block_along<L: Lanes>(&self, local: L) -> L {
        let last = (self.law.cells << self.law.levels) * law::CELLS_PER_GULLY / BLOCK_NODES - 1;
        (local * (1.0 / self.law.step()) * (1.0 / BLOCK_NODES as f64))
            .floor()
            .at_least(0.0)
            .at_most(last as f64)
    }

    #[inline(always)]
    fn key<L: Lanes>(&self, Address { region, block, .. }: &Address<L>, lane: usize) -> Key {
        (
            [region[0].lanes()[lane] as i32, region[1].lanes()[lane] as i32],
            [self.law.levels as u16, block[0].lanes()[lane] as u16, block[1].lanes()[lane] as u16],
        )
    }

    fn region(&self, index: [i32; 2]) -> Arc<Region> {
        if let Some(Item::Region(known)) = self.cache().get(&(index, [0; 3])) {
            return known;
        }
        let Shared { key, inputs, cache, .. } = &*self.shared;
        let fields = inputs.sample(&self.law, self.corner(index.both(f64::from)));
        let region =
            Arc::new(Region::new(&self.law, cell_hash(*key, index.both(i64::from)), &fields));
        cache.put(
            (index, [0; 3]),
            Item::Region(region.clone()),
            region.nodes.len() as u64 * Node::BYTES,
        );
        region
    }

    #[inline(never)]
    fn block(&self, key: Key) -> Arc<Block> {
        if let Some(Item::Block(known)) = self.cache().get(&key) {
            return known;
        }
        let (region, index) = (self.region(key.0), [key.1[1].into(), key.1[2].into()]);
        let (block, bytes) = if Block::is_open_sea(&self.law, &region, index) {
            (
                self.shared.open_sea[usize::from(self.law.is_overview())]
                    .get_or_init(|| Block::open_sea(&self.law).into())
                    .clone(),
                0,
            )
        } else {
            let block = Block::new(&self.law, &region, index);
            let bytes = block.bytes();
            (Arc::new(block), bytes)
        };
        self.cache().put(key, Item::Block(block.clone()), bytes);
        block
    }
}
