//! Makes a route of each chain. One that ends on an earlier route is fitted to that, in plan and in height.

use std::collections::BTreeMap;

use glam::{DVec2, Vec3Swizzles};
use serde_json::{Value, json};

use super::Way;
use super::chains::{Chain, Node, chains};
use super::fit::{Habits, fit};
use super::tags::{LANE, Make};
use crate::error::{Error, Result, shown};
use crate::import::Elevation;
use crate::import::draft::Draft;
use crate::import::heights::{FAINT, FIXED, Wish, profile, scales};
use crate::math::{Lanes, even};
use crate::route::alignment::Alignment;
use crate::route::alignment::spec::AlignmentSpec;
use crate::route::section::Section;

/// The shortest chain that is kept, in metres.
const SHORTEST: f64 = 2.0;
/// The cosine of the widest angle at which a line runs on from another, or leaves it in a turnout.
const IN_LINE: f64 = 0.85;
/// A turnout's toe lies these metres before the node at which the two lines part.
const TOE: f64 = 10.0;
/// In metres: a railway's formation, and the depth of a road's.
const RAIL_WIDTH: f64 = 6.0;
const ROAD_DEPTH: f64 = 0.2;
/// In metres: how high a bridge is to stand, how deep a tunnel is to lie, and what parts two lines that cross.
const CLEARANCES: [f64; 3] = [2.5, 8.0, 8.0];
/// A tunnel gains its depth at this grade, from the portals inward.
const DIPPING: f64 = 0.05;
/// Within these metres of each other, two formations must not differ by more than this slope, or one's cutting undermines the other.
const NEIGHBOURS: [f64; 2] = [10.0, 0.5];
/// The side of the squares by which earlier routes are found, and the most of their places that one holds.
const SQUARE: (f64, usize) = (32.0, 256);

pub struct Laying<'a> {
    pub ground: Option<&'a Elevation>,
    /// The metres by which a line may miss a node without a warning.
    pub tolerance: f64,
    pub max_grade: Option<f64>,
    /// The most metres of all lines together.
    pub most: f64,
}

/// A place on a route that has been laid.
#[derive(Clone, Copy)]
struct Station {
    route: usize,
    s: f64,
    at: DVec2,
    half_width: f64,
    layer: i32,
    section: Section,
}

#[derive(Default)]
pub struct Laid {
    pub drafts: Vec<Draft>,
    pub warnings: Vec<String>,
    /// The most that a route misses a node by, in metres.
    pub strayed: f64,
    alignments: Vec<Alignment>,
    /// The first route that came to each node, and its distance there.
    nodes: BTreeMap<Node, (usize, f64)>,
    stations: BTreeMap<[i64; 2], Vec<Station>>,
}

/// Where a chain's end lies on an earlier route.
#[derive(Clone, Copy)]
struct Anchor {
    at: DVec2,
    height: f64,
    heading: Option<DVec2>,
}

fn square(at: DVec2) -> [i64; 2] {
    at.to_array().map(|own| (own / SQUARE.0).floor() as i64)
}

fn half_width(make: &Make) -> f64 {
    0.5 * if make.is_rail { RAIL_WIDTH } else { make.size }
}

/// From the distance `s`, that at which a line passes nearest to a place close by.
fn abreast(line: &Alignment, at: DVec2, s: f64) -> f64 {
    (0..4).fold(s, |s, _| {
        let pose = line.pose(s);
        (s + (at - pose.position.xz()).dot(pose.heading.into()))
            .at_least(0.0)
            .at_most(line.length())
    })
}

/// Each node's distance along a line that was fitted to them.
fn distances(line: &Alignment, nodes: &[DVec2]) -> Vec<f64> {
    let (mut s, mut last) = (0.0, line.point(0.0)[0].xz());
    let next = |&at: &DVec2| {
        let guess = (s + std::mem::replace(&mut last, at).distance(at)).at_most(line.length());
        s = abreast(line, at, guess).greater(s);
        s
    };
    nodes.iter().map(next).collect()
}

