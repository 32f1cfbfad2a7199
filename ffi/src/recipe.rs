//! Recipes.

use std::ffi::{c_char, c_void};

use terrain::{Limits, PRESETS, Recipe};

use crate::assets::{cutfill_assets, loader};
use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::pointers::{
    Growing, free, give_handle, give_text, output, read_growing, required, slice, text,
    write_growing,
};

/// A checked recipe, ready for any seed.
pub struct cutfill_recipe(pub Recipe);

/// Bounds on a recipe. The defaults are the highest; lower them for recipes that players made.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_recipe_options {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// The size of the JSON: 64 MiB.
    pub max_bytes: u32,
    /// Layers, and likewise routes, scatter and trains, those of the base included: 4,096.
    pub max_layers: u32,
    /// What a sample may cost, in octaves of noise: 512. `planet` takes 76.
    pub max_work: u32,
    /// The points of all splines, where 50 `divisions` count as one, with the pieces of alignments
    /// and platforms, and the markers: 200,000.
    pub max_route_points: u32,
    /// The length of all routes and splines, in kilometres: 20,000.
    pub max_route_km: u32,
    /// The candidates for scatter in a hectare, of which a group has 10,000 / spacing^2: 4,000,000.
    pub max_scatter: u32,
    /// Patches: 100,000. Those that are not craters are held to `max_layers` too.
    pub max_patches: u32,
}

impl Growing for cutfill_recipe_options {
    const DEFAULT: Self = {
        let Limits { bytes, layers, work, route_points, route_km, scatter, patches, .. } =
            Limits::HIGHEST;
        Self {
            size: 0,
            max_bytes: bytes,
            max_layers: layers,
            max_work: work,
            max_route_points: route_points,
            max_route_km: route_km,
            max_scatter: scatter,
            max_patches: patches,
        }
    };
    const FIRST_SIZE: u32 = 32;
}

pub unsafe fn read_limits(options: *const cutfill_recipe_options) -> Outcome<Limits> {
    let (options, mut limits) = (read_growing(options, "options")?, Limits::HIGHEST);
    (limits.bytes, limits.layers, limits.work) =
        (options.max_bytes, options.max_layers, options.max_work);
    (limits.route_points, limits.route_km) = (options.max_route_points, options.max_route_km);
    (limits.scatter, limits.patches) = (options.max_scatter, options.max_patches);
    Ok(limits)
}

/// Sets the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_options_default(
    options: *mut cutfill_recipe_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// Reads `length` bytes of JSON, in UTF-8 or UTF-16. `options` may be NULL.
/// It never opens a file: a `base` is a preset's name or a recipe itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_new(
    json: *const c_void,
    length: u64,
    options: *const cutfill_recipe_options,
    out: *mut *mut cutfill_recipe,
    error: *mut cutfill_error,
) -> cutfill_status {
    cutfill_recipe_new_with_assets(json, length, options, std::ptr::null(), out, error)
}

/// As `cutfill_recipe_new`, for a recipe whose grids name some of `assets`, which may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_new_with_assets(
    json: *const c_void,
    length: u64,
    options: *const cutfill_recipe_options,
    assets: *const cutfill_assets,
    out: *mut *mut cutfill_recipe,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (json, limits) = (slice(json.cast::<u8>(), length, "json")?, read_limits(options)?);
        let assets = loader(assets)?;
        give_handle(out, || {
            Ok(cutfill_recipe(Recipe::from_json_with_assets(json, &limits, |_| Ok(None), assets)?))
        })
    })
}

/// A built-in recipe, such as "planet" or "yamaai".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_new_preset(
    name: *const c_char,
    out: *mut *mut cutfill_recipe,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_handle(out, || Ok(cutfill_recipe(Recipe::preset(text(name, "name")?)?))))
}

/// Worlds made from the recipe stay valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_free(recipe: *mut cutfill_recipe) {
    free(recipe);
}

/// What is valid but probably not meant, a line each. Empty if there is nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_warnings(
    recipe: *const cutfill_recipe,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_text(&required(recipe, "recipe")?.0.warnings().join("\n"), out, capacity, needed)
    })
}

/// The recipe with its base expanded and every key written out. It gives the same bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_json(
    recipe: *const cutfill_recipe,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_text(&required(recipe, "recipe")?.0.to_json(), out, capacity, needed))
}

/// Writes 32 bytes that stand for what the recipe means, whatever its spelling and `meta`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_digest(
    recipe: *const cutfill_recipe,
    out: *mut u8,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        output(out.cast(), "out")?.write(required(recipe, "recipe")?.0.digest().0);
        Ok(())
    })
}

/// The names of the built-in recipes, a line each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_preset_names(
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let names: Vec<_> = PRESETS.iter().map(|preset| preset.name).collect();
        give_text(&names.join("\n"), out, capacity, needed)
    })
}

/// The JSON Schema of recipes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_schema(
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_text(&Recipe::schema(), out, capacity, needed))
}
