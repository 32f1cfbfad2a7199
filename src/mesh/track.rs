//! Rails, ballast, drains and roads, and a recipe's own sweeps.

use glam::DVec2;

use super::structures::{Site, Work};
use crate::error::Result;
use crate::math::Lanes;
use crate::route::divide::divide;
use crate::route::fittings::{GAUGE, Srgb, TrackStyle};
use crate::route::outline::extent;
use crate::route::section::Section;
use crate::world::bores::CHORD_TOLERANCE;

/// The right half of a standard rail, from its foot to its top, in metres from the route's height.
const RAIL: [[f64; 2]; 6] =
    [[0.085, -0.05], [0.085, -0.025], [0.02, 0.0], [0.02, 0.09], [0.05, 0.11], [0.045, 0.16]];
/// A drain's cross-section, from its middle at the formation's height.
const DRAIN: [[f64; 2]; 8] = [
    [0.14, -0.25],
    [0.14, 0.1],
    [0.09, 0.1],
    [0.07, 0.03],
    [-0.07, 0.03],
    [-0.09, 0.1],
    [-0.14, 0.1],
    [-0.14, -0.25],
];
/// How far things go into the formation, in metres, so that no gap shows under them.
const BEDDED: f64 = 0.06;
/// The metres that ballast spreads for each that it falls.
const BALLAST_RUN: f64 = 2.15;

const STEEL: Srgb = [150, 146, 140];
const STONES: Srgb = [132, 126, 118];
const ASPHALT: Srgb = [72, 72, 76];
pub const CONCRETE: Srgb = [172, 168, 158];

/// A whole cross-section about `middle`, from its right half.
pub fn mirrored(half: &[[f64; 2]], middle: DVec2) -> Vec<DVec2> {
    let left = half.iter().rev().map(|&[x, y]| DVec2::new(-x, y));
    half.iter().map(|&at| DVec2::from(at)).chain(left).map(|at| middle + at).collect()
}

impl Site<'_> {
    pub fn track(&mut self) -> Result<()> {
        let spec = self.route.spec();
        match spec.track.style {
            TrackStyle::Rail => self.railway()?,
            TrackStyle::Road => self.road()?,
            TrackStyle::None => {}
        }
        for sweep in spec.sweeps.iter().filter(|sweep| sweep.sections.contains(&self.block.section))
        {
            let corners: Vec<_> =
                sweep.corners.iter().map(|corner| DVec2::from(corner.0)).collect();
            let rings =
                divide(self.route.curve(), self.block.span, extent(&corners), CHORD_TOLERANCE)?;
            self.on(Work::Sweeps).paint(sweep.color, 1.0).sweep(&rings, &corners, sweep.closed)?;
        }
        Ok(())
    }

    /// Sweeps a convex cross-section that lies on the formation, and closes it where the route ends.
    fn bed(&mut self, work: Work, color: Srgb, half: &[[f64; 2]]) -> Result<()> {
        let (corners, ends) = (mirrored(half, DVec2::ZERO), self.last_ends());
        let (builder, rings) = self.along(work);
        builder.paint(color, 1.0).sweep(rings, &corners, false)?;
        ends.into_iter().for_each(|end| builder.cap(rings, &corners, end));
        Ok(())
    }

    fn railway(&mut self) -> Result<()> {
        let (gauge, [width, depth]) = (self.route.spec().track.gauge, self.route.formation());
        let (scale, foot) = (gauge / GAUGE, depth + BEDDED);
        let (shoulder, top) = (1.34 * scale, 0.14 * scale);
        let spread =
            (shoulder + BALLAST_RUN * (foot - top)).lesser(0.5 * width - 0.15).greater(shoulder);
        if foot > top {
            self.bed(Work::Ballast, STONES, &[[spread, -foot], [shoulder, -top]])?;
        }
        let is_drained = self.block.section == Section::Open && 0.5 * width > shoulder + 0.3;
        for side in [-1.0, 1.0] {
            let rail = mirrored(
                &RAIL.map(|at| at.map(|part| part * scale)),
                DVec2::new(0.5 * gauge * side, 0.0),
            );
            let (builder, rings) = self.along(Work::Rails);
            builder.paint(STEEL, 1.0).sweep(rings, &rail, false)?;
            if is_drained {
                let middle = DVec2::new((spread + 0.13) * side, -depth);
                let (builder, rings) = self.along(Work::Drains);
                builder.paint(CONCRETE, 0.8).sweep(
                    rings,
                    &DRAIN.map(|at| middle + DVec2::from(at)),
                    false,
                )?;
            }
        }
        Ok(())
    }

    fn road(&mut self) -> Result<()> {
        let [width, depth] = self.route.formation();
        let (edge, top) = (0.5 * width * 0.86, 0.03);
        self.bed(Work::Road, ASPHALT, &[[0.5 * width * 0.96, -depth - 4.0 * BEDDED], [edge, top]])?;
        let (builder, rings) = self.along(Work::Road);
        for (middle, color) in
            [(-0.93 * edge, [225; 3]), (0.0, [226, 190, 70]), (0.93 * edge, [225; 3])]
        {
            let line = mirrored(&[[0.012 * width, top + 0.015]], DVec2::new(middle, 0.0));
            builder.paint(color, 1.0).sweep(rings, &line, false)?;
        }
        Ok(())
    }
}
