//! Rails, ballast, drains and buffer stops, and a recipe's own sweeps.

use glam::DVec2;

use super::road::without;
use super::step::DIAGONAL;
use super::worksite::{Site, Work};
use crate::error::Result;
use crate::math::{Lanes, even, sort_by_number};
use crate::place::surroundings::obstructs;
use crate::route::divide::{DIVIDING, divide, divide_finely};
use crate::route::fittings::{Srgb, TrackStyle};
use crate::route::line::junction::FLANGEWAY;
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
const BUFFER: Srgb = [190, 46, 38];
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
                let junctions = self.passages(0.0).iter().map(|own| own.span);
                for span in without(self.block.span, junctions) {
                    self.drain(span, (spread + 0.13) * side)?;
                }
            }
        }
        if self.route.corrections().track_is_guarded && self.block.section != Section::Tunnel {
            self.last_ends().into_iter().for_each(|end| self.buffer_stop(end));
        }
        Ok(())
    }

    /// The ground's mesh rounds off the foot of a cutting, and would bury a drain there in patches.
    /// So the drain is raised above the worst of that, or left out if it would top the rails.
    fn drain(&mut self, span: [f64; 2], offset: f64) -> Result<()> {
        let depth = self.route.formation()[1];
        let offsets = [offset, offset + offset.signum() * DIAGONAL * self.step];
        let poses: Vec<_> = even(span, 4.0).into_iter().map(|s| self.pose(s)).collect();
        let places: Vec<_> =
            poses.iter().flat_map(|pose| offsets.map(|own| pose.beside(own))).collect();
        let ground = self.world.probe().heights(&places)?;
        // An edge of the mesh that has its middle at the foot lies highest above it.
        let buried = poses.iter().zip(ground.as_chunks().0).map(|(pose, [under, beyond])| {
            0.75 * under + 0.25 * beyond - pose.place(offset, -depth).y
        });
        let lift = buried.fold(0.0, f64::greater);
        if lift + DRAIN[1][1] > depth.at_least(2.0 * DRAIN[1][1]) {
            return Ok(());
        }
        let corners = DRAIN
            .map(|[x, y]| DVec2::new(offset + x, y - depth + if y > 0.0 { lift } else { 0.0 }));
        let rings = self.rings_of(span)?;
        self.on(Work::Drains).paint(CONCRETE, 0.8).sweep(&rings, &corners, false)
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
        let gaps = earlier.chain(own.map(|own| own.0)).chain(self.flangeways(side));
        let mut gaps: Vec<_> = gaps.filter(|gap| gap[0] < to).collect();
        sort_by_number(&mut gaps, |gap| gap[0]);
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

    /// Where the rail to one `side` gives way to the rails of other tracks that cross it.
    fn flangeways(&self, side: f64) -> Vec<[f64; 2]> {
        let (rail, mut gaps) = (&self.route.fittings().rail, Vec::new());
        for passage in self.passages(0.0) {
            let (heading, members) = (
                DVec2::from(self.pose(passage.s).heading),
                &self.world.junctions()[passage.junction].routes,
            );
            for &(index, s) in members.iter().filter(|own| own.0 != self.block.route) {
                let other = &self.world.routes()[index];
                let (theirs, across) =
                    (&other.fittings().rail, DVec2::from(other.curve().pose(s).heading).perp());
                // The distance at which our rail lies some metres to the right of the other track.
                let at = |right: f64| {
                    passage.s
                        + (right - side * rail.center * heading.perp().dot(across))
                            / heading.dot(across)
                };
                for hand in
                    [-1.0, 1.0].into_iter().filter(|_| other.spec().track.style == TrackStyle::Rail)
                {
                    // Each is cut for the other's flanges, and the later one for the other's rail too.
                    let inner = theirs.center - 0.5 * theirs.head;
                    let outer = if index < self.block.route { inner + theirs.head } else { inner };
                    let [a, b] =
                        [inner - FLANGEWAY * theirs.scale, outer].map(|right| at(hand * right));
                    gaps.push([a.lesser(b), a.greater(b)]);
                }
            }
        }
        gaps
    }

    /// Builds one just beyond the start (0) or the end (1), unless another route goes on there.
    fn buffer_stop(&mut self, end: usize) {
        let (pose, rail) = (self.pose(self.block.span[end]).lifted(), &self.route.fittings().rail);
        let (outward, scale) = (pose.forward * [-1.0, 1.0][end], rail.scale);
        let place = |right: f64, up: f64, beyond: f64| {
            pose.place(right * scale, up * scale) + outward * (beyond * scale)
        };
        let goes_on = [0.5, 1.5]
            .map(|beyond| place(0.0, 0.0, beyond + self.route.spec().vehicle.width / scale));
        if goes_on.iter().any(|at| {
            obstructs(self.world, self.blocks, [at.x, at.z], 0.0, [at.y - 1.0, at.y + 1.0])
        }) {
            return;
        }
        let builder = self.on(Work::Barriers);
        builder
            .paint(BUFFER, 1.0)
            .beam([-1.25, 1.25].map(|right| place(right, 1.0, 0.16)), [0.3 * scale, 0.4 * scale]);
        for right in [-0.75, 0.75] {
            builder
                .paint(STEEL, 0.6)
                .beam([place(right, -0.3, 0.4), place(right, 1.15, 0.4)], [0.18 * scale; 2]);
            builder.beam([place(right, 1.0, 0.45), place(right, -0.3, 1.7)], [0.16 * scale; 2]);
        }
        builder
            .paint(CONCRETE, 0.8)
            .beam([0.0, 2.0].map(|beyond| place(0.0, -1.4, beyond)), [2.4 * scale, 2.4 * scale]);
    }
}
