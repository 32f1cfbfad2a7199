//! Has Cargo build one target's libraries.

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use super::seal::seal;
use super::target::Target;
use crate::Result;
use crate::files::{copy_into, named, read, root, write};

/// What is passed on to Cargo.
pub struct Settings<'a> {
    pub profile: &'a str,
    pub default_features: bool,
    pub features: Vec<&'a str>,
}

impl Default for Settings<'_> {
    fn default() -> Self {
        Self { profile: "dist", default_features: true, features: Vec::new() }
    }
}

impl Settings<'_> {
    /// Cargo names the folder after the profile, except for its built-in ones.
    fn profile_folder(&self) -> &str {
        match self.profile {
            "dev" | "test" => "debug",
            "bench" => "release",
            profile => profile,
        }
    }
}

#[derive(Default)]
pub struct Built {
    pub static_library: Option<PathBuf>,
    pub shared_library: Option<PathBuf>,
}

pub fn target_folder() -> Result<PathBuf> {
    let folder = env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from);
    named(&folder, path::absolute(&folder))
}

/// Builds one target's libraries, and copies them `into` a folder.
pub fn build(target: &Target, host: &Target, settings: &Settings, into: &Path) -> Result<Built> {
    let (mut folder, links) = (target_folder()?, target.links_on(host));
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(match (links, target.static_library()) {
        (true, Some(_)) => &["build"][..],
        (true, None) => &["rustc", "--crate-type=cdylib"],
        (false, _) => &["rustc", "--crate-type=staticlib"],
    });
    cargo.args(["--lib", "--locked", "--package=cutfill-ffi", "--profile", settings.profile]);
    cargo.args(settings.features.iter().flat_map(|list| ["--features", list]));
    if !settings.default_features {
        cargo.arg("--no-default-features");
    }
    cargo.arg("--target-dir").arg(&folder).current_dir(root());
    // This machine's goes where a plain `cargo build` puts it.
    if target != host {
        cargo.args(["--target", &target.0]);
        folder.push(&target.0);
    }
    folder.push(settings.profile_folder());
    if !cargo.status().map_err(|error| format!("cargo: {error}"))?.success() {
        let advice = if target == host { "" } else { "; has `rustup target add` been run for it?" };
        return Err(format!("{}: did not build{advice}", target.0));
    }

    let mut built = Built::default();
    if let Some(name) = target.static_library() {
        let mut archive = read(&folder.join(name))?;
        seal(&mut archive);
        write(built.static_library.insert(into.join(name)), &archive)?;
    }
    if links {
        let names = target.shared_library();
        names.iter().try_for_each(|name| copy_into(into, &folder.join(name)))?;
        built.shared_library = Some(into.join(names[0]));
    }
    Ok(built)
}
