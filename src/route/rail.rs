//! The cross-section of a track's rails.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::fittings::{GAUGE, Track};
use crate::error::{Error, Result};

/// The right half of a plain rail at standard gauge, from its foot, in metres from the route's height.
const PLAIN: [[f64; 2]; 6] =
    [[0.085, -0.05], [0.085, -0.025], [0.015, 0.0], [0.015, 0.09], [0.04, 0.11], [0.04, 0.16]];
/// How far a sleeper's top lies below its origin at standard gauge, in metres.
const SLEEPER_TOP: f64 = 0.05;

/// A flat-bottomed rail, in metres. The defaults are those of the 60 kg/m rail.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct RailSpec {
    /// The rail's whole height, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 2)))]
    pub height: f64,
    /// The foot's width.
    #[cfg_attr(schema, schemars(range(min = 0.005, max = 2)))]
    pub base: f64,
    /// The head's width.
    #[cfg_attr(schema, schemars(range(min = 0.002, max = 1)))]
    pub head: f64,
    /// The head's height.
    #[cfg_attr(schema, schemars(range(min = 0.002, max = 1)))]
    pub head_height: f64,
    /// The web's thickness.
    #[cfg_attr(schema, schemars(range(min = 0.001, max = 1)))]
    pub web: f64,
}

impl Default for RailSpec {
    fn default() -> Self {
        Self { height: 0.176, base: 0.15, head: 0.073, head_height: 0.0485, web: 0.0165 }
    }
}

#[derive(Clone, Debug)]
pub struct Rail {
    /// Anticlockwise from the right of its foot, about its own middle and the route's height.
    pub corners: Vec<DVec2>,
    /// From the track's middle to the rail's, in metres.
    pub center: f64,
    /// The widths of its head and its foot.
    pub head: f64,
    pub base: f64,
    /// The gauge, as a share of standard gauge.
    pub scale: f64,
    /// How far above the route a sleeper's origin lies.
    pub sleepers: f64,
}

impl RailSpec {
    /// Its top is at the route's height.
    fn half(&self) -> Result<Vec<[f64; 2]>> {
        let Self { height, base, head, head_height, web } = *self;
        if web >= head || head > base || head_height > 0.5 * height {
            let cause = "give a web thinner than the head, a head no wider than the base, and a \
                         head at most half as high as the rail";
            return Err(Error::input("track.rail", cause));
        }
        let [base, head, web] = [base, head, web].map(|width| 0.5 * width);
        Ok(vec![
            [base, -height],
            [base, -0.94 * height],
            [web, -0.84 * height],
            [web, -1.06 * head_height],
            [head, -0.72 * head_height],
            [head, -0.2 * head_height],
            [0.68 * head, 0.0],
        ])
    }
}

impl Rail {
    /// Without a `rail`, a surveyed track has the 60 kg/m rail, and a spline a plain one on top of it.
    pub fn new(track: &Track, is_surveyed: bool) -> Result<Self> {
        let scale = track.gauge / GAUGE;
        let half = match track.rail.or(is_surveyed.then(RailSpec::default)) {
            Some(spec) => spec.half()?,
            None => PLAIN.map(|at| at.map(|part| part * scale)).to_vec(),
        };
        let (base, head) = (2.0 * half[0][0], 2.0 * half[4][0]);
        let sleepers = half[0][1] + SLEEPER_TOP * scale;
        let corners = mirrored(&half, DVec2::ZERO);
        Ok(Self { corners, center: 0.5 * (track.gauge + head), head, base, scale, sleepers })
    }
}

/// A whole cross-section about `middle`, from its right half.
pub fn mirrored(half: &[[f64; 2]], middle: DVec2) -> Vec<DVec2> {
    let left = half.iter().rev().map(|&[x, y]| DVec2::new(-x, y));
    half.iter().map(|&at| DVec2::from(at)).chain(left).map(|at| middle + at).collect()
}
