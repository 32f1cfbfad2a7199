//! The point of a spline that is nearest to another.
//!
//! Along a cubic, the squared distance's derivative is a quintic. The signs of its Bernstein
//! coefficients isolate every local minimum (Schneider, *Solving the Nearest-Point-on-Curve
//! Problem*, 1990), and Newton's method finds each. The answer is the least of them all; the index
//! only leaves out cubics that cannot hold it.

use glam::DVec3;

use super::capsules::Capsules;
use super::spline::{Cubic, Parameter, Spline};
use crate::math::{Lanes, polynomial};

/// Minima whose distances are within this many metres tie.
const TIE: f64 = 1e-9;
/// Minima within 2⁻²⁴ of a cubic count as one.
const MAX_DEPTH: u32 = 24;
/// After a step this short, Newton's next would change no bit.
const LAST_STEP: f64 = 1e-9;
const MAX_STEPS: u32 = 64;
/// A minimum this close before a loop's end is at its start.
const SEAM: f64 = 1e-12;

/// The nearest place and its distance, counting only the axes in which `axes` is 1.
pub fn nearest(spline: &Spline, index: &Capsules, to: DVec3, axes: DVec3) -> (Parameter, f64) {
    let (mut best, mut least, mut second) = ((0, 0.0), f64::INFINITY, f64::INFINITY);
    index.search(to, axes, &mut |cubic| {
        minima(spline, cubic, to, axes, &mut |at, distance| {
            second = second.lesser(distance.greater(least));
            if distance < least {
                (best, least) = (at, distance);
            }
        });
        least
    });
    if least == f64::INFINITY {
        // A loop so small and far away that every point of it is as near.
        return (best, ((spline.at(best) - to) * axes).length());
    }
    let mut found = (best, least);
    if second <= least + TIE {
        index.search(to, axes, &mut |cubic| {
            minima(spline, cubic, to, axes, &mut |at, distance| {
                if distance <= least + TIE && at < found.0 {
                    found = (at, distance);
                }
            });
            least
        });
    }
    found
}

/// Gives `found` each local minimum of the distance along one cubic.
#[inline]
fn minima(
    spline: &Spline,
    index: usize,
    to: DVec3,
    axes: DVec3,
    found: &mut impl FnMut(Parameter, f64),
) {
    let (cubic, last) = (&spline.cubics[index], index + 1 == spline.cubics.len());
    let [c0, c1, c2, c3] = [cubic.0[0] - to, cubic.0[1], cubic.0[2], cubic.0[3]].map(|c| c * axes);
    // Half the derivative of the squared distance, in powers of t.
    let slope = [
        c0.dot(c1),
        2.0 * c0.dot(c2) + c1.dot(c1),
        3.0 * (c0.dot(c3) + c1.dot(c2)),
        4.0 * c1.dot(c3) + 2.0 * c2.dot(c2),
        5.0 * c2.dot(c3),
        3.0 * c3.dot(c3),
    ];
    let [p0, p1, p2, p3, p4, p5] = slope;
    let mut control = [
        p0,
        p0 + 0.2 * p1,
        p0 + 0.4 * p1 + 0.1 * p2,
        p0 + 0.6 * p1 + 0.3 * p2 + 0.1 * p3,
        p0 + 0.8 * p1 + 0.6 * p2 + 0.4 * p3 + 0.2 * p4,
        p0 + p1 + p2 + p3 + p4 + p5,
    ];
    if spline.closed || !last {
        // Both cubics must see one sign where they meet, or a minimum there could be lost.
        let Cubic([start, leaving, ..]) = spline.cubics[if last { 0 } else { index + 1 }];
        let shared = ((start - to) * axes).dot(leaving * axes);
        if (shared > 0.0) != (control[5] > 0.0) {
            control[5] = shared;
        }
    }
    let mut offer = |t: f64| {
        let at = if spline.closed && last && t > 1.0 - SEAM { (0, 0.0) } else { (index, t) };
        found(at, Cubic([c0, c1, c2, c3]).at(t).length());
    };
    if !spline.closed && index == 0 && control[0] > 0.0 {
        offer(0.0);
    }
    isolate(&slope, control, [0.0, 1.0], 0, &mut offer);
    if !spline.closed && last && control[5] <= 0.0 {
        offer(1.0);
    }
}

/// Finds where `slope` turns positive between `low` and `high`, over which it has `control`.
fn isolate(
    slope: &[f64; 6],
    mut control: [f64; 6],
    [low, high]: [f64; 2],
    depth: u32,
    found: &mut impl FnMut(f64),
) {
    let changes = control.windows(2).filter(|pair| (pair[0] > 0.0) != (pair[1] > 0.0)).count();
    if changes <= 1 || depth == MAX_DEPTH {
        if control[0] <= 0.0 && control[5] > 0.0 {
            let guess = low + (high - low) * (control[0] / (control[0] - control[5]));
            found(solve(slope, guess, low, high));
        }
        return;
    }
    let (mut first, middle) = (control, 0.5 * (low + high));
    for (round, first) in first.iter_mut().enumerate().skip(1) {
        for n in 0..6 - round {
            control[n] = 0.5 * (control[n] + control[n + 1]);
        }
        *first = control[0];
    }
    isolate(slope, first, [low, middle], depth + 1, found);
    isolate(slope, control, [middle, high], depth + 1, found);
}

/// Newton's method, which bisects instead of leaving its bracket.
fn solve(slope: &[f64; 6], mut t: f64, mut low: f64, mut high: f64) -> f64 {
    let bend = [slope[1], 2.0 * slope[2], 3.0 * slope[3], 4.0 * slope[4], 5.0 * slope[5]];
    for _ in 0..MAX_STEPS {
        let (value, rate) = (polynomial(slope, t), polynomial(&bend, t));
        (low, high) = if value > 0.0 { (low, t) } else { (t, high) };
        let next = if rate > 0.0 { t - value / rate } else { f64::INFINITY };
        if (next - t).abs() < LAST_STEP {
            return next.at_least(low).at_most(high);
        }
        t = if low < next && next < high { next } else { 0.5 * (low + high) };
    }
    t
}
