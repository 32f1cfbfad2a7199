//! The Voronoi sites under the plateaus: where each stands, and its tier and roughness.
//!
//! A site is a function of its cell alone, so a table of them changes the speed and nothing else.

use std::borrow::Cow;
use std::sync::Arc;

use arrayvec::ArrayVec;
use fearless_simd::SimdFrom;

use super::plateaus_spec::PlateausSpec;
use crate::error::{Result, try_with_capacity};
use crate::math::hash::{cell_hashes, draw, mix, pair_hashes, row_hashes, units};
use crate::math::{LANES, Lanes, SimdLevel, Wide, apart, dispatch};
use crate::setters::setters;
use crate::terrain::evaluate::cells::Window;

// Direct salts: XORed into the key, and not hashed again.
const SITE_SALT: u32 = 0x51ed_270b;
const REGION_SALT: u32 = 0x2c1b_3c6d;

/// Under 1, so that no two regions share a centre.
const REGION_JITTER: f64 = 0.9;
/// How far a site on a region's border leans to the level across it. Scarps between regions then
/// often break into ledges, which a ramp can climb.
const LEAN: f64 = 0.45;
/// The most sites that are worked out ahead for places beyond the table.
const LOCAL_SITES: usize = 1024;
/// 2³², which makes a word again of the fraction that [`units`] gave.
const WORDS: f64 = 4_294_967_296.0;

/// One plateau.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Site {
    /// The column and row of its cell.
    pub cell: [i64; 2],
    /// Its x and z in metres, in the warped plane: the ground above it is shifted by the warp.
    pub position: [f64; 2],
    /// Its index in the layer's `tiers`.
    pub tier: u32,
    /// That tier's height in metres, before later layers.
    pub height: f64,
    /// Its region's roughness, from 0 to 1.
    pub roughness: f64,
}

/// A site's height and roughness. They come from its region, and cost far more than its position.
pub type Rank = [f64; 2];

/// The sites of one layer under one seed.
#[derive(Clone, Debug)]
pub struct Sites {
    pub site_key: u32,
    region_key: u32,
    jitter: f64,
    region_cells: f64,
    variety: f64,
    tiers: Cow<'static, [f64]>,
    /// The cells of the table.
    window: Window,
    /// Shared by the worlds that changes make of one another.
    table: Option<Arc<Vec<[Rank; LANES]>>>,
}

/// Which sites a world computes ahead. It changes the speed, never the bits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SiteTable {
    /// The x and z of the table's middle.
    pub center: [f64; 2],
    /// The cells along each side, up to 4,096, at 16 bytes a cell. 0 makes no table.
    pub cells: u32,
}

setters!(SiteTable {
    with_center(center: [f64; 2]),
    with_cells(cells: u32),
});

impl SiteTable {
    /// 96² cells around the origin: 6 km of `planet`, in 144 KiB.
    pub const DEFAULT: Self = Self { center: [0.0; 2], cells: 96 };
    /// No table: every site is computed when it is needed.
    pub const NONE: Self = Self { center: [0.0; 2], cells: 0 };
}

impl Default for SiteTable {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Sites {
    #[inline(always)]
    pub fn new(spec: &PlateausSpec, key: u32) -> Self {
        Self {
            site_key: key ^ SITE_SALT,
            region_key: key ^ REGION_SALT,
            jitter: spec.jitter,
            region_cells: spec.region,
            variety: spec.variety,
            tiers: spec.tiers.clone(),
            window: Window::default(),
            table: None,
        }
    }

    /// Computes once the `side`² sites around the cell `center`.
    pub fn tabulate(&mut self, center: [i64; 2], side: u32) -> Result<()> {
        let first = center.map(|cell| (cell - i64::from(side / 2)) as f64);
        let window = Window { first, size: [side.into(); 2] };
        let mut table = try_with_capacity((window.count() as usize).div_ceil(LANES), "site_table")?;
        let add = |ranks| table.push(ranks);
        dispatch!(SimdLevel::best(), simd => self.list_ranks(Wide::simd_from(simd, 0.0), &window, add));
        (self.window, self.table) = (window, Some(table.into()));
        Ok(())
    }

    /// Where the site of `cell` stands, in cells, given one side of the cell's hashes.
    #[inline(always)]
    pub fn position<L: Lanes>(&self, cell: [L; 2], hashes: L::Sides, side: usize) -> [L; 2] {
        jittered(cell, hashes, side, self.jitter)
    }

