//! Triangles: the ground, its clipping at tunnels, what is built along routes, water and models.

mod bridge;
mod builder;
mod clip;
mod compose;
mod culvert;
pub mod cutter;
mod diorama;
mod ground;
mod holes;
mod junction;
pub mod levels;
mod models;
mod paint;
mod part;
mod platform;
mod portal;
mod road;
mod scene;
mod sills;
pub mod solids;
mod space;
mod spans;
mod step;
mod streams;
mod structures;
mod sweep;
mod track;
mod tunnel;
mod turnout;
pub mod voids;
mod water;
mod wires;
mod worksite;

use glam::DVec3;

pub use clip::Clipped;
pub use ground::MeshOptions;
pub use holes::Holes;
pub use part::{Material, Part};
pub use scene::Scene;
pub use space::{Axes, Space};

use crate::error::{Error, Result, try_filled};
use crate::math::{Rect, check_place};

/// In metres. What is built along a route at the edge of the world may reach past it.
const FURTHEST: f64 = 1.01 * crate::math::MAX_COORDINATE;
/// The most triangles in a mesh or a scene, and likewise vertices.
pub const MAX_TRIANGLES: usize = 1 << 26;
/// What a triangle costs with its vertices, to build and to keep.
const TRIANGLE_STEPS: u64 = 120;
const TRIANGLE_BYTES: u64 = 128;

/// Indexed triangles in the world's own space. Seen from the front, they go anticlockwise.
///
/// Each list of attributes is empty, or has an item for each position. [`Space`] turns them into
/// what an engine takes.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// x, y and z, in metres.
    pub positions: Vec<[f64; 3]>,
    /// Unit vectors.
    pub normals: Vec<[f32; 3]>,
    /// In metres.
    pub uvs: Vec<[f32; 2]>,
    /// Linear red, green, blue and alpha, from 0 to 1.
    pub colors: Vec<[f32; 4]>,
    /// On the ground: the shares of rock, high, wet and track. On water: its depth in metres, its
    /// energy and its impact, and 0.
    pub weights: Vec<[f32; 4]>,
    /// Indices into the other lists.
    pub triangles: Vec<[u32; 3]>,
}

/// Does the same to each list of attributes, and to that of another mesh if one is given.
macro_rules! each_attribute {
    ($($mesh:expr => $list:ident),+; $body:expr) => {{
        { $(let $list = $mesh.normals;)+ $body; }
        { $(let $list = $mesh.uvs;)+ $body; }
        { $(let $list = $mesh.colors;)+ $body; }
        { $(let $list = $mesh.weights;)+ $body; }
    }};
}

/// A mesh's lists of attributes, borrowed.
struct Lists<N, U, C> {
    normals: N,
    uvs: U,
    colors: C,
    weights: C,
}

type Borrowed<'a> = Lists<&'a [[f32; 3]], &'a [[f32; 2]], &'a [[f32; 4]]>;
type Changeable<'a> = Lists<&'a mut Vec<[f32; 3]>, &'a mut Vec<[f32; 2]>, &'a mut Vec<[f32; 4]>>;

impl Mesh {
    /// One with no attributes yet.
    pub fn new(positions: Vec<[f64; 3]>, triangles: Vec<[u32; 3]>) -> Self {
        Self { positions, triangles, ..Self::default() }
    }

