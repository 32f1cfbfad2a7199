//! Axis-aligned rectangles on the ground plane.

use std::ops::Range;

use super::{Lanes, check_place};
use crate::error::{Error, Result};

/// A rectangle in x and z, its edges included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The least x and z.
    pub min: [f64; 2],
    /// The greatest x and z.
    pub max: [f64; 2],
}

impl Rect {
    /// All within `reach` of `center` along each axis.
    #[inline(always)]
    pub fn around([x, z]: [f64; 2], reach: f64) -> Self {
        Self { min: [x - reach, z - reach], max: [x + reach, z + reach] }
    }

    /// The smallest rectangle that holds every lane of some points, at least one.
    #[inline(always)]
    pub(crate) fn enclosing<L: Lanes>(
        items: Range<usize>,
        point: impl Fn(usize) -> [L; 2],
    ) -> Self {
        let (mut min, mut max) = (point(items.start), point(items.start));
        for n in items.start + 1..items.end {
            let [x, z] = point(n);
            min = [min[0].lesser(x), min[1].lesser(z)];
            max = [max[0].greater(x), max[1].greater(z)];
        }
        Self { min: [min[0].least(), min[1].least()], max: [max[0].greatest(), max[1].greatest()] }
    }

    /// Refuses one that is inside out, or has a corner that is no place.
    pub(crate) fn check(&self, name: &str) -> Result<()> {
        check_place(format_args!("{name}.min"), self.min)?;
        check_place(format_args!("{name}.max"), self.max)?;
        if self.min[0] > self.max[0] || self.min[1] > self.max[1] {
            return Err(Error::argument(name, "its `min` is beyond its `max`"));
        }
        Ok(())
    }

    /// Whether a place is in it and not on its `max` edges, so that just one of some tiles owns it.
    #[inline(always)]
    pub(crate) fn owns(&self, at: [f64; 2]) -> bool {
        (0..2).all(|axis| (self.min[axis]..self.max[axis]).contains(&at[axis]))
    }

    /// What the two share, if anything.
    pub(crate) fn overlap(self, other: Self) -> Option<Self> {
        self.touches(&other).then(|| Self {
            min: [0, 1].map(|axis| self.min[axis].greater(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].lesser(other.max[axis])),
        })
    }

    /// Whether the two share a point.
    #[inline(always)]
    pub(crate) fn touches(&self, other: &Self) -> bool {
        (self.min[0] <= other.max[0])
            & (other.min[0] <= self.max[0])
            & (self.min[1] <= other.max[1])
            & (other.min[1] <= self.max[1])
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].lesser(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].greater(other.max[axis])),
        }
    }

    /// With `margin` more on every side.
    #[inline(always)]
    pub(crate) fn grown(self, margin: f64) -> Self {
        Self { min: self.min.map(|at| at - margin), max: self.max.map(|at| at + margin) }
    }

    /// The square of the least distance between the two.
    #[inline(always)]
    pub(crate) fn gap_squared(&self, other: &Self) -> f64 {
        let gap = |n: usize| (self.min[n] - other.max[n]).greater(other.min[n] - self.max[n]);
        gap(0).at_least(0.0).squared() + gap(1).at_least(0.0).squared()
    }

    /// Its longer side.
    #[inline(always)]
    pub fn span(&self) -> f64 {
        (self.max[0] - self.min[0]).greater(self.max[1] - self.min[1])
    }

    /// The first and last of the square cells, `1 / per_metre` wide, within `reach` of this.
    #[inline(always)]
    pub(crate) fn cells(&self, reach: f64, per_metre: f64) -> Cells {
        let cell = |at: f64| (at * per_metre).floor() as i64;
        Cells {
            first: [cell(self.min[0] - reach), cell(self.min[1] - reach)],
            last: [cell(self.max[0] + reach), cell(self.max[1] + reach)],
        }
    }
}

/// A block of lattice cells, both ends included.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    pub first: [i64; 2],
    pub last: [i64; 2],
}

impl Cells {
    /// Row by row.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut([i64; 2])) {
        for row in self.first[1]..self.last[1] + 1 {
            for column in self.first[0]..self.last[0] + 1 {
                visit([column, row]);
            }
        }
    }
}
