//! A route's geometry, by distance along it.

use std::sync::{Arc, OnceLock};

use glam::{DVec3, Vec3Swizzles};

use super::adjust::{Adjustment, adjusted};
use super::alignment::spec::At;
use super::alignment::{Alignment, on_route};
use super::spec::SplineSpec;
use super::splined::Splined;
use crate::error::Result;
use crate::math::{Lanes, Rect, even, sin_cos_degrees};

/// The longest route, in metres.
pub const MAX_ROUTE_LENGTH: f64 = 5e6;
/// The most metres between the places that give a curve's rectangle.
const RECT_STEP: f64 = 32.0;

/// A place on a curve and how it lies there, from exact derivatives.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub position: DVec3,
    pub forward: DVec3,
    pub right: DVec3,
    pub up: DVec3,
    /// The x and z of the unit heading in plan.
    pub heading: [f64; 2],
    pub grade: f64,
    pub curvature: f64,
    pub bank: f64,
    /// The metres by which cant lifts the track's middle above the position.
    pub lift: f64,
}

impl Pose {
    /// The frame is level until it is banked, so it cannot twist, nor jump where a loop closes.
    #[inline]
    pub fn new(position: DVec3, forward: DVec3, heading: [f64; 2], shape: [f64; 3]) -> Self {
        let [grade, curvature, bank] = shape;
        let mut right = DVec3::new(-heading[1], 0.0, heading[0]);
        let mut up = right.cross(forward);
        if bank != 0.0 {
            let [sine, cosine] = sin_cos_degrees(bank);
            (right, up) = (right * cosine - up * sine, up * cosine + right * sine);
        }
        let (right, up) = (right + 0.0, up + 0.0);
        Self { position, forward, right, up, heading, grade, curvature, bank, lift: 0.0 }
    }

    /// The pose of the rails and sleepers.
    pub fn lifted(&self) -> Self {
        let position =
            if self.lift == 0.0 { self.position } else { self.position + DVec3::Y * self.lift };
        Self { position, lift: 0.0, ..*self }
    }

    /// The rise of the banked plane per metre to the right, in plan.
    pub fn cross_slope(&self) -> f64 {
        (self.up.x * self.heading[1] - self.up.z * self.heading[0]) / self.up.y
    }

    /// The point that lies `x` to the right and `y` above, in its frame.
    pub fn place(&self, x: f64, y: f64) -> DVec3 {
        self.position + self.right * x + self.up * y
    }

    /// The x and z that lie `offset` to the right, in plan.
    pub fn beside(&self, offset: f64) -> [f64; 2] {
        [self.position.x - self.heading[1] * offset, self.position.z + self.heading[0] * offset]
    }
}

#[derive(Debug)]
enum Shape {
    Spline(Splined),
    Alignment(Alignment),
}

#[derive(Debug)]
pub struct Curve {
    shape: Arc<Shape>,
    length: f64,
    closed: bool,
    /// How its junctions bend it.
    adjustments: Vec<Adjustment>,
    rect: OnceLock<Rect>,
}

impl From<Alignment> for Curve {
    fn from(alignment: Alignment) -> Self {
        let (length, closed) = (alignment.length(), alignment.closed);
        Self::of(Shape::Alignment(alignment).into(), length, closed)
    }
}

impl Curve {
    /// `ground_at` is asked only if the spline's heights are `relative`.
    pub fn new(spec: &SplineSpec, ground_at: impl Fn([f64; 2]) -> f64) -> Result<Self> {
        let spline = Splined::new(spec, &ground_at)?;
        let length = spline.length();
        Ok(Self::of(Shape::Spline(spline).into(), length, spec.closed))
    }

    fn of(shape: Arc<Shape>, length: f64, closed: bool) -> Self {
        Self { shape, length, closed, adjustments: Vec::new(), rect: OnceLock::new() }
    }

    /// The same shape, with these in place of its own.
    pub fn with_adjustments(&self, adjustments: Vec<Adjustment>) -> Self {
        Self {
            adjustments,
            rect: self.rect.clone(),
            ..Self::of(self.shape.clone(), self.length, self.closed)
        }
    }

    pub fn adjustments(&self) -> &[Adjustment] {
        &self.adjustments
    }

    /// Around all of it, in plan.
    pub fn rect(&self) -> Rect {
        *self.rect.get_or_init(|| {
            let along = even([0.0, self.length], RECT_STEP);
            let place = |n: usize| self.position_at(along[n]).xz().to_array();
            Rect::enclosing(0..along.len(), place).grown(0.5 * RECT_STEP)
        })
    }

    pub fn spline(&self) -> Option<&Splined> {
        if let Shape::Spline(spline) = &*self.shape { Some(spline) } else { None }
    }

    pub fn alignment(&self) -> Option<&Alignment> {
        if let Shape::Alignment(alignment) = &*self.shape { Some(alignment) } else { None }
    }

    #[inline(always)]
    pub fn length(&self) -> f64 {
        self.length
    }

