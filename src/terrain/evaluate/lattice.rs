//! One octave of gradient noise, after Perlin, *Improving Noise* (2002).
//!
//! The blend of a cell's four corners is taken along x first. A lattice row then collapses to two
//! numbers per column that do not depend on z, so a grid reuses them for every sample row between
//! two lattice rows, and gets the bits that a lone point gets.

use crate::math::hash::{Words, column_hash, draw, mix, row_hash};
use crate::math::{Lanes, shared};

/// Each of a gradient's two parts is this many bits of its corner's hash.
const GRADIENT_BITS: u32 = 16;
/// Scales those bits to ±1. An octave then stays within its amplitude.
const GRADIENT_UNIT: f64 = 1.0 / 32768.0;

/// What its user reads of a [`Sample`].
pub trait Reader {
    /// Whether it reads the slope. If not, none is worked out, and that field holds anything.
    const READS_SLOPE: bool = false;
}

/// Reads the value alone.
impl Reader for () {}

/// The gradients of one octave, or of another in each lane.
#[derive(Clone, Copy)]
pub struct Lattice<L: Lanes> {
    pub key: L::Sides,
    frequency: L,
    /// In cells, so that octaves do not all vanish at the origin.
    offset: [L; 2],
}

/// Noise at a place.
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

/// The weights of a position along one axis of a lattice.
#[derive(Clone, Copy)]
pub struct Along<L> {
    pub value: Weights<L>,
    /// The weights' derivatives, per metre.
    pub slope: Weights<L>,
}

/// What every sample in a column shares.
#[derive(Clone, Copy)]
pub struct Column<L: Lanes> {
    hashes: L::Sides,
    along: Along<L>,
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

/// The cell that a place lies in.
#[derive(Clone, Copy)]
pub struct Cell<L: Lanes> {
    /// How far across it the place lies, along x and z.
    within: [L; 2],
    /// The hashes of the corners on its near row, and on its far one.
    corners: [L::Sides; 2],
}

impl Lattice<f64> {
    /// The same in every lane.
    #[inline(always)]
    pub fn spread<L: Lanes>(&self, lanes: L) -> Lattice<L> {
        Lattice {
            key: lanes.sides([0, 0]).splat(self.key[0]),
            frequency: lanes.splat(self.frequency),
            offset: [lanes.splat(self.offset[0]), lanes.splat(self.offset[1])],
        }
    }
}

impl<L: Lanes> Lattice<L> {
    /// The lattice of the octave with this `index` in the series that has `key`. Both are whole.
    #[inline(always)]
    pub fn new(key: L, index: L, frequency: L) -> Self {
        let key = draw(key.sides([0, 0]), index.sides([0, 0]));
        let unit = 1.0 / 65536.0;
        let offset = [L::bits(key, 0, 0, 16, unit, 0.5), L::bits(key, 0, 16, 16, unit, 0.5)];
        Self { key, frequency, offset }
    }

    /// The cell in which `position` falls along `axis`, and how far across it.
    #[inline(always)]
    pub fn locate(&self, axis: usize, position: L) -> [L; 2] {
        let lattice = position * self.frequency + self.offset[axis];
        let cell = lattice.floor();
        [cell, lattice - cell]
    }

    /// The weights at a share `t` of the way across a cell, with the quintic fade.
    #[inline(always)]
    pub fn along<R: Reader>(&self, t: L) -> Along<L> {
        let back = t - 1.0;
        let far = t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
        let near = far.complement();
        let value = Weights { near, far, near_run: near * t, far_run: far * back };
        if !R::READS_SLOPE {
            return Along { value, slope: value };
        }
        let steepness = (t * back).squared() * (self.frequency * 30.0);
        let slope = Weights {
            near: t.splat(0.0) - steepness,
            far: steepness,
            near_run: near * self.frequency - steepness * t,
            far_run: far * self.frequency + steepness * back,
        };
        Along { value, slope }
    }

