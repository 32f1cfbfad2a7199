//! Trains, turnouts and signals, on a fixed tick.

mod driver;
mod events;
mod fouling;
mod input;
mod occupancy;
mod placing;
mod script;
mod snapshot;
mod track;
mod train;
mod views;

use std::sync::Arc;

pub use events::{Event, EventKind};
pub use input::{Drive, Input};
pub use script::Script;
pub use train::TrainDesign;
pub use views::{Car, Pose, TrainState, TurnoutState};

use crate::error::{Error, Result};
use crate::world::World;
use driver::Driver;
use occupancy::{Layout, Occupancy};
use track::{Leg, Linesides, Points};
use train::Train;

/// The most ticks a second.
const MAX_RATE: u32 = 1000;
/// No snapshot is later, so that a tick is exact as an `f64` and can always be counted on from.
const MAX_TICK: u64 = 1 << 52;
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
    events: Vec<Event>,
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
                format!("{rate} is not from 1 to {MAX_RATE} ticks a second"),
            ));
        }
        let points = vec![Points::default(); world.line().turnouts().len()];
        let (world, linesides) = (world.clone(), Arc::new(Linesides::new(world)));
        let (trains, events, scratch) = Default::default();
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

    /// Makes some ticks, and returns what happened in them.
    pub fn step(&mut self, ticks: u32) -> &[Event] {
        self.events.clear();
        self.advance(ticks);
        &self.events
    }

    /// What happened in the last [`Simulation::step`], by tick and by train.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// As [`Simulation::step`], but it adds to the events.
    pub(crate) fn advance(&mut self, ticks: u32) {
        let Self {
            world,
            linesides,
            rate,
            tick,
            points,
            trains,
            events,
            scratch: (occupancy, legs),
            ..
        } = self;
        let (last, has_company) = (*tick + u64::from(ticks), trains.len() > 1);
        while *tick < last && !trains.is_empty() {
            *tick += 1;
            // Each sees the others where they were, so their order makes no difference.
            if has_company {
                occupancy.fill(trains);
            }
            let layout = Layout { world, linesides, points, occupancy };
            for train in trains.iter_mut() {
                Driver { layout, train, tick: *tick, rate: *rate, has_company, legs, events }.run();
            }
        }
        *tick = last;
    }

    fn layout<'a>(&'a self, occupancy: &'a Occupancy) -> Layout<'a> {
        Layout { world: &self.world, linesides: &self.linesides, points: &self.points, occupancy }
    }

    fn index(&self, train: u32) -> Result<usize> {
        let found = self.trains.binary_search_by_key(&train, |own| own.id);
        found.map_err(|_| Error::argument("train", format!("there is none with the id {train}")))
    }
}