impl Laid {
    /// `inward` is the way from the end into its own chain.
    fn anchor(&self, node: Node, inward: DVec2) -> Option<Anchor> {
        let &(route, s) = self.nodes.get(&node)?;
        let line = &self.alignments[route];
        let along = DVec2::from(line.pose(s).heading).dot(inward);
        let room = if along > 0.0 { line.length() - s } else { s };
        let (runs_on, is_in_line) = (room < 0.01, along.abs() > IN_LINE);
        let back = if node.0 && is_in_line && !runs_on {
            TOE.lesser(0.4 * (line.length() - room))
        } else {
            0.0
        };
        let pose = line.pose((s - back * along.signum()).at_least(0.0).at_most(line.length()));
        let heading =
            (is_in_line && (node.0 || runs_on)).then(|| DVec2::from(pose.heading) * along.signum());
        Some(Anchor { at: pose.position.xz(), height: pose.position.y, heading })
    }

    /// Fits a wish to the earlier routes about its place.
    fn heed(&self, wish: &mut Wish, at: DVec2, heading: DVec2, make: &Make, is_at_node: bool) {
        let [i, j] = square(at);
        let mut nearest = BTreeMap::<usize, Station>::new();
        for own in
            (0..9).filter_map(|n| self.stations.get(&[i + n % 3 - 1, j + n / 3 - 1])).flatten()
        {
            let known = nearest.entry(own.route).or_insert(*own);
            *known = if own.at.distance_squared(at) < known.at.distance_squared(at) {
                *own
            } else {
                *known
            };
        }
        let mut closest = f64::MAX;
        for other in nearest.into_values() {
            let line = &self.alignments[other.route];
            let pose = line.pose(abreast(line, at, other.s));
            let (height, gap) = (
                pose.position.y,
                pose.position.xz().distance(at) - other.half_width - half_width(make),
            );
            let is_across = heading.perp_dot(pose.heading.into()).abs() > 0.25;
            let is_in_tunnel =
                [other.section, make.section.unwrap_or_default()].contains(&Section::Tunnel);
            let is_parted = other.layer != make.layer && !is_at_node && (is_across || is_in_tunnel);
            let allowed = match is_parted {
                true if gap < 2.0 && make.layer > other.layer => [height + CLEARANCES[2], f64::MAX],
                true if gap < 2.0 => [f64::MIN, height - CLEARANCES[2]],
                false if gap < NEIGHBOURS[0] && !is_in_tunnel || gap < 0.0 => {
                    [-1.0, 1.0].map(|way| height + way * NEIGHBOURS[1] * gap.at_least(0.0))
                }
                _ => continue,
            };
            wish.bounds = [wish.bounds[0].greater(allowed[0]), wish.bounds[1].lesser(allowed[1])];
            // Tracks side by side lie on one level, as a third may have to cross from one to the other.
            let is_yard = make.is_rail && !is_in_tunnel;
            if !is_parted && gap < closest.lesser(if is_yard { NEIGHBOURS[0] } else { 0.5 }) {
                (closest, wish.height, wish.weight) = (gap, height, 0.01 * FIXED);
            }
        }
    }

    /// What each of some places `along` a line in plan wants of its height. `marks` are its nodes' distances.
    fn wishes(
        &self,
        chain: &Chain,
        line: &Alignment,
        marks: &[f64],
        along: &[f64],
        ground: Option<&Elevation>,
    ) -> Vec<Wish> {
        let shared: Vec<_> = (0..marks.len())
            .filter(|&n| self.nodes.contains_key(&chain.node(n)))
            .map(|n| marks[n])
            .collect();
        let (step, stretches) = (along[1], stretches(chain, marks));
        let wish = |&s: &f64| {
            let (pose, n) =
                (line.pose(s), marks[1..marks.len() - 1].partition_point(|&own| own <= s));
            let (at, make) = (pose.position.xz(), chain.makes[n]);
            let share = ((s - marks[n]) / (marks[n + 1] - marks[n]).at_least(1e-6))
                .at_least(0.0)
                .at_most(1.0);
            let given = Some(chain.points[n].lerp(chain.points[n + 1], share).y)
                .filter(|own| !own.is_nan());
            let level = ground.map(|own| {
                own.height(at.into()) + if make.is_rail { Draft::DEPTH } else { ROAD_DEPTH }
            });
            let mut wish = Wish {
                weight: if level.or(given).is_some() { 1.0 } else { 1e-6 },
                ..Wish::near(level.or(given).unwrap_or(0.0))
            };
            let next = stretches.partition_point(|own| own.1[1] + 0.5 * step < s);
            if let Some((&(section, [from, to]), level)) =
                stretches.get(next).filter(|own| own.1[0] - 0.5 * step <= s).zip(level)
            {
                // Where the data ends in a tunnel, there is no portal.
                let inside = [(from, s - from), (line.length() - to, to - s)]
                    .map(|(room, own)| if room < 1.0 { f64::MAX } else { own });
                let depth = (DIPPING * inside[0].lesser(inside[1])).at_most(CLEARANCES[1]);
                (wish.weight, wish.bounds) = (
                    FAINT,
                    if section == Section::Bridge {
                        [level + CLEARANCES[0], f64::MAX]
                    } else {
                        [f64::MIN, level - depth]
                    },
                );
            }
            let near = shared[shared.partition_point(|&own| own < s - 3.0 * TOE)..].first();
            self.heed(
                &mut wish,
                at,
                pose.heading.into(),
                make,
                near.is_some_and(|&own| own <= s + 3.0 * TOE),
            );
            wish
        };
        along.iter().map(wish).collect()
    }

