//! The squares and headings in which a search keeps one way each, and the steps between them.

use std::f64::consts::TAU;

use glam::DVec2;

use super::brief::Brief;
use super::tariff::{least, most};
use crate::budget::{Budget, Held};
use crate::error::{Result, try_filled, try_push};
use crate::math::{Lanes, Pair, sin_cos_degrees};

/// Headings are whole parts of a circle.
pub const HEADINGS: i32 = 256;
/// The most squares of a coarse search over 5 km, at 16 headings.
const SQUARES: f64 = 9000.0;
/// The most metres to each side that a first search strays, unless curves or areas need more.
const WIDEST: f64 = 2500.0;
/// A square that may not be entered.
const BARRED: u32 = u32::MAX;
/// The most that is kept for a square, and for one of its headings.
const SQUARE_BYTES: u64 = 16;

/// One step, from the origin along +x.
pub struct Step {
    /// In headings.
    pub turn: i32,
    /// The middle of each of its equal parts, then its end.
    pub places: Vec<DVec2>,
}

/// How finely a search looks.
#[derive(Clone, Copy, Debug)]
pub struct Grain {
    /// The length of a step, and of a square's side.
    pub step: f64,
    /// The tightest that it turns, which leaves room for transitions.
    pub radius: f64,
    /// How many headings count as one.
    pub bin: i32,
    /// The most metres between the places at which it looks at the ground.
    pub probe: f64,
}

impl Grain {
    /// For a leg, and the metres to each side of it that are searched. Later attempts look wider.
    pub fn coarse(brief: &Brief, leg: usize, attempt: u32) -> (Self, f64) {
        let (standards, straight) = (brief.standards, brief.straight(leg));
        let radius =
            (1.04 + 0.06 * f64::from(attempt)) * standards.radius + 0.6 * standards.transition;
        let [from, to] = [leg, leg + 1].both(|n| brief.gates[n]);
        let mut width = (0.55 * straight + 0.1 * (brief.needed(leg) - straight)).at_most(WIDEST);
        width = width.greater(4.0 * radius + from.level[1] + to.level[0]);
        let way = (to.at - from.at) / straight;
        for area in brief.fences.bounds() {
            let [min, max] = [area.min, area.max].both(|own| DVec2::from(own) - from.at);
            let (middle, reach) = (min.midpoint(max), 0.5 * min.distance(max));
            let aside = middle.distance(way * middle.dot(way).at_least(0.0).at_most(straight));
            width = if aside < reach {
                width.greater((aside + reach + 2.0 * radius).at_most(10.0 * WIDEST))
            } else {
                width
            };
        }
        width *= [1.0, 1.0, 2.0, 4.0][attempt as usize];
        let squares = SQUARES * (straight / 5000.0).at_least(1.0);
        let mut shortest = ((2.0 * straight + 3.2 * width) * width / squares).sqrt();
        if let Some(guide) = brief.guide {
            let aside = |at: &DVec2| {
                at.distance(
                    from.at + way * (*at - from.at).dot(way).at_least(0.0).at_most(straight),
                )
            };
            width =
                guide.legs[leg].iter().map(aside).fold(0.0, f64::greater) + guide.aside(attempt);
            shortest = guide.stride;
        }
        // With wide curves, narrower bins allow shorter steps.
        let arc = |bin: i32| radius * TAU * f64::from(bin) / f64::from(HEADINGS);
        let fits =
            |&bin: &i32| arc(bin) >= shortest.at_least(50.0) * (16.0 / f64::from(bin)).sqrt();
        let bin = [2, 4, 8].into_iter().find(fits).unwrap_or(16);
        let step = arc(bin).greater(shortest);
        (Self { step, radius, bin, probe: (step / 3.0).at_most(25.0).greater(step / 16.0) }, width)
    }

    pub fn finer(self) -> Self {
        Self { step: 0.5 * self.step, bin: (self.bin / 2).max(1), probe: 0.55 * self.probe, ..self }
    }

    /// Straight on first, and then ever more sharply to each side.
    pub fn steps(&self) -> Vec<Step> {
        let sharpest = ((self.step / self.radius * f64::from(HEADINGS) / TAU + 1e-6) as i32)
            .clamp(1, HEADINGS / 5);
        let mut turns = vec![0];
        for turn in [sharpest / 4, sharpest / 2, sharpest] {
            turns.extend([turn, -turn].into_iter().filter(|_| 2 * turn >= self.bin));
        }
        let parts = (self.step / self.probe - 1e-6) as u32 + 1;
        let shares = (0..parts).map(|n| (f64::from(n) + 0.5) / f64::from(parts)).chain([1.0]);
        let step = |turn: i32| {
            let degrees = 360.0 * f64::from(turn) / f64::from(HEADINGS);
            let place = |share: f64| {
                let ([sine, cosine], radius) =
                    (sin_cos_degrees(degrees * share), self.step * 360.0 / (TAU * degrees));
                if turn == 0 {
                    DVec2::X * (share * self.step)
                } else {
                    DVec2::new(sine, 1.0 - cosine) * radius
                }
            };
            Step { turn, places: shares.clone().map(place).collect() }
        };
        turns.into_iter().map(step).collect()
    }
}

