//! Routes.

use std::ffi::c_char;

use terrain::{Along, CurveElements, Nearest, Route, RoutePoint, RouteSample, Section, Stretch};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_flag, cutfill_status};
use crate::pointers::{
    buffer, free, give, give_handle, give_text, nth, optional_text, output, refuse, required, slice,
};
use crate::world::cutfill_world;

/// A railway, a road or a path of one world. Its parameter s is metres from the start: along a
/// spline, and in plan along any other. On a loop, distances wrap; on an open route they are clamped
/// to its ends.
pub struct cutfill_route(pub Route);

/// What carries a route: one of the constants below.
pub type cutfill_section = u32;
/// The ground, in a cutting or on an embankment.
pub const CUTFILL_SECTION_OPEN: cutfill_section = 0;
/// A bridge.
pub const CUTFILL_SECTION_BRIDGE: cutfill_section = 1;
/// A tunnel.
pub const CUTFILL_SECTION_TUNNEL: cutfill_section = 2;

/// How places along a route are given: one of the constants below.
pub type cutfill_along = u32;
/// In metres from the start.
pub const CUTFILL_ALONG_DISTANCE: cutfill_along = 0;
/// As a share of the length.
pub const CUTFILL_ALONG_FRACTION: cutfill_along = 1;

/// A route as a whole.
#[repr(C)]
pub struct cutfill_route_shape {
    /// In metres.
    pub length: f64,
    /// From edge to edge, in plan, in metres.
    pub formation_width: f64,
    /// How far the formation lies below the route, in metres.
    pub formation_depth: f64,
    /// 1 for a loop, else 0.
    pub closed: cutfill_flag,
    /// 0.
    pub reserved: u32,
}

/// A part of a route that is all of one section.
#[repr(C)]
pub struct cutfill_stretch {
    /// The distance at which it starts, in metres.
    pub from: f64,
    /// The distance at which the next one starts, in metres.
    pub to: f64,
    /// What carries it.
    pub section: cutfill_section,
    /// 1 for a bridge above whose formation the ground is cut away, else 0.
    pub trim: cutfill_flag,
}

/// A place on a route, and the way it runs there.
#[repr(C)]
pub struct cutfill_route_point {
    /// x, y and z.
    pub position: [f64; 3],
    /// The unit tangent. For a spline with `divisions`, three.js's.
    pub tangent: [f64; 3],
}

/// All that is known of a route at one distance.
#[repr(C)]
pub struct cutfill_route_sample {
    /// The distance, from 0 to the length.
    pub s: f64,
    /// x, y and z.
    pub position: [f64; 3],
    /// The unit tangent. It is `forward`, but for a spline with `divisions` it is three.js's.
    pub tangent: [f64; 3],
    /// The frame's unit axis along the route.
    pub forward: [f64; 3],
    /// The frame's unit axis across it: forward cross up. It is level unless the route is banked.
    pub right: [f64; 3],
    /// The frame's unit axis out of the track's plane.
    pub up: [f64; 3],
    /// The rise per metre in plan.
    pub grade: f64,
    /// One over the radius in plan. Above 0, it turns right.
    pub curvature: f64,
    /// In degrees. Above 0, the right side is lower.
    pub bank: f64,
    /// An alignment's, in metres. Above 0, the right rail is the lower.
    pub cant: f64,
    /// The metres by which the track lies above `position`, where cant turns about the lower rail.
    pub lift: f64,
    /// In metres. At a break, the chainage ahead. On a spline it is s.
    pub chainage: f64,
    /// What carries it.
    pub section: cutfill_section,
    /// 0.
    pub reserved: u32,
}

/// The point of a route that is nearest to another.
#[repr(C)]
pub struct cutfill_nearest {
    /// Its distance along the route.
    pub s: f64,
    /// Its x, y and z.
    pub position: [f64; 3],
    /// How far the other point is, in metres: in plan, if that was an x, z.
    pub distance: f64,
}

