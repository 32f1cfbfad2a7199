//! Finds where two routes cross on the level, and where a road ends on another.

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::budget::Budget;
use crate::error::Result;
use crate::math::Lanes;
use crate::route::Route;
use crate::route::curve::{Curve, Pose};
use crate::route::fittings::TrackStyle;
use crate::route::line::network::{MAX_KINK, MAX_MISS};
use crate::route::spline::PLAN;

/// Routes whose heights differ by more metres than this pass each other, and do not meet.
pub const STEP: f64 = 1.0;
/// The sine of the least angle at which two routes cross: 4°. At less, they run along each other.
const LEAST_CROSSING: f64 = 0.07;
/// The shortest stride along a route, in metres, and the halvings of one that find a crossing.
const STRIDE: f64 = 1.0;
const HALVINGS: u32 = 36;

/// A place where a route meets an earlier one.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// The distance along the later route, and along the earlier.
    pub s: [f64; 2],
    /// Whether one only goes on from the other's end, in line with it.
    pub is_smooth: bool,
}

/// The place on one curve that is nearest in plan to a pose of another.
pub struct Sighting {
    pub s: f64,
    pub pose: Pose,
    /// The metres between the two, in plan.
    pub apart: f64,
    /// How far the other pose lies to its right.
    pub right: f64,
}

pub fn sight(curve: &Curve, from: DVec3, budget: &Budget) -> Result<Sighting> {
    budget.spend_with(|| curve.nearest_steps(from, PLAN))?;
    let (s, _, apart) = curve.nearest(from, PLAN);
    let pose = curve.pose(s);
    let right = DVec2::from(pose.heading).perp_dot((from - pose.position).xz());
    Ok(Sighting { s, pose, apart, right })
}

fn sine_between(poses: [&Pose; 2]) -> f64 {
    DVec2::from(poses[0].heading).perp_dot(poses[1].heading.into()).abs()
}

/// `curve` is the later route's, as it lies before any junction has bent it.
pub fn contacts(
    later: &Route,
    curve: &Curve,
    earlier: &Route,
    budget: &Budget,
) -> Result<Vec<Contact>> {
    let mut found = Vec::new();
    if [later, earlier].iter().all(|route| route.spec().track.style != TrackStyle::Rail) {
        found.extend(ends_on(curve, earlier.curve(), earlier.formation()[0], budget)?);
        let theirs = ends_on(earlier.curve(), curve, later.formation()[0], budget)?;
        found.extend(theirs.into_iter().map(|own| Contact { s: [own.s[1], own.s[0]], ..own }));
    }
    // A crossing comes first, as it is exact where a road runs a little past the middle of another.
    let mut all = crossings(curve, earlier.curve(), budget)?;
    let same = 0.5 * (later.formation()[0] + earlier.formation()[0]);
    for contact in found {
        if all.iter().all(|own| (0..2).any(|n| (own.s[n] - contact.s[n]).abs() > same)) {
            all.push(contact);
        }
    }
    Ok(all)
}

/// The ends of `curve` that lie on the formation of `other`, which has some `width`.
fn ends_on(curve: &Curve, other: &Curve, width: f64, budget: &Budget) -> Result<Vec<Contact>> {
    let mut found = Vec::new();
    for end in [0.0, curve.length()].into_iter().filter(|_| !curve.closed()) {
        let pose = curve.pose(end);
        let seen = sight(other, pose.position, budget)?;
        if seen.apart <= 0.5 * width && (seen.pose.position.y - pose.position.y).abs() <= STEP {
            let is_smooth = seen.pose.position.distance(pose.position) <= MAX_MISS
                && sine_between([&pose, &seen.pose]) <= MAX_KINK
                && seen.s.lesser(other.length() - seen.s) <= MAX_MISS;
            found.push(Contact { s: [end, seen.s], is_smooth });
        }
    }
    Ok(found)
}

fn crossings(curve: &Curve, other: &Curve, budget: &Budget) -> Result<Vec<Contact>> {
    let look = |s: f64| sight(other, curve.position_at(s), budget);
    let (mut found, mut s, mut last) = (Vec::new(), 0.0, look(0.0)?);
    while s < curve.length() {
        // Nothing is crossed within the distance to the nearest point.
        let next = (s + (last.apart - STRIDE).at_least(STRIDE)).lesser(curve.length());
        let (seen, side) = (look(next)?, last.right > 0.0);
        let is_steep = sine_between([&curve.pose(next), &seen.pose]) > 0.5 * LEAST_CROSSING;
        if (seen.right > 0.0) != side && seen.apart + last.apart <= 1.01 * STRIDE && is_steep {
            let (mut before, mut after) = (s, next);
            for _ in 0..HALVINGS {
                let middle = 0.5 * (before + after);
                *(if (look(middle)?.right > 0.0) == side { &mut before } else { &mut after }) =
                    middle;
            }
            let (pose, there) = (curve.pose(after), look(after)?);
            let is_inner =
                |own: &Curve, s: f64| own.closed() || s.lesser(own.length() - s) > MAX_MISS;
            if there.apart <= MAX_MISS
                && (pose.position.y - there.pose.position.y).abs() <= STEP
                && sine_between([&pose, &there.pose]) >= LEAST_CROSSING
                && is_inner(curve, after)
                && is_inner(other, there.s)
            {
                found.push(Contact { s: [after, there.s], is_smooth: false });
            }
        }
        (s, last) = (next, seen);
    }
    Ok(found)
}
