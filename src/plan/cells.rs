//! A section for each of a route's cells, and the rules that keep them from flickering.

use crate::route::section::Section;
use crate::route::spec::RouteSpec;

/// A bridge and a tunnel meet, and either runs to the route's end, across a gap shorter than this
/// share of `min_open`.
const SLIVER: f64 = 0.25;

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub section: Section,
    /// It must keep its section: a run that holds it is lengthened, never dropped.
    pub needed: bool,
}

impl Cell {
    pub fn needing(section: Section) -> Self {
        Self { section, needed: true }
    }
}

pub struct Cells {
    pub all: Vec<Cell>,
    pub closed: bool,
    /// The length of one.
    pub step: f64,
}

/// Neighbouring cells of one section. On a loop they may go on past the last.
#[derive(Clone, Copy)]
pub struct Run {
    pub section: Section,
    pub first: usize,
    pub count: usize,
}

impl Cells {
    /// The cell before (0) or after (1) another.
    pub fn beside(&self, cell: usize, way: usize) -> Option<usize> {
        let count = self.all.len();
        let at_end = cell == [0, count - 1][way];
        (self.closed || !at_end).then(|| (cell + [count - 1, 1][way]) % count)
    }

    pub fn of(&self, run: Run) -> impl Iterator<Item = usize> + use<> {
        let count = self.all.len();
        (run.first..run.first + run.count).map(move |cell| cell % count)
    }

    pub fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (first, &Cell { section, .. }) in self.all.iter().enumerate() {
            match runs.last_mut() {
                Some(run) if run.section == section => run.count += 1,
                _ => runs.push(Run { section, first, count: 1 }),
            }
        }
        if let [first, .., last] = &mut runs[..]
            && self.closed
            && first.section == last.section
        {
            last.count += first.count;
            runs.remove(0);
        }
        runs
    }

    /// Gives every bridge, tunnel and gap between them its least length.
    pub fn settle(&mut self, spec: &RouteSpec) {
        self.close_gaps(spec.min_open, 0.0);
        for run in self.runs() {
            let least = match run.section {
                Section::Open => continue,
                Section::Bridge => spec.bridge.min_length,
                Section::Tunnel => spec.tunnel.min_length,
            };
            if self.of(run).any(|cell| self.all[cell].needed) {
                self.lengthen(run, least);
            } else if (run.count as f64) * self.step < least {
                self.of(run).for_each(|cell| self.all[cell].section = Section::Open);
            }
        }
        self.close_gaps(spec.min_open, SLIVER * spec.min_open);
    }

    fn ends(&self, run: Run) -> [usize; 2] {
        [run.first, (run.first + run.count - 1) % self.all.len()]
    }

    /// Closes open runs shorter than `alike` between two of a section, and others shorter than `any`.
    fn close_gaps(&mut self, alike: f64, any: f64) {
        for run in self.runs().into_iter().filter(|run| run.section == Section::Open) {
            let ends = self.ends(run);
            let [before, after] =
                [0, 1].map(|way| self.beside(ends[way], way).map(|cell| self.all[cell].section));
            if (run.count as f64) * self.step < if before == after { alike } else { any } {
                for (n, cell) in self.of(run).enumerate() {
                    let nearer =
                        if 2 * n < run.count { before.or(after) } else { after.or(before) };
                    self.all[cell].section = nearer.unwrap_or_default();
                }
            }
        }
    }

    /// Takes open cells from both sides in turn.
    fn lengthen(&mut self, run: Run, least: f64) {
        let (mut ends, mut count, mut way, mut blocked) = (self.ends(run), run.count, 0, 0);
        while (count as f64) * self.step < least && blocked < 2 {
            match self.beside(ends[way], way) {
                Some(cell) if self.all[cell].section == Section::Open => {
                    self.all[cell].section = run.section;
                    (ends[way], count, blocked) = (cell, count + 1, 0);
                }
                _ => blocked += 1,
            }
            way = 1 - way;
        }
    }
}
