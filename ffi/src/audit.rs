//! Catching cheats
//!
//! An audit takes the positions and the shots that players report, and records an offence where it
//! finds no honest explanation. docs/audit.md says what it catches and what it does
//! not.

use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard};

use terrain::{Audit, Cheat, Error, Offence, Policy, Shot, Sighting, Stance};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::choice::Choice;
use crate::collider::{cutfill_surface, new_collider};
use crate::cues::{cutfill_cues, each_cue};
use crate::features::call_with_feature;
use crate::pointers::{
    Growing, free, give_handle, hand_over, locked, read_growing, required, slice, write_growing,
};
use crate::simulation::{self, cutfill_simulation};
use crate::world::cutfill_world;

/// A judge of any number of players. It keeps only a few numbers for each, however long the game
/// runs.
pub struct cutfill_audit(Mutex<Audit>);

/// What the server knows about how a player came to a position. Later versions may add more.
pub type cutfill_stance = u32;
/// The player walked, jumped, fell or swam.
pub const CUTFILL_STANCE_ON_FOOT: cutfill_stance = 0;
/// The player is on something that the audit has not been given, such as a ladder. That is not
/// hovering, nor is it underground within the policy's `cellar`.
pub const CUTFILL_STANCE_ON_OBJECT: cutfill_stance = 1;
/// The player is in a train or a car, or was thrown by a blast. The vehicle's policy counts.
pub const CUTFILL_STANCE_IN_VEHICLE: cutfill_stance = 2;
/// The server put the player there. The way from the last position is not judged.
pub const CUTFILL_STANCE_TELEPORTED: cutfill_stance = 3;

impl Choice for Stance {
    const PREFIX: &str = "CUTFILL_STANCE_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_STANCE_ON_FOOT, Self::OnFoot),
        (CUTFILL_STANCE_ON_OBJECT, Self::OnObject),
        (CUTFILL_STANCE_IN_VEHICLE, Self::InVehicle),
        (CUTFILL_STANCE_TELEPORTED, Self::Teleported),
    ];
}

/// What a player did that no honest player can. The cheat also says what an offence's `metres`
/// measures. Later versions may add more.
pub type cutfill_cheat = u32;
/// The player was inside rock. The measure is the depth.
pub const CUTFILL_CHEAT_UNDERGROUND: cutfill_cheat = 0;
/// The player stayed in the air, or rose higher than a jump. The measure is the height above the
/// floor.
pub const CUTFILL_CHEAT_HOVERING: cutfill_cheat = 1;
/// The player went further than the time allows. The measure is the excess distance.
pub const CUTFILL_CHEAT_TOO_FAST: cutfill_cheat = 2;
/// The player came out on the other side of rock. The measure is the greatest depth of the straight
/// way there.
pub const CUTFILL_CHEAT_THROUGH_HILL: cutfill_cheat = 3;
/// The player shot through rock. The measure is the greatest depth of the shot.
pub const CUTFILL_CHEAT_SHOT_THROUGH_HILL: cutfill_cheat = 4;
/// The player claimed a simulation digest that is not the server's. The position and the measure
/// are 0.
pub const CUTFILL_CHEAT_WRONG_DIGEST: cutfill_cheat = 5;
/// The player gained height on a wall. The measure is the height beyond a jump from the last
/// footing.
pub const CUTFILL_CHEAT_CLIMBING: cutfill_cheat = 6;
/// The player was in a solid, or passed through a wall or a deck. The measure is the depth, or the
/// way beyond.
pub const CUTFILL_CHEAT_THROUGH_SOLID: cutfill_cheat = 7;
/// The player gained speed too quickly. The measure is the excess distance in half a second.
pub const CUTFILL_CHEAT_ACCELERATING: cutfill_cheat = 8;
/// The player was not sighted for too long. The measure is the excess, in seconds.
pub const CUTFILL_CHEAT_SILENT: cutfill_cheat = 9;
/// The shot started where the player cannot have been. The measure is the excess distance.
pub const CUTFILL_CHEAT_SHOT_FROM_AFAR: cutfill_cheat = 10;
/// The shot hit something out of range. The measure is the excess distance.
pub const CUTFILL_CHEAT_SHOT_TOO_FAR: cutfill_cheat = 11;
/// The player shot through one of the game's own things. The measure is the way beyond it.
pub const CUTFILL_CHEAT_SHOT_THROUGH_SOLID: cutfill_cheat = 12;

