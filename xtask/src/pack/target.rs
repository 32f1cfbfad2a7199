//! What a target's libraries are called, and which can be made here.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use super::build::target_folder;
use crate::Result;

/// As Rust names it.
#[derive(Clone, PartialEq)]
pub struct Target(pub String);

impl Target {
    pub fn host() -> Result<Self> {
        let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
        let output = Command::new(rustc).args(["--print", "host-tuple"]).output();
        let output = output.map_err(|error| format!("rustc: {error}"))?;
        Ok(Self(String::from_utf8_lossy(&output.stdout).trim().into()))
    }

    /// Where `cargo pack` keeps its libraries.
    pub fn folder(&self) -> Result<PathBuf> {
        Ok(target_folder()?.join("pack").join(&self.0))
    }

    pub fn is(&self, part: &str) -> bool {
        self.0.contains(part)
    }

    pub fn static_library(&self) -> Option<&'static str> {
        match () {
            () if self.is("wasm") => None,
            () if self.is("msvc") => Some("cutfill.lib"),
            () => Some("libcutfill.a"),
        }
    }

    /// The shared library, and what a linker needs with it.
    pub fn shared_library(&self) -> &'static [&'static str] {
        match () {
            () if self.is("wasm") => &["cutfill.wasm"],
            () if self.is("msvc") => &["cutfill.dll", "cutfill.dll.lib"],
            () if self.is("windows") => &["cutfill.dll", "libcutfill.dll.a"],
            () if self.is("apple") => &["libcutfill.dylib"],
            () => &["libcutfill.so"],
        }
    }

    pub fn linker_variable(&self) -> String {
        format!("CARGO_TARGET_{}_LINKER", self.0.to_uppercase().replace(['-', '.'], "_"))
    }

    /// A static library needs no linker, so any machine can make any.
    pub fn links_on(&self, host: &Self) -> bool {
        let alike = ["darwin", "msvc"].iter().any(|part| self.is(part) && host.is(part));
        self == host || alike || self.is("wasm") || env::var_os(self.linker_variable()).is_some()
    }
}
