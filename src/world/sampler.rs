//! Many samples at once, on a chosen instruction set and threads.

#[cfg(feature = "parallel")]
use super::Pool;
use super::workers::{Workers, sum_chunks};
use super::{Sample, World};
use crate::error::{Result, first};
use crate::math::{SimdLevel, check_place};
use crate::terrain::drainage::Drainage;
use crate::terrain::evaluate::{self, Report};
use crate::terrain::grid::Grid;

/// The fewest and the most rows in one thread's task. Fewer share too little between neighbours.
const TASK_ROWS: [usize; 2] = [16, 128];
/// The fewest and the most points in one thread's task. More can be put in a better order, and take
/// 12 bytes each for that.
const TASK_POINTS: [usize; 2] = [2048, 1 << 17];
const DRAINED_TASK_POINTS: usize = 1 << 14;
/// The side of the blocks in which normals are made, which bounds the heights held at once.
const NORMAL_BLOCK: usize = 126;

/// Samples a [`World`] in bulk. Its settings change the speed, never the bits.
///
/// Buffers may be longer than needed. On an error nothing is written, unless the work is cancelled midway.
#[derive(Clone, Copy, Debug)]
pub struct Sampler<'a> {
    world: &'a World,
    level: SimdLevel,
    workers: Option<&'a dyn Workers>,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(world: &'a World) -> Self {
        Self { world, level: SimdLevel::best(), workers: None }
    }

    pub(crate) fn world(&self) -> &'a World {
        self.world
    }

    pub(crate) fn level(&self) -> SimdLevel {
        self.level
    }

    /// The same settings, for another `world`.
    pub(crate) fn of<'b>(&self, world: &'b World) -> Sampler<'b>
    where
        'a: 'b,
    {
        Sampler { world, level: self.level, workers: self.workers }
    }

    /// As [`evaluate::grid`], for a grid that has been paid for.
    pub(crate) fn runs(&self, grid: &Grid, write: &mut dyn FnMut(usize, &[f64])) {
        evaluate::grid(self.world.layers(), self.level, grid, Report::Finished, write);
    }

    /// Uses `level` instead of the fastest.
    #[must_use]
    pub fn simd(mut self, level: SimdLevel) -> Self {
        self.level = level;
        self
    }

    /// Works on `pool`, or with `None` on the calling thread.
    #[cfg(feature = "parallel")]
    #[must_use]
    pub fn pool(self, pool: impl Into<Option<&'a Pool>>) -> Self {
        self.workers(pool.into().map(|pool| pool as _))
    }

    /// Works on threads of your own, or with `None` on the calling thread.
    #[must_use]
    pub fn workers(mut self, workers: Option<&'a dyn Workers>) -> Self {
        self.workers = workers;
        self
    }

    /// Writes the height at each x and z. Returns how many 16-bit samples were clamped.
    ///
    /// # Errors
    /// If a point is not a number or beyond ±1e9 m, or `out` is too short.
    pub fn heights<T: Sample>(&self, points: &[[f64; 2]], out: &mut [T]) -> Result<u64> {
        let out = first(out, points.len())?;
        for (n, &point) in points.iter().enumerate() {
            check_place(format_args!("points[{n}]"), point)?;
        }
        self.world.probe().pay_batch(points).map_err(|error| error.under("points"))?;
        let (layers, range) = (self.world.layers(), self.world.height_range());
        let tasks = match self.workers.map_or(1, Workers::threads) {
            0 | 1 => 1,
            threads => 2 * threads,
        };
        // Each point of drained land may take milliseconds, so its tasks are short enough to cancel.
        let (is_drained, budget) = (Drainage::of(layers).is_some(), self.world.budget());
        let most = if is_drained { DRAINED_TASK_POINTS } else { TASK_POINTS[1] };
        let task_points = points.len().div_ceil(tasks).clamp(TASK_POINTS[0], most);
        let clamped = sum_chunks(self.workers, out, task_points, &|task, out| {
            let mut clamped = 0;
            let points = &points[task * task_points..][..out.len()];
            if !is_drained || budget.allows(0) {
                evaluate::points(layers, self.level, points, &mut |at, run| {
                    clamped += T::round(run, &mut out[at..][..run.len()], range, self.level);
                });
            }
            clamped
        });
        if is_drained { budget.outcome("points", Ok(clamped)) } else { Ok(clamped) }
    }

    /// Writes the heights of `grid`, x fastest. Returns how many 16-bit samples were clamped.
    ///
    /// # Errors
    /// If `out` is too short.
    pub fn tile<T: Sample>(&self, grid: &Grid, out: &mut [T]) -> Result<u64> {
        let range = self.world.height_range();
        self.sum_bands(grid, 1, out, |band, out| {
            let mut clamped = 0;
            self.runs(band, &mut |at, run| {
                clamped += T::round(run, &mut out[at..][..run.len()], range, self.level);
            });
            clamped
        })
    }

    /// Writes the unit normals of `grid`, x fastest, from the heights one step to each side.
    /// Those are sampled beyond the grid too, so tiles that share an edge agree on it.
    ///
    /// # Errors
    /// If `out` is too short.
    pub fn normals(&self, grid: &Grid, out: &mut [[f32; 3]]) -> Result<()> {
        self.sum_bands(grid, 1, out, |band, out| {
            let [columns, rows] = band.size().map(|side| side as usize);
            let mut heights = Vec::new();
            for top in (0..rows).step_by(NORMAL_BLOCK) {
                for left in (0..columns).step_by(NORMAL_BLOCK) {
                    let size = [columns - left, rows - top].map(|n| n.min(NORMAL_BLOCK) as u32 + 2);
                    let block = band.window([left as i64 - 1, top as i64 - 1], size);
                    self.block_normals(
                        &block,
                        &mut heights,
                        &mut out[top * columns + left..],
                        columns,
                    );
                }
            }
            0
        })
        .map(drop)
    }

    /// The normals inside the border of `block`, written in rows `stride` apart.
    fn block_normals(
        &self,
        block: &Grid,
        heights: &mut Vec<f64>,
        out: &mut [[f32; 3]],
        stride: usize,
    ) {
        heights.resize(block.samples(), 0.0);
        self.runs(block, &mut |at, run| {
            heights[at..][..run.len()].copy_from_slice(run);
        });
        let width = block.size()[0] as usize;
        for (rows, out) in heights.windows(3 * width).step_by(width).zip(out.chunks_mut(stride)) {
            let (north, row, south) = (&rows[1..], &rows[width..2 * width], &rows[2 * width + 1..]);
            for (((out, row), &north), &south) in
                out.iter_mut().zip(row.windows(3)).zip(north).zip(south)
            {
                *out =
                    normal([row[0], row[2]], [north, south], block.step()).map(|part| part as f32);
            }
        }
    }

    /// Pays for the heights of `grid`, and shares its rows out. `out` has `each` items for a sample.
    pub(crate) fn sum_bands<T: Send>(
        &self,
        grid: &Grid,
        each: usize,
        out: &mut [T],
        work: impl Fn(&Grid, &mut [T]) -> u64 + Sync,
    ) -> Result<u64> {
        let out = first(out, grid.samples() * each)?;
        let drained = self.world.probe().pay_grid(grid).map_err(|error| error.under("the tile"))?;
        let ([columns, rows], budget) =
            (grid.size().map(|side| side as usize), self.world.budget());
        let mut task_rows = match self.workers.map_or(1, Workers::threads) {
            0 | 1 => rows,
            threads => rows.div_ceil(4 * threads).clamp(TASK_ROWS[0], TASK_ROWS[1]),
        };
        if let Some((drainage, missing)) = &drained {
            // Block by block, or the threads of neighbouring rows would all solve the same ones.
            sum_chunks(self.workers, &mut vec![0_u8; missing.count()], 1, &|n, _| {
                if budget.allows(0) {
                    drainage.solve(missing, n);
                }
                0
            });
            // No task is much taller than a block, so that a small cache holds its blocks.
            task_rows =
                task_rows.min(((drainage.law().block_side() / grid.step()) as usize).max(1));
        }
        let clamped = sum_chunks(self.workers, out, task_rows * columns * each, &|task, out| {
            let size = [columns as u32, (out.len() / (columns * each)) as u32];
            match drained.is_none() || budget.allows(0) {
                true => work(&grid.window([0, (task * task_rows) as i64], size), out),
                false => 0,
            }
        });
        if drained.is_some() { budget.outcome("the tile", Ok(clamped)) } else { Ok(clamped) }
    }
}

/// The unit normal, from the heights one `step` before and after along x, and along z.
#[inline(always)]
pub fn normal(along_x: [f64; 2], along_z: [f64; 2], step: f64) -> [f64; 3] {
    let (x, y, z) = (along_x[0] - along_x[1], 2.0 * step, along_z[0] - along_z[1]);
    let per_length = 1.0 / (x * x + y * y + z * z).sqrt();
    [x * per_length, y * per_length, z * per_length]
}
