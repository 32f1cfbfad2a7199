//! Makes a world from its recipe: settles the layers, lays the routes and the networks, and draws a site
//! again if no way reaches it.

use std::cell::Cell;

use super::World;
use super::relaid::{Settling, line_of};
use super::workers::{Workers, share};
use crate::error::{Error, ErrorKind, Result};
use crate::math::check_place;
use crate::plan::{self, Laying};
use crate::recipe::Recipe;
use crate::terrain::earthworks::earthworks;
use crate::terrain::layers::sites::SiteTable;

/// The most cells along a side of a site table, or of an area whose sites are read.
pub const MAX_SITE_SIDE: u32 = 4096;

impl World {
    /// As [`World::with_site_table`]. The ways of a network are planned on `workers` side by side, which
    /// changes no bit.
    ///
    /// # Errors
    /// As there.
    pub fn with_workers(
        recipe: &Recipe,
        seed: u32,
        table: SiteTable,
        workers: Option<&dyn Workers>,
    ) -> Result<Self> {
        check_place("site_table.center", table.center)?;
        if table.cells > MAX_SITE_SIDE {
            let cause = format_args!("{} is over the limit of {MAX_SITE_SIDE}", table.cells);
            return Err(Error::limit("site_table.cells", cause));
        }
        let recipe = &recipe.as_written();
        let (budget, mut routes, mut stranded) = (&recipe.budget(), Vec::new(), Vec::new());
        let layers = loop {
            let site = Cell::new(None);
            let settling = Settling { recipe, seed, table, budget, stranded: &stranded };
            let settled = settling.settle(&[], &mut |below, admit| {
                let laying = Laying { admit, share: &|task| share(workers, task), stranded: &site };
                routes = plan::lay(recipe.routes(), recipe.networks(), below, &laying)?;
                earthworks(&routes, None)
            });
            match (settled, site.get()) {
                (Err(error), Some((at, most)))
                    if error.kind() == ErrorKind::Input && stranded.len() < most as usize =>
                {
                    stranded.push(at)
                }
                (settled, _) => break settled?,
            }
        };
        let recipe = &recipe.with_networks_as(&mut routes, budget)?;
        let line = line_of(recipe, &mut routes, None, budget)?;
        Self { line, ..Self::from_parts(recipe, seed, layers, routes, None, budget)? }
            .with_patches(recipe.patches())
    }
}
