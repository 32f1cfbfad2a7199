//! The header is the C manual, so every function in it needs a comment that covers its pointers.

use super::HEADER;

/// The number of functions in the first release. It shows that this file still finds them all.
const RELEASED_FUNCTIONS: usize = 199;

struct Function {
    name: &'static str,
    /// The paragraphs of its comment.
    paragraphs: Vec<String>,
    /// Each parameter's type and name.
    parameters: Vec<(String, String)>,
}

/// `None` if this block of the header declares no function.
fn function(block: &'static str) -> Option<Function> {
    let code = block.lines().find(|line| !line.starts_with("//"))?;
    if code.starts_with('#') || code.starts_with("typedef") {
        return None;
    }
    let name = code.split_once('(')?.0.rsplit([' ', '*']).next()?;
    let (comment, declaration) = block.split_at(block.find(code)?);

    let paragraphs = comment.split("\n//\n").map(|text| {
        let words: Vec<_> = text.split_whitespace().filter(|word| *word != "//").collect();
        words.join(" ")
    });
    let list = declaration.split(['(', ')']).nth(1)?;
    let parameters = list.split(',').filter_map(|parameter| {
        let parameter = parameter.trim();
        let (kind, name) = parameter.split_at(parameter.rfind([' ', '*'])? + 1);
        Some((kind.to_owned(), name.to_owned()))
    });
    Some(Function { name, paragraphs: paragraphs.collect(), parameters: parameters.collect() })
}

fn functions() -> Vec<Function> {
    let functions: Vec<_> = HEADER.split("\n\n").filter_map(function).collect();
    assert!(functions.len() >= RELEASED_FUNCTIONS, "found only {}", functions.len());
    functions
}

/// Whether a type such as `const struct cutfill_world *` points to an opaque struct.
fn is_handle(kind: &str) -> bool {
    let name = kind.trim_start_matches("const ").trim_start_matches("struct ");
    let Some(name) = name.strip_suffix(" *") else { return false };
    HEADER.contains(&format!("typedef struct {name} {name};"))
}

#[test]
fn every_function_says_what_it_does_in_words_that_suit_every_language() {
    let is_lacking = |function: &Function| {
        let summary = &function.paragraphs[0];
        !summary.ends_with(['.', '"']) || summary.contains("NUL") || summary.contains("`*")
    };
    let lacking: Vec<_> =
        functions().into_iter().filter(is_lacking).map(|function| function.name).collect();
    assert!(lacking.is_empty(), "{lacking:?} need a first paragraph without NULLs and pointers");
}

#[test]
fn every_functions_comment_names_its_pointers_and_its_capacity() {
    let mut unnamed = Vec::new();
    for function in functions() {
        let comment = function.paragraphs.join(" ");
        for (index, (kind, name)) in function.parameters.iter().enumerate() {
            let is_obvious = name == "error" || (index == 0 && is_handle(kind));
            let needs_words = kind.contains('*') || name == "capacity";
            let is_named =
                comment.contains(&format!("`{name}`")) || comment.contains(&format!("`*{name}`"));
            if needs_words && !is_obvious && !is_named {
                unnamed.push(format!("{}: {name}", function.name));
            }
        }
    }
    assert!(unnamed.is_empty(), "the comments do not name these parameters: {unnamed:#?}");
}
