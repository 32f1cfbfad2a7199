//! A route's geometry, by distance along it.

use glam::DVec3;

use super::bank::{Banking, Shape};
use super::capsules::Capsules;
use super::nearest::nearest;
use super::ruler::{Exact, Ruler, Table};
use super::spec::{Point, SplineSpec};
use super::spline::{Cubic, Parameter, Spline};
use crate::error::{Error, Result, try_with_capacity};
use crate::math::{Lanes, MAX_HEIGHT, sin_cos_degrees};

/// The longest route, in metres.
pub const MAX_ROUTE_LENGTH: f64 = 5e6;
/// three.js's tangent is the chord between the parameters this far to each side.
const THREE_DELTA: f64 = 0.0001;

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
}

impl Pose {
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

/// The unit heading, the grade and the curvature, all in plan.
#[inline(always)]
fn in_plan(cubic: &Cubic, t: f64) -> ([f64; 2], f64, f64) {
    let (velocity, acceleration) = (cubic.velocity(t), cubic.acceleration(t));
    let per_speed = 1.0 / (velocity.x.squared() + velocity.z.squared()).sqrt();
    let [x, z] = [velocity.x * per_speed, velocity.z * per_speed];
    let curvature = (x * acceleration.z - z * acceleration.x) * per_speed.squared();
    ([x, z], velocity.y * per_speed + 0.0, curvature + 0.0)
}

#[derive(Debug)]
pub struct Curve {
    spline: Spline,
    ruler: Ruler,
    banking: Banking,
    index: Capsules,
    length: f64,
    /// With their heights over 0, even if they were given over the ground.
    points: Vec<Point>,
}

impl Curve {
    /// `ground_at` is asked only if the spline's heights are `relative`.
    pub fn new(spec: &SplineSpec, ground_at: impl Fn([f64; 2]) -> f64) -> Result<Self> {
        let mut points = try_with_capacity(spec.points.len(), "points")?;
        for (n, &Point([x, y, z])) in spec.points.iter().enumerate() {
            let y = if spec.relative { ground_at([x, z]) + y } else { y };
            if y.abs() > MAX_HEIGHT {
                let cause = format!(
                    "a height of {y} m is beyond the limit of ±1e6; give x, y, z with y up"
                );
                return Err(Error::limit(format_args!("points[{n}][1]"), cause));
            }
            points.push(DVec3::new(x, y, z));
        }
        check_length(points.windows(2).map(|leg| leg[0].distance(leg[1])).sum())?;
        let spline = Spline::new(spec, &points)?;
        let too_few = || Error::input("divisions", "too few to measure this spline; give more");
        let ruler = match spec.divisions {
            Some(count) => Ruler::Table(Table::new(&spline, count)?.ok_or_else(too_few)?),
            None => Ruler::Exact(Exact::new(&spline)?),
        };
        let (index, length) = (Capsules::new(&spline)?, ruler.length());
        check_length(length)?;
        let points = points.into_iter().map(|point| Point(point.into())).collect();
        let level = Self { spline, ruler, banking: Banking::Constant(0.0), index, length, points };
        let shape = Shape {
            length,
            closed: spec.closed,
            points: (0..level.spline.cubics.len()).map(|cubic| level.distance((cubic, 0.0))),
            curvature: |s| level.pose(s).curvature,
        };
        Ok(Self { banking: Banking::new(&spec.bank, shape)?, ..level })
    }