    fn lists(&self) -> Borrowed<'_> {
        Lists {
            normals: &self.normals,
            uvs: &self.uvs,
            colors: &self.colors,
            weights: &self.weights,
        }
    }

    fn lists_mut(&mut self) -> Changeable<'_> {
        let Self { normals, uvs, colors, weights, .. } = self;
        Lists { normals, uvs, colors, weights }
    }

    /// Checks that it is sound.
    ///
    /// # Errors
    /// If an index is out of range, a number is not finite, or a list has the wrong length.
    pub fn check(&self) -> Result<()> {
        let count = self.positions.len();
        check_size("mesh", count as f64, self.triangles.len() as f64)?;
        for (n, &position) in self.positions.iter().enumerate() {
            if !position.iter().all(|at| at.abs() <= FURTHEST) {
                check_place(format_args!("positions[{n}]"), position)?;
            }
        }
        let mut names = ["normals", "uvs", "colors", "weights"].into_iter();
        each_attribute!(self.lists() => list; {
            let name = names.next().unwrap_or_default();
            if !list.is_empty() && list.len() != count {
                return Err(Error::argument(name, format_args!("has {} items for {count} positions", list.len())));
            }
            if let Some(n) = list.iter().position(|item| !item.iter().all(|part| part.is_finite())) {
                return Err(Error::argument(format_args!("{name}[{n}]"), "is not finite"));
            }
        });
        for (n, triangle) in self.triangles.iter().enumerate() {
            if let Some(index) = triangle.iter().find(|&&index| index as usize >= count) {
                let cause = format_args!("index {index} is past the {count} vertices");
                return Err(Error::argument(format_args!("triangles[{n}]"), cause));
            }
        }
        Ok(())
    }

    /// The rectangle around its vertices, if it has any.
    pub fn extent(&self) -> Option<Rect> {
        let plan = |n: usize| [self.positions[n][0], self.positions[n][2]];
        (!self.positions.is_empty()).then(|| Rect::enclosing(0..self.positions.len(), plan))
    }

    #[inline]
    pub(crate) fn corners(&self, triangle: [u32; 3]) -> [DVec3; 3] {
        triangle.map(|index| self.positions[index as usize].into())
    }

    /// Makes room for more, in the lists of attributes too if `attributes` says so.
    fn reserve(&mut self, vertices: usize, triangles: usize, attributes: [bool; 4]) -> Result<()> {
        let totals = [self.positions.len() + vertices, self.triangles.len() + triangles];
        check_size("mesh", totals[0] as f64, totals[1] as f64)?;
        let mut fits = self.positions.try_reserve(vertices).is_ok()
            && self.triangles.try_reserve(triangles).is_ok();
        let mut wanted = attributes.into_iter();
        each_attribute!(self.lists_mut() => list; fits &= wanted.next() == Some(false) || list.try_reserve(vertices).is_ok());
        if fits { Ok(()) } else { Err(Error::out_of_memory("mesh")) }
    }

    /// Which lists of attributes it has.
    fn attributes(&self) -> [bool; 4] {
        [self.normals.len(), self.uvs.len(), self.colors.len(), self.weights.len()]
            .map(|count| count > 0)
    }

    /// Adds another, which has the same lists of attributes.
    fn append(&mut self, other: &Self) -> Result<()> {
        self.reserve(other.positions.len(), other.triangles.len(), other.attributes())?;
        let first = self.positions.len() as u32;
        self.triangles.extend(other.triangles.iter().map(|triangle| triangle.map(|n| first + n)));
        self.positions.extend(&other.positions);
        each_attribute!(self.lists_mut() => ours, other.lists() => theirs; ours.extend(theirs));
        Ok(())
    }

    /// Adds the vertex that lies from the first of three by a share of the way to each of the others.
    fn blend(&mut self, corners: [u32; 3], [u, v]: [f64; 2]) -> Result<u32> {
        self.reserve(1, 0, self.attributes())?;
        let [a, b, c] = corners.map(|index| index as usize);
        let mix = |a: f64, b: f64, c: f64| a + (b - a) * u + (c - a) * v;
        let all = &self.positions;
        self.positions.push(std::array::from_fn(|k| mix(all[a][k], all[b][k], all[c][k])));
        each_attribute!(self.lists_mut() => all; if !all.is_empty() {
            all.push(std::array::from_fn(|k| mix(all[a][k].into(), all[b][k].into(), all[c][k].into()) as f32));
        });
        if let [.., last] = self.normals[..] {
            let (normal, end) = (DVec3::from(last.map(f64::from)), self.normals.len() - 1);
            self.normals[end] =
                if normal.length() > 1e-9 { single(normal.normalize()) } else { self.normals[a] };
        }
        Ok(self.positions.len() as u32 - 1)
    }

    fn copy_vertex(&mut self, from: usize, to: usize) {
        self.positions[to] = self.positions[from];
        each_attribute!(self.lists_mut() => all; if !all.is_empty() { all[to] = all[from]; });
    }

    /// Drops the vertices that no triangle uses. The others keep their order.
    pub(crate) fn compact(&mut self) -> Result<()> {
        let mut moved = try_filled(u32::MAX, self.positions.len(), "mesh")?;
        self.triangles.as_flattened().iter().for_each(|&index| moved[index as usize] = 0);
        let mut count = 0;
        for (from, to) in moved.iter_mut().enumerate().filter(|(_, to)| **to == 0) {
            self.copy_vertex(from, count);
            (*to, count) = (count as u32, count + 1);
        }
        self.triangles
            .as_flattened_mut()
            .iter_mut()
            .for_each(|index| *index = moved[*index as usize]);
        self.positions.truncate(count);
        each_attribute!(self.lists_mut() => all; all.truncate(count));
        Ok(())
    }
}

#[inline]
fn single(vector: DVec3) -> [f32; 3] {
    vector.to_array().map(|part| part as f32)
}

/// Refuses too much, before any of it is made.
fn check_size(place: &str, vertices: f64, triangles: f64) -> Result<()> {
    match [("triangles", triangles), ("vertices", vertices)]
        .into_iter()
        .find(|own| own.1 > MAX_TRIANGLES as f64)
    {
        Some((what, count)) => Err(Error::limit(
            place,
            format_args!("{count:.0} {what} is over the limit of {MAX_TRIANGLES}"),
        )),
        None => Ok(()),
    }
}