    /// The work along x that the samples of a column share.
    #[inline(always)]
    pub fn column<R: Reader>(&self, x: L, amplitude: L) -> Column<L> {
        let [cell, t] = self.locate(0, x);
        let along = self.along::<R>(t).scaled::<R>(amplitude);
        Column { hashes: column_hash(self.key, cell.sides([0, 1])), along }
    }

    /// The first half of the noise at any places: finding and hashing their cells.
    #[inline(always)]
    pub fn cell(&self, x: L, z: L) -> Cell<L> {
        let ([column, across], [row, down]) = (self.locate(0, x), self.locate(1, z));
        let columns = column_hash(self.key, column.sides([0, 1]));
        let rows = row_hash(self.key, row.sides([0, 1]));
        let near = mix(columns.plus(L::one_side(rows, 0)));
        let far = mix(columns.plus(L::one_side(rows, 1)));
        Cell { within: [across, down], corners: [near, far] }
    }

    /// The second half: blending the corners.
    #[inline(always)]
    pub fn blend<R: Reader>(&self, cell: &Cell<L>, amplitude: L) -> Sample<L> {
        let across = self.along::<R>(cell.within[0]).scaled::<R>(amplitude);
        let (near, far) = (across.row::<R>(cell.corners[0]), across.row::<R>(cell.corners[1]));
        self.along::<R>(cell.within[1]).between::<R>(&near, &far)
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
    fn collapse(&self, [near, far]: &[[L; 2]; 2]) -> Line<L> {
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

impl<L: Lanes> Along<L> {
    /// Folds `amplitude` into the weights, so that no sample has to be multiplied by it.
    #[inline(always)]
    fn scaled<R: Reader>(&self, amplitude: L) -> Self {
        let factor = amplitude * GRADIENT_UNIT;
        let value = self.value.times(factor);
        Self { value, slope: if R::READS_SLOPE { self.slope.times(factor) } else { value } }
    }

    /// By weights along x: collapses the lattice row whose two corners have these hashes.
    #[inline(always)]
    fn row<R: Reader>(&self, corners: L::Sides) -> Row<L> {
        let gradients = [gradient(corners, 0), gradient(corners, 1)];
        let value = self.value.collapse(&gradients);
        Row { value, slope: if R::READS_SLOPE { self.slope.collapse(&gradients) } else { value } }
    }

    /// By weights along z: blends two lattice rows.
    #[inline(always)]
    pub fn between<R: Reader>(&self, near: &Row<L>, far: &Row<L>) -> Sample<L> {
        let value = near.value.level + self.value.change(&near.value, &far.value);
        if !R::READS_SLOPE {
            return Sample { value, slope: [value; 2] };
        }
        let along_x = near.slope.level + self.value.change(&near.slope, &far.slope);
        Sample { value, slope: [along_x, self.slope.change(&near.value, &far.value)] }
    }
}

impl<L: Lanes> Column<L> {
    /// Collapses the lattice row that all lanes share.
    #[inline(always)]
    pub fn row<R: Reader>(&self, row_hash: u32) -> Row<L> {
        let corners = mix(self.hashes.plus(self.hashes.splat(row_hash)));
        shared!(self.along.value.far, self.along.row::<R>(corners))
    }
}

#[inline(always)]
fn gradient<L: Lanes>(corners: L::Sides, side: usize) -> [L; 2] {
    [
        L::centred_bits(corners, side, 0, GRADIENT_BITS),
        L::centred_bits(corners, side, GRADIENT_BITS, GRADIENT_BITS),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::math::hash::unit_pair;

    fn noise(x: f64, z: f64) -> Sample<f64> {
        struct Both;
        impl Reader for Both {
            const READS_SLOPE: bool = true;
        }
        let lattice = Lattice::new(9.0, 0.0, 0.1);
        lattice.blend::<Both>(&lattice.cell(x, z), 3.0)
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
