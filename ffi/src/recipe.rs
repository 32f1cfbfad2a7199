//! Recipes
//!
//! A recipe is JSON that describes land and routes. Read it once, and then make a world from it for
//! each seed. docs/recipes.md describes the format.

use std::ffi::{c_char, c_void};

use terrain::{Limits, PRESETS, Recipe};

use crate::assets::{cutfill_assets, loader};
use crate::boundary::{Outcome, call, cutfill_error, cutfill_flag, cutfill_status};
use crate::pointers::{
    Growing, free, give_handle, give_text, output, read_growing, required, slice, text,
    write_growing,
};

/// A recipe that has been read and checked. It can make a world for any seed.
pub struct cutfill_recipe(pub Recipe);

/// Limits on a recipe. The defaults are also the highest possible values; for recipes and replays
/// that players made, set `untrusted`. The limits also hold for later changes to the recipe's worlds.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_recipe_options {
    /// The size of this struct in bytes, which `cutfill_recipe_options_default` sets.
    pub size: u32,
    /// The most bytes of JSON. Default: 64 MiB.
    pub max_bytes: u32,
    /// The most layers, counting those of the recipe's base. Routes, scatter groups and trains each
    /// have the same limit. Default: 4,096.
    pub max_layers: u32,
    /// The most work for one height, counted in octaves of noise. `planet` takes 76. Default: 512.
    pub max_work: u32,
    /// The most route points. Each point of a spline, each 50 of its `divisions`, each piece of an
    /// alignment or a platform, and each marker counts as one. Default: 200,000.
    pub max_route_points: u32,
    /// The greatest total length of all routes and splines, in kilometres. Default: 20,000.
    pub max_route_km: u32,
    /// The most candidate places for scatter in a hectare, over all groups. One group has 10,000 /
    /// spacing^2 of them. Default: 4,000,000.
    pub max_scatter: u32,
    /// The most patches. `max_layers` also limits the patches that are not craters. Default:
    /// 100,000.
    pub max_patches: u32,
    /// The most work of a world with all that is made from it, or of a whole replay, in millions of
    /// steps. A step takes about a nanosecond. Default: UINT32_MAX, which is no limit.
    pub max_effort: u32,
    /// The most memory for that work, in MiB. Default: UINT32_MAX, which is no limit.
    pub max_memory: u32,
    /// With 1, no limit is higher than suits a stranger's input. Any of up to 1 MB is then answered
    /// or refused within about 3 s and 500 MB. Default: 0.
    pub untrusted: cutfill_flag,
}

impl Growing for cutfill_recipe_options {
    const DEFAULT: Self = {
        let Limits {
            bytes,
            layers,
            work,
            route_points,
            route_km,
            scatter,
            patches,
            effort,
            memory,
            ..
        } = Limits::HIGHEST;
        Self {
            size: 0,
            max_bytes: bytes,
            max_layers: layers,
            max_work: work,
            max_route_points: route_points,
            max_route_km: route_km,
            max_scatter: scatter,
            max_patches: patches,
            max_effort: effort,
            max_memory: memory,
            untrusted: 0,
        }
    };
    const FIRST_SIZE: u32 = 32;
}

pub unsafe fn read_limits(options: *const cutfill_recipe_options) -> Outcome<Limits> {
    let given = read_growing(options, "options")?;
    let most = if given.untrusted == 0 { Limits::HIGHEST } else { Limits::untrusted() };
    Ok(most
        .with_bytes(given.max_bytes.min(most.bytes))
        .with_layers(given.max_layers.min(most.layers))
        .with_work(given.max_work.min(most.work))
        .with_route_points(given.max_route_points.min(most.route_points))
        .with_route_km(given.max_route_km.min(most.route_km))
        .with_scatter(given.max_scatter.min(most.scatter))
        .with_patches(given.max_patches.min(most.patches))
        .with_effort(given.max_effort.min(most.effort))
        .with_memory(given.max_memory.min(most.memory)))
}

/// Fills recipe limits with their defaults.
///
/// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_options_default(
    options: *mut cutfill_recipe_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// Reads and checks a recipe from JSON in UTF-8 or UTF-16. No file is opened, so the recipe's
/// `base` must be the name of a preset or an inline recipe.
///
/// `json` holds `length` bytes, and needs no final NUL. `options` may be NULL, for the defaults.
/// `*out` receives the recipe. Free it with `cutfill_recipe_free`.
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

/// Reads and checks a recipe whose `grid` layers or patches take their heights from `assets`. The
/// JSON is in UTF-8 or UTF-16. The call fails if an asset that the recipe names is missing.
///
/// `json` holds `length` bytes, and needs no final NUL. `options` may be NULL, for the defaults.
/// `assets` may be NULL, for none. `*out` receives the recipe. Free it with `cutfill_recipe_free`.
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

/// Makes the built-in recipe called `name`, such as "planet" or "yamaai".
///
/// `cutfill_preset_names` lists the names. `*out` receives the recipe. Free it with
/// `cutfill_recipe_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_new_preset(
    name: *const c_char,
    out: *mut *mut cutfill_recipe,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_handle(out, || Ok(cutfill_recipe(Recipe::preset(text(name, "name")?)?))))
}

/// Frees a recipe. The worlds that were made from it stay valid.
///
/// `recipe` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_free(recipe: *mut cutfill_recipe) {
    free(recipe);
}

/// Gets warnings about what is valid in a recipe but probably not meant, one to a line. The text is
/// empty if there are none.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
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

/// Gets a recipe as JSON, with its base expanded and every key written out. That JSON gives the
/// same bits as the original.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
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

/// Gets a 32-byte digest of what a recipe means. Spelling, `meta` and keys that are at their
/// defaults make no difference to it.
///
/// `out` has room for 32 bytes.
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

/// Gets the names of the built-in recipes, one to a line.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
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

/// Gets the JSON Schema of the recipe format, for editors and other tools.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_schema(
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_text(&Recipe::schema(), out, capacity, needed))
}
