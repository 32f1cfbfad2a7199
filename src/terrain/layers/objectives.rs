//! A seed's sites for objectives, for plans to pass and for pads to be levelled on.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::Layer;
use super::drawn_site::DrawnSite;
use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::stamp::{ShapeStamp, Stamp, StampSpec};
use super::walkable::{ObjectiveOptions, Prefer};
use crate::error::{Error, Result, unknown_word};
use crate::math::{MAX_HEIGHT, Rect};
use crate::route::alignment::spec::PlanPoint;

/// The most steps along a side of the area. Every world of the recipe pays for them.
const MAX_SIDE: f64 = 1024.0;

/// Draws level, dry sites from the seed, well apart, between which one can walk. Plans and networks
/// can connect them. A `mask` gives the chance that a place can be a site. Lengths are in metres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct ObjectivesSpec {
    /// How many sites are drawn.
    #[cfg_attr(schema, schemars(range(min = 1, max = 256)))]
    pub count: u32,
    /// Two corners of the rectangle that holds the sites and the ways between them: the least x and
    /// z, then the greatest.
    pub area: [PlanPoint; 2],
    /// The least distance between two sites. With 0, it is half the side of a square that has one
    /// site's share of the area.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e9)))]
    pub spacing: f64,
    /// The radius of a site.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e4)))]
    pub radius: f64,
    /// The most height between a site's lowest and highest ground.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e6)))]
    pub relief: f64,
    /// The steepest ground that can be walked on, in degrees.
    #[cfg_attr(schema, schemars(range(min = 1, max = 85)))]
    pub max_slope: f64,
    /// The distance between the samples that it looks at.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 1e4)))]
    pub step: f64,
    /// Another number draws other sites from the same seed.
    #[cfg_attr(schema, schemars(range(min = 0, max = u32::MAX)))]
    pub draw: u32,
    pub prefer: Prefer,
    /// If given, each site is levelled, and the ground blends in over an edge this wide.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.001, max = 1e4)))]
    pub pad_edge: Option<f64>,
    /// Makes each site a rectangle of this length and width, in place of a circle.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(inner(range(min = 1, max = 1e4))))]
    pub size: Option<[f64; 2]>,
    /// The turn of every site, in degrees, as a stamp's. Without it, the seed turns each rectangle.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = -360, max = 360)))]
    pub rotation: Option<f64>,
    /// Where routes may end at a site's edge, each as an angle about its middle in degrees. 0 is the end
    /// of its length, and angles grow as `rotation` does. Without it, 0, 90, 180 and 270.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(length(min = 1, max = 16), inner(range(min = -360, max = 360))))]
    pub entrances: Option<Vec<f64>>,
    /// The furthest that a site's middle may be from a river, a lake or the sea.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e4)))]
    pub water: Option<f64>,
    /// Whether one must be able to walk between the sites. Towns that bridges will connect need not.
    pub walkable: bool,
    /// How often the demands are eased if too few sites meet them. Each time, `spacing` is multiplied by
    /// 0.8, and `relief` and `water` by 1.5. The world's notes say so.
    #[cfg_attr(schema, schemars(range(min = 0, max = 8)))]
    pub ease: u32,
    /// The sites themselves, which are then not drawn. `resolve` lists them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(length(min = 1, max = 256)))]
    pub sites: Option<Vec<GivenSite>>,
}

/// A site that is not left to the seed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct GivenSite {
    /// The x and z of its middle.
    pub at: PlanPoint,
    /// The height of its pad. Without it, the ground's at its middle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub height: Option<f64>,
    /// Its turn, in degrees. Without it, the layer's `rotation`, or 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = -360, max = 360)))]
    pub rotation: Option<f64>,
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
            size: None,
            rotation: None,
            entrances: None,
            water: None,
            walkable: true,
            ease: 0,
            sites: None,
        }
    }
}

impl ObjectivesSpec {
    /// From a site's middle to its furthest edge.
    pub fn extent(&self) -> f64 {
        self.size.map_or(self.radius, |size| 0.5 * DVec2::from(size).length())
    }

