//! Where a body would be in rock. Every answer errs towards room for it, as an audit must.

use std::f64::consts::SQRT_2;
use std::ops::ControlFlow;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::Collider;
use super::rays::PIECE_STEPS;
use super::tile::{CELLS, FINEST, LEVELS, VOID_RANGE};
use super::walk::{Piece, Segment, Visitor, Walk};
use crate::error::Result;
use crate::math::{Lanes, Pair, Rect};

/// The most metres between the points that are tried against voids.
const VOID_STEP: f64 = 0.25;

/// The point of a line that is deepest in rock so far, and its depth.
type Deepest = Option<(DVec3, f64)>;

/// Collects the parts of a line that lie deeper under the ground than `least`.
struct Deep {
    least: f64,
    /// Each one's shares, and the depths there.
    pieces: Vec<[[f64; 2]; 2]>,
    steps: u64,
}

impl Visitor for Deep {
    #[inline(always)]
    fn enters(&mut self, line: [f64; 2], ground: [f64; 2]) -> bool {
        self.steps += PIECE_STEPS / 2;
        line[0] + self.least < ground[1]
    }

    #[inline(always)]
    fn piece(&mut self, piece: &Piece) -> ControlFlow<()> {
        self.steps += PIECE_STEPS;
        if piece.depths[0].greater(piece.depths[1]) > self.least {
            self.pieces.push([piece.shares, piece.depths]);
        }
        ControlFlow::Continue(())
    }
}

impl Collider {
    /// The most metres around a place that one call may look at.
    pub(crate) fn widest(&self) -> f64 {
        CELLS as f64 * self.surface.step
    }

    /// No more than the lowest ground in a small `area`, from the pyramid alone.
    #[inline]
    pub(super) fn lowest_ground(&mut self, area: Rect) -> Result<f64> {
        let [first, last] = [area.min, area.max].both(|at| self.surface.cell(at).0);
        let span = (last[0] - first[0]).max(last[1] - first[1]).max(1);
        let (level, mut lowest) = (span.ilog2().clamp(FINEST, LEVELS), f64::MAX);
        for row in first[1] >> level..(last[1] >> level) + 1 {
            for column in first[0] >> level..(last[0] >> level) + 1 {
                let cell = [column << level, row << level];
                let tile =
                    self.cache.tile(&self.world, &self.surface, cell.both(|n| n >> LEVELS))?;
                lowest = lowest.lesser(tile.bounds(level, cell.both(|n| n as usize % CELLS))[0]);
                self.steps += 20;
            }
        }
        Ok(lowest)
    }

    /// How deep a point is in rock, if it stays there however it is moved by `aside` in plan and by
    /// `slack` in height.
    pub(crate) fn buried(&mut self, point: DVec3, aside: f64, slack: f64) -> Result<Option<f64>> {
        let (depth, at, aside) =
            (self.under(point)?.rock, point.xz().into(), aside.at_most(self.widest()));
        if depth <= slack {
            return Ok(None);
        }
        let mut lowest = self.lowest_ground(Rect::around(at, aside))?;
        if lowest - point.y <= slack {
            lowest = f64::MAX;
            self.each_facet(at, aside, |[low, _], _| lowest = lowest.lesser(low))?;
        }
        Ok((lowest - point.y > slack).then_some(depth))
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
        if self.is_tired() || self.buried(point, aside, slack)?.is_none() {
            return Ok(true);
        }
        let has_voids =
            self.objects.has_hollows || self.quad(self.surface.cell(at).0)?.0.works.is_some();
        let mut y = ceiling;
        // No void is nearer than its gap, so none is stepped over.
        while has_voids && y > floor {
            let gap = self.void_gap(point.with_y(y), VOID_RANGE)?;
            self.steps += 50;
            if (gap < VOID_RANGE && gap <= slack) || self.is_tired() {
                return Ok(true);
            }
            y -= gap.at_least(VOID_STEP);
        }
        Ok(false)
    }

