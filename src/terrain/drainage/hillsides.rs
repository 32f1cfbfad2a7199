//! A block's lattice of heights: at each node, the lowest of the valley sides around it.

use std::ops::Range;

use fearless_simd::SimdFrom;
use glam::DVec2;

use super::course::Point;
use super::gullies::Valleys;
use super::law::{BANK_HEIGHT, BLOCK_NODES, Law, load, swing, whole};
use super::reach::{Reach, Vertex};
use super::region::{Region, blend};
use crate::math::{LANES, Lanes, Pair, SimdLevel, Wide, dispatch};

/// The nodes beyond each edge of a block: two for the spline, and six for a lake's rim.
pub const MARGIN: usize = 8;
/// The nodes along a side, with both margins.
pub const SIDE: usize = BLOCK_NODES + 2 * MARGIN;
/// How far a valley's side is followed beyond its floor, in cells of the lattice. Every place has a gully
/// that near, and gullies climb more gently than sides, so a side has nothing to add from further away.
const SIDE_CELLS: f64 = 5.0;
/// The least share of a hillside's slope with which a floor falls to its stream.
const FLOOR_SLOPE: f64 = 0.04;
/// The cells beyond a river's water, out to which the ground is raised to hold it.
const SUPPORT_CELLS: f64 = 4.0;
/// A lake is this many times as deep as its valley was.
const LAKE_DEEPENING: f64 = 3.0;

pub struct Lattice {
    /// The column and row of its first node, counted from the region's corner.
    pub first: [i64; 2],
    pub step: f64,
    per_step: f64,
    /// Row by row.
    pub heights: Vec<f64>,
    /// The level of the lake that each node drains to, or else 0. It is empty if there is no lake.
    pub stills: Vec<f64>,
}

/// One straight piece of a valley, with its floor and its sides.
struct Trough {
    from: Vertex,
    along: DVec2,
    length: f64,
    grade: f64,
    /// How much wider the floor gets with each metre.
    widening: f64,
    slope: f64,
    floor_slope: f64,
    /// How far downstream the lowest way to a place starts, for each metre that it lies to the side.
    lag: f64,
    flattening: f64,
}

impl Trough {
    #[inline(always)]
    fn new(law: &Law, region: &Region, reach: &Reach, [from, to]: [Vertex; 2]) -> Self {
        let rock = region.rock_at(law, (from.at + to.at) * 0.5);
        // An overview has no fine gullies. Its sides rise as gently as those would.
        let lost_flow = if law.is_overview() { 0.2 } else { 0.0 };
        let slope = rock.slope(lost_flow) * (1.45 + 0.1 * swing(reach.key, 8));
        let length = from.at.distance(to.at);
        let per_metre = 1.0 / length.at_least(1e-9);
        let grade = (to.height - from.height) * per_metre;
        let steepness = (grade / slope).at_least(-0.9).at_most(0.9);
        Self {
            from,
            along: if length > 0.0 { (to.at - from.at) * per_metre } else { DVec2::X },
            length,
            grade,
            widening: (to.floor - from.floor) * per_metre,
            slope,
            // A floor that fell more gently than its stream would undercut the piece upstream.
            floor_slope: (2.0 * steepness.abs()).at_least(FLOOR_SLOPE).at_most(1.0),
            lag: steepness / (1.0 - steepness * steepness).sqrt(),
            flattening: rock.flattening(),
        }
    }

    /// How far along it the lowest way to some places starts, and how long that way is.
    #[inline(always)]
    fn way<L: Lanes>(&self, x: L, z: f64) -> [L; 2] {
        let (x, z) = (x - self.from.at.x, z - self.from.at.y);
        let (ahead, aside) =
            (x * self.along.x + z * self.along.y, x * self.along.y - z * self.along.x);
        let t = (ahead - aside.abs() * self.lag).at_least(0.0).at_most(self.length);
        [t, ((ahead - t).squared() + aside.squared()).sqrt()]
    }

