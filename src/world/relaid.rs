//! The world whose recipe has other routes. It shares all that the old world has of those that stay.

use std::cell::Cell;
use std::sync::{Arc, OnceLock};

use super::World;
use super::blocks::Blocks;
use crate::budget::Budget;
use crate::error::Result;
use crate::math::forest::Origins;
use crate::plan::relay;
use crate::recipe::Recipe;
use crate::route::Route;
use crate::route::line::Line;
use crate::terrain::build::{Setting, build_on};
use crate::terrain::earthworks::corridor::Corridor;
use crate::terrain::earthworks::earthworks;
use crate::terrain::layers::Layer;
use crate::terrain::layers::kind::Admit;
use crate::terrain::layers::sites::SiteTable;
use crate::terrain::probe::Probe;

impl World {
    /// The world of `recipe` without its patches, where `origins` says which of its routes are as in
    /// this one's recipe. With it come the origins of the routes that also lie as they did.
    pub(crate) fn relaid(
        &self,
        recipe: &Recipe,
        origins: Origins,
    ) -> Result<(Self, Vec<Option<usize>>)> {
        let (before, natural) = ((self.routes(), self.stations()?), self.natural());
        let (mut routes, mut kept, mut stations) = (Vec::new(), Vec::new(), OnceLock::new());
        let settling = Settling {
            recipe,
            seed: self.seed,
            table: SiteTable::default(),
            budget: &self.budget,
            stranded: &[],
        };
        let layers = settling.settle(natural, &mut |below, admit| {
            let relaid = relay(recipe.routes(), origins, before, below, admit)?;
            (routes, kept, stations) = (relaid.routes, relaid.origins, relaid.stations.into());
            earthworks(&routes, self.corridor().map(|old| (old, &kept[..])))
        })?;
        let line = line_of(recipe, &mut routes, Some((&self.line, &kept)), &self.budget)?;
        let blocks = OnceLock::from(Blocks::new(&routes, Some((self.blocks()?, &kept)))?);
        let (blocks, stations) = (blocks.into(), stations.into());
        Ok((
            Self {
                line,
                blocks,
                stations,
                ..Self::from_parts(recipe, self.seed, layers, routes, Some(self), &self.budget)?
            },
            kept,
        ))
    }

    /// The same world, but of a recipe that has all its routes and sites as they are, so that no change of one
    /// moves another. It is `None` if its recipe has them so already, or its version has no such rule.
    pub(crate) fn fixed(&self) -> Result<Option<Self>> {
        if !self.recipe.corrections().built_stays {
            return Ok(None);
        }
        let Some(recipe) = self.recipe.fixed(&self.routes, &self.layers, &self.budget)? else {
            return Ok(None);
        };
        let routes = self
            .routes
            .iter()
            .zip(recipe.routes())
            .map(|(laid, own)| laid.resolved_as(own))
            .collect();
        Ok(Some(Self { recipe, routes, ..self.clone() }))
    }

    /// The earthworks of its routes, with a part for each.
    pub(crate) fn corridor(&self) -> Option<&Corridor> {
        match self.layers.get(self.natural().len()) {
            Some(Layer::Earthworks(works)) => Some(&works.0),
            _ => None,
        }
    }
}

/// What the layers of a world are settled with.
pub struct Settling<'a> {
    pub recipe: &'a Recipe,
    pub seed: u32,
    pub table: SiteTable,
    pub budget: &'a Budget,
    /// The sites that no way could reach.
    pub stranded: &'a [[f64; 2]],
}

impl Settling<'_> {
    /// The recipe's layers, of which the first are `settled` already. `lay` makes the earthworks.
    pub fn settle(
        &self,
        settled: &[Layer],
        lay: &mut dyn FnMut(Probe, Admit) -> Result<Corridor>,
    ) -> Result<Vec<Layer>> {
        let (&Self { recipe, seed, table, budget, stranded }, length) = (self, Cell::new(0.0));
        let admit = |place: &str, more: f64| {
            length.set(length.get() + more);
            recipe.limits().check_route_length(place, length.get())
        };
        let setting = Setting { admit: &admit, stranded, ..Setting::plain(seed, table, budget) };
        build_on(settled, recipe.steps(), setting, &mut |below| lay(below, &admit))
    }
}

/// The line of a world that has laid the `routes` of `recipe`. It gives them their fixtures.
pub fn line_of(
    recipe: &Recipe,
    routes: &mut [Route],
    earlier: Option<(&Line, Origins)>,
    budget: &Budget,
) -> Result<Arc<Line>> {
    // The recipe's line has the lengths that its routes would have over level ground.
    if recipe.has_routes_by_seed() {
        return Line::new(routes, earlier, budget).map(Arc::new);
    }
    routes.iter_mut().zip(recipe.routes()).for_each(|(laid, own)| laid.take_fixtures(own));
    Ok(recipe.line().clone())
}
