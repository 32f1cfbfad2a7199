//! Rust's types to a JSON tree: the reverse of `typed`.
//!
//! `serde_json::to_value` can fail at every field, and the code for those failures is larger than
//! all the rest. A recipe holds only what JSON can, so this writer's error type has no values. Its
//! methods are not inlined, as the derived code calls them for each of some hundreds of fields.

use std::fmt;

use serde::ser::{self, Impossible, Serialize, Serializer};
use serde_json::{Map, Value};

/// The tree that `serde_json::to_value` would make of `value`.
///
/// # Panics
/// If a map's keys are not text, or if a variant of a tagged enum holds data.
pub fn untyped<T: Serialize + ?Sized>(value: &T) -> Value {
    let Ok(tree) = value.serialize(Writer);
    tree
}

#[derive(Debug, thiserror::Error)]
enum Never {}

type Written<T = Value> = Result<T, Never>;

impl ser::Error for Never {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        no_tree(cause)
    }
}

fn no_tree(what: impl fmt::Display) -> ! {
    panic!("{what} has no place in a JSON tree")
}

struct Writer;

macro_rules! scalars {
    ($($method:ident: $type:ty),*) => {$(
        #[inline(never)]
        fn $method(self, value: $type) -> Written {
            Ok(value.into())
        }
    )*};
}

/// For the shapes that no type of ours has.
macro_rules! unused {
    ($($method:ident($($argument:ty),*) -> $result:ty;)*) => {$(
        fn $method(self, $(_: $argument),*) -> Written<$result> {
            no_tree(stringify!($method))
        }
    )*};
}

impl Serializer for Writer {
    type Ok = Value;
    type Error = Never;
    type SerializeSeq = Items;
    type SerializeTuple = Items;
    type SerializeTupleStruct = Items;
    type SerializeMap = Entries;
    type SerializeStruct = Entries;
    type SerializeTupleVariant = Impossible<Value, Never>;
    type SerializeStructVariant = Impossible<Value, Never>;

    scalars!(serialize_bool: bool, serialize_f32: f32, serialize_f64: f64, serialize_str: &str);
    scalars!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    scalars!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);
    unused! {
        serialize_char(char) -> Value;
        serialize_bytes(&[u8]) -> Value;
        serialize_unit_struct(&str) -> Value;
        serialize_tuple_variant(&str, u32, &str, usize) -> Self::SerializeTupleVariant;
        serialize_struct_variant(&str, u32, &str, usize) -> Self::SerializeStructVariant;
    }

    fn serialize_unit(self) -> Written {
        Ok(Value::Null)
    }

    fn serialize_none(self) -> Written {
        Ok(Value::Null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, word: &str) -> Written {
        self.serialize_str(word)
    }

    fn serialize_newtype_variant<T: ?Sized>(self, _: &str, _: u32, word: &str, _: &T) -> Written {
        no_tree(word)
    }

    fn serialize_seq(self, length: Option<usize>) -> Written<Items> {
        self.serialize_tuple(length.unwrap_or(0))
    }

    #[inline(never)]
    fn serialize_tuple(self, length: usize) -> Written<Items> {
        Ok(Items(Vec::with_capacity(length)))
    }

    fn serialize_tuple_struct(self, _: &str, length: usize) -> Written<Items> {
        self.serialize_tuple(length)
    }

    fn serialize_map(self, length: Option<usize>) -> Written<Entries> {
        self.serialize_struct("", length.unwrap_or(0))
    }

    #[inline(never)]
    fn serialize_struct(self, _: &str, length: usize) -> Written<Entries> {
        Ok(Entries { all: Map::with_capacity(length), next_key: String::new() })
    }
}

struct Items(Vec<Value>);

impl Items {
    #[inline(never)]
    fn push(&mut self, item: Value) {
        self.0.push(item);
    }
}

macro_rules! lists {
    ($($trait:ident::$method:ident),*) => {$(
        impl ser::$trait for Items {
            type Ok = Value;
            type Error = Never;

            #[inline(never)]
            fn $method<T: Serialize + ?Sized>(&mut self, item: &T) -> Written<()> {
                self.push(untyped(item));
                Ok(())
            }

            fn end(self) -> Written {
                Ok(Value::Array(self.0))
            }
        }
    )*};
}
lists!(SerializeSeq::serialize_element, SerializeTuple::serialize_element);
lists!(SerializeTupleStruct::serialize_field);

struct Entries {
    all: Map<String, Value>,
    /// Of a map: the key whose value comes next.
    next_key: String,
}

impl Entries {
    #[inline(never)]
    fn insert(&mut self, key: &str, value: Value) {
        self.all.insert(key.into(), value);
    }

    #[inline(never)]
    fn insert_next(&mut self, value: Value) {
        self.all.insert(std::mem::take(&mut self.next_key), value);
    }
}

impl ser::SerializeStruct for Entries {
    type Ok = Value;
    type Error = Never;

    #[inline(never)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &str, value: &T) -> Written<()> {
        self.insert(key, untyped(value));
        Ok(())
    }

    #[inline(never)]
    fn end(self) -> Written {
        Ok(Value::Object(self.all))
    }
}

impl ser::SerializeMap for Entries {
    type Ok = Value;
    type Error = Never;

    #[inline(never)]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written<()> {
        let Value::String(key) = untyped(key) else { no_tree("a key") };
        self.next_key = key;
        Ok(())
    }

    #[inline(never)]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written<()> {
        self.insert_next(untyped(value));
        Ok(())
    }

    fn end(self) -> Written {
        ser::SerializeStruct::end(self)
    }
}

#[test]
fn the_tree_is_the_one_that_serde_json_makes() {
    #[derive(serde::Serialize)]
    enum Word {
        First,
    }
    #[derive(serde::Serialize)]
    struct All {
        numbers: (f64, f64, f64, u64, i32),
        words: Vec<Option<Word>>,
        #[serde(flatten)]
        more: Value,
    }
    let all = All {
        numbers: (-0.0, 0.1, f64::NAN, u64::MAX, -1),
        words: vec![None, Some(Word::First)],
        more: serde_json::json!({ "z": [true, null], "a": { "": "山" } }),
    };
    // As text, so that the order of the keys and the sign of the zero count.
    assert_eq!(untyped(&all).to_string(), serde_json::to_string(&all).unwrap());
}
