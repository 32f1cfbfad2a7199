//! Functions of one distance, such as a river's course or a ridge's bend.

use serde::{Deserialize, Serialize};

use super::{Lanes, MAX_COORDINATE, MAX_HEIGHT, MAX_LENGTH, falloff, sin, smoothstep};
use crate::error::{Error, Result};
use crate::typed::by_json_type;

/// The most radians per metre, or in a phase.
pub const MAX_RADIANS: f64 = 1e3;
const MAX_TERMS: usize = 64;
/// In metres.
const NARROWEST: f64 = 0.001;

/// A length that varies with a distance t: a number, or a sum of terms.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Profile {
    /// The same everywhere.
    Constant(#[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))] f64),
    /// A sum of terms.
    Terms(Terms),
}

by_json_type!(Profile { Number => Constant, _ => Terms });

/// base + slope × t + sines + steps + bumps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(schema, schemars(rename = "ProfileTerms"))]
pub struct Terms {
    /// The constant term, in metres.
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub base: f64,
    /// How much it rises for each metre of t.
    #[cfg_attr(schema, schemars(range(min = -10, max = 10)))]
    pub slope: f64,
    /// Waves that are added.
    #[cfg_attr(schema, schemars(length(max = MAX_TERMS)))]
    pub sines: Vec<Sine>,
    /// Smooth steps that are added.
    #[cfg_attr(schema, schemars(length(max = MAX_TERMS)))]
    pub steps: Vec<Step>,
    /// Bell-shaped bumps that are added.
    #[cfg_attr(schema, schemars(length(max = MAX_TERMS)))]
    pub bumps: Vec<Bump>,
}

/// amplitude × sin(frequency × t + phase).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Sine {
    /// In metres.
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub amplitude: f64,
    /// In radians per metre.
    #[cfg_attr(schema, schemars(range(min = -MAX_RADIANS, max = MAX_RADIANS)))]
    pub frequency: f64,
    /// In radians.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = -MAX_RADIANS, max = MAX_RADIANS)))]
    pub phase: f64,
}

/// Eases from 0 to `height` as t goes from `from` to `to`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(schema, schemars(rename = "ProfileStep"))]
pub struct Step {
    /// How much it rises, in metres.
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub height: f64,
    /// The value of t at which it starts to rise.
    #[cfg_attr(schema, schemars(range(min = -MAX_COORDINATE, max = MAX_COORDINATE)))]
    pub from: f64,
    /// The value of t at which it has its full height.
    #[cfg_attr(schema, schemars(range(min = -MAX_COORDINATE, max = MAX_COORDINATE)))]
    pub to: f64,
}

/// height × exp(−((t − center) / width)²).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Bump {
    /// The height of its top, in metres.
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub height: f64,
    /// The value of t at its top.
    #[cfg_attr(schema, schemars(range(min = -MAX_COORDINATE, max = MAX_COORDINATE)))]
    pub center: f64,
    /// The distance from its top at which 37% of its height is left.
    #[cfg_attr(schema, schemars(range(min = NARROWEST, max = MAX_LENGTH)))]
    pub width: f64,
}

impl Default for Profile {
    fn default() -> Self {
        Self::Constant(0.0)
    }
}

impl Profile {
    pub fn check(&self) -> Result<()> {
        let Self::Terms(terms) = self else { return Ok(()) };
        match terms.steps.iter().position(|step| step.to - step.from < NARROWEST) {
            Some(n) => {
                Err(Error::input(format_args!("steps[{n}].to"), "must be 1 mm or more past `from`"))
            }
            None => Ok(()),
        }
    }

    #[inline(always)]
    pub fn at<L: Lanes>(&self, t: L) -> L {
        let terms = match self {
            Self::Constant(value) => return t.splat(*value),
            Self::Terms(terms) => terms,
        };
        let mut sum = t * terms.slope + terms.base;
        for sine in &terms.sines {
            sum = sum + sin(t * sine.frequency + sine.phase) * sine.amplitude;
        }
        for step in &terms.steps {
            sum = sum + smoothstep((t - step.from) / t.splat(step.to - step.from)) * step.height;
        }
        for bump in &terms.bumps {
            sum = sum + falloff(((t - bump.center) / t.splat(bump.width)).squared()) * bump.height;
        }
        sum
    }

    /// The least and the most that it can be between two distances.
    pub fn bound(&self, [from, to]: [f64; 2]) -> [f64; 2] {
        let terms = match self {
            Self::Constant(value) => return [*value; 2],
            Self::Terms(terms) => terms,
        };
        let mut bound = [terms.base; 2];
        let mut add = |a: f64, b: f64| bound = [bound[0] + a.lesser(b), bound[1] + a.greater(b)];
        add(from * terms.slope, to * terms.slope);
        terms.sines.iter().for_each(|sine| add(sine.amplitude, -sine.amplitude));
        terms.steps.iter().for_each(|step| add(step.height, 0.0));
        terms.bumps.iter().for_each(|bump| add(bump.height, 0.0));
        bound
    }

    pub fn steps(&self) -> &[Step] {
        if let Self::Terms(terms) = self { &terms.steps } else { &[] }
    }

    pub fn slopes(&self) -> bool {
        matches!(self, Self::Terms(terms) if terms.slope != 0.0)
    }

    /// The ends of its steps and the tops of its bumps: where it is likely to be extreme.
    pub fn landmarks(&self) -> Vec<f64> {
        let Self::Terms(terms) = self else { return Vec::new() };
        let ends = terms.steps.iter().flat_map(|step| [step.from, step.to]);
        ends.chain(terms.bumps.iter().map(|bump| bump.center)).collect()
    }

    /// How many sines, steps and bumps it takes.
    pub fn work(&self) -> u32 {
        let Self::Terms(terms) = self else { return 0 };
        (terms.sines.len() + terms.steps.len() + terms.bumps.len()) as u32
    }
}
