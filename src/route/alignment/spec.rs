//! Alignments as a recipe gives them.

use serde::{Deserialize, Serialize};

use super::transition::Transition;
use crate::math::{MAX_COORDINATE, MAX_HEIGHT};
use crate::route::curve::MAX_ROUTE_LENGTH;
use crate::route::plan::MAX_VIA;
use crate::route::spec::MAX_REACH;
use crate::typed::by_json_type;

/// The widest radius, in metres.
pub const MAX_RADIUS: f64 = 1e9;

/// A line as surveyors give it. Its plan is `elements` or `points`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct AlignmentSpec {
    /// Straights, arcs and transitions, each from the end of the last.
    pub elements: Vec<ElementSpec>,
    /// The start, the intersection points, and the end.
    pub points: Vec<Intersection>,
    /// Whether it is a loop. It must end where it starts.
    pub closed: bool,
    /// The points where its grades meet. The first and the last grade continue to the route's ends.
    /// With one point or none, it is level.
    pub profile: Vec<GradePoint>,
    pub cant: CantSpec,
    pub chainage: ChainageSpec,
    /// The distances along it that a place with a `via` counts from. A resolved plan lists the
    /// distances of its points here.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(schema, schemars(length(max = MAX_VIA), inner(range(min = 0, max = MAX_ROUTE_LENGTH))))]
    pub via: Vec<f64>,
    /// The route is only the part between these two distances. It keeps its chainage.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(inner(range(min = 0, max = MAX_ROUTE_LENGTH))))]
    pub part: Option<[f64; 2]>,
}

/// x and z, in metres: the easting, and the northing with its sign changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
pub struct PlanPoint(
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_COORDINATE, max = MAX_COORDINATE))))]
    pub  [f64; 2],
);

/// A straight; with a `radius`, an arc; with two, a transition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ElementSpec {
    /// In metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_ROUTE_LENGTH)))]
    pub length: f64,
    #[serde(default)]
    pub radius: Radius,
    #[serde(default)]
    pub transition: Transition,
    /// The x and z of its start, which may be up to 0.5 m from the end of the element before.
    /// Without it, that end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<PlanPoint>,
    /// Its direction at the start, in degrees clockwise from north, which is −z. Without it, the
    /// direction in which the element before ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = -720, max = 720)))]
    pub bearing: Option<f64>,
}

/// In metres. Above 0 it turns right, below 0 left, and 0 is straight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Radius {
    Constant(#[cfg_attr(schema, schemars(range(min = -MAX_RADIUS, max = MAX_RADIUS)))] f64),
    /// At the start and at the end.
    Changing(
        #[cfg_attr(schema, schemars(inner(range(min = -MAX_RADIUS, max = MAX_RADIUS))))] [f64; 2],
    ),
}

by_json_type!(Radius { Number => Constant, _ => Changing });

impl Default for Radius {
    fn default() -> Self {
        Self::Constant(0.0)
    }
}

/// Where two straights meet, and the curve that joins them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Intersection {
    pub at: PlanPoint,
    /// The arc's radius, in metres. With 0, the straights meet at an angle.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_RADIUS)))]
    pub radius: f64,
    /// The lengths of the transitions before the arc and after it, in metres.
    #[serde(default)]
    #[cfg_attr(schema, schemars(inner(range(min = 0, max = MAX_ROUTE_LENGTH))))]
    pub transitions: [f64; 2],
    #[serde(default)]
    pub transition: Transition,
}

/// A place along a route.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum At {
    /// Its chainage, in metres.
    Chainage(#[cfg_attr(schema, schemars(range(min = -MAX_COORDINATE, max = MAX_COORDINATE)))] f64),
    Distance(Distance),
}

by_json_type!(At { Number => Chainage, _ => Distance });

impl At {
    pub fn distance(s: f64) -> Self {
        Self::Distance(Distance { s: Some(s), via: None })
    }
}

/// For a place whose chainage occurs twice, or is not known before the route is planned.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Distance {
    /// The metres from the route's start, or from `via`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = -MAX_COORDINATE, max = MAX_COORDINATE)))]
    pub s: Option<f64>,
    /// One of a plan's points, counted from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 255)))]
    pub via: Option<u32>,
}

