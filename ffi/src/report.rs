//! Checking routes
//!
//! A report gives the figures of each route, such as its steepest grade and the earth that it
//! moves, and finds the places where a route is faulty. It is what the command `cutfill check`
//! prints.

use std::ffi::c_char;

use terrain::{Extreme, Fault, Finding, RouteReport, check_routes_with};

use crate::boundary::{call, cutfill_error, cutfill_status};
use crate::choice::Choice;
use crate::pointers::{free, give, give_handle, give_text, required};
use crate::shapes::{cutfill_mesh_options, read_options};
use crate::world::cutfill_world;

/// The result of checking all the routes of a world.
pub struct cutfill_report(Vec<RouteReport>);

/// What is wrong with a part of a route. The fault also says what a finding's `value` measures.
/// Later versions may add more.
pub type cutfill_fault = u32;
/// The ground stands above the formation. The value is the excess height, in metres.
pub const CUTFILL_FAULT_GROUND_ABOVE: cutfill_fault = 1;
/// Open track hangs above the ground. The value is the gap, in metres.
pub const CUTFILL_FAULT_UNSUPPORTED: cutfill_fault = 2;
/// A tunnel has too little ground over it. The value is the ground's height above the route, in
/// metres.
pub const CUTFILL_FAULT_THIN_COVER: cutfill_fault = 3;
/// Another route, or another part of this one, passes with too little headroom. The value is the
/// distance between them, in metres.
pub const CUTFILL_FAULT_TOO_CLOSE: cutfill_fault = 4;
/// Water stands above the route. The value is the water's height above the route, in metres.
pub const CUTFILL_FAULT_FLOODED: cutfill_fault = 5;
/// The route is steeper than its `max_grade`. The value is the rise or fall per metre.
pub const CUTFILL_FAULT_GRADE: cutfill_fault = 6;
/// A curve is tighter than the route's `min_radius`. The value is the radius, in metres.
pub const CUTFILL_FAULT_RADIUS: cutfill_fault = 7;
/// A mesh reaches into the space that a vehicle needs. The value is how far, in metres. The
/// report's text names the mesh.
pub const CUTFILL_FAULT_OBSTRUCTED: cutfill_fault = 8;
/// The route's earthworks disturb the pad of a site. The value is by how much, in metres.
pub const CUTFILL_FAULT_PAD: cutfill_fault = 9;

impl Choice for Fault {
    const PREFIX: &str = "CUTFILL_FAULT_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_FAULT_GROUND_ABOVE, Self::GroundAbove),
        (CUTFILL_FAULT_UNSUPPORTED, Self::Unsupported),
        (CUTFILL_FAULT_THIN_COVER, Self::ThinCover),
        (CUTFILL_FAULT_TOO_CLOSE, Self::TooClose),
        (CUTFILL_FAULT_FLOODED, Self::Flooded),
        (CUTFILL_FAULT_GRADE, Self::Grade),
        (CUTFILL_FAULT_RADIUS, Self::Radius),
        (CUTFILL_FAULT_OBSTRUCTED, Self::Obstructed),
        (CUTFILL_FAULT_PAD, Self::Pad),
    ];
}

/// The greatest or least value of a measure along a route, and where it is found.
#[repr(C)]
pub struct cutfill_extreme {
    /// The value, or 0 if the route has none.
    pub value: f64,
    /// The distance along the route in metres, or -1 if the route has no such value.
    pub s: f64,
}

/// The figures of one route.
#[repr(C)]
pub struct cutfill_route_figures {
    /// The steepest rise or fall per metre, without its sign.
    pub grade: cutfill_extreme,
    /// The tightest radius in plan, in metres. A straight route has none.
    pub radius: cutfill_extreme,
    /// The least height of the ground above the route in a tunnel, in metres. A route without a
    /// tunnel has none.
    pub cover: cutfill_extreme,
    /// The earth that the route would dig out if it were the only route, in cubic metres.
    pub cut: f64,
    /// The earth that the route would fill in if it were the only route, in cubic metres.
    pub fill: f64,
    /// The cost of the route's open track, bridges, tunnels, cut and fill. The prices are the
    /// `costs` of its plan, or else those of its track.
    pub cost: f64,
}

