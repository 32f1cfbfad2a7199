//! Sites, junctions and passable ground
//!
//! A recipe's `networks` connect the sites of its `objectives` layers by roads and railways, which are
//! plain routes of the world. These functions list the sites and the junctions, and tell where one can
//! walk or drive. The next section has the graph.

use std::ffi::c_char;

use terrain::{DrawnSite, Entrance, JunctionKind, Mobility};

use crate::boundary::{call, cutfill_error, cutfill_flag, cutfill_status};
use crate::choice::Choice;
use crate::library::cutfill_pool;
use crate::pointers::{Growing, buffer, give, give_lines, read_growing, required, write_growing};
use crate::samples::{cutfill_grid, read_grid, sampler};
use crate::world::cutfill_world;

/// A place for a town, a base or a prefab, from an `objectives` layer.
#[repr(C)]
pub struct cutfill_drawn_site {
    /// The x, y and z of its middle, in metres.
    pub position: [f64; 3],
    /// Its length and its width, in metres. For a round site, both are its diameter.
    pub size: [f64; 2],
    /// Its turn about the y axis, in degrees: 90 takes its length from +x to -z.
    pub rotation: f64,
    /// Whether it is a circle, and not a rectangle.
    pub is_round: cutfill_flag,
    /// Whether it is levelled to the height of its middle.
    pub has_pad: cutfill_flag,
}

/// A place on a site's edge at which a route may end.
#[repr(C)]
pub struct cutfill_entrance {
    /// Its x, the site's height, and its z, in metres.
    pub position: [f64; 3],
    /// The way out, in degrees clockwise from north, which is -z.
    pub bearing: f64,
    /// The index of its site.
    pub site: u32,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// What meets at a junction. Later versions may add more.
pub type cutfill_junction_kind = u32;
/// Only roads.
pub const CUTFILL_JUNCTION_KIND_ROADS: cutfill_junction_kind = 0;
/// A road and a railway.
pub const CUTFILL_JUNCTION_KIND_LEVEL_CROSSING: cutfill_junction_kind = 1;
/// Only railways.
pub const CUTFILL_JUNCTION_KIND_DIAMOND: cutfill_junction_kind = 2;

impl Choice for JunctionKind {
    const PREFIX: &str = "CUTFILL_JUNCTION_KIND_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_JUNCTION_KIND_ROADS, Self::Roads),
        (CUTFILL_JUNCTION_KIND_LEVEL_CROSSING, Self::LevelCrossing),
        (CUTFILL_JUNCTION_KIND_DIAMOND, Self::Diamond),
    ];
}

/// One route at a junction, which is a place where routes meet on the level.
#[repr(C)]
pub struct cutfill_junction_route {
    /// The junction's x, y and z, in metres.
    pub position: [f64; 3],
    /// The junction's distance along the route, in metres.
    pub s: f64,
    /// The index of the junction.
    pub junction: u32,
    /// What meets at the junction.
    pub kind: cutfill_junction_kind,
    /// The index of the route.
    pub route: u32,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// What something that moves over the land can manage. The defaults are those of a person.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_mobility {
    /// The size of this struct in bytes, which `cutfill_mobility_default` sets.
    pub size: u32,
    /// Whether it can go along railways, and over their bridges and through their tunnels. Default: 1.
    pub on_rails: cutfill_flag,
    /// The steepest ground, in degrees. Default: 35, and 18 suits a car.
    pub max_slope: f64,
    /// The deepest water, in metres. Default: 0.6, and 0.3 suits a car.
    pub max_depth: f64,
    /// The metres that it keeps from scatter, and from the edges of bridges and tunnels. Default: 0.3,
    /// and 1 suits a car.
    pub radius: f64,
    /// Scatter is in its way if the group's `radius` is at least these metres. Default: 1, and 0.8
    /// suits a car.
    pub obstacle: f64,
}

impl Growing for cutfill_mobility {
    const DEFAULT: Self = {
        let Mobility { max_slope, max_depth, radius, obstacle, on_rails, .. } = Mobility::WALK;
        Self { size: 0, on_rails: on_rails as u32, max_slope, max_depth, radius, obstacle }
    };
    const FIRST_SIZE: u32 = 40;
}

