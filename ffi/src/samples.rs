//! Many samples at once.

use terrain::{Grid, Heightfield, Sample, Sampler};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::features::call_with_feature;
use crate::library::cutfill_pool;
use crate::pointers::{buffer, optional, required, slice, tell};
use crate::world::cutfill_world;

/// Evenly spaced samples, stored x fastest. Sample i of a row lies at
/// `origin_x + (tile_x * (columns - 1) + i) * step`, and rows likewise, so tiles that differ only
/// in `tile_x` or `tile_z` share their edges bit for bit.
#[repr(C)]
pub struct cutfill_grid {
    /// In metres.
    pub origin_x: f64,
    /// In metres.
    pub origin_z: f64,
    /// Between samples, in metres.
    pub step: f64,
    /// Samples along x: 1 to 16,385.
    pub columns: u32,
    /// Samples along z: 1 to 16,385.
    pub rows: u32,
    /// Whole tiles from the origin along x.
    pub tile_x: i32,
    /// Whole tiles from the origin along z.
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

/// The height at each of `count` points, given as x, z, x, z and so on. `pool` may be NULL.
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

/// As `cutfill_world_heights_f64`, rounded to the nearest float.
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

/// As `cutfill_world_heights_f64`, over `cutfill_world_height_range`. `clamped` may be NULL; it
/// counts the samples outside that range, which only a recipe that pins the range can have.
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

/// The `columns * rows` heights of a grid. `pool` may be NULL.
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

/// As `cutfill_world_tile_f64`, rounded to the nearest float.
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

/// As `cutfill_world_tile_f64`, over `cutfill_world_height_range`. `clamped` may be NULL; it
/// counts the samples outside that range, which only a recipe that pins the range can have.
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

/// The unit normals of a grid as x, y, z: `3 * columns * rows` floats. They come from the heights
/// one step to each side, beyond the grid too, so tiles agree on shared edges. `pool` may be NULL.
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

/// A shaded relief map of a grid, with its water and routes, as red, green and blue:
/// `3 * columns * rows` bytes. Its look may change between releases. `pool` may be NULL.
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
