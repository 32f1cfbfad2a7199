//! `cutfill change`, `price` and `connect`.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use cutfill::{Change, ConnectOptions, Rect, TrackPose, World};

use crate::assets::{self, Shelf};
use crate::failure::{Failure, Outcome, say};
use crate::options::WorldOptions;
use crate::{claims, files, parse, work};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    world: WorldOptions,
    /// Files with a change each, applied in order; `-` is stdin
    #[arg(value_name = "CHANGE", required_unless_present = "crater")]
    changes: Vec<PathBuf>,
    /// A crater, after those; give it as often as you like
    #[arg(long, value_name = "X,Z,RADIUS,DEPTH", value_parser = parse::several::<4>, allow_hyphen_values = true)]
    crater: Vec<[f64; 4]>,
    /// Print the rectangles in which anything differs as CSV, instead of the recipe
    #[arg(long)]
    areas: bool,
    /// Its assets are written beside it [default: stdout]
    #[arg(short, long, value_name = "RECIPE.json")]
    output: Option<PathBuf>,
}

fn read(path: &Path, shelf: &mut Shelf) -> Outcome<Change> {
    let (most, mut piped) = (u64::from(work::limits().bytes), Vec::new());
    let bytes = match path == Path::new("-") {
        true => io::stdin().take(most + 1).read_to_end(&mut piped).map(|_| piped),
        false => files::read(path, most),
    };
    let load = |hash: &_| shelf.load(hash, &[path.to_owned()]);
    Change::from_bytes_with_assets(bytes.map_err(Failure::in_file(path))?, load)
        .map_err(Failure::in_file(path))
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    claims::allow_in_place(arguments.world.world.as_deref(), arguments.output.as_deref());
    let (output, mut shelf) = (assets::reserve(arguments.output.as_deref())?, Shelf::default());
    let (mut world, mut areas) = (arguments.world.world()?, Vec::new());
    let mut apply = |change: &Change| {
        let changed = work::with_bar(|| world.changed(change))?;
        if changed.range_moved {
            say("warning: the range of 16-bit heights has moved; a `height_range` would hold it");
        }
        areas.extend(changed.areas);
        world = changed.world;
        cutfill::Result::Ok(())
    };
    for path in &arguments.changes {
        apply(&read(path, &mut shelf)?).map_err(Failure::in_file(path))?;
    }
    for &[x, z, radius, depth] in &arguments.crater {
        let crater = Change::crater([x, z], radius, depth, None);
        crater.and_then(|crater| apply(&crater)).map_err(|error| Failure::at("--crater", error))?;
    }
    if output.is_some() || !arguments.areas {
        assets::write_with(&world.recipe().to_json(), &world.recipe().assets(), output, out)?;
    }
    if arguments.areas {
        writeln!(out, "min_x,min_z,max_x,max_z")?;
        for Rect { min, max } in areas {
            writeln!(out, "{},{},{},{}", min[0], min[1], max[0], max[1])?;
        }
    }
    Ok(())
}

#[derive(Args)]
pub struct PriceArguments {
    #[command(flatten)]
    world: WorldOptions,
    /// A file with a change that lays a route; `-` is stdin
    change: PathBuf,
}

pub fn price(arguments: &PriceArguments, out: &mut dyn Write) -> Outcome {
    let (path, world) = (&arguments.change, arguments.world.world()?);
    let change = read(path, &mut Shelf::default())?;
    let proposal = work::with_bar(|| world.propose(&change)).map_err(Failure::in_file(path))?;
    let findings = work::with_bar(|| proposal.findings()).map_err(Failure::in_file(path))?;
    for stretch in proposal.route.sections() {
        writeln!(out, "{:8}{:.1} to {:.1} m", stretch.section.name(), stretch.from, stretch.to)?;
    }
    writeln!(out, "earth   {:.0} m³ cut, {:.0} m³ fill", proposal.cut, proposal.fill)?;
    writeln!(out, "cost    {:.0}", proposal.cost)?;
    findings.iter().try_for_each(|finding| writeln!(out, "FOUND {finding}"))?;
    match findings.len() {
        0 => Ok(()),
        count => Err(Failure::Found(format!("{count} found"))),
    }
}

#[derive(Args)]
pub struct ConnectArguments {
    /// The route's name
    name: String,
    /// The first pose; the bearing is in degrees clockwise from north, which is −z
    #[arg(long, value_name = "X,Y,Z,BEARING,GRADE", value_parser = parse::several::<5>, allow_hyphen_values = true, required_unless_present = "after")]
    from: Option<[f64; 5]>,
    /// Or go on from the end of this route of --world, and join it
    #[arg(long, value_name = "ROUTE", conflicts_with = "from", allow_hyphen_values = true)]
    after: Option<String>,
    /// The second pose
    #[arg(long, value_name = "X,Y,Z,BEARING,GRADE", value_parser = parse::several::<5>, allow_hyphen_values = true)]
    to: [f64; 5],
    /// The tightest radius in plan
    #[arg(long, value_name = "M", value_parser = parse::number, default_value_t = ConnectOptions::default().min_radius)]
    min_radius: f64,
    /// The steepest rise per metre
    #[arg(long, value_name = "RISE", value_parser = parse::number, default_value_t = ConnectOptions::default().max_grade)]
    max_grade: f64,
    /// The length of the clothoid that leads to the tightest radius
    #[arg(long, value_name = "M", value_parser = parse::number, default_value_t = ConnectOptions::default().transition)]
    transition: f64,
    /// The radius of vertical curves
    #[arg(long, value_name = "M", value_parser = parse::number, default_value_t = ConnectOptions::default().vertical_radius)]
    vertical_radius: f64,
    /// The most that it may be, over the straight line
    #[arg(long, value_name = "TIMES", value_parser = parse::number, default_value_t = ConnectOptions::default().max_detour)]
    max_detour: f64,
    #[command(flatten)]
    world: WorldOptions,
}

pub fn connect(arguments: &ConnectArguments, out: &mut dyn Write) -> Outcome {
    let pose =
        |[x, y, z, bearing, grade]: [f64; 5]| TrackPose { position: [x, y, z], bearing, grade };
    let end_of = |world: World| {
        let route = world.route(arguments.after.as_deref())?;
        route.pose(route.length(), false)
    };
    let from = match arguments.from {
        Some(from) => pose(from),
        None => end_of(arguments.world.world()?)?,
    };
    let mut limits = ConnectOptions::default();
    (limits.min_radius, limits.max_grade) = (arguments.min_radius, arguments.max_grade);
    (limits.transition, limits.max_detour) = (arguments.transition, arguments.max_detour);
    limits.vertical_radius = arguments.vertical_radius;
    let keys = serde_json::json!({ "name": arguments.name, "joins": { "start": arguments.after } });
    let change = Change::connect(keys.to_string(), &from, &pose(arguments.to), &limits)?;
    Ok(writeln!(out, "{}", change.to_json())?)
}
