//! Unity's `.meta` files. It ignores an asset without one in a package that it cannot write to.

#[cfg(feature = "generate")]
use std::path::Path;

use crate::files::checksum;
use crate::pack::hosts::Plugin;
#[cfg(feature = "generate")]
use crate::{Result, files::root};

/// The asset's id is the checksum of its path, so every build gives the same.
fn head(asset: &str) -> String {
    format!("fileFormatVersion: 2\nguid: {:032x}\n", checksum(asset))
}

fn for_folder(asset: &str) -> String {
    head(asset) + "folderAsset: yes\n"
}

fn for_plugin(asset: &str, plugin: &Plugin) -> String {
    let entry = |platform: &str, enabled: bool, settings: &[(&str, &str)]| {
        let lines: String =
            settings.iter().map(|(key, value)| format!("\n        {key}: {value}")).collect();
        format!(
            "  - first:\n      {platform}\n    second:\n      enabled: {}\n      settings:{}\n",
            u8::from(enabled),
            if lines.is_empty() { " {}" } else { &lines }
        )
    };
    let (cpu, system) = (("CPU", plugin.cpu), ("OS", plugin.editor.unwrap_or("AnyOS")));
    let editor = [cpu, ("DefaultValueInitialized", "true"), system];
    [
        head(asset),
        "PluginImporter:\n  serializedVersion: 2\n  isPreloaded: 0\n  platformData:\n".into(),
        entry("Any: ", false, &[]),
        entry("Editor: Editor", plugin.editor.is_some(), &editor),
        entry(plugin.player, true, &[cpu]),
    ]
    .concat()
}

/// The paths and the bytes of those for a `library` in a `folder`, and for the folders above it.
pub fn of_plugin(folder: &str, library: &str, plugin: &Plugin) -> [(String, Vec<u8>); 3] {
    let file = format!("{folder}/{library}");
    let metas = [
        ("unity/Plugins", for_folder("unity/Plugins")),
        (folder, for_folder(folder)),
        (&file, for_plugin(&file, plugin)),
    ];
    metas.map(|(asset, text)| (format!("{asset}.meta"), text.into_bytes()))
}

/// The path and the text of each `.meta` file that the Unity package lacks. One that exists is
/// never written again, as users' scenes refer to the id in it.
#[cfg(feature = "generate")]
pub fn missing() -> Result<Vec<(String, String)>> {
    let mut metas = Vec::new();
    // Unity passes over `Samples~`, but a user can import a sample from it.
    for folder in ["unity", "unity/Samples~/Railway"] {
        find_missing(root(), folder, &mut metas)?;
    }
    Ok(metas)
}

#[cfg(feature = "generate")]
fn find_missing(root: &Path, folder: &str, metas: &mut Vec<(String, String)>) -> Result {
    use crate::files::named;

    let path = root.join(folder);
    for entry in named(&path, path.read_dir())? {
        let name = named(&path, entry)?.file_name().to_string_lossy().into_owned();
        // Unity ignores the first two kinds. `cargo pack` writes the third, and may be doing so now.
        if name.starts_with('.') || name.ends_with('~') || name.starts_with("Plugins") {
            continue;
        }
        let asset = format!("{folder}/{name}");
        if let Some(owner) = asset.strip_suffix(".meta") {
            if !root.join(owner).exists() {
                return Err(format!("{asset}: is left over; delete it, or move it with its file"));
            }
            continue;
        }
        let is_folder = root.join(&asset).is_dir();
        let meta = format!("{asset}.meta");
        if !root.join(&meta).exists() {
            metas.push((meta, if is_folder { for_folder(&asset) } else { head(&asset) }));
        }
        if is_folder {
            find_missing(root, &asset, metas)?;
        }
    }
    Ok(())
}

#[cfg(feature = "generate")]
#[test]
fn only_missing_files_are_made_and_a_leftover_is_refused() {
    let root = tempfile::tempdir().unwrap();
    let add = |path: &str| crate::files::write(&root.path().join(path), b"").unwrap();
    for path in ["unity/Old.cs", "unity/Old.cs.meta", "unity/New/New.cs", "unity/Tests~/Api.cs"] {
        add(path);
    }
    let mut metas = Vec::new();
    find_missing(root.path(), "unity", &mut metas).unwrap();
    let paths: Vec<_> = metas.iter().map(|(path, _)| path.as_str()).collect();
    assert_eq!(paths, ["unity/New.meta", "unity/New/New.cs.meta"]);
    add("unity/Gone.cs.meta");
    assert!(find_missing(root.path(), "unity", &mut metas).unwrap_err().contains("left over"));
}
