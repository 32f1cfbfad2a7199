//! Small changes to a curve's height and cross slope, by which it meets another route without a step.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::curve::{MAX_ROUTE_LENGTH, Pose};
use crate::error::{Error, Result};
use crate::math::{Lanes, atan_degrees};

/// The most that a route is raised or lowered, in metres, and the most that its cross slope changes.
pub const MAX_LIFT: f64 = 10.0;
pub const MAX_TILT: f64 = 1.0;
/// The least distance between two adjustments, in metres.
const CLOSEST: f64 = 0.01;

/// How a route is bent at one distance. It changes evenly from each to the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Adjustment {
    /// The distance from the route's start, in metres.
    #[cfg_attr(schema, schemars(range(min = -MAX_ROUTE_LENGTH, max = MAX_ROUTE_LENGTH)))]
    pub s: f64,
    /// How far the route is raised there, in metres.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = -MAX_LIFT, max = MAX_LIFT)))]
    pub lift: f64,
    /// How much more it rises for each metre to the right.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = -MAX_TILT, max = MAX_TILT)))]
    pub tilt: f64,
}

/// Refuses a list that is out of order.
pub fn check(all: &[Adjustment]) -> Result<()> {
    match all.windows(2).position(|pair| pair[1].s - pair[0].s < CLOSEST) {
        Some(n) => Err(Error::input(
            format_args!("adjust[{}].s", n + 1),
            format_args!("is not at least {CLOSEST} m past the one before it"),
        )),
        None => Ok(()),
    }
}

/// `pose`, which lies at the distance `s`, as `all` bend it. Before the first and after the last it stays.
pub fn adjusted(all: &[Adjustment], s: f64, pose: Pose) -> Pose {
    if all.len() < 2 || s < all[0].s || s > all[all.len() - 1].s {
        return pose;
    }
    let next = all.partition_point(|own| own.s <= s).min(all.len() - 1);
    let (from, to) = (all[next - 1], all[next]);
    if [from.lift, from.tilt, to.lift, to.tilt] == [0.0; 4] {
        return pose;
    }
    let (share, climb) = ((s - from.s) / (to.s - from.s), to.lift - from.lift);
    let grade = pose.grade + climb / (to.s - from.s);
    let cross_slope = pose.cross_slope() + from.tilt + (to.tilt - from.tilt) * share;
    let bank = atan_degrees(-cross_slope / (1.0 + grade.squared()).sqrt());
    let position = pose.position + DVec3::Y * (from.lift + climb * share);
    let forward = DVec3::new(pose.heading[0], grade, pose.heading[1]).normalize();
    Pose {
        lift: pose.lift,
        ..Pose::new(position, forward, pose.heading, [grade, pose.curvature, bank])
    }
}