/// One curve of an alignment's plan: an arc and its transitions. Lengths are in metres.
#[repr(C)]
pub struct cutfill_curve_elements {
    /// The x and z at which its tangents meet (JD, or PI). From 180 degrees, the curve's start.
    pub intersection: [f64; 2],
    /// The x and z of the arc's centre.
    pub center: [f64; 2],
    /// In degrees. Above 0, it turns right.
    pub deflection: f64,
    /// R.
    pub radius: f64,
    /// Ls1 and Ls2.
    pub transitions: [f64; 2],
    /// T1 and T2: from the intersection to the start and to the end. From 180 degrees, 0.
    pub tangents: [f64; 2],
    /// L: from the start to the end.
    pub length: f64,
    /// E: from the intersection to the arc's circle. From 180 degrees, 0.
    pub external: f64,
    /// The distances of ZH, HY, QZ, YH and HZ: the start, the arc's start, the middle, the arc's
    /// end, and the end.
    pub distances: [f64; 5],
    /// Their chainages.
    pub chainages: [f64; 5],
}

pub fn section_for_c(section: Section) -> cutfill_section {
    match section {
        Section::Open => CUTFILL_SECTION_OPEN,
        Section::Bridge => CUTFILL_SECTION_BRIDGE,
        Section::Tunnel => CUTFILL_SECTION_TUNNEL,
    }
}

fn read_along(along: cutfill_along) -> Outcome<Along> {
    match along {
        CUTFILL_ALONG_DISTANCE => Ok(Along::Distance),
        CUTFILL_ALONG_FRACTION => Ok(Along::Fraction),
        _ => refuse("along", format_args!("{along} is no CUTFILL_ALONG_ constant")),
    }
}

/// How many routes a world has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_route_count(
    world: *const cutfill_world,
    out: *mut u32,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        output(out, "out")?.write(required(world, "world")?.0.routes().len() as u32);
        Ok(())
    })
}

/// The route called `name`, or with NULL the first. It stays valid when the world is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_new(
    world: *const cutfill_world,
    name: *const c_char,
    out: *mut *mut cutfill_route,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let name = optional_text(name, "name")?;
        give_handle(out, || Ok(cutfill_route(required(world, "world")?.0.route(name)?.clone())))
    })
}

/// As `cutfill_route_new`, by its place in the recipe, from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_new_at(
    world: *const cutfill_world,
    index: u32,
    out: *mut *mut cutfill_route,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let route = nth(required(world, "world")?.0.routes(), index, "routes")?;
        give_handle(out, || Ok(cutfill_route(route.clone())))
    })
}

/// No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_free(route: *mut cutfill_route) {
    free(route);
}

/// Its `name`, or else its occurrence among those without one, as in "route#1".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_name(
    route: *const cutfill_route,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_text(required(route, "route")?.0.name(), out, capacity, needed))
}

/// Its length, its formation, and whether it is a loop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_describe(
    route: *const cutfill_route,
    out: *mut cutfill_route_shape,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let route = &required(route, "route")?.0;
        let ([formation_width, formation_depth], length) = (route.formation(), route.length());
        let closed = route.is_closed().into();
        output(out, "out")?.write(cutfill_route_shape {
            length,
            formation_width,
            formation_depth,
            closed,
            reserved: 0,
        });
        Ok(())
    })
}

/// Its stretches in order, from 0 to its length. `*needed` is their number, as for text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_sections(
    route: *const cutfill_route,
    out: *mut cutfill_stretch,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let for_c = |&Stretch { section, from, to, trim, .. }| cutfill_stretch {
            from,
            to,
            section: section_for_c(section),
            trim: trim.into(),
        };
        give(required(route, "route")?.0.sections().iter().map(for_c), out, capacity, needed)
    })
}

