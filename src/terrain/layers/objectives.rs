//! A seed's sites for objectives, for plans to pass and for pads to be levelled on.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Layer;
use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::stamp::{Edge, Mode, ShapeStamp, Stamp, StampSpec};
use super::walkable::{ObjectiveOptions, Prefer, spots};
use crate::error::{Error, Result};
use crate::math::Rect;
use crate::math::hash::{cell_hash, draw, unit};
use crate::route::alignment::spec::PlanPoint;
use crate::terrain::probe::Probe;

/// The most steps along a side of the area. Every world of the recipe pays for them.
const MAX_SIDE: f64 = 1024.0;

/// Draws level, dry sites from the seed, well apart, between which one can walk. A route's `plan` can
/// pass them. A `mask` gives the chance that a place can be a site. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ObjectivesSpec {
    /// How many sites are drawn.
    #[schemars(range(min = 1, max = 256))]
    pub count: u32,
    /// Two corners of the rectangle that holds the sites and the ways between them: the least x and
    /// z, then the greatest.
    pub area: [PlanPoint; 2],
    /// The least distance between two sites. With 0, it is half the side of a square that has one
    /// site's share of the area.
    #[schemars(range(min = 0, max = 1e9))]
    pub spacing: f64,
    /// The radius of a site.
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
    /// If given, each site is levelled, and the ground blends in over an edge this wide.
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
}

/// An `objectives` layer under one seed. Clones share their data.
#[derive(Clone, Debug)]
pub struct Objectives {
    pub name: Arc<str>,
    pub sites: Arc<[[f64; 3]]>,
    spec: ObjectivesSpec,
    /// A stamp for each site, or none.
    pub pads: Arc<[Layer]>,
}

impl Objectives {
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
}

impl LayerKind for Objectives {
    type Spec = Box<ObjectivesSpec>;
    const DENTS: Dents = Dents::Ignores;

    fn check(spec: &Self::Spec) -> Result<()> {
        let Rect { min, max } = spec.options().area;
        if min[0] >= max[0] || min[1] >= max[1] {
            return Err(Error::input("area", "give the least x and z, then the greatest"));
        }
        match spec.options().area.span() / MAX_SIDE {
            least if spec.step < least => Err(Error::limit(
                "step",
                format!("takes over {MAX_SIDE} to cross the `area`; give {least} or more"),
            )),
            _ => Ok(()),
        }
    }

    fn work(_: &Self::Spec) -> Work {
        // No sample pays this, but it bounds how many searches a world makes.
        Work::other(16)
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::DrawsSites)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        let Context { below, seed, name, .. } = *context;
        // The mask's strength is the chance that a place can be a site.
        let (key, mask) = (draw(context.key(), 1), context.mask.take());
        let chances = mask.map(|mask| (mask.mask.counted_work(below.work), mask.over(&below)));
        let is_allowed = |[x, _, z]: [f64; 3]| {
            let luck = unit(cell_hash(key, [x, z].map(|own| (own / spec.step).floor() as i64)));
            chances.as_ref().is_none_or(|(work, layers)| {
                luck < Probe { work: *work, ..below.over(layers) }.height([x, z])
            })
        };
        let sites = spots(below, seed, spec.count, &spec.options(), spec.prefer, &is_allowed)?;
        let bare = Self { name: name.into(), sites: sites.into(), spec: **spec, pads: [].into() };
        // A pad has its height, so it never asks for the ground's.
        let pad = |stamp| Layer::Stamp(Stamp::Shape(ShapeStamp::new(&stamp, |_| 0.0)));
        Ok(Self { pads: bare.stamps().map(pad).collect(), ..bare })
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        self.pads.iter().fold(below, |span, pad| pad.bound(span))
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], _: &mut [P::L]) {
        let extent = places.extent(0..ground.len());
        for pad in self.pads.iter() {
            if let Layer::Stamp(Stamp::Shape(stamp)) = pad
                && stamp.reach.touches(&extent)
            {
                stamp.apply(places, ground);
            }
        }
    }
}
