//! One sighting of one player, against the last.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::flight::Flight;
use super::pace::{Momentum, Pace};
use super::policy::Policy;
use super::reports::{Cheat, Offence, Stance};
use super::walls::Breach;
use crate::error::Result;
use crate::math::Lanes;
use crate::query::{Collider, Feeling, Support};

/// The seconds for which what a player stood on with the stance `OnObject` is taken to lie under them.
/// Who hops on a roof is seldom sighted at the moment of touching it.
const PERCHED: f64 = 10.0;

/// All that is kept of a player.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub time: f64,
    pub position: DVec3,
    pub stance: Stance,
    pub is_buried: bool,
    /// The metres in plan and upward that may still be gone at once.
    pub credits: [f64; 2],
    /// The highest speed that the policy and the water allowed.
    pub limit: f64,
    pub momentum: Momentum,
    pub pace: Pace,
    pub flight: Flight,
    /// The time and the height of the last sighting `OnObject`, unless the player has surely left that.
    pub perch: Option<[f64; 2]>,
    pub breach: Option<Breach>,
}

pub struct Judge<'a> {
    pub policy: &'a Policy,
    /// As [`Rules`](super::policy::Rules) has them.
    pub rises: [f64; 2],
    pub launch: f64,
    /// For a player who gets in or out, the policy of the vehicle.
    pub vehicle: &'a Policy,
    pub collider: &'a mut Collider,
    pub offences: &'a mut Vec<Offence>,
    pub player: u32,
    pub time: f64,
    pub position: DVec3,
    /// A client may see the game's own things as they have been since this time.
    pub since: f64,
    /// What an `f32` loses here, in metres.
    pub noise: f64,
    /// How far the position may be wrong in plan, and in height, where the ground may have changed too.
    pub aside: f64,
    pub slack: f64,
}

impl Judge<'_> {
    pub fn accuse(&mut self, cheat: Cheat, position: DVec3, size: f64) {
        let (player, time) = (self.player, self.time);
        self.offences.push(Offence { player, cheat, time, position: position.into(), size });
    }

    /// The most that a way of `length` in `span` seconds can rise above both of its ends.
    pub fn climb(&self, length: f64, span: f64) -> f64 {
        let Policy { step, jump, gravity, flight, .. } = *self.policy;
        step + self.rises[0] * 0.5 * length
            + jump.lesser(0.125 * gravity * span.squared())
            + flight * span
    }

    /// What lies within `radius` of a place, between two heights. The search may end at a footing that is
    /// `enough`.
    pub fn support(
        &mut self,
        at: DVec2,
        radius: f64,
        [floor, ceiling]: [f64; 2],
        enough: f64,
    ) -> Result<Support> {
        let (at, radius, rises, since) =
            (at.into(), radius.at_most(self.collider.widest()), self.rises, self.since);
        self.collider.support(Feeling {
            at,
            radius,
            ceiling,
            floor,
            enough,
            rises,
            since,
            found: Support::NONE,
            steps: 0,
        })
    }

    pub fn judge(&mut self, stance: Stance, last: Option<&Player>) -> Result<Player> {
        let (policy, to, time) = (self.policy, self.position, self.time);
        let last = last.filter(|_| stance != Stance::Teleported);
        let is_there =
            |&[when, y]: &[f64; 2]| time < when + PERCHED && to.y > y - policy.step - self.slack;
        let perch = match stance {
            Stance::OnObject => Some([time, to.y]),
            _ => last.and_then(|last| last.perch).filter(is_there),
        };
        let under = self.collider.under(to)?;
        let buried = match under.rock > self.slack {
            true => self.collider.buried(to, self.aside, self.slack)?,
            false => None,
        };
        if let Some(depth) =
            buried.filter(|&depth| perch.is_none() || depth > policy.cellar + self.slack)
        {
            self.accuse(Cheat::Underground, to, depth);
        }
        let mut own = Player {
            time,
            position: to,
            stance,
            is_buried: buried.is_some(),
            credits: self.most_credits([policy.speed, 0.0]),
            limit: policy.speed,
            momentum: Momentum::NONE,
            pace: Pace::new(time, to),
            flight: Flight::new(time, to.y, to.y + self.slack + policy.jump),
            perch,
            breach: None,
        };
        // A vehicle may be a solid itself.
        let is_inside = stance != Stance::InVehicle && self.inside_solid()?;
        let Some(last) = last else {
            if stance != Stance::Teleported {
                own.flight = self.first_flight()?;
            }
            return Ok(own);
        };

        let (from, span) = (last.position, time - last.time);
        if span > policy.silence + 2.0 * policy.jitter {
            self.accuse(Cheat::Silent, to, span - policy.silence);
        }
        if (last.stance == Stance::InVehicle) != (stance == Stance::InVehicle) {
            self.in_or_out(last, &mut own);
            return Ok(own);
        }

        let rise = under.normal.xz().length() / under.normal.y;
        let is_walking = (to.y - under.ground).abs() <= self.slack && rise <= self.rises[0];
        let (support, fault) = self.flown(last, &mut own, is_walking)?;
        self.paced(last, &mut own, support)?;
        let speed = last.limit.greater(own.limit) + own.momentum.speed[0];
        if !own.is_buried && !last.is_buried {
            if let Some((deepest, depth)) = self.through_hill(from, span, speed)? {
                self.accuse(Cheat::ThroughHill, deepest, depth);
            } else if stance != Stance::InVehicle && !is_inside {
                own.breach = self.through_wall(last, speed)?;
            }
        }
        if let Some((cheat, size)) = fault {
            self.accuse(cheat, to, size);
        }
        Ok(own)
    }
}
