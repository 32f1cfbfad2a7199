//! The places at which a new road may begin or end, and those at which it may cross a route on the level.

use glam::{DVec2, DVec3};

use super::map::Link;
use super::ways::{Builder, Point, Sketch};
use crate::error::Result;
use crate::math::{Lanes, Rect, even, sin_cos_degrees};
use crate::plan::planner::stub;
use crate::route::Route;
use crate::route::alignment::element::heading_of;
use crate::route::curve::Pose;
use crate::route::junctions::contacts::sight;
use crate::route::junctions::surface::top_of;
use crate::route::junctions::{Junction, JunctionKind};
use crate::route::line::spec::Joins;
use crate::route::network::Class;
use crate::route::road::SURFACE;
use crate::route::section::{Section, Stretch};
use crate::terrain::water::Waters;

/// The angles at which a road may leave another, in degrees: a T, or a Y to either side.
const ANGLES: [f64; 3] = [90.0, 60.0, 120.0];
/// Junctions on one road lie at least so many of its widths apart.
const APART: f64 = 8.0;
/// A road may be joined where it curves and climbs by no more than these shares of what the new one may.
const STRAIGHTNESS: f64 = 0.5;
const FLATNESS: f64 = 0.8;
/// The most metres that the ground may lie above or below a junction or a crossing, and its stubs.
const DEEPEST: [f64; 2] = [5.0, 2.5];
/// In cells of the map: what a new junction costs, what a Y costs more than a T, and a unit of grade there.
const COSTS: [f64; 3] = [2.0, 0.3, 25.0];
/// A crossing is looked for within so many cells of where the guide crosses.
const SEARCHED: f64 = 2.5;

/// A way has turned from what lies ahead after so many least radii. Until then it is taken to climb at this
/// share of its steepest grade, and to need these metres more than its clearance.
const TURNED: f64 = 1.2;
const CLIMB: f64 = 0.7;
const SPARE: f64 = 0.4;

/// What a port is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mount {
    /// By its index in the network.
    Site(usize),
    /// A route's index, and a distance along it.
    Road(usize, f64),
}

#[derive(Clone, Copy, Debug)]
pub struct Port {
    pub mount: Mount,
    /// It heads outward.
    pub point: Point,
    /// Where a way from it has become free to turn, and what it costs to get there.
    pub outside: DVec2,
    pub cost: f64,
}

