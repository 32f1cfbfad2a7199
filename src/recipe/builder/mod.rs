//! Recipes written in Rust: a type for each object of the JSON, and a setter for each key.
//!
//! ```
//! use cutfill::builder::{Noise, NoiseStyle, Route, Spline};
//! use cutfill::{RecipeBuilder, World};
//!
//! let line = Spline::new().points([[0.0, 20.0, 0.0], [300.0, 22.0, 80.0], [600.0, 20.0, 0.0]]);
//! let recipe = RecipeBuilder::new(1)
//!     .layer(Noise::new().style(NoiseStyle::Ridged).scale(400.0).amplitude(40.0))
//!     .route(Route::new().name("main").spline(line))
//!     .build()?;
//! assert_eq!(World::new(&recipe, 7)?.routes().len(), 1);
//!
//! let refusal = RecipeBuilder::new(1).layer(Noise::new().octaves(99)).build().unwrap_err();
//! assert_eq!(refusal.to_string(), "layers[0].octaves: 99 is over the limit of 24");
//! # Ok::<(), cutfill::Error>(())
//! ```

#[rustfmt::skip]
mod generated;
mod tree;

use serde_json::{Value, json};

pub use generated::*;
use tree::{Tree, list};

use super::{Limits, Recipe, json};
use crate::error::Result;
use crate::terrain::asset::Asset;

/// Puts a [`Recipe`] together from the types in [`builder`](self). It writes the JSON that you
/// would, so it gives the same world, the same digest and the same errors.
#[derive(Clone, Debug)]
#[must_use]
pub struct RecipeBuilder {
    tree: Value,
    assets: Vec<Asset>,
    limits: Limits,
}

impl RecipeBuilder {
    /// An empty recipe of a `version`. Write the number out: it keeps your land the same for ever.
    pub fn new(version: u32) -> Self {
        Self { tree: json!({ "version": version }), assets: Vec::new(), limits: Limits::default() }
    }

    /// Builds on a preset. An entry with the `id` or `name` of one of the preset's changes that one.
    pub fn preset(self, name: &str) -> Self {
        self.set("base", name.tree())
    }

    /// Builds on another recipe, in the same way as on a preset.
    pub fn base(mut self, recipe: &Recipe) -> Self {
        self.assets.extend(recipe.assets());
        self.set("base", recipe.without_meta())
    }

    /// Adds a field for masks to read, or changes the base's field of that name.
    pub fn field(mut self, name: &str, field: impl Into<Field>) -> Self {
        self.tree["fields"][name] = Field::tree_of(field);
        self
    }

    /// Adds a layer over those so far.
    pub fn layer(self, layer: impl Into<Layer>) -> Self {
        self.append("layers", Layer::tree_of(layer))
    }

    /// Adds a route, which is laid after those so far.
    pub fn route(self, route: Route) -> Self {
        self.append("routes", route.tree())
    }

    /// Adds roads or a railway between some sites. They are laid after all routes.
    pub fn network(self, network: Network) -> Self {
        self.append("networks", network.tree())
    }

    /// Adds a group of trees, rocks or the like.
    pub fn scatter(self, group: Scatter) -> Self {
        self.append("scatter", group.tree())
    }

    /// Adds a train for a simulation to start with.
    pub fn train(self, train: Train) -> Self {
        self.append("trains", train.tree())
    }

    /// Adds a change to the finished ground.
    pub fn patch(self, patch: impl Into<Patch>) -> Self {
        self.append("patches", Patch::tree_of(patch))
    }

    /// Sets how the ground's meshes are coloured.
    pub fn materials(self, materials: Materials) -> Self {
        self.set("materials", materials.tree())
    }

    /// Makes the whole scene a cut-out with a side wall.
    pub fn diorama(self, diorama: Diorama) -> Self {
        self.set("diorama", diorama.tree())
    }

    /// Sets the heights that 0 and 65535 stand for in 16-bit output, in metres.
    pub fn height_range(self, range: [f64; 2]) -> Self {
        self.set("height_range", list(Tree::tree)(range))
    }

    /// Keeps a note of your own under `meta`. It has no effect on the world.
    pub fn meta(mut self, key: &str, text: &str) -> Self {
        self.tree["meta"][key] = text.tree();
        self
    }

    /// Supplies the samples for each [`Grid`] whose `asset` is this one's hash.
    pub fn asset(mut self, asset: Asset) -> Self {
        self.assets.push(asset);
        self
    }

    /// Holds the recipe to other limits than the defaults.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// The JSON so far, valid or not, with only the keys that were set.
    pub fn to_json(&self) -> String {
        json::pretty(&self.tree)
    }

    /// Checks the recipe.
    ///
    /// # Errors
    /// As [`Recipe::from_json_with_assets`]. The error's place is a key, such as `layers[2].scale`.
    pub fn build(&self) -> Result<Recipe> {
        let find = |hash: &_| Ok(self.assets.iter().find(|asset| asset.hash() == *hash).cloned());
        Recipe::from_json_with_assets(self.tree.to_string(), &self.limits, |_| Ok(None), find)
    }

    fn set(mut self, key: &str, value: Value) -> Self {
        self.tree[key] = value;
        self
    }

    fn append(mut self, key: &str, entry: Value) -> Self {
        match &mut self.tree[key] {
            Value::Array(entries) => entries.push(entry),
            absent => *absent = vec![entry].into(),
        }
        self
    }
}
