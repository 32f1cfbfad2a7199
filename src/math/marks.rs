//! Ascending distances, among which any other is placed in about constant time.

use crate::error::{Result, try_filled};

#[derive(Debug)]
pub struct Marks {
    marks: Vec<f64>,
    per_metre: f64,
    /// For each of some even buckets, how many marks lie in those before it.
    before: Vec<u32>,
}

impl Marks {
    /// `marks` start at 0 and end above it.
    pub fn new(marks: Vec<f64>) -> Result<Self> {
        let buckets = 2 * marks.len();
        let per_metre = buckets as f64 / marks[marks.len() - 1];
        let mut before = try_filled(0, buckets + 2, "route")?;
        for mark in &marks {
            before[(mark * per_metre) as usize + 1] += 1;
        }
        for bucket in 1..before.len() {
            before[bucket] += before[bucket - 1];
        }
        Ok(Self { marks, per_metre, before })
    }

    #[inline(always)]
    pub fn all(&self) -> &[f64] {
        &self.marks
    }

    #[inline(always)]
    pub fn last(&self) -> f64 {
        self.marks[self.marks.len() - 1]
    }

    /// The index of the last mark that is not beyond `at`, which lies from 0 to the last.
    #[inline(always)]
    pub fn find(&self, at: f64) -> usize {
        let bucket = (at * self.per_metre) as u32 as usize;
        let (first, end) = (self.before[bucket] as usize, self.before[bucket + 1] as usize);
        // Most buckets hold one mark or none, and need no branch that could be mispredicted.
        if end - first <= 1 {
            return first + usize::from(self.marks[first] <= at) - 1;
        }
        first + self.marks[first..end].partition_point(|&mark| mark <= at) - 1
    }

    /// As [`Marks::find`], with how far `at` has come towards the next mark, if there is one.
    #[inline(always)]
    pub fn between(&self, at: f64) -> (usize, f64) {
        let index = self.find(at);
        let mark = self.marks[index];
        (index, self.marks.get(index + 1).map_or(0.0, |next| (at - mark) / (next - mark)))
    }
}
