//! How rain would drain from a heightfield: the three figures that tell eroded land from noise.
//!
//! A flood from the border and from all water fills each hollow to its rim. On that filled surface each
//! sample then drains to its steepest neighbour of eight.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::error::{Result, try_filled, try_push, try_with_capacity};
use crate::math::{Lanes, polynomial};
use crate::world::heightfield::Heightfield;

/// Ground counts as in a depression if it is this share of the land's relief below the rim.
const LEAST_DEPTH: f64 = 0.001;
/// The samples that a stream drains at least, and the fewest streams in a class of area.
const LEAST_AREA: u32 = 100;
const FEWEST: usize = 50;
/// The classes of area in each doubling: five to a factor of ten.
const CLASSES: f64 = 1.505;
/// The samples downstream over which a stream's slope is taken.
const RUN: usize = 10;
const OUTLET: u32 = u32::MAX;

pub struct Figures {
    pub depressions: f64,
    pub hack: Option<f64>,
    pub concavity: Option<f64>,
}

struct Flooded {
    columns: usize,
    filled: Vec<f64>,
    receivers: Vec<u32>,
    /// Each sample comes after its receiver.
    order: Vec<u32>,
}

/// `is_wet` says whether a sample lies under water.
pub fn figures(field: &Heightfield, is_wet: &dyn Fn(usize) -> bool) -> Result<Figures> {
    let heights = field.heights();
    let land = || (0..heights.len()).filter(|&n| !is_wet(n));
    let flooded = Flooded::new(field, is_wet)?;
    let [low, high] = [f64::lesser, f64::greater]
        .map(|pick| land().map(|n| heights[n]).reduce(pick).unwrap_or(0.0));
    let sunken = land().filter(|&n| flooded.filled[n] - heights[n] > LEAST_DEPTH * (high - low));
    let depressions = sunken.count() as f64 / land().count().max(1) as f64;
    let [hack, concavity] = exponents(flooded.streams()?);
    Ok(Figures { depressions, hack, concavity: concavity.map(|own| -own) })
}

impl Flooded {
    fn new(field: &Heightfield, is_wet: &dyn Fn(usize) -> bool) -> Result<Self> {
        let (heights, [columns, rows]) = (field.heights(), field.size().map(|side| side as usize));
        let mut own = Self {
            columns,
            filled: try_filled(f64::NAN, heights.len(), "statistics")?,
            receivers: try_filled(OUTLET, heights.len(), "statistics")?,
            order: try_with_capacity(heights.len(), "statistics")?,
        };
        // The lowest first, and of equals the one that was reached first, so that a flat drains straight.
        let (mut shore, mut reached) =
            (BinaryHeap::from(try_with_capacity(heights.len(), "statistics")?), 0_u32);
        let mut reach = |shore: &mut BinaryHeap<_>, level: f64, n: usize| {
            let bits = level.to_bits();
            reached += 1;
            shore.push(Reverse((
                if bits >> 63 == 0 { bits | 1 << 63 } else { !bits },
                reached,
                n as u32,
            )));
            level
        };
        for (n, &height) in heights.iter().enumerate() {
            if n % columns % (columns - 1) == 0 || n / columns % (rows - 1) == 0 || is_wet(n) {
                own.filled[n] = reach(&mut shore, height, n);
            }
        }
        while let Some(Reverse((_, _, n))) = shore.pop() {
            own.order.push(n);
            for other in own.around(n as usize) {
                if own.filled[other].is_nan() {
                    own.filled[other] =
                        reach(&mut shore, heights[other].greater(own.filled[n as usize]), other);
                    own.receivers[other] = n;
                }
            }
        }
        for n in 0..heights.len() {
            let slope = |other: usize| (own.filled[n] - own.filled[other]) / own.way(n, other);
            let steeper =
                |best: usize, other| if slope(other) > slope(best) { other } else { best };
            if own.receivers[n] != OUTLET {
                own.receivers[n] = own.around(n).fold(own.receivers[n] as usize, steeper) as u32;
            }
        }
        Ok(own)
    }