/// The position and the tangent at each of `count` places.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_points(
    route: *const cutfill_route,
    along: cutfill_along,
    at: *const f64,
    count: u64,
    out: *mut cutfill_route_point,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    const { assert!(size_of::<cutfill_route_point>() == size_of::<RoutePoint>()) };
    call(error, || {
        let (route, at) = (&required(route, "route")?.0, slice(at, count, "at")?);
        Ok(route.points(read_along(along)?, at, buffer(out.cast(), capacity, at.len(), "out")?)?)
    })
}

/// All that is known at each of `count` places.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_samples(
    route: *const cutfill_route,
    along: cutfill_along,
    at: *const f64,
    count: u64,
    out: *mut cutfill_route_sample,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (route, at) = (&required(route, "route")?.0, slice(at, count, "at")?);
        let samples = route.samples(read_along(along)?, at)?.map(|sample| {
            let RouteSample {
                s,
                position,
                tangent,
                forward,
                right,
                up,
                grade,
                curvature,
                bank,
                cant,
                lift,
                chainage,
                ..
            } = sample;
            let (section, reserved) = (section_for_c(sample.section), 0);
            cutfill_route_sample {
                s,
                position,
                tangent,
                forward,
                right,
                up,
                grade,
                curvature,
                bank,
                cant,
                lift,
                chainage,
                section,
                reserved,
            }
        });
        give(samples, out, capacity, std::ptr::null_mut())
    })
}

unsafe fn give_nearest(found: Nearest, out: *mut cutfill_nearest) -> Outcome {
    let Nearest { s, position, distance, .. } = found;
    output(out, "out").map(|out| _ = out.write(cutfill_nearest { s, position, distance }))
}

/// The point that is nearest to x, y, z. Of several as near, the one with the lowest s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_nearest(
    route: *const cutfill_route,
    x: f64,
    y: f64,
    z: f64,
    out: *mut cutfill_nearest,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_nearest(required(route, "route")?.0.nearest([x, y, z])?, out))
}

/// As `cutfill_route_nearest`, to x, z, whatever the height.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_nearest_in_plan(
    route: *const cutfill_route,
    x: f64,
    z: f64,
    out: *mut cutfill_nearest,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_nearest(required(route, "route")?.0.nearest_in_plan([x, z])?, out))
}

/// Every distance at which it has a chainage: none off the route or where a break skips it, and
/// several where breaks repeat it. `*needed` is their number, as for text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_distances_at(
    route: *const cutfill_route,
    chainage: f64,
    out: *mut f64,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give(required(route, "route")?.0.distances_at(chainage)?.into_iter(), out, capacity, needed)
    })
}

/// The distances at which it passes the points of its `plan`, in order. `*needed` is their number, as for text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_via(
    route: *const cutfill_route,
    out: *mut f64,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give(required(route, "route")?.0.via().into_iter(), out, capacity, needed))
}

/// The curves of an `alignment` or a `plan`, in order; other routes have none. `*needed` is their number, as for
/// text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_curves(
    route: *const cutfill_route,
    out: *mut cutfill_curve_elements,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let for_c = |own: CurveElements| cutfill_curve_elements {
            intersection: own.intersection,
            center: own.center,
            deflection: own.deflection,
            radius: own.radius,
            transitions: own.transitions,
            tangents: own.tangents,
            length: own.length,
            external: own.external,
            distances: own.distances,
            chainages: own.chainages,
        };
        give(required(route, "route")?.0.curves().into_iter().map(for_c), out, capacity, needed)
    })
}

/// Of `count` distances, those that a polyline needs to pass within `tolerance` metres of all their
/// points in space. With a count of 0, they are each metre and each end of an element. `*needed` is
/// their number, as for text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_simplify(
    route: *const cutfill_route,
    at: *const f64,
    count: u64,
    tolerance: f64,
    out: *mut f64,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (route, at) = (&required(route, "route")?.0, slice(at, count, "at")?);
        let kept =
            if at.is_empty() { route.polyline(tolerance) } else { route.simplify(at, tolerance) };
        give(kept?.into_iter(), out, capacity, needed)
    })
}
