//! Noise: octaves that are plain, ridged or damped by slope, under an optional mask.
//!
//! Ridged sums follow Musgrave, in *Texturing and Modeling*; damping follows Quilez's article on
//! noise derivatives.

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::noise_mask::{NoiseMask, Reads};
use crate::error::Result;
use crate::math::hash::draw;
use crate::math::{Lanes, Rect};
use crate::terrain::evaluate::lattice::{Reader, Sample};
use crate::terrain::evaluate::octaves::{LACUNARITY, Octaves, Plain, Sum};
use crate::terrain::fields::table::Part;
use crate::terrain::{MAX_HEIGHT, MAX_LENGTH, MAX_OCTAVES, check_finest};

/// Adds octaves of gradient noise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct NoiseSpec {
    pub style: Style,
    /// The first octave's lattice spacing, in metres: about the width of one hill.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_LENGTH)))]
    pub scale: f64,
    /// The most that the first octave adds, in metres. A negative one turns ridges into gullies.
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub amplitude: f64,
    /// How many octaves.
    #[cfg_attr(schema, schemars(range(min = 1, max = MAX_OCTAVES)))]
    pub octaves: u32,
    /// Each octave's frequency over the one before.
    #[cfg_attr(schema, schemars(range(min = 1, max = 16)))]
    pub lacunarity: f64,
    /// Each octave's amplitude over the one before.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1)))]
    pub gain: f64,
    /// For `damped`: an octave is divided by 1 + damping × slope², the slope of those before it.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e6)))]
    pub damping: f64,
    /// Adds the sum's absolute value, which leaves winding, connected valleys where it is zero.
    pub fold: bool,
    #[serde(skip)]
    pub mask: Option<NoiseMask>,
}

/// How the octaves add up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(schema, schemars(rename = "NoiseStyle"))]
pub enum Style {
    /// Rolling ground.
    Plain,
    /// Sharp crests, with the finer octaves gathered on them.
    Ridged,
    /// Smooth flanks, with the finer octaves on tops and floors.
    Damped,
}

impl NoiseSpec {
    pub const DEFAULT: Self = Self {
        style: Style::Plain,
        scale: 100.0,
        amplitude: 2.0,
        octaves: 4,
        lacunarity: LACUNARITY,
        gain: 0.5,
        damping: 10.0,
        fold: false,
        mask: None,
    };

    #[inline(always)]
    pub fn series(&self, key: u32) -> Octaves {
        let Self { scale, amplitude, octaves: count, lacunarity, gain, .. } = *self;
        Octaves { key: draw(key, 1), scale, amplitude, count, lacunarity, gain }
    }

    /// The most that the mask lets through.
    pub fn strength(&self) -> f64 {
        self.mask.map_or(1.0, |mask| mask.ease.most())
    }

    pub fn bound(&self, below: Span) -> Span {
        let most = self.series(0).total_amplitude() * self.strength();
        match (self.fold, self.style) {
            (true, _) => below.plus(0.0, most.abs()),
            (_, Style::Ridged) => below.plus(most.at_most(0.0), most.at_least(0.0)),
            _ => below.plus(-most.abs(), most.abs()),
        }
    }

    /// The noise itself at each of `count` places, as a field.
    #[inline(always)]
    pub fn field<P: Places>(
        &self,
        key: u32,
        places: &mut P,
        count: usize,
        scratch: &mut [P::L],
    ) -> Vec<P::L> {
        let series = [self.series(key)];
        let each = match self.style {
            Style::Plain => sum_into(&series, Plain, places, count, scratch),
            Style::Ridged => sum_into(&series, Ridged, places, count, scratch),
            Style::Damped => sum_into(&series, Damped(self.damping), places, count, scratch),
        };
        let mut values = Vec::with_capacity(count);
        for n in 0..count {
            values.push(if self.fold { scratch[n * each].abs() } else { scratch[n * each] });
        }
        values
    }
}

default_from_const!(NoiseSpec);

/// Returns how many numbers of `scratch` each place takes. The first is its sum.
#[inline(always)]
fn sum_into<const N: usize, P: Places>(
    series: &[Octaves],
    sum: impl Sum<N>,
    places: &mut P,
    count: usize,
    scratch: &mut [P::L],
) -> usize {
    places.sum_octaves(series, sum, &mut scratch.as_chunks_mut().0[..count]);
    N
}

/// A `noise` layer under one seed.
#[derive(Clone, Debug)]
pub struct Noise {
    spec: NoiseSpec,
    key: u32,
}

impl Noise {
    pub fn new(spec: NoiseSpec, key: u32) -> Self {
        Self { spec, key }
    }

