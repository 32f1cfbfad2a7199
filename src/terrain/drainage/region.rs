//! One square of the plane, with sea all round its edge, and the rivers of the land within.
//!
//! Its nodes lie on a shaken lattice. Each sends its water to one neighbour, its *receiver*. Heights
//! are summed upward from the sea, so every node is at least as high as its receiver: rivers descend
//! by construction. Places are given from the region's corner, and so are as exact at 1e9 m as at 0.

use glam::DVec2;

use super::law::{BANK_HEIGHT, Law, Rock, between, swing, whole};
use super::solve::Graph;
use crate::math::hash::cell_hash;
use crate::math::{Lanes, Pair, smoothstep};

/// The nodes along the edge that are always deep sea. Each region can then be made without the others.
const SEA_BORDER: f64 = 8.0;
/// How far a node strays from the middle of its cell, in spacings.
const JITTER: f64 = 0.32;
/// How far a node moves towards both its receiver and its main donor, to cut the lattice's corners.
const EASING: f64 = 0.2;
/// A node is at most this many times as steep as its neighbour, plus the second number.
const CONTRAST: [f64; 2] = [3.0, 0.008];
/// In place of a node's index.
pub const NONE: u32 = u32::MAX;

/// What directs a region, with a value from 0 to 1 for each of its cells.
pub struct Fields {
    /// The coast is at ½.
    pub land: Vec<f64>,
    pub mountains: Vec<f64>,
    pub rock: Vec<f64>,
    /// The usual rain is ½.
    pub rain: Vec<f64>,
    /// The layer's own noise, mostly within ±0.5.
    pub noise: Vec<f64>,
}

/// Numbers are `f32` to save memory. Rounding keeps their order, and so keeps rivers descending.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub at: [f32; 2],
    /// Of the river's water, or in a lake or the sea of the bed.
    pub height: f32,
    /// The level of the first lake downstream, or else the sea's.
    pub still: f32,
    /// Half the width of the valley's floor.
    pub floor: f32,
    pub flow: f32,
    /// The cells that drain through it, with its own. It is 0 in the sea.
    pub cells: u32,
    pub receiver: u32,
    /// The neighbour that sends it the most water.
    pub donor: u32,
    /// The last node of its river, which there joins a larger one or the sea.
    pub river: u32,
    pub steep: f32,
    pub hard: f32,
    /// From 0 at the coast to 1 in the deep sea.
    pub offshore: f32,
}

impl Node {
    pub const BYTES: u64 = 52;

    pub fn place(&self) -> DVec2 {
        DVec2::new(self.at[0].into(), self.at[1].into())
    }

    pub fn rock(&self) -> Rock {
        Rock { steep: self.steep.into(), hard: self.hard.into() }
    }

    pub fn is_land(&self) -> bool {
        self.cells > 0
    }
}

#[derive(Debug)]
pub struct Region {
    pub key: u32,
    pub side: usize,
    /// Row by row.
    pub nodes: Vec<Node>,
}

impl Region {
    pub fn new(law: &Law, key: u32, fields: &Fields) -> Self {
        let side = law.cells;
        let mut region = Self { key, side, nodes: Vec::with_capacity(side * side) };
        let mut guide = Vec::with_capacity(side * side);
        for n in 0..side * side {
            let inland = 2.0 * (fields.land[n] - region.sinking(n, fields.noise[n])) - 1.0;
            let (mountains, hard, own) = (fields.mountains[n], fields.rock[n], region.hash(n));
            // Land is gentler near the coast, and the deep sea's floor is level.
            let coastal = 0.15 * smoothstep(1.0 + 8.0 * inland) + 0.85 * smoothstep(5.0 * inland);
            let steep = 0.005 + (0.2 + 0.6 * mountains) * mountains * mountains + 0.12 * hard;
            let at = [(n % side, 0), (n / side, 1)].both(|(cell, axis)| {
                ((cell as f64 + 0.5 + JITTER * swing(own, axis)) * law.spacing) as f32
            });
            region.nodes.push(Node {
                at,
                height: (-law.drowning() - BANK_HEIGHT) as f32,
                still: 0.0,
                floor: 0.0,
                flow: 0.0,
                cells: u32::from(inland > 0.0),
                receiver: NONE,
                donor: NONE,
                river: NONE,
                steep: (law.steepness * steep * coastal).at_least(1e-9) as f32,
                hard: hard as f32,
                offshore: smoothstep(-1.5 * inland) as f32,
            });
            guide.push(
                0.3 * inland + 0.3 * mountains + 0.3 * fields.noise[n] + 0.03 * swing(own, 2),
            );
        }
        region.soften();
        let order = Graph::new(&region, &fields.rain).solve(law, &guide, &mut region);
        region.name_rivers(&order);
        region.settle(law, &order);
        region.ease();
        region
    }

