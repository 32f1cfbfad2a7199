//! Reading files within a limit, and writing them whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::{Builder, NamedTempFile};

use crate::claims;
use crate::failure::{Failure, Outcome};

/// The most that is read of any file.
pub const MAX_BYTES: u64 = 1 << 30;

/// How the name of a draft begins and ends.
const DRAFT: [&str; 2] = [".cutfill-", ".part"];

/// Opens an input, which no output of this run may then replace.
pub fn open(path: &Path) -> io::Result<File> {
    claims::read(path).and_then(|()| File::open(path))
}

/// The bytes of an input.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    claims::read(path).and_then(|()| peek(path, limit))
}

/// A short file as text.
pub fn text(path: &Path) -> Outcome<String> {
    let bytes = read(path, 1 << 20).map_err(Failure::in_file(path))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The bytes of an earlier output, which this run may replace.
pub fn peek(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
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

/// Removes the drafts that a run which was killed has left in `folder`. Those of a run that goes on are
/// locked. Each folder is looked at once.
fn sweep(folder: &Path) {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !SWEPT.lock().expect("no holder panics").insert(folder.to_owned()) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_draft = name
            .to_str()
            .is_some_and(|name| name.starts_with(DRAFT[0]) && name.ends_with(DRAFT[1]));
        if is_draft
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::options().write(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Makes a draft, locked for as long as this run has it.
fn create(draft: &Path) -> io::Result<File> {
    // Opened here so that it gets the usual permissions, not a temporary file's private ones.
    let file = File::options().read(true).write(true).create_new(true).open(draft)?;
    // Where there are no locks, no other run can take one either, so none removes it.
    _ = file.lock();
    // Another run may have swept it away before it was locked. This error has a new name tried.
    if draft.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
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
        claims::write(path).map_err(Failure::in_file(path))?;
        sweep(folder);
        let file = Builder::new().prefix(DRAFT[0]).suffix(DRAFT[1]).make_in(folder, create);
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

    /// What has been written, to be read from its start.
    pub fn written(&self) -> io::Result<&File> {
        let mut file = self.file.as_file();
        file.rewind().map(|()| file)
    }

    pub fn finish(self) -> Outcome {
        claims::release(&self.path);
        self.file
            .persist(&self.target)
            .map(drop)
            .map_err(|failed| Failure::at(self.path.display(), failed.error))
    }
}
