//! A plan from its elements, or from its intersection points.

use glam::DVec2;

use super::element::{DEGREES, Element, Stance, heading_of};
use super::pieces::{Pieces, SHORTEST, check_reach, seen_along};
use super::spec::{ElementSpec, Intersection};
use super::transition::Transition;
use crate::error::{Error, Result, try_push};
use crate::math::{Lanes, angle_degrees, sin_cos_degrees};

/// How far an element may start from the end of the last, in metres.
pub const MAX_GAP: f64 = 0.5;
/// In metres: tables round their figures, so curves that touch may overlap by this.
pub const OVERLAP: f64 = 0.005;
/// The least metres between intersection points.
const SHORTEST_LEG: f64 = 0.001;

/// An element in its place.
#[derive(Clone, Copy, Debug)]
pub struct Laid {
    pub element: Element,
    /// The distance at which it starts.
    pub from: f64,
    pub ends: [Stance; 2],
    /// In degrees to the right.
    pub turn: f64,
}

#[derive(Default)]
pub struct Plan {
    pub pieces: Pieces,
    pub laid: Vec<Laid>,
}

impl Plan {
    fn lay(&mut self, element: Element, start: Stance) -> Result<Stance> {
        let from = self.pieces.length;
        let (end, turn) = element.lay(start, &mut self.pieces)?;
        check_reach(end.place)?;
        if element.length >= SHORTEST {
            try_push(&mut self.laid, Laid { element, from, ends: [start, end], turn }, "")?;
        }
        Ok(end)
    }

    /// Without a start of its own, the first element goes on from `joined`, or east from the origin.
    pub fn of_elements(specs: &[ElementSpec], joined: Option<Stance>) -> Result<Self> {
        let mut plan = Self::default();
        let mut last = joined.unwrap_or(Stance { place: DVec2::ZERO, heading: DVec2::X });
        for (n, spec) in specs.iter().enumerate() {
            let place = spec.start.map_or(last.place, |start| start.0.into());
            let gap = place.distance(last.place);
            if n > 0 && gap > MAX_GAP {
                let cause =
                    format_args!("is {gap:.3} m from the last element's end; add one between");
                return Err(Error::input(format_args!("elements[{n}].start"), cause));
            }
            let start = Stance { place, heading: spec.bearing.map_or(last.heading, heading_of) };
            let end = Element::read(spec).and_then(|element| plan.lay(element, start));
            last = end.map_err(|error| error.under(format_args!("elements[{n}]")))?;
        }
        Ok(plan)
    }

    pub fn of_points(points: &[Intersection]) -> Result<Self> {
        let at = |n: usize| move |error: Error| error.under(format_args!("points[{n}]"));
        let last = points.len() - 1;
        if last == 0 {
            return Err(at(1)(Error::input("", "is missing; give a start and an end")));
        }
        if let Some(n) = [0, last].into_iter().find(|&n| points[n].radius != 0.0) {
            return Err(at(n)(Error::input("radius", "a curve needs a point on each side")));
        }
        let place = |n: usize| DVec2::from(points[n].at.0);
        if let Some(n) = (1..=last).find(|&n| place(n).distance(place(n - 1)) < SHORTEST_LEG) {
            return Err(at(n)(Error::input("", "same as the point before it; remove one")));
        }
        let heading = |n: usize| (place(n.min(last - 1) + 1) - place(n.min(last - 1))).normalize();
        let (mut plan, mut taken) = (Self::default(), 0.0);
        for (n, point) in points.iter().enumerate().skip(1) {
            let (arriving, leg) = (heading(n - 1), place(n).distance(place(n - 1)));
            let bend = Bend::new(point, seen_along(arriving, heading(n))).map_err(at(n))?;
            let straight = leg - taken - bend.tangents[0];
            if straight < -OVERLAP {
                let cause = format!(
                    "the leg before it is {:.3} m too short: it has {leg:.3} m, and the tangents of \
                     its curves take {taken:.3} and {:.3}",
                    -straight, bend.tangents[0]
                );
                return Err(at(n)(Error::input("", cause)));
            }
            let stance = |place| Stance { place, heading: arriving };
            let straight = Element::new(straight.at_least(0.0), [0.0; 2], Transition::default())?;
            plan.lay(straight, stance(place(n - 1) + arriving * taken)).map_err(at(n))?;
            let mut end = stance(place(n) - arriving * bend.tangents[0]);
            for element in bend.elements {
                end = plan.lay(element, end).map_err(at(n))?;
            }
            taken = bend.tangents[1];
        }
        Ok(plan)
    }
}

/// The curve at one intersection point.
#[derive(Default)]
pub struct Bend {
    /// From the point back to the curve's start, and on to its end, in metres.
    pub tangents: [f64; 2],
    elements: Vec<Element>,
}

impl Bend {
    /// `leaving` is the next leg's unit heading, seen along the last.
    pub fn new(point: &Intersection, leaving: DVec2) -> Result<Self> {
        let Intersection { radius, transitions, transition, .. } = *point;
        if radius == 0.0 {
            return match transitions == [0.0; 2] {
                true => Ok(Self::default()),
                false => Err(Error::input("radius", "is missing, and the transitions need it")),
            };
        }
        let (angle, sine) = (angle_degrees(leaving.into()).abs(), leaving.y.abs());
        if angle > 179.9 {
            return Err(Error::input("", "the line turns straight back here; add a point"));
        }
        // How far each transition moves the arc inward, how far it starts before it, and its turn.
        let mut shifts = [[0.0; 3]; 2];
        for (shift, length) in shifts.iter_mut().zip(transitions) {
            let (end, turn) = Element::new(length, [0.0, radius], transition)?.end()?;
            let [sine, cosine] = sin_cos_degrees(turn);
            *shift = [end.place.y - radius * (1.0 - cosine), end.place.x - radius * sine, turn];
        }
        let [[p1, q1, turn1], [p2, q2, turn2]] = shifts;
        let arc = (angle - turn1 - turn2) / DEGREES * radius;
        if arc < -OVERLAP {
            let cause = format_args!(
                "the transitions turn by {:.4}°, but the line only by {angle:.4}°: the arc is \
                 {:.3} m short; shorten them, or widen the radius",
                turn1 + turn2,
                -arc
            );
            return Err(Error::input("transitions", cause));
        }
        if sine == 0.0 {
            return Ok(Self::default());
        }
        let (half, skew) = (sine / (1.0 + leaving.x), (p1 - p2) / sine);
        let signed = if leaving.y < 0.0 { -radius } else { radius };
        let elements = vec![
            Element::new(transitions[0], [0.0, signed], transition)?,
            Element::new(arc.at_least(0.0), [signed; 2], transition)?,
            Element::new(transitions[1], [signed, 0.0], transition)?,
        ];
        let tangents = [q1 + (radius + p1) * half - skew, q2 + (radius + p2) * half + skew];
        Ok(Self { tangents, elements })
    }
}
