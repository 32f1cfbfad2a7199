//! The replay file: a head, then chunks, each sealed by a tag that hangs on all before it.
//!
//! The first chunk is the setup. The others hold records, and the last record is the end.
//! Format 2 adds cues, and the later fields of a policy.

use super::MatchOptions;
use super::cues::Meshes;
use crate::error::Result;
use crate::query::{Diagonal, Rounding, Surface};
use crate::recipe::json;
use crate::sim::audit::{Cue, Policy, Shot, Sighting, Stance, policy};
use crate::sim::bytes::{Format, Put, Reader, malformed};
use crate::sim::trains::{Input, Simulation};
use crate::terrain::layers::raster::LoadAsset;

pub const FORMAT: Format = Format { magic: *b"\x89CFR\r\n\x1a\n", version: 2, noun: "replay" };
/// The bytes of a chunk's tag, and of a digest in a record.
pub const TAG: usize = 16;
/// The most bytes in a chunk.
pub const MAX_CHUNK: usize = 256 << 20;

/// For the fields that format 1 lacks. Its matches knew of no cellars.
const FIRST_POLICY: Policy = Policy { cellar: 0.0, ..Policy::DEFAULT };

pub type Tag = [u8; TAG];

pub fn shortened(digest: &[u8; 32]) -> Tag {
    std::array::from_fn(|n| digest[n])
}

/// The tags of a file's chunks.
pub struct Chain {
    key: [u8; 32],
    last: Tag,
}

impl Chain {
    /// For a file that begins with `head`.
    pub fn new(key: &[u8; 32], head: &[u8]) -> Self {
        let key = blake3::derive_key("cutfill replay", key);
        Self { key, last: shortened(blake3::keyed_hash(&key, head).as_bytes()) }
    }

    pub fn next(&mut self, chunk: &[u8]) -> Tag {
        let hash = blake3::Hasher::new_keyed(&self.key).update(&self.last).update(chunk).finalize();
        self.last = shortened(hash.as_bytes());
        self.last
    }
}

/// The first chunk.
pub struct Setup<'a> {
    pub recipe: &'a [u8],
    pub seed: u32,
    pub snapshot: &'a [u8],
    /// Without a key or a cache.
    pub options: MatchOptions,
}

impl<'a> Setup<'a> {
    pub fn write(simulation: &Simulation, options: &MatchOptions) -> Vec<u8> {
        let (world, Surface { step, origin, rounding, diagonal, portal_step }) =
            (simulation.world(), options.surface);
        let mut out = Vec::new();
        out.block(world.recipe().brief_json().as_bytes())
            .count(world.seed())
            .block(&simulation.snapshot());
        out.count(options.checkpoint_every).count(rounding as u8).count(diagonal as u8);
        out.numbers(&[step, origin[0], origin[1], portal_step]).numbers(&options.policy.numbers());
        out
    }

    pub fn read(chunk: &'a [u8], version: u32) -> Result<Self> {
        let from = &mut Reader(chunk);
        let (recipe, seed, snapshot, checkpoint_every) =
            (from.block()?, from.count()?, from.block()?, from.count()?);
        let rounding = from.one_of(&[Rounding::F64, Rounding::F32, Rounding::U16])?;
        let diagonal = from.one_of(&[Diagonal::Main, Diagonal::Other, Diagonal::Alternating])?;
        let ([step, x, z, portal_step], mut numbers) = (from.numbers()?, FIRST_POLICY.numbers());
        for number in &mut numbers[..if version == 1 { policy::RELEASED } else { policy::COUNT }] {
            [*number] = from.numbers()?;
        }
        let policy = Policy::from_numbers(numbers);
        let surface = Surface { step, origin: [x, z], rounding, diagonal, portal_step };
        let options = MatchOptions { checkpoint_every, surface, policy, ..MatchOptions::DEFAULT };
        from.finish().map(|()| Self { recipe, seed, snapshot, options })
    }
}

pub enum Record<'a> {
    /// So many ticks go by. They never pass a checkpoint.
    Ticks(u32),
    /// The server's digest at this tick.
    Checkpoint(Tag),
    /// It borrows or owns its input.
    Input(std::borrow::Cow<'a, Input>),
    /// Likewise.
    Cue(std::borrow::Cow<'a, Cue>),
    Sighting(Sighting),
    Shot(Shot),
    /// A player's digest, so many ticks ago.
    Claim {
        player: u32,
        ago: u64,
        digest: Tag,
    },
    Note(&'a [u8]),
    /// With the server's last digest.
    End(Tag),
}

/// What it costs to read a record that begins with these bytes, for each byte of it.
pub fn steps_a_byte(record: &[u8]) -> u64 {
    match record {
        // A train, a change and a mesh.
        [2, 4 | 6, ..] | [7, 0 | 3, ..] => json::STEPS_A_BYTE,
        _ => 10,
    }
}

/// The first byte of a sighting, to which its stance is added, and this again if it has its own time.
const SIGHTING: u8 = 8;

impl<'a> Record<'a> {
    /// `now` is the match's time, which need not be written.
    pub fn write(&self, now: f64, meshes: &mut Meshes, out: &mut Vec<u8>) {
        match *self {
            Self::Ticks(ticks) => _ = out.count(0_u8).count(ticks),
            Self::Checkpoint(digest) => out.count(1_u8).extend(digest),
            Self::Input(ref input) => input.write(out.count(2_u8)),
            Self::Cue(ref cue) => meshes.write_cue(cue, out.count(7_u8)),
            Self::Shot(Shot { player, time, from: [x, y, z], to }) => {
                out.count(3_u8).count(player).packed(&[time, x, y, z, to[0], to[1], to[2]]);
            }
            Self::Claim { player, ago, digest } => {
                out.count(4_u8).count(player).count(ago).extend(digest)
            }
            Self::Note(bytes) => _ = out.count(5_u8).block(bytes),
            Self::End(digest) => out.count(6_u8).extend(digest),
            Self::Sighting(Sighting { player, time, position: [x, y, z], stance }) => {
                let own = u8::from(time != now);
                out.count(SIGHTING * (1 + own) + stance as u8).count(player);
                out.packed(&[x, y, z, time][..3 + usize::from(own)]);
            }
        }
    }

    pub fn read(
        from: &mut Reader<'a>,
        now: f64,
        meshes: &mut Meshes,
        load: &mut LoadAsset,
    ) -> Result<Self> {
        Ok(match from.count()? {
            0_u8 => Self::Ticks(from.count()?),
            1 => Self::Checkpoint(from.array()?),
            2 => Self::Input(std::borrow::Cow::Owned(Input::read(from, load)?)),
            3 => {
                let (player, [time, x, y, z, to @ ..]) = (from.count()?, from.packed::<7>()?);
                Self::Shot(Shot { player, time, from: [x, y, z], to })
            }
            4 => Self::Claim { player: from.count()?, ago: from.count()?, digest: from.array()? },
            5 => Self::Note(from.block()?),
            6 => Self::End(from.array()?),
            7 => Self::Cue(std::borrow::Cow::Owned(meshes.read_cue(from)?)),
            kind @ (8..12 | 16..20) => {
                let (player, stance) = (from.count()?, Stance::ALL[usize::from(kind % SIGHTING)]);
                let [position @ .., time] = match kind / SIGHTING {
                    1 => from.packed().map(|[x, y, z]| [x, y, z, now])?,
                    _ => from.packed()?,
                };
                Self::Sighting(Sighting { player, time, position, stance })
            }
            _ => return Err(malformed("a record")),
        })
    }
}
