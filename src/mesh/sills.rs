//! Closes the slit between a tunnel's floor and the ground's cut edge at its mouth.
//!
//! A mesh rounds off the foot of a cutting, and so may end higher than the floor. Only the mesh
//! knows by how much, so the sill hangs from its own edges.

use super::Mesh;
use super::builder::Builder;
use super::track::CONCRETE;
use crate::error::Result;
use crate::world::bores::Bores;

/// The sills under the edges of some of the `triangles` of `ground`, which `bores` were cut out of.
pub fn sills(ground: &Mesh, triangles: &[[u32; 3]], bores: &Bores) -> Result<Mesh> {
    let mut builder = Builder::default();
    builder.paint(CONCRETE, 0.6);
    for (cell, end) in bores.mouths() {
        bores.budget.spend_on(triangles.len(), 20)?;
        for corners in triangles.iter().map(|&own| ground.corners(own)) {
            let on = corners.map(|at| cell.is_on_end(end, at));
            for (from, to) in [(0, 1), (1, 2), (2, 0)].into_iter().filter(|&(a, b)| on[a] && on[b])
            {
                let [from, to] = [corners[from], corners[to]];
                builder.face(&[to, from, cell.foot(end, from), cell.foot(end, to)]);
            }
        }
    }
    Ok(builder.mesh)
}
