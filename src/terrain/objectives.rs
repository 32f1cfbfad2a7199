//! A seed's sites for objectives, for plans to pass and for pads to be levelled on.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ground::Ground;
use super::layer::Layer;
use super::places::Places;
use super::stamp::{Edge, Mode, Stamp, StampSpec};
use super::walkable::{ObjectiveOptions, Prefer, spots};
use crate::error::{Error, Result};
use crate::math::Rect;
use crate::route::alignment::spec::PlanPoint;

/// The most steps along a side of the area. Every world of the recipe pays for them.
const MAX_SIDE: f64 = 1024.0;

/// Draws level, dry sites from the seed, well apart, between which one can walk. A route's `plan` can
/// pass them. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ObjectivesSpec {
    #[schemars(range(min = 1, max = 256))]
    pub count: u32,
    /// The least and the greatest x and z of the sites, and of the ways between them.
    pub area: [PlanPoint; 2],
    /// The least distance between two. With 0, half the side of each one's share of the area.
    #[schemars(range(min = 0, max = 1e9))]
    pub spacing: f64,
    /// Of a site.
    #[schemars(range(min = 0, max = 1e4))]
    pub radius: f64,
    /// The most height between a site's lowest and highest ground.
    #[schemars(range(min = 0, max = 1e6))]
    pub relief: f64,
    /// The steepest ground that can be walked on, in degrees.
    #[schemars(range(min = 1, max = 85))]
    pub max_slope: f64,
    /// The distance between the samples that it looks at.
    #[schemars(range(min = 0.01, max = 1e4))]
    pub step: f64,
    /// Another number draws other sites from the same seed.
    #[schemars(range(min = 0, max = u32::MAX))]
    pub draw: u32,
    pub prefer: Prefer,
    /// With this, each site is levelled, and the ground blends in over so wide an edge.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0.001, max = 1e4))]
    pub pad_edge: Option<f64>,
}

impl Default for ObjectivesSpec {
    fn default() -> Self {
        let ObjectiveOptions { area, spacing, radius, relief, max_slope, step, draw } =
            ObjectiveOptions::DEFAULT;
        Self {
            count: 1,
            area: [area.min, area.max].map(PlanPoint),
            spacing,
            radius,
            relief,
            max_slope,
            step,
            draw,
            prefer: Prefer::Any,
            pad_edge: None,
        }
    }
}

impl ObjectivesSpec {
    fn options(&self) -> ObjectiveOptions {
        let Self {
            area: [PlanPoint(min), PlanPoint(max)],
            spacing,
            radius,
            relief,
            max_slope,
            step,
            draw,
            ..
        } = *self;
        ObjectiveOptions { area: Rect { min, max }, spacing, radius, relief, max_slope, step, draw }
    }

    pub fn check(&self) -> Result<()> {
        let Rect { min, max } = self.options().area;
        if min[0] >= max[0] || min[1] >= max[1] {
            return Err(Error::input("area", "give the least x and z, then the greatest"));
        }
        match self.options().area.span() / MAX_SIDE {
            least if self.step < least => Err(Error::limit(
                "step",
                format!("takes over {MAX_SIDE} to cross the `area`; give {least} or more"),
            )),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Objectives {
    pub name: String,
    pub sites: Vec<[f64; 3]>,
    spec: ObjectivesSpec,
    /// A stamp for each site, or none.
    pub pads: Vec<Layer>,
}

impl Objectives {
    pub fn new(name: &str, spec: &ObjectivesSpec, below: &[Layer], seed: u32) -> Result<Self> {
        let sites = spots(below, seed, spec.count, &spec.options(), spec.prefer, &|_| true)?;
        let own = Self { name: name.to_owned(), sites, spec: *spec, pads: Vec::new() };
        Ok(Self {
            pads: own.stamps().map(|stamp| Layer::Stamp(Stamp::new(&stamp, |_| 0.0))).collect(),
            ..own
        })
    }

    /// The radius of its pads, if it has any.
    pub fn pad(&self) -> Option<f64> {
        self.spec.pad_edge.map(|_| self.spec.radius)
    }

    /// Its pads, as a recipe would give them.
    pub fn stamps(&self) -> impl Iterator<Item = StampSpec> {
        self.sites.iter().filter_map(|&[x, y, z]| {
            let (edge, mode) = (Edge::Even(self.spec.pad_edge?), Mode::Level);
            let (center, radius, height) = (Some([x, z]), Some(self.spec.radius), Some(y));
            Some(StampSpec {
                center,
                radius,
                height,
                edge,
                mode,
                size: None,
                rotation: 0.0,
                spline: None,
                width: None,
                by: None,
            })
        })
    }

    #[inline(always)]
    pub fn apply<P: Places>(&self, places: &P, ground: &mut [Ground<P::L>]) {
        let extent = places.extent(0..ground.len());
        for pad in &self.pads {
            if let Layer::Stamp(stamp) = pad
                && stamp.reach.touches(&extent)
            {
                stamp.apply(places, ground);
            }
        }
    }
}
