//! The C ABI. `include/cutfill.h` is generated from this crate, and states the conventions.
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

mod boundary;
mod features;
mod pointers;
mod pool;
mod thread;

// In the order of the header.
mod library;

mod assets;

mod recipe;

mod survey;

mod world;

mod elevation;

mod samples;

mod route;

mod line;

mod mesh;

mod shapes;

mod place;

mod scene;

mod report;

mod change;

mod track;

mod objectives;

mod agreement;

mod collider;

mod simulation;

mod trains;

mod audit;

mod referee;

mod replay;

mod stats;

mod golden;

/// cbindgen:ignore
#[cfg(target_family = "wasm")]
mod wasm;
