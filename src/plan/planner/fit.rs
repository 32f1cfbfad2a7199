//! From a search's way to intersection points.
//!
//! Some of the way's tangents become the straights. Each two that follow each other hold one curve between
//! them, so the choice is a shortest path: few curves, each near the way and wide enough.

use glam::DVec2;

use super::corner::{Corner, SHARPEST};
use super::search::Waypoint;
use crate::math::{Lanes, Pair};
use crate::route::plan::Standards;

/// The most waypoints that one curve spans.
const SPAN: usize = 48;
/// What each waypoint costs.
pub const STEPS: u64 = 8 * (SPAN * SPAN) as u64;
/// A curve is worth missing one waypoint by this share of a step.
const EACH: f64 = 0.3;
/// The cost of a metre that a curve lacks, in square metres that the line misses a waypoint by.
const TIGHT: f64 = 300.0;

/// Evens out the search's whole turns. The ends stay.
fn smoothed(way: &[Waypoint]) -> Vec<Waypoint> {
    let mut smooth = way.to_vec();
    for (n, three) in way.windows(3).enumerate() {
        smooth[n + 1].at =
            three[1].at.midpoint(three[0].at.midpoint(three[2].at)).midpoint(three[1].at);
        smooth[n + 1].heading = (three[2].at - three[0].at).normalize_or(three[1].heading);
    }
    smooth
}

/// The corners between the first and the last tangent of `way`, and what they cost.
fn link(way: &[Waypoint], standards: &Standards, each: f64) -> (f64, [Option<Corner>; 2]) {
    let (from, to) = (way[0], way[way.len() - 1]);
    let (chord, sine) = (to.at - from.at, from.heading.perp_dot(to.heading));
    let [before, after] =
        [chord.perp_dot(to.heading), from.heading.perp_dot(chord)].both(|own| own / sine);
    let lack =
        |corner: &Corner, room: f64| TIGHT * (corner.needs(standards)[0] - room).at_least(0.0);
    let misses = |distance: &dyn Fn(DVec2) -> f64| {
        way.iter().fold(0.0, |sum, own| sum + distance(own.at).squared())
    };
    if sine.abs() > 1e-6 && before > 0.0 && after > 0.0 {
        let (mut corner, tangent) =
            (Corner::new(from.at + from.heading * before, 0.0), before.lesser(after));
        corner.bend(from.heading, to.heading);
        let radius = tangent * (1.0 + from.heading.dot(to.heading)) / sine.abs();
        let [start, end] = [corner.at - from.heading * tangent, corner.at + to.heading * tangent];
        let center = start + from.heading.perp() * (radius * sine.signum());
        let missed = misses(&|at| match [
            (at - start).dot(from.heading) < 0.0,
            (at - end).dot(to.heading) > 0.0,
        ] {
            [true, false] => from.heading.perp_dot(at - start),
            [false, true] => to.heading.perp_dot(at - end),
            _ => at.distance(center) - radius,
        });
        corner.radius =
            (radius * (1.0 - 0.5 * standards.transition / tangent)).greater(standards.radius);
        let cost = if corner.turn < 0.8 * SHARPEST {
            each + missed + lack(&corner, tangent)
        } else {
            f64::MAX
        };
        return (cost, [Some(corner), None]);
    }
    // The tangents do not meet between the two, so it takes a curve each way.
    let quarter = 0.25 * chord.length();
    let mut pair = [from.at + from.heading * quarter, to.at - to.heading * quarter]
        .both(|at| Corner::new(at, standards.radius));
    let across = (pair[1].at - pair[0].at).normalize_or(from.heading);
    pair[0].bend(from.heading, across);
    pair[1].bend(across, to.heading);
    let missed = misses(&|at| across.perp_dot(at - pair[0].at));
    let is_smooth = pair.iter().all(|own| own.turn < 0.5 * SHARPEST) || way.len() == 2;
    (
        if is_smooth {
            pair.iter().fold(missed, |sum, own| sum + each + lack(own, quarter))
        } else {
            f64::MAX
        },
        pair.both(Some),
    )
}

/// The corners between a leg's gates. The first and the last lie on the tangents of its ends.
pub fn fit(way: &[Waypoint], standards: &Standards) -> Vec<Corner> {
    let way = smoothed(way);
    let each = (EACH * way[0].at.distance(way[1].at)).squared();
    let mut best = vec![(0.0, 0, [None; 2])];
    for last in 1..way.len() {
        let links = (last.saturating_sub(SPAN)..last).map(|first| {
            let (cost, corners) = link(&way[first..=last], standards, each);
            (best[first].0 + cost, first, corners)
        });
        let cheapest = links.reduce(|best, own| if own.0 < best.0 { own } else { best });
        best.extend(cheapest);
    }
    let (mut corners, mut last) = (Vec::new(), way.len() - 1);
    while last > 0 {
        corners.extend(best[last].2.iter().rev().flatten());
        last = best[last].1;
    }
    corners.reverse();
    corners
}
