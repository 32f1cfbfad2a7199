//! Meshes that are made one at a time: ground, holes, clipped meshes, sweeps and models.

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

/// How many looks a built-in model has. A placement's `variant`, modulo this, chooses one.
pub const CUTFILL_MODEL_VARIANTS: u32 = 4;
const _: () = assert!(CUTFILL_MODEL_VARIANTS == Mesh::VARIANTS);

/// What a mesh or a scene holds, and how it meets its neighbours.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_mesh_options {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// By how many levels of detail the neighbours at the world's -x, +x, -z and +z are coarser: 0.
    /// At each level the step doubles. The finer tile does the joining.
    pub coarser: [u32; 4],
    /// Cuts the tunnels out of the ground: 1.
    pub clip: cutfill_flag,
    /// The step that portals are made for, in metres: 0, which is the grid's own. Tiles of different
    /// levels must be given the same: the coarsest at which you show a portal.
    pub portal_step: f64,
    /// Gives the ground colours, as well as weights: 0.
    pub colors: cutfill_flag,
    /// In a scene, track, bridges, tunnels and things along routes: 1.
    pub structures: cutfill_flag,
    /// In a scene, rivers: 1.
    pub water: cutfill_flag,
    /// In a scene, trees, rocks and the like: 1.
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

/// Sets the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_options_default(
    options: *mut cutfill_mesh_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// The ground of a grid, with normals, UVs and weights, and its tunnels cut out. Its first vertices
/// are the samples; some may be unused. `options` and `pool` may be NULL.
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

/// For an engine's own terrain of a grid's heights. `mask` gets a byte for each of the
/// `(columns - 1) * (rows - 1)` cells, x fastest: 1 for a hole, 0 for ground. The mesh is the ground
/// that fills exactly the holes, with the tunnels cut out. `options` and `pool` may be NULL.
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

/// What is left of a mesh outside a world's tunnels. Its vertices near the portals are at most
/// `portal_step` metres apart; give your scenes the same.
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

/// What is left of a mesh outside a convex outline that is swept along a route, `from` one distance
/// `to` another. Its `count` corners are x, y, x, y and so on: metres to the right, and upward.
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
        let (mesh, route) = (required(mesh, "mesh")?, &required(route, "route")?.0);
        give_handle(out, || {
            clipped(
                mesh,
                Bores::along(route, slice(outline.cast(), count, "outline")?, [from, to])?,
            )
        })
    })
}

/// The corners of a route's tunnel clearance, as x, y, x, y and so on. `capacity` and `*needed`
/// count corners.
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

/// A cross-section of `count` corners, swept `from` one distance `to` another, and within
/// `tolerance` metres of its true path. For someone who looks along the route, the corners go
/// anticlockwise round what is solid; `closed` joins the last to the first.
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
        let (route, corners) =
            (&required(route, "route")?.0, slice(corners.cast(), count, "corners")?);
        give_handle(out, || {
            Ok(cutfill_mesh::of(
                route.sweep(corners, closed != 0, [from, to], tolerance)?,
                Material::Plain,
            ))
        })
    })
}

/// A built-in model: "cedar", "pine", "maple", "bamboo", "boulder", "cliff", "sleeper", "pole",
/// "lamp", "signal", "stop", "post" or "screen_door". Copy it with an origin of 0. Its shape may
/// improve between releases.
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