    /// The root of a node's random numbers.
    pub fn hash(&self, n: usize) -> u32 {
        cell_hash(self.key, [(n % self.side) as i64, (n / self.side) as i64])
    }

    /// The area that drains through a node, in km².
    pub fn area(&self, law: &Law, n: usize) -> f64 {
        f64::from(self.nodes[n].cells) * (law.spacing / 1000.0).squared()
    }

    /// What is taken from `land` towards the edge. Noise makes the coasts there like any others.
    fn sinking(&self, n: usize, noise: f64) -> f64 {
        let half = 0.5 * self.side as f64;
        let [x, z] = [n % self.side, n / self.side].both(|cell| (cell as f64 + 0.5 - half).abs());
        let outward = (x.squared().squared() + z.squared().squared()).sqrt().sqrt() / half;
        let ragged = ((outward + 0.25 * noise - 0.62).at_least(0.0) * 3.0).squared();
        ragged.greater(2.0 - (half - x.greater(z)) / SEA_BORDER)
    }

    /// Keeps each node from being much steeper than its neighbours, however sharply the fields change.
    /// Otherwise the gentle one's valleys would cut cliffs into the other. Two sweeps reach every node.
    fn soften(&mut self) {
        let (side, count) = (self.side, self.nodes.len());
        let forward = (side..count).map(|n| [n, n - 1, n - side]);
        for [n, beside, above] in
            forward.chain((0..count - side).rev().map(|n| [n, n + 1, n + side]))
        {
            let gentlest =
                f64::from(self.nodes[beside].steep).lesser(self.nodes[above].steep.into());
            let own = &mut self.nodes[n].steep;
            *own = f64::from(*own).lesser(CONTRAST[0] * gentlest + CONTRAST[1]) as f32;
        }
    }

    /// `order` has each node of the land after its receiver.
    fn name_rivers(&mut self, order: &[u32]) {
        for &n in order {
            let Node { receiver, flow, .. } = self.nodes[n as usize];
            let rival = self.nodes[receiver as usize].donor;
            if rival == NONE || flow > self.nodes[rival as usize].flow {
                self.nodes[receiver as usize].donor = n;
            }
        }
        for &n in order {
            let below = self.nodes[self.nodes[n as usize].receiver as usize];
            let goes_on = below.is_land() && below.donor == n;
            self.nodes[n as usize].river = if goes_on { below.river } else { n };
        }
    }

    fn ease(&mut self) {
        let places: Vec<_> = self.nodes.iter().map(Node::place).collect();
        for node in self.nodes.iter_mut().filter(|own| own.is_land() && own.donor != NONE) {
            let others = places[node.donor as usize] + places[node.receiver as usize];
            let eased = node.place() * (1.0 - 2.0 * EASING) + others * EASING;
            node.at = [eased.x as f32, eased.y as f32];
        }
    }

    /// The index of the node in a cell, or in the nearest cell of the region.
    #[inline(always)]
    pub fn index(&self, cell: [i64; 2]) -> usize {
        let [column, row] = cell.both(|own| own.clamp(0, self.side as i64 - 1) as usize);
        row * self.side + column
    }

    /// The nodes of the four cells around a place, and how far it lies between their middles.
    #[inline(always)]
    pub fn around(&self, law: &Law, at: DVec2) -> ([&Node; 4], DVec2) {
        let cells = at / law.spacing - 0.5;
        let [column, row] = [whole(cells.x), whole(cells.y)];
        let node = |right, down| &self.nodes[self.index([column + right, row + down])];
        (
            [node(0, 0), node(1, 0), node(0, 1), node(1, 1)],
            cells - DVec2::new(column as f64, row as f64),
        )
    }

    #[inline(always)]
    pub fn rock_at(&self, law: &Law, at: DVec2) -> Rock {
        let ([a, b, c, d], shares) = self.around(law, at);
        Rock {
            steep: blend([a.steep, b.steep, c.steep, d.steep], shares),
            hard: blend([a.hard, b.hard, c.hard, d.hard], shares),
        }
    }

    /// The indices of the nodes whose cells reach into a square, row by row.
    pub fn within(&self, law: &Law, [min, max]: [DVec2; 2]) -> impl Iterator<Item = usize> {
        let side = self.side;
        let cell = |at: f64| ((at / law.spacing).floor() as i64).clamp(0, side as i64 - 1) as usize;
        let columns = cell(min.x)..=cell(max.x);
        (cell(min.y)..=cell(max.y))
            .flat_map(move |row| columns.clone().map(move |own| row * side + own))
    }
}

/// Between four corners, which are listed row by row.
#[inline(always)]
pub fn blend([a, b, c, d]: [f32; 4], shares: DVec2) -> f64 {
    between(between(a.into(), b.into(), shares.x), between(c.into(), d.into(), shares.x), shares.y)
}
