//! The space that a convex outline sweeps along a route, as a chain of convex cells.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::World;
use super::blocks::{BLOCK_STEPS, Block, Ending};
use crate::budget::Budget;
use crate::error::{Error, Result, try_push, try_with_capacity};
use crate::math::tree::Tree;
use crate::math::{Lanes, Rect};
use crate::route::Route;
use crate::route::curve::{Curve, Pose};
use crate::route::divide::{DIVIDING, divide};
use crate::route::outline::{Outline, extent};
use crate::route::section::Section;
use crate::route::spec::{MAX_APRON, MAX_REACH};

/// How far the cells may be from the outline's true path, in metres.
pub const CHORD_TOLERANCE: f64 = 0.01;
/// In metres: a point as close as the first to a plane is on it. A caller may raise that to the second.
pub const TOLERANCES: [f64; 2] = [1e-6, 0.1];
/// How far a cell's box lies outside its two ends, in metres.
const BOX_MARGIN: f64 = 0.25;
const MAX_PLANES: usize = 1 << 26;
/// What a plane of a cell costs, and what the rest of the cell takes.
const PLANE_STEPS: u64 = 60;
const PLANE_BYTES: u64 = 32;
const CELL_BYTES: u64 = 224;

/// The points that are behind all of its planes, or on them.
#[derive(Debug)]
pub struct Cell {
    anchor: DVec3,
    /// Each plane's unit normal, and its distance from the anchor: the sides, two ends, and a box.
    planes: Vec<(DVec3, f64)>,
    pub min: DVec3,
    pub max: DVec3,
    /// The index of its route, and the distances of its ends.
    pub along: (usize, [f64; 2]),
}

impl Cell {
    fn new(outline: &Outline, ends: [&Pose; 2], along: (usize, [f64; 2])) -> Self {
        let anchor = ends[0].position;
        let place = |end: &Pose, corner: DVec2| {
            end.position - anchor + end.right * corner.x + end.up * corner.y
        };
        let up = (ends[0].up + ends[1].up).normalize_or(ends[0].up);
        let ahead = (ends[1].position - anchor).normalize_or(ends[0].forward);
        let right = ahead.cross(up).normalize_or(ends[0].right);
        let up = right.cross(ahead);
        let mut planes = Vec::with_capacity(outline.corners().len() + 8);
        planes.extend(outline.edges().map(|[from, to, outward]| {
            let normal = right * outward.x + up * outward.y;
            let corners = ends.iter().flat_map(|end| [place(end, from), place(end, to)]);
            (normal, corners.map(|corner| normal.dot(corner)).fold(f64::NEG_INFINITY, f64::greater))
        }));
        planes.push((-ends[0].forward, 0.0));
        planes.push((ends[1].forward, ends[1].forward.dot(ends[1].position - anchor)));
        // With its box among its planes, skipping by the box is exact even in the tightest curve.
        let [mut min, mut max] = [DVec3::ZERO; 2];
        for (axis, normal) in DVec3::AXES.into_iter().enumerate() {
            let all = ends
                .iter()
                .flat_map(|end| outline.corners().iter().map(|&own| place(end, own)[axis]));
            min[axis] = all.clone().fold(f64::INFINITY, f64::lesser) - BOX_MARGIN;
            max[axis] = all.fold(f64::NEG_INFINITY, f64::greater) + BOX_MARGIN;
            planes.extend([(-normal, -min[axis]), (normal, max[axis])]);
        }
        Self {
            anchor,
            planes,
            min: anchor + min - BOX_MARGIN,
            max: anchor + max + BOX_MARGIN,
            along,
        }
    }

    pub fn rect(&self) -> Rect {
        Rect { min: self.min.xz().into(), max: self.max.xz().into() }
    }

    pub fn plane_count(&self) -> usize {
        self.planes.len()
    }

