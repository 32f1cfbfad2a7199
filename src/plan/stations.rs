//! Even samples of every route, with an index that finds the legs near a place.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::budget::Budget;
use crate::error::{Error, Result, try_with_capacity};
use crate::math::forest::{Forest, Grove, Origins, fresh, only_adds};
use crate::math::tree::Tree;
use crate::math::{Lanes, Rect};
use crate::route::Route;
use crate::terrain::earthworks::chord::CrossSection;
use crate::terrain::earthworks::open_section;

/// The most metres between stations.
pub const SPACING: f64 = 2.0;
/// The stations in a leaf of the index.
const GROUP: usize = 16;
/// The most groups that may overlap one.
const MAX_OVERLAP: usize = 2048;
/// The steps that it costs to make a station, and to find a group or a station in the index.
const STATION_STEPS: u64 = 300;
pub const FINDING: u64 = 20;
/// In metres: areas are searched as whole cells of this side.
const SNAP: f64 = 8.0;

/// Rectangles that cover some `areas`, each with the number that it stands for. A coil's laps give much
/// the same areas again and again, and each search there finds every lap.
fn distinct(areas: impl Iterator<Item = Rect>) -> impl Iterator<Item = (Rect, usize)> {
    let mut counts = BTreeMap::new();
    for area in areas {
        let cells = [area.min, area.max].map(|corner| corner.map(|at| (at / SNAP).floor() as i64));
        *counts.entry(cells).or_insert(0) += 1;
    }
    counts.into_iter().map(|([min, max], count)| {
        let corners =
            [min.map(|cell| cell as f64 * SNAP), max.map(|cell| (cell + 1) as f64 * SNAP)];
        (Rect::enclosing(0..2, |n| corners[n]), count)
    })
}

/// The middle of one of a route's equal cells.
#[derive(Clone, Copy, Debug)]
pub struct Station {
    pub at: [f64; 2],
    pub y: f64,
    pub heading: [f64; 2],
}

impl Station {
    /// The x and z that lie `offset` to the right.
    pub fn beside(&self, offset: f64) -> [f64; 2] {
        [self.at[0] - self.heading[1] * offset, self.at[1] + self.heading[0] * offset]
    }

    /// In plan.
    pub fn distance(&self, [x, z]: [f64; 2]) -> f64 {
        ((x - self.at[0]).squared() + (z - self.at[1]).squared()).sqrt()
    }
}

/// One route's stations.
#[derive(Debug)]
pub struct Line {
    pub stations: Vec<Station>,
    /// The length of a cell.
    pub step: f64,
    /// Of its open track.
    pub cross_section: CrossSection,
    closed: bool,
}

impl Line {
    fn new(route: &Route) -> Result<Self> {
        let count = (route.length() / SPACING).floor() as usize + 1;
        let stations = try_with_capacity(count, route.place())?;
        let (step, cross_section) = (route.length() / count as f64, open_section(route.spec()));
        let mut line = Self { stations, step, cross_section, closed: route.is_closed() };
        for n in 0..count {
            let pose = route.curve().pose(line.s(n));
            line.stations.push(Station {
                at: pose.beside(0.0),
                y: pose.position.y,
                heading: pose.heading,
            });
        }
        Ok(line)
    }

    /// The rectangle around each group of its stations.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = Rect> {
        self.stations.chunks(GROUP).map(|group| Rect::enclosing(0..group.len(), |n| group[n].at))
    }

    pub fn s(&self, station: usize) -> f64 {
        (station as f64 + 0.5) * self.step
    }

    /// Whether two of its distances, which lie `apart` in plan, are on different legs: the way
    /// along the route is much the longer.
    pub fn on_two_legs(&self, [a, b]: [f64; 2], apart: f64) -> bool {
        let (along, length) = ((a - b).abs(), self.step * self.stations.len() as f64);
        let along = if self.closed { along.lesser(length - along) } else { along };
        along > 2.0 * (apart + SPACING)
    }
}

#[derive(Debug)]
pub struct Stations {
    forest: Forest<Rect, Line>,
    /// The width of the widest formation.
    pub widest: f64,
    /// The reach of the earthworks that reach furthest.
    pub furthest_reach: f64,
    /// Whether any group may be over [`MAX_OVERLAP`]. If none can be, [`Stations::check`] need not look.
    is_crowded: bool,
}

