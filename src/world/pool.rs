//! Threads that the caller owns.

use std::thread::{self, JoinHandle};

use rayon::prelude::*;

use crate::error::{Error, ErrorKind, Result};
use crate::math::float_mode::with_default_float_mode;

const MAX_THREADS: usize = 1024;

/// Worker threads. Dropping the pool waits for them to end, so none stays behind.
#[derive(Debug)]
pub struct Pool {
    // Fields drop in order: the first tells the workers to stop, the second joins them.
    rayon: rayon::ThreadPool,
    workers: Workers,
}

#[derive(Debug)]
struct Workers(Vec<JoinHandle<()>>);

impl Drop for Workers {
    fn drop(&mut self) {
        for worker in self.0.drain(..) {
            // A worker's panics have already reached whoever gave it the work.
            let _ = worker.join();
        }
    }
}

impl Pool {
    /// Starts `threads` workers, or one for each core if that is 0.
    ///
    /// # Errors
    /// If `threads` is over 1,024, or the system refuses one.
    pub fn new(threads: usize) -> Result<Self> {
        let threads = match threads {
            0 => thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS),
            1..=MAX_THREADS => threads,
            _ => {
                let cause = format!("{threads} is over the limit of {MAX_THREADS}");
                return Err(Error::limit("threads", cause));
            }
        };
        let mut workers = Workers(Vec::new());
        let rayon = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .spawn_handler(|worker| {
                let builder = thread::Builder::new().name(format!("cutfill-{}", worker.index()));
                // A new thread inherits its parent's floating-point mode.
                workers.0.push(builder.spawn(|| drop(with_default_float_mode(|| worker.run())))?);
                Ok(())
            })
            .build()
            .map_err(|error| Error::new(ErrorKind::Resources, "threads", error))?;
        Ok(Self { rayon, workers })
    }

    /// How many workers there are.
    pub fn threads(&self) -> usize {
        self.workers.0.len()
    }

    /// Sums what `work` returns for each chunk of `out`, given its index.
    pub(super) fn sum_chunks<T: Send>(
        &self,
        out: &mut [T],
        length: usize,
        work: impl Fn(usize, &mut [T]) -> u64 + Sync,
    ) -> u64 {
        let chunks = out.par_chunks_mut(length).enumerate().with_max_len(1);
        self.rayon.install(|| chunks.map(|(n, chunk)| work(n, chunk)).sum())
    }
}
