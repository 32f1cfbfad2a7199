//! A server's match.

use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard};

use terrain::{Digest, Input, Match, MatchOptions};

use crate::audit::{
    cutfill_offence, cutfill_policy, cutfill_shot, cutfill_sighting, each_shot, each_sighting,
    offence_for_c, read_policy,
};
use crate::boundary::{Outcome, call, cutfill_error, cutfill_flag, cutfill_status};
use crate::change::cutfill_change;
use crate::collider::{cache_or_default, cutfill_surface, read_surface};
use crate::pointers::{
    Growing, free, give_handle, hand_over, locked, optional, read_growing, required, slice, tell,
    write_growing,
};
use crate::simulation::{
    self, cutfill_input, cutfill_simulation, give_simulation, read_input, read_train, tell_newest,
};

/// A simulation, an audit that follows its world, and a replay of all that they are told. What is
/// refused is not recorded.
pub struct cutfill_match(Mutex<Match>);

/// How a match is recorded.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_match_options {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// The ticks from one checkpoint to the next, up to 65,536. With 0, the default, a second's.
    pub checkpoint_every: u32,
    /// As for a collider: 0.
    pub cache_bytes: u64,
}

impl Growing for cutfill_match_options {
    const DEFAULT: Self = Self { size: 0, checkpoint_every: 0, cache_bytes: 0 };
    const FIRST_SIZE: u32 = 16;
}

pub unsafe fn read_key(key: *const u8) -> Outcome<[u8; 32]> {
    Ok(optional(key.cast(), "key")?.copied().unwrap_or_default())
}

unsafe fn inside<'a>(live: *const cutfill_match) -> Outcome<MutexGuard<'a, Match>> {
    locked(&required(live, "match")?.0, "match")
}

/// Sets the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_options_default(
    options: *mut cutfill_match_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// Begins with a copy of `simulation`, whose tick counts as a checkpoint. `surface`, `policy`, `options`
/// and `key` may be NULL. The key is 32 secret bytes, without which nobody can alter the replay unseen,
/// nor verify it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_new(
    simulation: *const cutfill_simulation,
    surface: *const cutfill_surface,
    policy: *const cutfill_policy,
    options: *const cutfill_match_options,
    key: *const u8,
    out: *mut *mut cutfill_match,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (given, mut own) = (read_growing(options, "options")?, MatchOptions::DEFAULT);
        (own.surface, own.policy, own.key) =
            (read_surface(surface)?, read_policy(policy)?, read_key(key)?);
        (own.checkpoint_every, own.cache_bytes) =
            (given.checkpoint_every, cache_or_default(given.cache_bytes));
        let simulation = simulation::inside(simulation)?.clone();
        give_handle(out, || Ok(cutfill_match(Match::new(simulation, &own)?.into())))
    })
}

/// No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_free(live: *mut cutfill_match) {
    free(live);
}

/// A copy of its simulation as it is now, with the events of its last step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_simulation(
    live: *const cutfill_match,
    out: *mut *mut cutfill_simulation,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_simulation(out, || Ok(inside(live)?.simulation().clone())))
}

/// As `cutfill_simulation_apply`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_apply(
    live: *mut cutfill_match,
    input: *const cutfill_input,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(live)?.apply(&read_input(input)?)?))
}

/// As `cutfill_simulation_add_train`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_add_train(
    live: *mut cutfill_match,
    json: *const c_void,
    length: u64,
    id: *mut u32,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut own = inside(live)?;
        own.apply(&read_train(json, length)?)?;
        tell_newest(own.simulation(), id);
        Ok(())
    })
}

/// As `cutfill_simulation_change`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_change(
    live: *mut cutfill_match,
    change: *const cutfill_change,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(live)?.apply(&Input::Change(required(change, "change")?.0.clone()))?))
}

/// As `cutfill_simulation_step`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_step(
    live: *mut cutfill_match,
    ticks: u32,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        inside(live)?.step(ticks)?;
        Ok(())
    })
}

/// As `cutfill_audit_sightings`. Times are the simulation's, and at most the policy's latency ahead of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_sightings(
    live: *mut cutfill_match,
    sightings: *const cutfill_sighting,
    count: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut own = inside(live)?;
        each_sighting(sightings, count, &mut |sighting| own.sighting(sighting))
    })
}

/// As `cutfill_audit_shots`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_shots(
    live: *mut cutfill_match,
    shots: *const cutfill_shot,
    count: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut own = inside(live)?;
        each_shot(shots, count, &mut |shot| own.shot(shot))
    })
}

/// Judges the 32 bytes of a player's `cutfill_simulation_digest` at one of the last 1,024 checkpoints,
/// taken before that tick's inputs. A wrong one is an offence. `is_right` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_claim(
    live: *mut cutfill_match,
    player: u32,
    tick: u64,
    digest: *const u8,
    is_right: *mut cutfill_flag,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let digest = Digest(*required(digest.cast(), "digest")?);
        tell(is_right, inside(live)?.claim(player, tick, &digest)?.into());
        Ok(())
    })
}

/// Keeps up to 16 MiB of the game's own, which a replay gives back at this tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_note(
    live: *mut cutfill_match,
    bytes: *const c_void,
    length: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(live)?.note(slice(bytes.cast(), length, "bytes")?)?))
}

/// Ends the replay. Without this, it counts as cut short.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_finish(
    live: *mut cutfill_match,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(live)?.finish()?))
}

/// As `cutfill_audit_take_offences`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_take_offences(
    live: *mut cutfill_match,
    out: *mut cutfill_offence,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut own = inside(live)?;
        if hand_over(own.offences().iter().map(offence_for_c), out, capacity, needed)? {
            own.take_offences();
        }
        Ok(())
    })
}

/// Likewise takes the next bytes of the replay, to append to a file. They come at each checkpoint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_take_bytes(
    live: *mut cutfill_match,
    out: *mut u8,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut own = inside(live)?;
        if hand_over(own.bytes().iter().copied(), out, capacity, needed)? {
            own.take_bytes();
        }
        Ok(())
    })
}
