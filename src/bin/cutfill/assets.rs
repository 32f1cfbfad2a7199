//! Assets as files: each is called by its hash, beside what names it.

use std::io::Write;
use std::path::{Path, PathBuf};

use cutfill::{Asset, Digest, Error, ErrorKind, Result};

use crate::failure::{Outcome, say};
use crate::files::{self, Draft};

/// The bytes of the largest grid, and a little more.
const MAX_BYTES: u64 = 1025 << 20;

fn path_of(hash: &Digest, beside: &Path) -> PathBuf {
    beside.with_file_name(format!("{hash}.grid"))
}

/// Reads each asset once, from beside the first of some files that has it.
#[derive(Default)]
pub struct Shelf(Vec<Asset>);

impl Shelf {
    pub fn load(&mut self, hash: &Digest, beside: &[PathBuf]) -> Result<Option<Asset>> {
        if let Some(known) = self.0.iter().find(|asset| asset.hash() == *hash) {
            return Ok(Some(known.clone()));
        }
        let paths: Vec<_> = beside.iter().map(|file| path_of(hash, file)).collect();
        let path = paths.iter().find(|path| path.exists()).unwrap_or(&paths[0]);
        let bytes = files::read(path, MAX_BYTES)
            .map_err(|error| Error::new(ErrorKind::Input, path.display(), error))?;
        let asset = Asset::from_bytes(&bytes)
            .map_err(|error| Error::new(error.kind(), path.display(), error))?;
        self.0.push(asset.clone());
        Ok(Some(asset))
    }
}

/// Writes JSON to `output`, or else to `out`, and the assets that it names beside it.
pub fn write_with(
    json: &str,
    assets: &[Asset],
    output: Option<(Draft, &Path)>,
    out: &mut dyn Write,
) -> Outcome {
    write_beside(assets, output.as_ref().map_or(Path::new(""), |own| own.1))?;
    match output {
        Some((draft, path)) => save(draft, path, json.as_bytes()),
        None => Ok(write!(out, "{json}")?),
    }
}

/// Fails at once, before any work, if the JSON cannot be written there.
pub fn reserve(output: Option<&Path>) -> Outcome<Option<(Draft, &Path)>> {
    output.map(|path| Ok((Draft::with_extension(path, "json")?, path))).transpose()
}

pub fn write_beside(assets: &[Asset], file: &Path) -> Outcome {
    for asset in assets {
        let (path, bytes) = (path_of(&asset.hash(), file), asset.to_bytes()?);
        if !files::peek(&path, MAX_BYTES).is_ok_and(|there| there == bytes) {
            save(Draft::new(&path)?, &path, &bytes)?;
        }
    }
    Ok(())
}

/// Writes the last `bytes` of a draft, and says that it is there.
pub fn save(draft: Draft, path: &Path, bytes: &[u8]) -> Outcome {
    draft.write(|out| out.write_all(bytes))?;
    draft.finish()?;
    say(format_args!("wrote {}", path.display()));
    Ok(())
}
