//! An island's falloff: the ground sinks to a floor, along a ragged outline.

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::masked::toward;
use crate::error::Result;
use crate::math::hash::draw;
use crate::math::{Lanes, MAX_HEIGHT, MAX_LENGTH, Rect, smoothstep};
use crate::route::alignment::spec::PlanPoint;
use crate::terrain::evaluate::octaves::{Octaves, Plain};
use crate::terrain::{MAX_OCTAVES, check_finest};

/// Lets the ground sink to a floor all round a place. Add a `sea` above that floor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct IslandSpec {
    /// The x and z of its middle.
    pub center: PlanPoint,
    /// Beyond these metres from its middle, all ground is at `floor`, whatever the seed.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_LENGTH)))]
    pub radius: f64,
    /// The width of the band over which the ground sinks, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.001, max = MAX_LENGTH)))]
    pub edge: f64,
    /// The height that it sinks to, in metres.
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub floor: f64,
    /// The most by which bays move that band inward, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_LENGTH)))]
    pub bays: f64,
    /// The lattice spacing of the noise that makes the bays, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_LENGTH)))]
    pub scale: f64,
    /// That noise's octaves.
    #[cfg_attr(schema, schemars(range(min = 1, max = MAX_OCTAVES)))]
    pub octaves: u32,
}

impl Default for IslandSpec {
    fn default() -> Self {
        let center = PlanPoint([0.0; 2]);
        Self {
            center,
            radius: 1000.0,
            edge: 300.0,
            floor: -20.0,
            bays: 300.0,
            scale: 600.0,
            octaves: 4,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Island {
    pub spec: IslandSpec,
    pub bays: Octaves,
}

impl LayerKind for Island {
    type Spec = IslandSpec;
    const DENTS: Dents = Dents::Erases;

    fn check(spec: &Self::Spec) -> Result<()> {
        check_finest(&Octaves::field(0, spec.scale, spec.octaves))
    }

    fn work(spec: &Self::Spec) -> Work {
        Work { octaves: spec.octaves, other: 2 }
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::Remaps)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        Ok(Self {
            spec: *spec,
            bays: Octaves::field(draw(context.key(), 1), spec.scale, spec.octaves),
        })
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        below.union(Span { low: self.spec.floor, high: self.spec.floor })
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]) {
        let IslandSpec { center: PlanPoint(center), radius, edge, floor, bays, .. } = self.spec;
        let noise = &mut scratch[..ground.len()];
        places.sum_octaves(&[self.bays], Plain, noise.as_chunks_mut().0);
        for (n, ground) in ground.iter_mut().enumerate() {
            let [x, z] = places.at(n);
            let distance = ((x - center[0]).squared() + (z - center[1]).squared()).sqrt();
            let inland = x.splat(radius) - (distance + smoothstep(noise[n] + 0.5) * bays);
            ground.height =
                toward(x.splat(floor), ground.height, smoothstep(inland * (1.0 / edge)));
            ground.dents = x.splat(0.0);
        }
    }
}
