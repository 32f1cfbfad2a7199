//! Which instruction set runs the lanes.

use std::fmt;

use fearless_simd::Level;

/// An instruction set that this CPU can run. It changes the speed, never the bits.
#[derive(Clone, Copy, Debug)]
pub struct SimdLevel(pub(crate) Level);

impl SimdLevel {
    /// The fastest one here.
    pub fn best() -> Self {
        let level = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let (Level::Sse4_2(_), Some(sse2)) = (level, level.as_sse2()) {
            return Self(Level::Sse2(sse2));
        }
        Self(level)
    }

    /// All that run here, fastest first.
    pub fn available() -> Vec<Self> {
        let best = Self::best().0;
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let lower = [best.as_avx2().map(Level::Avx2), best.as_sse2().map(Level::Sse2)];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let lower: [Option<Level>; 0] = [];
        let mut levels: Vec<_> =
            std::iter::once(best).chain(lower.into_iter().flatten()).map(Self).collect();
        levels.dedup_by_key(|level| level.name());
        levels
    }

    /// `avx512`, `avx2`, `sse2`, `neon`, `simd128` or `scalar`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(_) => "simd128",
            _ => "scalar",
        }
    }
}

impl fmt::Display for SimdLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Whether it is x86's oldest. The compiler knows, and leaves out the branch that is not taken.
#[inline(always)]
pub fn is_sse2(_simd: impl fearless_simd::Simd) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Level::Sse2(_) = _simd.level() {
        return true;
    }
    false
}

/// See [`Lanes::shared`](super::Lanes::shared).
#[inline(always)]
pub fn shared_on_sse2<R>(simd: impl fearless_simd::Simd, work: impl FnOnce() -> R) -> R {
    #[inline(never)]
    fn call<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
    if is_sse2(simd) { call(work) } else { work() }
}

/// Runs `$work`, compiled for a [`SimdLevel`]. It leaves out SSE4.2, which would add a tenth to
/// the library's size for little gain, on CPUs that have no AVX2.
#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
macro_rules! dispatch {
    ($level:expr, $simd:pat => $work:expr) => {
        dispatch!($level, $simd => $work, Avx512 Avx2 Sse2)
    };
    ($level:expr, $simd:pat => $work:expr, $($name:ident)*) => {
        match $level.0 {
            $(fearless_simd::Level::$name(token) => {
                let $simd = token;
                fearless_simd::Simd::vectorize(token, #[inline(always)] || $work)
            })*
            _ => unreachable!("`SimdLevel` holds no other"),
        }
    };
}
#[cfg(not(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2")))]
macro_rules! dispatch {
    ($level:expr, $simd:pat => $work:expr) => {
        fearless_simd::dispatch!($level.0, $simd => $work)
    };
}
pub(crate) use dispatch;