    /// For each plane, how far each of `points` is outside it; 0 if within `tolerance` of it.
    #[inline]
    pub fn distances<const N: usize>(
        &self,
        points: [DVec3; N],
        tolerance: f64,
    ) -> impl Iterator<Item = [f64; N]> {
        let points = points.map(|point| point - self.anchor);
        self.planes.iter().map(move |&(normal, offset)| {
            points.map(|point| {
                Some(normal.dot(point) - offset).filter(|out| out.abs() > tolerance).unwrap_or(0.0)
            })
        })
    }

    /// Whether a point lies on its start (0) or its end (1).
    #[inline]
    pub fn is_on_end(&self, end: usize, point: DVec3) -> bool {
        let (normal, offset) = self.planes[self.planes.len() - 8 + end];
        let near = 10.0 * TOLERANCES[0];
        (normal.dot(point - self.anchor) - offset).abs() < near && self.depth(point) > -near
    }

    /// Straight down its start (0) or its end (1) from a point on that, at the bottom of its box.
    pub fn foot(&self, end: usize, point: DVec3) -> DVec3 {
        let (normal, _) = self.planes[self.planes.len() - 8 + end];
        let up = DVec3::Y - normal * normal.y;
        point - up * ((point.y - self.min.y) / up.y.at_least(0.01))
    }

    /// The share of a line at which it passes through its start (0) or its end (1), and that one's normal.
    pub fn through_end(&self, end: usize, from: DVec3, way: DVec3) -> Option<(f64, DVec3)> {
        let (normal, offset) = self.planes[self.planes.len() - 8 + end];
        let share = Some(normal.dot(way))
            .filter(|rate| rate.abs() > 1e-12)
            .map(|rate| (offset - normal.dot(from - self.anchor)) / rate)?;
        (self.depth(from + way * share) >= 0.0).then_some((share, normal))
    }

    /// How far a point lies inside its sides.
    pub fn depth(&self, point: DVec3) -> f64 {
        let sides = self.distances([point], 0.0).take(self.planes.len() - 8);
        -sides.map(|[out]| out).fold(f64::NEG_INFINITY, f64::greater)
    }
}

/// Spaces to be cut out of meshes: the insides of tunnels, or any convex outline along a route.
///
/// They follow the route within 1 cm. Their surface counts as inside.
#[derive(Debug)]
pub struct Bores {
    cells: Vec<Cell>,
    tree: Tree<Rect>,
    pub(crate) tolerance: f64,
    /// Where tunnels open: a cell's index, and whether at its start (0) or its end (1).
    mouths: Vec<[usize; 2]>,
    /// What pays for cutting with them.
    pub(crate) budget: Budget,
}

