//! Tests of the ABI as a whole, against the committed header. `xtask`'s tests keep that current.

#[cfg(feature = "import")]
mod choices;
mod comments;

const HEADER: &str = include_str!("../../include/cutfill.h");
