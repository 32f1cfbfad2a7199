//! For layers that are made of things in cells, such as sites and craters, of which few reach any
//! one place.
//!
//! Such a layer has two strategies. Places that lie close together *share* one search, whose lanes
//! hold eight cells. Places that lie far apart have no cells in common, so each lane visits its
//! *own*. A thing's weight is exactly zero beyond its reach, and both strategies meet the cells row
//! by row. So both give the same bits, whichever other things they meet.

use arrayvec::ArrayVec;

use crate::math::{LANES, Lanes, Rect};

/// A block of cells, numbered row by row. All its numbers are whole.
#[derive(Clone, Copy, Debug, Default)]
pub struct Window {
    /// The least column and row.
    pub first: [f64; 2],
    /// How many columns and rows it has.
    pub size: [f64; 2],
}

impl Window {
    #[inline(always)]
    pub fn count(&self) -> f64 {
        self.size[0] * self.size[1]
    }

    /// Whether it has every cell of `other`.
    #[inline(always)]
    pub fn holds(&self, other: &Self) -> bool {
        let along = |n: usize| {
            (self.first[n] <= other.first[n])
                & (other.first[n] + other.size[n] <= self.first[n] + self.size[n])
        };
        along(0) & along(1)
    }

    /// The column and row of the cell that has this number.
    #[inline(always)]
    pub fn cell<L: Lanes>(&self, number: L) -> [L; 2] {
        // The half keeps the product from rounding down below a whole number.
        let row = ((number + 0.5) * (1.0 / self.size[0])).floor();
        [number - row * self.size[0] + self.first[0], row + self.first[1]]
    }

    /// The cells from the number `first` on. Lanes past the end repeat the last.
    #[inline(always)]
    pub fn cells_from<L: Lanes>(&self, lanes: L, first: usize) -> [L; 2] {
        self.cell((lanes.counting() + first as f64).at_most(self.count() - 1.0))
    }

    /// The number of the cell in this column and row.
    #[inline(always)]
    pub fn number<L: Lanes>(&self, [column, row]: [L; 2]) -> L {
        (row - self.first[1]) * self.size[0] + (column - self.first[0])
    }
}

/// The cells that a place must search, for things that reach so far. All is in cells.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    reach: f64,
    /// An even number, as hashes are made for two columns at once.
    pub columns: usize,
    pub rows: usize,
}

impl Search {
    #[inline(always)]
    pub fn new(reach: f64) -> Self {
        let rows = (1.0 - (-2.0 * reach).floor()) as usize;
        Self { reach, columns: rows.next_multiple_of(2), rows }
    }

    /// How many cells one place searches.
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.columns * self.rows
    }

    /// About how many cells a place searches by itself, if the next lies so many cells `apart`.
    pub fn unshared(&self, apart: f64) -> f64 {
        self.count() as f64 * apart.at_most(1.0)
    }

    /// The first column and row that a place searches.
    #[inline(always)]
    pub fn first<L: Lanes>(&self, x: L, z: L) -> [L; 2] {
        [(x - self.reach).floor(), (z - self.reach).floor()]
    }

    /// The cells that a place searches, from the `first`.
    #[inline(always)]
    pub fn starting_at(&self, first: [f64; 2]) -> Window {
        Window { first, size: [self.columns as f64, self.rows as f64] }
    }

    /// The cells that any place in `extent` searches.
    #[inline(always)]
    pub fn window(&self, Rect { min, max }: &Rect) -> Window {
        let Window { first, size } = self.starting_at(self.first(min[0], min[1]));
        let last = self.first(max[0], max[1]);
        Window { first, size: [last[0] - first[0] + size[0], last[1] - first[1] + size[1]] }
    }
}

/// Which lanes of some tests have passed. Lane `l` of test `n` has the number `8n + l`.
///
/// Few pass, and at random. Listing them afterwards lets the costly work on them fill its lanes,
/// and spares the tests a branch that the CPU could not predict.
pub struct Passed<const TESTS: usize>(pub [u8; TESTS]);

impl<const TESTS: usize> Passed<TESTS> {
    pub const NONE: Self = Self([0; TESTS]);

    /// Adds their numbers to `list` in ascending order, as far as they are below `end`.
    #[inline(always)]
    pub fn list<const ROOM: usize>(&self, end: usize, list: &mut ArrayVec<u16, ROOM>) {
        let words = self.0.as_chunks::<8>().0;
        for (word, first) in words.iter().zip((0..end).step_by(8 * LANES)) {
            let mut bits = u64::from_le_bytes(*word) & u64::MAX >> (first + 64).saturating_sub(end);
            while bits != 0 {
                list.push(first as u16 + bits.trailing_zeros() as u16);
                bits &= bits - 1;
            }
        }
    }
}
