//! Judging a world: its statistics, its routes, and whether its bits are the recorded ones.

mod golden;
mod heightfield;
mod prominence;
mod routes;
mod stats;

pub use golden::{Golden, GoldenReport, Mismatch, selftest};
pub use heightfield::Heightfield;
pub use routes::{Extreme, Fault, Finding, RouteReport, check_routes, check_routes_with};
pub(crate) use routes::{findings_of, volume_near};
pub use stats::{SLOPE_CLASSES, Stats};