impl Bores {
    /// Through each of `spans`, which gives a route's index and curve, an outline and two distances.
    pub(crate) fn new<'a>(
        spans: impl IntoIterator<Item = (usize, &'a Curve, &'a Outline, [f64; 2])>,
        budget: &Budget,
    ) -> Result<Self> {
        let (mut cells, mut planes, mut held) = (Vec::new(), 0, budget.hold_nothing());
        for (route, curve, outline, span) in spans {
            budget.spend(((span[1] - span[0]) * DIVIDING) as u64)?;
            let rings = divide(curve, span, extent(outline.corners()), CHORD_TOLERANCE)?;
            let more = rings.len() * (outline.corners().len() + 16);
            budget.spend_on(more, PLANE_STEPS)?;
            held.add(more as u64 * PLANE_BYTES)?;
            for pair in rings.windows(2) {
                let cell =
                    Cell::new(outline, [&pair[0].1, &pair[1].1], (route, [pair[0].0, pair[1].0]));
                planes += cell.planes.len();
                if planes > MAX_PLANES {
                    return Err(Error::limit(
                        "bores",
                        format_args!("over the limit of {MAX_PLANES} planes"),
                    ));
                }
                try_push(&mut cells, cell, "bores")?;
            }
        }
        Ok(Self {
            tree: Tree::new(cells.iter().map(Cell::rect))?,
            cells,
            mouths: Vec::new(),
            tolerance: TOLERANCES[0],
            budget: budget.clone(),
        })
    }

    /// What a convex `outline` sweeps along `route`, between two distances. Its corners are metres
    /// to the right of the route and above it, in either order.
    ///
    /// # Errors
    /// If the outline is not convex, or `span` does not run forward on the route.
    pub fn along(route: &Route, outline: &[[f64; 2]], span: [f64; 2]) -> Result<Self> {
        Self::along_with_budget(route, outline, span, &Budget::NONE)
    }

    /// [`Bores::along`], where a `budget` pays for making the bores and for each cut with them.
    ///
    /// # Errors
    /// Also if the budget runs out.
    pub fn along_with_budget(
        route: &Route,
        outline: &[[f64; 2]],
        span: [f64; 2],
        budget: &Budget,
    ) -> Result<Self> {
        let outline = Outline::new(outline).map_err(|error| error.under("outline"))?;
        let spans = [(0, route.curve(), &outline, route.span(span)?)];
        budget.outcome("bores", Self::new(spans, budget))
    }

    /// Takes a vertex within `metres` of a plane to lie on it, instead of within 1e-6 m. For a mesh
    /// that has been through f32, a few of its roundings keep slivers away.
    ///
    /// # Errors
    /// If it is not from 1e-6 to 0.1 m.
    pub fn with_tolerance(self, metres: f64) -> Result<Self> {
        if !(TOLERANCES[0]..=TOLERANCES[1]).contains(&metres) {
            return Err(Error::argument(
                "tolerance",
                format_args!("{metres} is not from 1e-6 to 0.1 m"),
            ));
        }
        Ok(Self { tolerance: metres, ..self })
    }

    /// How far a point is inside, in metres from the nearest side, if it is inside.
    pub fn depth(&self, point: [f64; 3]) -> Option<f64> {
        let point = DVec3::from(point);
        let holds = |cell: &&Cell| cell.distances([point], 0.0).all(|[out]| out <= 0.0);
        let near = self.near([point]).map(|n| &self.cells[n]);
        near.filter(holds).map(|cell| cell.depth(point)).reduce(f64::greater)
    }

    /// No more than the metres from a point to the nearest cell: 0 inside one, and at most `range`.
    pub(crate) fn gap(&self, point: DVec3, range: f64, steps: &mut u64) -> f64 {
        let mut least = range;
        for cell in self.near([point - range, point + range]).map(|n| &self.cells[n]) {
            *steps += 30 + 2 * cell.planes.len() as u64;
            let (point, mut most) = (point - cell.anchor, 0.0_f64);
            // Its ends and its box come last, and soonest show that a point is outside.
            for &(normal, offset) in cell.planes.iter().rev() {
                most = most.greater(normal.dot(point) - offset);
                if most >= least {
                    break;
                }
            }
            least = least.lesser(most);
            if least == 0.0 {
                break;
            }
        }
        *steps += if self.cells.is_empty() { 0 } else { 100 };
        least
    }

    /// If a point is in a cell, the share of `way` at which a line from there leaves that cell, or any
    /// share over 1 if it stays inside.
    pub(crate) fn run(&self, point: DVec3, way: DVec3, steps: &mut u64) -> Option<f64> {
        self.near([point]).map(|n| &self.cells[n]).find_map(|cell| {
            *steps += 130 + 4 * cell.planes.len() as u64;
            let point = point - cell.anchor;
            cell.planes.iter().rev().try_fold(f64::MAX, |leaves, &(normal, offset)| {
                let (room, rate) = (offset - normal.dot(point), normal.dot(way));
                // Dividing is slow, and most planes are not reached.
                (room >= 0.0).then(|| if rate > room { leaves.lesser(room / rate) } else { leaves })
            })
        })
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.cells.iter().map(|cell| CELL_BYTES + cell.planes.len() as u64 * PLANE_BYTES).sum()
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cells in which tunnels open, each with the end at which it does.
    pub(crate) fn mouths(&self) -> impl Iterator<Item = (&Cell, usize)> {
        self.mouths.iter().map(|&[cell, end]| (&self.cells[cell], end))
    }

    /// The indices of the cells whose boxes touch that of `points`, in no order.
    #[inline]
    pub(crate) fn near<const N: usize>(&self, points: [DVec3; N]) -> impl Iterator<Item = usize> {
        let rect = Rect::enclosing(0..N, |n| points[n].xz().to_array());
        self.tree.search(move |own| own.touches(&rect)).filter(move |&n| {
            let Cell { min, max, .. } = self.cells[n];
            points.iter().any(|at| at.y >= min.y) && points.iter().any(|at| at.y <= max.y)
        })
    }
}

