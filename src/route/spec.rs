//! Routes as a recipe gives them.

use serde::{Deserialize, Serialize};

use super::adjust::{self, Adjustment};
use super::alignment::spec::{AlignmentSpec, OffsetSpec};
use super::fittings::{AlongSpec, MAX_FITTINGS, SweepSpec, Track, Vehicle};
use super::line::spec::{Joins, MarkerSpec, PlatformSpec, TurnoutSpec};
use super::outline::Clearance;
use super::plan::PlanSpec;
use super::section::Sections;
use crate::error::{Error, Result};
use crate::math::MAX_COORDINATE;
use crate::typed::by_json_type;

/// The steepest bank, in degrees.
const MAX_BANK: f64 = 45.0;
/// The widest formation, and the furthest that earthworks reach beyond it, in metres.
pub const MAX_REACH: f64 = 500.0;
/// The furthest that a tunnel's lining stands out of a portal, in metres.
pub const MAX_APRON: f64 = 100.0;

/// A railway, a road or a path. It has one of `spline`, `alignment`, `plan`, `offset` and `turnout`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RouteSpec {
    /// The route's name. Queries ask for it by this name, and a recipe built on this one changes it
    /// by this name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spline: Option<SplineSpec>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alignment: Option<AlignmentSpec>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plan: Option<PlanSpec>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offset: Option<OffsetSpec>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turnout: Option<TurnoutSpec>,
    #[serde(default)]
    pub joins: Joins,
    /// How junctions bend the route, in order. Without it, a version 2 route is bent to lie in the surface
    /// of each earlier route that it meets. `resolve` lists them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub adjust: Option<Vec<Adjustment>>,
    #[serde(default)]
    pub sections: Sections,
    #[serde(default)]
    pub formation: Formation,
    #[serde(default)]
    pub earthworks: Earthworks,
    #[serde(default)]
    pub bridge: Bridge,
    #[serde(default)]
    pub tunnel: Tunnel,
    /// For `auto`: the shortest open stretch between two bridges or two tunnels, in metres. Closer
    /// ones are joined.
    #[serde(default = "min_open")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e4)))]
    pub min_open: f64,
    #[serde(default)]
    pub limits: RouteLimits,
    #[serde(default)]
    pub track: Track,
    #[serde(default)]
    pub vehicle: Vehicle,
    /// Things at intervals. Without it, rails get sleepers and poles, and a road gets lamps.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(length(max = MAX_FITTINGS)))]
    pub along: Option<Vec<AlongSpec>>,
    /// Cross-sections of your own, such as walls or pipes, that are swept along the route.
    #[serde(default)]
    #[cfg_attr(schema, schemars(length(max = MAX_FITTINGS)))]
    pub sweeps: Vec<SweepSpec>,
    /// The platforms of stations.
    #[serde(default)]
    pub platforms: Vec<PlatformSpec>,
    /// Signals, stops and posts.
    #[serde(default)]
    pub markers: Vec<MarkerSpec>,
}

/// The keys that give a route its shape.
pub const SHAPES: [&str; 5] = ["spline", "alignment", "plan", "offset", "turnout"];

fn min_open() -> f64 {
    20.0
}

impl RouteSpec {
    /// Whether its heights depend on the seed.
    pub fn is_relative(&self) -> bool {
        self.spline.as_ref().is_some_and(|spline| spline.relative)
    }

    /// The track from whose free end it goes on, as it has no start of its own.
    pub fn continues(&self) -> Option<&String> {
        let first = self.alignment.as_ref()?.elements.first()?;
        self.joins.start.as_ref().filter(|_| first.start.is_none())
    }

    /// The names of the earlier routes that its curve is made from.
    pub fn rests_on(&self) -> impl Iterator<Item = &str> {
        let turnout = self.turnout.iter().flat_map(|own| [Some(&own.on), own.to.as_ref()]);
        let others = [self.offset.as_ref().map(|own| &own.of), self.continues()];
        turnout.chain(others).flatten().map(String::as_str)
    }

