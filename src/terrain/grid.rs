//! Regular grids of samples.

use crate::error::{Error, Result};
use crate::math::{MAX_COORDINATE, Rect, check_place};

/// The most samples along a side of a grid.
pub const MAX_GRID_SIDE: u32 = 16_385;

/// Evenly spaced samples, stored x fastest.
///
/// Along each axis, sample `i` lies at `origin + (first + i) × step`. Tiles count from a common
/// origin, so those that meet compute their shared edge from the same numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    origin: [f64; 2],
    first: [i64; 2],
    size: [u32; 2],
    step: f64,
}

impl Grid {
    /// Gives `visit` the index and the place of each sample in `area`, and of some at its edge.
    pub(crate) fn each_sample(&self, area: Rect, mut visit: impl FnMut(usize, [f64; 2])) {
        let (origin, size) = (self.position(0, 0), self.size());
        let [columns, rows] = [0, 1].map(|axis| {
            let [from, to] =
                [area.min[axis], area.max[axis]].map(|at| (at - origin[axis]) / self.step());
            from as u32..size[axis].min((to + 2.0) as u32)
        });
        for row in rows {
            columns.clone().for_each(|column| {
                visit(row as usize * size[0] as usize + column as usize, self.position(column, row))
            });
        }
    }

    /// `size[0]` columns and `size[1]` rows, `step` metres apart, from the x and z of `origin`.
    ///
    /// # Errors
    /// If a side is not from 1 to 16,385, `step` is not positive, or a sample is beyond ±1e9 m.
    pub fn new(origin: [f64; 2], size: [u32; 2], step: f64) -> Result<Self> {
        check_place("origin", origin)?;
        Self::unchecked(origin, size, step).checked()
    }

    /// The tile in column `index[0]` and row `index[1]` of those with `size`² samples. Neighbours
    /// share an edge.
    ///
    /// # Errors
    /// As [`Grid::new`], and if `size` is under 2.
    pub fn tile(index: [i32; 2], size: u32, step: f64) -> Result<Self> {
        if size < 2 {
            return Err(Error::argument(
                "size",
                format_args!("{size} is too few; a tile needs at least 2"),
            ));
        }
        Self::new([0.0; 2], [size; 2], step)?.neighbour(index)
    }

    /// The grid of the same size that lies `offset` grids away along x and z. Those that meet
    /// share an edge, bit for bit.
    ///
    /// # Errors
    /// If a sample is beyond ±1e9 m.
    pub fn neighbour(&self, offset: [i32; 2]) -> Result<Self> {
        let samples = [0, 1].map(|axis| i64::from(offset[axis]) * i64::from(self.size[axis] - 1));
        self.window(samples, self.size).checked()
    }

    /// For the library's own grids, which may pass the limits by a little.
    pub(crate) fn unchecked(origin: [f64; 2], size: [u32; 2], step: f64) -> Self {
        Self { origin, first: [0; 2], size, step }
    }

    fn checked(self) -> Result<Self> {
        for side in self.size {
            if side == 0 {
                return Err(Error::argument("size", "0 is too few; a grid needs at least 1"));
            }
            if side > MAX_GRID_SIDE {
                let cause = format_args!(
                    "{side} is over the limit of {MAX_GRID_SIDE} a side; use more tiles"
                );
                return Err(Error::limit("size", cause));
            }
        }
        check_step(self.step)?;
        check_place("the grid's first sample", self.position(0, 0))?;
        check_place("the grid's last sample", self.position(self.size[0] - 1, self.size[1] - 1))?;
        Ok(self)
    }

    /// The columns and the rows.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The distance between samples, in metres.
    pub fn step(&self) -> f64 {
        self.step
    }

    /// How many samples there are.
    pub fn samples(&self) -> usize {
        self.size[0] as usize * self.size[1] as usize
    }

    /// The x and z of a sample.
    pub fn position(&self, column: u32, row: u32) -> [f64; 2] {
        [self.along(0, column as usize), self.along(1, row as usize)]
    }

    /// From its first sample to its last.
    pub fn extent(&self) -> Rect {
        Rect { min: self.position(0, 0), max: self.position(self.size[0] - 1, self.size[1] - 1) }
    }

    #[inline(always)]
    pub(crate) fn along(&self, axis: usize, index: usize) -> f64 {
        self.origin[axis] + (self.first[axis] + index as i64) as f64 * self.step
    }

    /// A grid of `size` whose first sample is `offset` samples from this one's. Samples that the
    /// two share have the same bits.
    pub(crate) fn window(&self, offset: [i64; 2], size: [u32; 2]) -> Self {
        Self { first: [self.first[0] + offset[0], self.first[1] + offset[1]], size, ..*self }
    }
}

/// Refuses a distance between samples that is under a micrometre or over 1e9 m.
pub fn check_step(step: f64) -> Result<()> {
    if (1e-6..=MAX_COORDINATE).contains(&step) {
        return Ok(());
    }
    Err(Error::argument("step", format_args!("{step:?} is not a distance from 1e-6 to 1e9 m")))
}
