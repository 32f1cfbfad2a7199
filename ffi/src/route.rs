//! Routes
//!
//! A route is a railway, a road or a path. A place on a route is a distance `s` in metres from its
//! start. That distance is measured along the curve for a spline, and in plan for any other route.
//! On a loop a distance wraps around; on an open route it is clamped to the ends.
//!
//! The formation is the levelled strip of ground that carries the track. Chainage is the surveyor's
//! label for a place: it may start at any value, and may jump at a break.

use std::ffi::c_char;

use terrain::{
    Along, Budget, CurveElements, Nearest, Route, RoutePoint, RouteSample, Section, Stretch,
};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_flag, cutfill_status};
use crate::choice::Choice;
use crate::pointers::{
    buffer, free, give, give_handle, give_text, nth, optional_text, output, required, slice,
};
use crate::world::cutfill_world;

/// A railway, a road or a path of one world.
pub struct cutfill_route(pub Route, pub Budget);

/// What carries a part of a route.
pub type cutfill_section = u32;
/// The ground, in a cutting or on an embankment.
pub const CUTFILL_SECTION_OPEN: cutfill_section = 0;
/// A bridge.
pub const CUTFILL_SECTION_BRIDGE: cutfill_section = 1;
/// A tunnel.
pub const CUTFILL_SECTION_TUNNEL: cutfill_section = 2;

impl Choice for Section {
    const PREFIX: &str = "CUTFILL_SECTION_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_SECTION_OPEN, Self::Open),
        (CUTFILL_SECTION_BRIDGE, Self::Bridge),
        (CUTFILL_SECTION_TUNNEL, Self::Tunnel),
    ];
}

/// How places along a route are given.
pub type cutfill_along = u32;
/// In metres from the start.
pub const CUTFILL_ALONG_DISTANCE: cutfill_along = 0;
/// As a fraction of the length: 0 is the start, and 1 is the end.
pub const CUTFILL_ALONG_FRACTION: cutfill_along = 1;

impl Choice for Along {
    const PREFIX: &str = "CUTFILL_ALONG_";
    const TABLE: &[(u32, Self)] =
        &[(CUTFILL_ALONG_DISTANCE, Self::Distance), (CUTFILL_ALONG_FRACTION, Self::Fraction)];
}

/// The measures of a route as a whole.
#[repr(C)]
pub struct cutfill_route_shape {
    /// The length of the route, in metres.
    pub length: f64,
    /// The width of the formation from edge to edge in plan, in metres.
    pub formation_width: f64,
    /// How far the formation lies under the route, in metres.
    pub formation_depth: f64,
    /// Whether the route is a loop.
    pub closed: cutfill_flag,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// A part of a route that is all open, all bridge or all tunnel.
#[repr(C)]
pub struct cutfill_stretch {
    /// The distance at which the stretch starts, in metres.
    pub from: f64,
    /// The distance at which the stretch ends and the next one starts, in metres.
    pub to: f64,
    /// What carries the stretch.
    pub section: cutfill_section,
    /// Whether this is a bridge where ground that rises above the formation is cut away.
    pub trim: cutfill_flag,
}

/// A place on a route, and the direction of the route there.
#[repr(C)]
pub struct cutfill_route_point {
    /// The place, as x, y and z in metres.
    pub position: [f64; 3],
    /// The unit tangent. For a spline with `divisions`, it is the tangent that three.js computes.
    pub tangent: [f64; 3],
}

/// Everything that is known about a route at one distance.
#[repr(C)]
pub struct cutfill_route_sample {
    /// The distance in metres, from 0 to the route's length.
    pub s: f64,
    /// The place, as x, y and z in metres.
    pub position: [f64; 3],
    /// The unit tangent. It equals `forward`, except that for a spline with `divisions` it is the
    /// tangent that three.js computes.
    pub tangent: [f64; 3],
    /// The unit axis of the track's frame that points along the route.
    pub forward: [f64; 3],
    /// The unit axis of the track's frame that points to the right: the cross product of `forward`
    /// and `up`. It is level unless the route is banked.
    pub right: [f64; 3],
    /// The unit axis of the track's frame that points up out of the track's plane.
    pub up: [f64; 3],
    /// The rise per metre in plan.
    pub grade: f64,
    /// One over the radius in plan, in 1/m. It is positive where the route turns right.
    pub curvature: f64,
    /// The sideways lean, in degrees. It is positive where the right side is lower.
    pub bank: f64,
    /// The difference in height between an alignment's rails, in metres. It is positive where the
    /// right rail is lower.
    pub cant: f64,
    /// How far the track lies above `position`, in metres, where cant turns it about the lower
    /// rail.
    pub lift: f64,
    /// The chainage, in metres. At a break it is the chainage ahead. On a spline it equals `s`.
    pub chainage: f64,
    /// What carries the route here.
    pub section: cutfill_section,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// The point of a route that is nearest to a point that you gave.
#[repr(C)]
pub struct cutfill_nearest {
    /// The distance of the nearest point along the route, in metres.
    pub s: f64,
    /// The nearest point, as x, y and z in metres.
    pub position: [f64; 3],
    /// How far it is from your point, in metres. If you gave only x and z, it is measured in plan.
    pub distance: f64,
}

/// One row of an alignment's curve table: a circular arc, and the transitions into and out of it.
/// The abbreviations are those of surveyors' tables.
#[repr(C)]
pub struct cutfill_curve_elements {
    /// The x and z at which the two tangents meet (PI, or JD), in metres. For a curve of 180
    /// degrees or more, this is the curve's start.
    pub intersection: [f64; 2],
    /// The x and z of the arc's centre, in metres.
    pub center: [f64; 2],
    /// The angle by which the curve turns, in degrees. It is positive for a turn to the right.
    pub deflection: f64,
    /// The radius of the arc (R), in metres.
    pub radius: f64,
    /// The lengths of the transitions before and after the arc (Ls1 and Ls2), in metres.
    pub transitions: [f64; 2],
    /// The lengths from the intersection to the curve's start and to its end (T1 and T2), in
    /// metres. They are 0 for a curve of 180 degrees or more.
    pub tangents: [f64; 2],
    /// The length of the curve with its transitions (L), in metres.
    pub length: f64,
    /// The length from the intersection to the arc's circle (E), in metres. It is 0 for a curve of
    /// 180 degrees or more.
    pub external: f64,
    /// The distances along the route of five main points, in metres: the curve's start (TS, or ZH),
    /// the arc's start (SC, or HY), the middle (MC, or QZ), the arc's end (CS, or YH) and the
    /// curve's end (ST, or HZ).
    pub distances: [f64; 5],
    /// The chainages of the same five points, in metres.
    pub chainages: [f64; 5],
}

/// Gets the number of routes in a world.
///
/// `*out` receives the number.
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

/// Gets a world's route by its name. The route stays valid when the world is freed.
///
/// `name` may be NULL, for the first route. `*out` receives the route. Free it with
/// `cutfill_route_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_new(
    world: *const cutfill_world,
    name: *const c_char,
    out: *mut *mut cutfill_route,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let name = optional_text(name, "name")?;
        give_handle(out, || {
            let world = &required(world, "world")?.0;
            Ok(cutfill_route(world.route(name)?.clone(), world.budget().clone()))
        })
    })
}