    /// About how many octaves a place works out by itself, if the next lies so many metres `apart`.
    /// A ridged or damped octave counts for more than one.
    pub fn unshared(&self, apart: f64) -> f64 {
        let NoiseSpec { style, scale, lacunarity, octaves, .. } = self.spec;
        let cells_apart = std::iter::successors(Some(apart / scale), |own| Some(own * lacunarity));
        let weight = match style {
            Style::Plain => 1.0,
            Style::Ridged => 2.5,
            Style::Damped => 3.5,
        };
        weight * cells_apart.take(octaves as usize).map(|own| own.at_most(1.0)).sum::<f64>()
    }
}

impl LayerKind for Noise {
    type Spec = NoiseSpec;
    const DENTS: Dents = Dents::Ignores;

    fn check(spec: &Self::Spec) -> Result<()> {
        check_finest(&spec.series(0))
    }

    fn work(spec: &Self::Spec) -> Work {
        Work { octaves: spec.octaves + spec.mask.map_or(0, |mask| mask.octaves()), other: 0 }
    }

    fn order(spec: &Self::Spec, order: &mut Order) -> Result<Role> {
        let reads = spec.mask.map(|mask| mask.reads);
        if matches!(reads, Some(Reads::Ground(Part::Roughness | Part::Scree))) {
            order.need_plateaus()?;
        }
        order.roughen(&spec.series(0), spec.strength());
        Ok(Role::Roughens)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        Ok(Self::new(*spec, context.key()))
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        self.spec.bound(below)
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]) {
        match self.spec.style {
            Style::Plain => self.add(Plain, places, ground, scratch),
            Style::Ridged => self.add(Ridged, places, ground, scratch),
            Style::Damped => self.add(Damped(self.spec.damping), places, ground, scratch),
        }
    }
}

impl Noise {
    #[inline(always)]
    fn add<const N: usize, P: Places>(
        &self,
        sum: impl Sum<N>,
        places: &mut P,
        ground: &mut [Ground<P::L>],
        scratch: &mut [P::L],
    ) {
        let (strengths, rest) = scratch.split_at_mut(ground.len());
        let sums = &mut rest.as_chunks_mut().0[..ground.len()];
        let series = self.spec.series(self.key);
        if let Some(mask) = &self.spec.mask
            && !mask.strengths(draw(self.key, 2), places, ground, strengths)
        {
            return;
        }
        places.sum_octaves(&[series], sum, sums);
        if self.spec.fold {
            for sums in &mut *sums {
                sums[0] = sums[0].abs();
            }
        }
        if self.spec.mask.is_some() {
            for ((ground, sums), &strength) in ground.iter_mut().zip(sums).zip(&*strengths) {
                ground.height = ground.height + sums[0] * strength;
            }
        } else {
            for (ground, sums) in ground.iter_mut().zip(sums) {
                ground.height = ground.height + sums[0];
            }
        }
    }
}

/// The distance from zero within which a crest is rounded. A perfect crease would run through the
/// finer octaves like a scratch.
const CREST_ROUNDING: f64 = 0.03125;

/// Keeps the sum, and the share of the next octave that the crests so far let through.
#[derive(Clone, Copy)]
struct Ridged;

impl Reader for Ridged {}

impl Sum<2> for Ridged {
    const START: [f64; 2] = [0.0, 1.0];

    #[inline(always)]
    fn scale<L: Lanes>(self, amplitude: L) -> L {
        amplitude.splat(1.0)
    }

    #[inline(always)]
    fn add<L: Lanes>(self, [sum, share]: &mut [L; 2], amplitude: f64, noise: Sample<L>) {
        // A parabola out to the rounding, and its tangent from there.
        let distance = noise.value.abs();
        let inner = distance.at_most(CREST_ROUNDING);
        let fall = (distance - inner) + inner.squared() * (0.5 / CREST_ROUNDING);
        let crest = fall.complement().squared().squared() * *share;
        *sum = *sum + crest * amplitude;
        *share = (crest * 1.75).at_most(1.0);
    }
}

/// Keeps the sum, and its slope along x and z.
#[derive(Clone, Copy)]
struct Damped(f64);

impl Reader for Damped {
    const READS_SLOPE: bool = true;
}

impl Sum<3> for Damped {
    #[inline(always)]
    fn add<L: Lanes>(self, [sum, dx, dz]: &mut [L; 3], _: f64, noise: Sample<L>) {
        let share = sum.splat(1.0) / ((dx.squared() + dz.squared()) * self.0 + 1.0);
        *sum = *sum + noise.value * share;
        *dx = *dx + noise.slope[0] * share;
        *dz = *dz + noise.slope[1] * share;
    }
}
