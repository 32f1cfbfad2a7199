//! Finds the nodes along each route. The edges are what lies between them.

use glam::{DVec3, Vec3Swizzles};

use super::{Edge, Graph, Node, NodeKind, Travel};
use crate::budget::Budget;
use crate::error::{Result, try_push};
use crate::math::sets::Sets;
use crate::math::tree::Tree;
use crate::math::{Rect, sort_by_number};
use crate::route::Route;
use crate::route::fittings::TrackStyle;
use crate::route::junctions::contacts::sight;
use crate::route::junctions::{JunctionKind, Junctions};
use crate::route::line::network::{MAX_MISS, links};
use crate::route::shape::find;
use crate::terrain::layers::drawn_site::DrawnSite;

/// Nodes within these metres along a route are one.
const TOGETHER: f64 = 0.5;
/// A route serves a site if it comes within the first of these metres in plan, and the second in height.
const SERVING: [f64; 2] = [1.0, 3.0];
/// Platforms of one name are one station within these metres.
const STATION: f64 = 60.0;
/// What it costs to add a node, and to compare two things.
const NODE_STEPS: u64 = 3000;
const COMPARING: u64 = 10;

/// Nodes that may yet turn out to be the same, and where routes pass them.
struct Draft<'a> {
    routes: &'a [Route],
    nodes: Vec<Node>,
    /// For each route: a distance along it, and the node there.
    stops: Vec<Vec<(f64, usize)>>,
    budget: &'a Budget,
}

