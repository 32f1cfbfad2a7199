//! A route as a polyline with few points, by Douglas and Peucker's method (1973).

use glam::DVec3;

use super::{Along, Route};
use crate::error::{Error, Result, try_push, try_with_capacity};
use crate::math::{Lanes, sort_by_number};

/// The points that are simplified together. It bounds the time.
const WINDOW: usize = 1 << 17;

impl Route {
    /// The distances of the points that a polyline needs, so that every metre of the route, and each
    /// end of an alignment's elements and vertical curves, lies within `tolerance` of it in space.
    ///
    /// # Errors
    /// If `tolerance` is below 0 or not a number.
    pub fn polyline(&self, tolerance: f64) -> Result<Vec<f64>> {
        let joints = || self.curve().alignment().into_iter().flat_map(|own| own.joints());
        let metres = self.length() as usize + 1;
        let mut all = try_with_capacity(metres + 1 + joints().count(), "route")?;
        all.extend((0..metres).map(|n| n as f64).chain(joints()).chain([self.length()]));
        sort_by_number(&mut all, |&s| s);
        all.dedup();
        self.simplify(&all, tolerance)
    }

    /// As [`Route::polyline`], among the points at some distances. The first and the last are kept.
    ///
    /// # Errors
    /// As there, and if a distance is not a finite number.
    pub fn simplify(&self, at: &[f64], tolerance: f64) -> Result<Vec<f64>> {
        if !(0.0..=f64::MAX).contains(&tolerance) {
            let cause = format_args!("{tolerance} is not a distance of 0 or more");
            return Err(Error::argument("tolerance", cause));
        }
        let mut points = try_with_capacity(at.len(), "at")?;
        points.extend(self.distances(Along::Distance, at)?.map(|s| self.curve().position_at(s)));
        let mut kept = at[..at.len().min(1)].to_vec();
        for first in (0..at.len().saturating_sub(1)).step_by(WINDOW) {
            let mut waiting = vec![[first, (first + WINDOW).min(at.len() - 1)]];
            while let Some([a, b]) = waiting.pop() {
                match furthest(&points[a..=b], tolerance) {
                    Some(n) => waiting.extend([[a + n, b], [a, a + n]]),
                    None => try_push(&mut kept, at[b], "at")?,
                }
            }
        }
        Ok(kept)
    }
}

/// The point that is furthest from the line between the first and the last, if over `tolerance`.
fn furthest(points: &[DVec3], tolerance: f64) -> Option<usize> {
    let chord = points[points.len() - 1] - points[0];
    let per_length = 1.0 / chord.length_squared().at_least(1e-30);
    let (mut worst, mut most) = (None, tolerance * tolerance);
    for n in 1..points.len() - 1 {
        let offset = points[n] - points[0];
        let share = (offset.dot(chord) * per_length).at_least(0.0).at_most(1.0);
        let miss = (offset - chord * share).length_squared();
        if miss > most {
            (worst, most) = (Some(n), miss);
        }
    }
    worst
}
