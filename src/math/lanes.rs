//! One number or eight behind one trait, so that a formula is written once.
//!
//! Every operation is correctly rounded or exact, lane by lane. There is no fused multiply-add,
//! and minima are compare-and-select, so a lane's bits never depend on the instruction set.

use std::ops::{Add, Div, Mul, Sub};

use fearless_simd::{Simd, f64x2, f64x8, prelude::*, u32x16, u64x8};

use super::hash::Words;
use super::simd::{is_sse2, shared_on_sse2};

/// How many samples a [`Wide`] holds, whatever the CPU.
pub const LANES: usize = 8;

/// Eight samples in one, two or four registers.
pub type Wide<S> = f64x8<S>;

/// Adding 1.5 × 2⁵² to a whole number leaves it, wrapped, in the low bits of the sum.
const WHOLE_TO_BITS: f64 = 6_755_399_441_055_744.0;
/// 2⁵², whose low bits count in ones.
const BITS_TO_WHOLE: f64 = 4_503_599_627_370_496.0;

/// A fixed number of `f64`s. Methods take `self` because it proves what the CPU can run.
pub trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Add<f64, Output = Self>
    + Sub<f64, Output = Self>
    + Mul<f64, Output = Self>
{
    /// How many numbers there are.
    const COUNT: usize;
    /// Two words for each lane: one for each side of a lattice cell.
    type Sides: Words;

    /// `value` in every lane.
    fn splat(self, value: f64) -> Self;
    /// The lanes, in order.
    fn lanes(&self) -> &[f64];
    /// The lanes, in order.
    fn lanes_mut(&mut self) -> &mut [f64];
    /// Rounds down.
    fn floor(self) -> Self;
    /// Drops the sign.
    fn abs(self) -> Self;
    /// The correctly rounded root.
    fn sqrt(self) -> Self;
    /// `yes` where `self < limit`, else `no`.
    fn if_below(self, limit: Self, yes: Self, no: Self) -> Self;
    /// This whole number plus each of `steps`, wrapped to 32 bits.
    fn sides(self, steps: [u32; 2]) -> Self::Sides;
    /// One side's word on both sides.
    fn one_side(sides: Self::Sides, side: usize) -> Self::Sides;
    /// `width` bits of one side's word, from bit `low` up, times `unit` and minus `less`. `unit` is a
    /// power of two and `less` a multiple of it, so nothing is rounded.
    fn bits(sides: Self::Sides, side: usize, low: u32, width: u32, unit: f64, less: f64) -> Self;
    /// 0, 1, 2 and so on: each lane's index.
    fn counting(self) -> Self;
    /// Fills each lane with what `number` gives for its index.
    fn gather(self, number: impl Fn(usize) -> f64) -> Self;
    /// As [`Lanes::gather`], for two numbers that lie side by side in memory.
    fn gather_pairs(self, pair: impl Fn(usize) -> [f64; 2]) -> [Self; 2];
    /// Each lane's whole number, which is from 0 to 2³², as an index. Unused places hold 0.
    fn indices(self) -> [usize; LANES];
    /// A bit for each lane in which `self < limit`, the first lane's lowest.
    fn lanes_below(self, limit: Self) -> u8;
    /// Runs `work` as a function of its own, compiled for these lanes. Debug builds reuse no stack
    /// between inlined calls, and would need megabytes without such breaks; and the time to optimise
    /// a function grows with the square of its length.
    fn apart<R>(self, work: impl FnOnce() -> R) -> R;
    /// Runs `work`, a short formula that many others use. On SSE2, where each operation takes four
    /// registers, they all call one copy of it. Elsewhere it is inlined.
    fn shared<R>(self, work: impl FnOnce() -> R) -> R;

    /// `width` bits of one side's word, from bit `low` up, less half their range.
    #[inline(always)]
    fn centred_bits(sides: Self::Sides, side: usize, low: u32, width: u32) -> Self {
        Self::bits(sides, side, low, width, 1.0, (1_u64 << (width - 1)) as f64)
    }
    /// `width` bits of one side's word, from bit `low` up, as a number from 0 up to 1.
    #[inline(always)]
    fn fraction_bits(sides: Self::Sides, side: usize, low: u32, width: u32) -> Self {
        Self::bits(sides, side, low, width, 1.0 / (1_u64 << width) as f64, 0.0)
    }
    /// The row of `table` that this whole number indexes.
    #[inline(always)]
    fn look_up(self, table: &[[f64; 2]; 256]) -> [Self; 2] {
        let indices = self.indices();
        self.gather_pairs(
            #[inline(always)]
            |lane| table[indices[lane] % 256],
        )
    }
    /// The lesser of the two.
    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        self.if_below(other, self, other)
    }
    /// The greater of the two.
    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        other.if_below(self, self, other)
    }
    /// Raises lanes that are under `limit` to it.
    #[inline(always)]
    fn at_least(self, limit: f64) -> Self {
        self.greater(self.splat(limit))
    }
    /// Lowers lanes that are over `limit` to it.
    #[inline(always)]
    fn at_most(self, limit: f64) -> Self {
        self.lesser(self.splat(limit))
    }
    /// `1 - self`.
    #[inline(always)]
    fn complement(self) -> Self {
        self.splat(1.0) - self
    }
    /// `self * self`.
    #[inline(always)]
    fn squared(self) -> Self {
        self * self
    }
    /// The least lane. For bounds only: which zero it returns is not defined.
    fn least(self) -> f64;
    /// The greatest lane. For bounds only: which zero it returns is not defined.
    fn greatest(self) -> f64;
}

