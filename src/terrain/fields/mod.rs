//! Fields: named numbers for every place, which masks read.
//!
//! [`table`] puts a recipe's fields in order, and [`gauge`] works them out for a batch of places.
//! Those that can move the ground have a twin in `golden/prototype/fields/`.

pub mod area;
pub mod biomes;
pub mod cells;
pub mod gauge;
pub mod gradient;
pub mod mask;
pub mod measure;
pub mod spec;
pub mod table;
