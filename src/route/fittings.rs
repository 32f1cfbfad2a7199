//! What is built along a route, as a recipe gives it. None of it moves the ground.

use serde::{Deserialize, Serialize};

use super::outline::{Clearance, Corner, Horseshoe, MAX_CORNERS, Outline, distinct_corners};
use super::rail::{Rail, RailSpec};
use super::road::{Road, RoadSpec};
use super::section::Section;
use super::spec::{MAX_REACH, RouteSpec};
use crate::error::{Error, Result};
use crate::math::Lanes;

/// The least distance between placed things, in metres.
pub const LEAST_SPACING: f64 = 0.1;
/// The most entries in a route's `along`, or in its `sweeps`.
pub const MAX_FITTINGS: usize = 64;
/// The model that lies under the rails' feet, and that gives way to a turnout's bearers.
pub const SLEEPER: &str = "sleeper";
/// Standard gauge, in metres.
pub const GAUGE: f64 = 1.435;

/// What runs along the formation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Track {
    /// The kind of track.
    pub style: TrackStyle,
    /// For `rail`: between the inner faces of the rails' heads, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = 10)))]
    pub gauge: f64,
    /// The cross-section of the rails, whose tops are then at the route's height. Without it, a
    /// spline has plain rails that lie on top of it, and any other route has the default
    /// cross-section.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rail: Option<RailSpec>,
    /// How far the rails' straight pieces may miss their curves, in metres. Without it, 0.01 on a
    /// spline and 0.001 on any other route.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.001, max = 1)))]
    pub tolerance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub road: Option<RoadSpec>,
}

impl Default for Track {
    fn default() -> Self {
        Self { style: TrackStyle::Rail, gauge: GAUGE, rail: None, tolerance: None, road: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum TrackStyle {
    /// Rails, ballast and drains.
    Rail,
    /// A paved surface with lines.
    Road,
    /// The bare formation.
    None,
}

/// The space that must stay free along the whole route, in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Vehicle {
    /// Its whole width.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = MAX_REACH)))]
    pub width: f64,
    /// How far above the route it starts.
    #[cfg_attr(schema, schemars(range(min = -100, max = 250)))]
    pub bottom: f64,
    /// How far above the route it ends.
    #[cfg_attr(schema, schemars(range(min = -100, max = 250)))]
    pub top: f64,
}

impl Default for Vehicle {
    fn default() -> Self {
        Self { width: 3.0, bottom: 0.3, top: 4.2 }
    }
}

fn everywhere() -> Vec<Section> {
    vec![Section::Open, Section::Bridge, Section::Tunnel]
}

fn one() -> f64 {
    1.0
}

/// Things at intervals along the route.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AlongSpec {
    /// A built-in model, such as `sleeper`, `pole` or `lamp`, or a name of your own.
    pub model: String,
    /// The distance between them, in metres. On a loop it is adjusted, so that they come out even.
    #[cfg_attr(schema, schemars(range(min = LEAST_SPACING, max = 1e7)))]
    pub every: f64,
    /// The distance of the first, as a share of `every`.
    #[serde(default = "half")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1)))]
    pub phase: f64,
    /// How many metres to the right of the route they stand.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = -100, max = 100)))]
    pub offset: f64,
    /// How many metres above the route they stand.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = -100, max = 100)))]
    pub height: f64,
    /// Their size, as a multiple of the model's.
    #[serde(default = "one")]
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 100)))]
    pub scale: f64,
    /// The kinds of section in which they are placed.
    #[serde(default = "everywhere")]
    pub sections: Vec<Section>,
    /// They stand upright on the ground or the deck, and face the track, instead of lying in its
    /// frame. None stands in or near a tunnel, or in any vehicle's way.
    #[serde(default)]
    pub standing: bool,
    /// Strings wires from each to the next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wires: Option<Wires>,
}

fn half() -> f64 {
    0.5
}

/// In metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Wires {
    /// Their height above the foot of a model at a scale of 1, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = 250)))]
    pub height: f64,
    /// How far they hang down in the middle, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = 100)))]
    pub sag: f64,
}

impl Default for Wires {
    fn default() -> Self {
        Self { height: 6.8, sag: 1.0 }
    }
}

/// Red, green and blue from 0 to 255, in sRGB.
pub type Srgb = [u8; 3];

