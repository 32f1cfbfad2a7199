//! Importing elevation data
//!
//! These functions turn a raster of real or sculpted ground into an asset, and into the JSON that
//! uses the asset. A file's eastings become x, and its northings become -z. docs/ground.md says
//! which files can be read.

use std::ffi::{c_char, c_void};

#[cfg(feature = "import")]
use terrain::formats::{ByteOrder, Format};
#[cfg(feature = "import")]
use terrain::import::{Colors, ElevationOptions};

use crate::boundary::{Outcome, cutfill_error, cutfill_flag, cutfill_status};
use crate::choice::{Choice, no_constant};
use crate::features::call_with_feature;
use crate::pointers::{
    Growing, free, give, give_handle, give_text, optional_text, read_growing, required, slice,
    write_growing,
};
use crate::world::cutfill_world;

/// A raster of heights that was read from a file, and where it lies in the world.
pub struct cutfill_elevation(#[cfg(feature = "import")] pub terrain::import::Elevation);

/// The sample format of a raw heightmap, which has no header to tell it.
pub type cutfill_raw = u32;
/// The file is not raw. Its content tells its format.
pub const CUTFILL_RAW_NONE: cutfill_raw = 0;
/// Unsigned 16-bit integers, little-endian.
pub const CUTFILL_RAW_R16: cutfill_raw = 1;
/// Unsigned 16-bit integers, big-endian.
pub const CUTFILL_RAW_R16_BIG: cutfill_raw = 2;
/// 32-bit floats, little-endian.
pub const CUTFILL_RAW_F32: cutfill_raw = 3;
/// 64-bit floats, little-endian.
pub const CUTFILL_RAW_F64: cutfill_raw = 4;

/// How the colours of a map's tile hold heights.
pub type cutfill_colors = u32;
/// The file is no such tile.
pub const CUTFILL_COLORS_NONE: cutfill_colors = 0;
/// Mapbox's Terrain-RGB.
pub const CUTFILL_COLORS_TERRAIN_RGB: cutfill_colors = 1;
/// Mapzen's Terrarium.
pub const CUTFILL_COLORS_TERRARIUM: cutfill_colors = 2;

#[cfg(feature = "import")]
impl Choice for Colors {
    const PREFIX: &str = "CUTFILL_COLORS_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_COLORS_TERRAIN_RGB, Self::TerrainRgb),
        (CUTFILL_COLORS_TERRARIUM, Self::Terrarium),
    ];
}

/// Facts that an elevation file may not state itself. Each defaults to 0, which means that it is
/// not given.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_elevation_options {
    /// The size of this struct in bytes, which `cutfill_elevation_options_default` sets.
    pub size: u32,
    /// The sample format, if the file is a raw heightmap.
    pub raw: cutfill_raw,
    /// The number of columns of a raw heightmap. A square one does not need it.
    pub columns: u32,
    /// Whether `origin` is given.
    pub has_origin: cutfill_flag,
    /// The x and z of the first sample in metres, in place of the file's own.
    pub origin: [f64; 2],
    /// The distance between samples, in metres. A heightmap needs it. A LandXML surface is sampled
    /// at this step.
    pub step: f64,
    /// The heights in metres of a heightmap's black and of its white. Integer samples need it.
    /// Float samples are metres without it, and run from 0 to 1 with it.
    pub range: [f64; 2],
    /// The metres in the file's unit of height, in place of its own. A file without a coordinate system
    /// has its plan in that unit too.
    pub units: f64,
    /// The sample that stands for a gap, in place of the file's own.
    pub no_data: f64,
    /// Whether `no_data` is given.
    pub has_no_data: cutfill_flag,
    /// How a picture's colours hold heights, if they do.
    pub colors: cutfill_colors,
    /// Whether `cutfill_elevation_new` leaves gaps unfilled, so that the ground below shows through.
    pub keep_gaps: cutfill_flag,
    /// Unused, and always 0.
    pub reserved: u32,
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
        units: 0.0,
        no_data: 0.0,
        has_no_data: 0,
        colors: CUTFILL_COLORS_NONE,
        keep_gaps: 0,
        reserved: 0,
    };
    const FIRST_SIZE: u32 = 56;
}

