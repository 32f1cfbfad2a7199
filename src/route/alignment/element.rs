//! Straights, arcs and transitions, laid end to end.

use std::f64::consts::PI;

use glam::DVec2;

use super::pieces::{PIECE_TURN, Piece, Pieces, SHORTEST, Trace, parts, seen_along, turned};
use super::spec::{ElementSpec, Radius};
use super::transition::Transition;
use crate::error::{Error, Result};
use crate::math::{Lanes, angle_degrees, sin_cos_degrees};

pub const DEGREES: f64 = 180.0 / PI;
/// In metres.
const LEAST_RADIUS: f64 = 0.1;
/// Rounds in which a parabola's reach comes to the last bit.
const ROUNDS: u32 = 30;

/// Where something is in plan, and its unit heading.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    pub place: DVec2,
    pub heading: DVec2,
}

/// The unit heading of a bearing in degrees.
pub fn heading_of(bearing: f64) -> DVec2 {
    let [sine, cosine] = sin_cos_degrees(bearing);
    DVec2::new(sine, -cosine) + 0.0
}

/// The bearing of a way, from 0 to 360°.
pub fn bearing_of(way: DVec2) -> f64 {
    let degrees = angle_degrees([-way.y, way.x]);
    if degrees < 0.0 { degrees + 360.0 } else { degrees + 0.0 }
}

#[derive(Clone, Copy, Debug)]
pub struct Element {
    pub length: f64,
    /// At its start and its end. Above 0, it turns right.
    pub curvatures: [f64; 2],
    pub transition: Transition,
}

impl Element {
    pub fn new(length: f64, radii: [f64; 2], transition: Transition) -> Result<Self> {
        if let Some(radius) = radii.into_iter().find(|&r| r != 0.0 && r.abs() < LEAST_RADIUS) {
            let cause = format_args!("{radius} m is under the least allowed, 0.1; 0 is straight");
            return Err(Error::input("radius", cause));
        }
        let curvatures = radii.map(|radius| if radius == 0.0 { 0.0 } else { 1.0 / radius });
        let transition = if radii[0] == radii[1] { Transition::Clothoid } else { transition };
        let element = Self { length, curvatures, transition };
        if transition.is_approximate() && element.sharpest() * length > 1.0 {
            let cause = "this kind only holds up to a length of one radius; use `clothoid`";
            return Err(Error::input("transition", cause));
        }
        Ok(element)
    }

    pub fn read(spec: &ElementSpec) -> Result<Self> {
        match spec.radius {
            Radius::Changing(radii) => Self::new(spec.length, radii, spec.transition),
            Radius::Constant(_) if spec.transition != Transition::default() => {
                Err(Error::input("radius", "a transition takes two, as in [0, 300]"))
            }
            Radius::Constant(radius) => Self::new(spec.length, [radius; 2], spec.transition),
        }
    }

    fn sharpest(&self) -> f64 {
        self.curvatures[0].abs().greater(self.curvatures[1].abs())
    }

    /// Whether it is an approximation that is run towards its flatter end.
    fn is_flipped(&self) -> bool {
        self.transition.is_approximate() && self.curvatures[0].abs() > self.curvatures[1].abs()
    }

    /// In a frame of its own, at `t` of a parameter that ends at `reach`.
    fn trace(&self, t: f64, reach: f64) -> Trace {
        let [from, to] = self.curvatures;
        let (x, from, to, way) =
            if self.is_flipped() { (reach - t, to, from, -1.0) } else { (t, from, to, 1.0) };
        let span = if self.transition == Transition::CubicParabola { reach } else { self.length };
        let [share, integral] = self.transition.law(x / span);
        let (rate, turn) = (from + (to - from) * share, from * x + (to - from) * span * integral);
        let (velocity, speed, curvature) = if self.transition.is_parabola() {
            let speed = (1.0 + turn * turn).sqrt();
            (DVec2::new(1.0 / speed, way * turn / speed), speed, rate / (speed * speed * speed))
        } else if self.transition.is_approximate() {
            let velocity = DVec2::new(1.0 - 0.5 * turn * turn, way * turn);
            let size = velocity.length();
            (velocity, 1.0, rate * (1.0 + 0.5 * turn * turn) / (size * size * size))
        } else {
            let [sine, cosine] = sin_cos_degrees(turn * DEGREES);
            (DVec2::new(cosine, sine), 1.0, rate)
        };
        Trace { velocity, speed, curvature, reference: 0.0 }
    }

    /// Its pieces' parameters. None holds the place at which Helmert's law changes.
    fn spans(&self, reach: f64) -> impl Iterator<Item = [f64; 2]> + use<> {
        let turns = (self.sharpest() * self.length / PIECE_TURN) as u32;
        if self.curvatures[0] == self.curvatures[1] {
            return parts([0.0, reach], turns + 1).chain(parts([0.0; 2], 0));
        }
        let middle = if self.is_flipped() { reach - 0.5 * self.length } else { 0.5 * self.length };
        let count = turns / 2 + if self.transition == Transition::Sine { 8 } else { 4 };
        parts([0.0, middle], count).chain(parts([middle, reach], count))
    }

    /// Where its parameter ends. A parabola's is x, and ends when the curve has its length.
    fn reach(&self) -> f64 {
        let mut reach = self.length;
        for _ in 0..if self.transition.is_parabola() { ROUNDS } else { 0 } {
            let length = |span| Piece::new(DVec2::ZERO, span, &|t| self.trace(t, reach)).1;
            let ratio = self.length / self.spans(reach).fold(0.0, |sum, span| sum + length(span));
            reach *= ratio;
            if (ratio - 1.0).abs() < 1e-15 {
                break;
            }
        }
        reach
    }

    /// Adds it to `pieces`, and returns how it ends and the degrees by which it turns.
    pub fn lay(&self, from: Stance, pieces: &mut Pieces) -> Result<(Stance, f64)> {
        if self.length < SHORTEST {
            return Ok((from, 0.0));
        }
        let reach = self.reach();
        let [first, last] = [0.0, reach].map(|t| self.trace(t, reach).velocity.normalize());
        let frame = seen_along(first, from.heading);
        let curve = |t| {
            let own = self.trace(t, reach);
            Trace { velocity: turned(frame, own.velocity), ..own }
        };
        // Summed apart from the start, whose digits may go to large coordinates.
        let (mut chord, mut metres) = (DVec2::ZERO, 0.0);
        for span in self.spans(reach) {
            let (piece, length) = Piece::new(from.place + chord, span, &curve);
            chord += piece.chord(length);
            pieces.push(piece, pieces.length + metres)?;
            metres += length;
        }
        pieces.length += self.length;
        let turn = match self.transition.is_approximate() {
            true => angle_degrees(seen_along(first, last).into()),
            false => 0.5 * (self.curvatures[0] + self.curvatures[1]) * self.length * DEGREES,
        };
        Ok((Stance { place: from.place + chord, heading: turned(frame, last).normalize() }, turn))
    }

    /// As [`Element::lay`], from the origin along +x, so that the second axis is to the right.
    pub fn end(&self) -> Result<(Stance, f64)> {
        self.lay(Stance { place: DVec2::ZERO, heading: DVec2::X }, &mut Pieces::default())
    }
}
