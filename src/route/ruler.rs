//! Between distance along a spline and its parameter.

use super::spline::{Cubic, Parameter, Spline};
use crate::error::{Result, try_push, try_with_capacity};
use crate::math::{Lanes, Marks, polynomial};

/// How far a piece's inverse may miss, in metres.
const TOLERANCE: f64 = 1e-7;
const MAX_DEPTH: u32 = 32;
/// Every piece starts at a whole number of these parts of its cubic.
const PARTS: f64 = (1_u64 << MAX_DEPTH) as f64;
/// Five-point Gauss-Legendre quadrature on −1…1: each node and its weight.
const GAUSS: [[f64; 2]; 5] = [
    [-0.906_179_845_938_664, 0.236_926_885_056_189_08],
    [-0.538_469_310_105_683_1, 0.478_628_670_499_366_47],
    [0.0, 0.568_888_888_888_888_9],
    [0.538_469_310_105_683_1, 0.478_628_670_499_366_47],
    [0.906_179_845_938_664, 0.236_926_885_056_189_08],
];

/// The length of a cubic between two values of t that are not far apart.
fn arc(cubic: &Cubic, from: f64, to: f64) -> f64 {
    let (middle, half) = (0.5 * (from + to), 0.5 * (to - from));
    let speed = |[node, weight]: [f64; 2]| cubic.velocity(middle + half * node).length() * weight;
    GAUSS.into_iter().fold(0.0, |sum, node| sum + speed(node)) * half
}

/// A part of a cubic, along which t is a quintic of the share of its length. So sampling needs no
/// solver.
#[derive(Debug)]
#[repr(align(64))]
struct Piece {
    cubic: u32,
    per_length: f64,
    terms: [f64; 6],
}

/// The quintic that has t and its first two derivatives right at both ends.
fn inverse(cubic: &Cubic, from: f64, to: f64, length: f64) -> [f64; 6] {
    let [[d0, e0], [d1, e1]] = [from, to].map(|t| {
        let velocity = cubic.velocity(t);
        let rate = length / velocity.length();
        [rate, -rate * rate * velocity.dot(cubic.acceleration(t)) / velocity.length_squared()]
    });
    let span = to - from;
    [
        from,
        d0,
        0.5 * e0,
        10.0 * span - 6.0 * d0 - 4.0 * d1 - 1.5 * e0 + 0.5 * e1,
        -15.0 * span + 8.0 * d0 + 7.0 * d1 + 1.5 * e0 - e1,
        6.0 * span - 3.0 * d0 - 3.0 * d1 - 0.5 * e0 + 0.5 * e1,
    ]
}

/// Lengths integrated to well under a micrometre.
#[derive(Debug)]
pub struct Exact {
    pieces: Vec<Piece>,
    /// Where each piece starts, and where the last ends.
    marks: Marks,
    /// Each cubic's first piece, and the number of all.
    firsts: Vec<u32>,
    /// Each piece's first t, in [`PARTS`]. A search among the pieces themselves misses the cache.
    starts: Vec<u32>,
}

