//! Remembers where drained land has no river and one level of still water. That is nearly everywhere, and
//! asking the land itself at every post would take half of a plan's time.

use std::cell::{Cell, RefCell};

use glam::DVec2;

use crate::error::{Result, try_filled};
use crate::math::{Pair, Rect};
use crate::terrain::drainage::Drainage;
use crate::terrain::drainage::sample::Finder;
use crate::terrain::drainage::waters::Stream;
use crate::terrain::water::{Body, Waters};

/// A square's side, in cells of the land's lattice.
const SIDE: f64 = 2.0;
/// The squares that are kept. Each has one slot, and those of the next row lie `ROW` further on.
const SLOTS: usize = 1 << 14;
const ROW: usize = 131;
/// Keeps the numbers of squares above 0, so that casting rounds them down.
const OFFSET: f64 = (1_u64 << 40) as f64;

pub struct Calm<'a> {
    land: &'a Drainage,
    finder: RefCell<Finder<'a>>,
    side: f64,
    squares: Vec<Cell<([u64; 2], Option<f64>)>>,
}

impl<'a> Calm<'a> {
    /// For the drained land among some `waters`, unless there is none or it has a mask.
    pub fn of(waters: &Waters<'a>) -> Result<Option<Self>> {
        let land = waters.0.iter().find_map(|body| body.drainage().filter(|_| !body.is_masked()));
        let squares =
            try_filled(Cell::new(([0; 2], None)), if land.is_some() { SLOTS } else { 0 }, "")?;
        Ok(land.map(|land| Self {
            land,
            finder: Finder::new(land).into(),
            side: SIDE * land.law().step(),
            squares,
        }))
    }

    /// The level of a body's still water at a place, and its running water within `range`, if the body is this land.
    #[inline]
    pub fn water(&self, body: &Body, at: DVec2, range: f64) -> Option<(f64, Option<Stream>)> {
        let land = body.drainage().filter(|&land| std::ptr::eq(land, self.land))?;
        let square = (at / self.side + OFFSET).to_array().both(|own| own as i64 as u64);
        let slot = &self.squares
            [(square[0] as usize).wrapping_add((square[1] as usize).wrapping_mul(ROW)) % SLOTS];
        if slot.get().0 != square {
            let middle = square.both(|own| (own as f64 - OFFSET + 0.5) * self.side);
            slot.set((square, self.land.calm(Rect::around(middle, 0.51 * self.side))));
        }
        let asked = || land.still_and_stream(&mut self.finder.borrow_mut(), at.into(), range);
        Some(slot.get().1.map_or_else(asked, |level| (level, None)))
    }
}
