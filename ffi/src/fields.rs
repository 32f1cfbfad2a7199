//! Fields, water and materials
//!
//! A field is a named number for every place, such as a biome's weight or the ground's slope. These
//! functions sample fields, the water's depth, and the weights of a recipe's materials.

use std::ffi::c_char;

use terrain::{Leak, check_water};

use crate::boundary::{call, cutfill_error, cutfill_status};
use crate::library::cutfill_pool;
use crate::mesh::cutfill_mesh;
use crate::pointers::{buffer, give, give_lines, output, required, slice, text};
use crate::samples::{cutfill_grid, read_grid, sampler};
use crate::world::cutfill_world;

/// A gap in the rim of a lake or a river, where a cutting, a crater or a later layer would let the
/// water out.
#[repr(C)]
pub struct cutfill_leak {
    /// The x, y and z of the lowest ground in the gap, in metres.
    pub position: [f64; 3],
    /// How far that ground lies below the water, in metres.
    pub depth: f64,
    /// The index of the water's layer in the recipe.
    pub layer: u32,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// Gets the names of a world's fields, a line each: the built-in ones, and then the recipe's own with
/// their biomes.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_field_names(
    world: *const cutfill_world,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_lines(required(world, "world")?.0.recipe().fields(), out, capacity, needed))
}

/// Gets the value at `x`, `z` of the field called `name`. A field that reads the ground sees it
/// finished, but without its patches.
///
/// `*out` receives the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_field(
    world: *const cutfill_world,
    name: *const c_char,
    x: f64,
    z: f64,
    out: *mut f64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let out = output(out, "out")?;
        out.write(required(world, "world")?.0.field(text(name, "name")?, x, z)?);
        Ok(())
    })
}

/// Gets the value of the field called `name` at each of a list of points.
///
/// `points` holds `2 * count` doubles: x, z, x, z and so on. `out` has room for `capacity` values,
/// and receives `count`. `pool` may be NULL, to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_field_values(
    world: *const cutfill_world,
    name: *const c_char,
    points: *const f64,
    count: u64,
    pool: *const cutfill_pool,
    out: *mut f64,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let points = slice(points.cast::<[f64; 2]>(), count, "points")?;
        let out = buffer(out, capacity, points.len(), "out")?;
        Ok(sampler(world, pool)?.field_values(text(name, "name")?, points, out).map(drop)?)
    })
}

/// Gets the values of the field called `name` over a grid, row by row, as 32-bit floats.
///
/// `out` has room for `capacity` values, and receives `columns * rows` of `grid`. `pool` may be NULL,
/// to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_field_tile(
    world: *const cutfill_world,
    name: *const c_char,
    grid: *const cutfill_grid,
    pool: *const cutfill_pool,
    out: *mut f32,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let grid = read_grid(grid)?;
        let out = buffer(out, capacity, grid.samples(), "out")?;
        Ok(sampler(world, pool)?.field_tile(text(name, "name")?, &grid, out).map(drop)?)
    })
}

/// Gets the water's depth over a grid in metres, row by row. It is 0 where the ground is dry.
///
/// `out` has room for `capacity` depths, and receives `columns * rows` of `grid`. `pool` may be NULL,
/// to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_water_tile(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    pool: *const cutfill_pool,
    out: *mut f32,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let grid = read_grid(grid)?;
        let out = buffer(out, capacity, grid.samples(), "out")?;
        Ok(sampler(world, pool)?.water_tile(&grid, out).map(drop)?)
    })
}

/// Finds where the ground held a lake or a river when its layer was applied, and no longer does.
///
/// `out` has room for `capacity` leaks. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_leaks(
    world: *const cutfill_world,
    out: *mut cutfill_leak,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let world = &required(world, "world")?.0;
        let for_c = |Leak { layer, position, depth, .. }| {
            let layer =
                world.recipe().layer_names().take_while(|&name| name != layer).count() as u32;
            cutfill_leak { position, depth, layer, reserved: 0 }
        };
        give(check_water(world)?.into_iter().map(for_c), out, capacity, needed)
    })
}

/// Gets the names of a world's materials, a line each, in the order of their weights. There are at
/// most 16. A recipe with none of its own has base, high, rock, wet and track.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_material_names(
    world: *const cutfill_world,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_lines(required(world, "world")?.0.recipe().material_names(), out, capacity, needed)
    })
}

/// Gets the colours of a world's materials, in the order of their names: a byte each of red, green
/// and blue, in sRGB.
///
/// `out` has room for `capacity` bytes. `*needed` receives their number, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the number alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_material_colors(
    world: *const cutfill_world,
    out: *mut u8,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let colors: Vec<u8> =
            required(world, "world")?.0.recipe().material_colors().flatten().collect();
        give(colors.into_iter(), out, capacity, needed)
    })
}

/// Gets a splat map: for each sample of a grid, row by row, the weight of each material. A sample's
/// weights sum to 1, and tiles agree along the edges that they share.
///
/// `out` has room for `capacity` floats, and receives `columns * rows` of `grid`, times the number of
/// materials. `pool` may be NULL, to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_splat(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    pool: *const cutfill_pool,
    out: *mut f32,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (grid, materials) =
            (read_grid(grid)?, required(world, "world")?.0.recipe().material_names().len());
        let out = buffer(out, capacity, grid.samples().saturating_mul(materials), "out")?;
        Ok(sampler(world, pool)?.splat(&grid, out)?)
    })
}

/// Gets the weight of each material at each vertex of a `mesh` of this world's ground. A vertex's
/// weights sum to 1. The mesh must have normals.
///
/// `out` has room for `capacity` floats. `*needed` receives the count, which is the vertices times
/// the materials, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the
/// count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_material_weights(
    world: *const cutfill_world,
    mesh: *const cutfill_mesh,
    out: *mut f32,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let weights =
            required(world, "world")?.0.material_weights(&required(mesh, "mesh")?.mesh)?;
        give(weights.into_iter(), out, capacity, needed)
    })
}
