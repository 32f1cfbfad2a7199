//! Histogram matching as a pure function of height.
//!
//! Sums of noise crowd around their mean. A probe measures that distribution on a fixed grid, and
//! a table sends each height to the one of the same rank in the target. No step looks at the map
//! being made, so tiles have no seams.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::order::relief;
use super::targets::TARGETS;
use crate::error::{Error, Result};
use crate::math::hash::lossy_multiply;
use crate::math::{Lanes, MAX_COORDINATE, Rect};
use crate::terrain::evaluate::Report;
use crate::terrain::grid::Grid;
use crate::terrain::probe::Probe;
use crate::terrain::{MAX_HEIGHT, MAX_LENGTH};

/// The seed under which a recipe is measured.
pub const PROBE_SEED: u32 = 1;
/// The probe's samples along each side.
pub const PROBE_SIDE: u32 = 128;
/// The even bins between the probe's lowest and highest sample.
pub const BINS: usize = 254;
/// The bins, and one row beyond each end.
const ROWS: usize = BINS + 2;
/// Passes of a 1-2-1 filter over the table, without which the probe's noise shows as contour lines.
const SMOOTHING_PASSES: usize = 12;
/// Beyond the probe's extremes the table rises at this share of its mean slope.
const END_SLOPE: f64 = 0.5;
/// The least range of a probe, in metres, so that level ground has a table too.
const LEAST_RANGE: f64 = 0.001;
/// The most `match` layers in a recipe, because each measures all the layers before it.
const MAX_MATCHES: usize = 4;
const PICK_FACTOR: u32 = 2_246_822_519;

/// A distribution, as heights at evenly spaced ranks from lowest to highest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
pub struct Target(
    #[cfg_attr(schema, schemars(length(min = 2, max = 1025), inner(range(min = -MAX_HEIGHT, max = MAX_HEIGHT))))]
    pub Cow<'static, [f64]>,
);

/// Gives the heights so far a chosen distribution, and keeps their order. Craters keep their depth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct MatchSpec {
    /// The distributions among which the seed picks. `cutfill stats --target` prints some.
    #[cfg_attr(schema, schemars(length(min = 1, max = 64)))]
    pub targets: Cow<'static, [Target]>,
    pub measure: Measure,
    /// The x and z of the middle of the square that is measured.
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_COORDINATE, max = MAX_COORDINATE))))]
    pub center: [f64; 2],
    /// The side of that square, in metres.
    #[cfg_attr(schema, schemars(range(min = 1, max = MAX_LENGTH)))]
    pub size: f64,
}

/// When the ground is measured.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// Once, under a fixed seed: all land has the distribution, and any one map comes near it.
    Recipe,
    /// For each seed: the measured square has the distribution, and other land may not.
    Seed,
}

impl MatchSpec {
    pub const DEFAULT: Self = Self {
        targets: Cow::Borrowed(&TARGETS),
        measure: Measure::Recipe,
        center: [0.0, 0.0],
        size: 8192.0,
    };

    /// Which target `seed` gets. The multiply's lost bits are part of the definition.
    pub fn pick(&self, seed: u32) -> usize {
        lossy_multiply(seed, PICK_FACTOR) as usize % self.targets.len()
    }

    /// Measures the distribution of the heights that `layers` make.
    pub fn probe(&self, layers: Probe) -> Result<Histogram> {
        let step = self.size / f64::from(PROBE_SIDE);
        let origin = self.center.map(|middle| middle - 0.5 * (self.size - step));
        let grid = Grid::unchecked(origin, [PROBE_SIDE; 2], step);
        let mut heights = Vec::with_capacity(grid.samples());
        layers.grid(&grid, Report::WithoutCraters, &mut |_, run| {
            heights.extend_from_slice(run);
        })?;
        Ok(Histogram::of(&heights))
    }
}

default_from_const!(MatchSpec);

/// What a probe found.
#[derive(Clone, Debug, PartialEq)]
pub struct Histogram {
    pub low: f64,
    pub high: f64,
    pub counts: [u16; BINS],
}

impl Histogram {
    pub fn of(heights: &[f64]) -> Self {
        let low = heights.iter().copied().fold(f64::INFINITY, f64::lesser);
        let high = heights.iter().copied().fold(low + LEAST_RANGE, f64::greater);
        let mut histogram = Self { low, high, counts: [0; BINS] };
        let per_metre = histogram.per_metre();
        for height in heights {
            histogram.counts[(((height - low) * per_metre) as usize).min(BINS - 1)] += 1;
        }
        histogram
    }

