//! Surveyed lines: a plan, a profile, cant and chainage. Their distances are in plan.

mod cant;
pub mod chainage;
pub mod element;
pub mod grades;
mod nearest;
pub mod offset;
pub mod pieces;
pub mod plan;
pub mod spec;
pub mod table;
pub mod transition;

use std::sync::Arc;

use glam::{DVec2, DVec3};

use super::capsules::Capsules;
use super::curve::{MAX_ROUTE_LENGTH, Pose};
use crate::error::{Error, Result, try_push, try_with_capacity};
use crate::math::{Lanes, MAX_HEIGHT, Marks, polynomial};
use cant::Cant;
use chainage::Chainage;
use element::Stance;
use grades::{Grades, Vertex};
use pieces::{Piece, Pieces, SHORTEST, rate};
use plan::{Laid, OVERLAP, Plan};
use spec::{AlignmentSpec, At, GradePoint, VerticalCurve};

/// The steepest rise per metre.
pub const STEEPEST: f64 = 100.0;
/// A place may lie these metres past an end, as one that was rounded does.
const OVERRUN: f64 = 0.05;
/// A span stops these metres before the next, so that both of its ends are its own.
const INSET: f64 = 1e-7;
/// Rounds of Newton's method that find a distance from its reference to the last bit.
const ROUNDS: u32 = 6;

/// What an alignment shares with the tracks that are offset from it, by its own distances.
#[derive(Debug)]
struct Survey {
    grades: Grades,
    cant: Cant,
    chainage: Chainage,
}

#[derive(Debug)]
pub struct Alignment {
    pieces: Vec<Piece>,
    /// Where each piece starts, and where the last ends.
    marks: Marks,
    /// Its elements. An offset track has none.
    laid: Vec<Laid>,
    survey: Arc<Survey>,
    pub closed: bool,
    /// The parts that are smooth in plan and in profile.
    pub spans: Vec<[f64; 2]>,
    pub(super) index: Capsules,
}

struct State<'a> {
    piece: &'a Piece,
    /// From the piece's start.
    metres: f64,
    /// The distance along the alignment that holds the survey.
    reference: f64,
    position: DVec3,
    heading: DVec2,
    grade: f64,
}

fn vertex(point: &GradePoint, chainage: &Chainage) -> Result<Vertex> {
    let GradePoint { at, height, radius, length, curve } = *point;
    let circular = curve == VerticalCurve::Circle;
    if length > 0.0 && (radius > 0.0 || circular) {
        return Err(Error::input("length", "only a parabola without a `radius` takes it"));
    }
    let s = chainage.locate(at).map_err(|error| error.under("at"))?;
    Ok(Vertex { s, value: height, radius, length, circular })
}

impl Alignment {
    /// `joined` is the end of another track, from which it goes on unless it says otherwise.
    pub fn new(spec: &AlignmentSpec, joined: Option<(Stance, f64)>) -> Result<Self> {
        let Plan { pieces, laid } = match (&spec.elements[..], &spec.points[..]) {
            ([], []) => Err(Error::input("", "has no plan; give `elements` or `points`")),
            (elements, []) => Plan::of_elements(elements, joined.map(|end| end.0)),
            ([], points) => Plan::of_points(points),
            _ => Err(Error::input("points", "`elements` is given too; remove one")),
        }?;
        let chainage = Chainage::new(&spec.chainage, &spec.via, pieces.length);
        let chainage = chainage.map_err(|error| error.under("chainage"))?;
        let mut vertices = try_with_capacity(spec.profile.len() + 1, "profile")?;
        for (n, point) in spec.profile.iter().enumerate() {
            let placed = |error: Error| error.under(format_args!("profile[{n}]"));
            vertices.push(vertex(point, &chainage).map_err(placed)?);
        }
        if vertices.is_empty() {
            vertices.push(Vertex { value: joined.map_or(0.0, |end| end.1), ..Vertex::default() });
        }
        let grades = Grades::new(&vertices, STEEPEST, 0).map_err(|error| error.under("profile"))?;
        let cant = Cant::new(&spec.cant, &chainage).map_err(|error| error.under("cant"))?;
        let whole =
            Self::finish(pieces, laid, Arc::new(Survey { grades, cant, chainage }), spec.closed)?;
        match spec.part {
            Some(span) => whole.part(span).map_err(|error| error.under("part")),
            None => Ok(whole),
        }
    }

