//! What lies around a body. Every answer errs towards room for it, as an audit must.

use std::ops::ControlFlow;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::Collider;
use super::rays::MAX_RAY_CELLS;
use super::surface::whole;
use super::tile::{CELLS, LEVELS, VOID_RANGE};
use super::walk::{Piece, Segment, Visitor, Walk};
use crate::error::Result;
use crate::math::Lanes;

/// The most metres between the points of a line that are tried against voids.
const VOID_STEP: f64 = 0.25;
/// The most such points over one triangle.
const VOID_POINTS: f64 = 4096.0;

/// Collects the parts of a line that lie deeper under the ground than a slack.
struct Deep<'a> {
    slack: f64,
    pieces: &'a mut Vec<[f64; 2]>,
}

impl Visitor for Deep<'_> {
    #[inline(always)]
    fn enters(&mut self, line: [f64; 2], ground: [f64; 2]) -> bool {
        line[0] + self.slack < ground[1]
    }

    #[inline(always)]
    fn piece(&mut self, piece: &Piece) -> ControlFlow<()> {
        self.pieces.extend(
            (piece.depths[0].greater(piece.depths[1]) > self.slack).then_some(piece.shares),
        );
        ControlFlow::Continue(())
    }
}

impl Collider {
    /// The most metres around a place that one call may look at.
    pub(crate) fn widest(&self) -> f64 {
        CELLS as f64 * self.surface.step
    }

    /// No more than the lowest ground within `radius` of a place in plan, and no less than the highest.
    pub(crate) fn relief(&mut self, at: [f64; 2], radius: f64) -> Result<[f64; 2]> {
        let (steps, radius) = (self.surface.steps(at), radius / self.surface.step);
        let [first, last] = [-radius, radius].map(|by| steps.map(|at| whole(at + by)));
        let (mut lowest, mut highest) = (f64::MAX, f64::MIN);
        for row in first[1]..=last[1] {
            for column in first[0]..=last[0] {
                let within = [steps[0] - column as f64, steps[1] - row as f64];
                let gaps = DVec2::from(within.map(|at| ((at - 0.5).abs() - 0.5).at_least(0.0)));
                if gaps.length_squared() > radius.squared() {
                    continue;
                }
                let (_, quad) = self.quad([column, row])?;
                let side = quad.side(within) * std::f64::consts::FRAC_1_SQRT_2;
                for (is_second, gap) in [(false, side), (true, -side)] {
                    if gap <= radius {
                        let (facet, [a, b, c]) = (quad.half(is_second), quad.corners(is_second));
                        let (middle, spread) =
                            (facet.at(within), DVec2::from(facet.rise).length() * radius);
                        lowest = lowest.lesser((middle - spread).greater(a.lesser(b).lesser(c)));
                        highest =
                            highest.greater((middle + spread).lesser(a.greater(b).greater(c)));
                    }
                }
            }
        }
        Ok([lowest, highest])
    }

    /// How deep a point is in rock, if it stays there however it is moved by `aside` in plan and by
    /// `slack` in height.
    pub(crate) fn buried(&mut self, point: DVec3, aside: f64, slack: f64) -> Result<Option<f64>> {
        let depth = self.under(point)?.rock;
        let is_buried = depth > slack
            && self.relief(point.xz().into(), aside.at_most(self.widest()))?[0] - point.y > slack;
        Ok(is_buried.then_some(depth))
    }

    /// The highest ground, structure or water within `radius` of a place in plan that has any part
    /// below `ceiling`. Nothing is looked for once something reaches `enough`.
    pub(crate) fn support(
        &mut self,
        at: [f64; 2],
        radius: f64,
        ceiling: f64,
        enough: f64,
    ) -> Result<f64> {
        let [lowest, highest] = self.relief(at, radius)?;
        let mut top = if lowest <= ceiling { highest } else { f64::MIN };
        let corners = [-radius, radius].map(|by| self.surface.cell(at.map(|at| at + by)).0);
        let [first, last] = corners.map(|cell| cell.map(|n| n >> LEVELS));
        let mut has_rivers = false;
        for index in
            (first[1]..=last[1]).flat_map(|row| (first[0]..=last[0]).map(move |n| [n, row]))
        {
            let tile = self.cache.tile(&self.world, &self.surface, index)?;
            has_rivers |= tile.has_rivers;
            if let Some(works) = tile.works.as_ref().filter(|_| top < enough) {
                top = works.faces.top(at, radius, [top, ceiling], enough).unwrap_or(top);
            }
        }
        if has_rivers && top < enough && lowest <= ceiling {
            let around = [[0.0; 2], [radius, 0.0], [-radius, 0.0], [0.0, radius], [0.0, -radius]];
            for river in self.world.layers().iter().filter_map(|layer| layer.river()) {
                let levels =
                    around.iter().filter_map(|by| river.level_at([at[0] + by[0], at[1] + by[1]]));
                top = levels.fold(top, f64::greater);
            }
        }
        Ok(top)
    }

    /// Whether any ground or void over a place leaves room below `ceiling`.
    pub(crate) fn is_open_below(
        &mut self,
        at: [f64; 2],
        [floor, ceiling]: [f64; 2],
        aside: f64,
        slack: f64,
    ) -> Result<bool> {
        let point = DVec3::new(at[0], ceiling, at[1]);
        if self.buried(point, aside, slack)?.is_none() {
            return Ok(true);
        }
        let (tile, _) = self.quad(self.surface.cell(at).0)?;
        let mut y = ceiling;
        // No void is nearer than its gap, so none is stepped over.
        while tile.works.is_some() && y > floor {
            match tile.void_gap(point.with_y(y), VOID_RANGE) {
                Some(gap) if gap <= slack => return Ok(true),
                gap => y -= gap.unwrap_or(VOID_RANGE).at_least(VOID_STEP),
            }
        }
        Ok(false)
    }

    /// The point of a line that is deepest in rock, and its depth, as [`Collider::buried`] judges it.
    /// Of a line that is longer than a ray may be, only that much is looked at.
    pub(crate) fn deepest(
        &mut self,
        [from, to]: [DVec3; 2],
        aside: f64,
        slack: f64,
    ) -> Result<Option<(DVec3, f64)>> {
        let mut segment = Segment::new(&self.surface, from, to);
        if segment.cells() > MAX_RAY_CELLS {
            segment =
                Segment::new(&self.surface, from, segment.at(MAX_RAY_CELLS / segment.cells()));
        }
        let (mut deepest, mut pieces) = (None::<(DVec3, f64)>, Vec::new());
        for (index, shares) in segment.tiles() {
            let tile = self.cache.tile(&self.world, &self.surface, index)?;
            let walk = Walk { segment: &segment, surface: &self.surface, tile };
            let _ = walk.run(shares, &mut Deep { slack, pieces: &mut pieces });
            // Without voids, the depth over a triangle is greatest at an end.
            let per_share = tile.works.as_ref().map_or(0.0, |_| segment.way.length() / VOID_STEP);
            for [start, end] in pieces.drain(..) {
                let parts = ((end - start) * per_share).at_most(VOID_POINTS) as u32 + 1;
                for n in 0..=parts {
                    let point =
                        segment.at(start + (end - start) * (f64::from(n) / f64::from(parts)));
                    if self.under(point)?.rock > deepest.map_or(slack, |own| own.1) {
                        deepest = self
                            .buried(point, aside, slack)?
                            .map(|depth| (point, depth))
                            .or(deepest);
                    }
                }
            }
        }
        Ok(deepest)
    }
}
