//! Whether a player who is off the floor could be jumping or falling.
//!
//! Two bounds hold from the last footing that the player could have touched, between sightings too: no
//! rise is higher than a jump, and no path sags under a parabola of the game's gravity. A wall holds up
//! who leans on it, so only the first bound holds there. Many games keep a jumper against a ceiling for
//! as long as the jump would rise, so the second bound begins only after that.

use glam::Vec3Swizzles;

use super::judge::{Judge, Player};
use super::reports::{Cheat, Stance};
use crate::error::Result;
use crate::math::Lanes;
use crate::query::Support;

/// In metres per second. Who comes down faster is not hovering, whatever the air's drag.
const FALLING: f64 = 15.0;
/// Between sightings up to so many seconds apart, the speed from a ramp gains no more height than the
/// ramp itself has nearby, and that is counted already.
const BRIEF: f64 = 0.1;
/// The most seconds for which a jump is taken to press a player against a ceiling.
const HANGING: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// The highest that the feet can get before they touch a footing again.
    pub apex: f64,
    /// The time until which the last jump can still be rising.
    rises_until: f64,
    /// The time and the height of the first sighting in the air after that.
    anchor: [f64; 2],
    /// The most that the upward speed can have been there, by the sightings since.
    most_rising: f64,
    /// Whether the last sighting was on anything, and whether that was a footing.
    is_landed: bool,
    pub is_standing: bool,
}

impl Flight {
    pub fn new(time: f64, height: f64, apex: f64) -> Self {
        Self {
            apex,
            rises_until: time,
            anchor: [time, height],
            most_rising: f64::MAX,
            is_landed: false,
            is_standing: false,
        }
    }
}

/// What the player has been near, if that was looked for, and what is wrong with the flight.
type Flown = (Option<Support>, Option<(Cheat, f64)>);

