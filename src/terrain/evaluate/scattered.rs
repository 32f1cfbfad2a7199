//! Places in no order, eight to an item.

use arrayvec::ArrayVec;

use super::ground::Ground;
use super::lattice::{Cell, Lattice};
use super::memo::Memo;
use super::octaves::{Octaves, Sum};
use super::places::{Places, start_sums};
use super::{fold, point};
use crate::math::{Lanes, SimdLevel, apart};
use crate::terrain::layers::Layer;
use crate::terrain::layers::table::alone;

/// The most items that go through the layers together.
pub const BATCH_ITEMS: usize = 16;

pub struct Scattered<'a, W> {
    /// The x and z of up to [`BATCH_ITEMS`] items.
    at: &'a [[W; 2]],
    memo: Memo<W>,
}

/// Takes `ground` through `layers`, at any number of items.
#[inline(always)]
pub fn fold_scattered<W: Lanes>(
    layers: &[Layer],
    at: &[[W; 2]],
    ground: &mut [Ground<W>],
    scratch: &mut [W],
) {
    alone(
        at[0][0],
        #[inline(always)]
        || {
            if !at[0][0].is_sse2() {
                for (at, ground) in at.chunks(BATCH_ITEMS).zip(ground.chunks_mut(BATCH_ITEMS)) {
                    fold(layers, &mut Scattered::new(at), ground, scratch);
                }
                return;
            }
            // That instruction set has no code for scattered places.
            for ([x, z], ground) in at.iter().zip(ground) {
                for lane in 0..W::COUNT {
                    let place = [x.lanes()[lane], z.lanes()[lane]];
                    ground
                        .set_lane(lane, point(layers, SimdLevel::best(), place, ground.lane(lane)));
                }
            }
        },
    );
}

impl<'a, W: Lanes> Scattered<'a, W> {
    #[inline(always)]
    pub fn new(at: &'a [[W; 2]]) -> Self {
        Self { at, memo: Memo::default() }
    }

    #[inline(always)]
    fn find_cells(&self, lattice: &Lattice<f64>, cells: &mut ArrayVec<Cell<W>, BATCH_ITEMS>) {
        apart!(self.wide(), {
            let lattice = lattice.spread(self.wide());
            cells.clear();
            for &[x, z] in self.at {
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
        self.at[0][0]
    }

    #[inline(always)]
    fn at(&self, n: usize) -> [W; 2] {
        self.at[n]
    }

    #[inline(always)]
    fn memo(&mut self) -> &mut Memo<W> {
        &mut self.memo
    }

    #[inline(always)]
    fn fold_elsewhere(
        &self,
        layers: &[Layer],
        at: &[[W; 2]],
        ground: &mut [Ground<W>],
        scratch: &mut [W],
    ) {
        fold_scattered(layers, at, ground, scratch);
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
            for (octaves, sums) in series.iter().zip(sums.chunks_mut(self.at.len())) {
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