    #[inline(always)]
    pub fn length(&self) -> f64 {
        self.length
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    #[inline(always)]
    pub fn closed(&self) -> bool {
        self.spline.closed
    }

    /// Brings any distance onto the curve: round a loop, or to the nearer end.
    #[inline(always)]
    pub fn hold(&self, s: f64) -> f64 {
        if self.closed() && !(0.0..=self.length).contains(&s) {
            let rest = s % self.length;
            return if rest < 0.0 { rest + self.length } else { rest + 0.0 };
        }
        s.at_least(0.0).at_most(self.length)
    }

    #[inline(always)]
    fn parameter(&self, s: f64) -> Parameter {
        match &self.ruler {
            Ruler::Exact(exact) => exact.parameter(&self.spline, s),
            Ruler::Table(table) => self.spline.parameter(table.whole(s)),
        }
    }

    fn distance(&self, at: Parameter) -> f64 {
        self.ruler.distance(&self.spline, at)
    }

    /// The position and the unit tangent; with `divisions`, three.js's.
    #[inline(always)]
    pub fn point(&self, s: f64) -> [DVec3; 2] {
        let spline = &self.spline;
        let (index, t) = match &self.ruler {
            Ruler::Exact(exact) => exact.parameter(spline, s),
            Ruler::Table(table) => {
                let whole = table.whole(s);
                let behind = spline.at(spline.parameter((whole - THREE_DELTA).at_least(0.0)));
                let ahead = spline.at(spline.parameter((whole + THREE_DELTA).at_most(1.0)));
                // The chord has no length if it spans a whole coil, or rounds away far out.
                if ahead != behind {
                    return [spline.at(spline.parameter(whole)), (ahead - behind).normalize()];
                }
                spline.parameter(whole)
            }
        };
        [spline.cubics[index].at(t), spline.cubics[index].velocity(t).normalize()]
    }

    /// The frame is level until it is banked, so it cannot twist, nor jump where a loop closes.
    #[inline]
    pub fn pose(&self, s: f64) -> Pose {
        let ((index, t), bank) = (self.parameter(s), self.banking.at(s));
        let cubic = &self.spline.cubics[index];
        let (heading, grade, curvature) = in_plan(cubic, t);
        let forward = cubic.velocity(t).normalize();
        let mut right = DVec3::new(-heading[1], 0.0, heading[0]);
        let mut up = right.cross(forward);
        if bank != 0.0 {
            let [sine, cosine] = sin_cos_degrees(bank);
            (right, up) = (right * cosine - up * sine, up * cosine + right * sine);
        }
        let (right, up) = (right + 0.0, up + 0.0);
        Pose { position: cubic.at(t), forward, right, up, heading, grade, curvature, bank }
    }

    /// [`Curve::pose`] at any distance, brought onto the curve.
    pub fn pose_at(&self, s: f64) -> Pose {
        self.pose(self.hold(s))
    }

    /// The position at any distance, brought onto the curve.
    pub fn position_at(&self, s: f64) -> DVec3 {
        self.point(self.hold(s))[0]
    }

    /// The nearest point's distance along the curve, its position, and how far it is from `to`.
    pub fn nearest(&self, to: DVec3, axes: DVec3) -> (f64, DVec3, f64) {
        let (at, distance) = nearest(&self.spline, &self.index, to, axes);
        (self.distance(at), self.spline.at(at), distance)
    }

    /// Where `measure` of the grade and the curvature is greatest, and its value there.
    pub fn greatest(&self, measure: impl Fn(f64, f64) -> f64) -> [f64; 2] {
        const STEPS: u32 = 16;
        const ZOOMS: u32 = 8;
        let mut best = ((0, 0.0), f64::NEG_INFINITY);
        for (index, cubic) in self.spline.cubics.iter().enumerate() {
            let (mut from, mut to, mut own) = (0.0, 1.0, (0.0, f64::NEG_INFINITY));
            for _ in 0..ZOOMS {
                let step = (to - from) / f64::from(STEPS);
                for t in (0..=STEPS).map(|n| from + step * f64::from(n)) {
                    let (_, grade, curvature) = in_plan(cubic, t);
                    if measure(grade, curvature) > own.1 {
                        own = (t, measure(grade, curvature));
                    }
                }
                (from, to) = ((own.0 - step).at_least(0.0), (own.0 + step).at_most(1.0));
            }
            if own.1 > best.1 {
                best = ((index, own.0), own.1);
            }
        }
        [self.distance(best.0), best.1]
    }
}

fn check_length(length: f64) -> Result<()> {
    if length <= MAX_ROUTE_LENGTH {
        return Ok(());
    }
    Err(Error::limit("points", format!("{:.0} km is over the limit of 5000", length / 1e3)))
}
