//! `cutfill run`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use cutfill::import::{Trace, TraceRow};
use cutfill::{Along, EventKind, Match, MatchOptions, Script, Simulation};

use crate::assets::{self, Shelf};
use crate::audit::{self, PolicyOptions};
use crate::csv_out::{Table, as_text};
use crate::cues::CueOptions;
use crate::failure::{Failure, Outcome, say};
use crate::files::{self, Draft};
use crate::options::WorldOptions;
use crate::parse;
use crate::query::SurfaceOptions;
use crate::{claims, work};

/// The longest run, in seconds.
const LONGEST: f64 = 1e6;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    world: WorldOptions,
    /// How long to run
    #[arg(long, value_name = "T", value_parser = parse::number, allow_hyphen_values = true)]
    seconds: f64,
    /// Ticks a second
    #[arg(
        long,
        value_name = "N",
        default_value_t = 60,
        conflicts_with = "restore",
        allow_hyphen_values = true
    )]
    rate: u32,
    /// A JSON list of inputs, each with its time or tick
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Print only every Nth tick; with 0, none
    #[arg(long, value_name = "N", default_value_t = 1, allow_hyphen_values = true)]
    every: u64,
    /// Print the events instead
    #[arg(long, conflicts_with = "every")]
    events: bool,
    /// Print each car's pose and doors instead
    #[arg(long, conflicts_with = "events")]
    cars: bool,
    /// Begin from this snapshot of the world
    #[arg(long, value_name = "FILE")]
    restore: Option<PathBuf>,
    /// Write a snapshot of the last tick
    #[arg(long, value_name = "FILE")]
    snapshot: Option<PathBuf>,
    /// Write the replay, and its assets beside it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Players' positions and shots for the replay, as for `audit`, in order of time
    #[arg(long, value_name = "FILE.csv", requires = "output")]
    trace: Option<PathBuf>,
    /// Seal the replay with the key whose 64 hexadecimal digits are in this file
    #[arg(long, value_name = "FILE", requires = "output")]
    key: Option<PathBuf>,
    /// The ticks between the replay's checkpoints [default: a second's]
    #[arg(long, value_name = "N", requires = "output")]
    checkpoint_every: Option<u32>,
    #[command(flatten)]
    cues: CueOptions,
    #[command(flatten)]
    policy: PolicyOptions,
    #[command(flatten)]
    surface: SurfaceOptions,
}

fn print_trains(simulation: &Simulation, table: &mut Table) -> Outcome {
    for train in simulation.trains() {
        let route = &simulation.world().routes()[train.front.route];
        let (name, at) = (
            simulation.train_name(train.id)?,
            route.point(Along::Distance, train.front.s)?.position,
        );
        let direction = if train.front.backward { "backward" } else { "forward" };
        let first = [
            simulation.time().to_string(),
            as_text(&name),
            train.front.s.to_string(),
            train.speed.to_string(),
        ];
        let track = [as_text(route.name()), direction.into(), train.section.name().into()];
        table.row(first.into_iter().chain(track).chain(at.map(|own| own.to_string())))?;
    }
    Ok(())
}

fn print_cars(simulation: &Simulation, table: &mut Table) -> Outcome {
    for train in simulation.trains() {
        let name = as_text(&simulation.train_name(train.id)?);
        for (n, car) in simulation.cars(train.id, 1.0)?.enumerate() {
            let numbers = car.body.position.into_iter().chain(car.body.rotation).chain(car.doors);
            let first = [simulation.time().to_string(), name.clone(), n.to_string()];
            table.row(first.into_iter().chain(numbers.map(|own| own.to_string())))?;
        }
    }
    Ok(())
}

fn print_events(simulation: &Simulation, table: &mut Table) -> Outcome {
    let line = simulation.world().line();
    for event in simulation.events() {
        let subject = match event.kind {
            EventKind::Section(section) => section.name().into(),
            EventKind::Turnout(n) => line.turnouts()[n as usize].name.clone(),
            EventKind::Arrived(Some(n)) | EventKind::Held(n) | EventKind::PassedRed(n) => {
                match &line.markers()[n as usize] {
                    marker if marker.name.is_empty() => format!("marker {n}"),
                    marker => marker.name.clone(),
                }
            }
            _ => String::new(),
        };
        let name = as_text(&simulation.train_name(event.train)?);
        table.row([
            simulation.time().to_string(),
            name,
            event.kind.name().into(),
            as_text(&subject),
        ])?;
    }
    Ok(())
}

/// A trace, and the row of it that is not due yet.
struct Players<'a> {
    path: &'a Path,
    trace: Trace<'static>,
    waiting: Option<TraceRow>,
}

impl Players<'_> {
    fn give_due(&mut self, live: &mut Match) -> Outcome {
        loop {
            let next =
                self.waiting.take().map_or_else(|| self.trace.next_row(), |row| Ok(Some(row)));
            let (now, row) = (live.simulation().time(), next.map_err(Failure::in_file(self.path))?);
            let given = match &row {
                Some(TraceRow::Sighting(own)) if own.time <= now => live.sighting(own),
                Some(TraceRow::Shot(own)) if own.time <= now => live.shot(own),
                _ => {
                    self.waiting = row;
                    return Ok(());
                }
            };
            given.map_err(|error| Failure::at(self.path.display(), self.trace.at_row(&error)))?;
        }
    }
}