/// A tunnel's block, and the aprons by which it stands out of its portals. They hold the steep
/// triangles that a mesh with samples `step` apart hangs across them.
pub fn with_aprons(route: &Route, block: &Block, step: f64) -> [f64; 2] {
    let apron = route.spec().tunnel.apron.greater(1.5 * step + 0.3);
    let (curve, [_, upward]) = (route.curve(), extent(route.fittings().clearance.corners()));
    let [before, after] = [0, 1].map(|end| {
        let Ending::Change(change) = block.endings[end] else { return 0.0 };
        // On a grade the end leans, and all of it must stand out that far in plan.
        let grade = curve.pose_at(block.span[end]).grade.abs();
        (apron * (1.0 + grade * grade).sqrt() + upward * grade)
            .at_most(MAX_APRON)
            .lesser(change.room)
    });
    [block.span[0] - before, block.span[1] + after]
}

impl World {
    /// The insides of the tunnels in and around `area`, for a mesh whose vertices near the portals
    /// are at most `step` metres apart.
    ///
    /// # Errors
    /// If `area` is not a rectangle within ±1e9 m, or `step` is below 0 or not a number.
    pub fn bores(&self, area: Rect, step: f64) -> Result<Bores> {
        area.check("area")?;
        if !(0.0..=f64::MAX).contains(&step) {
            return Err(Error::argument(
                "step",
                format_args!("{step} is not a distance of 0 or more"),
            ));
        }
        self.budget.outcome("area", self.bores_around(area, step))
    }

    pub(crate) fn bores_around(&self, area: Rect, step: f64) -> Result<Bores> {
        let blocks = self.blocks()?.in_order(area.grown(MAX_APRON + 2.0 * MAX_REACH));
        self.budget.spend_on(blocks.len(), BLOCK_STEPS)?;
        let (mut spans, mut mouths) = (try_with_capacity(blocks.len(), "bores")?, Vec::new());
        for block in blocks.into_iter().filter(|block| block.section == Section::Tunnel) {
            let route = &self.routes()[block.route];
            let (span, outline) = (with_aprons(route, block, step), &route.fittings().clearance);
            let [across, upward] = extent(outline.corners());
            let aprons = (span[1] - span[0]) - (block.span[1] - block.span[0]);
            if block.rect.grown(aprons + across + upward + 1.0).touches(&area) {
                spans.push((block.route, route.curve(), outline, span));
                mouths.extend(
                    (0..2)
                        .filter(|&end| span[end] != block.span[end])
                        .map(|end| (block.route, span[end], end)),
                );
            }
        }
        let bores = Bores::new(spans, &self.budget)?;
        self.budget.spend_on(mouths.len() * bores.cells.len(), 2)?;
        let cell_of = |(route, s, end): (usize, f64, usize)| {
            let opens = |cell: &Cell| cell.along.0 == route && cell.along.1[end] == s;
            Some([bores.cells.iter().position(opens)?, end])
        };
        Ok(Bores { mouths: mouths.into_iter().filter_map(cell_of).collect(), ..bores })
    }
}