impl Draft<'_> {
    /// Adds a node, and the `places` at which routes pass it.
    fn add(
        &mut self,
        kind: NodeKind,
        position: DVec3,
        name: &str,
        places: &[(usize, f64)],
    ) -> Result<()> {
        self.budget.spend(NODE_STEPS)?;
        places.iter().for_each(|&(route, s)| self.stops[route].push((s, self.nodes.len())));
        try_push(
            &mut self.nodes,
            Node { kind, position: position.into(), name: name.to_owned() },
            "graph",
        )
    }

    fn site(&mut self, site: &DrawnSite) -> Result<()> {
        let (middle, mut places) = (DVec3::from(site.position), Vec::new());
        let around = Rect::around(middle.xz().into(), site.extent() + SERVING[0]);
        self.budget.spend_on(self.routes.len(), COMPARING)?;
        for (index, route) in
            self.routes.iter().enumerate().filter(|own| own.1.rect().touches(&around))
        {
            let serves = |&s: &f64| {
                let at = route.curve().position_at(s);
                site.outside(at.xz()) <= SERVING[0] && (at.y - middle.y).abs() <= SERVING[1]
            };
            let mut own: Vec<_> = ends(route).filter(serves).collect();
            if own.is_empty() {
                own.extend(Some(sight(route.curve(), middle, self.budget)?.s).filter(serves));
            }
            places.extend(own.into_iter().map(|s| (index, s)));
        }
        self.add(NodeKind::Site, middle, &site.name, &places)
    }

    fn stations(&mut self) -> Result<()> {
        let first = self.nodes.len();
        for (index, route) in self.routes.iter().enumerate() {
            for platform in &route.spec().platforms {
                let s = route.curve().locate_on(platform.at)?;
                let (position, mut places) = (route.curve().position_at(s), vec![(index, s)]);
                if let Some(other) =
                    platform.to.as_deref().and_then(|name| find(self.routes, name, "").ok())
                {
                    places
                        .push((other, sight(self.routes[other].curve(), position, self.budget)?.s));
                }
                self.budget.spend_on(self.nodes.len() - first, COMPARING)?;
                let is_same = |&n: &usize| {
                    self.nodes[n].name == platform.name
                        && position.distance(self.nodes[n].position.into()) <= STATION
                };
                match (first..self.nodes.len()).find(is_same) {
                    Some(node) => {
                        places.into_iter().for_each(|(route, s)| self.stops[route].push((s, node)))
                    }
                    None => self.add(NodeKind::Station, position, &platform.name, &places)?,
                }
            }
        }
        Ok(())
    }

    /// Each end that no junction has, with the route that it leads on to.
    fn ends(&mut self, junctions: &Junctions) -> Result<()> {
        let routes = self.routes;
        let all = routes.iter().enumerate().flat_map(|(n, route)| ends(route).map(move |s| (n, s)));
        let all: Vec<_> = all
            .filter(|&(n, s)| junctions.near(n, s, 0.0).is_empty() || is_rail(&routes[n]))
            .collect();
        let place = |&(route, s): &(usize, f64)| routes[route].curve().position_at(s);
        let tree = Tree::new(all.iter().map(|end| Rect::around(place(end).xz().into(), MAX_MISS)))?;
        for end @ &(index, s) in &all {
            let (route, position, mut places) = (&routes[index], place(end), vec![*end]);
            let mut kind = NodeKind::End;
            self.budget.spend_on(routes.len(), COMPARING)?;
            let named = links(route)?[usize::from(s > 0.0)]
                .and_then(|(name, _)| find(routes, name, "").ok());
            if let Some(other) = named.filter(|&other| is_rail(&routes[other]) == is_rail(route)) {
                let there = sight(routes[other].curve(), position, self.budget)?.s;
                let is_inner = ends(&routes[other]).all(|s| (s - there).abs() > TOGETHER);
                kind = if is_inner { NodeKind::Turnout } else { NodeKind::Join };
                places.push((other, there));
            } else if !is_rail(route) {
                // Roads need not name each other.
                let here = Rect::around(position.xz().into(), 0.0);
                let near = tree.search(|rect| rect.touches(&here)).map(|n| all[n]);
                let near = near.take_while(|_| self.budget.allows(20 * COMPARING));
                places = near
                    .filter(|own| {
                        !is_rail(&routes[own.0]) && place(own).distance(position) <= MAX_MISS
                    })
                    .collect();
                kind = if places.len() > 1 { NodeKind::Join } else { kind };
            }
            self.add(kind, position, "", &places)?;
        }
        for (index, route) in routes.iter().enumerate().filter(|own| own.1.is_closed()) {
            self.add(
                NodeKind::Join,
                route.curve().position_at(0.0),
                "",
                &[(index, 0.0), (index, route.length())],
            )?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Graph> {
        let mut sets = Sets::new(self.nodes.len());
        for stops in &mut self.stops {
            sort_by_number(stops, |stop| stop.0);
            for pair in stops.windows(2).filter(|pair| pair[1].0 - pair[0].0 <= TOGETHER) {
                // Two sites stay two, however near they are.
                let groups = [pair[0].1, pair[1].1].map(|node| sets.group(node));
                if groups.iter().any(|&group| self.nodes[group].kind != NodeKind::Site) {
                    sets.join(groups);
                }
            }
        }
        let (mut nodes, mut indices) = (Vec::<Node>::new(), Vec::<usize>::new());
        for (n, node) in self.nodes.into_iter().enumerate() {
            let index = indices.get(sets.group(n)).copied().unwrap_or(nodes.len());
            indices.push(index);
            match nodes.get_mut(index) {
                Some(known) if known.kind < node.kind => *known = node,
                Some(_) => {}
                None => nodes.push(node),
            }
        }
        let (mut edges, mut exits) = (Vec::new(), vec![Vec::new(); nodes.len()]);
        for ((index, route), stops) in self.routes.iter().enumerate().zip(&self.stops) {
            for pair in stops.windows(2) {
                let (span, [from, to]) =
                    ([pair[0].0, pair[1].0], [pair[0].1, pair[1].1].map(|n| indices[n]));
                if from == to && span[1] - span[0] <= TOGETHER {
                    continue;
                }
                let ends = span
                    .map(|s| route.curve().pose(s))
                    .map(|pose| (pose.position, pose.heading.into()));
                let travel = if is_rail(route) { Travel::Rail } else { Travel::Road };
                exits[from].push(2 * edges.len());
                exits[to].push(2 * edges.len() + 1);
                try_push(&mut edges, Edge { route: index, from, to, span, travel, ends }, "graph")?;
            }
        }
        let (nodes, edges, exits) = (nodes.into(), edges.into(), exits.into());
        Ok(Graph { nodes, edges, exits, routes: self.routes.into(), budget: self.budget.clone() })
    }
}

fn is_rail(route: &Route) -> bool {
    route.spec().track.style == TrackStyle::Rail
}

fn ends(route: &Route) -> impl Iterator<Item = f64> + use<> {
    let is_closed = route.is_closed();
    [0.0, route.length()].into_iter().filter(move |_| !is_closed)
}

impl Graph {
    pub(crate) fn new(
        routes: &[Route],
        junctions: &Junctions,
        sites: &[&DrawnSite],
        budget: &Budget,
    ) -> Result<Self> {
        let mut draft =
            Draft { routes, nodes: Vec::new(), stops: vec![Vec::new(); routes.len()], budget };
        sites.iter().try_for_each(|site| draft.site(site))?;
        draft.stations()?;
        for junction in &junctions.all {
            let kind = match junction.kind {
                JunctionKind::Roads => NodeKind::Junction,
                JunctionKind::LevelCrossing => NodeKind::LevelCrossing,
                JunctionKind::Diamond => NodeKind::Diamond,
            };
            draft.add(kind, junction.position.into(), "", &junction.routes)?;
        }
        draft.ends(junctions)?;
        draft.finish()
    }
}
