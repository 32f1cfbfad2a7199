//! Level spots, well apart, between which one can walk.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::kind::stream_key;
use crate::error::{Error, Result, try_filled, try_push, try_with_capacity};
use crate::math::hash::{cell_hash, draw};
use crate::math::{Lanes, Rect, check_within, tan_degrees};
use crate::setters::setters;
use crate::terrain::evaluate::Report;
use crate::terrain::grid::Grid;
use crate::terrain::probe::Probe;
use crate::terrain::water::Waters;

/// The most samples along a side of the area.
const MAX_SIDE: f64 = 4096.0;
/// The most steps in a spot's radius.
const MAX_RADIUS: f64 = 64.0;
/// The region of a cell that cannot be walked on, and of one that is not in any yet.
const STEEP: u32 = 0;
const UNSEEN: u32 = u32::MAX;
/// The samples of a row that a wide spot looks at in one go.
const RUN: usize = 16;
/// The steps and the bytes of one sample, beside those of its height.
const SAMPLE_STEPS: u64 = 100;
const SAMPLE_BYTES: u64 = 64;

/// What [`World::objectives`](crate::World::objectives) looks for. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ObjectiveOptions {
    /// Where the spots and the ways between them lie: 1,024 m around the origin.
    pub area: Rect,
    /// The least distance between two. With 0, the default, half the side of each one's share of the area.
    pub spacing: f64,
    /// The radius of a spot: 8.
    pub radius: f64,
    /// The most height between its lowest and highest ground: 1.5.
    pub relief: f64,
    /// The steepest ground that can be walked on, in degrees: 35.
    pub max_slope: f64,
    /// The distance between the samples that it looks at: 2.
    pub step: f64,
    /// Another number draws other spots from the same seed: 0.
    pub draw: u32,
}

setters!(ObjectiveOptions {
    with_area(area: Rect),
    with_spacing(spacing: f64),
    with_radius(radius: f64),
    with_relief(relief: f64),
    with_max_slope(max_slope: f64),
    with_step(step: f64),
    with_draw(draw: u32),
});

impl ObjectiveOptions {
    /// The defaults.
    pub const DEFAULT: Self = Self {
        area: Rect { min: [-512.0; 2], max: [512.0; 2] },
        spacing: 0.0,
        radius: 8.0,
        relief: 1.5,
        max_slope: 35.0,
        step: 2.0,
        draw: 0,
    };
}

impl Default for ObjectiveOptions {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Which sites are taken first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Prefer {
    /// As the seed draws them.
    Any,
    /// The lowest, as for towns in valleys.
    Low,
    /// The highest.
    High,
}

/// The area's samples. A cell has the index of its first corner.
struct Land {
    grid: Grid,
    columns: usize,
    heights: Vec<f64>,
    /// Cells of one region reach each other over their edges.
    regions: Vec<u32>,
    /// For each sample, the lowest and the highest of the [`RUN`] that begins there. It is empty if
    /// spots are too small to gain by it.
    runs: Vec<[f64; 2]>,
}

impl Land {
    fn new(layers: Probe, grid: Grid, max_slope: f64) -> Result<Self> {
        let (columns, count) = (grid.size()[0] as usize, grid.samples());
        let (heights, regions) =
            (try_filled(0.0, count, "area")?, try_filled(STEEP, count, "area")?);
        let mut land = Self { grid, columns, heights, regions, runs: Vec::new() };
        layers.grid(&grid, Report::Finished, &mut |at, run| {
            land.heights[at..][..run.len()].copy_from_slice(run);
        })?;
        let waters = Waters::near(&layers, grid.extent());
        layers.budget.spend_on(count, SAMPLE_STEPS + 40 * waters.work())?;
        let most = tan_degrees(max_slope) * grid.step();
        for cell in (0..count - columns).filter(|cell| cell % columns + 1 < columns) {
            let corners = [cell, cell + 1, cell + columns, cell + columns + 1];
            let [a, b, c, d] = corners.map(|n| land.heights[n]);
            let steepest = |first: f64, second: f64| first.squared().greater(second.squared());
            let is_wet = |n| waters.over(land.place(n), || land.heights[n]).is_some();
            if steepest(b - a, d - c) + steepest(c - a, d - b) <= most.squared()
                && !corners.into_iter().any(is_wet)
            {
                land.regions[cell] = UNSEEN;
            }
        }
        let mut open = Vec::new();
        for first in 0..count {
            open.extend((land.regions[first] == UNSEEN).then_some(first));
            while let Some(cell) = open.pop() {
                // The last column and row are steep, so no step wraps.
                for next in [
                    cell,
                    cell.wrapping_sub(1),
                    cell + 1,
                    cell.wrapping_sub(columns),
                    cell + columns,
                ] {
                    if land.regions.get(next) == Some(&UNSEEN) {
                        land.regions[next] = first as u32 + 1;
                        try_push(&mut open, next, "area")?;
                    }
                }
            }
        }
        Ok(land)
    }

