//! What the dispatcher has told one train.

use crate::error::Result;
use crate::sim::bytes::{Put, Reader, malformed};

/// The most ways that a train holds ahead, and likewise crossings.
pub const MAX_HELD: usize = 4096;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Orders {
    /// The ways after the one that its front is on, in order.
    pub reserved: Vec<u32>,
    /// The crossings ahead that it may pass: twice each one's index, and 1 more on its second side.
    pub claims: Vec<u32>,
    /// The index among its `stations` of the one that it calls at next.
    pub station: u32,
    /// The way among those that it holds on which it turns back before that.
    pub turn: Option<u32>,
    /// Whether `turn` is known.
    pub is_planned: bool,
    /// Whether it needs more track, and whether that has been refused.
    pub wants: bool,
    pub is_refused: bool,
    /// The ticks for which it has stood without dwelling.
    pub waited: u32,
    /// The metres that it may go. It is worked out anew for each tick.
    pub limit: Option<f64>,
}

impl Orders {
    /// Gives up all that it holds, as when it turns back or the track changes.
    pub fn release(&mut self) {
        *self = Self { station: self.station, ..Self::default() };
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        for list in [&self.reserved, &self.claims] {
            out.count(list.len() as u64);
            list.iter().for_each(|&index| _ = out.count(index));
        }
        out.count(self.station).count(self.turn.map_or(0, |way| way + 1)).count(self.waited);
        out.extend([self.is_planned, self.wants, self.is_refused].map(u8::from));
    }

    /// There are some `counts` of ways, of crossings' sides and of stations.
    pub fn read(from: &mut Reader, counts: [usize; 3]) -> Result<Self> {
        let mut list = |count: usize| {
            let length = Some(from.count::<usize>()?).filter(|&length| length <= MAX_HELD);
            let index = |_| {
                Some(from.count::<u32>()?)
                    .filter(|&n| (n as usize) < count)
                    .ok_or_else(|| malformed("a train's orders"))
            };
            (0..length.ok_or_else(|| malformed("a train's orders"))?)
                .map(index)
                .collect::<Result<Vec<_>>>()
        };
        let (reserved, claims) = (list(counts[0])?, list(counts[1])?);
        let (station, turn, waited) =
            (from.count::<u32>()?, from.count::<u32>()?.checked_sub(1), from.count()?);
        let [is_planned, wants, is_refused] = [from.flag()?, from.flag()?, from.flag()?];
        if station as usize >= counts[2].max(1) {
            return Err(malformed("a train's orders"));
        }
        Ok(Self {
            reserved,
            claims,
            station,
            turn,
            is_planned,
            wants,
            is_refused,
            waited,
            limit: None,
        })
    }
}
