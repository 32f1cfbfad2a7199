//! The C++ headers. Each is its template in `xtask/wrappers/cpp`, with the classes filled in.

mod method;

use super::File;
use super::methods::{Language, Method, place_by_name};
use super::text::{prefixed, wrapped};
use crate::Result;
use crate::abi::call::Shape;
use crate::abi::model::{Abi, Slot, pascal, short};
use crate::files::{read_text, root};

const TEMPLATES: &str = "xtask/wrappers/cpp";

/// The line of a template that the generated code replaces.
const MARKER: &str = "// @generated\n";

/// The handles and the options that belong in `cutfill_server.hpp`.
const SERVER_TYPES: [&str; 9] = [
    "cutfill_audit",
    "cutfill_collider",
    "cutfill_match",
    "cutfill_match_options",
    "cutfill_policy",
    "cutfill_replay",
    "cutfill_replay_options",
    "cutfill_simulation",
    "cutfill_surface",
];

/// The handles that other classes' methods take as optional arguments. A default argument needs
/// its whole class, so these are defined first.
const OPTIONAL_HANDLES: [&str; 2] = ["cutfill_pool", "cutfill_assets"];

pub const LANGUAGE: Language = Language {
    forms: "xtask/wrappers/cpp.txt",
    place: place_by_name,
    method_name: |name| if name == "new" { "of".into() } else { name.into() },
    parameter_name: |argument| argument.name.clone(),
    default: |argument| match &argument.shape {
        Shape::Struct(name) => format!("{}()", short(name)),
        _ => "{}".into(),
    },
    has_pools: true,
};

#[derive(Clone, Copy, PartialEq)]
enum Header {
    Main,
    Server,
}

impl Header {
    fn name(self) -> &'static str {
        match self {
            Self::Main => "cutfill.hpp",
            Self::Server => "cutfill_server.hpp",
        }
    }

    fn of_type(name: &str) -> Self {
        if SERVER_TYPES.contains(&name) { Self::Server } else { Self::Main }
    }

    /// Where a method's body goes: after all the classes that it uses.
    fn of_body(method: &Method) -> Self {
        let mut types: Vec<_> = method.call.handles().chain(method.owner.as_deref()).collect();
        // A class declares its methods, so only a free function moves with its options.
        for argument in method.call.arguments.iter().filter(|_| method.owner.is_none()) {
            if let Shape::Struct(name) = &argument.shape {
                types.push(name);
            }
        }
        types.into_iter().map(Self::of_type).find(|of| *of == Self::Server).unwrap_or(Self::Main)
    }

    fn of_declaration(method: &Method) -> Self {
        method.owner.as_deref().map_or(Self::of_body(method), Self::of_type)
    }
}

fn class(handle: &Slot, methods: &[&Method]) -> Result<String> {
    let (raw, name) = (&handle.name, pascal(&handle.name));
    let owned = methods.iter().filter(|method| method.owner.as_ref() == Some(raw));
    let declarations: String =
        owned.map(|method| format!("\n{}", method::declaration(method))).collect();
    let mut members = prefixed("    ", &format!("using Handle::Handle;\n{declarations}"));
    let conveniences = root().join(TEMPLATES).join(format!("{name}.inc"));
    if conveniences.exists() {
        members += &format!("\n{}", read_text(&conveniences)?);
    }
    let doc = prefixed("// ", &wrapped(&handle.doc));
    Ok(format!(
        "{doc}class {name} : public detail::Handle<{raw}, {raw}_free> {{\npublic:\n{members}}};\n"
    ))
}

/// A function for each options struct, which returns its defaults.
fn defaults(abi: &Abi, header: Header) -> String {
    let options = abi.structs.iter().filter(|structure| structure.may_grow());
    let names = options.map(|structure| structure.name.as_str());
    let function = |name: &str| {
        format!("inline {name} {}() {{ return detail::defaults({name}_default); }}\n", short(name))
    };
    let names = names.filter(|name| abi.is_argument(name) && Header::of_type(name) == header);
    "// The defaults of each kind of options. Start from these.\n".to_owned()
        + &names.map(function).collect::<String>()
}

fn generated(abi: &Abi, methods: &[Method], header: Header) -> Result<String> {
    let declared: Vec<_> =
        methods.iter().filter(|method| Header::of_declaration(method) == header).collect();
    let is_used = |handle: &&Slot| {
        declared.iter().any(|method| method.call.handles().any(|name| name == handle.name))
    };
    let used = abi.handles.iter().filter(is_used);
    let mut parts: Vec<String> =
        vec![used.map(|handle| format!("class {};\n", pascal(&handle.name))).collect()];
    parts.push(defaults(abi, header));
    parts.extend(declared.iter().filter_map(|method| method::result_struct(method)));
    let mut handles: Vec<_> =
        abi.handles.iter().filter(|handle| Header::of_type(&handle.name) == header).collect();
    handles.sort_by_key(|handle| !OPTIONAL_HANDLES.contains(&handle.name.as_str()));
    for handle in handles {
        parts.push(class(handle, &declared)?);
    }
    let defined = methods.iter().filter(|method| Header::of_body(method) == header);
    let (free, members): (Vec<_>, Vec<_>) = defined.partition(|method| method.owner.is_none());
    parts.extend(free.into_iter().chain(members).map(|method| method::definition(abi, method)));
    Ok(parts.join("\n"))
}

pub fn files(abi: &Abi) -> Result<Vec<File>> {
    let methods = LANGUAGE.methods(abi)?;
    let mut files = Vec::new();
    for header in [Header::Main, Header::Server] {
        let path = format!("{TEMPLATES}/{}.in", header.name());
        let template = read_text(&root().join(&path))?;
        let (before, after) =
            template.split_once(MARKER).ok_or(format!("{path}: lacks {MARKER}"))?;
        let notice =
            format!("// From ffi/src and {TEMPLATES}, by `cargo xtask generate`. Do not edit.");
        let text = format!("{notice}\n\n{before}{}{after}", generated(abi, &methods, header)?);
        files.push((format!("include/{}", header.name()), text));
    }
    Ok(files)
}
