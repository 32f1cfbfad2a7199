//! The ground on a grid, sampled a tile at a time where the planner looks.

use glam::DVec2;

use crate::error::{Result, try_filled};
use crate::math::Pair;
use crate::terrain::evaluate::Report;
use crate::terrain::grid::Grid;
use crate::terrain::probe::Probe;

/// The samples along a tile's side. Neighbours share an edge.
const SIDE: usize = 16;
const CELLS: u32 = SIDE as u32 - 1;
/// The tiles that are kept. Each has one slot, and those of the next row lie `ROW` further on.
const SLOTS: usize = 1 << 13;
const ROW: usize = 91;
pub const BYTES: u64 = (4 * SLOTS * SIDE * SIDE) as u64;
/// The steps from the first sample to the middle. No plan goes so far.
const HALF: f64 = (1 << 28) as f64;

pub struct Land<'a> {
    pub ground: Probe<'a>,
    middle: DVec2,
    step: f64,
    per_step: f64,
    tiles: Vec<[u32; 2]>,
    heights: Vec<[f32; SIDE * SIDE]>,
}

impl<'a> Land<'a> {
    pub fn new(ground: Probe<'a>, middle: DVec2, step: f64) -> Result<Self> {
        ground.budget.spend(BYTES)?;
        let (tiles, heights) =
            (try_filled([u32::MAX; 2], SLOTS, "")?, try_filled([0.0; SIDE * SIDE], SLOTS, "")?);
        Ok(Self { ground, middle, step, per_step: 1.0 / step, tiles, heights })
    }

    pub fn step(&self) -> f64 {
        self.step
    }

    /// Drops its tiles, unless they have this step.
    pub fn set_step(&mut self, step: f64) {
        if step != self.step {
            self.tiles.fill([u32::MAX; 2]);
            (self.step, self.per_step) = (step, 1.0 / step);
        }
    }

    #[cold]
    fn sample(&mut self, slot: usize, tile: [u32; 2]) {
        let first = DVec2::from(tile.both(|n| f64::from(n * CELLS) - HALF));
        let grid =
            Grid::unchecked((self.middle + first * self.step).into(), [SIDE as u32; 2], self.step);
        let heights = &mut self.heights[slot];
        // A refusal lasts, so the next payment meets it too. What was planned till then is dropped.
        _ = self.ground.grid(&grid, Report::Finished, &mut |at, run| {
            heights[at..].iter_mut().zip(run).for_each(|(out, &height)| *out = height as f32);
        });
        self.tiles[slot] = tile;
    }

    /// The height at a place, and its rise per metre along x and along z.
    #[inline(always)]
    pub fn at(&mut self, place: DVec2) -> [f32; 3] {
        let steps = ((place - self.middle) * self.per_step + HALF).to_array();
        let cell = steps.both(|own| own as i32 as u32);
        let tile = cell.both(|n| n / CELLS);
        let slot = (tile[0] as usize).wrapping_add((tile[1] as usize).wrapping_mul(ROW)) % SLOTS;
        if self.tiles[slot] != tile {
            self.sample(slot, tile);
        }
        let first = (cell[1] % CELLS) as usize * SIDE + (cell[0] % CELLS) as usize;
        let corners = &self.heights[slot][first..first + SIDE + 2];
        let [a, b, c, d] = [corners[0], corners[1], corners[SIDE], corners[SIDE + 1]];
        let [u, v] = [0, 1].both(|axis| (steps[axis] - f64::from(cell[axis])) as f32);
        let (near, far) = (a + (b - a) * u, c + (d - c) * u);
        let along_x = (b - a) + ((d - c) - (b - a)) * v;
        [
            near + (far - near) * v,
            along_x * self.per_step as f32,
            (far - near) * self.per_step as f32,
        ]
    }
}
