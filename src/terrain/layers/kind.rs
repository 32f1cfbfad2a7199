//! The trait that every type of layer implements.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Layer;
use super::matching::Histogram;
pub use super::order::{Order, Role};
use super::sites::SiteTable;
use crate::error::Result;
use crate::math::Rect;
use crate::math::hash::{mix, name_hash};
pub use crate::terrain::bounds::{Dents, Span};
use crate::terrain::drainage::Drainage;
use crate::terrain::earthworks::corridor::Corridor;
pub use crate::terrain::evaluate::ground::Ground;
pub use crate::terrain::evaluate::places::Places;
use crate::terrain::fields::gauge::Gauge;
use crate::terrain::probe::Probe;
use crate::version::Corrections;

/// Scratch vectors that a layer may use for each element of a batch.
pub const SCRATCH: usize = 5;

/// A type of layer. A value of the type is one layer of one world, ready to be sampled.
///
/// No method has a default, so a layer that forgets one does not compile.
pub trait LayerKind: Sized {
    /// The layer's keys in a recipe. Its doc comments and ranges become the schema.
    type Spec: Serialize + DeserializeOwned;

    /// What the layer does with [`Ground::dents`], which the height bounds must know.
    const DENTS: Dents;

    /// Refuses what the schema cannot: keys that contradict each other.
    fn check(spec: &Self::Spec) -> Result<()>;

    /// What one sample costs. A recipe's total is held to a limit.
    fn work(spec: &Self::Spec) -> Work;

    /// Gives the layer's role, which decides the layers that it may follow. It may also look at
    /// what the earlier layers have noted in `order`, and add a note for the later ones.
    fn order(spec: &Self::Spec, order: &mut Order) -> Result<Role>;

    /// Makes the layer for one seed, doing once all that is the same for every sample.
    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self>;

    /// The rectangle outside which the layer changes no bit, or `None` if it has no end.
    fn reach(&self) -> Option<&Rect>;

    /// Places that a golden record should sample, because a thin layer is easy to miss.
    fn landmarks(&self) -> Vec<[f64; 2]>;

    /// The lowest and highest ground that the layer can make of ground within `below`.
    fn bound(&self, below: Span) -> Span;

    /// Shapes a batch of ground. `ground` has an element for each of `places`, and `scratch` has
    /// [`SCRATCH`] times as many. Mark it `#[inline(always)]`, or it will not run in lanes.
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]);
}

/// Roughly what a layer costs at every sample, in octaves of noise.
#[derive(Clone, Copy, Debug)]
pub struct Work {
    /// The octaves that it really sums.
    pub octaves: u32,
    /// All else, as the number of octaves that would take as long.
    pub other: u32,
}

impl Work {
    /// For a layer that costs something only within its reach.
    pub const LOCAL: Self = Self::other(0);

    /// For a layer that sums no noise.
    pub const fn other(other: u32) -> Self {
        Self { octaves: 0, other }
    }

    /// For a layer that looks through the cells within `reach` cells of a sample.
    pub fn searching(reach: f64) -> Self {
        let side = 2.0 * reach + 1.0;
        Self::other((side * side) as u32)
    }

    pub fn total(self) -> u32 {
        self.octaves.saturating_add(self.other)
    }

    pub fn plus(self, more: Self) -> Self {
        Self {
            octaves: self.octaves.saturating_add(more.octaves),
            other: self.other.saturating_add(more.other),
        }
    }
}

/// Makes the routes' earthworks, given the layers below them.
pub type Lay<'a> = dyn FnMut(Probe) -> Result<Corridor> + 'a;

/// Counts a spline's length against the recipe's limit, given the spline's place in the recipe.
/// Only a world knows that length: a spline that follows the ground is longer than it is written.
pub type Admit<'a> = &'a dyn Fn(&str, f64) -> Result<()>;

/// What a layer may depend on, apart from its own keys.
pub struct Context<'a> {
    /// The layer's `id`, or else its type and occurrence.
    pub name: &'a str,
    pub seed: u32,
    /// The layers before it.
    pub below: Probe<'a>,
    pub site_table: SiteTable,
    /// For a `match`: what the recipe has already measured.
    pub histogram: Option<&'a Histogram>,
    /// For a `group`: its layers.
    pub inner: &'a [Layer],
    /// The layer's mask. One that takes it gives it a meaning of its own; any other is blended by it.
    pub mask: Option<Gauge>,
    /// For an overview: the layer that it shows from afar.
    pub overview_of: Option<&'a Drainage>,
    pub corrections: Corrections,
    /// For `objectives`: the x and z of the sites that no way could reach, which are drawn again.
    pub stranded: &'a [[f64; 2]],
    pub admit: Admit<'a>,
    pub lay: &'a mut Lay<'a>,
}

impl Context<'_> {
    /// The root of the layer's random stream.
    #[inline(always)]
    pub fn key(&self) -> u32 {
        stream_key(self.seed, self.name)
    }

    /// The height that the layers before this one make.
    pub fn ground_at(&self, place: [f64; 2]) -> f64 {
        self.below.height(place)
    }
}

/// The root of a named random stream. A layer keeps its stream when others are added or moved.
#[inline(always)]
pub fn stream_key(seed: u32, name: &str) -> u32 {
    mix(mix(seed) ^ name_hash(name))
}
