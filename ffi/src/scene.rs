//! Scenes: everything in a tile, or in a whole world.

use std::ffi::c_char;

use terrain::Scene;

use crate::boundary::{call, cutfill_error, cutfill_status};
use crate::features::call_with_feature;
use crate::library::cutfill_pool;
use crate::mesh::cutfill_mesh;
use crate::place::{cutfill_placement, give_placements};
use crate::pointers::{free, give, give_handle, give_text, nth, output, required};
use crate::samples::{cutfill_grid, read_grid, sampler};
use crate::shapes::{cutfill_mesh_options, read_options};
use crate::world::cutfill_world;

/// Meshes, and instances of models.
pub struct cutfill_scene(pub Scene);

/// What a scene holds.
#[repr(C)]
pub struct cutfill_scene_shape {
    /// A point near it, which suits a `cutfill_space`.
    pub origin: [f64; 3],
    /// How many placements it has.
    pub placements: u64,
    /// How many meshes it has.
    pub parts: u32,
    /// 0.
    pub reserved: u32,
}

/// All of one tile. Each piece of track, up to 32 m long, belongs to the tile that holds its middle,
/// so tiles side by side have everything once. `options` and `pool` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_scene_new(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    options: *const cutfill_mesh_options,
    pool: *const cutfill_pool,
    out: *mut *mut cutfill_scene,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (sampler, grid, options) =
            (sampler(world, pool)?, read_grid(grid)?, read_options(options)?);
        give_handle(out, || Ok(cutfill_scene(sampler.scene(&grid, &options)?)))
    })
}

/// The recipe's diorama; or else the land along its routes, in tiles whose finest `step` is at the
/// track; or else 512 cells a side from the origin. A `step` of 0 chooses one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_scene_new_whole(
    world: *const cutfill_world,
    step: f64,
    options: *const cutfill_mesh_options,
    pool: *const cutfill_pool,
    out: *mut *mut cutfill_scene,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (sampler, options) = (sampler(world, pool)?, read_options(options)?);
        give_handle(out, || {
            Ok(cutfill_scene(sampler.whole_scene((step != 0.0).then_some(step), &options)?))
        })
    })
}

/// No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_scene_free(scene: *mut cutfill_scene) {
    free(scene);
}

/// Its origin, and how many parts and placements it has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_scene_describe(
    scene: *const cutfill_scene,
    out: *mut cutfill_scene_shape,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let scene = &required(scene, "scene")?.0;
        let (placements, parts) = (scene.placements.len() as u64, scene.parts.len() as u32);
        output(out, "out")?.write(cutfill_scene_shape {
            origin: scene.origin,
            placements,
            parts,
            reserved: 0,
        });
        Ok(())
    })
}

/// The name of one of its parts, such as "rails". Those of the ground start with "terrain".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_scene_part_name(
    scene: *const cutfill_scene,
    index: u32,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_text(
            &nth(&required(scene, "scene")?.0.parts, index, "parts")?.name,
            out,
            capacity,
            needed,
        )
    })
}

/// The mesh of one of its parts. Nothing is copied, and it stays valid when the scene is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_new_part(
    scene: *const cutfill_scene,
    index: u32,
    out: *mut *mut cutfill_mesh,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let part = nth(&required(scene, "scene")?.0.parts, index, "parts")?;
        give_handle(out, || Ok(cutfill_mesh::of(part.mesh.clone(), part.material)))
    })
}

/// What stands in it. `*needed` is their number, as for text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_scene_placements(
    scene: *const cutfill_scene,
    out: *mut cutfill_placement,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_placements(&required(scene, "scene")?.0.placements, out, capacity, needed))
}

/// The bytes of a .glb file. `*needed` is their number, as for text; asking for it takes as long as
/// getting them. Make the scene with `colors`, or its ground is white.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_scene_glb(
    scene: *const cutfill_scene,
    out: *mut u8,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("formats", cutfill_scene_glb, error, || {
        use terrain::formats::glb;

        give(glb(&required(scene, "scene")?.0)?.into_iter(), out, capacity, needed)
    })
}
