//! A line in plan as intersection points, each rounded by two clothoids and an arc.

use std::f64::consts::FRAC_PI_2;

use glam::DVec2;

use crate::math::{Lanes, Pair, angle_degrees, sin};
use crate::route::alignment::element::DEGREES;
use crate::route::plan::Standards;

/// The most that one corner turns, in radians.
pub const SHARPEST: f64 = 2.7;
/// One that turns less is left out.
pub const SLIGHTEST: f64 = 1e-5;
/// In metres: what a curve keeps free, for rounding.
const SLACK: f64 = 0.05;

/// An intersection point, or a gate on a straight.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Corner {
    pub at: DVec2,
    pub gate: Option<usize>,
    pub radius: f64,
    /// In radians, without a sign, and the tangent of half of that.
    pub turn: f64,
    half: f64,
    /// The metres that it takes of the leg before it, and of the one after.
    pub tangents: [f64; 2],
    /// The metres by which they are too short for the least radius.
    pub shortfall: f64,
}

fn sin_cos(radians: f64) -> DVec2 {
    DVec2::new(sin(radians + FRAC_PI_2), sin(radians))
}

/// The end of a clothoid of some `length` that starts along +x and turns by `turn` radians.
fn clothoid(length: f64, turn: f64) -> DVec2 {
    let square = turn * turn;
    let along = 1.0 - square * (1.0 / 10.0 - square * (1.0 / 216.0 - square / 9360.0));
    let across =
        turn * (1.0 / 3.0 - square * (1.0 / 42.0 - square * (1.0 / 1320.0 - square / 75_600.0)));
    DVec2::new(along, across) * length
}

/// The middle of an arc, seen from the start of the clothoid that leads into it.
fn center(radius: f64, transition: f64) -> DVec2 {
    let square = (0.5 * transition / radius).squared();
    let along = 0.5 - square * (1.0 / 60.0 - square / 2160.0);
    let shift = (transition / radius) * (1.0 / 24.0 - square * (1.0 / 672.0 - square / 31_680.0));
    DVec2::new(transition * along, radius + transition * shift)
}

impl Corner {
    pub fn new(at: DVec2, radius: f64) -> Self {
        Self { at, radius, ..Self::default() }
    }

    pub fn of_gate(index: usize, at: DVec2, level: [f64; 2]) -> Self {
        Self { at, gate: Some(index), tangents: level, ..Self::default() }
    }

    pub fn moved_to(&self, at: DVec2) -> Self {
        Self { at, ..*self }
    }

    /// Takes its turn from the ways that arrive and leave.
    pub fn bend(&mut self, arriving: DVec2, leaving: DVec2) {
        let (along, across) = (arriving.dot(leaving), arriving.perp_dot(leaving).abs());
        self.turn = angle_degrees([along, across]) / DEGREES;
        self.half = across / ((along * along + across * across).sqrt() + along).at_least(1e-12);
    }

    /// A slight turn needs a wide curve, as its transitions must not turn further.
    pub fn least_radius(&self, standards: &Standards) -> f64 {
        standards.radius.greater(1.002 * standards.transition / self.turn.at_least(SLIGHTEST))
    }

    pub fn tangent_for(&self, radius: f64, standards: &Standards) -> f64 {
        let center = center(radius, standards.transition);
        center.x + center.y * self.half + SLACK
    }

    /// The least that it needs of each leg, and what it would like.
    pub fn needs(&self, standards: &Standards) -> [f64; 2] {
        let least = self.least_radius(standards);
        [least, least.greater(self.radius)].both(|radius| self.tangent_for(radius, standards))
    }

    /// Takes `tangent` of each leg, and the radius that fits that.
    pub fn take(&mut self, tangent: f64, standards: &Standards) {
        let (least, [needed, wanted]) = (self.least_radius(standards), self.needs(standards));
        let share = if tangent < wanted {
            (tangent - needed) / (wanted - needed).at_least(1e-9)
        } else {
            1.0
        };
        // The tangent is convex in the radius, so this radius never takes more.
        let radius = least + (least.greater(self.radius) - least) * share.at_least(0.0);
        self.radius = if radius > least { radius } else { least.lesser(self.radius) };
        (self.tangents, self.shortfall) = ([tangent; 2], (needed - tangent).at_least(0.0));
    }
}

