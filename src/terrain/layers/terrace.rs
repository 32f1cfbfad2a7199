//! Terraces: slopes become steps.

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use crate::error::Result;
use crate::math::{Lanes, MAX_HEIGHT, Rect, smoothstep};

/// Turns slopes into level treads with steep risers between them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Terrace {
    /// The height from one tread to the next, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_HEIGHT)))]
    pub step: f64,
    /// The height of one tread, in metres. The others lie whole steps from it.
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub offset: f64,
    /// The share of each step's width that its riser takes. Less is steeper.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 1)))]
    pub riser: f64,
    /// The share of its slope that a tread keeps.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1)))]
    pub tilt: f64,
}

impl Default for Terrace {
    fn default() -> Self {
        Self { step: 8.0, offset: 0.0, riser: 0.3, tilt: 0.1 }
    }
}

impl Terrace {
    #[inline(always)]
    fn stepped<L: Lanes>(&self, height: L) -> L {
        let steps = (height - self.offset) * (1.0 / self.step);
        let tread = steps.floor();
        let share = steps - tread;
        let risen = smoothstep((share - 0.5) * (1.0 / self.riser) + 0.5);
        (tread + (risen + (share - risen) * self.tilt)) * self.step + self.offset
    }
}

impl LayerKind for Terrace {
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
        Ok(Role::Remaps)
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

    fn bound(&self, below: Span) -> Span {
        // Higher ground never ends up lower, so bounds go to bounds.
        Span { low: self.stepped(below.low), high: self.stepped(below.high) }
    }

    #[inline(always)]
    fn apply<P: Places>(&self, _: &mut P, ground: &mut [Ground<P::L>], _: &mut [P::L]) {
        for ground in ground {
            ground.height = self.stepped(ground.height);
            ground.dents = ground.height.splat(0.0);
        }
    }
}
