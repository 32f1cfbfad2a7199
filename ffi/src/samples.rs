//! Tiles and batches of heights
//!
//! These functions fill your buffer with many samples. A sample has the same bits whether you ask
//! for it alone, in a batch or in a tile, so tiles have no seams.

use terrain::{Grid, Heightfield, Sample, Sampler};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::features::call_with_feature;
use crate::library::cutfill_pool;
use crate::pointers::{buffer, optional, required, slice, tell};
use crate::world::cutfill_world;

/// A rectangle of evenly spaced samples, stored row by row with x changing fastest. Sample i of a
/// row lies at x = `origin_x + (tile_x * (columns - 1) + i) * step`, and rows lie along z by the
/// same rule. So grids that differ only in `tile_x` or `tile_z` share their edges bit for bit.
#[repr(C)]
pub struct cutfill_grid {
    /// The x of the first sample of tile 0, in metres.
    pub origin_x: f64,
    /// The z of the first sample of tile 0, in metres.
    pub origin_z: f64,
    /// The distance between neighbouring samples, in metres. It must be positive.
    pub step: f64,
    /// The number of samples along x, from 1 to 16,385.
    pub columns: u32,
    /// The number of samples along z, from 1 to 16,385.
    pub rows: u32,
    /// The number of whole tiles between the origin and this grid along x. It may be negative.
    pub tile_x: i32,
    /// The number of whole tiles between the origin and this grid along z. It may be negative.
    pub tile_z: i32,
}

pub(crate) unsafe fn read_grid(grid: *const cutfill_grid) -> Outcome<Grid> {
    let &cutfill_grid { origin_x, origin_z, step, columns, rows, tile_x, tile_z } =
        required(grid, "grid")?;
    Ok(Grid::new([origin_x, origin_z], [columns, rows], step)?.neighbour([tile_x, tile_z])?)
}

pub(crate) unsafe fn sampler<'a>(
    world: *const cutfill_world,
    pool: *const cutfill_pool,
) -> Outcome<Sampler<'a>> {
    let sampler = required(world, "world")?.0.sampler();
    Ok(sampler.workers(optional(pool, "pool")?.map(|pool| &pool.0 as _)))
}

unsafe fn heights<T: Sample>(
    sampler: Sampler,
    points: *const f64,
    count: u64,
    out: *mut T,
    capacity: u64,
) -> Outcome<u64> {
    let points = slice(points.cast::<[f64; 2]>(), count, "points")?;
    Ok(sampler.heights(points, buffer(out, capacity, points.len(), "out")?)?)
}

unsafe fn tile<T: Sample>(
    sampler: Sampler,
    grid: *const cutfill_grid,
    out: *mut T,
    capacity: u64,
) -> Outcome<u64> {
    let grid = read_grid(grid)?;
    Ok(sampler.tile(&grid, buffer(out, capacity, grid.samples(), "out")?)?)
}

/// Gets the height of the ground at each of a list of points, in metres.
///
/// `points` holds `2 * count` doubles: x, z, x, z and so on. `out` has room for `capacity` heights,
/// and receives `count`. `pool` may be NULL, to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_heights_f64(
    world: *const cutfill_world,
    points: *const f64,
    count: u64,
    pool: *const cutfill_pool,
    out: *mut f64,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || heights(sampler(world, pool)?, points, count, out, capacity).map(drop))
}

/// Gets the height of the ground at each of a list of points, in metres, rounded to the nearest
/// 32-bit float.
///
/// `points` holds `2 * count` doubles: x, z, x, z and so on. `out` has room for `capacity` heights,
/// and receives `count`. `pool` may be NULL, to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_heights_f32(
    world: *const cutfill_world,
    points: *const f64,
    count: u64,
    pool: *const cutfill_pool,
    out: *mut f32,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || heights(sampler(world, pool)?, points, count, out, capacity).map(drop))
}

/// Gets the height of the ground at each of a list of points, as a 16-bit value over the world's
/// height range. Heights outside that range are clamped. Only patches, or a recipe that sets its
/// `height_range`, can cause that.
///
/// `points` holds `2 * count` doubles: x, z, x, z and so on. `out` has room for `capacity` heights,
/// and receives `count`. `*clamped` receives the number of heights that were clamped, unless
/// `clamped` is NULL. `pool` may be NULL, to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_heights_u16(
    world: *const cutfill_world,
    points: *const f64,
    count: u64,
    pool: *const cutfill_pool,
    out: *mut u16,
    capacity: u64,
    clamped: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        heights(sampler(world, pool)?, points, count, out, capacity)
            .map(|count| tell(clamped, count))
    })
}

/// Gets the heights of a grid in metres, row by row.
///
/// `out` has room for `capacity` heights, and receives `columns * rows` of `grid`. `pool` may be
/// NULL, to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_tile_f64(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    pool: *const cutfill_pool,
    out: *mut f64,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || tile(sampler(world, pool)?, grid, out, capacity).map(drop))
}

/// Gets the heights of a grid in metres, row by row, rounded to the nearest 32-bit float.
///
/// `out` has room for `capacity` heights, and receives `columns * rows` of `grid`. `pool` may be
/// NULL, to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_tile_f32(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    pool: *const cutfill_pool,
    out: *mut f32,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || tile(sampler(world, pool)?, grid, out, capacity).map(drop))
}

/// Gets the heights of a grid row by row, as 16-bit values over the world's height range. Heights
/// outside that range are clamped. Only patches, or a recipe that sets its `height_range`, can
/// cause that.
///
/// `out` has room for `capacity` heights, and receives `columns * rows` of `grid`. `*clamped`
/// receives the number of heights that were clamped, unless `clamped` is NULL. `pool` may be NULL,
/// to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_tile_u16(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    pool: *const cutfill_pool,
    out: *mut u16,
    capacity: u64,
    clamped: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        tile(sampler(world, pool)?, grid, out, capacity).map(|count| tell(clamped, count))
    })
}

/// Gets the unit normals of a grid row by row, each as x, y and z. A normal comes from the heights
/// one step to each side, even beyond the grid, so tiles agree along the edges that they share.
///
/// `out` has room for `capacity` floats, and receives `3 * columns * rows` of `grid`. `pool` may be
/// NULL, to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_tile_normals(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    pool: *const cutfill_pool,
    out: *mut f32,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (sampler, grid) = (sampler(world, pool)?, read_grid(grid)?);
        Ok(sampler
            .normals(&grid, buffer(out, capacity, 3 * grid.samples(), "out")?.as_chunks_mut().0)?)
    })
}

/// Draws a shaded relief map of a grid, with its water and routes. Each sample is a pixel of red,
/// green and blue, row by row. The grid has at least 2 samples a side. The map's look may change
/// between releases. Needs a build with the feature `formats`.
///
/// `out` has room for `capacity` bytes, and receives `3 * columns * rows` of `grid`. `pool` may be
/// NULL, to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_map(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    pool: *const cutfill_pool,
    out: *mut u8,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("formats", cutfill_world_map, error, || {
        use terrain::formats::Picture;

        let (sampler, grid) = (sampler(world, pool)?, read_grid(grid)?);
        let out = buffer(out, capacity, 3 * grid.samples(), "out")?;
        let map = Picture::map(
            &Heightfield::sample(&sampler, &grid)?,
            Some(&required(world, "world")?.0),
        )?;
        out.copy_from_slice(map.pixels().as_flattened());
        Ok(())
    })
}
