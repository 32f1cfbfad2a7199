//! What needs no world.

use std::ffi::c_char;

use terrain::SimdLevel;

use crate::boundary::{call, cutfill_error, cutfill_status, quietly};
use crate::pointers::{free, give_handle, give_text};
use crate::pool::Pool;

/// The ABI that this header declares. A library whose own is this or higher has all of it.
pub const CUTFILL_ABI_VERSION: u32 = 2;

/// Worker threads.
pub struct cutfill_pool(pub Pool);

/// The height of the version-1 `planet` at x, z, for ever; NaN for bad input.
/// It keeps no state and allocates nothing, so every call may have a new seed.
#[unsafe(no_mangle)]
pub extern "C" fn cutfill_height(x: f64, z: f64, seed: u32) -> f64 {
    quietly(f64::NAN, || terrain::planet_height(x, z, seed).unwrap_or(f64::NAN))
}

/// The linked library's `CUTFILL_ABI_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn cutfill_abi_version() -> u32 {
    CUTFILL_ABI_VERSION
}

/// The newest recipe version that the linked library reads.
#[unsafe(no_mangle)]
pub extern "C" fn cutfill_recipe_version() -> u32 {
    terrain::RECIPE_VERSION
}

/// The release, such as "0.1.0". The text is the library's: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn cutfill_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The instruction set in use: avx512, avx2, sse2, neon, simd128 or scalar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_simd_level(
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_text(SimdLevel::best().name(), out, capacity, needed))
}

/// Starts up to 1,024 threads, or one for each core if `threads` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_pool_new(
    threads: u32,
    out: *mut *mut cutfill_pool,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_handle(out, || Ok(cutfill_pool(Pool::new(threads as usize)?))))
}

/// Returns when every thread of the pool has ended. No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_pool_free(pool: *mut cutfill_pool) {
    free(pool);
}
