//! Bit patterns and checksums, as records write them. They guard against accidents, not forgery.

use std::fmt::Write;

use crate::math::hash::mix;

fn words(number: f64) -> [u32; 2] {
    [(number.to_bits() >> 32) as u32, number.to_bits() as u32]
}

pub fn bits(number: f64) -> String {
    format!("{:016x}", number.to_bits())
}

/// Two hexadecimal digits for each number, which nearly always change when it does.
pub fn check_bytes(numbers: &[f64]) -> String {
    numbers.iter().fold(String::new(), |mut text, &number| {
        let [high, low] = words(number);
        let _ = write!(text, "{:02x}", mix(mix(high) ^ low) & 0xff);
        text
    })
}

/// A running checksum of numbers.
#[derive(Clone, Copy)]
pub struct Checksum([u32; 2]);

impl Checksum {
    pub const START: Self = Self([1, 2]);

    pub fn of<T: Copy + Into<f64>>(numbers: &[T]) -> String {
        numbers.iter().fold(Self::START, |sum, &number| sum.and(number.into())).text()
    }

    pub fn and(self, number: f64) -> Self {
        let (Self([a, b]), [high, low]) = (self, words(number));
        let (a, b) = (mix(a ^ high), mix(b ^ low));
        let a = mix(a.wrapping_add(b));
        Self([a, mix(b.wrapping_add(a))])
    }

    pub fn text(self) -> String {
        format!("{:08x}{:08x}", self.0[0], self.0[1])
    }
}
