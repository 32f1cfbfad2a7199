//! The axes of something that is moved and turned on the ground plane.

use crate::math::{Lanes, Rect, sin_cos_degrees};

/// In metres: widens a reach by far more than any rounding.
const REACH_MARGIN: f64 = 0.001;

#[derive(Clone, Copy, Debug)]
pub struct Turn {
    center: [f64; 2],
    sine: f64,
    cosine: f64,
}

impl Turn {
    /// At 90 `degrees`, its own x points to −z, and its own z to +x.
    pub fn new(center: [f64; 2], degrees: f64) -> Self {
        let [sine, cosine] = sin_cos_degrees(degrees);
        Self { center, sine, cosine }
    }

    /// A place along its own x and z.
    #[inline(always)]
    pub fn local<L: Lanes>(&self, x: L, z: L) -> [L; 2] {
        let (dx, dz) = (x - self.center[0], z - self.center[1]);
        [dx * self.cosine - dz * self.sine, dx * self.sine + dz * self.cosine]
    }

    /// The place at its own x and z.
    pub fn global(&self, x: f64, z: f64) -> [f64; 2] {
        let offset = [x * self.cosine + z * self.sine, z * self.cosine - x * self.sine];
        [self.center[0] + offset[0], self.center[1] + offset[1]]
    }

    /// The rectangle around what lies between two values of its own x, and two of its own z.
    pub fn reach(&self, xs: [f64; 2], zs: [f64; 2]) -> Rect {
        let corner = |x: f64, z: f64| Rect::around(self.global(x, z), REACH_MARGIN);
        let edge = |x| corner(x, zs[0]).union(corner(x, zs[1]));
        edge(xs[0]).union(edge(xs[1]))
    }
}
