//! The `biomes` field: it shares out the land by some other fields.
//!
//! Those fields are the axes of a climate, and each biome is most at home in one climate. A place
//! belongs to the nearest biome, and partly to any that is nearly as near.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::math::hash::draw;
use crate::math::{Lanes, MAX_HEIGHT, MAX_LENGTH, smoothstep};
use crate::terrain::evaluate::memo::{Memo, Values};
use crate::terrain::evaluate::octaves::Octaves;
use crate::terrain::layers::kind::Work;
use crate::terrain::layers::table::alone;

const MAX_BIOMES: usize = 16;
pub const MAX_AXES: usize = 4;
/// The octaves of the noise that frays the borders.
const FRAY_OCTAVES: u32 = 3;
/// A share of a distance that is far more than its rounding.
const SLACK: f64 = 1e-9;

/// Shares out the land. Each biome's name becomes a field: its weight, from 0 to 1. The weights sum
/// to 1. The set's own name gives the index of the strongest biome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct BiomesSpec {
    /// The fields that decide, such as heat and rain. Give them similar ranges.
    #[cfg_attr(schema, schemars(length(min = 1, max = 4)))]
    pub by: Vec<String>,
    /// A place belongs to the one whose `at` is nearest to those fields' values there.
    #[cfg_attr(schema, schemars(length(min = 1, max = 16)))]
    pub biomes: Vec<BiomeSpec>,
    /// A biome has some weight while it is less than this much further than the nearest.
    #[serde(default = "blend")]
    #[cfg_attr(schema, schemars(range(min = 1e-6, max = MAX_HEIGHT)))]
    pub blend: f64,
    /// The amplitude of the noise that is added to each of the fields, to make borders irregular.
    #[serde(default = "fray")]
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_HEIGHT)))]
    pub fray: f64,
    /// That noise's lattice spacing, in metres.
    #[serde(default = "fray_scale")]
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_LENGTH)))]
    pub fray_scale: f64,
}

fn blend() -> f64 {
    0.08
}

fn fray() -> f64 {
    0.05
}

