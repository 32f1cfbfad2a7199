//! Stamps along a spline, for roads and trenches.

use std::sync::Arc;

use super::stamp::{Mode, StampSpec};
use crate::error::Result;
use crate::math::{Lanes, Rect};
use crate::route::curve::Curve;
use crate::terrain::bounds::Span;
use crate::terrain::earthworks::chord::CrossSection;
use crate::terrain::earthworks::corridor::Corridor;
use crate::terrain::earthworks::strip::{Level, Strip};
use crate::terrain::evaluate::ground::Ground;
use crate::terrain::evaluate::places::Places;

#[derive(Clone, Debug)]
pub struct SplineStamp {
    pub corridor: Arc<Corridor>,
    /// With `by`: the corridor is a bank of that height on level ground, added with this sign.
    shift: Option<f64>,
    pub reach: Option<Rect>,
}

impl SplineStamp {
    pub fn new(spec: &StampSpec, curve: &Curve) -> Result<Self> {
        let mode = if spec.by.is_some() { Mode::Raise } else { spec.mode };
        let (half_width, [reach, _]) = (0.5 * spec.width.unwrap_or_default(), spec.edge.widths());
        let rises = [Mode::Dig, Mode::Raise].map(|without| (mode != without).then_some(0.0));
        let section = CrossSection { half_width, rises, reach, per_fade: 1.0 / reach };
        let level = spec.by.or(spec.height).map_or(Level::Banked(0.0), Level::Fixed);
        let mut chords = Vec::new();
        Strip { curve, section, level, span: [0.0, curve.length()], stops: [None; 2] }
            .add_to(&mut chords)?;
        let corridor = Arc::new(Corridor::new(chords)?);
        let shift = spec.by.map(|_| if spec.mode == Mode::Dig { -1.0 } else { 1.0 });
        Ok(Self { reach: corridor.reach(), corridor, shift })
    }

    pub fn bound(&self, below: Span) -> Span {
        let Some(sign) = self.shift else { return self.corridor.bound(below) };
        let by = self.corridor.bound(Span::default()).high * sign;
        below.plus(by.at_most(0.0), by.at_least(0.0))
    }

    /// `scratch` has at least two numbers for each item.
    #[inline(always)]
    pub fn apply<P: Places>(&self, places: &P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]) {
        let (heights, scratch) = scratch.split_at_mut(ground.len());
        if self.shift.is_some() {
            for (kept, ground) in heights.iter_mut().zip(&mut *ground) {
                (*kept, ground.height) = (ground.height, kept.splat(0.0));
            }
        }
        self.corridor.apply(places, ground, scratch);
        if let Some(sign) = self.shift {
            for (&kept, ground) in heights.iter().zip(ground) {
                ground.height = kept + ground.height * sign;
            }
        }
    }
}
