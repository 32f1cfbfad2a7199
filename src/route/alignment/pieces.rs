//! Any smooth plan as polynomials of the distance, which are true to it but for rounding.
//!
//! Each piece turns by about a tenth of a radian at most. Its velocity is interpolated at eight
//! nodes (Björck and Pereyra, 1970) and integrated, so sampling needs no sine and no solver.

use glam::DVec2;

use crate::error::{Error, Result, try_push};
use crate::math::{MAX_COORDINATE, polynomial};

/// The most that a piece turns, in radians.
pub const PIECE_TURN: f64 = 0.1;
/// In metres: anything shorter is left out.
pub const SHORTEST: f64 = 1e-6;
const MAX_PIECES: usize = 200_000;
/// Close to Chebyshev's, as shares of a piece.
const NODES: [f64; 8] = [0.0, 0.05, 0.19, 0.39, 0.61, 0.81, 0.95, 1.0];

/// Coefficients, lowest power first.
pub type Terms = [f64; NODES.len()];

/// A curve at one value of its own parameter.
#[derive(Clone, Copy)]
pub struct Trace {
    /// The x and z covered per metre.
    pub velocity: DVec2,
    /// The metres covered per unit of the parameter.
    pub speed: f64,
    pub curvature: f64,
    /// The distance along the alignment that holds its profile.
    pub reference: f64,
}

#[derive(Debug)]
pub struct Piece {
    pub start: DVec2,
    /// The mean velocity from the start.
    mean: [Terms; 2],
    velocity: [Terms; 2],
    pub curvature: Terms,
    pub reference: Terms,
}

/// The polynomial through `values`. Equal values give exactly a constant.
fn fit(nodes: &Terms, mut values: Terms) -> Terms {
    let last = nodes.len() - 1;
    for order in 1..=last {
        for n in (order..=last).rev() {
            values[n] = (values[n] - values[n - 1]) / (nodes[n] - nodes[n - order]);
        }
    }
    for first in (0..last).rev() {
        for n in first..last {
            values[n] -= nodes[first] * values[n + 1];
        }
    }
    values
}

/// The polynomial for another's mean from 0.
fn mean(terms: &Terms) -> Terms {
    std::array::from_fn(|n| terms[n] / (n + 1) as f64)
}

/// A polynomial's derivative at `x`.
#[inline]
pub fn rate(terms: &Terms, x: f64) -> f64 {
    polynomial(&std::array::from_fn::<_, 7, _>(|n| terms[n + 1] * (n + 1) as f64), x)
}

impl Piece {
    /// The piece of a curve between two values of its parameter, and its length.
    pub fn new(start: DVec2, [from, to]: [f64; 2], curve: &dyn Fn(f64) -> Trace) -> (Self, f64) {
        let steps = NODES.map(|node| node * (to - from));
        let traces = steps.map(|step| curve(from + step));
        let speed = mean(&fit(&steps, traces.map(|own| own.speed)));
        let metres = steps.map(|step| polynomial(&speed, step) * step);
        let through = |of: fn(&Trace) -> f64| fit(&metres, traces.each_ref().map(of));
        let velocity = [through(|own| own.velocity.x), through(|own| own.velocity.y)];
        let (curvature, reference) = (through(|own| own.curvature), through(|own| own.reference));
        let mean = velocity.each_ref().map(mean);
        (Self { start, mean, velocity, curvature, reference }, metres[NODES.len() - 1])
    }

    /// From its start to the point some metres on.
    #[inline(always)]
    pub fn chord(&self, metres: f64) -> DVec2 {
        DVec2::new(polynomial(&self.mean[0], metres), polynomial(&self.mean[1], metres)) * metres
    }

    #[inline(always)]
    pub fn heading(&self, metres: f64) -> DVec2 {
        let [x, z] = &self.velocity;
        DVec2::new(polynomial(x, metres), polynomial(z, metres)).normalize()
    }
}

/// A plan while it is being laid.
#[derive(Default)]
pub struct Pieces {
    pub all: Vec<Piece>,
    /// Where each starts.
    pub marks: Vec<f64>,
    pub length: f64,
}

impl Pieces {
    pub fn push(&mut self, piece: Piece, mark: f64) -> Result<()> {
        if self.all.len() == MAX_PIECES {
            let cause = format_args!("takes over the limit of {MAX_PIECES} pieces of 0.1 radians");
            return Err(Error::limit("", cause));
        }
        check_reach(piece.start)?;
        try_push(&mut self.marks, mark, "")?;
        try_push(&mut self.all, piece, "")
    }
}

pub fn check_reach(place: DVec2) -> Result<()> {
    if place.x.abs() <= MAX_COORDINATE && place.y.abs() <= MAX_COORDINATE {
        return Ok(());
    }
    Err(Error::limit("", "runs beyond the limit of ±1e9 m"))
}

/// The way that goes `by.x` along `heading` and `by.y` to its right.
#[inline(always)]
pub fn turned(heading: DVec2, by: DVec2) -> DVec2 {
    DVec2::new(heading.x * by.x - heading.y * by.y, heading.y * by.x + heading.x * by.y)
}

/// How far `way` goes along `heading`, and to its right.
#[inline(always)]
pub fn seen_along(heading: DVec2, way: DVec2) -> DVec2 {
    turned(DVec2::new(heading.x, -heading.y), way)
}

/// `count` equal parts of a span.
pub fn parts([from, to]: [f64; 2], count: u32) -> impl Iterator<Item = [f64; 2]> {
    let at = move |n: u32| from + (to - from) * (f64::from(n) / f64::from(count));
    (0..count).map(move |n| [at(n), at(n + 1)])
}
