//! A terrain's fingerprint.

use terrain::{Error, ErrorKind, Heightfield, Stats};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::library::cutfill_pool;
use crate::pointers::{Growing, claimed_size, slice, write_growing};
use crate::samples::{cutfill_grid, read_grid, sampler};
use crate::world::cutfill_world;

/// Statistics of a heightfield. Heights are in metres; shares run from 0 to 1.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_stats {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// 0.
    pub reserved: u32,
    /// The highest height less the lowest.
    pub relief: f64,
    /// The mean height.
    pub mean: f64,
    /// The standard deviation of the heights.
    pub deviation: f64,
    /// The shares of the ground in the lowest, middle and highest third of the height range.
    pub thirds: [f64; 3],
    /// The heights at ranks 0, 1/32, ... 1. As they are, they make a target for a `match` layer.
    pub quantiles: [f64; 33],
    /// The shares with slopes up to 5, 15, 25, 35 and 45 degrees, and beyond.
    pub slopes: [f64; 6],
    /// The share steeper than 35 degrees.
    pub steep: f64,
    /// The share of the gentler ground that lies in its largest connected piece.
    pub reachable: f64,
    /// Closed hollows at least 2% of the relief deep, per square kilometre.
    pub pits: f64,
    /// Summits at least 2% of the relief above their saddle, per square kilometre.
    pub hills: f64,
}

impl Growing for cutfill_stats {
    // SAFETY: it holds only numbers.
    const DEFAULT: Self = unsafe { std::mem::zeroed() };
    const FIRST_SIZE: u32 = 400;
}

/// Prepares it to be filled. `size` is `sizeof *stats`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_stats_default(stats: *mut cutfill_stats, size: u32) {
    write_growing(stats, size, Growing::DEFAULT);
}

/// Measures a world on a grid of at least 2 by 2. `pool` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_stats(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    pool: *const cutfill_pool,
    out: *mut cutfill_stats,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        measure(out, || Ok(Heightfield::sample(&sampler(world, pool)?, &read_grid(grid)?)?))
    })
}

/// Measures your own `count` heights, which are the samples of `grid`.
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
            Ok(Heightfield::new(&grid, copy)?)
        })
    })
}

unsafe fn measure(
    out: *mut cutfill_stats,
    field: impl FnOnce() -> Outcome<Heightfield>,
) -> Outcome {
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
        ..
    } = Stats::of(&field()?)?;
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
    };
    write_growing(out, size, stats);
    Ok(())
}