impl Judge<'_> {
    /// The flight of who may have jumped just now, with `boost` more upward speed.
    pub fn thrown(&self, boost: f64) -> Flight {
        let (seconds, y) = ((self.launch + boost) / self.policy.gravity, self.position.y);
        let apex = y + self.slack + 0.5 * self.policy.gravity * seconds.squared();
        Flight {
            rises_until: self.time + seconds.at_most(HANGING),
            ..Flight::new(self.time, y, apex)
        }
    }

    /// That of who is first sighted, and in the air may have jumped from any ramp.
    pub fn first_flight(&mut self) -> Result<Flight> {
        let (to, radius) = (self.position, self.policy.radius + self.aside);
        let heights = [to.y - self.slack, to.y + self.slack];
        let here = self.support(to.xz(), radius, heights, f64::MAX)?;
        let ramp = if here.footing >= heights[0] { here.ramp } else { self.rises[0] };
        Ok(self.thrown(self.policy.speed * ramp + here.carry[1]))
    }

    /// Gives `own` its flight, and its limit if it swims. `is_walking` says that it is on gentle ground.
    pub fn flown(&mut self, last: &Player, own: &mut Player, is_walking: bool) -> Result<Flown> {
        let (policy, to, slack) = (self.policy, self.position, self.slack);
        // Who still rises may only have brushed past.
        let apex = if to.y > last.position.y {
            own.flight.apex.greater(last.flight.apex)
        } else {
            own.flight.apex
        };
        let standing = Flight { apex, is_landed: true, is_standing: true, ..own.flight };
        if is_walking || policy.flight > 0.0 || own.stance == Stance::OnObject {
            own.flight = standing;
            own.perch = own.perch.filter(|_| own.stance == Stance::OnObject);
            return Ok((None, None));
        }
        let radius = policy.radius + self.noise;
        let here = self.support(to.xz(), radius, [to.y - slack, to.y + slack], to.y - slack)?;
        let is_swimming = policy.swim > 0.0 && here.water >= to.y - slack;
        let is_in_rock = here.top == f64::MIN && own.perch.is_none() && own.is_buried;
        if here.footing >= to.y - slack || is_swimming || is_in_rock {
            own.flight = standing;
            own.limit = if is_swimming && here.top < to.y - slack - policy.jump {
                own.limit.lesser(policy.swim)
            } else {
                own.limit
            };
            return Ok((Some(here), None));
        }
        self.airborne(last, own, here)
    }

    fn airborne(&mut self, last: &Player, own: &mut Player, here: Support) -> Result<Flown> {
        let (policy, slack, from, to) = (self.policy, self.slack, last.position, self.position);
        let (span, fresh, speed) =
            (self.time - last.time, own.flight, policy.speed + last.momentum.speed[0]);
        // All that can have been reached on the way lies within this of the middle.
        let reach = (speed * span).greater((to - from).xz().length());
        let around = policy.radius + self.noise + 0.5 * reach;
        if around > self.collider.widest() {
            own.flight = self.thrown(speed * self.rises[0] + last.momentum.speed[1]);
            own.flight.apex = own.flight.apex.greater(last.flight.apex);
            return Ok((Some(Support { is_slippery: true, ..here }), None));
        }
        let (lower, upper) = (from.y.lesser(to.y), from.y.greater(to.y));
        let heights = [lower - slack - policy.jump, upper + slack + self.climb(reach, span)];
        let way = self.support((from + to).xz() * 0.5, around, heights, f64::MAX)?;
        let water = if policy.swim > 0.0 { way.water } else { f64::MIN };
        let footing = way.footing.greater(water).greater(own.perch.map_or(f64::MIN, |[_, y]| y));
        let best = footing.greater(way.top);

        // Who jumps from a ramp or a lift keeps the upward speed that it gave.
        let boost = speed * way.ramp + way.carry[1].greater(last.momentum.speed[1]);
        let thrown = (self.launch + boost).squared() / (2.0 * policy.gravity);
        let mut flight = last.flight;
        let [before, after] = [from.y, to.y].map(|y| (y - slack - best).at_least(0.0));
        let falling = (2.0 * policy.gravity * (flight.apex - best).at_least(policy.jump)).sqrt();
        let (down, time) = (if flight.is_landed { 0.0 } else { before }, span + policy.jitter);
        let rising = self.launch + way.carry[1] + boost * (1.0 - BRIEF / span.at_least(BRIEF));
        // The time to come down and to go up again, without dividing by a speed that may be 0.
        let could_touch =
            down * rising + after * falling <= time * falling * rising && after <= thrown;
        let is_on_wall = here.top >= to.y - slack;
        if could_touch || is_on_wall || flight.is_landed || from.y - lower > FALLING * span {
            // Who comes down a wall does not go up it again without a footing.
            let kept = if is_on_wall && to.y < from.y - slack {
                flight.apex.lesser(from.y + slack + policy.jump)
            } else {
                flight.apex
            };
            let is_off_footing = footing >= heights[0];
            flight = Flight {
                apex: kept.greater(footing + slack + thrown),
                rises_until: match is_off_footing {
                    true => self.thrown(boost).rises_until,
                    false => flight.rises_until,
                },
                is_landed: is_on_wall,
                ..fresh
            };
        } else if last.time < flight.rises_until && own.stance != Stance::InVehicle {
            flight = Flight { anchor: fresh.anchor, most_rising: fresh.most_rising, ..flight };
        }
        let mut is_hovering = to.y > flight.apex;
        let [since, first] = flight.anchor;
        if self.time > since {
            let time = self.time - since;
            let speed = |y: f64| {
                (2.0 * policy.gravity * (flight.apex - y).at_least(0.0)).sqrt().at_most(policy.fall)
            };
            let error = slack + policy.jitter * (speed(first) + speed(to.y));
            let gained = to.y - first + 0.5 * policy.gravity * time.squared();
            is_hovering |= (gained - error) / time > flight.most_rising;
            flight.most_rising = flight.most_rising.lesser((gained + error) / time);
        }
        own.flight = flight;
        let floor = here.top.greater(here.water).greater(own.perch.map_or(f64::MIN, |[_, y]| y));
        let fault = match is_on_wall {
            true => (Cheat::Climbing, to.y - flight.apex),
            false => (Cheat::Hovering, to.y - floor),
        };
        // With nothing at all below, the player is in rock but for the tolerance.
        Ok((Some(way), (is_hovering && floor > f64::MIN).then_some(fault)))
    }
}
