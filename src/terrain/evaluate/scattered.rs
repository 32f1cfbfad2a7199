//! Places in no order, eight to an item.

use arrayvec::ArrayVec;

use super::lattice::{Cell, Lattice};
use super::octaves::{Octaves, Sum};
use super::places::{Places, start_sums};
use crate::math::{Lanes, apart};

/// The most items that go through the layers together.
pub const BATCH_ITEMS: usize = 16;

/// The x and z of up to [`BATCH_ITEMS`] items.
pub struct Scattered<'a, W>(pub &'a [[W; 2]]);

impl<W: Lanes> Scattered<'_, W> {
    #[inline(always)]
    fn find_cells(&self, lattice: &Lattice<f64>, cells: &mut ArrayVec<Cell<W>, BATCH_ITEMS>) {
        apart!(self.wide(), {
            let lattice = lattice.spread(self.wide());
            cells.clear();
            for &[x, z] in self.0 {
                cells.push(lattice.cell(x, z));
            }
        });
    }
}

impl<W: Lanes> Places for Scattered<'_, W> {
    type L = W;
    type Wide = W;

    #[inline(always)]
    fn wide(&self) -> W {
        self.0[0][0]
    }

    #[inline(always)]
    fn at(&self, n: usize) -> [W; 2] {
        self.0[n]
    }

    #[inline(always)]
    fn sum_octaves<const N: usize, T: Sum<N>>(
        &mut self,
        series: &[Octaves],
        sum: T,
        sums: &mut [[W; N]],
    ) {
        apart!(self.wide(), {
            let (wide, mut cells) = (self.wide(), ArrayVec::new());
            start_sums::<N, T, W>(wide, sums);
            for (octaves, sums) in series.iter().zip(sums.chunks_mut(self.0.len())) {
                for octave in octaves.iter() {
                    // Each step of an octave waits for the one before. In two short loops the CPU
                    // works on several items at once, which it cannot in one long loop.
                    let lattice = octave.lattice();
                    self.find_cells(&lattice, &mut cells);
                    let (lattice, scale) = (lattice.spread(wide), sum.scale(octave.amplitude));
                    for (sums, cell) in sums.iter_mut().zip(&cells) {
                        sum.add(
                            sums,
                            octave.amplitude,
                            lattice.blend::<T>(cell, wide.splat(scale)),
                        );
                    }
                }
            }
        });
    }
}
