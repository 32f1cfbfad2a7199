//! `cutfill audit` and `verify`.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use cutfill::import::{Trace, TraceRow};
use cutfill::{Audit, Policy, Replay, ReplayOptions, Standing, Verdict};

use crate::assets::Shelf;
use crate::cues::CueOptions;
use crate::failure::{Failure, Outcome, say};
use crate::offences::Episodes;
use crate::options::WorldOptions;
use crate::query::{CacheOptions, SurfaceOptions};
use crate::{files, parse, work};

/// Each becomes a flag, with the library's default.
macro_rules! policy_options {
    ($($field:ident: $flag:literal, $unit:literal, $help:literal;)*) => {
        #[derive(Args)]
        #[command(next_help_heading = "What players may do")]
        pub struct PolicyOptions {
            $(
                #[arg(id = $flag, long = $flag, value_name = $unit, value_parser = parse::number, allow_hyphen_values = true, help = format!("{} [default: {}]", $help, Policy::DEFAULT.$field))]
                $field: Option<f64>,
            )*
        }

        impl PolicyOptions {
            pub fn policy(&self) -> Policy {
                let mut policy = Policy::DEFAULT;
                $(policy.$field = self.$field.unwrap_or(policy.$field);)*
                policy
            }

            fn is_given(&self) -> bool {
                [$(self.$field),*].iter().any(Option::is_some)
            }
        }
    };
}

policy_options! {
    speed: "speed", "M/S", "The highest speed in plan";
    jump: "jump", "M", "The most that a jump lifts the feet";
    step: "step-height", "M", "The highest step that is walked up";
    slope: "slope", "DEGREES", "The steepest ground that is run up at that speed";
    tolerance: "tolerance", "M", "How far a position may be wrong";
    radius: "radius", "M", "The body's radius";
    gravity: "gravity", "M/S²", "The game's gravity";
    fall: "fall", "M/S", "The highest speed of a fall";
    jitter: "jitter", "S", "How far a time may be wrong";
    latency: "latency", "S", "How long around a change a client may have either world";
    acceleration: "acceleration", "M/S²", "The most by which the speed in plan grows";
    flight: "flight", "M/S", "The highest speed at which one flies upward; 0 is no flight";
    swim: "swim", "M/S", "The highest speed in water; with 0, water carries nobody";
    silence: "silence", "S", "The longest time between two sightings";
    wall: "wall", "DEGREES", "No height is gained on steeper ground";
    cellar: "cellar", "M", "How deep under the ground `on_object` may be";
    reach: "reach", "M", "How far from the feet a shot may start";
    range: "range", "M", "The longest shot";
}

/// `-` is stdin.
fn open(path: &Path) -> Outcome<Box<dyn Read>> {
    match path == Path::new("-") {
        true => Ok(Box::new(io::stdin())),
        false => Ok(Box::new(files::open(path).map_err(Failure::in_file(path))?)),
    }
}

pub fn trace(path: &Path) -> Outcome<Trace<'static>> {
    let trace = Trace::new(open(path)?).map_err(Failure::in_file(path))?;
    trace
        .warnings()
        .iter()
        .for_each(|warning| say(format_args!("warning: {}: {warning}", path.display())));
    Ok(trace)
}

/// A key is read from a file, as arguments show in the list of processes.
pub fn key(path: Option<&Path>) -> Outcome<[u8; 32]> {
    let Some(path) = path else { return Ok([0; 32]) };
    let bytes = files::read(path, 1 << 20).map_err(Failure::in_file(path))?;
    // Without the byte-order marks and the zero halves of UTF-16.
    let digits: String =
        bytes.iter().filter(|byte| byte.is_ascii_graphic()).map(|&byte| char::from(byte)).collect();
    parse::hex(&digits).map_err(Failure::in_file(path))
}

#[derive(Args)]
pub struct Arguments {
    /// CSV of time,x,y,z for the feet, and perhaps player, stance and to_x,to_y,to_z; `-` is stdin
    file: PathBuf,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    cues: CueOptions,
    #[command(flatten)]
    policy: PolicyOptions,
    #[command(flatten)]
    surface: SurfaceOptions,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let path = &arguments.file;
    let mut audit =
        Audit::new(arguments.surface.collider(&arguments.world)?, &arguments.policy.policy())?;
    let (mut trace, mut episodes, mut rows) = (trace(path)?, Episodes::new(out)?, 0_u64);
    let mut cues = arguments.cues.read(&arguments.policy.policy())?;
    let mut judge_all = || -> Outcome {
        while let Some(row) = trace.next_row().map_err(Failure::in_file(path))? {
            let time = match row {
                TraceRow::Sighting(own) => own.time,
                TraceRow::Shot(own) => own.time,
            };
            cues.give_due(time, |cue, time| audit.cue(cue, time))?;
            audit.row(&row).map_err(|error| Failure::at(path.display(), trace.at_row(&error)))?;
            audit
                .take_offences()
                .try_for_each(|own| episodes.add(own, |player| trace.player_name(player)))?;
            rows += 1;
        }
        Ok(())
    };
    // What was found before a bad row is still printed.
    let (judged, found) = (judge_all(), episodes.finish());
    let cache = audit.collider().cache_use();
    if cache.built > 2 * cache.tiles && cache.built > rows / 4 {
        say(format_args!(
            "warning: {} tiles were built and {} kept; a larger --cache is faster",
            cache.built, cache.tiles
        ));
    }
    match judged.and(found)? {
        _ if rows == 0 => Err(Failure::at(path.display(), "has no rows to judge")),
        0 => {
            say(format_args!("no offence in {rows} rows"));
            Ok(())
        }
        found => Err(Failure::Found(format!("{found} found in {rows} rows"))),
    }
}

