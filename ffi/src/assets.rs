//! The samples of grids.

use std::ffi::{c_char, c_void};

use terrain::{Asset, Digest};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::pointers::{free, give_handle, give_text, optional, required, slice};

/// Rasters that recipes and changes name by their hashes. Each is held once, whatever uses it.
#[derive(Clone, Default)]
pub struct cutfill_assets(Vec<Asset>);

/// What finds an asset among those of a handle that may be NULL.
pub unsafe fn loader<'a>(
    assets: *const cutfill_assets,
) -> Outcome<impl FnMut(&Digest) -> terrain::Result<Option<Asset>> + 'a> {
    let all = optional(assets, "assets")?.map_or(&[][..], |own| &own.0);
    Ok(move |hash: &Digest| Ok(all.iter().find(|asset| asset.hash() == *hash).cloned()))
}

/// The asset in the bytes of a `.grid` file, with all those of `others`, which may be NULL.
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

/// Recipes and changes keep those that they use.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_assets_free(assets: *mut cutfill_assets) {
    free(assets);
}

/// Their hashes, a line each.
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
