//! Tells which sites can have weight somewhere in a rectangle. All is in cells.
//!
//! Any one site bounds the nearest distance from above, and the difference of two squared
//! distances is linear in the place, so its least value is at a corner.

use arrayvec::ArrayVec;

use super::sites::{Rank, Ranks, Sites};
use crate::math::hash::cell_hashes;
use crate::math::{LANES, Lanes, Rect, apart};
use crate::terrain::evaluate::cells::{Passed, Window};

/// The most cells that are sifted at once.
pub const MAX_CELLS: usize = 128;
/// Far more than the rounding of any distance, so that the sieve errs by keeping a site.
const MARGIN: f64 = 1e-6;

/// A site that may have weight.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub position: [f64; 2],
    pub rank: Rank,
}

pub struct Sieve<'a> {
    pub sites: &'a Sites,
    /// Where the places lie.
    pub extent: Rect,
    /// The distance at which every weight has ended.
    pub radius: f64,
    /// A weight also ends where a site's squared distance passes the least by this.
    pub excess: f64,
}

impl Sieve<'_> {
    /// Lists, in order, the sites of `window` that may have weight. `ranks` holds that window.
    #[inline(always)]
    pub fn sift<W: Lanes>(
        &self,
        wide: W,
        window: &Window,
        ranks: &Ranks,
        kept: &mut ArrayVec<Candidate, MAX_CELLS>,
    ) {
        apart!(wide, self.sift_in_lanes(wide, window, ranks, kept));
    }

    #[inline(always)]
    fn sift_in_lanes<W: Lanes>(
        &self,
        wide: W,
        window: &Window,
        ranks: &Ranks,
        kept: &mut ArrayVec<Candidate, MAX_CELLS>,
    ) {
        let (Rect { min, max }, count) = (self.extent, window.count() as usize);
        let size = [max[0] - min[0], max[1] - min[1]];

        // Each site's x and z and the number of its rank, and the site nearest the middle.
        let mut all = ArrayVec::<[W; 3], { MAX_CELLS / LANES }>::new();
        let (mut least, mut best) = (wide.splat(f64::INFINITY), [wide; 2]);
        for first in (0..count).step_by(LANES) {
            let cell = window.cells_from(wide, first);
            let [x, z] = self.sites.position(cell, cell_hashes(self.sites.site_key, cell), 0);
            all.push([x, z, ranks.window.number(cell)]);
            let (x, z) = (x - min[0], z - min[1]);
            let distance = (x - 0.5 * size[0]).squared() + (z - 0.5 * size[1]).squared();
            best = [distance.if_below(least, x, best[0]), distance.if_below(least, z, best[1])];
            least = distance.lesser(least);
        }
        let lane = wide.splat(least.least()).lanes_below(least).trailing_ones() as usize % LANES;
        let best = [best[0].lanes()[lane], best[1].lanes()[lane]];

        let excess_limit = self.excess + MARGIN + (best[0].squared() + best[1].squared());
        let mut passed = Passed::<{ MAX_CELLS / LANES }>::NONE;
        for (passed, &[x, z, _]) in passed.0.iter_mut().zip(&all) {
            let (x, z) = (x - min[0], z - min[1]);
            let toward =
                (x - best[0]).at_least(0.0) * size[0] + (z - best[1]).at_least(0.0) * size[1];
            let excess = x.squared() + z.squared() - toward * 2.0;
            let gaps = [x - x.at_least(0.0).at_most(size[0]), z - z.at_least(0.0).at_most(size[1])];
            let gap = gaps[0].squared() + gaps[1].squared();
            *passed = excess.lanes_below(wide.splat(excess_limit))
                & gap.lanes_below(wide.splat(self.radius.squared() + MARGIN));
        }

        let (mut numbers, ranks) = (ArrayVec::<u16, MAX_CELLS>::new(), ranks.all());
        passed.list(count, &mut numbers);
        kept.clear();
        for number in &numbers {
            let ([x, z, rank], lane) =
                (&all[usize::from(*number) / LANES], usize::from(*number) % LANES);
            let rank = ranks[rank.lanes()[lane].indices()[0]];
            kept.push(Candidate { position: [x.lanes()[lane], z.lanes()[lane]], rank });
        }
    }
}
