//! A square of a client's world: its samples under a min/max pyramid, its voids and its structures.

use std::hint::black_box;

use glam::DVec3;

use super::faces::Faces;
use super::standing::{Models, Standing};
use super::surface::{Quad, Surface};
use crate::error::{Result, try_filled};
use crate::math::{Lanes, Rect};
use crate::mesh::voids::halls;
use crate::world::World;
use crate::world::bores::Bores;

/// A tile has 2 to this power of cells along each side.
pub const LEVELS: u32 = 6;
pub const CELLS: usize = 1 << LEVELS;
/// The pyramid's smallest blocks have 2 to this power of cells along each side.
pub const FINEST: u32 = 2;
/// A tile knows the voids within these metres of it.
pub const VOID_RANGE: f64 = 8.0;

/// What a tile takes without its works. It is stated, so that a cache fills alike on every platform.
const TILE_BYTES: u64 = 36_700;

/// What only some tiles have.
pub struct Works {
    /// What is cut out of the ground.
    pub tunnels: Bores,
    halls: Bores,
    pub faces: Faces,
    pub standing: Standing,
}

pub struct Tile {
    /// The column and row of its first cell.
    pub first: [i64; 2],
    pub area: Rect,
    heights: Vec<f64>,
    /// The lowest and the highest ground in each block: the whole, its quarters, and so on.
    pyramid: Vec<[f32; 2]>,
    pub works: Option<Box<Works>>,
    pub has_water: bool,
}

/// Where a block of 2 to the power of `level` cells a side lies in the pyramid.
#[inline(always)]
fn block_index(level: u32, [column, row]: [usize; 2]) -> usize {
    let side = CELLS >> level;
    (side * side - 1) / 3 + (row >> level) * side + (column >> level)
}

fn pyramid(heights: &[f64]) -> Result<Vec<[f32; 2]>> {
    let mut blocks = try_filled([f32::MAX, f32::MIN], block_index(FINEST - 1, [0; 2]), "cache")?;
    let width = 1 << FINEST;
    for row in (0..CELLS).step_by(width) {
        let (mut lows, mut highs) = ([f64::MAX; CELLS + 1], [f64::MIN; CELLS + 1]);
        for heights in heights.as_chunks::<{ CELLS + 1 }>().0[row..=row + width].iter() {
            for (n, &height) in heights.iter().enumerate() {
                (lows[n], highs[n]) = (lows[n].lesser(height), highs[n].greater(height));
            }
        }
        for column in (0..CELLS).step_by(width) {
            let low = lows[column..=column + width].iter().copied().fold(f64::MAX, f64::lesser);
            let high = highs[column..=column + width].iter().copied().fold(f64::MIN, f64::greater);
            // Outward by more than any rounding, so that a block is skipped only where it is missed.
            let (low, high) = (((low - 1e-6) as f32).next_down(), ((high + 1e-6) as f32).next_up());
            for level in FINEST..=LEVELS {
                let block = &mut blocks[block_index(level, [column, row])];
                *block = [block[0].min(low), block[1].max(high)];
            }
        }
    }
    Ok(blocks)
}

impl Tile {
    pub fn new(world: &World, surface: &Surface, models: &Models, index: [i64; 2]) -> Result<Self> {
        let first = index.map(|n| n << LEVELS);
        let grid = surface.grid(first, CELLS as u32 + 1);
        let (area, mut heights) = (grid.extent(), try_filled(0.0, grid.samples(), "cache")?);
        world.budget().spend(TILE_BYTES)?;
        surface.sample(world, &grid, &mut heights)?;
        let step = if surface.portal_step > 0.0 { surface.portal_step } else { surface.step };
        let works = Works {
            tunnels: world.bores_around(area.grown(VOID_RANGE), step)?,
            halls: halls(world, area.grown(VOID_RANGE))?,
            faces: Faces::new(world, area, step)?,
            standing: Standing::new(world, models, area)?,
        };
        let works = (works.bytes() > 0).then(|| works.into());
        let has_water = !world.waters_near(area).is_empty();
        // What was built after the budget had stopped the work must not be kept.
        world.budget().spend(0)?;
        Ok(Self { first, area, pyramid: pyramid(&heights)?, heights, works, has_water })
    }

    pub fn bytes(&self) -> u64 {
        TILE_BYTES + self.works.as_ref().map_or(0, |works| works.bytes())
    }

    /// One of its cells, by its column and row in the tile.
    #[inline(always)]
    pub fn quad(&self, surface: &Surface, [column, row]: [usize; 2]) -> Quad {
        let samples = &self.heights[row * (CELLS + 1) + column..][..CELLS + 3];
        let heights = [samples[0], samples[1], samples[CELLS + 1], samples[CELLS + 2]];
        // A tile's first column and row are even.
        Quad { heights, is_main: surface.is_main([column as i64, row as i64]) }
    }

    /// Reads the memory that holds the ground around a cell.
    #[inline(always)]
    pub fn touch(&self, [column, row]: [usize; 2]) {
        let rows = [row.saturating_sub(1), row, row + 1, CELLS.min(row + 2)];
        black_box(rows.map(|row| self.heights[row * (CELLS + 1) + column]));
        black_box(self.pyramid[block_index(FINEST, [column, row])]);
    }

    /// No ground of the block that holds a cell lies outside these heights.
    #[inline(always)]
    pub fn bounds(&self, level: u32, cell: [usize; 2]) -> [f64; 2] {
        self.pyramid[block_index(level, cell)].map(f64::from)
    }

    /// No more than the metres from a point to a tunnel or a hall, and at most `range`.
    pub fn void_gap(&self, point: DVec3, range: f64, steps: &mut u64) -> f64 {
        let Some(works) = &self.works else { return range };
        let gap = works.tunnels.gap(point, range, steps);
        if gap == 0.0 { gap } else { works.halls.gap(point, gap, steps) }
    }

    /// If a point is in a tunnel or a hall, a share of `way` up to which a line from there stays inside.
    pub fn void_run(&self, point: DVec3, way: DVec3, steps: &mut u64) -> Option<f64> {
        let works = self.works.as_ref()?;
        works.tunnels.run(point, way, steps).or_else(|| works.halls.run(point, way, steps))
    }
}

impl Works {
    fn bytes(&self) -> u64 {
        self.tunnels.bytes() + self.halls.bytes() + self.faces.bytes() + self.standing.bytes()
    }
}
