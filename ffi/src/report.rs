//! Checks of routes.

use std::ffi::c_char;

use terrain::{Extreme, Fault, Finding, RouteReport, check_routes_with};

use crate::boundary::{call, cutfill_error, cutfill_status};
use crate::pointers::{free, give, give_handle, give_text, required};
use crate::shapes::{cutfill_mesh_options, read_options};
use crate::world::cutfill_world;

/// What a check of a world's routes found.
pub struct cutfill_report(Vec<RouteReport>);

/// What is wrong, and what a finding's value then is. Later versions may add more.
pub type cutfill_fault = u32;
/// Ground stands above the formation, by these metres.
pub const CUTFILL_FAULT_GROUND_ABOVE: cutfill_fault = 1;
/// Open track hangs above the ground, by these metres.
pub const CUTFILL_FAULT_UNSUPPORTED: cutfill_fault = 2;
/// The ground is only these metres above the route in a tunnel.
pub const CUTFILL_FAULT_THIN_COVER: cutfill_fault = 3;
/// Another leg, with too little headroom, is only these metres away in space.
pub const CUTFILL_FAULT_TOO_CLOSE: cutfill_fault = 4;
/// A river stands above the route, by these metres.
pub const CUTFILL_FAULT_FLOODED: cutfill_fault = 5;
/// The grade is this steep, which is over `max_grade`.
pub const CUTFILL_FAULT_GRADE: cutfill_fault = 6;
/// The radius is these metres, which is under `min_radius`.
pub const CUTFILL_FAULT_RADIUS: cutfill_fault = 7;
/// A mesh reaches these metres into the vehicle's envelope. The report's text names it.
pub const CUTFILL_FAULT_OBSTRUCTED: cutfill_fault = 8;

/// A value, and the distance along a route at which it is found.
#[repr(C)]
pub struct cutfill_extreme {
    /// The value, or 0 if there is none.
    pub value: f64,
    /// The distance in metres, or -1 if there is none.
    pub s: f64,
}

/// One route's figures.
#[repr(C)]
pub struct cutfill_route_figures {
    /// Its steepest rise or fall per metre, without the sign.
    pub grade: cutfill_extreme,
    /// Its tightest radius in plan, in metres, unless it is straight.
    pub radius: cutfill_extreme,
    /// The least height of the ground over it in a tunnel, in metres, if it has one.
    pub cover: cutfill_extreme,
    /// The cubic metres that it would cut, were it the only route.
    pub cut: f64,
    /// The cubic metres that it would fill, were it the only route.
    pub fill: f64,
    /// Its sections and that earth, by the `costs` of its plan or else those of its track.
    pub cost: f64,
}

/// One thing that is wrong along a part of a route.
#[repr(C)]
pub struct cutfill_finding {
    /// The distance at which it starts, in metres.
    pub from: f64,
    /// The distance at which it ends.
    pub to: f64,
    /// The distance at which it is worst.
    pub s: f64,
    /// How bad it is there.
    pub value: f64,
    /// What is wrong.
    pub fault: cutfill_fault,
    /// The route's index.
    pub route: u32,
    /// For `CUTFILL_FAULT_TOO_CLOSE`, the index of the other leg's route; else `route`.
    pub other_route: u32,
    /// 0.
    pub reserved: u32,
}

fn fault_for_c(fault: Fault) -> cutfill_fault {
    match fault {
        Fault::GroundAbove => CUTFILL_FAULT_GROUND_ABOVE,
        Fault::Unsupported => CUTFILL_FAULT_UNSUPPORTED,
        Fault::ThinCover => CUTFILL_FAULT_THIN_COVER,
        Fault::TooClose => CUTFILL_FAULT_TOO_CLOSE,
        Fault::Flooded => CUTFILL_FAULT_FLOODED,
        Fault::Grade => CUTFILL_FAULT_GRADE,
        Fault::Radius => CUTFILL_FAULT_RADIUS,
        Fault::Obstructed => CUTFILL_FAULT_OBSTRUCTED,
        _ => unreachable!("{fault:?} has no constant"),
    }
}

pub fn finding_for_c(finding: &Finding, route: u32) -> cutfill_finding {
    let &Finding { fault, from, to, s, value, ref other, .. } = finding;
    let (fault, other_route) =
        (fault_for_c(fault), other.as_ref().map_or(route, |other| other.0 as u32));
    cutfill_finding { from, to, s, value, fault, route, other_route, reserved: 0 }
}

/// Checks every route against the finished ground, the other routes and its `limits`, and sweeps its
/// vehicle's envelope against the meshes that `options` give, with samples `step` metres apart. 0 and
/// NULL are as `cutfill check`. Findings are no failure: the status is `CUTFILL_OK` all the same.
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

/// No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_report_free(report: *mut cutfill_report) {
    free(report);
}

/// Each route's figures, in the recipe's order. `*needed` is their number, as for text.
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

/// The findings, by route and then by distance. `*needed` is their number, as for text.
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

/// The report as `cutfill check` prints it. Its wording may change.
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
