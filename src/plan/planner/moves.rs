//! The small changes that are tried on a line's corners.

use std::ops::Range;

use glam::DVec2;

use super::brief::Brief;
use super::corner::{Corner, SHARPEST, shape};
use crate::math::{Lanes, Pair};

/// The widest radius that is tried, as a multiple of the least.
const WIDEST: f64 = 30.0;

/// Each takes a size in metres, with a sign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// Along the leg before it, or the one after.
    Slide(usize),
    /// Outward, with its radius changed so that the middle of its curve stays.
    Sharpen,
    Push,
    /// With the next, so that the straight between them moves sideways.
    Shift,
    /// With its curve.
    Widen,
    Remove,
    /// With the next, into one.
    Merge,
    /// Into two, each with a part of its turn.
    Split,
    /// A new one in the straight after it.
    Kink,
}

impl Move {
    pub const NUDGES: [Self; 6] =
        [Self::Push, Self::Slide(0), Self::Slide(1), Self::Shift, Self::Widen, Self::Sharpen];

    /// Changes the corner `n`, and returns the range of those that have moved.
    fn make(
        self,
        corners: &mut Vec<Corner>,
        n: usize,
        size: f64,
        brief: &Brief,
    ) -> Option<Range<usize>> {
        let (own, next, least) = (corners[n], *corners.get(n + 1)?, brief.standards.radius);
        let leaving = (next.at - own.at).normalize();
        if self == Self::Kink {
            let straight = own.at.distance(next.at) - own.tangents[1] - next.tangents[0];
            let middle = own.at + leaving * (own.tangents[1] + 0.5 * straight);
            corners.insert(n + 1, Corner::new(middle + leaving.perp() * size, 2.0 * least));
            return (straight > 2.0 * brief.standards.transition + 0.2 * least)
                .then_some(n + 1..n + 2);
        }
        let arriving = (own.at - corners.get(n.checked_sub(1)?).filter(|_| own.gate.is_none())?.at)
            .normalize();
        let (outward, sine) =
            ((arriving - leaving).normalize_or(leaving.perp()), arriving.perp_dot(leaving));
        // How far the middle of its curve lies from it, for each metre of its radius.
        let bulge = (2.0 / (arriving + leaving).length() - 1.0).at_least(1e-6);
        let radius = own.radius.greater(own.least_radius(&brief.standards));
        let widened = |by: f64| {
            (radius + by / bulge)
                .greater(0.6 * radius)
                .lesser(1.6 * radius)
                .greater(least)
                .lesser(WIDEST * least)
        };
        let along = |sine: f64| size / sine.abs().at_least(0.25);
        match self {
            Self::Push => corners[n].at += outward * size,
            Self::Slide(leg) => corners[n].at += [arriving, leaving][leg] * along(sine),
            Self::Widen => corners[n].radius = Some(widened(size)).filter(|&own| own != radius)?,
            Self::Sharpen => {
                corners[n].radius = Some(widened(size)).filter(|&own| own != radius)?;
                corners[n].at += outward * (bulge * (widened(size) - radius));
            }
            Self::Remove => {
                corners.remove(n);
                return Some(n..n);
            }
            Self::Split => {
                let reach = own.tangents[0] * 0.5 + size.abs() * 0.5;
                corners[n].at -= arriving * reach;
                corners.insert(n + 1, Corner::new(own.at + leaving * reach, own.radius));
                return (own.turn > 0.4).then_some(n..n + 2);
            }
            Self::Shift | Self::Merge | Self::Kink => {
                let onward =
                    (corners.get(n + 2).filter(|_| next.gate.is_none())?.at - next.at).normalize();
                if self == Self::Shift {
                    let way = |leg: DVec2| match leaving.perp_dot(leg) {
                        sine if sine.abs() > 0.25 => leg / sine,
                        _ => leaving.perp(),
                    };
                    corners[n].at += way(arriving) * size;
                    corners[n + 1].at += way(onward) * size;
                    return Some(n..n + 2);
                }
                let reach = (next.at - own.at).perp_dot(onward) / arriving.perp_dot(onward);
                let is_between = (0.0..3.0 * own.at.distance(next.at)).contains(&reach)
                    && sine * leaving.perp_dot(onward) > 0.0;
                let at =
                    if is_between { own.at + arriving * reach } else { own.at.midpoint(next.at) };
                let half =
                    (arriving - onward).length() / (arriving + onward).length().at_least(1e-6);
                let tangent = (at.distance(own.at) + own.tangents[0])
                    .lesser(at.distance(next.at) + next.tangents[1]);
                let radius = (tangent - 0.5 * brief.standards.transition) / half.at_least(1e-6);
                corners.splice(
                    n..n + 2,
                    [Corner::new(at, radius.greater(least).lesser(WIDEST * least))],
                );
            }
        }
        Some(n..n + 1)
    }

    /// Changes the corner `n` of some that follow each other, and shapes those about it. The outer ones
    /// must be gates at the line's ends, or out of its reach. It fails if the line would not be valid.
    pub fn apply(
        self,
        corners: &mut Vec<Corner>,
        n: usize,
        size: f64,
        brief: &Brief,
    ) -> Option<()> {
        let mut moved = self.make(corners, n, size, brief)?;
        let (before, after) = (moved.start - 1, moved.end);
        moved.start -= tie(corners, [before, before + 1], brief);
        moved.end += tie(corners, [after, after - 1], brief);
        // A removal moves a corner that is not among the `moved`, which may take it out of line with a gate.
        let reach = if brief.is_careful && self == Self::Remove { 2 } else { 1 };
        let around = moved.start.saturating_sub(reach)..corners.len().min(moved.end + reach);
        shape(corners, around.clone(), &brief.standards);
        let is_valid = |n: usize| {
            let [arriving, leaving] = [n.max(1) - 1, n.min(corners.len() - 2)]
                .both(|leg| corners[leg + 1].at - corners[leg].at);
            let is_along = |way: DVec2| leaving.perp_dot(way).abs() < 1e-7 * leaving.dot(way);
            leaving.length() > 0.5
                && match corners[n].gate.map(|gate| brief.gates[gate].heading) {
                    Some(heading) => is_along(arriving) && heading.is_none_or(is_along),
                    None => corners[n].turn < SHARPEST,
                }
        };
        around.into_iter().all(is_valid).then_some(())
    }
}

/// Keeps a gate on a straight, after the corner beside it has moved: it turns the gate if it may, and else
/// puts the corner back in line. It returns how many more corners have moved.
fn tie(corners: &mut [Corner], [gate, moved]: [usize; 2], brief: &Brief) -> usize {
    let (Some(index), None) = (corners[gate].gate, corners[moved].gate) else { return 0 };
    let (at, away) = (corners[gate].at, corners[moved].at - corners[gate].at);
    let [other, beyond] =
        [1, 2].both(|steps| gate.wrapping_add_signed((gate as isize - moved as isize) * steps));
    let heading = match (brief.gates[index].heading, corners.get(other)) {
        (Some(heading), _) => heading,
        (None, None) => return 0,
        (None, Some(own)) => {
            let is_end = |gate: usize| {
                (gate == 0 || gate == brief.legs()) && brief.gates[gate].heading.is_none()
            };
            if own.gate.is_none()
                && corners.get(beyond).is_some_and(|own| own.gate.is_none_or(is_end))
            {
                corners[other].at = at - away.normalize_or_zero() * own.at.distance(at);
                return 2;
            }
            (own.at - at).normalize()
        }
    };
    corners[moved].at = at + heading * away.dot(heading);
    0
}
