//! Mounds: low, rounded hillocks that run together.

use serde::{Deserialize, Serialize};

use super::forms::{Form, Spots};
use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::spots::{ClustersSpec, Layout, Spot};
use crate::error::Result;
use crate::math::{Lanes, Rect};
use crate::terrain::{MAX_HEIGHT, MAX_LENGTH};

/// How far a mound's ends curl to one side, in radii.
const BEND: f64 = 0.5;

/// Adds rounded hillocks, in clusters.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct MoundsSpec {
    /// The side of the cells that hold at most one mound each, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = MAX_LENGTH)))]
    pub spacing: f64,
    /// The share of cells that have one, inside a cluster.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1)))]
    pub density: f64,
    /// The least and the greatest radius, to the foot, in metres. Most are near the least.
    #[cfg_attr(schema, schemars(inner(range(min = 0.1, max = MAX_LENGTH))))]
    pub radius: [f64; 2],
    /// The height of the largest, in metres; others are in proportion. Overlaps go no higher.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_HEIGHT)))]
    pub height: f64,
    pub clusters: ClustersSpec,
}

impl MoundsSpec {
    pub const DEFAULT: Self = Self {
        spacing: 28.0,
        density: 0.8,
        radius: [11.0, 26.0],
        height: 3.5,
        clusters: ClustersSpec::DEFAULT,
    };

    fn layout(&self) -> Layout {
        let Self { spacing, density, radius, clusters, .. } = *self;
        Layout { spacing, density, radius, clusters }
    }
}

default_from_const!(MoundsSpec);

/// A `mounds` layer under one seed.
pub type Mounds = Spots<1, Dome>;

#[derive(Clone, Debug)]
pub struct Dome {
    height: f64,
}

/// Its share is what is still unraised.
impl Form<1> for Dome {
    /// The bent outline lies within 1.24 radii of the centre.
    const REACH: f64 = 1.25;
    const STRETCH: f64 = 0.7;

    #[inline(always)]
    fn leaves<L: Lanes>(spot: &Spot<L>, x: L, z: L) -> [L; 1] {
        let [along, across] = spot.local(x, z);
        let bent = across + along.squared() * (spot.quirk * BEND);
        let dome = (along.squared() + bent.squared()).complement().at_least(0.0);
        [(dome.squared() * dome * spot.size).complement()]
    }

    #[inline(always)]
    fn finish<L: Lanes>(&self, [unraised]: [L; 1], ground: &mut Ground<L>) {
        ground.height = ground.height + unraised.complement() * self.height;
    }
}

impl LayerKind for Mounds {
    type Spec = MoundsSpec;
    const DENTS: Dents = Dents::Ignores;

    fn check(spec: &Self::Spec) -> Result<()> {
        spec.layout().check()
    }

    fn work(spec: &Self::Spec) -> Work {
        Work::searching(spec.radius[1] / spec.spacing)
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::Shapes)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        let form = Dome { height: spec.height };
        Ok(Self::new(spec.layout(), context.key(), form))
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        below.plus(0.0, self.form.height)
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]) {
        self.apply_form(places, ground, scratch);
    }
}
