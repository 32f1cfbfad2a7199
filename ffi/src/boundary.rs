//! Statuses and errors
//!
//! A function that can fail returns a status, and takes a `cutfill_error` as its last parameter.
//! `CUTFILL_OK` is 0, so calls can be chained with `||`.

use std::ffi::c_char;
use std::mem::ManuallyDrop;

use terrain::{Error, ErrorKind, with_default_float_mode};

/// The outcome of a call. Later versions may add more.
pub type cutfill_status = i32;

/// The call succeeded.
pub const CUTFILL_OK: cutfill_status = 0;
/// An argument is wrong: a pointer is NULL or misaligned, or a number is out of range or NaN.
pub const CUTFILL_ERROR_ARGUMENT: cutfill_status = 1;
/// A recipe, a record or the content of a file is not valid.
pub const CUTFILL_ERROR_INPUT: cutfill_status = 2;
/// The request exceeds a limit, which the message names.
pub const CUTFILL_ERROR_LIMIT: cutfill_status = 3;
/// An output buffer is too small.
pub const CUTFILL_ERROR_BUFFER: cutfill_status = 4;
/// The system refused memory or a thread.
pub const CUTFILL_ERROR_RESOURCES: cutfill_status = 5;
/// A bug in cutfill, caught before it could end your program. Outputs may be partly written.
pub const CUTFILL_ERROR_INTERNAL: cutfill_status = 6;
/// A golden check ran to its verdict, and the bits differ from the record.
pub const CUTFILL_MISMATCH: cutfill_status = 7;
/// This build of the library leaves the function out. The message names the feature that has it.
pub const CUTFILL_ERROR_UNAVAILABLE: cutfill_status = 8;
/// The call was stopped by `cutfill_budget_cancel`.
pub const CUTFILL_ERROR_CANCELLED: cutfill_status = 9;

/// A boolean: 0 for no, 1 for yes.
pub type cutfill_flag = u32;

/// Why a call failed.
#[repr(C)]
pub struct cutfill_error {
    /// The status that the call returned.
    pub status: cutfill_status,
    /// `place: cause` in UTF-8, with a final NUL. A long message is cut short. After a success the
    /// message is empty.
    pub message: [c_char; 508],
}

/// Boxed, so that an [`Outcome`] stays small.
pub struct Failure(Box<(cutfill_status, String)>);

pub type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    #[cold]
    pub fn new(status: cutfill_status, message: String) -> Self {
        Self(Box::new((status, message)))
    }
}

impl From<Error> for Failure {
    #[cold]
    #[inline(never)]
    fn from(error: Error) -> Self {
        Self::new(status_of(error.kind()), error.to_string())
    }
}

pub fn status_of(kind: ErrorKind) -> cutfill_status {
    match kind {
        ErrorKind::Argument => CUTFILL_ERROR_ARGUMENT,
        ErrorKind::Input => CUTFILL_ERROR_INPUT,
        ErrorKind::Limit => CUTFILL_ERROR_LIMIT,
        ErrorKind::Buffer => CUTFILL_ERROR_BUFFER,
        ErrorKind::Resources => CUTFILL_ERROR_RESOURCES,
        ErrorKind::Cancelled => CUTFILL_ERROR_CANCELLED,
        // A test fails for any kind that is not listed above.
        _ => CUTFILL_ERROR_INTERNAL,
    }
}

/// Runs an export that can fail: in the default floating-point mode, and with panics caught.
pub unsafe fn call<F: FnOnce() -> Outcome>(error: *mut cutfill_error, work: F) -> cutfill_status {
    unsafe fn run<F: FnOnce() -> Outcome>(work: *mut ()) -> Outcome {
        work.cast::<F>().read()()
    }
    // `call_shared` calls `run` exactly once, which takes the closure over.
    let mut work = ManuallyDrop::new(work);
    call_shared(error, run::<F>, (&raw mut work).cast())
}

/// Takes a closure from where a pointer points, and calls it. A `dyn FnMut` would add a table and a
/// second function for each export.
type Run = unsafe fn(*mut ()) -> Outcome;

/// All exports share it. It is `extern "C"` so that they need no code for unwinding.
#[inline(never)]
#[allow(improper_ctypes_definitions)]
unsafe extern "C" fn call_shared(
    error: *mut cutfill_error,
    run: Run,
    work: *mut (),
) -> cutfill_status {
    let (status, message) = match with_default_float_mode(|| run(work)) {
        Ok(Ok(())) => (CUTFILL_OK, String::new()),
        Ok(Err(failure)) => *failure.0,
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let cause = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
            (CUTFILL_ERROR_INTERNAL, format!("internal error: {cause}"))
        }
    };
    if !error.is_null() {
        error.write_unaligned(cutfill_error { status, message: c_text(&message) });
    }
    status
}

/// Runs an export that has no status to return.
pub fn quietly<T>(fallback: T, work: impl FnOnce() -> T) -> T {
    with_default_float_mode(work).unwrap_or(fallback)
}

/// As much of `text` as fits in whole characters, and NULs after it.
pub fn c_text<const N: usize>(text: &str) -> [c_char; N] {
    let length = (0..N).rfind(|&length| text.is_char_boundary(length)).unwrap_or(0);
    let mut field = [0; N];
    field.iter_mut().zip(&text.as_bytes()[..length]).for_each(|(to, &byte)| *to = byte as c_char);
    field
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_comes_back_as_an_error() {
        let mut error = cutfill_error { status: 0, message: [1; 508] };
        // SAFETY: `error` is a live `cutfill_error`.
        let status = unsafe { call(&raw mut error, || panic!("lost")) };
        assert_eq!([status, error.status], [CUTFILL_ERROR_INTERNAL; 2]);
        assert_eq!(error.message, c_text("internal error: lost"));
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(c_text::<5>("a山山"), c_text("a山"));
        assert_eq!(c_text::<4>("a山山"), [b'a' as c_char, 0, 0, 0]);
    }
}
