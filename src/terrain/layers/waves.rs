//! Waves and grooves: sines across the plane.

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use crate::error::Result;
use crate::math::profile::MAX_RADIANS;
use crate::math::{Lanes, MAX_HEIGHT, Rect, sin};

/// amplitude × sin(frequency[0] × x + frequency[1] × z + phase). `wave` adds it to the ground;
/// `grooves` takes its absolute value away, which leaves sharp ribs between round hollows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// In metres.
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub amplitude: f64,
    /// Along x and z, in radians per metre.
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_RADIANS, max = MAX_RADIANS))))]
    pub frequency: [f64; 2],
    /// In radians.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = -MAX_RADIANS, max = MAX_RADIANS)))]
    pub phase: f64,
    /// A second wave that is added to the phase, and so bends the crests.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wobble: Option<Wobble>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Wobble {
    /// In radians.
    #[cfg_attr(schema, schemars(range(min = -MAX_RADIANS, max = MAX_RADIANS)))]
    pub amplitude: f64,
    /// Along x and z, in radians per metre.
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_RADIANS, max = MAX_RADIANS))))]
    pub frequency: [f64; 2],
}

/// A `wave` layer, or with `GROOVED` a `grooves` layer.
#[derive(Clone, Debug)]
pub struct Waves<const GROOVED: bool>(Wave);

impl<const GROOVED: bool> LayerKind for Waves<GROOVED> {
    type Spec = Wave;
    const DENTS: Dents = Dents::Ignores;

    fn check(_: &Self::Spec) -> Result<()> {
        Ok(())
    }

    fn work(_: &Self::Spec) -> Work {
        Work::other(1)
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::Roughens)
    }

    fn settle(spec: &Self::Spec, _: &mut Context) -> Result<Self> {
        Ok(Self(*spec))
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        let Wave { amplitude, .. } = self.0;
        match GROOVED {
            true => below.plus(-amplitude.at_least(0.0), -amplitude.at_most(0.0)),
            false => below.plus(-amplitude.abs(), amplitude.abs()),
        }
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], _: &mut [P::L]) {
        let Wave { amplitude, frequency, phase, wobble } = self.0;
        for (n, ground) in ground.iter_mut().enumerate() {
            let [x, z] = places.at(n);
            let mut angle = x * frequency[0] + z * frequency[1] + phase;
            if let Some(Wobble { amplitude, frequency }) = wobble {
                angle = angle + sin(x * frequency[0] + z * frequency[1]) * amplitude;
            }
            let wave = sin(angle);
            ground.height = match GROOVED {
                true => ground.height - wave.abs() * amplitude,
                false => ground.height + wave * amplitude,
            };
        }
    }
}