    /// `IS_PLAIN` says that it has no floor and no flattening. Leaving those steps out changes no bit.
    #[inline(always)]
    fn height<const IS_PLAIN: bool, L: Lanes>(&self, law: &Law, [t, distance]: [L; 2]) -> L {
        let floor = t * self.widening + self.from.floor;
        let run = if IS_PLAIN {
            distance
        } else {
            (distance - floor).greater(distance * self.floor_slope)
        };
        let base = t * self.grade + (self.from.height + BANK_HEIGHT);
        let height = base + run * self.slope;
        if IS_PLAIN { height } else { law.capped(base, height, self.flattening) }
    }
}

impl Lattice {
    /// The corners of a block's lattice.
    pub fn extent(law: &Law, block: [i64; 2]) -> [DVec2; 2] {
        let first =
            DVec2::from(block.both(|own| (own * BLOCK_NODES as i64 - MARGIN as i64) as f64));
        [first * law.step(), (first + (SIDE - 1) as f64) * law.step()]
    }

    pub fn new(law: &Law, region: &Region, block: [i64; 2], courses: &[Vec<Point>]) -> Self {
        let ([min, max], step) = (Self::extent(law, block), law.step());
        let margin = (SIDE_CELLS + 1.0) * step;
        let valleys = Valleys::new(law, region, [min - margin, max + margin]);
        let has_lake = valleys.all.iter().any(|own| own.reach.is_in_lake());
        let mut lattice = Self {
            first: block.both(|own| own * BLOCK_NODES as i64 - MARGIN as i64),
            step,
            per_step: 1.0 / step,
            heights: vec![f64::INFINITY; SIDE * SIDE],
            stills: vec![0.0; if has_lake { SIDE * SIDE } else { 0 }],
        };
        dispatch!(SimdLevel::best(), simd => {
            let zero = Wide::simd_from(simd, 0.0);
            lattice.cut(law, region, &valleys, zero);
            lattice.hold_rivers(courses, zero);
        });
        lattice.deepen(law, region);
        lattice
    }

    /// The runs of eight columns, and the rows, that a rectangle touches. Runs begin at multiples of eight
    /// from the region's corner, so they are the same in every block.
    #[inline(always)]
    fn touched(&self, min: DVec2, max: DVec2) -> [Range<usize>; 2] {
        let (min, max) = (min * -self.per_step, max * self.per_step);
        let [left, top] = [-whole(min.x) - self.first[0], -whole(min.y) - self.first[1]];
        let [right, bottom] = [whole(max.x) - self.first[0], whole(max.y) - self.first[1]];
        let run = |column: i64| column.div_euclid(LANES as i64);
        let held = |own: i64, count: usize| own.clamp(0, count as i64) as usize;
        [
            held(run(left), SIDE / LANES)..held(run(right) + 1, SIDE / LANES),
            held(top, SIDE)..held(bottom + 1, SIDE),
        ]
    }

    #[inline(always)]
    fn xs<W: Lanes>(&self, run: usize, zero: W) -> W {
        (zero.counting() + (self.first[0] + (run * LANES) as i64) as f64) * self.step
    }

    #[inline(always)]
    fn z(&self, row: usize) -> f64 {
        (self.first[1] + row as i64) as f64 * self.step
    }

