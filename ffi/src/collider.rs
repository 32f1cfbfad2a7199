//! Collision: floors and rays
//!
//! A client stands on triangles between rounded samples, not on the exact height function. A
//! `cutfill_surface` describes those triangles, so that a server can ask about the same ones. A
//! collider answers such questions, and knows the tunnels, bridges, track and platforms too.

use std::sync::{Mutex, MutexGuard};

use terrain::{
    CacheUse, Collider, Cue, Diagonal, Error, ErrorKind, Floor, Hit, Rounding, Solid, Surface,
};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_flag, cutfill_status};
use crate::choice::Choice;
use crate::cues::{cutfill_cues, each_cue};
use crate::pointers::{
    Growing, buffer, free, give, give_handle, locked, output, read_growing, required, room, slice,
    write_growing,
};
use crate::simulation::{self, cutfill_simulation};
use crate::world::cutfill_world;

/// The triangles that a client collides with: the ground with tunnels cut out, and the track,
/// bridges, tunnels and platforms. Cues add the game's own things, and make trees and rocks solid. A
/// collider builds tiles as it needs them and caches them, which never changes an answer.
pub struct cutfill_collider(Mutex<Collider>);

/// How a client stores each height. Later versions may add more.
pub type cutfill_rounding = u32;
/// Exactly, as a 64-bit float.
pub const CUTFILL_ROUNDING_F64: cutfill_rounding = 0;
/// As the nearest 32-bit float.
pub const CUTFILL_ROUNDING_F32: cutfill_rounding = 1;
/// As the nearest 16-bit value over the world's height range.
pub const CUTFILL_ROUNDING_U16: cutfill_rounding = 2;

impl Choice for Rounding {
    const PREFIX: &str = "CUTFILL_ROUNDING_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_ROUNDING_F64, Self::F64),
        (CUTFILL_ROUNDING_F32, Self::F32),
        (CUTFILL_ROUNDING_U16, Self::U16),
    ];
}

/// Which diagonal divides each cell into two triangles. Later versions may add more.
pub type cutfill_diagonal = u32;
/// The diagonal from the cell's least x and z to its greatest, as in cutfill's own meshes.
pub const CUTFILL_DIAGONAL_MAIN: cutfill_diagonal = 0;
/// The diagonal between the other two corners.
pub const CUTFILL_DIAGONAL_OTHER: cutfill_diagonal = 1;
/// The main diagonal where column + row is even, and the other diagonal where it is odd.
pub const CUTFILL_DIAGONAL_ALTERNATING: cutfill_diagonal = 2;

impl Choice for Diagonal {
    const PREFIX: &str = "CUTFILL_DIAGONAL_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_DIAGONAL_MAIN, Self::Main),
        (CUTFILL_DIAGONAL_OTHER, Self::Other),
        (CUTFILL_DIAGONAL_ALTERNATING, Self::Alternating),
    ];
}

/// What a triangle belongs to. Later versions may add more.
pub type cutfill_solid = u32;
/// Nothing: the ray hit no triangle.
pub const CUTFILL_SOLID_NONE: cutfill_solid = 0;
/// The ground.
pub const CUTFILL_SOLID_GROUND: cutfill_solid = 1;
/// Open track or road, and what is built along it.
pub const CUTFILL_SOLID_TRACK: cutfill_solid = 2;
/// A bridge, with its piers, its abutments and its track.
pub const CUTFILL_SOLID_BRIDGE: cutfill_solid = 3;
/// A tunnel or an underground hall, with its portals and its track.
pub const CUTFILL_SOLID_TUNNEL: cutfill_solid = 4;
/// A platform, or the screen along its edge.
pub const CUTFILL_SOLID_PLATFORM: cutfill_solid = 5;
/// One of the game's own objects.
pub const CUTFILL_SOLID_OBJECT: cutfill_solid = 6;
/// A placement of a model that the game has made solid.
pub const CUTFILL_SOLID_MODEL: cutfill_solid = 7;
/// A car of a train.
pub const CUTFILL_SOLID_TRAIN: cutfill_solid = 8;

impl Choice for Solid {
    const PREFIX: &str = "CUTFILL_SOLID_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_SOLID_GROUND, Self::Ground),
        (CUTFILL_SOLID_TRACK, Self::Track),
        (CUTFILL_SOLID_BRIDGE, Self::Bridge),
        (CUTFILL_SOLID_TUNNEL, Self::Tunnel),
        (CUTFILL_SOLID_PLATFORM, Self::Platform),
        (CUTFILL_SOLID_OBJECT, Self::Object),
        (CUTFILL_SOLID_MODEL, Self::Model),
        (CUTFILL_SOLID_TRAIN, Self::Train),
    ];
}

/// How a client turns a world's heights into the triangles that it stands on.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_surface {
    /// The size of this struct in bytes, which `cutfill_surface_default` sets.
    pub size: u32,
    /// How each height is stored. Default: exactly.
    pub rounding: cutfill_rounding,
    /// How each cell is divided. Default: by the main diagonal.
    pub diagonal: cutfill_diagonal,
    /// Unused. Set it to 0.
    pub reserved: u32,
    /// The distance between samples in metres, from 0.01 to 1,000. Default: 0.5.
    pub step: f64,
    /// The x and z of the sample in column 0 and row 0, in metres. Default: 0, 0.
    pub origin: [f64; 2],
    /// The step that tunnel portals are built for, in metres, as in the client's mesh options.
    /// Default: 0, which means `step`.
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

