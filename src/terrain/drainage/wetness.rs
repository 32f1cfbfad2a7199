//! How damp the ground of a block is, and about how far it lies from a river.

use glam::DVec2;

use super::course::Point;
use super::hillsides::{Lattice, SIDE};
use super::law::{CELLS_PER_GULLY, whole};
use super::region::blend;
use crate::math::{Lanes, Pair, smoothstep};

/// Its nodes along a side. They are every fourth of a block's lattice.
const NODES: usize = SIDE / CELLS_PER_GULLY;
/// How far from the water level ground is dry, in cells of the block's lattice.
pub const DRY_CELLS: f64 = 16.0;
/// A metre of height above the water dries the ground as much as so many metres of distance.
const HEIGHT_WEIGHT: f64 = 8.0;
/// The points of a course from one that counts to the next.
const STRIDE: usize = 16;
/// The distance of a node that has no river near, in metres.
const FAR: f32 = 1e4;

/// For each node, its wetness and its distance.
#[derive(Debug)]
pub struct Wetness(Vec<[f32; 2]>);

impl Wetness {
    pub const BYTES: u64 = 8 * (NODES * NODES) as u64;

    pub fn dry() -> Self {
        Self(vec![[0.0, FAR]; NODES * NODES])
    }

    pub fn new(lattice: &Lattice, courses: &[Vec<Point>]) -> Self {
        let (Self(mut nodes), gap) = (Self::dry(), lattice.step * CELLS_PER_GULLY as f64);
        let (first, dry) =
            (lattice.first.both(|own| own / CELLS_PER_GULLY as i64), DRY_CELLS * lattice.step);
        for point in courses.iter().flat_map(|course| course.iter().step_by(STRIDE)) {
            // A lake covers its valley's floor.
            let half_width = if point.is_still {
                point.floor.greater(point.half_width)
            } else {
                point.half_width
            };
            let [columns, rows] = [0, 1].both(|axis| {
                let node =
                    |at: f64| (-whole(-at / gap) - first[axis]).clamp(0, NODES as i64) as usize;
                node(point.at[axis] - half_width - dry)..node(point.at[axis] + half_width + dry)
            });
            for row in rows {
                for column in columns.clone() {
                    let at = DVec2::new(
                        (first[0] + column as i64) as f64,
                        (first[1] + row as i64) as f64,
                    ) * gap;
                    let above =
                        lattice.heights[(row * SIDE + column) * CELLS_PER_GULLY] - point.level;
                    let away = at.distance(point.at) - half_width;
                    let own = smoothstep(1.0 - (away + HEIGHT_WEIGHT * above.at_least(0.0)) / dry);
                    let [wetness, distance] = &mut nodes[row * NODES + column];
                    (*wetness, *distance) = (wetness.max(own as f32), distance.min(away as f32));
                }
            }
        }
        Self(nodes)
    }

    /// Both numbers. For each axis, `cells` has the cell of the block's lattice and the share of the way through it.
    pub fn at(&self, cells: [[f64; 2]; 2]) -> [f64; 2] {
        let [column, row] = cells.both(|[cell, _]| cell as usize / CELLS_PER_GULLY);
        let shares = cells.both(|[cell, share]| {
            ((cell as usize % CELLS_PER_GULLY) as f64 + share) / CELLS_PER_GULLY as f64
        });
        let corners = [0, 1, NODES, NODES + 1].map(|corner| self.0[row * NODES + column + corner]);
        [0, 1].both(|part| blend(corners.map(|corner| corner[part]), shares.into()))
    }
}
