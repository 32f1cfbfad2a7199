//! Elevation data.

use std::ffi::{c_char, c_void};

use crate::boundary::{cutfill_error, cutfill_flag, cutfill_status};
use crate::features::call_with_feature;
use crate::pointers::{
    Growing, free, give, give_handle, give_text, optional_text, read_growing, refuse, required,
    slice, write_growing,
};
use crate::world::cutfill_world;

/// A raster of heights, and where it lies. Eastings are x, and northings -z.
pub struct cutfill_elevation(#[cfg(feature = "import")] terrain::import::Elevation);

/// What a raw heightmap's samples are: one of the constants below.
pub type cutfill_raw = u32;
/// It is not raw: its bytes show what it is.
pub const CUTFILL_RAW_NONE: cutfill_raw = 0;
/// 16-bit, little-endian.
pub const CUTFILL_RAW_R16: cutfill_raw = 1;
/// 16-bit, big-endian.
pub const CUTFILL_RAW_R16_BIG: cutfill_raw = 2;
/// 32-bit floats, little-endian.
pub const CUTFILL_RAW_F32: cutfill_raw = 3;
/// 64-bit floats, little-endian.
pub const CUTFILL_RAW_F64: cutfill_raw = 4;

/// What an elevation file may not say itself. All are 0 by default, which leaves it to the file.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_elevation_options {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// For a raw heightmap.
    pub raw: cutfill_raw,
    /// The columns of a raw heightmap that is not square.
    pub columns: u32,
    /// 1 if `origin` is given, else 0.
    pub has_origin: cutfill_flag,
    /// The x and z of the first sample.
    pub origin: [f64; 2],
    /// The metres between a heightmap's samples, or between those taken of a surface.
    pub step: f64,
    /// The heights of a heightmap's black and white.
    pub range: [f64; 2],
}

impl Growing for cutfill_elevation_options {
    const DEFAULT: Self = Self {
        size: 0,
        raw: CUTFILL_RAW_NONE,
        columns: 0,
        has_origin: 0,
        origin: [0.0; 2],
        step: 0.0,
        range: [0.0; 2],
    };
    const FIRST_SIZE: u32 = 56;
}

/// Sets the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_elevation_options_default(
    options: *mut cutfill_elevation_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// Reads the bytes of a GeoTIFF, an ESRI ASCII grid, a heightmap (PNG, EXR or raw) or LandXML. It opens
/// no file. `surface` takes that one of LandXML's instead of the first; it and `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_elevation_new(
    file: *const c_void,
    length: u64,
    surface: *const c_char,
    options: *const cutfill_elevation_options,
    out: *mut *mut cutfill_elevation,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_elevation_new, error, || {
        use terrain::formats::{ByteOrder, Format};
        use terrain::import::{Elevation, ElevationOptions};

        let (file, given) =
            (slice(file.cast::<u8>(), length, "file")?, read_growing(options, "options")?);
        let mut options = ElevationOptions::default();
        options.surface = optional_text(surface, "surface")?;
        options.origin = (given.has_origin != 0).then_some(given.origin);
        options.format = match given.raw {
            CUTFILL_RAW_NONE => None,
            CUTFILL_RAW_R16 | CUTFILL_RAW_R16_BIG => Some(Format::R16),
            CUTFILL_RAW_F32 => Some(Format::F32),
            CUTFILL_RAW_F64 => Some(Format::F64),
            other => {
                return refuse("options.raw", format_args!("{other} is no CUTFILL_RAW_ constant"));
            }
        };
        let own = &mut options.heightmap;
        own.byte_order =
            Some(if given.raw == CUTFILL_RAW_R16_BIG { ByteOrder::Big } else { ByteOrder::Little });
        own.columns = (given.columns != 0).then_some(given.columns);
        own.step = (given.step != 0.0).then_some(given.step);
        own.range = (given.range != [0.0; 2]).then_some(given.range);
        give_handle(out, || Ok(cutfill_elevation(Elevation::read(file, &options)?)))
    })
}

/// Takes `elevation` for a tile of `world` that was exported and sculpted, and gives what was added.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_elevation_new_difference(
    elevation: *const cutfill_elevation,
    world: *const cutfill_world,
    out: *mut *mut cutfill_elevation,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_elevation_new_difference, error, || {
        let (elevation, world) =
            (&required(elevation, "elevation")?.0, &required(world, "world")?.0);
        give_handle(out, || Ok(cutfill_elevation(elevation.difference(world)?)))
    })
}

/// No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_elevation_free(elevation: *mut cutfill_elevation) {
    free(elevation);
}

/// The bytes of its `.grid` file, for `cutfill_assets_new`. `*needed` is their number, as for text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_elevation_asset(
    elevation: *const cutfill_elevation,
    out: *mut u8,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_elevation_asset, error, || {
        give(
            required(elevation, "elevation")?.0.asset.to_bytes()?.into_iter(),
            out,
            capacity,
            needed,
        )
    })
}

/// Its JSON as a layer, a patch or a change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_elevation_json(
    elevation: *const cutfill_elevation,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_elevation_json, error, || give_text(
        &required(elevation, "elevation")?.0.to_json(),
        out,
        capacity,
        needed
    ))
}

/// A recipe's JSON with it for the ground, and the routes of the recipe `over` it, which may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_elevation_recipe(
    elevation: *const cutfill_elevation,
    over: *const c_char,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_elevation_recipe, error, || {
        let over = optional_text(over, "over")?;
        give_text(&required(elevation, "elevation")?.0.recipe(over)?, out, capacity, needed)
    })
}

/// What was doubtful, a line each. Empty if there is nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_elevation_warnings(
    elevation: *const cutfill_elevation,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_elevation_warnings, error, || {
        give_text(&required(elevation, "elevation")?.0.warnings.join("\n"), out, capacity, needed)
    })
}
