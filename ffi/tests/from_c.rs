//! Compiles C programs against the header and the libraries, and runs them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::Value;

static ROOT: LazyLock<&Path> =
    LazyLock::new(|| Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap());

struct Libraries {
    archive: PathBuf,
    shared: PathBuf,
    /// The static library of `examples/faulty.rs`.
    faulty: PathBuf,
}

/// `cargo test` does not build a library that only C can link, so this asks Cargo for them.
static LIBRARIES: LazyLock<Libraries> = LazyLock::new(|| {
    let mut build = Command::new(env!("CARGO"));
    // `--workspace` and the example select the same features as `cargo test --workspace` does. So
    // Cargo reuses what it built for the tests, and compiles only this crate's libraries.
    build.args(["build", "--workspace", "--lib", "--example=faulty"]);
    build.arg("--message-format=json").current_dir(*ROOT);
    build.args((!cfg!(debug_assertions)).then_some("--release"));
    let messages = run(&mut build, "");
    let messages = messages.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let files: Vec<PathBuf> = messages
        .flat_map(|message| message["filenames"].as_array().cloned().unwrap_or_default())
        .map(|name| name.as_str().unwrap().into())
        .collect();
    let find = |name: &str| files.iter().find(|file| file.ends_with(name)).unwrap().clone();
    Libraries {
        archive: find("libcutfill.a"),
        shared: find(&format!("libcutfill{}", env::consts::DLL_SUFFIX)),
        faulty: find("libfaulty.a"),
    }
});

