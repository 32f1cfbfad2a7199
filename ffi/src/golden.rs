//! Golden checks
//!
//! A golden record holds the exact bits that a recipe gave for some seeds. Check one on each device
//! that you ship to, and after each update, to see that the land has not moved.

use std::ffi::{c_char, c_void};

use terrain::{Golden, Mismatch};

use crate::boundary::{
    CUTFILL_MISMATCH, Failure, Outcome, c_text, call, cutfill_error, cutfill_flag, cutfill_status,
};
use crate::features::call_with_feature;
use crate::pointers::{give_text, optional, required, slice, tell};
use crate::recipe::cutfill_recipe;

/// Where a world first differs from its golden record. The error's message also gives the values.
#[repr(C)]
pub struct cutfill_mismatch {
    /// The x of the first sample that differs, in metres, if `has_place` is set.
    pub x: f64,
    /// The z of the first sample that differs, in metres, if `has_place` is set.
    pub z: f64,
    /// Whether the difference can be traced to one sample.
    pub has_place: cutfill_flag,
    /// The seed of the world that differs.
    pub seed: u32,
    /// The name of the first layer that differs. It is empty if the difference is not in a layer.
    pub layer: [c_char; 128],
    /// The name of the first route that differs. It is empty if the difference is not in a route.
    pub route: [c_char; 128],
}

/// Checks that this build gives the right bits on this CPU, by comparing it with cutfill's built-in
/// records on every instruction set that the CPU has. Needs a build with the feature `selftest`.
///
/// If a bit differs, the status is `CUTFILL_MISMATCH` and `*mismatch` receives where. `mismatch`
/// may be NULL.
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

/// Makes a golden record of a recipe under each of 1 to 1,024 seeds, as JSON to keep in a file.
///
/// `seeds` holds `count` seeds. `out` has room for `capacity` bytes, and receives the text with a
/// final NUL. `*needed` receives that size, unless `needed` is NULL. Pass NULL and 0 for `out` and
/// `capacity` to ask for the size alone. Asking for the size takes as long as getting the text.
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

/// Checks that this build gives the bits of a golden record, on every instruction set that the CPU
/// has. Given a `recipe`, it checks that recipe in place of the record's own, to show whether an
/// edit has moved the land.
///
/// `record` holds `length` bytes. `recipe` may be NULL, for the recipe in the record. If a bit
/// differs, the status is `CUTFILL_MISMATCH` and `*mismatch` receives where. `mismatch` may be
/// NULL.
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
    Err(Failure::new(CUTFILL_MISMATCH, format!("{name}: {found}")))
}
