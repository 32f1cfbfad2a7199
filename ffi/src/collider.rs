//! A client's triangles: heights, floors and rays.

use std::sync::{Mutex, MutexGuard};

use terrain::{CacheUse, Collider, Diagonal, Floor, Hit, Rounding, Solid, Surface};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_flag, cutfill_status};
use crate::pointers::{
    Growing, buffer, chosen, constant, free, give, give_handle, locked, output, read_growing,
    required, room, slice, write_growing,
};
use crate::world::cutfill_world;

/// A world as a client collides with it: the ground's triangles with the tunnels cut out, and those of
/// track, bridges, tunnels and platforms. It caches tiles, which never changes an answer.
pub struct cutfill_collider(Mutex<Collider>);

/// What a client keeps of each height. Later versions may add more.
pub type cutfill_rounding = u32;
/// All of it.
pub const CUTFILL_ROUNDING_F64: cutfill_rounding = 0;
/// The nearest float.
pub const CUTFILL_ROUNDING_F32: cutfill_rounding = 1;
/// The nearest step of the world's height range.
pub const CUTFILL_ROUNDING_U16: cutfill_rounding = 2;

/// How each cell is divided into two triangles. Later versions may add more.
pub type cutfill_diagonal = u32;
/// From its least x and z to its greatest, as in cutfill's own meshes.
pub const CUTFILL_DIAGONAL_MAIN: cutfill_diagonal = 0;
/// Between the other two corners.
pub const CUTFILL_DIAGONAL_OTHER: cutfill_diagonal = 1;
/// The main one where column + row is even, and else the other.
pub const CUTFILL_DIAGONAL_ALTERNATING: cutfill_diagonal = 2;

/// What a triangle belongs to. Later versions may add more.
pub type cutfill_solid = u32;
/// There is none: the ray is clear.
pub const CUTFILL_SOLID_NONE: cutfill_solid = 0;
/// The ground.
pub const CUTFILL_SOLID_GROUND: cutfill_solid = 1;
/// What is built along open track or road.
pub const CUTFILL_SOLID_TRACK: cutfill_solid = 2;
/// A bridge, with its piers, its abutments and its track.
pub const CUTFILL_SOLID_BRIDGE: cutfill_solid = 3;
/// A tunnel or a hall, with its portals and its track.
pub const CUTFILL_SOLID_TUNNEL: cutfill_solid = 4;
/// A platform or its screen.
pub const CUTFILL_SOLID_PLATFORM: cutfill_solid = 5;

/// The ground that a client really stands on: triangles between rounded samples.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_surface {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// F64.
    pub rounding: cutfill_rounding,
    /// Main.
    pub diagonal: cutfill_diagonal,
    /// 0.
    pub reserved: u32,
    /// The metres between samples, from 0.01 to 1,000: 0.5.
    pub step: f64,
    /// The x and z of the sample in column 0 and row 0: 0, 0.
    pub origin: [f64; 2],
    /// The step that portals are made for. 0, the default, is the surface's own.
    pub portal_step: f64,
}

impl Growing for cutfill_surface {
    const DEFAULT: Self = {
        let Surface { step, origin, portal_step, .. } = Surface::DEFAULT;
        let (rounding, diagonal) = (CUTFILL_ROUNDING_F64, CUTFILL_DIAGONAL_MAIN);
        Self { size: 0, rounding, diagonal, reserved: 0, step, origin, portal_step }
    };
    const FIRST_SIZE: u32 = 48;
}

/// What a point would come down on.
#[repr(C)]
pub struct cutfill_floor {
    /// Its height. For a point in rock, that of the ground above.
    pub height: f64,
    /// Its unit normal.
    pub normal: [f64; 3],
    /// 0, unless the point is inside rock: then the metres up to the ground, or to a near tunnel.
    pub depth: f64,
    /// What it is.
    pub solid: cutfill_solid,
    /// The index of the route that it belongs to; 0 for the ground.
    pub route: u32,
}

/// A straight way, at most 65,536 steps long.
#[repr(C)]
pub struct cutfill_ray {
    /// The x, y and z of its start.
    pub from: [f64; 3],
    /// Those of its end.
    pub to: [f64; 3],
}

/// Where a ray ends. If it is clear, all is 0.
#[repr(C)]
pub struct cutfill_hit {
    /// The metres from its start.
    pub distance: f64,
    /// x, y and z.
    pub position: [f64; 3],
    /// The triangle's unit normal, on the ray's side.
    pub normal: [f64; 3],
    /// What it has met.
    pub solid: cutfill_solid,
    /// The index of the route that this belongs to; 0 for the ground.
    pub route: u32,
}

/// What a collider's cache holds, and has done.
#[repr(C)]
pub struct cutfill_cache_use {
    /// The tiles that it holds.
    pub tiles: u64,
    /// Their bytes.
    pub bytes: u64,
    /// The tiles that it has built so far.
    pub built: u64,
}

pub unsafe fn read_surface(surface: *const cutfill_surface) -> Outcome<Surface> {
    let (given, mut own) = (read_growing(surface, "surface")?, Surface::DEFAULT);
    (own.step, own.origin, own.portal_step) = (given.step, given.origin, given.portal_step);
    let roundings = [
        (CUTFILL_ROUNDING_F64, Rounding::F64),
        (CUTFILL_ROUNDING_F32, Rounding::F32),
        (CUTFILL_ROUNDING_U16, Rounding::U16),
    ];
    let diagonals = [
        (CUTFILL_DIAGONAL_MAIN, Diagonal::Main),
        (CUTFILL_DIAGONAL_OTHER, Diagonal::Other),
        (CUTFILL_DIAGONAL_ALTERNATING, Diagonal::Alternating),
    ];
    own.rounding = chosen(&roundings, given.rounding, "surface.rounding")?;
    own.diagonal = chosen(&diagonals, given.diagonal, "surface.diagonal")?;
    Ok(own)
}

