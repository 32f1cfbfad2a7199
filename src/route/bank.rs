//! How a spline leans, as angles at some distances with ramps between.

use super::spec::{Balanced, Bank};
use crate::error::{Error, Result, try_with_capacity};
use crate::math::{Lanes, Marks, atan_degrees, smoothstep};

/// In metres per second squared.
const GRAVITY: f64 = 9.806_65;
/// The curvatures, a quarter of `ease` apart, whose mean a balanced bank follows.
const WINDOW: i64 = 4;

#[derive(Debug)]
pub enum Banking {
    Constant(f64),
    Ramps { marks: Marks, degrees: Vec<f64>, eased: bool },
}

/// What a bank is worked out from.
pub struct Shape<P, C> {
    pub length: f64,
    pub closed: bool,
    /// The distance of each point.
    pub points: P,
    /// The curvature at a distance.
    pub curvature: C,
}

impl Banking {
    pub fn new(
        bank: &Bank,
        shape: Shape<impl ExactSizeIterator<Item = f64>, impl Fn(f64) -> f64>,
    ) -> Result<Self> {
        match bank {
            Bank::Constant(angle) => Ok(Self::Constant(angle.0)),
            Bank::AtPoints(angles) => {
                let points = shape.points.len() + usize::from(!shape.closed);
                if angles.len() != points {
                    let cause = format_args!("has {} angles for {points} points", angles.len());
                    return Err(Error::input("bank", cause));
                }
                let marks = Marks::new(shape.points.chain([shape.length]).collect())?;
                let degrees = angles.iter().chain(shape.closed.then(|| &angles[0])).map(|a| a.0);
                Ok(Self::Ramps { marks, degrees: degrees.collect(), eased: true })
            }
            Bank::Balanced(balanced) => Self::balanced(balanced, &shape),
        }
    }

    /// A spline's curvature jumps at its points, so the bank follows a running mean.
    fn balanced<P>(spec: &Balanced, shape: &Shape<P, impl Fn(f64) -> f64>) -> Result<Self> {
        let count = (shape.length / spec.ease * WINDOW as f64).floor() as i64 + 1;
        let at = |n: f64| n / count as f64 * shape.length;
        let mut marks = try_with_capacity(count as usize + 1, "bank")?;
        let mut degrees = try_with_capacity(count as usize + 1, "bank")?;
        for n in 0..=count {
            let held =
                |k: i64| if shape.closed { k.rem_euclid(count) } else { k.clamp(0, count - 1) };
            let curvature = |k| (shape.curvature)(at(held(k) as f64 + 0.5));
            let sum = (n - WINDOW / 2..n + WINDOW / 2).fold(0.0, |sum, k| sum + curvature(k));
            let lean = atan_degrees(spec.speed.squared() * (sum / WINDOW as f64) / GRAVITY);
            marks.push(at(n as f64));
            degrees.push(lean.at_least(-spec.max).at_most(spec.max) + 0.0);
        }
        Ok(Self::Ramps { marks: Marks::new(marks)?, degrees, eased: false })
    }

    /// In degrees.
    #[inline]
    pub fn at(&self, s: f64) -> f64 {
        match self {
            Self::Constant(degrees) => *degrees,
            Self::Ramps { marks, degrees, eased } => {
                let (index, share) = marks.between(s);
                let (from, to) = (degrees[index], degrees[(index + 1).min(degrees.len() - 1)]);
                from + (to - from) * if *eased { smoothstep(share) } else { share }
            }
        }
    }
}
