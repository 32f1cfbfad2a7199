//! A JSON tree to Rust's types, with errors that name the key.
//!
//! Serde compiles each type's reader once for each deserializer and each JSON type that it may
//! meet. With `serde_path_to_error`, and the buffers behind `untagged`, `tag` and `flatten`, that is
//! a seventh of the shared library. So all goes through this one, and those three by hand.

use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use serde_json::Value;

use crate::error::{Error, Result, shown};

/// Reads a tree as a `T`.
pub fn typed<T: DeserializeOwned>(tree: &Value) -> Result<T> {
    T::deserialize(Tree(tree)).map_err(|Refusal(error)| match error.place() {
        "" => error.under("the top level"),
        _ => error,
    })
}

/// For a `Deserialize` that looks at the tree to see what it holds.
pub fn by_tree<'de, D: Deserializer<'de>, T>(
    from: D,
    read: impl FnOnce(Value) -> Result<T>,
) -> std::result::Result<T, D::Error> {
    read(Value::deserialize(from)?).map_err(de::Error::custom)
}

/// Implements `Deserialize` for an `untagged` enum whose variants differ in their JSON types.
macro_rules! by_json_type {
    ($name:ident { $($json:ident => $variant:ident,)* _ => $other:ident }) => {
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
                use $crate::typed::{by_tree, typed};
                by_tree(from, |tree| match tree {
                    $(serde_json::Value::$json(_) => typed(&tree).map(Self::$variant),)*
                    _ => typed(&tree).map(Self::$other),
                })
            }
        }
    };
}
pub(crate) use by_json_type;

pub fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

/// The error for a value that is none of the `wanted` JSON types.
pub fn mismatch(value: &Value, wanted: &[&str]) -> Error {
    let phrase = |name: &str| match name {
        "number" => "a number",
        "integer" => "a whole number",
        "string" => "text in quotes",
        "array" => "a list in [ ]",
        "object" => "keys in { }",
        "boolean" => "true or false",
        _ => "null",
    };
    let found = match value {
        Value::String(text) => format!("the text \"{}\"", shown(text)),
        Value::Array(_) | Value::Object(_) => phrase(type_of(value)).into(),
        _ => value.to_string(),
    };
    let wanted: Vec<_> = wanted.iter().filter(|&&name| name != "null").map(|n| phrase(n)).collect();
    Error::input("", format!("expected {}, found {found}", wanted.join(" or ")))
}

#[derive(Debug)]
struct Refusal(Error);

type Read<T> = std::result::Result<T, Refusal>;

impl Refusal {
    #[cold]
    fn under(self, parent: fmt::Arguments) -> Self {
        Self(self.0.under(parent))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Refusal {}

impl de::Error for Refusal {
    #[cold]
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self(Error::input("", cause))
    }
}

#[derive(Clone, Copy)]
struct Tree<'a>(&'a Value);

impl Tree<'_> {
    #[cold]
    fn is_not(self, wanted: &str) -> Refusal {
        Refusal(mismatch(self.0, &[wanted]))
    }
}

/// Many programs write 3 as `3.0`.
fn as_whole(value: &Value) -> Option<i64> {
    let whole = |number: f64| Some(number as i64).filter(|&whole| whole as f64 == number);
    value.as_i64().or_else(|| whole(value.as_f64()?))
}

macro_rules! scalars {
    ($($method:ident)*: $get:path, $visit:ident, $wanted:literal) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            visitor.$visit($get(self.0).ok_or_else(|| self.is_not($wanted))?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Tree<'de> {
    type Error = Refusal;

    forward_to_deserialize_any!(u8 i8 u16 i16 char bytes byte_buf f32 unit unit_struct identifier);
    scalars!(deserialize_bool: Value::as_bool, visit_bool, "boolean");
    scalars!(deserialize_f64: Value::as_f64, visit_f64, "number");
    scalars!(deserialize_str deserialize_string: Value::as_str, visit_str, "string");
    scalars!(deserialize_i32 deserialize_i64 deserialize_u32: as_whole, visit_i64, "integer");
    scalars!(deserialize_u64: Value::as_u64, visit_u64, "integer");

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        self.0.deserialize_any(visitor).map_err(de::Error::custom)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let items = self.0.as_array().ok_or_else(|| self.is_not("array"))?;
        visitor.visit_seq(Items(items.iter().enumerate()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        match self.0.as_array() {
            Some(items) if items.len() != length => {
                Err(de::Error::invalid_length(items.len(), &visitor))
            }
            _ => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let entries = self.0.as_object().ok_or_else(|| self.is_not("object"))?;
        visitor.visit_map(Entries { rest: entries.iter(), last: ("", &Value::Null) })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    /// Only words: no variant that is read this way holds anything.
    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        let word = self.0.as_str().ok_or_else(|| self.is_not("string"))?;
        visitor.visit_enum(StrDeserializer::new(word))
    }
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = Refusal;

    #[inline(never)]
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let Some((n, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Tree(item)).map(Some).map_err(|error| error.under(format_args!("[{n}]")))
    }
}

struct Entries<'a> {
    rest: serde_json::map::Iter<'a>,
    last: (&'a str, &'a Value),
}

impl Entries<'_> {
    #[cold]
    fn here(&self, refusal: Refusal) -> Refusal {
        refusal.under(format_args!("{}", shown(self.last.0)))
    }
}

impl<'de> MapAccess<'de> for Entries<'de> {
    type Error = Refusal;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Read<Option<K::Value>> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.last = (key, value);
        seed.deserialize(StrDeserializer::new(key)).map(Some).map_err(|error| self.here(error))
    }

    #[inline(never)]
    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<T::Value> {
        seed.deserialize(Tree(self.last.1)).map_err(|error| self.here(error))
    }
}
