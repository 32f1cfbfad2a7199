//! Worlds
//!
//! A world is the land and the routes of one recipe under one 32-bit seed. It never changes, and
//! every answer about it has the same bits on every platform. This section asks about one place at
//! a time; the next one samples many places at once, which is faster.

use std::ffi::c_char;

use terrain::{Rect, Site, SiteTable, World};

use crate::boundary::{call, cutfill_error, cutfill_status};
use crate::library::cutfill_pool;
use crate::pointers::{
    Growing, free, give, give_handle, give_text, optional, optional_text, output, read_growing,
    required, write_growing,
};
use crate::recipe::cutfill_recipe;

/// The land and the routes of one recipe and seed.
pub struct cutfill_world(pub World, pub Vec<Rect>);

/// Where a world prepares its site table: the sites of its `plateaus` layers, computed ahead so
/// that heights inside the table come faster. The table changes the speed, never the result.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_world_options {
    /// The size of this struct in bytes, which `cutfill_world_options_default` sets.
    pub size: u32,
    /// The number of cells along each side of the table, up to 4,096. A cell takes 16 bytes. With 0
    /// there is no table. Default: 96.
    pub site_table_cells: u32,
    /// The x and z of the middle of the table, in metres. Default: 0, 0.
    pub site_table_center: [f64; 2],
}

impl Growing for cutfill_world_options {
    const DEFAULT: Self = Self {
        size: 0,
        site_table_cells: SiteTable::DEFAULT.cells,
        site_table_center: SiteTable::DEFAULT.center,
    };
    const FIRST_SIZE: u32 = 24;
}

/// The site of one plateau. A `plateaus` layer divides the plane into square cells with one site
/// each.
#[repr(C)]
pub struct cutfill_site {
    /// The column and the row of the site's cell.
    pub cell: [i32; 2],
    /// The site's x and z in metres, before the layer's warp. The warp shifts the plateau that you
    /// see.
    pub position: [f64; 2],
    /// The height of the site's tier in metres, before later layers change it.
    pub height: f64,
    /// The roughness of the site's region, from 0 to 1.
    pub roughness: f64,
    /// The index of the site's tier in the layer's `tiers`.
    pub tier: u32,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// Fills world options with their defaults.
///
/// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_options_default(
    options: *mut cutfill_world_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// Makes the world of a recipe under `seed`, and lays its routes. The call fails if the ground of
/// this seed has no room for a planned route or for the recipe's objectives.
///
/// `options` may be NULL, for the defaults. `*out` receives the world. Free it with
/// `cutfill_world_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_new(
    recipe: *const cutfill_recipe,
    seed: u32,
    options: *const cutfill_world_options,
    out: *mut *mut cutfill_world,
    error: *mut cutfill_error,
) -> cutfill_status {
    cutfill_world_new_pooled(recipe, seed, options, std::ptr::null(), out, error)
}

/// Makes a world as `cutfill_world_new` does, and plans the ways of its networks on the threads of
/// `pool`. That changes no bit.
///
/// `options` and `pool` may be NULL. `*out` receives the world. Free it with `cutfill_world_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_new_pooled(
    recipe: *const cutfill_recipe,
    seed: u32,
    options: *const cutfill_world_options,
    pool: *const cutfill_pool,
    out: *mut *mut cutfill_world,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let workers = optional(pool, "pool")?.map(|pool| &pool.0 as _);
        let (recipe, options) = (&required(recipe, "recipe")?.0, read_growing(options, "options")?);
        let table =
            SiteTable { center: options.site_table_center, cells: options.site_table_cells };
        give_handle(out, || {
            Ok(cutfill_world(World::with_workers(recipe, seed, table, workers)?, Vec::new()))
        })
    })
}

/// Frees a world. The routes, meshes and other handles that were made from it stay valid.
///
/// `world` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_free(world: *mut cutfill_world) {
    free(world);
}

/// Gets the recipe of a world, including all the changes that led to the world. With the same seed,
/// that recipe gives the same world.
///
/// `*out` receives the recipe. Free it with `cutfill_recipe_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_recipe(
    world: *const cutfill_world,
    out: *mut *mut cutfill_recipe,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_handle(out, || Ok(cutfill_recipe(required(world, "world")?.0.recipe().clone())))
    })
}

