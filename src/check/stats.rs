//! A terrain's fingerprint: the figures by which two lands can be told apart, or found alike.

use serde::Serialize;

use super::flood::{Figures, figures};
use super::prominence::count_hollows;
use crate::error::{Result, try_filled, try_with_capacity};
use crate::math::{Lanes, sin_cos_degrees};
use crate::world::World;
use crate::world::heightfield::Heightfield;

/// In degrees: steeper ground cannot be walked.
pub const STEEP_DEGREES: f64 = 35.0;
/// The upper ends of the slope classes, in degrees. The last class has none.
pub const SLOPE_CLASSES: [f64; 5] = [5.0, 15.0, 25.0, STEEP_DEGREES, 45.0];
/// A pit or hill counts if it is this share of the relief below its outlet or above its saddle.
const LEAST_PROMINENCE: f64 = 0.02;
/// What measuring costs for each sample.
const SAMPLE_STEPS: u64 = 600;
/// How many heights describe a distribution.
const QUANTILES: usize = 33;

/// Statistics of a heightfield. Shares run from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// The lowest height, in metres.
    pub lowest: f64,
    /// The highest height, in metres.
    pub highest: f64,
    /// The highest less the lowest.
    pub relief: f64,
    /// The mean height.
    pub mean: f64,
    /// The standard deviation of the heights.
    pub deviation: f64,
    /// The shares of the ground in the lowest, middle and highest third of the height range.
    pub thirds: [f64; 3],
    /// The heights at ranks 0, 1/32, … 1. As they are, they make a target for a `match` layer.
    pub quantiles: Vec<f64>,
    /// The shares of the ground with slopes up to 5°, 15°, 25°, 35° and 45°, and beyond.
    pub slopes: [f64; 6],
    /// The share steeper than 35°.
    pub steep: f64,
    /// The share of the gentler ground that lies in its largest connected piece.
    pub reachable: f64,
    /// Closed hollows at least 2% of the relief deep, per square kilometre.
    pub pits: f64,
    /// Summits that stand at least 2% of the relief above their saddle, per square kilometre.
    pub hills: f64,
    /// The share of the land that lies in closed depressions, over 0.1% of its relief below their rims.
    pub depressions: f64,
    /// Hack's exponent: a stream's length grows as this power of the area that it drains. Real land has
    /// 0.47 to 0.62. It is `None` if the map has too few streams.
    pub hack: Option<f64>,
    /// A stream's slope falls as this power of the area that it drains. Real land has 0.3 to 0.6.
    pub concavity: Option<f64>,
}

impl Stats {
    /// Measures `field`. A slope belongs to the cell between four samples, and cells connect
    /// through their sides.
    ///
    /// # Errors
    /// If memory runs out: it takes about 40 bytes a sample.
    pub fn of(field: &Heightfield) -> Result<Self> {
        Self::with_water(field, &|_| false)
    }

