//! The ground, sampled on a budget.
//!
//! What a sample costs depends on where it lies: stamps, earthworks and patches can be piled up on one
//! spot. So those within reach are counted, before any is worked on.

use std::ops::Deref;
use std::sync::Arc;

use super::drainage::Drainage;
use super::drainage::work::Missing;
use super::evaluate::{self, Report};
use super::fields::gauge::Gauge;
use super::fields::mask::SCATTERED;
use super::fields::table::Fields;
use super::grid::Grid;
use super::layers::Layer;
use super::layers::dunes::DUNES_OCTAVES;
use super::layers::stamp::Stamp;
use crate::budget::Budget;
use crate::error::Result;
use crate::math::{Lanes, Rect, SimdLevel};

/// The steps for each octave's worth of a layer's work: in a grid, in a batch, and at a lone point.
const IN_GRID: u64 = 2;
const IN_BATCH: u64 = 4;
const ALONE: u64 = 24;
/// The steps for each cell that a place searches by itself: of plateaus, and of craters or mounds.
const SITE_CELL: f64 = 8.0;
const SPOT_CELL: f64 = 4.0;
/// A grid or a batch costs at least as much as so many lone points.
const SETUP: u64 = 3;
/// The work of one stamp, grid, crater or piece of earthworks, where it reaches.
const LOCAL_WORK: u64 = 3;
/// The columns and rows around such a thing that are worked on with it.
const SPILL: f64 = 24.0;

/// Some layers, and the budget that pays for sampling them.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    pub layers: &'a [Layer],
    /// What a sample costs anywhere, in octaves of noise.
    pub work: u32,
    pub budget: &'a Budget,
    /// The recipe's fields and the seed, for a plan whose costs have a mask.
    pub fields: Option<(&'a Arc<Fields>, u32)>,
}

impl Deref for Probe<'_> {
    type Target = [Layer];

    fn deref(&self) -> &[Layer] {
        self.layers
    }
}

