//! A scene: meshes and instances of models, and how ground and structures are added to one.

use super::ground::{Lattice, MeshOptions};
use super::levels::Tile;
use super::part::{Material, Part};
use super::sills::sills;
use super::streams::streams;
use super::structures::structures;
use super::water::WaterMesher;
use super::{Mesh, TRIANGLE_BYTES, check_size};
use crate::budget::Held;
use crate::error::Result;
use crate::math::Rect;
use crate::place::{PLACEMENT_BYTES, Placement};
use crate::world::World;
use crate::world::sampler::Sampler;

/// Scenes' origins are multiples of these metres, so that tiles side by side mostly share one.
const ORIGIN_SPACING: f64 = 2048.0;

/// Meshes, and instances of models.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// What it shows. Its recipe names the placements' groups and models.
    pub world: World,
    /// A point near it, from which positions keep their digits as f32.
    pub origin: [f64; 3],
    /// Its meshes.
    pub parts: Vec<Part>,
    /// What stands in it.
    pub placements: Vec<Placement>,
}

impl Scene {
    pub(super) fn new(world: &World, area: Rect) -> Self {
        let [x, z] = [0, 1].map(|n| {
            (0.5 * (area.min[n] + area.max[n]) / ORIGIN_SPACING + 0.5).floor() * ORIGIN_SPACING
        });
        Self {
            world: world.clone(),
            origin: [x, 0.0, z],
            parts: Vec::new(),
            placements: Vec::new(),
        }
    }

    /// How many triangles its parts have.
    pub fn triangles(&self) -> usize {
        self.parts.iter().map(|part| part.mesh.triangles.len()).sum()
    }

    /// Counts what it has so far against the limit on memory, while more is added.
    fn held(&self) -> Result<Held> {
        let placed = self.placements.len() as u64 * PLACEMENT_BYTES;
        self.world.budget().hold(self.triangles() as u64 * TRIANGLE_BYTES / 2 + placed)
    }

    pub(super) fn add(&mut self, parts: impl IntoIterator<Item = Part>) -> Result<()> {
        self.parts.extend(parts.into_iter().filter(|part| !part.mesh.triangles.is_empty()));
        check_size("scene", 0.0, self.triangles() as f64)
    }

    /// Adds the ground of some tiles, their water, and the sills of their tunnels.
    pub(super) fn add_ground(
        &mut self,
        sampler: &Sampler,
        tiles: Vec<Tile>,
        options: &MeshOptions,
        progress: &dyn Fn(f64),
    ) -> Result<()> {
        let (mut all_water, mut all_sills) = (Mesh::default(), Mesh::default());
        let (mut held, count) = (self.held()?, tiles.len() as f64);
        for (n, Tile { name, grid, coarser }) in tiles.into_iter().enumerate() {
            progress(n as f64 / count);
            let (lattice, bores) = (
                Lattice::new(&grid, coarser)?,
                sampler.bores_for(grid.extent(), grid.step(), options)?,
            );
            let mut ground = lattice.mesh(sampler, options.colors)?;
            if options.water {
                let mut water = WaterMesher::new(&self.world, grid.extent()).surface(&ground)?;
                water.append(&streams(&self.world, &grid)?)?;
                water.cut_out(&bores)?;
                all_water.append(&water)?;
            }
            let near = lattice.finish(&mut ground, &bores)?;
            if options.structures {
                all_sills.append(&sills(&ground, &near, &bores)?)?;
            }
            held.add(ground.triangles.len() as u64 * TRIANGLE_BYTES / 2)?;
            self.add([Part::new(name, Material::Ground, ground)])?;
        }
        self.add([
            Part::new("water", Material::Water, all_water),
            Part::new("sills", Material::Concrete, all_sills),
        ])
    }

    /// Adds what is built and placed in each area, which says whether it may have scatter.
    pub(super) fn furnish(
        &mut self,
        areas: &[(Rect, bool)],
        step: f64,
        options: &MeshOptions,
        progress: &dyn Fn(f64),
    ) -> Result<()> {
        let mut held = self.held()?;
        for &(area, scattered) in areas {
            self.world.place_into(
                area,
                [scattered && options.scatter, options.structures],
                &mut self.placements,
            )?;
        }
        held.add(self.placements.len() as u64 * PLACEMENT_BYTES)?;
        if options.structures {
            self.add(structures(
                &self.world,
                &areas.iter().map(|own| own.0).collect::<Vec<_>>(),
                step,
                progress,
            )?)?;
        }
        Ok(())
    }
}
