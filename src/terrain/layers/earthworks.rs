//! The place in the order of layers at which the routes are laid.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Layer;
use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::stamp::ShapeStamp;
use crate::error::Result;
use crate::math::tree::Tree;
use crate::math::{Lanes, Rect};
use crate::terrain::earthworks::corridor::Corridor;

/// Where the routes shape the ground. Without it, they do so after the last layer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct EarthworksSpec {}

/// Further than these metres from a pad, earthworks are free.
const GUARDED: f64 = 16.0;

/// The cuttings, embankments and tunnel covers of all a world's routes, and the pads that they must spare.
#[derive(Clone, Debug)]
pub struct Earthworks(pub Arc<Corridor>, Option<Arc<Pads>>);

#[derive(Debug)]
struct Pads {
    all: Vec<ShapeStamp>,
    /// Finds those that guard an area.
    tree: Tree<Rect>,
}

impl From<Corridor> for Earthworks {
    fn from(corridor: Corridor) -> Self {
        Self(corridor.into(), None)
    }
}

impl Earthworks {
    /// They spare the pads of the sites `below`.
    pub fn sparing(corridor: Arc<Corridor>, below: &[Layer]) -> Result<Self> {
        let pads = below.iter().filter_map(Layer::objectives).flat_map(|own| own.shapes());
        let all: Vec<_> = pads.cloned().collect();
        let tree = Tree::new(all.iter().map(|pad| pad.reach.grown(GUARDED)))?;
        Ok(Self(corridor, (!all.is_empty()).then(|| Pads { all, tree }.into())))
    }
}

/// How far earthworks may move the ground at some metres from a pad: not at all on it, and soon freely.
#[inline(always)]
fn leeway<L: Lanes>(away: L) -> L {
    away.if_below(away.splat(GUARDED), away * (away.squared() * 0.25 + 2.0), away.splat(1e9))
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
        let corridor = (context.lay)(context.below)?;
        Self::sparing(
            corridor.into(),
            if context.corrections.pads_stay_level { &context.below } else { &[] },
        )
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
        let (before, scratch) = scratch.split_at_mut(ground.len());
        if self.1.is_some() {
            before.iter_mut().zip(&*ground).for_each(|(before, ground)| *before = ground.height);
        }
        self.0.apply(places, ground, scratch);
        let Some(pads) = &self.1 else { return };
        let extent = places.extent(0..ground.len());
        for pad in pads.tree.search(|reach| reach.touches(&extent)) {
            for (n, (ground, &before)) in ground.iter_mut().zip(&*before).enumerate() {
                let [x, z] = places.at(n);
                let leeway = leeway(pads.all[pad].outside(x, z));
                ground.height = ground.height.greater(before - leeway).lesser(before + leeway);
            }
        }
    }
}
