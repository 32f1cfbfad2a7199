//! Turnouts, platforms and markers
//!
//! Turnouts and joins connect a world's routes into a network of tracks. Platforms and markers
//! stand beside the tracks. Each is identified by its index in the list that this section gives for
//! its kind, and a track by the index that `cutfill_route_new_at` takes.

use std::ffi::c_char;

use terrain::{Halt, Join, Line, Marker, MarkerKind, Platform, Side, TrackPlace, Turnout};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_flag, cutfill_status};
use crate::choice::{Choice, unmapped};
use crate::pointers::{give, give_text, nth, output, required, slice};
use crate::world::cutfill_world;

/// A side of a route, for someone who looks along it towards its end.
pub type cutfill_side = u32;
/// The left side.
pub const CUTFILL_SIDE_LEFT: cutfill_side = 0;
/// The right side.
pub const CUTFILL_SIDE_RIGHT: cutfill_side = 1;

impl Choice for Side {
    const PREFIX: &str = "CUTFILL_SIDE_";
    const TABLE: &[(u32, Self)] =
        &[(CUTFILL_SIDE_LEFT, Self::Left), (CUTFILL_SIDE_RIGHT, Self::Right)];
}

/// What a marker is. Later versions may add more.
pub type cutfill_marker_kind = u32;
/// A signal.
pub const CUTFILL_MARKER_KIND_SIGNAL: cutfill_marker_kind = 0;
/// A stop: the place where the front of a train halts.
pub const CUTFILL_MARKER_KIND_STOP: cutfill_marker_kind = 1;
/// A post, such as a kilometre post.
pub const CUTFILL_MARKER_KIND_POST: cutfill_marker_kind = 2;

impl Choice for MarkerKind {
    const PREFIX: &str = "CUTFILL_MARKER_KIND_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_MARKER_KIND_SIGNAL, Self::Signal),
        (CUTFILL_MARKER_KIND_STOP, Self::Stop),
        (CUTFILL_MARKER_KIND_POST, Self::Post),
    ];
}

/// Why a walk along the tracks ended. Later versions may add more.
pub type cutfill_halt = u32;
/// The walk covered the whole distance.
pub const CUTFILL_HALT_ARRIVED: cutfill_halt = 0;
/// The walk reached the end of the track.
pub const CUTFILL_HALT_END: cutfill_halt = 1;
/// The walk reached a turnout from behind, and the turnout is set for the other track.
pub const CUTFILL_HALT_AGAINST: cutfill_halt = 2;

/// A turnout, where a branch leaves a through track. In its normal position it leads along the
/// through track; reversed, it leads to the branch. A scene has its two moving blades in the normal
/// position, as the parts "blade_through:NAME" and "blade_branch:NAME".
#[repr(C)]
pub struct cutfill_turnout {
    /// The distance along the through track at which the branch leaves, in metres.
    pub s: f64,
    /// The distance along the through track of the frog's point, where the rails cross, in metres.
    pub frog: f64,
    /// The distances along the through track and along the branch at which their rails have parted,
    /// in metres.
    pub clear: [f64; 2],
    /// The heel about which the through track's blade turns, as x, y and z in metres.
    pub through_pivot: [f64; 3],
    /// The heel about which the branch's blade turns, as x, y and z in metres.
    pub branch_pivot: [f64; 3],
    /// The unit axis about which both blades turn.
    pub axis: [f64; 3],
    /// The angle by which both blades turn from normal to reversed, in degrees, by the right-hand
    /// rule.
    pub swing: f64,
    /// The route index of the through track.
    pub through: u32,
    /// The route index of the branch.
    pub branch: u32,
    /// Whether the branch leaves towards the start of the through track.
    pub backward: cutfill_flag,
    /// Whether the branch meets the through track with its end, and not with its start.
    pub at_end: cutfill_flag,
    /// The side of the through track to which the branch goes.
    pub side: cutfill_side,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// Two tracks that meet end to end.
#[repr(C)]
pub struct cutfill_join {
    /// The route index of the first track.
    pub route: u32,
    /// Whether the first track meets the second with its end, and not with its start.
    pub at_end: cutfill_flag,
    /// The route index of the second track.
    pub other_route: u32,
    /// Whether the second track meets the first with its end, and not with its start.
    pub other_at_end: cutfill_flag,
}

/// One edge of a platform, beside one track. An island platform between two tracks is listed as two
/// edges, one after the other.
#[repr(C)]
pub struct cutfill_platform {
    /// The distance along the track at which the platform starts, in metres.
    pub from: f64,
    /// The distance along the track at which the platform ends, in metres.
    pub to: f64,
    /// How far the platform's edge is from the middle of the track, in metres.
    pub edge: f64,
    /// The height of the platform above the route, in metres.
    pub height: f64,
    /// The distance from the middle of one screen door to the next, in metres.
    pub door_spacing: f64,
    /// The number of screen doors. They are spread evenly about the middle of the platform.
    pub doors: u32,
    /// The route index of the track.
    pub route: u32,
    /// For an island, the route index of the track on its other side. Otherwise it equals `route`.
    pub opposite: u32,
    /// The side of the track on which the platform lies.
    pub side: cutfill_side,
}

/// A signal, a stop or a post on a track.
#[repr(C)]
pub struct cutfill_marker {
    /// The distance along the track, in metres.
    pub s: f64,
    /// Where the marker stands, as x, y and z in metres.
    pub position: [f64; 3],
    /// The route index of the track.
    pub route: u32,
    /// What the marker is.
    pub kind: cutfill_marker_kind,
    /// Whether the marker is for trains that run towards the start of the track.
    pub backward: cutfill_flag,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// A place on a track, and a direction along that track.
#[repr(C)]
pub struct cutfill_track_place {
    /// The distance along the track, in metres.
    pub s: f64,
    /// The route index of the track.
    pub route: u32,
    /// Whether the direction is towards the start of the track.
    pub backward: cutfill_flag,
}

/// Where and why a walk along the tracks ended.
#[repr(C)]
pub struct cutfill_arrival {
    /// The place where the walk ended, and its direction there.
    pub place: cutfill_track_place,
    /// The part of the distance that the walk did not cover, in metres.
    pub left: f64,
    /// Why the walk ended.
    pub halt: cutfill_halt,
    /// If a turnout was set against the walk, the index of that turnout. Otherwise 0.
    pub turnout: u32,
}

unsafe fn line<'a>(world: *const cutfill_world) -> Outcome<&'a Line> {
    Ok(required(world, "world")?.0.line())
}

pub fn place_for_c(TrackPlace { route, s, backward }: TrackPlace) -> cutfill_track_place {
    cutfill_track_place { s, route: route as u32, backward: backward.into() }
}

/// The constant, and the index of the turnout if there is one.
pub fn halt_for_c(halt: Halt) -> (cutfill_halt, u32) {
    match halt {
        Halt::Arrived => (CUTFILL_HALT_ARRIVED, 0),
        Halt::End => (CUTFILL_HALT_END, 0),
        Halt::Against(turnout) => (CUTFILL_HALT_AGAINST, turnout),
        other => unmapped(other),
    }
}

/// Gets the turnouts of a world, in the order of their branches. The turnout at a branch's start
/// comes before the one at its end.
///
/// `out` has room for `capacity` turnouts. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_turnouts(
    world: *const cutfill_world,
    out: *mut cutfill_turnout,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let for_c = |own: &Turnout| cutfill_turnout {
            s: own.s,
            frog: own.frog,
            clear: own.clear,
            through_pivot: own.pivots[0],
            branch_pivot: own.pivots[1],
            axis: own.axis,
            swing: own.swing,
            through: own.through as u32,
            branch: own.branch as u32,
            backward: own.backward.into(),
            at_end: own.at_end.into(),
            side: own.side.for_c(),
            reserved: 0,
        };
        give(line(world)?.turnouts().iter().map(for_c), out, capacity, needed)
    })
}

