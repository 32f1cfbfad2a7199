//! Runs a replay again as its bytes come in, and says how far it holds.

use std::fmt;

use super::MatchOptions;
use super::cues::Meshes;
use super::format::{Chain, FORMAT, MAX_CHUNK, Record, Setup, TAG, Tag, steps_a_byte};
use super::referee::Referee;
use crate::budget::{Budget, Stage};
use crate::error::{Error, ErrorKind, Result};
use crate::math::digest::Digest;
use crate::query::{Collider, ObjectEdit};
use crate::recipe::{Limits, Recipe, json};
use crate::setters::setters;
use crate::sim::audit::{Cue, Offence, Policy, Subject};
use crate::sim::bytes::{Format, Reader, agree, malformed};
use crate::sim::trains::Simulation;
use crate::terrain::asset::Asset;
use crate::terrain::layers::raster::LoadAsset;
use crate::world::World;

/// The most of a simulation's events that are kept. A few bytes of a replay can cause millions.
const MAX_EVENTS: usize = 1 << 16;

/// What a replay is run with.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReplayOptions {
    /// The match's [`MatchOptions::key`].
    pub key: [u8; 32],
    /// For its recipe and what its changes make of that. One budget covers the whole replay.
    pub limits: Limits,
    /// The most ticks that it may run: 100,000,000, which is 19 days at 60 a second.
    pub max_ticks: u64,
    /// For its [`Collider`].
    pub cache_bytes: u64,
    /// Judges players by this, and vehicles by [`Policy::VEHICLE`], in place of all the policies that the file
    /// has. Whoever made the file chose those.
    pub policy: Option<Policy>,
}

setters!(ReplayOptions {
    with_key(key: [u8; 32]),
    with_limits(limits: Limits),
    with_max_ticks(max_ticks: u64),
    with_cache_bytes(cache_bytes: u64),
    with_policy(policy: Policy),
});

impl ReplayOptions {
    /// The defaults.
    pub const DEFAULT: Self = Self {
        key: [0; 32],
        limits: Limits::HIGHEST,
        max_ticks: 100_000_000,
        cache_bytes: Collider::DEFAULT_CACHE,
        policy: None,
    };
}

impl Default for ReplayOptions {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// How a replay stands. Only `Whole` is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// It has run to its end, and every checkpoint agrees.
    Whole,
    /// All agrees so far, but its end has not come. If all has been fed and run, it is cut short.
    Unfinished,
    /// A chunk's seal is broken, or the key is another. Nothing from there on was run.
    Altered,
    /// Its seals hold, but running it again gives another digest, or a record cannot be applied.
    Differs,
}

/// How far a replay holds. Whether its players cheated is another matter: see [`Replay::offences`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The outcome.
    pub standing: Standing,
    /// The tick that it has run to: where it differs, that of the first checkpoint that does.
    pub tick: u64,
    /// The tick of the last checkpoint that agrees.
    pub agreed: u64,
    /// How many checkpoints agree.
    pub checkpoints: u64,
    /// How many offences there have been, taken or not.
    pub offences: u64,
    /// The bytes whose seals hold.
    pub bytes: u64,
    /// How many policies the file has given to players and vehicles, beside its first.
    pub policies: u64,
    /// How many objects and solid models it has added. They can excuse a player too.
    pub objects: u64,
    cause: String,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tick, agreed, checkpoints, bytes, cause, .. } = self;
        match self.standing {
            Standing::Whole => {
                return write!(
                    f,
                    "whole: {checkpoints} checkpoints agree, up to its end at tick {tick}"
                );
            }
            Standing::Unfinished => write!(f, "cut short after byte {bytes}"),
            Standing::Altered => write!(f, "altered after byte {bytes}: {cause}"),
            Standing::Differs => write!(f, "differs at tick {tick}: {cause}"),
        }?;
        write!(f, "; {checkpoints} checkpoints agree, up to tick {agreed}")
    }
}

