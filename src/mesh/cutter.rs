//! Cuts convex cells out of one triangle at a time.
//!
//! The part inside a cell is found plane by plane (Sutherland and Hodgman, 1974). What is left is
//! triangulated from that part's corners and the triangle's own, and no others. An edge is divided
//! only where it enters or leaves the cell, which is worked out from its two ends alone. So the
//! triangle across it is divided alike, even in another mesh: no cracks, and no T-junctions.

use std::collections::BTreeMap;

use glam::DVec3;

use super::Mesh;
use crate::error::Result;
use crate::math::Lanes;
use crate::world::bores::{Bores, Cell};

/// A place in a triangle, by how much each corner counts.
type Shares = DVec3;

/// The part of a triangle that is inside a cell, and the planes that bear on it, each as its
/// distances at the corners. `None` if one plane has all three outside.
pub fn inside(
    cell: &Cell,
    corners: [DVec3; 3],
    tolerance: f64,
) -> Option<(Vec<Shares>, Vec<DVec3>)> {
    let mut planes = Vec::new();
    for distances in cell.distances(corners, tolerance) {
        match distances.iter().filter(|&&out| out > 0.0).count() {
            0 => {}
            3 => return None,
            _ => planes.push(DVec3::from(distances)),
        }
    }
    let (mut polygon, mut next) = (DVec3::AXES.to_vec(), Vec::new());
    for &plane in &planes {
        next.clear();
        for (n, &from) in polygon.iter().enumerate() {
            let to = polygon[(n + 1) % polygon.len()];
            let (a, b) = (from.dot(plane), to.dot(plane));
            next.extend((a <= 0.0).then_some(from));
            next.extend(
                (a < 0.0 && b > 0.0 || a > 0.0 && b < 0.0)
                    .then(|| from + (to - from) * (a / (a - b))),
            );
        }
        std::mem::swap(&mut polygon, &mut next);
    }
    Some((polygon, planes))
}

/// The share of a triangle's area that three places in it span: above 0 if they turn as it does.
fn spanned(a: Shares, b: Shares, c: Shares) -> f64 {
    (b.y - a.y) * (c.z - a.z) - (b.z - a.z) * (c.y - a.y)
}

/// The share of a triangle's area that a polygon in it covers.
pub fn covered(polygon: &[Shares]) -> f64 {
    (2..polygon.len()).fold(0.0, |sum, n| sum + spanned(polygon[0], polygon[n - 1], polygon[n]))
}

#[derive(Clone, Copy)]
struct Point {
    shares: Shares,
    vertex: u32,
}

/// One triangle's measures.
struct Frame {
    sides: [DVec3; 2],
    twice_area: f64,
    tolerance: f64,
}

impl Frame {
    fn apart(&self, a: Shares, b: Shares) -> f64 {
        (self.sides[0] * (b.y - a.y) + self.sides[1] * (b.z - a.z)).length()
    }

    /// Fills the space between a `corner` and the convex chain of `inner` points that it sees.
    fn fan(&self, corner: u32, [from, to]: [Point; 2], inner: &[Point], out: &mut Vec<[u32; 3]>) {
        if from.vertex == to.vertex || from.vertex == corner || to.vertex == corner {
            return;
        }
        let (mut furthest, mut most) = (None, self.tolerance * self.apart(from.shares, to.shares));
        for &point in inner {
            let beyond = spanned(from.shares, point.shares, to.shares) * self.twice_area;
            if beyond > most {
                (furthest, most) = (Some(point), beyond);
            }
        }
        match furthest {
            Some(point) => {
                let rest: Vec<_> =
                    inner.iter().copied().filter(|own| own.vertex != point.vertex).collect();
                self.fan(corner, [from, point], &rest, out);
                self.fan(corner, [point, to], &rest, out);
            }
            None => out.push([from.vertex, corner, to.vertex]),
        }
    }
}

pub struct Cutter<'a> {
    bores: &'a Bores,
    /// The vertices made on edges: by cell, the edge's ends, and whether it is where the edge leaves.
    made: BTreeMap<(usize, [u32; 2], bool), u32>,
    /// In square metres.
    pub removed: f64,
}

impl<'a> Cutter<'a> {
    pub fn new(bores: &'a Bores) -> Self {
        Self { bores, made: BTreeMap::new(), removed: 0.0 }
    }

    /// What is left of `triangle`, or `None` if it is untouched. New vertices are added to `mesh`.
    #[inline]
    pub fn cut(&mut self, mesh: &mut Mesh, triangle: [u32; 3]) -> Result<Option<Vec<[u32; 3]>>> {
        let mut cells: Vec<_> = self.bores.near(mesh.corners(triangle)).collect();
        self.bores.budget.spend_on(cells.len() + 2, 40)?;
        if cells.is_empty() {
            return Ok(None);
        }
        cells.sort_unstable();
        let mut pieces = vec![triangle];
        for cell in cells {
            let planes = self.bores.cells()[cell].plane_count() as u64;
            self.bores.budget.spend_on(pieces.len(), 100 + 20 * planes)?;
            for piece in std::mem::take(&mut pieces) {
                self.cut_once(mesh, cell, piece, &mut pieces)?;
            }
        }
        Ok((pieces != [triangle]).then_some(pieces))
    }

