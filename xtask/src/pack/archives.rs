//! `cargo archives`: the files of a release, for people who have no Rust.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use flate2::{Compression, write::GzEncoder};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::build::{self, Settings};
use super::hosts::{self, Files, HEADERS, LICENCES, PLATFORMS, UNREAL_LIBRARY, WASM};
use super::target::Target;
use crate::Result;
use crate::files::{named, read, root, write};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const USAGE: &str = "\
Usage: cargo archives [--built]

Builds the `dist` libraries of every target that rustup has installed, and writes Unity's package,
Unreal's plugin, the C SDK and npm's package into target/archives. npm's needs Node.js and the
target wasm32-unknown-unknown.

  --built  Builds nothing, and takes the libraries that `cargo pack` has left in target/pack.";

pub fn run(words: &[&str]) -> Result {
    let all = PLATFORMS.iter().map(|own| Target(own.target.into()));
    let targets: Vec<_> = match words {
        [] => all.filter(is_installed).collect(),
        ["--built"] => all.filter(|own| own.folder().is_ok_and(|folder| folder.exists())).collect(),
        ["--help" | "-h"] => {
            println!("{USAGE}");
            return Ok(());
        }
        _ => return Err(format!("{}: is unknown; see --help", words.join(" "))),
    };
    if targets.is_empty() {
        return Err("no target of the packages has a library; see `cargo pack --help`".into());
    }
    for target in targets.iter().filter(|_| words.is_empty()) {
        build::build(target, &Target::host()?, &Settings::default(), &target.folder()?)?;
    }

    let folder = build::target_folder()?.join("archives");
    named(&folder, fs::create_dir_all(&folder))?;
    let mut files = hosts::files(&targets)?;
    ["unity", "unreal/Cutfill"].iter().try_for_each(|package| add_sources(package, &mut files))?;
    let save = |name: String, files: Files, writer: fn(File, Files) -> io::Result<()>| {
        let path = folder.join(name);
        println!("{}", path.display());
        named(&path, File::create(&path).and_then(|file| writer(file, files)))
    };
    // Unity takes npm's layout, in which the one folder is called `package`.
    save(format!("cutfill-unity-{VERSION}.tgz"), moved(&files, "unity/", "package/"), write_tar)?;
    save(format!("cutfill-unreal-{VERSION}.zip"), moved(&files, "unreal/", ""), write_zip)?;
    save(format!("cutfill-c-{VERSION}.zip"), moved(&sdk(&targets)?, "", "cutfill/"), write_zip)?;
    if !files.contains_key("js/cutfill.wasm") {
        println!("but not npm's package: run `rustup target add {WASM}`");
        return Ok(());
    }
    for (path, bytes) in moved(&files, "js/", "js/") {
        write(&root().join(path), &bytes)?;
    }
    pack_for_npm(&folder)
}

fn is_installed(target: &Target) -> bool {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let output = rustc.args(["--print", "target-libdir", "--target", &target.0]).output();
    output.is_ok_and(|own| Path::new(String::from_utf8_lossy(&own.stdout).trim()).is_dir())
}

/// Adds a folder's files, but for its tests, and for what `cargo pack` or an editor has put there.
fn add_sources(folder: &str, files: &mut Files) -> Result {
    const LEFT_OUT: [&str; 6] =
        ["Tests~", "Plugins", "Plugins.meta", "Licenses~", "Binaries", "Intermediate"];
    let path = root().join(folder);
    for entry in named(&path, path.read_dir())? {
        let name = named(&path, entry)?.file_name().to_string_lossy().into_owned();
        let own = format!("{folder}/{name}");
        if name.starts_with('.')
            || LEFT_OUT.contains(&&*name)
            || own == format!("{UNREAL_LIBRARY}/lib")
        {
            continue;
        }
        if root().join(&own).is_dir() {
            add_sources(&own, files)?;
        } else if !files.contains_key(&own) {
            files.insert(own.clone(), read(&root().join(own))?);
        }
    }
    Ok(())
}

/// The files whose paths begin with `from`, with `to` in its place.
fn moved(files: &Files, from: &str, to: &str) -> Files {
    let within = files.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(from)?, bytes)));
    within.map(|(rest, bytes)| (format!("{to}{rest}"), bytes.clone())).collect()
}

fn sdk(targets: &[Target]) -> Result<Files> {
    let mut files = Files::new();
    let headers = HEADERS.map(|name| format!("include/{name}"));
    let others = ["cmake/cutfill-targets.cmake", "examples/height.c"];
    for path in headers.iter().map(String::as_str).chain(LICENCES).chain(others) {
        files.insert(path.into(), read(&root().join(path))?);
    }
    files
        .insert("cmake/cutfill-config.cmake".into(), read(&root().join("cmake/sdk-config.cmake"))?);
    let version =
        include_str!("../../../cmake/sdk-config-version.cmake").replace("@VERSION@", VERSION);
    files.insert("cmake/cutfill-config-version.cmake".into(), version.into());
    for target in targets.iter().filter(|own| own.0 != WASM) {
        for name in target.shared_library().iter().copied().chain(target.static_library()) {
            let path = target.folder()?.join(name);
            if path.exists() {
                files.insert(format!("lib/{}/{name}", target.0), read(&path)?);
            }
        }
    }
    Ok(files)
}

fn write_tar(file: File, files: Files) -> io::Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    for (path, bytes) in files {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, path, &bytes[..])?;
    }
    archive.into_inner()?.finish().map(drop)
}

fn write_zip(file: File, files: Files) -> io::Result<()> {
    let mut archive = ZipWriter::new(file);
    for (path, bytes) in files {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish().map(drop)?)
}

/// npm writes the package's types first, with the TypeScript of this repository's lock file.
fn pack_for_npm(folder: &Path) -> Result {
    let npm = |words: &[&str]| {
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        let status = npm.args(words).current_dir(root()).stdout(Stdio::null()).status();
        let has_worked = status.map_err(|error| format!("npm: {error}"))?.success();
        has_worked.then_some(()).ok_or(format!("npm {}: failed", words[0]))
    };
    if !root().join("node_modules/typescript").exists() {
        npm(&["ci"])?;
    }
    npm(&["pack", "--loglevel=error", "--pack-destination", &folder.to_string_lossy(), "./js"])?;
    println!("{}", folder.join(format!("cutfill-{VERSION}.tgz")).display());
    Ok(())
}
