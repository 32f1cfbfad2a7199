//! A class for each handle, and the list of what the package exports.
//!
//! A handle's conveniences are in a file that is named after it, such as `js/src/world.js`. There
//! `World` extends the generated `PlainWorld`. Without such a file, the generated class is exported.

use super::{FOLDER, LANGUAGE, NOTICE, method};
use crate::Result;
use crate::abi::model::{Abi, Slot, pascal, short};
use crate::files::root;
use crate::generate::methods::Method;
use crate::generate::text::prefixed;

/// Structs that no user of the package sees.
const INNER_TYPES: [&str; 2] = ["cutfill_error", "cutfill_mesh_buffers"];

/// What generated methods may call, and where each comes from.
const HELPERS: [(&str, &[&str]); 4] = [
    ("bytes", &["bytesOf", "hexOf", "sized"]),
    ("codec", &["choiceOf", "scalar", "textOf"]),
    ("grid", &["readGrid"]),
    ("handle", &["Handle", "counted", "groups"]),
];

/// The handwritten types that generated methods may mention, and where each comes from.
const HELPER_TYPES: [(&str, &[&str]); 3] =
    [("binding", &["Binding"]), ("bytes", &["Json"]), ("grid", &["GridKeys"])];

fn has_conveniences(handle: &Slot) -> bool {
    root().join(format!("{FOLDER}/{}.js", short(&handle.name))).exists()
}

/// The handles that some generated method takes or makes.
fn offered<'a>(abi: &'a Abi, methods: &[Method]) -> Vec<&'a Slot> {
    let used = methods.iter().flat_map(|method| method.call.handles());
    let used: Vec<_> = used.filter(|name| *name != "cutfill_pool").collect();
    abi.handles.iter().filter(|handle| used.contains(&handle.name.as_str())).collect()
}

/// The names of the structs and the choices that users see.
fn data_types(abi: &Abi) -> Vec<String> {
    let structs = abi.structs.iter().map(|structure| structure.name.as_str());
    let names = structs.chain(abi.choices.iter().map(|choice| choice.name.as_str()));
    let mut names: Vec<_> = names.filter(|name| !INNER_TYPES.contains(name)).map(pascal).collect();
    names.sort();
    names
}

fn members(methods: &[Method], owner: Option<&str>) -> Result<Vec<String>> {
    let owned = methods.iter().filter(|method| method.owner.as_deref() == owner);
    let written = |method: &Method| {
        method::write(method).map_err(|cause| LANGUAGE.refusal(&method.call.name, &cause))
    };
    owned.map(written).collect()
}

fn class(doc: &str, head: &str, members: &[String]) -> String {
    format!("/** {doc} */\nexport class {head} {{\n{}}}\n", prefixed("  ", &members.join("\n")))
}

/// Those of `names` that are words of `code`, between commas.
fn mentioned(names: &[impl AsRef<str>], code: &str) -> Option<String> {
    let words: Vec<_> = code.split(|letter: char| !letter.is_alphanumeric()).collect();
    let names = names.iter().map(AsRef::as_ref).filter(|name| words.contains(name));
    Some(names.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty())
}

/// Imports only what `code` uses, as the linter insists.
fn imports(abi: &Abi, handles: &[&Slot], code: &str) -> String {
    let is_comment = |line: &&str| line.trim_start().starts_with(['/', '*']);
    let statements: String = code.lines().filter(|line| !is_comment(line)).collect();
    let mut text = String::new();
    for (file, names) in HELPERS {
        if let Some(list) = mentioned(names, &statements) {
            text += &format!("import {{ {list} }} from './{file}.js';\n");
        }
    }
    text += "\n";
    let mut import_types = |file: &str, list: Option<String>| {
        text.extend(list.map(|list| format!("/** @import {{ {list} }} from './{file}.js' */\n")));
    };
    import_types("abi.generated", mentioned(&data_types(abi), code));
    for (file, names) in HELPER_TYPES {
        import_types(file, mentioned(names, code));
    }
    for handle in handles.iter().filter(|handle| has_conveniences(handle)) {
        import_types(short(&handle.name), mentioned(&[pascal(&handle.name)], code));
    }
    text
}

pub fn definitions(abi: &Abi, methods: &[Method]) -> Result<String> {
    let constructor = "/** @param {Binding} binding */\n\
                       constructor(binding) {\n  /** @protected */\n  this.binding = binding;\n}\n";
    let library = [vec![constructor.into()], members(methods, None)?].concat();
    let mut classes = vec![class("The calls that need no handle.", "PlainCutfill", &library)];
    let handles = offered(abi, methods);
    for handle in &handles {
        let prefix = if has_conveniences(handle) { "Plain" } else { "" };
        let head = format!("{prefix}{} extends Handle", pascal(&handle.name));
        classes.push(class(&handle.doc, &head, &members(methods, Some(&handle.name))?));
    }
    let code = classes.join("\n");
    Ok(format!("{NOTICE}\n{}\n{code}", imports(abi, &handles, &code)))
}

pub fn exports(abi: &Abi, methods: &[Method]) -> String {
    let mut text = format!("{NOTICE}\n");
    for handle in offered(abi, methods) {
        let file = if has_conveniences(handle) { short(&handle.name) } else { "classes.generated" };
        text += &format!("export {{ {} }} from './{file}.js';\n", pascal(&handle.name));
    }
    text += "\n";
    for name in data_types(abi) {
        text += &format!("/** @typedef {{import('./abi.generated.js').{name}}} {name} */\n");
    }
    text
}
