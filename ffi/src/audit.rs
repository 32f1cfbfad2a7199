//! Judging players.

use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard};

use terrain::{Audit, Cheat, Error, Offence, Policy, Shot, Sighting, Stance};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::collider::{cutfill_surface, new_collider};
use crate::features::call_with_feature;
use crate::pointers::{
    Growing, chosen, constant, free, give_handle, hand_over, locked, read_growing, required, slice,
    write_growing,
};
use crate::world::cutfill_world;

/// Judges any number of players as their positions and shots come in. It keeps a few numbers for each.
pub struct cutfill_audit(Mutex<Audit>);

/// What the server knows of how a player came to a position. Later versions may add more.
pub type cutfill_stance = u32;
/// By walking, jumping, falling or swimming.
pub const CUTFILL_STANCE_ON_FOOT: cutfill_stance = 0;
/// On something of the game's own, such as a crate, a ladder or a boulder. That is not hovering.
pub const CUTFILL_STANCE_ON_OBJECT: cutfill_stance = 1;
/// In a train or a car, or thrown by a blast. Only being underground is judged.
pub const CUTFILL_STANCE_IN_VEHICLE: cutfill_stance = 2;
/// Put there by the server. The way there is not judged.
pub const CUTFILL_STANCE_TELEPORTED: cutfill_stance = 3;

/// What a player did that no honest one can. Later versions may add more.
pub type cutfill_cheat = u32;
/// Being in rock. Its size is the depth.
pub const CUTFILL_CHEAT_UNDERGROUND: cutfill_cheat = 0;
/// Staying in the air, or rising higher than a jump. Its size is the height over the floor.
pub const CUTFILL_CHEAT_HOVERING: cutfill_cheat = 1;
/// Going further than the time allows. Its size is the metres too many.
pub const CUTFILL_CHEAT_TOO_FAST: cutfill_cheat = 2;
/// Coming out on the other side of rock. Its size is the straight way's greatest depth.
pub const CUTFILL_CHEAT_THROUGH_HILL: cutfill_cheat = 3;
/// Shooting through rock. Its size is the shot's greatest depth.
pub const CUTFILL_CHEAT_SHOT_THROUGH_HILL: cutfill_cheat = 4;
/// Claiming a digest of the simulation that is not the server's. It has no place and no size.
pub const CUTFILL_CHEAT_WRONG_DIGEST: cutfill_cheat = 5;

/// What an audit allows, in metres and seconds. The defaults suit a person on foot.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_policy {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// 0.
    pub reserved: u32,
    /// The highest speed in plan: 7.
    pub speed: f64,
    /// The most that a jump lifts the feet: 1.2.
    pub jump: f64,
    /// The highest step that is walked up: 0.4.
    pub step: f64,
    /// The steepest ground that is run up at that speed, in degrees: 50.
    pub slope: f64,
    /// How far a position may be wrong: 0.25. What a float loses far out is added.
    pub tolerance: f64,
    /// The body's radius. Any floor within it carries the player: 0.4.
    pub radius: f64,
    /// The game's gravity: 9.81.
    pub gravity: f64,
    /// The highest speed of a fall: 100.
    pub fall: f64,
    /// How far a time may be wrong: 0.03.
    pub jitter: f64,
    /// How long before and after a change a client may have either world: 1.
    pub latency: f64,
}

impl Growing for cutfill_policy {
    const DEFAULT: Self = {
        let Policy {
            speed,
            jump,
            step,
            slope,
            tolerance,
            radius,
            gravity,
            fall,
            jitter,
            latency,
            ..
        } = Policy::DEFAULT;
        Self {
            size: 0,
            reserved: 0,
            speed,
            jump,
            step,
            slope,
            tolerance,
            radius,
            gravity,
            fall,
            jitter,
            latency,
        }
    };
    const FIRST_SIZE: u32 = 88;
}

/// Where a player's feet were, and when.
#[repr(C)]
pub struct cutfill_sighting {
    /// In seconds, by the server's clock. A player's must not go back.
    pub time: f64,
    /// x, y and z.
    pub position: [f64; 3],
    /// Any number that stands for the player.
    pub player: u32,
    /// How the player came there.
    pub stance: cutfill_stance,
}

/// A straight shot that a player claims to have landed.
#[repr(C)]
pub struct cutfill_shot {
    /// In seconds.
    pub time: f64,
    /// The muzzle or the eye.
    pub from: [f64; 3],
    /// What it hit.
    pub to: [f64; 3],
    /// As in a sighting.
    pub player: u32,
    /// 0.
    pub reserved: u32,
}

/// Who cheated, when, where, how and by how much.
#[repr(C)]
pub struct cutfill_offence {
    /// In seconds.
    pub time: f64,
    /// x, y and z.
    pub position: [f64; 3],
    /// Its size.
    pub metres: f64,
    /// As in a sighting.
    pub player: u32,
    /// How.
    pub cheat: cutfill_cheat,
}

pub unsafe fn read_policy(policy: *const cutfill_policy) -> Outcome<Policy> {
    let (given, mut own) = (read_growing(policy, "policy")?, Policy::DEFAULT);
    (own.speed, own.jump, own.step, own.slope) = (given.speed, given.jump, given.step, given.slope);
    (own.tolerance, own.radius, own.gravity) = (given.tolerance, given.radius, given.gravity);
    (own.fall, own.jitter, own.latency) = (given.fall, given.jitter, given.latency);
    Ok(own)
}

