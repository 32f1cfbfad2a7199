//! What is made from this crate's exports is current, and the ABI has only grown.
//!
//! `CUTFILL_UPDATE=1` rewrites the header and the declarations for C# and JavaScript.
//! `CUTFILL_RENEW_ABI=1` also makes today's ABI the baseline.

mod baseline;
mod csharp;
mod javascript;
mod model;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use model::Abi;

static MADE: LazyLock<(String, Abi)> = LazyLock::new(|| {
    let config = cbindgen::Config::from_file(path("ffi/cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config).with_src(path("ffi/src/lib.rs"));
    let (bindings, mut header) = (builder.generate().unwrap(), Vec::new());
    bindings.write(&mut header);
    (String::from_utf8(header).unwrap(), Abi::new(&bindings))
});

fn path(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(file)
}

fn is_current(file: &str, made: &str) {
    if env::var_os("CUTFILL_UPDATE").is_some() {
        fs::write(path(file), made).unwrap();
    }
    let committed = fs::read_to_string(path(file)).unwrap();
    assert!(committed == made, "{file}: run the tests with CUTFILL_UPDATE=1");
}

#[test]
fn the_header_is_current() {
    is_current("include/cutfill.h", &MADE.0);
}

#[test]
fn the_declarations_for_csharp_are_current() {
    is_current("unity/Runtime/Core/Native.g.cs", &csharp::imports(&MADE.1));
    is_current("unity/Runtime/Core/Types.g.cs", &csharp::types(&MADE.1));
}

#[test]
fn the_declarations_for_javascript_are_current() {
    is_current("js/src/abi.generated.js", &javascript::declarations(&MADE.1));
}

#[test]
fn every_wrapper_offers_every_function() {
    let sources = |folder: &str| -> String {
        let files = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().path());
        let is_made = |name: &str| name.contains(".g.") || name.contains(".generated.");
        let files = files.filter(|file| !is_made(file.file_name().unwrap().to_str().unwrap()));
        files.map(|file| fs::read_to_string(file).unwrap()).collect()
    };
    let cpp = ["cutfill.hpp", "cutfill_server.hpp"]
        .map(|name| fs::read_to_string(path("include").join(name)).unwrap())
        .concat();
    // wasm has no threads. In JavaScript, defaults and freeing follow from the declarations.
    let implied = ["cutfill_pool_", "_default", "_free"];
    for (wrapper, source, implied) in [
        ("C++", cpp, &[][..]),
        ("C#", sources("unity/Runtime/Core"), &[]),
        ("JavaScript", sources("js/src"), &implied),
    ] {
        let words: Vec<_> = source.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let names = MADE.1.functions.iter().map(|function| function.name.as_str());
        let is_missing =
            |name: &&str| !words.contains(name) && !implied.iter().any(|part| name.contains(part));
        assert_eq!(names.filter(is_missing).collect::<Vec<_>>(), [""; 0], "{wrapper} lacks these");
    }
}

#[test]
fn the_abi_has_only_grown_since_the_baseline() {
    if env::var_os("CUTFILL_RENEW_ABI").is_some() {
        fs::write(path("ffi/baseline/abi.txt"), baseline::facts(&MADE.1)).unwrap();
        fs::write(path("ffi/baseline/cutfill.h"), &MADE.0).unwrap();
    }
    let recorded = fs::read_to_string(path("ffi/baseline/abi.txt")).unwrap();
    assert!(recorded.lines().count() > 200);
    assert_eq!(baseline::broken(&recorded, &MADE.1), [""; 0], "these no longer hold");
}
