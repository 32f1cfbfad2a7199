//! A grid of the ground as triangles.

use super::cutter::Cutter;
use super::paint::{paint, uv_origin};
use super::{Mesh, check_size};
use super::{TRIANGLE_BYTES, TRIANGLE_STEPS};
use crate::error::{Error, Result, try_filled};
use crate::math::{Rect, sort_by_number};
use crate::setters::setters;
use crate::terrain::grid::Grid;
use crate::world::bores::Bores;
use crate::world::sampler::{Sampler, normal};

/// Room for what clipping adds, so that a large tile's lists need not move.
const SPARE: usize = 4096;

/// What a mesh or a scene holds, and how it meets its neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeshOptions {
    /// By how many levels of detail the neighbours at −x, +x, −z and +z are coarser. At each
    /// level the step doubles. The finer tile does the joining: 0 for a neighbour that is finer.
    pub coarser: [u32; 4],
    /// The step that portals are made for, in metres. 0 is the grid's own. Tiles of different
    /// levels must be given the same: the coarsest at which you show a portal.
    pub portal_step: f64,
    /// Cuts the tunnels out of the ground.
    pub clip: bool,
    /// Gives the ground colours, as well as weights.
    pub colors: bool,
    /// In a scene: track, bridges, tunnels, and things along routes.
    pub structures: bool,
    /// In a scene: rivers, lakes and the sea.
    pub water: bool,
    /// In a scene: trees, rocks and the like.
    pub scatter: bool,
}

setters!(MeshOptions {
    with_coarser(coarser: [u32; 4]),
    with_portal_step(portal_step: f64),
    with_clip(clip: bool),
    with_colors(colors: bool),
    with_structures(structures: bool),
    with_water(water: bool),
    with_scatter(scatter: bool),
});

impl Default for MeshOptions {
    fn default() -> Self {
        Self {
            coarser: [0; 4],
            portal_step: 0.0,
            clip: true,
            colors: false,
            structures: true,
            water: true,
            scatter: true,
        }
    }
}

impl MeshOptions {
    /// The step that portals are made for, in a mesh whose own is `step`.
    pub(super) fn portal_step_or(&self, step: f64) -> Result<f64> {
        match self.portal_step {
            0.0 => Ok(step),
            given if given > 0.0 && given.is_finite() => Ok(given),
            given => Err(Error::argument(
                "portal_step",
                format_args!("{given} is not a distance of 0 or more"),
            )),
        }
    }
}

/// The triangles of a grid, two to a cell, and where the tiles beside it have fewer vertices.
pub struct Lattice {
    pub grid: Grid,
    /// For each side, every how many vertices the neighbour has one.
    strides: [u32; 4],
}

impl Lattice {
    pub fn new(grid: &Grid, coarser: [u32; 4]) -> Result<Self> {
        let size = grid.size();
        if size.contains(&1) {
            return Err(Error::argument("size", "1 is too few; a mesh needs at least 2 a side"));
        }
        check_size(
            "size",
            grid.samples() as f64,
            2.0 * f64::from(size[0] - 1) * f64::from(size[1] - 1),
        )?;
        for (side, levels) in coarser.into_iter().enumerate() {
            let cells = size[1 - side / 2] - 1;
            if levels > cells.trailing_zeros() || (levels > 0 && size.contains(&2)) {
                let cause = format_args!(
                    "a side of {cells} cells cannot be halved {levels} times; use a size of 2ⁿ + 1"
                );
                return Err(Error::argument(format_args!("coarser[{side}]"), cause));
            }
        }
        Ok(Self { grid: *grid, strides: coarser.map(|levels| 1 << levels) })
    }

    /// The vertex that stands for a sample. One that a coarser neighbour lacks gives way to the
    /// next that it has, towards the nearer corner.
    #[inline]
    fn vertex(&self, sample: [u32; 2]) -> u32 {
        let (size, mut kept) = (self.grid.size(), sample);
        for (side, &stride) in self.strides.iter().enumerate() {
            let (across, along) = (side / 2, 1 - side / 2);
            if sample[across] == [0, size[across] - 1][side % 2] {
                let up = if 2 * sample[along] < size[along] { 0 } else { stride - 1 };
                kept[along] = (sample[along] + up) / stride * stride;
            }
        }
        kept[1] * size[0] + kept[0]
    }

    /// The index of the first triangle of a cell.
    fn first_triangle(&self, [column, row]: [u32; 2]) -> usize {
        2 * (row as usize * (self.grid.size()[0] as usize - 1) + column as usize)
    }

