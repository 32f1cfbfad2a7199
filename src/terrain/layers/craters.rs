//! Craters: shallow dishes with rims.

use serde::{Deserialize, Serialize};

use super::forms::{Form, Spots};
use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::spots::{ClustersSpec, Layout, Spot};
use crate::error::Result;
use crate::math::{Lanes, Rect};
use crate::terrain::{MAX_HEIGHT, MAX_LENGTH};

/// Rounds the crest, where the rim's inner and outer slopes meet.
const CREST_ROUNDING: f64 = 0.5;
/// How much lower a rim can be on one side than on the other.
const RIM_TILT: f64 = 0.3;

/// Adds shallow dishes with rims, in clusters.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct CratersSpec {
    /// The side of the cells that hold at most one crater each, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = MAX_LENGTH)))]
    pub spacing: f64,
    /// The share of cells that have one, inside a cluster.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1)))]
    pub density: f64,
    /// The least and the greatest radius, to the crest, in metres. Most are near the least.
    #[cfg_attr(schema, schemars(inner(range(min = 0.1, max = MAX_LENGTH))))]
    pub radius: [f64; 2],
    /// The depth of the largest, in metres; others are in proportion. Overlaps go no deeper.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_HEIGHT)))]
    pub depth: f64,
    /// The most that the rim of the largest rises, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_HEIGHT)))]
    pub rim: f64,
    pub clusters: ClustersSpec,
}

impl CratersSpec {
    pub const DEFAULT: Self = Self {
        spacing: 36.0,
        density: 0.7,
        radius: [5.0, 22.0],
        depth: 2.7,
        rim: 2.1,
        clusters: ClustersSpec::DEFAULT,
    };

    fn layout(&self) -> Layout {
        let Self { spacing, density, radius, clusters, .. } = *self;
        Layout { spacing, density, radius, clusters }
    }
}

default_from_const!(CratersSpec);

/// A `craters` layer under one seed.
pub type Craters = Spots<2, Dish>;

#[derive(Clone, Debug)]
pub struct Dish {
    depth: f64,
    rim: f64,
}

/// Its shares are what is still undug, and what is still unraised.
impl Form<2> for Dish {
    const REACH: f64 = 2.0;
    const STRETCH: f64 = 0.15;

    #[inline(always)]
    fn leaves<L: Lanes>(spot: &Spot<L>, x: L, z: L) -> [L; 2] {
        let [along, across] = spot.local(x, z);
        let square = along.squared() + across.squared();
        let distance = square.sqrt();
        let inner = square * distance;
        let outer = (x.splat(Self::REACH) - distance).at_least(0.0).squared().squared();
        let overlap = (x.splat(CREST_ROUNDING) - (inner - outer).abs()).at_least(0.0);
        let crest = inner.lesser(outer) - overlap.squared() * (0.25 / CREST_ROUNDING);
        let side = (along * spot.quirk).at_least(-1.0).at_most(1.0) * RIM_TILT + (1.0 - RIM_TILT);
        let dish = inner.complement().at_least(0.0).squared();
        [(dish * spot.size).complement(), (crest * side * spot.size).complement()]
    }

    #[inline(always)]
    fn finish<L: Lanes>(&self, [undug, unraised]: [L; 2], ground: &mut Ground<L>) {
        let change = unraised.complement() * self.rim - undug.complement() * self.depth;
        ground.height = ground.height + change;
        ground.dents = ground.dents + change;
    }
}

impl LayerKind for Craters {
    type Spec = CratersSpec;
    const DENTS: Dents = Dents::Makes;

    fn check(spec: &Self::Spec) -> Result<()> {
        spec.layout().check()
    }

    fn work(spec: &Self::Spec) -> Work {
        Work::searching(2.0 * spec.radius[1] / spec.spacing)
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::Shapes)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        let form = Dish { depth: spec.depth, rim: spec.rim };
        Ok(Self::new(spec.layout(), context.key(), form))
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        below.plus(-self.form.depth, self.form.rim)
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]) {
        self.apply_form(places, ground, scratch);
    }
}
