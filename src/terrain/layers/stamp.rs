//! Stamps: shapes that level, raise or dig, and fade out over a soft edge.

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::spline_stamp::SplineStamp;
use super::turn::Turn;
use crate::error::{Error, Result};
use crate::math::{Lanes, MAX_COORDINATE, Rect, smoothstep};
use crate::route::curve::Curve;
use crate::route::spec::{MAX_REACH, SplineSpec};
use crate::terrain::earthworks::strip::STEPS_A_METRE;
use crate::terrain::{MAX_HEIGHT, MAX_LENGTH};
use crate::typed::by_json_type;

/// Levels, raises or digs a circle (give `center` and `radius`), a rectangle (`center` and `size`)
/// or a strip (`spline` and `width`).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct StampSpec {
    /// The x and z of the middle of a circle or a rectangle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_COORDINATE, max = MAX_COORDINATE))))]
    pub center: Option<[f64; 2]>,
    /// A circle's radius at full strength, in metres.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_LENGTH)))]
    pub radius: Option<f64>,
    /// A rectangle's whole length and width at full strength, in metres: along x and z until turned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(inner(range(min = 0, max = MAX_LENGTH))))]
    pub size: Option<[f64; 2]>,
    /// A rectangle's turn about the y axis, in degrees: 90 takes its length from +x to −z.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = -360, max = 360)))]
    pub rotation: f64,
    /// A strip's middle line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spline: Option<SplineSpec>,
    /// A strip's whole width at full strength, in metres.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_REACH)))]
    pub width: Option<f64>,
    #[serde(default)]
    pub edge: Edge,
    #[serde(default)]
    pub mode: Mode,
    /// The height to reach, in metres. Without it, the ground's height at `center`, or the spline's
    /// height.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub height: Option<f64>,
    /// For `raise` and `dig`, instead of `height`: moves the ground by this many metres, and keeps
    /// its shape.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_HEIGHT)))]
    pub by: Option<f64>,
}

/// The width of the band, outside the shape, over which the stamp fades, in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(untagged)]
#[cfg_attr(schema, schemars(rename = "StampEdge"))]
pub enum Edge {
    /// All round.
    Even(#[cfg_attr(schema, schemars(range(min = 0.001, max = MAX_LENGTH)))] f64),
    /// At a rectangle's ends, and at its sides.
    Each(#[cfg_attr(schema, schemars(inner(range(min = 0.001, max = MAX_LENGTH))))] [f64; 2]),
}

by_json_type!(Edge { Number => Even, _ => Each });

impl Edge {
    /// At the ends, and at the sides.
    pub fn widths(self) -> [f64; 2] {
        match self {
            Self::Even(width) => [width; 2],
            Self::Each(widths) => widths,
        }
    }
}

impl Default for Edge {
    fn default() -> Self {
        Self::Even(8.0)
    }
}

/// What a stamp does to the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(schema, schemars(rename = "StampMode"))]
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
    /// Whether it takes a height from the ground under it.
    pub fn is_grounded(&self) -> bool {
        match &self.spline {
            Some(spline) => spline.relative,
            None => self.height.or(self.by).is_none(),
        }
    }

    pub fn check(&self) -> Result<()> {
        let refuse = |place, cause| Err(Error::input(place, cause));
        let is_strip = self.spline.is_some();
        match (self.radius, self.size, is_strip) {
            (None, None, false) => {
                return refuse("", "has no shape; give `radius`, `size` or `spline`");
            }
            (Some(_), Some(_), _) => return refuse("size", "`radius` is given too; remove one"),
            (Some(_), _, true) | (_, Some(_), true) => {
                return refuse("spline", "`radius` or `size` is given too; remove one");
            }
            (_, None, _) if matches!(self.edge, Edge::Each(_)) => {
                return refuse("edge", "only a rectangle takes two numbers");
            }
            _ => {}
        }
        match (is_strip, self.center, self.width) {
            (false, None, _) => return refuse("center", "is missing, and has no default"),
            (false, _, Some(_)) => return refuse("width", "only a `spline` takes it"),
            (true, _, None) => return refuse("width", "is missing, and has no default"),
            (true, Some(_), _) => {
                return refuse("center", "a `spline` takes none; move its points");
            }
            (true, ..) if self.rotation != 0.0 => {
                return refuse("rotation", "a `spline` takes none; move its points");
            }
            (true, ..) if self.edge.widths()[0] > MAX_REACH => {
                return Err(Error::limit("edge", "along a `spline`, the limit is 500"));
            }
            _ => {}
        }
        match (self.by, self.height, self.mode) {
            (Some(_), Some(_), _) => refuse("by", "`height` is given too; remove one"),
            (Some(_), _, Mode::Level) => refuse("by", "needs the mode `raise` or `dig`"),
            _ => Ok(()),
        }
    }
}

/// A `stamp` layer or patch, its height settled.
#[derive(Clone, Debug)]
pub enum Stamp {
    Shape(ShapeStamp),
    Spline(SplineStamp),
}

impl Stamp {
    /// A stamp over the ground that `ground_at` gives. `admit` may refuse its spline's length.
    pub fn new(
        spec: &StampSpec,
        ground_at: impl Fn([f64; 2]) -> f64,
        admit: &mut dyn FnMut(f64) -> Result<()>,
    ) -> Result<Self> {
        let Some(spline) = &spec.spline else {
            return Ok(Self::Shape(ShapeStamp::new(spec, ground_at)));
        };
        let curve = Curve::new(spline, ground_at).map_err(|error| error.under("spline"))?;
        admit(curve.length())?;
        SplineStamp::new(spec, &curve).map(Self::Spline)
    }

