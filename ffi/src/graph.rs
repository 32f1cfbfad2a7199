//! The graph
//!
//! A graph is a world's routes as nodes and edges, for traffic and for AI. It gives shortest paths and
//! the middles of lanes.

use std::ffi::c_char;

use terrain::{Edge, Graph, Node, NodeKind, PathStep, Travel};

use crate::boundary::{call, cutfill_error, cutfill_flag, cutfill_status};
use crate::choice::Choice;
use crate::pointers::{free, give, give_handle, give_lines, output, required, text};
use crate::world::cutfill_world;

/// A world's routes as nodes and edges. It never changes.
pub struct cutfill_graph(Graph);

/// What is at a node. Where several are at one place, the greatest counts. Later versions may add more.
pub type cutfill_node_kind = u32;
/// A route ends.
pub const CUTFILL_NODE_KIND_END: cutfill_node_kind = 0;
/// Two routes meet end to end, or a loop closes.
pub const CUTFILL_NODE_KIND_JOIN: cutfill_node_kind = 1;
/// A track leaves another.
pub const CUTFILL_NODE_KIND_TURNOUT: cutfill_node_kind = 2;
/// Two railways cross.
pub const CUTFILL_NODE_KIND_DIAMOND: cutfill_node_kind = 3;
/// A road crosses a railway.
pub const CUTFILL_NODE_KIND_LEVEL_CROSSING: cutfill_node_kind = 4;
/// Roads meet.
pub const CUTFILL_NODE_KIND_JUNCTION: cutfill_node_kind = 5;
/// The middle of the platforms of one name.
pub const CUTFILL_NODE_KIND_STATION: cutfill_node_kind = 6;
/// A drawn site.
pub const CUTFILL_NODE_KIND_SITE: cutfill_node_kind = 7;

impl Choice for NodeKind {
    const PREFIX: &str = "CUTFILL_NODE_KIND_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_NODE_KIND_END, Self::End),
        (CUTFILL_NODE_KIND_JOIN, Self::Join),
        (CUTFILL_NODE_KIND_TURNOUT, Self::Turnout),
        (CUTFILL_NODE_KIND_DIAMOND, Self::Diamond),
        (CUTFILL_NODE_KIND_LEVEL_CROSSING, Self::LevelCrossing),
        (CUTFILL_NODE_KIND_JUNCTION, Self::Junction),
        (CUTFILL_NODE_KIND_STATION, Self::Station),
        (CUTFILL_NODE_KIND_SITE, Self::Site),
    ];
}

/// A way of getting about. Later versions may add more.
pub type cutfill_travel = u32;
/// On any route that has no rails. It may turn any way at a node.
pub const CUTFILL_TRAVEL_ROAD: cutfill_travel = 0;
/// On rails, without turning back.
pub const CUTFILL_TRAVEL_RAIL: cutfill_travel = 1;

impl Choice for Travel {
    const PREFIX: &str = "CUTFILL_TRAVEL_";
    const TABLE: &[(u32, Self)] =
        &[(CUTFILL_TRAVEL_ROAD, Self::Road), (CUTFILL_TRAVEL_RAIL, Self::Rail)];
}

/// A place where ways meet or end.
#[repr(C)]
pub struct cutfill_graph_node {
    /// Its x, y and z, in metres. A site's is its middle, though its edges end at its entrances.
    pub position: [f64; 3],
    /// What is there.
    pub kind: cutfill_node_kind,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// The part of a route between two nodes.
#[repr(C)]
pub struct cutfill_graph_edge {
    /// The distances along the route at which it begins and ends, in metres.
    pub span: [f64; 2],
    /// The index of its route.
    pub route: u32,
    /// The index of the node at which it begins.
    pub from: u32,
    /// The index of the node at which it ends.
    pub to: u32,
    /// What can use it.
    pub travel: cutfill_travel,
}

/// One edge of a path.
#[repr(C)]
pub struct cutfill_path_step {
    /// The index of the edge.
    pub edge: u32,
    /// Whether it is taken from its `to` to its `from`.
    pub backward: cutfill_flag,
}

/// A place in the middle of a lane.
#[repr(C)]
pub struct cutfill_lane_point {
    /// Its x, y and z on the surface, in metres.
    pub position: [f64; 3],
    /// The lane's width in metres, or a railway's gauge.
    pub width: f64,
    /// The index of the lane among those of its edge.
    pub lane: u32,
    /// Whether the lane's traffic runs from the edge's `to` to its `from`.
    pub backward: cutfill_flag,
}

/// Makes the graph of a world.
///
/// `*out` receives the graph. Free it with `cutfill_graph_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_graph_new(
    world: *const cutfill_world,
    out: *mut *mut cutfill_graph,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_handle(out, || Ok(cutfill_graph(required(world, "world")?.0.graph()?))))
}

