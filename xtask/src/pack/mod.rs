//! `cargo pack`: builds the libraries, and puts them into each host's package.

#[cfg(feature = "archives")]
pub mod archives;
mod build;
mod fat;
pub mod hosts;
mod seal;
mod target;

use std::path::PathBuf;

use crate::Result;
use build::Settings;
use target::Target;

const USAGE: &str = "\
Usage: cargo pack [OPTION...] [TARGET...]

Builds the libraries for each of Rust's targets, or else for this machine, into target/pack/TARGET,
and puts them into unity/, unreal/Cutfill/ and js/.

  --into FOLDER          Puts the libraries into that folder alone.
  --profile NAME         Cargo's profile. The default is `dist`; `release` is quicker to build.
  --no-default-features  Leaves out the optional parts of cutfill-ffi, so that only the core is left.
  --features LIST        Adds these features of cutfill-ffi.

Add a target first with `rustup target add`. The packages take these:";

pub fn run(words: &[&str]) -> Result {
    let host = Target::host()?;
    let mut into = None;
    let mut targets = Vec::new();
    let mut settings = Settings::default();
    let mut words = words.iter().copied();
    while let Some(word) = words.next() {
        let mut value = |what: &str| words.next().ok_or(format!("{word}: needs {what}"));
        match word {
            "--into" => into = Some(PathBuf::from(value("a folder")?)),
            "--profile" => settings.profile = value("a profile's name")?,
            "--features" => settings.features.push(value("a list of features")?),
            "--no-default-features" => settings.default_features = false,
            "--help" | "-h" => {
                println!("{USAGE}");
                hosts::PLATFORMS.iter().for_each(|platform| println!("  {}", platform.target));
                return Ok(());
            }
            _ if word.starts_with('-') => return Err(format!("{word}: is unknown; see --help")),
            _ => targets.push(Target(word.into())),
        }
    }
    if targets.is_empty() {
        targets.push(host.clone());
    }
    if into.is_some() && targets.len() > 1 {
        return Err("--into: takes one target, as their files have the same names".into());
    }
    for target in &targets {
        let folder = into.clone().unwrap_or(target.folder()?);
        build::build(target, &host, &settings, &folder)?;
        println!("{}", folder.display());
    }
    if into.is_none() { hosts::fill(&targets) } else { Ok(()) }
}
