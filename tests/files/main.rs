//! Files: the formats, the importers, the `cutfill` command, and the manual that shows it.

#[path = "../common/mod.rs"]
mod common;

mod command;
mod formats;
mod import;
mod manual;
mod obj;
mod route_command;
