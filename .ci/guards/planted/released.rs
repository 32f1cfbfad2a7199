//! An API that `planted.sh` releases in a copy of the repository. `broken.rs` then replaces it.

pub fn removed() {}
pub fn hidden() {}
pub fn gated() {}
pub fn parameter(_: u32) {}
pub fn result() -> Option<f64> {
    None
}
pub const fn constant() {}
pub fn safe() {}
pub fn bounded<T: Clone>(_: T) {}

pub const LIMIT: u32 = 1;

#[derive(Clone)]
pub struct Cloned;
pub struct Shared(u32);
pub struct Literal {
    pub first: u32,
}
pub struct Closed {
    pub first: u32,
}
#[non_exhaustive]
pub struct Typed {
    pub first: u32,
}
#[repr(C)]
pub struct Laid {
    pub first: u32,
}

pub struct Handle(u32);
impl Handle {
    pub fn read(&self) {}
}

pub enum Matched {
    First,
}
#[non_exhaustive]
pub enum Numbered {
    First,
}

pub trait Implemented {
    fn first(&self);
}
pub trait Defaulted {
    fn first(&self) {}
}

/// These change in ways that break nothing.
pub mod grown {
    pub fn renamed_parameter(_before: u32) {}
    pub fn made_const() {}

    pub struct Moved(u32);
    pub fn takes_moved(_: Moved) {}

    #[non_exhaustive]
    pub struct Options {
        pub first: u32,
    }
    #[non_exhaustive]
    pub enum Kind {
        First,
    }
    pub trait Extended {
        fn first(&self);
    }
}
