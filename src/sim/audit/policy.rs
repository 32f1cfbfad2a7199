//! What a player may do.

use crate::error::Result;
use crate::math::check_within;
use crate::setters::setters;

/// What an [`Audit`](crate::Audit) allows, in metres and seconds. The defaults suit a person on foot, who
/// may jump and fall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Policy {
    /// The highest speed in plan: 7.
    pub speed: f64,
    /// The most that a jump lifts the feet: 1.2.
    pub jump: f64,
    /// The highest step that is walked up: 0.4.
    pub step: f64,
    /// The steepest ground that is run up at that speed, in degrees: 50.
    pub slope: f64,
    /// How far a position may be wrong: 0.25. What an `f32` loses far out is added.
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

setters!(Policy {
    with_speed(speed: f64),
    with_jump(jump: f64),
    with_step(step: f64),
    with_slope(slope: f64),
    with_tolerance(tolerance: f64),
    with_radius(radius: f64),
    with_gravity(gravity: f64),
    with_fall(fall: f64),
    with_jitter(jitter: f64),
    with_latency(latency: f64),
});

impl Default for Policy {
    fn default() -> Self {
        Self::DEFAULT
    }
}

const RANGES: [(&str, [f64; 2]); 10] = [
    ("policy.speed", [0.0, 1e4]),
    ("policy.jump", [0.0, 1e4]),
    ("policy.step", [0.0, 100.0]),
    ("policy.slope", [1.0, 89.0]),
    ("policy.tolerance", [0.001, 5.0]),
    ("policy.radius", [0.0, 20.0]),
    ("policy.gravity", [0.01, 1000.0]),
    ("policy.fall", [0.0, 1e4]),
    ("policy.jitter", [0.0, 10.0]),
    ("policy.latency", [0.0, 600.0]),
];

impl Policy {
    /// The defaults.
    pub const DEFAULT: Self =
        Self::from_numbers([7.0, 1.2, 0.4, 50.0, 0.25, 0.4, 9.81, 100.0, 0.03, 1.0]);

    /// In the order of its fields, as a replay has them.
    pub(crate) const fn from_numbers(numbers: [f64; 10]) -> Self {
        let [speed, jump, step, slope, tolerance, radius, gravity, fall, jitter, latency] = numbers;
        Self { speed, jump, step, slope, tolerance, radius, gravity, fall, jitter, latency }
    }

    pub(crate) fn numbers(&self) -> [f64; 10] {
        let Self { speed, jump, step, slope, tolerance, radius, gravity, fall, jitter, latency } =
            *self;
        [speed, jump, step, slope, tolerance, radius, gravity, fall, jitter, latency]
    }

    pub(super) fn check(&self) -> Result<()> {
        RANGES
            .into_iter()
            .zip(self.numbers())
            .try_for_each(|((name, range), value)| check_within(name, value, range))
    }
}