    /// The names of all the other routes that it depends on.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let islands = self.platforms.iter().map(|own| &own.to);
        let met = [&self.joins.start, &self.joins.end].into_iter().chain(islands).flatten();
        met.map(String::as_str).chain(self.rests_on())
    }

    /// Its `limits`, with those of its plan where it leaves them out.
    pub fn all_limits(&self) -> RouteLimits {
        let (own, planned) = (self.limits, self.standards());
        let max_grade = own.max_grade.or(planned.map(|plan| plan.grade));
        RouteLimits {
            max_grade,
            min_radius: own.min_radius.or(planned.map(|plan| plan.radius)),
            ..own
        }
    }

    /// Checks how keys bear on each other.
    pub fn check(&self) -> Result<()> {
        let given = [
            self.spline.is_some(),
            self.alignment.is_some(),
            self.plan.is_some(),
            self.offset.is_some(),
            self.turnout.is_some(),
        ];
        let mut shapes = SHAPES.into_iter().zip(given).filter(|own| own.1).map(|own| own.0);
        match [shapes.next(), shapes.next()] {
            [None, _] => {
                let cause =
                    "is missing; give it, or an `alignment`, a `plan`, an `offset` or a `turnout`";
                return Err(Error::input("spline", cause));
            }
            [Some(first), Some(second)] => {
                return Err(Error::input(
                    second,
                    format_args!("`{first}` is given too; remove one"),
                ));
            }
            _ => {}
        }
        if matches!(self.sections, Sections::Auto(_)) && self.tunnel.depth < self.tunnel.cover {
            let Tunnel { depth, cover, .. } = self.tunnel;
            let cause = format_args!("{depth} m is less than the `cover` of {cover} m; raise it");
            return Err(Error::input("tunnel.depth", cause));
        }
        adjust::check(self.adjust.as_deref().unwrap_or_default())?;
        self.plan.iter().try_for_each(PlanSpec::check).map_err(|error| error.under("plan"))
    }
}

/// A Catmull-Rom spline through some points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SplineSpec {
    /// The points that it passes through, in order.
    pub points: Vec<Point>,
    /// Whether it goes on from the last point to the first.
    #[serde(default)]
    pub closed: bool,
    #[serde(default)]
    pub kind: Kind,
    /// For `catmullrom`: lower makes tighter corners.
    #[serde(default = "tension")]
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 2)))]
    pub tension: f64,
    /// Measures it as three.js does with this `arcLengthDivisions`, and gives its tangents.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 1, max = 1_000_000)))]
    pub divisions: Option<u32>,
    /// Takes each y as a height above the ground at that point, so that it suits any seed.
    #[serde(default)]
    pub relative: bool,
    #[serde(default)]
    pub bank: Bank,
}

pub const TENSION: f64 = 0.5;

fn tension() -> f64 {
    TENSION
}

impl SplineSpec {
    /// What it counts for against [`Limits::route_points`](crate::Limits::route_points).
    pub fn size(&self) -> usize {
        self.points.len() + self.divisions.unwrap_or(0) as usize / 50
    }
}

/// x, y and z, in metres; y is up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
pub struct Point(
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_COORDINATE, max = MAX_COORDINATE))))]
    pub  [f64; 3],
);

/// How the spline's knots are spaced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(schema, schemars(rename = "SplineKind"))]
pub enum Kind {
    /// By the root of each leg's length. It never loops within a leg.
    #[default]
    Centripetal,
    /// By each leg's length, which gives wider curves.
    Chordal,
    /// Uniformly, with a `tension`.
    Catmullrom,
}

/// The lean about the direction of travel, in degrees. Above 0, the right side is lower.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Bank {
    /// The same everywhere.
    Constant(Angle),
    /// One for each point.
    AtPoints(Vec<Angle>),
    /// Into each curve, as far as balances a speed.
    Balanced(Balanced),
}

by_json_type!(Bank { Number => Constant, Array => AtPoints, _ => Balanced });

impl Default for Bank {
    fn default() -> Self {
        Self::Constant(Angle(0.0))
    }
}

/// In degrees.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
pub struct Angle(#[cfg_attr(schema, schemars(range(min = -MAX_BANK, max = MAX_BANK)))] pub f64);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Balanced {
    /// In metres per second.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1000)))]
    pub speed: f64,
    /// The most that it leans, in degrees.
    #[serde(default = "max_bank")]
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_BANK)))]
    pub max: f64,
    /// The metres over which it follows a change of curvature.
    #[serde(default = "ease")]
    #[cfg_attr(schema, schemars(range(min = 4, max = 1e4)))]
    pub ease: f64,
}

fn max_bank() -> f64 {
    6.0
}

fn ease() -> f64 {
    40.0
}

/// The levelled strip that carries the track.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Formation {
    /// Its width from edge to edge, in plan, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = MAX_REACH)))]
    pub width: f64,
    /// How far below the route it lies, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = 100)))]
    pub depth: f64,
}

impl Default for Formation {
    fn default() -> Self {
        Self { width: 6.0, depth: 0.5 }
    }
}

