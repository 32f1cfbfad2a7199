//! Exact arithmetic: only operations that give the same bits everywhere, JavaScript included.

pub mod float_mode;
pub mod hash;
mod lanes;
mod rect;
mod simd;
mod trig;

pub use lanes::{LANES, Lanes, Wide};
pub use rect::{Cells, Rect};
pub use simd::SimdLevel;
pub use trig::sin_cos_degrees;

/// The largest distance from the origin along any axis, in metres.
pub const MAX_COORDINATE: f64 = 1e9;

/// Eases from 0 at `t` ≤ 0 to 1 at `t` ≥ 1.
#[inline(always)]
pub fn smoothstep<L: Lanes>(t: L) -> L {
    let t = t.at_least(0.0).at_most(1.0);
    t * t * (t.splat(3.0) - t * 2.0)
}
