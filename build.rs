//! Finds the golden records, and packs them and the schema for the library to embed. As plain
//! text they would be half of the library's size.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};

const RECORDS: &str = "golden/records";
const SCHEMA: &str = "src/recipe/expanded_schema.json";

/// Packs the JSON file `source` into `folder`, and returns its name without the extension.
fn pack(source: &Path, folder: &Path) -> io::Result<String> {
    // JSON has no line breaks inside its strings, so this changes no value.
    let text: String = fs::read_to_string(source)?.lines().map(str::trim).collect();
    let mut options = LzmaOptions::with_preset(4);
    options.dict_size = text.len().next_power_of_two().max(4096) as u32;
    let mut packer = LzmaWriter::new_use_header(Vec::new(), &options, Some(text.len() as u64))?;
    packer.write_all(text.as_bytes())?;
    let name = source.file_stem().unwrap_or_default().display().to_string();
    fs::write(folder.join(format!("{name}.lzma")), packer.finish()?)?;
    Ok(name)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={RECORDS}\ncargo::rerun-if-changed={SCHEMA}");
    // A short name for the feature, as nearly every key of a recipe has an attribute that tests it.
    if env::var_os("CARGO_FEATURE_SCHEMA_SOURCE").is_some() {
        println!("cargo::rustc-cfg=schema");
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    pack(Path::new(SCHEMA), &folder)?;

    let mut entries = Vec::new();
    for record in fs::read_dir(RECORDS)? {
        let path = record?.path();
        // An editor or a file manager may leave other files there.
        if path.extension().is_some_and(|extension| extension == "json") {
            let name = pack(&path, &folder)?;
            entries.push(format!("({name:?}, packed!({name:?}))"));
        }
    }
    entries.sort();
    fs::write(folder.join("records.rs"), format!("[{}]", entries.join(", ")))
}