impl Exact {
    pub fn new(spline: &Spline) -> Result<Self> {
        let (mut pieces, mut marks, mut total) = (Vec::new(), vec![0.0], 0.0);
        let mut firsts = try_with_capacity(spline.cubics.len() + 1, "points")?;
        let mut waiting = Vec::new();
        for (cubic, index) in spline.cubics.iter().zip(0..) {
            firsts.push(pieces.len() as u32);
            waiting.push((0.0, 1.0, 0));
            while let Some((from, to, depth)) = waiting.pop() {
                let (middle, length) = (0.5 * (from + to), arc(cubic, from, to));
                let terms = inverse(cubic, from, to, length);
                let misses =
                    |share: f64| arc(cubic, from, polynomial(&terms, share)) - share * length;
                let halves = arc(cubic, from, middle) + arc(cubic, middle, to);
                let fits = (halves - length).abs() < 0.01 * TOLERANCE + 1e-15 * length
                    && [0.25, 0.5, 0.75].into_iter().all(|share| misses(share).abs() < TOLERANCE);
                if fits || depth == MAX_DEPTH {
                    let piece = Piece { cubic: index, per_length: 1.0 / length, terms };
                    try_push(&mut pieces, piece, "points")?;
                    total += halves;
                    try_push(&mut marks, total, "points")?;
                } else {
                    waiting.extend([(middle, to, depth + 1), (from, middle, depth + 1)]);
                }
            }
        }
        firsts.push(pieces.len() as u32);
        let mut starts = try_with_capacity(pieces.len(), "points")?;
        starts.extend(pieces.iter().map(|piece| (piece.terms[0] * PARTS) as u32));
        Ok(Self { pieces, marks: Marks::new(marks)?, firsts, starts })
    }

    #[inline(always)]
    pub fn parameter(&self, spline: &Spline, s: f64) -> Parameter {
        let index = self.marks.find(s);
        let Some(piece) = self.pieces.get(index) else { return spline.parameter(1.0) };
        let t = polynomial(&piece.terms, (s - self.marks.all()[index]) * piece.per_length);
        (piece.cubic as usize, t.at_least(0.0).at_most(1.0))
    }

    fn distance(&self, spline: &Spline, (cubic, t): Parameter) -> f64 {
        let (first, end) = (self.firsts[cubic] as usize, self.firsts[cubic + 1] as usize);
        if t == 1.0 {
            return self.marks.all()[end];
        }
        let passed = self.starts[first + 1..end].iter().filter(|&&at| at <= (t * PARTS) as u32);
        let index = first + passed.count();
        let from = f64::from(self.starts[index]) / PARTS;
        self.marks.all()[index] + arc(&spline.cubics[cubic], from, t)
    }
}

/// three.js's lengths: a running sum of chords between evenly spaced parameters.
#[derive(Debug)]
pub struct Table(Marks);

impl Table {
    /// `None` if the chords have no length.
    pub fn new(spline: &Spline, divisions: u32) -> Result<Option<Self>> {
        let mut marks = try_with_capacity(divisions as usize + 1, "divisions")?;
        let (mut last, mut total) = (spline.at((0, 0.0)), 0.0);
        for n in 0..=divisions {
            let point = spline.at(spline.parameter(f64::from(n) / f64::from(divisions)));
            (last, total) = (point, total + point.distance(last));
            marks.push(total);
        }
        (total > 0.0).then(|| Marks::new(marks).map(Self)).transpose()
    }

    fn divisions(&self) -> f64 {
        f64::from(self.0.all().len() as u32 - 1)
    }

    /// The parameter, from 0 to 1 over the whole spline.
    #[inline(always)]
    pub fn whole(&self, s: f64) -> f64 {
        let (index, share) = self.0.between(s);
        (f64::from(index as u32) + share) / self.divisions()
    }

    fn distance(&self, spline: &Spline, (cubic, t): Parameter) -> f64 {
        let along = (cubic as f64 + t) / spline.cubics.len() as f64 * self.divisions();
        match self.0.all()[along as usize..] {
            [mark, next, ..] => mark + (next - mark) * (along - along.floor()),
            _ => self.0.last(),
        }
    }
}

#[derive(Debug)]
pub enum Ruler {
    Exact(Exact),
    Table(Table),
}

impl Ruler {
    pub fn length(&self) -> f64 {
        match self {
            Self::Exact(Exact { marks, .. }) | Self::Table(Table(marks)) => marks.last(),
        }
    }

    pub fn distance(&self, spline: &Spline, at: Parameter) -> f64 {
        let distance = match self {
            Self::Exact(exact) => exact.distance(spline, at),
            Self::Table(table) => table.distance(spline, at),
        };
        distance.at_most(self.length())
    }
}
