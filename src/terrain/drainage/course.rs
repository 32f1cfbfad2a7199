//! Where the water of one reach runs: along its valley, in meanders where the floor has room.

use glam::DVec2;

use super::law::{Law, WIDEST_FLOOR, WIDEST_WATER, between, swing, whole};
use super::reach::{FURTHEST, LONGEST_CHORD, Reach, STRAYING, Vertex};
use super::region::Region;
use crate::math::{Lanes, Pair, smoothstep};

/// How often each piece of a valley's line is halved again for the water.
const REFINING: u32 = 4;
/// The length of two bends, in half-widths of the river. Leopold and Wolman (1960) found about 22.
const MEANDER: f64 = 24.0;
/// The tangent of a quarter of the greatest twist, which is about 105°.
const TWIST: f64 = 0.5;
/// A meander strays at most this many half-widths of its floor from its valley's line. A twist of θ moves a
/// point by under 0.2 θ of its stretch, and θ is at most 7.5 times the floor over that stretch.
const MEANDERING: f64 = 1.5;
/// The fewest points in two bends, so that they have no corners.
const POINTS_PER_MEANDER: usize = 48;
/// The slope from which a stream has falls, the share of its stretches that have one, and the share
/// of a stretch's drop that the fall takes.
const FALLS: [f64; 3] = [0.07, 0.3, 0.7];

/// A place in the middle of a river.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub at: DVec2,
    pub level: f64,
    pub half_width: f64,
    /// Half the width of its valley's floor.
    pub floor: f64,
    /// Whether it lies in a lake or the sea.
    pub is_still: bool,
}

impl Region {
    pub fn is_wet(&self, law: &Law, n: usize) -> bool {
        self.nodes[n].is_land() && f64::from(self.nodes[n].flow) >= law.spring
    }

    /// The wet nodes whose water, or whose lake's floor, may come into a square, row by row.
    pub fn rivers_near(&self, law: &Law, [min, max]: [DVec2; 2]) -> Vec<usize> {
        let mut vertices = Vec::new();
        let is_near = |&n: &usize| {
            let reach = self.reach(n);
            vertices.clear();
            reach.trace(law, law.halvings, &mut vertices);
            vertices.windows(2).any(|ends| {
                let [from, to] = [ends[0].at, ends[1].at];
                let gap = (min - from.max(to)).max(from.min(to) - max).max_element();
                let floor = reach.ends[0].floor.lesser(reach.ends[1].floor);
                gap <= from.distance(to) + MEANDERING * floor + WIDEST_FLOOR * law.spacing
            })
        };
        let margin =
            (1.0 + FURTHEST * LONGEST_CHORD + (MEANDERING + 1.0) * WIDEST_FLOOR) * law.spacing;
        let nodes = self.within(law, [min - margin, max + margin]).filter(|&n| self.is_wet(law, n));
        // Most are so far off that their lines need not be traced.
        let may_be_near = |&n: &usize| {
            let [from, to] =
                [self.nodes[n].receiver as usize, n].both(|own| self.nodes[own].place());
            let gap = (min - from.max(to)).max(from.min(to) - max).max_element();
            gap <= STRAYING * from.distance(to) + (MEANDERING + 1.0) * WIDEST_FLOOR * law.spacing
        };
        nodes.filter(may_be_near).filter(is_near).collect()
    }

    /// From a wet node's receiver up to the node. The level never falls along the list.
    pub fn course(&self, law: &Law, n: usize) -> Vec<Point> {
        let (reach, node, mut vertices) = (self.reach(n), &self.nodes[n], Vec::new());
        reach.trace(law, law.halvings, &mut vertices);
        let below = &self.nodes[node.receiver as usize];
        let goes_on = below.is_land() && below.donor as usize == n;
        let half = |flow: f32| law.half_width(flow.into());
        let mut halves = [half(if goes_on { below.flow } else { node.flow }), half(node.flow)];
        let line = Line::new(&reach, &vertices);
        // An overview takes fewer of the same points.
        let (count, stride) = ((vertices.len() - 1) << REFINING, 1 << (law.halvings - law.levels));
        let meanders = Meanders::new(&reach, halves[1], count);
        let is_spring =
            self.nodes.get(node.donor as usize).is_none_or(|own| f64::from(own.flow) < law.spring);
        if is_spring {
            halves[1] *= 0.3;
        }
        let point = |n: usize| {
            let share = n as f64 / count as f64;
            let height = height_with_falls(&reach, &vertices, n);
            // A river widens as it nears the sea.
            let flare = 1.0 + 1.5 * smoothstep(1.0 - height / law.drowning().at_most(halves[0]));
            Point {
                at: line.at(meanders.at(share)),
                level: height.greater(reach.still),
                half_width: (between(halves[0], halves[1], share) * flare)
                    .at_most(WIDEST_WATER * law.spacing),
                floor: vertices[n >> REFINING].floor,
                is_still: height < reach.still,
            }
        };
        (0..=count).step_by(stride).map(point).collect()
    }
}

