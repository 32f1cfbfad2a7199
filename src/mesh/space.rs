//! From the world's f64 metres to what an engine takes, and back.

use super::Mesh;
use crate::error::Result;
use crate::math::{Lanes, check_place};
use crate::world::bores::TOLERANCES;

/// An engine's axes, units and winding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Axes {
    /// The world's own: x, y and z in metres.
    #[default]
    Gltf,
    /// x, y and −z in metres, with each triangle's corners the other way round.
    Unity,
    /// x, z and y in centimetres.
    Unreal,
}

/// An engine's axes, about an origin that is near what is shown.
///
/// UVs, colours and weights are the same in every space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Space {
    origin: [f64; 3],
    axes: Axes,
}

impl Space {
    /// `origin` is in the world's own x, y and z, in metres.
    ///
    /// # Errors
    /// If it is not a number, or beyond ±1e9 m.
    pub fn new(origin: [f64; 3], axes: Axes) -> Result<Self> {
        check_place("origin", origin).map(|()| Self { origin, axes })
    }

    /// Each of these is its own inverse.
    fn turned(&self, [x, y, z]: [f64; 3]) -> [f64; 3] {
        match self.axes {
            Axes::Gltf => [x, y, z],
            Axes::Unity => [x, y, 0.0 - z],
            Axes::Unreal => [x, z, y],
        }
    }

    /// Its units in a metre.
    pub fn per_metre(&self) -> f64 {
        if self.axes == Axes::Unreal { 100.0 } else { 1.0 }
    }

    /// A position of the world, in this space.
    #[inline]
    pub fn position(&self, [x, y, z]: [f64; 3]) -> [f32; 3] {
        let [x, y, z] = self.turned([x - self.origin[0], y - self.origin[1], z - self.origin[2]]);
        let scale = self.per_metre();
        [(x * scale) as f32, (y * scale) as f32, (z * scale) as f32]
    }

    /// A position of this space, in the world.
    pub fn position_in_world(&self, position: [f32; 3]) -> [f64; 3] {
        let offset = self.turned(position.map(|part| f64::from(part) / self.per_metre()));
        [0, 1, 2].map(|n| self.origin[n] + offset[n])
    }

    /// A normal, into this space or out of it.
    #[inline]
    pub fn normal(&self, normal: [f32; 3]) -> [f32; 3] {
        self.turned(normal.map(f64::from)).map(|part| part as f32)
    }

    /// A triangle's indices, into this space or out of it.
    #[inline]
    pub fn triangle(&self, [a, b, c]: [u32; 3]) -> [u32; 3] {
        if self.axes == Axes::Unity { [a, c, b] } else { [a, b, c] }
    }

    /// A placement's rotation, for a model that is in this space too.
    pub fn rotation(&self, [x, y, z, w]: [f64; 4]) -> [f32; 4] {
        // In a mirror, a turn goes the other way.
        let sign = if self.axes == Axes::Gltf { 1.0 } else { -1.0 };
        let [x, y, z] = self.turned([x, y, z]).map(|part| part * sign + 0.0);
        [x, y, z, w].map(|part| part as f32)
    }

    /// For [`Bores::with_tolerance`](crate::Bores::with_tolerance): a few roundings of the positions
    /// of `mesh` in this space, in metres.
    pub fn tolerance(&self, mesh: &Mesh) -> f64 {
        let parts = mesh.positions.iter().flat_map(|&at| self.position(at));
        let largest =
            parts.map(|part| f64::from(part).abs()).fold(0.0, f64::greater) / self.per_metre();
        (2.0 * f64::from(f32::EPSILON) * largest).at_least(TOLERANCES[0]).at_most(TOLERANCES[1])
    }

    /// The triangles of `mesh` with their indices in it, less any two of whose corners round to one.
    ///
    /// # Panics
    /// If an index is out of range.
    pub fn triangles<'a>(
        &'a self,
        mesh: &'a Mesh,
    ) -> impl Iterator<Item = (usize, [u32; 3])> + Clone {
        let keeps_its_corners = |(_, triangle): &(usize, &[u32; 3])| {
            let corner = |n: usize| self.position(mesh.positions[triangle[n] as usize]);
            let (a, b, c) = (corner(0), corner(1), corner(2));
            a != b && b != c && c != a
        };
        mesh.triangles
            .iter()
            .enumerate()
            .filter(keeps_its_corners)
            .map(|(n, &own)| (n, self.triangle(own)))
    }
}
