//! Judging a world: the statistics of its land, and the faults and the price of its routes.

mod flood;
mod leaks;
mod prominence;
mod proposal;
mod routes;
mod stats;

pub use leaks::{Leak, check_water};
pub use proposal::Proposal;
pub use routes::{Extreme, Fault, Finding, RouteReport, check_routes, check_routes_with};
pub use stats::{SLOPE_CLASSES, Stats};
