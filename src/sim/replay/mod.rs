//! A match as a server runs and records it, and as anyone runs it again.

mod cues;
mod format;
mod player;
mod referee;

use std::borrow::Cow;
use std::fmt;

pub use player::{Note, Replay, ReplayOptions, Standing, Verdict};

use super::audit::{Cue, Offence, Policy, Shot, Sighting};
use super::trains::{Event, Input, Simulation};
use crate::error::{Error, Result};
use crate::math::digest::Digest;
use crate::query::{Collider, Surface};
use crate::setters::setters;
use cues::Meshes;
use format::{Chain, FORMAT, MAX_CHUNK, Record, Setup, shortened};
use referee::Referee;

/// A chunk is sealed at each checkpoint, or once it has this many bytes.
const FULL: usize = 1 << 16;
/// The most bytes in one of the game's own records.
const MAX_NOTE: usize = 16 << 20;

/// How a match is judged and recorded. The replay holds all of it but the key and the cache.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchOptions {
    /// The ticks from one checkpoint to the next, up to 65,536. With 0, the default, a second's.
    pub checkpoint_every: u32,
    /// The triangles that clients stand on.
    pub surface: Surface,
    /// What players may do.
    pub policy: Policy,
    /// For its [`Collider`].
    pub cache_bytes: u64,
    /// A secret of the server's, without which nobody can alter the replay unseen, nor verify it. The
    /// default of zeros guards against accidents only.
    pub key: [u8; 32],
}

setters!(MatchOptions {
    with_checkpoint_every(checkpoint_every: u32),
    with_surface(surface: Surface),
    with_policy(policy: Policy),
    with_cache_bytes(cache_bytes: u64),
    with_key(key: [u8; 32]),
});

impl MatchOptions {
    /// The defaults.
    pub const DEFAULT: Self = Self {
        checkpoint_every: 0,
        surface: Surface::DEFAULT,
        policy: Policy::DEFAULT,
        cache_bytes: Collider::DEFAULT_CACHE,
        key: [0; 32],
    };
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// A server's match: a simulation, an audit that follows its world, and a replay of all that they are
/// told. What is refused is not recorded.
///
/// ```
/// use cutfill::{Cheat, Match, MatchOptions, Recipe, Replay, ReplayOptions, Sighting, Simulation, Standing, World};
///
/// let world = World::new(&Recipe::preset("yamaai")?, 0)?;
/// let mut live = Match::new(Simulation::new(&world, 60)?, &MatchOptions::default())?;
/// live.step(600)?;
/// live.sighting(&Sighting::new(7, 10.0, [-8.0, 5.0, -13.0]))?;
/// live.finish()?;
/// let file = live.take_bytes();
///
/// let mut replay = Replay::new(&ReplayOptions::default());
/// replay.feed(&file)?;
/// replay.run(u64::MAX)?;
/// assert_eq!(replay.verdict().standing, Standing::Whole);
/// assert_eq!((replay.offences()[0].player, replay.offences()[0].cheat), (7, Cheat::Underground));
/// # Ok::<(), cutfill::Error>(())
/// ```
pub struct Match {
    referee: Referee,
    chain: Chain,
    meshes: Meshes,
    /// The records that are not sealed yet, and the ticks since the last of them.
    chunk: Vec<u8>,
    unwritten: u32,
    file: Vec<u8>,
    is_finished: bool,
}

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match").field("tick", &self.simulation().tick()).finish_non_exhaustive()
    }
}

impl Match {
    /// Begins at the tick that `simulation` has, which counts as a checkpoint.
    ///
    /// # Errors
    /// If an option is out of range.
    pub fn new(simulation: Simulation, options: &MatchOptions) -> Result<Self> {
        let (referee, chain) = (
            Referee::new(simulation, options, &options.policy)?,
            Chain::new(&options.key, &FORMAT.head()),
        );
        let chunk = Setup::write(&referee.simulation, options);
        let mut own = Self {
            referee,
            chain,
            meshes: Meshes::default(),
            chunk,
            unwritten: 0,
            file: FORMAT.head(),
            is_finished: false,
        };
        own.seal().map(|()| own)
    }

    /// What it runs.
    pub fn simulation(&self) -> &Simulation {
        &self.referee.simulation
    }

    /// The audit's collider, for floors and rays of your own. Edit it only through [`Match::cue`], or the
    /// replay will lack the edit.
    pub fn collider(&mut self) -> &mut Collider {
        // If that fails, the budget has run out, and the collider will say so.
        _ = self.place_trains();
        self.referee.audit.collider()
    }

    /// Records it too, so that the replay's audit has the trains at the same ticks.
    fn place_trains(&mut self) -> Result<()> {
        if self.referee.has_stale_trains() { self.cue(&Cue::SolidTrains(true)) } else { Ok(()) }
    }

    /// As [`Audit::cue`](crate::Audit::cue), at the match's time.
    ///
    /// # Errors
    /// As there, and if the match is finished.
    pub fn cue(&mut self, cue: &Cue) -> Result<()> {
        self.live()?.cue(cue)?;
        self.write(&Record::Cue(Cow::Borrowed(cue)))
    }

