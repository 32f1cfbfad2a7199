//! A lake at a place: it digs its basin, and has a rim that holds the water.

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::masked::toward;
use super::table::alone;
use crate::error::Result;
use crate::math::hash::{draw, unit_pair};
use crate::math::{Lanes, MAX_HEIGHT, Rect, sin_cos_degrees, smoothstep};
use crate::route::alignment::spec::PlanPoint;

/// The height of the rim over the water, in metres.
const FREEBOARD: f64 = 0.5;
/// The share of the bank's width after which the rim is highest. The water ends there.
const CREST: f64 = 0.25;
/// The places round the shore at which the ground is sampled, to choose a level.
const SOUNDINGS: u32 = 24;
/// The most that each wave of the outline can add, for 2 to 5 lobes. They sum to 1.
const LOBES: [f64; 4] = [0.45, 0.3, 0.15, 0.1];

/// A lake of about a circle's shape. It digs a basin, and raises a rim where the ground is too low.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct LakeSpec {
    /// The x and z of its middle.
    pub center: PlanPoint,
    /// The usual distance from its middle to its shore, in metres.
    #[cfg_attr(schema, schemars(range(min = 1, max = 1e5)))]
    pub radius: f64,
    /// The height of the water, in metres. Without it, just under the lowest ground on the shore.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub level: Option<f64>,
    /// How far the middle of its bed lies below the water, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 1e4)))]
    pub depth: f64,
    /// The width of the band, outside the shore, that meets the untouched ground, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = 1e5)))]
    pub bank: f64,
    /// How far the seed may move the shore in or out, as a share of `radius`.
    #[cfg_attr(schema, schemars(range(min = 0, max = 0.8)))]
    pub ragged: f64,
}

impl Default for LakeSpec {
    fn default() -> Self {
        Self {
            center: PlanPoint([0.0; 2]),
            radius: 60.0,
            level: None,
            depth: 4.0,
            bank: 40.0,
            ragged: 0.4,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Lake {
    spec: LakeSpec,
    pub level: f64,
    /// For each of [`LOBES`], the metres that its cosine and its sine add to the radius.
    waves: [[f64; 2]; LOBES.len()],
    pub reach: Rect,
}

impl Lake {
    /// The distance from the middle to the shore, along a unit vector.
    #[inline(always)]
    fn radius<L: Lanes>(&self, [x, z]: [L; 2]) -> L {
        let (mut radius, mut cosine, mut sine) = (x.splat(self.spec.radius), x, z);
        for [of_cosine, of_sine] in self.waves {
            // Turning by the vector once more gives the next multiple of its angle.
            (cosine, sine) = (cosine * x - sine * z, sine * x + cosine * z);
            radius = radius + (cosine * of_cosine + sine * of_sine);
        }
        radius
    }

    /// A place's distance from the middle, and the shore's in the same direction.
    #[inline(always)]
    fn distances<L: Lanes>(&self, x: L, z: L) -> [L; 2] {
        let (x, z) = (x - self.spec.center.0[0], z - self.spec.center.0[1]);
        let distance = (x.squared() + z.squared()).sqrt();
        let per_metre = x.splat(1.0) / distance.at_least(1e-9);
        [distance, self.radius([x * per_metre, z * per_metre])]
    }

    /// How far a place is beyond the rim's crest, where the water ends.
    pub fn outside(&self, [x, z]: [f64; 2]) -> f64 {
        let [distance, shore] = self.distances(x, z);
        (distance - shore) - CREST * self.spec.bank
    }

    /// The place that is `beyond` the shore, at some degrees round it.
    fn around(&self, degrees: f64, beyond: f64) -> [f64; 2] {
        let [z, x] = sin_cos_degrees(degrees);
        let (distance, PlanPoint(center)) = (self.radius([x, z]) + beyond, self.spec.center);
        [center[0] + x * distance, center[1] + z * distance]
    }

    /// Places all round the rim's crest, in order, about `apart` metres from each other.
    pub fn rim(&self, apart: f64) -> impl Iterator<Item = [f64; 2]> {
        let count = (4.0 * self.reach.span() / apart) as u32 + 16;
        (0..count).map(move |n| {
            self.around(360.0 * f64::from(n) / f64::from(count), CREST * self.spec.bank)
        })
    }

    #[inline(always)]
    fn shaped<L: Lanes>(&self, [x, z]: [L; 2], below: L) -> L {
        alone(
            x,
            #[inline(always)]
            || {
                let [distance, shore] = self.distances(x, z);
                let bed = ((distance / shore).squared() - 1.0) * self.spec.depth + self.level;
                let out = (distance - shore) * (1.0 / self.spec.bank);
                // The bed's slope runs on at the shore, and levels off at the crest.
                let rim = (out * (1.0 / CREST)).at_most(1.0).complement().squared().complement()
                    * FREEBOARD
                    + self.level;
                // Lower ground takes over only beyond the crest, so the rim has no gap.
                let share = below.if_below(rim, (out - CREST) * (1.0 / (1.0 - CREST)), out);
                distance.if_below(shore, bed, toward(rim, below, smoothstep(share)))
            },
        )
    }
}

impl LayerKind for Lake {
    type Spec = LakeSpec;
    const DENTS: Dents = Dents::Ignores;

    fn check(_: &Self::Spec) -> Result<()> {
        Ok(())
    }

    fn work(_: &Self::Spec) -> Work {
        Work::other(2)
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::HoldsWater)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        let wave = |n: usize| {
            let [size, turn] = unit_pair(draw(context.key(), n as u32));
            let [sine, cosine] = sin_cos_degrees(360.0 * turn);
            let metres = spec.radius * spec.ragged * LOBES[n] * (0.5 + 0.5 * size);
            [cosine * metres, sine * metres]
        };
        let reach =
            Rect::around(spec.center.0, spec.radius * (1.0 + spec.ragged) + spec.bank + 0.001);
        let lake = Self { spec: *spec, level: 0.0, waves: [0, 1, 2, 3].map(wave), reach };
        let level = spec.level.unwrap_or_else(|| {
            let shore = (0..SOUNDINGS)
                .map(|n| lake.around(360.0 * f64::from(n) / f64::from(SOUNDINGS), 0.0));
            shore.map(|at| context.ground_at(at)).fold(f64::MAX, f64::lesser) - FREEBOARD
        });
        Ok(Self { level, ..lake })
    }

    fn reach(&self) -> Option<&Rect> {
        Some(&self.reach)
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        [-0.05, 0.1, 0.6].map(|share| self.around(200.0 * share, share * self.spec.bank)).into()
    }

    fn bound(&self, below: Span) -> Span {
        below.union(Span { low: self.level - self.spec.depth, high: self.level + FREEBOARD })
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], _: &mut [P::L]) {
        for (n, ground) in ground.iter_mut().enumerate() {
            ground.height = self.shaped(places.at(n), ground.height);
        }
    }
}
