//! Tells which sites can have weight somewhere in a rectangle. All is in cells.
//!
//! Any one site bounds the nearest distance from above, and the difference of two squared
//! distances is linear in the place, so its least value is at a corner.

use std::hint::select_unpredictable;

use crate::math::{Lanes, Rect};

/// Far more than the rounding of any distance, so that the sieve errs by keeping a site.
pub const MARGIN: f64 = 1e-6;

pub struct Sieve {
    origin: [f64; 2],
    size: [f64; 2],
    /// The site nearest the middle, from `origin`.
    best: [f64; 2],
    excess_limit: f64,
    distance_limit: f64,
}

impl Sieve {
    /// A weight ends at `radius`, or where a site's squared distance passes the least by `excess`.
    #[inline(always)]
    pub fn new(
        positions: impl Iterator<Item = [f64; 2]>,
        extent: &Rect,
        radius: f64,
        excess: f64,
    ) -> Self {
        let origin = extent.min;
        let size = [extent.max[0] - origin[0], extent.max[1] - origin[1]];
        let (mut least, mut best) = (f64::INFINITY, [0.0; 2]);
        for [x, z] in positions {
            let site = [x - origin[0], z - origin[1]];
            let distance =
                (site[0] - 0.5 * size[0]).squared() + (site[1] - 0.5 * size[1]).squared();
            best = select_unpredictable(distance < least, site, best);
            least = distance.lesser(least);
        }
        let excess_limit = excess + MARGIN + (best[0].squared() + best[1].squared());
        Self { origin, size, best, excess_limit, distance_limit: radius.squared() + MARGIN }
    }

    #[inline(always)]
    pub fn keeps(&self, [x, z]: [f64; 2]) -> bool {
        let (x, z) = (x - self.origin[0], z - self.origin[1]);
        let toward = (x - self.best[0]).at_least(0.0) * self.size[0]
            + (z - self.best[1]).at_least(0.0) * self.size[1];
        let gap = |at: f64, size: f64| (-at).greater(at - size).at_least(0.0).squared();
        (x.squared() + z.squared() - 2.0 * toward < self.excess_limit)
            & (gap(x, self.size[0]) + gap(z, self.size[1]) < self.distance_limit)
    }
}
