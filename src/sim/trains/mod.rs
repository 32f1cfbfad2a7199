//! Trains, turnouts and signals, on a fixed tick.

mod crossings;
mod deadlock;
mod dispatcher;
mod driver;
mod events;
mod fouling;
mod input;
mod itinerary;
mod occupancy;
mod orders;
mod placing;
mod script;
mod snapshot;
mod solid;
mod track;
mod train;
mod views;
mod ways;

use std::cell::Cell;
use std::sync::Arc;

pub use events::{Event, EventKind};
pub use input::{Drive, Input};
pub use script::Script;
pub use train::TrainDesign;
pub use views::{Car, Pose, TrainState, TurnoutState};

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::world::World;
use dispatcher::Dispatcher;
use driver::Driver;
use events::Events;
use occupancy::{LEG_STEPS, Layout, Occupancy};
use track::{Leg, Linesides, Points};
use train::Train;

/// The most ticks a second.
const MAX_RATE: u32 = 1000;
/// No snapshot is later, so that a tick is exact as an `f64` and can always be counted on from.
const MAX_TICK: u64 = 1 << 52;
/// The most events that one step keeps. A replay keeps fewer.
const MAX_EVENTS: usize = 1 << 22;
/// So many steps of work are paid for together.
const PAID_TOGETHER: u64 = 100_000;
/// The seconds in which a turnout's blades are drawn swinging over.
const THROW: f64 = 1.5;

/// A world's trains and turnouts at one tick. The same inputs give the same bits everywhere. A clone
/// is a snapshot, for rollback.
///
/// ```
/// use cutfill::{EventKind, Recipe, Simulation, World};
///
/// let mut simulation = Simulation::new(&World::new(&Recipe::preset("yamaai")?, 0)?, 60)?;
/// let events = simulation.step(60 * 80);
///
/// let arrivals = events.iter().filter(|own| matches!(own.kind, EventKind::Arrived(_)));
/// assert_eq!(arrivals.map(|own| own.tick).collect::<Vec<_>>(), [1, 4663]);
/// for car in simulation.cars(0, 0.5)? {
///     println!("{:?}", car.body.position);
/// }
/// # Ok::<(), cutfill::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    world: World,
    linesides: Arc<Linesides>,
    rate: u32,
    tick: u64,
    /// For each turnout.
    points: Vec<Points>,
    /// By their ids.
    trains: Vec<Train>,
    next_id: u32,
    events: Events,
    /// Room to work in, so that a tick allocates nothing.
    scratch: (Occupancy, Vec<Leg>),
}

impl Simulation {
    /// At tick 0, with the recipe's `trains`, and with `rate` ticks a second.
    ///
    /// # Errors
    /// If `rate` is not from 1 to 1,000, or a train does not fit where it is to start.
    pub fn new(world: &World, rate: u32) -> Result<Self> {
        let mut own = Self::without_trains(world, rate)?;
        for (spec, place) in world.recipe().trains() {
            own.add(&TrainDesign::new(spec.clone())).map_err(|error| error.under(place))?;
        }
        Ok(own)
    }

    fn without_trains(world: &World, rate: u32) -> Result<Self> {
        if !(1..=MAX_RATE).contains(&rate) {
            return Err(Error::argument(
                "rate",
                format_args!("{rate} is not from 1 to {MAX_RATE} ticks a second"),
            ));
        }
        world.budget().outcome("the simulation", world.budget().spend(Linesides::steps(world)))?;
        let points = vec![Points::default(); world.line().turnouts().len()];
        let linesides = world.budget().outcome("the simulation", Linesides::new(world))?;
        let (world, linesides) = (world.clone(), Arc::new(linesides));
        let ((trains, scratch), events) =
            (Default::default(), Events { all: Vec::new(), most: MAX_EVENTS });
        Ok(Self { world, linesides, rate, tick: 0, points, trains, next_id: 0, events, scratch })
    }

    /// The world that it runs in now.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Its ticks a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// The ticks that it has made.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The same, in seconds.
    pub fn time(&self) -> f64 {
        self.tick as f64 / f64::from(self.rate)
    }

    /// Makes some ticks, and returns what happened in them: up to 4,194,304 events, of which it keeps
    /// the latest. It cannot fail, so it does not draw on the world's budget.
    pub fn step(&mut self, ticks: u32) -> &[Event] {
        self.events.all.clear();
        self.advance_on(ticks, &Budget::NONE).expect("nothing limits it");
        &self.events.all
    }

    /// As [`Simulation::step`], but on the world's [`Budget`]: for trains or track that strangers made.
    ///
    /// # Errors
    /// If the budget runs out or is cancelled. That may be in the middle of a tick, so go on only from a
    /// clone or a snapshot.
    pub fn try_step(&mut self, ticks: u32) -> Result<&[Event]> {
        self.events.all.clear();
        self.advance(ticks).map(|()| &self.events.all[..])
    }

    /// What happened in the last [`Simulation::step`], by tick and by train.
    pub fn events(&self) -> &[Event] {
        &self.events.all
    }

    pub(crate) fn keep_events(&mut self, most: usize) {
        self.events.most = most;
    }

    /// As [`Simulation::try_step`], but it adds to the events.
    pub(crate) fn advance(&mut self, ticks: u32) -> Result<()> {
        let advanced = self.advance_on(ticks, &self.world.budget().clone());
        advanced.map_err(|error| error.under(format_args!("tick {}", self.tick)))
    }

    fn advance_on(&mut self, ticks: u32, budget: &Budget) -> Result<()> {
        let Self { world, linesides, rate, tick, points, trains, events, scratch, .. } = self;
        let ((occupancy, legs), steps) = (scratch, &Cell::new(0));
        let (last, has_company) = (*tick + u64::from(ticks), trains.len() > 1);
        while *tick < last && !trains.is_empty() {
            *tick += 1;
            // Each sees the others where they were, so their order makes no difference.
            if let Some(ways) = &linesides.ways {
                let (tick, rate) = (*tick, *rate);
                Dispatcher {
                    world,
                    linesides,
                    ways,
                    points,
                    trains,
                    occupancy,
                    legs,
                    events,
                    steps,
                    tick,
                    rate,
                    budget,
                }
                .run()?;
            } else if has_company {
                occupancy.fill(trains);
            }
            let layout = Layout { world, linesides, points, occupancy, steps };
            for train in trains.iter_mut() {
                let (tick, rate) = (*tick, *rate);
                Driver { layout, train, tick, rate, has_company, legs, distinct: 0, events }.run();
                if steps.get() >= PAID_TOGETHER {
                    budget.spend(steps.take())?;
                }
            }
        }
        *tick = last;
        budget.spend(steps.get())
    }

    /// What it costs to go through all its state once, as a digest or a check of the trains' places does.
    pub(crate) fn state_steps(&self) -> u64 {
        let legs: usize = self.trains.iter().map(|train| train.trail.len() + 2).sum();
        LEG_STEPS * (legs + self.points.len() + 10) as u64
    }

    /// Pays for going through all its state once.
    pub(crate) fn pay_state(&self, place: &str) -> Result<()> {
        let budget = self.world.budget();
        budget.spend_with(|| self.state_steps()).map_err(|error| error.under(place))
    }

    fn index(&self, train: u32) -> Result<usize> {
        let found = self.trains.binary_search_by_key(&train, |own| own.id);
        found.map_err(|_| {
            Error::argument("train", format_args!("there is none with the id {train}"))
        })
    }
}