/// Gets the name of the turnout at `index`. The name gives the branch and which end of it meets the
/// through track, as in "siding#start".
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_turnout_name(
    world: *const cutfill_world,
    index: u32,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_text(&nth(line(world)?.turnouts(), index, "turnouts")?.name, out, capacity, needed)
    })
}

/// Gets the places where two tracks of a world meet end to end.
///
/// `out` has room for `capacity` joins. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_joins(
    world: *const cutfill_world,
    out: *mut cutfill_join,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let for_c = |own: &Join| cutfill_join {
            route: own.routes[0] as u32,
            at_end: own.at_end[0].into(),
            other_route: own.routes[1] as u32,
            other_at_end: own.at_end[1].into(),
        };
        give(line(world)?.joins().iter().map(for_c), out, capacity, needed)
    })
}

/// Gets the platform edges of a world, in the recipe's order.
///
/// `out` has room for `capacity` platforms. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_platforms(
    world: *const cutfill_world,
    out: *mut cutfill_platform,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let for_c = |own: &Platform| cutfill_platform {
            from: own.from,
            to: own.to,
            edge: own.edge,
            height: own.height,
            door_spacing: own.door_spacing,
            doors: own.doors,
            route: own.route as u32,
            opposite: own.opposite.unwrap_or(own.route) as u32,
            side: own.side.for_c(),
        };
        give(line(world)?.platforms().iter().map(for_c), out, capacity, needed)
    })
}

/// Gets the name of the station to which the platform edge at `index` belongs.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_platform_name(
    world: *const cutfill_world,
    index: u32,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_text(&nth(line(world)?.platforms(), index, "platforms")?.name, out, capacity, needed)
    })
}

/// Gets the signals, stops and posts of a world, in the recipe's order.
///
/// `out` has room for `capacity` markers. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_markers(
    world: *const cutfill_world,
    out: *mut cutfill_marker,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let for_c = |own: &Marker| cutfill_marker {
            s: own.s,
            position: own.position,
            route: own.route as u32,
            kind: own.kind.for_c(),
            backward: own.backward.into(),
            reserved: 0,
        };
        give(line(world)?.markers().iter().map(for_c), out, capacity, needed)
    })
}

/// Gets the name of the marker at `index`.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_marker_name(
    world: *const cutfill_world,
    index: u32,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_text(&nth(line(world)?.markers(), index, "markers")?.name, out, capacity, needed)
    })
}

/// Walks `distance` metres along the tracks, through joins and turnouts, and tells where the walk
/// ends. The turnouts listed in `reversed` lead to their branches, and all others are normal. A
/// join or a turnout exactly at the end of the walk is left for the next walk.
///
/// `from` is the place and the direction to start in. `reversed` holds `count` turnout indices, and
/// may be NULL if `count` is 0. `*out` receives the arrival.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_follow(
    world: *const cutfill_world,
    from: *const cutfill_track_place,
    distance: f64,
    reversed: *const u32,
    count: u64,
    out: *mut cutfill_arrival,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (from, reversed) = (required(from, "from")?, slice(reversed, count, "reversed")?);
        let from =
            TrackPlace { route: from.route as usize, s: from.s, backward: from.backward != 0 };
        let arrival = line(world)?.follow(from, distance, reversed)?;
        let (halt, turnout) = halt_for_c(arrival.halt);
        let place = place_for_c(arrival.place);
        output(out, "out")?.write(cutfill_arrival { place, left: arrival.left, halt, turnout });
        Ok(())
    })
}
