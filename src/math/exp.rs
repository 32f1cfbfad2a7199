//! The exponential, from multiplications and additions, as platforms' own differ.

use super::{Lanes, polynomial, shared};

/// Beyond this, [`falloff`] is exactly 0.
pub const FALLOFF_END: f64 = 40.0;
const SQUARINGS: u32 = 6;

/// The Taylor series of exp(−x).
const SERIES: [f64; 15] = {
    let mut terms = [1.0; 15];
    let mut n = 1;
    while n < terms.len() {
        terms[n] = -terms[n - 1] / n as f64;
        n += 1;
    }
    terms
};

/// exp(−`x`), for `x` ≥ 0, to 13 digits.
#[inline(always)]
pub fn falloff<L: Lanes>(x: L) -> L {
    shared!(x, {
        let small = x.at_most(FALLOFF_END) * (1.0 / f64::from(1 << SQUARINGS));
        let mut root = polynomial(&SERIES, small);
        for _ in 0..SQUARINGS {
            root = root.squared();
        }
        x.splat(FALLOFF_END).if_below(x, x.splat(0.0), root)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_libm_and_then_ends() {
        for x in (0..=4000).map(|n| f64::from(n) / 100.0) {
            assert!((falloff(x) / libm::exp(-x) - 1.0).abs() < 1e-13, "{x}");
        }
        assert_eq!([0.0, 40.000_001, 1e300].map(falloff), [1.0, 0.0, 0.0]);
    }
}
