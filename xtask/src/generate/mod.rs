//! `cargo xtask generate`: writes every file that is made from the source.

mod csharp;
mod javascript;

use std::fs;

use crate::abi::{Exports, baseline};
use crate::files::{root, write};
use crate::{Result, meta};

/// A file's path in the repository, and what it should contain.
pub type File = (String, String);

fn files(exports: &Exports) -> Result<Vec<File>> {
    let mut files = vec![("include/cutfill.h".into(), exports.header.clone())];
    files.extend(csharp::files(&exports.abi)?);
    files.extend(javascript::files(&exports.abi)?);
    files.extend(cutfill::schema_files().map(|(path, text)| (path.into(), text)));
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

/// Writes the files that are out of date, and names them.
pub fn run() -> Result {
    let exports = Exports::read()?;
    write_all(stale(files(&exports)?))?;
    // Last, as the files above may be new to Unity.
    write_all(meta::missing()?)?;
    baseline::check(&exports.abi)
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
    baseline::check(&exports.abi)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_generated_file_is_current() {
        compare(Exports::shared()).unwrap_or_else(|error| panic!("{error}"));
    }

    #[test]
    fn a_file_that_is_out_of_date_is_named() {
        let Exports { header, abi } = Exports::shared();
        let edited = Exports { header: format!("{header}\n"), abi: abi.clone() };
        assert!(compare(&edited).unwrap_err().contains("\ninclude/cutfill.h"));
    }
}
