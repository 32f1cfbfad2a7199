//! Where a route passes over or under another leg, and the earthworks of one would destroy the other.
//!
//! A route bridges an earlier one, or itself. An earlier route never changes, so to pass under
//! one it takes a tunnel.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cells::{Cell, Cells};
use super::stations::{FINDING, SPACING, Stations};
use crate::budget::Budget;
use crate::error::Result;
use crate::math::tree::{Bounds, Tree};
use crate::math::{Lanes, Rect, inserted};
use crate::route::Route;
use crate::route::junctions::meeting::Meeting;
use crate::route::section::Section;
use crate::terrain::earthworks::chord::CrossSection;

/// Legs within these metres of height cross on the level.
const LEVEL: f64 = 0.5;
/// A cut deeper than these metres undermines a formation.
const UNDERMINED: f64 = 0.05;
/// A route is crowded if each of its groups of stations has so many others near it, on average.
const CROWDED: usize = 32;

/// A station of another leg, seen from one of ours.
struct Other {
    section: Section,
    cross_section: CrossSection,
    is_ours: bool,
    /// Our formation's height over its.
    rise: f64,
    /// From our formation's edge to its, in plan: below 0 where they overlap.
    gap: f64,
}

/// What is known of some stations, so that a search can pass them by.
#[derive(Clone, Copy)]
struct Legs {
    /// Around their middles, and the half width of their widest formation.
    rect: Rect,
    half_width: f64,
    /// The lowest formation that is not in a tunnel: only over such can ours pass.
    lowest: f64,
    /// The highest open formation of an earlier route: only under such can ours pass.
    highest: f64,
}

impl Bounds for Legs {
    fn rect(&self) -> &Rect {
        &self.rect
    }

    fn join(self, other: Self) -> Self {
        let (lowest, highest) =
            (self.lowest.lesser(other.lowest), self.highest.greater(other.highest));
        let half_width = self.half_width.greater(other.half_width);
        Self { rect: self.rect.union(other.rect), half_width, lowest, highest }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Passing {
    Under,
    Over,
}

pub struct Crossings<'a> {
    /// The earlier routes, then ours.
    routes: &'a [Route],
    stations: &'a Stations,
    /// The stations near ours, in runs on one route each, and an index of those.
    runs: Vec<(usize, Range<usize>)>,
    tree: Tree<Legs>,
    budget: &'a Budget,
}

impl<'a> Crossings<'a> {
    pub fn new(
        routes: &'a [Route],
        stations: &'a Stations,
        cells: &Cells,
        budget: &'a Budget,
    ) -> Result<Self> {
        let line = stations.line(routes.len() - 1);
        let range = stations.widest + stations.furthest_reach + 2.0 * SPACING;
        let areas = line.groups().map(|group| group.grown(range));
        let (mut runs, meetings) = stations.groups_near(areas, routes.len(), budget)?;
        // In a coil, the rectangles of whole groups all overlap, and would rule nothing out.
        if meetings > CROWDED * line.groups().len() {
            let singly = |(route, run): (usize, Range<usize>)| run.map(move |n| (route, n..n + 1));
            runs = runs.into_iter().flat_map(singly).collect();
        }
        budget.spend_on(runs.iter().map(|(_, run)| run.len()).sum(), 10 * FINDING)?;
        let bare = Self { routes, stations, runs, tree: Tree::numbered(Vec::new())?, budget };
        let legs = |(route, run): &(usize, Range<usize>)| {
            let all = run.clone().map(|n| bare.legs(cells, *route, n));
            all.reduce(Legs::join).expect("no run is empty")
        };
        Ok(Self { tree: Tree::new(bare.runs.iter().map(legs))?, ..bare })
    }

    fn legs(&self, cells: &Cells, route: usize, n: usize) -> Legs {
        let (line, floor) = (self.stations.line(route), self.floor(route, n));
        let (section, is_earlier) = (self.section(cells, route, n), route + 1 < self.routes.len());
        Legs {
            rect: Rect::around(line.stations[n].at, 0.0),
            half_width: line.cross_section.half_width,
            lowest: if section == Section::Tunnel { f64::MAX } else { floor },
            highest: if section == Section::Open && is_earlier { floor } else { f64::MIN },
        }
    }

    /// The height of a station's formation.
    fn floor(&self, route: usize, n: usize) -> f64 {
        self.stations.line(route).stations[n].y - self.routes[route].spec().formation.depth
    }

    fn section(&self, cells: &Cells, route: usize, n: usize) -> Section {
        match route + 1 == self.routes.len() {
            true => cells.all[n].section,
            false => self.routes[route].section_at(self.stations.line(route).s(n)),
        }
    }

    /// A planner may lay legs side by side, and has priced the structures that keep them from harm.
    fn is_planned(&self) -> bool {
        self.routes[self.routes.len() - 1].spec().plan.is_some()
    }