fn fray_scale() -> f64 {
    90.0
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct BiomeSpec {
    /// The name by which masks read its weight.
    pub name: String,
    /// A value for each field of `by`: where this biome is most at home.
    #[cfg_attr(schema, schemars(length(min = 1, max = 4), inner(range(min = -MAX_HEIGHT, max = MAX_HEIGHT))))]
    pub at: Vec<f64>,
}

#[derive(Debug)]
pub struct Biomes {
    /// The indices of the fields that decide.
    pub axes: Vec<usize>,
    homes: Vec<Vec<f64>>,
    blend: f64,
    fray: f64,
    fray_scale: f64,
}

impl Biomes {
    pub fn new(spec: &BiomesSpec, axes: Vec<usize>) -> Result<Self> {
        for (n, BiomeSpec { at, .. }) in spec.biomes.iter().enumerate() {
            let cause = match spec.biomes[..n].iter().position(|other| other.at == *at) {
                _ if at.len() != axes.len() => {
                    format!("takes a number for each of the {} fields in `by`", axes.len())
                }
                Some(other) => format!("biomes[{other}] has the same; move one"),
                None => continue,
            };
            return Err(Error::input(format_args!("biomes[{n}].at"), cause));
        }
        let homes = spec.biomes.iter().map(|biome| biome.at.clone()).collect();
        Ok(Self { axes, homes, blend: spec.blend, fray: spec.fray, fray_scale: spec.fray_scale })
    }

    pub fn count(&self) -> usize {
        self.homes.len()
    }

    pub fn work(&self) -> Work {
        let octaves = self.frays(0).len() as u32 * FRAY_OCTAVES;
        Work { octaves, other: 2 * self.count() as u32 }
    }

    /// The noise for each axis, or none.
    pub fn frays(&self, key: u32) -> ArrayVec<Octaves, MAX_AXES> {
        let axes = if self.fray > 0.0 { self.axes.len() as u32 } else { 0 };
        let noise = |axis| Octaves::field(draw(key, axis), self.fray_scale, FRAY_OCTAVES);
        (0..axes).map(|axis| Octaves { amplitude: self.fray, ..noise(axis) }).collect()
    }

    /// The biomes that may have some weight in a climate within `ranges`. All others have exactly 0.
    fn contenders(&self, ranges: &[[f64; 2]]) -> ArrayVec<usize, MAX_BIOMES> {
        let distance = |home: &[f64], along: fn(f64, f64) -> f64| {
            let axes = home.iter().zip(ranges);
            axes.map(|(at, [low, high])| along(low - at, at - high).squared()).sum::<f64>().sqrt()
        };
        let furthest = |home: &Vec<f64>| distance(home, |under, over| under.lesser(over));
        let limit = self.homes.iter().map(furthest).fold(f64::MAX, f64::lesser) + self.blend;
        let nearest =
            |n: usize| distance(&self.homes[n], |under, over| under.greater(over).at_least(0.0));
        (0..self.count()).filter(|&n| nearest(n) <= limit * (1.0 + SLACK)).collect()
    }

    /// Whether one biome has all the weight in any climate within `ranges`. If so, notes that in
    /// `memo`, where this set has the index `own`.
    fn settle_evenly<L>(&self, ranges: &[[f64; 2]], own: usize, memo: &mut Memo<L>) -> bool {
        let [only] = self.contenders(ranges)[..] else { return false };
        memo.set(own, Values::Even(only as f64));
        (0..self.count()).for_each(|n| memo.set(own + 1 + n, Values::Even(f64::from(n == only))));
        true
    }

    /// As [`Biomes::settle_evenly`], whatever the noise of `frays` adds to the fields in `memo`.
    #[inline(always)]
    pub fn is_far_from_borders<L: Lanes>(
        &self,
        frays: &[Octaves],
        own: usize,
        memo: &mut Memo<L>,
        like: L,
    ) -> bool {
        alone(
            like,
            #[inline(always)]
            || {
                let most = frays.first().map_or(0.0, Octaves::total_amplitude);
                let mut ranges = ArrayVec::<_, MAX_AXES>::new();
                for &axis in &self.axes {
                    let [low, high] = memo.values[axis].range();
                    let more = most + SLACK * (most + low.abs().greater(high.abs()));
                    ranges.push([low - more, high + more]);
                }
                self.settle_evenly(&ranges, own, memo)
            },
        )
    }

    /// Notes each biome's weight in `memo`. `climate` has a run of `count` items for each axis, and
    /// holds the fraying noise at first.
    #[inline(always)]
    pub fn share<L: Lanes>(&self, climate: &mut [L], count: usize, own: usize, memo: &mut Memo<L>) {
        alone(
            climate[0],
            #[inline(always)]
            || self.share_in_lanes(climate, count, own, memo),
        );
    }

    #[inline(always)]
    fn share_in_lanes<L: Lanes>(
        &self,
        climate: &mut [L],
        count: usize,
        own: usize,
        memo: &mut Memo<L>,
    ) {
        let zero = climate[0].splat(0.0);
        let mut ranges = ArrayVec::<_, MAX_AXES>::new();
        for (run, &axis) in climate.chunks_exact_mut(count).zip(&self.axes) {
            let (mut low, mut high) = (zero.splat(f64::MAX), zero.splat(f64::MIN));
            for (n, value) in run.iter_mut().enumerate() {
                *value = *value + memo.values[axis].get(n, zero);
                (low, high) = (low.lesser(*value), high.greater(*value));
            }
            ranges.push([low.least(), high.greatest()]);
        }
        if self.settle_evenly(&ranges, own, memo) {
            return;
        }
        let contenders = self.contenders(&ranges);
        let (mut weights, mut strongest) =
            (vec![vec![zero; count]; contenders.len()], vec![zero; count]);
        let per_blend = 1.0 / self.blend;
        for n in 0..count {
            let mut least = zero.splat(f64::MAX);
            for (weights, &biome) in weights.iter_mut().zip(&contenders) {
                let mut square = zero;
                for (axis, &at) in self.homes[biome].iter().enumerate() {
                    square = square + (climate[axis * count + n] - at).squared();
                }
                weights[n] = square.sqrt();
                strongest[n] = weights[n].if_below(least, zero.splat(biome as f64), strongest[n]);
                least = least.lesser(weights[n]);
            }
            let mut total = zero;
            for weights in &mut weights {
                weights[n] = smoothstep((weights[n] - least) * per_blend).complement();
                total = total + weights[n];
            }
            let per_total = zero.splat(1.0) / total;
            for weights in &mut weights {
                weights[n] = weights[n] * per_total;
            }
        }
        memo.set(own, Values::Each(strongest));
        (0..self.count()).for_each(|n| memo.set(own + 1 + n, Values::Even(0.0)));
        for (weights, &biome) in weights.into_iter().zip(&contenders) {
            memo.set(own + 1 + biome, Values::Each(weights));
        }
    }
}
