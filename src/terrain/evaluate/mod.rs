//! The fold over the layers: for a point, for many points, and for a grid.

pub mod batch;
pub mod cells;
pub mod ground;
pub mod lattice;
pub mod memo;
pub mod octaves;
mod order;
pub mod places;
mod point;
mod ribbon;
pub mod scattered;
pub mod shares;

use fearless_simd::{Simd, SimdFrom};

use super::grid::Grid;
use super::layers::Layer;
use super::layers::kind::SCRATCH;
use super::layers::patches::Patches;
use super::layers::table::alone;
use crate::error::{Result, try_filled};
use crate::math::{LANES, Lanes, SimdLevel, Wide, apart, dispatch};
use batch::Batch;
use ground::Ground;
use places::Places;
use point::Point;
pub use ribbon::BAND_ROWS;
use ribbon::Band;
use scattered::BATCH_ITEMS;

/// Ribbons that are written out together, so that the output fills in runs of whole cache lines.
const SHEET_RIBBONS: usize = 16;
/// Ordered points that are copied out together.
const ORDERED_POINTS: usize = 1024;

/// The layers under the patches, and the patches if there are any.
#[inline(always)]
pub fn apart_from_patches(layers: &[Layer]) -> (&[Layer], Option<&Patches>) {
    match layers {
        [below @ .., Layer::Patches(patches)] => (below, Some(patches)),
        all => (all, None),
    }
}

/// Takes a batch of `ground` through `layers`.
#[inline(always)]
pub fn fold<P: Places>(
    layers: &[Layer],
    places: &mut P,
    ground: &mut [Ground<P::L>],
    scratch: &mut [P::L],
) {
    alone(
        places.wide(),
        #[inline(always)]
        || {
            let extent = places.extent(0..ground.len());
            for layer in layers {
                if layer.reach().is_none_or(|reach| reach.touches(&extent)) {
                    layer.apply(places, ground, scratch);
                }
            }
        },
    );
}

/// Takes `ground` at one place through `layers`.
#[inline(never)]
pub fn point(
    layers: &[Layer],
    level: SimdLevel,
    place: [f64; 2],
    ground: Ground<f64>,
) -> Ground<f64> {
    let mut ground = [ground];
    dispatch!(level, simd => {
        let point = &mut Point::new(Wide::simd_from(simd, 0.0), place);
        fold(layers, point, &mut ground, &mut [0.0; SCRATCH]);
    });
    if let (_, Some(patches)) = apart_from_patches(layers) {
        ground[0].height = patches.at(place, ground[0].height);
    }
    ground[0]
}

/// The height at one place.
pub fn height(layers: &[Layer], place: [f64; 2]) -> f64 {
    point(layers, SimdLevel::best(), place, Ground::bare(0.0)).height
}

/// Gives `write` the heights of `points` in runs, each with the index of its first.
pub fn points(
    layers: &[Layer],
    level: SimdLevel,
    points: &[[f64; 2]],
    write: &mut dyn FnMut(usize, &[f64]),
) {
    // Ordering them only gains speed, so it is left out if memory is short.
    if let Ok(Some(order)) = order::by_place(points)
        && let Ok(heights) = heights_in_order(layers, level, points, &order)
    {
        return write(0, &heights);
    }
    points_as_listed(layers, level, points, write);
}

/// The heights of `points`, which are worked on in the `order` of these indices.
fn heights_in_order(
    layers: &[Layer],
    level: SimdLevel,
    points: &[[f64; 2]],
    order: &[u32],
) -> Result<Vec<f64>> {
    let mut heights = try_filled(0.0, points.len(), "heights")?;
    for indices in order.chunks(ORDERED_POINTS) {
        let listed: Vec<_> = indices.iter().map(|&index| points[index as usize]).collect();
        points_as_listed(layers, level, &listed, &mut |at, run| {
            for (&index, &height) in indices[at..].iter().zip(run) {
                heights[index as usize] = height;
            }
        });
    }
    Ok(heights)
}

/// As [`points`], for points that already lie near those beside them.
pub fn points_as_listed(
    layers: &[Layer],
    level: SimdLevel,
    points: &[[f64; 2]],
    write: &mut dyn FnMut(usize, &[f64]),
) {
    dispatch!(level, simd => points_in_lanes(simd, layers, points, write));
}

/// The heights of `places`.
pub fn heights(layers: &[Layer], places: &[[f64; 2]]) -> Result<Vec<f64>> {
    if let Some(order) = order::by_place(places)? {
        return heights_in_order(layers, SimdLevel::best(), places, &order);
    }
    let mut heights = try_filled(0.0, places.len(), "heights")?;
    points_as_listed(layers, SimdLevel::best(), places, &mut |at, run| {
        heights[at..][..run.len()].copy_from_slice(run);
    });
    Ok(heights)
}

