//! The rivers of a `drainage` layer, as data.

use std::collections::BTreeMap;

use glam::DVec2;

use super::Drainage;
use super::region::Region;
use crate::budget::Budget;
use crate::error::{Error, Result, try_push};
use crate::math::{Pair, Rect};

/// The most points in one answer, and the most regions along a side of its area.
const MOST_POINTS: usize = 1 << 24;
const MOST_REGIONS: f64 = 32.0;
/// What it costs to look at a node, and to make a point. A point takes the bytes.
const NODE_STEPS: u64 = 500;
const POINT_STEPS: u64 = 80;
const POINT_BYTES: u64 = 40;
/// A node's column and row, counted from the origin, each fit this many bits.
const ID_BITS: u32 = 26;

/// A place in the middle of a river.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RiverPoint {
    /// Its x, the water's level, and its z.
    pub position: [f64; 3],
    /// The water's width, in metres. In a lake or the sea, it is that of the sunken bed.
    pub width: f64,
    /// The area that drains through it, in km².
    pub area: f64,
    /// Whether it lies in a lake or the sea.
    pub is_still: bool,
}

/// A stretch of one river. A river runs from its spring, through any lakes, until it meets a larger one
/// or the sea.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct River {
    /// It is the same in every area, above 0, and under 2⁵³.
    pub id: u64,
    /// The river that it joins, or `None` for the sea.
    pub into: Option<u64>,
    /// They run downstream, and their level never rises.
    pub points: Vec<RiverPoint>,
}

impl Drainage {
    /// The indices of the regions that touch `area`.
    fn regions(&self, area: Rect) -> Result<Vec<[i32; 2]>> {
        let most = MOST_REGIONS * self.law.region_side();
        if area.span() > most {
            return Err(Error::limit("area", format_args!("is over the limit of {most} m a side")));
        }
        let rows =
            self.address(area.min).region[1] as i32..=self.address(area.max).region[1] as i32;
        let in_row = |row: i32| {
            let column = |x: f64| {
                self.address([x, f64::from(row) * self.law.region_side()]).region[0] as i32
            };
            (column(area.min[0])..=column(area.max[0])).map(move |column| [column, row])
        };
        Ok(rows.flat_map(in_row).collect())
    }

    /// Each river that drains at least `least_area` km² within `area`, from where it first enters that to
    /// where it last leaves. It keeps every `stride`th point, which must be a power of two up to 16.
    pub fn rivers(
        &self,
        area: Rect,
        least_area: f64,
        stride: usize,
        budget: &Budget,
    ) -> Result<Vec<River>> {
        let (law, mut rivers, mut count) = (&self.law, Vec::new(), 0);
        let mut held = budget.hold_nothing();
        for index in self.regions(area)? {
            let (region, corner) =
                (self.pay_region(index, budget)?, DVec2::from(self.corner(index.both(f64::from))));
            let square = [DVec2::from(area.min) - corner, DVec2::from(area.max) - corner];
            budget.spend_on(region.within(law, square).count() + 200, NODE_STEPS)?;
            // For each river, the first and the last of its nodes that are near.
            let mut spans = BTreeMap::<u32, [usize; 2]>::new();
            for n in region
                .rivers_near(law, square)
                .into_iter()
                .filter(|&n| region.area(law, n) >= least_area)
            {
                let [first, last] = spans.entry(region.nodes[n].river).or_insert([n; 2]);
                let cells = |n: usize| region.nodes[n].cells;
                *first = if cells(n) < cells(*first) { n } else { *first };
                *last = if cells(n) > cells(*last) { n } else { *last };
            }
            for (end, span) in spans {
                let mut points = self.follow(&region, corner, span, stride, budget)?;
                let is_inside = |own: &RiverPoint| {
                    area.touches(&Rect::around([own.position[0], own.position[2]], 0.0))
                };
                let Some(first) = points.iter().position(is_inside) else { continue };
                points.truncate(points.iter().rposition(is_inside).unwrap_or(first) + 1);
                points.drain(..first);
                points.shrink_to_fit();
                count += points.len();
                held.set(count as u64 * POINT_BYTES)?;
                if count > MOST_POINTS {
                    let cause = format_args!(
                        "has over {MOST_POINTS} points of rivers; ask for less land, or for larger rivers"
                    );
                    return Err(Error::limit("area", cause));
                }
                let joined = &region.nodes[region.nodes[end as usize].receiver as usize];
                let into = joined.is_land().then(|| self.id(corner, joined.river));
                try_push(&mut rivers, River { id: self.id(corner, end), into, points }, "rivers")?;
            }
        }
        Ok(rivers)
    }

    /// The points of the reaches from one node down to and with another.
    fn follow(
        &self,
        region: &Region,
        corner: DVec2,
        [first, last]: [usize; 2],
        stride: usize,
        budget: &Budget,
    ) -> Result<Vec<RiverPoint>> {
        let (mut points, mut n) = (Vec::new(), first);
        loop {
            let (course, area) = (region.course(&self.law, n), region.area(&self.law, n));
            budget.spend_on(course.len(), POINT_STEPS)?;
            // A reach begins where the one before it ended.
            points.pop();
            points.extend(course.iter().rev().step_by(stride.min(course.len() - 1)).map(|own| {
                RiverPoint {
                    position: [corner.x + own.at.x, own.level, corner.y + own.at.y],
                    width: 2.0 * own.half_width,
                    area,
                    is_still: own.is_still,
                }
            }));
            if n == last {
                return Ok(points);
            }
            n = region.nodes[n].receiver as usize;
        }
    }

    /// From the column and row of a river's last node.
    fn id(&self, corner: DVec2, node: u32) -> u64 {
        let cells = [node as usize % self.law.cells, node as usize / self.law.cells];
        let [column, row] = [0, 1].both(|axis| {
            let first = (corner[axis] / self.law.spacing + 0.5).floor() as i64;
            (first + cells[axis] as i64 + (1 << (ID_BITS - 1))) as u64
        });
        row << ID_BITS | column
    }

    /// Places in the first region that a golden record should sample: in a lake, and on the largest river.
    pub fn sights(&self) -> Vec<[f64; 2]> {
        let (region, corner) = (self.region([0; 2]), DVec2::from(self.corner([0.0; 2])));
        let land = || (0..region.nodes.len()).filter(|&n| region.is_wet(&self.law, n));
        let lake = land().find(|&n| {
            region.nodes[n].height < region.nodes[n].still && region.nodes[n].still > 0.0
        });
        let river =
            land().filter(|&n| region.nodes[n].height > 0.0).max_by_key(|&n| region.nodes[n].cells);
        lake.into_iter().chain(river).map(|n| (corner + region.nodes[n].place()).into()).collect()
    }
}
