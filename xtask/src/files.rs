//! Files, with errors that name them.

use std::fs;
use std::path::Path;

use crate::Result;

/// The repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is a folder of it")
}

pub fn named<T>(path: &Path, result: std::io::Result<T>) -> Result<T> {
    result.map_err(|error| format!("{}: {error}", path.display()))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    named(path, fs::read(path))
}

#[cfg(feature = "generate")]
pub fn read_text(path: &Path) -> Result<String> {
    named(path, fs::read_to_string(path))
}

/// The 128-bit FNV-1a hash.
pub fn checksum(text: &str) -> u128 {
    let (basis, prime) = (0x6c62_272e_07bb_0142_62b8_2175_6295_c58d_u128, (1 << 88) + 0x13b);
    text.bytes().fold(basis, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(prime))
}

/// Leaves a file that is already right alone, so that no engine imports it again. Any other is
/// replaced and not written over, as a running editor may have it mapped.
pub fn write(path: &Path, bytes: &[u8]) -> Result {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let mut unfinished = path.as_os_str().to_owned();
    unfinished.push(format!(".{}.tmp", std::process::id()));
    let written = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = written.and_then(|()| fs::write(&unfinished, bytes));
    named(path, written.and_then(|()| fs::rename(&unfinished, path)))
}

pub fn copy_into(folder: &Path, file: &Path) -> Result {
    write(&folder.join(file.file_name().unwrap_or_default()), &read(file)?)
}
