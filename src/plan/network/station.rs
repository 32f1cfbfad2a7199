//! A station beside a site: where it goes, and its tracks, platforms and signals.
//!
//! It is straight and level. A passing loop lies beside its main track, and each has a platform on its outer
//! side. Each end can take two ways, of which the second leaves by a turnout.

use glam::{DVec2, DVec3};
use serde_json::{Value, json};

use super::ways::{Builder, Point};
use super::works::Works;
use crate::error::Result;
use crate::math::{Lanes, even, sin_cos_degrees, sort_by_number};
use crate::plan::planner::Fences;
use crate::route::alignment::element::{DEGREES, bearing_of};
use crate::route::fittings::{Fittings, GAUGE, SLEEPER};
use crate::route::spec::RouteSpec;
use crate::terrain::layers::Layer;
use crate::terrain::water::Waters;
use crate::typed::typed;

/// At standard gauge, in metres: between the two tracks, from a platform's end to the middle of the loop's
/// curve, from a turnout's middle to its toe, and from there to the end of the main track.
const BETWEEN: f64 = 4.5;
const CLEAR: f64 = 24.0;
const FRONT: f64 = 14.0;
const APPROACH: f64 = 30.0;
/// The loop leaves by 1 m in this many, round curves of this radius at standard gauge.
const NUMBER: f64 = 9.0;
const RADIUS: f64 = 200.0;
/// A second way turns off by these degrees, and then runs straight for these metres.
const BRANCH: [f64; 2] = [20.0, 30.0];
/// How much wider the formation is, in metres, so that it carries the platforms.
const YARD: f64 = 7.0;
/// The metres from a track to its signals, and beyond a platform's end to its stop and to its signal.
const LINESIDE: [f64; 3] = [2.3, 1.0, 6.0];
/// The metres from a site's edge at which a station is tried, and the angles and bearings that are tried there.
const DISTANCES: [f64; 5] = [70.0, 140.0, 260.0, 450.0, 750.0];
const ANGLES: u32 = 16;
const BEARINGS: u32 = 12;
/// The metres that it keeps from pads and from other routes, and the deepest that its earthworks may be.
const ROOM: f64 = 45.0;
const DEEPEST: f64 = 10.0;
/// What a metre from its site costs, and a way that must turn right round, in least radii.
const REMOTENESS: f64 = 0.8;
const TURNING: f64 = 3.0;

/// Where one of a station's ways begins, and the name of the track that it goes on from.
pub type Exit = (Point, String);

/// A place for a station.
#[derive(Clone)]
struct Layout {
    middle: DVec3,
    heading: DVec2,
    /// At its start and at its end: the indices of the ways that leave there, the straighter first.
    ways: [Vec<usize>; 2],
    cost: f64,
}

/// A station's measures, in metres.
struct Measures {
    scale: f64,
    platform: f64,
    /// From its middle to the toes of the loop's turnouts.
    toes: f64,
    /// The radius of a second way, and how far that reaches along the main track.
    branch: [f64; 2],
}

impl Measures {
    fn new(builder: &Builder) -> Self {
        let (scale, platform) = (builder.way.track.gauge / GAUGE, builder.network.spec.platform);
        let (radius, [sine, cosine]) =
            ((RADIUS * scale).greater(builder.radius()), sin_cos_degrees(BRANCH[0]));
        let toes = 0.5 * platform + (CLEAR + FRONT) * scale + NUMBER * Self::between(scale);
        Self { scale, platform, toes, branch: [radius, radius * sine + BRANCH[1] * cosine] }
    }

    /// Vehicles are as wide on any gauge.
    fn between(scale: f64) -> f64 {
        BETWEEN * scale.at_least(1.0)
    }