    /// As [`Stats::of`], for a `field` that shows a `world`. That world's seas, lakes and drawn rivers count as
    /// outlets, and so are no depressions.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn of_world(field: &Heightfield, world: &World) -> Result<Self> {
        let (grid, waters) = (field.grid(), world.waters_near(field.grid().extent()));
        world
            .budget()
            .spend_on(grid.samples(), SAMPLE_STEPS + 10 * waters.work())
            .map_err(|error| error.under("statistics"))?;
        let mut wet = try_with_capacity(grid.samples(), "statistics")?;
        wet.extend(field.heights().iter().zip(0..).map(|(&height, n)| {
            waters
                .highest_broad(grid.position(n % grid.size()[0], n / grid.size()[0]))
                .is_some_and(|(level, _)| level > height)
        }));
        Self::with_water(field, &|n| wet[n])
    }

    fn with_water(field: &Heightfield, is_wet: &dyn Fn(usize) -> bool) -> Result<Self> {
        let Figures { depressions, hack, concavity } = figures(field, is_wet)?;
        let heights = field.heights();
        let count = heights.len() as f64;
        let mut order = try_with_capacity(heights.len(), "statistics")?;
        order.extend(0..heights.len() as u32);
        order.sort_unstable_by(|&a, &b| {
            heights[a as usize].total_cmp(&heights[b as usize]).then(a.cmp(&b))
        });
        let at_rank = |n: usize| {
            heights[order[((order.len() - 1) as u64 * n as u64 / (QUANTILES as u64 - 1)) as usize]
                as usize]
        };
        let (lowest, highest) = (at_rank(0), at_rank(QUANTILES - 1));
        let relief = highest - lowest;
        let mean = heights.iter().sum::<f64>() / count;
        let variance = heights.iter().map(|height| (height - mean).squared()).sum::<f64>() / count;
        let third = |&height: &f64| {
            [1.0, 2.0].iter().filter(|&&n| height > lowest + relief * n / 3.0).count()
        };
        let classes = slope_classes(field)?;
        let slopes = shares(classes.iter().map(|&class| usize::from(class)));
        let square_km = classes.len() as f64 * (field.step() / 1000.0).squared();
        let least = relief * LEAST_PROMINENCE;
        Ok(Self {
            lowest,
            highest,
            relief,
            mean,
            deviation: variance.sqrt(),
            thirds: shares(heights.iter().map(third)),
            quantiles: (0..QUANTILES).map(at_rank).collect(),
            slopes,
            steep: slopes[4] + slopes[5],
            reachable: reachable(classes, field.size()[0] as usize - 1),
            pits: f64::from(count_hollows(field, order.iter().copied(), least)?) / square_km,
            hills: f64::from(count_hollows(field, order.iter().rev().copied(), least)?) / square_km,
            depressions,
            hack,
            concavity,
        })
    }
}

fn shares<const N: usize>(classes: impl ExactSizeIterator<Item = usize>) -> [f64; N] {
    let (total, mut counts) = (classes.len() as f64, [0_u32; N]);
    classes.for_each(|class| counts[class] += 1);
    counts.map(|count| f64::from(count) / total)
}

fn slope_classes(field: &Heightfield) -> Result<Vec<u8>> {
    let [columns, rows] = field.size().map(|side| side as usize);
    let limits = SLOPE_CLASSES.map(|degrees| {
        let [sine, cosine] = sin_cos_degrees(degrees);
        (2.0 * field.step() * sine / cosine).squared()
    });
    let mut classes = try_filled(0, (columns - 1) * (rows - 1), "statistics")?;
    for (row, classes) in classes.chunks_mut(columns - 1).enumerate() {
        let (near, far) = field.heights()[row * columns..].split_at(columns);
        for ((class, near), far) in classes.iter_mut().zip(near.windows(2)).zip(far.windows(2)) {
            let along_x = (near[1] - near[0]) + (far[1] - far[0]);
            let along_z = (far[0] - near[0]) + (far[1] - near[1]);
            let rise = along_x.squared() + along_z.squared();
            *class = limits.iter().filter(|&&limit| rise > limit).count() as u8;
        }
    }
    Ok(classes)
}

/// Floods each gentle piece in turn, marking it steep so that it is not counted again.
fn reachable(mut classes: Vec<u8>, columns: usize) -> f64 {
    const STEEP: u8 = 4;
    let (mut gentle, mut largest) = (0_u32, 0_u32);
    let mut frontier = std::collections::VecDeque::new();
    for start in 0..classes.len() {
        let mut size = 0;
        frontier.push_back(start);
        while let Some(cell) = frontier.pop_front() {
            if classes[cell] < STEEP {
                classes[cell] = STEEP;
                size += 1;
                frontier.extend(crate::world::heightfield::neighbours(
                    cell,
                    columns,
                    classes.len(),
                ));
            }
        }
        gentle += size;
        largest = largest.max(size);
    }
    f64::from(largest) / f64::from(gentle.max(1))
}
