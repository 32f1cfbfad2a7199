//! A grid's places, eight columns at a time: where neighbours share the work of noise.
//!
//! A band of rows is cut into ribbons. Each goes through all the layers while its numbers are in
//! the first-level cache. What depends on z alone is worked out by the first ribbon that needs it.

use std::ops::Range;

use super::lattice::{Along, Lattice, Reader, Weights};
use super::octaves::{Octave, Octaves, Sum};
use super::places::start_sums;
use crate::math::hash::row_hash;
use crate::math::{LANES, Lanes, Rect, apart};
use crate::terrain::grid::Grid;

/// The most rows in a band.
pub const BAND_ROWS: usize = 136;
/// The octaves that a band has room for at first. Its lists grow if a recipe has more.
const USUAL_OCTAVES: usize = 48;

/// Sample rows that lie between the same two lattice rows.
#[derive(Clone, Copy)]
struct Run {
    /// The sample row after its last.
    end: u8,
    /// Whether the near lattice row is at hand: the far one of the run before, or the band's first.
    follows: bool,
    row_hashes: [u32; 2],
}

/// Where a band keeps what it knows of one octave.
#[derive(Clone)]
struct Learned {
    /// Which octave it is, and whether its slope is read.
    identity: ([u64; 2], bool),
    lattice: Lattice<f64>,
    weights: usize,
    runs: Range<usize>,
}

/// What the ribbons of a band share.
pub struct Band {
    /// The z of each row. The last is repeated to fill the lanes.
    zs: Vec<f64>,
    rows: usize,
    step: f64,
    /// In the order in which they were first asked for. Later ribbons mostly ask in the same order.
    octaves: Vec<Learned>,
    /// For each octave, as many of `far` as there are `zs`, then of `near_run` and of `far_run`.
    /// Where the slope is read, their derivatives follow.
    weights: Vec<f64>,
    runs: Vec<Run>,
}

impl Band {
    pub fn new(rows: usize) -> Self {
        Self {
            zs: Vec::with_capacity(rows + LANES),
            rows: 0,
            step: 0.0,
            octaves: Vec::with_capacity(USUAL_OCTAVES),
            weights: Vec::with_capacity(3 * (rows + LANES) * USUAL_OCTAVES),
            runs: Vec::with_capacity(4 * USUAL_OCTAVES),
        }
    }

    /// Moves on to some `rows` of `grid`.
    pub fn start(&mut self, grid: &Grid, rows: Range<usize>) {
        (self.rows, self.step) = (rows.len(), grid.step());
        let padded = rows.start..rows.start + rows.len().next_multiple_of(LANES);
        self.zs.clear();
        self.zs.extend(padded.map(|row| grid.along(1, row.min(rows.end - 1))));
        self.octaves.clear();
        self.weights.clear();
        self.runs.clear();
    }

    #[inline(always)]
    fn learn<R: Reader, W: Lanes>(&mut self, wide: W, octave: Octave) -> Learned {
        let (lattice, weights, first_run) = (octave.lattice(), self.weights.len(), self.runs.len());
        let (spread, zs) = (lattice.spread(wide), self.zs.as_chunks::<LANES>().0);
        let mut cells = [[0.0; LANES]; BAND_ROWS / LANES];
        let lists = if R::READS_SLOPE { 6 } else { 3 };
        self.weights.resize(weights + lists * self.zs.len(), 0.0);
        let all = self.weights[weights..].as_chunks_mut::<LANES>().0;
        for (n, cells) in cells.iter_mut().enumerate().take(zs.len()) {
            let [cell, t] = spread.locate(1, wide.gather(|lane| zs[n][lane]));
            cells.copy_from_slice(cell.lanes());
            let Along { value, slope } = spread.along::<R>(t);
            let own = [
                value.far,
                value.near_run,
                value.far_run,
                slope.far,
                slope.near_run,
                slope.far_run,
            ];
            for (list, own) in own[..lists].iter().enumerate() {
                all[list * zs.len() + n].copy_from_slice(own.lanes());
            }
        }
        let cells = &cells.as_flattened()[..self.rows];
        let (mut start, mut last_cell) = (0, cells[0] - 1.0);
        while let Some(&cell) = cells.get(start) {
            start += cells[start..].iter().take_while(|&&other| other == cell).count();
            self.runs.push(Run {
                end: start as u8,
                follows: cell == last_cell + 1.0,
                row_hashes: row_hash(lattice.key, cell.sides([0, 1])),
            });
            last_cell = cell;
        }
        Learned {
            identity: (octave.identity(), R::READS_SLOPE),
            lattice,
            weights,
            runs: first_run..self.runs.len(),
        }
    }
}

