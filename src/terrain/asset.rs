//! A raster of heights, named by its hash and held once.

use std::fmt;
use std::sync::Arc;

use super::bicubic::Bicubic;
use super::bounds::Span;
use super::grid::MAX_GRID_SIDE;
use crate::error::{Error, Result, try_filled, try_push, try_with_capacity};
use crate::math::digest::Digest;
use crate::math::{Lanes, MAX_HEIGHT};

const MAGIC: &[u8; 8] = b"CUTGRID1";
const HEADER: usize = 16;
/// The ring of samples that are too far from any data to be filled.
const UNFILLED: u8 = u8::MAX;

/// The samples of a `grid`: rows from the least z, each from the least x. Clones share their data.
#[derive(Clone)]
pub struct Asset(Arc<Samples>);

struct Samples {
    hash: Digest,
    size: [usize; 2],
    /// Gaps hold the mean of the samples nearer to the data, so that it can fade out over them.
    heights: Vec<f32>,
    /// For each sample, the steps to the nearest with data. It is empty if all have some.
    rings: Vec<u8>,
    span: Span,
}

/// Refuses a raster's columns and rows, before anything is allocated for them.
pub fn check_size(size: [u64; 2]) -> Result<[usize; 2]> {
    let [columns, rows] = size;
    if columns.min(rows) < 2 {
        return Err(Error::input(
            "size",
            format_args!("{columns}×{rows} is too few; a grid needs 2×2"),
        ));
    }
    if columns.max(rows) > MAX_GRID_SIDE.into() {
        let cause = format_args!("{columns}×{rows} is over the limit of {MAX_GRID_SIDE} a side");
        return Err(Error::limit("size", cause));
    }
    Ok(size.map(|side| side as usize))
}

impl Asset {
    /// From `size[0]` columns and `size[1]` rows of metres. NaN is no data.
    ///
    /// # Errors
    /// If a side is not from 2 to 16,385, the count is not theirs, a height is beyond ±1e6 m, or
    /// none has data.
    pub fn new(size: [u32; 2], mut heights: Vec<f32>) -> Result<Self> {
        let size = check_size(size.map(u64::from))?;
        if heights.len() != size[0] * size[1] {
            let cause = format_args!("{} are not {}×{}", heights.len(), size[0], size[1]);
            return Err(Error::input("heights", cause));
        }
        let mut span = Span { low: f64::INFINITY, high: f64::NEG_INFINITY };
        for (n, height) in heights.iter_mut().enumerate().filter(|own| !own.1.is_nan()) {
            let metres = f64::from(*height);
            if metres.abs() > MAX_HEIGHT {
                let place = format!("column {}, row {}", n % size[0], n / size[0]);
                let cause = format_args!("{height:e} is beyond ±1e6 m; does it stand for no data?");
                return Err(Error::input(place, cause));
            }
            *height += 0.0;
            span = span.union(Span { low: metres, high: metres });
        }
        if span.low > span.high {
            return Err(Error::input("heights", "no sample has data"));
        }
        let mut hasher = blake3::Hasher::new();
        write(size, heights.iter().copied(), &mut |bytes| _ = hasher.update(bytes));
        let (hash, rings) = (Digest(hasher.finalize().into()), fill_gaps(size, &mut heights)?);
        Ok(Self(Arc::new(Samples { hash, size, heights, rings, span })))
    }

