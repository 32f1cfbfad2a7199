//! Cuts bores out of any mesh.

use super::Mesh;
use super::cutter::Cutter;
use crate::error::{Result, try_push};
use crate::world::bores::Bores;

/// What is left of a mesh outside some bores.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Clipped {
    /// Its triangles keep their order. Vertices that none uses are dropped, and new ones come last.
    pub mesh: Mesh,
    /// For each triangle, the one that it is, or is a part of: to carry materials over.
    pub sources: Vec<u32>,
    /// In square metres.
    pub removed_area: f64,
}

impl Mesh {
    /// Keeps what is outside `bores`, with every attribute interpolated along the cuts. Triangles
    /// that they do not touch are unchanged. Two meshes that share an edge are cut alike along it.
    ///
    /// # Errors
    /// As [`Mesh::check`], and if memory runs out.
    pub fn clip(&self, bores: &Bores) -> Result<Clipped> {
        self.check()?;
        let mut mesh = Self::default();
        mesh.append(self)?;
        let (sources, removed_area) =
            mesh.cut_out(bores).map_err(|error| error.or_at("the mesh"))?;
        Ok(Clipped { mesh, sources, removed_area })
    }

    /// Returns each triangle's source, and the area that was removed.
    pub(super) fn cut_out(&mut self, bores: &Bores) -> Result<(Vec<u32>, f64)> {
        let (mut cutter, mut sources) = (Cutter::new(bores), Vec::new());
        for (triangle, source) in std::mem::take(&mut self.triangles).into_iter().zip(0..) {
            for &piece in cutter.cut(self, triangle)?.as_deref().unwrap_or(&[triangle]) {
                try_push(&mut self.triangles, piece, "mesh")?;
                try_push(&mut sources, source, "mesh")?;
            }
        }
        self.compact()?;
        Ok((sources, cutter.removed))
    }
}
