//! Replays
//!
//! A replay runs a match again from its file, audit included, to verify it or to watch it. Feed it
//! the file in pieces of any size, and run it as you go. Its memory then does not grow with the
//! file.

use std::ffi::{c_char, c_void};
use std::sync::{Mutex, MutexGuard};

use terrain::{Budget, Policy, Replay, ReplayOptions, Standing, Verdict};

use crate::assets::{cutfill_assets, loader};
use crate::audit::{cutfill_offence, cutfill_policy, offence_for_c, read_policy};
use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::budget::cutfill_budget;
use crate::choice::Choice;
use crate::collider::cache_or_default;
use crate::pointers::{
    Growing, free, give, give_handle, give_text, hand_over, locked, nth, optional, output,
    read_growing, refuse, required, slice, write_growing,
};
use crate::recipe::{cutfill_recipe_options, read_limits};
use crate::referee::read_key;
use crate::simulation::{cutfill_simulation, give_simulation};

/// A match that is being run again from its file.
pub struct cutfill_replay(Mutex<Replay>, cutfill_assets, Budget);

/// The outcome of a replay so far. Only a whole replay is verified. Later versions may add more.
pub type cutfill_standing = u32;
/// The replay has run to its end, and every checkpoint agrees.
pub const CUTFILL_STANDING_WHOLE: cutfill_standing = 0;
/// Everything agrees so far, but the end has not come. If the whole file has been fed and run, it
/// was cut short.
pub const CUTFILL_STANDING_UNFINISHED: cutfill_standing = 1;
/// The seal on a part of the file is broken, or the key is wrong. Nothing from that part on was
/// run.
pub const CUTFILL_STANDING_ALTERED: cutfill_standing = 2;
/// The seals hold, but running the match again gives another digest, or a recorded input cannot be
/// applied.
pub const CUTFILL_STANDING_DIFFERS: cutfill_standing = 3;

impl Choice for Standing {
    const PREFIX: &str = "CUTFILL_STANDING_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_STANDING_WHOLE, Self::Whole),
        (CUTFILL_STANDING_UNFINISHED, Self::Unfinished),
        (CUTFILL_STANDING_ALTERED, Self::Altered),
        (CUTFILL_STANDING_DIFFERS, Self::Differs),
    ];
}

/// The resources that a replay may use.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_replay_options {
    /// The size of this struct in bytes, which `cutfill_replay_options_default` sets.
    pub size: u32,
    /// Unused. Set it to 0.
    pub reserved: u32,
    /// The most ticks that the replay may run. Default: 100,000,000.
    pub max_ticks: u64,
    /// The most bytes for the audit's cache of triangles. Default: 0, which means 128 MiB.
    pub cache_bytes: u64,
}

impl Growing for cutfill_replay_options {
    const DEFAULT: Self =
        Self { size: 0, reserved: 0, max_ticks: ReplayOptions::DEFAULT.max_ticks, cache_bytes: 0 };
    const FIRST_SIZE: u32 = 24;
}

/// How much of a replay has been verified. A whole replay may still hold offences.
#[repr(C)]
pub struct cutfill_verdict {
    /// The tick that the replay has run to. If the replay differs, this is the first checkpoint
    /// that does.
    pub tick: u64,
    /// The tick of the last checkpoint that agrees.
    pub agreed: u64,
    /// The number of checkpoints that agree.
    pub checkpoints: u64,
    /// The number of offences so far, including those that you have taken.
    pub offences: u64,
    /// The number of bytes of the file whose seals hold.
    pub bytes: u64,
    /// The outcome so far.
    pub standing: cutfill_standing,
    /// Unused, and always 0.
    pub reserved: u32,
}

unsafe fn inside<'a>(replay: *const cutfill_replay) -> Outcome<MutexGuard<'a, Replay>> {
    locked(&required(replay, "replay")?.0, "replay")
}

unsafe fn give_replay(
    options: *const cutfill_replay_options,
    limits: *const cutfill_recipe_options,
    key: *const u8,
    assets: *const cutfill_assets,
    policy: Option<Policy>,
    out: *mut *mut cutfill_replay,
) -> Outcome {
    let (given, mut own) = (read_growing(options, "options")?, ReplayOptions::DEFAULT);
    (own.max_ticks, own.cache_bytes) = (given.max_ticks, cache_or_default(given.cache_bytes));
    (own.limits, own.key, own.policy) = (read_limits(limits)?, read_key(key)?, policy);
    let (assets, replay) =
        (optional(assets, "assets")?.cloned().unwrap_or_default(), Replay::new(&own));
    let budget = replay.budget().clone();
    give_handle(out, || Ok(cutfill_replay(replay.into(), assets, budget)))
}

/// Fills replay options with their defaults.
///
/// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_options_default(
    options: *mut cutfill_replay_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// Makes a replay that has not been fed yet. `limits` bounds all the work that the file causes, `key`
/// is the 32 bytes that the match was sealed with, and `assets` holds the assets that the match's recipe
/// and changes name.
///
/// `options` and `limits` may each be NULL, for the defaults. `key` may be NULL if the match had
/// none, and `assets` if it used none. `*out` receives the replay. Free it with
/// `cutfill_replay_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_new(
    options: *const cutfill_replay_options,
    limits: *const cutfill_recipe_options,
    key: *const u8,
    assets: *const cutfill_assets,
    out: *mut *mut cutfill_replay,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_replay(options, limits, key, assets, None, out))
}

