//! The only place where C's pointers become Rust's references. Each function checks all that can
//! be checked; that the memory is really there is the caller's promise.

use std::ffi::{CStr, c_char};
use std::fmt::Display;
use std::mem::MaybeUninit;
use std::sync::{Mutex, MutexGuard};

use terrain::{Error, ErrorKind};

use crate::boundary::{Outcome, call};

pub fn refuse<T>(name: &str, cause: impl Display) -> Outcome<T> {
    Err(Error::new(ErrorKind::Argument, name, cause).into())
}

fn check<T>(pointer: *const T, name: &str) -> Outcome {
    if pointer.is_null() {
        return refuse(name, "is NULL");
    }
    if !pointer.is_aligned() {
        return refuse(name, format_args!("is not aligned to {} bytes", align_of::<T>()));
    }
    Ok(())
}

fn length<T>(count: u64, name: &str) -> Outcome<usize> {
    match usize::try_from(count) {
        Ok(count) if count <= isize::MAX as usize / size_of::<T>() => Ok(count),
        _ => refuse(name, format_args!("{count} items are more than memory can hold")),
    }
}

pub unsafe fn required<'a, T>(pointer: *const T, name: &str) -> Outcome<&'a T> {
    check(pointer, name).map(|()| &*pointer)
}

pub unsafe fn optional<'a, T>(pointer: *const T, name: &str) -> Outcome<Option<&'a T>> {
    (!pointer.is_null()).then(|| required(pointer, name)).transpose()
}

pub unsafe fn output<'a, T>(pointer: *mut T, name: &str) -> Outcome<&'a mut MaybeUninit<T>> {
    check(pointer, name).map(|()| &mut *pointer.cast())
}

/// Writes an output that may be NULL.
pub unsafe fn tell<T>(pointer: *mut T, value: T) {
    if !pointer.is_null() {
        pointer.write_unaligned(value);
    }
}

pub unsafe fn slice<'a, T>(pointer: *const T, count: u64, name: &str) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check(pointer, name)?;
    Ok(std::slice::from_raw_parts(pointer, length::<T>(count, name)?))
}

/// The first `needed` items of a buffer of plain numbers.
pub unsafe fn buffer<'a, T>(
    pointer: *mut T,
    capacity: u64,
    needed: usize,
    name: &str,
) -> Outcome<&'a mut [T]> {
    if needed == 0 {
        return Ok(&mut []);
    }
    check(pointer, name)?;
    if capacity < needed as u64 {
        let cause = format_args!("has room for {capacity} items; {needed} are needed");
        return Err(Error::new(ErrorKind::Buffer, name, cause).into());
    }
    Ok(std::slice::from_raw_parts_mut(pointer, length::<T>(needed as u64, name)?))
}

/// Says how many `items` there are, and writes them unless that was all that was asked.
pub unsafe fn give<T>(
    items: impl ExactSizeIterator<Item = T>,
    out: *mut T,
    capacity: u64,
    needed: *mut u64,
) -> Outcome {
    tell(needed, items.len() as u64);
    if !(out.is_null() && capacity == 0 && !needed.is_null()) {
        let out = buffer(out.cast::<MaybeUninit<T>>(), capacity, items.len(), "out")?;
        out.iter_mut().zip(items).for_each(|(out, item)| _ = out.write(item));
    }
    Ok(())
}

pub unsafe fn give_text(text: &str, out: *mut c_char, capacity: u64, needed: *mut u64) -> Outcome {
    let byte = |n| text.as_bytes().get(n).map_or(0, |&byte: &u8| byte as c_char);
    give((0..text.len() + 1).map(byte), out, capacity, needed)
}

/// As [`give_text`], with a line for each of some texts.
pub unsafe fn give_lines<'a>(
    texts: impl Iterator<Item = &'a str>,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
) -> Outcome {
    give_text(&texts.flat_map(|text| [text, "\n"]).collect::<String>(), out, capacity, needed)
}

pub unsafe fn text<'a>(pointer: *const c_char, name: &str) -> Outcome<&'a str> {
    check(pointer, name)?;
    CStr::from_ptr(pointer).to_str().or_else(|_| refuse(name, "is not UTF-8"))
}

pub unsafe fn optional_text<'a>(pointer: *const c_char, name: &str) -> Outcome<Option<&'a str>> {
    (!pointer.is_null()).then(|| text(pointer, name)).transpose()
}

/// The inside of a handle that changes. Threads that share one take turns.
pub fn locked<'a, T>(inside: &'a Mutex<T>, name: &str) -> Outcome<MutexGuard<'a, T>> {
    inside.lock().or_else(|_| refuse(name, "has had an internal error; free it"))
}

/// An empty list with room for `count` items, or an error where `Vec` would abort the host.
pub fn room<T>(count: usize, name: &str) -> Outcome<Vec<T>> {
    let (mut items, refused) =
        (Vec::new(), |_| Error::new(ErrorKind::Resources, name, "cannot allocate memory"));
    items.try_reserve_exact(count).map_err(refused)?;
    Ok(items)
}

/// As [`give`]. It says whether they were written, and so are to be dropped.
pub unsafe fn hand_over<T>(
    items: impl ExactSizeIterator<Item = T>,
    out: *mut T,
    capacity: u64,
    needed: *mut u64,
) -> Outcome<bool> {
    give(items, out, capacity, needed).map(|()| !out.is_null())
}

pub unsafe fn give_handle<T>(out: *mut *mut T, make: impl FnOnce() -> Outcome<T>) -> Outcome {
    let out = output(out, "out")?;
    out.write(Box::into_raw(Box::new(make()?)));
    Ok(())
}

pub unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        call(std::ptr::null_mut(), || {
            drop(Box::from_raw(handle));
            Ok(())
        });
    }
}

/// A struct of plain numbers that begins with its size as a `u32`, and may grow at its end.
pub trait Growing: Copy {
    const DEFAULT: Self;
    /// Its size when it was first released. Programs built then still pass that.
    const FIRST_SIZE: u32;
}

/// The size that a struct claims, if it is one that this library knows.
pub unsafe fn claimed_size<T: Growing>(pointer: *const T, name: &str) -> Outcome<u32> {
    check(pointer, name)?;
    let size = pointer.cast::<u32>().read();
    if (T::FIRST_SIZE..=size_of::<T>() as u32).contains(&size) {
        return Ok(size);
    }
    refuse(
        name,
        format_args!(
            "its size of {size} is unknown; call its _default first, or link a newer cutfill"
        ),
    )
}

/// NULL is the defaults, as are fields that an older program does not have.
pub unsafe fn read_growing<T: Growing>(pointer: *const T, name: &str) -> Outcome<T> {
    let mut value = T::DEFAULT;
    if !pointer.is_null() {
        let size = claimed_size(pointer, name)? as usize;
        pointer.cast::<u8>().copy_to_nonoverlapping((&raw mut value).cast(), size);
    }
    Ok(value)
}

/// Writes as much of `value` as a struct of `size` bytes holds, and that size.
pub unsafe fn write_growing<T: Growing>(pointer: *mut T, size: u32, value: T) {
    if !pointer.is_null() && size >= 4 {
        let known = (size as usize).min(size_of::<T>());
        (&raw const value).cast::<u8>().copy_to_nonoverlapping(pointer.cast(), known);
        pointer.cast::<u32>().write_unaligned(size);
    }
}

pub fn nth<'a, T>(items: &'a [T], index: u32, what: &str) -> Outcome<&'a T> {
    items.get(index as usize).map_or_else(
        || refuse("index", format_args!("{index} is past the {} {what}", items.len())),
        Ok,
    )
}