    /// As [`Simulation::apply`].
    ///
    /// # Errors
    /// As there, and if the match is finished.
    pub fn apply(&mut self, input: &Input) -> Result<()> {
        self.live()?.apply(input)?;
        self.write(&Record::Input(Cow::Borrowed(input)))
    }

    /// As [`Simulation::try_step`].
    ///
    /// # Errors
    /// If the match is finished, or memory runs out. If the budget does, the match ends there, cut short.
    pub fn step(&mut self, mut ticks: u32) -> Result<&[Event]> {
        self.live()?.simulation.step(0);
        while ticks > 0 {
            let part = ticks.min(self.referee.ticks_to_checkpoint());
            (ticks, self.unwritten) = (ticks - part, self.unwritten + part);
            let advanced = self.referee.advance(part);
            if let Some(digest) = advanced.inspect_err(|_| self.is_finished = true)? {
                self.write(&Record::Checkpoint(digest))?;
                self.seal()?;
            }
        }
        Ok(self.referee.simulation.events())
    }

    /// As [`Audit::sighting`](crate::Audit::sighting). Its time is that of [`Simulation::time`].
    ///
    /// # Errors
    /// As there; and if it is ahead of the match by more than the policy's latency, or that is finished.
    pub fn sighting(&mut self, sighting: &Sighting) -> Result<()> {
        self.place_trains()?;
        self.live()?.sighting(sighting)?;
        self.write(&Record::Sighting(*sighting))
    }

    /// As [`Audit::shot`](crate::Audit::shot).
    ///
    /// # Errors
    /// As [`Match::sighting`].
    pub fn shot(&mut self, shot: &Shot) -> Result<()> {
        self.live()?.shot(shot)?;
        self.write(&Record::Shot(*shot))
    }

    /// Whether a player's [`Simulation::digest`] at a checkpoint is the right one. A wrong one is an
    /// offence. It is taken on reaching that tick, before the tick's inputs.
    ///
    /// # Errors
    /// If `tick` is not among the last 1,024 checkpoints, or the match is finished.
    pub fn claim(&mut self, player: u32, tick: u64, digest: &Digest) -> Result<bool> {
        let digest = shortened(&digest.0);
        let is_right = self.live()?.claim(player, tick, &digest)?;
        self.write(&Record::Claim { player, ago: self.simulation().tick() - tick, digest })?;
        Ok(is_right)
    }

    /// Keeps bytes of the game's own, which a replay gives back at this tick.
    ///
    /// # Errors
    /// If they are over 16 MiB, or the match is finished.
    pub fn note(&mut self, bytes: &[u8]) -> Result<()> {
        self.live()?;
        if bytes.len() > MAX_NOTE {
            return Err(Error::limit(
                "bytes",
                format_args!("{} are over the limit of 16 MiB", bytes.len()),
            ));
        }
        self.chunk.try_reserve(bytes.len() + 32).map_err(|_| Error::out_of_memory("bytes"))?;
        self.write(&Record::Note(bytes))
    }

    /// Ends the replay. Without this, it counts as cut short.
    ///
    /// # Errors
    /// If the match is finished already.
    pub fn finish(&mut self) -> Result<()> {
        let digest = self.live()?.digest();
        self.write(&Record::End(digest))?;
        self.is_finished = true;
        self.seal()
    }

    /// As [`Audit::offences`](crate::Audit::offences).
    pub fn offences(&self) -> &[Offence] {
        self.referee.audit.offences()
    }

    /// Takes those. Do so now and then, or they pile up.
    pub fn take_offences(&mut self) -> std::vec::Drain<'_, Offence> {
        self.referee.audit.take_offences()
    }

    /// The next bytes of the replay, as far as it is sealed.
    pub fn bytes(&self) -> &[u8] {
        &self.file
    }

    /// Takes those, to append to a file. Do so now and then, or they pile up.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.file)
    }

    fn live(&mut self) -> Result<&mut Referee> {
        match self.is_finished {
            true => Err(Error::argument("match", "is finished")),
            false => Ok(&mut self.referee),
        }
    }

    fn write(&mut self, record: &Record) -> Result<()> {
        let now = self.simulation().time();
        if self.unwritten > 0 {
            Record::Ticks(std::mem::take(&mut self.unwritten)).write(
                now,
                &mut self.meshes,
                &mut self.chunk,
            );
        }
        record.write(now, &mut self.meshes, &mut self.chunk);
        if self.chunk.len() >= FULL { self.seal() } else { Ok(()) }
    }

    fn seal(&mut self) -> Result<()> {
        if self.chunk.len() > MAX_CHUNK {
            return Err(Error::limit("the replay", "one record is over the limit of 256 MiB"));
        }
        if !self.chunk.is_empty() {
            self.file
                .try_reserve(self.chunk.len() + 32)
                .map_err(|_| Error::out_of_memory("the replay"))?;
            self.file.extend((self.chunk.len() as u32).to_le_bytes());
            let tag = self.chain.next(&self.chunk);
            self.file.append(&mut self.chunk);
            self.file.extend(tag);
        }
        Ok(())
    }
}
