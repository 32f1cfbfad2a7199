//! Drawing trains
//!
//! These functions read what a game needs to show a simulation: events, the poses of cars, and the
//! states of turnouts, signals and doors. Those that take a `share` interpolate between two ticks
//! for smooth drawing: 0 is the previous tick, and 1 is the current tick.

use std::ffi::c_char;

use terrain::{Car, CarDesign, Event, EventKind, Pose, TrainState, TurnoutState};

use crate::boundary::{call, cutfill_error, cutfill_flag, cutfill_status};
use crate::choice::{Choice, unmapped};
use crate::line::{cutfill_track_place, place_for_c};
use crate::mesh::{cutfill_space, read_space};
use crate::place::cutfill_transform;
use crate::pointers::{give, give_lines, give_text};
use crate::route::cutfill_section;
use crate::simulation::{cutfill_input, cutfill_simulation, drive_for_c, inside};

/// What happened to a train. The kind also says what an event's `subject` is. Later versions may
/// add more.
pub type cutfill_event_kind = u32;
/// The train's front entered open track, a bridge or a tunnel. The subject is the new section's
/// value.
pub const CUTFILL_EVENT_KIND_SECTION: cutfill_event_kind = 0;
/// The train halted at a stop. The subject is the stop's marker index.
pub const CUTFILL_EVENT_KIND_ARRIVED: cutfill_event_kind = 1;
/// The train halted at the end of the track.
pub const CUTFILL_EVENT_KIND_ARRIVED_AT_END: cutfill_event_kind = 2;
/// The train left the place where it had arrived.
pub const CUTFILL_EVENT_KIND_DEPARTED: cutfill_event_kind = 3;
/// The train turned back at a terminus.
pub const CUTFILL_EVENT_KIND_REVERSED: cutfill_event_kind = 4;
/// The train's doors, and the platform's, began to open.
pub const CUTFILL_EVENT_KIND_DOORS_OPENING: cutfill_event_kind = 5;
/// The doors are now fully open.
pub const CUTFILL_EVENT_KIND_DOORS_OPEN: cutfill_event_kind = 6;
/// The doors began to close.
pub const CUTFILL_EVENT_KIND_DOORS_CLOSING: cutfill_event_kind = 7;
/// The doors are now shut.
pub const CUTFILL_EVENT_KIND_DOORS_CLOSED: cutfill_event_kind = 8;
/// The train's front ran onto a turnout. The subject is the turnout's index.
pub const CUTFILL_EVENT_KIND_TURNOUT: cutfill_event_kind = 9;
/// The train is standing at a red signal. The subject is the signal's marker index.
pub const CUTFILL_EVENT_KIND_HELD: cutfill_event_kind = 10;
/// The train could not stop at a red signal. The subject is the signal's marker index.
pub const CUTFILL_EVENT_KIND_PASSED_RED: cutfill_event_kind = 11;
/// The train could not brake in time for the end of the track, a turnout or another train, and was
/// stopped dead.
pub const CUTFILL_EVENT_KIND_STRUCK: cutfill_event_kind = 12;
/// The track ahead is reserved by another train, so the train must wait. Only version 2 has this.
pub const CUTFILL_EVENT_KIND_WAITING: cutfill_event_kind = 13;

