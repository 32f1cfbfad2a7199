//! Tunnels for an engine's own terrain, which can only leave out whole cells.

use super::Mesh;
use super::cutter::Cutter;
use super::ground::{Lattice, MeshOptions};
use crate::error::{Result, try_filled};
use crate::math::Rect;
use crate::terrain::grid::Grid;
use crate::world::bores::Cell;
use crate::world::sampler::Sampler;

/// The cells that a terrain must leave out, and the ground that takes their place.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Holes {
    /// For each cell, x fastest, whether it is a hole. There is one fewer than samples along each side.
    pub mask: Vec<bool>,
    /// All of those cells' ground that is outside the tunnels. Towards the other cells it has the
    /// terrain's own edges.
    pub patch: Mesh,
}

impl Sampler<'_> {
    /// The holes that tunnels make in a terrain of the heights of `grid`. Of `options`, it takes
    /// `portal_step` and `colors`.
    ///
    /// # Errors
    /// As [`Sampler::mesh`].
    pub fn holes(&self, grid: &Grid, options: &MeshOptions) -> Result<Holes> {
        self.world().budget().outcome("the holes", self.find_holes(grid, options))
    }

    fn find_holes(&self, grid: &Grid, options: &MeshOptions) -> Result<Holes> {
        let (extent, size) = (Lattice::new(grid, [0; 4])?.grid.extent(), grid.size());
        let bores = self.bores_for(extent, grid.step(), &MeshOptions { clip: true, ..*options })?;
        let mut mask = try_filled(false, (size[0] as usize - 1) * (size[1] as usize - 1), "mask")?;
        let Some(reach) = bores
            .cells()
            .iter()
            .map(Cell::rect)
            .filter_map(|rect| rect.overlap(extent))
            .reduce(Rect::union)
        else {
            return Ok(Holes { mask, patch: Mesh::default() });
        };
        let sample =
            |at: [f64; 2], axis: usize| ((at[axis] - extent.min[axis]) / grid.step()) as u32;
        let first =
            [0, 1].map(|axis| sample(reach.min, axis).saturating_sub(1).min(size[axis] - 2));
        let window = [0, 1].map(|axis| (sample(reach.max, axis) + 3).min(size[axis]) - first[axis]);
        let lattice = Lattice::new(&grid.window(first.map(i64::from), window), [0; 4])?;
        let (mut patch, mut cutter, mut kept) =
            (lattice.mesh(self, options.colors)?, Cutter::new(&bores), Vec::new());
        for cell in
            lattice.triangles_near(&patch, &bores)?.into_iter().step_by(2).map(|index| index / 2)
        {
            let halves = [2 * cell, 2 * cell + 1].map(|index| patch.triangles[index]);
            let cut = [cutter.cut(&mut patch, halves[0])?, cutter.cut(&mut patch, halves[1])?];
            if cut.iter().any(Option::is_some) {
                let [column, row] =
                    [cell % (window[0] as usize - 1), cell / (window[0] as usize - 1)];
                mask[(first[1] as usize + row) * (size[0] as usize - 1)
                    + first[0] as usize
                    + column] = true;
                kept.extend(
                    cut.into_iter()
                        .zip(halves)
                        .flat_map(|(left, whole)| left.unwrap_or(vec![whole])),
                );
            }
        }
        patch.triangles = kept;
        patch.compact()?;
        Ok(Holes { mask, patch })
    }
}
