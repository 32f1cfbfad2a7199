//! Counted work and memory, progress, and cancelling.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64};

use crate::error::{Error, ErrorKind, Result};

/// Why work has stopped.
const GOING: u8 = 0;
const SPENT: u8 = 1;
const CANCELLED: u8 = 2;
/// A stage and its share lie in one word, so that a reader never sees half of an update.
const SHARE_BITS: u32 = 24;

/// The work and the memory that a world may take, with all that is made from it: its changes, tiles,
/// meshes, colliders, audits and simulations. Another thread can follow that work through a clone of
/// the budget, and cancel it.
///
/// Work is counted in steps, and never timed. So the same calls are refused at the same point on every
/// platform. A step is about a nanosecond of a fast core, or less.
///
/// ```
/// use cutfill::{Budget, ErrorKind, Limits, Recipe, World};
///
/// let budget = Budget::new(&Limits::untrusted().with_effort(1));
/// let recipe = Recipe::preset("crossing")?.with_budget(&budget);
/// assert_eq!(World::new(&recipe, 7).unwrap_err().kind(), ErrorKind::Limit);
///
/// budget.renew();
/// budget.cancel(); // from any thread
/// assert_eq!(World::new(&recipe, 7).unwrap_err().kind(), ErrorKind::Cancelled);
/// # Ok::<(), cutfill::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Budget(Option<Arc<Account>>);

#[derive(Debug, Default)]
struct Account {
    most_steps: Option<u64>,
    most_bytes: Option<u64>,
    steps: AtomicU64,
    bytes: AtomicU64,
    state: AtomicU8,
    progress: AtomicU32,
}

impl Account {
    /// Gives the state afterwards.
    fn count(&self, steps: u64, most: u64) -> u8 {
        // Clamped, so that the sum cannot wrap.
        let steps = steps.min(most + 1);
        if self.steps.fetch_add(steps, Relaxed) + steps <= most {
            return GOING;
        }
        self.state.fetch_max(SPENT, Relaxed).max(SPENT)
    }
}

/// A kind of work that can take long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// None has begun.
    Idle,
    /// Finding the way of a route that has a `plan`.
    Planning,
    /// Building a scene.
    Meshing,
    /// Checking routes.
    Checking,
    /// Running the bytes that a replay has been fed.
    Verifying,
}

impl Stage {
    const ALL: [Self; 5] =
        [Self::Idle, Self::Planning, Self::Meshing, Self::Checking, Self::Verifying];

    /// Its name in lower case, such as `planning`.
    pub fn name(self) -> &'static str {
        ["idle", "planning", "meshing", "checking", "verifying"][self as usize]
    }
}

/// How far the latest long call has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// What it does.
    pub stage: Stage,
    /// From 0 to 1. It goes back if the work must be tried again.
    pub share: f64,
    /// The steps since the budget was made or renewed. They are counted only if they are limited.
    pub steps: u64,
    /// The bytes that count against the limit on memory now, if there is one.
    pub bytes: u64,
}

impl Budget {
    /// For work that no caller can watch or limit. It allocates nothing.
    pub(crate) const NONE: Self = Self(None);

    pub(crate) fn of(most_steps: Option<u64>, most_bytes: Option<u64>) -> Self {
        Self(Some(Arc::new(Account { most_steps, most_bytes, ..Account::default() })))
    }

    #[inline]
    fn with<T: Default>(&self, work: impl FnOnce(&Account) -> T) -> T {
        self.0.as_deref().map(work).unwrap_or_default()
    }

    /// Makes the call that is running fail soon, and every later one, until [`Budget::renew`].
    pub fn cancel(&self) {
        self.with(|own| own.state.store(CANCELLED, Relaxed));
    }

    /// Gives back all the steps, and ends a cancellation. A live server does so for each tick or request.
    /// No call may be running on the budget: one that has been stopped could go on with wrong results.
    pub fn renew(&self) {
        self.with(|own| {
            own.steps.store(0, Relaxed);
            own.progress.store(0, Relaxed);
            own.state.store(GOING, Relaxed);
        });
    }

    /// How far the latest long call has come. It is cheap, and never waits.
    pub fn progress(&self) -> Progress {
        let (word, whole) = (self.with(|own| own.progress.load(Relaxed)), (1 << SHARE_BITS) - 1);
        Progress {
            stage: Stage::ALL[(word >> SHARE_BITS) as usize],
            share: f64::from(word & whole) / f64::from(whole),
            steps: self.with(|own| own.steps.load(Relaxed)),
            bytes: self.with(|own| own.bytes.load(Relaxed)),
        }
    }

