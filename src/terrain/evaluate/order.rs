//! Puts many scattered points in an order in which each batch lies close together, so that its
//! points share their searches for sites, craters, routes and patches.

use super::scattered::BATCH_ITEMS;
use crate::error::{Result, try_filled};
use crate::math::{LANES, Lanes, Rect};

const BATCH: usize = BATCH_ITEMS * LANES;
/// In metres. Batches that are wider share too little to pay for the ordering.
const WIDEST_BATCH: f64 = 250.0;
/// A strip is cut into bins that are this many times as short as it is wide.
const BINS_A_BATCH: f64 = 4.0;

/// The indices of `points` in that order, or `None` if it would not pay.
pub fn by_place(points: &[[f64; 2]]) -> Result<Option<Vec<u32>>> {
    if points.len() < 4 * BATCH || u32::try_from(points.len()).is_err() {
        return Ok(None);
    }
    let around = |items| Rect::enclosing(items, |n| points[n]);
    let Rect { min, max } = around(0..points.len());
    let (size, batches) = ([max[0] - min[0], max[1] - min[1]], (points.len() / BATCH) as f64);
    // The side of a square that holds one batch. Points along a line have no area to go by.
    let side = (size[0] * size[1] / batches).sqrt().greater(size[0].greater(size[1]) / batches);
    let middle = points.len() / 2;
    if side > WIDEST_BATCH || around(middle..middle + BATCH).span() <= (2.0 * side).at_least(1.0) {
        return Ok(None);
    }

    // The order snakes through strips that are one batch wide, so that it never jumps.
    let per_metre = [BINS_A_BATCH / side, 1.0 / side];
    let [bins, strips] = [0, 1].map(|axis| (size[axis] * per_metre[axis]) as u32 + 1);
    let bin_of = |&[x, z]: &[f64; 2]| {
        let (bin, strip) =
            (((x - min[0]) * per_metre[0]) as u32, ((z - min[1]) * per_metre[1]) as u32);
        (strip * bins + std::hint::select_unpredictable(strip % 2 == 0, bin, bins - 1 - bin))
            as usize
    };
    let mut starts = try_filled(0_u32, (bins * strips) as usize + 1, "points")?;
    points.iter().for_each(|point| starts[bin_of(point) + 1] += 1);
    for bin in 1..starts.len() {
        starts[bin] += starts[bin - 1];
    }
    let mut order = try_filled(0, points.len(), "points")?;
    for (point, index) in points.iter().zip(0..) {
        let next = &mut starts[bin_of(point)];
        order[*next as usize] = index;
        *next += 1;
    }
    Ok(Some(order))
}