    fn add(&mut self, chain: &Chain, name: String, laying: &Laying) -> Result<()> {
        let (make, last, place) =
            (chain.makes[0], chain.makes.len(), format!("route `{}`", shown(&name)));
        let mapped: Vec<_> = chain.points.iter().map(|own| own.xz()).collect();
        let anchors = [(0, 1), (last, last - 1)].map(|(end, next)| {
            self.anchor(chain.node(end), (mapped[next] - mapped[end]).normalize())
        });
        let [start, end] = [0, 1].map(|n| anchors[n].map_or(mapped[n * last], |own| own.at));
        if start.distance(end) < 0.5 * SHORTEST && chain.length() < 4.0 * SHORTEST {
            return Ok(());
        }
        let nodes: Vec<_> =
            [start].into_iter().chain(mapped[1..last].iter().copied()).chain([end]).collect();
        // Tracks lie closer to each other than roads do, so they must keep closer to their nodes.
        let habits = match make.is_rail {
            true => Habits { aim: 0.25 * laying.tolerance, transition: 80.0, stiffness: 3000.0 },
            false => Habits { aim: 0.4 * laying.tolerance, transition: 15.0, stiffness: 30.0 },
        };
        let points = fit(&nodes, anchors.map(|own| own.and_then(|own| own.heading)), habits);
        let (mut spec, placed) =
            (AlignmentSpec { points, ..AlignmentSpec::default() }, |error: Error| {
                Error::new(error.kind(), &place, error)
            });
        let line = Alignment::new(&spec, None).map_err(placed)?;
        let mut marks = distances(&line, &mapped);
        let miss = |(at, &s): (&DVec2, &f64)| (at.distance(line.point(s)[0].xz()), *at);
        let (strayed, at) = mapped
            .iter()
            .zip(&marks)
            .map(miss)
            .fold((0.0, start), |worst, own| if own.0 > worst.0 { own } else { worst });
        self.strayed = self.strayed.greater(strayed);
        self.warnings.extend((strayed > laying.tolerance).then(|| {
            format!("{place}: misses its node at {:.0}, {:.0} by {strayed:.1} m", at.x, at.y)
        }));
        (marks[0], marks[last]) = (0.0, line.length());

        let along = even([0.0, line.length()], scales(make.is_rail)[0]);
        let mut wishes = self.wishes(chain, &line, &marks, &along, laying.ground);
        for (n, anchor) in [0, along.len() - 1].into_iter().zip(anchors) {
            wishes[n] = anchor
                .map_or(wishes[n], |own| Wish { weight: 100.0 * FIXED, ..Wish::near(own.height) });
        }
        let max_grade = laying
            .max_grade
            .unwrap_or(chain.makes.iter().map(|own| own.max_grade).fold(0.0, f64::greater));
        spec.profile = profile(&wishes, line.length(), make.is_rail, max_grade);
        let line = Alignment::new(&spec, None).map_err(placed)?;
        let (steepest, s) = along
            .iter()
            .map(|&s| (line.pose(s).grade.abs(), s))
            .fold((0.0, 0.0), |worst, own| if own.0 > worst.0 { own } else { worst });
        let too_steep = || {
            format!(
                "{place}: climbs at {steepest:.3} at {s:.0} m, to meet or to clear its neighbours"
            )
        };
        self.warnings.extend((steepest > 1.2 * max_grade).then(too_steep));

        let route = self.alignments.len();
        (0..=last).for_each(|n| _ = self.nodes.entry(chain.node(n)).or_insert((route, marks[n])));
        for s in along {
            let (at, make) = (
                line.point(s)[0].xz(),
                chain.makes[marks[1..last].partition_point(|&own| own <= s)],
            );
            let station = Station {
                route,
                s,
                at,
                half_width: half_width(make),
                layer: make.layer,
                section: make.section.unwrap_or_default(),
            };
            let known = self.stations.entry(square(at)).or_default();
            known.extend((known.len() < SQUARE.1).then_some(station));
        }
        self.alignments.push(line);
        let gauge = Some(make.size).filter(|_| make.is_rail);
        self.drafts.push(Draft {
            gauge,
            is_road: !make.is_rail,
            mapped: Some(keys(chain, &marks)),
            ..Draft::new(&name, place, spec)
        });
        Ok(())
    }
}

