//! How steep and how wide things are, for a given rock and a given flow.
//!
//! Streams follow the stream power law at rest: their slope falls with the root of their flow. See
//! Whipple and Tucker, *Dynamics of the stream-power river incision model* (1999).

use crate::math::hash::{draw, unit};
use crate::math::{LANES, Lanes};

/// The nodes along a side of a block's lattice, without its margin.
pub const BLOCK_NODES: usize = 256;
/// The lattice's cells between two of the finest gullies.
pub const CELLS_PER_GULLY: usize = 4;
/// How far a valley's floor lies above its stream, in metres.
pub const BANK_HEIGHT: f64 = 0.7;
/// The share of its slopes that the hardest rock takes away, above the tableland's height.
const FLATTENING: f64 = 0.93;
/// The most that a stream's bed lies below its water, in metres.
pub const DEEPEST_BED: f64 = 6.0;
/// The widest half of a valley's floor, in spacings.
pub const WIDEST_FLOOR: f64 = 0.45;
/// The widest half of a river, in spacings.
pub const WIDEST_WATER: f64 = 0.2;

/// A `drainage` layer's keys, as the formulas read them. Lengths are in metres.
#[derive(Clone, Copy, Debug)]
pub struct Law {
    pub spacing: f64,
    /// The nodes along a side of a region.
    pub cells: usize,
    /// How often the spacing of gullies is halved.
    pub levels: u32,
    /// How often a reach is halved. An overview has fewer `levels`, but the same courses.
    pub halvings: u32,
    pub steepness: f64,
    pub summit: f64,
    pub tableland: f64,
    pub depth: f64,
    /// The flow at which a stream has water. A flow of 1 is the usual rain on one node's cell.
    pub spring: f64,
    pub width: f64,
    pub lakes: f64,
}

/// What the ground is made of, at one place.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rock {
    /// The slope of a stream whose flow is 1, if hillsides could be of any steepness.
    pub steep: f64,
    /// From 0 to 1.
    pub hard: f64,
}

impl Rock {
    /// The slope of its hillsides. Steeper ones would slide.
    pub fn hillside(self) -> f64 {
        0.9 * self.steep / (self.steep + 0.09)
    }

    /// The share of its slopes that it loses above the tableland's height.
    pub fn flattening(self) -> f64 {
        self.hard * FLATTENING
    }

    /// The slope of a stream. That of a trickle nears the hillside's, and a larger one is always gentler,
    /// so that each level of gullies finds ground that it can climb.
    #[inline]
    pub fn slope(self, flow: f64) -> f64 {
        let most = self.hillside() * (0.74 - 0.46 * flow / (flow + 0.3));
        self.steep * most / (self.steep * self.steep + most * most * flow).sqrt()
    }
}

impl Law {
    pub fn is_overview(&self) -> bool {
        self.levels < self.halvings
    }

    /// The distance between the finest gullies.
    pub fn finest(&self) -> f64 {
        self.spacing / f64::from(1_u32 << self.levels)
    }

    /// The distance between the nodes of a block's lattice.
    pub fn step(&self) -> f64 {
        self.finest() / CELLS_PER_GULLY as f64
    }

    pub fn block_side(&self) -> f64 {
        self.step() * BLOCK_NODES as f64
    }

    pub fn region_side(&self) -> f64 {
        self.spacing * self.cells as f64
    }

    /// How far below the sea the rivers end. Their last valleys are therefore drowned.
    pub fn drowning(&self) -> f64 {
        0.005 * self.spacing
    }

    /// The height after a `rise` from another. It never passes the summit.
    #[inline]
    pub fn climb(&self, from: f64, rise: f64, flattening: f64) -> f64 {
        let to = from + rise * (1.0 - from / self.summit);
        self.capped(from, to, flattening).at_most(self.summit)
    }

    /// Takes a `share` off the part of a rise that lies above the tableland's height.
    #[inline(always)]
    pub fn capped<L: Lanes>(&self, from: L, to: L, share: f64) -> L {
        to - (to - from.at_least(self.tableland)).at_least(0.0) * share
    }

    /// Half the width of a river's water.
    pub fn half_width(&self, flow: f64) -> f64 {
        let half = self.width * (0.4 + 0.0009 * self.spacing * flow.sqrt());
        half.at_most(0.4 * WIDEST_WATER * self.spacing)
    }

    /// Half the width of a valley's floor. Large rivers in gentle land have flood plains.
    pub fn floor(&self, rock: Rock, flow: f64) -> f64 {
        let wanted = 0.0014 * (flow.sqrt() - 1.2).at_least(0.0) / (rock.steep + 0.03);
        self.spacing * wanted / (1.0 + wanted / WIDEST_FLOOR)
    }
}

/// How deep the water is in the middle of a river of some half-width.
#[inline]
pub fn bed_depth(half_width: f64) -> f64 {
    (0.45 * half_width.sqrt()).at_most(DEEPEST_BED)
}

/// The `n`th number drawn from `key`, from −1 up to 1.
#[inline]
pub fn swing(key: u32, n: u32) -> f64 {
    2.0 * unit(draw(key, n)) - 1.0
}

/// A `share` of the way from one number to another.
#[inline(always)]
pub fn between(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// A number rounded down. Unlike `floor`, this is no call on the oldest x86-64.
#[inline(always)]
pub fn whole(number: f64) -> i64 {
    let towards_zero = number as i64;
    towards_zero - i64::from(towards_zero as f64 > number)
}

/// The first eight of some numbers.
#[inline(always)]
pub fn load<W: Lanes>(mut lanes: W, numbers: &[f64]) -> W {
    lanes.lanes_mut().copy_from_slice(&numbers[..LANES]);
    lanes
}
