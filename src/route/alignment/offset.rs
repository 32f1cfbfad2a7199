//! A track beside another, at a distance that may change.

use glam::DVec2;

use super::Alignment;
use super::grades::{Grades, Vertex};
use super::pieces::{Piece, Pieces, SHORTEST, Trace, parts, rate, turned};
use super::spec::{Offset, OffsetSpec};
use crate::error::{Error, Result};
use crate::math::{Lanes, polynomial};

/// The most that an offset changes per metre.
pub const STEEPEST: f64 = 0.5;
/// In metres: where the other track has a kink, this one has a gap.
const WIDEST_GAP: f64 = 0.02;
/// The least share of the other track's radius that is left.
const TIGHTEST: f64 = 0.1;
/// Further than any curve reaches, in metres.
const FAR: f64 = 1e10;

impl Alignment {
    pub fn offset(&self, spec: &OffsetSpec) -> Result<Self> {
        let end = |key, at: Option<_>, without| match at {
            Some(at) => self.locate_on(at).map_err(|error: Error| error.under(key)),
            None => Ok(without),
        };
        let span = [end("from", spec.from, 0.0)?, end("to", spec.to, self.length())?];
        if span[1] - span[0] < 0.001 {
            return Err(Error::input("to", "is not past `from`"));
        }
        let level = |s, value| Vertex { s, value, ..Vertex::default() };
        let offsets = match &spec.distance {
            &Offset::Constant(value) => Grades::new(&[level(0.0, value)], STEEPEST, 0),
            Offset::Changing(points) => {
                let mut vertices = vec![level(-FAR, points[0].distance)];
                for (n, point) in points.iter().enumerate() {
                    let placed = |error: Error| error.under(format_args!("distance[{n}].at"));
                    let corner = level(self.locate(point.at).map_err(placed)?, point.distance);
                    vertices.push(Vertex { radius: point.radius, circular: true, ..corner });
                }
                vertices.push(level(FAR, points[points.len() - 1].distance));
                Grades::new(&vertices, STEEPEST, 1)
            }
        };
        self.beside(&offsets.map_err(|error| error.under("distance"))?, span)
    }

    /// The track that lies `offsets` to the right, between two of this one's distances.
    pub fn beside(&self, offsets: &Grades, span: [f64; 2]) -> Result<Self> {
        let (marks, mut pieces, mut last) = (self.marks.all(), Pieces::default(), None);
        for index in self.marks.find(span[0])..self.pieces.len() {
            let (mark, piece) = (marks[index], &self.pieces[index]);
            if mark >= span[1] {
                break;
            }
            let mut from = mark.greater(span[0]);
            let end = marks[index + 1].lesser(span[1]);
            for &to in offsets.changes_in([from, end]).iter().chain([&end]) {
                if to - from < SHORTEST {
                    continue;
                }
                let segment = offsets.segment(0.5 * (from + to));
                let curve = |t: f64| self.trace_beside(piece, [mark, t], segment.at(mark + t));
                let count = if segment.bend == 0.0 { 1 } else { 4 };
                for part in parts([from - mark, to - mark], count) {
                    let start = place_beside(piece, part[0], segment.at(mark + part[0])[0]);
                    let is_tight = |t: f64| {
                        1.0 - segment.at(mark + t)[0] * polynomial(&piece.curvature, t) < TIGHTEST
                    };
                    let gap = last.map_or(0.0, |last| start.distance(last));
                    if gap > WIDEST_GAP || part.into_iter().any(is_tight) {
                        let chainage = self.chainage_at(mark + part[0]);
                        let what = match gap > WIDEST_GAP {
                            true => format!("has a kink, which leaves a gap of {gap:.3} m"),
                            false => "curves too tightly for this distance".to_owned(),
                        };
                        let cause =
                            format_args!("at chainage {chainage:.3} the other track {what}");
                        return Err(Error::input("", cause));
                    }
                    let (own, length) = Piece::new(start, part, &curve);
                    last = Some(start + own.chord(length));
                    pieces.push(own, pieces.length)?;
                    pieces.length += length;
                }
                from = to;
            }
        }
        let closed = self.closed && span == [0.0, self.length()];
        Self::finish(pieces, Vec::new(), self.survey.clone(), closed)
    }

    fn trace_beside(&self, piece: &Piece, [mark, t]: [f64; 2], offset: [f64; 3]) -> Trace {
        let ([distance, slope, bend], curvature) = (offset, polynomial(&piece.curvature, t));
        let velocity = DVec2::new(1.0 - distance * curvature, slope);
        let along = -2.0 * slope * curvature - distance * rate(&piece.curvature, t);
        let (across, speed) = (velocity.x * curvature + bend, velocity.length());
        Trace {
            velocity: turned(piece.heading(t), velocity * (1.0 / speed)),
            speed,
            curvature: (velocity.x * across - slope * along) / (speed * speed * speed),
            reference: if self.is_offset() { polynomial(&piece.reference, t) } else { mark + t },
        }
    }
}

fn place_beside(piece: &Piece, t: f64, distance: f64) -> DVec2 {
    piece.start + (piece.chord(t) + turned(piece.heading(t), DVec2::new(0.0, distance)))
}
