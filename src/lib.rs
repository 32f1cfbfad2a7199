//! Terrain and routes from a recipe and a seed, with the same bits on every platform.
//!
//! ```
//! use cutfill::{Grid, Recipe, World};
//!
//! let world = World::new(&Recipe::preset("planet")?, 424242)?;
//!
//! let grid = Grid::tile([0, 0], 257, 0.5)?;
//! let mut heights = vec![0.0_f64; grid.samples()];
//! world.tile(&grid, &mut heights)?;
//!
//! // A point equals its tile, to the last bit.
//! assert_eq!(world.height(1.5, 0.0)?, heights[3]);
//! # Ok::<(), cutfill::Error>(())
//! ```
//!
//! Space is in metres, right-handed, with y up. The library does no I/O, keeps no state of its
//! own, and starts threads only for a `Pool`. Its features are `parallel` (pools), `formats`
//! (heightmaps, pictures and glTF), `import` (surveyors' files and rasters) and `cli` (the command, with all
//! others; on by default).
#![deny(unsafe_code)]
// Many limits are named only in the schema. Clippy runs with it, and so still finds what is unused.
#![cfg_attr(not(schema), allow(dead_code, unused_imports))]

mod budget;
mod change;
mod check;
mod error;
#[cfg(feature = "formats")]
pub mod formats;
mod golden;
#[cfg(feature = "import")]
pub mod import;
mod math;
mod mesh;
mod packed;
mod place;
mod plan;
mod query;
mod recipe;
mod route;
mod setters;
mod sim;
mod terrain;
mod text;
mod typed;
mod untyped;
mod version;
mod world;

pub use budget::{Budget, Progress, Stage};
pub use change::{Change, Changed};
pub use check::{
    Extreme, Fault, Finding, Leak, Proposal, RouteReport, SLOPE_CLASSES, Stats, check_routes,
    check_routes_with, check_water,
};
pub use error::{Error, ErrorKind, Result};
pub use golden::{Golden, GoldenReport, Mismatch, selftest};
pub use math::digest::Digest;
pub use math::float_mode::with_default_float_mode;
pub use math::{MAX_COORDINATE, Rect, SimdLevel};
pub use mesh::{
    Axes, Clipped, Holes, MAX_TRIANGLES, Material, Mesh, MeshOptions, Part, Scene, Space,
};
pub use place::{Footing, Mobility, Placement};
pub use plan::graph::{Edge, Graph, Lane, Node, NodeKind, Path, PathStep, Travel};
pub use query::{
    CacheUse, Collider, Diagonal, Floor, Hit, ObjectEdit, Rounding, Shape, Solid, Surface,
    Transform,
};
pub use recipe::builder::{self, RecipeBuilder};
#[cfg(schema)]
#[doc(hidden)]
pub use recipe::generate::schema_files;
pub use recipe::trains::CarDesign;
pub use recipe::{Limits, PRESETS, Preset, Recipe, planet_height};
pub use route::alignment::table::CurveElements;
pub use route::connect::{ConnectOptions, TrackPose};
pub use route::culvert::Culvert;
pub use route::junctions::{Junction, JunctionKind};
pub use route::line::junction::Turnout;
pub use route::line::network::{Arrival, Halt, Join, TrackPlace};
pub use route::line::platform::Platform;
pub use route::line::spec::{MarkerKind, Side};
pub use route::line::{Line, Marker};
pub use route::section::{Section, Stretch};
pub use route::{Along, Nearest, Route, RoutePoint, RouteSample};
pub use sim::audit::{Audit, Cheat, Cue, Offence, Policy, Shot, Sighting, Stance, Subject};
pub use sim::replay::{Match, MatchOptions, Note, Replay, ReplayOptions, Standing, Verdict};
pub use sim::trains::{
    Car, Drive, Event, EventKind, Input, Pose, Script, Simulation, TrainDesign, TrainState,
    TurnoutState,
};
pub use terrain::asset::Asset;
pub use terrain::drainage::cache::LandCache;
pub use terrain::drainage::rivers::{River, RiverPoint};
pub use terrain::grid::{Grid, MAX_GRID_SIDE};
pub use terrain::layers::drawn_site::{DrawnSite, Entrance};
pub use terrain::layers::sites::{Site, SiteTable};
pub use terrain::layers::walkable::ObjectiveOptions;
pub use terrain::water::Water;
pub use version::RECIPE_VERSION;
#[cfg(feature = "parallel")]
pub use world::Pool;
pub use world::bores::Bores;
pub use world::{
    Challenge, HeightRange, Heightfield, Sample, Sampler, Workers, World, thread_count,
};

/// For cutfill's own tests.
#[cfg(feature = "test-hooks")]
#[doc(hidden)]
pub mod hooks {
    pub use crate::golden::traps::*;
    pub use crate::recipe::planet::hooks::*;
}

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
#[doc = include_str!("../docs/changes.md")]
#[doc = include_str!("../docs/server.md")]
#[doc = include_str!("../docs/budgets.md")]
mod manual {}
