//! A recipe and a seed.

mod agreement;
pub(crate) mod blocks;
pub(crate) mod bores;
mod founding;
pub(crate) mod heightfield;
pub(crate) mod lineage;
mod network;
#[cfg(feature = "parallel")]
mod pool;
mod relaid;
mod rivers;
mod sample;
pub(crate) mod sampler;
mod workers;

use std::sync::{Arc, OnceLock};

pub use agreement::Challenge;
pub use heightfield::Heightfield;
#[cfg(feature = "parallel")]
pub use pool::Pool;
pub use sample::{HeightRange, Sample};
pub use sampler::Sampler;
pub use workers::{Workers, thread_count};

use crate::budget::Budget;
use crate::error::{Error, Result, unknown_word};
use crate::math::{Rect, SimdLevel, check_place};
use crate::plan::graph::Graph;
use crate::plan::stations::Stations;
use crate::recipe::Recipe;
use crate::route::Route;
use crate::route::junctions::Junctions;
use crate::route::line::Line;
use crate::terrain::build::counted_work;
use crate::terrain::evaluate::ground::Ground;
use crate::terrain::grid::{Grid, check_step};
use crate::terrain::layers::Layer;
use crate::terrain::layers::patches::{PatchSpec, Patches};
use crate::terrain::layers::plateaus::Plateaus;
use crate::terrain::layers::sites::{Site, SiteTable};
use crate::terrain::probe::Probe;
use crate::terrain::water::{Water, Waters};
use crate::terrain::{bounds, evaluate};
use blocks::Blocks;
use founding::MAX_SITE_SIDE;
use lineage::Lineage;

/// The land and the routes of one recipe and seed. It never changes; clones share their data, and any number of
/// threads may use it at once.
#[derive(Clone, Debug)]
pub struct World {
    recipe: Recipe,
    seed: u32,
    layers: Arc<[Layer]>,
    routes: Arc<[Route]>,
    line: Arc<Line>,
    junctions: Arc<Junctions>,
    /// Made when first needed: a server that only asks for heights never pays for them.
    blocks: Arc<OnceLock<Blocks>>,
    /// Likewise, for proposals.
    stations: Arc<OnceLock<Stations>>,
    graph: Arc<OnceLock<Graph>>,
    range: HeightRange,
    lineage: Arc<Lineage>,
    budget: Budget,
    /// What a sample costs, as [`Probe::work`].
    work: u32,
}

impl World {
    /// The world of `recipe` and `seed`, with a site table around the origin.
    ///
    /// # Errors
    /// If memory runs out, too many legs crowd one place, or this seed's ground has no room for a
    /// `plan`, for `objectives` or for a spline with `relative` heights.
    pub fn new(recipe: &Recipe, seed: u32) -> Result<Self> {
        Self::with_site_table(recipe, seed, SiteTable::default())
    }

    /// As [`World::new`], with the site table where most points will be asked for.
    ///
    /// # Errors
    /// As there, and if the table is too large or too far out.
    pub fn with_site_table(recipe: &Recipe, seed: u32, table: SiteTable) -> Result<Self> {
        Self::with_workers(recipe, seed, table, None)
    }

    /// With `specs` laid over its ground, which has no patches yet.
    pub(crate) fn with_patches(self, specs: Vec<&PatchSpec>) -> Result<Self> {
        let mut patches = Patches::default();
        let admit = |place: &str, length| self.recipe.limits().check_route_length(place, length);
        for (n, spec) in specs.iter().enumerate() {
            let added = self.budget.outcome("", patches.add(spec, self.probe(), &admit));
            added.map_err(|error| error.under(format_args!("patches[{n}]")))?;
        }
        Ok(if specs.is_empty() { self } else { self.under(self.recipe.clone(), patches) })
    }

