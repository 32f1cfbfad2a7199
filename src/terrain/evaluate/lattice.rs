//! One octave of gradient noise, after Perlin, *Improving Noise* (2002).
//!
//! The blend of a cell's four corners is taken along x first. A lattice row then collapses to two
//! numbers per column that do not depend on z, so a grid reuses them for every sample row between
//! two lattice rows, and gets the bits that a lone point gets.

use crate::math::hash::{Words, column_hash, draw, mix, row_hash};
use crate::math::{Lanes, apart};

/// Each of a gradient's two parts is this many bits of its corner's hash.
const GRADIENT_BITS: u32 = 16;
/// Scales those bits to ±1. An octave then stays within its amplitude.
const GRADIENT_UNIT: f64 = 1.0 / 32768.0;

/// The gradients of one octave, or of another in each lane.
#[derive(Clone, Copy)]
pub struct Lattice<L: Lanes> {
    pub key: L::Sides,
    frequency: L,
    /// In cells, so that octaves do not all vanish at the origin.
    offset: [L; 2],
}

/// Noise at a place. The compiler drops the slope's work where nothing reads it.
#[derive(Clone, Copy)]
pub struct Sample<L> {
    pub value: L,
    /// The rise per metre along x and z.
    pub slope: [L; 2],
}

/// How much the two sides of a cell count along one axis.
#[derive(Clone, Copy)]
pub struct Weights<L> {
    pub near: L,
    pub far: L,
    /// A side's weight times the distance from it: what its gradient is multiplied by.
    pub near_run: L,
    pub far_run: L,
}

/// A position along one axis of a lattice.
#[derive(Clone, Copy)]
pub struct Along<L> {
    pub cell: L,
    pub value: Weights<L>,
    /// The weights' derivatives, per metre.
    pub slope: Weights<L>,
}

/// What every sample in a column shares.
#[derive(Clone, Copy)]
pub struct Column<L: Lanes> {
    hashes: L::Sides,
    value: Weights<L>,
    slope: Weights<L>,
}

/// A lattice row, blended along x: the noise on it, and how that rises per cell of z.
#[derive(Clone, Copy)]
pub struct Line<L> {
    level: L,
    rise: L,
}

/// A lattice row's [`Line`], and the line's derivative along x.
#[derive(Clone, Copy)]
pub struct Row<L> {
    value: Line<L>,
    slope: Line<L>,
}

impl<L: Lanes> Lattice<L> {
    /// The lattice of the octave with this `index` in the series that has `key`.
    #[inline(always)]
    pub fn new(key: u32, index: L, frequency: L) -> Self {
        let index = index.sides([0, 0]);
        let key = draw(index.splat(key), index);
        let offset = [
            L::centred_bits(key, 0, 0, 16) * (1.0 / 65536.0),
            L::centred_bits(key, 0, 16, 16) * (1.0 / 65536.0),
        ];
        Self { key, frequency, offset }
    }

    /// Where `position` falls along `axis`, with the quintic fade.
    #[inline(always)]
    pub fn along(&self, axis: usize, position: L) -> Along<L> {
        let lattice = position * self.frequency + self.offset[axis];
        let cell = lattice.floor();
        let t = lattice - cell;
        let back = t - 1.0;
        let far = t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
        let near = far.complement();
        let steepness = (t * back).squared() * (self.frequency * 30.0);
        Along {
            cell,
            value: Weights { near, far, near_run: near * t, far_run: far * back },
            slope: Weights {
                near: t.splat(0.0) - steepness,
                far: steepness,
                near_run: near * self.frequency - steepness * t,
                far_run: far * self.frequency + steepness * back,
            },
        }
    }

    /// Folds `amplitude` into the weights, so that no sample has to be multiplied by it.
    #[inline(always)]
    pub fn column(&self, x: L, amplitude: L) -> Column<L> {
        let along = self.along(0, x);
        Column {
            hashes: column_hash(self.key, along.cell.sides([0, 1])),
            value: along.value.times(amplitude * GRADIENT_UNIT),
            slope: along.slope.times(amplitude * GRADIENT_UNIT),
        }
    }

