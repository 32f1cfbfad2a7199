//! Masks: one field sets how strong a layer is.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::math::{Lanes, smoothstep};
use crate::terrain::evaluate::ground::Ground;
use crate::terrain::evaluate::octaves::{Octaves, Plain};
use crate::terrain::evaluate::places::Places;
use crate::terrain::{MAX_HEIGHT, MAX_LENGTH, MAX_OCTAVES, check_finest};

/// The least distance between the ends of a mask's range.
const NARROWEST_RANGE: f64 = 1e-6;

/// Scales the layer by another field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MaskSpec {
    pub field: Field,
    /// The two values of the field between which the strength eases.
    #[schemars(inner(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub range: [f64; 2],
    /// The layer's strength at each of those values, and beyond it.
    #[schemars(inner(range(min = 0, max = 1)))]
    pub strength: [f64; 2],
    /// For the field `noise`: its lattice spacing, in metres.
    #[schemars(range(min = 0.01, max = MAX_LENGTH))]
    pub scale: f64,
    /// For the field `noise`: its octaves.
    #[schemars(range(min = 1, max = MAX_OCTAVES))]
    pub octaves: u32,
}

/// What a mask reads.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "MaskField")]
pub enum Field {
    /// A noise of the mask's own, mostly within ±0.5.
    Noise,
    /// The height so far, in metres.
    Height,
    /// The plateaus' roughness, from 0 to 1.
    Roughness,
    /// The depth of debris under the plateaus' cliffs, in metres.
    Scree,
}

impl MaskSpec {
    pub const DEFAULT: Self = Self {
        field: Field::Noise,
        range: [0.0, 1.0],
        strength: [0.0, 1.0],
        scale: 400.0,
        octaves: 2,
    };

    pub fn check(&self) -> Result<()> {
        if (self.range[1] - self.range[0]).abs() < NARROWEST_RANGE {
            return Err(Error::input("range", "its ends are the same; move them apart"));
        }
        check_finest(&Octaves::field(0, self.scale, self.noise_octaves()))
    }

    pub fn noise_octaves(&self) -> u32 {
        if self.field == Field::Noise { self.octaves } else { 0 }
    }

    /// Writes the layer's strength at each place, and returns whether any is above zero.
    #[inline(always)]
    pub fn strengths<P: Places>(
        &self,
        key: u32,
        places: &mut P,
        ground: &[Ground<P::L>],
        strengths: &mut [P::L],
    ) -> bool {
        if self.field == Field::Noise {
            let field = Octaves::field(key, self.scale, self.octaves);
            places.sum_octaves(&[field], Plain, strengths.as_chunks_mut().0);
        }
        let ([from, to], [weak, strong]) = (self.range, self.strength);
        let per_unit = 1.0 / (to - from);
        let mut most = ground[0].height.splat(0.0);
        for (strength, ground) in strengths.iter_mut().zip(ground) {
            let field = match self.field {
                Field::Noise => *strength,
                Field::Height => ground.height,
                Field::Roughness => ground.roughness,
                Field::Scree => ground.scree,
            };
            *strength = smoothstep((field - from) * per_unit) * (strong - weak) + weak;
            most = most.greater(*strength);
        }
        most.greatest() > 0.0
    }
}

default_from_const!(MaskSpec);
