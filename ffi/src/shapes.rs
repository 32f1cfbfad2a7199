//! Making meshes
//!
//! These functions make one mesh at a time: the ground of a tile, a mesh with tunnels cut out of
//! it, a cross-section swept along a route, or a built-in model. A scene holds all the meshes of a
//! tile at once.

use std::ffi::c_char;

use terrain::{Bores, Material, Mesh, MeshOptions, Rect};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_flag, cutfill_status};
use crate::library::cutfill_pool;
use crate::mesh::cutfill_mesh;
use crate::pointers::{
    Growing, buffer, give, give_handle, read_growing, required, slice, text, write_growing,
};
use crate::route::cutfill_route;
use crate::samples::{cutfill_grid, read_grid, sampler};
use crate::world::cutfill_world;

/// The number of looks that each built-in model has. A placement's `variant`, modulo this number,
/// chooses one.
pub const CUTFILL_MODEL_VARIANTS: u32 = 4;
const _: () = assert!(CUTFILL_MODEL_VARIANTS == Mesh::VARIANTS);

/// What a mesh or a scene includes, and how its edges meet the neighbouring tiles.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_mesh_options {
    /// The size of this struct in bytes, which `cutfill_mesh_options_default` sets.
    pub size: u32,
    /// How many levels of detail coarser the neighbouring tiles are, at the world's -x, +x, -z and
    /// +z. Each level doubles the step. The finer tile adapts its edge, so give 0 for a neighbour
    /// that is finer. Default: 0.
    pub coarser: [u32; 4],
    /// Whether tunnels are cut out of the ground. Default: yes.
    pub clip: cutfill_flag,
    /// The step that tunnel portals are built for, in metres. Give tiles of different levels the
    /// same value: the coarsest step at which you show a portal. Default: 0, which means the grid's
    /// step.
    pub portal_step: f64,
    /// Whether the ground gets vertex colours as well as weights. Default: no.
    pub colors: cutfill_flag,
    /// Whether a scene includes track, bridges, tunnels and the things along routes. Default: yes.
    pub structures: cutfill_flag,
    /// Whether a scene includes rivers. Default: yes.
    pub water: cutfill_flag,
    /// Whether a scene includes trees, rocks and other scatter. Default: yes.
    pub scatter: cutfill_flag,
}

impl Growing for cutfill_mesh_options {
    const DEFAULT: Self = Self {
        size: 0,
        coarser: [0; 4],
        clip: 1,
        portal_step: 0.0,
        colors: 0,
        structures: 1,
        water: 1,
        scatter: 1,
    };
    const FIRST_SIZE: u32 = 48;
}

pub(crate) unsafe fn read_options(given: *const cutfill_mesh_options) -> Outcome<MeshOptions> {
    let (given, mut options) = (read_growing(given, "options")?, MeshOptions::default());
    (options.coarser, options.portal_step) = (given.coarser, given.portal_step);
    [options.clip, options.colors, options.structures, options.water, options.scatter] =
        [given.clip, given.colors, given.structures, given.water, given.scatter]
            .map(|flag| flag != 0);
    Ok(options)
}

/// Fills mesh options with their defaults.
///
/// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_options_default(
    options: *mut cutfill_mesh_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// Makes the ground mesh of `grid`, with normals, UVs and weights, and by default with tunnels cut
/// out. The first vertices are the grid's samples, row by row; those that were cut away stay in the
/// list, unused.
///
/// `options` may be NULL, for the defaults. `pool` may be NULL, to work on the calling thread.
/// `*out` receives the mesh. Free it with `cutfill_mesh_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_new_ground(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    options: *const cutfill_mesh_options,
    pool: *const cutfill_pool,
    out: *mut *mut cutfill_mesh,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (sampler, grid, options) =
            (sampler(world, pool)?, read_grid(grid)?, read_options(options)?);
        give_handle(out, || Ok(cutfill_mesh::of(sampler.mesh(&grid, &options)?, Material::Ground)))
    })
}

/// Finds the cells of `grid` that an engine's own terrain must leave out as holes to let tunnels
/// through, and makes the mesh that fills exactly those cells with the tunnels cut out. The mask
/// has a byte for each cell, row by row: 1 for a hole, 0 for ground. Of the options, only
/// `portal_step` and `colors` count.
///
/// `mask` has room for `capacity` bytes, and receives `(columns - 1) * (rows - 1)`. `options` may
/// be NULL, for the defaults. `pool` may be NULL, to work on the calling thread. `*out` receives
/// the mesh. Free it with `cutfill_mesh_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_new_patch(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    options: *const cutfill_mesh_options,
    pool: *const cutfill_pool,
    mask: *mut u8,
    capacity: u64,
    out: *mut *mut cutfill_mesh,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (sampler, grid, options) =
            (sampler(world, pool)?, read_grid(grid)?, read_options(options)?);
        give_handle(out, || {
            let holes = sampler.holes(&grid, &options)?;
            let mask = buffer(mask, capacity, holes.mask.len(), "mask")?;
            mask.iter_mut().zip(holes.mask).for_each(|(out, is_hole)| *out = is_hole.into());
            Ok(cutfill_mesh::of(holes.patch, Material::Ground))
        })
    })
}

