//! What a recipe asks of a route that is planned for each seed.

use std::ops::RangeInclusive;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::alignment::spec::{MAX_RADIUS, PlanPoint};
use super::fittings::TrackStyle;
use super::mask::MaskSpec;
use super::spec::RouteSpec;
use crate::error::{Error, Result};
use crate::math::{Lanes, MAX_HEIGHT, MAX_LENGTH};
use crate::typed::by_json_type;

/// The most points of a plan.
pub const MAX_VIA: usize = 256;
/// The most corners of all its avoided areas, where a circle has one.
const MAX_CORNERS: usize = 1024;

/// Points to pass and limits to keep. The planner finds a cheap line for them, which becomes an
/// alignment. Lengths are in metres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PlanSpec {
    /// The points, in order.
    #[cfg_attr(schema, schemars(length(min = 1, max = MAX_VIA)))]
    pub via: Vec<Via>,
    /// Whether it goes on from the last point to the first.
    #[serde(default)]
    pub closed: bool,
    /// The steepest rise per metre. Without it, 0.035 for rail and 0.08 for other track.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.001, max = 1)))]
    pub max_grade: Option<f64>,
    /// The tightest radius. Without it, 150 for rail and 30 for other track.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 2, max = MAX_RADIUS)))]
    pub min_radius: Option<f64>,
    /// The length of each clothoid. Without it, a fifth of `min_radius`, but at most 150.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e4)))]
    pub transition: Option<f64>,
    /// The radius of the vertical curves. Without it, 2,000 for rail and 300 for other track.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e5)))]
    pub vertical_radius: Option<f64>,
    /// The least height of the route over water.
    #[serde(default = "clearance")]
    #[cfg_attr(schema, schemars(range(min = 0.5, max = 200)))]
    pub clearance: f64,
    /// Areas that its formation keeps out of, at any height.
    #[serde(default)]
    pub avoid: Vec<Avoid>,
    /// Two corners of the rectangle that the route must stay in: the least x and z, then the
    /// greatest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub within: Option<[PlanPoint; 2]>,
    #[serde(default)]
    pub costs: CostsSpec,
    /// For version 2. Without it, only the limits that the route leaves at their defaults are eased.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ease: Option<Ease>,
}

/// What is done where no way is found: the limits are eased, step by step, and then the site that cannot
/// be reached is drawn again. The world's notes say when either has happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Ease {
    /// The most steps. With 0, the limits are kept.
    #[cfg_attr(schema, schemars(range(min = 0, max = 8)))]
    pub steps: u32,
    /// What each step multiplies `max_grade` by.
    #[cfg_attr(schema, schemars(range(min = 1, max = 4)))]
    pub grade: f64,
    /// What each step multiplies `min_radius` by.
    #[cfg_attr(schema, schemars(range(min = 0.25, max = 1)))]
    pub radius: f64,
    /// The most sites that are drawn again in one world. With 0, the seed is refused instead.
    #[cfg_attr(schema, schemars(range(min = 0, max = 32)))]
    pub redraws: u32,
}

impl Default for Ease {
    fn default() -> Self {
        Self { steps: 2, grade: 1.25, radius: 0.75, redraws: 8 }
    }
}

fn clearance() -> f64 {
    4.0
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Via {
    At(PlanPoint),
    /// The `id` of an `objectives` layer: all its sites, in a short order.
    Sites(String),
    Point(ViaPoint),
}

by_json_type!(Via { Array => At, String => Sites, _ => Point });

/// A point or the sites of a layer, with conditions on how the route passes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct ViaPoint {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<PlanPoint>,
    /// The `id` of an `objectives` layer, whose sites are passed. Give this or `at`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sites: Option<String>,
    /// The one site of `sites` to pass, counted from 0. Without it, all of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 255)))]
    pub site: Option<u32>,
    /// The route's height there. Without it, within 2 m of the ground, or flush with a pad.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub height: Option<f64>,
    /// The route's direction there, in degrees clockwise from north, which is −z.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = -720, max = 720)))]
    pub bearing: Option<f64>,
    /// The length over which the route is straight and level there, as for a station. It is centred
    /// on the point, or runs inward from an end.
    #[cfg_attr(schema, schemars(range(min = 0, max = 5000)))]
    pub level: f64,
}

