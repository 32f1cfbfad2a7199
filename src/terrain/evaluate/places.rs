//! The places that one pass through the layers works on.

use std::ops::Range;

use fearless_simd::{Simd, SimdFrom};

use super::lattice::{Lattice, Sample};
use super::octaves::{Octaves, Sum};
use crate::math::{LANES, Lanes, Rect, Wide, apart};
use crate::terrain::layers::sites::Recent;

/// A list of places, each item as many as `L` has lanes.
pub trait Places {
    type L: Lanes;

    /// The x and z of item `n`.
    fn at(&self, n: usize) -> [Self::L; 2];

    /// The rectangle around some items.
    #[inline(always)]
    fn extent(&self, items: Range<usize>) -> Rect {
        Rect::enclosing(
            items,
            #[inline(always)]
            |n| self.at(n),
        )
    }

    /// Where sites met earlier are kept, if these places are likely to meet them again.
    #[inline(always)]
    fn recent_sites(&self) -> &[Recent] {
        &[]
    }

    /// Adds `octaves` to each item's sums.
    fn add_octaves<const N: usize, T: Sum<N>>(
        &mut self,
        octaves: &Octaves,
        sum: T,
        sums: &mut [[Self::L; N]],
    );

    /// Passes over `octaves`, which these places have no use for.
    #[inline(always)]
    fn skip_octaves(&mut self, _: &Octaves) {}

    /// Sums `octaves` for each item, from the start.
    #[inline(always)]
    fn sum_octaves<const N: usize, S: Sum<N>>(
        &mut self,
        octaves: &Octaves,
        sum: S,
        sums: &mut [[Self::L; N]],
    ) {
        let lanes = self.at(0)[0];
        apart!(lanes, {
            let mut start = [lanes; N];
            for (start, value) in start.iter_mut().zip(S::START) {
                *start = lanes.splat(value);
            }
            sums.fill(start);
            self.add_octaves(octaves, sum, sums);
        });
    }
}

/// Places in no order.
pub struct Scattered<'a, S: Simd>(pub &'a [[Wide<S>; 2]]);

impl<S: Simd> Places for Scattered<'_, S> {
    type L = Wide<S>;

    #[inline(always)]
    fn at(&self, n: usize) -> [Wide<S>; 2] {
        self.0[n]
    }

    #[inline(always)]
    fn add_octaves<const N: usize, T: Sum<N>>(
        &mut self,
        octaves: &Octaves,
        sum: T,
        sums: &mut [[Wide<S>; N]],
    ) {
        let lanes = self.0[0][0];
        octaves.for_each(
            #[inline(always)]
            |octave| {
                let (lattice, scale) =
                    (octave.lattice(lanes), lanes.splat(sum.scale(octave.amplitude)));
                for (sums, &[x, z]) in sums.iter_mut().zip(self.0) {
                    sum.add(sums, octave.amplitude, lattice.at::<(Self, T)>(x, z, scale));
                }
            },
        );
    }
}

/// One place. It has lanes to spare, and gives each an octave.
pub struct Point<S: Simd>(pub S, pub [f64; 2]);

impl<S: Simd> Places for Point<S> {
    type L = f64;

    #[inline(always)]
    fn at(&self, _: usize) -> [f64; 2] {
        self.1
    }

    #[inline(always)]
    fn add_octaves<const N: usize, T: Sum<N>>(
        &mut self,
        octaves: &Octaves,
        sum: T,
        sums: &mut [[f64; N]],
    ) {
        let (simd, [x, z]) = (self.0, self.1);
        apart!(Wide::simd_from(simd, 0.0), {
            let mut octave = octaves.first();
            while octave.index < octaves.count {
                let first = octave.index;
                let [mut frequencies, mut amplitudes, mut scales] = [[0.0; LANES]; 3];
                for lane in 0..LANES {
                    frequencies[lane] = octave.frequency;
                    amplitudes[lane] = octave.amplitude;
                    scales[lane] = sum.scale(octave.amplitude);
                    octave = octaves.after(octave);
                }
                let index = Wide::simd_from(simd, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0])
                    + f64::from(first);
                let lattice = Lattice::new(octaves.key, index, Wide::simd_from(simd, frequencies));
                let noise = lattice.at::<(Self, T)>(
                    index.splat(x),
                    index.splat(z),
                    Wide::simd_from(simd, scales),
                );
                for (lane, &amplitude) in
                    amplitudes.iter().enumerate().take((octaves.count - first) as usize)
                {
                    let slope = [noise.slope[0].lanes()[lane], noise.slope[1].lanes()[lane]];
                    sum.add(
                        &mut sums[0],
                        amplitude,
                        Sample { value: noise.value.lanes()[lane], slope },
                    );
                }
            }
        });
    }
}
