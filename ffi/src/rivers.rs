//! Rivers and drained land
//!
//! A `drainage` layer builds the land from its rivers. These functions list those rivers and the
//! culverts over them, make an overview of the land, and size the cache of what has been solved.

use terrain::{Culvert, LandCache, Rect, River, RiverPoint};

use crate::boundary::{call, cutfill_error, cutfill_flag, cutfill_status};
use crate::pointers::{give, give_handle, output, required};
use crate::world::cutfill_world;

/// A place in the middle of a river. A river runs from its spring, through any lakes, until it meets a
/// larger one or the sea.
#[repr(C)]
pub struct cutfill_river_point {
    /// Its river's id. That is the same in every area, above 0, and under 2 to the power 53.
    pub river: u64,
    /// The id of the river that it joins, or 0 for the sea.
    pub into: u64,
    /// Its x, the water's level, and its z, in metres.
    pub position: [f64; 3],
    /// The water's width, in metres. In a lake or the sea, it is that of the sunken bed.
    pub width: f64,
    /// The area that drains through it, in square kilometres.
    pub area: f64,
    /// Whether it lies in a lake or the sea.
    pub is_still: cutfill_flag,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// A pipe that takes a stream through a route's embankment.
#[repr(C)]
pub struct cutfill_culvert {
    /// The x, y and z of the middle of its inlet, in metres.
    pub inlet: [f64; 3],
    /// The x, y and z of the middle of its outlet, in metres.
    pub outlet: [f64; 3],
    /// Its diameter, in metres.
    pub diameter: f64,
    /// The distance along its route, in metres.
    pub s: f64,
    /// The index of its route.
    pub route: u32,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// The way that some water flows.
#[repr(C)]
pub struct cutfill_flow {
    /// A unit vector along x and z. It is 0, 0 in still water and on dry ground.
    pub direction: [f64; 2],
}

/// How full a world's cache of solved land is.
#[repr(C)]
pub struct cutfill_land_cache {
    /// The bytes that it holds.
    pub bytes: u64,
    /// The bytes that it may hold.
    pub most_bytes: u64,
    /// How many regions and blocks have been solved, whether or not it still has them.
    pub solved: u64,
}

/// Gets the points of the rivers that drain at least `least_area` square kilometres within a rectangle.
/// A river's points follow each other downstream, from where it first enters the rectangle to where it
/// last leaves, and their level never rises. A world without a `drainage` layer has none.
///
/// `out` has room for `capacity` points. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_rivers(
    world: *const cutfill_world,
    min_x: f64,
    min_z: f64,
    max_x: f64,
    max_z: f64,
    least_area: f64,
    out: *mut cutfill_river_point,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let area = Rect { min: [min_x, min_z], max: [max_x, max_z] };
        let rivers = required(world, "world")?.0.rivers(area, least_area)?;
        let count = rivers.iter().map(|river| river.points.len()).sum();
        let mut points = rivers.iter().flat_map(|River { id, into, points, .. }| {
            points.iter().map(|&RiverPoint { position, width, area, is_still, .. }| {
                let (into, is_still) = (into.unwrap_or(0), is_still.into());
                cutfill_river_point {
                    river: *id,
                    into,
                    position,
                    width,
                    area,
                    is_still,
                    reserved: 0,
                }
            })
        });
        give(
            (0..count).map(|_: usize| points.next().expect("they were counted")),
            out,
            capacity,
            needed,
        )
    })
}

/// Gets the way that the water at `x`, `z` flows.
///
/// `*out` receives it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_flow(
    world: *const cutfill_world,
    x: f64,
    z: f64,
    out: *mut cutfill_flow,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let out = output(out, "out")?;
        let water = required(world, "world")?.0.water(x, z)?;
        out.write(cutfill_flow { direction: water.map_or([0.0; 2], |water| water.flow) });
        Ok(())
    })
}

/// Gets the places where open track passes over a stream, by route and distance.
///
/// `out` has room for `capacity` culverts. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_culverts(
    world: *const cutfill_world,
    out: *mut cutfill_culvert,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let for_c = |Culvert { route, s, ends: [inlet, outlet], diameter, .. }| cutfill_culvert {
            inlet,
            outlet,
            diameter,
            s,
            route: route as u32,
            reserved: 0,
        };
        give(required(world, "world")?.0.culverts()?.into_iter().map(for_c), out, capacity, needed)
    })
}

/// Makes a world that shows another's land from afar, for wide maps and far horizons. It has the same
/// rivers, but only the coarsest gullies, and no sites, routes, scatter or patches. It is approximate,
/// and a later release may change it.
///
/// `*out` receives the overview. Free it with `cutfill_world_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_overview(
    world: *const cutfill_world,
    out: *mut *mut cutfill_world,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_handle(out, || Ok(cutfill_world(required(world, "world")?.0.overview()?, Vec::new())))
    })
}

/// Sets how many bytes of solved land a world keeps: 128 MB at first. Its overviews, and the worlds that
/// are changed from it, share that cache. The size changes the speed, never the bits. Other threads may
/// be using the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_set_cache_size(
    world: *const cutfill_world,
    bytes: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        required(world, "world")?.0.set_cache_size(bytes);
        Ok(())
    })
}

/// Gets how full that cache is. Without a `drainage` layer, all is 0.
///
/// `*out` receives it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_land_cache(
    world: *const cutfill_world,
    out: *mut cutfill_land_cache,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let out = output(out, "out")?;
        let LandCache { bytes, size, solved, .. } = required(world, "world")?.0.land_cache();
        out.write(cutfill_land_cache { bytes, most_bytes: size, solved });
        Ok(())
    })
}
