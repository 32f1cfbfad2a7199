//! The forms in which heights come out. Each is one rounding of the f64, at the very end.

use crate::math::{Lanes, SimdLevel, dispatch};
use crate::terrain::bounds::Span;

const TOP: f64 = u16::MAX as f64;

/// The heights that 0 and 65535 stand for. All 16-bit output of a world shares one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeightRange {
    /// The height of 0, in metres.
    pub low: f64,
    /// The height of 65535, in metres.
    pub high: f64,
}

impl HeightRange {
    /// Whole metres, as people type them into an engine.
    pub(crate) fn around(span: Span) -> Self {
        let low = span.low.floor() + 0.0;
        Self { low, high: (0.0 - (-span.high).floor()).at_least(low + 1.0) }
    }

    /// The height between one 16-bit value and the next, in metres.
    pub fn resolution(&self) -> f64 {
        (self.high - self.low) / TOP
    }

    /// The height that a 16-bit value stands for.
    pub fn to_metres(&self, value: u16) -> f64 {
        self.low + f64::from(value) * self.resolution()
    }
}

/// `f64`, `f32` or `u16`: what a buffer of heights may hold.
pub trait Sample: Copy + Send + sealed::Rounding {}

impl<T: Copy + Send + sealed::Rounding> Sample for T {}

pub(super) mod sealed {
    use super::{HeightRange, SimdLevel};

    pub trait Rounding: Sized {
        /// Fills `out`, and returns how many heights were clamped.
        fn round(heights: &[f64], out: &mut [Self], range: HeightRange, level: SimdLevel) -> u64;
    }
}

impl sealed::Rounding for f64 {
    fn round(heights: &[f64], out: &mut [f64], _: HeightRange, _: SimdLevel) -> u64 {
        out.copy_from_slice(heights);
        0
    }
}

impl sealed::Rounding for f32 {
    fn round(heights: &[f64], out: &mut [f32], _: HeightRange, level: SimdLevel) -> u64 {
        dispatch!(level, _ => for (out, &height) in out.iter_mut().zip(heights) {
            *out = height as f32;
        });
        0
    }
}

impl sealed::Rounding for u16 {
    fn round(heights: &[f64], out: &mut [u16], range: HeightRange, level: SimdLevel) -> u64 {
        let per_metre = TOP / (range.high - range.low);
        let mut clamped = 0;
        dispatch!(level, _ => for (out, &height) in out.iter_mut().zip(heights) {
            let nearest = ((height - range.low) * per_metre + 0.5).floor();
            let held = nearest.at_least(0.0).at_most(TOP);
            clamped += u64::from(held != nearest);
            // Rust's own conversion checks the range again, one lane at a time.
            *out = held.sides([0, 0])[0] as u16;
        });
        clamped
    }
}