/// Gets the sites of all of a world's `objectives` layers, layer by layer.
///
/// `out` has room for `capacity` sites. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_drawn_sites(
    world: *const cutfill_world,
    out: *mut cutfill_drawn_site,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let for_c = |&DrawnSite { position, size, rotation, is_round, has_pad, .. }: &DrawnSite| {
            cutfill_drawn_site {
                position,
                size,
                rotation,
                is_round: is_round.into(),
                has_pad: has_pad.into(),
            }
        };
        let sites: Vec<_> = required(world, "world")?.0.drawn_sites().map(for_c).collect();
        give(sites.into_iter(), out, capacity, needed)
    })
}

/// Gets the names of those sites, a line each. Each is its layer's name and its index there, as in
/// "towns-0".
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_drawn_site_names(
    world: *const cutfill_world,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let names = required(world, "world")?.0.drawn_sites().map(|site| site.name.as_str());
        give_lines(names, out, capacity, needed)
    })
}

/// Gets the entrances of those sites, site by site.
///
/// `out` has room for `capacity` entrances. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_entrances(
    world: *const cutfill_world,
    out: *mut cutfill_entrance,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut all = Vec::new();
        for (own, site) in required(world, "world")?.0.drawn_sites().zip(0..) {
            let for_c = |&Entrance { position, bearing, .. }| cutfill_entrance {
                position,
                bearing,
                site,
                reserved: 0,
            };
            all.extend(own.entrances.iter().map(for_c));
        }
        give(all.into_iter(), out, capacity, needed)
    })
}

/// Gets the routes of each of a world's junctions, junction by junction. The first of each is the
/// earliest, and the others are bent to lie in its surface. A world of version 1 has no junctions.
///
/// `out` has room for `capacity` of them. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_junctions(
    world: *const cutfill_world,
    out: *mut cutfill_junction_route,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut all = Vec::new();
        for (own, junction) in required(world, "world")?.0.junctions().iter().zip(0..) {
            let (position, kind) = (own.position, own.kind.for_c());
            let for_c = |&(route, s): &(usize, f64)| cutfill_junction_route {
                position,
                s,
                junction,
                kind,
                route: route as u32,
                reserved: 0,
            };
            all.extend(own.routes.iter().map(for_c));
        }
        give(all.into_iter(), out, capacity, needed)
    })
}

/// Gets what had to be eased, or drawn again, for this seed to have a world, a line each.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_notes(
    world: *const cutfill_world,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_lines(
            required(world, "world")?.0.notes().iter().map(String::as_str),
            out,
            capacity,
            needed,
        )
    })
}

/// Fills a mobility with its defaults.
///
/// `size` is `sizeof *mobility`. If `mobility` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mobility_default(mobility: *mut cutfill_mobility, size: u32) {
    write_growing(mobility, size, Growing::DEFAULT);
}

/// Tells for each sample of a grid, row by row, whether one can get there. A byte is 0 where one
/// cannot. Else it is a sum: 1 for ground that is gentle, dry and clear enough, 2 for a route in the
/// open, 4 for a bridge above, and 8 for a tunnel below. Scatter counts only if the samples lie at most
/// 8 m apart.
///
/// `mobility` may be NULL, for a person. `out` has room for `capacity` bytes, and receives
/// `columns * rows` of `grid`. `pool` may be NULL, to work on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_passable(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    mobility: *const cutfill_mobility,
    pool: *const cutfill_pool,
    out: *mut u8,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (grid, given) = (read_grid(grid)?, read_growing(mobility, "mobility")?);
        let mobility = Mobility::WALK
            .with_max_slope(given.max_slope)
            .with_max_depth(given.max_depth)
            .with_radius(given.radius)
            .with_obstacle(given.obstacle)
            .with_on_rails(given.on_rails != 0);
        let out = buffer(out, capacity, grid.samples(), "out")?;
        Ok(sampler(world, pool)?.passable(&grid, &mobility, out)?)
    })
}
