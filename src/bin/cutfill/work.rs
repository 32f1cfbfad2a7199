//! The limits of this run, the one budget that all of it draws on, and a bar that follows long work.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use cutfill::{Budget, Limits, Progress, Stage};
use indicatif::{ProgressBar, ProgressStyle};

/// The most samples of a stranger's raster.
const UNTRUSTED_SAMPLES: u64 = 2049 * 2049;
/// The bar is drawn this often. Work that ends sooner shows none.
const PAUSE: Duration = Duration::from_millis(100);

static RUN: OnceLock<(Limits, Budget)> = OnceLock::new();

pub fn begin(is_untrusted: bool) {
    let limits = if is_untrusted { Limits::untrusted() } else { Limits::default() };
    RUN.get_or_init(|| (limits, Budget::new(&limits)));
}

fn run() -> &'static (Limits, Budget) {
    RUN.get().expect("`main` has begun it")
}

pub fn limits() -> &'static Limits {
    &run().0
}

pub fn budget() -> &'static Budget {
    &run().1
}

pub fn is_untrusted() -> bool {
    *limits() != Limits::default()
}

pub fn max_samples() -> Option<u64> {
    is_untrusted().then_some(UNTRUSTED_SAMPLES)
}

/// Runs `work`, with a bar on stderr if that is a terminal.
pub fn with_bar<T>(work: impl FnOnce() -> T) -> T {
    with_bar_in_parts(|_| work())
}

/// As [`with_bar`], for work that calls the library piece by piece. Before each, it gives the shares of the
/// whole between which that piece lies.
pub fn with_bar_in_parts<T>(work: impl FnOnce(&dyn Fn([f64; 2])) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&|_| ());
    }
    let (part, (running, ended)) = (&Mutex::new([0.0, 1.0]), mpsc::channel::<()>());
    let style = ProgressStyle::with_template("{msg:9} {wide_bar} {percent:>3}%");
    let bar = ProgressBar::new(1000).with_style(style.expect("a valid template"));
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                let (Progress { stage, share, .. }, [from, to]) =
                    (budget().progress(), *part.lock().expect("no holder panics"));
                if stage != Stage::Idle {
                    bar.set_position((1000.0 * (from + (to - from) * share)) as u64);
                    bar.set_message(stage.name());
                }
            }
            bar.finish_and_clear();
        });
        // Dropping it, by a panic too, ends the thread.
        let _running = running;
        work(&|shares| *part.lock().expect("no holder panics") = shares)
    })
}
