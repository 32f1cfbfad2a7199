//! The line of a valley from one node to its receiver, or of a gully.

use glam::DVec2;

use super::law::{Law, WIDEST_FLOOR, between, swing};
use super::region::{NONE, Node, Region};
use crate::math::Lanes;

/// How far the middle of a stretch may move to one side, as a share of its length.
const WINDING: f64 = 0.17;
/// No part of a reach lies further than this from its chord, in lengths of that chord. Its tangents bend
/// it by at most 0.5, and each halving moves it by [`WINDING`] of a stretch, times at most 1.25 for each
/// later halving: under 0.6 in all.
pub const STRAYING: f64 = 1.1;
/// So no part lies further than this from either end.
pub const FURTHEST: f64 = 1.0 + STRAYING;
/// The longest chord between two nodes, in spacings: 1.64 along each axis. Easing makes each
/// chord a mean of three others, and so no longer.
pub const LONGEST_CHORD: f64 = 2.4;
/// The most pieces in a reach.
pub const MOST_PIECES: usize = 32;
/// The share of its slope that a stream keeps on the floor of the valley that it joins.
const ON_FLOOR: f64 = 0.06;

/// A place on a valley's line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vertex {
    pub at: DVec2,
    pub height: f64,
    /// Half the width of the valley's floor.
    pub floor: f64,
}

/// Each pair has the downstream end first.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    pub key: u32,
    pub ends: [Vertex; 2],
    /// Unit vectors that point upstream.
    pub tangents: [DVec2; 2],
    /// The metres at its downstream end that lie on another valley's floor.
    pub flat: f64,
    /// The level of the first lake or sea that it reaches.
    pub still: f64,
}

impl Region {
    /// The way upstream at a node of the land.
    fn tangent(&self, node: &Node) -> DVec2 {
        let above = if node.donor == NONE { node } else { &self.nodes[node.donor as usize] };
        (above.place() - self.nodes[node.receiver as usize].place()).normalize_or(DVec2::X)
    }

    /// From a node down to its receiver. In the sea, it has no length.
    pub fn reach(&self, n: usize) -> Reach {
        let node = &self.nodes[n];
        let below = self.nodes.get(node.receiver as usize).unwrap_or(node);
        let vertex = |own: &Node| Vertex {
            at: own.place(),
            height: own.height.into(),
            floor: own.floor.into(),
        };
        let chord = (node.place() - below.place()).normalize_or(DVec2::X);
        let mut reach = Reach {
            key: self.hash(n),
            ends: [vertex(below), vertex(node)],
            tangents: [chord; 2],
            flat: 1.4 * (f64::from(below.floor) - f64::from(node.floor)).at_least(0.0),
            still: node.still.into(),
        };
        if node.is_land() {
            reach.tangents[1] = self.tangent(node);
        }
        if below.is_land() && below.donor as usize == n {
            reach.tangents[0] = self.tangent(below);
        } else {
            reach.ends[0].floor = reach.ends[1].floor;
            if below.is_land() {
                reach.tangents[0] = (chord + self.tangent(below) * 0.3).normalize_or(chord);
            }
        }
        reach
    }
}

impl Reach {
    pub fn is_in_lake(&self) -> bool {
        self.still > 0.0 && self.ends.iter().any(|end| end.height < self.still)
    }

    pub fn length(&self) -> f64 {
        self.ends[0].at.distance(self.ends[1].at)
    }

    /// The height at a share of the way upstream. It never falls as the share grows.
    pub fn height(&self, share: f64, length: f64) -> f64 {
        let flat = self.flat.lesser(0.7 * length);
        let run = |metres: f64| (metres - flat).greater(ON_FLOOR * metres);
        let [from, to] = [self.ends[0].height, self.ends[1].height];
        let height = between(from, to, run(share * length) / run(length).at_least(1e-9));
        height.lesser(from.greater(to))
    }

    /// Adds its vertices to `out`, from downstream, after some `halvings`. More halvings keep those of fewer.
    pub fn trace(&self, law: &Law, halvings: u32, out: &mut Vec<Vertex>) {
        if halvings == 0 {
            return out.extend(self.ends);
        }
        let ([from, to], length, count) = (self.ends, self.length(), 1_usize << halvings);
        let (chord, widest) = (to.at - from.at, from.floor.greater(to.floor));
        let side = chord.perp() / length.at_least(1e-9);
        // How far each vertex moves to the side, and by what share the floor is wider there.
        let mut moves = [[0.0; 2]; MOST_PIECES + 1];
        for halving in 1..=halvings {
            let (gap, stretch) = (count >> halving, length / f64::from(1_u32 << (halving - 1)));
            // A wide valley cannot bend sharply.
            let calm = stretch.squared() / (stretch.squared() + 9.0 * widest.squared() + 1e-9);
            for n in (gap..count).step_by(2 * gap) {
                let number = 2 * (((n / gap) >> 1) as u32 + (1 << halving));
                // Dubuc's four-point rule, mirrored at the ends so that the tangents hold.
                let outer = [n.abs_diff(3 * gap), count - count.abs_diff(n + 3 * gap)];
                let sizes = [WINDING * stretch * calm, 0.35 * stretch / (stretch + widest + 1e-9)];
                for part in 0..2 {
                    let near = moves[n - gap][part] + moves[n + gap][part];
                    let far = moves[outer[0]][part] + moves[outer[1]][part];
                    let random = swing(self.key, 16 + number + part as u32);
                    moves[n][part] = (9.0 * near - far) / 16.0 + sizes[part] * random;
                }
            }
        }
        out.push(from);
        let [start, end] = [self.tangents[0] * length - chord, self.tangents[1] * length - chord];
        for (n, &[aside, wider]) in (1..).zip(&moves[1..count]) {
            let t = f64::from(n) / count as f64;
            let bend = (start * (1.0 - t) - end * t) * (t * (1.0 - t));
            out.push(Vertex {
                at: from.at + chord * t + bend + side * aside,
                height: self.height(t, length),
                floor: (between(from.floor, to.floor, t) * (1.0 + wider))
                    .at_least(0.0)
                    .at_most(WIDEST_FLOOR * law.spacing),
            });
        }
        out.push(to);
    }
}
