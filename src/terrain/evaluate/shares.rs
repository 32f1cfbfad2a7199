//! Shares out places among materials, each of which covers those before it as far as its mask says.

use std::ops::Range;

use arrayvec::ArrayVec;
use fearless_simd::SimdFrom;

use super::batch::Batch;
use super::ground::Ground;
use super::memo::Values;
use super::places::Places;
use super::ribbon::Band;
use super::scattered::BATCH_ITEMS;
use crate::math::{LANES, Lanes, SimdLevel, Wide, dispatch};
use crate::terrain::fields::gauge::Gauge;
use crate::terrain::grid::Grid;
use crate::terrain::layers::kind::SCRATCH;
use crate::terrain::layers::table::alone;

/// The most materials in a recipe.
pub const MAX_MATERIALS: usize = 16;

/// The masks of all materials but the first, and what they read of the ground at some places.
pub struct Cover<'a> {
    pub gauges: &'a [Gauge],
    /// Fields by their indices, each with a value for every place and [`LANES`] more.
    pub known: Vec<(usize, Vec<f64>)>,
}

/// Where a batch's items lie among all the places.
struct Layout {
    first: usize,
    /// From one item's first place to the next's.
    stride: usize,
    items: usize,
    /// The lanes that hold a place of their own, in every item or else in the last.
    lanes: [usize; 2],
}

impl Layout {
    #[inline(always)]
    fn places(&self, item: usize) -> Range<usize> {
        let first = self.first + item * self.stride;
        first..first + self.lanes[usize::from(item + 1 == self.items)]
    }
}

impl Cover<'_> {
    /// Writes the weights of each sample of `grid`, which has at most one band of rows.
    pub fn grid(&self, level: SimdLevel, grid: &Grid, out: &mut [f32]) {
        let [columns, rows] = grid.size().map(|side| side as usize);
        let mut band = Band::new(rows);
        band.start(grid, 0..rows);
        dispatch!(level, simd => {
            let zero = Wide::simd_from(simd, 0.0);
            let (ground, mut scratch) = (vec![Ground::bare(zero); rows], vec![zero; SCRATCH * rows]);
            for first in (0..columns).step_by(LANES) {
                let x = zero.gather(|lane| grid.along(0, (first + lane).min(columns - 1)));
                let layout = Layout { first, stride: columns, items: rows, lanes: [LANES.min(columns - first); 2] };
                self.batch(&mut Batch::ribbon(x, &mut band), &layout, &ground, &mut scratch, out);
            }
        });
    }

    /// Writes the weights at each x, y and z.
    pub fn points(&self, level: SimdLevel, points: &[[f64; 3]], out: &mut [f32]) {
        dispatch!(level, simd => {
            let zero = Wide::simd_from(simd, 0.0);
            let (ground, mut scratch) = ([Ground::bare(zero); BATCH_ITEMS], [zero; SCRATCH * BATCH_ITEMS]);
            let mut at = [[zero; 2]; BATCH_ITEMS];
            for (batch, points) in points.chunks(LANES * BATCH_ITEMS).enumerate() {
                let items = points.len().div_ceil(LANES);
                for n in 0..items * LANES {
                    let [x, _, z] = points[n.min(points.len() - 1)];
                    at[n / LANES][0].lanes_mut()[n % LANES] = x;
                    at[n / LANES][1].lanes_mut()[n % LANES] = z;
                }
                let lanes = [LANES, points.len() - (items - 1) * LANES];
                let layout = Layout { first: batch * LANES * BATCH_ITEMS, stride: LANES, items, lanes };
                self.batch(&mut Batch::scattered(&at[..items]), &layout, &ground[..items], &mut scratch, out);
            }
        });
    }

    /// `out` holds zeros at first.
    #[inline(always)]
    fn batch<P: Places>(
        &self,
        places: &mut P,
        layout: &Layout,
        ground: &[Ground<P::L>],
        scratch: &mut [P::L],
        out: &mut [f32],
    ) {
        let like = ground[0].height;
        for (field, values) in &self.known {
            let load = Values::from_fn(
                layout.items,
                #[inline(always)]
                |n| {
                    let own = &values[layout.first + n * layout.stride..][..LANES];
                    like.gather(|lane| own[lane])
                },
            );
            places.memo().set(*field, load);
        }
        // From the top down: only those that show, and none below one that covers all.
        let (mut shown, mut lowest) = (ArrayVec::<_, MAX_MATERIALS>::new(), 0);
        for (n, gauge) in self.gauges.iter().enumerate().rev() {
            match gauge.read_and_keep(places, ground, scratch) {
                Values::Even(0.0) => {}
                Values::Even(1.0) => {
                    lowest = n + 1;
                    break;
                }
                strengths => shown.push((n + 1, strengths)),
            }
        }
        shown.push((lowest, Values::Even(1.0)));
        self.write(&shown, layout, like, out);
    }

    #[inline(always)]
    fn write<L: Lanes>(
        &self,
        shown: &[(usize, Values<L>)],
        layout: &Layout,
        like: L,
        out: &mut [f32],
    ) {
        alone(
            like,
            #[inline(always)]
            || {
                let count = self.gauges.len() + 1;
                for item in 0..layout.items {
                    let (Range { start, end }, mut rest) = (layout.places(item), like.splat(1.0));
                    let out = &mut out[start * count..end * count];
                    for (material, strengths) in shown {
                        let weight = strengths.get(item, like) * rest;
                        rest = rest - weight;
                        for (lane, &weight) in weight.lanes().iter().enumerate().take(end - start) {
                            out[lane * count + material] = weight as f32;
                        }
                    }
                }
            },
        );
    }
}
