//! What a world can tell of its sites, its junctions and its graph.

use super::World;
use crate::error::{Result, shown};
use crate::plan::graph::Graph;
use crate::route::junctions::{Junction, Junctions};
use crate::terrain::layers::Layer;
use crate::terrain::layers::drawn_site::DrawnSite;

impl World {
    /// The sites of all its `objectives` layers, layer by layer.
    pub fn drawn_sites(&self) -> impl Iterator<Item = &DrawnSite> {
        self.layers.iter().filter_map(Layer::objectives).flat_map(|layer| &*layer.sites)
    }

    /// Where its routes meet on the level. A version 1 world has none.
    pub fn junctions(&self) -> &[Junction] {
        &self.junctions.all
    }

    pub(crate) fn passages(&self) -> &Junctions {
        &self.junctions
    }

    /// Its routes as nodes and edges. It is made when first asked for, and then kept.
    ///
    /// # Errors
    /// If memory or the budget runs out.
    pub fn graph(&self) -> Result<Graph> {
        let graph = match self.graph.get() {
            Some(graph) => graph,
            None => {
                let sites: Vec<_> = self.drawn_sites().collect();
                let made = self.budget.outcome(
                    "the graph",
                    Graph::new(&self.routes, &self.junctions, &sites, &self.budget),
                )?;
                self.graph.get_or_init(|| made)
            }
        };
        Ok(graph.with_budget(&self.budget))
    }

    /// What had to be eased, or drawn again, for this seed to have a world. Each is one line.
    pub fn notes(&self) -> Vec<String> {
        let layers = self.layers.iter().filter_map(Layer::objectives);
        let of_sites = layers.flat_map(|layer| {
            layer.notes.iter().map(|note| format!("layer `{}`: {note}", shown(&layer.name)))
        });
        let of_routes = self.routes.iter().filter_map(|route| {
            Some(format!("route `{}`: {}", shown(route.name()), route.note()?))
        });
        of_sites.chain(of_routes).collect()
    }
}
