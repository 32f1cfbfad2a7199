//! `cutfill mesh`.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use cutfill::formats::{Picture, glb, glb_instanced};
use cutfill::{Grid, Material, MeshOptions, Part, Sampler, Scene};

use crate::failure::{Failure, Outcome, say};
use crate::files::Draft;
use crate::options::{GridOptions, WorldOptions};
use crate::parse::{self, Numbers};
use crate::work;

#[derive(Args)]
pub struct Arguments {
    /// The scene
    #[arg(short, long, value_name = "FILE.glb")]
    output: PathBuf,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    grid: GridOptions,
    /// By how many levels of detail the tiles at -x, +x, -z and +z are coarser
    #[arg(long, value_name = "W,E,N,S", value_parser = parse::list, allow_hyphen_values = true)]
    coarser: Option<Numbers>,
    /// The step that portals are made for; give the same to tiles of different levels [default: --step]
    #[arg(long, value_name = "M", value_parser = parse::number, allow_hyphen_values = true)]
    portal_step: Option<f64>,
    /// For an engine's own terrain: write its holes here, in black, and keep only the ground that fills them
    #[arg(long, value_name = "MASK.png", conflicts_with = "coarser")]
    holes: Option<PathBuf>,
    /// Write one node for each look of each model in a group, with the extension EXT_mesh_gpu_instancing
    #[arg(long)]
    instanced: bool,
    #[command(flatten)]
    without: Without,
}

#[derive(Args)]
pub struct Without {
    /// What to leave out
    #[arg(long, value_name = "WHAT,...", value_delimiter = ',')]
    without: Vec<Optional>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Optional {
    /// The cutting of tunnels out of the ground
    Clipping,
    /// Track, bridges, tunnels, and things along routes
    Structures,
    Water,
    Scatter,
}

impl Without {
    pub fn options(&self) -> MeshOptions {
        let (mut options, has) = (MeshOptions::default(), |what| !self.without.contains(&what));
        (options.clip, options.structures) = (has(Optional::Clipping), has(Optional::Structures));
        (options.water, options.scatter) = (has(Optional::Water), has(Optional::Scatter));
        options
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut options = arguments.without.options();
    (options.colors, options.portal_step) = (true, arguments.portal_step.unwrap_or(0.0));
    if let Some(Numbers(levels)) = &arguments.coarser {
        let whole = levels
            .iter()
            .map(|&level| Some(level as u32).filter(|&whole| f64::from(whole) == level));
        let four = whole.collect::<Option<Vec<_>>>().and_then(|all| all.try_into().ok());
        options.coarser =
            four.ok_or_else(|| Failure::at("--coarser", "give four whole numbers, as in 0,1,0,0"))?;
    }
    let (world, pool) = (arguments.world.world()?, arguments.world.pool()?);
    let (sampler, GridOptions { tile, origin, size, step }) =
        (world.sampler().pool(pool.as_ref()), &arguments.grid);
    let is_tile = tile.is_some()
        || origin.is_some()
        || size.is_some()
        || arguments.holes.is_some()
        || arguments.coarser.is_some();
    let grid = is_tile
        .then(|| arguments.grid.grid_or(513, if size.is_some() { 0.5 } else { 2.0 }))
        .transpose()?;
    let (file, mask) = (
        Draft::with_extension(&arguments.output, "glb")?,
        arguments.holes.as_ref().map(|path| Draft::with_extension(path, "png")).transpose()?,
    );
    let mut scene = work::with_bar(|| match &grid {
        Some(grid) => sampler.scene(grid, &options),
        None => sampler.whole_scene(*step, &options),
    })?;
    if let Some((mask, grid)) = mask.as_ref().zip(grid) {
        keep_patch(&sampler, &grid, &options, &mut scene, mask)?;
    }
    let bytes = if arguments.instanced { glb_instanced(&scene) } else { glb(&scene) }?;
    file.write(|out| out.write_all(&bytes))?;
    mask.into_iter().chain([file]).try_for_each(Draft::finish)?;
    let (path, triangles, placed) =
        (arguments.output.display(), scene.triangles(), scene.placements.len());
    say(format_args!("wrote {path} ({triangles} triangles, and {placed} placements)"));
    Ok(())
}

fn keep_patch(
    sampler: &Sampler,
    grid: &Grid,
    options: &MeshOptions,
    scene: &mut Scene,
    mask: &Draft,
) -> Outcome {
    let holes = sampler.holes(grid, options)?;
    mask.write(|out| Picture::of_holes(grid, &holes).write_png(out))?;
    scene.parts.retain(|part| part.material != Material::Ground);
    scene.parts.insert(0, Part::new("terrain_patch", Material::Ground, holes.patch));
    Ok(())
}
