//! Files: the formats, the importers, the `cutfill` command, the manual, and the source's layout.

#[path = "../common/mod.rs"]
mod common;

mod command;
mod formats;
mod import;
mod layout;
mod manual;
mod obj;
mod route_command;
