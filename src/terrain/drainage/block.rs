//! A square of finished land, ready to be sampled: a lattice of hillsides, its lakes and its rivers.

use glam::DVec2;

use super::channels::{BANK_CELLS, Channels};
use super::course::Point;
use super::hillsides::{Lattice, MARGIN, SIDE};
use super::law::{BLOCK_NODES, Law, WIDEST_FLOOR};
use super::reach::{FURTHEST, LONGEST_CHORD};
use super::region::{Region, blend};
use super::shores::Shore;
use super::wetness::{DRY_CELLS, Wetness};
use crate::math::{Lanes, Pair, Rect};

/// Nothing of the land reaches further than these spacings from its nodes: a reach, and gullies of every level.
const LAND_REACH: f64 = 1.0 + FURTHEST * LONGEST_CHORD + WIDEST_FLOOR + 4.0;
/// The cells of the lattice beyond which lanes count as far apart.
const WIDE_CELLS: f64 = 24.0;

#[derive(Debug)]
pub struct Block {
    /// The column and row of its lattice's first node, counted from the region's corner.
    first: [f64; 2],
    per_step: f64,
    heights: Box<[f32; SIDE * SIDE]>,
    shores: Vec<Shore>,
    wetness: Wetness,
    pub channels: Channels,
}

/// What the layer makes of some places.
#[derive(Clone, Copy)]
pub struct Sample<L> {
    pub height: L,
    /// About the slope of the hillsides around, up to 1.
    pub roughness: L,
    /// From 0 in a river or by a lake, where later layers must leave the ground alone, to 1.
    pub exposure: L,
}

impl Block {
    pub fn new(law: &Law, region: &Region, block: [i64; 2]) -> Self {
        let [min, max] = Lattice::extent(law, block);
        // Wetness reaches further from the water than its banks, or the ground that holds them.
        let beside = DRY_CELLS * law.step();
        let nodes = region.rivers_near(law, [min - beside, max + beside]);
        let courses: Vec<Vec<Point>> = nodes.iter().map(|&n| region.course(law, n)).collect();
        let mut lattice = Lattice::new(law, region, block, &courses);
        let shores = lattice.seal();
        let heights: Vec<f32> = lattice.heights.iter().map(|&height| height as f32).collect();
        let corner = DVec2::from(block.both(|own| (own * BLOCK_NODES as i64) as f64)) * law.step();
        let areas: Vec<_> = nodes.iter().map(|&n| region.area(law, n)).collect();
        Self {
            first: lattice.first.both(|own| own as f64),
            per_step: 1.0 / law.step(),
            heights: heights.try_into().expect("the lattice has this size"),
            shores,
            wetness: Wetness::new(&lattice, &courses),
            channels: Channels::new(law, corner, &areas, &courses),
        }
    }

    pub fn is_open_sea(law: &Law, region: &Region, block: [i64; 2]) -> bool {
        let ([min, max], margin) = (Lattice::extent(law, block), LAND_REACH * law.spacing);
        region.within(law, [min - margin, max + margin]).all(|n| region.nodes[n].offshore == 1.0)
    }

    /// It has the bits that [`Block::new`] would give there.
    pub fn open_sea(law: &Law) -> Self {
        Self {
            first: [0.0; 2],
            per_step: 1.0 / law.step(),
            heights: vec![-law.depth as f32; SIDE * SIDE].try_into().expect("it has this size"),
            shores: Vec::new(),
            wetness: Wetness::dry(),
            channels: Channels::default(),
        }
    }

    pub fn bytes(&self) -> u64 {
        (4 * self.heights.len() + 8 * self.shores.len()) as u64
            + Wetness::BYTES
            + self.channels.bytes()
    }

    /// The lattice's cell along one axis, and how far a place is through it. A place in another block
    /// gets a cell of this one, so that lanes of several blocks can be worked on together.
    #[inline(always)]
    fn locate<L: Lanes>(&self, at: L, axis: usize) -> [L; 2] {
        let nodes = at * self.per_step;
        let cell = nodes.floor() - self.first[axis];
        [
            cell.at_least((MARGIN - 1) as f64).at_most((MARGIN + BLOCK_NODES) as f64),
            nodes - nodes.floor(),
        ]
    }

