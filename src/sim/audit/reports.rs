//! What an audit is told, and what it says.

use crate::error::{Error, Result};
use crate::math::check_place;

/// The latest time, in seconds. Unix time fits.
const LATEST: f64 = 1e12;

/// What the server knows of how a player came to a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stance {
    /// By walking, jumping, falling or swimming.
    #[default]
    OnFoot,
    /// On something that the audit has not been given, such as a ladder. That is not hovering, nor is it
    /// underground within the policy's `cellar`.
    OnObject,
    /// In a train or a car, or thrown by a blast. It is judged by the vehicle's policy.
    InVehicle,
    /// Put there by the server. The way there is not judged.
    Teleported,
}

impl Stance {
    pub(crate) const ALL: [Self; 4] =
        [Self::OnFoot, Self::OnObject, Self::InVehicle, Self::Teleported];

    /// `on_foot`, `on_object`, `in_vehicle` or `teleported`.
    pub fn name(self) -> &'static str {
        ["on_foot", "on_object", "in_vehicle", "teleported"][self as usize]
    }
}

/// Where a player's feet were, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sighting {
    /// Any number that stands for the player.
    pub player: u32,
    /// In seconds, by the server's clock.
    pub time: f64,
    /// x, y and z.
    pub position: [f64; 3],
    /// `OnFoot` unless given.
    pub stance: Stance,
}

impl Sighting {
    /// Of a player on foot.
    pub fn new(player: u32, time: f64, position: [f64; 3]) -> Self {
        Self { player, time, position, stance: Stance::OnFoot }
    }

    /// The same, with another stance.
    #[must_use]
    pub fn with(self, stance: Stance) -> Self {
        Self { stance, ..self }
    }

    pub(super) fn check(&self) -> Result<()> {
        check_time(self.time).and(check_place("position", self.position))
    }
}

/// A straight shot that a player claims to have landed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    /// As in a [`Sighting`].
    pub player: u32,
    /// In seconds.
    pub time: f64,
    /// The muzzle or the eye.
    pub from: [f64; 3],
    /// What it hit.
    pub to: [f64; 3],
}

impl Shot {
    /// From one x, y and z to another.
    pub fn new(player: u32, time: f64, from: [f64; 3], to: [f64; 3]) -> Self {
        Self { player, time, from, to }
    }

    pub(super) fn check(&self) -> Result<()> {
        check_time(self.time).and(check_place("from", self.from)).and(check_place("to", self.to))
    }
}

pub fn check_time(time: f64) -> Result<()> {
    match time.abs() <= LATEST {
        true => Ok(()),
        false => Err(Error::argument("time", format_args!("{time} is not within ±1e12 s"))),
    }
}

/// What a player did that no honest one can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Cheat {
    /// Being in rock. Its size is the depth.
    Underground,
    /// Staying in the air, or rising higher than a jump. Its size is the height over the floor.
    Hovering,
    /// Going further than the time allows. Its size is the metres too many.
    TooFast,
    /// Coming out on the other side of rock. Its size is the straight way's greatest depth.
    ThroughHill,
    /// Shooting through rock. Its size is the shot's greatest depth.
    ShotThroughHill,
    /// Claiming a digest of the simulation that is not the server's. It has no place and no size.
    WrongDigest,
    /// Gaining height on a wall. Its size is the height beyond a jump from the last footing.
    Climbing,
    /// Being in a solid, or passing through a wall or a deck. Its size is the depth, or the way beyond.
    ThroughSolid,
    /// Gaining speed too quickly. Its size is the metres too many in half a second.
    Accelerating,
    /// Not being sighted for too long. Its size is the seconds too many.
    Silent,
    /// Shooting from where one cannot be. Its size is the metres too many.
    ShotFromAfar,
    /// Hitting what is out of range. Its size is the metres too many.
    ShotTooFar,
    /// Shooting through one of the game's own things. Its size is the way beyond.
    ShotThroughSolid,
}

impl Cheat {
    /// Its name in snake case, such as `too_fast`.
    pub fn name(self) -> &'static str {
        [
            "underground",
            "hovering",
            "too_fast",
            "through_hill",
            "shot_through_hill",
            "wrong_digest",
            "climbing",
            "through_solid",
            "accelerating",
            "silent",
            "shot_from_afar",
            "shot_too_far",
            "shot_through_solid",
        ][self as usize]
    }
}

/// Who cheated, when, where, how and by how much.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offence {
    /// As in a [`Sighting`].
    pub player: u32,
    /// How.
    pub cheat: Cheat,
    /// In seconds.
    pub time: f64,
    /// x, y and z.
    pub position: [f64; 3],
    /// In metres, or for `Silent` in seconds.
    pub size: f64,
}