    fn place(&self, n: usize) -> [f64; 2] {
        self.grid.position((n % self.columns) as u32, (n / self.columns) as u32)
    }

    /// The lowest and the highest of some samples. They are endlessly far apart if one is steep.
    fn relief(&self, samples: Range<usize>) -> [f64; 2] {
        samples.fold([f64::MAX, f64::MIN], |[low, high], n| match self.regions[n] {
            STEEP => [f64::NEG_INFINITY, f64::INFINITY],
            _ => [low.lesser(self.heights[n]), high.greater(self.heights[n])],
        })
    }

    fn note_runs(&mut self) -> Result<()> {
        let count = (self.heights.len() + 1).saturating_sub(RUN);
        let mut runs = try_with_capacity(count, "area")?;
        runs.extend((0..count).map(|n| self.relief(n..n + RUN)));
        self.runs = runs;
        Ok(())
    }

    /// Whether a spot about a sample is all of one region, and within `relief`. It is of one if no
    /// cell of it is steep, as its cells reach each other. Adds the rows that it looked at to `looked`.
    fn is_level(&self, n: usize, disc: &[[isize; 2]], relief: f64, looked: &mut u64) -> bool {
        let [mut low, mut high] = [self.heights[n]; 2];
        disc.iter().all(|&[row, half]| {
            let first = n.wrapping_add_signed(row * self.columns as isize - half);
            let end = first.saturating_add(2 * half as usize + 1);
            if end > self.heights.len() {
                return false;
            }
            let mut take = |own: [f64; 2]| (low, high) = (low.lesser(own[0]), high.greater(own[1]));
            if end - first < RUN || self.runs.is_empty() {
                take(self.relief(first..end));
            } else {
                (first..end).step_by(RUN).for_each(|at| take(self.runs[at.min(end - RUN)]));
            }
            *looked += 1;
            high - low <= relief
        })
    }
}

/// The rows of a spot of `radius` steps, each with its half width. Those that most likely show that it
/// is not level come first: the middle one, and then the others from the rim inward.
fn disc(radius: f64) -> Vec<[isize; 2]> {
    let reach = radius as isize;
    let half = |row: isize| (0..=reach).rfind(|i| (i * i + row * row) as f64 <= radius * radius);
    let rows = [0].into_iter().chain((1..=reach).rev().flat_map(|row| [row, -row]));
    rows.filter_map(|row| Some([row, half(row)?])).collect()
}

/// How spots are chosen among those that are level.
pub struct Choice<'a> {
    /// The root of the random stream.
    pub key: u32,
    pub prefer: Prefer,
    /// Whether one must be able to walk from each to the others.
    pub walkable: bool,
    pub is_clear: &'a dyn Fn([f64; 3]) -> bool,
}

