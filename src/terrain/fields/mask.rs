//! Masks: a field sets how strong something is, place by place.

use std::sync::Arc;

use super::measure::Quantity;
use super::table::Fields;
use crate::error::{Error, Result, unknown_word};
use crate::math::Lanes;
use crate::route::mask::MaskSpec;
use crate::terrain::check_finest;
use crate::terrain::evaluate::memo::FieldSet;
use crate::terrain::evaluate::octaves::Octaves;
use crate::terrain::layers::kind::Work;

/// The least distance between the ends of a mask's range.
const NARROWEST_RANGE: f64 = 1e-6;
/// For a budget, how much more an octave costs at places that share nothing than in a tile.
pub const SCATTERED: u32 = 4;

/// From a field's value to a strength.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ease {
    pub range: [f64; 2],
    pub strength: [f64; 2],
}

impl Ease {
    /// How far a value is through the range, from 0 to 1.
    #[inline(always)]
    pub fn share<L: Lanes>(&self, value: L) -> L {
        let [from, to] = self.range;
        ((value - from) * (1.0 / (to - from))).at_least(0.0).at_most(1.0)
    }

    #[inline(always)]
    pub fn at<L: Lanes>(&self, value: L) -> L {
        let ([weak, strong], t) = (self.strength, self.share(value));
        t * t * (t.splat(3.0) - t * 2.0) * (strong - weak) + weak
    }

    /// Its greatest strength.
    pub fn most(&self) -> f64 {
        self.strength[0].greater(self.strength[1])
    }
}

/// What a mask reads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// A noise of the mask's own.
    Noise { scale: f64, octaves: u32 },
    /// One of the recipe's [`Fields`], by its index.
    Field(usize),
}

/// A checked mask, ready for any seed.
#[derive(Clone, Debug)]
pub struct Mask {
    pub fields: Arc<Fields>,
    pub source: Source,
    /// Without it, the field's values are given as they are.
    pub ease: Option<Ease>,
}

impl Mask {
    /// Its errors have their place under `mask`.
    pub fn new(spec: &MaskSpec, fields: &Arc<Fields>) -> Result<Self> {
        Self::named("mask", spec, fields)
    }

    /// Its errors have their place under `key`.
    pub fn named(key: &str, spec: &MaskSpec, fields: &Arc<Fields>) -> Result<Self> {
        let MaskSpec { range, strength, scale, octaves, .. } = *spec;
        if (range[1] - range[0]).abs() < NARROWEST_RANGE {
            return Err(Error::input(
                format_args!("{key}.range"),
                "its ends are the same; move them apart",
            ));
        }
        let source = match fields.index(&spec.field) {
            Some(index) => Source::Field(index),
            None if spec.field == "noise" => {
                check_finest(&Octaves::field(0, scale, octaves))
                    .map_err(|error| error.under(key))?;
                Source::Noise { scale, octaves }
            }
            None => {
                let known = ["noise"].into_iter().chain(fields.names());
                return Err(Error::input(
                    format_args!("{key}.field"),
                    unknown_word("field", &spec.field, known),
                ));
            }
        };
        Ok(Self { fields: fields.clone(), source, ease: Some(Ease { range, strength }) })
    }

    /// One of the fields, as it is.
    pub fn plain(fields: &Arc<Fields>, index: usize) -> Self {
        Self { fields: fields.clone(), source: Source::Field(index), ease: None }
    }

    /// The mask of a plan's costs. Its errors have their place under `costs`.
    pub fn for_plan(spec: &MaskSpec, fields: &Arc<Fields>) -> Result<Self> {
        let mask = Self::new(spec, fields).map_err(|error| error.under("costs"))?;
        let cause = "reads `track`, which is not laid yet; only scatter and materials can";
        if mask.track_reach().is_some() { Err(Error::input("costs.mask", cause)) } else { Ok(mask) }
    }

    /// The fields that it reads, however indirectly.
    pub fn uses(&self) -> FieldSet {
        match self.source {
            Source::Noise { .. } => 0,
            Source::Field(index) => self.fields.all[index].uses,
        }
    }

    pub fn reads_ground(&self) -> bool {
        self.uses() & !self.fields.fixed != 0
    }

    /// How far the track can change it, in metres, if it can.
    pub fn track_reach(&self) -> Option<f64> {
        let measures = self.fields.measures(self.uses());
        measures
            .filter(|(_, own)| own.of == Quantity::Track)
            .map(|(_, own)| own.limit)
            .reduce(f64::greater)
    }

    /// How many more samples of the ground it takes for each of its own.
    pub fn samples(&self) -> u32 {
        self.fields.measures(self.uses()).map(|(_, measure)| measure.samples()).sum()
    }

    /// What a budget counts for reading it alone, over ground whose counted work is `ground`.
    pub fn counted_work(&self, ground: u32) -> u32 {
        let grounds = u32::from(self.reads_ground()) + SCATTERED * self.samples();
        SCATTERED * self.work(0).total() + grounds * ground
    }

    /// What it costs beside those samples, if the fields that are `known` cost nothing.
    pub fn work(&self, known: FieldSet) -> Work {
        match self.source {
            Source::Noise { octaves, .. } => Work { octaves, other: 1 },
            Source::Field(_) => self.fields.work(self.uses() & !known).plus(Work::other(1)),
        }
    }
}
