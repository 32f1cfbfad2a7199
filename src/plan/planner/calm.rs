//! Remembers where drained land has no river and one level of still water. That is nearly everywhere, and
//! asking the land itself at every post would take half of a plan's time.

use std::cell::Cell;

use glam::DVec2;

use crate::error::{Result, try_filled};
use crate::math::{Pair, Rect};
use crate::terrain::drainage::Drainage;
use crate::terrain::water::Waters;

/// A square's side, in cells of the land's lattice.
const SIDE: f64 = 4.0;
/// The squares that are kept. Each has one slot, and those of the next row lie `ROW` further on.
const SLOTS: usize = 1 << 14;
const ROW: usize = 131;
/// Keeps the numbers of squares above 0, so that casting rounds them down.
const OFFSET: f64 = (1_u64 << 40) as f64;

pub struct Calm<'a> {
    land: &'a Drainage,
    side: f64,
    squares: Vec<Cell<([u64; 2], Option<f64>)>>,
}

impl<'a> Calm<'a> {
    /// For the drained land among some `waters`, unless there is none or it has a mask.
    pub fn of(waters: &Waters<'a>) -> Result<Option<Self>> {
        let land = waters.0.iter().find_map(|body| body.drainage().filter(|_| !body.is_masked()));
        let squares = try_filled(Cell::new(([0; 2], None)), if land.is_some() { SLOTS } else { 0 }, "")?;
        Ok(land.map(|land| Self { land, side: SIDE * land.law().step(), squares }))
    }

    /// The level of the still water of `land` at a place, if it is known that no river runs there.
    #[inline]
    pub fn level(&self, land: &Drainage, at: DVec2) -> Option<f64> {
        let square = (at / self.side + OFFSET).to_array().both(|own| own as i64 as u64);
        let slot = &self.squares[(square[0] as usize).wrapping_add((square[1] as usize).wrapping_mul(ROW)) % SLOTS];
        if slot.get().0 != square {
            let middle = square.map(|own| (own as f64 - OFFSET + 0.5) * self.side);
            slot.set((square, self.land.calm(Rect::around(middle, 0.51 * self.side))));
        }
        slot.get().1.filter(|_| std::ptr::eq(land, self.land))
    }
}