    /// The tier and the roughness of the site of `cell`.
    #[inline(always)]
    pub fn tier_and_roughness<L: Lanes>(&self, cell: [L; 2]) -> [L; 2] {
        let (lanes, hashes) = (cell[0], cell_hashes(self.site_key, cell));
        let [near, region, next, neighbour] = self.nearest_regions(self.position(cell, hashes, 0));
        let first_two = lanes.splat(0.0).sides([1, 2]);
        let drawn = draw((region * WORDS).sides([0, 0]), first_two);
        let across: L = units(draw((neighbour * WORDS).sides([0, 0]), first_two), 0);
        let level: L = units(drawn, 0);
        let level = level + (across - level) * (near / next * LEAN);
        let own = units::<L>(mix(hashes), 0) - 0.5;
        let tiers = self.tiers.len() as f64;
        let level = level * tiers + own * (2.0 * self.variety);
        [level.floor().at_least(0.0).at_most(tiers - 1.0), units(drawn, 1)]
    }

    /// The squared distance and the hash of the nearest among 3×3 regions, and of the next nearest.
    /// Ties go to the first. A hash is held as a fraction, so that it can be chosen like a number.
    #[inline(always)]
    fn nearest_regions<L: Lanes>(&self, [x, z]: [L; 2]) -> [L; 4] {
        let (x, z) = (x / x.splat(self.region_cells), z / x.splat(self.region_cells));
        let (left, top) = (x.floor() - 1.0, z.floor() - 1.0);
        let [mut near, mut next] = [x.splat(f64::INFINITY); 2];
        let [mut region, mut neighbour] = [x.splat(0.0); 2];
        for down in [0.0, 1.0, 2.0] {
            let rows = row_hashes(self.region_key, top + down);
            let first_two = pair_hashes(self.region_key, left.sides([0, 1]), rows);
            let third = pair_hashes(self.region_key, left.sides([2, 2]), rows);
            for (across, hashes) in
                [(0.0, first_two), (1.0, L::one_side(first_two, 1)), (2.0, third)]
            {
                let centre = jittered([left + across, top + down], hashes, 0, REGION_JITTER);
                let (distance, hash) =
                    ((x - centre[0]).squared() + (z - centre[1]).squared(), units(hashes, 0));
                neighbour =
                    distance.if_below(near, region, distance.if_below(next, hash, neighbour));
                next = near.greater(distance).lesser(next);
                region = distance.if_below(near, hash, region);
                near = distance.lesser(near);
            }
        }
        [near, region, next, neighbour]
    }

    /// The rank of each lane's cell.
    #[inline(always)]
    pub fn ranks<W: Lanes>(&self, cell: [W; 2], ranks: &mut [Rank; LANES]) {
        apart!(cell[0], {
            let [tier, roughness] = self.tier_and_roughness(cell);
            let tiers = tier.indices();
            for (lane, rank) in ranks.iter_mut().enumerate() {
                *rank = [self.tiers[tiers[lane]], roughness.lanes()[lane]];
            }
        });
    }

    /// Gives `add` the ranks of the cells of `window`, in order. The last is repeated to fill a run.
    #[inline(always)]
    fn list_ranks<W: Lanes>(&self, wide: W, window: &Window, mut add: impl FnMut([Rank; LANES])) {
        for first in (0..window.count() as usize).step_by(LANES) {
            let mut ranks = [[0.0; 2]; LANES];
            self.ranks(window.cells_from(wide, first), &mut ranks);
            add(ranks);
        }
    }
}

#[inline(always)]
fn jittered<L: Lanes>(cell: [L; 2], hashes: L::Sides, side: usize, jitter: f64) -> [L; 2] {
    let unit = 1.0 / 65536.0;
    let (u, v) =
        (L::bits(hashes, side, 0, 16, unit, 0.5), L::bits(hashes, side, 16, 16, unit, 0.5));
    [cell[0] + (u * jitter + 0.5), cell[1] + (v * jitter + 0.5)]
}

/// The ranks that some places need: the world's table, or else a small one that is made for them.
pub struct Ranks<'a> {
    sites: &'a Sites,
    /// The cells that [`Ranks::all`] has, row by row.
    pub window: Window,
    is_local: bool,
    local: ArrayVec<[Rank; LANES], { LOCAL_SITES / LANES }>,
}

impl<'a> Ranks<'a> {
    #[inline(always)]
    pub fn new(sites: &'a Sites) -> Self {
        Self { sites, window: sites.window, is_local: false, local: ArrayVec::new() }
    }

    #[inline(always)]
    pub fn all(&self) -> &[Rank] {
        match &self.sites.table {
            Some(table) if !self.is_local => table.as_flattened(),
            _ => self.local.as_flattened(),
        }
    }

    /// Makes it hold the cells of `window`, unless it would have to work out over `most` of them.
    /// Returns whether it holds them.
    #[inline(always)]
    pub fn cover<W: Lanes>(&mut self, wide: W, window: &Window, most: usize) -> bool {
        if self.window.holds(window) {
            return true;
        }
        if self.sites.window.holds(window) {
            (self.window, self.is_local) = (self.sites.window, false);
        } else if window.count() <= most.min(LOCAL_SITES) as f64 {
            (self.window, self.is_local) = (*window, true);
            self.local.clear();
            self.sites.list_ranks(wide, window, |ranks| self.local.push(ranks));
        } else {
            return false;
        }
        true
    }
}