impl Words for [u32; 2] {
    #[inline(always)]
    fn splat(self, word: u32) -> Self {
        [word; 2]
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        [self[0].plus(other[0]), self[1].plus(other[1])]
    }
    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        [self[0].times(factor), self[1].times(factor)]
    }
    #[inline(always)]
    fn fold(self, bits: u32) -> Self {
        [self[0].fold(bits), self[1].fold(bits)]
    }
}

impl Lanes for f64 {
    const COUNT: usize = 1;
    type Sides = [u32; 2];

    #[inline(always)]
    fn splat(self, value: f64) -> Self {
        value
    }
    #[inline(always)]
    fn lanes(&self) -> &[f64] {
        std::slice::from_ref(self)
    }
    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [f64] {
        std::slice::from_mut(self)
    }
    #[inline(always)]
    fn floor(self) -> Self {
        f64::floor(self)
    }
    #[inline(always)]
    fn abs(self) -> Self {
        f64::abs(self)
    }
    #[inline(always)]
    fn sqrt(self) -> Self {
        f64::sqrt(self)
    }
    #[inline(always)]
    fn if_below(self, limit: Self, yes: Self, no: Self) -> Self {
        if self < limit { yes } else { no }
    }
    #[inline(always)]
    fn sides(self, steps: [u32; 2]) -> [u32; 2] {
        steps.plus([(self + WHOLE_TO_BITS).to_bits() as u32; 2])
    }
    #[inline(always)]
    fn one_side(sides: [u32; 2], side: usize) -> [u32; 2] {
        [sides[side]; 2]
    }
    #[inline(always)]
    fn bits(sides: [u32; 2], side: usize, low: u32, width: u32, unit: f64, less: f64) -> Self {
        f64::from(sides[side] >> low & u32::MAX >> (32 - width)) * unit - less
    }
    #[inline(always)]
    fn counting(self) -> Self {
        0.0
    }
    #[inline(always)]
    fn gather(self, number: impl Fn(usize) -> f64) -> Self {
        number(0)
    }
    #[inline(always)]
    fn gather_pairs(self, pair: impl Fn(usize) -> [f64; 2]) -> [Self; 2] {
        pair(0)
    }
    #[inline(always)]
    fn indices(self) -> [usize; LANES] {
        [(self + WHOLE_TO_BITS).to_bits() as u32 as usize, 0, 0, 0, 0, 0, 0, 0]
    }
    #[inline(always)]
    fn lanes_below(self, limit: Self) -> u8 {
        u8::from(self < limit)
    }
    #[inline(always)]
    fn apart<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
    #[inline(always)]
    fn shared<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
    #[inline(always)]
    fn least(self) -> f64 {
        self
    }
    #[inline(always)]
    fn greatest(self) -> f64 {
        self
    }
}

impl<S: Simd> Words for u32x16<S> {
    #[inline(always)]
    fn splat(self, word: u32) -> Self {
        SimdBase::splat(self.simd, word)
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }
    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        self * factor
    }
    #[inline(always)]
    fn fold(self, bits: u32) -> Self {
        self ^ (self >> bits)
    }
    #[inline(always)]
    fn shared(self, work: impl FnOnce() -> Self) -> Self {
        shared_on_sse2(self.simd, work)
    }
}

// A lane's two sides are the halves of its 64 bits. They are put in and taken out by shifts, so
// byte order does not matter.
impl<S: Simd> Lanes for Wide<S> {
    const COUNT: usize = LANES;
    type Sides = u32x16<S>;

