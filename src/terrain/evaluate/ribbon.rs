//! A grid's places, eight columns at a time: where neighbours share the work of noise.
//!
//! A band of rows is cut into ribbons. Each goes through all the layers while its numbers are in
//! the first-level cache. What depends on z alone is worked out by the band's first ribbon.

use std::ops::Range;

use fearless_simd::Simd;

use super::lattice::{Weights, between};
use super::octaves::{Octave, Octaves, Sum};
use super::places::Places;
use crate::math::hash::row_hash;
use crate::math::{LANES, Lanes, Rect, Wide};
use crate::terrain::layers::sites::Recent;

/// The most rows in a band.
pub const BAND_ROWS: usize = 136;
/// The octaves that a band has room for at first. Its lists grow if a recipe has more.
const USUAL_OCTAVES: usize = 48;

/// Sample rows that lie between the same two lattice rows.
#[derive(Clone, Copy)]
struct Run {
    rows: u16,
    /// Whether the near lattice row is at hand: the far one of the run before, or the band's first.
    follows: bool,
    row_hashes: [u32; 2],
}

/// What the ribbons of a band share. Octaves are found by the order in which they are asked for,
/// which is the same for every ribbon.
pub struct Band {
    zs: Vec<f64>,
    /// For each octave and row, the weights `far`, `near_run` and `far_run`.
    values: Vec<[f64; 3]>,
    slopes: Vec<[f64; 3]>,
    runs: Vec<Run>,
    /// Each octave's part of `runs`.
    octaves: Vec<Range<usize>>,
    recent_sites: Vec<Recent>,
}

impl Band {
    pub fn new(rows: usize) -> Self {
        Self {
            zs: Vec::with_capacity(rows),
            values: Vec::with_capacity(rows * USUAL_OCTAVES),
            slopes: Vec::with_capacity(rows * USUAL_OCTAVES),
            runs: Vec::new(),
            octaves: Vec::with_capacity(USUAL_OCTAVES),
            recent_sites: vec![Recent::default(); 64],
        }
    }

    /// Moves on to the rows at `zs`, which must ascend.
    pub fn start(&mut self, zs: impl Iterator<Item = f64>) {
        self.zs.clear();
        self.zs.extend(zs);
        self.values.clear();
        self.slopes.clear();
        self.runs.clear();
        self.octaves.clear();
    }

    #[inline(always)]
    fn learn<L: Lanes>(&mut self, lanes: L, octave: Octave) {
        let first_run = self.runs.len();
        let (lattice, key) = (octave.lattice(lanes), octave.lattice(0.0).key);
        let mut last_cell = f64::NEG_INFINITY;
        for zs in self.zs.chunks(L::COUNT) {
            let mut z = lanes;
            z.lanes_mut()[..zs.len()].copy_from_slice(zs);
            let along = lattice.along(1, z);
            for lane in 0..zs.len() {
                let pick = |w: &Weights<L>| {
                    [w.far.lanes()[lane], w.near_run.lanes()[lane], w.far_run.lanes()[lane]]
                };
                self.values.push(pick(&along.value));
                self.slopes.push(pick(&along.slope));
                let cell = along.cell.lanes()[lane];
                let opens = self.runs.len() == first_run;
                match self.runs.last_mut() {
                    Some(run) if cell == last_cell => run.rows += 1,
                    _ => self.runs.push(Run {
                        rows: 1,
                        follows: opens || cell == last_cell + 1.0,
                        row_hashes: row_hash(key, cell.sides([0, 1])),
                    }),
                }
                last_cell = cell;
            }
        }
        self.octaves.push(first_run..self.runs.len());
    }
}

/// Eight ascending columns through every row of a band.
pub struct Ribbon<'a, S: Simd> {
    x: Wide<S>,
    band: &'a mut Band,
    octaves_done: usize,
}

impl<'a, S: Simd> Ribbon<'a, S> {
    #[inline(always)]
    pub fn new(x: Wide<S>, band: &'a mut Band) -> Self {
        Self { x, band, octaves_done: 0 }
    }

    #[inline(always)]
    fn spread(&self, [far, near_run, far_run]: [f64; 3]) -> Weights<Wide<S>> {
        let far = self.x.splat(far);
        let (near_run, far_run) = (far.splat(near_run), far.splat(far_run));
        // A blend along z never reads `near`.
        Weights { near: far, far, near_run, far_run }
    }

    /// Moves on to `octave`, and returns its index in the band.
    #[inline(always)]
    fn reach(&mut self, octave: Octave) -> usize {
        if self.octaves_done == self.band.octaves.len() {
            self.x.apart(
                #[inline(always)]
                || self.band.learn(self.x, octave),
            );
        }
        self.octaves_done += 1;
        self.octaves_done - 1
    }

    #[inline(always)]
    fn add_octave<const N: usize>(
        &mut self,
        octave: Octave,
        sum: impl Sum<N>,
        mut sums: &mut [[Wide<S>; N]],
    ) {
        let (index, rows) = (self.reach(octave), sums.len());
        let mut values = &self.band.values[index * rows..][..rows];
        let mut slopes = &self.band.slopes[index * rows..][..rows];
        let runs = &self.band.runs[self.band.octaves[index].clone()];

        let scale = self.x.splat(sum.scale(octave.amplitude));
        let column = octave.lattice(self.x).column(self.x, scale);
        let mut far = column.shared_row(runs[0].row_hashes[0]);
        for run in runs {
            let near = if run.follows { far } else { column.shared_row(run.row_hashes[0]) };
            far = column.shared_row(run.row_hashes[1]);
            let length = usize::from(run.rows);
            let (run_sums, run_values, run_slopes);
            (run_sums, sums) = sums.split_at_mut(length);
            (run_values, values) = values.split_at(length);
            (run_slopes, slopes) = slopes.split_at(length);
            for ((sums, &value), &slope) in run_sums.iter_mut().zip(run_values).zip(run_slopes) {
                let noise = between(&near, &far, &self.spread(value), &self.spread(slope));
                sum.add(sums, octave.amplitude, noise);
            }
        }
    }
}

impl<S: Simd> Places for Ribbon<'_, S> {
    type L = Wide<S>;

    #[inline(always)]
    fn at(&self, n: usize) -> [Wide<S>; 2] {
        [self.x, self.x.splat(self.band.zs[n])]
    }

    #[inline(always)]
    fn extent(&self, items: Range<usize>) -> Rect {
        let (xs, zs) = (self.x.lanes(), &self.band.zs);
        Rect { min: [xs[0], zs[items.start]], max: [xs[LANES - 1], zs[items.end - 1]] }
    }

    #[inline(always)]
    fn recent_sites(&self) -> &[Recent] {
        &self.band.recent_sites
    }

    #[inline(always)]
    fn skip_octaves(&mut self, octaves: &Octaves) {
        octaves.for_each(
            #[inline(always)]
            |octave| _ = self.reach(octave),
        );
    }

    #[inline(always)]
    fn add_octaves<const N: usize, T: Sum<N>>(
        &mut self,
        octaves: &Octaves,
        sum: T,
        sums: &mut [[Wide<S>; N]],
    ) {
        octaves.for_each(
            #[inline(always)]
            |octave| self.add_octave(octave, sum, sums),
        );
    }
}
