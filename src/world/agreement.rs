//! Whether two hosts have the same world, and if not, where they part.

use super::World;
use crate::error::{Error, Result, try_filled, try_with_capacity};
use crate::math::digest::Digest;
use crate::terrain::grid::Grid;

/// The most digests in an answer.
const MAX_PARTS: u32 = 4096;
/// About as many samples are held at once.
const BAND: usize = 1 << 18;

/// A server's question about some samples of a tile. Both sides answer it, and where the answers
/// differ it is narrowed, until one sample is left.
///
/// ```
/// use cutfill::{Challenge, Change, Grid, Recipe, World};
///
/// let server = World::new(&Recipe::preset("planet")?, 7)?;
/// let client = server.changed(&Change::crater([40.0, 9.0], 0.2, 0.01, None)?)?.world;
///
/// let mut challenge = Challenge::new(&Grid::tile([0, 0], 257, 0.5)?, [42; 16]);
/// while challenge.count > 1 {
///     let (ours, theirs) = (server.answer(&challenge)?, client.answer(&challenge)?);
///     challenge = challenge.narrowed(&ours, &theirs)?.expect("they differ");
/// }
/// assert_eq!(challenge.place(), [40.0, 9.0]);
/// # Ok::<(), cutfill::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Challenge {
    /// The tile.
    pub grid: Grid,
    /// Random bytes of the server's, new for each client, so that no answer can be copied or kept.
    pub nonce: [u8; 16],
    /// The first sample in question, counted with x fastest.
    pub first: u32,
    /// How many samples are in question.
    pub count: u32,
    /// Into how many parts they are divided, from 1 to 4,096. An answer has a digest for each, but
    /// no more than there are samples.
    pub parts: u32,
}

impl Challenge {
    /// About all of `grid`, in 64 parts.
    pub fn new(grid: &Grid, nonce: [u8; 16]) -> Self {
        Self { grid: *grid, nonce, first: 0, count: grid.samples() as u32, parts: 64 }
    }

    /// The number of digests in an answer.
    fn checked_parts(&self) -> Result<u32> {
        let Self { first, count, parts, .. } = *self;
        if count == 0 || u64::from(first) + u64::from(count) > self.grid.samples() as u64 {
            let samples = self.grid.samples();
            let cause =
                format_args!("{count} samples from {first} are not among the grid's {samples}");
            return Err(Error::argument("count", cause));
        }
        if !(1..=MAX_PARTS).contains(&parts) {
            return Err(Error::argument(
                "parts",
                format_args!("{parts} is not from 1 to {MAX_PARTS}"),
            ));
        }
        Ok(parts.min(count))
    }

    /// The question about the part that has the digest of an `index` in an answer.
    #[must_use]
    pub fn part(&self, index: u32) -> Self {
        let parts = u64::from(self.parts.min(self.count).max(1));
        let start = |part: u64| (u64::from(self.count) * part.min(parts) / parts) as u32;
        let [first, end] = [0, 1].map(|more| start(u64::from(index) + more));
        Self { first: self.first.saturating_add(first), count: end - first, ..*self }
    }

    /// The question about the first part in which two answers differ, if they do.
    ///
    /// # Errors
    /// If it is not valid, or an answer has the wrong length.
    pub fn narrowed(&self, ours: &[Digest], theirs: &[Digest]) -> Result<Option<Self>> {
        let parts = self.checked_parts()?;
        for (name, answer) in [("ours", ours), ("theirs", theirs)] {
            if answer.len() != parts as usize {
                return Err(Error::argument(
                    name,
                    format_args!("has {} digests, not {parts}", answer.len()),
                ));
            }
        }
        Ok((0..parts)
            .find(|&part| ours[part as usize] != theirs[part as usize])
            .map(|part| self.part(part)))
    }

    /// The x and z of its first sample.
    pub fn place(&self) -> [f64; 2] {
        let columns = self.grid.size()[0];
        self.grid.position(self.first % columns, self.first / columns)
    }
}

impl World {
    /// For the handshake: a digest of the recipe's version, its meaning and the seed. Worlds that have
    /// the same give the same bits, however their recipes were spelled or came by their changes.
    pub fn digest(&self) -> Digest {
        let [recipe, patches] = self.recipe.digests();
        let mut hasher = blake3::Hasher::new_derive_key("cutfill world");
        hasher.update(&recipe.0).update(&patches.0).update(&self.seed.to_le_bytes());
        if self.drainage().is_some_and(|own| own.law().is_overview()) {
            hasher.update(b"overview");
        }
        Digest(hasher.finalize().into())
    }

    /// A digest of the heights in each part of `challenge`, keyed by its nonce.
    ///
    /// # Errors
    /// If its samples are not in its grid, or its parts are not from 1 to 4,096.
    pub fn answer(&self, challenge: &Challenge) -> Result<Vec<Digest>> {
        let (parts, grid) = (challenge.checked_parts()?, &challenge.grid);
        let (columns, end) = (grid.size()[0], challenge.first + challenge.count);
        let rows = (BAND as u32 / columns).min(challenge.count / columns + 2);
        let mut heights = try_filled(0.0_f64, (rows * columns) as usize, "answer")?;
        let mut bytes = try_with_capacity(8 * heights.len(), "answer")?;
        let (mut answer, mut held) = (Vec::new(), 0..0);
        for part in 0..parts {
            let Challenge { first: mut next, count, .. } = challenge.part(part);
            let last = next + count;
            let mut hasher = blake3::Hasher::new_derive_key("cutfill tile");
            hasher.update(&challenge.nonce).update(&next.to_le_bytes());
            while next < last {
                if !held.contains(&next) {
                    let top = next / columns;
                    let rows = rows.min(end.div_ceil(columns) - top);
                    self.tile(&grid.window([0, top.into()], [columns, rows]), &mut heights)?;
                    held = top * columns..(top + rows) * columns;
                    bytes.clear();
                    bytes.extend(heights.iter().flat_map(|height| height.to_le_bytes()));
                }
                let [from, to] = [next, last.min(held.end)].map(|n| 8 * (n - held.start) as usize);
                hasher.update(&bytes[from..to]);
                next = last.min(held.end);
            }
            answer.push(Digest(hasher.finalize().into()));
        }
        Ok(answer)
    }
}
