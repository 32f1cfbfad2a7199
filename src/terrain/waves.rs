//! Waves and grooves: sines across the plane.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::bounds::Span;
use super::ground::Ground;
use super::places::Places;
use crate::math::profile::MAX_RADIANS;
use crate::math::{Lanes, MAX_HEIGHT, sin};

/// amplitude × sin(frequency[0] × x + frequency[1] × z + phase). `wave` adds it to the ground;
/// `grooves` takes its absolute value away, which leaves sharp ribs between round hollows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// In metres.
    #[schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT))]
    pub amplitude: f64,
    /// Along x and z, in radians per metre.
    #[schemars(inner(range(min = -MAX_RADIANS, max = MAX_RADIANS)))]
    pub frequency: [f64; 2],
    /// In radians.
    #[serde(default)]
    #[schemars(range(min = -MAX_RADIANS, max = MAX_RADIANS))]
    pub phase: f64,
    /// A second wave that is added to the phase, and so bends the crests.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wobble: Option<Wobble>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wobble {
    /// In radians.
    #[schemars(range(min = -MAX_RADIANS, max = MAX_RADIANS))]
    pub amplitude: f64,
    /// Along x and z, in radians per metre.
    #[schemars(inner(range(min = -MAX_RADIANS, max = MAX_RADIANS)))]
    pub frequency: [f64; 2],
}

/// A `wave` or a `grooves` layer.
#[derive(Clone, Debug)]
pub struct Waves {
    pub wave: Wave,
    pub grooved: bool,
}

impl Waves {
    pub fn bound(&self, below: Span) -> Span {
        let Wave { amplitude, .. } = self.wave;
        match self.grooved {
            true => below.plus(-amplitude.at_least(0.0), -amplitude.at_most(0.0)),
            false => below.plus(-amplitude.abs(), amplitude.abs()),
        }
    }

    #[inline(always)]
    pub fn apply<P: Places>(&self, places: &P, ground: &mut [Ground<P::L>]) {
        let Wave { amplitude, frequency, phase, wobble } = self.wave;
        for (n, ground) in ground.iter_mut().enumerate() {
            let [x, z] = places.at(n);
            let mut angle = x * frequency[0] + z * frequency[1] + phase;
            if let Some(Wobble { amplitude, frequency }) = wobble {
                angle = angle + sin(x * frequency[0] + z * frequency[1]) * amplitude;
            }
            let wave = sin(angle);
            ground.height = match self.grooved {
                true => ground.height - wave.abs() * amplitude,
                false => ground.height + wave * amplitude,
            };
        }
    }
}
