//! What a live match and its replay both do, so that they cannot disagree.

use std::collections::VecDeque;

use super::MatchOptions;
use super::format::{Tag, shortened};
use crate::error::{Error, Result};
use crate::query::Collider;
use crate::sim::audit::{Audit, Cheat, Cue, Offence, Policy, Shot, Sighting};
use crate::sim::bytes::agree;
use crate::sim::trains::{Input, Simulation};

/// The most ticks between checkpoints.
const MAX_INTERVAL: u32 = 65_536;
/// How many checkpoints are kept for claims that come late.
const KEPT: usize = 1024;

#[derive(Debug)]
pub struct Referee {
    pub simulation: Simulation,
    pub audit: Audit,
    interval: u64,
    /// The seconds by which a player's time may be ahead of the match's.
    lead: f64,
    /// The last few, each with its tick.
    checkpoints: VecDeque<(u64, Tag)>,
    /// Whether trains are solid, and whether they have moved since the audit was given them.
    are_solid: bool,
    have_moved: bool,
}

impl Referee {
    pub fn new(simulation: Simulation, options: &MatchOptions, judged_by: &Policy) -> Result<Self> {
        let interval = match options.checkpoint_every {
            0 => simulation.rate(),
            given @ ..=MAX_INTERVAL => given,
            given => {
                return Err(Error::argument(
                    "checkpoint_every",
                    format_args!("{given} is over {MAX_INTERVAL} ticks"),
                ));
            }
        };
        let collider = Collider::new(simulation.world(), &options.surface, options.cache_bytes)?;
        let lead = options.policy.latency + 1.0 / f64::from(simulation.rate());
        let (audit, checkpoints) = (Audit::new(collider, judged_by)?, VecDeque::new());
        let mut own = Self {
            simulation,
            audit,
            interval: interval.into(),
            lead,
            checkpoints,
            are_solid: false,
            have_moved: false,
        };
        own.checkpoints.push_back((own.simulation.tick(), own.digest()));
        Ok(own)
    }

    pub fn digest(&self) -> Tag {
        shortened(&self.simulation.digest().0)
    }

    pub fn ticks_to_checkpoint(&self) -> u32 {
        (self.interval - self.simulation.tick() % self.interval) as u32
    }

    /// Makes from 1 to [`Referee::ticks_to_checkpoint`] ticks. At the checkpoint, gives its digest.
    pub fn advance(&mut self, ticks: u32) -> Result<Option<Tag>> {
        let is_due = ticks == self.ticks_to_checkpoint();
        self.have_moved = true;
        self.simulation.advance(ticks)?;
        if !is_due {
            return Ok(None);
        }
        self.simulation.pay_state("the checkpoint")?;
        let digest = self.digest();
        if self.checkpoints.len() == KEPT {
            self.checkpoints.pop_front();
        }
        self.checkpoints.push_back((self.simulation.tick(), digest));
        Ok(Some(digest))
    }

    pub fn apply(&mut self, input: &Input) -> Result<()> {
        self.simulation.apply(input)?;
        self.have_moved = true;
        self.audit.move_to(self.simulation.world(), self.simulation.time())
    }

    pub fn cue(&mut self, cue: &Cue) -> Result<()> {
        let time = self.simulation.time();
        match *cue {
            Cue::SolidTrains(true) => self.audit.place_trains(&self.simulation)?,
            Cue::SolidTrains(false) => self.audit.collider().set_cars(&[], Some(time))?,
            _ => return self.audit.cue(cue, time),
        }
        (self.are_solid, self.have_moved) = (matches!(cue, Cue::SolidTrains(true)), false);
        Ok(())
    }

    /// Whether solid trains are no longer where the audit has them. They are only placed when someone
    /// looks, as that takes longer than a tick.
    pub fn has_stale_trains(&self) -> bool {
        self.are_solid && self.have_moved
    }

    /// A clock that runs fast would earn a player distance.
    fn check_time(&self, time: f64) -> Result<()> {
        let now = self.simulation.time();
        match time > now + self.lead {
            true => Err(Error::argument(
                "time",
                format_args!("{time} is ahead of the match's {now} by more than the latency"),
            )),
            false => Ok(()),
        }
    }

    pub fn sighting(&mut self, sighting: &Sighting) -> Result<()> {
        self.check_time(sighting.time)?;
        self.audit.sighting(sighting)
    }

    pub fn shot(&mut self, shot: &Shot) -> Result<()> {
        self.check_time(shot.time)?;
        self.audit.shot(shot)
    }

    /// Whether a player's digest of a checkpoint is the right one.
    pub fn claim(&mut self, player: u32, tick: u64, digest: &Tag) -> Result<bool> {
        let Ok(index) = self.checkpoints.binary_search_by_key(&tick, |own| own.0) else {
            let cause = format_args!(
                "{tick} is not among the last {KEPT} checkpoints, which are {} ticks apart",
                self.interval
            );
            return Err(Error::argument("tick", cause));
        };
        let (is_right, time) = (
            agree(&self.checkpoints[index].1, digest),
            tick as f64 / f64::from(self.simulation.rate()),
        );
        let offence =
            Offence { player, cheat: Cheat::WrongDigest, time, position: [0.0; 3], size: 0.0 };
        self.audit.offences.extend((!is_right).then_some(offence));
        Ok(is_right)
    }
}
