//! What makes tracks a railway: turnouts, joins, platforms and markers.

pub mod junction;
pub mod network;
pub mod platform;
pub mod spec;
pub mod turnout;

use std::sync::Arc;

use glam::{DVec3, Vec3Swizzles};

use super::Route;
use crate::error::{Error, Result, try_push};
use crate::math::tree::Tree;
use crate::math::{Rect, even, sort_by_number};
use junction::Turnout;
use network::{Join, Way};
use platform::Platform;
use spec::{MarkerKind, Side};

/// The longest piece of a platform, in metres.
const LONGEST: f64 = 32.0;

/// A signal, a stop or a post.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Marker {
    /// As the recipe gives it.
    pub name: String,
    /// What it is.
    pub kind: MarkerKind,
    /// Its track's index.
    pub route: usize,
    /// Its distance along the track.
    pub s: f64,
    /// Whether it faces trains that run towards the track's start.
    pub backward: bool,
    /// x, y and z.
    pub position: [f64; 3],
    /// Its index among its track's `markers`.
    pub(crate) number: usize,
}

/// Something that one tile builds whole, by its index in the line.
#[derive(Clone, Copy, Debug)]
pub enum Feature {
    Turnout(usize),
    /// Between two distances.
    Platform(usize, [f64; 2]),
    Marker(usize),
}

/// What the line changes along one route.
#[derive(Debug, Default)]
pub struct Fixtures {
    /// Where a turnout takes the place of the rail on one side, and of the sleepers.
    pub turnouts: Vec<([f64; 2], Side)>,
    pub platforms: Vec<([f64; 2], Side)>,
    /// Whether its start and its end lead on.
    pub leads_on: [bool; 2],
    /// Whether it leaves another track, whose bed it shares at first.
    pub is_branch: bool,
    /// The places at which it meets other tracks, each with the metres within which they are close.
    pub meetings: Vec<(DVec3, f64)>,
}

/// A recipe's turnouts, joins, platforms and markers, and the network that they make.
#[derive(Debug)]
pub struct Line {
    turnouts: Vec<Turnout>,
    joins: Vec<Join>,
    platforms: Vec<Platform>,
    markers: Vec<Marker>,
    /// For each route, forward and backward.
    ways: Vec<[Way; 2]>,
    /// Each with the x and z that decide which tile builds it.
    features: Vec<(Feature, [f64; 2])>,
    tree: Tree<Rect>,
}

impl Line {
    /// It gives each of `routes` its fixtures.
    pub(crate) fn new(routes: &mut [Route]) -> Result<Self> {
        let mut line = Self {
            turnouts: Vec::new(),
            joins: Vec::new(),
            platforms: Vec::new(),
            markers: Vec::new(),
            ways: Vec::new(),
            features: Vec::new(),
            tree: Tree::new([].into_iter())?,
        };
        line.connect(routes)?;
        for (index, route) in routes.iter().enumerate() {
            line.furnish(routes, index).map_err(|error| error.under(route.place()))?;
        }
        line.index(routes)?;
        let fixtures = line.fixtures(routes)?;
        routes.iter_mut().zip(fixtures).for_each(|(route, own)| route.fixtures = Arc::new(own));
        Ok(line)
    }

    fn furnish(&mut self, routes: &[Route], route: usize) -> Result<()> {
        let (spec, curve) = (routes[route].spec(), routes[route].curve());
        if spec.is_relative() && !(spec.platforms.is_empty() && spec.markers.is_empty()) {
            let cause = "moves with the seed, so takes no platforms or markers; `resolve` it first";
            return Err(Error::input("spline.relative", cause));
        }
        for (n, platform) in spec.platforms.iter().enumerate() {
            let edges = Platform::edges(platform, routes, route);
            self.platforms
                .extend(edges.map_err(|error| error.under(format_args!("platforms[{n}]")))?);
        }
        for (number, marker) in spec.markers.iter().enumerate() {
            let s = curve.locate_on(marker.at);
            let s = s.map_err(|error| error.under(format_args!("markers[{number}].at")))?;
            let (pose, name) = (curve.pose(s), marker.name.clone());
            let ([x, z], y) = (pose.beside(marker.offset), pose.position.y + marker.height);
            let (kind, backward, position) = (marker.kind, marker.backward, [x, y, z]);
            try_push(
                &mut self.markers,
                Marker { name, kind, route, s, backward, position, number },
                "markers",
            )?;
        }
        Ok(())
    }

