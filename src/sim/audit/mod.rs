//! Judges players' positions and shots against the ground that they have. Each check looks for any
//! honest explanation, and accuses only where there is none.

mod flight;
mod judge;
mod passage;
mod policy;
mod reports;

use std::collections::{BTreeMap, VecDeque};

use glam::{DVec3, Vec3Swizzles};

pub use policy::Policy;
pub use reports::{Cheat, Offence, Shot, Sighting, Stance};

use crate::error::{Error, Result};
use crate::math::{Lanes, Rect, tan_degrees};
use crate::query::Collider;
use crate::world::World;
use judge::{Judge, Player};
use reports::check_time;

/// The most players that are kept at once.
const MAX_PLAYERS: usize = 1 << 20;
/// In metres: the slack where the ground has changed by an amount that is not known.
const ANY_SHIFT: f64 = 1e7;
/// The seconds for which a change is remembered after its latency, for sightings that come late.
const REMEMBERED: f64 = 10.0;
/// The most places of changes that are remembered. Beyond that, the oldest two become one.
const MAX_RECENT: usize = 4096;
/// Two roundings of an `f32`, for each metre from the origin.
const F32_NOISE: f64 = 1.0 / (1 << 22) as f64;

/// Where the ground changed lately, and by how many metres at most.
#[derive(Clone, Copy, Debug)]
struct Recent {
    time: f64,
    area: Rect,
    shift: f64,
}

/// Judges any number of players as their positions and shots come in. It keeps a few numbers for each,
/// however long the match.
///
/// ```
/// use cutfill::{Audit, Cheat, Collider, Policy, Recipe, Sighting, Surface, World};
///
/// let world = World::new(&Recipe::preset("planet")?, 7)?;
/// let collider = Collider::new(&world, &Surface::default(), Collider::DEFAULT_CACHE)?;
/// let mut audit = Audit::new(collider, &Policy::default())?;
///
/// let ground = world.height(10.0, 20.0)?;
/// audit.sighting(&Sighting::new(1, 0.0, [10.0, ground, 20.0]))?;
/// audit.sighting(&Sighting::new(2, 0.0, [10.0, ground - 3.0, 20.0]))?;
///
/// let offences: Vec<_> = audit.take_offences().map(|own| (own.player, own.cheat)).collect();
/// assert_eq!(offences, [(2, Cheat::Underground)]);
/// # Ok::<(), cutfill::Error>(())
/// ```
#[derive(Debug)]
pub struct Audit {
    collider: Collider,
    policy: Policy,
    /// The rise per metre of the policy's slope, and the upward speed of its jump.
    rise: f64,
    launch: f64,
    players: BTreeMap<u32, Player>,
    /// By time.
    recent: VecDeque<Recent>,
    pub(crate) offences: Vec<Offence>,
}

impl Audit {
    /// One that judges on the triangles of `collider`.
    ///
    /// # Errors
    /// If a number of `policy` is out of range.
    pub fn new(collider: Collider, policy: &Policy) -> Result<Self> {
        policy.check()?;
        let (rise, launch) =
            (tan_degrees(policy.slope), (2.0 * policy.gravity * policy.jump).sqrt());
        let (players, recent, offences) = Default::default();
        Ok(Self { collider, policy: *policy, rise, launch, players, recent, offences })
    }

    /// Its collider, for floors and rays of your own. Move it with [`Audit::move_to`].
    pub fn collider(&mut self) -> &mut Collider {
        &mut self.collider
    }

    /// Judges a position, and the way there from the player's last.
    ///
    /// # Errors
    /// If a number is not finite or out of range, or the time is before that of the player's last.
    /// It is then as if never given.
    pub fn sighting(&mut self, sighting: &Sighting) -> Result<()> {
        sighting.check()?;
        let (&Sighting { player, time, .. }, position) = (sighting, DVec3::from(sighting.position));
        let last = self.players.get(&player);
        if let Some(last) = last.filter(|last| time < last.time) {
            return Err(Error::argument(
                "time",
                format!("{time} is before this player's last, at {}", last.time),
            ));
        }
        if last.is_none() && self.players.len() == MAX_PLAYERS {
            return Err(Error::limit("player", format!("is one over the limit of {MAX_PLAYERS}")));
        }
        let noise = F32_NOISE * position.abs().max_element();
        let (aside, since) = (self.policy.tolerance + noise, last.map_or(time, |last| last.time));
        let near = self.policy.radius + aside + self.policy.speed * (time - since);
        let slack = aside + self.shift(position, near, [since, time]);
        let Self { policy, collider, offences, rise, launch, .. } = self;
        let (rise, launch, earlier) = (*rise, *launch, offences.len());
        let mut judge =
            Judge { policy, collider, offences, time, position, rise, launch, noise, aside, slack };
        let judged =
            judge.judge(sighting, last).inspect_err(|_| self.offences.truncate(earlier))?;
        self.players.insert(player, judged);
        Ok(())
    }

