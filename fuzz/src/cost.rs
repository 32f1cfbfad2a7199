//! Fuzzing for cost. Each input runs under the untrusted limits, on one budget. Time that the budget's
//! steps do not account for is a finding, long before an input is large enough to stall a server with it.

use std::sync::LazyLock;

use cutfill::{Budget, ErrorKind, Limits};

pub const LIMITS: Limits = Limits::untrusted();
/// The most samples of a stranger's raster, as the command has it.
pub const MAX_SAMPLES: u64 = 2049 * 2049;

pub static BUDGET: LazyLock<Budget> = LazyLock::new(|| Budget::new(&LIMITS));

/// The seconds of CPU that an input may take for nothing, and for each step. A step takes about a
/// nanosecond in a release, and coverage counters and assertions make it several times slower.
const FREE_SECONDS: f64 = 1.0;
const STEP_SECONDS: f64 = 10e-9;

/// Runs one input.
pub fn metered<T>(work: impl FnOnce() -> T) {
    BUDGET.renew();
    let start = cpu_time::ProcessTime::now();
    work();
    let (seconds, steps) = (start.elapsed().as_secs_f64(), BUDGET.progress().steps);
    // The steps that were refused are counted too, but never taken.
    let taken = steps.min(u64::from(LIMITS.effort) * 1_000_000);
    let most = FREE_SECONDS + STEP_SECONDS * taken as f64;
    assert!(seconds <= most, "{seconds} s for {steps} steps");
}

/// For a call that only the budget may refuse.
pub fn unless_spent<T>(result: cutfill::Result<T>) -> Option<T> {
    result.map_err(|error| assert_eq!(error.kind(), ErrorKind::Limit, "{error}")).ok()
}
