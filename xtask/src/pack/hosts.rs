//! Where each package keeps each platform's library.

use super::build::Built;
use super::target::Target;
use crate::files::{copy_into, root};
use crate::{Result, meta};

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
const WASM: &str = "wasm32-unknown-unknown";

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
        unity: plugin(["macOS-arm64", "Standalone: OSXUniversal", "ARM64"], Some("OSX")),
        unreal: Some("Mac-arm64"),
    },
    Platform {
        target: "x86_64-apple-darwin",
        unity: plugin(["macOS-x64", "Standalone: OSXUniversal", "x86_64"], Some("OSX")),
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

/// Copies what was `built` into each package that takes it, and says where.
pub fn fill(target: &Target, built: &Built) -> Result {
    let Some(platform) = PLATFORMS.iter().find(|platform| platform.target == target.0) else {
        return Ok(());
    };
    let put = |folder: String, file| {
        println!("  and {folder}");
        copy_into(&root().join(folder), file)
    };
    // Unity passes over a folder whose name ends in a tilde.
    for package in ["js", "unity/Licenses~", "unreal/Cutfill"] {
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            copy_into(&root().join(package), &root().join(licence))?;
        }
    }
    if let Some(plugin) = &platform.unity {
        match plugin.editor.map_or(&built.static_library, |_| &built.shared_library) {
            Some(file) => {
                let folder = format!("unity/Plugins/{}", plugin.folder);
                meta::write_for_plugin(&folder, file, plugin)?;
                put(folder, file)?;
            }
            None => println!(
                "  but not unity, which needs a shared library: run this on that system, or set {}",
                target.linker_variable()
            ),
        }
    }
    if let (Some(folder), Some(file)) = (platform.unreal, &built.static_library) {
        let module = "unreal/Cutfill/Source/ThirdParty/CutfillLibrary";
        put(format!("{module}/lib/{folder}"), file)?;
        for header in ["include/cutfill.h", "include/cutfill.hpp", "include/cutfill_server.hpp"] {
            copy_into(&root().join(module).join("include"), &root().join(header))?;
        }
    }
    if let (WASM, Some(file)) = (platform.target, &built.shared_library) {
        put("js".into(), file)?;
    }
    Ok(())
}
