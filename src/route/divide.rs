//! Divides a part of a curve into straight pieces, by Douglas and Peucker's method (1973).

use glam::DVec3;

use super::curve::{Curve, Pose};
use crate::error::{Result, try_push, try_with_capacity};
use crate::math::{Lanes, even};

/// The samples that are simplified together. It bounds the time and the memory.
const WINDOW: u64 = 4096;
/// The share of the tolerance that is allowed at samples. The rest is for what lies between them.
const AT_SAMPLES: f64 = 0.8;

/// The steps that dividing a metre costs, at a tolerance of 1 cm.
pub const DIVIDING: f64 = 2000.0;

/// Rails are sampled as for a curve of this radius at most, in metres.
const WIDE: f64 = 100.0;

/// A distance, and how the curve lies there.
pub type Ring = (f64, Pose);

/// The rings from one end of `span` to the other, between which straight lines miss by at most
/// `tolerance`, for all that lies within `extent` of the curve, across and upward.
pub fn divide(
    curve: &Curve,
    span: [f64; 2],
    extent: [f64; 2],
    tolerance: f64,
) -> Result<Vec<Ring>> {
    simplified(&|s| curve.pose_at(s), span, (4.0 * tolerance).sqrt(), extent, tolerance)
}

/// As [`divide`], for rails: they are lifted by the cant, and their curves are wide.
pub fn divide_finely(
    curve: &Curve,
    span: [f64; 2],
    extent: [f64; 2],
    tolerance: f64,
) -> Result<Vec<Ring>> {
    let sharpness = |s| curve.pose_at(s).curvature.abs();
    let sharpest = even(span, 4.0).into_iter().map(sharpness).fold(1.0 / WIDE, f64::greater);
    // Between samples, an arc misses its chord by a tenth of the tolerance.
    let step = (0.8 * tolerance / sharpest).sqrt().at_least((4.0 * tolerance).sqrt());
    simplified(&|s| curve.pose_at(s).lifted(), span, step, extent, tolerance)
}

fn simplified(
    pose_at: &dyn Fn(f64) -> Pose,
    [from, to]: [f64; 2],
    step: f64,
    extent: [f64; 2],
    tolerance: f64,
) -> Result<Vec<Ring>> {
    let count = ((to - from) / step).floor() as u64 + 1;
    let ring = |n: u64| {
        let s = if n == count { to } else { from + (to - from) * (n as f64 / count as f64) };
        (s, pose_at(s))
    };
    let mut samples = try_with_capacity(count.min(WINDOW) as usize + 1, "rings")?;
    let mut kept = vec![ring(0)];
    for first in (0..count).step_by(WINDOW as usize) {
        samples.clear();
        samples.extend((first..=count.min(first + WINDOW)).map(ring));
        let mut waiting = vec![[0, samples.len() - 1]];
        while let Some([a, b]) = waiting.pop() {
            let (mut worst, mut most) = (None, AT_SAMPLES * tolerance);
            let (start, end) = (&samples[a].1, &samples[b].1);
            for (n, (_, own)) in samples.iter().enumerate().take(b).skip(a + 1) {
                let share = (n - a) as f64 / (b - a) as f64;
                let miss = |start: DVec3, end: DVec3, own: DVec3| {
                    (own - (start + (end - start) * share)).length()
                };
                let missed = miss(start.position, end.position, own.position)
                    + miss(start.right, end.right, own.right) * extent[0]
                    + miss(start.up, end.up, own.up) * extent[1];
                if missed > most {
                    (worst, most) = (Some(n), missed);
                }
            }
            match worst {
                Some(n) => waiting.extend([[n, b], [a, n]]),
                None => try_push(&mut kept, samples[b], "rings")?,
            }
        }
    }
    Ok(kept)
}
