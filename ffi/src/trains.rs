//! What a game reads of a simulation.

use std::ffi::c_char;

use terrain::{Car, Drive, Event, EventKind, Pose, TrainState, TurnoutState};

use crate::boundary::{call, cutfill_error, cutfill_flag, cutfill_status};
use crate::line::{cutfill_track_place, place_for_c};
use crate::mesh::{cutfill_space, read_space};
use crate::place::cutfill_transform;
use crate::pointers::{give, give_text};
use crate::route::{cutfill_section, section_for_c};
use crate::simulation::{
    CUTFILL_INPUT_KIND_AUTOMATIC, CUTFILL_INPUT_KIND_MANUAL, CUTFILL_INPUT_KIND_SPEED,
    cutfill_input, cutfill_simulation, inside,
};

/// What can happen to a train. Later versions may add more.
pub type cutfill_event_kind = u32;
/// Its front has entered the `cutfill_section` that is the subject.
pub const CUTFILL_EVENT_KIND_SECTION: cutfill_event_kind = 0;
/// It has halted at the stop whose marker is the subject.
pub const CUTFILL_EVENT_KIND_ARRIVED: cutfill_event_kind = 1;
/// It has halted at the track's end.
pub const CUTFILL_EVENT_KIND_ARRIVED_AT_END: cutfill_event_kind = 2;
/// It has left there.
pub const CUTFILL_EVENT_KIND_DEPARTED: cutfill_event_kind = 3;
/// It has turned back at a terminus.
pub const CUTFILL_EVENT_KIND_REVERSED: cutfill_event_kind = 4;
/// Its doors, and the platform's, have begun to open.
pub const CUTFILL_EVENT_KIND_DOORS_OPENING: cutfill_event_kind = 5;
/// They are fully open.
pub const CUTFILL_EVENT_KIND_DOORS_OPEN: cutfill_event_kind = 6;
/// They have begun to close.
pub const CUTFILL_EVENT_KIND_DOORS_CLOSING: cutfill_event_kind = 7;
/// They are shut.
pub const CUTFILL_EVENT_KIND_DOORS_CLOSED: cutfill_event_kind = 8;
/// Its front has run onto the turnout that is the subject.
pub const CUTFILL_EVENT_KIND_TURNOUT: cutfill_event_kind = 9;
/// It stands at the red signal whose marker is the subject.
pub const CUTFILL_EVENT_KIND_HELD: cutfill_event_kind = 10;
/// It could not stop at the red signal whose marker is the subject.
pub const CUTFILL_EVENT_KIND_PASSED_RED: cutfill_event_kind = 11;
/// It could not brake for the track's end, a turnout or a train, and was stopped dead.
pub const CUTFILL_EVENT_KIND_STRUCK: cutfill_event_kind = 12;

/// Something that happened to a train.
#[repr(C)]
pub struct cutfill_event {
    /// The first tick at which it shows.
    pub tick: u64,
    /// The train's id.
    pub train: u32,
    /// What it was.
    pub kind: cutfill_event_kind,
    /// As its kind says; else 0.
    pub subject: u32,
    /// 0.
    pub reserved: u32,
}

/// A train at a tick.
#[repr(C)]
pub struct cutfill_train {
    /// Its leading end, and the way that it runs.
    pub front: cutfill_track_place,
    /// The input that says how it is driven.
    pub drive: cutfill_input,
    /// In metres per second, never below 0.
    pub speed: f64,
    /// The seconds that it still dwells at a stop.
    pub dwell: f64,
    /// In metres.
    pub length: f64,
    /// The number of trains that were added before it.
    pub id: u32,
    /// How many cars it has.
    pub cars: u32,
    /// What carries its front.
    pub section: cutfill_section,
    /// 1 if its last car leads, as it has turned back.
    pub flipped: cutfill_flag,
}

/// Where a model lies. Its own axes are x to the right, y up and -z forward.
#[repr(C)]
pub struct cutfill_pose {
    /// x, y and z.
    pub position: [f64; 3],
    /// A unit quaternion: x, y, z and w.
    pub rotation: [f64; 4],
}

/// One car. It faces the way that its train first ran.
#[repr(C)]
pub struct cutfill_car {
    /// Midway on the chord between its bogies, and leaning as they do.
    pub body: cutfill_pose,
    /// In the track's frame.
    pub front_bogie: cutfill_pose,
    /// Likewise.
    pub rear_bogie: cutfill_pose,
    /// How far its left doors and its right ones are open, from 0 to 1.
    pub doors: [f64; 2],
}

/// A turnout at a tick.
#[repr(C)]
pub struct cutfill_turnout_state {
    /// The share of its `swing` by which its blades are to be drawn turned.
    pub blades: f64,
    /// 1 if it leads to its branch.
    pub reversed: cutfill_flag,
    /// 1 if a train stands on it.
    pub locked: cutfill_flag,
}

pub fn event_for_c(&Event { tick, train, kind, .. }: &Event) -> cutfill_event {
    let (kind, subject) = match kind {
        EventKind::Section(section) => (CUTFILL_EVENT_KIND_SECTION, section_for_c(section)),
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
        _ => unreachable!("{kind:?} has no constant"),
    };
    cutfill_event { tick, train, kind, subject, reserved: 0 }
}

fn train_for_c(
    TrainState { id, front, section, speed, drive, dwell, flipped, cars, length, .. }: TrainState,
) -> cutfill_train {
    let (kind, value, brake) = match drive {
        Drive::Automatic { pace } => (CUTFILL_INPUT_KIND_AUTOMATIC, pace, 0.0),
        Drive::Manual { throttle, brake } => (CUTFILL_INPUT_KIND_MANUAL, throttle, brake),
        Drive::Direct { speed } => (CUTFILL_INPUT_KIND_SPEED, speed, 0.0),
        _ => unreachable!("{drive:?} has no constant"),
    };
    let (front, drive) = (place_for_c(front), cutfill_input { kind, subject: id, value, brake });
    cutfill_train {
        front,
        drive,
        speed,
        dwell,
        length,
        id,
        cars,
        section: section_for_c(section),
        flipped: flipped.into(),
    }
}

/// What happened in its last step, by tick and by train. `*needed` is their number, as for text.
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

/// Its trains, by their ids. `*needed` is their number, as for text.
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

/// A train's `name`, or else one from its id: "train#1" for 0.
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

/// A train's cars, a `share` of the way from the last tick (0) to this one (1). They keep to the track
/// in between. `*needed` is their number, as for text.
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

/// As `cutfill_simulation_cars`, in an engine's space, which may be NULL. Each car has three: its body,
/// its front bogie and its rear one.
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

/// Each of the world's turnouts, with its blades at a `share` as for cars. `*needed` is as for text.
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

/// For each of the world's markers, 1 if it is a signal at red: a train is on the track from it to the
/// next that faces the same way. `*needed` is as for text.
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

/// For each of the world's platforms, how far its doors are open, at a `share` as for cars. `*needed` is
/// as for text.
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
