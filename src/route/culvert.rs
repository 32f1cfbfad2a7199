//! Where a stream passes under a route through a pipe.

use crate::math::Lanes;

/// The earth over a pipe, in metres.
const COVER: f64 = 0.4;

/// A pipe that takes a stream of a `drainage` layer through an embankment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Culvert {
    /// The index of its route.
    pub route: usize,
    /// The distance along that route.
    pub s: f64,
    /// The x, y and z of the middle of its inlet, and of its outlet.
    pub ends: [[f64; 3]; 2],
    /// In metres.
    pub diameter: f64,
}

impl Culvert {
    /// That of the pipe for a stream of some width.
    pub(crate) fn diameter_for(width: f64) -> f64 {
        (0.6 + 0.25 * width).at_most(3.0)
    }

    /// How far a formation must lie above a stream of some width. A quarter of the pipe is under water.
    pub(crate) fn headroom(width: f64) -> f64 {
        0.75 * Self::diameter_for(width) + COVER
    }
}
