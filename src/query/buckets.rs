//! An index of rectangles that move.
//!
//! Each lies in the cells that it touches, on the finest of some grids whose cells are larger than it.
//! The cells of all grids are hashed into one table.

use std::hint::black_box;

use super::surface::whole;
use crate::math::Rect;
use crate::math::hash::cell_hash;

/// The side of the finest cells, in metres. Each further grid's are 4 times as wide.
const FINEST: f64 = 8.0;
const GRIDS: usize = 16;
const TABLE: usize = 1 << 16;

#[derive(Clone, Copy)]
struct Entry {
    rect: Rect,
    cell: [i64; 2],
    grid: u32,
    item: u32,
}

#[derive(Default)]
pub struct Buckets {
    /// It is empty until there is an item.
    table: Vec<Vec<Entry>>,
    /// A bit for each bucket that has entries. These stay in the processor's cache, and the table does not.
    filled: Vec<u64>,
    /// How many items each grid has, and a bit for each that has any.
    counts: [u32; GRIDS],
    used: u32,
}

/// The first and the last cell that `rect` touches.
#[inline(always)]
fn cells(rect: &Rect, grid: u32) -> [[i64; 2]; 2] {
    let per_metre = 1.0 / (FINEST * (1_u64 << (2 * grid)) as f64);
    let cell = |[x, z]: [f64; 2]| [whole(x * per_metre), whole(z * per_metre)];
    [cell(rect.min), cell(rect.max)]
}

#[inline(always)]
fn bucket(grid: u32, cell: [i64; 2]) -> usize {
    cell_hash(grid, cell) as usize % TABLE
}

/// The grid of a rectangle, and its cells there.
fn home(rect: &Rect) -> (u32, impl Iterator<Item = [i64; 2]> + use<>) {
    let fits = |&grid: &u32| rect.span() <= FINEST * (1_u64 << (2 * grid)) as f64;
    let grid = (0..GRIDS as u32).find(fits).unwrap_or(GRIDS as u32 - 1);
    let [first, last] = cells(rect, grid);
    (grid, (first[1]..=last[1]).flat_map(move |row| (first[0]..=last[0]).map(move |n| [n, row])))
}

impl Buckets {
    pub fn insert(&mut self, item: u32, rect: Rect) {
        self.table.resize(TABLE, Vec::new());
        self.filled.resize(TABLE / 64, 0);
        let (grid, cells) = home(&rect);
        for cell in cells {
            let n = bucket(grid, cell);
            self.table[n].push(Entry { rect, cell, grid, item });
            self.filled[n / 64] |= 1 << (n % 64);
        }
        self.counts[grid as usize] += 1;
        self.used |= 1 << grid;
    }

    /// Gives how many entries it went through.
    pub fn remove(&mut self, item: u32, rect: Rect) -> usize {
        let ((grid, cells), mut seen) = (home(&rect), 0);
        for cell in cells {
            let n = bucket(grid, cell);
            let entries = &mut self.table[n];
            seen += entries.len();
            entries.retain(|entry| entry.item != item);
            self.filled[n / 64] &= !(u64::from(entries.is_empty()) << (n % 64));
            // Things that move would otherwise leave room behind wherever they have been.
            if entries.len() < entries.capacity() / 4 {
                entries.shrink_to_fit();
            }
        }
        self.counts[grid as usize] -= 1;
        self.used &= !(u32::from(self.counts[grid as usize] == 0) << grid);
        seen
    }

    /// Reads the memory that holds the small items at a place.
    #[inline(always)]
    pub fn touch(&self, at: [f64; 2]) {
        let entries = self.table.get(bucket(0, cells(&Rect::around(at, 0.0), 0)[0]));
        black_box(entries.map(Vec::len));
    }

    /// Adds each item that touches `area` to `found`, once. Gives the steps that it took.
    #[inline]
    pub fn find(&self, area: &Rect, found: &mut Vec<u32>) -> u64 {
        let (mut grids, mut steps) = (self.used, 0);
        while grids != 0 {
            let grid = grids.trailing_zeros();
            grids &= grids - 1;
            let [first, last] = cells(area, grid);
            let count = (last[0] - first[0] + 1).saturating_mul(last[1] - first[1] + 1);
            steps += 10 * count.min(TABLE as i64) as u64;
            let mut take = |entries: &[Entry], cell: Option<[i64; 2]>| {
                steps += 4 * entries.len() as u64;
                for entry in entries.iter().filter(|own| own.grid == grid && own.rect.touches(area))
                {
                    // Of the cells that the two share, only the first gives it.
                    let own = cells(&entry.rect, grid)[0];
                    let shared = [own[0].max(first[0]), own[1].max(first[1])];
                    if entry.cell == shared && cell.is_none_or(|cell| cell == shared) {
                        found.push(entry.item);
                    }
                }
            };
            if count > TABLE as i64 {
                self.table.iter().for_each(|entries| take(entries, None));
                continue;
            }
            for row in first[1]..last[1] + 1 {
                for column in first[0]..last[0] + 1 {
                    let n = bucket(grid, [column, row]);
                    if self.filled[n / 64] >> (n % 64) & 1 == 1 {
                        take(&self.table[n], Some([column, row]));
                    }
                }
            }
        }
        steps
    }
}
