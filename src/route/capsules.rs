//! A spatial index along a route: Ballard's strip tree (1981), eight wide.
//!
//! A run of cubics lies within some radius of the chord between its ends. That bound tightens with
//! the square of a run's length, where a box's only tightens with the length, so few runs survive
//! even for a point far away.

use glam::DVec3;

use super::spline::PLAN;
use crate::error::{Result, try_with_capacity};
use crate::math::Lanes;

const WIDTH: usize = 8;
/// In metres: far more than any rounding or tie.
const MARGIN: f64 = 1e-5;

/// What it costs to look for the nearest point of one cubic.
const VISIT_STEPS: u64 = 600;

type Row = [f64; WIDTH];

/// Eight capsules, laid out so that they are tested side by side.
#[derive(Debug)]
#[repr(align(64))]
struct Node {
    start: [Row; 3],
    chord: [Row; 3],
    /// In plan, and in space.
    per_length_squared: [Row; 2],
    radius: [Row; 2],
}

impl Node {
    /// Its capsules are so far away that none is ever entered.
    const EMPTY: Self = Self {
        start: [[1e100; WIDTH]; 3],
        chord: [[0.0; WIDTH]; 3],
        per_length_squared: [[0.0; WIDTH]; 2],
        radius: [[0.0; WIDTH]; 2],
    };

    /// The distance from `to` to each chord. `rise` is 1 in space and 0 in plan.
    #[inline(always)]
    fn distances(&self, to: DVec3, rise: f64) -> Row {
        let per_length_squared = &self.per_length_squared[usize::from(rise != 0.0)];
        let mut distances = [0.0; WIDTH];
        for (n, distance) in distances.iter_mut().enumerate() {
            let lane = |[x, y, z]: &[Row; 3]| DVec3::new(x[n], y[n] * rise, z[n]);
            let offset = DVec3::new(to.x, to.y * rise, to.z) - lane(&self.start);
            *distance = to_chord(offset, lane(&self.chord), per_length_squared[n]);
        }
        distances
    }
}

#[inline(always)]
fn to_chord(offset: DVec3, chord: DVec3, per_length_squared: f64) -> f64 {
    let share = (offset.dot(chord) * per_length_squared).at_least(0.0).at_most(1.0);
    (offset - chord * share).length()
}

/// Level 0 has a capsule for each cubic, and each further level one for each node below it.
#[derive(Debug, Default)]
pub struct Capsules(Vec<Vec<Node>>);

impl Capsules {
    /// From each cubic's Bézier points. The curve may lie `slack` metres outside them.
    pub fn new(hulls: &[[DVec3; 4]], slack: f64) -> Result<Self> {
        let (mut levels, mut run) = (Vec::new(), 1);
        while levels.is_empty() || run < hulls.len() {
            let groups = hulls.chunks(run * WIDTH);
            let mut nodes = try_with_capacity(groups.len(), "points")?;
            for group in groups {
                let mut node = Node::EMPTY;
                for (n, cubics) in group.chunks(run).enumerate() {
                    let start = cubics[0][0];
                    let chord = cubics[cubics.len() - 1][3] - start;
                    for axis in 0..3 {
                        (node.start[axis][n], node.chord[axis][n]) = (start[axis], chord[axis]);
                    }
                    for (space, axes) in [PLAN, DVec3::ONE].into_iter().enumerate() {
                        let per = 1.0 / (chord * axes).length_squared().at_least(1e-30);
                        let hull = cubics.as_flattened().iter().copied();
                        let radii = hull.map(|at| to_chord((at - start) * axes, chord * axes, per));
                        node.per_length_squared[space][n] = per;
                        node.radius[space][n] = radii.fold(0.0, f64::greater) + slack;
                    }
                }
                nodes.push(node);
            }
            levels.push(nodes);
            run *= WIDTH;
        }
        Ok(Self(levels))
    }

    /// Gives `visit` every cubic that may hold the point nearest `to`, likelier ones first. It
    /// returns the least distance so far.
    pub fn search(&self, to: DVec3, axes: DVec3, visit: &mut impl FnMut(usize) -> f64) {
        self.descend([self.0.len() - 1, 0], to, axes.y, &mut { f64::INFINITY }, visit);
    }

    /// No fewer steps than a search from `to` takes. Many legs that are equally near make it dear.
    pub fn steps(&self, to: DVec3, axes: DVec3) -> u64 {
        let mut steps = VISIT_STEPS;
        self.search(to, axes, &mut |_| {
            steps += VISIT_STEPS;
            f64::INFINITY
        });
        steps
    }

    fn descend(
        &self,
        [level, index]: [usize; 2],
        to: DVec3,
        rise: f64,
        limit: &mut f64,
        visit: &mut impl FnMut(usize) -> f64,
    ) {
        let node = &self.0[level][index];
        let mut floors = node.distances(to, rise);
        for (floor, &radius) in floors.iter_mut().zip(&node.radius[usize::from(rise != 0.0)]) {
            // A run goes from end to end of its capsule, so it passes within this.
            *limit = limit.lesser(*floor + radius);
            *floor -= radius + MARGIN;
        }
        loop {
            // The lane rides in the three lowest bits, so that choosing takes no branch.
            let tagged = |n: usize| floors[n].at_least(0.0).to_bits() & !7 | n as u64;
            let lane = ((0..WIDTH).map(tagged).fold(u64::MAX, u64::min) & 7) as usize;
            if floors[lane] > *limit {
                return;
            }
            floors[lane] = f64::INFINITY;
            match level {
                0 => *limit = limit.lesser(visit(index * WIDTH + lane)),
                _ => self.descend([level - 1, index * WIDTH + lane], to, rise, limit, visit),
            }
        }
    }
}