/// The surface that a point would land on if it fell straight down.
#[repr(C)]
pub struct cutfill_floor {
    /// The height of the floor, in metres. For a point inside rock, it is the height of the ground
    /// above the point.
    pub height: f64,
    /// The unit normal of the floor.
    pub normal: [f64; 3],
    /// How deep the point is inside rock, in metres, or 0 if it is not. That is the way up to the
    /// ground, or the way to a tunnel if one is nearer and within 8 m.
    pub depth: f64,
    /// What the floor belongs to.
    pub solid: cutfill_solid,
    /// The index of the route that the floor belongs to, or 0 for the ground. For an object or a
    /// train it is the id, and for a model the index among the recipe's models.
    pub route: u32,
}

/// A straight line between two points. It may cross at most 65,536 cells along x, and as many along
/// z.
#[repr(C)]
pub struct cutfill_ray {
    /// The start, as x, y and z in metres.
    pub from: [f64; 3],
    /// The end, as x, y and z in metres.
    pub to: [f64; 3],
}

/// The first triangle that a ray hits. If the ray hits nothing, every field is 0.
#[repr(C)]
pub struct cutfill_hit {
    /// The distance from the ray's start to the hit, in metres.
    pub distance: f64,
    /// The point that was hit, as x, y and z in metres.
    pub position: [f64; 3],
    /// The triangle's unit normal, on the side that the ray came from.
    pub normal: [f64; 3],
    /// What the triangle belongs to.
    pub solid: cutfill_solid,
    /// The index of the route that the triangle belongs to, or 0 for the ground. For an object or a
    /// train it is the id, and for a model the index among the recipe's models.
    pub route: u32,
}

/// The state of a collider's cache.
#[repr(C)]
pub struct cutfill_cache_use {
    /// The number of tiles in the cache.
    pub tiles: u64,
    /// The memory that those tiles take, in bytes.
    pub bytes: u64,
    /// The number of tiles that the collider has built so far, including those that it has dropped
    /// again.
    pub built: u64,
}

pub unsafe fn read_surface(surface: *const cutfill_surface) -> Outcome<Surface> {
    let (given, mut own) = (read_growing(surface, "surface")?, Surface::DEFAULT);
    (own.step, own.origin, own.portal_step) = (given.step, given.origin, given.portal_step);
    own.rounding = Rounding::from_c(given.rounding, "surface.rounding")?;
    own.diagonal = Diagonal::from_c(given.diagonal, "surface.diagonal")?;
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

/// Fills a surface with its defaults.
///
/// `size` is `sizeof *surface`. If `surface` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_surface_default(surface: *mut cutfill_surface, size: u32) {
    write_growing(surface, size, Growing::DEFAULT);
}

/// Gets the height of a client's ground triangles at `x`, `z`, in metres. For many such heights, a
/// collider is faster.
///
/// `surface` may be NULL, for the defaults. `*out` receives the height.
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

/// Makes a collider for a world. Its cache takes at most `cache_bytes` bytes, but always keeps one
/// tile. With 0 the cache takes 128 MiB.
///
/// `surface` may be NULL, for the defaults. `*out` receives the collider. Free it with
/// `cutfill_collider_free`.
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

/// Frees a collider.
///
/// `collider` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_collider_free(collider: *mut cutfill_collider) {
    free(collider);
}

/// Makes a collider answer for `world` from now on. If a single patch made that world from the
/// previous one, the collider keeps the cached tiles that the patch does not reach.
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

/// Gets the height of a client's ground triangles at `x`, `z`, in metres. Tunnels, bridges and
/// track do not count.
///
/// `*out` receives the height.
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

/// Finds the first surface straight under `x`, `y`, `z`, and how deep that point is inside rock.
/// For a walking character, ask from one step's height above the feet.
///
/// `*out` receives the floor.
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
        let Floor { height, normal, solid, route, object, depth, .. } =
            inside(collider)?.floor([x, y, z])?;
        let (solid, route) = (solid.for_c(), object.unwrap_or(route.unwrap_or(0) as u32));
        output(out, "out")?.write(cutfill_floor { height, normal, depth, solid, route });
        Ok(())
    })
}

/// Finds the first triangle that each of a list of rays hits. A ray that starts inside rock hits at
/// its start.
///
/// `rays` holds `count` rays. `out` has room for `capacity` hits, and receives `count`.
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
            Some(Hit { distance, position, normal, solid, route, object, .. }) => cutfill_hit {
                distance,
                position,
                normal,
                solid: solid.for_c(),
                route: object.unwrap_or(route.unwrap_or(0) as u32),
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

/// Tells for each of a list of rays whether the line of sight is clear.
///
/// `rays` holds `count` rays. `out` has room for `capacity` flags, and receives `count`: 1 for a
/// ray that hits nothing, and 0 for any other.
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

/// Gets how many tiles and bytes a collider's cache holds, and how many tiles it has built.
///
/// `*out` receives them.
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

/// Gives a collider a list of `cues`, and empties the list. Floors and rays then see the objects.
/// Cues of policies and trains are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_collider_cue(
    collider: *mut cutfill_collider,
    cues: *mut cutfill_cues,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut own = inside(collider)?;
        each_cue(cues, &mut |cue| match cue {
            Cue::Object(edit) => own.edit(edit),
            _ => Err(Error::new(
                ErrorKind::Argument,
                "type",
                "a collider takes only objects and models",
            )),
        })
    })
}

/// Makes the cars of `simulation` solid where they are now, in place of any that were. Each is a
/// closed shell, as wide and high as its track's `vehicle`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_collider_place_trains(
    collider: *mut cutfill_collider,
    simulation: *const cutfill_simulation,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(collider)?.place_trains(&*simulation::inside(simulation)?)?))
}
