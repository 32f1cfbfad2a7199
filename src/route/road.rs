//! A road's cross-section: its lanes and its shoulders.

use serde::{Deserialize, Serialize};

use super::line::spec::Side;
use super::spec::{MAX_REACH, RouteSpec};
use crate::error::{Error, Result};
use crate::math::Lanes;

/// How far a road's surface lies above its route, in metres.
pub const SURFACE: f64 = 0.03;
/// Without a `shoulder`, each takes this share of the formation's width.
const SHOULDER: f64 = 0.07;

/// The lanes of a road. They share the width that its shoulders leave of the formation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct RoadSpec {
    /// How many lanes it has in all. With an odd number, the middle one serves both ways.
    #[cfg_attr(schema, schemars(range(min = 1, max = 12)))]
    pub lanes: u32,
    /// The width of each shoulder, in metres. Without it, 7% of the formation's width.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_REACH)))]
    pub shoulder: Option<f64>,
    /// The side that traffic keeps to.
    pub keep: Side,
    /// Whether it is asphalt with painted lines, and not gravel.
    pub paved: bool,
    /// From version 2 on, a barrier stands where the ground beside the road lies this many metres
    /// below it.
    #[cfg_attr(schema, schemars(range(min = 0.5, max = 1e6)))]
    pub barrier: f64,
}

impl Default for RoadSpec {
    fn default() -> Self {
        Self { lanes: 2, shoulder: None, keep: Side::Right, paved: true, barrier: 2.5 }
    }
}

/// A [`RoadSpec`] on its formation.
#[derive(Clone, Copy, Debug)]
pub struct Road {
    pub spec: RoadSpec,
    /// From the middle to the outer edge of the lanes, in metres.
    pub edge: f64,
}

impl Road {
    pub fn new(route: &RouteSpec) -> Result<Self> {
        let (spec, width) = (route.track.road.unwrap_or_default(), route.formation.width);
        let shoulder = spec.shoulder.unwrap_or(SHOULDER * width);
        if shoulder > 0.45 * width {
            let cause =
                format_args!("two of {shoulder} m leave no lanes on a formation of {width} m");
            return Err(Error::input("track.road.shoulder", cause));
        }
        // The very edge of the formation carries the bed's side.
        Ok(Self { spec, edge: 0.5 * width - shoulder.at_least(0.02 * width) })
    }

    pub fn lane_width(&self) -> f64 {
        2.0 * self.edge / f64::from(self.spec.lanes)
    }

    /// The metres to the right of each lane's middle, for traffic that runs towards the route's end. The
    /// outermost comes first. Traffic that runs the other way has the same on its own side.
    pub fn lane_offsets(&self) -> impl Iterator<Item = f64> + use<> {
        let (width, edge, side) = (self.lane_width(), self.edge, self.spec.keep.sign());
        (0..self.spec.lanes.div_ceil(2)).map(move |n| side * (edge - (f64::from(n) + 0.5) * width))
    }
}
