//! Sharing work among threads that are not ours.

use std::fmt::Debug;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::error::{Error, Result};
use crate::math::float_mode::with_default_float_mode;

const MAX_THREADS: usize = 1024;

/// Threads that a [`Sampler`](crate::Sampler) can work on: a `Pool`, or your engine's job system.
pub trait Workers: Debug + Sync {
    /// How many calls of a task can run at once.
    fn threads(&self) -> usize;

    /// Calls `task` on as many threads as it likes, and returns when those calls have. Each call
    /// takes pieces of the work until none is left. A task never panics.
    fn run(&self, task: &(dyn Fn() + Sync));
}

/// How many threads a pool starts when it is `asked` for some: one for each core if that is 0.
///
/// # Errors
/// If it is over 1,024.
pub fn thread_count(asked: usize) -> Result<usize> {
    match asked {
        0 => Ok(std::thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS)),
        1..=MAX_THREADS => Ok(asked),
        _ => {
            Err(Error::limit("threads", format_args!("{asked} is over the limit of {MAX_THREADS}")))
        }
    }
}

/// Sums what `work` returns for each chunk of `out`, given its index.
pub(super) fn sum_chunks<T: Send>(
    workers: Option<&dyn Workers>,
    out: &mut [T],
    length: usize,
    work: &(dyn Fn(usize, &mut [T]) -> u64 + Sync),
) -> u64 {
    let workers = workers.filter(|_| out.len() > length);
    let (chunks, sum) = (Mutex::new(out.chunks_mut(length).enumerate()), AtomicU64::new(0));
    let next = || chunks.lock().unwrap_or_else(PoisonError::into_inner).next();
    share(workers, &|| {
        while let Some((n, chunk)) = next() {
            sum.fetch_add(work(n, chunk), Ordering::Relaxed);
        }
    });
    sum.into_inner()
}

pub(super) fn share(workers: Option<&dyn Workers>, drain: &(dyn Fn() + Sync)) {
    if let Some(workers) = workers {
        let first_panic = Mutex::new(None);
        // A thread inherits its parent's floating-point mode, and an engine's have their own.
        workers.run(&|| {
            if let Err(panic) = with_default_float_mode(drain) {
                first_panic.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(panic);
            }
        });
        if let Some(panic) = first_panic.into_inner().unwrap_or_else(PoisonError::into_inner) {
            std::panic::resume_unwind(panic);
        }
    }
    drain();
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[derive(Debug)]
    struct Scoped(usize);

    impl Workers for Scoped {
        fn threads(&self) -> usize {
            self.0
        }

        fn run(&self, task: &(dyn Fn() + Sync)) {
            thread::scope(|scope| (0..self.0).for_each(|_| drop(scope.spawn(task))));
        }
    }

    #[test]
    fn every_chunk_is_done_once_even_by_workers_that_do_nothing() {
        for threads in [0, 1, 5] {
            let mut out = [0; 10];
            let sum = sum_chunks(Some(&Scoped(threads)), &mut out, 4, &|n, chunk| {
                chunk.iter_mut().for_each(|item| *item += n + 1);
                chunk.len() as u64
            });
            assert_eq!((sum, out), (10, [1, 1, 1, 1, 2, 2, 2, 2, 3, 3]));
        }
    }

    #[test]
    #[should_panic(expected = "in chunk 2")]
    fn a_workers_panic_reaches_the_caller() {
        sum_chunks(Some(&Scoped(2)), &mut [0; 8], 2, &|n, _| {
            assert!(n != 2, "in chunk {n}");
            0
        });
    }
}
