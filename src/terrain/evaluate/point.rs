//! One place. It has lanes to spare, and gives each an octave.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::fold;
use super::ground::Ground;
use super::lattice::{Lattice, Sample};
use super::memo::Memo;
use super::octaves::{Octaves, Sum};
use super::places::Places;
use crate::math::{LANES, Lanes, Rect, apart};
use crate::terrain::MAX_OCTAVES;
use crate::terrain::layers::Layer;

pub struct Point<W> {
    /// Any value in the widest lanes.
    wide: W,
    at: [f64; 2],
    memo: Memo<f64>,
}

/// The most octaves in the series of one call: those of a plateau's five fields.
const MOST_OCTAVES: usize = 5 * MAX_OCTAVES as usize;

impl<W: Lanes> Point<W> {
    #[inline(always)]
    pub fn new(wide: W, at: [f64; 2]) -> Self {
        Self { wide, at, memo: Memo::default() }
    }

    /// The noise of eight octaves from the `first` on, counted through all `series` in turn.
    #[inline(always)]
    fn pack<const N: usize, T: Sum<N>>(&self, series: &[Octaves], first: u32, sum: T) -> Sample<W> {
        let Self { wide, at: [x, z], .. } = *self;
        let (number, mut start, mut longest) = (wide.counting() + f64::from(first), 0, 0);
        let [mut key, mut index, mut frequency, mut amplitude, mut lacunarity, mut gain] =
            [number; 6];
        for octaves in series {
            if start < first + LANES as u32 && first < start + octaves.count {
                // This series takes over every lane from its start on.
                let from = wide.splat(start.into());
                index = number.if_below(from, index, number - from);
                key = number.if_below(from, key, wide.splat(octaves.key.into()));
                frequency = number.if_below(from, frequency, wide.splat(1.0 / octaves.scale));
                amplitude = number.if_below(from, amplitude, wide.splat(octaves.amplitude));
                lacunarity = number.if_below(from, lacunarity, wide.splat(octaves.lacunarity));
                gain = number.if_below(from, gain, wide.splat(octaves.gain));
                longest = longest.max(octaves.count);
            }
            start += octaves.count;
        }
        // Each lane multiplies as often as its octave would in a loop, and so rounds alike.
        for step in 1..longest {
            let step = wide.splat(step.into());
            frequency = index.if_below(step, frequency, frequency * lacunarity);
            amplitude = index.if_below(step, amplitude, amplitude * gain);
        }
        let lattice = Lattice::new(key, index, frequency);
        lattice.blend::<T>(&lattice.cell(wide.splat(x), wide.splat(z)), sum.scale(amplitude))
    }
}

impl<W: Lanes> Places for Point<W> {
    type L = f64;
    type Wide = W;

    #[inline(always)]
    fn wide(&self) -> W {
        self.wide
    }

    #[inline(always)]
    fn at(&self, _: usize) -> [f64; 2] {
        self.at
    }

    #[inline(always)]
    fn extent(&self, _: Range<usize>) -> Rect {
        Rect { min: self.at, max: self.at }
    }

    #[inline(always)]
    fn step(&self) -> Option<f64> {
        None
    }

    #[inline(always)]
    fn memo(&mut self) -> &mut Memo<f64> {
        &mut self.memo
    }

    #[inline(always)]
    fn fold_elsewhere(
        &self,
        layers: &[Layer],
        at: &[[f64; 2]],
        ground: &mut [Ground<f64>],
        scratch: &mut [f64],
    ) {
        fold(layers, &mut Self::new(self.wide, at[0]), ground, scratch);
    }

    #[inline(always)]
    fn sum_octaves<const N: usize, T: Sum<N>>(
        &mut self,
        series: &[Octaves],
        sum: T,
        sums: &mut [[f64; N]],
    ) {
        apart!(self.wide, {
            let mut packs = ArrayVec::<_, { MOST_OCTAVES / LANES }>::new();
            for first in (0..series.iter().map(|octaves| octaves.count).sum()).step_by(LANES) {
                packs.push(self.pack(series, first, sum));
            }
            let mut number = 0;
            for (octaves, sums) in series.iter().zip(sums) {
                let mut running = T::START;
                for octave in octaves.iter() {
                    let (Sample { value, slope }, lane) = (&packs[number / LANES], number % LANES);
                    let slope = [slope[0].lanes()[lane], slope[1].lanes()[lane]];
                    sum.add(
                        &mut running,
                        octave.amplitude,
                        Sample { value: value.lanes()[lane], slope },
                    );
                    number += 1;
                }
                *sums = running;
            }
        });
    }
}
