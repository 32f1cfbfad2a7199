//! Triangles with an index: those of the structures in one tile, or of one of the game's meshes.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::support::Feeling;
use super::{Solid, Struck};
use crate::error::{Result, try_push, try_with_capacity};
use crate::math::tree::{Bounds, Tree};
use crate::math::{Lanes, Rect};
use crate::mesh::solids::solids;
use crate::route::section::Section;
use crate::world::World;

/// A ray that misses a triangle by this share of its sides hits it, so that none slips between two.
const OVERLAP: f64 = 1e-9;
/// The least upward part of the normal of a face that can carry anyone.
pub const UPWARD: f64 = 0.05;
/// What a triangle takes with its share of the index, and what it costs to index.
const FACE_BYTES: u64 = 224;
const FACE_STEPS: u64 = 500;
/// What it costs to find a triangle near a ray, and to test it.
const CROSSING_STEPS: u64 = 200;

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

    /// That on which the middles lie furthest apart. A tunnel's triangles are long, and lie side by side
    /// and over each other.
    fn axis(&self, leaves: &[(Self, u32)]) -> usize {
        let middles =
            leaves.iter().map(|(own, _)| DVec3::from([0, 1, 2].map(|axis| own.middle(axis))));
        let [min, max] =
            middles.fold([DVec3::MAX, DVec3::MIN], |[min, max], own| [min.min(own), max.max(own)]);
        (max - min).max_position()
    }

    /// The third axis points down, so that a search for a floor meets the highest first.
    #[inline]
    fn middle(&self, axis: usize) -> f64 {
        if axis == 2 {
            -self.heights[0] - self.heights[1]
        } else {
            self.rect.min[axis] + self.rect.max[axis]
        }
    }
}

/// The axes of an index. Boxes fit a route's long triangles far better if they are turned with the route.
#[derive(Clone, Copy)]
struct Frame {
    origin: DVec3,
    along: DVec2,
}

impl Frame {
    const UNTURNED: Self = Self { origin: DVec3::ZERO, along: DVec2::X };

    /// Along the edge of some `faces` that is longest in plan, among those that are a triangle's second longest.
    /// A triangle's longest is a quad's diagonal.
    fn fitting(faces: &[Face]) -> Self {
        let mut frame = Self { along: DVec2::ZERO, ..Self::UNTURNED };
        for &Face { corners: [a, b, c], .. } in faces {
            let edges = [b - a, c - b, a - c].map(|edge| edge.xz());
            let [p, q, r] = edges.map(DVec2::length_squared);
            let second = if (p > q) != (p > r) {
                0
            } else if (q > r) != (q >= p) {
                1
            } else {
                2
            };
            if edges[second].length_squared() > frame.along.length_squared() {
                frame = Self { origin: a.with_y(0.0), along: edges[second] };
            }
        }
        Self { along: frame.along.normalize_or(DVec2::X), ..frame }
    }

    #[inline(always)]
    fn turned(&self, way: DVec3) -> DVec3 {
        DVec3::new(self.along.dot(way.xz()), way.y, self.along.perp_dot(way.xz()))
    }

    #[inline(always)]
    fn place(&self, point: DVec3) -> DVec3 {
        self.turned(point - self.origin)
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
}

pub struct Faces {
    all: Vec<Face>,
    frame: Frame,
    tree: Tree<Extent>,
}

impl Faces {
    /// Those that touch `area`, for ground with samples `step` apart at its portals.
    pub fn new(world: &World, area: Rect, step: f64) -> Result<Self> {
        let (mut all, mut held) = (Vec::new(), world.budget().hold_nothing());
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
            )?;
            // Twice, for the lists that the index is made from.
            held.set(all.len() as u64 * 2 * FACE_BYTES)
        })?;
        world.budget().spend_on(all.len(), FACE_STEPS)?;
        Self::indexed(Frame::fitting(&all), all)
    }

    pub fn of_mesh(triangles: impl ExactSizeIterator<Item = [DVec3; 3]>) -> Result<Self> {
        let mut all = try_with_capacity(triangles.len(), "mesh")?;
        all.extend(triangles.map(|corners| Face { corners, solid: Solid::Object, route: 0 }));
        Self::indexed(Frame::UNTURNED, all)
    }

    fn indexed(frame: Frame, mut all: Vec<Face>) -> Result<Self> {
        all.shrink_to_fit();
        let extents = all.iter().map(|face| Extent::of(&face.corners.map(|own| frame.place(own))));
        Ok(Self { tree: Tree::new(extents)?, frame, all })
    }

    pub fn bytes(&self) -> u64 {
        self.all.len() as u64 * FACE_BYTES
    }

    /// The first that a ray crosses between two of its shares. Of two at one place, the earlier built. It
    /// gives up once `steps` passes `most_steps`.
    pub fn first(
        &self,
        from: DVec3,
        way: DVec3,
        [start, end]: [f64; 2],
        steps: &mut u64,
        most_steps: u64,
    ) -> Option<Struck> {
        let per = |part: f64| if part.abs() < 1e-200 { 1e200 } else { 1.0 / part };
        let (origin, per_way) = (self.frame.place(from), self.frame.turned(way).map(per));
        let (mut best, mut found, mut node) = (end, None, 0);
        while let Some(n) =
            self.tree.search_on(&mut node, &|own| own.meets(origin, per_way, [start, best]))
        {
            *steps += CROSSING_STEPS;
            if *steps > most_steps {
                return None;
            }
            let Some(share) = self.all[n].crossing(from, way) else { continue };
            let is_tie = share == best && found.is_none_or(|other| n < other);
            if share >= start && (share < best || is_tie) {
                (best, found) = (share, Some(n));
            }
        }
        *steps += if self.all.is_empty() { 0 } else { 300 };
        let face = &self.all[found?];
        Some(Struck { share: best, normal: face.normal(), solid: face.solid, owner: face.route })
    }

    /// Offers `feeling` those that face up, and then walls until one makes a kerb.
    pub fn feel(&self, feeling: &mut Feeling) {
        let at = self.frame.place(DVec3::new(feeling.at[0], 0.0, feeling.at[1]));
        let (area, ceiling, mut node) =
            (Rect::around(at.xz().into(), feeling.radius), feeling.ceiling, 0);
        while !feeling.is_done() {
            let lowest = feeling.lowest();
            let wanted = |own: &Extent| {
                own.floors[1] >= lowest && own.floors[0] <= ceiling && own.rect.touches(&area)
            };
            let Some(n) = self.tree.search_on(&mut node, &wanted) else { break };
            feeling.offer(self.all[n].corners);
        }
        node = 0;
        while let Some([low, high]) = feeling.kerb_heights() {
            let wanted = |own: &Extent| {
                own.heights[1] >= low && own.heights[0] <= high && own.rect.touches(&area)
            };
            let Some(n) = self.tree.search_on(&mut node, &wanted) else { break };
            feeling.offer_wall(self.all[n].corners);
        }
    }

    /// Those of a mesh that may touch a box, by its least and its greatest corner.
    pub fn within(&self, min: DVec3, max: DVec3) -> impl Iterator<Item = [DVec3; 3]> {
        let area = Rect { min: min.xz().into(), max: max.xz().into() };
        let wanted = move |own: &Extent| {
            own.heights[1] >= min.y && own.heights[0] <= max.y && own.rect.touches(&area)
        };
        self.tree.search(wanted).map(|n| self.all[n].corners)
    }
}