/// Something that happened to a train.
#[repr(C)]
pub struct cutfill_event {
    /// The first tick whose state shows the event.
    pub tick: u64,
    /// The id of the train.
    pub train: u32,
    /// What happened.
    pub kind: cutfill_event_kind,
    /// The section, marker or turnout that `kind` speaks of, or 0 if it speaks of none.
    pub subject: u32,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// The state of a train at the current tick.
#[repr(C)]
pub struct cutfill_train {
    /// Where the leading end of the train is, and its direction of travel.
    pub front: cutfill_track_place,
    /// How the train is driven, as the input that would set it so.
    pub drive: cutfill_input,
    /// The speed in metres per second. It is never negative.
    pub speed: f64,
    /// How much longer the train waits at its stop, in seconds.
    pub dwell: f64,
    /// The length of the train, in metres.
    pub length: f64,
    /// The train's id, which is the number of trains that were added before it.
    pub id: u32,
    /// The number of cars.
    pub cars: u32,
    /// What carries the leading end of the train.
    pub section: cutfill_section,
    /// Whether the train has turned back, so that its last car leads.
    pub flipped: cutfill_flag,
}

/// The position and the rotation of a model, whose own axes are x to the right, y up and -z
/// forward.
#[repr(C)]
pub struct cutfill_pose {
    /// The position, as x, y and z in metres.
    pub position: [f64; 3],
    /// The rotation, as a unit quaternion: x, y, z and w.
    pub rotation: [f64; 4],
}

/// One car of a train. A car keeps facing the way that its train first ran, even when the train
/// turns back.
#[repr(C)]
pub struct cutfill_car {
    /// The pose of the body: midway on the straight line between the bogies, and leaning as they
    /// do.
    pub body: cutfill_pose,
    /// The pose of the front bogie, aligned with the track under it.
    pub front_bogie: cutfill_pose,
    /// The pose of the rear bogie, aligned with the track under it.
    pub rear_bogie: cutfill_pose,
    /// How far the left doors and the right doors are open, from 0 (shut) to 1.
    pub doors: [f64; 2],
}

/// What one car of a train is.
#[repr(C)]
pub struct cutfill_car_design {
    /// Its length over its couplings, in metres.
    pub length: f64,
    /// The metres between its two bogies.
    pub bogies: f64,
    /// The metres to its middle from the end of the train that first led.
    pub middle: f64,
}

/// The state of a turnout at the current tick.
#[repr(C)]
pub struct cutfill_turnout_state {
    /// How far to draw the blades turned, as a share of the turnout's `swing`: 0 is normal, and 1
    /// is reversed.
    pub blades: f64,
    /// Whether the turnout leads to its branch.
    pub reversed: cutfill_flag,
    /// Whether a train is on the turnout, so that it cannot be moved.
    pub locked: cutfill_flag,
}

/// The constant, and the subject of the event.
pub fn event_kind_for_c(kind: EventKind) -> (cutfill_event_kind, u32) {
    match kind {
        EventKind::Section(section) => (CUTFILL_EVENT_KIND_SECTION, section.for_c()),
        EventKind::Arrived(Some(marker)) => (CUTFILL_EVENT_KIND_ARRIVED, marker),
        EventKind::Arrived(None) => (CUTFILL_EVENT_KIND_ARRIVED_AT_END, 0),
        EventKind::Departed => (CUTFILL_EVENT_KIND_DEPARTED, 0),
        EventKind::Reversed => (CUTFILL_EVENT_KIND_REVERSED, 0),
        EventKind::DoorsOpening => (CUTFILL_EVENT_KIND_DOORS_OPENING, 0),
        EventKind::DoorsOpen => (CUTFILL_EVENT_KIND_DOORS_OPEN, 0),
        EventKind::DoorsClosing => (CUTFILL_EVENT_KIND_DOORS_CLOSING, 0),
        EventKind::DoorsClosed => (CUTFILL_EVENT_KIND_DOORS_CLOSED, 0),
        EventKind::Turnout(index) => (CUTFILL_EVENT_KIND_TURNOUT, index),
        EventKind::Held(index) => (CUTFILL_EVENT_KIND_HELD, index),
        EventKind::PassedRed(index) => (CUTFILL_EVENT_KIND_PASSED_RED, index),
        EventKind::Struck => (CUTFILL_EVENT_KIND_STRUCK, 0),
        EventKind::Waiting => (CUTFILL_EVENT_KIND_WAITING, 0),
        other => unmapped(other),
    }
}

fn event_for_c(&Event { tick, train, kind, .. }: &Event) -> cutfill_event {
    let (kind, subject) = event_kind_for_c(kind);
    cutfill_event { tick, train, kind, subject, reserved: 0 }
}

fn train_for_c(
    TrainState { id, front, section, speed, drive, dwell, flipped, cars, length, .. }: TrainState,
) -> cutfill_train {
    cutfill_train {
        front: place_for_c(front),
        drive: drive_for_c(drive, id),
        speed,
        dwell,
        length,
        id,
        cars,
        section: section.for_c(),
        flipped: flipped.into(),
    }
}

/// Gets what happened during the last step, ordered by tick and then by train.
///
/// `out` has room for `capacity` events. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_events(
    simulation: *const cutfill_simulation,
    out: *mut cutfill_event,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give(inside(simulation)?.events().iter().map(event_for_c), out, capacity, needed)
    })
}

/// Gets the state of every train, in the order of their ids.
///
/// `out` has room for `capacity` trains. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_trains(
    simulation: *const cutfill_simulation,
    out: *mut cutfill_train,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give(inside(simulation)?.trains().map(train_for_c), out, capacity, needed))
}

