//! `cutfill floor` and `ray`, and the options that describe a client's triangles.

use std::io::Write;

use clap::{Args, ValueEnum};
use cutfill::{Collider, Cue, Diagonal, Policy, Rounding, Surface};

use crate::csv_out::{Table, as_text};
use crate::cues::CueOptions;
use crate::failure::Outcome;
use crate::options::WorldOptions;
use crate::parse;

#[derive(Clone, Copy, ValueEnum)]
enum Kept {
    F64,
    F32,
    U16,
}

#[derive(Clone, Copy, ValueEnum)]
enum Split {
    Main,
    Other,
    Alternating,
}

#[derive(Args)]
pub struct CacheOptions {
    /// The most memory for the triangles that are kept. A player who is alone takes about 0.04
    #[arg(long, value_name = "MiB", default_value_t = 1024)]
    cache: u32,
}

impl CacheOptions {
    pub fn bytes(&self) -> u64 {
        u64::from(self.cache) << 20
    }
}

#[derive(Args)]
#[command(next_help_heading = "The client's triangles")]
pub struct SurfaceOptions {
    /// Metres between samples
    #[arg(long, value_name = "M", value_parser = parse::number, allow_hyphen_values = true, default_value_t = Surface::DEFAULT.step)]
    step: f64,
    /// The place of one sample
    #[arg(long, value_name = "X,Z", value_parser = parse::numbers, allow_hyphen_values = true, default_value = "0,0")]
    origin: [f64; 2],
    /// What is kept of each height
    #[arg(long, value_enum, default_value_t = Kept::F64)]
    rounding: Kept,
    /// How cells are divided; main is from the least x and z to the greatest
    #[arg(long, value_enum, default_value_t = Split::Main)]
    diagonal: Split,
    /// The step that portals are made for [default: --step]
    #[arg(long, value_name = "M", value_parser = parse::number, allow_hyphen_values = true)]
    portal_step: Option<f64>,
    #[command(flatten)]
    pub cache: CacheOptions,
}

impl SurfaceOptions {
    pub fn surface(&self) -> Surface {
        let mut surface = Surface::DEFAULT;
        (surface.step, surface.origin) = (self.step, self.origin);
        surface.rounding = [Rounding::F64, Rounding::F32, Rounding::U16][self.rounding as usize];
        surface.diagonal =
            [Diagonal::Main, Diagonal::Other, Diagonal::Alternating][self.diagonal as usize];
        surface.portal_step = self.portal_step.unwrap_or(0.0);
        surface
    }

    pub fn collider(&self, world: &WorldOptions) -> Outcome<Collider> {
        Ok(Collider::new(&world.world()?, &self.surface(), self.cache.bytes())?)
    }

    /// With the game's objects as they are after all `cues`.
    fn furnished(&self, world: &WorldOptions, cues: &CueOptions) -> Outcome<Collider> {
        let mut collider = self.collider(world)?;
        cues.read(&Policy::DEFAULT)?.give_due(f64::MAX, |cue, _| match cue {
            Cue::Object(edit) => collider.edit(edit),
            _ => Ok(()),
        })?;
        Ok(collider)
    }
}

fn route_name(collider: &Collider, route: Option<usize>) -> String {
    route.map(|index| as_text(collider.world().routes()[index].name())).unwrap_or_default()
}

#[derive(Args)]
pub struct FloorArguments {
    #[arg(value_name = "X,Y,Z", value_parser = parse::several::<3>, allow_hyphen_values = true)]
    point: [f64; 3],
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    cues: CueOptions,
    #[command(flatten)]
    surface: SurfaceOptions,
}

pub fn floor(
    &FloorArguments { point, ref world, ref cues, ref surface }: &FloorArguments,
    out: &mut dyn Write,
) -> Outcome {
    let mut collider = surface.furnished(world, cues)?;
    let (floor, ground) = (collider.floor(point)?, collider.height(point[0], point[2])?);
    let mut table = Table::new(out, "floor,solid,route,depth,ground,object")?;
    let [height, depth, ground] = [floor.height, floor.depth, ground].map(|own| own.to_string());
    table.row([
        height,
        floor.solid.name().into(),
        route_name(&collider, floor.route),
        depth,
        ground,
        floor.object.map(|id| id.to_string()).unwrap_or_default(),
    ])?;
    table.finish()
}

#[derive(Args)]
pub struct RayArguments {
    /// Its start, as X,Y,Z
    #[arg(value_parser = parse::several::<3>, allow_hyphen_values = true)]
    from: [f64; 3],
    /// Its end
    #[arg(value_parser = parse::several::<3>, allow_hyphen_values = true)]
    to: [f64; 3],
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    cues: CueOptions,
    #[command(flatten)]
    surface: SurfaceOptions,
}

pub fn ray(arguments: &RayArguments, out: &mut dyn Write) -> Outcome {
    let mut collider = arguments.surface.furnished(&arguments.world, &arguments.cues)?;
    let hit = collider.cast(arguments.from, arguments.to)?;
    let mut table = Table::new(out, "distance,x,y,z,nx,ny,nz,solid,route,object")?;
    if let Some(hit) = hit {
        let numbers = [hit.distance].into_iter().chain(hit.position).chain(hit.normal);
        table.row(numbers.map(|own| own.to_string()).chain([
            hit.solid.name().into(),
            route_name(&collider, hit.route),
            hit.object.map(|id| id.to_string()).unwrap_or_default(),
        ]))?;
    }
    table.finish()
}