    fn around(&self, n: usize) -> impl Iterator<Item = usize> + use<> {
        let (columns, rows) = (self.columns, self.filled.len() / self.columns);
        let near = |own: usize, count: usize| own.saturating_sub(1)..count.min(own + 2);
        let all = near(n / columns, rows)
            .flat_map(move |row| near(n % columns, columns).map(move |own| row * columns + own));
        all.filter(move |&other| other != n)
    }

    /// The distance between two neighbours, in steps.
    fn way(&self, n: usize, other: usize) -> f64 {
        if [1, self.columns].contains(&n.abs_diff(other)) { 1.0 } else { std::f64::consts::SQRT_2 }
    }

    /// For each sample on a stream: the area that it drains, its longest way from a divide, and its slope.
    fn streams(&self) -> Result<Vec<[f64; 3]>> {
        let (mut upstream, mut streams) =
            (try_filled((1_u32, 0.0_f32), self.filled.len(), "statistics")?, Vec::new());
        for n in
            self.order.iter().rev().map(|&n| n as usize).filter(|&n| self.receivers[n] != OUTLET)
        {
            let ((area, length), receiver) = (upstream[n], self.receivers[n] as usize);
            let below = &mut upstream[receiver];
            *below = (below.0 + area, below.1.max(length + self.way(n, receiver) as f32));
            if area >= LEAST_AREA {
                let (mut end, mut run) = (n, 0.0);
                for _ in 0..RUN {
                    let next = self.receivers[end];
                    if next != OUTLET {
                        (run, end) = (run + self.way(end, next as usize), next as usize);
                    }
                }
                let slope = (self.filled[n] - self.filled[end]) / run;
                try_push(&mut streams, [area.into(), length.into(), slope], "statistics")?;
            }
        }
        Ok(streams)
    }
}

/// The powers of the area with which the median length and the mean slope grow.
fn exponents(mut streams: Vec<[f64; 3]>) -> [Option<f64>; 2] {
    sort(&mut streams, 0);
    let class = |own: &[f64; 3]| (CLASSES * log2(own[0])) as u32;
    let mut points = [Vec::new(), Vec::new()];
    for streams in
        streams.chunk_by_mut(|a, b| class(a) == class(b)).filter(|own| own.len() >= FEWEST)
    {
        let area = log2(streams[streams.len() / 2][0]);
        sort(streams, 1);
        let slope = streams.iter().map(|own| own[2]).sum::<f64>() / streams.len() as f64;
        points[0].push([area, log2(streams[streams.len() / 2][1])]);
        points[1].extend((slope > f64::MIN_POSITIVE).then(|| [area, log2(slope)]));
    }
    points.map(|points| {
        let [x, y] = [0, 1]
            .map(|axis| points.iter().map(|own| own[axis]).sum::<f64>() / points.len() as f64);
        let sum = |term: &dyn Fn(&[f64; 2]) -> f64| points.iter().map(term).sum::<f64>();
        (points.len() > 2)
            .then(|| sum(&|own| (own[0] - x) * (own[1] - y)) / sum(&|own| (own[0] - x).squared()))
    })
}

/// By one of their numbers, and then by the others. It allocates nothing, so it cannot fail.
fn sort(streams: &mut [[f64; 3]], by: usize) {
    // None is below 0, so their bits are in their order.
    streams.sort_unstable_by_key(|own| [own[by], own[1 - by], own[2]].map(f64::to_bits));
}

/// To within 1e-5, with the same bits everywhere.
fn log2(number: f64) -> f64 {
    let (bits, one) = (number.to_bits(), 1.0_f64.to_bits());
    let fraction = f64::from_bits(bits & ((1 << 52) - 1) | one);
    let ratio = (fraction - 1.0) / (fraction + 1.0);
    let series = polynomial(&[1.0, 1.0 / 3.0, 1.0 / 5.0, 1.0 / 7.0, 1.0 / 9.0], ratio * ratio);
    ((bits >> 52) as f64 - 1023.0) + 2.0 * std::f64::consts::LOG2_E * ratio * series
}