/// One of the game's own records.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// When it was made.
    pub tick: u64,
    /// As [`Match::note`](crate::Match::note) was given them.
    pub bytes: Vec<u8>,
}

/// A [`Match`](crate::Match), run again from its file, audit included. Feed it the file in pieces of any
/// size and run it as you go; its memory then does not grow with the file.
pub struct Replay {
    options: ReplayOptions,
    budget: Budget,
    /// The file's version and its seals, once its head has been read.
    version: u32,
    chain: Chain,
    meshes: Meshes,
    /// What has been fed, from `next` on.
    input: Vec<u8>,
    next: usize,
    /// Where the records of the open chunk end, if one is open.
    chunk_end: Option<usize>,
    referee: Option<Referee>,
    first_tick: u64,
    /// The ticks of the last record that are still to be made, and the digest that the next must match.
    waiting: u32,
    expected: Option<Tag>,
    notes: Vec<Note>,
    taken: u64,
    verdict: Verdict,
    /// It is given again by every later call.
    failure: Option<Error>,
}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay").field("verdict", &self.verdict()).finish_non_exhaustive()
    }
}

impl Replay {
    /// One that has been fed nothing.
    pub fn new(options: &ReplayOptions) -> Self {
        Self::with_budget(options, &Budget::new(&options.limits))
    }

    /// As [`Replay::new`], drawing on `budget` and not on a new one from its limits.
    pub fn with_budget(options: &ReplayOptions, budget: &Budget) -> Self {
        let (standing, cause) = (Standing::Unfinished, String::new());
        Self {
            options: *options,
            budget: budget.clone(),
            version: 0,
            chain: Chain::new(&options.key, &[]),
            meshes: Meshes::default(),
            input: Vec::new(),
            next: 0,
            chunk_end: None,
            referee: None,
            first_tick: 0,
            waiting: 0,
            expected: None,
            notes: Vec::new(),
            taken: 0,
            verdict: Verdict {
                standing,
                tick: 0,
                agreed: 0,
                checkpoints: 0,
                offences: 0,
                bytes: 0,
                policies: 0,
                objects: 0,
                cause,
            },
            failure: None,
        }
    }

    /// What it draws on. Through a clone, another thread can follow a run and cancel it, which ends the replay.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// The policy that players are judged by, unless they have their own, once the file's setup has been run.
    pub fn policy(&self) -> Option<&Policy> {
        self.referee.as_ref().map(|referee| referee.audit.policy(Subject::Players))
    }