/// Gives the `corners` in a range their turns, and as much of their legs as the others leave.
pub fn shape(corners: &mut [Corner], range: std::ops::Range<usize>, standards: &Standards) {
    let is_free = |corners: &[Corner], n: usize| range.contains(&n) && corners[n].gate.is_none();
    for n in range.clone() {
        if is_free(corners, n) {
            let [before, at, after] = [n - 1, n, n + 1].map(|n| corners[n].at);
            corners[n].bend(at - before, after - at);
        }
    }
    let needs = |n: usize, side: usize| {
        if is_free(corners, n) {
            corners[n].needs(standards)
        } else {
            [corners[n].tangents[side]; 2]
        }
    };
    let room = |n: usize, side: usize| {
        let other = n + 2 * side - 1;
        let ([least, wanted], [its_least, its_wanted]) = (needs(n, side), needs(other, 1 - side));
        match corners[n].at.distance(corners[other].at) - least - its_least {
            slack if slack >= 0.0 => {
                wanted.lesser(least + (0.5 * slack).greater(slack - (its_wanted - its_least)))
            }
            slack if is_free(corners, other) => least + slack * least / (least + its_least),
            slack => (least + slack).at_least(1e-3),
        }
    };
    let tangents: Vec<_> = range
        .clone()
        .filter(|&n| is_free(corners, n))
        .map(|n| (n, room(n, 0).lesser(room(n, 1))))
        .collect();
    tangents.into_iter().for_each(|(n, tangent)| corners[n].take(tangent, standards));
}

/// A straight, or the curve of a corner.
pub struct Piece {
    pub length: f64,
    /// Where it starts and ends, and its unit headings there.
    ends: [DVec2; 2],
    headings: [DVec2; 2],
    /// 0 for a straight.
    radius: f64,
    transition: f64,
    /// 1 if it turns from +x towards +z, and else −1.
    side: f64,
}

impl Piece {
    /// A line's pieces alternate: its first corner's, the straight after that, its second corner's and so on.
    pub fn of(corners: &[Corner], index: usize, standards: &Standards) -> Self {
        let (n, last) = (index / 2, corners.len() - 1);
        let heading = |leg: usize| (corners[leg + 1].at - corners[leg].at).normalize_or(DVec2::X);
        let (corner, leaving) = (&corners[n], heading(n.min(last - 1)));
        let straight = |ends: [DVec2; 2]| {
            let length = (ends[1] - ends[0]).dot(leaving).at_least(0.0);
            Self { length, ends, headings: [leaving; 2], radius: 0.0, transition: 0.0, side: 0.0 }
        };
        let end = corner.at + leaving * corner.tangents[1];
        if index % 2 == 1 {
            return straight([end, corners[n + 1].at - leaving * corners[n + 1].tangents[0]]);
        }
        let arriving = heading(n.max(1) - 1);
        let ends = [corner.at - arriving * corner.tangents[0], end];
        if corner.gate.is_some() || corner.turn < SLIGHTEST {
            return straight(ends);
        }
        // One that has no room is drawn smaller.
        let scale = corner.tangents[0] / (corner.tangents[0] + corner.shortfall);
        let (radius, transition) = (
            scale * corner.radius.greater(corner.least_radius(standards)),
            scale * standards.transition,
        );
        let side = if arriving.perp_dot(leaving) < 0.0 { -1.0 } else { 1.0 };
        Self {
            length: radius * corner.turn + transition,
            ends,
            headings: [arriving, leaving],
            radius,
            transition,
            side,
        }
    }

    /// The place and the unit heading at a distance along it.
    #[inline]
    pub fn at(&self, s: f64) -> [DVec2; 2] {
        if self.radius == 0.0 {
            return [self.ends[0] + self.headings[0] * s, self.headings[0]];
        }
        // Its second half mirrors its first.
        let (end, s, way) =
            if 2.0 * s > self.length { (1, self.length - s, -1.0) } else { (0, s, 1.0) };
        let (place, heading) = if s < self.transition {
            let turn = 0.5 * s * s / (self.radius * self.transition);
            (clothoid(s, turn), sin_cos(turn))
        } else {
            let heading = sin_cos((s - 0.5 * self.transition) / self.radius);
            (center(self.radius, self.transition) - heading.perp() * self.radius, heading)
        };
        let seen = |own: DVec2, [along, across]: [f64; 2]| {
            self.headings[end].rotate(own * DVec2::new(along, across * self.side))
        };
        [self.ends[end] + seen(place, [way, 1.0]), seen(heading, [1.0, way])]
    }
}
