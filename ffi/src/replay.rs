//! Running a match again.

use std::ffi::{c_char, c_void};
use std::sync::{Mutex, MutexGuard};

use terrain::{Replay, ReplayOptions, Standing, Verdict};

use crate::assets::{cutfill_assets, loader};
use crate::audit::{cutfill_offence, offence_for_c};
use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::collider::cache_or_default;
use crate::pointers::{
    Growing, constant, free, give, give_handle, give_text, hand_over, locked, nth, optional,
    output, read_growing, refuse, required, slice, write_growing,
};
use crate::recipe::{cutfill_recipe_options, read_limits};
use crate::referee::read_key;
use crate::simulation::{cutfill_simulation, give_simulation};

/// A match, run again from its file, audit included. Feed it the file in pieces of any size and run it
/// as you go; its memory then does not grow with the file.
pub struct cutfill_replay(Mutex<Replay>, cutfill_assets);

/// How a replay stands. Only WHOLE is good. Later versions may add more.
pub type cutfill_standing = u32;
/// It has run to its end, and every checkpoint agrees.
pub const CUTFILL_STANDING_WHOLE: cutfill_standing = 0;
/// All agrees so far, but its end has not come. If all has been fed and run, it is cut short.
pub const CUTFILL_STANDING_UNFINISHED: cutfill_standing = 1;
/// A chunk's seal is broken, or the key is another. Nothing from there on was run.
pub const CUTFILL_STANDING_ALTERED: cutfill_standing = 2;
/// Its seals hold, but running it again gives another digest, or a record cannot be applied.
pub const CUTFILL_STANDING_DIFFERS: cutfill_standing = 3;

const STANDINGS: [(cutfill_standing, Standing); 4] = [
    (CUTFILL_STANDING_WHOLE, Standing::Whole),
    (CUTFILL_STANDING_UNFINISHED, Standing::Unfinished),
    (CUTFILL_STANDING_ALTERED, Standing::Altered),
    (CUTFILL_STANDING_DIFFERS, Standing::Differs),
];

/// What a replay is run with.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_replay_options {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// 0.
    pub reserved: u32,
    /// The most ticks that it may run: 100,000,000.
    pub max_ticks: u64,
    /// As for a collider: 0.
    pub cache_bytes: u64,
}

impl Growing for cutfill_replay_options {
    const DEFAULT: Self =
        Self { size: 0, reserved: 0, max_ticks: ReplayOptions::DEFAULT.max_ticks, cache_bytes: 0 };
    const FIRST_SIZE: u32 = 24;
}

/// How far a replay holds. Whether its players cheated is another matter.
#[repr(C)]
pub struct cutfill_verdict {
    /// The tick that it has run to: where it differs, that of the first checkpoint that does.
    pub tick: u64,
    /// The tick of the last checkpoint that agrees.
    pub agreed: u64,
    /// How many checkpoints agree.
    pub checkpoints: u64,
    /// How many offences there have been, taken or not.
    pub offences: u64,
    /// The bytes whose seals hold.
    pub bytes: u64,
    /// The outcome.
    pub standing: cutfill_standing,
    /// 0.
    pub reserved: u32,
}

unsafe fn inside<'a>(replay: *const cutfill_replay) -> Outcome<MutexGuard<'a, Replay>> {
    locked(&required(replay, "replay")?.0, "replay")
}

/// Sets the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_options_default(
    options: *mut cutfill_replay_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// One that has been fed nothing. `options`, the `limits` for its recipe, the match's `key` and the
/// `assets` that its grids name may each be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_new(
    options: *const cutfill_replay_options,
    limits: *const cutfill_recipe_options,
    key: *const u8,
    assets: *const cutfill_assets,
    out: *mut *mut cutfill_replay,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (given, mut own) = (read_growing(options, "options")?, ReplayOptions::DEFAULT);
        (own.max_ticks, own.cache_bytes) = (given.max_ticks, cache_or_default(given.cache_bytes));
        (own.limits, own.key) = (read_limits(limits)?, read_key(key)?);
        let assets = optional(assets, "assets")?.cloned().unwrap_or_default();
        give_handle(out, || Ok(cutfill_replay(Replay::new(&own).into(), assets)))
    })
}

/// No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_free(replay: *mut cutfill_replay) {
    free(replay);
}

/// Gives it the next bytes of the file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_replay_feed(
    replay: *mut cutfill_replay,
    bytes: *const c_void,
    length: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(replay)?.feed(slice(bytes.cast(), length, "bytes")?)?))
}

/// Runs what it has been fed, but no further than the tick `until`: UINT64_MAX, to verify. It fails for
/// what is no replay, is of a newer version, or passes a limit; all else is in the verdict.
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

/// How far it holds, by what it has run.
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
            standing: constant(&STANDINGS, &standing),
            reserved: 0,
        });
        Ok(())
    })
}

/// The same in a line, with its cause.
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

/// A copy of the simulation as far as it has run, once the file's setup has been.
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

/// As `cutfill_audit_take_offences`.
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

/// The ticks of the game's own records in what the last run covered. `*needed` is as for text.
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

/// The bytes of one of those. `*needed` is as for text.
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