    const fn per_metre(&self) -> f64 {
        BINS as f64 / (self.high - self.low)
    }

    /// For each bin, the height that its lower edge becomes and the rise to its upper edge.
    /// It is `const` so that `planet`'s tables cost nothing at run time.
    pub const fn table(&self, target: &[f64]) -> [[f64; 2]; ROWS] {
        let mut edges = [target[0]; BINS + 1];
        let (mut below, mut bin) = (0, 0);
        while bin < BINS {
            below += self.counts[bin] as u32;
            bin += 1;
            edges[bin] = quantile(target, below as f64 / (PROBE_SIDE * PROBE_SIDE) as f64);
        }
        let mut pass = 0;
        while pass < SMOOTHING_PASSES {
            let (mut before, mut edge) = (edges[0], 1);
            while edge < BINS {
                let own = edges[edge];
                edges[edge] = (before + edges[edge + 1]) * 0.25 + own * 0.5;
                before = own;
                edge += 1;
            }
            pass += 1;
        }
        let end_rise = (edges[BINS] - edges[0]) * (END_SLOPE / BINS as f64);
        let mut rows = [[edges[BINS], end_rise]; ROWS];
        rows[0][0] = edges[0] - end_rise;
        let mut bin = 0;
        while bin < BINS {
            rows[bin + 1] = [edges[bin], edges[bin + 1] - edges[bin]];
            bin += 1;
        }
        rows
    }
}

/// The height below which `rank` of a target lies.
const fn quantile(target: &[f64], rank: f64) -> f64 {
    let last = target.len() - 1;
    let position = rank * last as f64;
    let index = if (position as usize) < last { position as usize } else { last - 1 };
    target[index] + (target[index + 1] - target[index]) * (position - index as f64)
}

/// A `match` layer under one seed.
#[derive(Clone, Debug)]
pub struct Match {
    low: f64,
    per_metre: f64,
    rows: Cow<'static, [[f64; 2]]>,
}

impl Match {
    pub fn new(histogram: &Histogram, Target(target): &Target) -> Self {
        Self::with_table(histogram, histogram.table(target).to_vec().into())
    }

    #[inline(always)]
    pub fn with_table(histogram: &Histogram, rows: Cow<'static, [[f64; 2]]>) -> Self {
        Self { low: histogram.low, per_metre: histogram.per_metre(), rows }
    }

    #[inline(always)]
    fn remap<L: Lanes>(&self, height: L) -> L {
        let position = (height - self.low) * self.per_metre + 1.0;
        let row = position.floor().at_least(0.0).at_most((ROWS - 1) as f64);
        let [base, rise] = row.look_up(self.rows.first_chunk().expect("a whole table"));
        base + rise * (position - row)
    }
}

impl LayerKind for Match {
    type Spec = MatchSpec;
    const DENTS: Dents = Dents::Preserves;

    fn check(spec: &Self::Spec) -> Result<()> {
        for (t, Target(heights)) in spec.targets.iter().enumerate() {
            if let Some(n) = heights.windows(2).position(|pair| pair[1] < pair[0]) {
                let cause = "below the height before it; list heights lowest first";
                return Err(Error::input(format_args!("targets[{t}][{}]", n + 1), cause));
            }
        }
        Ok(())
    }

    fn work(_: &Self::Spec) -> Work {
        Work::other(1)
    }

    fn order(spec: &Self::Spec, order: &mut Order) -> Result<Role> {
        order.matches += 1;
        if order.matches > MAX_MATCHES {
            return Err(Error::limit(
                "",
                format_args!("over the limit of {MAX_MATCHES} `match` layers"),
            ));
        }
        if let Some(tiers) = &mut order.tiers {
            let reliefs = spec.targets.iter().map(|target| relief(&target.0));
            tiers.stretch_to(reliefs.fold(f64::INFINITY, f64::lesser));
        }
        Ok(Role::Remaps)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        let target = &spec.targets[spec.pick(context.seed)];
        Ok(match context.histogram {
            Some(histogram) => Self::new(histogram, target),
            None => Self::new(&spec.probe(context.below)?, target),
        })
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        // The table never falls, so it sends bounds to bounds.
        Span { low: self.remap(below.low), high: self.remap(below.high) }
    }

    #[inline(always)]
    fn apply<P: Places>(&self, _: &mut P, ground: &mut [Ground<P::L>], _: &mut [P::L]) {
        for ground in ground {
            ground.height = self.remap(ground.height - ground.dents) + ground.dents;
        }
    }
}