    fn cut_once(
        &mut self,
        mesh: &mut Mesh,
        cell: usize,
        triangle: [u32; 3],
        out: &mut Vec<[u32; 3]>,
    ) -> Result<()> {
        let (corners, tolerance) = (mesh.corners(triangle), self.bores.tolerance);
        let Some((polygon, planes)) = inside(&self.bores.cells()[cell], corners, tolerance) else {
            out.push(triangle);
            return Ok(());
        };
        let sides = [corners[1] - corners[0], corners[2] - corners[0]];
        let frame = Frame { sides, twice_area: sides[0].cross(sides[1]).length(), tolerance };
        let mut spans = [None; 3];
        for (edge, span) in spans.iter_mut().enumerate() {
            *span = self.span(mesh, cell, triangle, edge, &planes)?;
        }
        let mut points: Vec<Point> = spans.iter().flatten().flatten().copied().collect();
        let on_edges = points.len();
        for &shares in polygon.iter().filter(|shares| shares.cmpgt(DVec3::ZERO).all()) {
            if points.iter().all(|other| frame.apart(other.shares, shares) > tolerance) {
                points.push(Point { shares, vertex: 0 });
            }
        }
        if on_edges == 0 && points.len() < 3 {
            out.push(triangle);
            return Ok(());
        }
        if frame.twice_area == 0.0 {
            return Ok(());
        }
        self.removed += 0.5 * frame.twice_area * covered(&polygon);
        for point in &mut points[on_edges..] {
            point.vertex = mesh.blend(triangle, [point.shares.y, point.shares.z])?;
        }

        // Each edge is joined to the removed part where that is nearest; each corner, to what is between.
        let first = out.len();
        let nearest = [0, 1, 2].map(|edge| {
            spans[edge].unwrap_or_else(|| {
                let away = |point: &Point| point.shares[(edge + 2) % 3];
                let point = points
                    .iter()
                    .fold(points[0], |best, own| if away(own) < away(&best) { *own } else { best });
                out.push([triangle[edge], triangle[(edge + 1) % 3], point.vertex]);
                [point; 2]
            })
        });
        for edge in 0..3 {
            let next = (edge + 1) % 3;
            frame.fan(
                triangle[next],
                [nearest[edge][1], nearest[next][0]],
                &points[on_edges..],
                out,
            );
        }
        if let [only] = &mut out[first..]
            && only.iter().all(|vertex| triangle.contains(vertex))
        {
            *only = triangle;
        }
        Ok(())
    }

    /// Where an edge enters a cell and where it leaves, which may be one point.
    fn span(
        &mut self,
        mesh: &mut Mesh,
        cell: usize,
        triangle: [u32; 3],
        edge: usize,
        planes: &[DVec3],
    ) -> Result<Option<[Point; 2]>> {
        let mut ends = [edge, (edge + 1) % 3];
        let positions = ends.map(|end| mesh.positions[triangle[end] as usize]);
        // From the lesser position to the greater, whichever triangle or mesh asks.
        let flipped = positions[1] < positions[0];
        if flipped {
            ends.reverse();
        }
        let (mut enters, mut leaves) = (0.0, 1.0);
        for [a, b] in planes.iter().map(|plane| ends.map(|end| plane[end])) {
            match (a > 0.0, b > 0.0) {
                (true, true) => return Ok(None),
                (true, false) => enters = (a / (a - b)).greater(enters),
                (false, true) => leaves = (a / (a - b)).lesser(leaves),
                (false, false) => {}
            }
        }
        let within = (leaves - enters) * DVec3::from(positions[0]).distance(positions[1].into());
        if within < -self.bores.tolerance {
            return Ok(None);
        }
        let vertices = ends.map(|end| triangle[end]);
        let mut point = |t: f64, is_exit: bool| -> Result<Point> {
            let vertex = match self.made.get(&(cell, vertices, is_exit)) {
                _ if t == 0.0 => vertices[0],
                _ if t == 1.0 => vertices[1],
                Some(&vertex) => vertex,
                None => {
                    let vertex = mesh.blend([vertices[0], vertices[1], vertices[0]], [t, 0.0])?;
                    *self.made.entry((cell, vertices, is_exit)).or_insert(vertex)
                }
            };
            Ok(Point {
                shares: DVec3::AXES[ends[0]] * (1.0 - t) + DVec3::AXES[ends[1]] * t,
                vertex,
            })
        };
        if within < self.bores.tolerance {
            return Ok(Some(
                [point(if enters > 0.0 && leaves == 1.0 { 1.0 } else { enters }, false)?; 2],
            ));
        }
        let (entry, exit) = (point(enters, false)?, point(leaves, true)?);
        Ok(Some(if flipped { [exit, entry] } else { [entry, exit] }))
    }
}