fn placed(error: &Error, list: &str, index: usize) -> Error {
    Error::new(error.kind(), format_args!("{list}[{index}].{}", error.place()), error.cause())
}

pub unsafe fn each_sighting(
    all: *const cutfill_sighting,
    count: u64,
    judge: &mut dyn FnMut(&Sighting) -> terrain::Result<()>,
) -> Outcome {
    let stances = [
        (CUTFILL_STANCE_ON_FOOT, Stance::OnFoot),
        (CUTFILL_STANCE_ON_OBJECT, Stance::OnObject),
        (CUTFILL_STANCE_IN_VEHICLE, Stance::InVehicle),
        (CUTFILL_STANCE_TELEPORTED, Stance::Teleported),
    ];
    for (n, own) in slice(all, count, "sightings")?.iter().enumerate() {
        let stance = chosen(&stances, own.stance, format_args!("sightings[{n}].stance"))?;
        judge(&Sighting::new(own.player, own.time, own.position).with(stance))
            .map_err(|error| placed(&error, "sightings", n))?;
    }
    Ok(())
}

pub unsafe fn each_shot(
    all: *const cutfill_shot,
    count: u64,
    judge: &mut dyn FnMut(&Shot) -> terrain::Result<()>,
) -> Outcome {
    for (n, own) in slice(all, count, "shots")?.iter().enumerate() {
        judge(&Shot::new(own.player, own.time, own.from, own.to))
            .map_err(|error| placed(&error, "shots", n))?;
    }
    Ok(())
}

pub fn offence_for_c(
    &Offence { player, cheat, time, position, size, .. }: &Offence,
) -> cutfill_offence {
    let cheats = [
        (CUTFILL_CHEAT_UNDERGROUND, Cheat::Underground),
        (CUTFILL_CHEAT_HOVERING, Cheat::Hovering),
        (CUTFILL_CHEAT_TOO_FAST, Cheat::TooFast),
        (CUTFILL_CHEAT_THROUGH_HILL, Cheat::ThroughHill),
        (CUTFILL_CHEAT_SHOT_THROUGH_HILL, Cheat::ShotThroughHill),
        (CUTFILL_CHEAT_WRONG_DIGEST, Cheat::WrongDigest),
    ];
    cutfill_offence { time, position, metres: size, player, cheat: constant(&cheats, &cheat) }
}

unsafe fn inside<'a>(audit: *const cutfill_audit) -> Outcome<MutexGuard<'a, Audit>> {
    locked(&required(audit, "audit")?.0, "audit")
}

/// Sets the defaults. `size` is `sizeof *policy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_policy_default(policy: *mut cutfill_policy, size: u32) {
    write_growing(policy, size, Growing::DEFAULT);
}

/// `surface` and `policy` may be NULL. `cache_bytes` is as for a collider.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_audit_new(
    world: *const cutfill_world,
    surface: *const cutfill_surface,
    policy: *const cutfill_policy,
    cache_bytes: u64,
    out: *mut *mut cutfill_audit,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (collider, policy) = (new_collider(world, surface, cache_bytes)?, read_policy(policy)?);
        give_handle(out, || Ok(cutfill_audit(Audit::new(collider, &policy)?.into())))
    })
}

/// No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_audit_free(audit: *mut cutfill_audit) {
    free(audit);
}

/// Judges `count` positions, and the way to each from its player's last. After a failure, those before
/// the one that the message names have been judged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_audit_sightings(
    audit: *mut cutfill_audit,
    sightings: *const cutfill_sighting,
    count: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut own = inside(audit)?;
        each_sighting(sightings, count, &mut |sighting| own.sighting(sighting))
    })
}

/// Likewise, whether shots went through rock. Structures hide nobody from it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_audit_shots(
    audit: *mut cutfill_audit,
    shots: *const cutfill_shot,
    count: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut own = inside(audit)?;
        each_shot(shots, count, &mut |shot| own.shot(shot))
    })
}

/// Likewise, the rows of a CSV file as `cutfill audit` takes it. Players that have names are numbered
/// from 2^31, in the order in which they appear.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_audit_csv(
    audit: *mut cutfill_audit,
    file: *const c_void,
    length: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_audit_csv, error, || {
        use terrain::import::Trace;

        let (mut own, mut trace) =
            (inside(audit)?, Trace::new(slice(file.cast::<u8>(), length, "file")?)?);
        while let Some(row) = trace.next_row()? {
            own.row(&row).map_err(|error| trace.at_row(&error))?;
        }
        Ok(())
    })
}

/// Judges in `world` from `time` on. Around that time, and where it differs, players may have either.
/// Give it each world of a chain of changes: one that is not the next differs everywhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_audit_move_to(
    audit: *mut cutfill_audit,
    world: *const cutfill_world,
    time: f64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(audit)?.move_to(&required(world, "world")?.0, time)?))
}

/// Drops what it keeps of a player who has left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_audit_forget(
    audit: *mut cutfill_audit,
    player: u32,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        inside(audit)?.forget(player);
        Ok(())
    })
}

/// Takes all that it has found, in order. `*needed` is their number, as for text; unless they fit, none
/// is taken. Do so now and then, or they pile up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_audit_take_offences(
    audit: *mut cutfill_audit,
    out: *mut cutfill_offence,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut own = inside(audit)?;
        if hand_over(own.offences().iter().map(offence_for_c), out, capacity, needed)? {
            own.take_offences();
        }
        Ok(())
    })
}
