//! How far one rail lies above the other, by distance.

use super::chainage::Chainage;
use super::spec::{CantPoint, CantSpec, Pivot};
use crate::error::{Error, Result, try_with_capacity};
use crate::math::atan_degrees;

/// The share of the base at which the track leans by nearly 45°.
const STEEPEST: f64 = 0.7;

#[derive(Debug)]
pub struct Cant {
    /// Each with its distance.
    points: Vec<(f64, CantPoint)>,
    base: f64,
    pivot: Pivot,
}

impl Cant {
    pub fn new(spec: &CantSpec, chainage: &Chainage) -> Result<Self> {
        let mut points: Vec<(f64, CantPoint)> = try_with_capacity(spec.points.len(), "points")?;
        for (n, &point) in spec.points.iter().enumerate() {
            let place = |key| format!("points[{n}].{key}");
            let s = chainage.locate(point.at).map_err(|error| error.under(place("at")))?;
            if points.last().is_some_and(|last| s < last.0) {
                return Err(Error::input(place("at"), "lies before the point before it"));
            }
            if point.cant.abs() > STEEPEST * spec.base {
                let cause = format_args!("{} is over 0.7 of the `base`; give metres", point.cant);
                return Err(Error::input(place("cant"), cause));
            }
            points.push((s, point));
        }
        Ok(Self { points, base: spec.base, pivot: spec.pivot })
    }

    /// In metres.
    pub fn at(&self, s: f64) -> f64 {
        let passed = self.points.partition_point(|point| point.0 <= s);
        match self.points[passed.saturating_sub(1)..] {
            [(from, before), (to, after), ..] if passed > 0 => {
                let [share, _] = before.transition.law((s - from) / (to - from));
                before.cant + (after.cant - before.cant) * share + 0.0
            }
            [(_, only), ..] => only.cant,
            [] => 0.0,
        }
    }

    /// The bank in degrees, and the metres by which the track's middle is lifted.
    pub fn lean(&self, cant: f64) -> [f64; 2] {
        if cant == 0.0 {
            return [0.0; 2];
        }
        let lift = match self.pivot {
            Pivot::Center => 0.0,
            Pivot::LowRail => 0.5 * cant.abs(),
            Pivot::HighRail => -0.5 * cant.abs(),
        };
        [atan_degrees(cant / (self.base * self.base - cant * cant).sqrt()), lift]
    }
}
