//! Everything that is seen in one tile, or in a whole world.

use std::sync::Arc;

use super::ground::{Lattice, MeshOptions};
use super::levels::Tile;
use super::sills::sills;
use super::structures::structures;
use super::water::Rivers;
use super::{Mesh, check_size, diorama, levels};
use crate::error::Result;
use crate::math::Rect;
use crate::place::Placement;
use crate::terrain::grid::{Grid, check_step};
use crate::world::World;
use crate::world::sampler::Sampler;

/// Scenes' origins are multiples of these metres, so that tiles side by side mostly share one.
const ORIGIN_SPACING: f64 = 2048.0;
/// In metres: on coarser ground in a whole scene, scatter would hover or sink, and be too much.
const COARSEST_SCATTERED: f64 = 8.0;
/// The samples a side and the step of the whole scene of a world that has no routes: 512 m.
const BARE_TILE: (u32, f64) = (513, 1.0);

/// What a part is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Material {
    /// Its vertices' colours, and no more.
    Plain,
    /// The ground, by its weights.
    Ground,
    /// A diorama's side wall.
    Strata,
    /// A river, by its weights.
    Water,
    /// Ballast.
    Gravel,
    /// Rails and girders.
    Steel,
    /// Decks, drains and linings.
    Concrete,
    /// Piers, portals and abutments.
    Masonry,
    /// Roads.
    Asphalt,
}

/// One mesh of a scene.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// Such as `rails`. Those of the ground start with `terrain`.
    pub name: String,
    /// What it is made of.
    pub material: Material,
    /// Clones of the part share it.
    pub mesh: Arc<Mesh>,
    /// For a turnout's blade, the point about which it turns.
    pub pivot: Option<[f64; 3]>,
}

impl Part {
    /// A part for a scene that you add to.
    pub fn new(name: impl Into<String>, material: Material, mesh: Mesh) -> Self {
        Self { name: name.into(), material, mesh: mesh.into(), pivot: None }
    }
}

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

    pub(super) fn add(&mut self, parts: impl IntoIterator<Item = Part>) -> Result<()> {
        self.parts.extend(parts.into_iter().filter(|part| !part.mesh.triangles.is_empty()));
        check_size("scene", 0.0, self.triangles() as f64)
    }

    /// Adds the ground of some tiles, their water, and the sills of their tunnels.
    fn add_ground(
        &mut self,
        sampler: &Sampler,
        tiles: Vec<Tile>,
        options: &MeshOptions,
    ) -> Result<()> {
        let (mut all_water, mut all_sills) = (Mesh::default(), Mesh::default());
        for Tile { name, grid, coarser } in tiles {
            let (lattice, bores) = (
                Lattice::new(&grid, coarser)?,
                sampler.bores_for(grid.extent(), grid.step(), options)?,
            );
            let mut ground = lattice.mesh(sampler, options.colors)?;
            if options.water {
                let mut water = Rivers::new(&self.world, grid.extent()).surface(&ground)?;
                water.cut_out(&bores)?;
                all_water.append(&water)?;
            }
            let near = lattice.finish(&mut ground, &bores)?;
            if options.structures {
                all_sills.append(&sills(&ground, &near, &bores))?;
            }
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
    ) -> Result<()> {
        for &(area, scattered) in areas {
            self.world.place_into(
                area,
                [scattered && options.scatter, options.structures],
                &mut self.placements,
            )?;
        }
        if options.structures {
            self.add(structures(
                &self.world,
                &areas.iter().map(|own| own.0).collect::<Vec<_>>(),
                step,
            )?)?;
        }
        Ok(())
    }
}

impl Sampler<'_> {
    /// All of one tile. Each piece of track, up to 32 m long, belongs to the tile that holds its
    /// middle, so tiles side by side have everything once, whatever their levels of detail.
    ///
    /// # Errors
    /// As [`Sampler::mesh`] and [`World::placements`].
    pub fn scene(&self, grid: &Grid, options: &MeshOptions) -> Result<Scene> {
        let mut scene = Scene::new(self.world(), grid.extent());
        // First, as it is the quickest to refuse.
        Lattice::new(grid, options.coarser)?;
        scene.furnish(&[(grid.extent(), true)], options.portal_step_or(grid.step())?, options)?;
        let built = std::mem::take(&mut scene.parts);
        scene.add_ground(
            self,
            vec![Tile { name: "terrain".into(), grid: *grid, coarser: options.coarser }],
            options,
        )?;
        scene.add(built)?;
        Ok(scene)
    }

    /// The recipe's diorama; or else the land along its routes, in tiles whose finest `step` is at
    /// the track; or else 512 cells a side from the origin. `None` chooses a step.
    ///
    /// # Errors
    /// As [`Sampler::scene`], and if the step takes too many tiles.
    pub fn whole_scene(&self, step: Option<f64>, options: &MeshOptions) -> Result<Scene> {
        let (world, options) = (self.world(), &MeshOptions { coarser: [0; 4], ..*options });
        step.into_iter().try_for_each(check_step)?;
        if let Some(diorama) = world.recipe().diorama() {
            return diorama::scene(self, diorama, options);
        }
        if world.routes().is_empty() {
            return self
                .scene(&Grid::tile([0; 2], BARE_TILE.0, step.unwrap_or(BARE_TILE.1))?, options);
        }
        let step = step.unwrap_or_else(|| levels::usual_step(world));
        let (tiles, portal_step) = (levels::tiles(world, step)?, options.portal_step_or(step)?);
        let areas: Vec<_> = tiles
            .iter()
            .map(|tile| (tile.grid.extent(), tile.grid.step() <= COARSEST_SCATTERED))
            .collect();
        let mut scene =
            Scene::new(world, areas.iter().fold(areas[0].0, |all, own| all.union(own.0)));
        scene.add_ground(self, tiles, &MeshOptions { portal_step, ..*options })?;
        scene.furnish(&areas, portal_step, options)?;
        Ok(scene)
    }
}
