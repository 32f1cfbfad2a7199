//! 32-bit hashes, and the JavaScript number rules that they rely on.
//!
//! The mixer's constants are `lowbias32`, from Chris Wellons' search in *Prospecting for Hash
//! Functions* (2018).

use super::{Lanes, shared};

/// 2³² over the golden ratio: consecutive multiples are far apart.
const GOLDEN: u32 = 0x9e37_79b1;

/// One or more 32-bit words, with wrapping arithmetic.
pub trait Words: Copy {
    /// `word` in every place.
    fn splat(self, word: u32) -> Self;
    /// The wrapping sum.
    fn plus(self, other: Self) -> Self;
    /// The wrapping product: JavaScript's `Math.imul`.
    fn times(self, factor: u32) -> Self;
    /// `w ^ (w >> bits)`.
    fn fold(self, bits: u32) -> Self;
    /// As [`Lanes::shared`].
    #[inline(always)]
    fn shared(self, work: impl FnOnce() -> Self) -> Self {
        work()
    }
}

impl Words for u32 {
    #[inline(always)]
    fn splat(self, word: u32) -> Self {
        word
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        self.wrapping_mul(factor)
    }
    #[inline(always)]
    fn fold(self, bits: u32) -> Self {
        self ^ (self >> bits)
    }
}

/// Scrambles a word so that each input bit flips about half of the output.
#[inline(always)]
pub fn mix<W: Words>(word: W) -> W {
    shared!(word, word.fold(16).times(0x7feb_352d).fold(15).times(0x846c_a68b).fold(16))
}

/// The `n`th word drawn from `key`.
#[inline(always)]
pub fn draw<W: Words>(key: W, n: W) -> W {
    mix(column_hash(key, n))
}

/// The part of a cell's hash that depends on its column alone.
#[inline(always)]
pub fn column_hash<W: Words>(key: W, column: W) -> W {
    shared!(key, column.times(GOLDEN).plus(key))
}

/// The part of a cell's hash that depends on its row alone. It is mixed, or the plane would
/// repeat every 65,000 cells or so.
#[inline(always)]
pub fn row_hash<W: Words>(key: W, row: W) -> W {
    mix(row.plus(key))
}

/// The hash of a lattice cell. Indices wrap, as JavaScript's `| 0` does.
#[inline(always)]
pub fn cell_hash(key: u32, [column, row]: [i64; 2]) -> u32 {
    mix(column_hash(key, column as u32).plus(row_hash(key, row as u32)))
}

/// [`cell_hash`] of each lane's cell, on both sides.
#[inline(always)]
pub fn cell_hashes<L: Lanes>(key: u32, [column, row]: [L; 2]) -> L::Sides {
    pair_hashes(key, column.sides([0, 0]), row_hashes(key, row))
}

/// [`row_hash`] of each lane's row, on both sides.
#[inline(always)]
pub fn row_hashes<L: Lanes>(key: u32, row: L) -> L::Sides {
    let row = row.sides([0, 0]);
    row_hash(row.splat(key), row)
}

/// [`cell_hash`] of some columns, in the rows that have these hashes.
#[inline(always)]
pub fn pair_hashes<W: Words>(key: u32, columns: W, row_hashes: W) -> W {
    mix(column_hash(columns.splat(key), columns).plus(row_hashes))
}

/// [`unit`] of one side's words.
#[inline(always)]
pub fn units<L: Lanes>(words: L::Sides, side: usize) -> L {
    L::fraction_bits(words, side, 0, 32)
}

/// [`unit_pair`] of one side's words.
#[inline(always)]
pub fn unit_pairs<L: Lanes>(words: L::Sides, side: usize) -> [L; 2] {
    [L::fraction_bits(words, side, 0, 16), L::fraction_bits(words, side, 16, 16)]
}

/// A word as a number from 0 up to 1.
#[inline(always)]
pub fn unit(word: u32) -> f64 {
    f64::from(word) * (1.0 / 4_294_967_296.0)
}

/// A word's low and high halves, each as a number from 0 up to 1.
#[inline(always)]
pub fn unit_pair(word: u32) -> [f64; 2] {
    [unit(word << 16), unit(word & 0xffff_0000)]
}

/// FNV-1a of a name's UTF-8 bytes.
pub fn name_hash(name: &str) -> u32 {
    name.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).times(0x0100_0193))
}

/// JavaScript's `(a * b) >>> 0`, which rounds the product to 53 bits before it wraps.
pub fn lossy_multiply(a: u32, b: u32) -> u32 {
    (f64::from(a) * f64::from(b)) as u64 as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lossy_multiply_loses_what_javascript_loses() {
        assert_eq!(lossy_multiply(20_260_705, 2_246_822_519), 198_367_256);
        assert_eq!(20_260_705_u32.wrapping_mul(2_246_822_519), 198_367_255);
        assert_eq!(lossy_multiply(u32::MAX, 2_246_822_519), 2_048_145_408);
    }

    #[test]
    fn neighbouring_cells_differ_in_each_bit_half_the_time() {
        for [di, dj] in [[1, 0], [0, 1], [1, 1]] {
            let mut flips = [0; 32];
            for (i, j) in (-50..50).flat_map(|i| (-50..50).map(move |j| (i, j))) {
                let change = cell_hash(7, [i, j]) ^ cell_hash(7, [i + di, j + dj]);
                (0..32).for_each(|bit| flips[bit] += change >> bit & 1);
            }
            assert!(flips.iter().all(|n| (4800..5200).contains(n)), "{flips:?}");
        }
    }
}
