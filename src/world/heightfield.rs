//! Heights held in memory, from a world or from a file.

use super::Sampler;
use crate::error::{Error, Result, try_filled};
use crate::math::{Lanes, MAX_COORDINATE};
use crate::terrain::grid::Grid;

/// A grid of finite heights in metres, x fastest, at least 2 a side.
#[derive(Clone, Debug, PartialEq)]
pub struct Heightfield {
    heights: Vec<f64>,
    grid: Grid,
}

impl Heightfield {
    /// Takes `heights` as the samples of `grid`.
    ///
    /// # Errors
    /// If their number is not the grid's, a side is under 2, or one is not a number or beyond ±1e9 m.
    pub fn new(grid: &Grid, heights: Vec<f64>) -> Result<Self> {
        let [columns, rows] = grid.size();
        if columns < 2 || rows < 2 {
            return Err(Error::argument(
                "size",
                format_args!("{columns}×{rows} is too few; 2×2 is the least"),
            ));
        }
        if heights.len() != grid.samples() {
            let cause =
                format_args!("there are {}, but {columns}×{rows} are needed", heights.len());
            return Err(Error::argument("heights", cause));
        }
        if let Some(n) =
            heights.iter().position(|height| height.is_nan() || height.abs() > MAX_COORDINATE)
        {
            let place = format!("column {}, row {}", n as u32 % columns, n as u32 / columns);
            return Err(Error::input(
                place,
                format_args!("{:e} is not a height within ±1e9 m", heights[n]),
            ));
        }
        Ok(Self { heights, grid: *grid })
    }

    /// Samples a world.
    ///
    /// # Errors
    /// If a side is under 2, or memory runs out.
    pub fn sample(sampler: &Sampler, grid: &Grid) -> Result<Self> {
        let mut heights = try_filled(0.0, grid.samples(), "heights")?;
        sampler.tile(grid, &mut heights)?;
        Self::new(grid, heights)
    }

    /// The heights, x fastest.
    pub fn heights(&self) -> &[f64] {
        &self.heights
    }

    /// Where they lie.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The lowest and the highest.
    pub fn extremes(&self) -> [f64; 2] {
        let widen =
            |[low, high]: [f64; 2], &height: &f64| [low.lesser(height), high.greater(height)];
        self.heights.iter().fold([self.heights[0]; 2], widen)
    }

    /// How alike two fields are, sample by sample: Pearson's coefficient. It is 1 for the same
    /// land and near 0 for unrelated land; `None` if their sizes differ or one is level.
    pub fn correlation(&self, other: &Self) -> Option<f64> {
        if self.size() != other.size() {
            return None;
        }
        let mean = |field: &Self| field.heights.iter().sum::<f64>() / field.heights.len() as f64;
        let (own_mean, other_mean) = (mean(self), mean(other));
        let (mut both, mut own_spread, mut other_spread) = (0.0, 0.0, 0.0);
        for (own, other) in self.heights.iter().zip(&other.heights) {
            let (own, other) = (own - own_mean, other - other_mean);
            both += own * other;
            own_spread += own * own;
            other_spread += other * other;
        }
        let spread = (own_spread * other_spread).sqrt();
        (spread > 0.0).then(|| both / spread)
    }

    #[cfg(feature = "formats")]
    pub(crate) fn into_heights(self) -> Vec<f64> {
        self.heights
    }

    pub(crate) fn size(&self) -> [u32; 2] {
        self.grid.size()
    }

    pub(crate) fn step(&self) -> f64 {
        self.grid.step()
    }
}

/// The up to four indices beside `index`, among `count` in rows of `columns`.
pub fn neighbours(
    index: usize,
    columns: usize,
    count: usize,
) -> impl Iterator<Item = usize> + Clone {
    let column = index % columns;
    [
        (column > 0).then(|| index - 1),
        (column + 1 < columns).then(|| index + 1),
        index.checked_sub(columns),
        (index + columns < count).then(|| index + columns),
    ]
    .into_iter()
    .flatten()
}