    /// Where ways may leave one end of a layout: straight on, and by a turnout to either side.
    fn exits(&self, layout: &Layout, ways: &[usize], way: f64) -> [Point; 3] {
        let ([sine, cosine], half) = (sin_cos_degrees(BRANCH[0]), self.half(ways));
        let aside = self.branch[0] * (1.0 - cosine) + BRANCH[1] * sine;
        [0.0, -1.0, 1.0].map(|side: f64| {
            let at = layout.at(way * (half - side.abs() * 0.5 * APPROACH), way * side * aside);
            let turn = if side == 0.0 { DVec2::X } else { DVec2::new(cosine, side * sine) };
            Point {
                at: DVec3::new(at.x, layout.middle.y, at.y),
                heading: (layout.heading * way).rotate(turn),
            }
        })
    }

    /// From its middle to an end that has some `ways`.
    fn half(&self, ways: &[usize]) -> f64 {
        self.toes + APPROACH + if ways.len() > 1 { self.branch[1] } else { 0.0 }
    }
}

impl Builder<'_> {
    /// Builds the station of a site, whose ways make for some `goals`. It gives an exit for each, unless there is no room
    /// away from the `shunned` places.
    pub fn station(
        &mut self,
        site: usize,
        goals: &[DVec2],
        shunned: &[DVec2],
    ) -> Result<Option<Vec<Exit>>> {
        let measures = Measures::new(self);
        let mut layouts = self.layouts(site, goals, &measures)?;
        let range = measures.half(&[0, 0]) + ROOM;
        layouts.retain(|layout| shunned.iter().all(|at| at.distance(layout.at(0.0, 0.0)) > range));
        sort_by_number(&mut layouts, |layout| layout.cost);
        let fences = self.way.plan.as_ref().map(|plan| Fences::new(plan, ROOM));
        let Some(layout) =
            layouts.iter().find(|layout| self.has_room(layout, &measures, fences.as_ref()))
        else {
            return self.below.budget.spend(0).map(|()| None);
        };
        let (works, exits) = self.tracks(&self.sites[site].name, layout, goals, &measures)?;
        self.keep(works).map(|()| Some(exits))
    }

    fn layouts(&self, site: usize, goals: &[DVec2], measures: &Measures) -> Result<Vec<Layout>> {
        let (site, costs, mut layouts) = (self.sites[site], self.way.costs(), Vec::new());
        let way = |degrees: f64| DVec2::from(sin_cos_degrees(degrees));
        for (distance, angle) in
            DISTANCES.into_iter().flat_map(|own| (0..ANGLES).map(move |angle| (own, angle)))
        {
            let middle = site.center()
                + way(360.0 * f64::from(angle) / f64::from(ANGLES)) * (site.extent() + distance);
            for heading in (0..BEARINGS).map(|n| way(180.0 * f64::from(n) / f64::from(BEARINGS))) {
                let ahead = |&n: &usize| heading.dot((goals[n] - middle).normalize_or(heading));
                let mut order: Vec<_> = (0..goals.len()).collect();
                sort_by_number(&mut order, ahead);
                // No end takes more than two.
                let split = order
                    .partition_point(|n| ahead(n) < 0.0)
                    .clamp(goals.len().saturating_sub(2), 2.min(goals.len()));
                let ways =
                    [order[..split].to_vec(), order[split..].iter().rev().copied().collect()];
                let turning = ways[0]
                    .iter()
                    .map(|n| 1.0 + ahead(n))
                    .chain(ways[1].iter().map(|n| 1.0 - ahead(n)));
                let cost = REMOTENESS * distance
                    + 0.5 * TURNING * self.radius() * turning.fold(0.0, |sum, own| sum + own);
                layouts.push(Layout {
                    middle: DVec3::new(middle.x, 0.0, middle.y),
                    heading,
                    ways,
                    cost,
                });
            }
        }
        const SAMPLES: usize = 9;
        let places = layouts.iter().flat_map(|layout| {
            let ends =
                [-measures.half(&layout.ways[0]) - ROOM, measures.half(&layout.ways[1]) + ROOM];
            (0..SAMPLES).map(move |n| {
                layout
                    .at(ends[0] + (ends[1] - ends[0]) * n as f64 / (SAMPLES - 1) as f64, 0.0)
                    .into()
            })
        });
        let heights = self.below.heights(&places.collect::<Vec<_>>())?;
        for (layout, ground) in layouts.iter_mut().zip(heights.as_chunks::<SAMPLES>().0) {
            let level = ground.iter().fold(0.0, |sum, own| sum + own) / SAMPLES as f64;
            let length =
                (measures.half(&layout.ways[0]) + measures.half(&layout.ways[1])) / SAMPLES as f64;
            for depth in ground.iter().map(|own| (own - level).abs()) {
                let earth = length * depth * (self.way.formation.width + 2.0 * YARD + 1.5 * depth);
                layout.cost += if depth > DEEPEST {
                    f64::INFINITY
                } else {
                    2.0 * earth * costs.cut / costs.length
                };
            }
            layout.middle.y = (10.0 * (level + self.way.formation.depth) + 0.5).floor() / 10.0;
        }
        layouts.retain(|layout| layout.cost.is_finite());
        Ok(layouts)
    }

    /// Whether a place is dry, and clear of pads, routes and avoided areas.
    fn has_room(&self, layout: &Layout, measures: &Measures, fences: Option<&Fences>) -> bool {
        const STEP: f64 = 8.0;
        let (waters, y) = (Waters::of(&self.below), layout.middle.y);
        let sites = self.below.iter().filter_map(Layer::objectives).flat_map(|layer| &*layer.sites);
        let range = measures.half(&[0, 0]) + 2.0 * ROOM;
        let near: Vec<_> = sites.filter(|site| site.outside(layout.at(0.0, 0.0)) < range).collect();
        let along = even(
            [-measures.half(&layout.ways[0]) - ROOM, measures.half(&layout.ways[1]) + ROOM],
            STEP,
        );
        self.below.budget.allows(20_000)
            && along.iter().all(|&s| near.iter().all(|site| site.outside(layout.at(s, 0.0)) > ROOM))
            && layout.ways.iter().zip([-1.0, 1.0]).all(|(ways, way)| {
                let exits = measures.exits(layout, ways, way);
                ways.is_empty()
                    || self.can_leave(&exits[0])
                        && (ways.len() < 2 || exits[1..].iter().all(|own| self.can_leave(own)))
            })
            && along.iter().all(|&s| {
                let at = layout.at(s, 0.0);
                let is_dry = |aside: f64| {
                    let at = layout.at(s, aside).into();
                    waters.0.iter().all(|body| body.stream(at, STEP).is_none())
                        && waters
                            .highest_broad(at)
                            .is_none_or(|(level, _)| level < self.below.height(at).lesser(y - 2.0))
                };
                self.below.budget.allows(2000 + 100 * waters.work())
                    && self.works.near(at, ROOM).next().is_none()
                    && fences.is_none_or(|fences| fences.breach([at; 2], 0.0).is_none())
                    && (self.below.height(at.into()) - y).abs() < DEEPEST + 1.0
                    && [0.0, -12.0, 12.0, -24.0, 24.0].into_iter().all(is_dry)
            })
    }

    /// A level track of a station, from its keys.
    fn track(&self, keys: &Value, is_wide: bool) -> Result<RouteSpec> {
        let (own, way): (RouteSpec, _) = (typed(keys)?, &self.way);
        let mut spec = RouteSpec { track: way.track, formation: way.formation, ..own };
        spec.formation.width += if is_wide { YARD } else { 0.0 };
        spec.along = Some(
            Fittings::new(&spec)?.along.into_iter().filter(|own| own.model == SLEEPER).collect(),
        );
        Ok(spec)
    }

    fn tracks(
        &self,
        name: &str,
        layout: &Layout,
        goals: &[DVec2],
        measures: &Measures,
    ) -> Result<(Works, Vec<Exit>)> {
        let &Measures { scale, platform, toes, branch: [radius, reach] } = measures;
        let halves = layout.ways.each_ref().map(|ways| measures.half(ways));
        let (main, middle, length) = (self.name(name), halves[0], halves[0] + halves[1]);
        let profile = json!([{ "at": 0, "height": layout.middle.y }]);
        let home = |s: f64, backward: bool| json!({ "type": "signal", "name": name, "at": s, "backward": backward, "offset": if backward { -LINESIDE[0] } else { LINESIDE[0] } });
        // Each track has its stops and its starting signals on its platform's side.
        let markers = |side: f64| {
            let ends = [(1.0, false), (-1.0, true)].into_iter();
            ends.flat_map(move |(way, backward)| {
                [("stop", LINESIDE[1]), ("signal", LINESIDE[2])].map(|(kind, beyond)| {
                    let at = middle + way * (0.5 * platform + beyond);
                    json!({ "type": kind, "name": name, "at": at, "backward": backward, "offset": side * LINESIDE[0] })
                })
            })
        };
        let platforms =
            |side: &str| json!([{ "name": name, "at": middle, "length": platform, "side": side }]);
        let homes = [home(1.0, false), home(length - 1.0, true)];
        let homes =
            homes.into_iter().zip(&layout.ways).filter(|own| !own.1.is_empty()).map(|own| own.0);
        let start = layout.at(-middle, 0.0).to_array();
        let keys = json!({
            "alignment": { "elements": [{ "length": length, "start": start, "bearing": bearing_of(layout.heading) }], "profile": profile },
            "sections": [],
            "platforms": platforms("left"),
            "markers": markers(-1.0).chain(homes).collect::<Value>(),
        });
        let mut works = self.add(&self.works, name, self.track(&keys, true)?)?;

        let (between, center) = (Measures::between(scale), toes - FRONT * scale);
        let corners = [
            (-center, 0.0),
            (NUMBER * between - center, between),
            (center - NUMBER * between, between),
            (center, 0.0),
        ];
        let corners = corners.map(|(s, distance)| json!({ "at": middle + s, "distance": distance, "radius": RADIUS * scale }));
        let keys = json!({
            "offset": { "of": main, "from": middle - toes, "to": middle + toes, "distance": corners },
            "joins": { "start": main, "end": main },
            "sections": [],
            "platforms": platforms("right"),
            "markers": markers(1.0).collect::<Value>(),
        });
        works = self.add(&works, &format!("{name}-loop"), self.track(&keys, true)?)?;

        let mut exits = vec![None; goals.len()];
        for ((ways, half), way) in layout.ways.iter().zip(halves).zip([-1.0, 1.0]) {
            let (end, heading) = (layout.at(way * half, 0.0), layout.heading * way);
            let Some(&straight) = ways.first() else { continue };
            exits[straight] = Some((
                Point { at: DVec3::new(end.x, layout.middle.y, end.y), heading },
                main.clone(),
            ));
            let Some(&second) = ways.get(1) else { continue };
            let side = (goals[straight] - end).perp_dot(goals[second] - end).signum();
            let (own, arc) = (
                format!("{name}-branch-{}", if way < 0.0 { 1 } else { 2 }),
                radius * BRANCH[0] / DEGREES,
            );
            let start = (end - heading * (reach + 0.5 * APPROACH)).to_array();
            let elements = json!([{ "length": arc, "radius": side * radius, "start": start, "bearing": bearing_of(heading) }, { "length": BRANCH[1] }]);
            let keys = json!({
                "alignment": { "elements": elements, "profile": profile },
                "joins": { "start": main },
                "sections": [],
                "markers": [home(arc + BRANCH[1] - 1.0, true)],
            });
            works = self.add(&works, &own, self.track(&keys, false)?)?;
            let pose = works.routes[works.routes.len() - 1].curve().pose_at(f64::MAX);
            exits[second] =
                Some((Point { at: pose.position, heading: pose.heading.into() }, self.name(&own)));
        }
        Ok((works, exits.into_iter().flatten().collect()))
    }
}

impl Layout {
    /// The place that is some metres along from its middle, and some to the right.
    fn at(&self, along: f64, right: f64) -> DVec2 {
        DVec2::new(self.middle.x, self.middle.z)
            + self.heading * along
            + self.heading.perp() * right
    }
}
