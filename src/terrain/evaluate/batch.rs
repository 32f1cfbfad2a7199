//! Places eight to an item: a ribbon of a grid, or scattered ones.
//!
//! One type serves both, so that each layer is compiled once for the two.

use std::ops::Range;

use super::fold;
use super::ground::Ground;
use super::memo::Memo;
use super::octaves::{Octaves, Sum};
use super::places::Places;
use super::ribbon::{Band, Ribbon};
use super::scattered::{self, BATCH_ITEMS};
use crate::math::{Lanes, Rect};
use crate::terrain::layers::Layer;

pub struct Batch<'a, W> {
    layout: Layout<'a, W>,
    memo: Memo<W>,
}

enum Layout<'a, W> {
    Ribbon(Ribbon<'a, W>),
    Scattered(&'a [[W; 2]]),
}

impl<'a, W: Lanes> Batch<'a, W> {
    /// The columns at `x`, which ascend, through every row of `band`.
    #[inline(always)]
    pub fn ribbon(x: W, band: &'a mut Band) -> Self {
        Self { layout: Layout::Ribbon(Ribbon::new(x, band)), memo: Memo::default() }
    }

    /// The x and z of up to [`BATCH_ITEMS`] items.
    #[inline(always)]
    pub fn scattered(at: &'a [[W; 2]]) -> Self {
        Self { layout: Layout::Scattered(at), memo: Memo::default() }
    }
}

impl<W: Lanes> Places for Batch<'_, W> {
    type L = W;
    type Wide = W;

    #[inline(always)]
    fn wide(&self) -> W {
        match &self.layout {
            Layout::Ribbon(ribbon) => ribbon.x,
            Layout::Scattered(at) => at[0][0],
        }
    }

    #[inline(always)]
    fn at(&self, n: usize) -> [W; 2] {
        match &self.layout {
            Layout::Ribbon(ribbon) => ribbon.at(n),
            Layout::Scattered(at) => at[n],
        }
    }

    #[inline(always)]
    fn extent(&self, items: Range<usize>) -> Rect {
        match &self.layout {
            Layout::Ribbon(ribbon) => ribbon.extent(items),
            Layout::Scattered(at) => scattered::extent(&at[items]),
        }
    }

    #[inline(always)]
    fn step(&self) -> Option<f64> {
        match &self.layout {
            Layout::Ribbon(ribbon) => Some(ribbon.step()),
            Layout::Scattered(_) => None,
        }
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
        for (at, ground) in at.chunks(BATCH_ITEMS).zip(ground.chunks_mut(BATCH_ITEMS)) {
            fold(layers, &mut Batch::scattered(at), ground, scratch);
        }
    }

    #[inline(always)]
    fn sum_octaves<const N: usize, T: Sum<N>>(
        &mut self,
        series: &[Octaves],
        sum: T,
        sums: &mut [[W; N]],
    ) {
        match &mut self.layout {
            Layout::Ribbon(ribbon) => ribbon.sum_octaves(series, sum, sums),
            Layout::Scattered(at) => scattered::sum_octaves(at, series, sum, sums),
        }
    }
}