impl Choice for Cheat {
    const PREFIX: &str = "CUTFILL_CHEAT_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_CHEAT_UNDERGROUND, Self::Underground),
        (CUTFILL_CHEAT_HOVERING, Self::Hovering),
        (CUTFILL_CHEAT_TOO_FAST, Self::TooFast),
        (CUTFILL_CHEAT_THROUGH_HILL, Self::ThroughHill),
        (CUTFILL_CHEAT_SHOT_THROUGH_HILL, Self::ShotThroughHill),
        (CUTFILL_CHEAT_WRONG_DIGEST, Self::WrongDigest),
        (CUTFILL_CHEAT_CLIMBING, Self::Climbing),
        (CUTFILL_CHEAT_THROUGH_SOLID, Self::ThroughSolid),
        (CUTFILL_CHEAT_ACCELERATING, Self::Accelerating),
        (CUTFILL_CHEAT_SILENT, Self::Silent),
        (CUTFILL_CHEAT_SHOT_FROM_AFAR, Self::ShotFromAfar),
        (CUTFILL_CHEAT_SHOT_TOO_FAR, Self::ShotTooFar),
        (CUTFILL_CHEAT_SHOT_THROUGH_SOLID, Self::ShotThroughSolid),
    ];
}

/// The movement that an audit allows. The defaults suit a person on foot.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_policy {
    /// The size of this struct in bytes, which `cutfill_policy_default` sets.
    pub size: u32,
    /// Unused. Set it to 0.
    pub reserved: u32,
    /// The highest speed in plan, in metres per second. Default: 7.
    pub speed: f64,
    /// The most that a jump lifts the feet, in metres. Default: 1.2.
    pub jump: f64,
    /// The highest step that a player can walk up, in metres. Default: 0.4.
    pub step: f64,
    /// The steepest slope that a player can run up at full speed, in degrees. Default: 50.
    pub slope: f64,
    /// How far a reported position may be wrong, in metres. The rounding error of a 32-bit float at
    /// that position is added. Default: 0.25.
    pub tolerance: f64,
    /// The radius of a player's body, in metres. Any floor within it carries the player. Default:
    /// 0.4.
    pub radius: f64,
    /// The game's gravity, in metres per second squared. Default: 9.81.
    pub gravity: f64,
    /// The highest speed of a fall, in metres per second. Default: 100.
    pub fall: f64,
    /// How far a reported time may be wrong, in seconds. Default: 0.03.
    pub jitter: f64,
    /// How long before and after a change of the world a client may have either world, in seconds.
    /// Default: 1.
    pub latency: f64,
    /// The most by which the speed in plan grows, in metres per second squared. Default: 1,000,000,
    /// which is at once.
    pub acceleration: f64,
    /// The highest speed at which a player flies upward, in metres per second. Default: 0, which is
    /// no flight.
    pub flight: f64,
    /// The highest speed in water, in metres per second. With 0, water carries nobody. Default:
    /// 10,000, so `speed` alone counts.
    pub swim: f64,
    /// The longest time between two sightings, in seconds. Default: 60.
    pub silence: f64,
    /// No height is gained on ground that is steeper than this, in degrees. Default: 75.
    pub wall: f64,
    /// How deep under the ground a sighting on an object may be, in metres. Default: 8.
    pub cellar: f64,
    /// How far from the feet a shot may start, in metres. Default: 3.
    pub reach: f64,
    /// The longest shot, in metres. Default: 4,000.
    pub range: f64,
}

/// Copies the fields that C's policy and Rust's share, both ways.
macro_rules! policy_fields {
    ($($field:ident)*) => {
        impl Growing for cutfill_policy {
            const DEFAULT: Self = Self { size: 0, reserved: 0, $($field: Policy::DEFAULT.$field),* };
            const FIRST_SIZE: u32 = 88;
        }

        pub unsafe fn read_policy(policy: *const cutfill_policy) -> Outcome<Policy> {
            let (given, mut own) = (read_growing(policy, "policy")?, Policy::DEFAULT);
            $(own.$field = given.$field;)*
            Ok(own)
        }
    };
}

policy_fields! {
    speed jump step slope tolerance radius gravity fall jitter latency
    acceleration flight swim silence wall cellar reach range
}

/// Where a player's feet were, and when.
#[repr(C)]
pub struct cutfill_sighting {
    /// The time by the server's clock, in seconds. It must not be earlier than the player's last
    /// sighting.
    pub time: f64,
    /// The position of the feet, as x, y and z in metres.
    pub position: [f64; 3],
    /// Any number that identifies the player.
    pub player: u32,
    /// How the player came there.
    pub stance: cutfill_stance,
}

/// A straight shot that a player claims to have landed.
#[repr(C)]
pub struct cutfill_shot {
    /// The time by the server's clock, in seconds.
    pub time: f64,
    /// The muzzle or the eye, as x, y and z in metres.
    pub from: [f64; 3],
    /// The point that was hit, as x, y and z in metres.
    pub to: [f64; 3],
    /// The number that identifies the player who fired.
    pub player: u32,
    /// Unused. Set it to 0.
    pub reserved: u32,
}

