//! Golden checks, so that they run on the device itself.

use std::ffi::{c_char, c_void};

use terrain::{Golden, Mismatch};

use crate::boundary::{
    CUTFILL_MISMATCH, Failure, Outcome, c_text, call, cutfill_error, cutfill_flag, cutfill_status,
};
use crate::features::call_with_feature;
use crate::pointers::{give_text, optional, required, slice, tell};
use crate::recipe::cutfill_recipe;

/// Where the bits first differ. The error's message says the same, and what was found.
#[repr(C)]
pub struct cutfill_mismatch {
    /// The sample's x, if `has_place` is 1.
    pub x: f64,
    /// The sample's z, if `has_place` is 1.
    pub z: f64,
    /// 1 if one sample can be named, else 0.
    pub has_place: cutfill_flag,
    /// The world's seed.
    pub seed: u32,
    /// The layer's name, with a final NUL; empty if it is not a layer that differs.
    pub layer: [c_char; 128],
    /// The route's name, likewise.
    pub route: [c_char; 128],
}

/// Compares this build, on this CPU, with the built-in records of the JavaScript prototype.
/// Returns `CUTFILL_MISMATCH` and fills `mismatch`, which may be NULL, if a bit differs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_selftest(
    mismatch: *mut cutfill_mismatch,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("selftest", cutfill_selftest, error, || {
        let reports = terrain::selftest()?;
        reports.into_iter().try_for_each(|(name, report)| verdict(name, report.mismatch, mismatch))
    })
}

/// Writes a golden record, as text, of a recipe under each of `count` seeds (1 to 1,024).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_golden_record(
    recipe: *const cutfill_recipe,
    seeds: *const u32,
    count: u64,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let golden = Golden::record(&required(recipe, "recipe")?.0, slice(seeds, count, "seeds")?)?;
        give_text(&golden.to_json(), out, capacity, needed)
    })
}

/// Checks a record of `length` bytes against `recipe`, or with NULL against the one it holds.
/// Returns `CUTFILL_MISMATCH` and fills `mismatch`, which may be NULL, if a bit differs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_golden_check(
    record: *const c_void,
    length: u64,
    recipe: *const cutfill_recipe,
    mismatch: *mut cutfill_mismatch,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let golden = Golden::from_json(slice(record.cast::<u8>(), length, "record")?)?;
        let report = match optional(recipe, "recipe")? {
            Some(recipe) => golden.check_against(&recipe.0)?,
            None => golden.check()?,
        };
        verdict("record", report.mismatch, mismatch)
    })
}

unsafe fn verdict(name: &str, found: Option<Mismatch>, out: *mut cutfill_mismatch) -> Outcome {
    let Some(found) = found else { return Ok(()) };
    let [x, z] = found.at.unwrap_or_default();
    let [layer, route] =
        [&found.layer, &found.route].map(|name| c_text(name.as_deref().unwrap_or_default()));
    tell(
        out,
        cutfill_mismatch {
            x,
            z,
            has_place: found.at.is_some().into(),
            seed: found.seed,
            layer,
            route,
        },
    );
    Err(Failure { status: CUTFILL_MISMATCH, message: format!("{name}: {found}") })
}
