//! A world's routes as nodes and edges, for traffic and for AI.

mod build;
mod paths;

use std::sync::Arc;

use glam::{DVec2, DVec3};

use crate::budget::Budget;
use crate::error::{Error, Result, try_with_capacity, unknown_word};
use crate::math::check_within;
use crate::route::Route;
use crate::route::divide::{DIVIDING, divide};
use crate::route::junctions::surface::top_of;
pub use paths::{Path, PathStep};

/// What is at a node. Where several are at one place, the last of them in this list counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum NodeKind {
    /// A route ends.
    End,
    /// Two routes meet end to end, or a loop closes.
    Join,
    /// A track leaves another.
    Turnout,
    /// Two railways cross.
    Diamond,
    /// A road crosses a railway.
    LevelCrossing,
    /// Roads meet.
    Junction,
    /// The middle of the platforms of one name.
    Station,
    /// One of [`World::drawn_sites`](crate::World::drawn_sites).
    Site,
}

impl NodeKind {
    /// Its name in snake case, such as `level_crossing`.
    pub fn name(self) -> &'static str {
        ["end", "join", "turnout", "diamond", "level_crossing", "junction", "station", "site"]
            [self as usize]
    }
}

/// A place where ways meet or end.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// What is there.
    pub kind: NodeKind,
    /// x, y and z. A site's is its middle, though its edges end at its entrances.
    pub position: [f64; 3],
    /// The name of its site or its station. Other nodes have an empty one.
    pub name: String,
}

/// The part of a route between two nodes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edge {
    /// Its route's index.
    pub route: usize,
    /// The index of the node that is nearer to the route's start.
    pub from: usize,
    /// The index of the other.
    pub to: usize,
    /// Its distances along the route, in metres.
    pub span: [f64; 2],
    /// What can use it.
    pub travel: Travel,
    /// At each end, its position and the route's heading.
    ends: [(DVec3, DVec2); 2],
}

impl Edge {
    /// In metres.
    pub fn length(&self) -> f64 {
        self.span[1] - self.span[0]
    }
}

/// A way of getting about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Travel {
    /// On any route that has no rails. It may turn any way at a node.
    Road,
    /// On rails, without turning back.
    Rail,
}

/// The middle of one lane of an edge.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lane {
    /// Whether its traffic runs from the edge's `to` to its `from`.
    pub backward: bool,
    /// In metres. For a railway, the gauge.
    pub width: f64,
    /// Each x, y and z on the surface, in the order in which traffic passes them.
    pub points: Vec<[f64; 3]>,
}

/// A world's routes as nodes and edges. Clones share their data.
///
/// ```
/// use cutfill::{Recipe, Travel, World};
///
/// let world = World::new(&Recipe::preset("island")?, 7)?;
/// let graph = world.graph()?;
/// let path = graph.path(graph.node("objectives-0")?, graph.node("objectives-3")?, Travel::Road)?;
/// for step in path.expect("a network connects all its sites").steps {
///     let lanes = graph.lanes(step.edge, 0.05)?;
///     let lane = lanes.iter().find(|lane| lane.backward == step.backward);
///     println!("{:?}", lane.map(|lane| &lane.points));
/// }
/// # Ok::<(), cutfill::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    nodes: Arc<[Node]>,
    edges: Arc<[Edge]>,
    /// For each node, the steps that leave it: twice an edge's index, and 1 more if it is taken backward.
    exits: Arc<[Vec<usize>]>,
    routes: Arc<[Route]>,
    budget: Budget,
}

impl Graph {
    pub(crate) fn with_budget(&self, budget: &Budget) -> Self {
        Self { budget: budget.clone(), ..self.clone() }
    }

    /// The sites come first, in their order.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// By route and distance.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The index of the site that has this name, or else of the station.
    ///
    /// # Errors
    /// If there is neither; the message gives the nearest name.
    pub fn node(&self, name: &str) -> Result<usize> {
        let names = self.nodes.iter().map(|node| node.name.as_str());
        let found = names.clone().position(|own| own == name && !name.is_empty());
        let cause = || unknown_word("name", name, names.filter(|own| !own.is_empty()));
        found.ok_or_else(|| Error::argument("node", cause()))
    }

    /// The lanes of an edge: those that run forward and then those that run backward, each from the
    /// outside in. A single lane, or a railway, is given once for each way. The straight lines between
    /// the points miss the lane by at most `tolerance` metres.
    ///
    /// # Errors
    /// If there is no such edge, or `tolerance` is not from 0.001 to 10 m.
    pub fn lanes(&self, edge: usize, tolerance: f64) -> Result<Vec<Lane>> {
        let edge = &self.edges[check_index("edge", edge, self.edges.len())?];
        check_within("tolerance", tolerance, [0.001, 10.0])?;
        let route = &self.routes[edge.route];
        let steps = edge.length() * DIVIDING * (0.01 / tolerance).sqrt();
        self.budget.outcome("edge", self.budget.spend(steps as u64))?;
        let rings = divide(route.curve(), edge.span, [0.5 * route.formation()[0], 0.0], tolerance)?;
        let road = route.fittings().road;
        let (width, offsets) = match edge.travel {
            Travel::Road => (road.lane_width(), road.lane_offsets().collect()),
            Travel::Rail => (route.spec().track.gauge, vec![0.0]),
        };
        let mut lanes = Vec::new();
        for backward in [false, true] {
            for offset in offsets.iter().map(|&own| if backward { -own } else { own }) {
                let mut points = try_with_capacity(rings.len(), "edge")?;
                points.extend(
                    rings
                        .iter()
                        .map(|(_, pose)| pose.lifted().place(offset, top_of(route)).to_array()),
                );
                if backward {
                    points.reverse();
                }
                lanes.push(Lane { backward, width, points });
            }
        }
        Ok(lanes)
    }
}

fn check_index(place: &str, index: usize, count: usize) -> Result<usize> {
    if index < count {
        Ok(index)
    } else {
        Err(Error::argument(place, format_args!("{index} is past the last of {count}")))
    }
}
