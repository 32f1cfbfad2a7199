//! Unity's `.meta` files. It ignores an asset without one in a package that it cannot write to.

use std::path::Path;

use crate::Result;
use crate::files::{root, write};
use crate::pack::hosts::Plugin;

/// The asset's id is the 128-bit FNV-1a hash of its path, so every build gives the same.
fn head(asset: &str) -> String {
    let (basis, prime) = (0x6c62_272e_07bb_0142_62b8_2175_6295_c58d_u128, (1 << 88) + 0x13b);
    let hash =
        asset.bytes().fold(basis, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(prime));
    format!("fileFormatVersion: 2\nguid: {hash:032x}\n")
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

/// For `library`, once it is in `folder`, and for the folders above it.
pub fn write_for_plugin(folder: &str, library: &Path, plugin: &Plugin) -> Result {
    let file = format!("{folder}/{}", library.file_name().unwrap_or_default().display());
    let metas = [
        ("unity/Plugins", for_folder("unity/Plugins")),
        (folder, for_folder(folder)),
        (&file, for_plugin(&file, plugin)),
    ];
    metas
        .iter()
        .try_for_each(|(asset, text)| write(&root().join(format!("{asset}.meta")), text.as_bytes()))
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use super::*;

    /// Returns how many assets there are. `CUTFILL_UPDATE=1` writes the files that are missing.
    fn check(folder: &str) -> usize {
        let entries = fs::read_dir(root().join(folder)).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        // `cargo pack` writes those, and may be doing so now.
        let names = names.filter(|name| !name.starts_with("Plugins"));
        let count = |name: String| {
            let asset = format!("{folder}/{name}");
            if let Some(owner) = asset.strip_suffix(".meta") {
                assert!(root().join(owner).exists(), "{asset} is left over");
                return 0;
            }
            let (is_folder, meta) =
                (root().join(&asset).is_dir(), root().join(asset.clone() + ".meta"));
            if name.starts_with('.') || name.ends_with('~') {
                return 0;
            }
            if !meta.exists() && env::var_os("CUTFILL_UPDATE").is_some() {
                fs::write(&meta, if is_folder { for_folder(&asset) } else { head(&asset) })
                    .unwrap();
            }
            assert!(meta.exists(), "{asset} has no .meta; run the tests with CUTFILL_UPDATE=1");
            1 + if is_folder { check(&asset) } else { 0 }
        };
        names.map(count).sum()
    }

    #[test]
    fn every_asset_of_the_unity_package_has_one() {
        assert!(check("unity") > 10 && check("unity/Samples~/Railway") > 0);
    }
}