impl Stations {
    /// They share what `earlier` ones have.
    pub fn new(
        routes: &[Route],
        earlier: Option<(&Self, Origins)>,
        budget: &Budget,
    ) -> Result<Self> {
        let grow = |n: usize| {
            let paid = budget.spend((routes[n].length() / SPACING) as u64 * STATION_STEPS);
            paid.map_err(|error| error.under(routes[n].place()))?;
            let line = Line::new(&routes[n])?;
            Ok(Grove { tree: Tree::new(line.groups())?, things: line })
        };
        let old_forest = earlier.map(|(old, origins)| (&old.forest, origins));
        let forest = Forest::new(routes.len(), old_forest, grow, |_, _| {})?;
        let base =
            earlier.filter(|(old, origins)| only_adds(origins, old.forest.count(), routes.len()));
        let (first, mut widest, mut furthest_reach) = base
            .map_or((0, 0.0, 0.0), |(old, _)| (old.forest.count(), old.widest, old.furthest_reach));
        for Line { cross_section, .. } in forest.things_from(first) {
            widest = widest.greater(2.0 * cross_section.half_width);
            furthest_reach = furthest_reach.greater(cross_section.reach);
        }
        let mut made = Self { forest, widest, furthest_reach, is_crowded: false };

        // A new group can crowd only a neighbour, and all that crowd that neighbour lie near both.
        // With a wider formation, the old groups count more neighbours too.
        let earlier = earlier.filter(|(old, _)| widest <= old.widest);
        let range = 2.0 * (widest + SPACING * GROUP as f64);
        let is_crowded = |n| {
            let mut areas = distinct(made.line(n).groups().map(|group| group.grown(range)));
            areas.any(|(area, _)| made.is_over_limit(area, budget))
        };
        made.is_crowded = earlier.is_some_and(|(old, _)| old.is_crowded)
            || fresh(routes.len(), earlier.map(|(_, origins)| origins)).any(is_crowded);
        budget.outcome("routes", Ok(made))
    }

    /// Once the budget has stopped the work, all is over the limit.
    fn is_over_limit(&self, around: Rect, budget: &Budget) -> bool {
        let count =
            self.forest.search(|other| other.touches(&around)).take(MAX_OVERLAP + 1).count();
        !budget.allows(FINDING * (count as u64 + 8)) || count > MAX_OVERLAP
    }

    /// Refuses `routes`, which these are the stations of, if too many of their legs meet. Searching
    /// among those would take too long.
    pub fn check(&self, routes: &[Route], budget: &Budget) -> Result<&Self> {
        for (n, route) in routes.iter().enumerate().take_while(|_| self.is_crowded) {
            if let Some(rect) = self
                .line(n)
                .groups()
                .find(|rect| self.is_over_limit(rect.grown(self.widest), budget))
            {
                budget.outcome(route.place(), Ok(()))?;
                let [x, z] = rect.min;
                let cause = format_args!(
                    "over the limit of {MAX_OVERLAP} legs meet near x = {x:.0}, z = {z:.0}"
                );
                return Err(Error::limit(route.place(), cause));
            }
        }
        Ok(self)
    }

    pub fn line(&self, route: usize) -> &Line {
        &self.forest.grove(route).things
    }

    /// The indices of the routes whose sections may depend on a `line`, and of some others.
    pub fn routes_near(&self, line: &Line) -> impl Iterator<Item = usize> {
        let CrossSection { half_width, reach, .. } = line.cross_section;
        let range = self.widest.greater(2.0 * half_width) + self.furthest_reach.greater(reach);
        line.groups().flat_map(move |group| {
            let around = group.grown(range + 2.0 * SPACING);
            self.forest.search(move |rect| rect.touches(&around)).map(|[route, _]| route)
        })
    }

    /// The route and the stations of each group that may touch any of some `areas`, on the first `routes`.
    /// With them comes how often a group and an area meet.
    #[allow(clippy::type_complexity, reason = "it is only passed on")]
    pub fn groups_near(
        &self,
        areas: impl Iterator<Item = Rect>,
        routes: usize,
        budget: &Budget,
    ) -> Result<(Vec<(usize, Range<usize>)>, usize)> {
        let (mut groups, mut meetings) = (BTreeSet::new(), 0);
        for (area, count) in distinct(areas) {
            let found =
                self.forest.search(|rect| rect.touches(&area)).filter(|own| own[0] < routes);
            let mut met = 0_usize;
            groups.extend(found.inspect(|_| met += 1));
            meetings = met.saturating_mul(count).saturating_add(meetings);
            budget.spend_on(met, 4 * FINDING)?;
        }
        let stations = |[route, group]: [usize; 2]| {
            (route, group * GROUP..self.line(route).stations.len().min((group + 1) * GROUP))
        };
        Ok((groups.into_iter().map(stations).collect(), meetings))
    }

    /// The route and the index of every station within `radius` of `at`, and of some others, on
    /// the first `routes`.
    pub fn near(
        &self,
        at: [f64; 2],
        radius: f64,
        routes: usize,
    ) -> impl Iterator<Item = [usize; 2]> {
        let around = Rect::around(at, radius + 0.001);
        let groups = self.forest.search(move |rect| rect.touches(&around));
        groups.filter(move |&[route, _]| route < routes).flat_map(|[route, group]| {
            let first = group * GROUP;
            (first..self.line(route).stations.len().min(first + GROUP)).map(move |n| [route, n])
        })
    }
}
