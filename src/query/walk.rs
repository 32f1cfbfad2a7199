//! A straight line's way over the cells, in order. Blocks that it passes clear of are skipped whole.

use std::ops::ControlFlow;

use glam::{DVec3, Vec3Swizzles};

use super::surface::{Facet, Surface, whole};
use super::tile::{CELLS, FINEST, LEVELS, Tile};
use crate::math::{Lanes, Pair};

/// The most cells that a ray may cross along an axis.
pub const MAX_RAY_CELLS: f64 = 65_536.0;
/// In cells: more than a place on a line is ever wrong by rounding.
const ROOM: f64 = 0.01;

/// A line from one point to another. Places on it are shares from 0 to 1.
#[derive(Clone, Copy)]
pub struct Segment {
    pub from: DVec3,
    pub way: DVec3,
    /// Both in plan, in steps.
    start: [f64; 2],
    run: [f64; 2],
}

impl Segment {
    pub fn new(surface: &Surface, from: DVec3, to: DVec3) -> Self {
        let [start, end] = [from, to].both(|point| surface.steps(point.xz().into()));
        Self { from, way: to - from, start, run: [end[0] - start[0], end[1] - start[1]] }
    }

    /// As much of it as a ray may have.
    pub fn shortened(self) -> Self {
        let share = MAX_RAY_CELLS / self.cells().at_least(MAX_RAY_CELLS);
        Self { way: self.way * share, run: self.run.both(|run| run * share), ..self }
    }

    #[inline(always)]
    pub fn at(&self, share: f64) -> DVec3 {
        self.from + self.way * share
    }

    /// The most cells that it crosses along an axis.
    pub fn cells(&self) -> f64 {
        self.run[0].abs().greater(self.run[1].abs())
    }

    /// The share at which it crosses a line of the grid, and whether it is beyond that line afterwards.
    #[inline(always)]
    fn crossing(&self, axis: usize, line: i64) -> (f64, bool) {
        let (ahead, run) = (line as f64 - self.start[axis], self.run[axis]);
        if run == 0.0 { (f64::MAX, ahead > 0.0) } else { (ahead / run, run > 0.0) }
    }

    /// Each tile that it crosses, and the shares between which it does.
    pub fn tiles(self) -> impl Iterator<Item = ([i64; 2], [f64; 2])> {
        let (mut index, mut reached) = (self.start.both(|at| whole(at) >> LEVELS), Some(0.0));
        std::iter::from_fn(move || {
            let (start, here) = (reached?, index);
            let exits = [0, 1].both(|axis| {
                self.crossing(axis, (index[axis] + i64::from(self.run[axis] > 0.0)) << LEVELS).0
            });
            let axis = usize::from(exits[1] < exits[0]);
            let end = exits[axis].greater(start).at_most(1.0);
            index[axis] += if self.run[axis] > 0.0 { 1 } else { -1 };
            reached = (end < 1.0).then_some(end);
            Some((here, [start, end]))
        })
    }
}

/// A part of a line that lies over one triangle.
pub struct Piece {
    pub shares: [f64; 2],
    /// How far under the triangle its ends are.
    pub depths: [f64; 2],
    pub facet: Facet,
}

/// What a walk is for.
pub trait Visitor {
    /// Whether to look closer at a block, given the line's lowest and highest there, and the ground's.
    fn enters(&mut self, line: [f64; 2], ground: [f64; 2]) -> bool;
    fn piece(&mut self, piece: &Piece) -> ControlFlow<()>;
}

pub struct Walk<'a> {
    pub segment: &'a Segment,
    pub surface: &'a Surface,
    pub tile: &'a Tile,
}

impl Walk<'_> {
    pub fn run(&self, shares: [f64; 2], visitor: &mut impl Visitor) -> ControlFlow<()> {
        // A player's step is short, so it begins at the smallest block that holds it with room to spare.
        let Segment { start, run, .. } = *self.segment;
        let [columns, rows] = [0, 1].both(|axis| {
            let [a, b] = shares.both(|share| start[axis] + run[axis] * share);
            let cell =
                |at: f64| (whole(at) - self.tile.first[axis]).clamp(0, CELLS as i64 - 1) as usize;
            [cell(a.lesser(b) - ROOM), cell(a.greater(b) + ROOM)]
        });
        let differing = (columns[0] ^ columns[1]) | (rows[0] ^ rows[1]);
        let level = (usize::BITS - differing.leading_zeros()).max(FINEST);
        self.block(level, [columns[0], rows[0]].both(|n| n >> level << level), shares, visitor)
    }

    fn block(
        &self,
        level: u32,
        cell: [usize; 2],
        [start, end]: [f64; 2],
        visitor: &mut impl Visitor,
    ) -> ControlFlow<()> {
        if level == 0 {
            return self.cell(cell, [start, end], visitor);
        }
        if level >= FINEST {
            let [a, b] =
                [start, end].both(|share| self.segment.from.y + self.segment.way.y * share);
            if !visitor.enters([a.lesser(b), a.greater(b)], self.tile.bounds(level, cell)) {
                return ControlFlow::Continue(());
            }
        }
        let half = 1 << (level - 1);
        let middles = [0, 1].both(|axis| {
            self.segment.crossing(axis, self.tile.first[axis] + (cell[axis] + half) as i64)
        });
        let mut reached = start;
        loop {
            let (mut quarter, mut next) = (cell, end);
            for (axis, (share, is_beyond_after)) in middles.into_iter().enumerate() {
                let has_crossed = share <= reached;
                quarter[axis] += if has_crossed == is_beyond_after { half } else { 0 };
                next = if has_crossed { next } else { next.lesser(share) };
            }
            self.block(level - 1, quarter, [reached, next], visitor)?;
            if next >= end {
                return ControlFlow::Continue(());
            }
            reached = next;
        }
    }

    #[inline(always)]
    fn cell(
        &self,
        cell: [usize; 2],
        [start, end]: [f64; 2],
        visitor: &mut impl Visitor,
    ) -> ControlFlow<()> {
        assert!(cell[0] < CELLS && cell[1] < CELLS);
        let (Segment { from, way, start: first, run }, quad) =
            (self.segment, self.tile.quad(self.surface, cell));
        let origin =
            [0, 1].both(|axis| first[axis] - (self.tile.first[axis] + cell[axis] as i64) as f64);
        let within = |share: f64| [origin[0] + run[0] * share, origin[1] + run[1] * share];
        let mut visit = |shares: [f64; 2], is_second: bool| {
            let facet = quad.half(is_second);
            let depths = shares.both(|share| facet.at(within(share)) - (from.y + way.y * share));
            visitor.piece(&Piece { shares, depths, facet })
        };
        let [before, after] = [start, end].both(|share| quad.side(within(share)));
        if before * after >= 0.0 {
            return visit([start, end], before + after > 0.0);
        }
        let middle = start + (end - start) * (before / (before - after));
        visit([start, middle], before > 0.0)?;
        visit([middle, end], after > 0.0)
    }
}