    fn index(&mut self, routes: &[Route]) -> Result<()> {
        let mut add =
            |feature, at: DVec3| try_push(&mut self.features, (feature, at.xz().into()), "routes");
        for (n, turnout) in self.turnouts.iter().enumerate() {
            let middle = 0.5 * (turnout.s + turnout.clear[0]);
            add(Feature::Turnout(n), routes[turnout.through].curve().position_at(middle))?;
        }
        for (n, platform) in self.platforms.iter().enumerate() {
            for pair in even([platform.from, platform.to], LONGEST).windows(2) {
                let middle = routes[platform.route].curve().position_at(0.5 * (pair[0] + pair[1]));
                add(Feature::Platform(n, [pair[0], pair[1]]), middle)?;
            }
        }
        for (n, marker) in self.markers.iter().enumerate() {
            add(Feature::Marker(n), marker.position.into())?;
        }
        self.tree = Tree::new(self.features.iter().map(|own| Rect::around(own.1, 0.0)))?;
        Ok(())
    }

    fn fixtures(&self, routes: &[Route]) -> Result<Vec<Fixtures>> {
        let mut all: Vec<_> = routes.iter().map(|_| Fixtures::default()).collect();
        let end = |route: usize, at_end| if at_end { routes[route].length() } else { 0.0 };
        for turnout in &self.turnouts {
            let Turnout { through, branch, s, backward, at_end, side, clear, .. } = *turnout;
            let ordered = |a: f64, b: f64| if a < b { [a, b] } else { [b, a] };
            // The branch's rail that crosses is the one towards the through track.
            let inner = Side::of(side.sign() * if backward == at_end { -1.0 } else { 1.0 });
            let spans = [
                (through, ordered(s, clear[0]), side),
                (branch, ordered(end(branch, at_end), clear[1]), inner),
            ];
            // Tracks that part by a gauge over this length are a car's width apart after three.
            let meeting = (routes[through].curve().position_at(s), 3.0 * (clear[0] - s).abs());
            for (route, span, side) in spans {
                let overlaps =
                    |(other, _): &([f64; 2], Side)| other[0] < span[1] && span[0] < other[1];
                if all[route].turnouts.iter().any(overlaps) {
                    let chainage = routes[route].curve().chainage_at(span[0]);
                    let cause = format!("its turnout overlaps another near chainage {chainage:.3}");
                    return Err(Error::input(routes[branch].place(), cause));
                }
                all[route].turnouts.push((span, side));
                all[route].meetings.push(meeting);
            }
            (all[branch].leads_on[usize::from(at_end)], all[branch].is_branch) = (true, true);
        }
        for (route, at_end) in
            self.joins.iter().flat_map(|join| join.routes.into_iter().zip(join.at_end))
        {
            let (place, spacing) = (
                routes[route].curve().position_at(end(route, at_end)),
                routes[route].spec().limits.spacing,
            );
            all[route].leads_on[usize::from(at_end)] = true;
            all[route].meetings.push((place, 2.0 * spacing + 1.0));
        }
        // A track that goes on from a turnout's road is still close to the through track.
        for join in &self.joins {
            for [own, other] in [join.routes, [join.routes[1], join.routes[0]]] {
                if routes[other].spec().turnout.is_some() {
                    let meeting = all[other].meetings[0];
                    all[own].meetings.push(meeting);
                }
            }
        }
        for own in &self.platforms {
            all[own.route].platforms.push(([own.from, own.to], own.side));
        }
        all.iter_mut().for_each(|own| sort_by_number(&mut own.turnouts, |turnout| turnout.0[0]));
        Ok(all)
    }

    /// In the order of their branches, a start before an end.
    pub fn turnouts(&self) -> &[Turnout] {
        &self.turnouts
    }

    /// Where tracks meet end to end.
    pub fn joins(&self) -> &[Join] {
        &self.joins
    }

    /// In the recipe's order. An island's second edge follows its first.
    pub fn platforms(&self) -> &[Platform] {
        &self.platforms
    }

    /// In the recipe's order.
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// Those whose middles lie in `area`, in order.
    pub(crate) fn features(&self, area: Rect) -> Vec<Feature> {
        let near = self.tree.search(|rect| rect.touches(&area));
        let mut found: Vec<_> = near.filter(|&n| area.owns(self.features[n].1)).collect();
        sort_by_number(&mut found, |&n| n as f64);
        found.into_iter().map(|n| self.features[n].0).collect()
    }
}