/// Gets the x and z to put at an engine's origin, as imported places lie thousands of kilometres out.
/// That is the middle of the world's routes, or without routes of its `grid` layers. If those come
/// within 16 km of 0, 0, it is 0, 0.
///
/// `*x` and `*z` receive it, in whole metres.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_local_origin(
    world: *const cutfill_world,
    x: *mut f64,
    z: *mut f64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let origin = required(world, "world")?.0.local_origin();
        let (x, z) = (output(x, "x")?, output(z, "z")?);
        x.write(origin[0]);
        z.write(origin[1]);
        Ok(())
    })
}

/// Gets the heights in metres that 0 and 65535 stand for in all 16-bit output of a world. They are
/// the recipe's `height_range` if it has one, or else a range that holds all the ground apart from
/// patches.
///
/// `*low` receives the height of 0, and `*high` the height of 65535.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_height_range(
    world: *const cutfill_world,
    low: *mut f64,
    high: *mut f64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let range = required(world, "world")?.0.height_range();
        let (low, high) = (output(low, "low")?, output(high, "high")?);
        low.write(range.low);
        high.write(range.high);
        Ok(())
    })
}

/// Gets the height of the ground at `x`, `z`, in metres.
///
/// `*out` receives the height.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_height(
    world: *const cutfill_world,
    x: f64,
    z: f64,
    out: *mut f64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        output(out, "out")?.write(required(world, "world")?.0.height(x, z)?);
        Ok(())
    })
}

/// Gets the height at `x`, `z` after each layer in turn, in metres, to show how the ground is built
/// up. The earthworks of routes count as one layer, and so do all the patches.
///
/// `out` has room for `capacity` heights. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_layer_heights(
    world: *const cutfill_world,
    x: f64,
    z: f64,
    out: *mut f64,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give(required(world, "world")?.0.layer_heights(x, z)?.into_iter(), out, capacity, needed)
    })
}

/// Gets the unit normal of the ground at `x`, `z`, from the heights `step` metres to each side.
/// `step` must be positive.
///
/// `out` has room for 3 doubles, and receives x, y and z.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_normal(
    world: *const cutfill_world,
    x: f64,
    z: f64,
    step: f64,
    out: *mut f64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        output(out.cast(), "out")?.write(required(world, "world")?.0.normal(x, z, step)?);
        Ok(())
    })
}

/// Gets the height of a river's surface at `x`, `z` and the depth of the water there, in metres.
/// Where the ground is dry, the level is the ground's height and the depth is 0.
///
/// `*level` receives the height of the surface, and `*depth` the depth.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_water(
    world: *const cutfill_world,
    x: f64,
    z: f64,
    level: *mut f64,
    depth: *mut f64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (world, outputs) =
            (&required(world, "world")?.0, (output(level, "level")?, output(depth, "depth")?));
        let (level, depth) = match world.water(x, z)? {
            Some(water) => (water.level, water.depth),
            None => (world.height(x, z)?, 0.0),
        };
        outputs.0.write(level);
        outputs.1.write(depth);
        Ok(())
    })
}

/// Gets a world's recipe as JSON with everything settled that depends on the seed: plans become
/// alignments, the heights of routes become absolute, and bridges and tunnels are listed. Under the
/// same seed, that JSON gives the same bits without any search.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_resolved_json(
    world: *const cutfill_world,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_text(&required(world, "world")?.0.resolved_json(), out, capacity, needed))
}

/// Gets the site of every cell of a `plateaus` layer that overlaps a rectangle, row by row. The
/// rectangle runs from `min_x`, `min_z` to `max_x`, `max_z` in metres, and spans at most 4,096
/// cells a side. It need not lie inside the site table.
///
/// `layer` is the layer's `id`, or NULL for the first `plateaus` layer. `out` has room for
/// `capacity` sites. `*needed` receives the count, unless `needed` is NULL. Pass NULL and 0 for
/// `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_sites(
    world: *const cutfill_world,
    layer: *const c_char,
    min_x: f64,
    min_z: f64,
    max_x: f64,
    max_z: f64,
    out: *mut cutfill_site,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let layer = optional_text(layer, "layer")?;
        let sites = required(world, "world")?
            .0
            .sites(layer, Rect { min: [min_x, min_z], max: [max_x, max_z] })?;
        // Cells are at least 1 m wide, so their indices fit.
        let for_c = |Site { cell, position, tier, height, roughness, .. }| cutfill_site {
            cell: cell.map(|index| index as i32),
            position,
            height,
            roughness,
            tier,
            reserved: 0,
        };
        give(sites.map(for_c), out, capacity, needed)
    })
}
