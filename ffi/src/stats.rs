//! Terrain statistics
//!
//! Statistics describe the character of a piece of ground, so that a recipe can be compared with
//! real or sculpted land.

use terrain::{Error, ErrorKind, Heightfield, Stats};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::library::cutfill_pool;
use crate::pointers::{Growing, claimed_size, required, slice, write_growing};
use crate::samples::{cutfill_grid, read_grid, sampler};
use crate::world::cutfill_world;

/// Statistics of the heights on a grid. A share runs from 0 to 1.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_stats {
    /// The size of this struct in bytes, which `cutfill_stats_default` sets.
    pub size: u32,
    /// Unused, and always 0.
    pub reserved: u32,
    /// The highest height minus the lowest, in metres.
    pub relief: f64,
    /// The mean height, in metres.
    pub mean: f64,
    /// The standard deviation of the heights, in metres.
    pub deviation: f64,
    /// The shares of the ground in the lowest, middle and highest third of the relief.
    pub thirds: [f64; 3],
    /// The heights at the ranks 0, 1/32, 2/32 and so on up to 1, in metres. They can serve
    /// unchanged as the target of a `match` layer.
    pub quantiles: [f64; 33],
    /// The shares of the ground with slopes of 0 to 5, 5 to 15, 15 to 25, 25 to 35, 35 to 45, and
    /// over 45 degrees.
    pub slopes: [f64; 6],
    /// The share of the ground that is steeper than 35 degrees.
    pub steep: f64,
    /// The share of the ground up to 35 degrees steep that lies in its largest connected piece.
    pub reachable: f64,
    /// The number of closed hollows per square kilometre that are at least 2% of the relief deep.
    pub pits: f64,
    /// The number of summits per square kilometre that stand at least 2% of the relief above their
    /// saddle.
    pub hills: f64,
    /// The share of the land that lies in closed depressions. A world's water counts as an outlet.
    pub depressions: f64,
    /// Hack's exponent: a stream's length grows as this power of the area that it drains. Real land
    /// has 0.47 to 0.62. It is 0 if the map has too few streams.
    pub hack: f64,
    /// A stream's slope falls as this power of the area that it drains. Real land has 0.3 to 0.6. It
    /// is 0 if the map has too few streams.
    pub concavity: f64,
}

impl Growing for cutfill_stats {
    // SAFETY: it holds only numbers.
    const DEFAULT: Self = unsafe { std::mem::zeroed() };
    const FIRST_SIZE: u32 = 400;
}

/// Prepares statistics to be filled: it sets their size, and all else to 0.
///
/// `size` is `sizeof *stats`. If `stats` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_stats_default(stats: *mut cutfill_stats, size: u32) {
    write_growing(stats, size, Growing::DEFAULT);
}

/// Measures the statistics of a world's ground on `grid`, which has at least 2 samples a side.
///
/// `*out` receives the statistics; prepare it with `cutfill_stats_default` first. `pool` may be
/// NULL, to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_stats(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    pool: *const cutfill_pool,
    out: *mut cutfill_stats,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        measure(out, || {
            let field = Heightfield::sample(&sampler(world, pool)?, &read_grid(grid)?)?;
            Ok(Stats::of_world(&field, &required(world, "world")?.0)?)
        })
    })
}

/// Measures the statistics of your own heights in metres. They are the samples of `grid` row by
/// row, and the grid has at least 2 samples a side.
///
/// `heights` holds `count` heights, which must be `columns * rows`. `*out` receives the statistics;
/// prepare it with `cutfill_stats_default` first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_heights_stats(
    heights: *const f64,
    count: u64,
    grid: *const cutfill_grid,
    out: *mut cutfill_stats,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        measure(out, || {
            let (grid, heights, mut copy) =
                (read_grid(grid)?, slice(heights, count, "heights")?, Vec::new());
            copy.try_reserve_exact(heights.len())
                .map_err(|cause| Error::new(ErrorKind::Resources, "heights", cause))?;
            copy.extend_from_slice(heights);
            Ok(Stats::of(&Heightfield::new(&grid, copy)?)?)
        })
    })
}

unsafe fn measure(out: *mut cutfill_stats, stats: impl FnOnce() -> Outcome<Stats>) -> Outcome {
    let size = claimed_size(out, "out")?;
    let Stats {
        relief,
        mean,
        deviation,
        thirds,
        quantiles,
        slopes,
        steep,
        reachable,
        pits,
        hills,
        depressions,
        hack,
        concavity,
        ..
    } = stats()?;
    let quantiles = std::array::from_fn(|n| quantiles[n]);
    let stats = cutfill_stats {
        size,
        reserved: 0,
        relief,
        mean,
        deviation,
        thirds,
        quantiles,
        slopes,
        steep,
        reachable,
        pits,
        hills,
        depressions,
        hack: hack.unwrap_or(0.0),
        concavity: concavity.unwrap_or(0.0),
    };
    write_growing(out, size, stats);
    Ok(())
}