    /// Says that a `stage` has done a `share` of its work.
    pub(crate) fn report(&self, stage: Stage, share: f64) {
        let whole = (1 << SHARE_BITS) - 1;
        let part = ((share * f64::from(whole)) as u32).min(whole);
        self.with(|own| own.progress.store((stage as u32) << SHARE_BITS | part, Relaxed));
    }

    /// Whether steps are counted. If not, nobody need work out what something will cost.
    #[inline]
    pub(crate) fn counts(&self) -> bool {
        self.with(|own| own.most_steps.is_some())
    }

    pub(crate) fn most_bytes(&self) -> u64 {
        self.with(|own| own.most_bytes).unwrap_or(u64::MAX)
    }

    /// Counts `steps`, and says whether work may go on. Once it may not, that holds until it is renewed.
    #[inline]
    pub(crate) fn allows(&self, steps: u64) -> bool {
        self.with(|own| match (own.state.load(Relaxed), own.most_steps) {
            (GOING, Some(most)) => own.count(steps, most),
            (state, _) => state,
        }) == GOING
    }

    /// As [`Budget::allows`], with an error that has no place yet.
    #[inline]
    pub(crate) fn spend(&self, steps: u64) -> Result<()> {
        if self.allows(steps) { Ok(()) } else { Err(self.refusal()) }
    }

    /// [`Budget::spend`] for a `count` of things.
    #[inline]
    pub(crate) fn spend_on(&self, count: usize, steps_each: u64) -> Result<()> {
        self.spend((count as u64).saturating_mul(steps_each))
    }

    /// [`Budget::spend`] for steps that take work to tell, which is then only done if they are counted.
    #[inline]
    pub(crate) fn spend_with(&self, steps: impl FnOnce() -> u64) -> Result<()> {
        self.spend(if self.counts() { steps() } else { 0 })
    }

    #[cold]
    fn refusal(&self) -> Error {
        if self.with(|own| own.state.load(Relaxed)) == CANCELLED {
            return Error::new(ErrorKind::Cancelled, "", "was cancelled");
        }
        let millions = self.with(|own| own.most_steps).unwrap_or(0) / 1_000_000;
        Error::limit("", format_args!("passes the limit of {millions} million steps of `effort`"))
    }

    /// The outcome of some work, with `place` on an error that has none.
    ///
    /// Work that cannot fail takes shortcuts once it has been stopped. So whatever came of it then,
    /// the refusal takes its place.
    pub(crate) fn outcome<T>(&self, place: &str, outcome: Result<T>) -> Result<T> {
        match outcome {
            Err(error) if matches!(error.kind(), ErrorKind::Limit | ErrorKind::Cancelled) => {
                Err(error)
            }
            outcome => self.spend(0).and(outcome),
        }
        .map_err(|error| error.or_at(place))
    }

    /// Counts `bytes` of memory for as long as the result lives.
    pub(crate) fn hold(&self, bytes: u64) -> Result<Held> {
        let mut held = self.hold_nothing();
        held.set(bytes).map(|()| held)
    }

    pub(crate) fn hold_nothing(&self) -> Held {
        Held { budget: self.clone(), bytes: 0 }
    }
}

/// Memory that counts against a budget. Sizes are stated, and never `size_of`, which differs between
/// platforms.
#[derive(Debug)]
pub(crate) struct Held {
    budget: Budget,
    bytes: u64,
}

impl Held {
    /// Counts `bytes` in place of what it has counted so far.
    pub fn set(&mut self, bytes: u64) -> Result<()> {
        let Some(Account { most_bytes: Some(most), bytes: all, .. }) = self.budget.0.as_deref()
        else {
            return Ok(());
        };
        let changed =
            |all: u64| Some((all - self.bytes).saturating_add(bytes)).filter(|all| all <= most);
        if all.fetch_update(Relaxed, Relaxed, changed).is_err() {
            let most = most >> 20;
            return Err(Error::limit(
                "",
                format_args!("passes the limit of {most} MiB of `memory`"),
            ));
        }
        self.bytes = bytes;
        Ok(())
    }

    pub fn add(&mut self, bytes: u64) -> Result<()> {
        self.set(self.bytes.saturating_add(bytes))
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        if self.bytes > 0 {
            self.budget.with(|own| own.bytes.fetch_sub(self.bytes, Relaxed));
        }
    }
}
