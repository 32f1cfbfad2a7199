//! From a line's nodes to straights, transitions and arcs.
//!
//! It starts with a corner at each node that matters. Neighbouring corners are then merged for as long as the line
//! stays near its nodes, so that one real curve ends up as one corner. Each is moved to where it fits best.

use std::ops::Range;

use glam::DVec2;

use crate::math::{Lanes, angle_degrees, sort_by_number};
use crate::route::alignment::element::DEGREES;
use crate::route::alignment::spec::{Intersection, PlanPoint};
use crate::route::alignment::transition::Transition;

/// In metres: the widest radius, and the least that is not a plain corner.
const RADII: [f64; 2] = [50_000.0, 0.5];
/// The sizes of a corner's moves, as shares of the aim, and how often one that pays is repeated.
const SIZES: [f64; 4] = [3.0, 1.0, 0.3, 0.1];
const REPEATS: u32 = 8;
/// A merge that starts so many times the aim away is not worth improving.
const HOPELESS: f64 = 12.0;
/// Past so many times the aim, a miss counts so much more.
const STRAY: [f64; 2] = [2.0, 100.0];
/// How much more a curve without transitions costs to bend.
const ABRUPT: f64 = 0.1;
/// No corner is merged to stand for more nodes than this, which bounds the work for each.
const MOST_NODES: usize = 200;
/// Between two nodes, the real line may bulge by this share of their distance. The middle of the two counts so much beside a node.
const BULGE: f64 = 0.03;
const MIDDLE: f64 = 0.02;
/// The least metres between two corners, and how far the first lies from an end that has a heading.
const LEGS: [f64; 2] = [0.2, 10.0];

/// What a kind of line is like.
#[derive(Clone, Copy)]
pub struct Habits {
    /// The metres by which merging may take it from a node.
    pub aim: f64,
    /// The longest transition, in metres.
    pub transition: f64,
    /// What bending costs, beside square metres of missing a node.
    pub stiffness: f64,
}

#[derive(Clone, Copy)]
struct Corner {
    at: DVec2,
    /// The metres of each leg that its curve would like.
    wish: f64,
    /// The share that it has of the longest transitions that suit it.
    ease: f64,
    /// The index of a node near it. They never fall from corner to corner.
    node: usize,
}

/// A corner's curve. Its transitions are taken as an arc that is shifted inward.
#[derive(Clone, Copy, Default)]
struct Bend {
    radius: f64,
    transition: f64,
    /// From the corner to where that arc begins.
    tangent: f64,
    center: DVec2,
    energy: f64,
}

struct Fit<'a> {
    nodes: &'a [DVec2],
    /// At each end, the way into the line, if that is given.
    headings: [Option<DVec2>; 2],
    habits: Habits,
    corners: Vec<Corner>,
}

fn from_segment(at: DVec2, [a, b]: [DVec2; 2]) -> f64 {
    let share =
        ((at - a).dot(b - a) / a.distance_squared(b).at_least(1e-12)).at_least(0.0).at_most(1.0);
    at.distance_squared(a + (b - a) * share)
}

/// The indices of those of some points that a line needs, after Douglas and Peucker. `miss` says how far a point lies
/// from the straight between two others, as a share of what is allowed.
pub fn thinned(count: usize, miss: &dyn Fn([usize; 2], usize) -> f64) -> Vec<usize> {
    // Long runs are cut first, so that no shape can make the work quadratic.
    let mut spans: Vec<_> = (0..count - 1)
        .step_by(MOST_NODES)
        .rev()
        .map(|first| [first, (first + MOST_NODES).min(count - 1)])
        .collect();
    let mut kept = vec![0];
    while let Some(span @ [first, last]) = spans.pop() {
        let worst = (first + 1..last)
            .map(|n| (miss(span, n), n))
            .reduce(|worst, own| if own.0 > worst.0 { own } else { worst });
        match worst.filter(|own| own.0 > 1.0) {
            Some((_, n)) => spans.extend([[n, last], [first, n]]),
            None => kept.push(last),
        }
    }
    kept
}

