//! Track that players lay: connections, and what they would cost.

use std::ffi::c_char;

use terrain::{Change, ConnectOptions, Proposal, TrackPose};

use crate::boundary::{call, cutfill_error, cutfill_flag, cutfill_status};
use crate::change::cutfill_change;
use crate::pointers::{
    Growing, free, give, give_handle, output, read_growing, required, text, write_growing,
};
use crate::report::{cutfill_finding, finding_for_c};
use crate::route::cutfill_route;
use crate::world::cutfill_world;

/// A route as a change would lay it.
pub struct cutfill_proposal(Proposal);

/// A place, and the way in which track runs through it.
#[repr(C)]
pub struct cutfill_track_pose {
    /// x, y and z.
    pub position: [f64; 3],
    /// In degrees clockwise from north, which is -z.
    pub bearing: f64,
    /// The rise per metre in plan.
    pub grade: f64,
}

/// What a connection keeps to. Lengths are in metres.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_connect_options {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// 0.
    pub reserved: u32,
    /// The tightest radius in plan: 200.
    pub min_radius: f64,
    /// The steepest rise per metre: 0.035.
    pub max_grade: f64,
    /// The length of the clothoid that leads to the tightest radius: 30. With 0 there are none.
    pub transition: f64,
    /// The radius of vertical curves: 2,000.
    pub vertical_radius: f64,
    /// The most that it may be, over the straight line in plan: 2. A loop needs more.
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

/// The earth that a route would move, were it the only one, and its cost.
#[repr(C)]
pub struct cutfill_price {
    /// In cubic metres.
    pub cut: f64,
    /// In cubic metres.
    pub fill: f64,
    /// Of the whole route with that earth, by the `costs` of its plan or else those of its track.
    pub cost: f64,
}

/// Sets the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_connect_options_default(
    options: *mut cutfill_connect_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// The pose at the distance `s`, facing the route's end, or with `backward` 1 its start.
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

/// The route that leads from one pose to another by the shortest way. `keys` is JSON with its `name`,
/// and any of its other keys. `options` may be NULL. Where there is no way, the error says why.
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

/// Lays the route of a change on trial, to price it. The world stays as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_proposal_new(
    world: *const cutfill_world,
    change: *const cutfill_change,
    out: *mut *mut cutfill_proposal,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (world, change) = (&required(world, "world")?.0, &required(change, "change")?.0);
        give_handle(out, || Ok(cutfill_proposal(world.propose(change)?)))
    })
}

/// No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_proposal_free(proposal: *mut cutfill_proposal) {
    free(proposal);
}

/// Its route, with the curve and the sections that it would have: sample or sweep it to draw a ghost.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_route_new_proposed(
    proposal: *const cutfill_proposal,
    out: *mut *mut cutfill_route,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_handle(out, || Ok(cutfill_route(required(proposal, "proposal")?.0.route.clone())))
    })
}

/// Its cut and its fill.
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

/// What a report would find on it. This builds its meshes, so takes far longer than the price did.
/// `*needed` is their number, as for text.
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