/// The format, unless the file is to tell it, and the order of a sample's bytes.
#[cfg(feature = "import")]
pub fn read_raw(raw: cutfill_raw) -> Outcome<(Option<Format>, ByteOrder)> {
    match raw {
        CUTFILL_RAW_NONE => Ok((None, ByteOrder::Little)),
        CUTFILL_RAW_R16 => Ok((Some(Format::R16), ByteOrder::Little)),
        CUTFILL_RAW_R16_BIG => Ok((Some(Format::R16), ByteOrder::Big)),
        CUTFILL_RAW_F32 => Ok((Some(Format::F32), ByteOrder::Little)),
        CUTFILL_RAW_F64 => Ok((Some(Format::F64), ByteOrder::Little)),
        other => no_constant(other, "CUTFILL_RAW_", "options.raw"),
    }
}

#[cfg(feature = "import")]
pub unsafe fn read_options<'a>(
    options: *const cutfill_elevation_options,
) -> Outcome<ElevationOptions<'a>> {
    let (given, mut options) = (read_growing(options, "options")?, ElevationOptions::default());
    let (format, byte_order) = read_raw(given.raw)?;
    (options.format, options.keep_gaps) = (format, given.keep_gaps != 0);
    options.origin = (given.has_origin != 0).then_some(given.origin);
    options.units = (given.units != 0.0).then_some(given.units);
    options.no_data = (given.has_no_data != 0).then_some(given.no_data);
    options.colors = (given.colors != CUTFILL_COLORS_NONE)
        .then(|| Colors::from_c(given.colors, "options.colors"))
        .transpose()?;
    let own = &mut options.heightmap;
    own.byte_order = Some(byte_order);
    own.columns = (given.columns != 0).then_some(given.columns);
    own.step = (given.step != 0.0).then_some(given.step);
    own.range = (given.range != [0.0; 2]).then_some(given.range);
    Ok(options)
}

/// Fills elevation options with their defaults.
///
/// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_elevation_options_default(
    options: *mut cutfill_elevation_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// Reads elevation data from the bytes of a GeoTIFF, an ESRI ASCII grid, XYZ, a zipped .hgt, a
/// heightmap (PNG, EXR or raw) or a LandXML surface. A raster has 2 to 16,385 samples a side. One in
/// degrees is projected into its UTM zone, and gaps are filled. For several files, or one that its
/// name places, use `cutfill_place_add_ground`. Needs a build with the feature `import`.
///
/// `file` holds `length` bytes. `surface` names the LandXML surface to read, or is NULL for the
/// first. `options` may be NULL, for the defaults. `*out` receives the elevation. Free it with
/// `cutfill_elevation_free`.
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
        let (file, mut options) =
            (slice(file.cast::<u8>(), length, "file")?, read_options(options)?);
        options.surface = optional_text(surface, "surface")?;
        give_handle(out, || {
            Ok(cutfill_elevation(terrain::import::Elevation::read(file, &options)?))
        })
    })
}

/// Finds what was sculpted. The elevation is a tile of `world` that was exported and then edited.
/// The result holds the heights that were added, cropped to the edited area. The call fails if
/// nothing was changed. Needs a build with the feature `import`.
///
/// `*out` receives the difference. Free it with `cutfill_elevation_free`.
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

/// Frees elevation data.
///
/// `elevation` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_elevation_free(elevation: *mut cutfill_elevation) {
    free(elevation);
}

/// Gets the heights as the bytes of a `.grid` file: the asset that the elevation's JSON names.
/// Needs a build with the feature `import`.
///
/// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the size alone. `cutfill_assets_new` reads these
/// bytes.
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

/// Gets the JSON of a `grid` that lays the elevation on the ground. It serves as a layer, a patch
/// or a change, and names the elevation's asset by its hash. Needs a build with the feature
/// `import`.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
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

/// Gets the JSON of a recipe whose ground is the elevation, from whose edge the land goes on. `over` is
/// the JSON of another recipe, such as a survey's, whose routes and other keys are laid on that
/// ground. Needs a build with the feature `import`.
///
/// `over` may be NULL, for the ground alone. `out` has room for `capacity` bytes, and receives the
/// text with a final NUL. `*needed` receives that size, unless `needed` is NULL. Pass NULL and 0
/// for `out` and `capacity` to ask for the size alone.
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

/// Gets warnings about what was doubtful in an elevation file, one to a line. The text is empty if
/// there are none. Needs a build with the feature `import`.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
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