    pub(super) fn options(&self) -> ObjectiveOptions {
        let Self {
            area: [PlanPoint(min), PlanPoint(max)],
            spacing,
            relief,
            max_slope,
            step,
            draw,
            ..
        } = *self;
        let radius = self.extent();
        ObjectiveOptions { area: Rect { min, max }, spacing, radius, relief, max_slope, step, draw }
    }
}

/// An `objectives` layer under one seed. Clones share their data.
#[derive(Clone, Debug)]
pub struct Objectives {
    pub name: Arc<str>,
    pub sites: Arc<[DrawnSite]>,
    spec: Arc<ObjectivesSpec>,
    /// A stamp for each site, or none.
    pub pads: Arc<[Layer]>,
    /// What had to be eased, or drawn again.
    pub notes: Arc<[String]>,
}

/// The one among some `layers` that has this name.
pub fn named<'a>(layers: &'a [Layer], name: &str) -> Result<&'a Objectives> {
    let all = || layers.iter().filter_map(Layer::objectives);
    let unknown =
        || Error::input("", unknown_word("`objectives` layer", name, all().map(|own| &*own.name)));
    all().find(|layer| *layer.name == *name).ok_or_else(unknown)
}

impl Objectives {
    /// Whether a plan must use its sites' entrances, and may not come from any side.
    pub fn has_entrances(&self) -> bool {
        self.spec.size.is_some() || self.spec.entrances.is_some()
    }

    /// Whether the seed chose its sites.
    pub fn is_drawn(&self) -> bool {
        self.spec.sites.is_none()
    }

    /// Its pads, as a recipe would give them.
    pub fn stamps(&self) -> impl Iterator<Item = StampSpec> {
        self.sites.iter().filter_map(|site| site.stamp(self.spec.pad_edge?).into())
    }

    pub fn shapes(&self) -> impl Iterator<Item = &ShapeStamp> {
        self.pads.iter().filter_map(|pad| match pad {
            Layer::Stamp(Stamp::Shape(stamp)) => Some(stamp),
            _ => None,
        })
    }

    /// Its spec, with the sites that it has.
    pub fn resolved_spec(&self) -> ObjectivesSpec {
        let given = |&DrawnSite { position: [x, y, z], rotation, .. }: &DrawnSite| GivenSite {
            at: PlanPoint([x, z]),
            height: Some(y),
            rotation: Some(rotation),
        };
        ObjectivesSpec {
            sites: Some(self.sites.iter().map(given).collect()),
            ..(*self.spec).clone()
        }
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
            least if spec.step < least && spec.sites.is_none() => Err(Error::limit(
                "step",
                format_args!("takes over {MAX_SIDE} to cross the `area`; give {least} or more"),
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
        let (poses, notes) = super::siting::poses(spec, context)?;
        let site =
            |(n, (position, rotation))| DrawnSite::new(context.name, n, position, rotation, spec);
        let sites = poses.into_iter().enumerate().map(site).collect();
        let (name, spec) = (context.name.into(), Arc::new((**spec).clone()));
        let bare = Self { name, sites, spec, pads: [].into(), notes: notes.into() };
        // A pad has its height, so it never asks for the ground's.
        let pad = |stamp| Layer::Stamp(Stamp::Shape(ShapeStamp::new(&stamp, |_| 0.0)));
        Ok(Self { pads: bare.stamps().map(pad).collect(), ..bare })
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        // The middle of each pad, and a place in its edge.
        let pads = self.sites.iter().filter_map(|site| {
            let [at, outward] = site.edge_at(0.0);
            Some([site.center().into(), (at + outward * (0.5 * self.spec.pad_edge?)).into()])
        });
        pads.flatten().collect()
    }

    fn bound(&self, below: Span) -> Span {
        self.pads.iter().fold(below, |span, pad| pad.bound(span))
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], _: &mut [P::L]) {
        let extent = places.extent(0..ground.len());
        for stamp in self.shapes() {
            if stamp.reach.touches(&extent) {
                stamp.apply(places, ground);
            }
        }
    }
}
