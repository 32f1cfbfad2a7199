//! Importing real places
//!
//! A place gathers any number of rasters, maps and surveys. Importing it brings them into one coordinate
//! system, and gives one recipe with its asset. docs/places.md says which files can be read. All these
//! functions need a build with the feature `import`.

use std::ffi::{c_char, c_void};
use std::sync::Mutex;

#[cfg(feature = "import")]
use terrain::import::{Crs, Imported, MapOptions, Place, PlaceOptions};

use crate::boundary::{cutfill_error, cutfill_flag, cutfill_status};
use crate::elevation::cutfill_elevation_options;
use crate::features::call_with_feature;
use crate::pointers::{
    Growing, free, give, give_handle, give_lines, give_text, locked, optional_text, output,
    read_growing, required, slice, write_growing,
};
use crate::recipe::{cutfill_recipe, cutfill_recipe_options, read_limits};
use crate::survey::cutfill_survey;

/// The files of a real place. Threads that share one take turns.
pub struct cutfill_place(#[cfg(feature = "import")] Mutex<(Place, Vec<String>)>);

/// The recipe and the ground that a place has given.
pub struct cutfill_imported(#[cfg(feature = "import")] Imported);

/// What is wanted of a place. Each defaults to 0, which means that it is not given.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_place_options {
    /// The size of this struct in bytes, which `cutfill_place_options_default` sets.
    pub size: u32,
    /// Whether the ground's gaps are left unfilled.
    pub keep_gaps: cutfill_flag,
    /// The least x and z of a rectangle to cut the ground to, and then the greatest, in metres.
    pub area: [f64; 4],
    /// The same as west, south, east and north, in degrees.
    pub bounds: [f64; 4],
    /// The metres beyond the lines to cut the ground to. Without it, 2 to 8 km if it must be resampled.
    pub corridor: f64,
    /// The metres at which the ground is resampled. Without it, about its own step.
    pub step: f64,
    /// The metres by which a mapped line may stray from its nodes. Without it, 3.
    pub tolerance: f64,
    /// The steepest rise per metre of a line that follows the ground. Without it, what suits its kind.
    pub max_grade: f64,
}

impl Growing for cutfill_place_options {
    const DEFAULT: Self = Self {
        size: 0,
        keep_gaps: 0,
        area: [0.0; 4],
        bounds: [0.0; 4],
        corridor: 0.0,
        step: 0.0,
        tolerance: 0.0,
        max_grade: 0.0,
    };
    const FIRST_SIZE: u32 = 104;
}

/// Fills place options with their defaults.
///
/// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_place_options_default(
    options: *mut cutfill_place_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// Makes a place that has no files yet.
///
/// `*out` receives the place. Free it with `cutfill_place_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_place_new(
    out: *mut *mut cutfill_place,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_place_new, error, || give_handle(out, || Ok(
        cutfill_place(Mutex::default())
    )))
}

/// Frees a place.
///
/// `place` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_place_free(place: *mut cutfill_place) {
    free(place);
}

/// Adds a raster to a place: any that `cutfill_elevation_new` reads, an .hgt tile, or a map's tile.
/// `name` is the file's name, which places those two. `crs` is the file's coordinate system in place of
/// its own: a code such as "EPSG:25832", a PROJ string, or the text of its .prj. Where two rasters
/// overlap, the earlier counts.
///
/// `file` holds `length` bytes. `name`, `crs` and `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_place_add_ground(
    place: *mut cutfill_place,
    file: *const c_void,
    length: u64,
    name: *const c_char,
    crs: *const c_char,
    options: *const cutfill_elevation_options,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_place_add_ground, error, || {
        let (file, mut options) =
            (slice(file.cast::<u8>(), length, "file")?, crate::elevation::read_options(options)?);
        (options.name, options.crs) = (optional_text(name, "name")?, optional_text(crs, "crs")?);
        let (place, warnings) = &mut *locked(&required(place, "place")?.0, "place")?;
        let name = options.name.unwrap_or("the ground").escape_debug();
        warnings.extend(
            place.add_ground(file, &options)?.into_iter().map(|own| format!("{name}: {own}")),
        );
        Ok(())
    })
}

/// Adds the lines of GeoJSON, GPX or OpenStreetMap XML to a place. The file may be packed with gzip.
/// `tags` chooses the lines that have any of some tags, a line each, as in "highway=primary,secondary".
/// Without it, the railways are taken, or else the roads. `is_rail` says that a line which is tagged as
/// neither is a railway. `crs` is the file's coordinate system in place of its own.
///
/// `file` holds `length` bytes. `tags` and `crs` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_place_add_map(
    place: *mut cutfill_place,
    file: *const c_void,
    length: u64,
    tags: *const c_char,
    crs: *const c_char,
    is_rail: cutfill_flag,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_place_add_map, error, || {
        let tags: Vec<_> = optional_text(tags, "tags")?.unwrap_or_default().lines().collect();
        let mut options = MapOptions::default().with_tags(&tags).with_is_rail(is_rail != 0);
        options.crs = optional_text(crs, "crs")?;
        let (place, warnings) = &mut *locked(&required(place, "place")?.0, "place")?;
        warnings.extend(place.add_map(slice(file.cast::<u8>(), length, "file")?, &options)?);
        Ok(())
    })
}

