//! `cargo xtask generate`: writes every file that is made from the source.

mod coverage;
mod cpp;
mod csharp;
mod forms;
mod javascript;
mod methods;
#[cfg(test)]
mod tests;
mod text;

use std::fs;

use crate::abi::model::Abi;
use crate::abi::{Exports, baseline};
use crate::files::{root, write};
use crate::{Result, keys, meta};

/// A file's path in the repository, and what it should contain.
pub type File = (String, String);

fn wrappers(abi: &Abi) -> Result<Vec<File>> {
    Ok([cpp::files(abi)?, csharp::files(abi)?, javascript::files(abi)?].concat())
}

fn files(exports: &Exports) -> Result<Vec<File>> {
    let mut files = vec![("include/cutfill.h".into(), exports.header.clone())];
    files.extend(wrappers(&exports.abi)?);
    files.extend(cutfill::schema_files().map(|(path, text)| (path.into(), text)));
    files.push(("docs/keys.md".into(), keys::page(&keys::recipe_schema()?)));
    Ok(files)
}

/// Those of `files` that are missing from the repository, or differ there.
fn stale(mut files: Vec<File>) -> Vec<File> {
    files.retain(|(path, text)| fs::read(root().join(path)).ok() != Some(text.clone().into()));
    files
}

fn write_all(files: Vec<File>) -> Result {
    for (path, text) in files {
        write(&root().join(&path), text.as_bytes())?;
        println!("{path}");
    }
    Ok(())
}

/// The checks that writing files cannot satisfy.
fn guard(abi: &Abi) -> Result {
    coverage::check(abi)?;
    baseline::check(abi)
}

/// Writes the files that are out of date, and names them.
pub fn run() -> Result {
    let exports = Exports::read()?;
    write_all(stale(files(&exports)?))?;
    // Last, as the files above may be new to Unity.
    write_all(meta::missing()?)?;
    guard(&exports.abi)
}

fn compare(exports: &Exports) -> Result {
    let wrong = [stale(files(exports)?), meta::missing()?].concat();
    let paths: Vec<_> = wrong.into_iter().map(|(path, _)| path).collect();
    if paths.is_empty() {
        return Ok(());
    }
    Err(format!("run `cargo xtask generate`, as these are out of date:\n{}", paths.join("\n")))
}

/// Fails if `run` would write a file or fail.
pub fn check() -> Result {
    let exports = Exports::read()?;
    compare(&exports)?;
    guard(&exports.abi)
}
