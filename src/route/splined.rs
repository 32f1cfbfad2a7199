//! A spline, by distance along it.

use glam::DVec3;

use super::bank::{Banking, Shape};
use super::capsules::Capsules;
use super::curve::{MAX_ROUTE_LENGTH, Pose, greatest};
use super::nearest::nearest;
use super::ruler::{Exact, Ruler, Table};
use super::spec::{Point, SplineSpec};
use super::spline::{Cubic, Parameter, Spline};
use crate::error::{Error, Result, try_with_capacity};
use crate::math::{Lanes, MAX_HEIGHT};

/// three.js's tangent is the chord between the parameters this far to each side.
const THREE_DELTA: f64 = 0.0001;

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
pub struct Splined {
    spline: Spline,
    ruler: Ruler,
    banking: Banking,
    pub(super) index: Capsules,
    length: f64,
    /// With their heights over 0, even if they were given over the ground.
    points: Vec<Point>,
}

impl Splined {
    /// `ground_at` is asked only if the spline's heights are `relative`.
    pub fn new(spec: &SplineSpec, ground_at: &dyn Fn([f64; 2]) -> f64) -> Result<Self> {
        let mut points = try_with_capacity(spec.points.len(), "points")?;
        for (n, &Point([x, y, z])) in spec.points.iter().enumerate() {
            let y = if spec.relative { ground_at([x, z]) + y } else { y };
            if y.abs() > MAX_HEIGHT {
                let cause = format_args!(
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
        let mut hulls = try_with_capacity(spline.cubics.len(), "points")?;
        hulls.extend(spline.cubics.iter().map(Cubic::hull));
        let (index, length) = (Capsules::new(&hulls, 0.0)?, ruler.length());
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

    #[inline]
    pub fn pose(&self, s: f64) -> Pose {
        let (index, t) = self.parameter(s);
        let cubic = &self.spline.cubics[index];
        let (heading, grade, curvature) = in_plan(cubic, t);
        let shape = [grade, curvature, self.banking.at(s)];
        Pose::new(cubic.at(t), cubic.velocity(t).normalize(), heading, shape)
    }

    /// The nearest point's distance along the curve, its position, and how far it is from `to`.
    pub fn nearest(&self, to: DVec3, axes: DVec3) -> (f64, DVec3, f64) {
        let (at, distance) = nearest(&self.spline, &self.index, to, axes);
        (self.distance(at), self.spline.at(at), distance)
    }

    pub fn greatest(&self, measure: &dyn Fn(f64, f64) -> f64) -> [f64; 2] {
        let (at, value) = greatest(self.spline.cubics.len(), &|index, t| {
            let (_, grade, curvature) = in_plan(&self.spline.cubics[index], t);
            measure(grade, curvature)
        });
        [self.distance(at), value]
    }
}

fn check_length(length: f64) -> Result<()> {
    if length <= MAX_ROUTE_LENGTH {
        return Ok(());
    }
    Err(Error::limit("points", format_args!("{:.0} km is over the limit of 5000", length / 1e3)))
}
