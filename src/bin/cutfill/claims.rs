//! Which files this run reads and writes, so that no output destroys an input.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::Mutex;

#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Read,
    Written,
    /// The verb is meant to write a new version of it.
    Replaced,
}

static CLAIMS: Mutex<BTreeMap<PathBuf, Claim>> = Mutex::new(BTreeMap::new());

/// One name for a file, whatever links lead to it, and whether or not it exists.
pub fn identity(path: &Path) -> PathBuf {
    let whole = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let in_folder = || Some(fs::canonicalize(whole.parent()?).ok()?.join(whole.file_name()?));
    fs::canonicalize(&whole).ok().or_else(in_folder).unwrap_or(whole)
}

fn claim(path: &Path, wanted: Claim) -> io::Result<()> {
    let mut claims = CLAIMS.lock().expect("no holder panics");
    match (claims.get(&identity(path)), wanted) {
        (None, _) => _ = claims.insert(identity(path), wanted),
        (Some(Claim::Replaced), _) | (Some(Claim::Read), Claim::Read) => {}
        (Some(Claim::Written), Claim::Written) => {
            return Err(io::Error::other("is given for two outputs; choose another name"));
        }
        _ => {
            return Err(io::Error::other(
                "is both an input and an output; choose another name for the output",
            ));
        }
    }
    Ok(())
}

pub fn read(path: &Path) -> io::Result<()> {
    // A file that is not there has a better error of its own.
    if path.exists() { claim(path, Claim::Read) } else { Ok(()) }
}

pub fn write(path: &Path) -> io::Result<()> {
    claim(path, Claim::Written)
}

/// Forgets an output that is done, as a range of tiles has millions.
pub fn release(path: &Path) {
    CLAIMS.lock().expect("no holder panics").remove(&identity(path));
}

/// Lets `output` take the place of `input`, if the two are one file. Call it before either is used.
pub fn allow_in_place(input: Option<&Path>, output: Option<&Path>) {
    if let Some(path) =
        input.map(identity).filter(|path| Some(path) == output.map(identity).as_ref())
    {
        CLAIMS.lock().expect("no holder panics").insert(path, Claim::Replaced);
    }
}