    /// Whether all of a level disc is buried.
    pub(crate) fn is_all_rock(
        &mut self,
        middle: DVec3,
        radius: f64,
        aside: f64,
        slack: f64,
    ) -> Result<bool> {
        // Squares, each with half its side. One that is not surely in rock is divided.
        let mut waiting = vec![(middle, radius)];
        while let Some((centre, half)) = waiting.pop() {
            let square = Rect::around(centre.xz().into(), half);
            if square.gap_squared(&Rect::around(middle.xz().into(), 0.0)) > radius.squared() {
                continue;
            }
            let is_inside = centre.distance(middle) <= radius;
            if self.is_tired() || (is_inside && self.buried(centre, aside, slack)?.is_none()) {
                return Ok(false);
            }
            let clear = SQRT_2 * half + slack;
            let is_rock = clear < VOID_RANGE
                && half + aside <= self.widest()
                && self.lowest_ground(square.grown(aside))? - centre.y > slack
                && self.void_gap(centre, VOID_RANGE)? > clear;
            self.steps += 50;
            if !is_rock && 2.0 * half > VOID_STEP {
                let quarters =
                    [[-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5], [0.5, 0.5]].map(DVec2::from);
                waiting.extend(
                    quarters.map(|way| (centre + DVec3::new(way.x, 0.0, way.y) * half, 0.5 * half)),
                );
            }
        }
        Ok(true)
    }

    /// The point of a line that is deepest in rock, and its depth, as [`Collider::buried`] judges it.
    /// Of a line that is longer than a ray may be, only that much is looked at.
    pub(crate) fn deepest(
        &mut self,
        [from, to]: [DVec3; 2],
        aside: f64,
        slack: f64,
    ) -> Result<Deepest> {
        let segment = Segment::new(&self.surface, from, to).shortened();
        let (mut deepest, mut deep) = (None, Deep { least: slack, pieces: Vec::new(), steps: 0 });
        for (index, [start, end]) in segment.tiles() {
            if self.is_tired() {
                break;
            }
            let tile = self.cache.tile(&self.world, &self.surface, index)?;
            // Most lines under the ground stay in their tunnel.
            let is_under =
                tile.works.is_some() && segment.at(start).y < tile.bounds(LEVELS, [0; 2])[0];
            let run =
                is_under.then(|| tile.void_run(segment.at(start), segment.way, &mut self.steps));
            let start = start + run.flatten().unwrap_or(0.0);
            if start > end {
                continue;
            }
            deep.least = deepest.map_or(slack, |(_, depth)| depth);
            deep.pieces.clear();
            let _ = Walk { segment: &segment, surface: &self.surface, tile }
                .run([start, end], &mut deep);
            let has_voids = tile.works.is_some() || self.objects.has_hollows;
            self.steps += std::mem::take(&mut deep.steps);

            // Without voids, the depth over a triangle is greatest at an end. The deepest is tried first, as
            // it mostly rules out all others.
            let ends = deep
                .pieces
                .iter()
                .flat_map(|&[shares, depths]| [0, 1].both(|n| (shares[n], depths[n])));
            let likeliest =
                ends.clone().reduce(|best, own| if own.1 > best.1 { own } else { best });
            for (share, depth) in likeliest.into_iter().chain(ends) {
                if depth > deepest.map_or(slack, |own| own.1) && !self.is_tired() {
                    self.deepen(&mut deepest, segment.at(share), aside, slack)?;
                }
            }
            for &[shares, _] in deep.pieces.iter().filter(|_| has_voids) {
                self.march(&mut deepest, (&segment, index), shares, aside, slack)?;
            }
        }
        Ok(deepest)
    }

    fn deepen(
        &mut self,
        deepest: &mut Deepest,
        point: DVec3,
        aside: f64,
        slack: f64,
    ) -> Result<()> {
        if let Some(depth) = self
            .buried(point, aside, slack)?
            .filter(|&depth| deepest.is_none_or(|own| depth > own.1))
        {
            *deepest = Some((point, depth));
        }
        Ok(())
    }

    /// Looks for rock between the voids on a piece of a line, which lies over the tile of an index.
    fn march(
        &mut self,
        deepest: &mut Deepest,
        (segment, index): (&Segment, [i64; 2]),
        [mut share, end]: [f64; 2],
        aside: f64,
        slack: f64,
    ) -> Result<()> {
        let step = VOID_STEP / segment.way.length().at_least(1e-9);
        // Beyond the range in which voids are known, one point is as good as another.
        while share + step < end && deepest.is_none_or(|own| own.1 < VOID_RANGE) && !self.is_tired()
        {
            share += step;
            let tile = self.cache.tile(&self.world, &self.surface, index)?;
            match tile.void_run(segment.at(share), segment.way, &mut self.steps) {
                Some(run) => share += run,
                None => self.deepen(deepest, segment.at(share), aside, slack)?,
            }
        }
        Ok(())
    }
}
