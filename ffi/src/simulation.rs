//! Running trains
//!
//! A simulation runs a world's trains, turnouts and signals in ticks of a fixed length. Peers that
//! apply the same inputs at the same ticks, in the same order, get the same bits, so they need to
//! exchange only inputs. An input that is refused changes nothing.

use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard};

use terrain::{Drive, Input, Simulation, TrainDesign};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::change::cutfill_change;
use crate::choice::{no_constant, unmapped};
use crate::pointers::{free, give, give_handle, locked, output, refuse, required, slice, tell};
use crate::world::cutfill_world;

/// The state of a world's trains and turnouts at one tick.
pub struct cutfill_simulation(Mutex<Simulation>);

/// What an input does. However a train is driven, it halts for red signals, other trains, the end
/// of the track and turnouts that are set against it. Later versions may add more.
pub type cutfill_input_kind = u32;
/// The train drives itself: it cruises, slows in curves and serves its stops. `value` multiplies
/// its cruise speed, from 0 to 10.
pub const CUTFILL_INPUT_KIND_AUTOMATIC: cutfill_input_kind = 0;
/// The train is driven by two levers. `value` is the throttle and `brake` is the brake, each from 0
/// to 1.
pub const CUTFILL_INPUT_KIND_MANUAL: cutfill_input_kind = 1;
/// The train takes the speed `value` at once, in metres per second, from 0 to 1,000.
pub const CUTFILL_INPUT_KIND_SPEED: cutfill_input_kind = 2;
/// The train closes its doors if `value` is 0, and otherwise opens them. It must be standing.
pub const CUTFILL_INPUT_KIND_DOORS: cutfill_input_kind = 3;
/// The train changes its direction of travel. It must be standing.
pub const CUTFILL_INPUT_KIND_REVERSE: cutfill_input_kind = 4;
/// The turnout is set to normal if `value` is 0, and otherwise to reversed. It cannot be moved
/// while a train is on it.
pub const CUTFILL_INPUT_KIND_TURNOUT: cutfill_input_kind = 5;
/// The train is taken off the track.
pub const CUTFILL_INPUT_KIND_REMOVE: cutfill_input_kind = 6;

/// A command that a game gives to a simulation between two ticks.
#[repr(C)]
pub struct cutfill_input {
    /// What the input does.
    pub kind: cutfill_input_kind,
    /// The id of the train, or the index of the turnout, that the input is for.
    pub subject: u32,
    /// A number whose meaning depends on `kind`. It must not be NaN.
    pub value: f64,
    /// The brake of a manually driven train, from 0 to 1. For other kinds, set it to 0.
    pub brake: f64,
}

/// How far a simulation has run.
#[repr(C)]
pub struct cutfill_clock {
    /// The number of ticks so far.
    pub tick: u64,
    /// The time so far, in seconds: `tick` divided by `rate`.
    pub time: f64,
    /// The number of ticks in a second.
    pub rate: u32,
    /// Unused, and always 0.
    pub reserved: u32,
}

pub unsafe fn inside<'a>(
    simulation: *const cutfill_simulation,
) -> Outcome<MutexGuard<'a, Simulation>> {
    locked(&required(simulation, "simulation")?.0, "simulation")
}

pub unsafe fn give_simulation(
    out: *mut *mut cutfill_simulation,
    make: impl FnOnce() -> Outcome<Simulation>,
) -> Outcome {
    give_handle(out, || Ok(cutfill_simulation(make()?.into())))
}

pub unsafe fn read_input(input: *const cutfill_input) -> Outcome<Input> {
    let &cutfill_input { kind, subject: train, value, brake } = required(input, "input")?;
    let drive = |drive| Input::Drive { train, drive };
    Ok(match kind {
        _ if value.is_nan() => return refuse("input.value", "is not a number"),
        CUTFILL_INPUT_KIND_AUTOMATIC => drive(Drive::Automatic { pace: value }),
        CUTFILL_INPUT_KIND_MANUAL => drive(Drive::Manual { throttle: value, brake }),
        CUTFILL_INPUT_KIND_SPEED => drive(Drive::Direct { speed: value }),
        CUTFILL_INPUT_KIND_DOORS => Input::Doors { train, open: value != 0.0 },
        CUTFILL_INPUT_KIND_REVERSE => Input::Reverse { train },
        CUTFILL_INPUT_KIND_TURNOUT => Input::Turnout { turnout: train, reversed: value != 0.0 },
        CUTFILL_INPUT_KIND_REMOVE => Input::Remove { train },
        _ => return no_constant(kind, "CUTFILL_INPUT_KIND_", "input.kind"),
    })
}

/// The input that makes the train with this id drive so.
pub fn drive_for_c(drive: Drive, train: u32) -> cutfill_input {
    let (kind, value, brake) = match drive {
        Drive::Automatic { pace } => (CUTFILL_INPUT_KIND_AUTOMATIC, pace, 0.0),
        Drive::Manual { throttle, brake } => (CUTFILL_INPUT_KIND_MANUAL, throttle, brake),
        Drive::Direct { speed } => (CUTFILL_INPUT_KIND_SPEED, speed, 0.0),
        other => unmapped(other),
    };
    cutfill_input { kind, subject: train, value, brake }
}

