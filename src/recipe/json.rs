//! Text to a JSON tree, refusing what a lenient reader would silently resolve.

use std::fmt::{self, Write};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::error::{Error, ErrorKind, Result, shown};
use crate::text::{Allowed, decode};

/// How deep arrays and objects may nest.
pub const MAX_DEPTH: usize = 64;
/// What a byte of JSON costs to read, to check and to hash.
pub const STEPS_A_BYTE: u64 = 300;

/// Parses JSON in any encoding that [`decode`] reads. An error names the line, column and key.
pub fn parse(bytes: &[u8]) -> Result<Value> {
    let text = decode(bytes, Allowed::Unicode)?;
    // C programs often count a string's final NUL, and DOS tools add a Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\x1a']);
    if text.trim().is_empty() {
        return Err(Error::input("line 1", "there is nothing to read"));
    }
    let mut reader = serde_json::Deserializer::from_str(text);
    let mut trail = Trail { path: String::new(), depth: 0, kind: ErrorKind::Input };
    let value = trail.deserialize(&mut reader).and_then(|value| reader.end().map(|()| value));
    value.map_err(|error| explain(&error, text, &trail))
}

/// JSON for people: indented, but with each list of plain values on one line.
pub fn pretty(value: &Value) -> String {
    fn indented(value: &Value, indent: &str) -> String {
        let inner = format!("{indent}  ");
        let (lines, [open, close]): (Vec<_>, _) = match value {
            Value::Object(entries) if !entries.is_empty() => {
                let line = |(key, item): (&String, _)| {
                    format!("{}: {}", Value::from(&**key), indented(item, &inner))
                };
                (entries.iter().map(line).collect(), ['{', '}'])
            }
            Value::Array(items) if items.iter().any(|item| item.is_array() || item.is_object()) => {
                (items.iter().map(|item| indented(item, &inner)).collect(), ['[', ']'])
            }
            Value::Array(items) => {
                return format!(
                    "[{}]",
                    items.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")
                );
            }
            _ => return value.to_string(),
        };
        format!("{open}\n{inner}{}\n{indent}{close}", lines.join(&format!(",\n{inner}")))
    }
    indented(value, "") + "\n"
}

/// JSON for tools, which people can still skim: all that is short stays on one line.
pub fn dense(value: &Value) -> String {
    /// The most bytes of a value that stays on one line.
    const SHORT: usize = 600;
    fn lines(value: &Value, indent: usize) -> String {
        let line = value.to_string();
        let (items, [open, close]): (Vec<_>, _) = match value {
            Value::Object(entries) if line.len() > SHORT => {
                let entry = |(key, item): (&String, _)| {
                    format!("{}:{}", Value::from(&**key), lines(item, indent + 1))
                };
                (entries.iter().map(entry).collect(), ['{', '}'])
            }
            Value::Array(items) if line.len() > SHORT => {
                (items.iter().map(|item| lines(item, indent + 1)).collect(), ['[', ']'])
            }
            _ => return line,
        };
        let inner = format!("\n{:1$}", "", indent + 1);
        format!("{open}{inner}{}{close}", items.join(&format!(",{inner}")))
    }
    lines(value, 0) + "\n"
}

fn explain(error: &serde_json::Error, text: &str, trail: &Trail) -> Error {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    let at = error.column().saturating_sub(1).min(line.len());
    let at = (0..=at).rfind(|&at| line.is_char_boundary(at)).unwrap_or_default();
    let (before, rest) = line.split_at(at);
    let mut place = format!("line {}, column {}", error.line(), before.chars().count() + 1);
    if !trail.path.is_empty() {
        let _ = write!(place, ", in {}", trail.path.trim_start_matches('.'));
    }
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let word_start = before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
    let word = line[word_start..].get(..3).unwrap_or_default().to_ascii_lowercase();
    let cause = if error.is_eof() {
        "the text ends too soon; is a bracket or quote left open, or the file cut short?"
    } else if !error.is_syntax() {
        message
    } else if word == "nan" || word == "inf" {
        "NaN and infinity are not allowed; give a finite number"
    } else if rest.starts_with(['/', '#']) {
        "JSON has no comments; keep notes under `meta`"
    } else if rest.starts_with(['\'', '“', '”', '‘', '’']) {
        "JSON takes straight double quotes"
    } else if rest.starts_with(|c: char| c.is_whitespace() && !c.is_ascii()) {
        "this is not an ordinary space; type it again"
    } else {
        message
    };
    Error::new(trail.kind, place, cause)
}

/// Where the reader is. An error leaves it there.
struct Trail {
    path: String,
    depth: usize,
    kind: ErrorKind,
}

impl Trail {
    fn refuse<E: de::Error>(&mut self, kind: ErrorKind, cause: impl fmt::Display) -> E {
        self.kind = kind;
        E::custom(cause)
    }

    fn descend<E: de::Error>(&mut self) -> std::result::Result<usize, E> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            let cause = format_args!("nested deeper than the limit of {MAX_DEPTH}");
            return Err(self.refuse(ErrorKind::Limit, cause));
        }
        Ok(self.path.len())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Trail {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(
        self,
        from: D,
    ) -> std::result::Result<Value, D::Error> {
        from.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E>(self, value: $type) -> std::result::Result<Value, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Trail {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> std::result::Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut from: A) -> std::result::Result<Value, A::Error> {
        let parent = self.descend()?;
        let mut items = Vec::new();
        loop {
            let _ = write!(self.path, "[{}]", items.len());
            let item = from.next_element_seed(&mut *self)?;
            self.path.truncate(parent);
            let Some(item) = item else { break };
            if items.try_reserve(1).is_err() {
                return Err(self.refuse(ErrorKind::Resources, "out of memory"));
            }
            items.push(item);
        }
        self.depth -= 1;
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut from: A) -> std::result::Result<Value, A::Error> {
        let parent = self.descend()?;
        let mut entries = Map::new();
        while let Some(key) = from.next_key::<String>()? {
            let _ = write!(self.path, ".{}", shown(&key));
            if entries.contains_key(&key) {
                return Err(de::Error::custom("this key is given twice; remove one"));
            }
            entries.insert(key, from.next_value_seed(&mut *self)?);
            self.path.truncate(parent);
        }
        self.depth -= 1;
        Ok(Value::Object(entries))
    }
}
