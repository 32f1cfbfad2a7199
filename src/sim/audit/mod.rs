//! Judges players' positions and shots against the world that they have. Each check looks for the honest
//! explanations that it knows, and accuses where it finds none.

mod cue;
mod flight;
mod judge;
mod pace;
mod passage;
pub(crate) mod policy;
mod recent;
mod reports;
mod shots;
mod walls;

use std::collections::BTreeMap;

use glam::DVec3;

pub use cue::Cue;
pub use policy::{Policy, Subject};
pub use reports::{Cheat, Offence, Shot, Sighting, Stance};

use super::trains::Simulation;
use crate::budget::Held;
use crate::error::{Error, Result};
use crate::query::Collider;
use crate::world::World;
use judge::{Judge, Player};
use policy::Rules;
use recent::Recent;
use reports::check_time;

/// The most players that are kept at once.
const MAX_PLAYERS: usize = 1 << 20;
/// What a player takes, or a policy, and what any judgement costs.
const PLAYER_BYTES: u64 = 640;
const JUDGING: u64 = 500;
/// Two roundings of an `f32`, for each metre from the origin.
const F32_NOISE: f64 = 1.0 / (1 << 22) as f64;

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
    rulebook: Rulebook,
    players: BTreeMap<u32, Box<Player>>,
    recent: Recent,
    held: Held,
    pub(crate) offences: Vec<Offence>,
}

/// The policies in force.
#[derive(Debug)]
struct Rulebook {
    /// The audit's own, and [`Policy::VEHICLE`].
    defaults: [Rules; 2],
    given: BTreeMap<Subject, Box<Rules>>,
}

impl Rulebook {
    /// A player's on foot, and that of the player's vehicle.
    #[inline]
    fn of(&self, player: u32) -> [&Rules; 2] {
        let find =
            |own, all| self.given.get(&own).or_else(|| self.given.get(&all)).map(|rules| &**rules);
        [
            find(Subject::Player(player), Subject::Players).unwrap_or(&self.defaults[0]),
            find(Subject::VehicleOf(player), Subject::Vehicles).unwrap_or(&self.defaults[1]),
        ]
    }
}

impl Audit {
    /// One that judges on the triangles of `collider`. Players in vehicles are judged by [`Policy::VEHICLE`],
    /// with the `tolerance`, `gravity`, `jitter`, `latency` and `silence` of `policy`.
    ///
    /// # Errors
    /// If a number of `policy` is out of range.
    pub fn new(collider: Collider, policy: &Policy) -> Result<Self> {
        let Policy { tolerance, gravity, jitter, latency, silence, .. } = *policy;
        let vehicle = Policy { tolerance, gravity, jitter, latency, silence, ..Policy::VEHICLE };
        let rulebook = Rulebook {
            defaults: [Rules::new(policy)?, Rules::new(&vehicle)?],
            given: BTreeMap::new(),
        };
        let (held, (players, recent, offences)) =
            (collider.world().budget().hold_nothing(), Default::default());
        Ok(Self { collider, rulebook, players, recent, held, offences })
    }

    /// The policy that `subject` is judged by.
    pub fn policy(&self, subject: Subject) -> &Policy {
        let given = |n: usize| {
            self.rulebook.given.get(&subject).map_or(&self.rulebook.defaults[n], |own| own)
        };
        &match subject {
            Subject::Players => given(0),
            Subject::Vehicles => given(1),
            Subject::Player(player) => self.rulebook.of(player)[0],
            Subject::VehicleOf(player) => self.rulebook.of(player)[1],
        }
        .policy
    }

    /// Takes an object or a policy at `time`. Within the policy's latency of that, a player may see an object
    /// as it was before.
    ///
    /// # Errors
    /// As [`Collider::edit`]; if a number is out of range; or for [`Cue::SolidTrains`], which only a match
    /// can follow. Nothing has then changed.
    pub fn cue(&mut self, cue: &Cue, time: f64) -> Result<()> {
        check_time(time)?;
        match *cue {
            Cue::Object(ref edit) => self.collider.edit_at(edit, Some(time)),
            Cue::Policy(subject, Some(ref policy)) => {
                let rules = Rules::new(policy)?;
                if !self.rulebook.given.contains_key(&subject) {
                    self.admit("policy", self.rulebook.given.len())?;
                }
                self.rulebook.given.insert(subject, rules.into());
                Ok(())
            }
            Cue::Policy(subject, None) => {
                self.rulebook.given.remove(&subject);
                Ok(())
            }
            Cue::SolidTrains(_) => Err(Error::argument(
                "trains",
                "an audit alone has none; record a match, or place them",
            )),
        }
    }

    /// As [`Collider::place_trains`], at the simulation's time. Call it at each tick, and players can then
    /// stand on the cars.
    ///
    /// # Errors
    /// As there.
    pub fn place_trains(&mut self, simulation: &Simulation) -> Result<()> {
        simulation.place_cars(&mut self.collider, Some(simulation.time()))
    }

    /// Makes room for one more player or policy than `count`.
    fn admit(&mut self, place: &str, count: usize) -> Result<()> {
        if count == MAX_PLAYERS {
            return Err(Error::limit(
                place,
                format_args!("is one over the limit of {MAX_PLAYERS}"),
            ));
        }
        let all = self.players.len() + self.rulebook.given.len() + 1;
        self.held.set(all as u64 * PLAYER_BYTES).map_err(|error| error.under(place))
    }