/// Frees a graph.
///
/// `graph` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_graph_free(graph: *mut cutfill_graph) {
    free(graph);
}

/// Gets the nodes of a graph. The world's drawn sites come first, in their order.
///
/// `out` has room for `capacity` nodes. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_graph_nodes(
    graph: *const cutfill_graph,
    out: *mut cutfill_graph_node,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    let for_c = |&Node { position, kind, .. }: &Node| cutfill_graph_node {
        position,
        kind: kind.for_c(),
        reserved: 0,
    };
    call(error, || {
        give(required(graph, "graph")?.0.nodes().iter().map(for_c), out, capacity, needed)
    })
}

/// Gets the names of the nodes, a line each. A node that is no site or station has an empty line.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_graph_node_names(
    graph: *const cutfill_graph,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let names = required(graph, "graph")?.0.nodes().iter().map(|node| node.name.as_str());
        give_lines(names, out, capacity, needed)
    })
}

/// Finds the node of the site that has a `name`, or else of the station.
///
/// `*out` receives its index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_graph_find(
    graph: *const cutfill_graph,
    name: *const c_char,
    out: *mut u32,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let node = required(graph, "graph")?.0.node(text(name, "name")?)?;
        output(out, "out")?.write(node as u32);
        Ok(())
    })
}

/// Gets the edges of a graph, by route and distance.
///
/// `out` has room for `capacity` edges. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_graph_edges(
    graph: *const cutfill_graph,
    out: *mut cutfill_graph_edge,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    let for_c = |&Edge { span, route, from, to, travel, .. }: &Edge| {
        let [route, from, to] = [route, from, to].map(|index| index as u32);
        cutfill_graph_edge { span, route, from, to, travel: travel.for_c() }
    };
    call(error, || {
        give(required(graph, "graph")?.0.edges().iter().map(for_c), out, capacity, needed)
    })
}

/// Gets the metres of the shortest way from the node `from` to each node. They are infinite where there
/// is none.
///
/// `out` has room for `capacity` doubles. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_graph_distances(
    graph: *const cutfill_graph,
    from: u32,
    travel: cutfill_travel,
    out: *mut f64,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let distances = required(graph, "graph")?
            .0
            .distances(from as usize, Travel::from_c(travel, "travel")?)?;
        give(distances.into_iter(), out, capacity, needed)
    })
}

/// Gets the steps of the shortest way from one node to another. There are none if there is no way, or if
/// the two are the same. By rail, a site stands for the station of its name.
///
/// `out` has room for `capacity` steps. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_graph_path(
    graph: *const cutfill_graph,
    from: u32,
    to: u32,
    travel: cutfill_travel,
    out: *mut cutfill_path_step,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    let for_c = |PathStep { edge, backward, .. }| cutfill_path_step {
        edge: edge as u32,
        backward: backward.into(),
    };
    call(error, || {
        let path = required(graph, "graph")?.0.path(
            from as usize,
            to as usize,
            Travel::from_c(travel, "travel")?,
        )?;
        give(
            path.map_or(Vec::new(), |path| path.steps).into_iter().map(for_c),
            out,
            capacity,
            needed,
        )
    })
}

/// Gets the points of the lanes of an edge, lane by lane, in the order in which traffic passes them. The
/// forward lanes come first, each way from the outside in. A single lane, or a railway, is given once for
/// each way. The straight lines between the points miss a lane by at most `tolerance`, which is from 0.001
/// to 10 m.
///
/// `out` has room for `capacity` points. `*needed` receives the count, unless `needed` is NULL. Pass
/// NULL and 0 for `out` and `capacity` to ask for the count alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_graph_lanes(
    graph: *const cutfill_graph,
    edge: u32,
    tolerance: f64,
    out: *mut cutfill_lane_point,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let lanes = required(graph, "graph")?.0.lanes(edge as usize, tolerance)?;
        let points = lanes.iter().zip(0..).flat_map(|(own, lane)| {
            let (width, backward) = (own.width, own.backward.into());
            own.points.iter().map(move |&position| cutfill_lane_point {
                position,
                width,
                lane,
                backward,
            })
        });
        give(points.collect::<Vec<_>>().into_iter(), out, capacity, needed)
    })
}
