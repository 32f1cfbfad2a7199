//! The manual's commands run as they are printed, and its links lead somewhere.
#![cfg(all(unix, feature = "cli"))]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use crate::common::folder::Folder;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// What builds or tests the project itself is left to `.ci/run`.
const TOOLS: [&str; 9] =
    ["cargo ", "cc ", "cmake ", "node ", "npm ", "rustup ", ".ci/", "fuzz/", "CUTFILL_"];

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(format!("{ROOT}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let all = docs.chain(["README.md", "js/README.md"].map(|own| Path::new(ROOT).join(own)));
    let pages = all.filter(|path| path.extension().is_some_and(|own| own == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn lines<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks
        .filter_map(|own| own.strip_prefix(language)?.strip_prefix('\n'))
        .flat_map(str::lines)
        .collect()
}

/// With the repository's samples, and a stand-in for each file that is the reader's own.
fn readers_folder() -> Folder {
    let folder = Folder::new();
    for (name, source) in [
        ("examples", "examples"),
        ("golden", "golden"),
        ("level.json", "examples/railway.json"),
        ("line.xml", "golden/surveys/line.xml"),
        ("valley.tif", "golden/surveys/ground.tif"),
        ("points.csv", "golden/surveys/points.csv"),
        ("grades.csv", "golden/surveys/grades.csv"),
    ] {
        std::os::unix::fs::symlink(format!("{ROOT}/{source}"), folder.0.path().join(name)).unwrap();
    }
    let [line, surface] = ["line", "surface"]
        .map(|own| fs::read_to_string(format!("{ROOT}/golden/surveys/{own}.xml")).unwrap());
    let surface = &surface[surface.find("<Surfaces").unwrap()..];
    folder.write("survey.xml", line.replace("</LandXML>", surface));
    folder.write("land.json", r#"{ "version": 1, "base": "planet" }"#);
    folder.write("line.json", r#"{ "version": 1, "base": "metro" }"#);
    folder.write("signals.csv", "Type,Chainage\nsignal,K2+300\n");
    let ground = folder.run("height 0 0 --world level.json --seed 7").out;
    folder.write("trace.csv", format!("time,x,y,z\n0,0,{},0\n", ground.trim()));
    folder
}

/// Runs a page's commands in order, and gives for each its complaint if it failed.
fn run_commands((name, page): &(PathBuf, String)) -> Vec<Option<String>> {
    let own = Path::new(env!("CARGO_BIN_EXE_cutfill")).parent().unwrap();
    let path = format!("{}:{}", own.display(), std::env::var("PATH").unwrap());
    let folder = readers_folder();
    let run = |line: String| {
        let mut shell = Command::new("sh");
        shell.args(["-c", &line]).env("PATH", &path).current_dir(&folder.0);
        let output = shell.output().unwrap();
        if line.contains("# sculpt it") {
            let mut bytes = folder.read("hill.r16");
            bytes[100_001] ^= 8;
            fs::write(folder.0.path().join("hill.r16"), bytes).unwrap();
        }
        let expected = i32::from(line.ends_with("# exits with 1"));
        let messages = String::from_utf8_lossy(&output.stderr);
        (output.status.code() != Some(expected))
            .then(|| format!("{}: {line}\n{messages}", name.display()))
    };
    let installed = |line: &str| line.replace("cargo run --release --", "cutfill");
    let lines = lines(page, "sh").into_iter().map(installed);
    lines.filter(|line| !TOOLS.iter().any(|tool| line.starts_with(tool))).map(run).collect()
}

#[test]
fn each_command_runs_in_its_pages_order() {
    let pages = pages();
    let outcomes: Vec<_> = thread::scope(|scope| {
        let all: Vec<_> = pages.iter().map(|page| scope.spawn(|| run_commands(page))).collect();
        all.into_iter().flat_map(|page| page.join().unwrap()).collect()
    });
    let (ran, failed) = (outcomes.len(), outcomes.into_iter().flatten().collect::<Vec<_>>());
    assert!(failed.is_empty() && ran > 40, "of {ran}:\n{}", failed.join("\n"));
}

#[test]
fn the_csharp_is_that_of_its_test() {
    let test = fs::read_to_string(format!("{ROOT}/unity/Tests~/Core/Api.cs")).unwrap();
    let tested = test.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let shown: String = pages().iter().map(|(_, page)| lines(page, "csharp").join("\n")).collect();
    assert!(!shown.is_empty() && tested.contains(&shown), "{shown}");
}

/// Such a block names its file after its language, as in `json examples/tutorial/1-level.json`.
#[test]
fn a_block_that_names_a_file_shows_that_file() {
    let mut shown = 0;
    for (name, page) in pages() {
        for block in page.split("```").skip(1).step_by(2) {
            let (info, text) = block.split_once('\n').unwrap();
            let Some((_, path)) = info.split_once(' ') else { continue };
            let file = fs::read_to_string(Path::new(ROOT).join(path)).unwrap();
            assert_eq!(text, file, "{} shows {path}", name.display());
            shown += 1;
        }
    }
    assert!(shown >= 10, "only {shown} blocks name a file");
}

/// As GitHub makes it from a heading.
fn anchor(heading: &str) -> String {
    let kept = heading
        .trim_start_matches('#')
        .trim()
        .chars()
        .filter(|&own| own.is_alphanumeric() || " -_".contains(own));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

#[test]
fn each_link_leads_somewhere_and_the_readme_lists_each_page() {
    let readme = fs::read_to_string(format!("{ROOT}/README.md")).unwrap();
    for (name, page) in pages() {
        for link in page.split("](").skip(1).map(|own| own.split(')').next().unwrap()) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { name.clone() } else { name.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            let leads = target.exists() && (heading.is_empty() || has_heading());
            assert!(leads || link.starts_with("https:"), "{}: {link}", name.display());
        }
        let listed = format!("({})", name.strip_prefix(ROOT).unwrap().display());
        assert!(listed == "(README.md)" || readme.contains(&listed), "{listed}");
    }
}
