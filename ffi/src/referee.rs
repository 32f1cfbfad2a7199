//! Matches
//!
//! A match is a server's side of a game in one handle: a simulation, an audit that follows the
//! simulation's world, and a recorder that writes all that they are told into a replay file.
//! Whatever is refused is not recorded. At regular checkpoints the simulation's digest is recorded
//! too.
//!
//! The parameter `live` is the match. Once a match is finished, it refuses all further input.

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
use crate::cues::{cutfill_cues, each_cue};
use crate::pointers::{
    Growing, free, give_handle, hand_over, locked, optional, read_growing, required, slice, tell,
    write_growing,
};
use crate::simulation::{
    self, cutfill_input, cutfill_simulation, give_simulation, read_input, read_train, tell_newest,
};

/// A simulation and an audit, with a replay of everything that they are told.
pub struct cutfill_match(Mutex<Match>);

/// How a match is recorded.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_match_options {
    /// The size of this struct in bytes, which `cutfill_match_options_default` sets.
    pub size: u32,
    /// The number of ticks from one checkpoint to the next, up to 65,536. Default: 0, which means
    /// one second.
    pub checkpoint_every: u32,
    /// The most bytes for the audit's cache of triangles. Default: 0, which means 128 MiB.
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

/// Fills match options with their defaults.
///
/// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_options_default(
    options: *mut cutfill_match_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// Starts a match from a copy of a simulation, whose current tick is the first checkpoint. Players
/// are judged by `policy`, on the triangles that `surface` describes. `key` is 32 secret bytes that
/// seal the replay: without them nobody can verify it, or alter it unnoticed.
///
/// `surface`, `policy` and `options` may each be NULL, for the defaults. `key` may be NULL; the
/// seals then guard only against accidents. `*out` receives the match. Free it with
/// `cutfill_match_free`.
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

/// Frees a match, with any offences and replay bytes that were not taken.
///
/// `live` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_free(live: *mut cutfill_match) {
    free(live);
}

/// Gets a copy of a match's simulation as it is now, with the events of the last step. Changing the
/// copy does not affect the match.
///
/// `*out` receives the copy. Free it with `cutfill_simulation_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_simulation(
    live: *const cutfill_match,
    out: *mut *mut cutfill_simulation,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_simulation(out, || Ok(inside(live)?.simulation().clone())))
}

/// Applies `input` to a train or a turnout of a match, and records it. It takes effect in the next
/// tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_apply(
    live: *mut cutfill_match,
    input: *const cutfill_input,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(live)?.apply(&read_input(input)?)?))
}

/// Puts a new train on the track of a match, records that, and gives the train's id. The JSON is
/// that of one entry in a recipe's `trains`.
///
/// `json` holds `length` bytes. `*id` receives the train's id, unless `id` is NULL.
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

/// Applies `change` to the world of a match, and records it. The simulation and the audit continue
/// in the changed world. The call fails if the track under a train is gone or has moved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_change(
    live: *mut cutfill_match,
    change: *const cutfill_change,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(live)?.apply(&Input::Change(required(change, "change")?.0.clone()))?))
}

/// Advances a match by `ticks` ticks, and records each checkpoint on the way.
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

/// Judges and records a list of sightings in order. Their times are on the simulation's clock, and
/// may be ahead of it by at most the policy's latency. If a sighting is not valid, the call fails
/// and the error names it. The sightings before that one have then been judged.
///
/// `sightings` holds `count` sightings.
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

/// Judges each of a list of shots as an audit does, and records them. Their times are on
/// the simulation's clock, and may be ahead of it by at most the policy's latency. If a shot is not
/// valid, the call fails and the error names it. The shots before that one have then been judged.
///
/// `shots` holds `count` shots.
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

/// Judges whether the simulation digest that `player` claims for `tick` equals the server's. A
/// wrong digest is an offence. The tick must be one of the last 1,024 checkpoints, and the player
/// takes the digest before applying that tick's inputs.
///
/// `digest` holds the 32 bytes from the player's `cutfill_simulation_digest`. `*is_right` receives
/// 1 if the digest is right and 0 if not, unless `is_right` is NULL.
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

/// Records up to 16 MiB of the game's own data in the replay, which gives it back at this tick.
///
/// `bytes` holds `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_note(
    live: *mut cutfill_match,
    bytes: *const c_void,
    length: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(live)?.note(slice(bytes.cast(), length, "bytes")?)?))
}

/// Ends a match and seals its replay. Take the last bytes of the replay afterwards. A replay that
/// was never finished counts as cut short.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_finish(
    live: *mut cutfill_match,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(live)?.finish()?))
}

/// Takes all the offences that a match has found, in order, and removes them from the match. Call
/// this regularly, or they pile up.
///
/// `out` has room for `capacity` offences. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone. None is removed if you only
/// ask, or if they do not all fit.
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

/// Takes the next bytes of the replay, to append to its file, and removes them from the match. New
/// bytes are ready at each checkpoint, and when the match is finished. Call this regularly, or they
/// pile up.
///
/// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the size alone. None is removed if you only ask,
/// or if they do not all fit.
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

/// Gives a match a list of `cues` at its present time, records them, and empties the list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_match_cue(
    live: *mut cutfill_match,
    cues: *mut cutfill_cues,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut own = inside(live)?;
        each_cue(cues, &mut |cue| own.cue(cue))
    })
}