    /// Marks the cells that need a bridge or a tunnel, and returns whether there were any.
    pub fn mark(&self, cells: &mut Cells) -> Result<bool> {
        let ours = self.routes.len() - 1;
        let (own, cover) =
            (self.stations.line(ours).cross_section, self.routes[ours].spec().tunnel.cover);
        let under = self.spread(cells, Passing::Under, &|other| {
            let passes =
                !other.is_ours && other.section == Section::Open && -other.rise > 0.5 * cover;
            (passes, own.cuts(-other.rise, other.gap.at_least(0.0)))
        });
        let over = self.spread(cells, Passing::Over, &|other| {
            let cut = other.cross_section.cuts(other.rise, other.gap.at_least(0.0));
            let passes = other.section != Section::Tunnel && other.rise > LEVEL;
            let harm = match other.section {
                Section::Open => cut,
                // A planned route's own bridges are trimmed. Another's would be buried by its fill.
                Section::Bridge if self.is_planned() && other.is_ours => cut,
                Section::Bridge if self.is_planned() => {
                    own.fills(other.rise, other.gap.at_least(0.0))
                }
                _ => 0.0,
            };
            (passes, harm)
        });
        let any = !(under.is_empty() && over.is_empty());
        under.into_iter().for_each(|cell| cells.all[cell] = Cell::needing(Section::Tunnel));
        over.into_iter().for_each(|cell| cells.all[cell] = Cell::needing(Section::Bridge));
        self.budget.spend(0).map(|()| any)
    }

    /// The cells that overlap a leg that they pass, and from those on, all that undermine one or
    /// are undermined. `judge` says whether they pass it, and how deep the harm is.
    fn spread(
        &self,
        cells: &Cells,
        way: Passing,
        judge: &dyn Fn(&Other) -> (bool, f64),
    ) -> Vec<usize> {
        let reach = self.stations.furthest_reach;
        let overlaps = |other: &Other| other.gap < 0.0 && judge(other).0;
        let harms = |other: &Other| matches!(judge(other), (true, depth) if depth > UNDERMINED);
        let mut found: Vec<_> = (0..cells.all.len())
            .filter(|&cell| {
                self.any(cells, cell, way, 0.0, &overlaps)
                    || (self.is_planned() && self.any(cells, cell, way, reach, &harms))
            })
            .collect();
        let mut seen: BTreeSet<_> = inserted(found.iter().copied());
        let mut next = 0;
        while let Some(&from) = found.get(next) {
            for cell in (0..2).filter_map(|side| cells.beside(from, side)) {
                if seen.insert(cell) && self.any(cells, cell, way, reach, &harms) {
                    found.push(cell);
                }
            }
            next += 1;
        }
        found
    }

    /// Whether `holds` is true of any station that a cell could pass, with a gap of under `reach`.
    fn any(
        &self,
        cells: &Cells,
        cell: usize,
        way: Passing,
        reach: f64,
        holds: &dyn Fn(&Other) -> bool,
    ) -> bool {
        let ours = self.routes.len() - 1;
        let (line, floor) = (self.stations.line(ours), self.floor(ours, cell));
        let here = Rect::around(line.stations[cell].at, 0.0);
        let cover = self.routes[ours].spec().tunnel.cover;
        let is_wanted = |legs: &Legs| {
            let could_pass = match way {
                Passing::Under => legs.highest - floor > 0.5 * cover,
                Passing::Over => floor - legs.lowest > LEVEL,
            };
            // No wider than need be: in a coil, what is found in vain is found again on every lap.
            let range = self.widths(legs.half_width) + self.margin() + reach + 1e-6;
            could_pass && legs.rect.gap_squared(&here) <= range.squared()
        };
        let runs = self.tree.search(is_wanted).map(|run| &self.runs[run]);
        let paid =
            runs.take_while(|(_, run)| self.budget.allows(FINDING * (2 * run.len() as u64 + 2)));
        paid.flat_map(|(route, run)| run.clone().filter_map(|n| self.other(cells, cell, *route, n)))
            .any(|other| holds(&other))
    }

    /// How far apart our middle and that of a formation with a `half_width` lie where the two touch.
    fn widths(&self, half_width: f64) -> f64 {
        // Narrow paths could otherwise slip between each other's stations.
        (self.stations.line(self.routes.len() - 1).cross_section.half_width + half_width)
            .at_least(SPACING)
    }

    /// The metres by which other legs are taken to be nearer than they are.
    fn margin(&self) -> f64 {
        if self.is_planned() { 0.5 * SPACING } else { 0.0 }
    }

    /// A station as one of our cells sees it, unless the two are on one leg.
    fn other(&self, cells: &Cells, cell: usize, route: usize, n: usize) -> Option<Other> {
        let ours = self.routes.len() - 1;
        let (own, line) = (self.stations.line(ours), self.stations.line(route));
        let (apart, is_ours) = (line.stations[n].distance(own.stations[cell].at), route == ours);
        if is_ours && !line.on_two_legs([line.s(n), line.s(cell)], apart) {
            return None;
        }
        // At a junction the two are meant to share their ground.
        let s = own.s(cell);
        let shares = |meeting: &Meeting| {
            (meeting.span[0] - SPACING..=meeting.span[1] + SPACING).contains(&s)
                && meeting.others.iter().any(|own| own.0 == self.routes[route].name())
        };
        let meetings = self.routes[ours].meetings();
        if meetings[meetings.partition_point(|own| own.span[1] + SPACING < s)..]
            .iter()
            .take(2)
            .any(shares)
        {
            return None;
        }
        Some(Other {
            section: self.section(cells, route, n),
            cross_section: line.cross_section,
            is_ours,
            rise: self.floor(ours, cell) - self.floor(route, n),
            gap: apart - self.widths(line.cross_section.half_width) - self.margin(),
        })
    }
}
