//! Stamps: circles and rectangles that level, raise or dig, and fade out over a soft edge.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::bounds::Span;
use super::ground::Ground;
use super::places::Places;
use super::{MAX_HEIGHT, MAX_LENGTH};
use crate::error::{Error, Result};
use crate::math::{Lanes, MAX_COORDINATE, Rect, sin_cos_degrees, smoothstep};

/// In metres: widens a stamp's reach by far more than any rounding.
const REACH_MARGIN: f64 = 0.001;

/// Levels, raises or digs a circle (give `radius`) or a rectangle (give `size`).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StampSpec {
    /// The x and z of its middle.
    #[schemars(inner(range(min = -MAX_COORDINATE, max = MAX_COORDINATE)))]
    pub center: [f64; 2],
    /// A circle's radius at full strength, in metres.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = MAX_LENGTH))]
    pub radius: Option<f64>,
    /// A rectangle's whole length and width at full strength, in metres: along x and z until turned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(inner(range(min = 0, max = MAX_LENGTH)))]
    pub size: Option<[f64; 2]>,
    /// A rectangle's turn about the y axis, in degrees: 90 takes its length from +x to −z.
    #[serde(default)]
    #[schemars(range(min = -360, max = 360))]
    pub rotation: f64,
    #[serde(default)]
    pub edge: Edge,
    #[serde(default)]
    pub mode: Mode,
    /// The height to reach, in metres. Without it, the ground's own at `center`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT))]
    pub height: Option<f64>,
    /// Instead of reaching a height, `raise` or `dig` moves the ground's own shape by these metres.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = MAX_HEIGHT))]
    pub by: Option<f64>,
}

/// The width of the band, outside the shape, over which the stamp fades, in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Edge {
    /// All round.
    Even(#[schemars(range(min = 0.001, max = MAX_LENGTH))] f64),
    /// At a rectangle's ends, and at its sides.
    Each(#[schemars(inner(range(min = 0.001, max = MAX_LENGTH)))] [f64; 2]),
}

impl Default for Edge {
    fn default() -> Self {
        Self::Even(8.0)
    }
}

/// What a stamp does to the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Cuts and fills.
    #[default]
    Level,
    /// Only fills.
    Raise,
    /// Only cuts.
    Dig,
}

impl StampSpec {
    pub fn check(&self) -> Result<()> {
        let refuse = |place, cause| Err(Error::input(place, cause));
        match (self.radius, self.size, self.edge) {
            (None, None, _) => return refuse("", "has no shape; give `radius` or `size`"),
            (Some(_), Some(_), _) => return refuse("size", "`radius` is given too; remove one"),
            (Some(_), _, Edge::Each(_)) => return refuse("edge", "a circle takes one number"),
            _ => {}
        }
        match (self.by, self.height, self.mode) {
            (Some(_), Some(_), _) => refuse("by", "`height` is given too; remove one"),
            (Some(_), _, Mode::Level) => refuse("by", "needs the mode `raise` or `dig`"),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Circle { radius: f64 },
    Rectangle { half: [f64; 2], sine: f64, cosine: f64 },
}

/// What the ground becomes where a stamp has full strength.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    Reach(Mode, f64),
    Shift(f64),
}

impl Goal {
    #[inline(always)]
    fn of<L: Lanes>(self, height: L) -> L {
        match self {
            Self::Reach(Mode::Level, goal) => height.splat(goal),
            Self::Reach(Mode::Raise, goal) => height.at_least(goal),
            Self::Reach(Mode::Dig, goal) => height.at_most(goal),
            Self::Shift(by) => height + by,
        }
    }

    /// Exactly the goal where `fade` is 0, and exactly `height` where it is 1.
    #[inline(always)]
    pub fn blend<L: Lanes>(self, height: L, fade: L) -> L {
        let goal = self.of(height);
        fade.if_below(fade.splat(1.0), goal + (height - goal) * fade, height)
    }

    pub fn bound(self, below: Span) -> Span {
        below.union(Span { low: self.of(below.low), high: self.of(below.high) })
    }
}

/// A `stamp` layer, its height settled.
#[derive(Clone, Debug)]
pub struct Stamp {
    center: [f64; 2],
    shape: Shape,
    edge: [f64; 2],
    pub goal: Goal,
    pub reach: Rect,
}

impl Stamp {
    /// `ground_at` gives the height that the layers before it make.
    pub fn new(spec: &StampSpec, ground_at: impl FnOnce([f64; 2]) -> f64) -> Self {
        let edge = match spec.edge {
            Edge::Even(width) => [width; 2],
            Edge::Each(widths) => widths,
        };
        let (shape, reach) = if let Some(size) = spec.size {
            let ([sine, cosine], half) = (sin_cos_degrees(spec.rotation), size.map(|s| 0.5 * s));
            let (length, width) = (half[0] + edge[0], half[1] + edge[1]);
            let reach = [
                length * cosine.abs() + width * sine.abs(),
                length * sine.abs() + width * cosine.abs(),
            ];
            (Shape::Rectangle { half, sine, cosine }, reach)
        } else {
            let radius = spec.radius.unwrap_or_default();
            (Shape::Circle { radius }, [radius + edge[0]; 2])
        };
        let goal = match spec.by {
            Some(by) => Goal::Shift(if spec.mode == Mode::Dig { -by } else { by }),
            None => Goal::Reach(spec.mode, spec.height.unwrap_or_else(|| ground_at(spec.center))),
        };
        let corner = |sign: f64| [0, 1].map(|n| spec.center[n] + sign * (reach[n] + REACH_MARGIN));
        let reach = Rect { min: corner(-1.0), max: corner(1.0) };
        Self { center: spec.center, shape, edge, goal, reach }
    }

    /// 0 inside the shape, 1 beyond its edge.
    #[inline(always)]
    fn fade<L: Lanes>(&self, x: L, z: L) -> L {
        let (dx, dz) = (x - self.center[0], z - self.center[1]);
        match self.shape {
            Shape::Circle { radius } => {
                smoothstep(((dx.squared() + dz.squared()).sqrt() - radius) / x.splat(self.edge[0]))
            }
            Shape::Rectangle { half, sine, cosine } => {
                let (along, across) = (dx * cosine - dz * sine, dx * sine + dz * cosine);
                let ends = smoothstep((along.abs() - half[0]) / x.splat(self.edge[0]));
                let sides = smoothstep((across.abs() - half[1]) / x.splat(self.edge[1]));
                (ends.complement() * sides.complement()).complement()
            }
        }
    }

    #[inline(always)]
    pub fn apply<P: Places>(&self, places: &P, ground: &mut [Ground<P::L>]) {
        for (n, ground) in ground.iter_mut().enumerate() {
            let [x, z] = places.at(n);
            ground.height = self.goal.blend(ground.height, self.fade(x, z));
        }
    }
}