/// A place about which a search may go: between two heights, and at no more than a cost.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub at: DVec2,
    pub heights: [f32; 2],
    pub cost: f32,
}

/// The heights that have been reached in each square at each heading: on open track, and on any.
pub struct Lattice {
    corner: DVec2,
    /// The leg's heading, over a square's side.
    scaled: DVec2,
    size: [usize; 2],
    /// The headings in a bin, and the bins in a square, as powers of two.
    bits: [u32; 2],
    /// Each one's index in `allowed`.
    squares: Vec<u32>,
    allowed: Vec<[f32; 3]>,
    reached: Vec<[u64; 2]>,
    /// Its own memory, and that of the search on it.
    pub held: Held,
}

impl Lattice {
    /// Over all within `width` of the line between two points, and within `aside` of one of some `places`.
    pub fn new(
        [from, to]: [DVec2; 2],
        width: f64,
        grain: &Grain,
        places: &[Allowance],
        aside: f64,
        budget: &Budget,
    ) -> Result<Self> {
        let way = (to - from).normalize();
        let size = [from.distance(to) + 2.0 * width, 2.0 * width]
            .both(|side| (side / grain.step) as usize + 1);
        let (count, reach) = (size[0] as u64 * size[1] as u64, aside / grain.step);
        let mut held = budget.hold(count * SQUARE_BYTES)?;
        let visited = ((2.0 * reach + 1.0).squared() as u64).min(count);
        budget.spend(count + places.len() as u64 * visited * 8)?;
        let (corner, squares) =
            (from - (way + way.perp()) * width, try_filled(BARRED, size[0] * size[1], "")?);
        let bits = [grain.bin, HEADINGS / grain.bin].both(i32::trailing_zeros);
        let mut own = Self {
            corner,
            scaled: way / grain.step,
            size,
            bits,
            squares,
            allowed: Vec::new(),
            reached: Vec::new(),
            held: budget.hold_nothing(),
        };
        for &Allowance { at, heights: [low, high], cost } in places {
            let middle = own.local(at);
            let [columns, rows] = [0, 1].both(|axis| {
                (middle[axis] - reach) as usize..size[axis].min((middle[axis] + reach) as usize + 1)
            });
            for (row, column) in
                rows.flat_map(|row| columns.clone().map(move |column| (row, column)))
            {
                let square = &mut own.squares[row * size[0] + column];
                if middle.distance(DVec2::new(column as f64, row as f64) + 0.5) > reach {
                    continue;
                } else if *square == BARRED {
                    *square = own.allowed.len() as u32;
                    try_push(&mut own.allowed, [low, high, cost], "")?;
                }
                let all = &mut own.allowed[*square as usize];
                *all = [least(all[0], low), most(all[1], high), most(all[2], cost)];
            }
        }
        let bins = own.allowed.len() << bits[1];
        held.add(bins as u64 * SQUARE_BYTES)?;
        budget.spend_on(bins, 8)?;
        Ok(Self { reached: try_filled([0; 2], bins, "")?, held, ..own })
    }

    #[inline(always)]
    fn local(&self, place: DVec2) -> DVec2 {
        DVec2::new(self.scaled.dot(place - self.corner), self.scaled.perp_dot(place - self.corner))
    }

    /// How many squares and headings may be entered.
    pub fn capacity(&self) -> usize {
        self.reached.len()
    }

    /// The index of a place's square at a heading, unless that is barred.
    #[inline(always)]
    pub fn find(&self, place: DVec2, heading: u8) -> Option<u32> {
        let [column, row] =
            (self.local(place) + 1.0).to_array().both(|own| (own as i32 as usize).wrapping_sub(1));
        let square = (column < self.size[0] && row < self.size[1])
            .then(|| self.squares[row * self.size[0] + column])?;
        let bin = heading.wrapping_add(1 << self.bits[0] >> 1) >> self.bits[0];
        (square != BARRED).then(|| square << self.bits[1] | u32::from(bin))
    }

    #[inline(always)]
    pub fn admits(&self, index: u32, span: [f32; 2], cost: f32) -> bool {
        let [low, high, most] = self.allowed[(index >> self.bits[1]) as usize];
        span[1] >= low && span[0] <= high && cost <= most
    }

    #[inline(always)]
    pub fn reached(&mut self, index: u32) -> &mut [u64; 2] {
        &mut self.reached[index as usize]
    }
}