impl Via {
    pub fn point(&self) -> ViaPoint {
        match self {
            Self::At(at) => ViaPoint { at: Some(*at), ..ViaPoint::default() },
            Self::Sites(layer) => ViaPoint { sites: Some(layer.clone()), ..ViaPoint::default() },
            Self::Point(point) => point.clone(),
        }
    }
}

/// A circle (`center` and `radius`) or a polygon (`corners`).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Avoid {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub center: Option<PlanPoint>,
    /// The circle's radius, or a margin around the polygon.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_LENGTH)))]
    pub radius: f64,
    /// The polygon's corners, in order.
    pub corners: Vec<PlanPoint>,
}

impl Avoid {
    /// A circle has one.
    pub fn outline(&self) -> Vec<DVec2> {
        self.center.iter().chain(&self.corners).map(|at| at.0.into()).collect()
    }
}

/// What building the route costs, in any one unit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct CostsSpec {
    /// The cost of a metre of open track. Without it, 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.001, max = 1e9)))]
    pub length: Option<f64>,
    /// The cost of a cubic metre of cutting. Without it, `length` × 0.005 for rail, and × 0.01 for
    /// other track.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e9)))]
    pub cut: Option<f64>,
    /// The cost of a cubic metre of embankment. Its default is that of `cut`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e9)))]
    pub fill: Option<f64>,
    /// The cost of a metre of bridge. Without it, `length` × 8 for rail, and × 15 for other track.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.001, max = 1e9)))]
    pub bridge: Option<f64>,
    /// The cost of a metre of tunnel. Without it, `length` × 12 for rail, and × 30 for other track.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.001, max = 1e9)))]
    pub tunnel: Option<f64>,
    /// Where the route pays `toll`, such as in a forest that it should go round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mask: Option<MaskSpec>,
    /// What a metre costs more where `mask` has its full strength. Without it, `length` × 10. It
    /// steers the plan, and is no part of the cost that `check` reports.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e9)))]
    pub toll: Option<f64>,
    /// A bridge costs `bridge` once more for each of these metres by which it is higher than
    /// `bridge.height`. Without it, 15 from version 2 on. Like `toll`, it only steers the plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 1, max = 1000)))]
    pub viaduct: Option<f64>,
}

/// What a metre of each section costs, and a cubic metre of earth.
#[derive(Clone, Copy, Debug)]
pub struct Costs {
    pub length: f64,
    pub cut: f64,
    pub fill: f64,
    pub bridge: f64,
    pub tunnel: f64,
    /// It is 0 without a mask.
    pub toll: f64,
}

/// The limits that a plan keeps.
#[derive(Clone, Copy, Debug)]
pub struct Standards {
    pub grade: f64,
    pub radius: f64,
    pub transition: f64,
    pub vertical_radius: f64,
}

impl RouteSpec {
    /// Its plan's, and else the defaults for its track.
    pub fn costs(&self) -> Costs {
        let given = self.plan.as_ref().map(|plan| plan.costs.clone()).unwrap_or_default();
        let [earth, bridge, tunnel] = if self.track.style == TrackStyle::Rail {
            [0.005, 8.0, 12.0]
        } else {
            [0.01, 15.0, 30.0]
        };
        let length = given.length.unwrap_or(1.0);
        Costs {
            length,
            cut: given.cut.unwrap_or(length * earth),
            fill: given.fill.unwrap_or(length * earth),
            bridge: given.bridge.unwrap_or(length * bridge),
            tunnel: given.tunnel.unwrap_or(length * tunnel),
            toll: given.mask.map_or(0.0, |_| given.toll.unwrap_or(length * 10.0)),
        }
    }

    /// The same with its plan's limits eased by one step of `ease`, and a note of what they now are.
    pub fn eased(&self, ease: &Ease) -> Option<(Self, String)> {
        let (Standards { grade, radius, .. }, mut eased) = (self.standards()?, self.clone());
        // In the round figures that a note can give.
        let grade = ((grade * ease.grade * 1e4 + 0.5).floor() / 1e4).at_most(1.0);
        let radius = ((radius * ease.radius * 10.0 + 0.5).floor() / 10.0).at_least(2.0);
        let plan = eased.plan.as_mut()?;
        (plan.max_grade, plan.min_radius) = (Some(grade), Some(radius));
        plan.transition = plan.transition.map(|length| length.lesser(2.0 * radius));
        (eased.limits.max_grade, eased.limits.min_radius) = (None, None);
        Some((eased, format!("was eased to a grade of {grade} and a radius of {radius} m")))
    }

