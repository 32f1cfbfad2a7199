//! Any layer under a mask: the ground below, moved towards the layer's by the mask's strength.

use std::sync::Arc;

use super::Layer;
use super::kind::{Dents, Ground, Places, Span};
use super::table::alone;
use crate::math::{Lanes, Rect};
use crate::terrain::evaluate::fold;
use crate::terrain::evaluate::memo::Values;
use crate::terrain::fields::gauge::Gauge;

#[derive(Debug)]
pub struct Masked {
    pub layer: Layer,
    pub gauge: Gauge,
    /// If the layer holds water: layers whose heights are the mask's strengths.
    pub reading: Option<Arc<[Layer]>>,
    pub reach: Option<Rect>,
    /// What the mask costs by itself, in octaves of noise.
    pub work: u32,
}

impl Masked {
    pub fn new(layer: Layer, gauge: Gauge) -> Self {
        let reading = layer.water().map(|_| gauge.clone().over(&[]));
        let (reach, work) = (layer.reach().copied(), gauge.mask.work(0).total());
        Self { layer, gauge, reading, reach, work }
    }

    pub fn dents(&self) -> Dents {
        match self.layer.dents() {
            Dents::Erases => Dents::Fades,
            other => other,
        }
    }

    pub fn bound(&self, below: Span) -> Span {
        below.union(self.layer.bound(below))
    }

    #[inline(always)]
    pub fn apply<P: Places>(
        &self,
        places: &mut P,
        ground: &mut [Ground<P::L>],
        scratch: &mut [P::L],
    ) {
        let strengths = self.gauge.read(places, ground, scratch);
        // At 0 and at 1, `blend` would give exactly one of its two grounds.
        let below = match strengths {
            Values::Even(0.0) => return,
            Values::Even(1.0) => Vec::new(),
            _ => ground.to_vec(),
        };
        fold(std::slice::from_ref(&self.layer), places, ground, scratch);
        if !below.is_empty() {
            blend(&below, &strengths, ground);
        }
    }
}

#[inline(always)]
fn blend<L: Lanes>(below: &[Ground<L>], strengths: &Values<L>, ground: &mut [Ground<L>]) {
    alone(
        below[0].height,
        #[inline(always)]
        || {
            for (n, (below, own)) in below.iter().zip(ground).enumerate() {
                let strength = strengths.get(n, own.height);
                own.height = toward(below.height, own.height, strength);
                own.dents = toward(below.dents, own.dents, strength);
                own.roughness = toward(below.roughness, own.roughness, strength);
                own.scree = toward(below.scree, own.scree, strength);
            }
        },
    );
}

/// A `share` of the way `from` one number `to` another. A share of 1 gives exactly the second.
#[inline(always)]
pub fn toward<L: Lanes>(from: L, to: L, share: L) -> L {
    share.if_below(share.splat(1.0), from + (to - from) * share, to)
}