    /// The noise at any places, with nothing shared between them.
    ///
    /// As one function this takes the compiler minutes, so it is in steps. Each `Caller` gets its
    /// own, which the compiler then joins again, as nothing else calls them.
    #[inline(always)]
    #[expect(clippy::extra_unused_type_parameters, reason = "it makes the copies")]
    pub fn at<Caller>(&self, x: L, z: L, amplitude: L) -> Sample<L> {
        let column = apart!(x, self.column(x, amplitude));
        let along = apart!(x, self.along(1, z));
        let near = apart!(x, column.row(row_hash(self.key, along.cell.sides([0, 0]))));
        let far = apart!(x, column.row(row_hash(self.key, along.cell.sides([1, 1]))));
        apart!(x, between(&near, &far, &along.value, &along.slope))
    }
}

impl<L: Lanes> Weights<L> {
    #[inline(always)]
    fn times(&self, factor: L) -> Self {
        Self {
            near: self.near * factor,
            far: self.far * factor,
            near_run: self.near_run * factor,
            far_run: self.far_run * factor,
        }
    }

    #[inline(always)]
    fn collapse(&self, [near, far]: [[L; 2]; 2]) -> Line<L> {
        Line {
            level: near[0] * self.near_run + far[0] * self.far_run,
            rise: near[1] * self.near + far[1] * self.far,
        }
    }

    /// The blend of two lines, less the near one's level.
    #[inline(always)]
    fn change(&self, near: &Line<L>, far: &Line<L>) -> L {
        (far.level - near.level) * self.far + (near.rise * self.near_run + far.rise * self.far_run)
    }
}

impl<L: Lanes> Column<L> {
    /// Collapses the lattice row that has these hashes.
    #[inline(always)]
    pub fn row(&self, row_hashes: L::Sides) -> Row<L> {
        let corners = mix(self.hashes.plus(row_hashes));
        let gradients = [gradient(corners, 0), gradient(corners, 1)];
        Row { value: self.value.collapse(gradients), slope: self.slope.collapse(gradients) }
    }

    /// Collapses the lattice row that all lanes share.
    #[inline(always)]
    pub fn shared_row(&self, row_hash: u32) -> Row<L> {
        self.row(self.hashes.splat(row_hash))
    }
}

#[inline(always)]
fn gradient<L: Lanes>(corners: L::Sides, side: usize) -> [L; 2] {
    [
        L::centred_bits(corners, side, 0, GRADIENT_BITS),
        L::centred_bits(corners, side, GRADIENT_BITS, GRADIENT_BITS),
    ]
}

/// Blends two lattice rows by the weights along z, and by those weights' derivatives.
#[inline(always)]
pub fn between<L: Lanes>(
    near: &Row<L>,
    far: &Row<L>,
    value: &Weights<L>,
    slope: &Weights<L>,
) -> Sample<L> {
    Sample {
        value: near.value.level + value.change(&near.value, &far.value),
        slope: [
            near.slope.level + value.change(&near.slope, &far.slope),
            slope.change(&near.value, &far.value),
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::math::hash::unit_pair;

    fn noise(x: f64, z: f64) -> Sample<f64> {
        Lattice::new(9, 0.0, 0.1).at::<()>(x, z, 3.0)
    }

    fn places() -> impl Iterator<Item = [f64; 2]> {
        (0..20_000).map(|n| unit_pair(draw(1, n)).map(|u| u * 2000.0 - 1000.0))
    }

    #[test]
    fn the_slope_is_the_derivative_of_the_value() {
        let value = |x, z| noise(x, z).value;
        for [x, z] in places() {
            let [dx, dz] = noise(x, z).slope;
            assert!((dx - (value(x + 1e-4, z) - value(x - 1e-4, z)) / 2e-4).abs() < 1e-7);
            assert!((dz - (value(x, z + 1e-4) - value(x, z - 1e-4)) / 2e-4).abs() < 1e-7);
        }
    }

    #[test]
    fn noise_stays_within_its_amplitude_and_uses_much_of_it() {
        let peak = places().map(|[x, z]| noise(x, z).value.abs()).fold(0.0, f64::greater);
        assert!((1.8..=3.0).contains(&peak), "{peak}");
    }
}