pub fn cache_or_default(bytes: u64) -> u64 {
    if bytes == 0 { Collider::DEFAULT_CACHE } else { bytes }
}

pub unsafe fn new_collider(
    world: *const cutfill_world,
    surface: *const cutfill_surface,
    cache_bytes: u64,
) -> Outcome<Collider> {
    Ok(Collider::new(
        &required(world, "world")?.0,
        &read_surface(surface)?,
        cache_or_default(cache_bytes),
    )?)
}

unsafe fn inside<'a>(collider: *const cutfill_collider) -> Outcome<MutexGuard<'a, Collider>> {
    locked(&required(collider, "collider")?.0, "collider")
}

fn solid_for_c(solid: Solid) -> cutfill_solid {
    let all = [
        (CUTFILL_SOLID_GROUND, Solid::Ground),
        (CUTFILL_SOLID_TRACK, Solid::Track),
        (CUTFILL_SOLID_BRIDGE, Solid::Bridge),
        (CUTFILL_SOLID_TUNNEL, Solid::Tunnel),
        (CUTFILL_SOLID_PLATFORM, Solid::Platform),
    ];
    constant(&all, &solid)
}

unsafe fn hits(
    collider: *const cutfill_collider,
    rays: *const cutfill_ray,
    count: u64,
) -> Outcome<Vec<Option<Hit>>> {
    let rays = slice(rays.cast::<[[f64; 3]; 2]>(), count, "rays")?;
    let mut hits = room(rays.len(), "rays")?;
    hits.resize(rays.len(), None);
    inside(collider)?.cast_all(rays, &mut hits)?;
    Ok(hits)
}

/// Sets the defaults. `size` is `sizeof *surface`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_surface_default(surface: *mut cutfill_surface, size: u32) {
    write_growing(surface, size, Growing::DEFAULT);
}

/// The height of a client's triangles at x, z. `surface` may be NULL. For many, a collider is quicker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_surface_height(
    world: *const cutfill_world,
    surface: *const cutfill_surface,
    x: f64,
    z: f64,
    out: *mut f64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        output(out, "out")?.write(required(world, "world")?.0.surface_height(
            &read_surface(surface)?,
            x,
            z,
        )?);
        Ok(())
    })
}

/// `surface` may be NULL. Its tiles take at most `cache_bytes`, or with 0 128 MiB; it always keeps one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_collider_new(
    world: *const cutfill_world,
    surface: *const cutfill_surface,
    cache_bytes: u64,
    out: *mut *mut cutfill_collider,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_handle(out, || Ok(cutfill_collider(new_collider(world, surface, cache_bytes)?.into())))
    })
}

/// No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_collider_free(collider: *mut cutfill_collider) {
    free(collider);
}

/// Answers for `world` from now on. If one patch made that from the last, it keeps the tiles that are
/// out of the patch's reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_collider_move_to(
    collider: *mut cutfill_collider,
    world: *const cutfill_world,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        inside(collider)?.move_to(&required(world, "world")?.0);
        Ok(())
    })
}

/// As `cutfill_world_surface_height`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_collider_height(
    collider: *mut cutfill_collider,
    x: f64,
    z: f64,
    out: *mut f64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        output(out, "out")?.write(inside(collider)?.height(x, z)?);
        Ok(())
    })
}

/// The first thing straight under a point, and whether that point is inside rock. To walk, ask from a
/// step above the feet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_collider_floor(
    collider: *mut cutfill_collider,
    x: f64,
    y: f64,
    z: f64,
    out: *mut cutfill_floor,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let Floor { height, normal, solid, route, depth, .. } =
            inside(collider)?.floor([x, y, z])?;
        let (solid, route) = (solid_for_c(solid), route.unwrap_or(0) as u32);
        output(out, "out")?.write(cutfill_floor { height, normal, depth, solid, route });
        Ok(())
    })
}

/// The first thing in the way of each of `count` rays. One that starts in rock ends there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_collider_cast(
    collider: *mut cutfill_collider,
    rays: *const cutfill_ray,
    count: u64,
    out: *mut cutfill_hit,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let for_c = |hit| match hit {
            Some(Hit { distance, position, normal, solid, route, .. }) => cutfill_hit {
                distance,
                position,
                normal,
                solid: solid_for_c(solid),
                route: route.unwrap_or(0) as u32,
            },
            None => cutfill_hit {
                distance: 0.0,
                position: [0.0; 3],
                normal: [0.0; 3],
                solid: CUTFILL_SOLID_NONE,
                route: 0,
            },
        };
        give(
            hits(collider, rays, count)?.into_iter().map(for_c),
            out,
            capacity,
            std::ptr::null_mut(),
        )
    })
}

/// For each of `count` rays, 1 if nothing is in its way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_collider_sees(
    collider: *mut cutfill_collider,
    rays: *const cutfill_ray,
    count: u64,
    out: *mut cutfill_flag,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let hits = hits(collider, rays, count)?;
        buffer(out, capacity, hits.len(), "out")?
            .iter_mut()
            .zip(hits)
            .for_each(|(out, hit)| *out = hit.is_none().into());
        Ok(())
    })
}

/// What its cache holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_collider_cache_use(
    collider: *const cutfill_collider,
    out: *mut cutfill_cache_use,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let CacheUse { tiles, bytes, built, .. } = inside(collider)?.cache_use();
        output(out, "out")?.write(cutfill_cache_use { tiles, bytes, built });
        Ok(())
    })
}
