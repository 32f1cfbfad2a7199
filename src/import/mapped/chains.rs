//! Strings ways together, so that each chain runs as far and as straight as it can.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::Way;
use super::tags::Make;
use crate::math::{angle_degrees, sort_by_number};

/// Places within about these metres are one node.
const SAME: f64 = 0.05;
/// The most degrees by which a chain turns at a node: a railway, a road among others, and a road alone.
const SHARPEST: [f64; 3] = [45.0, 50.0, 135.0];
/// As degrees of turn: what it is worth to stay on one way, and what each step down in rank and a change of name cost.
const WEIGHTS: [f64; 3] = [15.0, 10.0, 8.0];
/// Where more segments than this meet, the further ones only end.
const MOST_ARMS: usize = 12;

/// Whether it is a railway's, and its place.
pub type Node = (bool, [i64; 2]);

pub struct Chain<'a> {
    pub points: Vec<DVec3>,
    /// What each segment between those is.
    pub makes: Vec<&'a Make>,
}

pub fn node(make: &Make, at: DVec3) -> Node {
    (make.is_rail, [at.x, at.z].map(|own| (own / SAME + 0.5).floor() as i64))
}

impl<'a> Chain<'a> {
    pub fn node(&self, n: usize) -> Node {
        node(self.makes[0], self.points[n])
    }

    pub fn length(&self) -> f64 {
        self.points.windows(2).fold(0.0, |sum, pair| sum + pair[0].xz().distance(pair[1].xz()))
    }

    /// In parts that do not come back to a node of their own, as a route cannot join itself.
    fn parts(self, all: &mut Vec<Self>) {
        let (mut seen, mut cuts) = (BTreeMap::new(), vec![0]);
        for n in 0..self.points.len() {
            let earlier = seen.insert(self.node(n), n).filter(|&own| own >= cuts[cuts.len() - 1]);
            cuts.extend(earlier.map(|own| own.midpoint(n)));
        }
        cuts.push(self.makes.len());
        all.extend(cuts.windows(2).map(|own| Self {
            points: self.points[own[0]..=own[1]].to_vec(),
            makes: self.makes[own[0]..own[1]].to_vec(),
        }));
    }
}

/// Two points of a way. An *arm* is twice a segment's index, and 1 more for its second end.
struct Segment {
    way: usize,
    ends: [DVec3; 2],
}

/// For each arm, the one that a chain goes on into.
fn pairs(ways: &[Way], segments: &[Segment]) -> Vec<Option<usize>> {
    let (mut nodes, mut pairs) =
        (BTreeMap::<Node, Vec<usize>>::new(), vec![None; 2 * segments.len()]);
    let make = |arm: usize| &ways[segments[arm / 2].way].make;
    (0..pairs.len()).for_each(|arm| {
        nodes.entry(node(make(arm), segments[arm / 2].ends[arm % 2])).or_default().push(arm)
    });
    let outward = |arm: usize| -> DVec2 {
        (segments[arm / 2].ends[1 - arm % 2] - segments[arm / 2].ends[arm % 2]).xz()
    };
    for arms in nodes.values().map(|own| &own[..own.len().min(MOST_ARMS)]) {
        let mut choices = Vec::new();
        for (a, b) in (0..arms.len()).flat_map(|a| (0..a).map(move |b| (arms[a], arms[b]))) {
            let ([from, to], [own, other]) = ([-outward(a), outward(b)], [a, b].map(make));
            let (turn, is_one_way) = (
                angle_degrees([from.dot(to), from.perp_dot(to).abs()]),
                segments[a / 2].way == segments[b / 2].way,
            );
            let sharpest = SHARPEST[if arms.len() == 2 && (is_one_way || !own.is_rail) {
                2
            } else {
                usize::from(!own.is_rail)
            }];
            let [stays, rank, name] = [
                -f64::from(is_one_way),
                (own.rank + other.rank) as f64,
                f64::from(own.name != other.name),
            ];
            let score = turn + stays * WEIGHTS[0] + rank * WEIGHTS[1] + name * WEIGHTS[2];
            choices.extend((turn <= sharpest && own.size == other.size).then_some((score, [a, b])));
        }
        sort_by_number(&mut choices, |own| own.0);
        for (_, [a, b]) in choices {
            if pairs[a].or(pairs[b]).is_none() {
                (pairs[a], pairs[b]) = (Some(b), Some(a));
            }
        }
    }
    pairs
}

/// Railways come first, and then the greater and the longer. A chain follows those that it ends on, unless they also end on it.
pub fn chains(ways: &[Way]) -> Vec<Chain<'_>> {
    let (mut segments, mut seen) = (Vec::new(), BTreeSet::new());
    for (way, Way { points, make }) in ways.iter().enumerate() {
        for pair in points.windows(2) {
            let [a, b] = [0, 1].map(|n| node(make, pair[n]));
            segments.extend(
                (a != b && seen.insert([a.min(b), a.max(b)]))
                    .then_some(Segment { way, ends: [pair[0], pair[1]] }),
            );
        }
    }
    let (pairs, mut is_taken, mut all) =
        (pairs(ways, &segments), vec![false; segments.len()], Vec::new());
    // What is left after all free ends is rings.
    for first in (0..pairs.len()).filter(|&arm| pairs[arm].is_none()).chain(0..pairs.len()) {
        let (mut chain, mut next) = (
            Chain { points: vec![segments[first / 2].ends[first % 2]], makes: Vec::new() },
            Some(first),
        );
        while let Some(arm) = next.filter(|arm| !std::mem::replace(&mut is_taken[arm / 2], true)) {
            chain.points.push(segments[arm / 2].ends[1 - arm % 2]);
            chain.makes.push(&ways[segments[arm / 2].way].make);
            next = pairs[arm ^ 1];
        }
        if !chain.makes.is_empty() {
            chain.parts(&mut all);
        }
    }
    sort_by_number(&mut all, |own| -own.length());
    all.sort_by_key(|own| (!own.makes[0].is_rail, own.makes.iter().map(|make| make.rank).min()));
    ordered(all)
}

fn ordered(all: Vec<Chain>) -> Vec<Chain> {
    let mut through = BTreeMap::new();
    for (n, chain) in all.iter().enumerate() {
        (1..chain.makes.len()).for_each(|k| _ = through.entry(chain.node(k)).or_insert(n));
    }
    let (mut left, mut order): (Vec<_>, _) = (all.into_iter().map(Some).collect(), Vec::new());
    // Each chain on the stack waits for those above it.
    let mut stack = Vec::new();
    for first in 0..left.len() {
        stack.extend(left[first].take());
        while let Some(chain) = stack.pop() {
            let needed = [0, chain.makes.len()]
                .into_iter()
                .find_map(|end| left[*through.get(&chain.node(end))?].take());
            match needed {
                Some(other) => stack.extend([chain, other]),
                None => order.push(chain),
            }
        }
    }
    order
}
