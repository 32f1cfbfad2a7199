//! Even samples of every route, with an index that finds the legs near a place.

use std::sync::Arc;

use crate::error::{Error, Result, try_push, try_with_capacity};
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
    pub lines: Vec<Arc<Line>>,
    /// The width of the widest formation.
    pub widest: f64,
    /// The reach of the earthworks that reach furthest.
    pub furthest_reach: f64,
    /// Each group's route and first station.
    groups: Vec<[usize; 2]>,
    tree: Tree<Rect>,
}

impl Stations {
    pub fn new(routes: &[Route]) -> Result<Self> {
        let lines = routes.iter().map(|route| Line::new(route).map(Arc::new));
        Self::index(routes, lines.collect::<Result<_>>()?, |_| true)
    }

    /// For finding the sections of the last of `routes`, where the others are the first of these.
    /// It knows only the stations that bear on those.
    pub fn around_last(&self, routes: &[Route]) -> Result<Self> {
        let line = Line::new(&routes[routes.len() - 1])?;
        let own = Rect::enclosing(0..line.stations.len(), |n| line.stations[n].at);
        let CrossSection { half_width, reach, .. } = line.cross_section;
        let range = self.widest.greater(2.0 * half_width) + self.furthest_reach.greater(reach);
        let area = own.grown(range + SPACING * (GROUP + 2) as f64);
        let lines = self.lines[..routes.len() - 1].iter().cloned().chain([line.into()]);
        Self::index(routes, lines.collect(), |at| area.owns(at))
    }

    /// It leaves out a group whose first station is not `wanted`.
    fn index(
        routes: &[Route],
        lines: Vec<Arc<Line>>,
        wanted: impl Fn([f64; 2]) -> bool,
    ) -> Result<Self> {
        let (mut groups, mut rects) = (Vec::new(), Vec::new());
        for (route, line) in lines.iter().enumerate() {
            let all = line.stations.chunks(GROUP).enumerate();
            for (n, group) in all.filter(|(_, group)| wanted(group[0].at)) {
                try_push(&mut groups, [route, n * GROUP], "routes")?;
                try_push(&mut rects, Rect::enclosing(0..group.len(), |n| group[n].at), "routes")?;
            }
        }
        let most = |of: fn(&CrossSection) -> f64| {
            lines.iter().map(|line| of(&line.cross_section)).fold(0.0, f64::greater)
        };
        let (widest, furthest_reach) = (most(|all| 2.0 * all.half_width), most(|all| all.reach));
        let tree = Tree::new(rects.iter().copied())?;
        for (rect, [route, _]) in rects.iter().zip(&groups) {
            let around = rect.grown(widest);
            if tree.search(|other| other.touches(&around)).nth(MAX_OVERLAP).is_some() {
                let [x, z] = rect.min;
                let cause = format!(
                    "over the limit of {MAX_OVERLAP} legs meet near x = {x:.0}, z = {z:.0}"
                );
                return Err(Error::limit(routes[*route].place(), cause));
            }
        }
        Ok(Self { lines, widest, furthest_reach, groups, tree })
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
        let groups = self.tree.search(move |rect| rect.touches(&around));
        groups.filter(move |&group| self.groups[group][0] < routes).flat_map(|group| {
            let [route, first] = self.groups[group];
            (first..self.lines[route].stations.len().min(first + GROUP)).map(move |n| [route, n])
        })
    }
}
