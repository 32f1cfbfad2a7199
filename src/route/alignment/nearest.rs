//! The point of an alignment that is nearest to another.
//!
//! Each span is one piece of the plan under one segment of the profile. It turns so little that the
//! distance has one minimum along it, which Newton's method finds.

use glam::DVec3;

use super::Alignment;
use crate::math::{Lanes, polynomial};

/// After a step this short, in metres, Newton's next would be lost in rounding.
const LAST_STEP: f64 = 1e-7;
const MAX_STEPS: u32 = 64;

impl Alignment {
    /// Its distance, and how far it is from `to`, counting only the axes in which `axes` is 1.
    pub fn nearest(&self, to: DVec3, axes: DVec3) -> [f64; 2] {
        let mut best = [f64::INFINITY; 2];
        self.index.search(to, axes, &mut |span| {
            let s = self.minimum(self.spans[span], to, axes);
            let found = [((self.point(s)[0] - to) * axes).length(), s];
            if found < best {
                best = found;
            }
            best[0]
        });
        [best[1], best[0]]
    }

    /// Half the derivative of the squared distance, and nearly its own derivative.
    fn approach(&self, s: f64, to: DVec3, axes: DVec3) -> [f64; 2] {
        let at = self.state(s);
        let (away, grade) = ((at.position - to) * axes, at.grade * axes.y);
        let across = at.heading.x * away.z - at.heading.y * away.x;
        [
            away.dot(DVec3::new(at.heading.x, grade, at.heading.y)),
            1.0 + grade * grade + polynomial(&at.piece.curvature, at.metres) * across,
        ]
    }

    fn minimum(&self, [mut low, mut high]: [f64; 2], to: DVec3, axes: DVec3) -> f64 {
        let [first, last] = [low, high].map(|s| self.approach(s, to, axes)[0]);
        if first >= 0.0 || last <= 0.0 {
            // Beyond the centre of a curve, both ends are minima.
            return if first + last >= 0.0 { low } else { high };
        }
        let mut s = low + (high - low) * (first / (first - last));
        for _ in 0..MAX_STEPS {
            let [value, rate] = self.approach(s, to, axes);
            (low, high) = if value > 0.0 { (low, s) } else { (s, high) };
            let next = if rate > 0.0 { s - value / rate } else { f64::INFINITY };
            if (next - s).abs() < LAST_STEP {
                return next.at_least(low).at_most(high);
            }
            s = if low < next && next < high { next } else { 0.5 * (low + high) };
        }
        s
    }
}
