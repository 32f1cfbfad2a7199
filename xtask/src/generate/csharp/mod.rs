//! The generated files of the Unity package.

mod classes;
mod declarations;
mod method;

use super::File;
use super::methods::{Language, place_by_name};
use crate::Result;
use crate::abi::call::Argument;
use crate::abi::model::{Abi, camel, pascal};

pub const FOLDER: &str = "unity/Runtime/Core";

pub const LANGUAGE: Language = Language {
    forms: "xtask/wrappers/csharp.txt",
    place: place_by_name,
    method_name: |name| if name == method::CONSTRUCTOR { name.into() } else { pascal(name) },
    parameter_name,
    default: |_| "null".into(),
    has_pools: true,
};

/// The keywords of C# that Rust and C allow as a parameter's name.
const KEYWORDS: &str = "base checked decimal event fixed internal is lock null object out \
                        params sealed string";

fn parameter_name(argument: &Argument) -> String {
    let name = camel(&argument.name);
    if KEYWORDS.split(' ').any(|keyword| keyword == name) { format!("@{name}") } else { name }
}

pub fn files(abi: &Abi) -> Result<Vec<File>> {
    Ok(vec![
        (format!("{FOLDER}/Native.g.cs"), declarations::imports(abi)),
        (format!("{FOLDER}/Types.g.cs"), declarations::types(abi)),
        (format!("{FOLDER}/Classes.g.cs"), classes::all(abi)?),
    ])
}
