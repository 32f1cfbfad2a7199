//! Series of octaves, and how they add up.

use super::lattice::{Lattice, Reader, Sample};
use crate::math::Lanes;

/// The ratio of frequencies where a recipe gives none. At exactly 2, lattices would line up.
pub const LACUNARITY: f64 = 2.07;

/// A run of octaves, each finer and usually weaker than the last.
#[derive(Clone, Copy, Debug)]
pub struct Octaves {
    pub key: u32,
    /// The first octave's lattice spacing, in metres.
    pub scale: f64,
    pub amplitude: f64,
    pub count: u32,
    pub lacunarity: f64,
    pub gain: f64,
}

impl Octaves {
    /// A field, mostly within ±0.5, that steers something else.
    #[inline(always)]
    pub fn field(key: u32, scale: f64, count: u32) -> Self {
        Self { key, scale, amplitude: 1.0, count, lacunarity: LACUNARITY, gain: 0.5 }
    }

    #[inline(always)]
    pub fn first(&self) -> Octave {
        Octave { key: self.key, index: 0, frequency: 1.0 / self.scale, amplitude: self.amplitude }
    }

    #[inline(always)]
    pub fn after(&self, octave: Octave) -> Octave {
        Octave {
            key: self.key,
            index: octave.index + 1,
            frequency: octave.frequency * self.lacunarity,
            amplitude: octave.amplitude * self.gain,
        }
    }

    /// Its octaves, from the widest.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Octave> {
        let mut next = self.first();
        (0..self.count).map(move |_| {
            let octave = next;
            next = self.after(octave);
            octave
        })
    }

    /// The sum of the amplitudes, which bounds the sum of the octaves.
    pub fn total_amplitude(&self) -> f64 {
        self.iter().fold(0.0, |total, octave| total + octave.amplitude)
    }
}

/// One of a series.
#[derive(Clone, Copy, Debug)]
pub struct Octave {
    key: u32,
    index: u32,
    pub frequency: f64,
    pub amplitude: f64,
}

impl Octave {
    /// Two octaves have the same lattice if this is the same.
    #[inline(always)]
    pub fn identity(&self) -> [u64; 2] {
        [u64::from(self.key) << 32 | u64::from(self.index), self.frequency.to_bits()]
    }

    #[inline(always)]
    pub fn lattice(&self) -> Lattice<f64> {
        Lattice::new(self.key.into(), self.index.into(), self.frequency)
    }
}

/// How octaves add up, in `N` running numbers per sample.
pub trait Sum<const N: usize>: Copy + Reader {
    /// The numbers before the first octave.
    const START: [f64; N] = [0.0; N];

    /// What the octave's noise of ±1 is scaled by before [`Sum::add`] sees it.
    #[inline(always)]
    fn scale<L: Lanes>(self, amplitude: L) -> L {
        amplitude
    }

    fn add<L: Lanes>(self, sums: &mut [L; N], amplitude: f64, noise: Sample<L>);
}

/// Octaves simply added.
#[derive(Clone, Copy)]
pub struct Plain;

impl Reader for Plain {}

impl Sum<1> for Plain {
    #[inline(always)]
    fn add<L: Lanes>(self, [sum]: &mut [L; 1], _: f64, noise: Sample<L>) {
        *sum = *sum + noise.value;
    }
}
