//! How fast a player goes: within the policy, but for speed from a vehicle, a moving thing or a slide.

use glam::{DVec3, Vec3Swizzles};

use super::judge::{Judge, Player};
use super::policy::Policy;
use super::reports::{Cheat, Stance};
use crate::error::Result;
use crate::math::{Lanes, Pair};
use crate::query::Support;

/// The seconds for which speed from elsewhere may be kept on the ground: a jump out and a slide.
const KEPT: f64 = 3.0;
/// How far a seat may be from where one gets in or out, in metres.
const BOARDING: f64 = 5.0;
/// In m/s²: since it was last sighted, a vehicle is taken to have gained no more speed than this gives.
const BRISK: f64 = 30.0;
/// In m/s: who comes down no faster is not sliding.
const CREEP: f64 = 0.2;
/// The least seconds between the marks of a [`Pace`].
const MARK_SECONDS: f64 = 0.25;

/// Speed that a player may have beyond the policy's.
#[derive(Clone, Copy, Debug)]
pub struct Momentum {
    /// In plan, and upward.
    pub speed: [f64; 2],
    /// It lasts until this time, and then until the player stands.
    until: f64,
    /// The highest that the player has been since last standing still, or on gentle ground.
    crest: f64,
}

impl Momentum {
    pub const NONE: Self = Self { speed: [0.0; 2], until: f64::MIN, crest: f64::MIN };

    fn gain(&mut self, speed: [f64; 2], time: f64) {
        if speed != [0.0; 2] {
            // A small gain must not keep a large one alive.
            let is_renewed = speed[0] + speed[1] >= 0.5 * (self.speed[0] + self.speed[1]);
            self.speed = [self.speed[0].greater(speed[0]), self.speed[1].greater(speed[1])];
            self.until = if is_renewed { time + KEPT } else { self.until };
        }
    }
}

/// Where a player has been in the last second or so. Over such a time, jitter matters little.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Times and places, the latest first.
    marks: [(f64, DVec3); 5],
    /// No less than the speed of the last step, in a vehicle.
    went: f64,
}

impl Pace {
    pub fn new(time: f64, position: DVec3) -> Self {
        Self { marks: [(time, position); 5], went: f64::MAX }
    }
}

