//! Offences as CSV. Those of one player and kind that follow closely are one row.

use std::collections::{HashMap, VecDeque};
use std::io::Write;

use cutfill::{Cheat, Offence};

use crate::csv_out::{Table, as_text};
use crate::failure::Outcome;

/// The most seconds between two offences of one row.
const PAUSE: f64 = 1.0;
/// The most rows that are held open. Beyond that, the oldest is printed.
const MAX_OPEN: usize = 4096;

struct Episode {
    name: String,
    span: [f64; 2],
    worst: Offence,
    count: u64,
}

pub struct Episodes<'a> {
    table: Table<'a>,
    open: VecDeque<Episode>,
    /// For each player and cheat, the number of the latest row, while that is open.
    latest: HashMap<(u32, &'static str), u64>,
    /// How many have been printed.
    rows: u64,
}

impl<'a> Episodes<'a> {
    pub fn new(out: &'a mut dyn Write) -> Outcome<Self> {
        Ok(Self {
            table: Table::new(out, "player,cheat,time,until,x,y,z,size,count")?,
            open: VecDeque::new(),
            latest: HashMap::new(),
            rows: 0,
        })
    }

    pub fn add(&mut self, offence: Offence, name: impl FnOnce(u32) -> String) -> Outcome {
        let key = (offence.player, offence.cheat.name());
        let latest = self.latest.get(&key).map(|row| &mut self.open[(row - self.rows) as usize]);
        if let Some(own) = latest.filter(|own| (offence.time - own.span[1]).abs() <= PAUSE) {
            (own.span[1], own.count) = (offence.time, own.count + 1);
            own.worst = if offence.size > own.worst.size { offence } else { own.worst };
            return Ok(());
        }
        if self.open.len() == MAX_OPEN {
            self.print_first()?;
        }
        self.latest.insert(key, self.rows + self.open.len() as u64);
        self.open.push_back(Episode {
            name: name(offence.player),
            span: [offence.time; 2],
            worst: offence,
            count: 1,
        });
        Ok(())
    }

    fn print_first(&mut self) -> Outcome {
        let Episode { name, span, worst, count } = self.open.pop_front().expect("one is open");
        let key = (worst.player, worst.cheat.name());
        if self.latest[&key] == self.rows {
            self.latest.remove(&key);
        }
        let measured = worst.position.into_iter().chain([worst.size]);
        let measured = measured.map(|own| {
            if worst.cheat == Cheat::WrongDigest { String::new() } else { own.to_string() }
        });
        let cells =
            [as_text(&name), worst.cheat.name().into(), span[0].to_string(), span[1].to_string()];
        self.rows += 1;
        self.table.row(cells.into_iter().chain(measured).chain([count.to_string()]))
    }

    /// Gives the number of rows.
    pub fn finish(mut self) -> Outcome<u64> {
        while !self.open.is_empty() {
            self.print_first()?;
        }
        self.table.finish().map(|()| self.rows)
    }
}