/// A cross-section of your own, swept along the route.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SweepSpec {
    /// Its corners, anticlockwise for someone who looks along the route.
    #[cfg_attr(schema, schemars(length(min = 2, max = MAX_CORNERS)))]
    pub corners: Vec<Corner>,
    /// Whether it goes on from the last corner to the first.
    #[serde(default)]
    pub closed: bool,
    /// The kinds of section in which it is built.
    #[serde(default = "everywhere")]
    pub sections: Vec<Section>,
    /// Red, green and blue, from 0 to 255.
    #[serde(default = "grey")]
    pub color: Srgb,
}

fn grey() -> Srgb {
    [170; 3]
}

pub fn plain(corners: &[Corner]) -> Vec<[f64; 2]> {
    corners.iter().map(|corner| corner.0).collect()
}

/// A route's fittings, with the defaults that depend on its other keys filled in.
#[derive(Clone, Debug)]
pub struct Fittings {
    pub clearance: Outline,
    pub envelope: Outline,
    pub rail: Rail,
    pub road: Road,
    pub along: Vec<AlongSpec>,
}

impl Fittings {
    pub fn new(spec: &RouteSpec) -> Result<Self> {
        let Vehicle { width, bottom, top } = spec.vehicle;
        if top - bottom < 0.01 {
            return Err(Error::input(
                "vehicle.top",
                format_args!("{top} m is not above its `bottom`"),
            ));
        }
        for (n, sweep) in spec.sweeps.iter().enumerate() {
            distinct_corners(&plain(&sweep.corners), sweep.closed)
                .map_err(|error| error.under(format_args!("sweeps[{n}].corners")))?;
        }
        let clearance = match &spec.tunnel.clearance {
            Some(Clearance::Corners(corners)) => {
                Outline::new(&plain(corners)).map_err(|error| error.under("tunnel.clearance"))?
            }
            Some(Clearance::Horseshoe(horseshoe)) => Outline::horseshoe(horseshoe),
            None => Outline::horseshoe(&fitting_horseshoe(spec)),
        };
        let rail = Rail::new(&spec.track, spec.spline.is_none())?;
        let along = spec.along.clone().unwrap_or_else(|| usual_things(spec, &rail));
        let envelope = Outline::rectangle(0.5 * width, [bottom, top]);
        Ok(Self { clearance, envelope, rail, road: Road::new(spec)?, along })
    }
}

/// Nearly as wide as the formation, with room over the vehicle's corners.
fn fitting_horseshoe(spec: &RouteSpec) -> Horseshoe {
    let Vehicle { width, top, .. } = spec.vehicle;
    let half_width = (0.5 * spec.formation.width - 0.4).greater(0.5 * width + 0.6);
    let rise = half_width.at_most(2.6);
    let share = 0.5 * width / half_width;
    let wall = (top + 0.6 - rise * (1.0 - share * share).sqrt()).at_least(0.5);
    Horseshoe { half_width, floor: spec.formation.depth + 0.3, wall, rise: Some(rise) }
}

fn usual_things(spec: &RouteSpec, rail: &Rail) -> Vec<AlongSpec> {
    let thing = |model: &str, every| AlongSpec {
        model: model.to_owned(),
        every,
        phase: half(),
        offset: 0.0,
        height: 0.0,
        scale: 1.0,
        sections: everywhere(),
        standing: false,
        wires: None,
    };
    let offset =
        (0.5 * spec.formation.width - 0.45).greater(0.5 * spec.vehicle.width + 0.9).at_most(100.0);
    let beside = |model, every| AlongSpec { offset, standing: true, ..thing(model, every) };
    match spec.track.style {
        TrackStyle::Rail => {
            let every = (0.76 * rail.scale).at_least(LEAST_SPACING);
            let sleepers = AlongSpec { scale: rail.scale, ..thing(SLEEPER, every) };
            let poles = AlongSpec { wires: Some(Wires::default()), ..beside("pole", 35.0) };
            // A turnout's road has its main track's poles.
            if spec.turnout.is_some() { vec![sleepers] } else { vec![sleepers, poles] }
        }
        TrackStyle::Road => vec![beside("lamp", 40.0)],
        TrackStyle::None => Vec::new(),
    }
}
