//! The table of curves: their elements and their main points.

use glam::DVec2;

use super::Alignment;
use super::pieces::{seen_along, turned};
use super::plan::Laid;
use crate::math::Lanes;

/// Straights that turn by more degrees than this meet too far off, or behind the curve.
const WIDEST: f64 = 179.9;

/// One curve of an alignment's plan: an arc and its transitions. Lengths are in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CurveElements {
    /// The x and z at which its tangents meet (JD, or PI). From 180°, the curve's start.
    pub intersection: [f64; 2],
    /// The x and z of the arc's centre.
    pub center: [f64; 2],
    /// α, in degrees. Above 0, it turns right.
    pub deflection: f64,
    /// R.
    pub radius: f64,
    /// Ls1 and Ls2.
    pub transitions: [f64; 2],
    /// T1 and T2: from the intersection to the start and to the end. From 180°, 0.
    pub tangents: [f64; 2],
    /// L: from the start to the end.
    pub length: f64,
    /// E: from the intersection to the arc's circle. From 180°, 0.
    pub external: f64,
    /// The distances of ZH, HY, QZ, YH and HZ (or TS, SC, MC, CS and ST): the start, the arc's
    /// start, the middle, the arc's end, and the end.
    pub distances: [f64; 5],
    /// Their chainages.
    pub chainages: [f64; 5],
}

/// Whether it tightens (0), keeps its radius (1) or opens (2).
fn stage(laid: &Laid) -> usize {
    let [from, to] = laid.element.curvatures.map(f64::abs);
    usize::from(from >= to) + usize::from(from > to)
}

impl Alignment {
    pub fn curves(&self) -> Vec<CurveElements> {
        let goes_on = |a: &Laid, b: &Laid| {
            stage(a) < stage(b) && a.element.curvatures[1] * b.element.curvatures[0] > 0.0
        };
        let curves =
            self.laid.chunk_by(goes_on).filter(|run| run[0].element.curvatures != [0.0; 2]);
        curves.map(|run| self.curve(run)).collect()
    }

    fn curve(&self, run: &[Laid]) -> CurveElements {
        let (first, last) = (&run[0], &run[run.len() - 1]);
        let transitions = [(first, 0), (last, 2)]
            .map(|(own, wanted)| if stage(own) == wanted { own.element.length } else { 0.0 });
        // The arc starts at this end of the first element.
        let tightest = usize::from(stage(first) == 0);
        let (arc, radius) = (first.ends[tightest], 1.0 / first.element.curvatures[tightest]);
        let center = arc.place + turned(arc.heading, DVec2::new(0.0, radius));
        let deflection = run.iter().fold(0.0, |sum, own| sum + own.turn);
        let (start, end) = (first.ends[0], last.ends[1]);
        let [chord, leaving] =
            [end.place - start.place, end.heading].map(|way| seen_along(start.heading, way));
        let meets = deflection.abs() < WIDEST && leaving.y.abs() > 1e-12;
        let second = if meets { chord.y / leaving.y } else { 0.0 };
        let tangents = [if meets { chord.x - second * leaving.x } else { 0.0 }, second];
        let intersection = start.place + start.heading * tangents[0];
        let external = if meets { intersection.distance(center) - radius.abs() } else { 0.0 };
        let (from, to) = (first.from, last.from + last.element.length);
        let distances = [from, from + transitions[0], 0.5 * (from + to), to - transitions[1], to];
        CurveElements {
            intersection: intersection.into(),
            center: center.into(),
            deflection,
            radius: radius.abs(),
            transitions,
            tangents,
            length: to - from,
            external: external.at_least(0.0),
            distances,
            chainages: distances.map(|s| self.chainage_at(s)),
        }
    }
}
