//! Turnouts, joins, platforms and markers, and which track leads where.

use std::ffi::c_char;

use terrain::{Halt, Join, Line, Marker, MarkerKind, Platform, Side, TrackPlace, Turnout};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_flag, cutfill_status};
use crate::pointers::{give, give_text, nth, output, required, slice};
use crate::world::cutfill_world;

/// For someone who looks along a route: one of the constants below.
pub type cutfill_side = u32;
/// To the left.
pub const CUTFILL_SIDE_LEFT: cutfill_side = 0;
/// To the right.
pub const CUTFILL_SIDE_RIGHT: cutfill_side = 1;

/// What a marker is. Later versions may add more.
pub type cutfill_marker_kind = u32;
/// A signal.
pub const CUTFILL_MARKER_KIND_SIGNAL: cutfill_marker_kind = 0;
/// Where a train's front halts.
pub const CUTFILL_MARKER_KIND_STOP: cutfill_marker_kind = 1;
/// A kilometre post, or any other.
pub const CUTFILL_MARKER_KIND_POST: cutfill_marker_kind = 2;

/// Why a walk along the network ended. Later versions may add more.
pub type cutfill_halt = u32;
/// It has gone all the way.
pub const CUTFILL_HALT_ARRIVED: cutfill_halt = 0;
/// The track ends.
pub const CUTFILL_HALT_END: cutfill_halt = 1;
/// It came from behind to a turnout that is set for the other road.
pub const CUTFILL_HALT_AGAINST: cutfill_halt = 2;

/// Where a branch leaves a through track. In its normal position it leads along the through track,
/// and in reverse to the branch. A scene has its blades in the normal position, as the parts
/// "blade_through:NAME" and "blade_branch:NAME".
#[repr(C)]
pub struct cutfill_turnout {
    /// The distance along the through track at which the branch leaves.
    pub s: f64,
    /// That of the frog's point.
    pub frog: f64,
    /// The distances along the through track and along the branch at which their rails have parted.
    pub clear: [f64; 2],
    /// The heel of the through track's blade.
    pub through_pivot: [f64; 3],
    /// The heel of the branch's blade.
    pub branch_pivot: [f64; 3],
    /// The unit axis about which the blades turn.
    pub axis: [f64; 3],
    /// The degrees by which both turn from normal to reverse, by the right-hand rule.
    pub swing: f64,
    /// The through track's index.
    pub through: u32,
    /// The branch's index.
    pub branch: u32,
    /// 1 if the branch leaves towards the through track's start, else 0.
    pub backward: cutfill_flag,
    /// 1 if it is the branch's end that meets the through track, and 0 if its start.
    pub at_end: cutfill_flag,
    /// The side of the through track to which the branch goes.
    pub side: cutfill_side,
    /// 0.
    pub reserved: u32,
}

/// Two tracks that meet end to end.
#[repr(C)]
pub struct cutfill_join {
    /// One's index.
    pub route: u32,
    /// 1 if it is its end that meets the other, and 0 if its start.
    pub at_end: cutfill_flag,
    /// The other's index.
    pub other_route: u32,
    /// As `at_end`, for the other.
    pub other_at_end: cutfill_flag,
}

/// One edge of a platform, at one track. An island is two of these, one after the other.
#[repr(C)]
pub struct cutfill_platform {
    /// The distance along the track at which it starts.
    pub from: f64,
    /// The distance at which it ends.
    pub to: f64,
    /// The metres from the track's middle to its edge.
    pub edge: f64,
    /// The metres above the route.
    pub height: f64,
    /// The metres from one door's middle to the next.
    pub door_spacing: f64,
    /// How many screen doors it has. They lie evenly about its middle.
    pub doors: u32,
    /// Its track's index.
    pub route: u32,
    /// For an island, the index of the track on its other side; else `route`.
    pub opposite: u32,
    /// The side of the track on which it lies.
    pub side: cutfill_side,
}

/// A signal, a stop or a post.
#[repr(C)]
pub struct cutfill_marker {
    /// Its distance along its track.
    pub s: f64,
    /// x, y and z.
    pub position: [f64; 3],
    /// Its track's index.
    pub route: u32,
    /// What it is.
    pub kind: cutfill_marker_kind,
    /// 1 if it faces trains that run towards the track's start, else 0.
    pub backward: cutfill_flag,
    /// 0.
    pub reserved: u32,
}

/// A place on the network, and a way to face.
#[repr(C)]
pub struct cutfill_track_place {
    /// The distance along its route.
    pub s: f64,
    /// The route's index.
    pub route: u32,
    /// 1 if it faces the route's start, else 0.
    pub backward: cutfill_flag,
}

/// Where a walk along the network ended.
#[repr(C)]
pub struct cutfill_arrival {
    /// The place.
    pub place: cutfill_track_place,
    /// The metres that it did not go.
    pub left: f64,
    /// Why it went no further.
    pub halt: cutfill_halt,
    /// For `CUTFILL_HALT_AGAINST`, the turnout's index; else 0.
    pub turnout: u32,
}

unsafe fn line<'a>(world: *const cutfill_world) -> Outcome<&'a Line> {
    Ok(required(world, "world")?.0.line())
}

pub fn place_for_c(TrackPlace { route, s, backward }: TrackPlace) -> cutfill_track_place {
    cutfill_track_place { s, route: route as u32, backward: backward.into() }
}

fn side_for_c(side: Side) -> cutfill_side {
    if side == Side::Left { CUTFILL_SIDE_LEFT } else { CUTFILL_SIDE_RIGHT }
}

fn kind_for_c(kind: MarkerKind) -> cutfill_marker_kind {
    match kind {
        MarkerKind::Signal => CUTFILL_MARKER_KIND_SIGNAL,
        MarkerKind::Stop => CUTFILL_MARKER_KIND_STOP,
        MarkerKind::Post => CUTFILL_MARKER_KIND_POST,
        _ => unreachable!("{kind:?} has no constant"),
    }
}

/// Its turnouts, by their branches. `*needed` is their number, as for text.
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
            side: side_for_c(own.side),
            reserved: 0,
        };
        give(line(world)?.turnouts().iter().map(for_c), out, capacity, needed)
    })
}

/// A turnout's name: its branch's and that one's end, as in "siding#start".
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

/// Where its tracks meet end to end. `*needed` is their number, as for text.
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

/// Its platforms' edges, in the recipe's order. `*needed` is their number, as for text.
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
            side: side_for_c(own.side),
        };
        give(line(world)?.platforms().iter().map(for_c), out, capacity, needed)
    })
}

/// The name of a platform's station.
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

/// Its markers, in the recipe's order. `*needed` is their number, as for text.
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
            kind: kind_for_c(own.kind),
            backward: own.backward.into(),
            reserved: 0,
        };
        give(line(world)?.markers().iter().map(for_c), out, capacity, needed)
    })
}

/// A marker's name.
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

/// Goes `distance` metres from a place. The `count` turnouts whose indices are in `reversed` lead to
/// their branches. What lies exactly at the arrival is left for the next walk.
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
        let (halt, turnout) = match arrival.halt {
            Halt::Arrived => (CUTFILL_HALT_ARRIVED, 0),
            Halt::End => (CUTFILL_HALT_END, 0),
            Halt::Against(turnout) => (CUTFILL_HALT_AGAINST, turnout),
            other => unreachable!("{other:?} has no constant"),
        };
        let place = place_for_c(arrival.place);
        output(out, "out")?.write(cutfill_arrival { place, left: arrival.left, halt, turnout });
        Ok(())
    })
}
