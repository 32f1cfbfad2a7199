//! The C ABI. `cargo xtask generate` writes `include/cutfill.h` from this crate, and the header
//! opens with the conventions that `cbindgen.toml` holds.
//!
//! An export's comment is its manual. The first paragraph says what it does, and is also the doc of
//! its C++, C# and JavaScript methods. The second is for C alone: buffers, NULLs and what to free.
#![allow(non_camel_case_types, reason = "the names are C's")]
#![allow(clippy::missing_safety_doc, reason = "the header's conventions are the contract")]
#![allow(unsafe_op_in_unsafe_fn, reason = "an export only passes that contract on to `pointers`")]
#![deny(clippy::unwrap_used)]
#![cfg_attr(
    not(all(feature = "import", feature = "formats", feature = "selftest")),
    allow(
        dead_code,
        unused_imports,
        unused_variables,
        reason = "an export that is left out uses nothing; the full build is checked for these"
    )
)]

mod choice;
mod features;
mod pointers;
mod pool;
mod thread;

// Each of these is a section of the header, in this order. The first line of its `//!` text is the
// section's title, and the rest is the introduction. The blank lines keep rustfmt from sorting them.
mod boundary;

mod library;

mod recipe;

mod world;

mod budget;

mod samples;

mod rivers;

mod route;

mod line;

mod networks;

mod graph;

mod report;

mod mesh;

mod shapes;

mod fields;

mod place;

mod scene;

mod change;

mod track;

mod objectives;

mod assets;

mod elevation;

mod survey;

mod real_place;

mod agreement;

mod collider;

mod simulation;

mod trains;

mod audit;

mod cues;

mod referee;

mod replay;

mod stats;

mod golden;

/// cbindgen:ignore
#[cfg(target_family = "wasm")]
mod wasm;

/// cbindgen:ignore
#[cfg(test)]
mod tests;
