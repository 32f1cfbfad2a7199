//! The library and its thread pools
//!
//! These functions need no world. The library starts no thread unless you make a pool. Pass the
//! pool to a function that takes one, and the work is spread over its threads. A pool changes the
//! speed, never the result.

use std::ffi::c_char;

use terrain::SimdLevel;

use crate::boundary::{call, cutfill_error, cutfill_status, quietly};
use crate::pointers::{free, give_handle, give_text};
use crate::pool::Pool;

/// The version of the ABI that this header declares. A library whose `cutfill_abi_version` is at
/// least this number exports everything in this header.
pub const CUTFILL_ABI_VERSION: u32 = 2;

/// A set of worker threads. Any number of calls may share one pool at the same time.
pub struct cutfill_pool(pub Pool);

/// Returns the height in metres of the built-in `planet` (recipe version 1) at `x`, `z` under
/// `seed`, or NaN if a coordinate is NaN or beyond +-1e9 m. No release will change the result. The
/// function keeps no state and allocates nothing, so every call may have another seed.
#[unsafe(no_mangle)]
pub extern "C" fn cutfill_height(x: f64, z: f64, seed: u32) -> f64 {
    quietly(f64::NAN, || terrain::planet_height(x, z, seed).unwrap_or(f64::NAN))
}

/// Returns the ABI version of the linked library, which is higher for each release that adds to it.
#[unsafe(no_mangle)]
pub extern "C" fn cutfill_abi_version() -> u32 {
    CUTFILL_ABI_VERSION
}

/// Returns the newest recipe `version` that the linked library can read.
#[unsafe(no_mangle)]
pub extern "C" fn cutfill_recipe_version() -> u32 {
    terrain::RECIPE_VERSION
}

/// Returns the release number of the linked library, such as "0.1.0".
///
/// The text ends with a NUL and belongs to the library: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn cutfill_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Gets the name of the instruction set that the library uses on this CPU: avx512, avx2, sse2,
/// neon, simd128 or scalar.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simd_level(
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_text(SimdLevel::best().name(), out, capacity, needed))
}

/// Starts a pool of `threads` worker threads, up to 1,024. With 0 it starts one for each core.
///
/// `*out` receives the pool. Free it with `cutfill_pool_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_pool_new(
    threads: u32,
    out: *mut *mut cutfill_pool,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_handle(out, || Ok(cutfill_pool(Pool::new(threads as usize)?))))
}

/// Frees a pool, and returns when all its threads have ended.
///
/// `pool` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_pool_free(pool: *mut cutfill_pool) {
    free(pool);
}