impl Arguments {
    fn start(&self) -> Outcome<Match> {
        if !(0.0..=LONGEST).contains(&self.seconds) {
            return Err(Failure::at(
                "--seconds",
                format_args!("{} is not from 0 to {LONGEST}", self.seconds),
            ));
        }
        let (world, mut options) = (self.world.world()?, MatchOptions::DEFAULT);
        let simulation = match &self.restore {
            Some(path) => {
                let bytes = files::read(path, files::MAX_BYTES).map_err(Failure::in_file(path))?;
                Simulation::restore(&world, &bytes).map_err(Failure::in_file(path))?
            }
            None => Simulation::new(&world, self.rate)?,
        };
        if simulation.trains().len() == 0 && self.inputs.is_none() && self.trace.is_none() {
            say("warning: the recipe has no `trains`; try --world yamaai");
        }
        (options.surface, options.policy) = (self.surface.surface(), self.policy.policy());
        (options.key, options.checkpoint_every) =
            (audit::key(self.key.as_deref())?, self.checkpoint_every.unwrap_or(0));
        options.cache_bytes = self.surface.cache.bytes();
        Ok(Match::new(simulation, &options)?)
    }

    fn script(&self, rate: u32) -> Outcome<Script> {
        let (Some(path), mut shelf) = (&self.inputs, Shelf::default()) else {
            return Ok(Script::default());
        };
        let bytes =
            files::read(path, work::limits().bytes.into()).map_err(Failure::in_file(path))?;
        Script::from_json(bytes, rate, |hash| shelf.load(hash, std::slice::from_ref(path)))
            .map_err(Failure::in_file(path))
    }

    fn apply_due(&self, script: &mut Script, live: &mut Match) -> Outcome {
        let Some(path) = &self.inputs else { return Ok(()) };
        while let Some((n, input)) =
            script.next(live.simulation()).map_err(Failure::in_file(path))?
        {
            let time = live.simulation().time();
            live.apply(&input).map_err(|error| {
                Failure::at(path.display(), format_args!("[{n}], at {time} s: {error}"))
            })?;
        }
        Ok(())
    }
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    claims::allow_in_place(arguments.restore.as_deref(), arguments.snapshot.as_deref());
    let [replay, snapshot] = [&arguments.output, &arguments.snapshot]
        .map(|path| path.as_deref().map(Draft::new).transpose());
    let (replay, snapshot, mut live) = (replay?, snapshot?, arguments.start()?);
    let (first, rate) = (live.simulation().tick(), live.simulation().rate());
    let last = first + (arguments.seconds * f64::from(rate) + 0.5).floor() as u64;
    let players = arguments
        .trace
        .as_deref()
        .map(|path| Ok::<_, Failure>(Players { path, trace: audit::trace(path)?, waiting: None }));
    let (mut script, mut players, mut offences) =
        (arguments.script(rate)?, players.transpose()?, 0);
    let mut cues = arguments.cues.read(&arguments.policy.policy())?;
    let (header, print): (_, fn(&Simulation, &mut Table) -> Outcome) = match arguments {
        Arguments { events: true, .. } => ("time,train,event,subject", print_events),
        Arguments { cars: true, .. } => {
            ("time,train,car,x,y,z,qx,qy,qz,qw,left_doors,right_doors", print_cars)
        }
        _ => ("time,train,s,speed,route,direction,section,x,y,z", print_trains),
    };
    let (mut table, mut is_read) = (Table::new(out, header)?, arguments.every > 0);
    let unless_gone = |printed: Outcome, is_read: &mut bool| match printed {
        // The files are still wanted.
        Err(Failure::ReaderGone) if replay.is_some() || snapshot.is_some() => {
            *is_read = false;
            Ok(())
        }
        other => other,
    };
    for tick in first..=last {
        // Events name what was there when they happened; states show the tick's inputs.
        if !arguments.events {
            arguments.apply_due(&mut script, &mut live)?;
        }
        if is_read && (tick - first) % arguments.every == 0 {
            unless_gone(print(live.simulation(), &mut table), &mut is_read)?;
        }
        arguments.apply_due(&mut script, &mut live)?;
        cues.give_due(live.simulation().time(), |cue, _| live.cue(cue))?;
        players.iter_mut().try_for_each(|players| players.give_due(&mut live))?;
        offences += live.take_offences().len();
        if tick < last { live.step(1).map(drop) } else { live.finish() }?;
        let sealed = live.take_bytes();
        replay
            .iter()
            .filter(|_| !sealed.is_empty())
            .try_for_each(|draft| draft.write(|out| out.write_all(&sealed)))?;
    }
    unless_gone(table.finish(), &mut is_read)?;
    if script.waiting() > 0 {
        say(format_args!("warning: {} inputs come after the end", script.waiting()));
    }
    if let Some(players) = players.filter(|own| own.waiting.is_some()) {
        say(format_args!(
            "warning: the trace goes on after the end, from row {}",
            players.trace.row()
        ));
    }
    if offences > 0 {
        say(format_args!("{offences} offences; `verify` lists them"));
    }
    if let (Some(draft), Some(path)) = (snapshot, &arguments.snapshot) {
        assets::save(draft, path, &live.simulation().snapshot())?;
    }
    if let (Some(draft), Some(path)) = (replay, &arguments.output) {
        assets::write_beside(&live.simulation().world().recipe().assets(), path)?;
        assets::save(draft, path, &[])?;
    }
    Ok(())
}
