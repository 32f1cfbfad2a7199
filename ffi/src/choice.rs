//! Rust's enums as C's constants.
//!
//! Most of those enums are `#[non_exhaustive]`, so the compiler cannot tell when a mapping here
//! lacks a variant. `tests/choices.rs` does: it reads each enum's variants from its source.

use std::fmt::{Debug, Display};

use crate::boundary::Outcome;
use crate::pointers::refuse;

/// An enum whose variants hold no data, and have one constant each.
pub trait Choice: Copy + PartialEq + Debug + 'static {
    /// How the name of each of the constants begins.
    const PREFIX: &str;
    /// Every variant, with its constant.
    const TABLE: &[(u32, Self)];

    fn for_c(self) -> u32 {
        match Self::TABLE.iter().find(|(_, variant)| *variant == self) {
            Some(&(constant, _)) => constant,
            None => unmapped(self),
        }
    }

    /// `place` names the argument, for the error.
    fn from_c(given: u32, place: impl Display) -> Outcome<Self> {
        match Self::TABLE.iter().find(|(constant, _)| *constant == given) {
            Some(&(_, variant)) => Ok(variant),
            None => no_constant(given, Self::PREFIX, place),
        }
    }
}

/// Refuses a number from C that is none of the constants whose names begin with `prefix`.
pub fn no_constant<T>(given: u32, prefix: &str, place: impl Display) -> Outcome<T> {
    refuse(&place.to_string(), format_args!("{given} is no {prefix} constant"))
}

/// For a variant that has no constant yet. The caller gets an internal error, not a wrong constant.
pub fn unmapped(variant: impl Debug) -> ! {
    unreachable!("{variant:?} has no constant")
}
