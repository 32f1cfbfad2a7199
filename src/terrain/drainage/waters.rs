//! The water of a `drainage` layer at one place: its rivers, and its lakes and sea, which stand still.

use glam::DVec2;

use super::Drainage;
use super::block::Block;
use super::channels::{BANK_CELLS, Piece};
use super::sample::Finder;
use crate::math::{Lanes, Pair, Rect};

/// The share by which pieces count as longer, so that rounding lets no line pass between two.
const OVERLAP: f64 = 1e-6;

/// A river, where it is nearest to a place.
#[derive(Clone, Copy, Debug)]
pub struct Stream {
    pub level: f64,
    pub width: f64,
    /// A unit vector that points downstream.
    pub direction: DVec2,
}

impl Stream {
    fn of(piece: &Piece, at: [f64; 2]) -> Self {
        let own = piece.beside(at);
        Self {
            level: own.level,
            width: 2.0 * own.half_width,
            direction: -piece.chord.normalize_or_zero(),
        }
    }
}

impl Block {
    /// The river whose middle is nearest for its width, if its water is within `range`. So along a river's
    /// middle, the level is always that river's. `range` must be at most a bank's width.
    fn stream(&self, at: [f64; 2], range: f64) -> Option<Stream> {
        let (mut least, mut best) = (f64::INFINITY, None);
        self.channels.each_near(&Rect::around(at, 0.0), |piece| {
            let own = piece.beside(at);
            let share = own.distance / (own.half_width + range);
            // Of two that are equally near, the order in which they are met must not decide.
            let is_tie = share == least && best.is_some_and(|best: &Piece| piece.precedes(best));
            if share < 1.0 && (share < least || is_tie) {
                (least, best) = (share, Some(piece));
            }
        });
        best.map(|piece| Stream::of(piece, at))
    }
}

impl Drainage {
    /// The level of the lake that may stand at a place, or else the sea's.
    pub fn still(&self, at: [f64; 2]) -> f64 {
        let mut finder = Finder::new(self);
        let (block, at) = finder.find(at);
        block.still(at)
    }

    /// The level of the water at a place, whatever the ground there, and the way that it flows.
    pub fn surface(&self, at: [f64; 2]) -> (f64, DVec2) {
        let mut finder = Finder::new(self);
        let (block, at) = finder.find(at);
        match (block.still(at), block.stream(at, 0.0)) {
            // A lake ends where its river leaves it, though its area goes on a little.
            (still, Some(river)) if river.level != still => (river.level, river.direction),
            (still, _) => (still, DVec2::ZERO),
        }
    }

    /// The running water within `range` of a place, if the place is on its banks.
    pub fn stream(&self, at: [f64; 2], range: f64) -> Option<Stream> {
        self.still_and_stream(&mut Finder::new(self), at, range).1
    }

    /// Both [`Drainage::still`] and [`Drainage::stream`]. A `finder` that is kept saves looking for the block.
    pub fn still_and_stream(
        &self,
        finder: &mut Finder,
        at: [f64; 2],
        range: f64,
    ) -> (f64, Option<Stream>) {
        let (block, at) = finder.find(at);
        let (still, range) = (block.still(at), range.lesser(BANK_CELLS * self.law.step()));
        (still, block.stream(at, range).filter(|river| river.level != still))
    }

    /// The level of its still water, if that is the same all over a small `area` that has no river's banks.
    pub fn calm(&self, area: Rect) -> Option<f64> {
        let [first, last] = [area.min, area.max].both(|at| self.address(at));
        if self.key(&first, 0) != self.key(&last, 0) {
            return None;
        }
        let (block, local) =
            (self.block(self.key(&first, 0)), Rect { min: first.local, max: last.local });
        let mut has_river = false;
        block.channels.each_near(&local, |_| has_river = true);
        block.even_still(&local).filter(|_| !has_river)
    }

    /// The level of its still water, and how far a river's edge is: exactly on its banks, and roughly beyond.
    pub fn nearness(&self, at: [f64; 2]) -> [f64; 2] {
        let (mut finder, bank) = (Finder::new(self), BANK_CELLS * self.law.step());
        let (block, at) = finder.find(at);
        let mut least = f64::INFINITY;
        block.channels.each_near(&Rect::around(at, 0.0), |piece| {
            let own = piece.beside(at);
            least = least.lesser(own.distance - own.half_width);
        });
        [block.still(at), if least < bank { least } else { block.dampness(at)[1].greater(bank) }]
    }

    /// The running water whose middle crosses a short straight line first, with the share of the line at
    /// which it does.
    pub fn crossing(&self, [from, to]: [DVec2; 2]) -> Option<(f64, Stream)> {
        let (mut finder, mut first, line) = (Finder::new(self), None::<(f64, Stream)>, to - from);
        let (block, start) = finder.find(from.into());
        block.channels.each_near(&Rect::around(start, line.length()), |piece| {
            let (offset, turn) = (piece.from - DVec2::from(start), line.perp_dot(piece.chord));
            let [share, along] =
                [offset.perp_dot(piece.chord) / turn, offset.perp_dot(line) / turn];
            if (0.0..first.map_or(1.0, |own| own.0)).contains(&share)
                && (-OVERLAP..1.0 + OVERLAP).contains(&along)
            {
                let at = (DVec2::from(start) + line * share).into();
                first = Some((share, Stream::of(piece, at)))
                    .filter(|own| own.1.level != block.still(at))
                    .or(first);
            }
        });
        first
    }
}
