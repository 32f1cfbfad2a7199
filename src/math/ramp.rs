//! A curve through points that never swings past them.
//!
//! Its slope at each point is the harmonic mean of the slopes to the two neighbours, as in Fritsch
//! and Butland, *A Method for Constructing Local Monotone Piecewise Cubic Interpolants* (1984).

use super::Lanes;
use crate::error::{Error, Result};

/// The least by which a point's input exceeds the one before.
const LEAST_GAP: f64 = 1e-6;

#[derive(Clone, Debug)]
pub struct Ramp {
    pieces: Box<[Piece]>,
    last: [f64; 2],
}

/// From one point to the next: a cubic in the share of the way, lowest power first.
#[derive(Clone, Debug)]
struct Piece {
    from: f64,
    per_width: f64,
    terms: [f64; 4],
}

impl Ramp {
    /// `points` are two or more pairs of an input and an output. Unless `smooth`, lines join them.
    pub fn new(points: &[[f64; 2]], smooth: bool) -> Result<Self> {
        if let Some(n) = (1..points.len()).find(|&n| points[n][0] - points[n - 1][0] < LEAST_GAP) {
            let cause = "its first number is not above that of the point before; sort the points";
            return Err(Error::input(format_args!("points[{n}]"), cause));
        }
        let last = points.len() - 1;
        let secant =
            |n: usize| (points[n + 1][1] - points[n][1]) / (points[n + 1][0] - points[n][0]);
        let tangent = |n: usize| {
            let (before, after) = (secant(n.max(1) - 1), secant(n.min(last - 1)));
            if before * after > 0.0 { 2.0 * (before * after) / (before + after) } else { 0.0 }
        };
        let piece = |n: usize| {
            let ([from, start], [to, end]) = (points[n], points[n + 1]);
            let (width, rise) = (to - from, end - start);
            let (leaving, arriving) = (tangent(n) * width, tangent(n + 1) * width);
            let terms = match smooth {
                true => [
                    start,
                    leaving,
                    3.0 * rise - 2.0 * leaving - arriving,
                    leaving + arriving - 2.0 * rise,
                ],
                false => [start, rise, 0.0, 0.0],
            };
            Piece { from, per_width: 1.0 / width, terms }
        };
        Ok(Self { pieces: (0..last).map(piece).collect(), last: points[last] })
    }

    pub fn pieces(&self) -> u32 {
        self.pieces.len() as u32
    }

    /// The least and the greatest output for inputs within a range.
    pub fn bound(&self, [from, to]: [f64; 2]) -> [f64; 2] {
        // It only turns round at its points.
        let within = self.pieces.iter().filter(|piece| (from..=to).contains(&piece.from));
        let outputs = within.map(|piece| piece.terms[0]).chain([self.at(to)]);
        outputs.fold([self.at(from); 2], |[low, high], own| [low.lesser(own), high.greater(own)])
    }

    /// It is level before its first point and after its last.
    #[inline(always)]
    pub fn at<L: Lanes>(&self, input: L) -> L {
        let mut output = input.splat(self.pieces[0].terms[0]);
        for Piece { from, per_width, terms } in &self.pieces {
            let own = super::polynomial(terms, (input - *from) * *per_width);
            output = input.if_below(input.splat(*from), output, own);
        }
        input.if_below(input.splat(self.last[0]), output, input.splat(self.last[1])) + 0.0
    }
}
