//! Catmull-Rom splines as cubics.
//!
//! Sums and products are in the order of three.js's `CatmullRomCurve3`, so that positions have its
//! bits. Uneven knots follow Yuksel, Schaefer and Keyser, *Parameterization and Applications of
//! Catmull-Rom Curves* (2011).

use glam::DVec3;

use super::spec::{Kind, SplineSpec};
use crate::error::{Error, Result, try_with_capacity};

/// Multiplying by this leaves a vector's x and z.
pub const PLAN: DVec3 = DVec3::new(1.0, 0.0, 1.0);
/// The least distance in plan between neighbouring points, in metres.
const SHORTEST_LEG: f64 = 0.001;
/// A route that turns by a right angle within 2⁻²⁰ of a leg has no heading there.
const CUSP_DEPTH: u32 = 20;

/// c₀ + c₁t + c₂t² + c₃t³, from one point at t = 0 to the next at t = 1.
#[derive(Clone, Copy, Debug)]
pub struct Cubic(pub [DVec3; 4]);

impl Cubic {
    fn hermite([from, to]: [DVec3; 2], [leaving, arriving]: [DVec3; 2]) -> Self {
        let square = from * -3.0 + to * 3.0 - leaving * 2.0 - arriving;
        Self([from, leaving, square, from * 2.0 - to * 2.0 + leaving + arriving])
    }

    #[inline(always)]
    pub fn at(&self, t: f64) -> DVec3 {
        let (Self([c0, c1, c2, c3]), square) = (*self, t * t);
        c0 + c1 * t + c2 * square + c3 * (square * t)
    }

    #[inline(always)]
    pub fn velocity(&self, t: f64) -> DVec3 {
        let Self([_, c1, c2, c3]) = *self;
        c1 + c2 * (2.0 * t) + c3 * (3.0 * t * t)
    }

    #[inline(always)]
    pub fn acceleration(&self, t: f64) -> DVec3 {
        self.0[2] * 2.0 + self.0[3] * (6.0 * t)
    }

    /// Its Bézier points, whose hull holds it.
    pub fn hull(&self) -> [DVec3; 4] {
        let Self([c0, c1, c2, _]) = *self;
        [c0, c0 + c1 / 3.0, c0 + (c1 * 2.0 + c2) / 3.0, self.at(1.0)]
    }

    /// Whether its speed in plan comes to nothing somewhere.
    fn stalls(&self) -> bool {
        fn between([a, b, c]: [DVec3; 3], depth: u32) -> bool {
            let (first, second) = ((a + b) * 0.5, (b + c) * 0.5);
            let middle = (first + second) * 0.5;
            if [a, b, c].iter().all(|velocity| velocity.dot(middle) > 0.0) {
                return false;
            }
            depth == CUSP_DEPTH
                || between([a, first, middle], depth + 1)
                || between([middle, second, c], depth + 1)
        }
        between([self.0[1], self.0[1] + self.0[2], self.velocity(1.0)].map(|v| v * PLAN), 0)
    }
}

/// A place on a spline: a cubic's index, and t along it.
pub type Parameter = (usize, f64);

#[derive(Debug)]
pub struct Spline {
    pub cubics: Vec<Cubic>,
    pub closed: bool,
}

impl Spline {
    /// Through `points`, which stand for those of `spec`.
    pub fn new(spec: &SplineSpec, points: &[DVec3]) -> Result<Self> {
        check_legs(points, spec.closed)?;
        let count = points.len();
        let legs = count - usize::from(!spec.closed);
        let mut cubics = try_with_capacity(legs, "points")?;
        for n in 0..legs {
            let [before, from, to, after] = [count - 1, 0, 1, 2].map(|k| points[(n + k) % count]);
            let before = if spec.closed || n > 0 { before } else { from - to + from };
            let after = if spec.closed || n + 2 < count { after } else { to - from + to };
            let cubic = Cubic::hermite([from, to], velocities(spec, [before, from, to, after]));
            if cubic.stalls() {
                let hint =
                    if spec.kind == Kind::Centripetal { "" } else { ", or use `centripetal`" };
                let cause = format_args!(
                    "on the way to points[{}] the route stands upright or turns back on itself, \
                     and has no heading; move a point aside{hint}",
                    (n + 1) % count
                );
                return Err(Error::input(format_args!("points[{n}]"), cause));
            }
            cubics.push(cubic);
        }
        Ok(Self { cubics, closed: spec.closed })
    }

    /// The place at `whole` from 0 to 1, in which every cubic has an equal share.
    #[inline(always)]
    pub fn parameter(&self, whole: f64) -> Parameter {
        let along = self.cubics.len() as f64 * whole;
        let index = along as u32;
        if (index as usize) < self.cubics.len() {
            return (index as usize, along - f64::from(index));
        }
        if self.closed { (0, 0.0) } else { (self.cubics.len() - 1, 1.0) }
    }

    #[inline(always)]
    pub fn at(&self, (index, t): Parameter) -> DVec3 {
        self.cubics[index].at(t)
    }
}

/// The velocities at the second and third of four points.
fn velocities(spec: &SplineSpec, [p0, p1, p2, p3]: [DVec3; 4]) -> [DVec3; 2] {
    let knot = |a: DVec3, b: DVec3| match spec.kind {
        Kind::Centripetal => a.distance(b).sqrt(),
        _ => a.distance(b),
    };
    if spec.kind == Kind::Catmullrom {
        return [(p2 - p0) * spec.tension, (p3 - p1) * spec.tension];
    }
    let (d0, d1, d2) = (knot(p0, p1), knot(p1, p2), knot(p2, p3));
    // glam is free to divide a vector by multiplying it.
    let over = |vector: DVec3, divisor: f64| vector.map(|part| part / divisor);
    [
        (over(p1 - p0, d0) - over(p2 - p0, d0 + d1) + over(p2 - p1, d1)) * d1,
        (over(p2 - p1, d1) - over(p3 - p1, d1 + d2) + over(p3 - p2, d2)) * d1,
    ]
}

fn check_legs(points: &[DVec3], closed: bool) -> Result<()> {
    let (least, what) = if closed { (3, "a closed") } else { (2, "a") };
    if points.len() < least {
        let cause = format_args!("is missing; {what} spline needs at least {least} points");
        return Err(Error::input(format_args!("points[{}]", points.len()), cause));
    }
    let last = points.len() - 1;
    let legs = (1..=last).map(|n| (n, n - 1, "the point before it"));
    let back = (last, 0, "points[0], to which a closed spline returns by itself");
    for (n, other, name) in legs.chain(closed.then_some(back)) {
        let leg = points[n] - points[other];
        let cause = if leg == DVec3::ZERO {
            format!("same as {name}; remove one")
        } else if leg.length() < SHORTEST_LEG {
            format!("within 1 mm of {name}; remove one")
        } else if (leg * PLAN).length() < SHORTEST_LEG {
            format!("straight above or below {name}; a route cannot be vertical, so move one aside")
        } else {
            continue;
        };
        return Err(Error::input(format_args!("points[{n}]"), cause));
    }
    Ok(())
}
