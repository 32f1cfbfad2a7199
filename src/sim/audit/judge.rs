//! One sighting of one player, against the last.

use glam::{DVec3, Vec3Swizzles};

use super::flight::Flight;
use super::policy::Policy;
use super::reports::{Cheat, Offence, Sighting, Stance};
use crate::error::Result;
use crate::math::Lanes;
use crate::query::Collider;

/// The seconds for which a vehicle's speed may be kept, on the ground too: a jump out and a slide.
const MOMENTUM: f64 = 3.0;

/// All that is kept of a player.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub time: f64,
    position: DVec3,
    stance: Stance,
    was_buried: bool,
    /// The metres in plan and upward that may still be gone at once.
    credits: [f64; 2],
    /// The speed of the vehicle that was last left, until the player has landed, and when that was left.
    carried: f64,
    alighted: f64,
    /// Whether the ground under the last sighting was too steep to stand on.
    was_sliding: bool,
    flight: Flight,
}

pub struct Judge<'a> {
    pub policy: &'a Policy,
    pub collider: &'a mut Collider,
    pub offences: &'a mut Vec<Offence>,
    pub time: f64,
    pub position: DVec3,
    /// The rise per metre of the policy's slope, and the upward speed of its jump.
    pub rise: f64,
    pub launch: f64,
    /// What an `f32` loses here, in metres.
    pub noise: f64,
    /// How far the position may be wrong in plan, and in height, where the ground may have changed too.
    pub aside: f64,
    pub slack: f64,
}

impl Judge<'_> {
    /// The most that a way of `length` in `span` seconds can rise above both of its ends.
    pub fn climb(&self, length: f64, span: f64) -> f64 {
        let Policy { step, jump, gravity, .. } = *self.policy;
        step + self.rise * 0.5 * length + jump.lesser(0.125 * gravity * span.squared())
    }

    /// The most that may be gone at once.
    fn most_credits(&self, speed: f64) -> [f64; 2] {
        let Policy { jitter, jump, step, .. } = *self.policy;
        [2.0 * jitter * speed, jump + step + 2.0 * jitter * speed * self.rise]
    }

    pub fn judge(&mut self, sighting: &Sighting, last: Option<&Player>) -> Result<Player> {
        let (Policy { speed, jump, gravity, .. }, to, time) =
            (*self.policy, self.position, self.time);
        let offence = |cheat, position: DVec3, size| Offence {
            player: sighting.player,
            cheat,
            time,
            position: position.into(),
            size,
        };
        let under = self.collider.under(to)?;
        let buried = if under.rock > self.slack {
            self.collider.buried(to, self.aside, self.slack)?
        } else {
            None
        };
        self.offences.extend(buried.map(|depth| offence(Cheat::Underground, to, depth)));
        let mut own = Player {
            time,
            position: to,
            stance: sighting.stance,
            was_buried: buried.is_some(),
            credits: self.most_credits(speed),
            carried: 0.0,
            alighted: time,
            was_sliding: under.normal.xz().length_squared()
                > (self.rise * under.normal.y).squared(),
            flight: Flight::new(time, to.y, to.y + self.slack + jump),
        };
        let Some(last) = last.filter(|_| sighting.stance != Stance::Teleported) else {
            return Ok(own);
        };
        let (from, span) = (last.position, time - last.time);
        if [last.stance, own.stance].contains(&Stance::InVehicle) {
            // Who leaves a vehicle keeps its speed, which the last two sightings may have missed.
            let went = from.distance(to)
                / (span - 2.0 * self.policy.jitter).greater(0.25 * span).at_least(1e-3);
            own.carried =
                if own.stance == Stance::InVehicle { went } else { went.greater(last.carried) };
            let thrown = (self.launch + own.carried).squared() / (2.0 * gravity);
            own.flight = Flight::new(time, to.y, to.y + self.slack + thrown);
            own.credits = self.most_credits(speed + own.carried);
            return Ok(own);
        }

        if let Some(excess) = self.too_fast(last, &mut own) {
            self.offences.push(offence(Cheat::TooFast, to, excess));
        }
        if !own.was_buried
            && !last.was_buried
            && let Some((deepest, depth)) = self.through_hill(from, span, speed + last.carried)?
        {
            self.offences.push(offence(Cheat::ThroughHill, deepest, depth));
        }
        if own.stance == Stance::OnFoot && last.stance != Stance::OnObject {
            own.flight = last.flight;
            if let Some(height) = self.hovering(&mut own.flight, from, span)? {
                self.offences.push(offence(Cheat::Hovering, to, height));
            }
            let has_landed = own.flight.is_landed && last.flight.is_landed;
            if !has_landed || last.time < last.alighted + MOMENTUM {
                (own.carried, own.alighted) = (last.carried, last.alighted);
            }
        }
        Ok(own)
    }

    /// Time earns credit, up to a little, and moving spends it. Gives the metres of any debt.
    fn too_fast(&self, last: &Player, own: &mut Player) -> Option<f64> {
        let (moved, span) = (own.position - last.position, own.time - last.time);
        let speed = self.policy.speed + last.carried;
        // Steep ground sends who slides down it outward too.
        let slid = if last.was_sliding || own.was_sliding {
            (-moved.y / self.rise).at_least(0.0)
        } else {
            0.0
        };
        let spent =
            [(moved.xz().length() - slid - self.noise).at_least(0.0), moved.y.at_least(0.0)];
        let earned = [speed, speed * self.rise + self.launch].map(|rate| rate * span);
        let (most, allowed) = (self.most_credits(speed), [self.aside, self.slack]);
        let dropped =
            -moved.y - self.policy.fall * (span + 2.0 * self.policy.jitter) - self.policy.step;
        let mut excess = (dropped > self.slack).then_some(dropped);
        for n in 0..2 {
            own.credits[n] = (last.credits[n] + earned[n] - spent[n]).lesser(most[n]);
            if own.credits[n] < -allowed[n] {
                excess = Some(excess.unwrap_or(0.0).greater(-own.credits[n]));
                own.credits[n] = 0.0;
            }
            // What a change of the ground has excused is not owed afterwards.
            own.credits[n] = own.credits[n].greater(-self.aside);
        }
        excess
    }
}
