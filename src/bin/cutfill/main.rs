//! The `cutfill` command: the only place with files, a terminal and a clock.

mod assets;
mod audit;
mod change;
mod check;
mod claims;
mod clip;
mod csv_out;
mod cues;
mod digest;
mod elevation;
mod failure;
mod files;
mod golden;
mod graph;
mod height;
mod import;
mod line;
mod locate;
mod map;
mod mesh;
mod objectives;
mod offences;
mod options;
mod parse;
mod place;
mod query;
mod rivers;
mod route;
mod run;
mod sites;
mod stats;
mod tile;
mod work;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use cutfill::{PRESETS, Preset, Recipe};

use failure::{Failure, Outcome, Unread};

/// Terrain and routes from a recipe and a seed, with the same bits on every platform.
///
/// Exit status: 0 if all is well, 1 if a check found something, 2 for bad input.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
struct Command {
    #[command(subcommand)]
    verb: Verb,
    /// For a stranger's files: answer or refuse within about 3 s and 500 MB
    #[arg(long, global = true)]
    untrusted: bool,
}

#[derive(Subcommand)]
enum Verb {
    /// List the presets, or print one as a recipe
    Preset {
        name: Option<String>,
        /// Write out every key, those at their defaults too
        #[arg(long, requires = "name")]
        full: bool,
    },
    /// Print the JSON Schema of recipes
    Schema,
    /// Print the height at X Z, or at each `x z` or `x,z` line of stdin
    Height(height::Arguments),
    /// Write a heightmap, or a range of them
    Tile(tile::Arguments),
    /// Draw a shaded relief map with water and routes, or a low view
    ///
    /// Without --tile or --origin, it is framed around the island or the routes, or for drained land
    /// around the origin.
    Map(map::Arguments),
    /// List the sites of `plateaus`, or those of `objectives` with their poses, as CSV
    Sites(sites::Arguments),
    /// Print the routes as nodes and edges in JSON, or the shortest path between two nodes
    Graph(graph::Arguments),
    /// List the rivers of a `drainage` layer within a tile as CSV, each running downstream
    Rivers(rivers::Arguments),
    /// Print the statistics of a seed, a range of seeds, or heightmap files
    Stats(stats::Arguments),
    /// Sample or simplify a route, or list its curves, as CSV
    Route(route::Arguments),
    /// List turnouts, joins, platforms or markers as CSV, or follow the tracks
    #[command(subcommand)]
    Line(line::Verb),
    /// Turn surveys, maps and elevation data into a recipe
    Import(Box<import::Arguments>),
    /// Convert between longitude and latitude and the x and z of an imported recipe
    Locate(locate::Arguments),
    /// Apply craters, stamps, grids and routes to a world, and print its recipe
    Change(change::Arguments),
    /// Print the change that lays track from one pose to another, or say why there is none
    Connect(change::ConnectArguments),
    /// Print the sections, volumes and findings that a change's route would have
    Price(change::PriceArguments),
    /// List level spots, well apart, between which one can walk
    Objectives(objectives::Arguments),
    /// Write a scene as .glb: ground, track, bridges, tunnels, water, trees and rocks
    ///
    /// Without --tile, --origin or --size, it is the whole: the recipe's diorama, or the land along
    /// its routes with --step at the track, or else 512 m. A tile is 513 samples 2 m apart, unless
    /// given a --size.
    Mesh(mesh::Arguments),
    /// Cut the tunnels out of a mesh of your own
    Clip(clip::Arguments),
    /// List what stands in a tile as CSV: scatter, and things along routes
    Place(place::Arguments),
    /// Print the lowest and the highest ground under a rectangle
    Footing(place::FootingArguments),
    /// Check the routes' envelopes, cover, grade and radius, and give their volumes
    Check(check::Arguments),
    /// Print the recipe with its base expanded, and this seed's bridges and tunnels listed
    Resolve(options::WorldOptions),
    /// Print the digest of what the recipe means, and with --seed the world's; or those of a tile
    Digest(digest::Arguments),
    /// Print the floor under a point, and how deep that point is in rock
    Floor(query::FloorArguments),
    /// Print what a ray meets first; nothing but the header if its way is clear
    Ray(query::RayArguments),
    /// Run the trains, print their states as CSV, and record a replay
    Run(Box<run::Arguments>),
    /// Run a replay again, check its digests, and list its players' offences as CSV
    Verify(audit::VerifyArguments),
    /// Judge players' positions and shots, and list their offences as CSV
    Audit(audit::Arguments),
    /// Compare this build, on this CPU, with the built-in golden records
    Selftest,
    /// Record a world's exact bits, or check them
    #[command(subcommand)]
    Golden(golden::Verb),
}

