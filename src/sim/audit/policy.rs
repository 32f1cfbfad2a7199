//! What a player may do.

use std::fmt;

use crate::error::Result;
use crate::math::{Lanes, check_within, tan_degrees};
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
    /// The most by which the speed in plan grows in a second: 1,000,000, which is at once.
    pub acceleration: f64,
    /// The highest speed at which one flies upward: 0, which is no flight.
    pub flight: f64,
    /// The highest speed in water: 10,000, so `speed` alone counts. With 0, water carries nobody.
    pub swim: f64,
    /// The longest time between two sightings: 60.
    pub silence: f64,
    /// Ground steeper than these degrees is a wall, on which no height is gained: 75.
    pub wall: f64,
    /// How deep under the ground a sighting `OnObject` may be: 8.
    pub cellar: f64,
    /// How far from the feet a shot may start: 3.
    pub reach: f64,
    /// The longest shot: 4,000.
    pub range: f64,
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
    with_acceleration(acceleration: f64),
    with_flight(flight: f64),
    with_swim(swim: f64),
    with_silence(silence: f64),
    with_wall(wall: f64),
    with_cellar(cellar: f64),
    with_reach(reach: f64),
    with_range(range: f64),
});

impl Default for Policy {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Gives [`Policy`] its fields as a list, in the order in which a replay has them.
macro_rules! numbers {
    ($($field:ident: $default:literal, $range:expr;)*) => {
        /// The name and the range of each field.
        pub const FIELDS: [(&str, [f64; 2]); COUNT] = [$((stringify!($field), $range)),*];

        impl Policy {
            /// The defaults.
            pub const DEFAULT: Self = Self { $($field: $default),* };

            pub(crate) fn from_numbers([$($field),*]: [f64; COUNT]) -> Self {
                Self { $($field),* }
            }

            pub(crate) fn numbers(&self) -> [f64; COUNT] {
                [$(self.$field),*]
            }
        }
    };
}

pub const COUNT: usize = 18;
/// The fields that a replay of format 1 has.
pub const RELEASED: usize = 10;

numbers! {
    speed: 7.0, [0.0, 1e4];
    jump: 1.2, [0.0, 1e4];
    step: 0.4, [0.0, 100.0];
    slope: 50.0, [1.0, 89.0];
    tolerance: 0.25, [0.001, 5.0];
    radius: 0.4, [0.0, 20.0];
    gravity: 9.81, [0.01, 1000.0];
    fall: 100.0, [0.0, 1e4];
    jitter: 0.03, [0.0, 10.0];
    latency: 1.0, [0.0, 600.0];
    acceleration: 1e6, [0.0, 1e6];
    flight: 0.0, [0.0, 1e4];
    swim: 1e4, [0.0, 1e4];
    silence: 60.0, [0.0, 1e12];
    wall: 75.0, [1.0, 90.0];
    cellar: 8.0, [0.0, 1e6];
    reach: 3.0, [0.0, 1e6];
    range: 4000.0, [0.0, 1e10];
}

impl Policy {
    /// The default for a sighting `InVehicle`. It suits any vehicle, an aircraft too, so narrow it.
    pub const VEHICLE: Self = Self {
        speed: 400.0,
        flight: 400.0,
        fall: 400.0,
        reach: 50.0,
        range: 30_000.0,
        ..Self::DEFAULT
    };

    fn check(&self) -> Result<()> {
        let mut all = FIELDS.into_iter().zip(self.numbers());
        all.try_for_each(|((name, range), value)| {
            check_within(name, value, range).map_err(|error| error.under("policy"))
        })
    }
}

/// It prints as its fields on one line, as in `speed 7, jump 1.2`.
impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut all = FIELDS.into_iter().zip(self.numbers()).enumerate();
        all.try_for_each(|(n, ((name, _), value))| {
            write!(f, "{}{name} {value}", if n > 0 { ", " } else { "" })
        })
    }
}

/// Whom a policy is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Subject {
    /// Every player who has none of their own.
    Players,
    /// One player.
    Player(u32),
    /// Every sighting `InVehicle` whose player's vehicle has none of its own.
    Vehicles,
    /// The vehicle that this player rides. Set it when the player boards one.
    VehicleOf(u32),
}

/// A checked policy, and what follows from it.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub policy: Policy,
    /// The rise per metre of its `slope` and of its `wall`.
    pub rises: [f64; 2],
    /// The upward speed of its jump.
    pub launch: f64,
}

impl Rules {
    pub fn new(policy: &Policy) -> Result<Self> {
        policy.check()?;
        let wall = policy.wall.greater(policy.slope).at_most(89.9999);
        let (rises, launch) =
            ([policy.slope, wall].map(tan_degrees), (2.0 * policy.gravity * policy.jump).sqrt());
        Ok(Self { policy: *policy, rises, launch })
    }
}