/// One fault along a part of a route.
#[repr(C)]
pub struct cutfill_finding {
    /// The distance at which the fault starts, in metres.
    pub from: f64,
    /// The distance at which the fault ends, in metres.
    pub to: f64,
    /// The distance at which the fault is worst, in metres.
    pub s: f64,
    /// How bad the fault is at `s`. Each kind of fault says what this measures.
    pub value: f64,
    /// The kind of fault.
    pub fault: cutfill_fault,
    /// The index of the route.
    pub route: u32,
    /// If the route comes too close to a route, the index of that route. Otherwise it equals
    /// `route`.
    pub other_route: u32,
    /// Unused, and always 0.
    pub reserved: u32,
}

pub fn finding_for_c(finding: &Finding, route: u32) -> cutfill_finding {
    let &Finding { fault, from, to, s, value, ref other, .. } = finding;
    let (fault, other_route) =
        (fault.for_c(), other.as_ref().map_or(route, |other| other.0 as u32));
    cutfill_finding { from, to, s, value, fault, route, other_route, reserved: 0 }
}

/// Checks every route of a world against the finished ground, the other routes and its `limits`. It
/// also checks that a vehicle passes all the meshes that `options` would give with samples `step`
/// metres apart. A `step` of 0 takes the recipe's diorama, or else 0.5 m, or 1 m for over 2 km of
/// routes. Faults do not make the call fail: they are the report's findings.
///
/// `options` may be NULL, for the defaults. `*out` receives the report. Free it with
/// `cutfill_report_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_report_new(
    world: *const cutfill_world,
    step: f64,
    options: *const cutfill_mesh_options,
    out: *mut *mut cutfill_report,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (world, options) = (&required(world, "world")?.0, read_options(options)?);
        give_handle(out, || {
            Ok(cutfill_report(check_routes_with(world, (step != 0.0).then_some(step), &options)?))
        })
    })
}

/// Frees a report.
///
/// `report` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_report_free(report: *mut cutfill_report) {
    free(report);
}

/// Gets the figures of each route, in the recipe's order.
///
/// `out` has room for `capacity` sets of figures. `*needed` receives the count, unless `needed` is
/// NULL. Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_report_figures(
    report: *const cutfill_report,
    out: *mut cutfill_route_figures,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let extreme = |found: Option<Extreme>| match found {
            Some(Extreme { value, s, .. }) => cutfill_extreme { value, s },
            None => cutfill_extreme { value: 0.0, s: -1.0 },
        };
        let for_c = |&RouteReport { grade, radius, cover, cut, fill, cost, .. }| {
            let [grade, radius, cover] = [Some(grade), radius, cover].map(extreme);
            cutfill_route_figures { grade, radius, cover, cut, fill, cost }
        };
        give(required(report, "report")?.0.iter().map(for_c), out, capacity, needed)
    })
}

/// Gets the faults that the check found, ordered by route and then by distance.
///
/// `out` has room for `capacity` findings. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_report_findings(
    report: *const cutfill_report,
    out: *mut cutfill_finding,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut all = Vec::new();
        for (report, route) in required(report, "report")?.0.iter().zip(0..) {
            all.extend(report.findings.iter().map(|own| finding_for_c(own, route)));
        }
        give(all.into_iter(), out, capacity, needed)
    })
}

/// Gets a report as text for people, as the command `cutfill check` prints it. The wording may
/// change between releases.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_report_text(
    report: *const cutfill_report,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let lines: Vec<_> =
            required(report, "report")?.0.iter().map(|own| format!("{own}\n")).collect();
        give_text(&lines.concat(), out, capacity, needed)
    })
}
