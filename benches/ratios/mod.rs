//! Runs jobs under criterion, then times pairs of them in turns.
//!
//! A shared machine drifts by half within a minute, so a ratio of two criterion results says
//! little. Taking turns puts both jobs under the same load.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};

const TURNS: usize = 31;

/// From 0 to 1 in no order, so that no branch or cache gains from the one before.
pub fn scatter(n: u64) -> f64 {
    (n.wrapping_mul(n).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 43) as f64 / f64::from(1 << 21)
}

pub struct Job<'a> {
    name: String,
    items: usize,
    work: Box<dyn FnMut() + 'a>,
}

impl<'a> Job<'a> {
    /// `work` makes `items` samples, or whatever else is counted.
    pub fn new(name: &str, items: usize, work: impl FnMut() + 'a) -> Self {
        Self { name: name.to_owned(), items, work: Box::new(work) }
    }

    fn seconds_each(&mut self) -> f64 {
        let start = Instant::now();
        (self.work)();
        start.elapsed().as_secs_f64() / self.items as f64
    }
}

pub struct Suite<'a> {
    name: &'static str,
    jobs: Vec<Job<'a>>,
    /// Two jobs, and whether their difference is asked for instead of their ratio.
    pairs: Vec<([usize; 2], bool)>,
}

impl<'a> Suite<'a> {
    pub fn new(name: &'static str) -> Self {
        Self { name, jobs: Vec::new(), pairs: Vec::new() }
    }

    /// Returns the job's name.
    pub fn add(&mut self, job: Job<'a>) -> String {
        self.jobs.push(job);
        self.jobs[self.jobs.len() - 1].name.clone()
    }

    /// Asks how many times as fast as `yardstick` the job `other` is.
    pub fn compare(&mut self, yardstick: &str, other: &str) {
        self.pairs.push((self.find([yardstick, other]), false));
    }

    /// Asks how much longer the job `slower` takes than `other`.
    pub fn subtract(&mut self, slower: &str, other: &str) {
        self.pairs.push((self.find([slower, other]), true));
    }

    fn find(&self, names: [&str; 2]) -> [usize; 2] {
        names.map(|name| self.jobs.iter().position(|job| job.name == name).unwrap())
    }

    pub fn run(mut self) {
        let mut criterion = Criterion::default()
            .sample_size(10)
            .warm_up_time(Duration::from_millis(300))
            .measurement_time(Duration::from_millis(1500))
            .configure_from_args();
        let mut group = criterion.benchmark_group(self.name);
        group.sampling_mode(SamplingMode::Flat);
        for job in &mut self.jobs {
            group.throughput(Throughput::Elements(job.items as u64));
            group.bench_function(&job.name, |timer| timer.iter(&mut job.work));
        }
        group.finish();
        // Only in a whole run: not under a filter, nor as a test.
        if std::env::args().skip(1).ne(["--bench"]) {
            return;
        }
        println!("\nSpeed per item, as the median (and quartiles) of {TURNS} turns:");
        for (pair, is_difference) in self.pairs {
            let turn = |_| {
                let [first, second] = pair.map(|n| self.jobs[n].seconds_each());
                if is_difference { 1e3 * (first - second) } else { first / second }
            };
            let mut turns: Vec<_> = (0..TURNS).map(turn).collect();
            turns.sort_by(f64::total_cmp);
            let [low, median, high] = [1, 2, 3].map(|quarter| turns[quarter * TURNS / 4]);
            let ([first, second], unit) =
                (pair.map(|n| &self.jobs[n].name), if is_difference { " ms under" } else { "×" });
            println!("{second:>32}: {median:6.2}{unit} ({low:.2} to {high:.2}) {first}");
        }
    }
}
