//! Checking that peers have the same world
//!
//! Compare world digests when a client joins. To check the heights that a client really computes,
//! send it a challenge about a tile. Both sides answer it. Where the answers differ, narrow the
//! challenge and ask again, until one sample is left. A right answer does not prove that a client
//! is honest.

use terrain::{Challenge, Digest};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_flag, cutfill_status};
use crate::pointers::{give, output, refuse, required, slice};
use crate::samples::{cutfill_grid, read_grid};
use crate::world::cutfill_world;

/// A question about a run of samples in a grid. The run is divided into parts, and an answer has a
/// digest for each part.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_challenge {
    /// The index of the first sample in question, counted row by row. Start with 0.
    pub first: u32,
    /// The number of samples in question. Start with all the grid's samples.
    pub count: u32,
    /// The number of parts, from 1 to 4,096.
    pub parts: u32,
    /// Unused. Set it to 0.
    pub reserved: u32,
}

unsafe fn read(
    grid: *const cutfill_grid,
    given: *const cutfill_challenge,
    nonce: [u8; 16],
) -> Outcome<Challenge> {
    let (given, mut own) =
        (required(given, "challenge")?, Challenge::new(&read_grid(grid)?, nonce));
    (own.first, own.count, own.parts) = (given.first, given.count, given.parts);
    Ok(own)
}

unsafe fn digests(bytes: *const u8, length: u64, name: &str) -> Outcome<Vec<Digest>> {
    match slice(bytes, length, name)?.as_chunks() {
        (all, []) if all.len() <= 4096 => Ok(all.iter().map(|&own| Digest(own)).collect()),
        _ => refuse(name, format_args!("{length} bytes are no answer")),
    }
}

/// Gets a 32-byte digest of a world's recipe version, the recipe's meaning and the seed. Worlds
/// with the same digest give the same bits, so peers can compare it in their handshake.
///
/// `out` has room for 32 bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_digest(
    world: *const cutfill_world,
    out: *mut u8,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        output(out.cast(), "out")?.write(required(world, "world")?.0.digest().0);
        Ok(())
    })
}

/// Answers `challenge` about `grid`, with a 32-byte digest of the heights in each part. A challenge
/// with fewer samples than parts gets one digest for each sample. `nonce` is 16 random bytes that
/// the server picks anew for each client, so that no answer can be copied.
///
/// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the size alone. `32 * parts` bytes are always
/// enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_answer(
    world: *const cutfill_world,
    grid: *const cutfill_grid,
    challenge: *const cutfill_challenge,
    nonce: *const u8,
    out: *mut u8,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let challenge = read(grid, challenge, *required(nonce.cast(), "nonce")?)?;
        let bytes: Vec<_> =
            required(world, "world")?.0.answer(&challenge)?.iter().flat_map(|own| own.0).collect();
        give(bytes.into_iter(), out, capacity, needed)
    })
}

/// Compares two answers to `challenge` about `grid`. If they differ, it gives the next challenge,
/// which is about the first part that differs.
///
/// `ours` holds `our_length` bytes and `theirs` holds `their_length`, each from
/// `cutfill_world_answer`. `*differs` receives 1 if the answers differ, and 0 if not. `*next`
/// receives the narrowed challenge, or the same challenge if the answers agree.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_challenge_narrow(
    grid: *const cutfill_grid,
    challenge: *const cutfill_challenge,
    ours: *const u8,
    our_length: u64,
    theirs: *const u8,
    their_length: u64,
    next: *mut cutfill_challenge,
    differs: *mut cutfill_flag,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (own, ours) = (read(grid, challenge, [0; 16])?, digests(ours, our_length, "ours")?);
        let narrowed = own.narrowed(&ours, &digests(theirs, their_length, "theirs")?)?;
        let (Challenge { first, count, parts, .. }, outputs) =
            (narrowed.unwrap_or(own), (output(next, "next")?, output(differs, "differs")?));
        outputs.0.write(cutfill_challenge { first, count, parts, reserved: 0 });
        outputs.1.write(narrowed.is_some().into());
        Ok(())
    })
}
