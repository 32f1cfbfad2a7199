//! Judging a world: its statistics, and whether its bits are the recorded ones.

mod golden;
mod heightfield;
mod prominence;
mod stats;

pub use golden::{Golden, GoldenReport, Mismatch, selftest};
pub use heightfield::Heightfield;
pub use stats::{Fingerprint, SLOPE_CLASSES};
