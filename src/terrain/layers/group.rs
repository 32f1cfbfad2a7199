//! Groups: some layers that share a mask, a way of blending and a warp.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Layer;
use super::entry::Entry;
use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::table::alone;
use crate::error::Result;
use crate::math::hash::draw;
use crate::math::{Lanes, MAX_HEIGHT, MAX_LENGTH, Rect};
use crate::terrain::evaluate::fold;
use crate::terrain::evaluate::octaves::{Octaves, Plain};
use crate::terrain::{MAX_OCTAVES, check_finest};

/// Some layers that count as one. It cannot hold `match`, `stamp`, `objectives`, `earthworks` or water.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct GroupSpec {
    /// Applied in order.
    pub layers: Vec<Entry>,
    #[serde(default)]
    pub blend: Blend,
    /// For `highest` and `lowest`: the crease is rounded where the two differ by less than these metres.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_HEIGHT)))]
    pub rounding: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warp: Option<GroupWarp>,
}

/// How a group meets the ground below it. With all but `over`, its layers start from level ground at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Blend {
    /// Its layers go on from the ground below.
    #[default]
    Over,
    /// Its ground takes the place of that below.
    Replace,
    /// Its heights are added.
    Add,
    /// The higher ground stays.
    Highest,
    /// The lower ground stays.
    Lowest,
}

/// Bends the group's layers, by moving each place by some noise before they see it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct GroupWarp {
    /// The noise's lattice spacing, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_LENGTH)))]
    pub scale: f64,
    /// The most that its first octave moves a place along x and along z, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e5)))]
    pub amplitude: f64,
    /// How many octaves.
    #[cfg_attr(schema, schemars(range(min = 1, max = MAX_OCTAVES)))]
    pub octaves: u32,
}

impl Default for GroupWarp {
    fn default() -> Self {
        Self { scale: 300.0, amplitude: 60.0, octaves: 2 }
    }
}

impl GroupWarp {
    /// Along x, and along z.
    fn series(&self, key: u32) -> [Octaves; 2] {
        let along = |axis| Octaves::field(draw(key, axis), self.scale, self.octaves);
        [1, 2].map(|axis| Octaves { amplitude: self.amplitude, ..along(axis) })
    }
}

impl GroupSpec {
    /// Whether its layers measure the ground below the group too, and not only each other's.
    pub fn sees_below(&self) -> bool {
        self.blend == Blend::Over && self.warp.is_none()
    }
}

/// A `group` layer under one seed. Clones share their data.
#[derive(Clone, Debug)]
pub struct Group {
    pub layers: Arc<[Layer]>,
    blend: Blend,
    rounding: f64,
    pub warp: Option<[Octaves; 2]>,
}

impl LayerKind for Group {
    type Spec = Box<GroupSpec>;
    const DENTS: Dents = Dents::Erases;

    fn check(spec: &Self::Spec) -> Result<()> {
        let check = |warp: GroupWarp| check_finest(&warp.series(0)[0]);
        spec.warp.map_or(Ok(()), check).map_err(|error| error.under("warp"))
    }

    /// Its layers are counted apart.
    fn work(spec: &Self::Spec) -> Work {
        Work { octaves: spec.warp.map_or(0, |warp| 2 * warp.octaves), other: 1 }
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::Shapes)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        let warp = spec.warp.map(|warp| warp.series(context.key()));
        Ok(Self { layers: context.inner.into(), blend: spec.blend, rounding: spec.rounding, warp })
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        let start = if self.blend == Blend::Over { below } else { Span::default() };
        let own = self.layers.iter().fold(start, |span, layer| layer.bound(span));
        let (Span { low, high }, most) = (below, 0.25 * self.rounding);
        match self.blend {
            Blend::Over | Blend::Replace => own,
            Blend::Add => own.plus(low, high),
            Blend::Highest => {
                Span { low: own.low.greater(low), high: own.high.greater(high) + most }
            }
            Blend::Lowest => Span { low: own.low.lesser(low) - most, high: own.high.lesser(high) },
        }
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]) {
        let count = ground.len();
        let mut own =
            vec![Ground::bare(ground[0].height); if self.blend == Blend::Over { 0 } else { count }];
        let shaped = if own.is_empty() { &mut *ground } else { &mut own[..] };
        if let Some(warp) = &self.warp {
            places.sum_octaves(warp, Plain, scratch[..2 * count].as_chunks_mut().0);
            let mut moved = Vec::with_capacity(count);
            for n in 0..count {
                let [x, z] = places.at(n);
                moved.push([x + scratch[n], z + scratch[count + n]]);
            }
            places.fold_elsewhere(&self.layers, &moved, shaped, scratch);
        } else {
            fold(&self.layers, places, shaped, scratch);
        }
        self.meet(&own, ground);
    }
}

impl Group {
    /// Blends the group's `own` ground, if it has any, into that below.
    #[inline(always)]
    fn meet<L: Lanes>(&self, own: &[Ground<L>], ground: &mut [Ground<L>]) {
        alone(
            ground[0].height,
            #[inline(always)]
            || {
                let per_square =
                    if self.rounding > 0.0 { 0.25 / self.rounding.at_least(1e-9) } else { 0.0 };
                for (below, own) in ground.iter_mut().zip(own) {
                    let near = (own.height.splat(self.rounding)
                        - (own.height - below.height).abs())
                    .at_least(0.0);
                    let fillet = near.squared() * per_square;
                    below.height = match self.blend {
                        Blend::Over | Blend::Replace => own.height,
                        Blend::Add => below.height + own.height,
                        Blend::Highest => below.height.greater(own.height) + fillet,
                        Blend::Lowest => below.height.lesser(own.height) - fillet,
                    };
                    below.roughness = below.roughness.greater(own.roughness);
                    below.scree = below.scree.greater(own.scree);
                }
                for ground in ground {
                    ground.dents = ground.dents.splat(0.0);
                }
            },
        );
    }
}
