//! A grid's places, eight columns at a time: where neighbours share the work of noise.
//!
//! A band of rows is cut into ribbons. Each goes through all the layers while its numbers are in
//! the first-level cache. What depends on z alone is worked out by the first ribbon that needs it.

use std::ops::Range;

use super::lattice::{Along, Lattice, Reader, Weights};
use super::octaves::{Octave, Octaves, Sum};
use super::places::{Places, start_sums};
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
    end: u16,
    /// Whether the near lattice row is at hand: the far one of the run before, or the band's first.
    follows: bool,
    row_hashes: [u32; 2],
}

/// Where a band keeps what it knows of one octave.
#[derive(Clone)]
struct Learned {
    lattice: Lattice<f64>,
    weights: usize,
    runs: Range<usize>,
}

/// What the ribbons of a band share.
pub struct Band<W> {
    /// The z of each row. The last is repeated to fill the lanes.
    zs: Vec<f64>,
    rows: usize,
    per_step: f64,
    /// In the order in which they are asked for, which is the same for every ribbon.
    octaves: Vec<Option<Learned>>,
    /// For each octave and each eight rows: `far`, `near_run` and `far_run`. Where the slope is
    /// read, as many of their derivatives follow.
    weights: Vec<[W; 3]>,
    runs: Vec<Run>,
}

impl<W: Lanes> Band<W> {
    pub fn new(rows: usize) -> Self {
        Self {
            zs: Vec::with_capacity(rows + LANES),
            rows: 0,
            per_step: 0.0,
            octaves: Vec::with_capacity(USUAL_OCTAVES),
            weights: Vec::with_capacity(rows.div_ceil(LANES) * USUAL_OCTAVES),
            runs: Vec::with_capacity(4 * USUAL_OCTAVES),
        }
    }

    /// Moves on to some `rows` of `grid`.
    pub fn start(&mut self, grid: &Grid, rows: Range<usize>) {
        (self.rows, self.per_step) = (rows.len(), 1.0 / grid.step());
        let padded = rows.start..rows.start + rows.len().next_multiple_of(LANES);
        self.zs.clear();
        self.zs.extend(padded.map(|row| grid.along(1, row.min(rows.end - 1))));
        self.octaves.clear();
        self.weights.clear();
        self.runs.clear();
    }

    #[inline(always)]
    fn learn<R: Reader>(&mut self, wide: W, octave: Octave) -> Learned {
        let (lattice, weights, first_run) = (octave.lattice(), self.weights.len(), self.runs.len());
        let (spread, zs) = (lattice.spread(wide), self.zs.as_chunks::<LANES>().0);
        let mut cells = [[0.0; LANES]; BAND_ROWS / LANES];
        for is_slope in [false, true].into_iter().take(1 + usize::from(R::READS_SLOPE)) {
            for (zs, cells) in zs.iter().zip(&mut cells) {
                let [cell, t] = spread.locate(1, wide.gather(|lane| zs[lane]));
                cells.copy_from_slice(cell.lanes());
                let along = spread.along::<R>(t);
                let own = if is_slope { along.slope } else { along.value };
                self.weights.push([own.far, own.near_run, own.far_run]);
            }
        }
        let cells = &cells.as_flattened()[..self.rows];
        let (mut start, mut last_cell) = (0, cells[0] - 1.0);
        while let Some(&cell) = cells.get(start) {
            start += cells[start..].iter().take_while(|&&other| other == cell).count();
            self.runs.push(Run {
                end: start as u16,
                follows: cell == last_cell + 1.0,
                row_hashes: row_hash(lattice.key, cell.sides([0, 1])),
            });
            last_cell = cell;
        }
        Learned { lattice, weights, runs: first_run..self.runs.len() }
    }
}

/// Eight ascending columns through every row of a band.
pub struct Ribbon<'a, W> {
    x: W,
    band: &'a mut Band<W>,
    octaves_done: usize,
}

