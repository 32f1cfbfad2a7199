//! Reads `xtask/wrappers/LANGUAGE.txt`, which lists the functions that a language's wrapper offers
//! in another form than the usual one. `xtask/wrappers/README.md` describes the format.

use crate::Result;
use crate::abi::model::Abi;

pub enum Form {
    /// The wrapper's own source calls the function.
    ByHand,
    /// The language has no use for the function.
    LeftOut,
    Signature(Signature),
}

/// `[owner.]name[(parameters)] [-> result]`
pub struct Signature {
    pub owner: Option<String>,
    pub name: String,
    pub parameters: Parameters,
    pub result: Option<String>,
}

pub enum Parameters {
    /// There are no brackets.
    Property,
    /// `(..)`
    Usual,
    Listed(Vec<Parameter>),
}

/// `argument[+argument...] [as name] [: type] [= default]`
pub struct Parameter {
    /// The names of the C arguments that it gives. A point gives two or three.
    pub arguments: Vec<String>,
    pub name: Option<String>,
    /// Its type, in the wrapper's language.
    pub spelling: Option<String>,
    pub default: Option<String>,
}

/// The text before `separator`, and the text after it if it is there.
fn split<'a>(text: &'a str, separator: &str) -> (&'a str, Option<String>) {
    match text.split_once(separator) {
        Some((before, after)) => (before.trim(), Some(after.trim().into())),
        None => (text.trim(), None),
    }
}

/// Splits at each comma that is outside all brackets.
fn split_list(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let items = text.split(move |letter| {
        depth += i32::from("([{<".contains(letter)) - i32::from(")]}>".contains(letter));
        letter == ',' && depth == 0
    });
    items.filter(|item| !item.is_empty())
}

fn parameter(text: &str) -> Parameter {
    let (text, default) = split(text, " = ");
    let (text, spelling) = split(text, ": ");
    let (text, name) = split(text, " as ");
    Parameter { arguments: text.split('+').map(String::from).collect(), name, spelling, default }
}

fn signature(text: &str) -> Result<Signature> {
    let (text, result) = split(text, " -> ");
    let (path, list) = split(text, "(");
    let parameters = match list.as_deref() {
        None => Parameters::Property,
        Some("..)") => Parameters::Usual,
        Some(list) => {
            let list = list.strip_suffix(')').ok_or(format!("`{text}` does not end in `)`"))?;
            Parameters::Listed(split_list(list).map(parameter).collect())
        }
    };
    let (owner, name) = match split(path, ".") {
        (owner, Some(name)) => (Some(owner.into()), name),
        (name, None) => (None, name.into()),
    };
    Ok(Signature { owner, name, parameters, result })
}

/// Each line's function, by its full name, and its form.
pub fn parse(text: &str, abi: &Abi) -> Result<Vec<(String, Form)>> {
    let mut forms = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (function, form) = split(line, " ");
        let function = format!("cutfill_{function}");
        if !abi.functions.iter().any(|exported| exported.name == function) {
            return Err(format!("{function}: is not a function of the ABI"));
        }
        let form = match form.as_deref() {
            None => return Err(format!("{function}: needs a form after its name")),
            Some("by hand") => Form::ByHand,
            Some("left out") => Form::LeftOut,
            Some(text) => Form::Signature(signature(text)?),
        };
        forms.push((function, form));
    }
    Ok(forms)
}
