//! What the generated types are made of. Each holds a piece of a recipe's JSON.

use serde_json::Value;

/// Something that a recipe can hold.
pub trait Tree {
    fn tree(self) -> Value;
}

impl Tree for f64 {
    /// JSON has no NaN or infinity, and null would mean the default. As text, they are refused by
    /// their place like any other wrong value.
    fn tree(self) -> Value {
        if self.is_finite() { self.into() } else { self.to_string().into() }
    }
}

macro_rules! as_they_are {
    ($($plain:ty),*) => {$(
        impl Tree for $plain {
            fn tree(self) -> Value {
                self.into()
            }
        }
    )*};
}
as_they_are!(bool, u32, i32, &str);

pub fn text(text: impl AsRef<str>) -> Value {
    text.as_ref().into()
}

/// The function that makes a JSON list of items, given the function for one item.
pub fn list<I: IntoIterator>(item: impl Fn(I::Item) -> Value) -> impl Fn(I) -> Value {
    move |items| items.into_iter().map(&item).collect()
}

/// Defines a JSON object, with a setter for each key.
macro_rules! keys {
    (
        $(#[$doc:meta])* $name:ident:
        $($(#[$key_doc:meta])* $method:ident($key:literal: $value:ty) => $to_json:expr,)*
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default)]
        #[must_use]
        pub struct $name(serde_json::Map<String, serde_json::Value>);

        // All is `#[inline]`, so that only the setters that a program calls are compiled.
        impl $name {
            /// With no key set.
            #[inline]
            pub fn new() -> Self {
                Self::default()
            }
            $(
                $(#[$key_doc])*
                #[inline]
                pub fn $method(mut self, $method: $value) -> Self {
                    self.0.insert($key.into(), $to_json($method));
                    self
                }
            )*
        }

        impl Tree for $name {
            #[inline]
            fn tree(self) -> serde_json::Value {
                self.0.into()
            }
        }
    };
}
pub(super) use keys;

/// Defines a value that can be made from each of several types.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident: $($from:ty => $to_json:expr,)*) => {
        $(#[$doc])*
        ///
        /// A setter takes anything that converts into it: see its `From` implementations.
        #[derive(Clone, Debug)]
        pub struct $name(serde_json::Value);

        impl $name {
            pub(super) fn tree_of(value: impl Into<Self>) -> serde_json::Value {
                value.into().0
            }
        }
        $(
            impl From<$from> for $name {
                #[inline]
                fn from(value: $from) -> Self {
                    Self($to_json(value))
                }
            }
        )*
    };
}
pub(super) use choice;

/// Defines an enum of the words that a key takes.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident: $($(#[$word_doc:meta])* $variant:ident = $word:literal,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$word_doc])* $variant,)*
        }

        impl Tree for $name {
            #[inline]
            fn tree(self) -> serde_json::Value {
                match self {
                    $(Self::$variant => $word.into(),)*
                }
            }
        }
    };
}
pub(super) use words;

/// The function that makes the JSON of a layer or a patch whose `type` is `word`.
pub fn typed<T: Tree>(word: &'static str) -> impl Fn(T) -> Value {
    move |keys| {
        let mut tree = keys.tree();
        tree.as_object_mut().map(|keys| keys.shift_insert(0, "type".into(), word.into()));
        tree
    }
}