impl Fit<'_> {
    fn last(&self) -> usize {
        self.corners.len() - 1
    }

    /// The end whose heading a corner must keep, if there is one.
    fn anchor(&self, n: usize) -> Option<(DVec2, DVec2)> {
        let ends = [(1, 0, self.headings[0]), (self.last() - 1, self.last(), self.headings[1])];
        ends.into_iter().find_map(|(next, end, heading)| {
            Some((self.corners[end].at, heading.filter(|_| n == next)?))
        })
    }

    fn put(&mut self, n: usize, corner: Corner) {
        let in_line = |(end, heading): (DVec2, DVec2)| {
            end + heading * (corner.at - end).dot(heading).at_least(2.0 * LEGS[0])
        };
        let at = self.anchor(n).map_or(corner.at, in_line);
        // A corner may slide past nodes, and `cost` must still look for each of them beside the right leg.
        let (least, most) = (self.corners[n - 1].node, self.corners[n + 1].node);
        let mut node = corner.node.max(least).min(most);
        while let Some(next) =
            [node.saturating_sub(1).max(least), (node + 1).min(most)].into_iter().find(|&own| {
                self.nodes[own].distance_squared(at) < self.nodes[node].distance_squared(at)
            })
        {
            node = next;
        }
        self.corners[n] = Corner { at, node, ..corner };
    }

    fn bend(&self, n: usize) -> Bend {
        if n == 0 || n == self.last() {
            return Bend::default();
        }
        let [before, own, after] = [n - 1, n, n + 1].map(|n| self.corners[n]);
        let ((from, first), (to, second)) = (
            (own.at - before.at).normalize_and_length(),
            (after.at - own.at).normalize_and_length(),
        );
        // Where two curves want more than their leg has, each gives up the same share.
        let share = (first / (own.wish + before.wish))
            .lesser(second / (own.wish + after.wish))
            .at_most(1.0);
        let (sine, cosine) = (from.perp_dot(to), from.dot(to));
        let (half, turn) = (
            (sine.abs() / (1.0 + cosine).at_least(1e-9)).at_least(1e-9),
            angle_degrees([cosine, sine.abs()]) / DEGREES,
        );
        let whole = (0.995 * share * own.wish - 0.01).at_least(0.001).lesser(RADII[0] * half);
        // A turnout's curve begins at once.
        let transition = if self.anchor(n).is_some() {
            0.0
        } else {
            own.ease * self.habits.transition.lesser(0.4 * whole * turn / half)
        };
        let tangent = whole - 0.5 * transition;
        let radius = tangent / half - transition.squared() / (23.0 * tangent / half);
        let center = own.at - from * tangent + from.perp() * (tangent / half * sine.signum());
        let energy = if first.lesser(second) < LEGS[0] || cosine < -0.95 {
            1e9
        } else {
            turn / radius * (1.0 + ABRUPT * (1.0 - own.ease))
        };
        Bend { radius, transition, tangent, center, energy }
    }

    /// What the line costs about some corners, and the most that it misses a node by there.
    fn cost(&self, around: &Range<usize>, bends: &mut Vec<Bend>) -> [f64; 2] {
        let (first, last) = (around.start.saturating_sub(3), (around.end + 2).min(self.last()));
        bends.clear();
        bends.extend((first..=last).map(|n| self.bend(n)));
        let corners = &self.corners[first..=last];
        let mut ways = [DVec2::ZERO; 16];
        corners
            .windows(2)
            .zip(&mut ways)
            .for_each(|(pair, way)| *way = (pair[1].at - pair[0].at).normalize_or(DVec2::X));
        let square = |at: DVec2, near: usize| {
            (near.saturating_sub(1)..(near + 2).min(corners.len() - 1)).fold(
                f64::MAX,
                |least, k| {
                    let (bend, way) = (&bends[k], ways[k]);
                    let straight = from_segment(
                        at,
                        [
                            corners[k].at + way * bend.tangent,
                            corners[k + 1].at - way * bends[k + 1].tangent,
                        ],
                    );
                    let out = at - bend.center;
                    let is_on_arc = k > 0 && out.dot(ways[k - 1]) >= 0.0 && out.dot(way) <= 0.0;
                    least.lesser(straight).lesser(if is_on_arc {
                        (out.length() - bend.radius).squared()
                    } else {
                        f64::MAX
                    })
                },
            )
        };
        let (mut sum, mut worst) =
            (self.habits.stiffness * bends.iter().fold(0.0, |sum, own| sum + own.energy), 0.0);
        for near in
            (around.start.saturating_sub(2)..(around.end + 1).min(self.last())).map(|n| n - first)
        {
            for pair in self.nodes[corners[near].node..=corners[near + 1].node].windows(2) {
                let [at_node, between] =
                    [pair[0], pair[0].midpoint(pair[1])].map(|at| square(at, near));
                let over =
                    (between.sqrt() - BULGE * pair[0].distance(pair[1])).at_least(0.0).squared();
                let stray = (at_node.sqrt() - STRAY[0] * self.habits.aim).at_least(0.0).squared();
                sum += at_node + over + MIDDLE * between + STRAY[1] * stray;
                worst = at_node.greater(over).greater(worst);
            }
        }
        [sum, worst.sqrt()]
    }

    /// Moves some corners to where the line costs least. It gives the most that the line then misses a node by.
    fn improve(&mut self, around: Range<usize>) -> f64 {
        let (around, bends) = (around.start.max(1)..around.end.min(self.last()), &mut Vec::new());
        let mut best = self.cost(&around, bends);
        for (size, n) in SIZES.into_iter().flat_map(|size| around.clone().map(move |n| (size, n))) {
            let [from, to] = [n - 1, n].map(|leg| {
                (self.corners[leg + 1].at - self.corners[leg].at).normalize_or(DVec2::X)
            });
            let (metres, flatness) =
                (size * self.habits.aim, 1.0 / from.perp_dot(to).abs().at_least(0.1));
            let (outward, bulge) =
                ((from - to).normalize_or(from.perp()), 0.25 * from.distance(to));
            // Across, along each leg, a wider curve whose middle stays where it is, and longer transitions.
            for (by, wider, easier) in [
                (outward * metres, 0.0, 0.0),
                (from * metres * flatness, 0.0, 0.0),
                (to * metres * flatness, 0.0, 0.0),
                (DVec2::ZERO, 0.15 * size, 0.0),
                (DVec2::ZERO, 0.0, 0.15 * size),
            ] {
                for way in [1.0, -1.0] {
                    let pays = |_: &u32| {
                        let old = self.corners[n];
                        let ease = (old.ease + way * easier).at_least(0.0).at_most(1.0);
                        // Half of each transition lies outside the arc, which is to stay as it is.
                        let longer = 0.5 * (ease - old.ease) * self.bend(n).transition
                            / old.ease.at_least(0.1);
                        let wish = (old.wish * (1.0 + way * wider)).at_most(1e5);
                        self.put(
                            n,
                            Corner {
                                at: old.at + by * way + outward * (bulge * (wish - old.wish)),
                                wish: (wish + longer).at_least(0.1),
                                ease,
                                ..old
                            },
                        );
                        let cost = self.cost(&around, bends);
                        let pays = cost[0] < best[0] - 1e-4;
                        (self.corners[n], best) =
                            if pays { (self.corners[n], cost) } else { (old, best) };
                        pays
                    };
                    if (0..REPEATS).take_while(pays).count() > 0 {
                        break;
                    }
                }
            }
        }
        best[1]
    }

    /// Makes one of the corner `n` and the next, if the line then stays near enough.
    fn merge(&mut self, n: usize) -> bool {
        let anchors = self.headings.iter().flatten().count();
        if n + 1 > self.last()
            || self.last() - 1 <= anchors
            || self.corners[(n + 2).min(self.last())].node - self.corners[n - 1].node > MOST_NODES
        {
            return false;
        }
        let (near, bends) = (n.saturating_sub(2)..(n + 4).min(self.corners.len()), &mut Vec::new());
        let (old, allowed) = (
            self.corners[near.clone()].to_vec(),
            self.cost(&(n..(n + 2).min(self.last())), bends)[1]
                .greater(self.habits.aim)
                .lesser(STRAY[0] * self.habits.aim),
        );
        let [before, a, b] = [n - 1, n, n + 1].map(|n| self.corners[n]);
        let mut choices = vec![(before, 1)];
        if let Some(after) = self.corners.get(n + 2) {
            let (from, to) = (
                (a.at - before.at).normalize_or(DVec2::X),
                (after.at - b.at).normalize_or(DVec2::X),
            );
            let reach = (b.at - a.at).perp_dot(to) / from.perp_dot(to);
            let at = if (0.0..2.0 * a.at.distance(b.at)).contains(&reach) {
                a.at + from * reach
            } else {
                a.at.midpoint(b.at)
            };
            let wish = (at.distance(a.at) + self.bend(n).tangent)
                .midpoint(at.distance(b.at) + self.bend(n + 1).tangent);
            choices = vec![
                (
                    Corner {
                        at,
                        wish,
                        ease: a.ease.midpoint(b.ease),
                        node: a.node.midpoint(b.node),
                    },
                    0,
                ),
                (b, 0),
            ];
        }
        for (corner, back) in choices {
            self.corners.remove(n);
            let at = n - back;
            if at > 0 {
                self.put(at, corner);
            }
            let around = at.max(2) - 1..(at + 2).min(self.last());
            // The corner beside an end may now be another.
            around.clone().for_each(|k| self.put(k, self.corners[k]));
            let is_hopeful = self.cost(&around, bends)[1] < HOPELESS * self.habits.aim;
            if is_hopeful
                && self.improve(around) <= allowed
                && bends.iter().all(|own| own.energy < 1e9)
            {
                return true;
            }
            self.corners.splice(near.start..near.end - 1, old.iter().copied());
        }
        false
    }

    fn intersections(&self) -> Vec<Intersection> {
        let rounded = |own: f64, unit: f64| (own * unit).floor() / unit + 0.0;
        let one = |n: usize| {
            let Bend { radius, transition, .. } =
                Some(self.bend(n)).filter(|own| own.radius >= RADII[1]).unwrap_or_default();
            let (at, radius) = (
                PlanPoint(self.corners[n].at.to_array()),
                rounded(radius, if radius > 100.0 { 1.0 } else { 100.0 }),
            );
            Intersection {
                at,
                radius,
                transitions: [if transition < 1.0 { 0.0 } else { rounded(transition, 10.0) }; 2],
                transition: Transition::Clothoid,
            }
        };
        (0..=self.last()).map(one).collect()
    }
}

