//! Placements and footings.

use std::ffi::c_char;

use terrain::{Footing, Placement, Rect};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::mesh::{cutfill_space, read_space};
use crate::pointers::{give, give_text, nth, output, refuse, required, slice};
use crate::world::cutfill_world;

/// One instance of a model, in the world's own space. A model's axes are x to the right, y up and
/// -z forward.
#[repr(C)]
pub struct cutfill_placement {
    /// x, y and z.
    pub position: [f64; 3],
    /// A unit quaternion: x, y, z and w.
    pub rotation: [f64; 4],
    /// The same along every axis.
    pub scale: f64,
    /// With `group`, it names this one for good.
    pub id: u64,
    /// For `cutfill_world_group_name`.
    pub group: u32,
    /// For `cutfill_world_model_name`.
    pub model: u32,
    /// A random word, to choose among a model's looks.
    pub variant: u32,
    /// 0.
    pub reserved: u32,
}

/// A placement in an engine's space, for a model that is in its axes too.
#[repr(C)]
pub struct cutfill_transform {
    /// From the space's origin.
    pub position: [f32; 3],
    /// The same along every axis.
    pub scale: f32,
    /// A unit quaternion: x, y, z and w.
    pub rotation: [f32; 4],
}

/// The extremes of the ground under a rectangle, each as x, y and z.
#[repr(C)]
pub struct cutfill_footing {
    /// How far down a foundation must go.
    pub lowest: [f64; 3],
    /// Where a floor clears the ground.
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

/// All that stands in an area: scatter, then things along routes. Its `min` edges are included and
/// its `max` edges are not, so tiles share nothing and miss nothing. `*needed` is their number, as
/// for text; asking for it takes as long as getting them.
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

/// Each of `count` placements in `space`, ready for instancing.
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

/// How many groups and how many models a world's recipe places.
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

/// A `scatter`'s `id`, or else a name such as "scatter#1" or "main#along1".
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

/// A model's name: one for `cutfill_mesh_new_model`, or one of your own.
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

/// The lowest and the highest ground under a rectangle about x, z. Its length lies along x until it
/// is turned by `degrees`, as a stamp's.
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