#[inline(always)]
fn points_in_lanes<S: Simd>(
    simd: S,
    layers: &[Layer],
    points: &[[f64; 2]],
    write: &mut dyn FnMut(usize, &[f64]),
) {
    let zero = Wide::simd_from(simd, 0.0);
    let mut places = [[zero; 2]; BATCH_ITEMS];
    let mut ground = [Ground::bare(zero); BATCH_ITEMS];
    let mut scratch = [zero; SCRATCH * BATCH_ITEMS];
    let mut heights = [[0.0; LANES]; BATCH_ITEMS];
    for (batch, points) in points.chunks(LANES * BATCH_ITEMS).enumerate() {
        let items = points.len().div_ceil(LANES);
        for n in 0..items * LANES {
            // Lanes past the end repeat the last point.
            let [x, z] = points[n.min(points.len() - 1)];
            places[n / LANES][0].lanes_mut()[n % LANES] = x;
            places[n / LANES][1].lanes_mut()[n % LANES] = z;
        }
        ground.fill(Ground::bare(zero));
        fold(layers, &mut Batch::scattered(&places[..items]), &mut ground[..items], &mut scratch);
        if let (_, Some(patches)) = apart_from_patches(layers) {
            apart!(zero, patches.shape_batch(&places[..items], &mut ground[..items], &mut scratch));
        }
        for (heights, ground) in heights.iter_mut().zip(&ground) {
            heights.copy_from_slice(ground.height.lanes());
        }
        write(batch * LANES * BATCH_ITEMS, &heights.as_flattened()[..points.len()]);
    }
}

/// Which height a grid reports.
#[derive(Clone, Copy, PartialEq)]
pub enum Report<'a> {
    Finished,
    /// What `match` sees.
    WithoutCraters,
    /// Finished, from ground that starts with these heights and not level.
    Over(&'a [f64]),
}

/// Gives `write` the heights of `grid` in runs along x, each with the index of its first.
pub fn grid(
    layers: &[Layer],
    level: SimdLevel,
    grid: &Grid,
    report: Report,
    write: &mut dyn FnMut(usize, &[f64]),
) {
    let (layers, patches) = apart_from_patches(layers);
    // One search for the whole grid, so that routes elsewhere cost nothing.
    let layers = match layers {
        [below @ .., Layer::Earthworks(works)] if !works.0.touches(&grid.extent()) => below,
        all => all,
    };
    dispatch!(level, simd => grid_in_lanes(simd, layers, patches, grid, report, write));
}

#[inline(always)]
fn grid_in_lanes<S: Simd>(
    simd: S,
    layers: &[Layer],
    patches: Option<&Patches>,
    grid: &Grid,
    report: Report,
    write: &mut dyn FnMut(usize, &[f64]),
) {
    let [columns, rows] = grid.size().map(|side| side as usize);
    let band_rows = rows.div_ceil(rows.div_ceil(BAND_ROWS));
    let sheet_ribbons = columns.div_ceil(LANES).min(SHEET_RIBBONS);
    let zero = Wide::simd_from(simd, 0.0);
    let mut band = Band::new(band_rows);
    let mut ground = vec![Ground::bare(zero); band_rows];
    let mut scratch = vec![zero; SCRATCH * band_rows];
    // One ribbon more than needed, so that a ribbon's rows do not all fall in the same cache sets.
    let stride = sheet_ribbons + 1;
    let mut sheet = vec![[0.0; LANES]; stride * band_rows];

    for top in (0..rows).step_by(band_rows) {
        let ground = &mut ground[..band_rows.min(rows - top)];
        band.start(grid, top..top + ground.len());
        for left in (0..columns).step_by(sheet_ribbons * LANES) {
            let width = (columns - left).min(sheet_ribbons * LANES);
            for ribbon in 0..width.div_ceil(LANES) {
                // Lanes past the end repeat the last column.
                let column = |lane: usize| (left + ribbon * LANES + lane).min(columns - 1);
                let x = zero.gather(|lane| grid.along(0, column(lane)));
                ground.fill(Ground::bare(zero));
                if let Report::Over(heights) = report {
                    for (ground, row) in
                        ground.iter_mut().zip(heights[top * columns..].chunks(columns))
                    {
                        ground.height = zero.gather(|lane| row[column(lane)]);
                    }
                }
                fold(layers, &mut Batch::ribbon(x, &mut band), ground, &mut scratch);
                for (row, ground) in sheet.chunks_exact_mut(stride).zip(&*ground) {
                    let height = match report {
                        Report::Finished | Report::Over(_) => ground.height,
                        Report::WithoutCraters => ground.height - ground.dents,
                    };
                    row[ribbon].copy_from_slice(height.lanes());
                }
            }
            if let Some(patches) = patches {
                let block = [[left, top], [width, ground.len()]];
                apart!(zero, patches.shape_sheet(zero, grid, block, &mut sheet, stride));
            }
            for (row, heights) in sheet.chunks_exact(stride).take(ground.len()).enumerate() {
                write((top + row) * columns + left, &heights.as_flattened()[..width]);
            }
        }
    }
}
