//! The ground: a fold over layers. Each has one formula, generic over lanes, and a twin of the
//! same name in `golden/prototype/`.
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

pub mod bounds;
pub mod build;
pub mod craters;
pub mod evaluate;
mod flat;
pub mod grid;
pub mod ground;
mod lattice;
pub mod layer;
pub mod mask;
pub mod matching;
pub mod mounds;
mod nearby;
pub mod noise;
mod octaves;
mod places;
pub mod plateaus;
pub mod plateaus_spec;
mod ribbon;
mod sieve;
pub mod sites;
mod spots;
mod stamp;
pub mod targets;

use crate::error::{Error, Result};

/// The largest height or amplitude in a recipe, in metres.
pub const MAX_HEIGHT: f64 = 1e6;
/// The largest width, radius or spacing in a recipe, in metres.
const MAX_LENGTH: f64 = 1e7;
/// The most octaves in one series.
const MAX_OCTAVES: u32 = 24;
/// The least lattice spacing, in metres. Far out, a finer lattice would fall between f64s.
const FINEST_SCALE: f64 = 0.001;

fn check_finest(octaves: &octaves::Octaves) -> Result<()> {
    let mut usable = 0;
    octaves.for_each(|octave| usable += u32::from(octave.frequency * FINEST_SCALE <= 1.0));
    if usable == octaves.count {
        return Ok(());
    }
    let cause = format!(
        "{} octaves from a scale of {} m get finer than 1 mm; use at most {usable}",
        octaves.count, octaves.scale
    );
    Err(Error::limit("octaves", cause))
}
