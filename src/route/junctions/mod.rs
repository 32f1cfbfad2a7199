//! Where routes meet on the level: roads at any angle, level crossings, and diamonds.
//!
//! Nobody declares a junction. From version 2 on there is one wherever two routes cross within a metre
//! of height, and wherever a road ends on another. So a planned junction, a written one and one that is
//! laid in play are the same thing.

pub mod arm;
pub mod contacts;
pub mod meeting;
pub mod surface;

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{DVec3, Vec3Swizzles};

use super::Route;
use super::fittings::TrackStyle;
use crate::budget::Budget;
use crate::error::Result;
use crate::math::{Lanes, Rect, inserted, sort_by_number};
use arm::{Arm, CORNER_STEPS, Corner};
use meeting::TOGETHER;
use surface::top_of;

/// An arm's mouth lies these metres beyond its corners.
const LIP: f64 = 0.5;
/// What it costs to carry a junction over to a changed world.
const KEEPING: u64 = 2000;

/// What meets at a junction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JunctionKind {
    /// Only roads.
    Roads,
    /// A road and a railway.
    LevelCrossing,
    /// Only railways.
    Diamond,
}

impl JunctionKind {
    /// `roads`, `level_crossing` or `diamond`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Roads => "roads",
            Self::LevelCrossing => "level_crossing",
            Self::Diamond => "diamond",
        }
    }
}

/// A place where routes meet on the level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Junction {
    /// What meets there.
    pub kind: JunctionKind,
    /// x, y and z, on the first of its routes.
    pub position: [f64; 3],
    /// Each route's index, and the junction's distance along it. The first is the earliest, and the
    /// others are bent to lie in its surface.
    pub routes: Vec<(usize, f64)>,
    pub(crate) shape: Arc<Shape>,
}

/// A junction in plan.
#[derive(Debug, PartialEq)]
pub struct Shape {
    /// For each arm: the metres that it may take, how far out its mouth lies, and the corner on its right.
    pub rooms: Vec<f64>,
    pub mouths: Vec<f64>,
    pub corners: Vec<Corner>,
    /// Around all of it.
    pub rect: Rect,
}

impl Junction {
    /// Each has the next on its right.
    pub(crate) fn arms<'a>(&self, routes: &'a [Route]) -> Vec<Arm<'a>> {
        arms_of(&self.routes, routes)
    }

    /// Whether the two have the same routes in the same places, though maybe by other indices.
    pub(crate) fn is_like(&self, routes: &[Route], other: &Self, others: &[Route]) -> bool {
        self.shape == other.shape && are_alike(&self.routes, routes, &other.routes, others)
    }
}

fn arms_of<'a>(members: &[(usize, f64)], routes: &'a [Route]) -> Vec<Arm<'a>> {
    Arm::all(&members.iter().map(|&(route, s)| (&routes[route], s)).collect::<Vec<_>>())
}

fn are_alike(
    own: &[(usize, f64)],
    routes: &[Route],
    other: &[(usize, f64)],
    others: &[Route],
) -> bool {
    let is_same = |(a, b): (&(usize, f64), &(usize, f64))| {
        a.1 == b.1 && routes[a.0].shares_curve(&others[b.0])
    };
    own.len() == other.len() && own.iter().zip(other).all(is_same)
}

/// The part of one route that belongs to a junction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Passage {
    pub junction: usize,
    pub s: f64,
    /// From mouth to mouth. On a loop the distances may lie beyond either end.
    pub span: [f64; 2],
    /// How far below the route's formation the deepest of the junction lies, in metres.
    pub sag: f64,
    /// Whether the route is the junction's first.
    pub rules: bool,
}

/// All the junctions of some routes.
#[derive(Debug, Default)]
pub struct Junctions {
    pub all: Vec<Junction>,
    /// For each route that has any, in order. A loop has those near its ends a second time, a turn away.
    passages: BTreeMap<usize, Vec<Passage>>,
}

impl Junctions {
    /// They share what `earlier` ones, of some other routes, have worked out.
    pub fn new(
        routes: &[Route],
        earlier: Option<(&Self, &[Route])>,
        budget: &Budget,
    ) -> Result<Self> {
        let (members, stops) = gather(routes);
        let key = |position: [f64; 3]| position.map(f64::to_bits);
        let known: BTreeMap<_, _> =
            inserted(earlier.iter().flat_map(|own| &own.0.all).map(|own| (key(own.position), own)));
        let mut made = Self::default();
        for members in members {
            budget.spend(KEEPING)?;
            let arms = arms_of(&members, routes);
            // Two junctions on one route share the way between them.
            let room = |arm: &Arm| {
                let all = &stops[&members[arm.member].0];
                let next = match arm.way > 0.0 {
                    true => all.get(all.partition_point(|&s| s <= arm.s)),
                    false => all[..all.partition_point(|&s| s < arm.s)].last(),
                };
                next.map_or(arm.length(), |s| 0.5 * (s - arm.s).abs())
            };
            let rooms: Vec<_> = arms.iter().map(room).collect();
            let position = routes[members[0].0].curve().position_at(members[0].1);
            let old = known.get(&key(position.into())).zip(earlier).filter(|(old, (_, others))| {
                old.shape.rooms == rooms && are_alike(&members, routes, &old.routes, others)
            });
            let shape = match old {
                Some((old, _)) => old.shape.clone(),
                None => budget
                    .spend_on(arms.len(), CORNER_STEPS)
                    .map(|()| shape(position, &arms, rooms))?
                    .into(),
            };
            let rails =
                members.iter().filter(|own| routes[own.0].spec().track.style == TrackStyle::Rail);
            let kind = match rails.count() {
                0 => JunctionKind::Roads,
                count if count == members.len() => JunctionKind::Diamond,
                _ => JunctionKind::LevelCrossing,
            };
            made.add(
                Junction { kind, position: position.into(), routes: members, shape },
                &arms,
                routes,
            );
        }
        made.passages.values_mut().for_each(|all| sort_by_number(all, |own| own.s));
        Ok(made)
    }

