//! The generated files of the npm package.

mod classes;
mod declarations;
mod method;

use super::File;
use super::methods::{Language, Place, place_by_name};
use crate::Result;
use crate::abi::call::{Argument, Call, Shape};
use crate::abi::model::{Abi, camel, short};

pub const FOLDER: &str = "js/src";

const NOTICE: &str = "// From ffi/src, by `cargo xtask generate`. Do not edit.\n";

pub const LANGUAGE: Language = Language {
    forms: "xtask/wrappers/javascript.txt",
    place,
    method_name: camel,
    parameter_name: |argument| match argument.shape {
        // The caller says how large the buffer is, and the method returns it.
        Shape::Buffer(_) => "capacity".into(),
        _ => camel(&argument.name),
    },
    default: |_| method::OPTIONAL.into(),
    has_pools: false,
};

/// There are no static methods, as every call needs an instance of the wasm module. So a function
/// belongs to the handle that it takes first, or else to the library.
fn place(abi: &Abi, call: &Call) -> Place {
    let first = call.arguments.first().and_then(Argument::handle).map(String::from);
    let name = match place_by_name(abi, call) {
        (Some(made), name) if name == "new" => short(&made).into(),
        (owner, name) if owner == first || call.name.contains("_new_") => name,
        _ => short(&call.name).into(),
    };
    (first, name)
}

pub fn files(abi: &Abi) -> Result<Vec<File>> {
    let methods = LANGUAGE.methods(abi)?;
    Ok(vec![
        (format!("{FOLDER}/abi.generated.js"), declarations::module(abi)),
        (format!("{FOLDER}/classes.generated.js"), classes::definitions(abi, &methods)?),
        (format!("{FOLDER}/exports.generated.js"), classes::exports(abi, &methods)),
    ])
}
