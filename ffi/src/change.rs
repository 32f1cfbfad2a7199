//! Changing a world
//!
//! A world never changes. Applying a change gives a new world, which shares the data of the old one
//! and knows the areas in which it differs. Peers that apply the same changes in the same order
//! have the same world.

use std::ffi::{c_char, c_void};

use terrain::{Change, Changed, Rect};

use crate::assets::{cutfill_assets, loader};
use crate::boundary::{call, cutfill_error, cutfill_status};
use crate::pointers::{free, give, give_handle, give_text, required, slice};
use crate::world::cutfill_world;

/// One edit of a world: a patch to lay on the ground, or a route to add, replace, remove or split.
pub struct cutfill_change(pub Change);

/// A rectangle on the ground. It includes its edges.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_area {
    /// The least x and z, in metres.
    pub least: [f64; 2],
    /// The greatest x and z, in metres.
    pub most: [f64; 2],
}

/// Reads a change from its JSON, or from the bytes that a peer sent for it. docs/changes.md
/// describes the JSON. A `grid` change takes its heights from `assets`.
///
/// `bytes` holds `length` bytes, such as `cutfill_change_bytes` gives. `assets` may be NULL, for
/// none. `*out` receives the change. Free it with `cutfill_change_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_change_new(
    bytes: *const c_void,
    length: u64,
    assets: *const cutfill_assets,
    out: *mut *mut cutfill_change,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (bytes, assets) = (slice(bytes.cast::<u8>(), length, "bytes")?, loader(assets)?);
        give_handle(out, || Ok(cutfill_change(Change::from_bytes_with_assets(bytes, assets)?)))
    })
}

/// Makes a change that digs a crater at `x`, `z`. `radius` reaches to the crest, `depth` is the
/// depth in the middle, and `rim` is how far the crest rises, all in metres. A `rim` of -1 means a
/// fifth of the depth.
///
/// `*out` receives the change. Free it with `cutfill_change_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_change_new_crater(
    x: f64,
    z: f64,
    radius: f64,
    depth: f64,
    rim: f64,
    out: *mut *mut cutfill_change,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_handle(out, || {
            Ok(cutfill_change(Change::crater([x, z], radius, depth, (rim != -1.0).then_some(rim))?))
        })
    })
}

/// Makes a change that levels the ground to the height `y` within `radius` metres of `x`, `z`. The
/// pad blends into the ground around it over another `edge` metres.
///
/// `*out` receives the change. Free it with `cutfill_change_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_change_new_pad(
    x: f64,
    y: f64,
    z: f64,
    radius: f64,
    edge: f64,
    out: *mut *mut cutfill_change,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_handle(out, || Ok(cutfill_change(Change::pad([x, y, z], radius, edge)?))))
}

/// Frees a change. The worlds that it was applied to stay valid.
///
/// `change` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_change_free(change: *mut cutfill_change) {
    free(change);
}

/// Gets the bytes to send to peers for a change. A crater takes 18 to 42 bytes and loses no
/// precision. Any other change is sent as its JSON.
///
/// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the size alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_change_bytes(
    change: *const cutfill_change,
    out: *mut u8,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give(required(change, "change")?.0.to_bytes().into_iter(), out, capacity, needed)
    })
}

/// Gets a change as JSON on one line.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_change_json(
    change: *const cutfill_change,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_text(&required(change, "change")?.0.to_json(), out, capacity, needed))
}

/// Makes the world that results from applying `change` to a world. The old world stays as it is.
/// The two share their data, and either may be freed first.
///
/// `*out` receives the world. Free it with `cutfill_world_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_new_changed(
    world: *const cutfill_world,
    change: *const cutfill_change,
    out: *mut *mut cutfill_world,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (world, change) = (&required(world, "world")?.0, &required(change, "change")?.0);
        give_handle(out, || {
            let Changed { world, areas, .. } = world.changed(change)?;
            Ok(cutfill_world(world, areas))
        })
    })
}

/// Gets the rectangles in which a changed world may differ from the world that the change was
/// applied to. Rebuild each tile that a rectangle touches or comes within one step of. A world that
/// was not made by applying a change has none. A change of route may also move the height range,
/// and so every 16-bit tile, unless the recipe sets a `height_range`.
///
/// `out` has room for `capacity` areas. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_changed_areas(
    world: *const cutfill_world,
    out: *mut cutfill_area,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let for_c = |&Rect { min, max }| cutfill_area { least: min, most: max };
        give(required(world, "world")?.1.iter().map(for_c), out, capacity, needed)
    })
}