/// Adds the lines of `survey` to a place. They are never reprojected. One without a profile follows the
/// ground.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_place_add_survey(
    place: *mut cutfill_place,
    survey: *const cutfill_survey,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_place_add_survey, error, || {
        locked(&required(place, "place")?.0, "place")?
            .0
            .add_survey(&required(survey, "survey")?.lines);
        Ok(())
    })
}

/// Imports a place. `crs` is the coordinate system to lay it in. Without that, projected data stays in
/// its own, and degrees go into that or else into their UTM zone. The recipe must keep the `limits`.
///
/// `crs`, `options` and `limits` may be NULL. `*out` receives the result. Free it with
/// `cutfill_imported_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_imported_new(
    place: *const cutfill_place,
    crs: *const c_char,
    options: *const cutfill_place_options,
    limits: *const cutfill_recipe_options,
    out: *mut *mut cutfill_imported,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_imported_new, error, || {
        let (given, limits) = (read_growing(options, "options")?, read_limits(limits)?);
        let mut options = PlaceOptions::default().with_keep_gaps(given.keep_gaps != 0);
        let [area, bounds] = [given.area, given.bounds].map(|own| (own != [0.0; 4]).then_some(own));
        options.area = area.map(|[x0, z0, x1, z1]| terrain::Rect { min: [x0, z0], max: [x1, z1] });
        (options.crs, options.bounds) = (optional_text(crs, "crs")?, bounds);
        [options.corridor, options.step, options.tolerance, options.max_grade] =
            [given.corridor, given.step, given.tolerance, given.max_grade]
                .map(|own| (own != 0.0).then_some(own));
        let (place, warnings) = &*locked(&required(place, "place")?.0, "place")?;
        give_handle(out, || {
            let mut imported = place.import(&options, &limits)?;
            imported.warnings.splice(..0, warnings.iter().cloned());
            Ok(cutfill_imported(imported))
        })
    })
}

/// Frees the result of an import.
///
/// `imported` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_imported_free(imported: *mut cutfill_imported) {
    free(imported);
}

/// Gets the JSON of the imported recipe.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_imported_json(
    imported: *const cutfill_imported,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_imported_json, error, || {
        give_text(&required(imported, "imported")?.0.recipe, out, capacity, needed)
    })
}

/// Gets the bytes of the `.grid` file that the imported recipe names. Without ground there are none.
///
/// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the size alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_imported_asset(
    imported: *const cutfill_imported,
    out: *mut u8,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_imported_asset, error, || {
        let bytes = required(imported, "imported")?
            .0
            .ground
            .as_ref()
            .map(|own| own.asset.to_bytes())
            .transpose()?;
        give(bytes.unwrap_or_default().into_iter(), out, capacity, needed)
    })
}

/// Gets what was doubtful in the place's rasters and maps, and in bringing all together, a line each.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_imported_warnings(
    imported: *const cutfill_imported,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_imported_warnings, error, || {
        give_lines(
            required(imported, "imported")?.0.warnings.iter().map(String::as_str),
            out,
            capacity,
            needed,
        )
    })
}

/// Gets what was made, how far mapped lines strayed from their nodes, and whom to credit, a line each.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_imported_report(
    imported: *const cutfill_imported,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_imported_report, error, || {
        give_lines(
            required(imported, "imported")?.0.report.iter().map(String::as_str),
            out,
            capacity,
            needed,
        )
    })
}

/// Finds where a longitude and a latitude in WGS 84 lie in an imported recipe.
///
/// `*x` and `*z` receive the place, in metres.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_locate(
    recipe: *const cutfill_recipe,
    longitude: f64,
    latitude: f64,
    x: *mut f64,
    z: *mut f64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_recipe_locate, error, || {
        let (x, z) = (output(x, "x")?, output(z, "z")?);
        let found =
            Crs::of_recipe(&required(recipe, "recipe")?.0)?.to_world([longitude, latitude])?;
        x.write(found[0]);
        z.write(found[1]);
        Ok(())
    })
}

/// Finds where on Earth the place `x`, `z` of an imported recipe lies.
///
/// `*longitude` and `*latitude` receive it, in degrees of WGS 84.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_degrees(
    recipe: *const cutfill_recipe,
    x: f64,
    z: f64,
    longitude: *mut f64,
    latitude: *mut f64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_recipe_degrees, error, || {
        let (longitude, latitude) =
            (output(longitude, "longitude")?, output(latitude, "latitude")?);
        let found = Crs::of_recipe(&required(recipe, "recipe")?.0)?.to_degrees([x, z])?;
        longitude.write(found[0]);
        latitude.write(found[1]);
        Ok(())
    })
}