    /// The cells along its edges, if any neighbour is coarser.
    fn joined_cells(&self) -> impl Iterator<Item = [u32; 2]> {
        let [columns, rows] =
            self.grid.size().map(|side| if self.strides == [1; 4] { 0 } else { side - 1 });
        let across = (0..columns).flat_map(move |column| [[column, 0], [column, rows - 1]]);
        across.chain((0..rows).flat_map(move |row| [[0, row], [columns - 1, row]]))
    }

    /// The triangles that `bores` may touch, by ascending index.
    pub fn triangles_near(&self, mesh: &Mesh, bores: &Bores) -> Result<Vec<usize>> {
        let (Rect { min, .. }, step, size) =
            (self.grid.extent(), self.grid.step(), self.grid.size());
        let mut near: Vec<_> = self
            .joined_cells()
            .flat_map(|cell| [0, 1].map(|n| self.first_triangle(cell) + n))
            .collect();
        for bore in bores.cells() {
            let Some(rect) = bore.rect().overlap(self.grid.extent()) else { continue };
            let cells = |axis: usize| {
                let [first, last] =
                    [rect.min, rect.max].map(|at| ((at[axis] - min[axis]) / step) as u32);
                first.saturating_sub(1)..(last + 2).min(size[axis] - 1)
            };
            bores.budget.spend_on(cells(0).len() * cells(1).len(), 100)?;
            for first in cells(1)
                .flat_map(|row| cells(0).map(move |column| self.first_triangle([column, row])))
            {
                let heights = mesh.triangles[first..first + 2]
                    .as_flattened()
                    .iter()
                    .map(|&n| mesh.positions[n as usize][1]);
                if heights.clone().any(|y| y <= bore.max.y)
                    && heights.clone().any(|y| y >= bore.min.y)
                {
                    near.extend([first, first + 1]);
                }
            }
        }
        near.sort_unstable();
        near.dedup();
        Ok(near)
    }

    /// The whole grid, with the triangles that joining has flattened still in their places.
    pub fn mesh(&self, sampler: &Sampler, colors: bool) -> Result<Mesh> {
        let (grid, [columns, rows]) = (&self.grid, self.grid.size());
        let (width, mut mesh) = (columns as usize + 2, Mesh::default());
        let budget = sampler.world().budget();
        let _held = budget.hold(grid.samples() as u64 * TRIANGLE_BYTES)?;
        budget.spend_on(grid.samples(), 2 * TRIANGLE_STEPS)?;
        mesh.reserve(
            grid.samples() + SPARE,
            self.first_triangle([0, rows - 1]) + SPARE,
            [true, true, colors, true],
        )?;
        let bordered = grid.window([-1, -1], [columns + 2, rows + 2]);
        let mut heights = try_filled(0.0, bordered.samples(), "mesh")?;
        sampler.tile(&bordered, &mut heights)?;

        let xs: Vec<_> = (0..columns as usize).map(|column| grid.along(0, column)).collect();
        let uv = uv_origin(grid.position(0, 0));
        for (row, three) in heights.windows(3 * width).step_by(width).enumerate() {
            let (north, middle, south) =
                (&three[1..width], &three[width..2 * width], &three[2 * width + 1..]);
            let z = grid.along(1, row);
            mesh.positions.extend(xs.iter().zip(&middle[1..]).map(|(&x, &y)| [x, y, z]));
            mesh.uvs.extend(xs.iter().map(|x| [(x - uv[0]) as f32, (z - uv[1]) as f32]));
            mesh.normals.extend(middle.iter().zip(&middle[2..]).zip(north.iter().zip(south)).map(
                |((&west, &east), (&north, &south))| {
                    normal([west, east], [north, south], grid.step()).map(|part| part as f32)
                },
            ));
        }
        for first in (0..rows - 1).map(|row| row * columns) {
            mesh.triangles.extend(
                (first..first + columns - 1)
                    .flat_map(|n| halves([n, n + 1, n + columns, n + columns + 1])),
            );
        }
        for [column, row] in self.joined_cells() {
            let corners =
                [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[i, j]| self.vertex([column + i, row + j]));
            mesh.triangles[self.first_triangle([column, row])..][..2]
                .copy_from_slice(&halves(corners));
        }
        self.share_normals(sampler, &mut mesh)?;
        paint(sampler.world(), &mut mesh, grid.extent(), colors)?;
        Ok(mesh)
    }

