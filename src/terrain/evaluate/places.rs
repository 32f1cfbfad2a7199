//! The places that one pass through the layers works on.

use std::ops::Range;

use super::ground::Ground;
use super::memo::Memo;
use super::octaves::{Octaves, Sum};
use crate::math::{Lanes, Rect};
use crate::terrain::layers::Layer;

/// A list of places, each item as many as `L` has lanes.
pub trait Places {
    type L: Lanes;
    /// The widest lanes that the CPU has, for work that is not laid out by place.
    type Wide: Lanes;

    /// Any value in the widest lanes.
    fn wide(&self) -> Self::Wide;

    /// The x and z of item `n`.
    fn at(&self, n: usize) -> [Self::L; 2];

    /// The rectangle around some items.
    fn extent(&self, items: Range<usize>) -> Rect;

    /// If the items are the rows of a grid, in order: the distance between its samples.
    fn step(&self) -> Option<f64>;

    /// Sums each of `series` at each item. `sums` has a run of items for each series in turn.
    fn sum_octaves<const N: usize, T: Sum<N>>(
        &mut self,
        series: &[Octaves],
        sum: T,
        sums: &mut [[Self::L; N]],
    );

    /// The fields that have been worked out for these places.
    fn memo(&mut self) -> &mut Memo<Self::L>;

    /// Takes `ground` through `layers` as if each item lay `at` another place.
    fn fold_elsewhere(
        &self,
        layers: &[Layer],
        at: &[[Self::L; 2]],
        ground: &mut [Ground<Self::L>],
        scratch: &mut [Self::L],
    );
}

/// Sets `sums` to what they are before the first octave.
#[inline(always)]
pub fn start_sums<const N: usize, T: Sum<N>, L: Lanes>(lanes: L, sums: &mut [[L; N]]) {
    for sums in sums {
        for (sum, start) in sums.iter_mut().zip(T::START) {
            *sum = lanes.splat(start);
        }
    }
}
