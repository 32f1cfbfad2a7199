//! A curve that gives every height a new one.

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use crate::error::Result;
use crate::math::{Lanes, Ramp, Rect};
use crate::terrain::fields::spec::{CurvePoint, ramp, yes};

/// Gives every height a new one, by a curve: for beaches, cliffs and flat tops.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CurveSpec {
    /// In metres. The curve is level before the first and after the last.
    #[cfg_attr(schema, schemars(length(min = 2, max = 32)))]
    pub points: Vec<CurvePoint>,
    /// Whether it bends through the points, and never past them. Otherwise straight lines join them.
    #[serde(default = "yes")]
    pub smooth: bool,
}

#[derive(Clone, Debug)]
pub struct Curve(Ramp);

impl LayerKind for Curve {
    type Spec = CurveSpec;
    const DENTS: Dents = Dents::Erases;

    fn check(spec: &Self::Spec) -> Result<()> {
        ramp(&spec.points, spec.smooth).map(drop)
    }

    fn work(spec: &Self::Spec) -> Work {
        Work::other(spec.points.len() as u32 - 1)
    }

    fn order(_: &Self::Spec, order: &mut Order) -> Result<Role> {
        order.tiers = None;
        Ok(Role::Remaps)
    }

    fn settle(spec: &Self::Spec, _: &mut Context) -> Result<Self> {
        ramp(&spec.points, spec.smooth).map(Self)
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        let [low, high] = self.0.bound([below.low, below.high]);
        Span { low, high }
    }

    #[inline(always)]
    fn apply<P: Places>(&self, _: &mut P, ground: &mut [Ground<P::L>], _: &mut [P::L]) {
        for ground in ground {
            ground.height = self.0.at(ground.height);
            ground.dents = ground.height.splat(0.0);
        }
    }
}
