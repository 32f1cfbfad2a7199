//! The ABI of each release, kept for good in `ffi/baseline/VERSION`.
//!
//! A baseline holds that release's header, its facts, and a client that was built against it.
//! `ffi/baseline/released.txt` lists each baseline with a checksum, so that one that has been
//! deleted or edited is noticed.

use std::path::Path;

use super::model::Abi;
use super::{Exports, facts};
use crate::Result;
use crate::files::{checksum, copy_into, read_text, root, write};

const FOLDER: &str = "ffi/baseline";
const LIST: &str = "released.txt";

struct Baseline {
    version: u32,
    facts: String,
}

/// A baseline's line in the list.
fn entry(version: u32, facts: &str, header: &str) -> String {
    format!("{version} {:032x}", checksum(&format!("{facts}{header}")))
}

/// Every baseline, from the oldest to the newest.
fn read_all(folder: &Path) -> Result<Vec<Baseline>> {
    let mut baselines = Vec::new();
    for line in read_text(&folder.join(LIST))?.lines() {
        let version = line.split(' ').next().and_then(|word| word.parse::<u32>().ok());
        let version = version.ok_or(format!("{LIST}: `{line}` does not begin with a version"))?;
        let kept = folder.join(version.to_string());
        let facts = read_text(&kept.join("abi.txt"))?;
        if entry(version, &facts, &read_text(&kept.join("cutfill.h"))?) != line {
            return Err(format!("{}: has been edited; restore it from git", kept.display()));
        }
        baselines.push(Baseline { version, facts });
    }
    Ok(baselines)
}

/// Checks that `abi` keeps every baseline, and returns the newest one's version.
fn check_in(folder: &Path, abi: &Abi) -> Result<u32> {
    let baselines = read_all(folder)?;
    let now = facts::list(abi);
    for Baseline { version, facts } in &baselines {
        let broken = facts::missing(facts, &now);
        if !broken.is_empty() {
            let broken = broken.join("\n");
            return Err(format!("ABI {version} is released, and these no longer hold:\n{broken}"));
        }
    }
    let newest = baselines.last().ok_or(format!("{LIST}: is empty"))?;
    let added = facts::missing(&now, &newest.facts);
    let least_version = newest.version + u32::from(!added.is_empty());
    if abi.version() < least_version {
        let released = newest.version;
        return Err(format!(
            "ABI {released} is released, so raise CUTFILL_ABI_VERSION to {least_version}. \
             Added since:\n{}",
            added.join("\n")
        ));
    }
    Ok(newest.version)
}

fn add_in(folder: &Path, exports: &Exports) -> Result {
    let newest = check_in(folder, &exports.abi)?;
    let version = exports.abi.version();
    let kept = folder.join(version.to_string());
    if kept.exists() {
        return Err(format!("{}: exists, and a baseline is never replaced", kept.display()));
    }
    let facts = facts::list(&exports.abi);
    write(&kept.join("abi.txt"), facts.as_bytes())?;
    write(&kept.join("cutfill.h"), exports.header.as_bytes())?;
    copy_into(&kept, &folder.join(newest.to_string()).join("client.c"))?;
    let list = read_text(&folder.join(LIST))? + &entry(version, &facts, &exports.header) + "\n";
    write(&folder.join(LIST), list.as_bytes())
}

/// Fails if `abi` breaks a released ABI, or adds to the newest one without a higher version.
pub fn check(abi: &Abi) -> Result {
    check_in(&root().join(FOLDER), abi).map(drop)
}

/// `cargo xtask baseline`: keeps today's ABI as a release's.
pub fn add() -> Result {
    let exports = Exports::read()?;
    add_in(&root().join(FOLDER), &exports)?;
    let version = exports.abi.version();
    println!("Added {FOLDER}/{version}. Make its client.c pass each new struct that may grow.");
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    /// Today's exports under another version, with these functions added.
    fn exports(version: u32, added: &[&str]) -> Exports {
        let mut abi = Exports::shared().abi.clone();
        let mut constants = abi.constants.iter_mut();
        constants.find(|(constant, _)| constant.name == "CUTFILL_ABI_VERSION").unwrap().1 =
            version.to_string();
        for name in added {
            let mut function = abi.functions[0].clone();
            function.name = (*name).into();
            abi.functions.push(function);
        }
        Exports { header: format!("header {version}"), abi }
    }

    /// A folder in which the real ABI 1 is released, and today's ABI with `cutfill_two` as ABI 2.
    fn two_releases() -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        let real = root().join(FOLDER);
        for file in ["abi.txt", "cutfill.h", "client.c"] {
            copy_into(&folder.path().join("1"), &real.join("1").join(file)).unwrap();
        }
        let list = read_text(&real.join(LIST)).unwrap();
        fs::write(folder.path().join(LIST), list.split_inclusive('\n').next().unwrap()).unwrap();
        add_in(folder.path(), &exports(2, &["cutfill_two"])).unwrap();
        folder
    }

    fn complaint(folder: &TempDir, exports: &Exports) -> String {
        check_in(folder.path(), &exports.abi).unwrap_err()
    }

    #[test]
    fn the_abi_keeps_every_release() {
        check(&Exports::shared().abi).unwrap_or_else(|error| panic!("{error}"));
    }

    #[test]
    fn a_break_of_any_release_is_caught() {
        let folder = two_releases();
        let of_the_newest = complaint(&folder, &exports(3, &[]));
        assert!(of_the_newest.starts_with("ABI 2") && of_the_newest.contains("cutfill_two("));
        let mut broken = exports(3, &["cutfill_two"]);
        broken.abi.functions.retain(|function| function.name != "cutfill_world_free");
        let of_the_oldest = complaint(&folder, &broken);
        assert!(of_the_oldest.starts_with("ABI 1") && of_the_oldest.contains("world_free("));
    }

    #[test]
    fn an_addition_needs_a_higher_version() {
        let folder = two_releases();
        let more = ["cutfill_two", "cutfill_three"];
        assert!(complaint(&folder, &exports(2, &more)).contains("VERSION to 3"));
        assert!(complaint(&folder, &exports(1, &more[..1])).contains("VERSION to 2"));
        assert_eq!(check_in(folder.path(), &exports(2, &more[..1]).abi), Ok(2));
        assert_eq!(check_in(folder.path(), &exports(3, &more).abi), Ok(2));
    }

    #[test]
    fn a_baseline_is_never_replaced() {
        let folder = two_releases();
        let mut again = exports(2, &["cutfill_two"]);
        again.header = "another header".into();
        assert!(add_in(folder.path(), &again).unwrap_err().contains("never replaced"));
        assert_eq!(read_text(&folder.path().join("2/cutfill.h")).unwrap(), "header 2");
    }

    #[test]
    fn a_new_baseline_cannot_approve_a_break() {
        let folder = two_releases();
        assert!(add_in(folder.path(), &exports(3, &[])).unwrap_err().contains("no longer hold"));
        assert!(!folder.path().join("3").exists());
    }

    #[test]
    fn an_edited_or_deleted_baseline_is_caught() {
        let folder = two_releases();
        let sound = exports(3, &["cutfill_two"]);
        fs::write(folder.path().join("1/abi.txt"), "").unwrap();
        assert!(complaint(&folder, &sound).contains("has been edited"));
        fs::remove_dir_all(folder.path().join("1")).unwrap();
        assert!(complaint(&folder, &sound).contains("abi.txt"));
    }
}