    fn add(&mut self, junction: Junction, arms: &[Arm], routes: &[Route]) {
        let depth = |route: usize| top_of(&routes[route]) + routes[route].formation()[1];
        let deepest = junction.routes.iter().map(|own| depth(own.0)).fold(f64::MIN, f64::greater);
        for (member, &(route, s)) in junction.routes.iter().enumerate() {
            let length = routes[route].length();
            // Where it has no arm, the stub that is left of it belongs to the junction too.
            let mut span = [0.0, length];
            for (arm, mouth) in
                arms.iter().zip(&junction.shape.mouths).filter(|own| own.0.member == member)
            {
                span[usize::from(arm.way > 0.0)] = s + arm.way * mouth;
            }
            let own = Passage {
                junction: self.all.len(),
                s,
                span,
                sag: deepest - depth(route),
                rules: member == 0,
            };
            let all = self.passages.entry(route).or_default();
            all.push(own);
            for turn in [-length, length].into_iter().filter(|_| routes[route].is_closed()) {
                all.push(Passage { s: s + turn, span: span.map(|s| s + turn), ..own });
            }
        }
        self.all.push(junction);
    }

    /// Those of a route that reach between two of its distances, in order.
    pub fn on(&self, route: usize, [from, to]: [f64; 2]) -> &[Passage] {
        let all = self.passages.get(&route).map_or(&[][..], Vec::as_slice);
        let rest = &all[all.partition_point(|own| own.span[1] < from)..];
        &rest[..rest.partition_point(|own| own.span[0] <= to)]
    }

    /// Those within `range` of one distance.
    pub fn near(&self, route: usize, s: f64, range: f64) -> &[Passage] {
        self.on(route, [s - range, s + range])
    }

    /// How far below a route's formation the ground may rightly lie, as another's is deeper there.
    pub fn sag(&self, route: usize, s: f64) -> f64 {
        self.near(route, s, 2.0).iter().map(|own| own.sag).fold(0.0, f64::greater)
    }

    /// Whether a route meets an `other` within `range` of one of its distances.
    pub fn joins(&self, route: usize, s: f64, range: f64, other: usize) -> bool {
        let has_other =
            |own: &Passage| self.all[own.junction].routes.iter().any(|own| own.0 == other);
        self.near(route, s, range).iter().any(has_other)
    }
}

/// The routes of each junction with its distances along them, and for each route all such distances in order.
#[allow(clippy::type_complexity, reason = "it is only passed on")]
fn gather(routes: &[Route]) -> (Vec<Vec<(usize, f64)>>, BTreeMap<usize, Vec<f64>>) {
    let (mut all, mut on) =
        (Vec::<Vec<(usize, f64)>>::new(), BTreeMap::<usize, Vec<(f64, usize)>>::new());
    let has_any = routes.iter().any(|route| !route.meetings().is_empty());
    let indices: BTreeMap<_, _> =
        inserted(routes.iter().take_while(|_| has_any).map(Route::name).zip(0..));
    for (index, route) in routes.iter().enumerate() {
        for meeting in route.meetings() {
            let others = meeting
                .others
                .iter()
                .filter_map(|(name, s)| Some((*indices.get(name.as_str())?, *s)));
            let members: Vec<_> = others.chain([(index, meeting.s)]).collect();
            let junction_at = |on: &BTreeMap<usize, Vec<(f64, usize)>>,
                               &(route, s): &(usize, f64)| {
                on.get(&route)?.iter().find(|own| (own.0 - s).abs() <= TOGETHER).map(|own| own.1)
            };
            let junction =
                members.iter().find_map(|own| junction_at(&on, own)).unwrap_or(all.len());
            all.resize(all.len().max(junction + 1), Vec::new());
            for member in members {
                if junction_at(&on, &member).is_none() {
                    on.entry(member.0).or_default().push((member.1, junction));
                    all[junction].push(member);
                }
            }
        }
    }
    let distances = |own: Vec<(f64, usize)>| {
        let mut all: Vec<_> = own.into_iter().map(|own| own.0).collect();
        sort_by_number(&mut all, |&s| s);
        all
    };
    (all, inserted(on.into_iter().map(|(route, own)| (route, distances(own)))))
}

fn shape(position: DVec3, arms: &[Arm], rooms: Vec<f64>) -> Shape {
    let next = |n: usize| (n + 1) % arms.len();
    let corner = |n: usize| {
        Corner::new(
            [&arms[n], &arms[next(n)]],
            [n, next(n)].map(|n| (rooms[n] - LIP).at_least(0.0)),
        )
    };
    let corners: Vec<_> = (0..arms.len()).map(corner).collect();
    let mouth = |n: usize| {
        let taken =
            corners[n].reach[0].greater(corners[(n + arms.len() - 1) % arms.len()].reach[1]);
        (taken + LIP).lesser(rooms[n])
    };
    let mouths: Vec<_> = (0..arms.len()).map(mouth).collect();
    let reach = arms
        .iter()
        .zip(&mouths)
        .map(|(arm, mouth)| mouth + arm.half_width())
        .fold(0.0, f64::greater);
    Shape { rooms, mouths, corners, rect: Rect::around(position.xz().into(), reach + TOGETHER) }
}
