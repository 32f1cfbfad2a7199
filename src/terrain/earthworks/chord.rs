//! One short piece of a levelled strip, and what it asks of the ground around it.
//!
//! A chord owns the wedge between the upright planes that cross the route at its ends. In there,
//! the ground gets exactly the strip's cross-section. Outside, its demands fall off continuously,
//! and faster than any grade, so a neighbour never undercuts it and no step appears where one leg
//! takes over from another.

use crate::math::{Lanes, Rect, smoothstep};
use crate::route::curve::Pose;

/// The least rise per metre of earthworks beyond a chord's ends.
const END_RISE: f64 = 1.0;
/// On a steep route it is this many times the grade.
const GRADE_MARGIN: f64 = 3.0;
/// The cosine of the widest angle between a chord's ends. It keeps the chord's reach bounded.
pub const STRAIGHT_ENOUGH: f64 = 0.9;
/// In metres: far more than any rounding, so that a chord is skipped only where it does nothing.
pub const MARGIN: f64 = 1e-6;

/// Which way the ground moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Fill,
    Cut,
}

impl Work {
    /// How far `level` lies beyond `height`, the way that this work moves the ground.
    #[inline(always)]
    pub fn lack<L: Lanes>(self, level: L, height: L) -> L {
        match self {
            Self::Fill => level - height,
            Self::Cut => height - level,
        }
    }
}

/// A strip's cross-section.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CrossSection {
    pub half_width: f64,
    /// The rise per metre of each [`Work`]'s slope, or `None` if it does no such work.
    pub rises: [Option<f64>; 2],
    /// How far from the strip's edge all work has ended.
    pub reach: f64,
    /// One over the width of the band, just inside the reach, over which it fades.
    pub per_fade: f64,
}

impl CrossSection {
    /// How far ground that has this `lack` is moved, `side` from the edge and `beyond` an end.
    /// Where it is not moved, this is 0 or less.
    #[inline(always)]
    pub fn moves<L: Lanes>(&self, rise: f64, lack: L, side: L, beyond: L) -> L {
        let weight = smoothstep((side.splat(self.reach) - side - beyond) * self.per_fade);
        (lack - side * rise - beyond * rise.at_least(END_RISE)) * weight
    }

    /// How far ground `below` the strip is filled up, `side` from its edge.
    pub fn fills(&self, below: f64, side: f64) -> f64 {
        self.rises[Work::Fill as usize].map_or(0.0, |rise| self.moves(rise, below, side, 0.0))
    }

    /// How far ground `above` the strip is cut down, `side` from its edge.
    pub fn cuts(&self, above: f64, side: f64) -> f64 {
        self.rises[Work::Cut as usize].map_or(0.0, |rise| self.moves(rise, above, side, 0.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct End {
    pub at: [f64; 2],
    pub heading: [f64; 2],
    /// The strip's height in the middle.
    pub level: f64,
    /// Its rise per metre to the right.
    pub cross_slope: f64,
    /// How many metres a metre beyond this end counts for. It is high near a portal or an
    /// abutment, so that nothing spills past.
    pub hardness: f64,
}

impl End {
    pub fn new(pose: &Pose, level: f64, cross_slope: f64) -> Self {
        let hardness = (GRADE_MARGIN * pose.grade.abs()).at_least(1.0);
        Self { at: pose.beside(0.0), heading: pose.heading, level, cross_slope, hardness }
    }

    /// How far a place lies ahead of it, and to its right.
    #[inline(always)]
    fn offsets<L: Lanes>(&self, x: L, z: L) -> [L; 2] {
        let (dx, dz, [hx, hz]) = (x - self.at[0], z - self.at[1], self.heading);
        [dx * hx + dz * hz, dz * hx - dx * hz]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    pub ends: [End; 2],
    pub length: f64,
    pub section: CrossSection,
}

/// Where a place lies, seen from a chord.
pub struct Located<L> {
    /// The height of the strip where it is nearest.
    pub level: L,
    /// To the right of the middle.
    pub across: L,
    /// From the strip's edge, or 0 on it.
    pub side: L,
    /// Past the ends, or 0 between them.
    pub beyond: L,
}

impl Chord {
    pub fn new(from: End, to: End, section: CrossSection) -> Self {
        let length = ((to.at[0] - from.at[0]).squared() + (to.at[1] - from.at[1]).squared()).sqrt();
        Self { ends: [from, to], length, section }
    }

    /// The cosine of the angle between its ends.
    pub fn straightness(&self) -> f64 {
        let [from, to] = self.ends.map(|end| end.heading);
        from[0] * to[0] + from[1] * to[1]
    }

    #[inline(always)]
    pub fn locate<L: Lanes>(&self, x: L, z: L) -> Located<L> {
        let ([from, to], half_width) = (&self.ends, self.section.half_width);
        let ([past_from, right_of_from], [past_to, right_of_to]) =
            (from.offsets(x, z), to.offsets(x, z));
        // The wedge closes at the centre of a curve, and the share must stay continuous there.
        let span = (past_from - past_to).at_least(0.25 * self.length + 1e-9);
        let share = (((past_from + past_to) / span + 1.0) * 0.5).at_least(0.0).at_most(1.0);
        let across = right_of_from + (right_of_to - right_of_from) * share;
        let on = across.at_least(-half_width).at_most(half_width);
        let cross_slope = share * (to.cross_slope - from.cross_slope) + from.cross_slope;
        Located {
            level: share * (to.level - from.level) + from.level + cross_slope * on,
            across,
            side: (across - on).abs(),
            beyond: past_to.at_least(0.0) * to.hardness - past_from.at_most(0.0) * from.hardness,
        }
    }

    /// The lowest and the highest of its strip.
    #[inline(always)]
    pub fn levels(&self) -> [f64; 2] {
        let [from, to] = &self.ends;
        let tilt = from.cross_slope.abs().greater(to.cross_slope.abs()) * self.section.half_width;
        [from.level.lesser(to.level) - tilt, from.level.greater(to.level) + tilt]
    }

    /// No more than the `side` and the `beyond` of any place in `extent`.
    #[inline(always)]
    pub fn least_distances(&self, extent: &Rect) -> [f64; 2] {
        let half = [0, 1].map(|axis| 0.5 * (extent.max[axis] - extent.min[axis]) + MARGIN);
        let ranges = |end: &End| {
            let [ahead, right] = end.offsets(extent.min[0] + half[0], extent.min[1] + half[1]);
            let [hx, hz] = end.heading.map(f64::abs);
            let along = half[0] * hx + half[1] * hz + MARGIN;
            let across = half[0] * hz + half[1] * hx + MARGIN;
            ([ahead - along, ahead + along], [right - across, right + across])
        };
        let [from, to] = &self.ends;
        let ((past_from, right_of_from), (past_to, right_of_to)) = (ranges(from), ranges(to));
        let (right, left) =
            (right_of_from[0].lesser(right_of_to[0]), -right_of_from[1].greater(right_of_to[1]));
        [
            (right.greater(left) - self.section.half_width).at_least(0.0),
            past_to[0].at_least(0.0) * to.hardness - past_from[1].at_most(0.0) * from.hardness,
        ]
    }
}