fn main() -> ExitCode {
    let out = &mut io::BufWriter::new(io::stdout().lock());
    let Command { verb, untrusted } = Command::parse();
    work::begin(untrusted);
    // The exit status of these is a verdict, so they reach it whether or not anyone reads.
    let judges = matches!(
        verb,
        Verb::Verify(_)
            | Verb::Audit(_)
            | Verb::Check(_)
            | Verb::Price(_)
            | Verb::Golden(_)
            | Verb::Selftest
    );
    let outcome = if judges { run(verb, &mut Unread(Some(&mut *out))) } else { run(verb, out) };
    let flushed = out.flush().map_err(Failure::from);
    outcome.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(verb: Verb, out: &mut dyn Write) -> Outcome {
    match verb {
        Verb::Preset { name: None, .. } => Ok(PRESETS
            .iter()
            .try_for_each(|preset| writeln!(out, "{:12}{}", preset.name, preset.summary))?),
        Verb::Preset { name: Some(name), full: true } => {
            Ok(write!(out, "{}", Recipe::preset(&name)?.to_json())?)
        }
        Verb::Preset { name: Some(name), .. } => Ok(write!(out, "{}", Preset::named(&name)?.json)?),
        Verb::Schema => Ok(write!(out, "{}", Recipe::schema())?),
        Verb::Height(arguments) => height::run(&arguments, out),
        Verb::Tile(arguments) => tile::run(&arguments),
        Verb::Map(arguments) => map::run(&arguments),
        Verb::Sites(arguments) => sites::run(&arguments, out),
        Verb::Graph(arguments) => graph::run(&arguments, out),
        Verb::Rivers(arguments) => rivers::run(&arguments, out),
        Verb::Stats(arguments) => stats::run(&arguments, out),
        Verb::Route(arguments) => route::run(&arguments, out),
        Verb::Line(verb) => line::run(&verb, out),
        Verb::Import(arguments) => import::run(&arguments, out),
        Verb::Locate(arguments) => locate::run(&arguments, out),
        Verb::Change(arguments) => change::run(&arguments, out),
        Verb::Connect(arguments) => change::connect(&arguments, out),
        Verb::Price(arguments) => change::price(&arguments, out),
        Verb::Objectives(arguments) => objectives::run(&arguments, out),
        Verb::Mesh(arguments) => mesh::run(&arguments),
        Verb::Clip(arguments) => clip::run(&arguments),
        Verb::Place(arguments) => place::run(&arguments, out),
        Verb::Footing(arguments) => place::footing(&arguments, out),
        Verb::Check(arguments) => check::run(&arguments, out),
        Verb::Resolve(world) => Ok(write!(out, "{}", world.world()?.resolved_json())?),
        Verb::Digest(arguments) => digest::run(&arguments, out),
        Verb::Floor(arguments) => query::floor(&arguments, out),
        Verb::Ray(arguments) => query::ray(&arguments, out),
        Verb::Run(arguments) => run::run(&arguments, out),
        Verb::Verify(arguments) => audit::verify(&arguments, out),
        Verb::Audit(arguments) => audit::run(&arguments, out),
        Verb::Selftest => golden::selftest(out),
        Verb::Golden(verb) => golden::run(&verb, out),
    }
}
