//! Worlds, and what is asked of them one thing at a time.

use std::ffi::c_char;

use terrain::{Rect, Site, SiteTable, World};

use crate::boundary::{call, cutfill_error, cutfill_status};
use crate::pointers::{
    Growing, free, give, give_handle, give_text, optional_text, output, read_growing, required,
    write_growing,
};
use crate::recipe::cutfill_recipe;

/// The land and the routes of one recipe and seed.
pub struct cutfill_world(pub World, pub Vec<Rect>);

/// How a world is prepared. It changes the speed, never the bits.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_world_options {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// The cells along each side of the site table, up to 4,096, at 32 bytes a cell: 96. 0 is none.
    pub site_table_cells: u32,
    /// The x and z of the table's middle, in metres: 0, 0.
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

/// One plateau.
#[repr(C)]
pub struct cutfill_site {
    /// The column and row of its cell.
    pub cell: [i32; 2],
    /// Its x and z in metres, in the warped plane: the ground above it is shifted by the warp.
    pub position: [f64; 2],
    /// Its tier's height in metres, before later layers.
    pub height: f64,
    /// Its region's roughness, from 0 to 1.
    pub roughness: f64,
    /// Its index in the layer's `tiers`.
    pub tier: u32,
    /// 0.
    pub reserved: u32,
}

/// Sets the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_options_default(
    options: *mut cutfill_world_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// The world of a recipe and a seed. `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_new(
    recipe: *const cutfill_recipe,
    seed: u32,
    options: *const cutfill_world_options,
    out: *mut *mut cutfill_world,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (recipe, options) = (&required(recipe, "recipe")?.0, read_growing(options, "options")?);
        let table =
            SiteTable { center: options.site_table_center, cells: options.site_table_cells };
        give_handle(out, || {
            Ok(cutfill_world(World::with_site_table(recipe, seed, table)?, Vec::new()))
        })
    })
}

/// No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_free(world: *mut cutfill_world) {
    free(world);
}

/// Its recipe, with all the changes that led to it.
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

/// The heights that 0 and 65535 stand for, in all of this world's 16-bit output.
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

/// The height at x, z.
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

/// The height at x, z after each layer. `*needed` is their number, as for text.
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

/// Writes three numbers: the unit normal at x, z, from the heights `step` metres to each side.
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

/// The height of a river's surface at x, z, and its depth. Where it is dry, `*level` is the
/// ground's height and `*depth` is 0.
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

/// Its recipe with the base expanded, the routes' heights absolute and their sections listed.
/// Under the same seed, that gives the same bits without looking for bridges and tunnels.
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

/// The site of every cell that overlaps a rectangle, row by row, inside the site table or not.
/// `layer` is the id of a `plateaus` layer, or NULL for the first. `*needed` is as for text.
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