/// How the formation meets the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(schema, schemars(rename = "RouteEarthworks"))]
pub struct Earthworks {
    pub style: Style,
    /// For `slopes`: the steepness of a cutting's sides, in degrees.
    #[cfg_attr(schema, schemars(range(min = 5, max = 85)))]
    pub cut: f64,
    /// For `slopes`: the steepness of an embankment's sides, in degrees.
    #[cfg_attr(schema, schemars(range(min = 5, max = 85)))]
    pub fill: f64,
    /// For `slopes`: the farthest that they reach from the formation's edge, in metres. They fade
    /// over the last third.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = MAX_REACH)))]
    pub reach: f64,
    /// For `blend`: its width, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = MAX_REACH)))]
    pub blend: f64,
}

impl Default for Earthworks {
    fn default() -> Self {
        Self { style: Style::Slopes, cut: 45.0, fill: 34.0, reach: 60.0, blend: 12.0 }
    }
}

/// The shape of cuttings and embankments.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(schema, schemars(rename = "EarthworksStyle"))]
pub enum Style {
    /// Straight slopes, as wide as the depth needs.
    Slopes,
    /// A smooth blend of one width.
    Blend,
    /// The route leaves all ground alone.
    None,
}

/// Where `auto` finds bridges, and how any bridge is built.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Bridge {
    /// For `auto`: a bridge is built where the route is at least this many metres above the ground.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = 1e6)))]
    pub height: f64,
    /// For `auto`: the length of the shortest bridge, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e4)))]
    pub min_length: f64,
    /// For `auto`: a `drainage` layer's stream of up to these metres in width gets a culvert instead.
    #[cfg_attr(schema, schemars(range(min = 0, max = 20)))]
    pub culvert: f64,
    pub piers: Piers,
    /// The girders' depth, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.2, max = 20)))]
    pub girder: f64,
    /// The greatest distance between braces, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.5, max = 100)))]
    pub bay: f64,
}

/// Where a bridge is held up. A pier that would stand in a vehicle's way is left out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Piers {
    /// Evenly, at most these metres apart.
    Span(#[cfg_attr(schema, schemars(range(min = 2, max = 1e4)))] f64),
    /// At these shares of its length.
    Shares(
        #[cfg_attr(schema, schemars(length(max = 256), inner(range(min = 0, max = 1))))] Vec<f64>,
    ),
}

by_json_type!(Piers { Number => Span, _ => Shares });

impl Default for Bridge {
    fn default() -> Self {
        Self {
            height: 8.0,
            min_length: 12.0,
            culvert: 6.0,
            piers: Piers::Span(20.0),
            girder: 1.48,
            bay: 2.5,
        }
    }
}

/// Where `auto` finds tunnels, and the ground and the space that any tunnel needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Tunnel {
    /// For `auto`: a tunnel is built where the route is at least this many metres below the ground.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = 1e6)))]
    pub depth: f64,
    /// For `auto`: the length of the shortest tunnel, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e4)))]
    pub min_length: f64,
    /// The least height of the ground above the route, in metres. Lower ground is raised to it.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = 250)))]
    pub cover: f64,
    /// The tunnel's inner cross-section. Without it, a horseshoe that suits the formation and the
    /// vehicle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clearance: Option<Clearance>,
    /// How far, at least, the lining and the hole in the ground's mesh stand out of a portal, in
    /// metres.
    #[cfg_attr(schema, schemars(range(min = 0.5, max = MAX_APRON)))]
    pub apron: f64,
}

impl Default for Tunnel {
    fn default() -> Self {
        Self { depth: 12.0, min_length: 30.0, cover: 7.0, clearance: None, apron: 1.5 }
    }
}

/// What `check` holds the route to. They never move the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct RouteLimits {
    /// The steepest rise per metre.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 100)))]
    pub max_grade: Option<f64>,
    /// The tightest radius in plan, in metres.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1e6)))]
    pub min_radius: Option<f64>,
    /// The least distance in plan to another part of any route, in metres, away from their
    /// junctions.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_REACH)))]
    pub spacing: f64,
    /// The difference in height, in metres, at which two parts may pass closer than `spacing`. With 0, a
    /// version 2 `plan` may cross on the level.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_REACH)))]
    pub headroom: f64,
    /// How far the ground may miss the formation or the cover, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 1e6)))]
    pub ground: f64,
}

impl Default for RouteLimits {
    fn default() -> Self {
        Self { max_grade: None, min_radius: None, spacing: 4.0, headroom: 7.5, ground: 0.05 }
    }
}