/// One row's weights from those of eight, in every lane.
#[inline(always)]
fn spread<W: Lanes>([far, near_run, far_run]: &[W; 3], lane: usize) -> Weights<W> {
    let (near_run, far_run) = (near_run.lanes()[lane], far_run.lanes()[lane]);
    let far = far.splat(far.lanes()[lane]);
    // A blend along z never reads `near`.
    Weights { near: far, far, near_run: far.splat(near_run), far_run: far.splat(far_run) }
}

impl<'a, W: Lanes> Ribbon<'a, W> {
    #[inline(always)]
    pub fn new(x: W, band: &'a mut Band<W>) -> Self {
        Self { x, band, octaves_done: 0 }
    }

    /// Moves on to `octave`.
    #[inline(always)]
    fn reach<R: Reader>(&mut self, octave: Octave) -> Learned {
        let (x, index, band) = (self.x, self.octaves_done, &mut *self.band);
        self.octaves_done += 1;
        if let Some(Some(learned)) = band.octaves.get(index) {
            return learned.clone();
        }
        let learned = apart!(x, band.learn::<R>(x, octave));
        band.octaves.resize(band.octaves.len().max(index + 1), None);
        band.octaves[index].insert(learned).clone()
    }

    #[inline(always)]
    fn add_octave<const N: usize, T: Sum<N>>(
        &mut self,
        octave: Octave,
        sum: T,
        sums: &mut [[W; N]],
    ) {
        let learned = self.reach::<T>(octave);
        let (runs, eights) = (&self.band.runs[learned.runs], sums.len().div_ceil(LANES));
        let values = &self.band.weights[learned.weights..][..eights];
        let slopes = &self.band.weights[learned.weights + usize::from(T::READS_SLOPE) * eights..];

        let scale = self.x.splat(sum.scale(octave.amplitude));
        let column = learned.lattice.spread(self.x).column::<T>(self.x, scale);
        let (mut row, mut far) = (0, column.row::<T>(runs[0].row_hashes[0]));
        for run in runs {
            let near = if run.follows { far } else { column.row::<T>(run.row_hashes[0]) };
            far = column.row::<T>(run.row_hashes[1]);
            while row < usize::from(run.end) {
                let value = spread(&values[row / LANES], row % LANES);
                let slope =
                    if T::READS_SLOPE { spread(&slopes[row / LANES], row % LANES) } else { value };
                let noise = Along { value, slope }.between::<T>(&near, &far);
                sum.add(&mut sums[row], octave.amplitude, noise);
                row += 1;
            }
        }
    }
}

impl<W: Lanes> Places for Ribbon<'_, W> {
    type L = W;
    type Wide = W;

    const IS_IN_ROWS: bool = true;

    #[inline(always)]
    fn wide(&self) -> W {
        self.x
    }

    #[inline(always)]
    fn at(&self, n: usize) -> [W; 2] {
        [self.x, self.x.splat(self.band.zs[n])]
    }

    #[inline(always)]
    fn extent(&self, items: Range<usize>) -> Rect {
        let (xs, zs) = (self.x.lanes(), &self.band.zs);
        Rect { min: [xs[0], zs[items.start]], max: [xs[LANES - 1], zs[items.end - 1]] }
    }

    #[inline(always)]
    fn items_between(&self, [low, high]: [W; 2], count: usize) -> [W; 2] {
        let (top, per_step) = (self.band.zs[0], self.band.per_step);
        let first = ((low - top) * per_step).floor() + 1.0;
        let end = ((high - top) * per_step).floor() + 1.0;
        [first.at_least(0.0).at_most(count as f64), end.at_least(0.0).at_most(count as f64)]
    }

    #[inline(always)]
    fn skip_octaves(&mut self, octaves: &Octaves) {
        self.octaves_done += octaves.count as usize;
    }

    #[inline(always)]
    fn sum_octaves<const N: usize, T: Sum<N>>(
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