/// One case of cheating: who did what, when, where and by how much.
#[repr(C)]
pub struct cutfill_offence {
    /// The time of the offence, in seconds.
    pub time: f64,
    /// The place of the offence, as x, y and z in metres.
    pub position: [f64; 3],
    /// The size of the offence, in metres. Each kind of cheat says what this measures.
    pub metres: f64,
    /// The number that identifies the player.
    pub player: u32,
    /// What the player did.
    pub cheat: cutfill_cheat,
}

pub fn placed(error: &Error, list: &str, index: usize) -> Error {
    Error::new(error.kind(), format_args!("{list}[{index}].{}", error.place()), error.cause())
}

pub unsafe fn each_sighting(
    all: *const cutfill_sighting,
    count: u64,
    judge: &mut dyn FnMut(&Sighting) -> terrain::Result<()>,
) -> Outcome {
    for (n, own) in slice(all, count, "sightings")?.iter().enumerate() {
        let stance = Stance::from_c(own.stance, format_args!("sightings[{n}].stance"))?;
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
    cutfill_offence { time, position, metres: size, player, cheat: cheat.for_c() }
}

unsafe fn inside<'a>(audit: *const cutfill_audit) -> Outcome<MutexGuard<'a, Audit>> {
    locked(&required(audit, "audit")?.0, "audit")
}

/// Fills a policy with its defaults.
///
/// `size` is `sizeof *policy`. If `policy` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_policy_default(policy: *mut cutfill_policy, size: u32) {
    write_growing(policy, size, Growing::DEFAULT);
}

/// Makes an audit that judges players by `policy`, on the triangles that `surface` describes. Its
/// cache of those triangles takes at most `cache_bytes` bytes, or 128 MiB if that is 0.
///
/// `surface` and `policy` may each be NULL, for the defaults. `*out` receives the audit. Free it
/// with `cutfill_audit_free`.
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

/// Frees an audit, with any offences that were not taken.
///
/// `audit` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_audit_free(audit: *mut cutfill_audit) {
    free(audit);
}

/// Judges a list of sightings in order: each position, and the way there from the same player's
/// last position. If a sighting is not valid, the call fails and the error names it. The sightings
/// before that one have then been judged.
///
/// `sightings` holds `count` sightings.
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

/// Judges whether each of a list of shots started at its player, was within range, and went through
/// rock or the game's own things. Bridges and other structures do not count as cover. If a shot is
/// not valid, the call fails and the error names it. The shots before that one have then been judged.
///
/// `shots` holds `count` shots.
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

/// Judges the sightings and shots in the bytes of a CSV file, such as the command `cutfill audit`
/// reads. Players who have names there are numbered from 2^31, in the order of their first rows. If
/// a row is not valid, the call fails, and the rows before it have been judged. Needs a build with
/// the feature `import`.
///
/// `file` holds `length` bytes.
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

/// Makes an audit judge in `world` from `time` on, in seconds. Within the policy's latency of that
/// time, a player may be on either world's ground where the two differ. Give the audit every world
/// of a chain of changes in turn: a world that is not the next in the chain counts as different
/// everywhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_audit_move_to(
    audit: *mut cutfill_audit,
    world: *const cutfill_world,
    time: f64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(audit)?.move_to(&required(world, "world")?.0, time)?))
}

/// Drops what an audit knows about `player`, who has left, and their policies. A later sighting
/// of that player counts as the first.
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

/// Takes all the offences that an audit has found, in order, and removes them from the audit. Call
/// this regularly, or they pile up.
///
/// `out` has room for `capacity` offences. `*needed` receives the count, unless `needed` is NULL.
/// Pass NULL and 0 for `out` and `capacity` to ask for the count alone. None is removed if you only
/// ask, or if they do not all fit.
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

/// Gives an audit a list of `cues` at `time`, in seconds, and empties the list. Within the policy's
/// latency of that time, a player may see an object as it was before.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_audit_cue(
    audit: *mut cutfill_audit,
    cues: *mut cutfill_cues,
    time: f64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let mut own = inside(audit)?;
        each_cue(cues, &mut |cue| own.cue(cue, time))
    })
}

/// Makes the cars of `simulation` solid where they are at its time. Call it at each tick, and
/// players can then stand on the cars.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_audit_place_trains(
    audit: *mut cutfill_audit,
    simulation: *const cutfill_simulation,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || Ok(inside(audit)?.place_trains(&*simulation::inside(simulation)?)?))
}