    #[inline(always)]
    fn splat(self, value: f64) -> Self {
        SimdBase::splat(self.simd, value)
    }
    #[inline(always)]
    fn lanes(&self) -> &[f64] {
        self.as_slice()
    }
    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [f64] {
        self.as_mut_slice()
    }
    #[inline(always)]
    fn floor(self) -> Self {
        // SSE2 has no instruction for it, and a call for each lane is long and slow.
        if is_sse2(self.simd) {
            return shared!(self, {
                let all_whole = Lanes::splat(self, BITS_TO_WHOLE);
                let nearest = (Lanes::abs(self) + all_whole - all_whole).copysign(self);
                let below = self.if_below(nearest, nearest - 1.0, nearest);
                Lanes::abs(self).if_below(all_whole, below, self)
            });
        }
        SimdFloat::floor(self)
    }
    #[inline(always)]
    fn abs(self) -> Self {
        SimdBase::abs(self)
    }
    #[inline(always)]
    fn sqrt(self) -> Self {
        SimdFloat::sqrt(self)
    }
    #[inline(always)]
    fn if_below(self, limit: Self, yes: Self, no: Self) -> Self {
        self.simd_lt(limit).select(yes, no)
    }
    // x86's minimum and maximum are this very compare-and-select. Others' order the two zeros.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        self.min(other)
    }
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        self.max(other)
    }
    #[inline(always)]
    fn sides(self, steps: [u32; 2]) -> u32x16<S> {
        let word = (self + WHOLE_TO_BITS).bitcast::<u64x8<S>>() & 0xffff_ffff;
        let steps: u64x8<S> =
            SimdBase::splat(self.simd, u64::from(steps[0]) | u64::from(steps[1]) << 32);
        (word | word << 32).bitcast::<u32x16<S>>() + steps.bitcast::<u32x16<S>>()
    }
    #[inline(always)]
    fn one_side(sides: u32x16<S>, side: usize) -> u32x16<S> {
        let word = sides.bitcast::<u64x8<S>>() >> (32 * side as u32) & 0xffff_ffff;
        (word | word << 32).bitcast()
    }
    #[inline(always)]
    fn bits(sides: u32x16<S>, side: usize, low: u32, width: u32, unit: f64, less: f64) -> Self {
        // The bits become the mantissa of a number whose exponent makes the lowest worth `unit`.
        // They need shifting only if they lie above a mantissa's 52 bits.
        let (words, low) = (sides.bitcast::<u64x8<S>>(), 32 * side as u32 + low);
        let (words, low) = if low + width > 52 { (words >> low, 0) } else { (words, low) };
        let base = BITS_TO_WHOLE * unit / (1_u64 << low) as f64;
        (words & ((1 << width) - 1) << low | base.to_bits()).bitcast::<Self>() - (base + less)
    }
    #[inline(always)]
    fn counting(self) -> Self {
        Self::simd_from(self.simd, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0])
    }
    #[inline(always)]
    fn gather(self, number: impl Fn(usize) -> f64) -> Self {
        let mut numbers = [0.0; LANES];
        for (lane, own) in numbers.iter_mut().enumerate() {
            *own = number(lane);
        }
        Self::simd_from(self.simd, numbers)
    }
    #[inline(always)]
    fn gather_pairs(self, pair: impl Fn(usize) -> [f64; 2]) -> [Self; 2] {
        let mut pairs = [f64x2::simd_from(self.simd, 0.0); LANES];
        for (lane, own) in pairs.iter_mut().enumerate() {
            *own = f64x2::simd_from(self.simd, pair(lane));
        }
        // In this order the firsts and the seconds part without crossing between 128-bit halves.
        let even = pairs[0].combine(pairs[2]).combine(pairs[4].combine(pairs[6]));
        let odd = pairs[1].combine(pairs[3]).combine(pairs[5].combine(pairs[7]));
        let is_odd =
            Self::simd_from(self.simd, [0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0]).simd_gt(0.5);
        [
            is_odd.select(odd.slide_within_blocks::<1>(odd), even),
            is_odd.select(odd, even.slide_within_blocks::<1>(even)),
        ]
    }
    #[inline(always)]
    fn indices(self) -> [usize; LANES] {
        let words = (self + WHOLE_TO_BITS).bitcast::<u64x8<S>>().to_array();
        let mut indices = [0; LANES];
        for lane in 0..LANES {
            indices[lane] = words[lane] as u32 as usize;
        }
        indices
    }
    #[inline(always)]
    fn lanes_below(self, limit: Self) -> u8 {
        self.simd_lt(limit).to_bitmask() as u8
    }
    #[inline(always)]
    fn apart<R>(self, work: impl FnOnce() -> R) -> R {
        self.simd.vectorize(work)
    }
    #[inline(always)]
    fn shared<R>(self, work: impl FnOnce() -> R) -> R {
        shared_on_sse2(self.simd, work)
    }
    #[inline(always)]
    fn least(self) -> f64 {
        self.reduce_min()
    }
    #[inline(always)]
    fn greatest(self) -> f64 {
        self.reduce_max()
    }
}

/// Evaluates `$work` through [`Lanes::apart`].
macro_rules! apart {
    ($lanes:expr, $work:expr) => {
        $lanes.apart(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use apart;

/// Evaluates `$work` through [`Lanes::shared`] or [`Words::shared`].
macro_rules! shared {
    ($lanes:expr, $work:expr) => {
        $lanes.shared(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use shared;

#[test]
fn lanes_round_down_as_a_number_does() {
    use super::{SimdLevel, dispatch};
    let big = BITS_TO_WHOLE;
    for level in SimdLevel::available() {
        for size in [0.0, 5e-324, 0.3, 0.5, 0.7, 1.0, 1.5, 2.5, big - 0.5, big, big + 1.0, 1e300] {
            for number in [size, -size] {
                let found = dispatch!(level, simd => Lanes::floor(Wide::simd_from(simd, number)).lanes()[7]);
                assert_eq!(found.to_bits(), f64::floor(number).to_bits(), "{number} on {level}");
            }
        }
    }
}
