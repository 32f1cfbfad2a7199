//! Where each package keeps each platform's library.

use std::collections::BTreeMap;
use std::fs;

use super::fat;
use super::target::Target;
use crate::files::{named, read, root, write};
use crate::{Result, meta};

/// Files by their paths, which have forward slashes.
pub type Files = BTreeMap<String, Vec<u8>>;

pub const HEADERS: [&str; 3] = ["cutfill.h", "cutfill.hpp", "cutfill_server.hpp"];
pub const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];
pub const UNREAL_LIBRARY: &str = "unreal/Cutfill/Source/ThirdParty/CutfillLibrary";

/// A native plug-in, in Unity's words.
pub struct Plugin {
    pub folder: &'static str,
    /// Its group of build targets, and the one in that.
    pub player: &'static str,
    pub cpu: &'static str,
    /// The system whose editor loads it. Without one, it is linked statically.
    pub editor: Option<&'static str>,
}

pub struct Platform {
    pub target: &'static str,
    unity: Option<Plugin>,
    /// As `CutfillLibrary.Build.cs` looks for it.
    unreal: Option<&'static str>,
}

const fn plugin(
    [folder, player, cpu]: [&'static str; 3],
    editor: Option<&'static str>,
) -> Option<Plugin> {
    Some(Plugin { folder, player, cpu, editor })
}

const WINDOWS: [&str; 3] = ["Windows", "Standalone: Win64", "x86_64"];
const MACOS: [&str; 3] = ["macOS", "Standalone: OSXUniversal", "AnyCPU"];
pub const WASM: &str = "wasm32-unknown-unknown";

pub const PLATFORMS: [Platform; 9] = [
    Platform {
        target: "x86_64-pc-windows-msvc",
        unity: plugin(WINDOWS, Some("Windows")),
        unreal: Some("Win64"),
    },
    Platform {
        target: "x86_64-pc-windows-gnu",
        unity: plugin(WINDOWS, Some("Windows")),
        unreal: None,
    },
    Platform {
        target: "aarch64-apple-darwin",
        unity: plugin(MACOS, Some("OSX")),
        unreal: Some("Mac-arm64"),
    },
    Platform {
        target: "x86_64-apple-darwin",
        unity: plugin(MACOS, Some("OSX")),
        unreal: Some("Mac-x64"),
    },
    Platform {
        target: "x86_64-unknown-linux-gnu",
        unity: plugin(["Linux", "Standalone: Linux64", "x86_64"], Some("Linux")),
        unreal: Some("Linux"),
    },
    Platform { target: "aarch64-unknown-linux-gnu", unity: None, unreal: Some("LinuxArm64") },
    Platform {
        target: "aarch64-linux-android",
        unity: plugin(["Android", "Android: Android", "ARM64"], None),
        unreal: Some("Android"),
    },
    Platform {
        target: "aarch64-apple-ios",
        unity: plugin(["iOS", "iPhone: iOS", "ARM64"], None),
        unreal: Some("IOS"),
    },
    Platform { target: WASM, unity: None, unreal: None },
];

/// One of a target's libraries, if it has been built.
fn built(target: &Target, name: &str) -> Result<Option<Vec<u8>>> {
    let path = target.folder()?.join(name);
    path.exists().then(|| read(&path)).transpose()
}

/// The shared library that a package takes. A universal Mac program loads only one that has both processors.
fn shared(target: &Target) -> Result<Option<Vec<u8>>> {
    let name = target.shared_library()[0];
    if !target.is("darwin") {
        return built(target, name);
    }
    let macs = PLATFORMS.iter().map(|own| Target(own.target.into())).filter(|own| own.is("darwin"));
    let thin: Result<Vec<_>> = macs.filter_map(|own| built(&own, name).transpose()).collect();
    Ok(Some(thin?).filter(|thin| !thin.is_empty()).map(|thin| fat::join(&thin)))
}

fn add_for_unity(target: &Target, plugin: &Plugin, files: &mut Files) -> Result {
    let (name, library) = match target.static_library().filter(|_| plugin.editor.is_none()) {
        Some(name) => (name, built(target, name)?),
        None => (target.shared_library()[0], shared(target)?),
    };
    let Some(library) = library else {
        let variable = target.linker_variable();
        println!(
            "{}: Unity needs a shared library; run this on that system, or set {variable}",
            target.0
        );
        return Ok(());
    };
    let folder = format!("unity/Plugins/{}", plugin.folder);
    files.extend(meta::of_plugin(&folder, name, plugin));
    files.insert(format!("{folder}/{name}"), library);
    Ok(())
}

/// The static library is for a packaged game, and the shared one for the editor.
fn add_for_unreal(target: &Target, folder: &str, files: &mut Files) -> Result {
    let mut add = |folder: &str, name: &str, library: Option<Vec<u8>>| {
        files.extend(library.map(|bytes| (format!("{UNREAL_LIBRARY}/lib/{folder}/{name}"), bytes)));
    };
    if let Some(name) = target.static_library() {
        add(folder, name, built(target, name)?);
    }
    let (names, folder) =
        (target.shared_library(), if target.is("darwin") { "Mac" } else { folder });
    add(folder, names[0], shared(target)?);
    for name in &names[1..] {
        add(folder, name, built(target, name)?);
    }
    Ok(())
}

/// All that the packages hold beside their sources, from what has been built for some targets.
pub fn files(targets: &[Target]) -> Result<Files> {
    let mut files = Files::new();
    // Unity passes over a folder whose name ends in a tilde.
    for package in ["js", "unity/Licenses~", "unreal/Cutfill"] {
        for name in LICENCES {
            files.insert(format!("{package}/{name}"), read(&root().join(name))?);
        }
    }
    for name in HEADERS {
        let header = read(&root().join("include").join(name))?;
        files.insert(format!("{UNREAL_LIBRARY}/include/{name}"), header);
    }
    // Last to first, so that of two libraries for Windows, MSVC's stays.
    for platform in PLATFORMS.iter().rev() {
        let Some(target) = targets.iter().find(|own| own.0 == platform.target) else { continue };
        platform.unity.iter().try_for_each(|plugin| add_for_unity(target, plugin, &mut files))?;
        platform.unreal.iter().try_for_each(|folder| add_for_unreal(target, folder, &mut files))?;
        if platform.target == WASM {
            files.extend(shared(target)?.map(|module| ("js/cutfill.wasm".into(), module)));
        }
    }
    Ok(files)
}

/// Puts those files into the packages of this repository, and says where the libraries went.
pub fn fill(targets: &[Target]) -> Result {
    // Earlier releases put a thin library in each of these, which would clash with the universal one.
    for old in ["macOS-arm64", "macOS-x64"].map(|name| root().join("unity/Plugins").join(name)) {
        if old.exists() {
            named(
                &old,
                fs::remove_dir_all(&old).and_then(|()| fs::remove_file(old.with_extension("meta"))),
            )?;
        }
    }
    for (path, bytes) in files(targets)? {
        write(&root().join(&path), &bytes)?;
        if [".a", ".so", ".dll", ".lib", ".dylib", ".wasm"].iter().any(|end| path.ends_with(end)) {
            println!("  and {path}");
        }
    }
    Ok(())
}