pub unsafe fn read_train(json: *const c_void, length: u64) -> Outcome<Input> {
    Ok(Input::Add(TrainDesign::from_json(slice(json.cast::<u8>(), length, "json")?)?))
}

pub unsafe fn tell_newest(simulation: &Simulation, id: *mut u32) {
    simulation.trains().last().into_iter().for_each(|train| tell(id, train.id));
}

/// Makes a simulation of a world at tick 0, with the trains that the recipe lists. `rate` is the
/// number of ticks in a second, from 1 to 1,000.
///
/// `*out` receives the simulation. Free it with `cutfill_simulation_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_new(
    world: *const cutfill_world,
    rate: u32,
    out: *mut *mut cutfill_simulation,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_simulation(out, || Ok(Simulation::new(&required(world, "world")?.0, rate)?))
    })
}

/// Makes an independent copy of a simulation, to roll back to or to give to another thread.
///
/// `*out` receives the copy. Free it with `cutfill_simulation_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_new_copy(
    simulation: *const cutfill_simulation,
    out: *mut *mut cutfill_simulation,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_simulation(out, || Ok(inside(simulation)?.clone())))
}

/// Restores a simulation from a snapshot. The call fails if the snapshot is damaged, comes from a
/// newer release, or was taken in another world.
///
/// `snapshot` holds `length` bytes from `cutfill_simulation_snapshot`. `*out` receives the
/// simulation. Free it with `cutfill_simulation_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_new_restored(
    world: *const cutfill_world,
    snapshot: *const c_void,
    length: u64,
    out: *mut *mut cutfill_simulation,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (world, snapshot) =
            (&required(world, "world")?.0, slice(snapshot.cast(), length, "snapshot")?);
        give_simulation(out, || Ok(Simulation::restore(world, snapshot)?))
    })
}

/// Frees a simulation.
///
/// `simulation` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_free(simulation: *mut cutfill_simulation) {
    free(simulation);
}

/// Applies `input` to a train or a turnout. It takes effect in the next tick. An input that is
/// refused changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_apply(
    simulation: *mut cutfill_simulation,
    input: *const cutfill_input,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(simulation)?.apply(&read_input(input)?)?))
}

/// Puts a new train on the track, and gives its id. The JSON is that of one entry in a recipe's
/// `trains`. This is an input, so all peers must apply it at the same tick.
///
/// `json` holds `length` bytes. `*id` receives the train's id, unless `id` is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_add_train(
    simulation: *mut cutfill_simulation,
    json: *const c_void,
    length: u64,
    id: *mut u32,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut own = inside(simulation)?;
        own.apply(&read_train(json, length)?)?;
        tell_newest(&own, id);
        Ok(())
    })
}

/// Continues a simulation in `world`. Trains stay where they are, and turnouts stay as they are
/// set. The indices of routes, turnouts and markers are then those of the new world. The call fails
/// if the track under a train is gone or has moved. This is an input, so all peers must apply it at
/// the same tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_move_to(
    simulation: *mut cutfill_simulation,
    world: *const cutfill_world,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(simulation)?.move_to(&required(world, "world")?.0)?))
}

/// Applies `change` to a simulation's world, and continues in the changed world. The call fails if
/// the track under a train is gone or has moved. This is an input, so all peers must apply it at
/// the same tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_change(
    simulation: *mut cutfill_simulation,
    change: *const cutfill_change,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        Ok(inside(simulation)?.apply(&Input::Change(required(change, "change")?.0.clone()))?)
    })
}

/// Advances a simulation by `ticks` ticks. The events of those ticks replace the events of the
/// previous step. If the world's budget runs out, the call may fail in the middle of a tick.
///
/// `cutfill_simulation_events` gets the events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_step(
    simulation: *mut cutfill_simulation,
    ticks: u32,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        inside(simulation)?.try_step(ticks)?;
        Ok(())
    })
}

/// Gets the tick, the time and the tick rate of a simulation.
///
/// `*out` receives them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_clock(
    simulation: *const cutfill_simulation,
    out: *mut cutfill_clock,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let own = inside(simulation)?;
        output(out, "out")?.write(cutfill_clock {
            tick: own.tick(),
            time: own.time(),
            rate: own.rate(),
            reserved: 0,
        });
        Ok(())
    })
}

/// Gets the world that a simulation now runs in. That world reports no changed areas.
///
/// `*out` receives the world. Free it with `cutfill_world_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_world(
    simulation: *const cutfill_simulation,
    out: *mut *mut cutfill_world,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_handle(out, || Ok(cutfill_world(inside(simulation)?.world().clone(), Vec::new())))
    })
}

/// Gets a 32-byte digest of a simulation's whole state, including its world. Peers compare it to
/// see that they still agree.
///
/// `out` has room for 32 bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_digest(
    simulation: *const cutfill_simulation,
    out: *mut u8,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        output(out.cast(), "out")?.write(inside(simulation)?.digest().0);
        Ok(())
    })
}

/// Gets a simulation's whole state apart from its world, as bytes for a saved game or for a player
/// who joins late.
///
/// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the size alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_snapshot(
    simulation: *const cutfill_simulation,
    out: *mut u8,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give(inside(simulation)?.snapshot().into_iter(), out, capacity, needed))
}