/// The intersection points of a line that starts and ends on its first and last node, with some `headings` into it.
pub fn fit(nodes: &[DVec2], headings: [Option<DVec2>; 2], habits: Habits) -> Vec<Intersection> {
    // The sums are taken near 0, where they are exact enough.
    let (origin, last) = (nodes[0], nodes.len() - 1);
    let nodes: &Vec<_> = &nodes.iter().map(|&at| at - origin).collect();
    let miss = |[a, b]: [usize; 2], n: usize| {
        from_segment(nodes[n], [nodes[a], nodes[b]]) / (0.3 * habits.aim).squared()
    };
    let mut corners: Vec<_> = thinned(nodes.len(), &miss)
        .into_iter()
        .map(|node| Corner { at: nodes[node], wish: 0.0, ease: 1.0, node })
        .collect();
    let span = nodes[last].length();
    for (end, heading) in
        headings.into_iter().enumerate().filter_map(|(end, own)| Some((end, own?)))
    {
        let (from, reach) = (corners[end * (corners.len() - 1)], LEGS[1].lesser(0.3 * span));
        let mut index = 0;
        let count = corners.len();
        corners.retain(|own| {
            index += 1;
            index == 1 || index == count || own.wish < 0.0 || own.at.distance(from.at) > 1.3 * reach
        });
        corners.insert(
            if end == 0 { 1 } else { corners.len() - 1 },
            Corner { at: from.at + heading * reach, wish: -1.0, ease: 1.0, node: from.node },
        );
    }
    for n in 1..corners.len() - 1 {
        let [from, to] = [n - 1, n].map(|leg| corners[leg + 1].at - corners[leg].at);
        let bulge = 0.25 * from.normalize_or_zero().distance(to.normalize_or_zero());
        corners[n].wish = (0.5 * from.length().lesser(to.length()))
            .lesser(habits.aim / bulge.at_least(1e-6))
            .at_least(0.1);
    }
    let mut fit = Fit { nodes, headings, habits, corners };
    for _ in 0..6 {
        (1..fit.last()).for_each(|n| _ = fit.improve(n..n + 1));
        let count = fit.corners.len();
        // The pairs with the shortest legs between them are the likeliest to be one curve.
        let mut pairs: Vec<_> = fit
            .corners
            .windows(2)
            .skip(1)
            .map(|pair| (pair[0].at.distance(pair[1].at), pair[0].node))
            .collect();
        sort_by_number(&mut pairs, |own| own.0);
        for (_, node) in pairs {
            let n = fit.corners.partition_point(|own| own.node < node).max(1);
            _ = n < fit.last() && fit.corners[n].node == node && fit.merge(n);
        }
        if fit.corners.len() == count {
            break;
        }
    }
    (1..fit.last()).for_each(|n| _ = fit.improve(n..n + 2));
    // Rounding changes a slight turn by much, so the curves are sized after it.
    fit.corners.iter_mut().for_each(|own| own.at = ((own.at + origin) * 1e3 + 0.5).floor() / 1e3);
    fit.intersections()
}
