//! `cutfill audit` and `verify`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use cutfill::import::Trace;
use cutfill::{Audit, Policy, Replay, ReplayOptions, Standing};

use crate::assets::Shelf;
use crate::failure::{Failure, Outcome, say};
use crate::offences::Episodes;
use crate::options::WorldOptions;
use crate::query::SurfaceOptions;
use crate::{files, parse};

/// Each becomes a flag, with the library's default.
macro_rules! policy_options {
    ($($(#[$doc:meta])* $field:ident: $flag:literal, $unit:literal;)*) => {
        #[derive(Args)]
        #[command(next_help_heading = "What players may do")]
        pub struct PolicyOptions {
            $(
                $(#[$doc])*
                #[arg(id = $flag, long = $flag, value_name = $unit, value_parser = parse::number, allow_hyphen_values = true, default_value_t = Policy::DEFAULT.$field)]
                $field: f64,
            )*
        }

        impl PolicyOptions {
            pub fn policy(&self) -> Policy {
                let mut policy = Policy::DEFAULT;
                $(policy.$field = self.$field;)*
                policy
            }
        }
    };
}

policy_options! {
    /// The highest speed in plan
    speed: "speed", "M/S";
    /// The most that a jump lifts the feet
    jump: "jump", "M";
    /// The highest step that is walked up
    step: "step-height", "M";
    /// The steepest ground that is run up at that speed
    slope: "slope", "DEGREES";
    /// How far a position may be wrong
    tolerance: "tolerance", "M";
    /// The body's radius
    radius: "radius", "M";
    /// The game's gravity
    gravity: "gravity", "M/S²";
    /// The highest speed of a fall
    fall: "fall", "M/S";
    /// How far a time may be wrong
    jitter: "jitter", "S";
    /// How long around a change a client may have either world
    latency: "latency", "S";
}

/// `-` is stdin.
fn open(path: &Path) -> Outcome<Box<dyn Read>> {
    match path == Path::new("-") {
        true => Ok(Box::new(io::stdin())),
        false => Ok(Box::new(File::open(path).map_err(Failure::in_file(path))?)),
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
    policy: PolicyOptions,
    #[command(flatten)]
    surface: SurfaceOptions,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let path = &arguments.file;
    let mut audit =
        Audit::new(arguments.surface.collider(&arguments.world)?, &arguments.policy.policy())?;
    let (mut trace, mut episodes, mut rows) = (trace(path)?, Episodes::new(out)?, 0_u64);
    let mut judge_all = || -> Outcome {
        while let Some(row) = trace.next_row().map_err(Failure::in_file(path))? {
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
}

pub fn verify(arguments: &VerifyArguments, out: &mut dyn Write) -> Outcome {
    let (path, mut options) = (&arguments.file, ReplayOptions::DEFAULT);
    (options.key, options.max_ticks) = (key(arguments.key.as_deref())?, arguments.max_ticks);
    let notes = arguments
        .notes
        .as_deref()
        .map(|path| files::Draft::with_extension(path, "csv"))
        .transpose()?;
    notes.iter().try_for_each(|draft| draft.write(|out| writeln!(out, "tick,bytes")))?;
    let (mut file, mut replay, mut shelf) = (open(path)?, Replay::new(&options), Shelf::default());
    let (mut episodes, mut piece) = (Episodes::new(out)?, Vec::new());
    let mut run_all = || -> Outcome {
        loop {
            piece.clear();
            if (&mut file).take(1 << 16).read_to_end(&mut piece).map_err(Failure::in_file(path))?
                == 0
            {
                return Ok(());
            }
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
    let (ran, found) = (run_all(), episodes.finish());
    let (found, verdict) = (ran.and(found)?, replay.verdict());
    notes.map_or(Ok(()), files::Draft::finish)?;
    match verdict.standing {
        Standing::Whole if found == 0 => {
            say(format_args!("{verdict}; no offence"));
            Ok(())
        }
        Standing::Whole | Standing::Differs => {
            Err(Failure::Found(format!("{verdict}; {found} found")))
        }
        _ => Err(Failure::at(path.display(), verdict)),
    }
}
