//! Reading files within a limit, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

use crate::failure::{Failure, Outcome};

/// The most that is read of any file.
pub const MAX_BYTES: u64 = 1 << 30;

pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    // A pipe has no length, so what is read is counted too.
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(io::Error::other(format!("is over the limit of {} MiB", limit >> 20)));
    }
    Ok(bytes)
}

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// `planet.png` has `planet.png.json`, which cannot collide with a recipe called `planet.json`.
pub fn sidecar_of(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(".json");
    name.into()
}

/// A file being written under another name. Dropping it unfinished removes it.
pub struct Draft {
    path: PathBuf,
    target: PathBuf,
    file: NamedTempFile,
}

impl Draft {
    /// Fails at once, before any work, if `path` cannot be written.
    pub fn new(path: &Path) -> Outcome<Self> {
        let refuse =
            |cause| Failure::at(path.display(), format_args!("cannot be written: {cause}"));
        // Through a link, its target is replaced and not the link.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&target).ok();
        match &existing {
            Some(file) if !file.is_file() => {
                return Err(refuse("it is a folder or a device".into()));
            }
            Some(file) if file.permissions().readonly() => {
                return Err(refuse("it is read-only".into()));
            }
            _ => {}
        }
        let folder = target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        if !folder.is_dir() {
            return Err(refuse(format!("there is no folder {}", folder.display())));
        }
        // Opened here so that it gets the usual permissions, not a temporary file's private ones.
        let create =
            |draft: &Path| File::options().read(true).write(true).create_new(true).open(draft);
        let file = Builder::new().prefix(".cutfill-").suffix(".part").make_in(folder, create);
        let file = file.map_err(|error| refuse(error.to_string()))?;
        if let Some(existing) = existing {
            file.as_file()
                .set_permissions(existing.permissions())
                .map_err(Failure::in_file(path))?;
        }
        Ok(Self { path: path.to_owned(), target, file })
    }

    /// As [`Draft::new`], for a file that can only be of one kind.
    pub fn with_extension(path: &Path, wanted: &str) -> Outcome<Self> {
        if extension(path) != wanted {
            let cause = format!(
                "this is written as {}; end its name with .{wanted}",
                wanted.to_uppercase()
            );
            return Err(Failure::at(path.display(), cause));
        }
        Self::new(path)
    }

    pub fn write<T>(
        &self,
        fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<T>,
    ) -> Outcome<T> {
        let mut out = BufWriter::with_capacity(1 << 16, self.file.as_file());
        let written = fill(&mut out).and_then(|value| out.flush().map(|()| value));
        written.map_err(Failure::in_file(&self.path))
    }

    /// Where the bytes are until it is finished.
    pub fn location(&self) -> &Path {
        self.file.path()
    }

    pub fn finish(self) -> Outcome {
        self.file
            .persist(&self.target)
            .map(drop)
            .map_err(|failed| Failure::at(self.path.display(), failed.error))
    }
}
