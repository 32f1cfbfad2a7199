//! Any bytes are a replay, a snapshot, a list of inputs or of cues, or a trace, or are refused. The library
//! takes every seal and digest as right when it is built for fuzzing, so that what lies behind them is reached.
#![no_main]

use std::sync::LazyLock;

use cutfill::import::Trace;
use cutfill::{
    Audit, Collider, Cue, Policy, Recipe, Replay, ReplayOptions, Script, Simulation, Surface, World,
};
use cutfill_fuzz::{BUDGET, LIMITS, drive, metered, unless_refused};

static YAMAAI: LazyLock<World> = LazyLock::new(|| {
    World::new(&Recipe::preset("yamaai").unwrap(), 424_242).unwrap().with_budget(&BUDGET)
});

const TRACE: &[u8] = include_bytes!("../matches/trace.csv");

fn replay(data: &[u8]) -> Option<()> {
    let mut options = ReplayOptions::DEFAULT;
    (options.max_ticks, options.limits) = (2000, LIMITS);
    let mut replay = Replay::with_budget(&options, &BUDGET);
    for piece in data.chunks(1 + data.len() / 3) {
        unless_refused(replay.feed(piece).and_then(|()| replay.run(u64::MAX)))?;
    }
    drive(replay.simulation()?.clone())
}

fn inputs(data: &[u8]) -> Option<()> {
    let mut simulation = Simulation::new(&YAMAAI, 5).unwrap();
    let mut script = unless_refused(Script::from_json(data, 5, |_| Ok(None)))?;
    for _ in 0..100 {
        while let Some((_, input)) = unless_refused(script.next(&simulation))? {
            unless_refused(simulation.apply(&input));
        }
        unless_refused(simulation.try_step(1))?;
    }
    drive(simulation)
}

fn cues(data: &[u8]) -> Option<()> {
    trace(TRACE, &unless_refused(Cue::list_from_json(data, &Policy::DEFAULT))?)
}

fn trace(data: &[u8], cues: &[(f64, Cue)]) -> Option<()> {
    let collider = Collider::new(&YAMAAI, &Surface::DEFAULT, Collider::DEFAULT_CACHE).unwrap();
    let mut audit = Audit::new(collider, &Policy::DEFAULT).unwrap();
    cues.iter().for_each(|(time, cue)| _ = unless_refused(audit.cue(cue, *time)));
    let mut trace = unless_refused(Trace::new(data))?;
    while let Some(row) = unless_refused(trace.next_row())? {
        unless_refused(audit.row(&row));
        assert!(audit.take_offences().all(|own| own.size.is_finite() && own.size > 0.0));
    }
    Some(())
}

fn run(data: &[u8]) -> Option<()> {
    match data {
        [_, b'C', b'F', b'R', ..] => replay(data),
        [_, b'C', b'F', b'S', ..] => drive(unless_refused(Simulation::restore(&YAMAAI, data))?),
        [b'[', ..] => inputs(data).or_else(|| cues(data)),
        _ => trace(data, &[]),
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| metered(|| run(data)));