impl Builder<'_> {
    /// How far a way runs straight from a port, with its first vertical curve.
    fn lead(&self) -> f64 {
        stub(&self.way)
            + self.way.standards().map_or(0.0, |own| 0.5 * own.vertical_radius * own.grade)
    }

    /// Whether a way that runs straight from a point can climb over all water until it is free to turn.
    pub fn can_leave(&self, point: &Point) -> bool {
        let (waters, lead) = (Waters::of(&self.below), self.lead());
        let (grade, clearance) = (
            self.way.standards().map_or(0.0, |own| own.grade),
            self.way.plan.as_ref().map_or(0.0, |own| own.clearance),
        );
        let along = even([0.0, lead + TURNED * self.radius().greater(self.map.step)], 0.4 * lead);
        self.below.budget.allows(along.len() as u64 * (500 + 100 * waters.work()))
            && along.into_iter().all(|s| {
                let at = (point.plan() + point.heading * s).to_array();
                let highest = point.at.y + CLIMB * grade * (s - lead).at_least(0.0) - SPARE;
                let streams = waters
                    .0
                    .iter()
                    .filter_map(|body| body.stream(at, 0.4 * lead + self.way.formation.width));
                let is_over_broad = |(level, _)| {
                    level + if level > self.below.height(at) { clearance } else { 1.0 } <= highest
                };
                streams.into_iter().all(|stream| s > lead && stream.level + clearance <= highest)
                    && waters.highest_broad(at).is_none_or(is_over_broad)
            })
    }

    /// The most that the ground lies above or below a level stub from a point, unless water is in the way.
    fn depth_along(&self, point: &Point) -> Option<f64> {
        let places = [0.3, 0.7, 1.1]
            .map(|share| (point.plan() + point.heading * (share * self.lead())).to_array());
        let depths = places.into_iter().map(|at| (self.below.height(at) - point.at.y).abs());
        self.can_leave(point).then(|| depths.fold(0.0, f64::greater))
    }

    fn port(&self, mount: Mount, point: Point, depth: f64, cost: f64) -> Port {
        let reach = (self.lead() + 0.5 * self.radius()).greater(2.0 * self.map.step);
        let (outside, costs) = (point.plan() + point.heading * reach, self.way.costs());
        let earth = 0.5 * depth * (self.way.formation.width + depth) * costs.cut / costs.length;
        let grade = (self.map.height(outside) - point.at.y) / reach;
        Port {
            mount,
            point,
            outside,
            cost: cost + reach * (1.0 + 4.0 * earth + f64::from(self.map.climbing(grade as f32))),
        }
    }

    /// Those of a site's entrances.
    pub fn entrances(&self, site: usize) -> Vec<Port> {
        let ports = self.sites[site].entrances.iter().map(|entrance| {
            let at = DVec3::from(entrance.position) + DVec3::Y * self.way.formation.depth;
            let point = Point { at, heading: heading_of(entrance.bearing) };
            // One that faces water is the last choice, but may be the only one.
            self.port(
                Mount::Site(site),
                point,
                self.depth_along(&point).unwrap_or(10.0 * DEEPEST[0]),
                0.0,
            )
        });
        ports.collect()
    }

    /// Whether a route lies in the open about one of its distances, well away from its ends.
    fn is_plain(&self, route: &Route, s: f64) -> bool {
        let room = 0.5 * APART * route.formation()[0].greater(self.way.formation.width);
        let holds = |own: &&Stretch| own.from + room <= s && s <= own.to - room;
        route.sections().iter().find(holds).is_some_and(|own| own.section == Section::Open)
    }

    /// The point at which a way leaves a route's `pose`, at some degrees to the right.
    fn leaving(route: &Route, pose: &Pose, degrees: f64) -> Point {
        let [sine, cosine] = sin_cos_degrees(degrees);
        let at = pose.position + DVec3::Y * (pose.lift + top_of(route) - SURFACE);
        Point { at, heading: DVec2::from(pose.heading).rotate(DVec2::new(cosine, sine)) }
    }

    /// Those along one road, wherever it suits a junction.
    pub fn ports_on(&self, index: usize) -> Result<Vec<Port>> {
        let (route, mut ports) = (&self.works.routes[index], Vec::new());
        let (grade, area) = (self.way.standards().map_or(0.0, |own| own.grade), self.map.area());
        let along = even([0.0, route.length()], self.map.step.at_least(10.0));
        self.below.budget.spend_on(along.len() * route.sections().len(), 10)?;
        for s in along.into_iter().filter(|&s| self.is_plain(route, s)) {
            let pose = route.curve().pose(s);
            let is_gentle = [-1.0, 0.0, 1.0].into_iter().all(|way| {
                let pose = route.curve().pose_at(s + way * self.way.formation.width);
                pose.curvature.abs() * self.radius() <= STRAIGHTNESS
                    && pose.grade.abs() <= FLATNESS * grade
            });
            for degrees in ANGLES
                .into_iter()
                .flat_map(|own| [own, -own])
                .filter(|_| is_gentle && area.owns(pose.beside(0.0)))
            {
                let point = Self::leaving(route, &pose, degrees);
                let cost = COSTS[0]
                    + if degrees.abs() == ANGLES[0] { 0.0 } else { COSTS[1] }
                    + COSTS[2] * pose.grade.abs();
                let depth = self.depth_along(&point).filter(|&depth| depth <= DEEPEST[0]);
                ports.extend(depth.map(|depth| {
                    self.port(Mount::Road(index, s), point, depth, cost * self.map.step)
                }));
            }
        }
        Ok(ports)
    }

    /// Those that turn a T into a crossroads. They cost no new junction.
    pub fn ports_opposite(&self) -> Vec<Port> {
        let Self { works, .. } = self;
        let tees = works
            .junctions
            .all
            .iter()
            .filter(|own| own.kind == JunctionKind::Roads && own.routes.len() == 2);
        let port = |junction: &Junction| {
            let (arms, (index, s)) = (junction.arms(&works.routes), junction.routes[0]);
            let route = Some(&works.routes[index])
                .filter(|route| arms.len() == 3 && self.may_join(route))?;
            let (branch, pose) = (arms.iter().find(|arm| arm.member == 1)?, route.curve().pose(s));
            let side = DVec2::from(pose.heading).perp_dot(branch.at(0.0, 0.0)[1]);
            let point = Self::leaving(route, &pose, -ANGLES[0] * side.signum());
            let depth = self
                .depth_along(&point)
                .filter(|&depth| depth <= DEEPEST[0] && self.is_clear(&point, Some(index)))?;
            Some(self.port(Mount::Road(index, s), point, depth, 0.0))
        };
        tees.filter_map(port).collect()
    }

    /// Whether no route is in the way of a stub from a point, but for the one that it is `on`.
    fn is_clear(&self, point: &Point, on: Option<usize>) -> bool {
        let (lead, range) = (self.lead(), self.way.formation.width + self.works.stations.widest);
        self.below.budget.allows(3000)
            && [0.6, 1.2].into_iter().all(|share| {
                self.works
                    .near(point.plan() + point.heading * (share * lead), range.lesser(0.55 * lead))
                    .all(|[route, _]| Some(route) == on)
            })
    }

    /// Whether a port can still be used, with all that has been laid since it was found.
    pub fn is_free(&self, port: &Port) -> bool {
        match port.mount {
            Mount::Site(_) => self.is_clear(&port.point, None),
            Mount::Road(route, s) => {
                let apart = APART * self.works.routes[route].formation()[0];
                self.works.junctions.near(route, s, apart).is_empty()
                    && self.is_clear(&port.point, Some(route))
            }
        }
    }

    /// The way along a `link` between two ports. With `crosses`, it crosses other routes on the level where it can.
    pub fn sketch(
        &self,
        link: &Link,
        [from, to]: [&Port; 2],
        crosses: bool,
        eased: u32,
    ) -> Result<Sketch> {
        let (mut points, mut guides) = (vec![from.point], vec![vec![from.point.plan()]]);
        let room = 2.0 * (self.lead() + self.radius());
        let crosses = crosses && self.network.spec.class() != Class::Highway;
        for pair in link.path.windows(2) {
            let last = guides.len() - 1;
            guides[last].push(pair[0]);
            let crossing = if crosses { self.crossing([pair[0], pair[1]])? } else { None };
            let has_room = |own: &Point| {
                [points[last], to.point].iter().all(|end| end.plan().distance(own.plan()) > room)
            };
            if let Some(point) = crossing.filter(has_room) {
                guides[last].push(point.plan());
                guides.push(vec![point.plan()]);
                points.push(point);
            }
        }
        guides.last_mut().into_iter().for_each(|guide| guide.extend([to.outside, to.point.plan()]));
        let [start, end] = [from, to].map(|port| match port.mount {
            Mount::Site(_) => None,
            Mount::Road(route, _) => Some(self.works.routes[route].name().to_owned()),
        });
        let junctions = points.len() - 1 + start.iter().chain(&end).count();
        points.push(to.point.reversed());
        Ok(Sketch { points, guides, joins: Joins { start, end }, junctions, eased })
    }

    /// A place to cross a route on the level, near where a short `line` passes over it.
    fn crossing(&self, line: [DVec2; 2]) -> Result<Option<Point>> {
        let (around, step) = (Rect::enclosing(0..2, |n| line[n].to_array()), self.map.step);
        self.below.budget.spend_on(self.works.routes.len(), 10)?;
        for (index, route) in
            self.works.routes.iter().enumerate().filter(|own| own.1.rect().touches(&around))
        {
            let [from, to] =
                line.map(|at| sight(route.curve(), DVec3::new(at.x, 0.0, at.y), self.below.budget));
            let (from, to, spec) = (from?, to?, route.spec());
            let is_crossed = (from.right > 0.0) != (to.right > 0.0)
                && from.apart + to.apart < 1.5 * line[0].distance(line[1]);
            // Neither a highway nor a station's tracks are crossed on the level.
            if !is_crossed
                || route.fittings().road.spec.lanes > 2
                || spec.offset.is_some()
                || !spec.markers.is_empty()
            {
                continue;
            }
            let mut best = None::<(f64, Point)>;
            for s in even([-1.0, 1.0].map(|way| from.s + way * SEARCHED * step), 0.25 * step) {
                let point =
                    Self::leaving(route, &route.curve().pose_at(s), ANGLES[0] * to.right.signum());
                let is_fit = self.is_plain(route, s)
                    && self.works.junctions.near(index, s, APART * route.formation()[0]).is_empty()
                    && [point, point.reversed()]
                        .iter()
                        .all(|side| self.is_clear(side, Some(index)));
                let depth = is_fit.then(|| {
                    Some(self.depth_along(&point)?.greater(self.depth_along(&point.reversed())?))
                });
                let cost = depth
                    .flatten()
                    .filter(|&depth| depth <= DEEPEST[1])
                    .map(|depth| depth + (s - from.s).abs() / step);
                best = cost
                    .filter(|&cost| best.is_none_or(|own| cost < own.0))
                    .map(|cost| (cost, point))
                    .or(best);
            }
            return Ok(best.map(|own| own.1));
        }
        Ok(None)
    }
}