    /// How far a place is from the stamp's shape, if within `range`. It is 0 or less inside.
    pub fn distance(&self, at: [f64; 2], range: f64) -> f64 {
        match self {
            Self::Shape(stamp) => stamp.distance(at),
            Self::Spline(stamp) => stamp.corridor.distance(at, range),
        }
    }
}

impl LayerKind for Stamp {
    type Spec = Box<StampSpec>;
    const DENTS: Dents = Dents::Ignores;

    fn check(spec: &Self::Spec) -> Result<()> {
        spec.check()
    }

    fn work(_: &Self::Spec) -> Work {
        Work::LOCAL
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::Levels)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        Self::new(spec, |at| context.ground_at(at), &mut |length| {
            (context.admit)("", length)?;
            context.below.budget.spend((length * STEPS_A_METRE) as u64)
        })
    }

    fn reach(&self) -> Option<&Rect> {
        match self {
            Self::Shape(stamp) => Some(&stamp.reach),
            Self::Spline(stamp) => stamp.reach.as_ref(),
        }
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        match self {
            Self::Shape(_) => Vec::new(),
            Self::Spline(stamp) => stamp.corridor.landmarks(),
        }
    }

    fn bound(&self, below: Span) -> Span {
        match self {
            Self::Shape(stamp) => stamp.goal.bound(below),
            Self::Spline(stamp) => stamp.bound(below),
        }
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]) {
        match self {
            Self::Shape(stamp) => stamp.apply(places, ground),
            Self::Spline(stamp) => stamp.apply(places, ground, scratch),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Circle { radius: f64 },
    Rectangle { half: [f64; 2] },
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

/// A circle or a rectangle, its height settled.
#[derive(Clone, Debug)]
pub struct ShapeStamp {
    turn: Turn,
    shape: Shape,
    edge: [f64; 2],
    pub goal: Goal,
    pub reach: Rect,
}

impl ShapeStamp {
    /// `ground_at` gives the height that the layers before it make.
    pub fn new(spec: &StampSpec, ground_at: impl FnOnce([f64; 2]) -> f64) -> Self {
        let (center, edge) = (spec.center.unwrap_or_default(), spec.edge.widths());
        let radius = spec.radius.unwrap_or_default();
        let (shape, turn, half) = match spec.size.map(|size| size.map(|side| 0.5 * side)) {
            Some(half) => (Shape::Rectangle { half }, Turn::new(center, spec.rotation), half),
            None => (Shape::Circle { radius }, Turn::new(center, 0.0), [radius; 2]),
        };
        let goal = match spec.by {
            Some(by) => Goal::Shift(if spec.mode == Mode::Dig { -by } else { by }),
            None => Goal::Reach(spec.mode, spec.height.unwrap_or_else(|| ground_at(center))),
        };
        let [xs, zs] = [0, 1].map(|axis| [-(half[axis] + edge[axis]), half[axis] + edge[axis]]);
        Self { turn, shape, edge, goal, reach: turn.reach(xs, zs) }
    }

    /// How far a place is from the shape: below 0 inside it.
    pub fn distance(&self, [x, z]: [f64; 2]) -> f64 {
        let [dx, dz] = self.turn.local(x, z);
        let ([ends, sides], radius) = match self.shape {
            Shape::Circle { radius } => ([dx.abs(), dz.abs()], radius),
            Shape::Rectangle { half } => ([dx.abs() - half[0], dz.abs() - half[1]], 0.0),
        };
        let outside = (ends.at_least(0.0).squared() + sides.at_least(0.0).squared()).sqrt();
        outside + ends.greater(sides).at_most(0.0) - radius
    }

    /// As [`ShapeStamp::distance`], but 0 inside.
    #[inline(always)]
    pub fn outside<L: Lanes>(&self, x: L, z: L) -> L {
        let (half, radius) = match self.shape {
            Shape::Circle { radius } => ([0.0; 2], radius),
            Shape::Rectangle { half } => (half, 0.0),
        };
        let [dx, dz] = self.turn.local(x, z);
        let (ends, sides) =
            ((dx.abs() - half[0]).at_least(0.0), (dz.abs() - half[1]).at_least(0.0));
        ((ends.squared() + sides.squared()).sqrt() - radius).at_least(0.0)
    }

    /// 0 inside the shape, 1 beyond its edge.
    #[inline(always)]
    fn fade<L: Lanes>(&self, x: L, z: L) -> L {
        let [dx, dz] = self.turn.local(x, z);
        match self.shape {
            Shape::Circle { radius } => {
                smoothstep(((dx.squared() + dz.squared()).sqrt() - radius) / x.splat(self.edge[0]))
            }
            Shape::Rectangle { half } => {
                let ends = smoothstep((dx.abs() - half[0]) / x.splat(self.edge[0]));
                let sides = smoothstep((dz.abs() - half[1]) / x.splat(self.edge[1]));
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