fn run(command: &mut Command, input: &str) -> String {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn compile(source: &Path, library: &Path) -> Command {
    compile_with(source, &[library.to_str().unwrap()])
}

fn compile_with(source: &Path, more: &[&str]) -> Command {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(source.file_stem().unwrap());
    let mut cc = Command::new(env::var_os("CC").unwrap_or("cc".into()));
    cc.args(["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-Iinclude"])
        .arg(format!("-Wl,-rpath,{}", LIBRARIES.shared.parent().unwrap().display()))
        .current_dir(*ROOT);
    run(cc.arg(source).args(more).args(["-lm", "-lpthread", "-ldl", "-o"]).arg(&program), "");
    Command::new(program)
}

/// Runs one of `tests/c` with the shared library, on a stack of 256 KB.
fn passes(name: &str) -> String {
    let more =
        ["-Dmain=guest_main", "ffi/tests/c/small_stack.c", LIBRARIES.shared.to_str().unwrap()];
    run(&mut compile_with(Path::new(&format!("ffi/tests/c/{name}.c")), &more), "")
}

fn recorded_planet() -> Vec<Value> {
    let record: Value =
        serde_json::from_slice(&fs::read(ROOT.join("golden/records/planet.json")).unwrap())
            .unwrap();
    record["worlds"].as_array().unwrap().clone()
}

fn final_bits(point: &Value) -> &str {
    point["layers"].as_array().unwrap().last().unwrap()[1].as_str().unwrap()
}

#[test]
fn cutfill_height_gives_the_prototypes_bits() {
    let (mut asked, mut expected) = (String::new(), String::new());
    for world in recorded_planet() {
        for point in world["points"].as_array().unwrap() {
            asked += &format!("{} {} {}\n", point["at"][0], point["at"][1], world["seed"]);
            expected += &format!("{}\n", final_bits(point));
        }
    }
    assert_eq!(expected.lines().count(), 60);
    assert_eq!(
        run(&mut compile(Path::new("ffi/tests/c/bits.c"), &LIBRARIES.shared), &asked),
        expected
    );
}

#[test]
fn the_example_runs() {
    let printed = run(&mut compile(Path::new("examples/height.c"), &LIBRARIES.archive), "");
    let (first, rest) = printed.split_once('\n').unwrap();
    let height: f64 = first.strip_prefix("height at 0, 0: ").unwrap().parse().unwrap();
    assert_eq!(
        format!("{:016x}", height.to_bits()),
        final_bits(&recorded_planet()[2]["points"][0])
    );
    assert_eq!(rest, "0 of 66049 samples differ between point and tile\n");
}

#[test]
fn the_manuals_c_runs_and_prints_what_it_shows() {
    for page in ["README.md", "docs/c.md"] {
        let text = fs::read_to_string(ROOT.join(page)).unwrap();
        let code = text.split("```c\n").nth(1).unwrap().split("```").next().unwrap();
        let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual.c");
        fs::write(&source, code).unwrap();
        let printed = run(&mut compile(&source, &LIBRARIES.archive), "");
        let height = terrain::planet_height(12.5, -40.0, 424_242).unwrap();
        assert!((printed.trim().parse::<f64>().unwrap() - height).abs() < 1e-4, "{page}");
        assert!(code.contains(&format!("// {}", printed.trim())), "{page}: {printed}");
    }
}

#[test]
fn the_api_does_what_the_header_says() {
    passes("api");
}

#[test]
fn routes_water_and_reports_do_what_the_header_says() {
    passes("routes");
}

#[test]
fn surveys_and_the_line_do_what_the_header_says() {
    passes("lines");
}

#[test]
fn changes_and_real_ground_do_what_the_header_says() {
    passes("changes");
}

#[test]
fn trains_rays_audits_and_replays_do_what_the_header_says() {
    passes("server");
}

#[test]
fn the_route_example_runs() {
    let printed = run(&mut compile(Path::new("examples/route.c"), &LIBRARIES.archive), "");
    let world = terrain::World::new(&terrain::Recipe::preset("yamaai").unwrap(), 0).unwrap();
    let stop = world.routes()[0].nearest_in_plan([-22.0, 31.0]).unwrap().s;
    assert!(printed.starts_with(&format!("the station is at {stop:.1} m\n")), "{printed}");
    assert!(printed.contains("bridge") && printed.contains("tunnel"), "{printed}");
}

#[test]
fn meshes_scenes_and_placements_do_what_the_header_says() {
    passes("meshes");
}

#[test]
fn the_tiles_example_gets_every_placement_once() {
    let printed = run(&mut compile(Path::new("examples/tiles.c"), &LIBRARIES.archive), "");
    let world = terrain::World::new(&terrain::Recipe::preset("yamaai").unwrap(), 0).unwrap();
    let all = world.placements(terrain::Rect::around([0.0; 2], 64.0)).unwrap().len();
    assert!(
        printed.contains("lining") && printed.ends_with(&format!("{all} instances\n")),
        "{printed}"
    );
}

#[test]
fn bad_input_is_refused_with_outputs_untouched() {
    passes("refusals");
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn the_hosts_float_mode_changes_nothing_and_is_kept() {
    passes("float_mode");
}

#[test]
fn the_selftest_passes() {
    assert_eq!(passes("selftest"), terrain::SimdLevel::best().name());
}

#[test]
fn many_threads_share_a_world_and_a_pool() {
    passes("threads");
}

#[test]
fn a_panic_comes_back_as_an_error() {
    run(&mut compile(Path::new("ffi/tests/c/panic.c"), &LIBRARIES.faulty), "");
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_request_too_large_for_memory_comes_back_as_an_error() {
    run(&mut compile(Path::new("ffi/tests/c/memory.c"), &LIBRARIES.shared), "");
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn loading_and_unloading_leaves_nothing_behind() {
    run(compile_with(Path::new("ffi/tests/c/unload.c"), &[]).arg(&LIBRARIES.shared).arg("100"), "");
}

#[test]
fn the_client_of_every_release_still_runs() {
    let entries = fs::read_dir(ROOT.join("ffi/baseline")).unwrap();
    let releases: Vec<_> =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        // Its `#include "cutfill.h"` finds the header of that release, which lies beside it.
        run(&mut compile(&release.join("client.c"), &LIBRARIES.shared), "");
    }
}
