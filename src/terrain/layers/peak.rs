//! Peaks: Gaussian hills, ridges and hollows, each at a given place.

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::turn::Turn;
use crate::error::Result;
use crate::math::profile::Profile;
use crate::math::{FALLOFF_END, Lanes, MAX_COORDINATE, MAX_HEIGHT, Rect, falloff};

/// Adds height × exp(−(dx² / spread[0] + dz² / spread[1])), and nothing where that is below exp(−40).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PeakSpec {
    /// The x and z of its top.
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_COORDINATE, max = MAX_COORDINATE))))]
    pub center: [f64; 2],
    /// In metres. A negative one makes a hollow.
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub height: f64,
    /// Along its own x and z: the square of the metres at which 37% of its height is left.
    #[cfg_attr(schema, schemars(inner(range(min = 1e-6, max = 1e30))))]
    pub spread: [f64; 2],
    /// Its turn about the y axis, in degrees: 90 takes its own z from +z to +x.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = -360, max = 360)))]
    pub rotation: f64,
    /// Moves its middle along its own x, by a profile of dz.
    #[serde(default)]
    pub bend: Profile,
}

#[derive(Clone, Debug)]
pub struct Peak {
    turn: Turn,
    height: f64,
    per_spread: [f64; 2],
    bend: Profile,
    reach: Rect,
}

impl LayerKind for Peak {
    type Spec = Box<PeakSpec>;
    const DENTS: Dents = Dents::Ignores;

    fn check(spec: &Self::Spec) -> Result<()> {
        spec.bend.check().map_err(|error| error.under("bend"))
    }

    fn work(spec: &Self::Spec) -> Work {
        Work::other(spec.bend.work())
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::Shapes)
    }

    fn settle(spec: &Self::Spec, _: &mut Context) -> Result<Self> {
        let turn = Turn::new(spec.center, spec.rotation);
        let [x, z] = spec.spread.map(|spread| (spread * FALLOFF_END).sqrt());
        let [least, most] = spec.bend.bound([-z, z]);
        let reach = turn.reach([least - x, most + x], [-z, z]);
        let per_spread = spec.spread.map(|spread| 1.0 / spread);
        Ok(Self { turn, height: spec.height, per_spread, bend: spec.bend.clone(), reach })
    }

    fn reach(&self) -> Option<&Rect> {
        Some(&self.reach)
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        below.plus(self.height.at_most(0.0), self.height.at_least(0.0))
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], _: &mut [P::L]) {
        for (n, ground) in ground.iter_mut().enumerate() {
            let [x, z] = places.at(n);
            let [dx, dz] = self.turn.local(x, z);
            let exponent = (dx - self.bend.at(dz)).squared() * self.per_spread[0]
                + dz.squared() * self.per_spread[1];
            ground.height = ground.height + falloff(exponent) * self.height;
        }
    }
}
