//! Networks as a recipe gives them: some sites, and the kind of way that is to connect them.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::alignment::spec::{MAX_RADIUS, PlanPoint};
use super::fittings::{AlongSpec, MAX_FITTINGS, Track, TrackStyle};
use super::plan::{Avoid, CostsSpec, Ease, PlanSpec, Via};
use super::road::RoadSpec;
use super::spec::{Formation, RouteSpec};
use crate::error::{Error, Result};
use crate::typed::typed;

/// Roads or a railway that connect some sites. Each seed gets its own, as plain routes. Lengths are in metres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct NetworkSpec {
    /// The network's name. The names of its routes begin with it, and a recipe built on this one changes
    /// it by this name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The ids of the `objectives` layers whose sites it connects.
    #[cfg_attr(schema, schemars(length(min = 1, max = 16)))]
    pub sites: Vec<String>,
    #[serde(default)]
    pub class: Class,
    #[serde(default)]
    pub track: Track,
    /// The width of its formation. Without it, its class's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 1, max = 60)))]
    pub width: Option<f64>,
    /// The steepest rise per metre. Without it, its class's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.001, max = 1)))]
    pub max_grade: Option<f64>,
    /// The tightest radius. Without it, its class's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 2, max = MAX_RADIUS)))]
    pub min_radius: Option<f64>,
    /// The least height of its ways over the water that they cross. Without it, its class's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.5, max = 200)))]
    pub clearance: Option<f64>,
    /// The most ways that are added to the cheapest tree. Without it, roads get one for every three sites,
    /// and a railway gets none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1024)))]
    pub loops: Option<u32>,
    /// Such a way is built only if it shortens the journey between two sites by this share.
    #[serde(default = "saving")]
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 0.99)))]
    pub saving: f64,
    /// The length of a railway's platforms.
    #[serde(default = "platform")]
    #[cfg_attr(schema, schemars(range(min = 20, max = 1000)))]
    pub platform: f64,
    #[serde(default)]
    pub ease: Ease,
    /// Areas that its ways keep out of.
    #[serde(default)]
    pub avoid: Vec<Avoid>,
    #[serde(default)]
    pub costs: CostsSpec,
    /// Things at intervals along its ways. Without it, rails get sleepers and poles, and roads nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(length(max = MAX_FITTINGS)))]
    pub along: Option<Vec<AlongSpec>>,
}

fn saving() -> f64 {
    0.2
}

fn platform() -> f64 {
    120.0
}

/// The kind of way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(schema, schemars(rename = "NetworkClass"))]
pub enum Class {
    /// `railway`, `road` or `track`, for a `track.style` of `rail`, `road` or `none`.
    #[default]
    Auto,
    /// Four lanes on 18 m, with grades of 0.06 and radii of 150 m. It never crosses on the level.
    Highway,
    /// Two lanes on 8 m, with grades of 0.08 and radii of 40 m.
    Road,
    /// One lane of gravel on 4.5 m, with grades of 0.14 and radii of 15 m.
    Track,
    /// A single track on 6 m, with grades of 0.03 and radii of 200 m, and a station at each site.
    Railway,
}

/// A class's figures, in metres.
struct Norms {
    width: f64,
    grade: f64,
    radius: f64,
    vertical_radius: f64,
    clearance: f64,
    lanes: u32,
    shoulder: f64,
}

/// How far a road's formation lies below it, in metres.
const ROAD_DEPTH: f64 = 0.2;

impl NetworkSpec {
    /// It is never `Auto`.
    pub fn class(&self) -> Class {
        match (self.class, self.track.style) {
            (Class::Auto, TrackStyle::Rail) => Class::Railway,
            (Class::Auto, TrackStyle::Road) => Class::Road,
            (Class::Auto, TrackStyle::None) => Class::Track,
            (class, _) => class,
        }
    }

    fn norms(&self) -> Norms {
        let (width, grade, radius, vertical_radius, clearance, lanes, shoulder) = match self.class()
        {
            Class::Highway => (18.0, 0.06, 150.0, 1500.0, 4.0, 4, 2.0),
            Class::Road => (8.0, 0.08, 40.0, 400.0, 2.5, 2, 0.75),
            Class::Track => (4.5, 0.14, 15.0, 150.0, 2.0, 1, 0.5),
            Class::Railway | Class::Auto => (6.0, 0.03, 200.0, 2000.0, 3.0, 0, 0.0),
        };
        Norms { width, grade, radius, vertical_radius, clearance, lanes, shoulder }
    }

    /// What each of its ways is, but for its name and its points.
    pub fn way(&self) -> RouteSpec {
        let (norms, is_rail) = (self.norms(), self.class() == Class::Railway);
        let via = [[0.0; 2], [1.0; 2]].map(|at| Via::At(PlanPoint(at)));
        let plan = PlanSpec {
            max_grade: Some(self.max_grade.unwrap_or(norms.grade)),
            min_radius: Some(self.min_radius.unwrap_or(norms.radius)),
            vertical_radius: Some(norms.vertical_radius),
            clearance: self.clearance.unwrap_or(norms.clearance),
            avoid: self.avoid.clone(),
            costs: self.costs.clone(),
            ..typed(&json!({ "via": via })).expect("a plan needs no more")
        };
        let mut way: RouteSpec = typed(&json!({})).expect("all its keys have defaults");
        (way.plan, way.track, way.along) = (Some(plan), self.track, self.along.clone());
        way.formation.width = self.width.unwrap_or(norms.width);
        if !is_rail {
            let shoulder = Some(norms.shoulder * way.formation.width / norms.width);
            let paved = self.class() != Class::Track;
            let road = RoadSpec { lanes: norms.lanes, shoulder, paved, ..RoadSpec::default() };
            way.track.road.get_or_insert(road);
            // `rail` is only what a `track` has by default.
            if way.track.style == TrackStyle::Rail {
                way.track.style = TrackStyle::Road;
            }
            way.formation = Formation { depth: ROAD_DEPTH, ..way.formation };
            way.along.get_or_insert_default();
        }
        way
    }

    /// Checks how keys bear on each other.
    pub fn check(&self) -> Result<()> {
        if self.class == Class::Railway && self.track.style != TrackStyle::Rail {
            return Err(Error::input(
                "track.style",
                "a `railway` has rails; remove it, or the `class`",
            ));
        }
        if let Some(n) = (1..self.sites.len()).find(|&n| self.sites[..n].contains(&self.sites[n])) {
            return Err(Error::input(format_args!("sites[{n}]"), "is listed twice; remove one"));
        }
        self.way().plan.iter().try_for_each(PlanSpec::check)
    }
}
