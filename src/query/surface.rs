//! The triangles that a client makes of the ground.

use crate::error::Result;
use crate::math::{Pair, check_place, check_within};
use crate::setters::setters;
use crate::terrain::grid::Grid;
use crate::world::World;

/// The least and the most step, in metres.
const STEPS: [f64; 2] = [0.01, 1000.0];

/// What a client keeps of each height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rounding {
    /// All of it.
    F64,
    /// The nearest `f32`.
    F32,
    /// The nearest step of [`World::height_range`].
    U16,
}

/// How each cell is divided into two triangles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagonal {
    /// From its least x and z to its greatest, as in cutfill's own meshes.
    Main,
    /// Between the other two corners.
    Other,
    /// The main one where column + row is even, and else the other.
    Alternating,
}

/// The ground that a client really stands on: triangles between rounded samples.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Surface {
    /// The metres between samples, from 0.01 to 1,000: 0.5.
    pub step: f64,
    /// The x and z of the sample in column 0 and row 0: 0, 0.
    pub origin: [f64; 2],
    /// `F64` unless given.
    pub rounding: Rounding,
    /// `Main` unless given.
    pub diagonal: Diagonal,
    /// As [`MeshOptions::portal_step`](crate::MeshOptions::portal_step): 0.
    pub portal_step: f64,
}

setters!(Surface {
    with_step(step: f64),
    with_origin(origin: [f64; 2]),
    with_rounding(rounding: Rounding),
    with_diagonal(diagonal: Diagonal),
    with_portal_step(portal_step: f64),
});

impl Default for Surface {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// One triangle of a cell, over the shares of a step from the cell's first corner.
#[derive(Clone, Copy)]
pub struct Facet {
    pub base: f64,
    /// The rise per step along x and z.
    pub rise: [f64; 2],
}

impl Facet {
    #[inline(always)]
    pub fn at(&self, [u, v]: [f64; 2]) -> f64 {
        self.base + self.rise[0] * u + self.rise[1] * v
    }
}

/// One cell's heights, in the order of its samples.
#[derive(Clone, Copy)]
pub struct Quad {
    pub heights: [f64; 4],
    pub is_main: bool,
}

impl Quad {
    /// It is 0 on the diagonal, and above 0 in the second half.
    #[inline(always)]
    pub fn side(&self, [u, v]: [f64; 2]) -> f64 {
        if self.is_main { v - u } else { (u + v) - 1.0 }
    }

    #[inline(always)]
    pub fn half(&self, is_second: bool) -> Facet {
        let [first, east, south, last] = self.heights;
        match (self.is_main, is_second) {
            (true, false) => Facet { base: first, rise: [east - first, last - east] },
            (true, true) => Facet { base: first, rise: [last - south, south - first] },
            (false, false) => Facet { base: first, rise: [east - first, south - first] },
            (false, true) => Facet { base: east + south - last, rise: [last - south, last - east] },
        }
    }

    /// The heights of a half's corners.
    #[inline(always)]
    pub fn corners(&self, is_second: bool) -> [f64; 3] {
        let [first, east, south, last] = self.heights;
        match (self.is_main, is_second) {
            (true, false) => [first, east, last],
            (true, true) => [first, south, last],
            (false, false) => [first, east, south],
            (false, true) => [east, south, last],
        }
    }

    #[inline(always)]
    pub fn facet(&self, at: [f64; 2]) -> Facet {
        self.half(self.side(at) > 0.0)
    }
}

impl Surface {
    /// The defaults.
    pub const DEFAULT: Self = Self {
        step: 0.5,
        origin: [0.0; 2],
        rounding: Rounding::F64,
        diagonal: Diagonal::Main,
        portal_step: 0.0,
    };

    pub(crate) fn check(&self) -> Result<()> {
        check_within("surface.step", self.step, STEPS)?;
        check_within("surface.portal_step", self.portal_step, [0.0, STEPS[1]])?;
        check_place("surface.origin", self.origin)
    }

    /// A place in steps from the origin.
    #[inline(always)]
    pub(super) fn steps(&self, [x, z]: [f64; 2]) -> [f64; 2] {
        [(x - self.origin[0]) / self.step, (z - self.origin[1]) / self.step]
    }

    /// The cell of a place, and the shares of a step into it.
    #[inline(always)]
    pub(super) fn cell(&self, at: [f64; 2]) -> ([i64; 2], [f64; 2]) {
        let steps = self.steps(at);
        let cell = steps.both(whole);
        (cell, [steps[0] - cell[0] as f64, steps[1] - cell[1] as f64])
    }

    #[inline(always)]
    pub(super) fn is_main(&self, [column, row]: [i64; 2]) -> bool {
        match self.diagonal {
            Diagonal::Main => true,
            Diagonal::Other => false,
            Diagonal::Alternating => (column + row) & 1 == 0,
        }
    }

    pub(super) fn grid(&self, first: [i64; 2], side: u32) -> Grid {
        Grid::unchecked(self.origin, [side; 2], self.step).window(first, [side; 2])
    }

    /// Writes the heights of `grid` as the client has them.
    pub(super) fn sample(&self, world: &World, grid: &Grid, out: &mut [f64]) -> Result<()> {
        if self.rounding == Rounding::U16 {
            let (mut levels, range) = (vec![0_u16; out.len()], world.height_range());
            world.tile(grid, &mut levels)?;
            out.iter_mut().zip(levels).for_each(|(out, level)| *out = range.to_metres(level));
            return Ok(());
        }
        world.tile(grid, out)?;
        if self.rounding == Rounding::F32 {
            out.iter_mut().for_each(|height| *height = (*height as f32).into());
        }
        Ok(())
    }
}

/// Rounds down, without the call that `floor` is on plain x86-64.
#[inline(always)]
pub fn whole(number: f64) -> i64 {
    let towards_zero = number as i64;
    towards_zero - i64::from(towards_zero as f64 > number)
}

impl World {
    /// The height of a client's triangles at `x`, `z`. For many, a [`Collider`](crate::Collider) is quicker.
    ///
    /// # Errors
    /// As [`World::height`], and if `surface` is out of range.
    pub fn surface_height(&self, surface: &Surface, x: f64, z: f64) -> Result<f64> {
        surface.check()?;
        check_place("point", [x, z])?;
        let ((cell, within), mut heights) = (surface.cell([x, z]), [0.0; 4]);
        surface.sample(self, &surface.grid(cell, 2), &mut heights)?;
        Ok(Quad { heights, is_main: surface.is_main(cell) }.facet(within).at(within))
    }
}
