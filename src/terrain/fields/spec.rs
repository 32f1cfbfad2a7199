//! Fields, as a recipe gives them.

use serde::{Deserialize, Deserializer, Serialize};

use super::area::AreaSpec;
use super::biomes::BiomesSpec;
use super::cells::CellsSpec;
use super::gradient::GradientSpec;
use super::measure::MeasureSpec;
use crate::error::Error;
use crate::terrain::evaluate::octaves::LACUNARITY;
use crate::terrain::layers::noise::{NoiseSpec, Style};
use crate::terrain::layers::raster::GridSpec;
use crate::terrain::{MAX_HEIGHT, MAX_LENGTH, MAX_OCTAVES};
use crate::typed::{by_json_type, by_tree, typed};

/// A number for every place.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(schema, schemars(rename = "FieldSpec"))]
pub enum FieldSpec {
    Noise(NoiseFieldSpec),
    Cells(CellsSpec),
    Area(Box<AreaSpec>),
    Gradient(GradientSpec),
    /// Values from a painted raster, and 0 beyond its edge. Give `asset` or `heights`.
    Grid(Box<GridSpec>),
    Sum(SumSpec),
    /// The product of some fields and numbers.
    Product(Terms),
    /// The least of some fields and numbers.
    Least(Terms),
    /// The greatest of some fields and numbers.
    Greatest(Terms),
    Curve(CurveFieldSpec),
    Biomes(BiomesSpec),
    Measure(MeasureSpec),
}

impl<'de> Deserialize<'de> for FieldSpec {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        by_tree(from, |mut keys| {
            let word = keys.as_object_mut().and_then(|keys| keys.shift_remove("type"));
            match word.as_ref().and_then(|word| word.as_str()).unwrap_or_default() {
                "noise" => typed(&keys).map(Self::Noise),
                "cells" => typed(&keys).map(Self::Cells),
                "area" => typed(&keys).map(Self::Area),
                "gradient" => typed(&keys).map(Self::Gradient),
                "grid" => typed(&keys).map(Self::Grid),
                "sum" => typed(&keys).map(Self::Sum),
                "product" => typed(&keys).map(Self::Product),
                "least" => typed(&keys).map(Self::Least),
                "greatest" => typed(&keys).map(Self::Greatest),
                "curve" => typed(&keys).map(Self::Curve),
                "biomes" => typed(&keys).map(Self::Biomes),
                "measure" => typed(&keys).map(Self::Measure),
                _ => Err(Error::input("type", "is unknown")),
            }
        })
    }
}

/// Octaves of gradient noise. At an amplitude of 1, plain noise is mostly within ±0.5.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct NoiseFieldSpec {
    pub style: Style,
    /// The first octave's lattice spacing, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_LENGTH)))]
    pub scale: f64,
    /// The most that the first octave adds.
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
    /// Takes the sum's absolute value, which is 0 along winding lines.
    pub fold: bool,
}

impl Default for NoiseFieldSpec {
    fn default() -> Self {
        let NoiseSpec { style, gain, damping, fold, .. } = NoiseSpec::DEFAULT;
        let (scale, amplitude, octaves) = (400.0, 1.0, 2);
        Self { style, scale, amplitude, octaves, lacunarity: LACUNARITY, gain, damping, fold }
    }
}

impl From<NoiseFieldSpec> for NoiseSpec {
    fn from(spec: NoiseFieldSpec) -> Self {
        let NoiseFieldSpec { style, scale, amplitude, octaves, lacunarity, gain, damping, fold } =
            spec;
        Self { style, scale, amplitude, octaves, lacunarity, gain, damping, fold, mask: None }
    }
}

/// A field, or the same number everywhere.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Term {
    /// A field's name.
    Field(String),
    Number(#[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))] f64),
}

by_json_type!(Term { Number => Number, _ => Field });

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Terms {
    /// The fields and the numbers.
    #[cfg_attr(schema, schemars(length(min = 1, max = 16)))]
    pub of: Vec<Term>,
}

/// The sum of some fields and numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SumSpec {
    /// The fields and the numbers.
    #[cfg_attr(schema, schemars(length(min = 1, max = 16)))]
    pub of: Vec<Term>,
    /// What each of them is multiplied by. Without it, 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(length(min = 1, max = 16), inner(range(min = -MAX_HEIGHT, max = MAX_HEIGHT))))]
    pub weights: Option<Vec<f64>>,
}

/// Another field, put through a curve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CurveFieldSpec {
    /// The other field's name.
    pub of: String,
    /// The curve is level before the first and after the last.
    #[cfg_attr(schema, schemars(length(min = 2, max = 32)))]
    pub points: Vec<CurvePoint>,
    /// Whether it bends through the points, and never past them. Otherwise straight lines join them.
    #[serde(default = "yes")]
    pub smooth: bool,
}

/// A value, and what it becomes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
pub struct CurvePoint(
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_HEIGHT, max = MAX_HEIGHT))))] pub [f64; 2],
);

pub fn yes() -> bool {
    true
}

pub fn ramp(points: &[CurvePoint], smooth: bool) -> crate::error::Result<crate::math::Ramp> {
    crate::math::Ramp::new(&points.iter().map(|point| point.0).collect::<Vec<_>>(), smooth)
}
