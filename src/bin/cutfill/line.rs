//! `cutfill line`.

use std::io::Write;

use clap::{Args, Subcommand};
use cutfill::{Along, Halt, TrackPlace, World};

use crate::csv_out::{Table, as_text};
use crate::failure::{Failure, Outcome};
use crate::options::WorldOptions;
use crate::parse;

#[derive(Subcommand)]
pub enum Verb {
    /// Where branches leave: normal leads along `through`, and reverse to `branch`
    Turnouts(WorldOptions),
    /// Where tracks meet end to end
    Joins(WorldOptions),
    /// Each edge of a platform
    Platforms(WorldOptions),
    /// Signals, stops and posts
    Markers(WorldOptions),
    /// Where a train gets to from a place, with some turnouts reversed
    Follow(Walk),
}

#[derive(Args)]
pub struct Walk {
    /// [default: the first]
    route: Option<String>,
    /// The distance at which it starts
    #[arg(long, value_name = "S", value_parser = parse::number, allow_hyphen_values = true)]
    from: f64,
    /// How far it goes; below 0, towards the route's start
    #[arg(long, value_name = "M", value_parser = parse::number, allow_hyphen_values = true)]
    distance: f64,
    /// A turnout that leads to its branch; may be repeated
    #[arg(long, value_name = "TURNOUT")]
    reverse: Vec<String>,
    #[command(flatten)]
    world: WorldOptions,
}

macro_rules! cells {
    ($($cell:expr),* $(,)?) => { [$($cell.to_string()),*] };
}

fn name(world: &World, route: usize) -> String {
    as_text(world.routes()[route].name())
}

fn chainage(world: &World, route: usize, s: f64) -> Outcome<f64> {
    Ok(world.routes()[route].sample(Along::Distance, s)?.chainage)
}

fn end(at_end: bool) -> &'static str {
    if at_end { "end" } else { "start" }
}

fn way(backward: bool) -> &'static str {
    if backward { "backward" } else { "forward" }
}

pub fn run(verb: &Verb, out: &mut dyn Write) -> Outcome {
    let (Verb::Turnouts(options)
    | Verb::Joins(options)
    | Verb::Platforms(options)
    | Verb::Markers(options)
    | Verb::Follow(Walk { world: options, .. })) = verb;
    let world = &options.world()?;
    let line = world.line();
    let mut table;
    match verb {
        Verb::Turnouts(_) => {
            table = Table::new(
                out,
                "turnout,through,s,chainage,direction,side,branch,branch_end,frog,swing",
            )?;
            for own in line.turnouts() {
                let [through, branch] = [own.through, own.branch].map(|route| name(world, route));
                let chainage = chainage(world, own.through, own.s)?;
                table.row(cells![
                    as_text(&own.name),
                    through,
                    own.s,
                    chainage,
                    way(own.backward),
                    own.side.name(),
                    branch,
                    end(own.at_end),
                    own.frog,
                    own.swing
                ])?;
            }
        }
        Verb::Joins(_) => {
            table = Table::new(out, "route,end,other,other_end")?;
            for own in line.joins() {
                let ([first, second], ends) =
                    (own.routes.map(|route| name(world, route)), own.at_end.map(end));
                table.row(cells![first, ends[0], second, ends[1]])?;
            }
        }
        Verb::Platforms(_) => {
            table = Table::new(out, "name,route,from,to,chainage,side,opposite,edge,height,doors")?;
            for own in line.platforms() {
                let middle = chainage(world, own.route, 0.5 * (own.from + own.to))?;
                let opposite = own.opposite.map(|route| name(world, route)).unwrap_or_default();
                table.row(cells![
                    as_text(&own.name),
                    name(world, own.route),
                    own.from,
                    own.to,
                    middle,
                    own.side.name(),
                    opposite,
                    own.edge,
                    own.height,
                    own.doors
                ])?;
            }
        }
        Verb::Markers(_) => {
            table = Table::new(out, "name,type,route,s,chainage,direction,x,y,z")?;
            for own in line.markers() {
                let ([x, y, z], chainage) = (own.position, chainage(world, own.route, own.s)?);
                table.row(cells![
                    as_text(&own.name),
                    own.kind.name(),
                    name(world, own.route),
                    own.s,
                    chainage,
                    way(own.backward),
                    x,
                    y,
                    z
                ])?;
            }
        }
        Verb::Follow(walk) => {
            let row = follow(world, walk)?;
            table = Table::new(out, "route,s,chainage,direction,left,halt,turnout")?;
            table.row(row)?;
        }
    }
    table.finish()
}

fn follow(world: &World, walk: &Walk) -> Outcome<[String; 7]> {
    let (line, own) = (world.line(), world.route(walk.route.as_deref())?.name());
    let route = world.routes().iter().position(|route| route.name() == own).unwrap_or_default();
    let index = |name: &String| {
        let unknown = || {
            Failure::at(
                "--reverse",
                format_args!("`{}` is none of `line turnouts`", name.escape_debug()),
            )
        };
        line.turnouts()
            .iter()
            .position(|own| own.name == *name)
            .map(|n| n as u32)
            .ok_or_else(unknown)
    };
    let reversed = walk.reverse.iter().map(index).collect::<Outcome<Vec<_>>>()?;
    let from = TrackPlace { route, s: walk.from, backward: walk.distance < 0.0 };
    let arrival = line.follow(from, walk.distance.abs(), &reversed)?;
    let (halt, turnout) = match arrival.halt {
        Halt::Against(n) => ("against", as_text(&line.turnouts()[n as usize].name)),
        Halt::End => ("end", String::new()),
        _ => ("arrived", String::new()),
    };
    let TrackPlace { route, s, backward } = arrival.place;
    Ok(cells![
        name(world, route),
        s,
        chainage(world, route, s)?,
        way(backward),
        arrival.left,
        halt,
        turnout
    ])
}
