//! Compiles C programs against the header and the libraries, and runs them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::Value;

static ROOT: LazyLock<&Path> =
    LazyLock::new(|| Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap());

/// The static and the shared library. `cargo test` builds neither.
static LIBRARIES: LazyLock<[PathBuf; 2]> = LazyLock::new(|| {
    let mut build = Command::new(env!("CARGO"));
    // With the tests' own features, so that nothing but the libraries is compiled anew.
    build.args(["build", "--workspace", "--lib", "--tests", "--message-format=json"]);
    build.current_dir(*ROOT);
    build.args((!cfg!(debug_assertions)).then_some("--release"));
    let messages = run(&mut build, "");
    let messages = messages.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let is_library = |message: &Value| {
        message["target"]["kind"][0] == "cdylib" && message["profile"]["test"] == false
    };
    let library = messages.into_iter().find(is_library).unwrap();
    let files = library["filenames"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
    ["libcutfill.a", env::consts::DLL_SUFFIX]
        .map(|end| files.clone().find(|name| name.ends_with(end)).unwrap().into())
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
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(source.file_stem().unwrap());
    let mut cc = Command::new(env::var_os("CC").unwrap_or("cc".into()));
    cc.args(["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-Iinclude"])
        .current_dir(*ROOT);
    run(cc.arg(source).arg(library).args(["-lm", "-lpthread", "-ldl", "-o"]).arg(&program), "");
    Command::new(program)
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
    assert_eq!(run(&mut compile(Path::new("ffi/tests/c/bits.c"), &LIBRARIES[1]), &asked), expected);
}

#[test]
fn the_example_runs() {
    let printed = run(&mut compile(Path::new("examples/height.c"), &LIBRARIES[0]), "");
    let (first, rest) = printed.split_once('\n').unwrap();
    let height: f64 = first.strip_prefix("height at 0, 0: ").unwrap().parse().unwrap();
    assert_eq!(
        format!("{:016x}", height.to_bits()),
        final_bits(&recorded_planet()[2]["points"][0])
    );
    assert_eq!(rest, "0 of 66049 samples differ between point and tile\n");
}

#[test]
fn the_readmes_c_runs() {
    let readme = fs::read_to_string(ROOT.join("README.md")).unwrap();
    let code = readme.split("```c\n").nth(1).unwrap().split("```").next().unwrap();
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("readme.c");
    fs::write(&source, code).unwrap();
    let printed = run(&mut compile(&source, &LIBRARIES[0]), "");
    assert_eq!(
        printed.trim().parse::<f64>().unwrap(),
        terrain::planet_height(12.5, -40.0, 424_242).unwrap()
    );
    assert!(code.contains(printed.trim()), "the README shows what it prints: {printed}");
}

#[test]
fn the_api_does_what_the_header_says() {
    run(&mut compile(Path::new("ffi/tests/c/api.c"), &LIBRARIES[1]), "");
}

#[test]
fn routes_water_and_reports_do_what_the_header_says() {
    run(&mut compile(Path::new("ffi/tests/c/routes.c"), &LIBRARIES[1]), "");
}

#[test]
fn the_route_example_runs() {
    let printed = run(&mut compile(Path::new("examples/route.c"), &LIBRARIES[0]), "");
    let world = terrain::World::new(&terrain::Recipe::preset("yamaai").unwrap(), 0).unwrap();
    let stop = world.routes()[0].nearest_in_plan([-22.0, 31.0]).unwrap().s;
    assert!(printed.starts_with(&format!("the station is at {stop:.1} m\n")), "{printed}");
    assert!(printed.contains("bridge") && printed.contains("tunnel"), "{printed}");
}

#[test]
fn meshes_scenes_and_placements_do_what_the_header_says() {
    run(&mut compile(Path::new("ffi/tests/c/meshes.c"), &LIBRARIES[1]), "");
}

#[test]
fn the_tiles_example_gets_every_placement_once() {
    let printed = run(&mut compile(Path::new("examples/tiles.c"), &LIBRARIES[0]), "");
    let world = terrain::World::new(&terrain::Recipe::preset("yamaai").unwrap(), 0).unwrap();
    let all = world.placements(terrain::Rect::around([0.0; 2], 64.0)).unwrap().len();
    assert!(
        printed.contains("lining") && printed.ends_with(&format!("{all} instances\n")),
        "{printed}"
    );
}

#[test]
fn bad_input_is_refused_with_outputs_untouched() {
    run(&mut compile(Path::new("ffi/tests/c/refusals.c"), &LIBRARIES[1]), "");
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn the_hosts_float_mode_changes_nothing_and_is_kept() {
    run(&mut compile(Path::new("ffi/tests/c/float_mode.c"), &LIBRARIES[1]), "");
}
