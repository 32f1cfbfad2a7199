//! The repository's chores: `cargo xtask TASK`.

mod files;
mod meta;
mod pack;

use std::process::ExitCode;

type Result<T = ()> = std::result::Result<T, String>;

const USAGE: &str = "\
Usage: cargo xtask TASK

  pack    Builds the libraries, and puts them into each host's package. See `cargo pack --help`.";

fn run(words: &[&str]) -> Result {
    match words {
        ["pack", rest @ ..] => pack::run(rest),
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
