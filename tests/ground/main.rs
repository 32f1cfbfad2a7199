//! The ground: recipes, layers, the goldens, and worlds that change.

#[path = "../common/mod.rs"]
mod common;

mod builder;
mod changes;
mod drainage;
mod fields;
mod frozen;
mod hooks;
mod land;
mod landforms;
mod layers;
mod parity;
mod recipes;
mod same_bits;
mod shaping;
mod stats;
mod yamaai;
