//! Placements and footings
//!
//! A placement is one instance of a model: a tree, a rock, a sleeper or a signal. Placements need
//! no mesh, so a server can ask for them too. A footing tells where a building of yours can stand.

use std::ffi::c_char;

use terrain::{Footing, Placement, Rect};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::mesh::{cutfill_space, read_space};
use crate::pointers::{give, give_text, nth, output, refuse, required, slice};
use crate::world::cutfill_world;

/// One instance of a model, in the world's own space. A model's own axes are x to the right, y up
/// and -z forward.
#[repr(C)]
pub struct cutfill_placement {
    /// Where the model's origin is, as x, y and z in metres.
    pub position: [f64; 3],
    /// The model's rotation, as a unit quaternion: x, y, z and w.
    pub rotation: [f64; 4],
    /// The factor by which the model is scaled along every axis.
    pub scale: f64,
    /// Together with `group`, a lasting identity for the placement, such as a list of felled trees
    /// needs.
    pub id: u64,
    /// The index of the placement's group, among the world's group names.
    pub group: u32,
    /// The index of the placement's model, among the world's model names.
    pub model: u32,
    /// A random number, for choosing one of the model's looks.
    pub variant: u32,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// The position, scale and rotation of an instance in an engine's space. The model's mesh must be
/// in the same axes.
#[repr(C)]
pub struct cutfill_transform {
    /// The position from the space's origin, in the axes and units of the space.
    pub position: [f32; 3],
    /// The factor by which the model is scaled along every axis.
    pub scale: f32,
    /// The rotation, as a unit quaternion: x, y, z and w.
    pub rotation: [f32; 4],
}

/// The lowest and the highest point of the ground under a rectangle.
#[repr(C)]
pub struct cutfill_footing {
    /// The lowest point, as x, y and z in metres. A foundation must go down to it.
    pub lowest: [f64; 3],
    /// The highest point, as x, y and z in metres. A floor must clear it.
    pub highest: [f64; 3],
}

pub(crate) unsafe fn give_placements(
    placements: &[Placement],
    out: *mut cutfill_placement,
    capacity: u64,
    needed: *mut u64,
) -> Outcome {
    let for_c = |&Placement { position, rotation, scale, id, group, model, variant, .. }| {
        cutfill_placement { position, rotation, scale, id, group, model, variant, reserved: 0 }
    };
    give(placements.iter().map(for_c), out, capacity, needed)
}

/// Gets everything that stands in a rectangle: first the scatter, then the things along routes. The
/// rectangle includes its edges at `min_x` and `min_z` but not those at `max_x` and `max_z`, so
/// tiles side by side have each placement exactly once.
///
/// `out` has room for `capacity` placements. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone. Counting takes as long as
/// getting them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_placements(
    world: *const cutfill_world,
    min_x: f64,
    min_z: f64,
    max_x: f64,
    max_z: f64,
    out: *mut cutfill_placement,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let area = Rect { min: [min_x, min_z], max: [max_x, max_z] };
        give_placements(&required(world, "world")?.0.placements(area)?, out, capacity, needed)
    })
}

/// Converts placements to transforms in an engine's space, ready for instanced drawing.
///
/// `placements` holds `count` placements. `out` has room for `capacity` transforms, and receives
/// `count`. `space` may be NULL, for the world's own space.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_placement_transforms(
    placements: *const cutfill_placement,
    count: u64,
    space: *const cutfill_space,
    out: *mut cutfill_transform,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (placements, space) = (slice(placements, count, "placements")?, read_space(space)?);
        let is_finite = |own: &cutfill_placement| {
            own.position
                .iter()
                .chain(&own.rotation)
                .chain([&own.scale])
                .all(|part| part.is_finite())
        };
        if let Some(n) = placements.iter().position(|own| !is_finite(own)) {
            return refuse(&format!("placements[{n}]"), "is not finite");
        }
        let transform = |own: &cutfill_placement| cutfill_transform {
            position: space.position(own.position),
            scale: own.scale as f32,
            rotation: space.rotation(own.rotation),
        };
        give(placements.iter().map(transform), out, capacity, std::ptr::null_mut())
    })
}

/// Gets the number of groups and the number of models that a world's placements can refer to.
///
/// `*groups` and `*models` receive the numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_placement_counts(
    world: *const cutfill_world,
    groups: *mut u32,
    models: *mut u32,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (recipe, outputs) = (
            required(world, "world")?.0.recipe(),
            (output(groups, "groups")?, output(models, "models")?),
        );
        outputs.0.write(recipe.groups().len() as u32);
        outputs.1.write(recipe.models().len() as u32);
        Ok(())
    })
}

/// Gets the name of the placement group at `index`. That is the `id` of a `scatter` entry, or else
/// a generated name such as "scatter#1" or "main#along1".
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_group_name(
    world: *const cutfill_world,
    index: u32,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_text(
            nth(required(world, "world")?.0.recipe().groups(), index, "groups")?,
            out,
            capacity,
            needed,
        )
    })
}

/// Gets the name of the model at `index`. That is a built-in model, or a name that the recipe gives
/// to a model of your own.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_model_name(
    world: *const cutfill_world,
    index: u32,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_text(
            nth(required(world, "world")?.0.recipe().models(), index, "models")?,
            out,
            capacity,
            needed,
        )
    })
}

/// Finds the lowest and the highest ground under a rectangle centred on `x`, `z`. `length` and
/// `width` are in metres, up to 1,000. The length lies along x when `degrees` is 0, and 90 degrees
/// turn it from +x to -z.
///
/// `*out` receives the two points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_footing(
    world: *const cutfill_world,
    x: f64,
    z: f64,
    length: f64,
    width: f64,
    degrees: f64,
    out: *mut cutfill_footing,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let Footing { lowest, highest, .. } =
            required(world, "world")?.0.footing([x, z], [length, width], degrees)?;
        output(out, "out").map(|out| _ = out.write(cutfill_footing { lowest, highest }))
    })
}
