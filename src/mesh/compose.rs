//! Chooses the tiles of a scene: one tile, a diorama, or all the land along the routes.

use super::ground::{Lattice, MeshOptions};
use super::levels::Tile;
use super::scene::Scene;
use super::{diorama, levels};
use crate::budget::Stage;
use crate::error::Result;
use crate::terrain::grid::{Grid, check_step};
use crate::world::sampler::Sampler;

/// In metres: on coarser ground in a whole scene, scatter would hover or sink, and be too much.
const COARSEST_SCATTERED: f64 = 8.0;
/// The samples a side and the step of the whole scene of a world that has no routes: 512 m.
const BARE_TILE: (u32, f64) = (513, 1.0);

impl Sampler<'_> {
    /// All of one tile. Each piece of track, up to 32 m long, belongs to the tile that holds its
    /// middle, so tiles side by side have everything once, whatever their levels of detail.
    ///
    /// # Errors
    /// As [`Sampler::mesh`] and [`World::placements`](crate::World::placements).
    pub fn scene(&self, grid: &Grid, options: &MeshOptions) -> Result<Scene> {
        self.reported(|progress| self.tile_scene(grid, options, progress))
    }

    /// Builds a scene with its progress reported.
    fn reported(&self, build: impl FnOnce(&dyn Fn(f64)) -> Result<Scene>) -> Result<Scene> {
        let budget = self.world().budget();
        let progress = |share| budget.report(Stage::Meshing, share);
        progress(0.0);
        budget.outcome("the scene", build(&progress)).inspect(|_| progress(1.0))
    }

    pub(crate) fn tile_scene(
        &self,
        grid: &Grid,
        options: &MeshOptions,
        progress: &dyn Fn(f64),
    ) -> Result<Scene> {
        let mut scene = Scene::new(self.world(), grid.extent());
        // First, as it is the quickest to refuse.
        Lattice::new(grid, options.coarser)?;
        scene.furnish(
            &[(grid.extent(), true)],
            options.portal_step_or(grid.step())?,
            options,
            &|share| progress(0.5 * share),
        )?;
        let built = std::mem::take(&mut scene.parts);
        scene.add_ground(
            self,
            vec![Tile { name: "terrain".into(), grid: *grid, coarser: options.coarser }],
            options,
            &|_| progress(0.5),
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
        self.reported(|progress| self.all_scenes(step, options, progress))
    }

    pub(crate) fn all_scenes(
        &self,
        step: Option<f64>,
        options: &MeshOptions,
        progress: &dyn Fn(f64),
    ) -> Result<Scene> {
        let (world, options) = (self.world(), &MeshOptions { coarser: [0; 4], ..*options });
        step.into_iter().try_for_each(check_step)?;
        if let Some(diorama) = world.recipe().diorama() {
            return diorama::scene(self, diorama, options);
        }
        if world.routes().is_empty() {
            return self.tile_scene(
                &Grid::tile([0; 2], BARE_TILE.0, step.unwrap_or(BARE_TILE.1))?,
                options,
                progress,
            );
        }
        let step = step.unwrap_or_else(|| levels::usual_step(world));
        let (tiles, portal_step) = (levels::tiles(world, step)?, options.portal_step_or(step)?);
        let areas: Vec<_> = tiles
            .iter()
            .map(|tile| (tile.grid.extent(), tile.grid.step() <= COARSEST_SCATTERED))
            .collect();
        let mut scene =
            Scene::new(world, areas.iter().fold(areas[0].0, |all, own| all.union(own.0)));
        scene.add_ground(self, tiles, &MeshOptions { portal_step, ..*options }, &|share| {
            progress(0.5 * share)
        })?;
        scene.furnish(&areas, portal_step, options, &|share| progress(0.5 + 0.5 * share))?;
        Ok(scene)
    }
}