/// Where two grades meet, and the vertical curve that joins them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct GradePoint {
    pub at: At,
    /// The height at which the two grades meet, in metres.
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub height: f64,
    /// The curve's radius, in metres.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_RADIUS)))]
    pub radius: f64,
    /// The length of a parabola in plan, in metres. Give this or `radius`.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_ROUTE_LENGTH)))]
    pub length: f64,
    /// The shape of the vertical curve.
    #[serde(default)]
    pub curve: VerticalCurve,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum VerticalCurve {
    #[default]
    Parabola,
    Circle,
}

/// How far one rail lies above the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct CantSpec {
    /// The cant at places along the route. The first and the last value continue to the route's
    /// ends.
    pub points: Vec<CantPoint>,
    /// The width across which cant is measured, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = MAX_REACH)))]
    pub base: f64,
    pub pivot: Pivot,
}

impl Default for CantSpec {
    fn default() -> Self {
        Self { points: Vec::new(), base: 1.5, pivot: Pivot::Center }
    }
}

/// The part of the track that stays at the profile's height.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(schema, schemars(rename = "CantPivot"))]
pub enum Pivot {
    /// The middle of the track.
    Center,
    /// The lower rail, so the track is lifted by half its cant.
    LowRail,
    /// The higher rail, so the track is lowered by half its cant.
    HighRail,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CantPoint {
    pub at: At,
    /// In metres. Above 0, the right rail is the lower.
    pub cant: f64,
    /// How the cant changes up to the next point: as the curvature of this transition does.
    #[serde(default)]
    pub transition: Transition,
}

/// How distances along the route are numbered, as on its kilometre posts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct ChainageSpec {
    /// The chainage at the route's start, in metres.
    #[cfg_attr(schema, schemars(range(min = -MAX_COORDINATE, max = MAX_COORDINATE)))]
    pub start: f64,
    /// Up to 1,000 places where the chainage jumps, in their order along the route.
    pub breaks: Vec<Break>,
    /// Whether it counts down from the start, until a break says otherwise.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub decreasing: bool,
}

/// Where the chainage reaches `back`, it goes on from `ahead`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(schema, schemars(rename = "ChainageBreak"))]
pub struct Break {
    /// The chainage just before the jump, in metres.
    #[cfg_attr(schema, schemars(range(min = -MAX_COORDINATE, max = MAX_COORDINATE)))]
    pub back: f64,
    /// The chainage just after the jump, in metres.
    #[cfg_attr(schema, schemars(range(min = -MAX_COORDINATE, max = MAX_COORDINATE)))]
    pub ahead: f64,
    /// Whether the chainage counts down from here on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub decreasing: bool,
}

/// A track beside another, whose chainage, profile and cant it shares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct OffsetSpec {
    /// The name of the track that it follows: an earlier route that is not a spline.
    pub of: String,
    pub distance: Offset,
    /// Where it begins. Without it, at the start of the track that it follows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<At>,
    /// Where it ends. Without it, at the end of the track that it follows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<At>,
}

/// The metres to the right.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(untagged)]
#[cfg_attr(schema, schemars(rename = "OffsetDistance"))]
pub enum Offset {
    Constant(#[cfg_attr(schema, schemars(range(min = -MAX_REACH, max = MAX_REACH)))] f64),
    /// It changes evenly from each to the next. The first and the last value run on.
    Changing(#[cfg_attr(schema, schemars(length(min = 1)))] Vec<OffsetPoint>),
}

by_json_type!(Offset { Number => Constant, _ => Changing });

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct OffsetPoint {
    pub at: At,
    /// How many metres to the right it lies there.
    #[cfg_attr(schema, schemars(range(min = -MAX_REACH, max = MAX_REACH)))]
    pub distance: f64,
    /// The radius of the curve that rounds the corner there, in metres.
    #[serde(default = "offset_radius")]
    #[cfg_attr(schema, schemars(range(min = 1, max = MAX_RADIUS)))]
    pub radius: f64,
}

fn offset_radius() -> f64 {
    1000.0
}
