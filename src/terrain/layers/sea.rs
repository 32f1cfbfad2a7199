//! The sea.

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use crate::error::Result;
use crate::math::{MAX_HEIGHT, Rect};

/// Water at one level, over all ground that is lower. It moves no ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Sea {
    /// The height of the water, in metres.
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub level: f64,
}

impl LayerKind for Sea {
    type Spec = Self;
    const DENTS: Dents = Dents::Ignores;

    fn check(_: &Self::Spec) -> Result<()> {
        Ok(())
    }

    fn work(_: &Self::Spec) -> Work {
        Work::other(1)
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::Floods)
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
        below
    }

    #[inline(always)]
    fn apply<P: Places>(&self, _: &mut P, _: &mut [Ground<P::L>], _: &mut [P::L]) {}
}