    /// Its collider, for floors and rays of your own. Move it with [`Audit::move_to`].
    pub fn collider(&mut self) -> &mut Collider {
        &mut self.collider
    }

    /// Judges a position, and the way there from the player's last.
    ///
    /// # Errors
    /// If a number is not finite or out of range, the time is before that of the player's last, or the
    /// budget runs out. It is then as if never given.
    pub fn sighting(&mut self, sighting: &Sighting) -> Result<()> {
        sighting.check()?;
        let &Sighting { player, time, position, stance } = sighting;
        let judge = |judge: &mut Judge, last: Option<&Player>, _: &Recent| match last {
            Some(last) if time < last.time => Err(Error::argument(
                "time",
                format_args!("{time} is before this player's last, at {}", last.time),
            )),
            _ => judge.judge(stance, last).map(Some),
        };
        self.judged(player, time, [position; 2], Some(stance), judge)
    }

    /// Judges whether a shot started at its player, was within range, and went through rock or through the
    /// game's own things. Structures hide nobody from it. A player who has not been sighted may be anywhere.
    ///
    /// # Errors
    /// If a number is not finite or out of range, or the budget runs out.
    pub fn shot(&mut self, shot: &Shot) -> Result<()> {
        shot.check()?;
        let (&Shot { player, time, from, to }, step) = (shot, self.collider.surface().step);
        self.judged(player, time, [from, to], None, |judge, last, recent| {
            last.into_iter().for_each(|last| judge.muzzle(last));
            let (near, since) = (judge.aside + step, time - judge.policy.latency);
            judge.shot(to.into(), &|point| recent.shift(point, near, since)).map(|()| None)
        })
    }

    /// Has `work` judge something between two `ends`, and keeps the player that it gives. Without a `stance`,
    /// the player's last counts.
    #[inline(always)]
    fn judged(
        &mut self,
        player: u32,
        time: f64,
        ends: [[f64; 3]; 2],
        stance: Option<Stance>,
        work: impl FnOnce(&mut Judge, Option<&Player>, &Recent) -> Result<Option<Player>>,
    ) -> Result<()> {
        let Self { collider, rulebook, players, recent, offences, .. } = self;
        let (last, [on_foot, vehicle]) = (players.get_mut(&player), rulebook.of(player));
        collider.touch([ends[0][0], ends[0][2]]);
        let rides = stance.or(last.as_ref().map(|last| last.stance)) == Some(Stance::InVehicle);
        let &Rules { ref policy, rises, launch } = if rides { vehicle } else { on_foot };
        let position = DVec3::from(ends[0]);
        let noise = F32_NOISE * position.abs().max(DVec3::from(ends[1]).abs()).max_element();
        let earlier = last.as_ref().filter(|_| stance.is_some()).map_or(time, |last| last.time);
        let (aside, since) = (policy.tolerance + noise, earlier - policy.latency);
        let near =
            policy.radius + aside + policy.speed * (time - earlier) + collider.surface().step;
        let slack = aside + recent.shift(position, near, since);
        collider.begin_judging(since, JUDGING + recent.steps(since));

        let (vehicle, count) = (&vehicle.policy, offences.len());
        let mut judge = Judge {
            policy,
            rises,
            launch,
            vehicle,
            collider,
            offences,
            player,
            time,
            position,
            since,
            noise,
            aside,
            slack,
        };
        let judged = work(&mut judge, last.as_ref().map(|last| &***last), recent);
        let place = if stance.is_some() { "position" } else { "to" };
        let kept = match (collider.paid(place, judged), last) {
            (Ok(Some(judged)), Some(last)) => {
                **last = judged;
                Ok(())
            }
            (Ok(Some(judged)), None) => {
                let admitted = self.admit("player", self.players.len());
                admitted.map(|()| _ = self.players.insert(player, judged.into()))
            }
            (judged, _) => judged.map(drop),
        };
        kept.inspect_err(|_| self.offences.truncate(count))
    }

    /// Judges in `world` from `time` on. Around that time, and where it differs, players may have either.
    /// Give it each world of a chain of changes: one that is not the next differs everywhere.
    ///
    /// # Errors
    /// If `time` is not a number.
    pub fn move_to(&mut self, world: &World, time: f64) -> Result<()> {
        check_time(time)?;
        if world.is(self.collider.world()) {
            return Ok(());
        }
        let latency = self.policy(Subject::Players).latency;
        self.recent.note(self.collider.world(), world, time, latency);
        self.collider.move_to(world);
        Ok(())
    }

    /// Drops what it keeps of a player who has left, with their policies. The next sighting is then a first.
    pub fn forget(&mut self, player: u32) {
        self.players.remove(&player);
        self.rulebook.given.remove(&Subject::Player(player));
        self.rulebook.given.remove(&Subject::VehicleOf(player));
    }

    /// What it has found and you have not yet taken, in order.
    pub fn offences(&self) -> &[Offence] {
        &self.offences
    }

    /// Takes those. Do so now and then, or they pile up.
    pub fn take_offences(&mut self) -> std::vec::Drain<'_, Offence> {
        self.offences.drain(..)
    }
}