impl<'a> Choice<'a> {
    /// From the one stream that a seed has for objectives.
    pub fn of_seed(seed: u32, prefer: Prefer, is_clear: &'a dyn Fn([f64; 3]) -> bool) -> Self {
        Self { key: stream_key(seed, "objectives"), prefer, walkable: true, is_clear }
    }
}

impl ObjectiveOptions {
    /// The least distance between two of `count` spots.
    pub(crate) fn spacing_of(&self, count: u32) -> f64 {
        let sides = [0, 1].map(|axis| self.area.max[axis] - self.area.min[axis]);
        if self.spacing > 0.0 {
            self.spacing
        } else {
            0.5 * (sides[0] * sides[1] / f64::from(count)).sqrt()
        }
    }
}

/// The x, y and z of `count` spots on the ground of `layers`.
pub fn spots(
    layers: Probe,
    count: u32,
    options: &ObjectiveOptions,
    &Choice { key, prefer, walkable, is_clear }: &Choice,
) -> Result<Vec<[f64; 3]>> {
    let ObjectiveOptions { area, radius, relief, max_slope, step, .. } = *options;
    area.check("area")?;
    check_within("count", count.into(), [1.0, 256.0])?;
    check_within("step", step, [(area.span() / MAX_SIDE).at_least(0.01), 1e4])?;
    check_within("radius", radius, [0.0, MAX_RADIUS * step])?;
    check_within("relief", relief, [0.0, 1e6])?;
    check_within("spacing", options.spacing, [0.0, 1e9])?;
    check_within("max_slope", max_slope, [1.0, 85.0])?;
    let sides = [0, 1].map(|axis| area.max[axis] - area.min[axis]);
    let spacing = options.spacing_of(count);
    let grid = Grid::new(area.min, sides.map(|side| (side / step) as u32 + 1), step)?;
    let _held = layers.budget.hold(grid.samples() as u64 * SAMPLE_BYTES)?;
    let (mut land, disc) = (Land::new(layers, grid, max_slope)?, disc(radius / step));
    if disc.len() > RUN {
        land.note_runs()?;
    }

    let (key, mut order) = (draw(key, options.draw), Vec::new());
    for n in (0..grid.samples()).filter(|&n| land.regions[n] != STEEP) {
        // In 1/256 m, about 0.
        let height = (land.heights[n] * 256.0 + f64::from(1_u32 << 31)) as u32;
        let rank = match prefer {
            Prefer::Any => {
                cell_hash(key, [n % land.columns, n / land.columns].map(|own| own as i64))
            }
            Prefer::Low => height,
            Prefer::High => !height,
        };
        try_push(&mut order, u64::from(rank) << 32 | n as u64, "area")?;
    }
    order.sort_unstable();
    let mut found = BTreeMap::<u32, Vec<[f64; 3]>>::new();
    for n in order.into_iter().map(|ranked| ranked as u32 as usize) {
        let ([x, z], y) = (land.place(n), land.heights[n]);
        let is_near =
            |own: &[f64; 3]| (own[0] - x).squared() + (own[2] - z).squared() < spacing.squared();
        let region = if walkable { land.regions[n] } else { 0 };
        let (others, mut rows) = (found.get(&region).map_or(&[][..], Vec::as_slice), 0);
        let is_spot = !others.iter().any(is_near) && land.is_level(n, &disc, relief, &mut rows);
        layers.budget.spend(others.len() as u64 + 80 * rows)?;
        if is_spot && is_clear([x, y, z]) {
            let spots = found.entry(region).or_default();
            spots.push([x, y, z]);
            if spots.len() == count as usize {
                return Ok(std::mem::take(spots));
            }
        }
    }
    let cause = format_args!(
        "only {} level spots {spacing:.0} m apart reach each other, not {count}; lower `spacing` \
             or `radius`, or raise `relief` or `max_slope`",
        found.values().map(Vec::len).max().unwrap_or(0)
    );
    Err(Error::argument("count", cause))
}