/// A chain's bridges and tunnels, each between two distances.
fn stretches(chain: &Chain, marks: &[f64]) -> Vec<(Section, [f64; 2])> {
    let mut all: Vec<(Section, [f64; 2])> = Vec::new();
    for (make, span) in chain.makes.iter().zip(marks.windows(2)) {
        match (make.section.unwrap_or_default(), all.last_mut()) {
            (Section::Open, _) => {}
            (section, Some(last)) if last.0 == section && last.1[1] == span[0] => {
                last.1[1] = span[1]
            }
            (section, _) => all.push((section, [span[0], span[1]])),
        }
    }
    all.retain(|own| own.1[1] - own.1[0] >= 1.0);
    all
}

/// Those of a chain's route, beside its alignment.
fn keys(chain: &Chain, marks: &[f64]) -> Value {
    let (make, mut keys) = (chain.makes[0], json!({}));
    if chain.makes.iter().any(|own| own.section.is_some()) {
        let one = |(section, span): (Section, [f64; 2])| {
            let [from, to] = span.map(|own| (own * 1e3).floor() / 1e3);
            // Coarse ground seldom shows the hollow that a short bridge spans.
            json!({ "type": section, "from": from, "to": to, "trim": section == Section::Bridge })
        };
        keys["sections"] = stretches(chain, marks).into_iter().map(one).collect();
    }
    if !make.is_rail {
        (keys["formation"], keys["along"]) =
            (json!({ "width": make.size, "depth": ROAD_DEPTH }), json!([]));
        keys["track"] = json!({ "style": "road", "road": { "lanes": (make.size / LANE).at_least(1.0).at_most(12.0) as u32 } });
    }
    keys
}

/// The name that most of a chain has, and a number if that is taken.
fn name(chain: &Chain, taken: &mut BTreeMap<String, u32>) -> String {
    let mut lengths = BTreeMap::<(bool, &str), f64>::new();
    for (make, pair) in chain.makes.iter().zip(chain.points.windows(2)) {
        *lengths
            .entry((make.name.is_some(), make.name.as_ref().unwrap_or(&make.kind)))
            .or_default() += pair[0].xz().distance(pair[1].xz());
    }
    let best = lengths
        .into_iter()
        .reduce(|best, own| if own.0.0 != best.0.0 || own.1 > best.1 { own } else { best });
    let name = best.map_or("", |own| own.0.1).replace('#', "＃");
    match *taken.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1) {
        1 => name,
        count => format!("{name} {count}"),
    }
}

/// The `ways` are in the world's metres.
pub fn lay(ways: &[Way], laying: &Laying) -> Result<Laid> {
    let (mut all, mut laid, mut names) = (chains(ways), Laid::default(), BTreeMap::new());
    let length = all.iter().fold(0.0, |sum, chain| sum + chain.length());
    if length > laying.most {
        return Err(Error::limit(
            "the lines",
            format_args!("{:.0} km is over the limit of {:.0}", length / 1e3, laying.most / 1e3),
        ));
    }
    let count = all.len();
    all.retain(|chain| chain.length() >= SHORTEST);
    all.iter().try_for_each(|chain| laid.add(chain, name(chain, &mut names), laying))?;
    match (laid.drafts.len(), count - laid.drafts.len()) {
        (0, _) => return Err(Error::input("the lines", format_args!("none is {SHORTEST} m long"))),
        (_, 0) => {}
        (_, short) => {
            laid.warnings.push(format!("the lines: {short} are too short to lay, and are left out"))
        }
    }
    Ok(laid)
}