    fn part(&self, [from, to]: [f64; 2]) -> Result<Self> {
        let span = [on_route(from, self.length())?, on_route(to, self.length())?];
        if span[1] - span[0] < 0.001 {
            return Err(Error::input("", "give the nearer distance, then a further one"));
        }
        self.beside(&Grades::new(&[Vertex::default()], STEEPEST, 0)?, span)
    }

    fn finish(pieces: Pieces, laid: Vec<Laid>, survey: Arc<Survey>, closed: bool) -> Result<Self> {
        let Pieces { all: pieces, mut marks, length } = pieces;
        if length < 0.001 {
            return Err(Error::input("", "is under 1 mm long"));
        }
        if length > MAX_ROUTE_LENGTH {
            let cause = format!("{:.0} km is over the limit of 5000", length / 1e3);
            return Err(Error::limit("", cause));
        }
        try_push(&mut marks, length, "")?;
        let (marks, index) = (Marks::new(marks)?, Capsules::default());
        let mut own = Self { pieces, marks, laid, survey, closed, spans: Vec::new(), index };
        own.spans = own.smooth_spans()?;
        own.index = own.capsules()?;
        let [start, end] = [0.0, length].map(|s| own.state(s));
        if start.position.y.abs().greater(end.position.y.abs()) > MAX_HEIGHT {
            return Err(Error::limit("profile", "its grades run on beyond the limit of ±1e6 m"));
        }
        let miss = start.position.distance(end.position);
        if closed && miss > OVERLAP {
            return Err(Error::input("closed", format_args!("it ends {miss:.3} m from its start")));
        }
        Ok(own)
    }

    fn smooth_spans(&self) -> Result<Vec<[f64; 2]>> {
        let mut spans = Vec::new();
        for pair in self.marks.all().windows(2) {
            let changes =
                self.survey.grades.changes_in([pair[0], pair[1]].map(|s| self.reference(s)));
            let mut from = pair[0];
            for to in changes.iter().map(|&change| self.distance(change)).chain([pair[1]]) {
                if to - from >= SHORTEST && to <= pair[1] {
                    try_push(&mut spans, [from, to - INSET], "")?;
                    from = to;
                }
            }
        }
        let last =
            spans.last_mut().ok_or_else(|| Error::input("", "has no piece of any length"))?;
        last[1] = self.length();
        Ok(spans)
    }

    /// Around the Bézier points of the cubics that have the spans' ends and tangents.
    fn capsules(&self) -> Result<Capsules> {
        let (mut hulls, mut slack) = (try_with_capacity(self.spans.len(), "")?, 0.0);
        for &[from, to] in &self.spans {
            let [[start, leaving], [end, arriving]] = [from, to].map(|s| {
                let State { position, heading, grade, .. } = self.state(s);
                [position, DVec3::new(heading.x, grade, heading.y) * ((to - from) / 3.0)]
            });
            let hull: [DVec3; 4] = [start, start + leaving, end - arriving, end];
            let middle = (hull[0] + hull[3] + (hull[1] + hull[2]) * 3.0) * 0.125;
            let miss = middle.distance(self.state(0.5 * (from + to)).position);
            let gap = hulls.last().map_or(0.0, |last: &[DVec3; 4]| last[3].distance(start));
            slack = slack.greater(2.0 * miss + gap);
            hulls.push(hull);
        }
        Capsules::new(&hulls, slack + 0.001)
    }

    #[inline(always)]
    pub fn length(&self) -> f64 {
        self.marks.last()
    }

    #[inline(always)]
    pub fn is_offset(&self) -> bool {
        self.laid.is_empty()
    }

    /// The piece at a distance, and the metres into it.
    #[inline(always)]
    fn piece(&self, s: f64) -> (&Piece, f64) {
        let index = self.marks.find(s).min(self.pieces.len() - 1);
        (&self.pieces[index], s - self.marks.all()[index])
    }

    /// The distance abreast of `s`, on the alignment that holds the survey.
    pub fn reference(&self, s: f64) -> f64 {
        let (piece, metres) = self.piece(s);
        if self.is_offset() { polynomial(&piece.reference, metres) } else { s }
    }

