//! Packs the JSON that the library embeds. As it is, it would be half of the library's size.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};

const RECORDS: &str = "golden/records";
const SCHEMA: &str = "src/recipe/expanded_schema.json";

/// Packs the lines of `source` that it `keeps`, as `target`.
fn pack(source: &Path, keeps: fn(&&str) -> bool, target: &Path) -> io::Result<()> {
    // JSON has no line breaks inside its strings, so this changes no value.
    let text: String = fs::read_to_string(source)?.lines().map(str::trim).filter(keeps).collect();
    let mut options = LzmaOptions::with_preset(4);
    options.dict_size = text.len().next_power_of_two().max(4096) as u32;
    let mut packer = LzmaWriter::new_use_header(Vec::new(), &options, Some(text.len() as u64))?;
    packer.write_all(text.as_bytes())?;
    fs::write(target.with_extension("lzma"), packer.finish()?)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={RECORDS}\ncargo::rerun-if-changed={SCHEMA}");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    for record in fs::read_dir(RECORDS)? {
        let record = record?;
        pack(&record.path(), |_| true, &folder.join(record.file_name()))?;
    }
    pack(Path::new(SCHEMA), |_| true, &folder.join("expanded_schema"))?;
    // Every recipe is checked against this one, so it is kept small.
    let is_rule = |line: &&str| !(line.starts_with(r#""description": ""#) && line.ends_with(','));
    pack(Path::new(SCHEMA), is_rule, &folder.join("bare_schema"))
}