    /// Along a coarser neighbour, takes its normals, so that the light has no seam either.
    fn share_normals(&self, sampler: &Sampler, mesh: &mut Mesh) -> Result<()> {
        let (size, mut sides) = (self.grid.size(), [0, 1, 2, 3]);
        sort_by_number(&mut sides, |&side| self.strides[side].into());
        for side in sides.into_iter().filter(|&side| self.strides[side] > 1) {
            let (across, along, stride) = (side / 2, 1 - side / 2, self.strides[side]);
            let (mut sample, mut count) = ([0; 2], [1; 2]);
            (sample[across], count[along]) =
                ([0, size[across] - 1][side % 2], (size[along] - 1) / stride + 1);
            let edge = Grid::unchecked(
                self.grid.position(sample[0], sample[1]),
                count,
                self.grid.step() * f64::from(stride),
            );
            let mut normals = vec![[0.0; 3]; edge.samples()];
            sampler.normals(&edge, &mut normals)?;
            for normal in normals {
                mesh.normals[self.vertex(sample) as usize] = normal;
                sample[along] += stride;
            }
        }
        Ok(())
    }

    /// Drops the flattened triangles and cuts `bores` out, in a time that does not depend on the
    /// size. Gives the triangles that are left near them.
    pub fn finish(&self, mesh: &mut Mesh, bores: &Bores) -> Result<Vec<[u32; 3]>> {
        let (mut cutter, first_new) = (Cutter::new(bores), mesh.positions.len() as u32);
        let (mut gone, mut pieces, mut near) = (Vec::new(), Vec::new(), Vec::new());
        for index in self.triangles_near(mesh, bores)? {
            let triangle @ [a, b, c] = mesh.triangles[index];
            if a == b || b == c || c == a {
                gone.push(index);
            } else if let Some(left) = cutter.cut(mesh, triangle)? {
                gone.push(index);
                pieces.extend(left);
            } else {
                near.push(triangle);
            }
        }
        near.extend(&pieces);
        let mut used = near.concat();
        used.sort_unstable();
        // Renumbering would touch every triangle, so a vertex that was cut away repeats another.
        let mut cut_away: Vec<_> = gone.iter().flat_map(|&index| mesh.triangles[index]).collect();
        cut_away.extend(first_new..mesh.positions.len() as u32);
        cut_away.retain(|vertex| {
            used.binary_search(vertex).is_err()
                && bores.depth(mesh.positions[*vertex as usize]).is_some()
        });
        gone.into_iter().rev().for_each(|index| _ = mesh.triangles.swap_remove(index));
        mesh.reserve(0, pieces.len(), [false; 4])?;
        mesh.triangles.extend(pieces);
        match mesh.triangles.first() {
            Some(&[kept, ..]) => cut_away
                .into_iter()
                .for_each(|vertex| mesh.copy_vertex(kept as usize, vertex as usize)),
            None => *mesh = Mesh::default(),
        }
        Ok(near)
    }
}

/// A cell's two triangles, from its corners in the order of the samples.
#[inline(always)]
fn halves([first, east, south, last]: [u32; 4]) -> [[u32; 3]; 2] {
    [[first, last, east], [first, south, last]]
}

impl Sampler<'_> {
    /// The ground of `grid`, with normals, UVs and material weights, and its tunnels cut out.
    ///
    /// The first vertices are the samples, x fastest; those that were cut away are unused, and
    /// repeat another. A cell's diagonal runs from its first sample to its last.
    ///
    /// # Errors
    /// If it has too many triangles, or a side cannot meet a neighbour as coarse as was said.
    pub fn mesh(&self, grid: &Grid, options: &MeshOptions) -> Result<Mesh> {
        let lattice = Lattice::new(grid, options.coarser)?;
        let built = self.bores_for(grid.extent(), grid.step(), options).and_then(|bores| {
            let mut mesh = lattice.mesh(self, options.colors)?;
            lattice.finish(&mut mesh, &bores).map(|_| mesh)
        });
        self.world().budget().outcome("the mesh", built)
    }

    /// What is cut out of ground with this `step`.
    pub(super) fn bores_for(&self, area: Rect, step: f64, options: &MeshOptions) -> Result<Bores> {
        let step = options.portal_step_or(step)?;
        if options.clip {
            self.world().bores_around(area, step)
        } else {
            Bores::new([], self.world().budget())
        }
    }
}
