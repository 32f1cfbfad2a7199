//! Whether two hosts have the same world.

use terrain::{Challenge, Digest};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_flag, cutfill_status};
use crate::pointers::{give, output, refuse, required, slice};
use crate::samples::{cutfill_grid, read_grid};
use crate::world::cutfill_world;

/// A server's question about some samples of a tile. Both sides answer it, and where the answers
/// differ it is narrowed, until one sample is left.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_challenge {
    /// The first sample in question, counted with x fastest. Begin with 0.
    pub first: u32,
    /// How many are in question. Begin with all.
    pub count: u32,
    /// Into how many parts they are divided: 1 to 4,096.
    pub parts: u32,
    /// 0.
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

/// For the handshake: writes 32 bytes that stand for the recipe's version, its meaning and the seed.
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

/// Writes 32 bytes for each part of a challenge about `grid`, but for no more parts than it has samples.
/// `nonce` is 16 random bytes of the server's, new for each client. `*needed` is as for text.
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

/// Says whether two answers differ. `*next` is then the question about the first part that does, and
/// else the same.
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