fn clipped(given: &cutfill_mesh, bores: Bores) -> Outcome<cutfill_mesh> {
    let mut clipped = given.mesh.clip(&bores.with_tolerance(given.tolerance)?)?;
    if let Some(earlier) = &given.sources {
        clipped.sources.iter_mut().for_each(|source| *source = earlier[*source as usize]);
    }
    Ok(cutfill_mesh { mesh: clipped.mesh.into(), sources: Some(clipped.sources.into()), ..*given })
}

/// Makes a copy of a mesh with the tunnels of `world` cut out. `portal_step` is the greatest
/// distance in metres between the mesh's vertices near a portal. Give your scenes the same
/// `portal_step`, so that their portals cover the cut.
///
/// `*out` receives the mesh. Free it with `cutfill_mesh_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_new_clipped(
    mesh: *const cutfill_mesh,
    world: *const cutfill_world,
    portal_step: f64,
    out: *mut *mut cutfill_mesh,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (mesh, world) = (required(mesh, "mesh")?, &required(world, "world")?.0);
        let area = mesh.mesh.extent().unwrap_or(Rect::around([0.0; 2], 0.0));
        give_handle(out, || clipped(mesh, world.bores(area, portal_step)?))
    })
}

/// Makes a copy of a mesh with a tube cut out: a convex outline, swept along `route` from the
/// distance `from` to the greater distance `to`, in metres. Each corner of the outline is a pair:
/// metres to the right of the route, and metres above it.
///
/// `outline` holds `2 * count` doubles, for `count` corners. `*out` receives the mesh. Free it with
/// `cutfill_mesh_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_new_clipped_along(
    mesh: *const cutfill_mesh,
    route: *const cutfill_route,
    outline: *const f64,
    count: u64,
    from: f64,
    to: f64,
    out: *mut *mut cutfill_mesh,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (mesh, cutfill_route(route, budget)) =
            (required(mesh, "mesh")?, required(route, "route")?);
        give_handle(out, || {
            let outline = slice(outline.cast(), count, "outline")?;
            clipped(mesh, Bores::along_with_budget(route, outline, [from, to], budget)?)
        })
    })
}

/// Gets the outline of the free space inside a route's tunnels. Each corner is a pair: metres to
/// the right of the route, and metres above it.
///
/// `out` has room for `capacity` corners, which is `2 * capacity` doubles. `*needed` receives the
/// number of corners, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for
/// that number alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_clearance(
    route: *const cutfill_route,
    out: *mut f64,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give(required(route, "route")?.0.clearance().into_iter(), out.cast(), capacity, needed)
    })
}

/// Makes a mesh by sweeping a cross-section along a route, from the distance `from` to the greater
/// distance `to`, in metres. The mesh stays within `tolerance` metres (0.0001 to 10) of the true
/// path. Each of up to 256 corners is a pair: metres to the right of the route, and metres above
/// it. Looking along the route, the corners go anticlockwise round what is solid. `closed` joins
/// the last corner to the first.
///
/// `corners` holds `2 * count` doubles, for `count` corners. `*out` receives the mesh. Free it with
/// `cutfill_mesh_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_new_sweep(
    route: *const cutfill_route,
    corners: *const f64,
    count: u64,
    closed: cutfill_flag,
    from: f64,
    to: f64,
    tolerance: f64,
    out: *mut *mut cutfill_mesh,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let cutfill_route(route, budget) = required(route, "route")?;
        let corners = slice(corners.cast(), count, "corners")?;
        give_handle(out, || {
            Ok(cutfill_mesh::of(
                route.sweep_with_budget(corners, closed != 0, [from, to], tolerance, budget)?,
                Material::Plain,
            ))
        })
    })
}

/// Makes the mesh of the built-in model called `name`: "cedar", "pine", "maple", "bamboo",
/// "palm", "cactus", "shrub", "fern", "grass", "flower", "boulder", "cliff", "sleeper", "pole",
/// "lamp", "signal", "stop", "post" or "screen_door". A placement's `variant` chooses one of its
/// looks. The model stands at 0, 0, 0, so copy it in a space with that origin. Its shape may improve
/// between releases.
///
/// `*out` receives the mesh. Free it with `cutfill_mesh_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_new_model(
    name: *const c_char,
    variant: u32,
    out: *mut *mut cutfill_mesh,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_handle(out, || {
            Ok(cutfill_mesh::of(Mesh::model(text(name, "name")?, variant)?, Material::Plain))
        })
    })
}
