//! Rails, ballast, drains and roads, and a recipe's own sweeps.

use glam::DVec2;

use super::worksite::{Site, Work};
use crate::error::Result;
use crate::math::Lanes;
use crate::route::divide::{DIVIDING, divide, divide_finely};
use crate::route::fittings::{Srgb, TrackStyle};
use crate::route::outline::extent;
use crate::route::rail::mirrored;
use crate::route::section::Section;
use crate::world::bores::CHORD_TOLERANCE;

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
/// How far a surveyed track's rails may miss their curves, in metres.
const SURVEYED: f64 = 0.001;
/// How far things go into the formation, in metres, so that no gap shows under them.
const BEDDED: f64 = 0.06;
/// The metres that ballast spreads for each that it falls.
const BALLAST_RUN: f64 = 2.15;

pub const STEEL: Srgb = [150, 146, 140];
const STONES: Srgb = [132, 126, 118];
const ASPHALT: Srgb = [72, 72, 76];
pub const CONCRETE: Srgb = [172, 168, 158];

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
            self.world
                .budget()
                .spend(((self.block.span[1] - self.block.span[0]) * DIVIDING) as u64)?;
            self.pay()?;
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
        let (rail, [width, depth]) = (&self.route.fittings().rail, self.route.formation());
        let (scale, foot) = (rail.scale, depth + BEDDED);
        let (shoulder, top) = (1.34 * scale, 0.14 * scale - rail.sleepers + self.sunk());
        let spread =
            (shoulder + BALLAST_RUN * (foot - top)).lesser(0.5 * width - 0.15).greater(shoulder);
        if foot > top {
            self.bed(Work::Ballast, STONES, &[[spread, -foot], [shoulder, -top]])?;
        }
        let is_drained = self.block.section == Section::Open
            && 0.5 * width > shoulder + 0.3
            && !self.route.fixtures().is_branch;
        for side in [-1.0, 1.0] {
            self.rail(side)?;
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

    /// The rail to the right (1) or the left (−1), but for where a turnout has its own.
    fn rail(&mut self, side: f64) -> Result<()> {
        let (route, [mut from, to]) = (self.route, self.block.span);
        let (rail, curve) = (&route.fittings().rail, route.curve());
        let corners: Vec<_> =
            rail.corners.iter().map(|&at| at + DVec2::X * (side * rail.center)).collect();
        let usual = if curve.spline().is_some() { CHORD_TOLERANCE } else { SURVEYED };
        let tolerance = route.spec().track.tolerance.unwrap_or(usual);
        let own = route.fixtures().turnouts.iter().filter(|own| own.1.sign() == side);
        // On a loop, a block's distances may lie a turn before the turnout's.
        let earlier =
            own.clone().filter(|_| from < 0.0).map(|own| own.0.map(|s| s - route.length()));
        let gaps: Vec<_> = earlier.chain(own.map(|own| own.0)).filter(|gap| gap[0] < to).collect();
        for [start, end] in gaps.into_iter().chain([[to; 2]]) {
            if start - from > 1e-6 {
                let span = [from, start];
                if self.rail_rings.0 != span {
                    self.rail_rings =
                        (span, divide_finely(curve, span, [rail.center, 0.2], tolerance)?);
                }
                let (builder, rings) = self.along_rails();
                builder.paint(STEEL, 1.0).sweep(rings, &corners, false)?;
            }
            from = from.greater(end);
        }
        Ok(())
    }

    fn road(&mut self) -> Result<()> {
        let [width, depth] = self.route.formation();
        let (edge, top) = (0.5 * width * 0.86, 0.03 - self.sunk());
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