    #[inline(always)]
    fn cut<W: Lanes>(&mut self, law: &Law, region: &Region, valleys: &Valleys, zero: W) {
        let mut ways = vec![[zero; 2]; SIDE];
        for valley in &valleys.all {
            let reach = &valley.reach;
            for ends in valleys.vertices[valley.vertices.clone()].windows(2) {
                let radius = ends[0].floor.greater(ends[1].floor) + SIDE_CELLS * self.step;
                let [runs, rows] = self.touched(
                    ends[0].at.min(ends[1].at) - radius,
                    ends[0].at.max(ends[1].at) + radius,
                );
                if runs.is_empty() || rows.is_empty() {
                    continue;
                }
                let trough = Trough::new(law, region, reach, [ends[0], ends[1]]);
                let is_plain =
                    ends[0].floor == 0.0 && ends[1].floor == 0.0 && trough.flattening == 0.0;
                match is_plain && self.stills.is_empty() {
                    true => {
                        self.lower::<true, W>(law, &trough, reach.still, [runs, rows], &mut ways)
                    }
                    false => {
                        self.lower::<false, W>(law, &trough, reach.still, [runs, rows], &mut ways)
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn lower<const IS_PLAIN: bool, W: Lanes>(
        &mut self,
        law: &Law,
        trough: &Trough,
        still: f64,
        [runs, rows]: [Range<usize>; 2],
        ways: &mut [[W; 2]],
    ) {
        let (zero, ways) = (ways[0][0].splat(0.0), &mut ways[..rows.len()]);
        for run in runs {
            // In two short loops the CPU works on several rows at once, which it cannot in one long loop.
            let (x, mut row) = (self.xs(run, zero), (self.first[1] + rows.start as i64) as f64);
            for way in &mut *ways {
                (*way, row) = (trough.way(x, row * self.step), row + 1.0);
            }
            for (row, &way) in rows.clone().zip(&*ways) {
                let (own, n) = (trough.height::<IS_PLAIN, W>(law, way), row * SIDE + run * LANES);
                let lowest = load(zero, &self.heights[n..]);
                store(own.lesser(lowest), &mut self.heights[n..]);
                if !IS_PLAIN && !self.stills.is_empty() {
                    let before = load(zero, &self.stills[n..]);
                    // One choice would be compiled to a masked store, which is very slow on some CPUs.
                    let stills = own.if_below(lowest, zero.splat(still), zero)
                        + own.if_below(lowest, zero, before);
                    store(stills, &mut self.stills[n..]);
                }
            }
        }
    }

    /// Raises ground that would let a river out, as where a lower valley passes close by.
    #[inline(always)]
    fn hold_rivers<W: Lanes>(&mut self, courses: &[Vec<Point>], zero: W) {
        for course in courses {
            for points in
                course.windows(5).step_by(4).filter(|own| !own[0].is_still && !own[4].is_still)
            {
                let Point { at, level, half_width, .. } = points[2];
                let grade = (points[4].level - points[0].level)
                    / points[4].at.distance(points[0].at).at_least(1e-9);
                let (top, radius) =
                    (half_width + self.step, half_width + SUPPORT_CELLS * self.step);
                // Lower where the river is steep, so that it does not fill the valley downstream.
                let crest = points[0].level.lesser(level - grade * top) + BANK_HEIGHT;
                let [runs, rows] = self.touched(at - radius, at + radius);
                for run in runs {
                    let x = self.xs(run, zero) - at.x;
                    for row in rows.clone() {
                        let distance = (x.squared() + (self.z(row) - at.y).squared()).sqrt();
                        let own =
                            zero.splat(crest) - (distance - top).at_least(0.0) * (0.4 + grade);
                        let heights = &mut self.heights[row * SIDE + run * LANES..];
                        store(own.greater(load(zero, heights)), heights);
                    }
                }
            }
        }
    }

    /// Makes still water deeper without moving its shore, and keeps all heights within their bounds.
    fn deepen(&mut self, law: &Law, region: &Region) {
        let deepest = 1.05 * law.depth / law.drowning();
        for n in 0..SIDE * SIDE {
            let (mut height, still) = (self.heights[n], self.stills.get(n).copied().unwrap_or(0.0));
            if height < still && still > 0.0 {
                height = still - (still - height) * LAKE_DEEPENING;
            } else if height < 0.0 || height == f64::INFINITY {
                let at = DVec2::new(
                    (self.first[0] + (n % SIDE) as i64) as f64 * self.step,
                    self.z(n / SIDE),
                );
                let (nodes, shares) = region.around(law, at);
                if height == f64::INFINITY {
                    // No valley reaches it, as beyond the region's outermost nodes.
                    height = blend(nodes.map(|own| own.height), shares) + BANK_HEIGHT;
                }
                if height < 0.0 {
                    height *= 1.0 + (deepest - 1.0) * blend(nodes.map(|own| own.offshore), shares);
                }
            }
            self.heights[n] = height.at_least(-law.depth).at_most(law.summit);
        }
    }
}

#[inline(always)]
fn store<W: Lanes>(lanes: W, numbers: &mut [f64]) {
    numbers[..LANES].copy_from_slice(lanes.lanes());
}
