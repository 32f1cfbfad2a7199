//! What the layers hand from one to the next.

use crate::math::Lanes;

/// The ground at one place, or at several in lanes.
#[derive(Clone, Copy)]
pub struct Ground<L> {
    /// In metres. Never −0, so adding a zero changes no bit and can be skipped.
    pub height: L,
    /// The part of `height` that craters made, which `match` leaves alone.
    pub dents: L,
    /// From 0 to 1, by region.
    pub roughness: L,
    /// The depth of debris under a cliff, in metres.
    pub scree: L,
}

impl<L: Lanes> Ground<L> {
    /// The ground before any layer.
    #[inline(always)]
    pub fn bare(lanes: L) -> Self {
        let zero = lanes.splat(0.0);
        Self { height: zero, dents: zero, roughness: zero, scree: zero }
    }
}