    #[inline(always)]
    pub fn closed(&self) -> bool {
        self.closed
    }

    /// Brings any distance onto the curve: round a loop, or to the nearer end.
    #[inline(always)]
    pub fn hold(&self, s: f64) -> f64 {
        if self.closed && !(0.0..=self.length).contains(&s) {
            let rest = s % self.length;
            return if rest < 0.0 { rest + self.length } else { rest + 0.0 };
        }
        s.at_least(0.0).at_most(self.length)
    }

    /// The position and the unit tangent; with `divisions`, three.js's.
    #[inline(always)]
    pub fn point(&self, s: f64) -> [DVec3; 2] {
        if !self.adjustments.is_empty() {
            let pose = self.pose(s);
            return [pose.position, pose.forward];
        }
        match &*self.shape {
            Shape::Spline(spline) => spline.point(s),
            Shape::Alignment(alignment) => alignment.point(s),
        }
    }

    #[inline(never)]
    pub fn pose(&self, s: f64) -> Pose {
        let pose = self.plain_pose(s);
        if self.adjustments.is_empty() { pose } else { adjusted(&self.adjustments, s, pose) }
    }

    /// As it lies before any junction bends it.
    #[inline(always)]
    pub fn plain_pose(&self, s: f64) -> Pose {
        match &*self.shape {
            Shape::Spline(spline) => spline.pose(s),
            Shape::Alignment(alignment) => alignment.pose(s),
        }
    }

    /// [`Curve::pose`] at any distance, brought onto the curve.
    pub fn pose_at(&self, s: f64) -> Pose {
        self.pose(self.hold(s))
    }

    /// The position at any distance, brought onto the curve.
    #[inline(never)]
    pub fn position_at(&self, s: f64) -> DVec3 {
        self.point(self.hold(s))[0]
    }

    /// The nearest point's distance along the curve, its position, and how far it is from `to`.
    pub fn nearest(&self, to: DVec3, axes: DVec3) -> (f64, DVec3, f64) {
        let found @ (s, ..) = match &*self.shape {
            Shape::Spline(spline) => spline.nearest(to, axes),
            Shape::Alignment(alignment) => {
                let [s, distance] = alignment.nearest(to, axes);
                (s, self.position_at(s), distance)
            }
        };
        if self.adjustments.is_empty() {
            return found;
        }
        let position = self.position_at(s);
        (s, position, ((position - to) * axes).length())
    }

    /// What [`Curve::nearest`] costs.
    pub fn nearest_steps(&self, to: DVec3, axes: DVec3) -> u64 {
        match &*self.shape {
            Shape::Spline(spline) => spline.index.steps(to, axes),
            Shape::Alignment(alignment) => alignment.index.steps(to, axes),
        }
    }

    /// Where `measure` of the grade and the curvature is greatest, and its value there.
    pub fn greatest(&self, measure: &dyn Fn(f64, f64) -> f64) -> [f64; 2] {
        let spans = match &*self.shape {
            Shape::Spline(spline) => return spline.greatest(measure),
            Shape::Alignment(alignment) => &alignment.spans,
        };
        let distance = |index: usize, t| spans[index][0] + (spans[index][1] - spans[index][0]) * t;
        let ((index, t), value) = greatest(spans.len(), &|index, t| {
            let pose = self.pose_at(distance(index, t));
            measure(pose.grade, pose.curvature)
        });
        [distance(index, t), value]
    }

    /// A spline's chainage is its distance.
    pub fn chainage_at(&self, s: f64) -> f64 {
        self.alignment().map_or(s, |alignment| alignment.chainage_at(s))
    }

    /// The one distance of a place on it.
    pub fn locate_on(&self, at: At) -> Result<f64> {
        match (self.alignment(), at) {
            (Some(alignment), _) => alignment.locate_on(at),
            (None, At::Chainage(s)) => on_route(s, self.length),
            (None, At::Distance(distance)) => on_route(distance.along(&[])?, self.length),
        }
    }
}

/// Where `value` is greatest, among `count` smooth parts that each run from 0 to 1.
pub fn greatest(count: usize, value: &dyn Fn(usize, f64) -> f64) -> ((usize, f64), f64) {
    const STEPS: u32 = 16;
    const ZOOMS: u32 = 8;
    let mut best = ((0, 0.0), f64::NEG_INFINITY);
    for index in 0..count {
        let (mut from, mut to, mut own) = (0.0, 1.0, (0.0, f64::NEG_INFINITY));
        for _ in 0..ZOOMS {
            let step = (to - from) / f64::from(STEPS);
            for t in (0..=STEPS).map(|n| from + step * f64::from(n)) {
                let here = value(index, t);
                if here > own.1 {
                    own = (t, here);
                }
            }
            (from, to) = ((own.0 - step).at_least(0.0), (own.0 + step).at_most(1.0));
        }
        if own.1 > best.1 {
            best = ((index, own.0), own.1);
        }
    }
    best
}
