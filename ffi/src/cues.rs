//! The game's own things, and policies by player
//!
//! A server tells a collider, an audit or a match of its own boxes, capsules and meshes through a
//! list of cues. Fill the list, and give it to one of those, which takes its cues in order and
//! empties it. If a cue is refused, the call fails and the error names it. The cues before that one
//! have then been taken, and the others are dropped.

use std::ffi::{c_char, c_void};
use std::sync::Mutex;

use terrain::{Cue, ObjectEdit, Shape, Subject, Transform};

use crate::audit::{cutfill_policy, placed, read_policy};
use crate::boundary::{Outcome, call, cutfill_error, cutfill_flag, cutfill_status};
use crate::choice::no_constant;
use crate::pointers::{free, give_handle, locked, required, slice, text};

/// The shape of one of the game's own things, about its own origin. Any number of objects can share
/// one.
pub struct cutfill_shape(Shape);

/// A list of cues that have not been given yet.
pub struct cutfill_cues(Mutex<Vec<Cue>>);

/// Where a shape is put. It is scaled, then turned, and then moved.
#[repr(C)]
pub struct cutfill_object_pose {
    /// The place of the shape's origin, as x, y and z in metres.
    pub position: [f64; 3],
    /// A unit quaternion, as x, y, z and w. Four zeros mean that it is not turned.
    pub rotation: [f64; 4],
    /// The same along every axis, from 0.001 to 1,000. 0 means 1.
    pub scale: f64,
}

/// Whom a policy is for. Later versions may add more.
pub type cutfill_subject = u32;
/// Every player who has no policy of their own.
pub const CUTFILL_SUBJECT_PLAYERS: cutfill_subject = 0;
/// One player.
pub const CUTFILL_SUBJECT_PLAYER: cutfill_subject = 1;
/// Every sighting in a vehicle that has no policy of its own.
pub const CUTFILL_SUBJECT_VEHICLES: cutfill_subject = 2;
/// The vehicle that one player rides. Set it when the player boards one.
pub const CUTFILL_SUBJECT_VEHICLE_OF: cutfill_subject = 3;

pub fn read_subject(subject: cutfill_subject, player: u32) -> Outcome<Subject> {
    match subject {
        CUTFILL_SUBJECT_PLAYERS => Ok(Subject::Players),
        CUTFILL_SUBJECT_PLAYER => Ok(Subject::Player(player)),
        CUTFILL_SUBJECT_VEHICLES => Ok(Subject::Vehicles),
        CUTFILL_SUBJECT_VEHICLE_OF => Ok(Subject::VehicleOf(player)),
        _ => no_constant(subject, "CUTFILL_SUBJECT_", "subject"),
    }
}

unsafe fn read_transform(pose: *const cutfill_object_pose) -> Outcome<Transform> {
    let &cutfill_object_pose { position, rotation, scale } = required(pose, "pose")?;
    let mut own = Transform::at(position);
    own.rotation = if rotation == [0.0; 4] { own.rotation } else { rotation };
    Ok(own.with_scale(if scale == 0.0 { 1.0 } else { scale }))
}

unsafe fn give_shape(out: *mut *mut cutfill_shape, shape: terrain::Result<Shape>) -> Outcome {
    give_handle(out, || Ok(cutfill_shape(shape?)))
}

unsafe fn add(cues: *mut cutfill_cues, cue: Cue) -> Outcome {
    locked(&required(cues, "cues")?.0, "cues").map(|mut all| all.push(cue))
}

/// Empties a list, and gives `take` its cues until one is refused.
pub unsafe fn each_cue(
    cues: *mut cutfill_cues,
    take: &mut dyn FnMut(&Cue) -> terrain::Result<()>,
) -> Outcome {
    let mut all = locked(&required(cues, "cues")?.0, "cues")?;
    let taken = all
        .drain(..)
        .enumerate()
        .try_for_each(|(n, cue)| take(&cue).map_err(|error| placed(&error, "cues", n)));
    Ok(taken?)
}

/// Makes a solid box, with its whole size along x, y and z in metres.
///
/// `*out` receives the shape. Free it with `cutfill_shape_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_shape_new_box(
    width: f64,
    height: f64,
    depth: f64,
    out: *mut *mut cutfill_shape,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_shape(out, Shape::cuboid([width, height, depth])))
}

/// Makes a box that is cut out of the ground, as for a cellar, with its whole size along x, y and z
/// in metres. Where it lies in rock, its faces are a floor, walls and a ceiling.
///
/// `*out` receives the shape. Free it with `cutfill_shape_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_shape_new_hollow(
    width: f64,
    height: f64,
    depth: f64,
    out: *mut *mut cutfill_shape,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_shape(out, Shape::hollow([width, height, depth])))
}

/// Makes a solid capsule along y. Its `height` includes its round ends, so with twice the `radius`
/// it is a ball.
///
/// `*out` receives the shape. Free it with `cutfill_shape_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_shape_new_capsule(
    radius: f64,
    height: f64,
    out: *mut *mut cutfill_shape,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_shape(out, Shape::capsule(radius, height)))
}

