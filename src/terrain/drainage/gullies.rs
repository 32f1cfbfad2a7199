//! The valleys of one block: the region's, and then ever finer gullies that join them.
//!
//! At each level, every cell of a lattice offers one place. A gully runs from there to the older vertex
//! that leaves it lowest, which balances the divides. A level reads only older levels, and only within
//! `JOIN` cells. So a margin of known width makes a block's valleys those of its neighbours too.

use std::ops::Range;

use fearless_simd::SimdFrom;
use glam::DVec2;

use super::law::{Law, WIDEST_FLOOR, swing};
use super::outlets::{JOIN, Outlet, Outlets};
use super::reach::{FURTHEST, LONGEST_CHORD, Reach, STRAYING, Vertex};
use super::region::Region;
use crate::math::hash::{cell_hash, draw};
use crate::math::{Lanes, Pair, SimdLevel, Wide, dispatch};

/// In cells of its level: how far a place strays from the middle of its cell,
const JITTER: f64 = 0.3;
/// how near to an older vertex it is dropped,
const GAP: f64 = 0.45;
/// and the length from which its gully has twice the vertices.
const LONG: f64 = 1.2;
/// How many times the flow of a gully is that of the next finer level. Real streams have 4 to 6.
const BRANCHING: u32 = 5;
/// No vertex of a gully lies further than this from its place, in cells. Its tangents are within 27° of its
/// chord, so with its winding it keeps within 1.25 chords.
const SPAN: f64 = 1.25 * JOIN;

/// A reach, with where its vertices are in a list.
pub struct Valley {
    pub reach: Reach,
    pub vertices: Range<usize>,
}

pub struct Valleys {
    pub all: Vec<Valley>,
    pub vertices: Vec<Vertex>,
}

impl Valleys {
    /// All that have a vertex, or a floor, within `area`.
    pub fn new(law: &Law, region: &Region, area: [DVec2; 2]) -> Self {
        // For each level, how far outside the area it needs places. Each needs the outlets around those.
        let (mut margins, mut outlets) = (vec![0.0; law.levels as usize + 1], 0.0);
        for level in (1..=law.levels).rev() {
            margins[level as usize] = outlets + SPAN * cell_size(law, level);
            outlets = margins[level as usize] + (1.0 + JOIN) * cell_size(law, level);
        }
        let grown = |margin: f64| [area[0] - margin, area[1] + margin];
        let most = ((area[1].x - area[0].x) / law.finest() + 16.0).squared() as usize;
        let mut valleys =
            Self { all: Vec::with_capacity(most), vertices: Vec::with_capacity(3 * most) };
        let margin = outlets + WIDEST_FLOOR * law.spacing;
        let [min, max] = grown(margin);
        for n in region.within(law, grown(margin + (1.0 + FURTHEST * LONGEST_CHORD) * law.spacing))
        {
            let reach = region.reach(n);
            let ([from, to], length) = (reach.ends.both(|end| end.at), reach.length());
            if (min - from.max(to)).max(from.min(to) - max).max_element() <= STRAYING * length {
                valleys.add(law, reach, if length > 0.0 { law.levels } else { 0 });
            }
        }
        for level in 1..=law.levels {
            valleys.add_level(law, region, level, grown(margins[level as usize]));
        }
        valleys
    }

    fn add(&mut self, law: &Law, reach: Reach, halvings: u32) {
        let start = self.vertices.len();
        reach.trace(law, halvings, &mut self.vertices);
        self.all.push(Valley { reach, vertices: start..self.vertices.len() });
    }

    /// Vertices about a cell of `level` apart, and beside those on a wide floor its two edges.
    fn outlets(&self, law: &Law, level: u32) -> Vec<Outlet> {
        let (stride, mut outlets) =
            (1 << (law.levels - level), Vec::with_capacity(self.vertices.len()));
        for (n, valley) in self.all.iter().enumerate() {
            let (vertices, valley) = (&self.vertices[valley.vertices.clone()], n as u32);
            for n in (1..vertices.len()).rev().step_by(stride) {
                let Vertex { at, height, floor } = vertices[n];
                outlets.push(Outlet { at, height, valley });
                if floor > GAP * cell_size(law, level) {
                    let side = (at - vertices[n - 1].at).normalize_or(DVec2::X).perp() * floor;
                    outlets.extend([at - side, at + side].both(|at| Outlet { at, height, valley }));
                }
            }
        }
        outlets
    }

    fn add_level(&mut self, law: &Law, region: &Region, level: u32, area: [DVec2; 2]) {
        let (size, key) = (cell_size(law, level), draw(region.key, level));
        let [first, last] =
            area.both(|own| (own / size).floor().to_array().both(|cell| cell as i64));
        let bins = Outlets::new(
            self.outlets(law, level),
            size,
            first.both(|own| own - 3),
            last.both(|own| own + 3),
        );
        let flow = 1.5 / f64::from(BRANCHING.pow(level));
        for row in first[1]..=last[1] {
            for column in first[0]..=last[0] {
                let key = cell_hash(key, [column, row]);
                let middle = DVec2::new(column as f64, row as f64) + 0.5;
                let at = (middle + DVec2::new(swing(key, 0), swing(key, 1)) * JITTER) * size;
                if bins.has_within(at, GAP * size) {
                    continue;
                }
                let rock = region.rock_at(law, at);
                let slope = rock.slope(flow) * (1.0 + 0.12 * swing(key, 2));
                let found = dispatch!(SimdLevel::best(), simd => {
                    bins.lowest(Wide::simd_from(simd, 0.0), law, at, [slope, rock.flattening()])
                });
                let Some((outlet, lowest)) = found else { continue };
                let length = outlet.at.distance(at);
                let (joined, chord) =
                    (&self.all[outlet.valley as usize].reach, (at - outlet.at) / length);
                let end = |at, height| Vertex { at, height, floor: 0.0 };
                let reach = Reach {
                    key,
                    ends: [end(outlet.at, outlet.height), end(at, lowest)],
                    tangents: [chord, (chord + chord.perp() * (0.5 * swing(key, 3))).normalize()],
                    flat: 0.0,
                    still: joined.still,
                };
                self.add(
                    law,
                    reach,
                    law.levels - level + u32::from(length > LONG * size && level < law.levels),
                );
            }
        }
    }
}

fn cell_size(law: &Law, level: u32) -> f64 {
    law.spacing / f64::from(1_u32 << level)
}
