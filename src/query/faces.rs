//! The triangles of the structures in one tile.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{Solid, Struck};
use crate::error::{Result, try_push};
use crate::math::tree::{Bounds, Tree};
use crate::math::{Lanes, Rect, beside_line};
use crate::mesh::solids::solids;
use crate::route::section::Section;
use crate::world::World;

/// A ray that misses a triangle by this share of its sides hits it, so that none slips between two.
const OVERLAP: f64 = 1e-9;
/// The least upward part of the normal of a face that can carry anyone.
const UPWARD: f64 = 0.05;

#[derive(Clone, Copy)]
struct Extent {
    rect: Rect,
    heights: [f64; 2],
    /// Those of the faces in it that can carry anyone.
    floors: [f64; 2],
}

impl Bounds for Extent {
    fn rect(&self) -> &Rect {
        &self.rect
    }

    fn join(self, other: Self) -> Self {
        let both = |a: [f64; 2], b: [f64; 2]| [a[0].lesser(b[0]), a[1].greater(b[1])];
        let (heights, floors) =
            (both(self.heights, other.heights), both(self.floors, other.floors));
        Self { rect: self.rect.union(other.rect), heights, floors }
    }
}

impl Extent {
    fn of(corners: &[DVec3; 3]) -> Self {
        let [a, b, c] = corners.map(|corner| corner.y);
        let rect = Rect::enclosing(0..3, |n| corners[n].xz().to_array()).grown(1e-6);
        let heights = [a.lesser(b).lesser(c) - 1e-6, a.greater(b).greater(c) + 1e-6];
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        let carries =
            normal.y > 0.0 && normal.y.squared() >= UPWARD.squared() * normal.length_squared();
        Self {
            rect,
            heights,
            floors: if carries { heights } else { [f64::INFINITY, f64::NEG_INFINITY] },
        }
    }

    /// Whether a ray is in it anywhere between two of its shares.
    #[inline(always)]
    fn meets(&self, from: DVec3, per_way: DVec3, [mut enters, mut leaves]: [f64; 2]) -> bool {
        let min = [self.rect.min[0], self.heights[0], self.rect.min[1]];
        let max = [self.rect.max[0], self.heights[1], self.rect.max[1]];
        for axis in 0..3 {
            let [a, b] = [min[axis], max[axis]].map(|side| (side - from[axis]) * per_way[axis]);
            (enters, leaves) = (enters.greater(a.lesser(b)), leaves.lesser(a.greater(b)));
        }
        enters <= leaves
    }
}

struct Face {
    corners: [DVec3; 3],
    solid: Solid,
    route: u32,
}

impl Face {
    fn normal(&self) -> DVec3 {
        let [a, b, c] = self.corners;
        (b - a).cross(c - a)
    }

    /// The share of a ray at which it crosses, from either side (Möller and Trumbore, 1997).
    #[inline]
    fn crossing(&self, from: DVec3, way: DVec3) -> Option<f64> {
        let [a, b, c] = self.corners;
        let (first, second, offset) = (b - a, c - a, from - a);
        let across = way.cross(second);
        let volume = first.dot(across);
        if volume.abs() < 1e-18 {
            return None;
        }
        let turned = offset.cross(first);
        let (u, v) = (offset.dot(across) / volume, way.dot(turned) / volume);
        (u >= -OVERLAP && v >= -OVERLAP && u + v <= 1.0 + OVERLAP)
            .then(|| second.dot(turned) / volume)
    }

    /// Of one that can carry: no less than its highest within `radius` of a place in plan, and no more than its lowest.
    fn heights_near(&self, at: [f64; 2], radius: f64) -> Option<[f64; 2]> {
        let (normal, [a, b, c]) = (self.normal(), self.corners);
        let (edges, place) = ([[a, b], [b, c], [c, a]], DVec2::from(at));
        let is_outside =
            |[from, to]: &[DVec3; 2]| (*to - *from).xz().perp_dot(place - from.xz()) > 0.0;
        let mut outside = edges.into_iter().filter(is_outside).peekable();
        if outside.peek().is_some() && outside.all(|edge| beside_line(edge, at)[0] > radius) {
            return None;
        }
        let (fall, [low, high]) = (normal.xz() / normal.y, Extent::of(&self.corners).heights);
        let (middle, spread) = (a.y - fall.dot(place - a.xz()), fall.length() * radius);
        Some([low.greater(middle - spread), high.lesser(middle + spread)])
    }
}

pub struct Faces {
    all: Vec<Face>,
    tree: Tree<Extent>,
}

impl Faces {
    /// Those that touch `area`, for ground with samples `step` apart at its portals.
    pub fn new(world: &World, area: Rect, step: f64) -> Result<Self> {
        let mut all = Vec::new();
        solids(world, area, step, &mut |own| {
            let solid = match own.section {
                _ if own.is_platform => Solid::Platform,
                Section::Open => Solid::Track,
                Section::Bridge => Solid::Bridge,
                Section::Tunnel => Solid::Tunnel,
            };
            let triangles = own.mesh.triangles.iter().map(|&triangle| own.mesh.corners(triangle));
            triangles.filter(|corners| Extent::of(corners).rect.touches(&area)).try_for_each(
                |corners| {
                    try_push(&mut all, Face { corners, solid, route: own.route as u32 }, "cache")
                },
            )
        })?;
        all.shrink_to_fit();
        Ok(Self { tree: Tree::new(all.iter().map(|face| Extent::of(&face.corners)))?, all })
    }

    pub fn bytes(&self) -> usize {
        self.all.len() * (size_of::<Face>() + Tree::<Extent>::ITEM_BYTES)
    }

    /// The first that a ray crosses between two of its shares. Of two at one place, the earlier built.
    pub fn first(&self, from: DVec3, way: DVec3, [start, end]: [f64; 2]) -> Option<Struck> {
        let per = |part: f64| if part.abs() < 1e-200 { 1e200 } else { 1.0 / part };
        let per_way = DVec3::new(per(way.x), per(way.y), per(way.z));
        let (best, mut found) = (std::cell::Cell::new(end), None);
        for n in self.tree.search(|own| own.meets(from, per_way, [start, best.get()])) {
            let Some(share) = self.all[n].crossing(from, way) else { continue };
            let is_tie = share == best.get() && found.is_none_or(|other| n < other);
            if share >= start && (share < best.get() || is_tie) {
                best.set(share);
                found = Some(n);
            }
        }
        let face = &self.all[found?];
        let (share, normal, route) = (best.get(), face.normal(), Some(face.route as usize));
        Some(Struck { share, normal, solid: face.solid, route })
    }

    /// The highest that can carry anyone within `radius` of a place in plan, between two heights; or
    /// the first that reaches `enough`.
    pub fn top(
        &self,
        at: [f64; 2],
        radius: f64,
        [low, high]: [f64; 2],
        enough: f64,
    ) -> Option<f64> {
        let (area, best) = (Rect::around(at, radius), std::cell::Cell::new(low));
        let wanted = |own: &Extent| {
            own.floors[1] >= best.get() && own.floors[0] <= high && own.rect.touches(&area)
        };
        for n in self.tree.search(wanted) {
            if let Some([bottom, top]) = self.all[n].heights_near(at, radius)
                && bottom <= high
            {
                best.set(best.get().greater(top.lesser(high)));
                if best.get() >= enough {
                    break;
                }
            }
        }
        Some(best.get()).filter(|&top| top > low)
    }
}