/// Gets a world's route by its `index` in the recipe, counted from 0. The route stays valid when
/// the world is freed.
///
/// `*out` receives the route. Free it with `cutfill_route_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_new_at(
    world: *const cutfill_world,
    index: u32,
    out: *mut *mut cutfill_route,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let world = &required(world, "world")?.0;
        let route = nth(world.routes(), index, "routes")?;
        give_handle(out, || Ok(cutfill_route(route.clone(), world.budget().clone())))
    })
}

/// Frees a route.
///
/// `route` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_free(route: *mut cutfill_route) {
    free(route);
}

/// Gets the name of a route. Routes that the recipe does not name are called "route#1", "route#2"
/// and so on.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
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

/// Gets a route's length, the size of its formation, and whether it is a loop.
///
/// `*out` receives them.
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

/// Gets the open stretches, bridges and tunnels of a route, in order. Together they cover the route
/// from 0 to its length.
///
/// `out` has room for `capacity` stretches. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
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
            section: section.for_c(),
            trim: trim.into(),
        };
        give(required(route, "route")?.0.sections().iter().map(for_c), out, capacity, needed)
    })
}

/// Gets the position and the tangent at each of a list of places on a route. This takes less time
/// than full samples. `along` says whether the places are distances or fractions.
///
/// `at` holds `count` places. `out` has room for `capacity` points, and receives `count`.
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
        let along = Along::from_c(along, "along")?;
        Ok(route.points(along, at, buffer(out.cast(), capacity, at.len(), "out")?)?)
    })
}

/// Gets the position, frame, grade, curvature, cant, chainage and section at each of a list of
/// places on a route. `along` says whether the places are distances or fractions.
///
/// `at` holds `count` places. `out` has room for `capacity` samples, and receives `count`.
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
        let samples = route.samples(Along::from_c(along, "along")?, at)?.map(|sample| {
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
            let (section, reserved) = (sample.section.for_c(), 0);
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

/// Finds the point of a route that is nearest to `x`, `y`, `z`. If several are equally near, it
/// takes the one that comes first along the route.
///
/// `*out` receives the point.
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

/// Finds the point of a route that is nearest to `x`, `z` in plan, whatever its height. If several
/// are equally near, it takes the one that comes first along the route.
///
/// `*out` receives the point.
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

/// Gets every distance along a route at which it has the given `chainage`, all in metres. Usually
/// there is one. There is none if the chainage lies off the route or a break skips it, and there
/// are several if breaks repeat it.
///
/// `out` has room for `capacity` distances. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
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

/// Gets the distances in metres at which a planned route passes the points of its `plan`, in order.
/// A route that was not made from a plan has none.
///
/// `out` has room for `capacity` distances. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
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

/// Gets the curve table of a route that is an `alignment` or a `plan`, in order. Other routes have
/// no curves.
///
/// `out` has room for `capacity` curves. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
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

/// Chooses a few distances along a route for drawing it as a polyline. The polyline passes within
/// `tolerance` metres of the route's point at every candidate distance, and keeps the first and the
/// last. If you give no candidates, they are every whole metre, the end of each element of an
/// alignment, and the route's end.
///
/// `at` holds `count` candidate distances in metres, and may be NULL if `count` is 0. `out` has
/// room for `capacity` distances. `*needed` receives the count, unless `needed` is NULL. Pass NULL
/// and 0 for `out` and `capacity` to ask for the count alone.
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
