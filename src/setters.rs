//! Setters for the option structs. Those may gain fields, so other crates cannot write them as
//! literals; with setters, one expression makes one.

/// Gives a struct a `with_` method for each field. Leaving a field out does not compile.
macro_rules! setters {
    ($name:ident $(<$life:lifetime>)? { $($method:ident($field:ident: $value:ty)),* $(,)? }) => {
        impl$(<$life>)? $name$(<$life>)? {$(
            #[doc = concat!("Sets [`", stringify!($field), "`](Self::", stringify!($field), ").")]
            #[inline]
            #[must_use]
            pub fn $method(self, $field: $value) -> Self {
                Self { $field: $field.into(), ..self }
            }
        )*}

        const _: fn($name) = |$name { $($field: _),* }| {};
    };
}
pub(crate) use setters;
