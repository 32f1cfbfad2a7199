//! One place. It has lanes to spare, and gives each an octave.

use super::lattice::{Lattice, Sample};
use super::octaves::{Octaves, Sum};
use super::places::{Places, start_sums};
use crate::math::{LANES, Lanes, apart};

/// Any value in the widest lanes, and the place's x and z.
pub struct Point<W>(pub W, pub [f64; 2]);

/// Octaves that are worked out together, each in a lane. They may be of several series.
#[derive(Default)]
struct Pack {
    count: usize,
    /// Each one's series, by its index.
    series: [usize; LANES],
    keys: [f64; LANES],
    indices: [f64; LANES],
    frequencies: [f64; LANES],
    amplitudes: [f64; LANES],
}

impl<W: Lanes> Point<W> {
    /// Adds each octave of `pack` to the sums of its series, in their order.
    #[inline(always)]
    fn add_pack<const N: usize, T: Sum<N>>(&self, pack: &Pack, sum: T, sums: &mut [[f64; N]]) {
        let Self(wide, [x, z]) = *self;
        let lattice = Lattice::new(
            wide.gather(|lane| pack.keys[lane]),
            wide.gather(|lane| pack.indices[lane]),
            wide.gather(|lane| pack.frequencies[lane]),
        );
        let scales = wide.gather(|lane| sum.scale(pack.amplitudes[lane]));
        let noise = lattice.blend::<T>(&lattice.cell(wide.splat(x), wide.splat(z)), scales);
        for lane in 0..pack.count {
            let slope = [noise.slope[0].lanes()[lane], noise.slope[1].lanes()[lane]];
            let noise = Sample { value: noise.value.lanes()[lane], slope };
            sum.add(&mut sums[pack.series[lane]], pack.amplitudes[lane], noise);
        }
    }
}

impl<W: Lanes> Places for Point<W> {
    type L = f64;
    type Wide = W;

    #[inline(always)]
    fn wide(&self) -> W {
        self.0
    }

    #[inline(always)]
    fn at(&self, _: usize) -> [f64; 2] {
        self.1
    }

    #[inline(always)]
    fn sum_octaves<const N: usize, T: Sum<N>>(
        &mut self,
        series: &[Octaves],
        sum: T,
        sums: &mut [[f64; N]],
    ) {
        apart!(self.0, {
            start_sums::<N, T, f64>(0.0, sums);
            let (mut pack, mut n, mut octave) = (Pack::default(), 0, series[0].first());
            while n < series.len() {
                pack.count = 0;
                while pack.count < LANES && n < series.len() {
                    if octave.index < series[n].count {
                        let lane = pack.count;
                        pack.series[lane] = n;
                        pack.keys[lane] = octave.key.into();
                        pack.indices[lane] = octave.index.into();
                        pack.frequencies[lane] = octave.frequency;
                        pack.amplitudes[lane] = octave.amplitude;
                        pack.count += 1;
                        octave = series[n].after(octave);
                    }
                    if octave.index == series[n].count {
                        n += 1;
                        octave = series.get(n).map_or(octave, Octaves::first);
                    }
                }
                self.add_pack(&pack, sum, sums);
            }
        });
    }
}