/// Eight ascending columns through every row of a band.
pub struct Ribbon<'a, W> {
    pub x: W,
    band: &'a mut Band,
    /// Where in the band's list the next octave is likely to be.
    next: usize,
    /// How many octaves earlier ribbons have learned.
    inherited: usize,
}

/// One row's weights, in every lane.
#[inline(always)]
fn spread<W: Lanes>(wide: W, [far, near_run, far_run]: [&[f64]; 3], row: usize) -> Weights<W> {
    let (far, near_run) = (wide.splat(far[row]), wide.splat(near_run[row]));
    // A blend along z never reads `near`.
    Weights { near: far, far, near_run, far_run: wide.splat(far_run[row]) }
}

impl<'a, W: Lanes> Ribbon<'a, W> {
    #[inline(always)]
    pub fn new(x: W, band: &'a mut Band) -> Self {
        Self { x, next: 0, inherited: band.octaves.len(), band }
    }

    /// Moves on to `octave`.
    #[inline(always)]
    fn reach<R: Reader>(&mut self, octave: Octave) -> Learned {
        let (x, band, identity) = (self.x, &mut *self.band, (octave.identity(), R::READS_SLOPE));
        // A mask may have passed over some octaves, here or in an earlier ribbon.
        for _ in 0..self.inherited {
            let learned = &band.octaves[self.next];
            self.next = if self.next + 1 == self.inherited { 0 } else { self.next + 1 };
            if learned.identity == identity {
                return learned.clone();
            }
        }
        let learned = apart!(x, band.learn::<R, W>(x, octave));
        band.octaves.push(learned.clone());
        learned
    }

    #[inline(always)]
    fn add_octave<const N: usize, T: Sum<N>>(
        &mut self,
        octave: Octave,
        sum: T,
        sums: &mut [[W; N]],
    ) {
        let (learned, x, rows) = (self.reach::<T>(octave), self.x, sums.len());
        let list =
            |n: usize| &self.band.weights[learned.weights + n * self.band.zs.len()..][..rows];
        let values = [list(0), list(1), list(2)];
        let slopes = if T::READS_SLOPE { [list(3), list(4), list(5)] } else { values };
        let runs = &self.band.runs[learned.runs.clone()];

        let column = learned.lattice.spread(x).column::<T>(x, x.splat(sum.scale(octave.amplitude)));
        let (mut row, mut far) = (0, column.row::<T>(runs[0].row_hashes[0]));
        for run in runs {
            let near = if run.follows { far } else { column.row::<T>(run.row_hashes[0]) };
            far = column.row::<T>(run.row_hashes[1]);
            let end = rows.min(run.end.into());
            while row < end {
                let along = Along { value: spread(x, values, row), slope: spread(x, slopes, row) };
                sum.add(&mut sums[row], octave.amplitude, along.between::<T>(&near, &far));
                row += 1;
            }
        }
    }

    /// The x and z of row `n`.
    #[inline(always)]
    pub fn at(&self, n: usize) -> [W; 2] {
        [self.x, self.x.splat(self.band.zs[n])]
    }

    /// The rectangle around some rows.
    #[inline(always)]
    pub fn extent(&self, items: Range<usize>) -> Rect {
        let (xs, zs) = (self.x.lanes(), &self.band.zs);
        Rect { min: [xs[0], zs[items.start]], max: [xs[LANES - 1], zs[items.end - 1]] }
    }

    /// The distance between its samples.
    #[inline(always)]
    pub fn step(&self) -> f64 {
        self.band.step
    }

    /// As [`Places::sum_octaves`](super::places::Places::sum_octaves).
    #[inline(always)]
    pub fn sum_octaves<const N: usize, T: Sum<N>>(
        &mut self,
        series: &[Octaves],
        sum: T,
        sums: &mut [[W; N]],
    ) {
        apart!(self.x, {
            for (octaves, sums) in series.iter().zip(sums.chunks_mut(self.band.rows)) {
                start_sums::<N, T, W>(self.x, sums);
                for octave in octaves.iter() {
                    self.add_octave(octave, sum, sums);
                }
            }
        });
    }
}
