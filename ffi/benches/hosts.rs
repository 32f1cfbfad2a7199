//! What a tile costs through C, C# and wasm, beside Rust. `.ci/matrix/bench` builds the others first.
//!
//! Each host is a process that makes one tile for each line of input, and answers with its last
//! sample. Rust's own takes its turns that way too, so that all pay the same for being woken.

#[path = "../../benches/ratios/mod.rs"]
mod ratios;

use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use ratios::{Job, Suite};
use terrain::{Grid, Recipe, SimdLevel, World};

const SIDE: u32 = 513;

fn planet() -> (World, Grid) {
    let world = World::new(&Recipe::preset("planet").unwrap(), 424_242).unwrap();
    (world, Grid::tile([0, 0], SIDE, 0.5).unwrap())
}

fn serve(level: &str) {
    let level = SimdLevel::available().into_iter().find(|own| own.name() == level).expect(level);
    let (world, grid) = planet();
    let mut heights = vec![0.0_f32; grid.samples()];
    for _ in io::stdin().lines() {
        world.sampler().simd(level).tile(&grid, &mut heights).unwrap();
        println!("{}", heights[heights.len() - 1].to_bits() as i32);
    }
}

fn host(name: &str, words: &[&str]) -> Job<'static> {
    let (world, grid) = planet();
    let [x, z] = grid.position(SIDE - 1, SIDE - 1);
    let expected = (world.height(x, z).unwrap() as f32).to_bits() as i32;
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).arg(SIDE.to_string()).stdin(Stdio::piped()).stdout(Stdio::piped());
    #[expect(clippy::zombie_processes, reason = "it ends with its input, when this program does")]
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    Job::new(name, grid.samples(), move || {
        writeln!(child.stdin.as_mut().unwrap()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap().parse(), Ok(expected));
    })
}

fn main() {
    let words: Vec<_> = env::args().collect();
    if words.get(1).is_some_and(|word| word == "--serve") {
        return serve(&words[2]);
    }
    let Ok(c_host) = env::var("CUTFILL_C_HOST") else {
        return eprintln!("Left out: run .ci/matrix/bench, which builds the hosts.");
    };
    env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap();
    let (rust, csharp) =
        (words[0].as_str(), "target/dotnet/bin/Cutfill.Tests/release/Cutfill.Tests.dll");
    let mut suite = Suite::new("hosts");
    let best = suite.add(host("Rust", &[rust, "--serve", SimdLevel::best().name()]));
    for job in [
        host("Rust again", &[rust, "--serve", SimdLevel::best().name()]),
        host("C", &[&c_host]),
        host("C# under .NET", &["dotnet", csharp, "--bench"]),
        host("C# under Mono", &["mono", csharp, "--bench"]),
    ] {
        let name = suite.add(job);
        suite.compare(&best, &name);
    }
    let avx2 = suite.add(host("Rust with AVX2", &[rust, "--serve", "avx2"]));
    let wasm = suite.add(host("wasm in Node", &["node", "ffi/benches/tile.js"]));
    suite.compare(&wasm, &avx2);
    suite.run();
}
