//! Level ground.

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use crate::error::Result;
use crate::math::{Lanes, Rect};
use crate::terrain::MAX_HEIGHT;

/// Sets all the ground to one height, whatever came before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Flat {
    /// The ground's height, in metres.
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub height: f64,
}

impl LayerKind for Flat {
    type Spec = Self;
    const DENTS: Dents = Dents::Erases;

    fn check(_: &Self::Spec) -> Result<()> {
        Ok(())
    }

    fn work(_: &Self::Spec) -> Work {
        Work::other(1)
    }

    fn order(_: &Self::Spec, order: &mut Order) -> Result<Role> {
        order.tiers = None;
        Ok(Role::Shapes)
    }

    fn settle(spec: &Self::Spec, _: &mut Context) -> Result<Self> {
        Ok(*spec)
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, _: Span) -> Span {
        Span { low: self.height, high: self.height }
    }

    #[inline(always)]
    fn apply<P: Places>(&self, _: &mut P, ground: &mut [Ground<P::L>], _: &mut [P::L]) {
        for ground in ground {
            ground.height = ground.height.splat(self.height);
            ground.dents = ground.height.splat(0.0);
        }
    }
}
