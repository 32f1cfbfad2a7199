//! The rivers of one block, as short straight pieces that cut their beds into the hillsides.

use glam::DVec2;

use super::course::Point;
use super::law::{Law, bed_depth};
use crate::math::{Lanes, Pair, Rect, smoothstep};

/// The width of a river's bank, in cells of the lattice. The lattice rounds a valley off within it.
pub const BANK_CELLS: f64 = 1.5;
/// The slope with which a bank leaves the water.
const BANK_SLOPE: f64 = 0.45;
/// The pieces that are found together.
const RUN: usize = 8;
/// The bins along a side of a block.
const BINS: usize = 64;

/// It points upstream.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub from: DVec2,
    pub chord: DVec2,
    per_square: f64,
    /// At its start, and how much more at its end.
    pub level: [f64; 2],
    pub half_width: [f64; 2],
    depth: f64,
    /// The area that drains through it, in km².
    pub area: f64,
}

/// How a place lies to a piece.
pub struct Beside<L> {
    pub distance: L,
    pub half_width: L,
    pub level: L,
}

impl Piece {
    pub const BYTES: u64 = 88;

    fn new(from: &Point, to: &Point, area: f64) -> Self {
        let chord = to.at - from.at;
        Self {
            from: from.at,
            chord,
            per_square: 1.0 / chord.length_squared().at_least(1e-18),
            level: [from.level, to.level - from.level],
            half_width: [from.half_width, to.half_width - from.half_width],
            depth: bed_depth(from.half_width),
            area,
        }
    }

    /// Settles a tie: the larger river, and of one river the piece further downstream.
    pub fn precedes(&self, other: &Self) -> bool {
        [-self.area, self.level[0], self.from.x, self.from.y]
            < [-other.area, other.level[0], other.from.x, other.from.y]
    }

    #[inline(always)]
    pub fn beside<L: Lanes>(&self, [x, z]: [L; 2]) -> Beside<L> {
        let (x, z) = (x - self.from.x, z - self.from.y);
        let share =
            ((x * self.chord.x + z * self.chord.y) * self.per_square).at_least(0.0).at_most(1.0);
        Beside {
            distance: ((x - share * self.chord.x).squared() + (z - share * self.chord.y).squared())
                .sqrt(),
            half_width: share * self.half_width[1] + self.half_width[0],
            level: share * self.level[1] + self.level[0],
        }
    }

    /// How far it lowers a `hillside`, and how far a place is across its bank, from 0 to 1. Beyond the
    /// bank those are exactly 0 and 1, so no answer depends on which further pieces are asked.
    #[inline(always)]
    pub fn cut<L: Lanes>(&self, at: [L; 2], hillside: L, per_bank: f64) -> [L; 2] {
        let Beside { distance, half_width, level, .. } = self.beside(at);
        let out = distance - half_width;
        let bed = ((distance / half_width).squared() - 1.0) * self.depth;
        let wanted = level + out.if_below(out.splat(0.0), bed, out * BANK_SLOPE);
        let across = smoothstep(out * per_bank);
        [(hillside - wanted).at_least(0.0) * across.complement(), across]
    }
}

/// Some pieces in a row, and the rectangle around their banks.
#[derive(Debug)]
struct Run {
    reach: Rect,
    /// The least column and row of the bins that list it.
    first_bin: [u8; 2],
    pieces: [u32; 2],
}

#[derive(Debug, Default)]
pub struct Channels {
    pieces: Vec<Piece>,
    runs: Vec<Run>,
    corner: DVec2,
    per_metre: f64,
    /// Where each bin's runs begin in `listed`, row by row.
    starts: Vec<u32>,
    listed: Vec<u32>,
}

impl Channels {
    /// For the block at `corner`, given some `courses` and the area that each drains.
    pub fn new(law: &Law, corner: DVec2, areas: &[f64], courses: &[Vec<Point>]) -> Self {
        let block = Rect { min: corner.into(), max: (corner + law.block_side()).into() };
        let mut own = Self { corner, per_metre: BINS as f64 / law.block_side(), ..Self::default() };
        for (&area, course) in areas.iter().zip(courses) {
            for first in (0..course.len() - 1).step_by(RUN) {
                let points = &course[first..course.len().min(first + RUN + 1)];
                // A little more, for rounding.
                let around = |own: &Point| {
                    Rect::around(own.at.into(), own.half_width + 1.01 * BANK_CELLS * law.step())
                };
                let reach = points.iter().map(around).fold(around(&points[0]), Rect::union);
                if reach.touches(&block) {
                    let start = own.pieces.len() as u32;
                    own.pieces
                        .extend(points.windows(2).map(|ends| Piece::new(&ends[0], &ends[1], area)));
                    let first_bin = [0, 1].both(|axis| own.bin(reach.min, axis) as u8);
                    own.runs.push(Run {
                        reach,
                        first_bin,
                        pieces: [start, own.pieces.len() as u32],
                    });
                }
            }
        }
        let mut entries = Vec::new();
        for (n, run) in own.runs.iter().enumerate() {
            entries.extend(own.bins(&run.reach).map(|bin| (bin as u64) << 32 | n as u64));
        }
        entries.sort_unstable();
        if !entries.is_empty() {
            own.starts = vec![0; BINS * BINS + 1];
            entries.iter().for_each(|entry| own.starts[(entry >> 32) as usize + 1] += 1);
            (1..own.starts.len()).for_each(|n| own.starts[n] += own.starts[n - 1]);
            own.listed = entries.iter().map(|&entry| entry as u32).collect();
        }
        own.pieces.shrink_to_fit();
        own
    }

    pub fn bytes(&self) -> u64 {
        let words = self.starts.len() + self.listed.len() + 12 * self.runs.len();
        self.pieces.len() as u64 * Piece::BYTES + 4 * words as u64
    }

    #[inline(always)]
    fn bin(&self, at: [f64; 2], axis: usize) -> usize {
        (((at[axis] - self.corner[axis]) * self.per_metre) as i32).clamp(0, BINS as i32 - 1)
            as usize
    }

    #[inline(always)]
    fn bins(&self, area: &Rect) -> impl Iterator<Item = usize> + use<> {
        let columns = self.bin(area.min, 0)..self.bin(area.max, 0) + 1;
        (self.bin(area.min, 1)..self.bin(area.max, 1) + 1)
            .flat_map(move |row| columns.clone().map(move |own| row * BINS + own))
    }

    /// Gives `visit` every piece whose banks reach into `area` once, with some others.
    #[inline(always)]
    pub fn each_near<'a>(&'a self, area: &Rect, mut visit: impl FnMut(&'a Piece)) {
        if self.listed.is_empty() {
            return;
        }
        let [left, top] = [self.bin(area.min, 0), self.bin(area.min, 1)];
        for row in top..self.bin(area.max, 1) + 1 {
            for column in left..self.bin(area.max, 0) + 1 {
                let starts = &self.starts[row * BINS + column..];
                for &run in &self.listed[starts[0] as usize..starts[1] as usize] {
                    let Run { reach, first_bin, pieces } = &self.runs[run as usize];
                    let is_first = column == left.max(first_bin[0].into())
                        && row == top.max(first_bin[1].into());
                    if is_first && reach.touches(area) {
                        for piece in &self.pieces[pieces[0] as usize..pieces[1] as usize] {
                            visit(piece);
                        }
                    }
                }
            }
        }
    }
}
