//! Noise at places in no order, eight to an item.

use arrayvec::ArrayVec;

use super::lattice::{Cell, Lattice};
use super::octaves::{Octaves, Sum};
use super::places::start_sums;
use crate::math::{Lanes, Rect, apart};

/// The most items that go through the layers together.
pub const BATCH_ITEMS: usize = 16;

/// The rectangle around some items, each an x and a z.
#[inline(always)]
pub fn extent<W: Lanes>(at: &[[W; 2]]) -> Rect {
    apart!(
        at[0][0],
        Rect::enclosing(
            0..at.len(),
            #[inline(always)]
            |n| at[n],
        )
    )
}

/// As [`Places::sum_octaves`](super::places::Places::sum_octaves), `at` up to [`BATCH_ITEMS`] items.
#[inline(always)]
pub fn sum_octaves<const N: usize, T: Sum<N>, W: Lanes>(
    at: &[[W; 2]],
    series: &[Octaves],
    sum: T,
    sums: &mut [[W; N]],
) {
    apart!(at[0][0], {
        let (wide, mut cells) = (at[0][0], ArrayVec::new());
        start_sums::<N, T, W>(wide, sums);
        for (octaves, sums) in series.iter().zip(sums.chunks_mut(at.len())) {
            for octave in octaves.iter() {
                // Each step of an octave waits for the one before. In two short loops the CPU
                // works on several items at once, which it cannot in one long loop.
                let lattice = octave.lattice();
                find_cells(at, &lattice, &mut cells);
                let (lattice, scale) = (lattice.spread(wide), sum.scale(octave.amplitude));
                for (sums, cell) in sums.iter_mut().zip(&cells) {
                    sum.add(sums, octave.amplitude, lattice.blend::<T>(cell, wide.splat(scale)));
                }
            }
        }
    });
}

#[inline(always)]
fn find_cells<W: Lanes>(
    at: &[[W; 2]],
    lattice: &Lattice<f64>,
    cells: &mut ArrayVec<Cell<W>, BATCH_ITEMS>,
) {
    apart!(at[0][0], {
        let lattice = lattice.spread(at[0][0]);
        cells.clear();
        for &[x, z] in at {
            cells.push(lattice.cell(x, z));
        }
    });
}