    /// `at` is given from the region's corner, and `area` is the rectangle around it.
    #[inline(always)]
    pub fn sample<L: Lanes>(&self, at: [L; 2], area: &Rect) -> Sample<L> {
        let ([column, u], [row, v]) = (self.locate(at[0], 0), self.locate(at[1], 1));
        let (cells, zero) = ((row * SIDE as f64 + column).indices(), u.splat(0.0));
        let (across, down) = (spline(u), spline(v));
        let [mut hillside, mut squares] = [zero; 2];
        for (j, down) in down.into_iter().enumerate() {
            let [mut sum, mut sum_of_squares] = [zero; 2];
            for (i, across) in across.into_iter().enumerate() {
                let node = zero.gather(
                    #[inline(always)]
                    |lane| self.heights[cells[lane] + j * SIDE + i - SIDE - 1].into(),
                );
                (sum, sum_of_squares) =
                    (sum + node * across, sum_of_squares + node * across * node);
            }
            (hillside, squares) = (hillside + sum * down, squares + sum_of_squares * down);
        }
        let (mut cut, mut exposure) = (zero, zero.splat(1.0));
        if !self.shores.is_empty() {
            exposure = zero.gather(|lane| {
                let corners =
                    [0, 1, SIDE, SIDE + 1].map(|own| self.shores[cells[lane] + own].exposure);
                blend(corners, DVec2::new(u.lanes()[lane], v.lanes()[lane]))
            });
        }
        // Lanes that lie far apart have no pieces in common, and each looks for its own.
        let is_wide = area.span() * self.per_step > WIDE_CELLS;
        for lane in 0..if is_wide { L::COUNT } else { 1 } {
            let own = Rect::around([at[0].lanes()[lane], at[1].lanes()[lane]], 0.0);
            self.channels.each_near(
                if is_wide { &own } else { area },
                #[inline(always)]
                |piece| {
                    let [own, across] = piece.cut(at, hillside, self.per_step / BANK_CELLS);
                    (cut, exposure) = (cut.greater(own), exposure.lesser(across));
                },
            );
        }
        // On a plane, the nodes' variance is a third of the squared rise over one cell. Unlike the slope
        // itself, it stays high on a crest.
        let slope = ((squares - hillside.squared()).at_least(0.0) * 3.0).sqrt() * self.per_step;
        Sample { height: hillside - cut, roughness: slope.at_most(1.0), exposure }
    }

    /// The level of the lake that may stand at a place, or else the sea's.
    pub fn still(&self, at: [f64; 2]) -> f64 {
        let [column, row] = [0, 1].both(|axis| {
            let [cell, share] = self.locate(at[axis], axis);
            cell as usize + usize::from(share >= 0.5)
        });
        self.shores.get(row * SIDE + column).map_or(0.0, |own| own.level.into())
    }

    /// That level, if it is the same all over `area`.
    pub fn even_still(&self, area: &Rect) -> Option<f64> {
        let [columns, rows] = [0, 1].both(|axis| {
            let [first, last] =
                [area.min, area.max].both(|at| self.locate(at[axis], axis)[0] as usize);
            first..=last + 1
        });
        let level = |n: usize| self.shores.get(n).map_or(0.0, |own| f64::from(own.level));
        let first = level(rows.start() * SIDE + columns.start());
        let mut nodes = rows.flat_map(|row| columns.clone().map(move |column| row * SIDE + column));
        (self.shores.is_empty() || nodes.all(|n| level(n) == first)).then_some(first)
    }

    /// The wetness at a place, and about how far a river is.
    pub fn dampness(&self, at: [f64; 2]) -> [f64; 2] {
        self.wetness.at([self.locate(at[0], 0), self.locate(at[1], 1)])
    }
}

/// The weights of four nodes in a cubic B-spline.
#[inline(always)]
fn spline<L: Lanes>(t: L) -> [L; 4] {
    let (s, sixth) = (t.complement(), 1.0 / 6.0);
    let (tt, ss) = (t * t, s * s);
    [
        ss * s * sixth,
        tt * (t * 0.5 - 1.0) + 4.0 * sixth,
        ss * (s * 0.5 - 1.0) + 4.0 * sixth,
        tt * t * sixth,
    ]
}
