//! The ground: a fold over layers. `layers` defines them, `fields` steers them, `evaluate` runs them
//! for points, batches and grids, `drainage` carves land by its rivers, and `earthworks` cuts and
//! fills along routes.
//!
//! Code that runs in lanes is `#[inline(always)]`, closures included: only what is inlined into a
//! dispatched function is compiled for the instruction set that was chosen.

/// Defaults are constants, so that `planet` can be one too.
macro_rules! default_from_const {
    ($($spec:ty),*) => {$(
        impl Default for $spec {
            fn default() -> Self {
                Self::DEFAULT
            }
        }
    )*};
}

pub mod asset;
mod bicubic;
pub mod bounds;
pub mod build;
pub mod drainage;
pub mod earthworks;
pub mod evaluate;
pub mod fields;
pub mod grid;
pub mod layers;
pub mod probe;
pub mod water;

use crate::error::{Error, Result};
use crate::math::{MAX_HEIGHT, MAX_LENGTH};

/// The most octaves in one series.
const MAX_OCTAVES: u32 = 24;
/// The least lattice spacing, in metres. Far out, a finer lattice would fall between f64s.
const FINEST_SCALE: f64 = 0.001;

fn check_finest(octaves: &evaluate::octaves::Octaves) -> Result<()> {
    let usable =
        octaves.iter().filter(|octave| octave.frequency * FINEST_SCALE <= 1.0).count() as u32;
    if usable == octaves.count {
        return Ok(());
    }
    let cause = format_args!(
        "{} octaves from a scale of {} m get finer than 1 mm; use at most {usable}",
        octaves.count, octaves.scale
    );
    Err(Error::limit("octaves", cause))
}
