//! Whether a player who is off the floor could be jumping or falling.
//!
//! Two bounds hold from the last floor that the player could have touched, between sightings too: no
//! rise is higher than a jump, and no path sags under a parabola of the game's gravity.

use glam::{DVec3, Vec3Swizzles};

use super::judge::Judge;
use crate::error::Result;
use crate::math::Lanes;

/// In metres per second. Who comes down faster is not hovering, whatever the air's drag.
const FALLING: f64 = 15.0;

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// The highest that the feet can get before they touch a floor again.
    apex: f64,
    /// The time and the height of the first sighting in the air.
    anchor: [f64; 2],
    /// The most that the upward speed can have been there, by the sightings since.
    most_rising: f64,
    /// Whether the last sighting was on a floor.
    pub is_landed: bool,
}

impl Flight {
    pub fn new(time: f64, height: f64, apex: f64) -> Self {
        Self { apex, anchor: [time, height], most_rising: f64::MAX, is_landed: false }
    }
}

impl Judge<'_> {
    /// Updates `flight` for a move from `from` over `span` seconds. If the player hovers, gives the
    /// height over the floor.
    pub fn hovering(&mut self, flight: &mut Flight, from: DVec3, span: f64) -> Result<Option<f64>> {
        let (policy, to, slack) = (self.policy, self.position, self.slack);
        let (radius, highest) = (policy.radius + self.noise, to.y + slack + policy.jump);
        let fresh = Flight::new(self.time, to.y, highest);
        let widest = self.collider.widest();
        let floor = self.collider.support(
            to.xz().into(),
            radius.at_most(widest),
            to.y + slack,
            to.y - slack,
        )?;
        // With no floor at all, the player is in rock.
        if to.y - slack <= floor || floor == f64::MIN {
            *flight = Flight { is_landed: true, ..fresh };
            return Ok(None);
        }
        // All that can have been reached on the way lies within this of the middle.
        let (middle, reach) =
            ((from + to).xz() * 0.5, (policy.speed * span).greater((to - from).xz().length()));
        let around = radius + 0.5 * reach;
        if around > widest {
            *flight = fresh;
            return Ok(None);
        }
        let (lower, upper) = (from.y.lesser(to.y), from.y.greater(to.y));
        let ceiling = upper + slack + self.climb(reach, span);
        let best = self.collider.support(middle.into(), around, ceiling, f64::MAX)?;
        let [before, after] = [from.y, to.y].map(|y| (y - slack - best).at_least(0.0));
        let falling = (2.0 * policy.gravity * (flight.apex - best).at_least(policy.jump)).sqrt();
        let (down, up) = (if flight.is_landed { 0.0 } else { before }, after);
        let time = span + policy.jitter;
        // The time to come down and to go up again, without dividing by a speed that may be 0.
        let could_touch = down * self.launch + up * falling <= time * falling * self.launch;
        let is_falling = from.y - lower > FALLING * span;
        if could_touch && after <= policy.jump {
            let apex = best + slack + policy.jump;
            *flight = Flight {
                apex: if down > 0.0 {
                    apex.greater(flight.apex)
                } else {
                    apex.greater(flight.apex.lesser(highest))
                },
                ..fresh
            };
            return Ok(None);
        }
        if flight.is_landed || is_falling {
            *flight = Flight { apex: flight.apex.greater(best + slack + policy.jump), ..fresh };
        }
        let ([since, first], mut is_hovering) = (flight.anchor, to.y > flight.apex);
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
        Ok(is_hovering.then_some(to.y - floor))
    }
}
