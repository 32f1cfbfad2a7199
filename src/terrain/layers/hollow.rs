//! A lake in a hollow that the ground already has.
//!
//! The area is flooded from its edge, lowest place first, which gives each sample the level at which
//! it would spill: Barnes, Lehman and Mulla, *Priority-Flood* (2014).

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use crate::error::Result;
use crate::math::{Lanes, Rect};
use crate::route::alignment::spec::PlanPoint;
use crate::terrain::evaluate::Report;
use crate::terrain::grid::Grid;

/// The samples along a side of the area.
const SIDE: usize = 129;
/// What flooding costs for each sample.
const SAMPLE_STEPS: u64 = 300;
/// The ring of a sample that no water is near.
const FAR: u8 = u8::MAX;

/// Fills the deepest closed hollow near a place with a lake. It moves no ground, and where there is no
/// hollow it does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct HollowSpec {
    /// The x and z of the middle of the square that is searched.
    pub center: PlanPoint,
    /// Half that square's side, in metres. The ground is sampled 128 times across it.
    #[cfg_attr(schema, schemars(range(min = 1, max = 1e5)))]
    pub radius: f64,
    /// How high the water stands, from 0 at the bottom to 1 where it would spill.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 1)))]
    pub fill: f64,
}

impl Default for HollowSpec {
    fn default() -> Self {
        Self { center: PlanPoint([0.0; 2]), radius: 256.0, fill: 0.85 }
    }
}

/// A `hollow` layer under one seed. Clones share their data.
#[derive(Clone, Debug)]
pub struct Hollow {
    pub level: f64,
    grid: Grid,
    /// For each sample, how many steps away the nearest flooded one is. A diagonal is one step.
    rings: Arc<[u8]>,
    deepest: [f64; 2],
    pub reach: Rect,
}

/// A sample and the eight around it, as far as they exist.
fn around(n: usize) -> impl Iterator<Item = usize> {
    let near = |own: usize| own.saturating_sub(1)..(own + 2).min(SIDE);
    near(n / SIDE).flat_map(move |row| near(n % SIDE).map(move |column| row * SIDE + column))
}

/// For each sample, the lowest level at which water there could leave the area.
fn spill_levels(heights: &[f64]) -> Vec<f64> {
    // The bits of a number, in the order of the numbers.
    let rank = |level: f64| level.to_bits() as i64 ^ (level.to_bits() as i64 >> 63 & i64::MAX);
    let (mut levels, mut open) = (vec![f64::INFINITY; heights.len()], BinaryHeap::new());
    for n in (0..heights.len()).filter(|&n| around(n).count() < 9) {
        levels[n] = heights[n];
        open.push(Reverse((rank(heights[n]), n)));
    }
    while let Some(Reverse((_, lowest))) = open.pop() {
        for next in around(lowest) {
            if levels[next] == f64::INFINITY {
                levels[next] = heights[next].greater(levels[lowest]);
                open.push(Reverse((rank(levels[next]), next)));
            }
        }
    }
    levels
}

/// Spreads from the samples in `reached` to those that `allows` has, and gives each its ring.
fn spread(
    rings: &mut [u8],
    reached: &mut Vec<usize>,
    allows: &dyn Fn(usize) -> bool,
    per_step: u8,
) {
    let mut done = 0;
    while let Some(&from) = reached.get(done) {
        for next in around(from) {
            if rings[next] == FAR && allows(next) {
                rings[next] = rings[from] + per_step;
                reached.push(next);
            }
        }
        done += 1;
    }
}

impl Hollow {
    /// Where a place lies among the samples, held within them, and how many steps it was outside.
    fn locate(&self, at: [f64; 2]) -> ([f64; 2], f64) {
        let first = self.grid.position(0, 0);
        let steps = [0, 1].map(|axis| (at[axis] - first[axis]) / self.grid.step());
        let held = steps.map(|own| own.at_least(0.0).at_most((SIDE - 1) as f64));
        (held, (steps[0] - held[0]).abs().greater((steps[1] - held[1]).abs()))
    }

    /// About how far a place is from the cells that have a flooded corner. It is below 0 in those.
    pub fn outside(&self, at: [f64; 2]) -> f64 {
        let ([x, z], beyond) = self.locate(at);
        let [column, row] = [x, z].map(|own| (own as usize).min(SIDE - 2));
        let ring = |across: usize, down: usize| {
            f64::from(self.rings[(row + down) * SIDE + column + across])
        };
        let (u, v) = (x - column as f64, z - row as f64);
        let [near, far] = [0, 1].map(|down| ring(0, down) + (ring(1, down) - ring(0, down)) * u);
        ((near + (far - near) * v) - 1.0 + beyond) * self.grid.step()
    }

    /// The dry samples next to the water, which hold it in. Each is beside the last where it can be.
    pub fn rim(&self) -> Vec<[f64; 2]> {
        let (mut left, mut rim): (Vec<_>, _) =
            (self.rings.iter().map(|&ring| ring == 1).collect(), Vec::new());
        for first in 0..left.len() {
            let mut open = vec![first];
            while let Some(n) = open.pop() {
                if std::mem::take(&mut left[n]) {
                    rim.push(self.grid.position((n % SIDE) as u32, (n / SIDE) as u32));
                    open.extend(around(n));
                }
            }
        }
        rim
    }
}

impl LayerKind for Hollow {
    type Spec = HollowSpec;
    const DENTS: Dents = Dents::Ignores;

    fn check(_: &Self::Spec) -> Result<()> {
        Ok(())
    }

    fn work(_: &Self::Spec) -> Work {
        // No sample pays this, but it bounds how many searches a world makes.
        Work::other(8)
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::HoldsWater)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        let reach = Rect::around(spec.center.0, spec.radius);
        let grid = Grid::unchecked(reach.min, [SIDE as u32; 2], spec.radius / (SIDE / 2) as f64);
        let mut heights = vec![0.0; SIDE * SIDE];
        context.below.grid(&grid, Report::Finished, &mut |at, run| {
            heights[at..][..run.len()].copy_from_slice(run);
        })?;
        context.below.budget.spend_on(heights.len(), SAMPLE_STEPS)?;
        let spills = spill_levels(&heights);
        let depth = |n: usize| spills[n] - heights[n];
        let deepest =
            (0..heights.len()).fold(0, |best, n| if depth(n) > depth(best) { n } else { best });
        let level = (heights[deepest] + depth(deepest) * spec.fill).lesser(spills[deepest]);
        let mut rings = vec![FAR; heights.len()];
        if heights[deepest] < level {
            let mut reached = vec![deepest];
            rings[deepest] = 0;
            spread(&mut rings, &mut reached, &|n| heights[n] < level, 0);
            spread(&mut rings, &mut reached, &|_| true, 1);
        }
        let deepest = grid.position((deepest % SIDE) as u32, (deepest / SIDE) as u32);
        Ok(Self { level, grid, rings: rings.into(), deepest, reach })
    }

    fn reach(&self) -> Option<&Rect> {
        Some(&self.reach)
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        // From the bottom out over the shore.
        let [x, z] = self.deepest;
        (0..8).map(|n| [x + f64::from(n * n) * 0.45 * self.grid.step(), z]).collect()
    }

    fn bound(&self, below: Span) -> Span {
        below
    }

    #[inline(always)]
    fn apply<P: Places>(&self, _: &mut P, _: &mut [Ground<P::L>], _: &mut [P::L]) {}
}