    /// Gives it the next bytes of the file.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<()> {
        match self.verdict.standing {
            Standing::Unfinished if self.failure.is_none() => {
                self.input.drain(..self.next);
                (self.chunk_end, self.next) = (self.chunk_end.map(|end| end - self.next), 0);
                self.input
                    .try_reserve(bytes.len())
                    .map_err(|_| Error::out_of_memory("the replay"))?;
                self.input.extend_from_slice(bytes);
            }
            Standing::Whole if !bytes.is_empty() => {
                self.end(Standing::Altered, "it goes on after its end")
            }
            _ => {}
        }
        Ok(())
    }

    /// Runs what it has been fed, but no further than the tick `until` with its records. To verify, give
    /// `u64::MAX`; to watch, one tick after another.
    ///
    /// # Errors
    /// If it is no replay, is of a newer version, names an asset, or passes a limit of its options.
    pub fn run(&mut self, until: u64) -> Result<()> {
        self.run_with_assets(until, |_| Ok(None))
    }

    /// As [`Replay::run`]. For each grid, `load_asset` supplies the asset that has a hash.
    ///
    /// # Errors
    /// As there, and if an asset is missing.
    pub fn run_with_assets(
        &mut self,
        until: u64,
        mut load_asset: impl FnMut(&Digest) -> Result<Option<Asset>>,
    ) -> Result<()> {
        if self.failure.is_none() {
            self.failure =
                self.play(until, &mut load_asset).err().map(|error| error.or_at("the replay"));
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    /// How far it holds, by what it has run.
    pub fn verdict(&self) -> Verdict {
        let tick = self.simulation().map_or(0, Simulation::tick);
        Verdict {
            tick,
            offences: self.taken + self.offences().len() as u64,
            ..self.verdict.clone()
        }
    }

    /// The simulation as far as it has run, once the file's setup has been. Its events are those of
    /// the last ticks up to a checkpoint or a record, and at most the last 65,536.
    pub fn simulation(&self) -> Option<&Simulation> {
        self.referee.as_ref().map(|referee| &referee.simulation)
    }

    /// What the audit has found and you have not yet taken, in order.
    pub fn offences(&self) -> &[Offence] {
        self.referee.as_ref().map_or(&[], |referee| referee.audit.offences())
    }

    /// Takes those. Do so now and then, or they pile up.
    pub fn take_offences(&mut self) -> Vec<Offence> {
        self.taken += self.offences().len() as u64;
        self.referee.iter_mut().flat_map(|referee| referee.audit.take_offences()).collect()
    }

    /// The game's own records in what the last run covered.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    fn end(&mut self, standing: Standing, cause: impl fmt::Display) {
        (self.verdict.standing, self.verdict.cause) = (standing, cause.to_string());
    }

    fn play(&mut self, until: u64, load: &mut LoadAsset) -> Result<()> {
        self.notes.clear();
        while self.verdict.standing == Standing::Unfinished {
            if let Some(referee) = self.referee.as_mut().filter(|_| self.waiting > 0) {
                let tick = referee.simulation.tick();
                let ticks = u64::from(self.waiting).min(until.saturating_sub(tick)) as u32;
                if ticks == 0 {
                    break;
                }
                if tick + u64::from(ticks) - self.first_tick > self.options.max_ticks {
                    return Err(Error::limit(
                        "",
                        format_args!("runs for over the limit of {} ticks", self.options.max_ticks),
                    ));
                }
                referee.simulation.step(0);
                self.budget.report(Stage::Verifying, self.next as f64 / self.input.len() as f64);
                (self.waiting, self.expected) = (self.waiting - ticks, referee.advance(ticks)?);
                continue;
            }
            match self.chunk_end {
                Some(end) if self.next < end => self.record(end, load)?,
                Some(end) => (self.chunk_end, self.next) = (None, end + TAG),
                None => match self.open_chunk(load)? {
                    true => {}
                    false => break,
                },
            }
        }
        Ok(())
    }

    /// Checks the seal of the next chunk, if all of it is there.
    fn open_chunk(&mut self, load: &mut LoadAsset) -> Result<bool> {
        if self.verdict.bytes == 0 {
            FORMAT.check(&self.input)?;
            if self.input.len() < Format::BYTES {
                return Ok(false);
            }
            self.version = Format::version_of(&self.input).unwrap_or_default();
            self.chain = Chain::new(&self.options.key, &self.input[..Format::BYTES]);
            (self.next, self.verdict.bytes) = (Format::BYTES, Format::BYTES as u64);
        }
        let Some((&length, rest)) = self.input[self.next..].split_first_chunk() else {
            return Ok(false);
        };
        let length = u32::from_le_bytes(length) as usize;
        if length > MAX_CHUNK {
            self.end(Standing::Altered, "a chunk is longer than any can be");
            return Ok(false);
        }
        let Some((chunk, tag)) = rest.get(..length + TAG).map(|own| own.split_at(length)) else {
            return Ok(false);
        };
        if !agree(&self.chain.next(chunk), tag) {
            let or_key = if self.referee.is_none() { ", or was made with another key" } else { "" };
            self.end(Standing::Altered, format_args!("the next chunk's seal is broken{or_key}"));
            return Ok(false);
        }
        self.verdict.bytes += (4 + length + TAG) as u64;
        self.budget.report(Stage::Verifying, self.next as f64 / self.input.len() as f64);
        self.chunk_end = Some(self.next + 4 + length);
        self.next += 4;
        if self.referee.is_none() {
            let Setup { recipe, seed, snapshot, options } = Setup::read(chunk, self.version)?;
            self.budget.spend_on(snapshot.len(), json::STEPS_A_BYTE)?;
            let recipe = Recipe::from_json_with_budget(
                recipe,
                &self.options.limits,
                &self.budget,
                |_| Ok(None),
                load,
            );
            let world =
                World::new(&recipe.map_err(|error| error.under("the replay's recipe"))?, seed)?;
            let options = MatchOptions { cache_bytes: self.options.cache_bytes, ..options };
            let mut simulation = Simulation::restore(&world, snapshot)?;
            simulation.keep_events(MAX_EVENTS);
            let referee =
                Referee::new(simulation, &options, &self.options.policy.unwrap_or(options.policy))?;
            (self.first_tick, self.next) = (referee.simulation.tick(), self.next + length);
            (self.verdict.agreed, self.referee) = (self.first_tick, Some(referee));
        }
        Ok(true)
    }

    /// Takes the next record of a chunk that ends at `end`.
    fn record(&mut self, end: usize, load: &mut LoadAsset) -> Result<()> {
        let Some(referee) = &mut self.referee else { return Ok(()) };
        let (from, tick) = (&mut Reader(&self.input[self.next..end]), referee.simulation.tick());
        let record = Record::read(from, referee.simulation.time(), &mut self.meshes, load);
        let record =
            record.map_err(|error| error.under(format_args!("the replay at tick {tick}")))?;
        let bytes = &self.input[self.next..end - from.0.len()];
        self.next += bytes.len();
        self.budget.spend_on(bytes.len(), steps_a_byte(bytes))?;
        let differs = || {
            Err(Error::input("the checkpoint", "has another digest than running it again gives"))
        };
        let applied = match (record, self.expected.take()) {
            (Record::Checkpoint(theirs), Some(ours)) if agree(&ours, &theirs) => {
                (self.verdict.agreed, self.verdict.checkpoints) =
                    (tick, self.verdict.checkpoints + 1);
                Ok(())
            }
            (Record::Checkpoint(_), Some(_)) => differs(),
            (_, Some(_)) => Err(Error::input("the checkpoint", "is missing")),
            (Record::Ticks(ticks), _) if ticks <= referee.ticks_to_checkpoint() => {
                self.waiting = ticks;
                Ok(())
            }
            (Record::Checkpoint(_) | Record::Ticks(_), _) => {
                Err(malformed("its checkpoints").under("the replay"))
            }
            (Record::Input(input), _) => referee.apply(&input),
            (Record::Cue(cue), _) => match *cue {
                Cue::Policy(..) if self.options.policy.is_some() => Ok(()),
                ref cue => {
                    let is_added = matches!(
                        cue,
                        Cue::Object(ObjectEdit::Add { .. } | ObjectEdit::Model { .. })
                    );
                    self.verdict.objects += u64::from(is_added);
                    self.verdict.policies += u64::from(matches!(cue, Cue::Policy(_, Some(_))));
                    referee.cue(cue)
                }
            },
            (Record::Sighting(sighting), _) => referee.sighting(&sighting),
            (Record::Shot(shot), _) => referee.shot(&shot),
            (Record::Claim { player, ago, digest }, _) => {
                referee.claim(player, tick.wrapping_sub(ago), &digest).map(drop)
            }
            (Record::Note(bytes), _) => {
                self.notes.push(Note { tick, bytes: bytes.to_vec() });
                Ok(())
            }
            (Record::End(theirs), _) if agree(&referee.digest(), &theirs) => {
                self.verdict.agreed = tick;
                match self.input.len() == self.next + TAG {
                    true => self.end(Standing::Whole, ""),
                    false => self.end(Standing::Altered, "it goes on after its end"),
                }
                Ok(())
            }
            (Record::End(_), _) => differs(),
        };
        match applied {
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::Resources | ErrorKind::Limit | ErrorKind::Cancelled
                ) =>
            {
                Err(error)
            }
            Err(error) => {
                self.end(Standing::Differs, error);
                Ok(())
            }
            Ok(()) => Ok(()),
        }
    }
}
