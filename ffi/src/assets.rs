//! Assets
//!
//! An asset is a raster of heights, stored as a `.grid` file. A recipe or a change names an asset
//! by its hash. The library opens no file, so you load the assets and pass them along.

use std::ffi::{c_char, c_void};

use terrain::{Asset, Digest};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::pointers::{free, give_handle, give_text, optional, required, slice};

/// A set of assets. Each asset is held in memory once, however many sets, recipes and worlds use
/// it.
#[derive(Clone, Default)]
pub struct cutfill_assets(Vec<Asset>);

/// What finds an asset among those of a handle that may be NULL.
pub unsafe fn loader<'a>(
    assets: *const cutfill_assets,
) -> Outcome<impl FnMut(&Digest) -> terrain::Result<Option<Asset>> + 'a> {
    let all = optional(assets, "assets")?.map_or(&[][..], |own| &own.0);
    Ok(move |hash: &Digest| Ok(all.iter().find(|asset| asset.hash() == *hash).cloned()))
}

/// Reads the bytes of a `.grid` file, and makes a set that holds that asset and all those of
/// `others`. To load several files, pass each set as the `others` of the next.
///
/// `file` holds `length` bytes. `others` may be NULL, and is still yours to free. `*out` receives
/// the new set. Free it with `cutfill_assets_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_assets_new(
    file: *const c_void,
    length: u64,
    others: *const cutfill_assets,
    out: *mut *mut cutfill_assets,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (file, others) =
            (slice(file.cast::<u8>(), length, "file")?, optional(others, "others")?);
        give_handle(out, || {
            let (mut all, asset) =
                (others.map(|own| own.0.clone()).unwrap_or_default(), Asset::from_bytes(file)?);
            all.extend((!all.contains(&asset)).then_some(asset));
            Ok(cutfill_assets(all))
        })
    })
}

/// Frees a set of assets. Recipes, changes and replays keep the assets that they use.
///
/// `assets` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_assets_free(assets: *mut cutfill_assets) {
    free(assets);
}

/// Gets the hash of each asset in a set, one to a line, as a recipe writes it.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_assets_hashes(
    assets: *const cutfill_assets,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let all: Vec<_> =
            required(assets, "assets")?.0.iter().map(|asset| asset.hash().to_string()).collect();
        give_text(&all.join("\n"), out, capacity, needed)
    })
}
