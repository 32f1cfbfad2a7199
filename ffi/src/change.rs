//! Changes to worlds.

use std::ffi::{c_char, c_void};

use terrain::{Change, Changed, Rect};

use crate::assets::{cutfill_assets, loader};
use crate::boundary::{call, cutfill_error, cutfill_status};
use crate::pointers::{free, give, give_handle, give_text, required, slice};
use crate::world::cutfill_world;

/// A patch to lay, or a route to add, replace, remove or split.
pub struct cutfill_change(pub Change);

/// A rectangle on the ground, its edges included.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_area {
    /// The least x and z.
    pub least: [f64; 2],
    /// The greatest x and z.
    pub most: [f64; 2],
}

/// Reads JSON, or what `cutfill_change_bytes` wrote. A grid names one of `assets`, which may be NULL.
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

/// A crater at x, z. `rim` is how far its crest rises; with -1, a fifth of its depth.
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

/// A round stamp that levels the ground to x, y, z, and fades over `edge` metres.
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

/// No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_change_free(change: *mut cutfill_change) {
    free(change);
}

/// What to send: for a crater 18 to 42 bytes, and else its JSON. `*needed` is their number, as for text.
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

/// Its JSON, on one line.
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

/// The world after a change. It shares the data of `world`, which stays as it is and may be freed first.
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

/// The rectangles outside which no height, mesh or placement differs from the world that it was
/// changed from. Build each tile again that one touches, or comes within a step of. A route may also
/// move `cutfill_world_height_range`, unless the recipe has one. `*needed` is as for text.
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
