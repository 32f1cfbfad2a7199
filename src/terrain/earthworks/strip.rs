//! Cuts a strip along a curve into chords that are short enough to stand for it.

use super::chord::{Chord, CrossSection, End, STRAIGHT_ENOUGH};
use crate::error::{Error, Result, try_push};
use crate::math::Lanes;
use crate::route::curve::{Curve, Pose};

/// The most chords in a world's earthworks, or in a stamp.
const MAX_CHORDS: usize = 1 << 22;
/// What a metre of a strip costs, with its indexes. A winding one takes chords of [`SHORTEST`].
pub const STEPS_A_METRE: f64 = 2000.0;
/// In metres.
const LONGEST: f64 = 16.0;
/// In metres: a chord this short is kept, however it fits.
const SHORTEST: f64 = 0.25;
/// How far a chord's edges may miss the strip's in height, in metres.
const HEIGHT_TOLERANCE: f64 = 0.002;
/// And in plan: a thousandth of the fade's width, as a narrow fade is steep, but within these.
const PLAN_TOLERANCE: [f64; 2] = [0.002, 0.02];
/// In metres: a hard end stops this far before the distance at which the section changes, so that
/// the ground at that very distance belongs to the new one.
const SETBACK: f64 = 1e-4;

/// Refuses too many chords.
pub fn check_count(chords: usize) -> Result<()> {
    if chords <= MAX_CHORDS {
        return Ok(());
    }
    Err(Error::limit("", format_args!("takes over the limit of {MAX_CHORDS} pieces of earthworks")))
}

/// The height of a strip.
#[derive(Clone, Copy)]
pub enum Level {
    /// This far above the curve, and banked with it.
    Banked(f64),
    /// This far above the curve, and level across.
    Above(f64),
    /// The same everywhere.
    Fixed(f64),
}

pub struct Strip<'a> {
    pub curve: &'a Curve,
    pub section: CrossSection,
    pub level: Level,
    /// Its distances. On a loop the first may be below 0.
    pub span: [f64; 2],
    /// At each end, how many metres further on all work must stop dead, as at a portal or an abutment.
    pub stops: [Option<f64>; 2],
}

impl Strip<'_> {
    pub fn add_to(&self, chords: &mut Vec<Chord>) -> Result<()> {
        let setback = |end: usize| if self.stops[end] == Some(0.0) { SETBACK } else { 0.0 };
        let [from, to] = [0, 1].map(|end| self.span[end] - setback(end));
        // Work ends within half the way to a hard end: on the inside of a curve the way is shorter.
        let hardness = |end: usize, room: f64| {
            self.stops[end].map_or(1.0, |more| 2.0 * self.section.reach / (room + more + SETBACK))
        };
        let mut waiting = vec![(from, to)];
        while let Some((a, b)) = waiting.pop() {
            let mut chord = Chord::new(self.end(a).1, self.end(b).1, self.section);
            if b - a > LONGEST || (b - a > SHORTEST && !self.fits(&chord, a, b)) {
                waiting.extend([(0.5 * (a + b), b), (a, 0.5 * (a + b))]);
                continue;
            }
            if chord.straightness() < STRAIGHT_ENOUGH {
                chord.ends[1].heading = chord.ends[0].heading;
            }
            let [first, last] = &mut chord.ends;
            first.hardness = first.hardness.greater(hardness(0, a - from));
            last.hardness = last.hardness.greater(hardness(1, to - b));
            check_count(chords.len() + 1)?;
            try_push(chords, chord, "")?;
        }
        Ok(())
    }

    fn end(&self, s: f64) -> (Pose, End) {
        let pose = self.curve.pose_at(s);
        let end = match self.level {
            Level::Banked(above) => End::new(&pose, pose.position.y + above, pose.cross_slope()),
            Level::Above(above) => End::new(&pose, pose.position.y + above, 0.0),
            Level::Fixed(level) => End::new(&pose, level, 0.0),
        };
        (pose, end)
    }

    fn fits(&self, chord: &Chord, from: f64, to: f64) -> bool {
        let (half_width, [least, most]) = (self.section.half_width, PLAN_TOLERANCE);
        let in_plan = (0.001 / self.section.per_fade).at_least(least).at_most(most);
        let fits_at = |share: f64| {
            let (pose, end) = self.end(from + (to - from) * share);
            [-half_width, half_width].into_iter().all(|offset| {
                let [x, z] = pose.beside(offset);
                let at = chord.locate(x, z);
                (at.level - (end.level + end.cross_slope * offset)).abs() < HEIGHT_TOLERANCE
                    && (at.across - offset).abs() < in_plan
            })
        };
        chord.straightness() >= STRAIGHT_ENOUGH && [0.5, 0.25, 0.75].into_iter().all(fits_at)
    }
}
