//! `released.rs`, broken in many ways. The guard must print the text after each "Caught:".

// Caught: fn planted::removed

// Caught: fn planted::hidden
#[doc(hidden)]
pub fn hidden() {}
// Caught: no-default-features: fn planted::gated
#[cfg(feature = "formats")]
pub fn gated() {}
// Caught: fn planted::parameter(u32)
pub fn parameter(_: u64) {}
// Caught: fn planted::result() -> core::option::Option<f64>
pub fn result() -> Option<f32> {
    None
}
// Caught: planted::constant is const
pub fn constant() {}
// Caught: fn planted::safe
pub unsafe fn safe() {}
// Caught: fn planted::bounded
pub fn bounded<T: Clone + Send>(_: T) {}

// Caught: planted::LIMIT: u32
pub const LIMIT: u64 = 1;

// Caught: Clone for planted::Cloned
pub struct Cloned;
// Caught: Send for planted::Shared
pub struct Shared(std::rc::Rc<u32>);
// Caught: planted::Literal has only these fields: first
pub struct Literal {
    pub first: u32,
    second: u32,
}
// Caught: planted::Closed has only these fields: first
#[non_exhaustive]
pub struct Closed {
    pub first: u32,
}
// Caught: planted::Typed.first: u32
#[non_exhaustive]
pub struct Typed {
    pub first: i32,
}
// Caught: planted::Laid has the layout
pub struct Laid {
    pub first: u32,
}

pub struct Handle(u32);
impl Handle {
    // Caught: fn planted::Handle::read(self: &planted::Handle)
    pub fn read(&mut self) {}
}

// Caught: planted::Matched has only these variants: First
pub enum Matched {
    First,
    Second,
}
// Caught: planted::Numbered::First = 0
#[non_exhaustive]
pub enum Numbered {
    Inserted,
    First,
}

// Caught: planted::Implemented requires only: first
pub trait Implemented {
    fn first(&self);
    fn second(&self);
}
// Caught: planted::Defaulted requires only:
pub trait Defaulted {
    fn first(&self);
}

/// These change in ways that break nothing.
pub mod grown {
    pub fn added() {}
    pub fn renamed_parameter(_after: u32) {}
    pub const fn made_const() {}

    mod inner {
        #[derive(Clone)]
        pub struct Moved(u32, u32);
    }
    pub use inner::Moved;
    pub fn takes_moved(_: Moved) {}

    #[non_exhaustive]
    pub struct Options {
        pub first: u32,
        pub second: u32,
    }
    #[non_exhaustive]
    pub enum Kind {
        First,
        Second,
    }
    pub trait Extended {
        fn first(&self);
        fn second(&self) {}
    }
}

// A second, shorter path to a released type.
pub use grown::Moved;
