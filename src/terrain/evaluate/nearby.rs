//! Layers made of things in cells, such as sites and craters, of which few reach any one place.
//!
//! A thing's weight is exactly zero beyond its reach and things are summed in the order of their
//! cells, so places can be grouped in any way, and given any things that do not reach them,
//! without changing a bit.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::ground::Ground;
use crate::math::{Cells, Lanes, Rect, apart};

/// The most cells that a group of places may need. Recipes keep a lone point under it.
pub const MAX_CELLS: usize = 128;

/// The things near a group of places.
pub type Near<T> = ArrayVec<T, MAX_CELLS>;

/// Items for which the things near a group are thinned once more.
const PATCH_ITEMS: usize = 33;

/// A layer of things in cells, whose formula takes `N` numbers per place, x and z first.
pub trait Cellular<const N: usize> {
    type Thing: Copy;

    /// The cells whose things may reach `extent`.
    fn cells(&self, extent: &Rect) -> Cells;

    /// Lists, in order, the things in `cells` that may matter in `extent`.
    fn gather(&self, cells: Cells, extent: &Rect, near: &mut Near<Self::Thing>);

    /// Applies the layer to `ground`, which lies in `extent`; `input` counts from its start.
    fn shape<L: Lanes>(
        &self,
        near: &[Self::Thing],
        extent: &Rect,
        input: impl Fn(usize) -> [L; N],
        ground: &mut [Ground<L>],
    );
}

/// Applies `layer` to groups of places as large as lie close together: all, some, or one lane.
#[inline(always)]
pub fn apply<const N: usize, C: Cellular<N>, L: Lanes>(
    layer: &C,
    input: impl Fn(usize) -> [L; N],
    extent: impl Fn(Range<usize>) -> Rect,
    ground: &mut [Ground<L>],
) {
    let mut near = Near::new();
    let (mut start, mut length) = (0, ground.len());
    while start < ground.len() {
        let end = ground.len().min(start + length);
        let around = extent(start..end);
        let cells = layer.cells(&around);
        if cells.count() <= MAX_CELLS as u64 {
            near.clear();
            layer.gather(cells, &around, &mut near);
            while start < end && !near.is_empty() {
                let patch = start..end.min(start + PATCH_ITEMS);
                layer.shape(
                    &near,
                    &extent(patch.clone()),
                    #[inline(always)]
                    |n| input(start + n),
                    &mut ground[patch.clone()],
                );
                start = patch.end;
            }
        } else if length > 1 {
            length = length.div_ceil(2);
            continue;
        } else {
            let input = input(start);
            apart!(input[0], apply_by_lane(layer, input, &mut ground[start]));
        }
        start = end;
    }
}

#[inline(always)]
fn apply_by_lane<const N: usize, C: Cellular<N>, L: Lanes>(
    layer: &C,
    input: [L; N],
    ground: &mut Ground<L>,
) {
    for lane in 0..L::COUNT {
        let input: [f64; N] = std::array::from_fn(|n| input[n].lanes()[lane]);
        let point = Rect::around([input[0], input[1]], 0.0);
        let (mut near, mut one) = (Near::new(), [ground.lane(lane)]);
        layer.gather(layer.cells(&point), &point, &mut near);
        layer.shape(&near, &point, |_| input, &mut one);
        ground.set_lane(lane, one[0]);
    }
}
