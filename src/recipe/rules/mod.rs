//! The recipe's schema as constant data, so that checking a recipe or a change parses no schema.
//! `cargo xtask generate` writes `generated.rs` from the JSON Schema that editors get.

#[rustfmt::skip]
mod generated;

use serde_json::Value;

pub use generated::{LAYERS, NETWORKS, PATCHES, RECIPE, ROUTES, SCATTER, TRAINS};

use crate::typed::type_of;

/// What a JSON value must be.
pub enum Rule {
    Any,
    Flag,
    /// A number from the first to the second.
    Number(f64, f64),
    /// A whole number from the first to the second.
    Whole(f64, f64),
    Text,
    /// One of these words.
    Word(&'static [&'static str]),
    /// The least and the most items, and the rule of each.
    List(u32, u32, &'static Rule),
    /// Only these keys.
    Object(&'static [Key]),
    /// Keys of the user's choice, and the rule of each.
    Map(&'static Rule),
    /// An object whose key `type` says which of these it is.
    Kinds(&'static [(&'static str, &'static Rule)]),
    /// The one of these that has the value's JSON type.
    Either(&'static [&'static Rule]),
}

/// A key's name, its rule, and what holds when it is left out.
pub struct Key(pub &'static str, pub &'static Rule, pub Absent);

/// What holds when a key is left out.
pub enum Absent {
    Refused,
    Allowed,
    Default(&'static Constant),
}

/// A key's default.
pub enum Constant {
    Flag(bool),
    Whole(i64),
    Number(f64),
    Text(&'static str),
    List(&'static [Constant]),
    Object(&'static [(&'static str, Constant)]),
}

/// The limit of a number that has none.
const ENDLESS: f64 = f64::INFINITY;
/// The limit of a list that has none.
pub const MANY: u32 = u32::MAX;

impl Rule {
    /// A number with no limits.
    pub const ANY_NUMBER: Self = Self::Number(-ENDLESS, ENDLESS);

    /// The name that JSON Schema has for its type, if it has only one.
    pub fn json_type(&self) -> Option<&'static str> {
        match self {
            Self::Any | Self::Either(_) => None,
            Self::Flag => Some("boolean"),
            Self::Number(..) => Some("number"),
            Self::Whole(..) => Some("integer"),
            Self::Text | Self::Word(_) => Some("string"),
            Self::List(..) => Some("array"),
            Self::Object(_) | Self::Map(_) | Self::Kinds(_) => Some("object"),
        }
    }

    /// The alternative that applies to `value`, if any does. A rule without alternatives gives itself.
    pub fn choose(&self, value: &Value) -> Option<&Self> {
        match self {
            Self::Kinds(kinds) => {
                kinds.iter().find(|(word, _)| value["type"] == *word).map(|&(_, rule)| rule)
            }
            Self::Either(rules) => {
                rules.iter().copied().find(|rule| rule.json_type() == Some(type_of(value)))
            }
            _ => Some(self),
        }
    }

    /// One of an object's keys.
    pub fn key(&self, name: &str) -> Option<&'static Key> {
        let Self::Object(keys) = self else { return None };
        keys.iter().find(|key| key.0 == name)
    }
}

impl Constant {
    /// Whether `value` is this constant. As for `serde_json`, 3 is not 3.0.
    pub fn is(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Flag(flag), Value::Bool(other)) => flag == other,
            (Self::Whole(whole), Value::Number(other)) => other.as_i64() == Some(*whole),
            (Self::Number(number), Value::Number(other)) => {
                other.is_f64() && other.as_f64() == Some(*number)
            }
            (Self::Text(text), Value::String(other)) => text == other,
            (Self::List(items), Value::Array(others)) => {
                items.len() == others.len()
                    && items.iter().zip(others).all(|(item, other)| item.is(other))
            }
            (Self::Object(entries), Value::Object(others)) => {
                let is_there = |(key, constant): &(&str, Self)| {
                    others.get(*key).is_some_and(|other| constant.is(other))
                };
                entries.len() == others.len() && entries.iter().all(is_there)
            }
            _ => false,
        }
    }
}
