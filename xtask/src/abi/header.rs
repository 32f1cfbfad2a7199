//! Arranges cbindgen's header as a manual, with a section for each module of `ffi/src`.
//!
//! cbindgen writes all the constants, then all the types, then all the functions. Here each of them
//! moves to its module's section. C needs a type before its first use, so a type that an earlier
//! section uses moves up to that section.

use std::path::Path;

use super::model::{Abi, Type};
use crate::Result;
use crate::files::read_text;

const LINE_COLUMNS: usize = 100;
const GUARD: &str = "#ifndef CUTFILL_H\n";
const OPENING: &str = "#ifdef __cplusplus\nextern \"C\" {\n#endif // __cplusplus";

/// A module of `ffi/src`.
struct Module {
    /// The first line of its `//!` text.
    title: String,
    /// The other lines of that text.
    introduction: Vec<String>,
    /// The names of its items, in the order of the source.
    items: Vec<String>,
}

/// A constant, type or function as cbindgen wrote it, with its comment.
struct Declaration<'a> {
    name: &'a str,
    text: &'a str,
    /// The identifiers in its code.
    mentions: Vec<&'a str>,
}

fn parse(file: &Path) -> Result<syn::File> {
    syn::parse_file(&read_text(file)?).map_err(|error| format!("{}: {error}", file.display()))
}

fn doc_line(attribute: &syn::Attribute) -> Option<String> {
    let pair = attribute.meta.require_name_value().ok()?;
    match &pair.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(line), .. }) => Some(line.value()),
        _ => None,
    }
}

fn item_name(item: &syn::Item) -> Option<String> {
    match item {
        syn::Item::Const(constant) => Some(constant.ident.to_string()),
        syn::Item::Fn(function) => Some(function.sig.ident.to_string()),
        syn::Item::Struct(structure) => Some(structure.ident.to_string()),
        syn::Item::Type(alias) => Some(alias.ident.to_string()),
        _ => None,
    }
}

/// The modules in the order that `lib.rs` lists them.
fn modules(source: &Path) -> Result<Vec<Module>> {
    let mut modules = Vec::new();
    for item in parse(&source.join("lib.rs"))?.items {
        let syn::Item::Mod(syn::ItemMod { ident, content: None, .. }) = item else { continue };
        let file = parse(&source.join(format!("{ident}.rs")))?;
        let mut lines = file.attrs.iter().filter_map(doc_line);
        let title = lines.next().ok_or(format!("ffi/src/{ident}.rs: needs a `//!` title"))?;
        modules.push(Module {
            title: title.trim().trim_end_matches('.').into(),
            introduction: lines.collect(),
            items: file.items.iter().filter_map(item_name).collect(),
        });
    }
    Ok(modules)
}

fn identifiers(code: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty())
}

/// `None` if the paragraph is the header's own framing, such as an `#include`.
fn declaration(text: &str) -> Option<Declaration<'_>> {
    let code: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let (first, last) = (code.first()?, code.last()?);
    let name = if first.starts_with("#define") {
        identifiers(first).nth(1)
    } else if first.starts_with("typedef") {
        identifiers(last).next_back()
    } else {
        identifiers(first.split_once('(')?.0).next_back()
    };
    let mentions = code.iter().flat_map(|line| identifiers(line)).collect();
    Some(Declaration { name: name?, text, mentions })
}

/// Moves a declaration from `waiting` to `text`: after the types that it needs, and before the
/// constants that are its values. It does nothing if the declaration is already written.
fn place(name: &str, waiting: &mut Vec<Declaration>, abi: &Abi, text: &mut String) {
    let Some(index) = waiting.iter().position(|declaration| declaration.name == name) else {
        return;
    };
    let declaration = waiting.remove(index);
    for needed in &declaration.mentions {
        place(needed, waiting, abi, text);
    }
    *text += &format!("{}\n\n", declaration.text);
    for (_, constant, _) in abi.values(name) {
        place(&constant.name, waiting, abi, text);
    }
}

fn banner(number: usize, module: &Module) -> String {
    let rule = format!("// {}\n", "=".repeat(LINE_COLUMNS - "// ".len()));
    let introduction: String =
        module.introduction.iter().map(|line| format!("//{line}\n")).collect();
    format!("{rule}// {number}. {}\n{introduction}{rule}\n", module.title)
}

/// `flat` is cbindgen's header for the crate in the folder `source`.
pub fn with_sections(flat: &str, source: &Path, abi: &Abi) -> Result<String> {
    let (conventions, body) = flat.split_once(GUARD).ok_or("the header has no include guard")?;
    let paragraphs: Vec<_> = body.trim_end().split("\n\n").collect();
    // The guard's `#define` and the includes come first, and the ends of both guards come last.
    let [guard, includes, middle @ .., closing, guard_end] = &paragraphs[..] else {
        return Err("the header is empty".into());
    };
    let mut waiting = Vec::new();
    for paragraph in middle.iter().filter(|paragraph| **paragraph != OPENING) {
        waiting.push(declaration(paragraph).ok_or(format!("not a declaration:\n{paragraph}"))?);
    }

    // These follow their type, wherever that goes.
    let is_value = |name: &str| {
        let mut constants = abi.constants.iter().map(|(constant, _)| constant);
        constants.any(|constant| constant.name == name && matches!(constant.kind, Type::Choice(..)))
    };
    let mut contents = String::new();
    let mut sections = String::new();
    let mut number = 0;
    for module in modules(source)? {
        let mut section = String::new();
        for name in module.items.iter().filter(|name| !is_value(name)) {
            place(name, &mut waiting, abi, &mut section);
        }
        if !section.is_empty() {
            number += 1;
            contents += &format!("// {number:2}. {}\n", module.title);
            sections += &(banner(number, &module) + &section);
        }
    }
    if let Some(lost) = waiting.first() {
        return Err(format!("{}: must be in a module that ffi/src/lib.rs lists", lost.name));
    }
    Ok(format!(
        "{}\n//\n// Contents:\n{contents}\n{GUARD}{guard}\n\n{includes}\n\n{OPENING}\n\n\
         {sections}{closing}\n\n{guard_end}\n",
        conventions.trim_end()
    ))
}
