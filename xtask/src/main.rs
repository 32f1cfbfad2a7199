//! The repository's chores: `cargo xtask TASK`.

#[cfg(feature = "generate")]
mod abi;
mod files;
#[cfg(feature = "generate")]
mod generate;
#[cfg(feature = "generate")]
mod keys;
mod meta;
mod pack;

use std::process::ExitCode;

type Result<T = ()> = std::result::Result<T, String>;

const USAGE: &str = "\
Usage: cargo xtask TASK

  generate          Writes the C header, the wrappers, Unity's .meta files, the schemas
                    and docs/keys.md.
  generate --check  Writes nothing, and fails if one of those is out of date.
  baseline          Keeps today's C ABI for good in ffi/baseline. Run it once, at a release.
  pack              Builds the libraries, and puts them into each host's package. See `pack --help`.
  archives          Makes the archives of a release. See `archives --help`.";

fn run(words: &[&str]) -> Result {
    match words {
        #[cfg(feature = "generate")]
        ["generate"] => generate::run(),
        #[cfg(feature = "generate")]
        ["generate", "--check"] => generate::check(),
        #[cfg(feature = "generate")]
        ["baseline"] => abi::baseline::add(),
        ["pack", rest @ ..] => pack::run(rest),
        #[cfg(feature = "archives")]
        ["archives", rest @ ..] => pack::archives::run(rest),
        ["--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(format!("`{}` is not a task\n\n{USAGE}", words.join(" "))),
    }
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match run(&words) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
