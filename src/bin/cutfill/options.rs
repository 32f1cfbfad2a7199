//! Options that several verbs share.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use cutfill::formats::ByteOrder;
use cutfill::{Error, ErrorKind, Grid, Pool, Preset, Recipe, SiteTable, World};

use crate::assets::Shelf;
use crate::failure::{Failure, Outcome, say};
use crate::{files, parse, work};

#[derive(Args)]
pub struct WorldOptions {
    /// A preset, or a recipe file [default: planet]
    #[arg(long, value_name = "PRESET|FILE")]
    pub world: Option<PathBuf>,
    /// From 0 to 4294967295 [default: 0]
    #[arg(long, value_name = "N", value_parser = parse::seed, allow_hyphen_values = true)]
    pub seed: Option<u32>,
    /// Threads to work on [default: one for each core]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    threads: Option<usize>,
    /// The megabytes of solved land that a `drainage` layer keeps [default: 128]
    #[arg(long, value_name = "MB", allow_hyphen_values = true)]
    land_cache: Option<u32>,
}

impl WorldOptions {
    pub fn recipe(&self) -> Outcome<Recipe> {
        recipe(self.world.as_deref().unwrap_or(Path::new("planet")))
    }

    pub fn world(&self) -> Outcome<World> {
        let (recipe, seed) = (self.recipe()?, self.seed.unwrap_or(0));
        // Only a network is planned on threads.
        let pool = if recipe.has_networks() { self.pool()? } else { None };
        let workers = pool.as_ref().map(|pool| pool as _);
        let world =
            work::with_bar(|| World::with_workers(&recipe, seed, SiteTable::default(), workers))?;
        world.notes().iter().for_each(|note| say(format_args!("note: {note}")));
        Ok(self.with_cache(world))
    }

    pub fn with_cache(&self, world: World) -> World {
        self.land_cache
            .inspect(|&megabytes| world.set_cache_size(u64::from(megabytes) * 1_000_000));
        world
    }

    /// `None` is the calling thread alone.
    pub fn pool(&self) -> Outcome<Option<Pool>> {
        Ok((self.threads != Some(1)).then(|| Pool::new(self.threads.unwrap_or(0))).transpose()?)
    }
}

/// Loads a preset or a file, and prints its warnings.
pub fn recipe(name: &Path) -> Outcome<Recipe> {
    let limits = work::limits();
    let bytes = match Preset::named(&name.to_string_lossy()) {
        Ok(preset) => preset.json.into(),
        Err(unknown) if !name.exists() && !looks_like_a_path(name) => {
            return Err(Failure::at(
                "--world",
                format_args!("no such file, and as a preset an {}", unknown.cause()),
            ));
        }
        Err(_) => files::read(name, limits.bytes.into()).map_err(Failure::in_file(name))?,
    };
    recipe_in(name, &bytes)
}

/// Reads the recipe that the file `name` holds or is, and prints its warnings.
pub fn recipe_in(name: &Path, bytes: &[u8]) -> Outcome<Recipe> {
    let limits = work::limits();
    // A base's path starts from the file that names it.
    let (chain, mut shelf) = (RefCell::new(vec![name.to_owned()]), Shelf::default());
    let load_base = |base: &str| {
        // A stranger must not have our files read, and told of in an error.
        if work::is_untrusted() {
            let cause = "is a file, which an untrusted recipe may not name";
            return if looks_like_a_path(Path::new(base)) {
                Err(Error::new(ErrorKind::Input, "", cause))
            } else {
                Ok(None)
            };
        }
        let latest =
            chain.borrow().last().map(|last| last.with_file_name(base)).unwrap_or_default();
        chain.borrow_mut().push(latest.clone());
        if !latest.exists() && !looks_like_a_path(Path::new(base)) {
            return Ok(None);
        }
        let bytes = files::read(&latest, limits.bytes.into());
        bytes.map(Some).map_err(|error| Error::new(ErrorKind::Input, latest.display(), error))
    };
    let load_asset = |hash: &_| shelf.load(hash, &chain.borrow());
    let recipe =
        Recipe::from_json_with_budget(bytes, limits, work::budget(), load_base, load_asset)
            .map_err(Failure::in_file(name))?;
    for warning in recipe.warnings() {
        say(format_args!("warning: {}: {warning}", name.display()));
    }
    Ok(recipe)
}

fn looks_like_a_path(name: &Path) -> bool {
    name.extension().is_some() || name.components().count() > 1
}

#[derive(Args)]
pub struct OverviewOption {
    /// Show drained land from afar: approximate and much quicker, without routes or scatter
    #[arg(long)]
    overview: bool,
}

impl OverviewOption {
    pub fn of(&self, world: World) -> Outcome<World> {
        Ok(if self.overview { world.overview()? } else { world })
    }
}

#[derive(Args)]
pub struct GridOptions {
    /// The tile's column and row; neighbours share an edge [default: 0,0]
    #[arg(long, value_name = "I,J", value_parser = parse::tile, allow_hyphen_values = true)]
    pub tile: Option<[i32; 2]>,
    /// Or the place of the first sample, in metres
    #[arg(long, value_name = "X,Z", value_parser = parse::numbers, allow_hyphen_values = true, conflicts_with = "tile")]
    pub origin: Option<[f64; 2]>,
    /// Samples along each side [default: 2049; for stats and mesh, 513]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub size: Option<u32>,
    /// Metres between samples [default: 0.5; for stats, 2]
    #[arg(long, value_name = "M", value_parser = parse::number, allow_hyphen_values = true)]
    pub step: Option<f64>,
}

impl GridOptions {
    pub fn grid(&self) -> Outcome<Grid> {
        self.grid_or(2049, 0.5)
    }

    pub fn grid_or(&self, size: u32, step: f64) -> Outcome<Grid> {
        let (size, step) = (self.size.unwrap_or(size), self.step.unwrap_or(step));
        Ok(match self.origin {
            Some(origin) => Grid::new(origin, [size; 2], step)?,
            None => Grid::tile(self.tile.unwrap_or_default(), size, step)?,
        })
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Order {
    Little,
    Big,
}

impl From<Order> for ByteOrder {
    fn from(order: Order) -> Self {
        match order {
            Order::Little => Self::Little,
            Order::Big => Self::Big,
        }
    }
}