impl<'a> Probe<'a> {
    /// The same, over some other layers that cost no more.
    pub fn over<'b>(self, layers: &'b [Layer]) -> Probe<'b>
    where
        'a: 'b,
    {
        Probe { layers, ..self }
    }

    /// Gives `visit` the reach of each thing that works only somewhere, if that touches `area`.
    fn each_local(self, area: &Rect, visit: &mut dyn FnMut(&Rect)) {
        fn of_layer(layer: &Layer, area: &Rect, visit: &mut dyn FnMut(&Rect)) {
            match layer {
                Layer::Earthworks(works) => works.0.each_reach(area, visit),
                Layer::Stamp(Stamp::Spline(stamp)) => stamp.corridor.each_reach(area, visit),
                Layer::Objectives(own) => {
                    own.pads.iter().for_each(|pad| of_layer(pad, area, visit))
                }
                Layer::Patches(patches) => patches.each_near(area, &mut |reach, layer| {
                    visit(reach);
                    layer.into_iter().for_each(|layer| of_layer(layer, area, visit));
                }),
                Layer::Masked(masked) => {
                    of_layer(&masked.layer, area, visit);
                    of_gauge(&masked.gauge, area, visit);
                }
                Layer::Reading(gauge) => of_gauge(gauge, area, visit),
                // Its layers are a part of its work, but not the ground that their masks measure.
                Layer::Group(group) => {
                    let measures = |own: &&Layer| matches!(own, Layer::Masked(_) | Layer::Group(_));
                    let inner = group.layers.iter().filter(|_| group.warp.is_none());
                    inner.filter(measures).for_each(|own| of_layer(own, area, visit));
                }
                _ => layer.reach().into_iter().filter(|reach| reach.touches(area)).for_each(visit),
            }
        }
        fn of_gauge(gauge: &Gauge, area: &Rect, visit: &mut dyn FnMut(&Rect)) {
            let Some(around) = &gauge.surroundings else { return };
            for (_, measure) in gauge.mask.fields.measures(gauge.mask.uses()) {
                // A lone place costs more than one in a tile, so each sample counts several times.
                let mut visit = |reach: &Rect| {
                    (0..measure.samples() * SCATTERED)
                        .for_each(|_| visit(&reach.grown(measure.run)))
                };
                around
                    .layers()
                    .iter()
                    .for_each(|own| of_layer(own, &area.grown(measure.run), &mut visit));
            }
        }
        self.layers.iter().for_each(|layer| of_layer(layer, area, visit));
    }

    /// The most work that a sample within `area` can take.
    pub fn most_work(self, area: &Rect) -> u64 {
        let mut locals = 0;
        if self.budget.counts() {
            self.each_local(area, &mut |_| locals += 1);
        }
        self.least_work() + locals * LOCAL_WORK
    }

    /// The work that every sample takes, with that of passing the layers that do not reach it.
    fn least_work(self) -> u64 {
        u64::from(self.work) + 4 + self.layers.len() as u64 / 4
    }

    /// The further steps of a sample that lies so far `apart` from the next, and so shares less with it.
    fn unshared_steps(self, apart: f64) -> u64 {
        fn steps(layer: &Layer, apart: f64) -> f64 {
            match layer.unmasked() {
                Layer::Noise(own) => own.unshared(apart),
                Layer::Plateaus(own) => SITE_CELL * own.unshared(apart),
                Layer::Craters(own) => SPOT_CELL * own.finder.unshared(apart),
                Layer::Mounds(own) => SPOT_CELL * own.finder.unshared(apart),
                Layer::Island(own) => own.bays.count.into(),
                Layer::Dunes(_) => DUNES_OCTAVES.into(),
                Layer::Group(own) => {
                    // A warp can carry neighbours far from each other.
                    let apart = if own.warp.is_some() { f64::INFINITY } else { apart };
                    let warp = own.warp.iter().flatten().map(|series| f64::from(series.count));
                    own.layers.iter().map(|layer| steps(layer, apart)).chain(warp).sum()
                }
                _ => 0.0,
            }
        }
        self.layers.iter().map(|layer| steps(layer, apart)).sum::<f64>() as u64
    }

    fn pay_point(self, at: [f64; 2], steps_each: u64) -> Result<()> {
        if !self.budget.counts() {
            return self.budget.spend(0);
        }
        let mut locals = 0;
        self.each_local(&Rect::around(at, 0.0), &mut |_| locals += 1);
        self.budget.spend(self.least_work() * steps_each + locals * LOCAL_WORK * ALONE)
    }

    /// Pays for lone points, all near `at`.
    pub fn pay_lone(self, at: [f64; 2], count: u32) -> Result<()> {
        self.pay_land(&mut [at].into_iter())?;
        (0..count).try_for_each(|_| self.pay_point(at, ALONE))
    }

    /// Pays for the drained land that must be solved for some places.
    pub fn pay_land(self, places: &mut dyn Iterator<Item = [f64; 2]>) -> Result<()> {
        match self.budget.counts().then(|| Drainage::of(self.layers)).flatten() {
            Some(drainage) => drainage.pay(places, self.budget).map(drop),
            None => Ok(()),
        }
    }

    pub fn pay_batch(self, places: &[[f64; 2]]) -> Result<()> {
        self.budget.spend(SETUP * ALONE * self.least_work())?;
        self.pay_land(&mut places.iter().copied())?;
        let counted = if self.budget.counts() { places } else { &[] };
        // A batch's places may lie anywhere. Half of that is in `IN_BATCH` already.
        self.budget.spend_with(|| counted.len() as u64 * self.unshared_steps(f64::INFINITY) / 2)?;
        counted.iter().try_for_each(|&at| self.pay_point(at, IN_BATCH))
    }

    /// Gives the blocks of drained land that the grid still needs, if it has such land.
    pub fn pay_grid(self, grid: &Grid) -> Result<Option<(&'a Drainage, Missing)>> {
        self.pay_samples(grid)?;
        Drainage::of(self.layers).map(|own| Ok((own, own.pay_grid(grid, self.budget)?))).transpose()
    }

    fn pay_samples(self, grid: &Grid) -> Result<()> {
        if !self.budget.counts() {
            return self.budget.spend(0);
        }
        let (extent, size, mut covered) = (grid.extent(), grid.size(), 0_u64);
        self.each_local(&extent, &mut |reach| {
            let [columns, rows] = [0, 1].map(|axis| {
                let from = reach.min[axis].greater(extent.min[axis]);
                let shared = reach.max[axis].lesser(extent.max[axis]) - from;
                (shared / grid.step() + SPILL).at_most(f64::from(size[axis]) + 8.0) as u64
            });
            covered += columns * rows;
        });
        let samples = u64::from(size[0].next_multiple_of(8)) * u64::from(size[1]);
        let everywhere = (samples * IN_GRID + SETUP * ALONE) * self.least_work();
        let searches = samples * self.unshared_steps(grid.step());
        self.budget.spend(everywhere + searches + covered * LOCAL_WORK)
    }

    /// The height at a place. Once the budget has stopped the work it is 0, so that callers that
    /// cannot fail end quickly. [`Budget::outcome`] drops what they make of it.
    pub fn height(self, at: [f64; 2]) -> f64 {
        self.pay_lone(at, 1).map_or(0.0, |()| evaluate::height(self.layers, at))
    }

    pub fn heights(self, places: &[[f64; 2]]) -> Result<Vec<f64>> {
        self.pay_batch(places)?;
        evaluate::heights(self.layers, places)
    }

    /// As [`evaluate::grid`].
    pub fn grid(
        self,
        grid: &Grid,
        report: Report,
        write: &mut dyn FnMut(usize, &[f64]),
    ) -> Result<()> {
        self.pay_grid(grid)?;
        evaluate::grid(self.layers, SimdLevel::best(), grid, report, write);
        Ok(())
    }
}
