//! Exact arithmetic: only operations that give the same bits everywhere, JavaScript included.

pub mod digest;
mod exp;
pub mod float_mode;
pub mod forest;
pub mod hash;
mod lanes;
mod marks;
pub mod profile;
mod ramp;
mod rect;
pub mod sets;
pub mod shared_tree;
mod simd;
pub mod tree;
mod trig;

pub use exp::{FALLOFF_END, falloff};
pub use lanes::{LANES, Lanes, Wide};
pub(crate) use lanes::{apart, shared};
pub use marks::Marks;
pub use ramp::Ramp;
pub use rect::{Cells, Rect};
pub use simd::SimdLevel;
pub(crate) use simd::dispatch;
pub use trig::{angle_degrees, atan_degrees, sin, sin_cos_degrees, tan_degrees};

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::error::{Error, Result};

/// The largest distance from the origin along any axis, in metres.
pub const MAX_COORDINATE: f64 = 1e9;
/// The largest height or amplitude in a recipe, in metres.
pub const MAX_HEIGHT: f64 = 1e6;
/// The largest width, radius or spacing in a recipe, in metres.
pub const MAX_LENGTH: f64 = 1e7;

/// Refuses an x,z or an x,y,z that is not a number or is out of range.
#[inline]
pub fn check_place<const N: usize>(name: impl std::fmt::Display, place: [f64; N]) -> Result<()> {
    let Some(n) = place.iter().position(|at| at.is_nan() || at.abs() > MAX_COORDINATE) else {
        return Ok(());
    };
    let (axis, value) = (["x", "y", "z"][if n == N - 1 { 2 } else { n }], place[n]);
    Err(match value.is_nan() {
        true => Error::argument(name, format_args!("{axis} is not a number")),
        false => {
            Error::limit(name, format_args!("{axis} = {value:e} is beyond the limit of ±1e9 m"))
        }
    })
}

/// Refuses an argument that is not within a range.
pub fn check_within(name: &str, value: f64, [least, most]: [f64; 2]) -> Result<()> {
    match (least..=most).contains(&value) {
        true => Ok(()),
        false => Err(Error::argument(name, format_args!("{value} is not from {least} to {most}"))),
    }
}

/// Eases from 0 at `t` ≤ 0 to 1 at `t` ≥ 1.
#[inline(always)]
pub fn smoothstep<L: Lanes>(t: L) -> L {
    shared!(t, {
        let t = t.at_least(0.0).at_most(1.0);
        t * t * (t.splat(3.0) - t * 2.0)
    })
}

/// The polynomial with `terms` for coefficients, lowest power first, by Horner's rule.
#[inline(always)]
pub fn polynomial<L: Lanes, const N: usize>(terms: &[f64; N], x: L) -> L {
    let mut sum = x.splat(terms[N - 1]);
    for &term in terms[..N - 1].iter().rev() {
        sum = sum * x + term;
    }
    sum
}

/// How far a place is from a straight piece in plan, and the piece's height where it is nearest.
#[inline]
pub fn beside_line([from, to]: [DVec3; 2], at: [f64; 2]) -> [f64; 2] {
    let (offset, line) = (DVec2::from(at) - from.xz(), (to - from).xz());
    let share =
        (offset.dot(line) / line.length_squared().at_least(1e-30)).at_least(0.0).at_most(1.0);
    [(offset - line * share).length(), from.y + (to.y - from.y) * share]
}

/// A stable sort. All callers share one copy of the sorting code, which is 10 KB.
pub fn sort_by_whole<T>(items: &mut [T], key: impl Fn(&T) -> u64) {
    items.sort_by_cached_key(key);
}

/// As [`sort_by_whole`], in the order of `total_cmp`.
pub fn sort_by_number<T>(items: &mut [T], number: impl Fn(&T) -> f64) {
    sort_by_whole(items, |item| {
        let bits = number(item).to_bits();
        if bits >> 63 == 0 { bits | 1 << 63 } else { !bits }
    });
}

/// `collect` for a `BTreeMap` or a `BTreeSet`. Theirs sorts first, with 10 KB of code for each call.
pub fn inserted<C: Default + Extend<T>, T>(items: impl IntoIterator<Item = T>) -> C {
    let mut all = C::default();
    all.extend(items);
    all
}

/// Both ends of `span`, and the fewest even distances between them that are under `most` apart.
pub fn even([from, to]: [f64; 2], most: f64) -> Vec<f64> {
    let count = ((to - from) / most).floor() as u32 + 1;
    (0..count).map(|n| from + (to - from) * (f64::from(n) / f64::from(count))).chain([to]).collect()
}

/// `map` for two, in code that runs often. The shipped library is optimised for size, and there
/// `map` stays a call.
pub trait Pair<T> {
    fn both<U>(self, change: impl FnMut(T) -> U) -> [U; 2];
}

impl<T> Pair<T> for [T; 2] {
    #[inline(always)]
    fn both<U>(self, mut change: impl FnMut(T) -> U) -> [U; 2] {
        let [first, second] = self;
        [change(first), change(second)]
    }
}
