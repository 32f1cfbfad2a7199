//! The imports in `src/` point one way, so that each module can be understood from those before it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// A module may import only those before it. docs/architecture.md shows the same order.
const ORDER: [&str; 24] = [
    "error", "budget", "packed", "text", "typed", "untyped", "setters", "version", "math", "route",
    "terrain", "recipe", "plan", "world", "place", "mesh", "query", "change", "sim", "check",
    "formats", "import", "golden", "bin",
];

/// The Rust files at `path`, or anywhere below it.
fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|own| own == "rs") => vec![path.into()],
        Err(_) => Vec::new(),
    }
}

/// The first name of each path that begins with `prefix`, as `a` and `b` in `crate::{a::X, b}`.
/// Comments do not count.
fn named_after(prefix: &str, source: &str) -> Vec<String> {
    let code: Vec<_> = source.lines().map(|line| line.split("//").next().unwrap()).collect();
    let first_word = |path: &str| {
        path.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
    };
    let code = code.join("\n");
    let paths = code.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(first_word).collect()
}

/// What `source` imports that `module` may not. A name that `lib.rs` exports again is among those,
/// as it would hide where it comes from.
fn wrong_imports(module: &str, source: &str) -> Vec<String> {
    let allowed = &ORDER[..=ORDER.iter().position(|own| *own == module).unwrap()];
    let mut names = named_after("crate::", source);
    names.retain(|name| !allowed.contains(&name.as_str()));
    names
}

/// The modules and the files directly in `folder`, each with its source.
fn parts(folder: &Path) -> BTreeMap<String, String> {
    let part = |path: PathBuf| {
        let source = files(&path).iter().map(|file| fs::read_to_string(file).unwrap()).collect();
        (path.file_stem().unwrap().to_str().unwrap().to_owned(), source)
    };
    fs::read_dir(folder).unwrap().map(|entry| part(entry.unwrap().path())).collect()
}

#[test]
fn each_module_imports_only_those_before_it() {
    let mut modules = parts(Path::new(SOURCE));
    // The command is a crate of its own, and sees only the public API.
    modules.retain(|name, _| name != "lib" && name != "bin");
    for (module, source) in &modules {
        assert!(ORDER.contains(&module.as_str()), "give `{module}` its place in the order");
        assert_eq!(wrong_imports(module, source), [""; 0], "`{module}` may not import these");
    }
    assert_eq!(modules.len(), ORDER.len() - 1);
}

/// The parts that are in a circle of imports, or that import one.
fn in_circles(parts: &BTreeMap<String, String>) -> Vec<&String> {
    let imports = |name: &String, other: &String| {
        let named = ["super::", "crate::mesh::"].map(|prefix| named_after(prefix, &parts[name]));
        name != other && named.concat().contains(other)
    };
    let mut left: Vec<_> = parts.keys().collect();
    while let Some(n) = left.iter().position(|name| !left.iter().any(|other| imports(name, other)))
    {
        left.remove(n);
    }
    left
}

#[test]
fn the_files_of_mesh_form_no_circle() {
    let parts = parts(&Path::new(SOURCE).join("mesh"));
    assert!(parts.len() > 20);
    assert_eq!(in_circles(&parts), [""; 0]);
}

#[test]
fn a_planted_import_is_caught() {
    let source = "use crate::{math::Rect, recipe::Limits}; // crate::sim\nfn f(_: crate::World) {}";
    assert_eq!(wrong_imports("route", source), ["recipe", "World"]);

    let parts = [("a", "use super::b::B;"), ("b", "use super::{a, c};"), ("c", "use super::Mesh;")];
    let parts = parts.map(|(name, source)| (name.to_owned(), source.to_owned())).into();
    assert_eq!(in_circles(&parts), ["a", "b"]);
}