    /// The world of `recipe`, which differs in having these `patches`.
    pub(crate) fn under(&self, recipe: Recipe, patches: Patches) -> Self {
        let below = evaluate::apart_from_patches(&self.layers).0.iter().cloned();
        Self { recipe, layers: below.chain([Layer::Patches(patches)]).collect(), ..self.clone() }
    }

    pub(crate) fn from_parts(
        recipe: &Recipe,
        seed: u32,
        layers: Vec<Layer>,
        routes: Vec<Route>,
        earlier: Option<&Self>,
        budget: &Budget,
    ) -> Result<Self> {
        let junctions =
            Junctions::new(&routes, earlier.map(|old| (&*old.junctions, old.routes())), budget);
        let junctions = budget.outcome("routes", junctions)?.into();
        let range = match recipe.height_range() {
            Some([low, high]) => HeightRange { low, high },
            None => HeightRange::around(bounds::bound(&layers)),
        };
        let (layers, routes) = (layers.into(), routes.into());
        let (line, (blocks, stations, graph, lineage)) =
            (recipe.line().clone(), Default::default());
        Ok(Self {
            recipe: recipe.clone(),
            seed,
            layers,
            routes,
            line,
            junctions,
            blocks,
            stations,
            graph,
            range,
            lineage,
            budget: budget.clone(),
            work: counted_work(recipe.steps()),
        })
    }

    /// What it was made from.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The work and the memory that it draws on, with all that is made from it.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// The same world, drawing on `budget` from now on: for one request, or for one thread.
    #[must_use]
    pub fn with_budget(&self, budget: &Budget) -> Self {
        Self { budget: budget.clone(), ..self.clone() }
    }

