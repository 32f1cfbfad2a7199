//! Laying track
//!
//! For games in which players build. A connection is a change that adds a route between two poses.
//! A proposal lays the route of a change on trial, so that you can draw and price it before you
//! apply the change.

use std::ffi::c_char;

use terrain::{Budget, Change, ConnectOptions, Proposal, TrackPose};

use crate::boundary::{call, cutfill_error, cutfill_flag, cutfill_status};
use crate::change::cutfill_change;
use crate::pointers::{
    Growing, free, give, give_handle, output, read_growing, required, text, write_growing,
};
use crate::report::{cutfill_finding, finding_for_c};
use crate::route::cutfill_route;
use crate::world::cutfill_world;

/// The route that a change would lay, with its price.
pub struct cutfill_proposal(Proposal, Budget);

/// A place, and the direction in which track runs through it.
#[repr(C)]
pub struct cutfill_track_pose {
    /// The place, as x, y and z in metres.
    pub position: [f64; 3],
    /// The direction in plan, in degrees clockwise from north. North is -z.
    pub bearing: f64,
    /// The rise per metre in plan.
    pub grade: f64,
}

/// The limits that a connection keeps to.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_connect_options {
    /// The size of this struct in bytes, which `cutfill_connect_options_default` sets.
    pub size: u32,
    /// Unused. Set it to 0.
    pub reserved: u32,
    /// The tightest radius in plan, in metres. Default: 200.
    pub min_radius: f64,
    /// The steepest rise or fall per metre. Default: 0.035.
    pub max_grade: f64,
    /// The length of the clothoid that leads from a straight to the tightest radius, in metres.
    /// With 0 there are no transitions. Default: 30.
    pub transition: f64,
    /// The radius of the vertical curves, in metres. Default: 2,000.
    pub vertical_radius: f64,
    /// The greatest length of the connection, as a multiple of the straight distance between its
    /// ends in plan. A loop needs more than the default. Default: 2.
    pub max_detour: f64,
}

impl Growing for cutfill_connect_options {
    const DEFAULT: Self = {
        let ConnectOptions {
            min_radius, max_grade, transition, vertical_radius, max_detour, ..
        } = ConnectOptions::DEFAULT;
        Self {
            size: 0,
            reserved: 0,
            min_radius,
            max_grade,
            transition,
            vertical_radius,
            max_detour,
        }
    };
    const FIRST_SIZE: u32 = 48;
}

/// The earth that a route would move if it were the only route, and the route's cost.
#[repr(C)]
pub struct cutfill_price {
    /// The earth to dig out, in cubic metres.
    pub cut: f64,
    /// The earth to fill in, in cubic metres.
    pub fill: f64,
    /// The cost of the route's open track, bridges, tunnels, cut and fill. The prices are the
    /// `costs` of its plan, or else those of its track.
    pub cost: f64,
}

/// Fills connection limits with their defaults.
///
/// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_connect_options_default(
    options: *mut cutfill_connect_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// Gets the pose of a route at the distance `s` in metres, to connect new track to. The pose faces
/// the route's end, or its start if `backward` is set.
///
/// `*out` receives the pose.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_pose(
    route: *const cutfill_route,
    s: f64,
    backward: cutfill_flag,
    out: *mut cutfill_track_pose,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let TrackPose { position, bearing, grade } =
            required(route, "route")?.0.pose(s, backward != 0)?;
        output(out, "out")?.write(cutfill_track_pose { position, bearing, grade });
        Ok(())
    })
}

/// Makes a change that adds the shortest route from the pose `from` to the pose `to` that is a
/// turn, a straight and a turn. It does not look at the ground. `keys` is a JSON object with the
/// route's `name`, and any other keys of a route, such as `joins`. If no route keeps to the limits,
/// the error names the limit that is in the way.
///
/// `options` may be NULL, for the defaults. `*out` receives the change. Free it with
/// `cutfill_change_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_change_new_connection(
    keys: *const c_char,
    from: *const cutfill_track_pose,
    to: *const cutfill_track_pose,
    options: *const cutfill_connect_options,
    out: *mut *mut cutfill_change,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let pose = |&cutfill_track_pose { position, bearing, grade }| TrackPose {
            position,
            bearing,
            grade,
        };
        let (keys, [from, to]) =
            (text(keys, "keys")?, [required(from, "from")?, required(to, "to")?].map(pose));
        let (given, mut limits) = (read_growing(options, "options")?, ConnectOptions::DEFAULT);
        (limits.min_radius, limits.max_grade) = (given.min_radius, given.max_grade);
        (limits.transition, limits.max_detour) = (given.transition, given.max_detour);
        limits.vertical_radius = given.vertical_radius;
        give_handle(out, || Ok(cutfill_change(Change::connect(keys, &from, &to, &limits)?)))
    })
}

/// Lays the route of `change` on trial in a world, to price it. The world stays as it is. The call
/// fails unless the change adds or replaces a route.
///
/// `*out` receives the proposal. Free it with `cutfill_proposal_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_proposal_new(
    world: *const cutfill_world,
    change: *const cutfill_change,
    out: *mut *mut cutfill_proposal,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (world, change) = (&required(world, "world")?.0, &required(change, "change")?.0);
        give_handle(out, || Ok(cutfill_proposal(world.propose(change)?, world.budget().clone())))
    })
}

/// Frees a proposal.
///
/// `proposal` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_proposal_free(proposal: *mut cutfill_proposal) {
    free(proposal);
}

/// Gets the route of a proposal, with the curve, bridges and tunnels that it would have. Sample or
/// sweep the route to draw a preview.
///
/// `*out` receives the route. Free it with `cutfill_route_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_new_proposed(
    proposal: *const cutfill_proposal,
    out: *mut *mut cutfill_route,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_handle(out, || {
            let cutfill_proposal(proposal, budget) = required(proposal, "proposal")?;
            Ok(cutfill_route(proposal.route.clone(), budget.clone()))
        })
    })
}

/// Gets the cut, the fill and the cost of a proposed route.
///
/// `*out` receives them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_proposal_price(
    proposal: *const cutfill_proposal,
    out: *mut cutfill_price,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let Proposal { cut, fill, cost, .. } = required(proposal, "proposal")?.0;
        output(out, "out")?.write(cutfill_price { cut, fill, cost });
        Ok(())
    })
}

/// Gets the faults that a check would find on a proposed route. This builds the route's meshes, so
/// it takes far longer than the price. It fails if the route does not meet the tracks that it
/// names.
///
/// `out` has room for `capacity` findings. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone. Counting takes as long as
/// getting them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_proposal_findings(
    proposal: *const cutfill_proposal,
    out: *mut cutfill_finding,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let proposal = &required(proposal, "proposal")?.0;
        let for_c = |own| finding_for_c(own, proposal.index as u32);
        give(proposal.findings()?.iter().map(for_c), out, capacity, needed)
    })
}
