//! Drives Rapier's character controller over cutfill's meshes and a game's own solids, and has the
//! audit judge it. Rapier alone moves the players and measures the planted cheats.
#![cfg(test)]

mod arena;
mod cheats;
mod honest;
mod player;
#[path = "../../server/walker.rs"]
mod walker;