    /// Reads what [`Asset::to_bytes`] wrote: a `.grid` file.
    ///
    /// # Errors
    /// If it is none, or is cut short; and as [`Asset::new`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let Some(rest) = bytes.strip_prefix(MAGIC).filter(|_| bytes.len() >= HEADER) else {
            return Err(Error::input("header", "this is no `.grid` file; `import` makes one"));
        };
        let (words, odd) = rest.as_chunks::<4>();
        let size = [0, 1].map(|n| u32::from_le_bytes(words[n]));
        let [columns, rows] = check_size(size.map(u64::from))?;
        if words.len() - 2 != columns * rows || !odd.is_empty() {
            let cause = format_args!(
                "{columns}×{rows} samples take {} bytes, not {}; is the file cut short?",
                HEADER + 4 * columns * rows,
                bytes.len()
            );
            return Err(Error::input("size", cause));
        }
        let mut heights = try_with_capacity(columns * rows, "heights")?;
        heights.extend(words[2..].iter().map(|&word| f32::from_le_bytes(word)));
        Self::new(size, heights)
    }

    /// `CUTGRID1`, the columns and the rows as `u32`, and the heights as `f32`, all little-endian.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut all = try_with_capacity(HEADER + 4 * self.0.heights.len(), "the asset")?;
        write(self.0.size, self.heights(), &mut |bytes| all.extend_from_slice(bytes));
        Ok(all)
    }

    /// The BLAKE3 hash of its bytes, by which recipes name it.
    pub fn hash(&self) -> Digest {
        self.0.hash
    }

    /// The columns and the rows.
    pub fn size(&self) -> [u32; 2] {
        self.0.size.map(|side| side as u32)
    }

    /// Its samples, x fastest. NaN is no data.
    pub fn heights(&self) -> impl ExactSizeIterator<Item = f32> {
        let has_data = |n| self.0.rings.get(n).is_none_or(|&ring| ring == 0);
        let all = self.0.heights.iter().enumerate();
        all.map(move |(n, &height)| if has_data(n) { height } else { f32::NAN })
    }

    /// Of its samples.
    pub(crate) fn span(&self) -> Span {
        self.0.span
    }

    /// Reads its heights.
    #[inline(always)]
    pub(crate) fn height_reader<L: Lanes>(&self) -> Bicubic<'_, f32, L> {
        Bicubic::new(&self.0.heights, self.0.size)
    }

    /// Reads the steps from a place to the nearest data, if it has gaps.
    #[inline(always)]
    pub(crate) fn gap_reader<L: Lanes>(&self) -> Option<Bicubic<'_, u8, L>> {
        (!self.0.rings.is_empty()).then(|| Bicubic::new(&self.0.rings, self.0.size))
    }
}

fn write(size: [usize; 2], heights: impl Iterator<Item = f32>, out: &mut dyn FnMut(&[u8])) {
    const NO_DATA: u32 = 0x7fc0_0000;
    let mut run = MAGIC.to_vec();
    let bits = heights.map(|height| if height.is_nan() { NO_DATA } else { height.to_bits() });
    for word in size.into_iter().map(|side| side as u32).chain(bits) {
        run.extend(word.to_le_bytes());
        if run.len() == 1 << 14 {
            out(&run);
            run.clear();
        }
    }
    out(&run);
}

/// Fills samples without data ring by ring, and returns each one's ring.
fn fill_gaps([columns, rows]: [usize; 2], heights: &mut [f32]) -> Result<Vec<u8>> {
    if !heights.iter().any(|height| height.is_nan()) {
        return Ok(Vec::new());
    }
    let around = |n: usize| {
        let near = |at: usize, count: usize| at.saturating_sub(1)..count.min(at + 2);
        near(n / columns, rows)
            .flat_map(move |row| near(n % columns, columns).map(move |own| row * columns + own))
    };
    let (mut rings, mut front) = (try_filled(0, heights.len(), "heights")?, Vec::new());
    for n in (0..heights.len()).filter(|&n| heights[n].is_nan()) {
        let is_first = around(n).any(|other| !heights[other].is_nan());
        rings[n] = if is_first { 1 } else { UNFILLED };
        if is_first {
            try_push(&mut front, n, "heights")?;
        }
    }
    for ring in 1..UNFILLED {
        for n in std::mem::take(&mut front) {
            let (mut sum, mut count) = (0.0, 0.0);
            for other in around(n) {
                if rings[other] < ring {
                    (sum, count) = (sum + f64::from(heights[other]), count + 1.0);
                } else if rings[other] == UNFILLED && ring + 1 < UNFILLED {
                    rings[other] = ring + 1;
                    try_push(&mut front, other, "heights")?;
                }
            }
            heights[n] = (sum / count) as f32;
        }
    }
    heights.iter_mut().filter(|height| height.is_nan()).for_each(|height| *height = 0.0);
    Ok(rings)
}

impl PartialEq for Asset {
    fn eq(&self, other: &Self) -> bool {
        self.hash() == other.hash()
    }
}

impl fmt::Debug for Asset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Asset({}, {:?})", self.hash(), self.size())
    }
}