/// Makes a replay that judges players by `policy`, in place of all the policies that its file has.
/// Whoever made the file chose those. Vehicles are judged by the default for them.
///
/// `policy` may be NULL, for the defaults. `options`, `limits`, `key`, `assets` and `out` are as for
/// `cutfill_replay_new`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_new_judging(
    options: *const cutfill_replay_options,
    limits: *const cutfill_recipe_options,
    key: *const u8,
    assets: *const cutfill_assets,
    policy: *const cutfill_policy,
    out: *mut *mut cutfill_replay,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_replay(options, limits, key, assets, Some(read_policy(policy)?), out))
}

/// Gets the one budget that covers all of a replay. Through it another thread can follow a run and
/// cancel it, which ends the replay. This call does not wait for a run.
///
/// `*out` receives a handle to it. Free that with `cutfill_budget_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_budget(
    replay: *const cutfill_replay,
    out: *mut *mut cutfill_budget,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_handle(out, || Ok(cutfill_budget(required(replay, "replay")?.2.clone()))))
}

/// Gets what a replay judges by, as one line for people: the players' policy, and how many other
/// policies and objects the file has given so far. The text is empty until the start of the file
/// has been run.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_policy_text(
    replay: *const cutfill_replay,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let own = inside(replay)?;
        let Verdict { policies, objects, .. } = own.verdict();
        let text = own
            .policy()
            .map(|policy| format!("{policy}; {policies} more policies and {objects} objects"));
        give_text(&text.unwrap_or_default(), out, capacity, needed)
    })
}

/// Frees a replay.
///
/// `replay` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_free(replay: *mut cutfill_replay) {
    free(replay);
}

/// Gives a replay the next bytes of its file. Nothing is run yet.
///
/// `bytes` holds `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_feed(
    replay: *mut cutfill_replay,
    bytes: *const c_void,
    length: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(replay)?.feed(slice(bytes.cast(), length, "bytes")?)?))
}

/// Runs what a replay has been fed, but no further than the tick `until`. The call fails if the
/// file is not a replay, comes from a newer release, names a missing asset or exceeds a limit.
/// Every later run then fails too. A file that was altered or that differs is not a failure: the
/// verdict tells of it.
///
/// To verify a whole file, pass UINT64_MAX for `until`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_run(
    replay: *mut cutfill_replay,
    until: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let assets = loader(&required(replay, "replay")?.1)?;
        Ok(inside(replay)?.run_with_assets(until, assets)?)
    })
}

/// Gets the verdict on what a replay has run so far.
///
/// `*out` receives the verdict.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_verdict(
    replay: *const cutfill_replay,
    out: *mut cutfill_verdict,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let Verdict { standing, tick, agreed, checkpoints, offences, bytes, .. } =
            inside(replay)?.verdict();
        output(out, "out")?.write(cutfill_verdict {
            tick,
            agreed,
            checkpoints,
            offences,
            bytes,
            standing: standing.for_c(),
            reserved: 0,
        });
        Ok(())
    })
}

/// Gets the verdict on what a replay has run so far as one line for people, with the cause if
/// something is wrong.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_verdict_text(
    replay: *const cutfill_replay,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_text(&inside(replay)?.verdict().to_string(), out, capacity, needed))
}

/// Gets a copy of the simulation at the tick that a replay has run to. The call fails until the
/// replay has run the start of its file, which holds the recipe.
///
/// `*out` receives the copy. Free it with `cutfill_simulation_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_simulation(
    replay: *const cutfill_replay,
    out: *mut *mut cutfill_simulation,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_simulation(out, || {
            inside(replay)?
                .simulation()
                .cloned()
                .map_or_else(|| refuse("replay", "has not run its setup yet"), Ok)
        })
    })
}

/// Takes all the offences that a replay has found, in order, and removes them from the replay. Call
/// this regularly, or they pile up.
///
/// `out` has room for `capacity` offences. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone. None is removed if you only
/// ask, or if they do not all fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_take_offences(
    replay: *mut cutfill_replay,
    out: *mut cutfill_offence,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut own = inside(replay)?;
        if hand_over(own.offences().iter().map(offence_for_c), out, capacity, needed)? {
            own.take_offences();
        }
        Ok(())
    })
}

/// Gets the tick of each note that the last run passed, in order. A note is data of the game's own
/// that the match recorded.
///
/// `out` has room for `capacity` ticks. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_note_ticks(
    replay: *const cutfill_replay,
    out: *mut u64,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give(inside(replay)?.notes().iter().map(|note| note.tick), out, capacity, needed)
    })
}

/// Gets the bytes of the note at `index`, among the notes that the last run passed.
///
/// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the size alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_note(
    replay: *const cutfill_replay,
    index: u32,
    out: *mut u8,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give(
            nth(inside(replay)?.notes(), index, "notes")?.bytes.iter().copied(),
            out,
            capacity,
            needed,
        )
    })
}
