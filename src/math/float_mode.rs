//! Running under the default floating-point mode, whatever the host has set.
//!
//! Engines turn on flush-to-zero, some libraries change the rounding, and new threads inherit
//! both. The compiler assumes the default mode everywhere and may move arithmetic across a guard
//! object, so one assembly block saves the mode, sets it, makes the call and restores it.
#![allow(unsafe_code)]

use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs `work` rounding to nearest, with subnormals kept and traps off, then restores the caller's
/// mode. A panic comes back as an error. Only x86-64 and aarch64 switch modes.
///
/// The C ABI does this around every call. A Rust program needs it only on a thread whose mode
/// foreign code has changed.
pub fn with_default_float_mode<R>(work: impl FnOnce() -> R) -> std::thread::Result<R> {
    let (mut work, mut result) = (Some(work), None);
    switch_and_call(&mut || result = work.take().map(|work| catch_unwind(AssertUnwindSafe(work))));
    result.expect("the switch makes its call")
}

#[cfg(target_arch = "x86_64")]
fn switch_and_call(mut call: &mut dyn FnMut()) {
    /// Every exception masked, round to nearest, no flushing.
    const DEFAULT_MXCSR: u32 = 0x1f80;
    extern "sysv64" fn enter(call: &mut &mut dyn FnMut()) {
        call();
    }
    let mut modes = [0, DEFAULT_MXCSR];
    // SAFETY: `enter` follows the ABI whose registers are declared clobbered, and cannot unwind.
    // r12 survives the call, and points at `modes`. MXCSR leaves the block as it entered.
    unsafe {
        std::arch::asm!(
            "stmxcsr [r12]",
            "ldmxcsr [r12 + 4]",
            "call rax",
            "ldmxcsr [r12]",
            in("rax") enter as extern "sysv64" fn(&mut &mut dyn FnMut()),
            in("rdi") &raw mut call,
            in("r12") modes.as_mut_ptr(),
            clobber_abi("sysv64"),
        );
    }
}

#[cfg(target_arch = "aarch64")]
fn switch_and_call(mut call: &mut dyn FnMut()) {
    extern "C" fn enter(call: &mut &mut dyn FnMut()) {
        call();
    }
    // SAFETY: `enter` follows the ABI whose registers are declared clobbered, and cannot unwind.
    // x20 survives the call. FPCR, whose default is zero, leaves the block as it entered.
    unsafe {
        std::arch::asm!(
            "mrs x20, fpcr",
            "msr fpcr, xzr",
            "blr x1",
            "msr fpcr, x20",
            in("x0") &raw mut call,
            in("x1") enter as extern "C" fn(&mut &mut dyn FnMut()),
            out("x20") _,
            clobber_abi("C"),
        );
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn switch_and_call(call: &mut dyn FnMut()) {
    call();
}
