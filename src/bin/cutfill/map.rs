//! `cutfill map`.

use std::path::PathBuf;

use clap::Args;
use cutfill::formats::Picture;
use cutfill::{Along, Grid, Heightfield, Rect, World};

use crate::failure::{Outcome, say};
use crate::files::Draft;
use crate::options::{GridOptions, OverviewOption, WorldOptions};

const OBLIQUE_PIXELS: [u32; 2] = [1600, 700];
/// A map that frames the routes is this many times as wide as they are.
const FRAME: f64 = 1.4;
/// Likewise for an island. A low view needs room to stand back.
const ISLAND_FRAMES: [f64; 2] = [1.0, 1.7];
/// The width of a map of drained land, in metres. Less would show one hillside.
const COUNTRY: f64 = 20_480.0;
/// The width of a map of towns on such land, in metres.
const TOWNS: f64 = 16_000.0;

#[derive(Args)]
pub struct Arguments {
    /// The picture
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    grid: GridOptions,
    #[command(flatten)]
    overview: OverviewOption,
    /// A low view from the map's southern (+z) edge, at true scale
    #[arg(long)]
    oblique: bool,
    /// The ground alone, without water, routes, materials and scatter
    #[arg(long)]
    bare: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let path = &arguments.output;
    let (grid, world, pool) = (
        arguments.grid.grid()?,
        arguments.overview.of(arguments.world.world()?)?,
        arguments.world.pool()?,
    );
    let island = world.island().map(|area| (area, ISLAND_FRAMES[usize::from(arguments.oblique)]));
    let home = Rect::around([0.0; 2], 0.5 * TOWNS);
    let routes = route_extent(&world)?.map(|area| {
        match world.recipe().has_networks() && world.is_drained() {
            // The same frame for every seed, unless a way strays beyond it.
            true if area.span() > 0.25 * TOWNS && area.union(home).span() < 1.5 * TOWNS => {
                (area.union(home), 1.0)
            }
            _ => (area, FRAME),
        }
    });
    let grid = match (&arguments.grid, island.or(routes)) {
        (&GridOptions { tile: None, origin: None, step, .. }, Some(extent)) => {
            frame(extent, grid.size()[0], step)?
        }
        (&GridOptions { tile: None, origin: None, step, .. }, None) if world.is_drained() => {
            frame((Rect::around([0.0; 2], 0.5 * COUNTRY), 1.0), grid.size()[0], step)?
        }
        _ => grid,
    };
    let draft = Draft::with_extension(path, "png")?;
    let field = Heightfield::sample(&world.sampler().pool(pool.as_ref()), &grid)?;
    let shown = (!arguments.bare).then_some(&world);
    let picture = if arguments.oblique {
        Picture::oblique(&field, shown, OBLIQUE_PIXELS)
    } else {
        Picture::map(&field, shown)
    }?;
    draft.write(|out| picture.write_png(out))?;
    draft.finish()?;
    let [low, high] = field.extremes();
    say(format_args!("wrote {} (heights from {low:.1} to {high:.1} m)", path.display()));
    Ok(())
}

/// Roughly the rectangle that the routes lie in, if there are any.
fn route_extent(world: &World) -> Outcome<Option<Rect>> {
    let mut extent: Option<Rect> = None;
    for (route, n) in world.routes().iter().flat_map(|route| (0..=256).map(move |n| (route, n))) {
        let [x, _, z] = route.point(Along::Fraction, f64::from(n) / 256.0)?.position;
        let here = Rect::around([x, z], route.formation()[0]);
        extent = Some(extent.map_or(here, |extent| extent.union(here)));
    }
    Ok(extent)
}

/// A grid of `size` around the middle of `extent`, wide enough to show it all unless given a `step`.
fn frame((extent, widths): (Rect, f64), size: u32, step: Option<f64>) -> Outcome<Grid> {
    let gaps = f64::from(size - 1);
    let step = step.unwrap_or(extent.span() * widths / gaps);
    let origin = [0, 1].map(|axis| 0.5 * (extent.min[axis] + extent.max[axis] - step * gaps));
    Ok(Grid::new(origin, [size; 2], step)?)
}