    /// Its finished ground.
    pub(crate) fn probe(&self) -> Probe<'_> {
        let fields = Some((self.recipe.field_table(), self.seed));
        Probe { layers: &self.layers, work: self.work, budget: &self.budget, fields }
    }

    /// The ground that the routes are laid over.
    pub(crate) fn natural_probe(&self) -> Probe<'_> {
        self.probe().over(self.natural())
    }

    /// Checks a place, and pays for some lone points there.
    fn admit(&self, at: [f64; 2], count: u32) -> Result<()> {
        check_place("point", at)?;
        self.probe().pay_lone(at, count).map_err(|error| error.under("point"))
    }

    /// What it was made with.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The range of 16-bit heights: the recipe's, or else one that all the ground provably fits,
    /// but for its patches.
    pub fn height_range(&self) -> HeightRange {
        self.range
    }

    /// The height at `x`, `z`, in metres.
    ///
    /// # Errors
    /// If either is not a number, or beyond ±1e9 m.
    pub fn height(&self, x: f64, z: f64) -> Result<f64> {
        self.admit([x, z], 1)?;
        Ok(evaluate::height(&self.layers, [x, z]))
    }

    /// The height at `x`, `z` after each of [`Recipe::layer_names`].
    ///
    /// # Errors
    /// As [`World::height`].
    pub fn layer_heights(&self, x: f64, z: f64) -> Result<Vec<f64>> {
        self.admit([x, z], 1)?;
        Ok(self.trace(SimdLevel::best(), [x, z]).collect())
    }

    /// The unit normal at `x`, `z`, from the heights `step` metres to each side.
    ///
    /// # Errors
    /// As [`World::height`], and if `step` is not positive.
    pub fn normal(&self, x: f64, z: f64, step: f64) -> Result<[f64; 3]> {
        self.admit([x, z], 4)?;
        check_step(step)?;
        let height = |place| evaluate::height(&self.layers, place);
        let along_x = [[x - step, z], [x + step, z]].map(height);
        Ok(sampler::normal(along_x, [[x, z - step], [x, z + step]].map(height), step))
    }

    /// The water at `x`, `z`, if any stands over the ground there.
    ///
    /// # Errors
    /// As [`World::height`].
    pub fn water(&self, x: f64, z: f64) -> Result<Option<Water>> {
        self.admit([x, z], 1)?;
        Ok(self.waters().over([x, z], || evaluate::height(&self.layers, [x, z])))
    }

    /// The square beyond which its last `island` layer has sunk the ground, if it has one.
    pub fn island(&self) -> Option<Rect> {
        self.layers.iter().rev().find_map(|layer| match layer.unmasked() {
            Layer::Island(own) => Some(Rect::around(own.spec.center.0, own.spec.radius)),
            _ => None,
        })
    }

    /// The x and z to put at an engine's origin, as imported places lie thousands of kilometres out. That is the
    /// middle of its routes, or without routes of its `grid` layers. If those come within 16 km of 0, 0, it is 0, 0.
    pub fn local_origin(&self) -> [f64; 2] {
        // Within so many metres, an f32 is good to 1 mm.
        const NEAR: f64 = 16_000.0;
        const PIECES: u32 = 32;
        let places = self.routes.iter().flat_map(|route| {
            let step = route.length() / f64::from(PIECES);
            (0..=PIECES).map(move |n| route.curve().pose(step * f64::from(n)).beside(0.0))
        });
        let routes = places.map(|at| Rect::around(at, 0.0)).reduce(Rect::union);
        let grids = self.layers.iter().filter_map(|layer| match layer.unmasked() {
            Layer::Grid(raster) => Some(raster.reach),
            _ => None,
        });
        let extent = routes.or_else(|| grids.reduce(Rect::union));
        let extent = extent.filter(|own| !own.touches(&Rect::around([0.0; 2], NEAR)));
        // Whole metres, so that the samples of a tile stay whole in the engine.
        extent
            .map_or([0.0; 2], |own| [0, 1].map(|n| (0.5 * (own.min[n] + own.max[n]) + 0.5).floor()))
    }

    /// Its routes in the recipe's order, and then those of its networks.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// The route called `name`, or with `None` the first.
    ///
    /// # Errors
    /// If there is none; the message gives the nearest name.
    pub fn route(&self, name: Option<&str>) -> Result<&Route> {
        let found = self.routes.iter().find(|route| name.is_none_or(|name| name == route.name()));
        found.ok_or_else(|| match name.filter(|_| !self.routes.is_empty()) {
            Some(name) => Error::argument(
                "route",
                unknown_word("name", name, self.routes.iter().map(Route::name)),
            ),
            None => Error::argument("route", "the recipe has no `routes`"),
        })
    }

    /// Its turnouts, joins, platforms and markers, and which track leads where.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// Its recipe with the base expanded, plans and networks as alignments, heights absolute, and sections
    /// and sites listed. Version 1 has pads as stamps instead. Under the same seed, that gives the same bits without any search.
    pub fn resolved_json(&self) -> String {
        self.recipe.resolved_json(&self.routes, &self.layers)
    }

    /// Bulk sampling, with a choice of instruction set and threads.
    pub fn sampler(&self) -> Sampler<'_> {
        Sampler::new(self)
    }

    /// [`Sampler::heights`] on the calling thread.
    ///
    /// # Errors
    /// As there.
    pub fn heights<T: Sample>(&self, points: &[[f64; 2]], out: &mut [T]) -> Result<u64> {
        self.sampler().heights(points, out)
    }

    /// [`Sampler::tile`] on the calling thread.
    ///
    /// # Errors
    /// As there.
    pub fn tile<T: Sample>(&self, grid: &Grid, out: &mut [T]) -> Result<u64> {
        self.sampler().tile(grid, out)
    }

    /// [`Sampler::normals`] on the calling thread.
    ///
    /// # Errors
    /// As there.
    pub fn normals(&self, grid: &Grid, out: &mut [[f32; 3]]) -> Result<()> {
        self.sampler().normals(grid, out)
    }

    /// The site of every cell that overlaps `area`, row by row, inside the site table or not.
    /// `layer` names a `plateaus` layer; `None` is the first.
    ///
    /// # Errors
    /// If there is no such layer, or `area` is inside out or over 4,096 cells a side.
    pub fn sites(
        &self,
        layer: Option<&str>,
        area: Rect,
    ) -> Result<impl ExactSizeIterator<Item = Site> + use<'_>> {
        area.check("area")?;
        let Some((_, plateaus)) =
            self.plateaus().find(|&(name, _)| layer.is_none_or(|l| l == name))
        else {
            let cause = layer.map_or("the recipe has no `plateaus`, so no sites".into(), |layer| {
                unknown_word("`plateaus` layer", layer, self.plateaus().map(|(name, _)| name))
            });
            return Err(Error::argument("layer", cause));
        };
        let cells = plateaus.cells_under(&area);
        let [columns, rows] = [0, 1].map(|axis| cells.last[axis] - cells.first[axis] + 1);
        if columns.max(rows) > MAX_SITE_SIDE.into() {
            let cause =
                format_args!("{columns}×{rows} cells is over the limit of {MAX_SITE_SIDE} a side");
            return Err(Error::limit("area", cause));
        }
        Ok((0..(columns * rows) as usize).map(move |n| {
            plateaus
                .site([cells.first[0] + n as i64 % columns, cells.first[1] + n as i64 / columns])
        }))
    }

    /// The height after each layer.
    pub(crate) fn trace(&self, level: SimdLevel, at: [f64; 2]) -> impl Iterator<Item = f64> {
        self.layers.chunks(1).scan(Ground::bare(0.0), move |ground, layer| {
            *ground = evaluate::point(layer, level, at, *ground);
            Some(ground.height)
        })
    }

    /// Each `plateaus` layer, by name.
    pub(crate) fn plateaus(&self) -> impl Iterator<Item = (&str, &Plateaus)> {
        self.recipe.layer_names().zip(self.layers()).filter_map(|(name, layer)| {
            match layer.unmasked() {
                Layer::Plateaus(plateaus) => Some((name, plateaus)),
                _ => None,
            }
        })
    }

    /// The length of all its routes together.
    pub(crate) fn route_length(&self) -> f64 {
        self.routes.iter().map(Route::length).sum()
    }

    pub(crate) fn blocks(&self) -> Result<&Blocks> {
        match self.blocks.get() {
            Some(blocks) => Ok(blocks),
            None => {
                Blocks::new(&self.routes, None).map(|blocks| self.blocks.get_or_init(|| blocks))
            }
        }
    }

    pub(crate) fn stations(&self) -> Result<&Stations> {
        match self.stations.get() {
            Some(stations) => Ok(stations),
            None => Stations::new(&self.routes, None, &self.budget)
                .map(|made| self.stations.get_or_init(|| made)),
        }
    }

    /// The layers that the routes are laid over.
    pub(crate) fn natural(&self) -> &[Layer] {
        let is_later = |layer: &Layer| matches!(layer, Layer::Earthworks(_) | Layer::Patches(_));
        &self.layers[..self.layers.iter().position(is_later).unwrap_or(self.layers.len())]
    }

    pub(crate) fn waters(&self) -> Waters<'_> {
        Waters::of(&self.layers)
    }

    /// The waters that may touch `area`.
    pub(crate) fn waters_near(&self, area: Rect) -> Waters<'_> {
        Waters::near(&self.layers, area)
    }

    /// The waters of all layers but one.
    pub(crate) fn waters_but(&self, layer: usize) -> Waters<'_> {
        let others = self.layers.iter().enumerate().filter(|&(n, _)| n != layer);
        Waters(others.filter_map(|(_, layer)| layer.water()).collect())
    }

    /// The same, with other `layers` that cost some `work` and keep within `span`. It is only for sampling.
    pub(crate) fn with_layers(&self, layers: Arc<[Layer]>, work: u32, span: bounds::Span) -> Self {
        Self { layers, work, range: HeightRange::around(span), ..self.clone() }
    }

    pub(crate) fn layers(&self) -> &[Layer] {
        &self.layers
    }
}