/// Gets the name of the train whose id is `train`. A train without a `name` is named after its id:
/// "train#1" for the id 0.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_train_name(
    simulation: *const cutfill_simulation,
    train: u32,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_text(&inside(simulation)?.train_name(train)?, out, capacity, needed))
}

/// Gets the measures of each car of the train whose id is `train`.
///
/// `out` has room for `capacity` cars. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_consist(
    simulation: *const cutfill_simulation,
    train: u32,
    out: *mut cutfill_car_design,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    let for_c = |CarDesign { length, bogies, middle, .. }: CarDesign| cutfill_car_design {
        length,
        bogies,
        middle,
    };
    call(error, || give(inside(simulation)?.consist(train)?.map(for_c), out, capacity, needed))
}

/// Gets the model of each car of the train whose id is `train`, a line each. A car that has none has an
/// empty line.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_car_models(
    simulation: *const cutfill_simulation,
    train: u32,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_lines(inside(simulation)?.consist(train)?.map(|car| car.model), out, capacity, needed)
    })
}

/// Gets the poses and doors of each car of the train whose id is `train`. `share` is the moment
/// between the previous tick (0) and the current tick (1). Cars follow the track between the two.
///
/// `out` has room for `capacity` cars. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_cars(
    simulation: *const cutfill_simulation,
    train: u32,
    share: f64,
    out: *mut cutfill_car,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let pose = |Pose { position, rotation }| cutfill_pose { position, rotation };
        let for_c = |Car { body, bogies: [front, rear], doors }| cutfill_car {
            body: pose(body),
            front_bogie: pose(front),
            rear_bogie: pose(rear),
            doors,
        };
        give(inside(simulation)?.cars(train, share)?.map(for_c), out, capacity, needed)
    })
}

/// Gets three transforms in an engine's space for each car of the train whose id is `train`: the
/// body, the front bogie and the rear bogie. `share` is the moment between the previous tick (0)
/// and the current tick (1).
///
/// `space` may be NULL, for the world's own space. `out` has room for `capacity` transforms.
/// `*needed` receives the count, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity`
/// to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_car_transforms(
    simulation: *const cutfill_simulation,
    train: u32,
    share: f64,
    space: *const cutfill_space,
    out: *mut cutfill_transform,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (space, own) = (read_space(space)?, inside(simulation)?);
        let poses: Vec<_> = own
            .cars(train, share)?
            .flat_map(|car| [car.body, car.bogies[0], car.bogies[1]])
            .collect();
        let for_c = |pose: &Pose| cutfill_transform {
            position: space.position(pose.position),
            scale: 1.0,
            rotation: space.rotation(pose.rotation),
        };
        give(poses.iter().map(for_c), out, capacity, needed)
    })
}

/// Gets the state of each of the world's turnouts, in the order of their indices. `share` is the
/// moment between the previous tick (0) and the current tick (1) for which the blades are given.
///
/// `out` has room for `capacity` states. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_turnouts(
    simulation: *const cutfill_simulation,
    share: f64,
    out: *mut cutfill_turnout_state,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let for_c = |TurnoutState { reversed, locked, blades, .. }| cutfill_turnout_state {
            blades,
            reversed: reversed.into(),
            locked: locked.into(),
        };
        give(inside(simulation)?.turnouts(share)?.into_iter().map(for_c), out, capacity, needed)
    })
}

/// Tells for each of the world's markers, in the order of their indices, whether it is a signal at
/// red. A signal is red while a train is between it and the next signal that faces the same way.
/// From version 2 on, the last signal before a turnout is red too, until a train has reserved its way past.
///
/// `out` has room for `capacity` flags. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_signals(
    simulation: *const cutfill_simulation,
    out: *mut cutfill_flag,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give(inside(simulation)?.signals().into_iter().map(u32::from), out, capacity, needed)
    })
}

/// Gets how far the doors of each platform edge are open, from 0 (shut) to 1, in the order of the
/// platforms' indices. `share` is the moment between the previous tick (0) and the current tick
/// (1).
///
/// `out` has room for `capacity` doubles. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_platform_doors(
    simulation: *const cutfill_simulation,
    share: f64,
    out: *mut f64,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give(inside(simulation)?.platform_doors(share)?.into_iter(), out, capacity, needed)
    })
}
