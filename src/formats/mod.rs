//! Bytes in, bytes out: heightmaps for engines, and pictures for people.

mod oblique;
mod picture;
mod shading;

pub use picture::Picture;
