//! The `gradient` field.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::math::hash::unit;
use crate::math::{Lanes, sin_cos_degrees};
use crate::route::alignment::spec::PlanPoint;
use crate::terrain::evaluate::memo::Values;
use crate::terrain::layers::kind::stream_key;

/// The least distance between its ends, in metres.
const SHORTEST: f64 = 0.001;

/// Rises evenly from 0 at one place to 1 at another, and is level beyond them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct GradientSpec {
    /// The x and z at which it is 0.
    pub from: PlanPoint,
    /// The x and z at which it is 1.
    pub to: PlanPoint,
    /// Rises in every direction from `from`, in circles.
    #[serde(default)]
    pub radial: bool,
    /// Turns it about the origin, by an angle that the seed draws. All gradients that spin turn by
    /// the same angle, so a layout keeps its shape.
    #[serde(default)]
    pub spin: bool,
}

impl GradientSpec {
    pub fn check(&self) -> Result<()> {
        let [x, z] = [0, 1].map(|axis| self.to.0[axis] - self.from.0[axis]);
        match x * x + z * z < SHORTEST * SHORTEST {
            true => Err(Error::input("to", "is the same place as `from`; move them apart")),
            false => Ok(()),
        }
    }

    /// Where it starts under a seed, and the way from there to its end.
    fn line(&self, seed: u32) -> [[f64; 2]; 2] {
        let [sine, cosine] = match self.spin {
            true => sin_cos_degrees(360.0 * unit(stream_key(seed, "spin#"))),
            false => [0.0, 1.0],
        };
        let turn = |PlanPoint([x, z])| [x * cosine + z * sine, z * cosine - x * sine];
        let (from, to) = (turn(self.from), turn(self.to));
        [from, [to[0] - from[0], to[1] - from[1]]]
    }

    #[inline(always)]
    pub fn values<L: Lanes>(&self, seed: u32, at: &[[L; 2]]) -> Values<L> {
        let [from, way] = self.line(seed);
        let per_square = 1.0 / (way[0].squared() + way[1].squared());
        Values::from_fn(
            at.len(),
            #[inline(always)]
            |n| {
                let (x, z) = (at[n][0] - from[0], at[n][1] - from[1]);
                let share = match self.radial {
                    true => ((x.squared() + z.squared()) * per_square).sqrt(),
                    false => (x * way[0] + z * way[1]) * per_square,
                };
                share.at_least(0.0).at_most(1.0)
            },
        )
    }
}