    /// The inverse of [`Alignment::reference`]. It runs on beyond the ends.
    pub fn distance(&self, reference: f64) -> f64 {
        if !self.is_offset() {
            return reference;
        }
        let [first, last] = [0.0, self.length()].map(|s| self.reference(s));
        if reference <= first || reference >= last {
            return if reference <= first {
                reference - first
            } else {
                self.length() + (reference - last)
            };
        }
        let index = self.pieces[1..].partition_point(|piece| piece.reference[0] <= reference);
        let (terms, marks, mut metres) = (&self.pieces[index].reference, self.marks.all(), 0.0);
        for _ in 0..ROUNDS {
            let next = metres - (polynomial(terms, metres) - reference) / rate(terms, metres);
            metres = next.at_least(0.0).at_most(marks[index + 1] - marks[index]);
        }
        (marks[index] + metres).at_most(self.length())
    }

    #[inline(always)]
    fn state(&self, s: f64) -> State<'_> {
        let (piece, metres) = self.piece(s);
        let (reference, stretch) = match self.is_offset() {
            true => (polynomial(&piece.reference, metres), rate(&piece.reference, metres)),
            false => (s, 1.0),
        };
        let [y, grade, _] = self.survey.grades.segment(reference).at(reference);
        let place = piece.start + piece.chord(metres);
        let (position, heading) = (DVec3::new(place.x, y, place.y), piece.heading(metres) + 0.0);
        State { piece, metres, reference, position, heading, grade: grade * stretch + 0.0 }
    }

    /// The position and the unit tangent.
    #[inline]
    pub fn point(&self, s: f64) -> [DVec3; 2] {
        let State { position, heading, grade, .. } = self.state(s);
        [position, DVec3::new(heading.x, grade, heading.y).normalize()]
    }

    pub fn pose(&self, s: f64) -> Pose {
        let State { piece, metres, reference, position, heading, grade } = self.state(s);
        let [bank, lift] = self.survey.cant.lean(self.survey.cant.at(reference));
        let forward = DVec3::new(heading.x, grade, heading.y).normalize();
        let shape = [grade, polynomial(&piece.curvature, metres) + 0.0, bank];
        Pose { lift, ..Pose::new(position, forward, heading.into(), shape) }
    }

    pub fn cant_at(&self, s: f64) -> f64 {
        self.survey.cant.at(self.reference(s))
    }

    pub fn chainage_at(&self, s: f64) -> f64 {
        self.survey.chainage.at(self.reference(s))
    }

    /// Every distance that has a chainage.
    pub fn distances_at(&self, chainage: f64) -> Vec<f64> {
        let all = self.survey.chainage.distances(chainage).into_iter();
        all.filter_map(|reference| on_route(self.distance(reference), self.length()).ok()).collect()
    }

    /// The one distance of a place, which may be beyond either end.
    pub fn locate(&self, at: At) -> Result<f64> {
        match at {
            At::Distance(distance) => distance.along(&self.via()),
            At::Chainage(_) => Ok(self.distance(self.survey.chainage.locate(at)?)),
        }
    }

    /// The distances of a plan's points, which may be beyond either end.
    pub fn via(&self) -> Vec<f64> {
        self.survey.chainage.via.iter().map(|&reference| self.distance(reference)).collect()
    }

    pub fn locate_on(&self, at: At) -> Result<f64> {
        on_route(self.locate(at)?, self.length())
    }

    /// Where one element, grade or vertical curve gives way to the next.
    pub fn joints(&self) -> impl Iterator<Item = f64> {
        let changes =
            self.survey.grades.changes_in([0.0, self.length()].map(|s| self.reference(s)));
        let changes = changes.iter().map(|&change| self.distance(change));
        self.laid.iter().map(|laid| laid.from).chain(changes)
    }
}

/// Refuses a distance that is off a route of some `length`.
pub fn on_route(s: f64, length: f64) -> Result<f64> {
    if s < -OVERRUN {
        return Err(Error::input("", format_args!("lies {:.3} m before the route's start", -s)));
    }
    if s > length + OVERRUN {
        return Err(Error::input(
            "",
            format_args!("lies {:.3} m past the route's end", s - length),
        ));
    }
    Ok(s.at_least(0.0).at_most(length))
}
