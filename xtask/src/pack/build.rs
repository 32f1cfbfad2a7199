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

pub fn target_folder() -> Result<PathBuf> {
    let folder = env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from);
    named(&folder, path::absolute(&folder))
}

/// Runs Cargo's `verb` on cutfill-ffi with some `flags` for the compiler, and gives the folder of the results.
fn cargo(
    [target, host]: [&Target; 2],
    settings: &Settings,
    verb: &[&str],
    flags: &[&str],
) -> Result<PathBuf> {
    let mut folder = target_folder()?;
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(verb);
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
    if !cargo.args(flags).status().map_err(|error| format!("cargo: {error}"))?.success() {
        let advice = if target == host { "" } else { "; has `rustup target add` been run for it?" };
        return Err(format!("{}: did not build{advice}", target.0));
    }
    Ok(folder.join(settings.profile_folder()))
}

/// Builds one target's libraries, and copies them `into` a folder.
pub fn build(target: &Target, host: &Target, settings: &Settings, into: &Path) -> Result {
    let links = target.links_on(host);
    let verb = match (links, target.static_library()) {
        (true, Some(_)) if !target.is("msvc") => &["build"][..],
        (_, Some(_)) => &["rustc", "--crate-type=staticlib"],
        (_, None) => &["rustc", "--crate-type=cdylib"],
    };
    let folder = cargo([target, host], settings, verb, &[])?;
    if let Some(name) = target.static_library() {
        let mut archive = read(&folder.join(name))?;
        seal(&mut archive);
        write(&into.join(name), &archive)?;
    }
    if !links {
        return Ok(());
    }
    // A player's machine may lack Visual C++'s runtime, so the DLL holds its own. The static library
    // must not, as it joins a program that has chosen one.
    if target.is("msvc") {
        let flags = ["--", "-Ctarget-feature=+crt-static"];
        cargo([target, host], settings, &["rustc", "--crate-type=cdylib"], &flags)?;
        if names_runtime(&read(&folder.join(target.shared_library()[0]))?) {
            return Err(format!("{}: the DLL still imports from VCRUNTIME140", target.0));
        }
    }
    target.shared_library().iter().try_for_each(|name| copy_into(into, &folder.join(name)))
}

/// A DLL holds the name of each that it imports from, as text.
fn names_runtime(library: &[u8]) -> bool {
    const NAME: &[u8] = b"vcruntime140.dll";
    library.windows(NAME.len()).any(|bytes| bytes.eq_ignore_ascii_case(NAME))
}

#[test]
fn the_runtime_is_found_among_the_imports() {
    assert!(
        names_runtime(b"KERNEL32.dll\0VCRUNTIME140.dll\0") && !names_runtime(b"KERNEL32.dll\0")
    );
}
