//! Where a route passes over or under another leg, and the earthworks of one would destroy the other.
//!
//! A route bridges an earlier one, or itself. An earlier route never changes, so to pass under
//! one it takes a tunnel.

use std::collections::BTreeSet;

use super::cells::{Cell, Cells};
use super::stations::{SPACING, Stations};
use crate::math::Lanes;
use crate::route::Route;
use crate::route::section::Section;
use crate::terrain::earthworks::chord::CrossSection;

/// Legs within these metres of height cross on the level.
const LEVEL: f64 = 0.5;
/// A cut deeper than these metres undermines a formation.
const UNDERMINED: f64 = 0.05;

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

pub struct Crossings<'a> {
    /// The earlier routes, then ours.
    pub routes: &'a [Route],
    pub stations: &'a Stations,
}

impl Crossings<'_> {
    /// A planner may lay legs side by side, and has priced the structures that keep them from harm.
    fn is_planned(&self) -> bool {
        self.routes[self.routes.len() - 1].spec().plan.is_some()
    }

    /// Marks the cells that need a bridge or a tunnel, and returns whether there were any.
    pub fn mark(&self, cells: &mut Cells) -> bool {
        let ours = self.routes.len() - 1;
        let (own, cover) =
            (self.stations.line(ours).cross_section, self.routes[ours].spec().tunnel.cover);
        let under = self.spread(cells, ours, |other| {
            let passes = other.section == Section::Open && -other.rise > 0.5 * cover;
            (passes, own.cuts(-other.rise, other.gap.at_least(0.0)))
        });
        let over = self.spread(cells, ours + 1, |other| {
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
        any
    }

    /// The cells that overlap a leg that they pass, and from those on, all that undermine one or
    /// are undermined. `judge` says whether they pass it, and how deep the harm is. Only
    /// the first `routes` count.
    fn spread(
        &self,
        cells: &Cells,
        routes: usize,
        judge: impl Fn(&Other) -> (bool, f64),
    ) -> Vec<usize> {
        let (touching, reaching) = (self.stations.widest + SPACING, self.stations.furthest_reach);
        let overlaps = |other: Other| other.gap < 0.0 && judge(&other).0;
        let harms = |other: Other| matches!(judge(&other), (true, depth) if depth > UNDERMINED);
        let mut found: Vec<_> = (0..cells.all.len())
            .filter(|&cell| {
                self.others(cells, cell, touching, routes).any(overlaps)
                    || (self.is_planned()
                        && self.others(cells, cell, touching + reaching, routes).any(harms))
            })
            .collect();
        let mut seen: BTreeSet<_> = found.iter().copied().collect();
        let mut next = 0;
        while let Some(&from) = found.get(next) {
            for cell in (0..2).filter_map(|way| cells.beside(from, way)) {
                if seen.insert(cell)
                    && self.others(cells, cell, touching + reaching, routes).any(harms)
                {
                    found.push(cell);
                }
            }
            next += 1;
        }
        found
    }

    fn others(
        &self,
        cells: &Cells,
        cell: usize,
        radius: f64,
        routes: usize,
    ) -> impl Iterator<Item = Other> {
        let (ours, stations) = (self.routes.len() - 1, self.stations);
        let floor = move |route: usize, n: usize| {
            stations.line(route).stations[n].y - self.routes[route].spec().formation.depth
        };
        let at = stations.line(ours).stations[cell].at;
        self.stations.near(at, radius, routes).filter_map(move |[route, n]| {
            let (line, cross_section) = (stations.line(route), stations.line(route).cross_section);
            let (apart, is_ours) = (line.stations[n].distance(at), route == ours);
            if is_ours && !line.on_two_legs([line.s(n), line.s(cell)], apart) {
                return None;
            }
            // Narrow paths could otherwise slip between each other's stations.
            let widths = (stations.line(ours).cross_section.half_width + cross_section.half_width)
                .at_least(SPACING);
            Some(Other {
                section: if is_ours {
                    cells.all[n].section
                } else {
                    self.routes[route].section_at(line.s(n))
                },
                cross_section,
                is_ours,
                rise: floor(ours, cell) - floor(route, n),
                gap: apart - widths - if self.is_planned() { 0.5 * SPACING } else { 0.0 },
            })
        })
    }
}