#[derive(Args)]
pub struct VerifyArguments {
    /// A replay, with its assets beside it; `-` is stdin
    file: PathBuf,
    /// A file with the 64 hexadecimal digits of the key that it was sealed with
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// The most ticks that it may run
    #[arg(long, value_name = "N", default_value_t = ReplayOptions::DEFAULT.max_ticks)]
    max_ticks: u64,
    /// Write the game's own records to this file, as CSV of ticks and hexadecimal digits
    #[arg(long, value_name = "FILE.csv")]
    notes: Option<PathBuf>,
    /// Judge by the default policy, and not by the file's. Any flag of a policy does so too
    #[arg(long)]
    own_policy: bool,
    #[command(flatten)]
    cache: CacheOptions,
    #[command(flatten)]
    policy: PolicyOptions,
}

/// The lines that say what a replay was judged by. Whoever made the file may have chosen that to excuse
/// themselves.
fn judged_by(replay: &Replay, is_own: bool) -> String {
    let (Some(policy), Verdict { policies, objects, .. }) = (replay.policy(), replay.verdict())
    else {
        return String::new();
    };
    let more = (policies + objects > 0)
        .then(|| format!("\nthe file also gave {policies} policies and {objects} objects"));
    format!(
        "\njudged by {} policy: {policy}{}",
        if is_own { "your" } else { "the file's" },
        more.unwrap_or_default()
    )
}

pub fn verify(arguments: &VerifyArguments, out: &mut dyn Write) -> Outcome {
    let (path, mut options) = (&arguments.file, ReplayOptions::DEFAULT);
    (options.key, options.max_ticks) = (key(arguments.key.as_deref())?, arguments.max_ticks);
    (options.limits, options.cache_bytes) = (*work::limits(), arguments.cache.bytes());
    options.policy =
        (arguments.own_policy || arguments.policy.is_given()).then(|| arguments.policy.policy());
    let notes = arguments
        .notes
        .as_deref()
        .map(|path| files::Draft::with_extension(path, "csv"))
        .transpose()?;
    notes.iter().try_for_each(|draft| draft.write(|out| writeln!(out, "tick,bytes")))?;
    let (mut file, mut replay, mut shelf) =
        (open(path)?, Replay::with_budget(&options, work::budget()), Shelf::default());
    let (mut episodes, mut piece) = (Episodes::new(out)?, Vec::new());
    let (length, mut fed) = (path.metadata().map_or(0, |own| own.len()).max(1) as f64, 0.0);
    let run_all = |lies_between: &dyn Fn([f64; 2])| -> Outcome {
        loop {
            piece.clear();
            if (&mut file).take(1 << 16).read_to_end(&mut piece).map_err(Failure::in_file(path))?
                == 0
            {
                return Ok(());
            }
            lies_between([fed / length, (fed + piece.len() as f64) / length]);
            fed += piece.len() as f64;
            let load = |hash: &_| shelf.load(hash, std::slice::from_ref(path));
            let ran = replay.feed(&piece).and_then(|()| replay.run_with_assets(u64::MAX, load));
            replay
                .take_offences()
                .into_iter()
                .try_for_each(|own| episodes.add(own, |player| player.to_string()))?;
            for (draft, note) in
                notes.iter().flat_map(|draft| replay.notes().iter().map(move |note| (draft, note)))
            {
                draft.write(|out| {
                    // The prefix keeps a spreadsheet from reading the digits as a number.
                    write!(out, "{},0x", note.tick)?;
                    note.bytes
                        .iter()
                        .try_for_each(|byte| write!(out, "{byte:02x}"))
                        .and_then(|()| writeln!(out))
                })?;
            }
            ran.map_err(Failure::in_file(path))?;
        }
    };
    let (ran, found) = (work::with_bar_in_parts(run_all), episodes.finish());
    let policy = judged_by(&replay, options.policy.is_some());
    let (found, verdict) = (ran.and(found)?, replay.verdict());
    notes.map_or(Ok(()), files::Draft::finish)?;
    match verdict.standing {
        Standing::Whole if found == 0 => {
            say(format_args!("{verdict}; no offence{policy}"));
            Ok(())
        }
        Standing::Whole | Standing::Differs => {
            Err(Failure::Found(format!("{verdict}; {found} found{policy}")))
        }
        _ => Err(Failure::at(path.display(), format_args!("{verdict}{policy}"))),
    }
}