impl Judge<'_> {
    /// The most that may be gone at once, at a speed in plan and with one upward.
    pub fn most_credits(&self, [speed, upward]: [f64; 2]) -> [f64; 2] {
        let Policy { jitter, jump, step, flight, .. } = *self.policy;
        [
            2.0 * jitter * speed,
            jump + step + 2.0 * jitter * (speed * self.rises[0] + upward + flight),
        ]
    }

    /// No less than the speed at the end of `metres` in `span` seconds, for what gains by `acceleration`.
    fn final_speed(&self, metres: f64, span: f64, acceleration: f64) -> f64 {
        match span - 2.0 * self.policy.jitter {
            least if least > 0.0 => (metres + 2.0 * self.aside) / least + 0.5 * acceleration * span,
            _ => f64::MAX,
        }
    }

    /// Judges the step into a vehicle or out of one. Who leaves one keeps its speed, and no more.
    pub fn in_or_out(&mut self, last: &Player, own: &mut Player) {
        let (vehicle, span) = (self.vehicle, own.time - last.time);
        let (acceleration, top) = (
            vehicle.acceleration.at_most(BRISK),
            vehicle.speed + vehicle.flight.greater(vehicle.fall),
        );
        let (time, place) = last.pace.marks[2];
        let measured =
            self.final_speed(last.position.distance(place), last.time - time, acceleration);
        let carried = match last.stance {
            Stance::InVehicle => {
                (measured.lesser(last.pace.went) + acceleration * span).at_most(top)
            }
            _ => top + last.limit + last.momentum.speed[0],
        };
        let (moved, time) = (own.position - last.position, span + 2.0 * self.policy.jitter);
        let speeds = [
            own.limit + carried,
            self.launch + own.limit * self.rises[0] + carried,
            self.policy.fall + carried,
        ];
        let ways = [moved.xz().length(), moved.y, -moved.y];
        let excess = (0..3).map(|n| ways[n] - speeds[n] * time - BOARDING).fold(0.0, f64::greater);
        if excess > self.slack {
            self.accuse(Cheat::TooFast, own.position, excess);
        }
        if last.stance == Stance::InVehicle {
            own.momentum.gain([carried.lesser(vehicle.speed), carried], own.time);
            own.flight = self.thrown(carried);
            own.credits = self.most_credits([own.limit + carried, carried]);
        }
    }

    /// Judges the speed, and gives `own` its momentum. `support` is what the player has been near, if that
    /// has been looked for.
    pub fn paced(
        &mut self,
        last: &Player,
        own: &mut Player,
        support: Option<Support>,
    ) -> Result<()> {
        let (from, to, span) = (last.position, own.position, own.time - last.time);
        let is_steady = own.flight.is_standing && last.flight.is_standing;
        own.momentum = if is_steady && last.time >= last.momentum.until {
            Momentum::NONE
        } else {
            last.momentum
        };
        own.momentum.crest = last.momentum.crest.greater(from.y);
        // Who comes into water, or under a slower policy, takes a while to slow down.
        own.momentum.gain([(last.limit - own.limit).at_least(0.0), 0.0], own.time);
        support.iter().for_each(|support| self.gain_from(support, last, own));

        let mut excess = self.too_fast(last, own);
        if excess.is_some() {
            // Only now is it worth a search for all that may have sped the player on the way.
            let reach = (own.limit * span).greater((to - from).xz().length());
            let heights = [
                from.y.lesser(to.y) - self.slack,
                from.y.greater(to.y) + self.slack + self.policy.step,
            ];
            let way = self.support(
                (from + to).xz() * 0.5,
                self.policy.radius + self.aside + 0.5 * reach,
                heights,
                f64::MAX,
            )?;
            self.gain_from(&way, last, own);
            excess = self.too_fast(last, own);
        }
        let is_gentle = support.is_none_or(|support| !support.is_slippery);
        if (own.flight.is_standing && is_gentle) || (is_steady && from.y - to.y <= CREEP * span) {
            own.momentum.crest = f64::MIN;
        }
        match excess {
            Some(excess) => self.accuse(Cheat::TooFast, to, excess),
            None => self.mark(last, own),
        }
        Ok(())
    }

    /// What moves passes its speed on, and steep ground turns a fall into speed in plan.
    fn gain_from(&self, support: &Support, last: &Player, own: &mut Player) {
        let Policy { gravity, jitter, fall, .. } = *self.policy;
        let speed_at = |y: f64| (2.0 * gravity * (own.momentum.crest - y).at_least(0.0)).sqrt();
        // A leap downhill must not pay for itself.
        let most = speed_at(last.position.y) + gravity * (own.time - last.time + 2.0 * jitter);
        let slid = if support.is_slippery {
            speed_at(own.position.y).lesser(most).at_most(fall)
        } else {
            0.0
        };
        own.momentum.gain([support.carry[0] + slid, support.carry[1]], own.time);
    }

    /// Time earns credit, up to a little, and moving spends it. Gives the metres of any debt.
    fn too_fast(&self, last: &Player, own: &mut Player) -> Option<f64> {
        let (policy, moved, span) =
            (self.policy, own.position - last.position, own.time - last.time);
        let [speed, upward] = [own.limit + own.momentum.speed[0], own.momentum.speed[1]];
        let spent = [(moved.xz().length() - self.noise).at_least(0.0), moved.y.at_least(0.0)];
        let rates = [speed, speed * self.rises[0] + self.launch + upward + policy.flight];
        let (most, allowed) = (self.most_credits([speed, upward]), [self.aside, self.slack]);
        // The time may be wrong at the new speed too.
        let before =
            self.most_credits([last.limit + last.momentum.speed[0], last.momentum.speed[1]]);
        let credits = [0, 1].both(|n| last.credits[n] + (most[n] - before[n]).at_least(0.0));
        let dropped =
            -moved.y - (policy.fall + upward) * (span + 2.0 * policy.jitter) - policy.step;
        let mut excess = (dropped > self.slack).then_some(dropped);
        for n in 0..2 {
            own.credits[n] = (credits[n] + rates[n] * span - spent[n]).lesser(most[n]);
            if own.credits[n] < -allowed[n] {
                excess = Some(excess.unwrap_or(0.0).greater(-own.credits[n]));
                own.credits[n] = 0.0;
            }
            // What a change of the ground has excused is not owed afterwards.
            own.credits[n] = own.credits[n].greater(-self.aside);
        }
        excess
    }

    /// Notes the place, and compares the last half second with the one before.
    fn mark(&mut self, last: &Player, own: &mut Player) {
        let (span, Policy { jitter, acceleration, .. }) = (own.time - last.time, *self.policy);
        let least = (span - 2.0 * jitter).greater(0.25 * span).at_least(1e-3);
        own.pace =
            Pace { went: (own.position.distance(last.position) + self.noise) / least, ..last.pace };
        let marks = &mut own.pace.marks;
        if own.time < marks[0].0 + MARK_SECONDS {
            return;
        }
        marks.rotate_right(1);
        marks[0] = (own.time, own.position);
        let half =
            |n: usize| (marks[n].0 - marks[n + 2].0, (marks[n].1 - marks[n + 2].1).xz().length());
        let [(span, gone), (span_before, gone_before)] = [half(0), half(2)];
        let start =
            self.final_speed(gone_before, span_before, acceleration) + own.momentum.speed[0];
        let time = span + 2.0 * jitter;
        let excess = gone - 2.0 * self.aside - (start + 0.5 * acceleration * time) * time;
        if excess > 0.0 {
            self.accuse(Cheat::Accelerating, own.position, excess);
        }
    }
}
