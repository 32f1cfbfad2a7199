//! Routes: their geometry and earthworks, the planner, and the meshes and scenes around them.

#[path = "../common/mod.rs"]
mod common;

mod alignments;
mod check;
mod clipping;
mod dressing;
mod earthworks;
mod geometry;
mod junctions;
mod line;
mod meshes;
mod networks;
mod placements;
mod planner;
mod scenes;
mod sections;
mod sites;
mod streams;
mod structures;
mod water;