/// Makes a shape of up to 1,048,576 triangles, each of three indices into `positions`. Both of
/// their sides are solid. A mesh need not be closed, and has no inside.
///
/// `positions` holds `position_count` points of three numbers each, and `triangles` holds
/// `triangle_count` times three indices. `*out` receives the shape. Free it with
/// `cutfill_shape_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_shape_new_mesh(
    positions: *const f64,
    position_count: u64,
    triangles: *const u32,
    triangle_count: u64,
    out: *mut *mut cutfill_shape,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let positions = slice(positions.cast(), position_count, "positions")?;
        give_shape(
            out,
            Shape::mesh(positions, slice(triangles.cast(), triangle_count, "triangles")?),
        )
    })
}

/// Makes a copy of a shape through which an audit lets shots go: for a fence, a window or a thin
/// wall.
///
/// `*out` receives the copy. Free it with `cutfill_shape_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_shape_pierceable(
    shape: *const cutfill_shape,
    out: *mut *mut cutfill_shape,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_shape(out, Ok(required(shape, "shape")?.0.clone().pierceable())))
}

/// Frees a shape. Cues and objects keep the shapes that they use.
///
/// `shape` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_shape_free(shape: *mut cutfill_shape) {
    free(shape);
}

/// Makes an empty list of cues. It can be filled and given any number of times.
///
/// `*out` receives the list. Free it with `cutfill_cues_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_cues_new(
    out: *mut *mut cutfill_cues,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_handle(out, || Ok(cutfill_cues(Mutex::default()))))
}

/// Frees a list of cues, with any that were not given.
///
/// `cues` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_cues_free(cues: *mut cutfill_cues) {
    free(cues);
}

/// Lists the cue that adds an object with a `shape` at a `pose`. Its `id` is any number that no other
/// object has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_cues_add_object(
    cues: *mut cutfill_cues,
    id: u32,
    shape: *const cutfill_shape,
    pose: *const cutfill_object_pose,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (shape, transform) = (required(shape, "shape")?.0.clone(), read_transform(pose)?);
        add(cues, ObjectEdit::Add { id, shape, transform }.into())
    })
}

/// Lists the cue that moves the object `id` to `pose`. Give a moving object its place at every tick:
/// an audit takes its speed from those.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_cues_move_object(
    cues: *mut cutfill_cues,
    id: u32,
    pose: *const cutfill_object_pose,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || add(cues, ObjectEdit::Move { id, transform: read_transform(pose)? }.into()))
}

/// Lists the cue that removes the object `id`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_cues_remove_object(
    cues: *mut cutfill_cues,
    id: u32,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || add(cues, ObjectEdit::Remove { id }.into()))
}

/// Lists the cue that makes every placement of the recipe's model `name` solid. `pose` puts
/// `shape` into the model's own frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_cues_set_model(
    cues: *mut cutfill_cues,
    name: *const c_char,
    shape: *const cutfill_shape,
    pose: *const cutfill_object_pose,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (name, shape) =
            (text(name, "name")?.to_owned(), Some(required(shape, "shape")?.0.clone()));
        add(cues, ObjectEdit::Model { name, shape, transform: read_transform(pose)? }.into())
    })
}

/// Lists the cue after which the model `name` is solid no longer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_cues_clear_model(
    cues: *mut cutfill_cues,
    name: *const c_char,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (name, transform) = (text(name, "name")?.to_owned(), Transform::default());
        add(cues, ObjectEdit::Model { name, shape: None, transform }.into())
    })
}

/// Lists the cue that has `subject` judged by `policy`. `player` counts only for one player, or for
/// one player's vehicle.
///
/// `policy` may be NULL, for the defaults of a person on foot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_cues_set_policy(
    cues: *mut cutfill_cues,
    subject: cutfill_subject,
    player: u32,
    policy: *const cutfill_policy,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        add(cues, Cue::Policy(read_subject(subject, player)?, Some(read_policy(policy)?)))
    })
}

/// Lists the cue after which `subject` has no policy of its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_cues_clear_policy(
    cues: *mut cutfill_cues,
    subject: cutfill_subject,
    player: u32,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || add(cues, Cue::Policy(read_subject(subject, player)?, None)))
}

/// Lists the cue that makes a match's trains solid, or no longer. Only a match takes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_cues_solid_trains(
    cues: *mut cutfill_cues,
    solid: cutfill_flag,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || add(cues, Cue::SolidTrains(solid != 0)))
}

/// Lists the cues of a JSON file, such as the command's `--cues` reads, in the order of their
/// times. The times themselves are dropped.
///
/// `json` holds `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_cues_read(
    cues: *mut cutfill_cues,
    json: *const c_void,
    length: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let all =
            Cue::list_from_json(slice(json.cast::<u8>(), length, "json")?, &Default::default())?;
        all.into_iter().try_for_each(|(_, cue)| add(cues, cue))
    })
}
