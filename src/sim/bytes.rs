//! The parts that snapshots and replays are written in. All is little-endian.

use crate::error::{Error, Result};

pub trait Put {
    /// Seven bits a byte, the lowest first.
    fn count(&mut self, count: impl Into<u64>) -> &mut Self;
    fn numbers(&mut self, numbers: &[f64]) -> &mut Self;
    /// With their number before them.
    fn block(&mut self, bytes: &[u8]) -> &mut Self;
    /// Up to seven numbers, after a byte that marks those that an `f32` holds without loss.
    fn packed(&mut self, numbers: &[f64]) -> &mut Self;
}

impl Put for Vec<u8> {
    fn count(&mut self, count: impl Into<u64>) -> &mut Self {
        let mut rest = count.into();
        while rest >= 0x80 {
            self.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.push(rest as u8);
        self
    }

    fn numbers(&mut self, numbers: &[f64]) -> &mut Self {
        numbers.iter().for_each(|number| self.extend((number + 0.0).to_le_bytes()));
        self
    }

    fn block(&mut self, bytes: &[u8]) -> &mut Self {
        self.count(bytes.len() as u64).extend_from_slice(bytes);
        self
    }

    fn packed(&mut self, numbers: &[f64]) -> &mut Self {
        let marks = self.len();
        self.push(0);
        for (n, &number) in numbers.iter().enumerate() {
            if f64::from(number as f32) == number {
                self[marks] |= 1 << n;
                self.extend((number as f32).to_le_bytes());
            } else {
                self.extend(number.to_le_bytes());
            }
        }
        self
    }
}

/// The error for bytes that pass their checksum, but that cutfill cannot have written.
pub fn malformed(what: &str) -> Error {
    Error::input("", format_args!("is malformed in {what}"))
}

/// Reads what [`Put`] wrote.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (&own, rest) = self.0.split_first_chunk().ok_or_else(|| malformed("its length"))?;
        self.0 = rest;
        Ok(own)
    }

    pub fn count<T: TryFrom<u64>>(&mut self) -> Result<T> {
        let mut count = 0;
        for shift in (0..63).step_by(7) {
            let [byte] = self.array()?;
            count |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return T::try_from(count).map_err(|_| malformed("a count"));
            }
        }
        Err(malformed("a count"))
    }

    pub fn flag(&mut self) -> Result<bool> {
        self.one_of(&[false, true])
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> Result<T> {
        choices.get(self.count::<usize>()?).copied().ok_or_else(|| malformed("a choice"))
    }

    fn number(&mut self, is_short: bool) -> Result<f64> {
        let number = match is_short {
            true => f32::from_le_bytes(self.array()?).into(),
            false => f64::from_le_bytes(self.array()?),
        };
        if number.is_finite() { Ok(number) } else { Err(malformed("a number")) }
    }

    fn marked<const N: usize>(&mut self, marks: u8) -> Result<[f64; N]> {
        let mut numbers = [0.0; N];
        for (n, number) in numbers.iter_mut().enumerate() {
            *number = self.number(u32::from(marks) >> n & 1 == 1)?;
        }
        Ok(numbers)
    }

    pub fn numbers<const N: usize>(&mut self) -> Result<[f64; N]> {
        self.marked(0)
    }

    pub fn packed<const N: usize>(&mut self) -> Result<[f64; N]> {
        let [marks] = self.array()?;
        self.marked(marks)
    }

    pub fn block(&mut self) -> Result<&'a [u8]> {
        let length = self.count()?;
        let (own, rest) = self.0.split_at_checked(length).ok_or_else(|| malformed("its length"))?;
        self.0 = rest;
        Ok(own)
    }

    pub fn finish(&self) -> Result<()> {
        if self.0.is_empty() { Ok(()) } else { Err(malformed("its length")) }
    }
}

/// The start of a file: what it is, and its format's version.
pub struct Format {
    /// Its high bit and line ends show a transfer that took the file for text.
    pub magic: [u8; 8],
    /// The one that is written. All earlier ones are read too.
    pub version: u32,
    pub noun: &'static str,
}

impl Format {
    pub const BYTES: usize = 12;

    pub fn head(&self) -> Vec<u8> {
        [&self.magic[..], &self.version.to_le_bytes()].concat()
    }

    /// The version that some bytes name, if there are enough of them.
    pub fn version_of(bytes: &[u8]) -> Option<u32> {
        bytes.get(8..).and_then(<[u8]>::first_chunk).map(|&own| u32::from_le_bytes(own))
    }

    /// Refuses bytes that cannot be the start of such a file, however few they are.
    pub fn check(&self, bytes: &[u8]) -> Result<()> {
        let refuse = |cause: String| Err(Error::input(format_args!("the {}", self.noun), cause));
        if bytes.iter().zip(self.magic).any(|(&found, wanted)| found != wanted) {
            return refuse(format!("is no cutfill {}, or was copied as text", self.noun));
        }
        match Self::version_of(bytes) {
            Some(version) if !(1..=self.version).contains(&version) => refuse(format!(
                "has version {version}, and this cutfill reads up to {}; use a newer one",
                self.version
            )),
            _ => Ok(()),
        }
    }
}

/// Whether a checksum holds. A fuzzer could never get past one.
pub fn agree(ours: &[u8], theirs: &[u8]) -> bool {
    cfg!(fuzzing) || ours.iter().zip(theirs).fold(0, |differ, (a, b)| differ | (a ^ b)) == 0
}