/// The height at a course's `n`th point. A fall comes first in its stretch, so it only lowers the water.
fn height_with_falls(reach: &Reach, vertices: &[Vertex], n: usize) -> f64 {
    let (piece, part) = (n >> REFINING, n % (1 << REFINING));
    if part == 0 {
        return vertices[piece].height;
    }
    let [low, high] = [vertices[piece], vertices[piece + 1]];
    let is_steep = high.height - low.height > FALLS[0] * low.at.distance(high.at);
    let has_fall = is_steep && swing(reach.key, 512 + piece as u32) < 2.0 * FALLS[1] - 1.0;
    let share =
        part as f64 / f64::from(1_u32 << REFINING) * if has_fall { 1.0 - FALLS[2] } else { 1.0 };
    between(low.height, high.height, share).lesser(low.height.greater(high.height))
}

/// A smooth curve through a valley's vertices, after Catmull and Rom (1974).
struct Line {
    /// Each vertex's place, and the curve's derivative there.
    knots: Vec<[DVec2; 2]>,
    /// It is the same all along. A side that followed each small bend would fold over on the inside of it.
    side: DVec2,
}

impl Line {
    fn new(reach: &Reach, vertices: &[Vertex]) -> Self {
        let last = vertices.len() - 1;
        let knot = |n: usize| {
            let derivative = match n {
                0 => reach.tangents[0] * (reach.length() / last as f64),
                _ if n == last => reach.tangents[1] * (reach.length() / last as f64),
                _ => (vertices[n + 1].at - vertices[n - 1].at) * 0.5,
            };
            [vertices[n].at, derivative]
        };
        let side = (vertices[last].at - vertices[0].at).normalize_or(DVec2::X).perp();
        Self { knots: (0..=last).map(knot).collect(), side }
    }

    /// The place at a share of the way along it, and some metres to its side.
    fn at(&self, [share, aside]: [f64; 2]) -> DVec2 {
        let last = self.knots.len() - 1;
        if share >= 1.0 {
            return self.knots[last][0];
        }
        let along = share.at_least(0.0) * last as f64;
        let n = along as usize;
        let t = along - n as f64;
        let ([from, start], [to, end]) = (self.knots[n], self.knots[n + 1]);
        let chord = to - from;
        let bend = ((start - chord) * (1.0 - t) - (end - chord) * t) * (t * (1.0 - t));
        from + chord * t + bend + self.side * aside
    }
}

/// Cuts a reach into stretches, and twists each about its middle, less and less towards its ends.
/// Each point keeps its distance from that middle, so the river cannot cross itself.
struct Meanders {
    key: u32,
    count: f64,
    length: f64,
    /// As [`TWIST`], for this reach.
    twist: f64,
}

impl Meanders {
    fn new(reach: &Reach, half_width: f64, points: usize) -> Self {
        let (length, floor) = (reach.length(), reach.ends[0].floor.lesser(reach.ends[1].floor));
        let most = (points / POINTS_PER_MEANDER).max(1) as f64;
        let count = (length / (MEANDER * half_width) + 0.5).floor().at_least(1.0).at_most(most);
        let stretch = length / count;
        // The bends need room on the floor, and must be wider than the river.
        let room = ((floor - half_width) / (0.3 * stretch)).lesser(stretch / (14.0 * half_width));
        let twist = if swing(reach.key, 1023) < 0.0 { -TWIST } else { TWIST };
        Self { key: reach.key, count, length, twist: twist * smoothstep(room) }
    }

    /// Where a share of the way has moved to: another share, and the metres to the side.
    fn at(&self, share: f64) -> [f64; 2] {
        if self.twist == 0.0 {
            return [share, 0.0];
        }
        let stretch = (whole(share * self.count) as f64).at_most(self.count - 1.0);
        let u = 2.0 * (share * self.count - stretch) - 1.0;
        // It changes smoothly from stretch to stretch, and dies away at the nodes, or there would be corners.
        let [from, to] =
            [0, 1].both(|end| 0.78 + 0.22 * swing(self.key, 1024 + end + stretch as u32));
        let strength = between(from, to, smoothstep(0.5 * u + 0.5))
            * smoothstep(2.0 * self.count * share.lesser(1.0 - share));
        let quarter = self.twist * strength * (1.0 - u * u);
        // The cosine and the sine of half the twist, from the tangent of a quarter, and then of all of it.
        let (cosine, sine) = (
            (1.0 - quarter * quarter) / (1.0 + quarter * quarter),
            2.0 * quarter / (1.0 + quarter * quarter),
        );
        let (back, out) = (2.0 * sine * sine, 2.0 * sine * cosine);
        let radius = 0.5 * u / self.count;
        [share - radius * back, radius * out * self.length]
    }
}