    /// Judges whether a shot went through rock. Structures hide nobody from it.
    ///
    /// # Errors
    /// If a number is not finite or out of range.
    pub fn shot(&mut self, shot: &Shot) -> Result<()> {
        shot.check()?;
        let (&Shot { player, time, .. }, ends) = (shot, [shot.from, shot.to].map(DVec3::from));
        let aside =
            self.policy.tolerance + F32_NOISE * ends[0].abs().max(ends[1].abs()).max_element();
        // A muzzle or a limb may reach into rock.
        let inward =
            (ends[1] - ends[0]) * (self.policy.radius / ends[0].distance(ends[1]).at_least(1e-9));
        if ends[0].distance(ends[1]) > 2.0 * self.policy.radius
            && let Some((point, size)) =
                self.collider.deepest([ends[0] + inward, ends[1] - inward], aside, aside)?
        {
            let shift = self.shift(point, aside, [time; 2]);
            if shift == 0.0 || self.collider.buried(point, aside, aside + shift)?.is_some() {
                self.offences.push(Offence {
                    player,
                    cheat: Cheat::ShotThroughHill,
                    time,
                    position: point.into(),
                    size,
                });
            }
        }
        Ok(())
    }

    /// Judges in `world` from `time` on. Around that time, and where it differs, players may have either.
    /// Give it each world of a chain of changes: one that is not the next differs everywhere.
    ///
    /// # Errors
    /// If `time` is not a number.
    pub fn move_to(&mut self, world: &World, time: f64) -> Result<()> {
        check_time(time)?;
        let (old, everywhere) = (self.collider.world(), [Rect::around([0.0; 2], f64::MAX)]);
        let (areas, shift) = match world.since(old) {
            _ if world.is(old) => return Ok(()),
            Some(own) if world.height_range() == old.height_range() => (&own.areas[..], own.shift),
            _ => (&everywhere[..], None),
        };
        let time = self.recent.back().map_or(time, |last| time.greater(last.time));
        let stale =
            self.recent.partition_point(|own| own.time < time - self.policy.latency - REMEMBERED);
        self.recent.drain(..stale);
        for &area in areas {
            self.recent.push_back(Recent { time, area, shift: shift.unwrap_or(ANY_SHIFT) });
            if self.recent.len() > MAX_RECENT
                && let Some(first) = self.recent.pop_front()
            {
                let next = &mut self.recent[0];
                (next.area, next.shift) = (next.area.union(first.area), next.shift + first.shift);
            }
        }
        self.collider.move_to(world);
        Ok(())
    }

    /// Drops what it keeps of a player who has left. The next sighting is then a first.
    pub fn forget(&mut self, player: u32) {
        self.players.remove(&player);
    }

    /// What it has found and you have not yet taken, in order.
    pub fn offences(&self) -> &[Offence] {
        &self.offences
    }

    /// Takes those. Do so now and then, or they pile up.
    pub fn take_offences(&mut self) -> std::vec::Drain<'_, Offence> {
        self.offences.drain(..)
    }

    /// By how many metres a client's ground within `near` of a point may differ, between two times.
    fn shift(&self, point: DVec3, near: f64, [from, to]: [f64; 2]) -> f64 {
        let (latency, around) = (
            self.policy.latency,
            Rect::around(point.xz().into(), near + self.collider.surface().step),
        );
        let lately =
            self.recent.iter().rev().take_while(|own| own.time + latency >= from.lesser(to));
        lately.filter(|own| own.area.touches(&around)).fold(0.0, |sum, own| sum + own.shift)
    }
}