    /// How its plan is eased. A limit that it gives itself is kept, unless it gives `ease` too.
    pub fn ease(&self) -> Option<Ease> {
        let (plan, usual) = (self.plan.as_ref()?, Ease::default());
        let grade = plan.max_grade.or(self.limits.max_grade).map_or(usual.grade, |_| 1.0);
        let radius = plan.min_radius.or(self.limits.min_radius).map_or(usual.radius, |_| 1.0);
        let steps = if [grade, radius] == [1.0; 2] { 0 } else { usual.steps };
        Some(plan.ease.unwrap_or(Ease { steps, grade, radius, ..usual }))
    }

    /// Those of its plan. What that leaves out is taken from its `limits`, or is its track's default.
    pub fn standards(&self) -> Option<Standards> {
        let plan = self.plan.as_ref()?;
        let [grade, radius, vertical_radius] = if self.track.style == TrackStyle::Rail {
            [0.035, 150.0, 2000.0]
        } else {
            [0.08, 30.0, 300.0]
        };
        // Not `filter`: its test is compiled ahead of the option's, which valgrind reports in users' programs.
        let usable = |limit: Option<f64>, range: RangeInclusive<f64>, default: f64| {
            let limit = limit.unwrap_or(default);
            if range.contains(&limit) { limit } else { default }
        };
        let grade = plan.max_grade.unwrap_or(usable(self.limits.max_grade, 0.001..=1.0, grade));
        let radius =
            plan.min_radius.unwrap_or(usable(self.limits.min_radius, 2.0..=f64::INFINITY, radius));
        let transition =
            plan.transition.unwrap_or(if radius < 750.0 { radius / 5.0 } else { 150.0 });
        Some(Standards {
            grade,
            radius,
            transition,
            vertical_radius: plan.vertical_radius.unwrap_or(vertical_radius),
        })
    }
}

impl PlanSpec {
    /// Checks how keys bear on each other. The planner checks what needs the points' places.
    pub fn check(&self) -> Result<()> {
        for (n, via) in self.via.iter().enumerate() {
            let refuse = |key: &str, cause: &str| {
                Err(Error::input(key, cause).under(format_args!("via[{n}]")))
            };
            match via.point() {
                ViaPoint { at: None, sites: None, .. } => {
                    return refuse("at", "is missing; give it, or `sites`");
                }
                ViaPoint { at: Some(_), sites: Some(_), .. } => {
                    return refuse("sites", "`at` is given too; remove one");
                }
                ViaPoint { sites: None, site: Some(_), .. } => {
                    return refuse("site", "needs the `sites` that it is one of");
                }
                _ => {}
            }
        }
        for (n, area) in self.avoid.iter().enumerate() {
            let refuse = |key: &str, cause: &str| {
                Err(Error::input(key, cause).under(format_args!("avoid[{n}]")))
            };
            match (area.center, area.corners.len()) {
                (None, 0) => {
                    return refuse("", "has no shape; give `center` and `radius`, or `corners`");
                }
                (Some(_), 1..) => return refuse("corners", "`center` is given too; remove one"),
                (Some(_), _) if area.radius == 0.0 => {
                    return refuse("radius", "is missing, and a circle needs it");
                }
                (None, 1 | 2) => return refuse("corners", "takes at least 3"),
                _ => {}
            }
        }
        let corners: usize = self.avoid.iter().map(|area| area.corners.len().max(1)).sum();
        if corners > MAX_CORNERS {
            return Err(Error::limit(
                "avoid",
                format_args!("{corners} corners are over the limit of {MAX_CORNERS}"),
            ));
        }
        match self.within {
            Some([PlanPoint(least), PlanPoint(most)])
                if least[0] >= most[0] || least[1] >= most[1] =>
            {
                Err(Error::input("within", "give the least x and z, then the greatest"))
            }
            _ => Ok(()),
        }
    }
}
