//! What moves: trains, the audit of players, and replays of both.

pub mod audit;
mod bytes;
pub mod replay;
pub mod trains;
