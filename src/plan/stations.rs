//! Even samples of every route, with an index that finds the legs near a place.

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
    fn groups(&self) -> impl ExactSizeIterator<Item = Rect> {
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
    pub fn new(routes: &[Route], earlier: Option<(&Self, Origins)>) -> Result<Self> {
        let grow = |n| {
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
        let is_crowded =
            |n| made.line(n).groups().any(|group| made.is_over_limit(group.grown(range)));
        made.is_crowded = earlier.is_some_and(|(old, _)| old.is_crowded)
            || fresh(routes.len(), earlier.map(|(_, origins)| origins)).any(is_crowded);
        Ok(made)
    }

    fn is_over_limit(&self, around: Rect) -> bool {
        self.forest.search(|other| other.touches(&around)).nth(MAX_OVERLAP).is_some()
    }

    /// Refuses `routes`, which these are the stations of, if too many of their legs meet. Searching
    /// among those would take too long.
    pub fn check(&self, routes: &[Route]) -> Result<&Self> {
        for (n, route) in routes.iter().enumerate().take_while(|_| self.is_crowded) {
            if let Some(rect) =
                self.line(n).groups().find(|rect| self.is_over_limit(rect.grown(self.widest)))
            {
                let [x, z] = rect.min;
                let cause = format!(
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
