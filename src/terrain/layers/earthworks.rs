//! The place in the order of layers at which the routes are laid.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use crate::error::Result;
use crate::math::Rect;
use crate::terrain::earthworks::corridor::Corridor;

/// Where the routes shape the ground. Without it, they do so after the last layer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EarthworksSpec {}

/// The cuttings, embankments and tunnel covers of all a world's routes.
#[derive(Clone, Debug)]
pub struct Earthworks(pub Arc<Corridor>);

impl From<Corridor> for Earthworks {
    fn from(corridor: Corridor) -> Self {
        Self(corridor.into())
    }
}

impl LayerKind for Earthworks {
    type Spec = EarthworksSpec;
    const DENTS: Dents = Dents::Ignores;

    fn check(_: &Self::Spec) -> Result<()> {
        Ok(())
    }

    fn work(_: &Self::Spec) -> Work {
        Work::LOCAL
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::LaysRoutes)
    }

    fn settle(_: &Self::Spec, context: &mut Context) -> Result<Self> {
        (context.lay)(context.below).map(Self::from)
    }

    fn reach(&self) -> Option<&Rect> {
        // One rectangle around all routes would say little. The corridor has its own index.
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        // A record samples along each route anyway.
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        self.0.bound(below)
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]) {
        self.0.apply(places, ground, scratch);
    }
}
