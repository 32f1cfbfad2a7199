//! A JSON tree to Rust's types, with errors that name the key.
//!
//! Serde compiles each type's reader once for each deserializer and each JSON type that it may
//! meet. With `serde_path_to_error`, and the buffers behind `untagged`, `tag` and `flatten`, that is
//! a seventh of the shared library. So all goes through this one, and those three by hand.
//!
//! A struct's reader is given its values in the order of its fields, which takes far less code than
//! letting it match keys. So a key that is no field is always refused, and an `Option` whose key is
//! absent is always `None`.

use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use serde_json::{Map, Value};

use crate::error::{Error, Result, shown};

/// Reads a tree as a `T`.
pub fn typed<T: DeserializeOwned>(tree: &Value) -> Result<T> {
    T::deserialize(Tree(Some(tree))).map_err(|refusal| refusal.error().or_at("the top level"))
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
    Error::input("", format_args!("expected {}, found {found}", wanted.join(" or ")))
}

#[derive(Debug)]
enum Refusal {
    /// There is no value. That is no fault yet, as the key may have a default.
    Absent,
    Wrong(Error),
}

type Read<T> = std::result::Result<T, Refusal>;

impl Refusal {
    fn error(self) -> Error {
        match self {
            Self::Absent => Error::input("", self),
            Self::Wrong(error) => error,
        }
    }

    #[cold]
    fn under(self, parent: fmt::Arguments) -> Self {
        Self::Wrong(self.error().under(parent))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Absent => f.write_str("is missing"),
            Self::Wrong(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Refusal {}

impl de::Error for Refusal {
    #[cold]
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::Wrong(Error::input("", cause))
    }

    /// Only a struct's reader says this, of a field that has no value. [`Fields`] names the field.
    #[inline(always)]
    fn invalid_length(_: usize, _: &dyn de::Expected) -> Self {
        Self::Absent
    }
}

#[cold]
fn wrong_length(length: usize, wanted: &dyn de::Expected) -> Refusal {
    de::Error::custom(format_args!("invalid length {length}, expected {wanted}"))
}

/// A value, or `None` for a key that is absent.
#[derive(Clone, Copy)]
struct Tree<'a>(Option<&'a Value>);

impl<'a> Tree<'a> {
    /// The value as `get` reads it, which is of the JSON type `wanted`.
    #[inline(never)]
    fn get<T>(self, get: fn(&'a Value) -> Option<T>, wanted: &str) -> Read<T> {
        let value = self.0.ok_or(Refusal::Absent)?;
        get(value).ok_or_else(|| Refusal::Wrong(mismatch(value, &[wanted])))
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
            visitor.$visit(self.get($get, $wanted)?)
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
        self.0.ok_or(Refusal::Absent)?.deserialize_any(visitor).map_err(de::Error::custom)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_none_or(Value::is_null) {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let items = self.get(Value::as_array, "array")?;
        visitor.visit_seq(Items(items.iter().enumerate()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        match self.0.and_then(Value::as_array) {
            Some(items) if items.len() != length => Err(wrong_length(items.len(), &visitor)),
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
        let entries = self.get(Value::as_object, "object")?;
        visitor.visit_map(Entries { rest: entries.iter(), last: ("", &Value::Null) })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let mut fields = Fields::new(self, names)?;
        visitor.visit_seq(&mut fields).map_err(|refusal| fields.explain(refusal))
    }

    /// Only words: no variant that is read this way holds anything.
    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        let word = self.get(Value::as_str, "string")?;
        visitor.visit_enum(StrDeserializer::new(word))
    }
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = Refusal;

    #[inline(never)]
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let Some((n, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Tree(Some(item)))
            .map(Some)
            .map_err(|error| error.under(format_args!("[{n}]")))
    }
}

/// The values of a struct's fields, in their order.
struct Fields<'a> {
    entries: &'a Map<String, Value>,
    rest: std::slice::Iter<'static, &'static str>,
    /// The field that was read last, and its value.
    last: (&'static str, Tree<'a>),
}

impl<'a> Fields<'a> {
    #[inline(never)]
    fn new(tree: Tree<'a>, names: &'static [&'static str]) -> Read<Self> {
        let entries = tree.get(Value::as_object, "object")?;
        if let Some(key) = entries.keys().find(|key| !names.contains(&key.as_str())) {
            let refusal: Refusal = de::Error::unknown_field(&shown(key), names);
            return Err(refusal.under(format_args!("{}", shown(key))));
        }
        Ok(Self { entries, rest: names.iter(), last: ("", tree) })
    }

    #[inline(never)]
    fn next(&mut self) -> Tree<'a> {
        let name = self.rest.next().expect("a reader asks once for each field");
        self.last = (name, Tree(self.entries.get(*name)));
        self.last.1
    }

    /// Names the field at which the reader stopped.
    #[cold]
    fn explain(&self, refusal: Refusal) -> Refusal {
        match self.last {
            (name, Tree(None)) => de::Error::missing_field(name),
            (name, _) => refusal.under(format_args!("{name}")),
        }
    }
}

impl<'de> SeqAccess<'de> for Fields<'de> {
    type Error = Refusal;

    /// Told that there is no value, the reader takes the field's default if it has one.
    #[inline(never)]
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        match seed.deserialize(self.next()) {
            Err(Refusal::Absent) => Ok(None),
            read => read.map(Some),
        }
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
        seed.deserialize(Tree(Some(self.last.1))).map_err(|error| self.here(error))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[derive(Debug, Default, Deserialize, PartialEq)]
    #[serde(default)]
    struct Inner {
        count: u32,
    }

    #[derive(Debug, Deserialize, PartialEq)]
    struct Outer {
        #[serde(default = "seven")]
        size: f64,
        note: Option<String>,
        inner: Vec<Inner>,
        any: Value,
    }

    fn seven() -> f64 {
        7.0
    }

    #[test]
    fn keys_come_in_any_order_and_absent_ones_take_their_defaults() {
        let read = typed(&json!({ "any": null, "inner": [{}, { "count": 2.0 }] }));
        let inner = vec![Inner { count: 0 }, Inner { count: 2 }];
        assert_eq!(read, Ok(Outer { size: 7.0, note: None, inner, any: Value::Null }));
    }

    #[test]
    fn a_refusal_names_the_key() {
        for (tree, message) in [
            (json!({ "any": 1 }), "the top level: missing field `inner`"),
            (json!({ "inner": [] }), "the top level: missing field `any`"),
            (json!({ "size": null }), "size: expected a number, found null"),
            (json!({ "inner": [[]] }), "inner[0]: expected keys in { }, found a list in [ ]"),
            (json!({ "inner": [{ "n": 1 }] }), "inner[0].n: unknown field `n`, expected `count`"),
        ] {
            assert_eq!(typed::<Outer>(&tree).unwrap_err().to_string(), message);
        }
        let short = typed::<[f64; 2]>(&json!([1])).unwrap_err();
        assert_eq!(short.cause(), "invalid length 1, expected an array of length 2");
    }
}
