//! Shortest paths, by Dijkstra's method. It goes from edge to edge, as a train cannot take every turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec2, DVec3};

use super::{Edge, Graph, NodeKind, Travel, check_index};
use crate::error::Result;
use crate::math::Lanes;

/// The cosine of the sharpest kink that a train can pass: 2.5°.
const IN_LINE: f64 = 0.999;
/// What it costs to look at one step.
const LOOKING: u64 = 100;

/// One edge of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PathStep {
    /// The edge's index.
    pub edge: usize,
    /// Whether it is taken from its `to` to its `from`.
    pub backward: bool,
}

/// A way from one node to another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Path {
    /// In metres. Within a site it counts the straight way between the entrances and the middle.
    pub length: f64,
    /// In order.
    pub steps: Vec<PathStep>,
}

/// For each step: the metres to the node at its end, and the step before it.
type Reached = Vec<(f64, Option<usize>)>;

impl Graph {
    /// A step's edge, and its first and its last node, each with where and how the step lies there.
    fn step(&self, step: usize) -> (&Edge, [(usize, DVec3, DVec2); 2]) {
        let (edge, backward) = (&self.edges[step / 2], step % 2 == 1);
        let end = |n: usize| {
            (
                [edge.from, edge.to][n],
                edge.ends[n].0,
                edge.ends[n].1 * if backward { -1.0 } else { 1.0 },
            )
        };
        (edge, if backward { [end(1), end(0)] } else { [end(0), end(1)] })
    }

    /// The metres from a node to the end of one of its edges.
    pub(crate) fn within(&self, node: usize, end: DVec3) -> f64 {
        let node = &self.nodes[node];
        if node.kind == NodeKind::Site { end.distance(node.position.into()) } else { 0.0 }
    }

    fn search(&self, from: usize, travel: Travel) -> Result<Reached> {
        let (mut reached, mut queue) =
            (vec![(f64::INFINITY, None); 2 * self.edges.len()], BinaryHeap::new());
        let mut here = Some((0.0, from, None));
        while let Some((metres, node, last)) = here {
            self.budget.spend_on(self.exits[node].len(), LOOKING)?;
            for &next in &self.exits[node] {
                let (edge, [(_, start, leaving), (end_node, end, _)]) = self.step(next);
                let can_pass = last.is_none_or(|last: usize| {
                    let (_, [_, (_, at, arriving)]) = self.step(last);
                    // A station's tracks share a node, but a train cannot step across.
                    travel == Travel::Road
                        || (arriving.dot(leaving) > IN_LINE && at.distance(start) < 1.0)
                });
                let further =
                    metres + self.within(node, start) + edge.length() + self.within(end_node, end);
                if edge.travel == travel && can_pass && further < reached[next].0 {
                    reached[next] = (further, last);
                    // The bits of a number above 0 are in its own order.
                    queue.push(Reverse((further.to_bits(), next)));
                }
            }
            let mut waiting = std::iter::from_fn(|| queue.pop());
            let nearest = waiting.find(|Reverse((bits, step))| *bits == reached[*step].0.to_bits());
            here = nearest
                .map(|Reverse((_, step))| (reached[step].0, self.step(step).1[1].0, Some(step)));
        }
        Ok(reached)
    }

    /// The metres of the shortest way from one node to each node. They are infinite where there is none.
    ///
    /// # Errors
    /// If there is no such node.
    pub fn distances(&self, from: usize, travel: Travel) -> Result<Vec<f64>> {
        let reached = self.search(check_index("from", from, self.nodes.len())?, travel);
        let mut all = vec![f64::INFINITY; self.nodes.len()];
        for (step, (metres, _)) in self.budget.outcome("from", reached)?.into_iter().enumerate() {
            let node = self.step(step).1[1].0;
            all[node] = all[node].lesser(metres);
        }
        all[from] = 0.0;
        Ok(all)
    }

    /// The shortest way from one node to another, if there is one. For [`Travel::Rail`], a site stands for
    /// the station of its name, if it has one.
    ///
    /// # Errors
    /// If there is no such node.
    pub fn path(&self, from: usize, to: usize, travel: Travel) -> Result<Option<Path>> {
        let [from, to] = [
            check_index("from", from, self.nodes.len())?,
            check_index("to", to, self.nodes.len())?,
        ]
        .map(|n| {
            let is_wanted = travel == Travel::Rail && self.nodes[n].kind == NodeKind::Site;
            let mut all = self.nodes.iter().take_while(|_| is_wanted);
            all.position(|own| own.kind == NodeKind::Station && own.name == self.nodes[n].name)
                .unwrap_or(n)
        });
        if from == to {
            return Ok(Some(Path { length: 0.0, steps: Vec::new() }));
        }
        let reached = self.budget.outcome("from", self.search(from, travel))?;
        let arrivals =
            self.exits[to].iter().map(|step| step ^ 1).filter(|&step| reached[step].0.is_finite());
        let last =
            arrivals.reduce(|best, own| if reached[own].0 < reached[best].0 { own } else { best });
        Ok(last.map(|last| {
            let steps = std::iter::successors(Some(last), |&step| reached[step].1);
            let mut steps: Vec<_> =
                steps.map(|step| PathStep { edge: step / 2, backward: step % 2 == 1 }).collect();
            steps.reverse();
            Path { length: reached[last].0, steps }
        }))
    }

    /// The metres to a place on a road, given the [`Graph::distances`] of all nodes.
    pub(crate) fn distance_to(&self, distances: &[f64], route: usize, s: f64) -> f64 {
        let index = self.edges.partition_point(|edge| (edge.route, edge.span[1]) < (route, s));
        self.edges.get(index).filter(|edge| edge.route == route).map_or(f64::INFINITY, |edge| {
            let by = |n: usize, node: usize| {
                distances[node] + self.within(node, edge.ends[n].0) + (s - edge.span[n]).abs()
            };
            by(0, edge.from).lesser(by(1, edge.to))
        })
    }
}
