//! Scenes
//!
//! A scene holds everything that there is to draw in one tile, or in a whole world. Its parts are
//! named meshes, such as the ground, the rails and the water. Its placements are instances of
//! models.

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

/// The meshes and the placements of a tile, or of a whole world.
pub struct cutfill_scene(pub Scene);

/// What a scene holds.
#[repr(C)]
pub struct cutfill_scene_shape {
    /// A point near the scene, as x, y and z in metres. It is a good origin for the space to copy
    /// the scene in.
    pub origin: [f64; 3],
    /// The number of placements.
    pub placements: u64,
    /// The number of parts, each of which is one mesh.
    pub parts: u32,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// Makes the scene of the tile that `grid` covers. Track comes in pieces of up to 32 m, and a piece
/// belongs to the tile that holds its middle. So tiles side by side have everything exactly once,
/// and a tile's track may reach into the next tile.
///
/// `options` may be NULL, for the defaults. `pool` may be NULL, to work on the calling thread.
/// `*out` receives the scene. Free it with `cutfill_scene_free`.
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

/// Makes the scene of a whole world. That is the recipe's diorama, if it has one. Otherwise it is
/// the land along the routes, with samples `step` metres apart at the track and coarser ones
/// further off. Without routes it is 512 by 512 cells from the origin. A `step` of 0 lets the
/// library choose.
///
/// `options` may be NULL, for the defaults. `pool` may be NULL, to work on the calling thread.
/// `*out` receives the scene. Free it with `cutfill_scene_free`.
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

/// Frees a scene. The meshes that were taken from it stay valid.
///
/// `scene` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_scene_free(scene: *mut cutfill_scene) {
    free(scene);
}

/// Gets the origin of a scene, and its numbers of parts and placements.
///
/// `*out` receives them.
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

/// Gets the name of the scene's part at `index`, such as "rails". The names of the ground's parts
/// start with "terrain".
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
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

/// Gets the mesh of the scene's part at `index`. The mesh shares the scene's data without a copy,
/// and stays valid when the scene is freed.
///
/// `*out` receives the mesh. Free it with `cutfill_mesh_free`.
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

/// Gets the placements that stand in a scene.
///
/// `out` has room for `capacity` placements. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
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

/// Gets a scene as the bytes of a binary glTF (.glb) file. Make the scene with the option `colors`,
/// or its ground will be white. Needs a build with the feature `formats`.
///
/// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the size alone. Asking for the size takes as long
/// as getting the bytes.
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

/// As `cutfill_scene_glb`, but the placements of each built-in model share a few nodes. The reader must
/// know the extension `EXT_mesh_gpu_instancing`. Needs a build with the feature `formats`.
///
/// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the size alone, which takes as long as writing it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_scene_glb_instanced(
    scene: *const cutfill_scene,
    out: *mut u8,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("formats", cutfill_scene_glb_instanced, error, || {
        use terrain::formats::glb_instanced;

        give(glb_instanced(&required(scene, "scene")?.0)?.into_iter(), out, capacity, needed)
    })
}
