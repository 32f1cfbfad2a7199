//! The Voronoi sites under the plateaus: where each stands, and its tier and roughness.
//!
//! A site is a function of its cell alone, so a table of them changes the speed and nothing else.

use std::cell::Cell;
use std::hint::select_unpredictable;
use std::sync::Arc;

use super::plateaus_spec::PlateausSpec;
use crate::error::{Result, try_with_capacity};
use crate::math::hash::{cell_hash, draw, mix, unit, unit_pair};
use crate::math::{Cells, Lanes};
use crate::setters::setters;

// Direct salts: XORed into the key, and not hashed again.
const SITE_SALT: u32 = 0x51ed_270b;
const REGION_SALT: u32 = 0x2c1b_3c6d;

/// Under 1, so that no two regions share a centre.
const REGION_JITTER: f64 = 0.9;
/// How far a site on a region's border leans to the level across it. Scarps between regions then
/// often break into ledges, which a ramp can climb.
const LEAN: f64 = 0.45;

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

/// What a site takes from its region: the costly part.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rank {
    pub tier: u32,
    pub roughness: f64,
}

/// A slot of a small cache that does for a grid beyond the table what the table does: whose site
/// it holds, by address, and its cell and rank.
pub type Recent = Cell<(usize, [i64; 2], Rank)>;

/// The sites of one layer under one seed.
#[derive(Clone, Debug)]
pub struct Sites {
    pub site_key: u32,
    region_key: u32,
    jitter: f64,
    region_cells: f64,
    variety: f64,
    tiers: f64,
    table: Table,
}

/// Which sites a world computes ahead. It changes the speed, never the bits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SiteTable {
    /// The x and z of the table's middle.
    pub center: [f64; 2],
    /// The cells along each side, up to 4,096, at 32 bytes a cell. 0 makes no table.
    pub cells: u32,
}

setters!(SiteTable {
    with_center(center: [f64; 2]),
    with_cells(cells: u32),
});

impl SiteTable {
    /// 96² cells around the origin: 6 km of `planet`, in 288 KiB.
    pub const DEFAULT: Self = Self { center: [0.0; 2], cells: 96 };
    /// No table: every site is computed when it is needed.
    pub const NONE: Self = Self { center: [0.0; 2], cells: 0 };
}

impl Default for SiteTable {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// A site's position and rank.
type Entry = ([f64; 2], Rank);

/// A square of cells, row by row.
#[derive(Clone, Debug, Default)]
struct Table {
    first: [i64; 2],
    side: u64,
    /// Shared by the worlds that changes make of one another.
    entries: Option<Arc<Vec<Entry>>>,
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
            tiers: spec.tiers.len() as f64,
            table: Table::default(),
        }
    }

    /// Computes once the `side`² sites around the cell `center`.
    pub fn tabulate(&mut self, center: [i64; 2], side: u32) -> Result<()> {
        let first = center.map(|cell| cell - i64::from(side / 2));
        let cells = Cells { first, last: first.map(|cell| cell + i64::from(side) - 1) };
        let mut entries = try_with_capacity(cells.count() as usize, "site_table")?;
        cells.for_each(|cell| {
            let position = self.position(cell);
            entries.push((position, self.compute_rank(cell, position)));
        });
        self.table = Table { first, side: side.into(), entries: Some(entries.into()) };
        Ok(())
    }

    #[inline(always)]
    fn tabulated(&self, cell: [i64; 2]) -> Option<&([f64; 2], Rank)> {
        let Table { first, side, entries } = &self.table;
        let (column, row) = ((cell[0] - first[0]) as u64, (cell[1] - first[1]) as u64);
        let entries = entries.as_ref().filter(|_| column < *side && row < *side)?;
        Some(&entries[(row * side + column) as usize])
    }

    /// Where the site of `cell` stands, in cells.
    #[inline(always)]
    pub fn position(&self, cell: [i64; 2]) -> [f64; 2] {
        match self.tabulated(cell) {
            Some(&(position, _)) => position,
            None => jittered(cell, cell_hash(self.site_key, cell), self.jitter),
        }
    }

    /// The tier and roughness of the site of `cell`, which stands at `position`.
    #[inline(always)]
    pub fn rank(&self, cell: [i64; 2], position: [f64; 2], recent: &[Recent]) -> Rank {
        if let Some(&(_, rank)) = self.tabulated(cell) {
            return rank;
        }
        let Some(slot) = recent.get(((cell[0] & 7) << 3 | cell[1] & 7) as usize) else {
            return self.compute_rank(cell, position);
        };
        let owner = std::ptr::from_ref(self).addr();
        if !matches!(slot.get(), (whose, which, _) if whose == owner && which == cell) {
            slot.set((owner, cell, self.compute_rank(cell, position)));
        }
        slot.get().2
    }

    #[inline(always)]
    fn compute_rank(&self, cell: [i64; 2], position: [f64; 2]) -> Rank {
        let [(near, region), (next, neighbour)] = self.nearest_regions(position);
        let (level, across) = (unit(draw(region, 1)), unit(draw(neighbour, 1)));
        let level = level + (across - level) * (near / next * LEAN);
        let own = unit(mix(cell_hash(self.site_key, cell))) - 0.5;
        let level = level * self.tiers + own * (2.0 * self.variety);
        Rank {
            tier: level.floor().at_least(0.0).at_most(self.tiers - 1.0) as u32,
            roughness: unit(draw(region, 2)),
        }
    }

    /// The squared distance and hash of the two nearest among 3×3 regions. Ties go to the first.
    #[inline(always)]
    fn nearest_regions(&self, position: [f64; 2]) -> [(f64, u32); 2] {
        let (x, z) = (position[0] / self.region_cells, position[1] / self.region_cells);
        let (column, row) = (x.floor() as i64, z.floor() as i64);
        let [mut nearest, mut next] = [(f64::INFINITY, 0); 2];
        Cells { first: [column - 1, row - 1], last: [column + 1, row + 1] }.for_each(
            #[inline(always)]
            |cell| {
                let hash = cell_hash(self.region_key, cell);
                let centre = jittered(cell, hash, REGION_JITTER);
                let distance = (x - centre[0]).squared() + (z - centre[1]).squared();
                let runner_up = select_unpredictable(distance < next.0, (distance, hash), next);
                next = select_unpredictable(distance < nearest.0, nearest, runner_up);
                nearest = select_unpredictable(distance < nearest.0, (distance, hash), nearest);
            },
        );
        [nearest, next]
    }
}

#[inline(always)]
fn jittered(cell: [i64; 2], hash: u32, jitter: f64) -> [f64; 2] {
    let [u, v] = unit_pair(hash);
    [cell[0] as f64 + (0.5 + (u - 0.5) * jitter), cell[1] as f64 + (0.5 + (v - 0.5) * jitter)]
}
