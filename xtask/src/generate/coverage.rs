//! Checks that each wrapper calls every function of the ABI.
//!
//! It reads the generated and the handwritten code as tokens, so that a function's name in a
//! comment, in a string or in a declaration does not count.

use std::collections::HashSet;

use super::forms::Form;
use super::methods::Language;
use super::{cpp, csharp, javascript};
use crate::Result;
use crate::abi::model::Abi;
use crate::files::{named, read_text, root};

struct Wrapper {
    name: &'static str,
    language: Language,
    folder: &'static str,
    extension: &'static str,
    /// The function that these tokens begin by calling.
    called: for<'a> fn(&[&'a str]) -> Option<&'a str>,
    /// Whether the binding calls each `_free` and `_default` by a name that it puts together.
    has_implied_upkeep: bool,
}

const WRAPPERS: [Wrapper; 3] = [
    Wrapper {
        name: "C++",
        language: cpp::LANGUAGE,
        folder: "include",
        extension: "hpp",
        called: called_in_cpp,
        has_implied_upkeep: false,
    },
    Wrapper {
        name: "C#",
        language: csharp::LANGUAGE,
        folder: csharp::FOLDER,
        extension: "cs",
        called: called_in_csharp,
        has_implied_upkeep: false,
    },
    Wrapper {
        name: "JavaScript",
        language: javascript::LANGUAGE,
        folder: javascript::FOLDER,
        extension: "js",
        called: called_in_javascript,
        has_implied_upkeep: true,
    },
];

fn called_in_cpp<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    match tokens {
        ["return", function, "(", ..] => Some(function),
        ["detail", ":", ":", "Handle", "<", _, ",", function, ">", ..] => Some(function),
        // Each of these helpers calls its first argument.
        ["detail", ":", ":", "ask" | "defaults" | "list" | "make" | "run" | "text", rest @ ..] => {
            rest.iter().skip_while(|token| **token != "(").nth(1).copied()
        }
        _ => None,
    }
}

fn called_in_csharp<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    match tokens {
        ["Native", ".", function, "(", ..] => Some(function),
        _ => None,
    }
}

/// A call names its function in a string, which is the first argument of a method of the binding.
fn called_in_javascript<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    match tokens {
        ["binding", ".", _, "(", text, ..] => text.strip_prefix('\'')?.strip_suffix('\''),
        _ => None,
    }
}

/// The length in bytes of the string that `code` begins with, quotes included.
fn string_length(code: &str, quote: char) -> usize {
    let mut letters = code.char_indices().skip(1);
    while let Some((index, letter)) = letters.next() {
        if letter == quote {
            return index + 1;
        }
        if letter == '\\' {
            letters.next();
        }
    }
    code.len()
}

/// Words, whole strings and single marks, without comments. The three languages agree on these.
fn tokens(code: &str) -> Vec<&str> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let through = |end: &str| rest.find(end).map_or(rest.len(), |index| index + end.len());
        let length = match first {
            '/' if rest.starts_with("//") => through("\n"),
            '/' if rest.starts_with("/*") => through("*/"),
            '"' | '\'' | '`' => string_length(rest, first),
            _ if is_in_word(first) => rest.find(|next| !is_in_word(next)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        if !token.starts_with("//") && !token.starts_with("/*") {
            tokens.push(token);
        }
        rest = after.trim_start();
    }
    tokens
}

impl Wrapper {
    /// The text of each of its files.
    fn sources(&self) -> Result<Vec<String>> {
        let folder = root().join(self.folder);
        let mut sources = Vec::new();
        for entry in named(&folder, folder.read_dir())? {
            let path = named(&folder, entry)?.path();
            if path.extension().is_some_and(|extension| extension == self.extension) {
                sources.push(read_text(&path)?);
            }
        }
        Ok(sources)
    }

    /// The functions that `sources` should call, and do not.
    fn uncalled<'a>(&self, abi: &'a Abi, sources: &[String]) -> Result<Vec<&'a str>> {
        let mut called = HashSet::new();
        for source in sources {
            let tokens = tokens(source);
            called.extend((0..tokens.len()).filter_map(|start| (self.called)(&tokens[start..])));
        }
        let forms = self.language.read_forms(abi)?;
        let left_out = forms.iter().filter(|(_, form)| matches!(form, Form::LeftOut));
        called.extend(left_out.map(|(function, _)| function.as_str()));
        let wanted = (abi.functions.iter())
            .filter(|function| !(self.has_implied_upkeep && abi.is_upkeep(function)));
        let names = wanted.map(|function| function.name.as_str());
        Ok(names.filter(|name| !called.contains(name)).collect())
    }
}

/// Fails if a wrapper lacks a function.
pub fn check(abi: &Abi) -> Result {
    for wrapper in &WRAPPERS {
        let uncalled = wrapper.uncalled(abi, &wrapper.sources()?)?;
        if !uncalled.is_empty() {
            let (name, uncalled) = (wrapper.name, uncalled.join(", "));
            return Err(format!(
                "the {name} wrapper never calls {uncalled}; write a method for it"
            ));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abi::Exports;

    #[test]
    fn every_wrapper_calls_every_function() {
        check(&Exports::shared().abi).unwrap_or_else(|error| panic!("{error}"));
    }

    #[test]
    fn only_a_call_counts() {
        // All three wrappers call this one by hand.
        const FUNCTION: &str = "cutfill_selftest";
        let abi = &Exports::shared().abi;
        let calls = [
            "return detail::run(cutfill_selftest, mismatch);",
            "Native.cutfill_selftest(&mismatch, &error);",
            "this.binding.call('cutfill_selftest', mismatch);",
        ];
        for (wrapper, call) in WRAPPERS.iter().zip(calls) {
            let uncalled_with = |planted: &str| {
                let sources = wrapper.sources().unwrap();
                let mut sources: Vec<_> =
                    sources.iter().map(|text| text.replace(FUNCTION, "removed")).collect();
                sources.push(planted.into());
                wrapper.uncalled(abi, &sources).unwrap()
            };
            assert_eq!(uncalled_with(call), [""; 0]);
            for mention in [
                format!("// {call}\n"),
                format!("/* Not yet:\n{call} */"),
                format!("text = \"\\\" {call}\";"),
                format!("names = ['{FUNCTION}', nameof(Native.{FUNCTION})];"),
                format!("extern int {FUNCTION}(int mismatch);"),
            ] {
                assert_eq!(uncalled_with(&mention), [FUNCTION], "{}: {mention}", wrapper.name);
            }
        }
    }
}
