//! The mask of a `noise` layer, where it reads a field that version 1 had.
//!
//! It multiplies the noise, where any other mask blends two heights. The two differ in their
//! rounding, and released land keeps its bits.

use crate::math::Lanes;
use crate::terrain::evaluate::ground::Ground;
use crate::terrain::evaluate::octaves::{Octaves, Plain};
use crate::terrain::evaluate::places::Places;
use crate::terrain::fields::mask::{Ease, Mask, Source};
use crate::terrain::fields::table::{Formula, Part};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NoiseMask {
    pub reads: Reads,
    pub ease: Ease,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reads {
    Noise { scale: f64, octaves: u32 },
    Ground(Part),
}

impl NoiseMask {
    /// `None` if `mask` reads a newer field.
    pub fn of(mask: &Mask) -> Option<Self> {
        let reads = match mask.source {
            Source::Noise { scale, octaves } => Reads::Noise { scale, octaves },
            Source::Field(index) => match mask.fields.all[index].formula {
                Formula::Ground(part) => Reads::Ground(part),
                _ => return None,
            },
        };
        Some(Self { reads, ease: mask.ease? })
    }

    pub fn octaves(&self) -> u32 {
        if let Reads::Noise { octaves, .. } = self.reads { octaves } else { 0 }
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
        if let Reads::Noise { scale, octaves } = self.reads {
            let field = Octaves::field(key, scale, octaves);
            places.sum_octaves(&[field], Plain, strengths.as_chunks_mut().0);
        }
        let Self { reads, ease } = *self;
        let mut most = ground[0].height.splat(0.0);
        for (strength, ground) in strengths.iter_mut().zip(ground) {
            *strength = ease.at(match reads {
                Reads::Noise { .. } => *strength,
                Reads::Ground(part) => part.of(ground),
            });
            most = most.greater(*strength);
        }
        most.greatest() > 0.0
    }
}
