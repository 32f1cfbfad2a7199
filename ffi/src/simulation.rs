//! Simulations: making, driving, saving and comparing them.

use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard};

use terrain::{Drive, Input, Simulation, TrainDesign};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::change::cutfill_change;
use crate::pointers::{free, give, give_handle, locked, output, refuse, required, slice, tell};
use crate::world::cutfill_world;

/// A world's trains and turnouts at one tick. The same inputs give the same bits everywhere.
pub struct cutfill_simulation(Mutex<Simulation>);

/// What an input does. However a train is driven, it halts for red signals, other trains, the track's
/// end and turnouts that are set against it. Later versions may add more.
pub type cutfill_input_kind = u32;
/// The train cruises, eases in curves and serves its stops. `value` multiplies its cruise speed: 0 to 10.
pub const CUTFILL_INPUT_KIND_AUTOMATIC: cutfill_input_kind = 0;
/// The train has `value` of its throttle and `brake` of its brake, each from 0 to 1.
pub const CUTFILL_INPUT_KIND_MANUAL: cutfill_input_kind = 1;
/// The train has the speed `value` at once, in metres per second.
pub const CUTFILL_INPUT_KIND_SPEED: cutfill_input_kind = 2;
/// The train, which must stand, closes its doors if `value` is 0, and else opens them.
pub const CUTFILL_INPUT_KIND_DOORS: cutfill_input_kind = 3;
/// The train, which must stand, turns back.
pub const CUTFILL_INPUT_KIND_REVERSE: cutfill_input_kind = 4;
/// The turnout, which no train may stand on, is normal if `value` is 0, and else reversed.
pub const CUTFILL_INPUT_KIND_TURNOUT: cutfill_input_kind = 5;
/// The train is taken off.
pub const CUTFILL_INPUT_KIND_REMOVE: cutfill_input_kind = 6;

/// Something that a game tells a simulation between two ticks.
#[repr(C)]
pub struct cutfill_input {
    /// What it does.
    pub kind: cutfill_input_kind,
    /// A train's id, or a turnout's index.
    pub subject: u32,
    /// As its kind says.
    pub value: f64,
    /// As its kind says; else 0.
    pub brake: f64,
}

/// Where a simulation is in time.
#[repr(C)]
pub struct cutfill_clock {
    /// The ticks that it has made.
    pub tick: u64,
    /// The same, in seconds.
    pub time: f64,
    /// Its ticks a second.
    pub rate: u32,
    /// 0.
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
        _ => return refuse("input.kind", format_args!("{kind} is unknown")),
    })
}

pub unsafe fn read_train(json: *const c_void, length: u64) -> Outcome<Input> {
    Ok(Input::Add(TrainDesign::from_json(slice(json.cast::<u8>(), length, "json")?)?))
}

pub unsafe fn tell_newest(simulation: &Simulation, id: *mut u32) {
    simulation.trains().last().into_iter().for_each(|train| tell(id, train.id));
}

/// At tick 0, with the recipe's `trains`, and with from 1 to 1,000 ticks a second.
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

/// One that goes on as `simulation` would: to roll back to, or for another thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_new_copy(
    simulation: *const cutfill_simulation,
    out: *mut *mut cutfill_simulation,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_simulation(out, || Ok(inside(simulation)?.clone())))
}

/// The simulation of a snapshot, which must be of this world.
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

/// No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_free(simulation: *mut cutfill_simulation) {
    free(simulation);
}

/// Takes an input, which bears on the next tick. Peers that apply the same at the same ticks, in the
/// same order, agree. One that is refused changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_apply(
    simulation: *mut cutfill_simulation,
    input: *const cutfill_input,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(simulation)?.apply(&read_input(input)?)?))
}

/// An input that puts a train on the track. The JSON is that of an entry in a recipe's `trains`. `id`
/// may be NULL.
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

/// An input that goes on in another world. Trains stay where they are, and turnouts as they are set.
/// It is refused if the track under a train is gone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_move_to(
    simulation: *mut cutfill_simulation,
    world: *const cutfill_world,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(simulation)?.move_to(&required(world, "world")?.0)?))
}

/// As `cutfill_simulation_move_to`, to the world that a change makes of its own.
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

/// Makes some ticks. `cutfill_simulation_events` then says what happened in them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simulation_step(
    simulation: *mut cutfill_simulation,
    ticks: u32,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        inside(simulation)?.step(ticks);
        Ok(())
    })
}

/// Its tick, its time and its rate.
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

/// The world that it runs in now. It has no changed areas.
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

/// Writes 32 bytes that stand for all its state, its world's included.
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

/// All its state but its world, for a late joiner or a file. `*needed` is as for text.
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
