//! Gives trains their track, before they move in each tick. Only version 2 has it.
//!
//! A train may run as far as it has reserved. It asks for more when it would soon have to brake, and is given
//! the ways up to the next on which it can wait, if they are free and no deadlock can come of it. The
//! turnouts on them are set then.

use std::cell::{Cell, OnceCell};

use super::deadlock::{Banker, Berth, State, Traveller};
use super::events::{Event, EventKind, Events};
use super::input::Drive;
use super::itinerary::{Itinerary, Step, itinerary, leads_to};
use super::occupancy::{LEG_STEPS, Layout, Occupancy};
use super::orders::MAX_HELD;
use super::track::{Leg, Linesides, Points, measured, walk};
use super::train::{Train, ticks};
use super::ways::Ways;
use crate::budget::Budget;
use crate::error::Result;
use crate::math::{Lanes, sort_by_number};
use crate::world::World;

/// A train's front is taken to be these metres back, so that it is on one way and not between two.
const FRONT: f64 = 0.01;
/// The metres beyond its braking distance at which a train claims a crossing, and those short of one at which it waits.
const CLAIMING: [f64; 2] = [20.0, 0.5];
/// After these seconds in a deadlock, a train turns back.
const PATIENCE: f64 = 60.0;
/// Trains that face each other within these metres are in each other's way.
const FACING: f64 = 5.0;

pub struct Dispatcher<'a> {
    pub world: &'a World,
    pub linesides: &'a Linesides,
    pub ways: &'a Ways,
    pub points: &'a mut [Points],
    pub trains: &'a mut [Train],
    pub occupancy: &'a mut Occupancy,
    pub legs: &'a mut Vec<Leg>,
    pub events: &'a mut Events,
    pub steps: &'a Cell<u64>,
    pub tick: u64,
    pub rate: u32,
    pub budget: &'a Budget,
}

fn is_automatic(train: &Train) -> bool {
    matches!(train.drive, Drive::Automatic { .. })
}

/// The way that a train's front is on, and how far along that it is.
pub fn front_of(ways: &Ways, train: &Train) -> Option<(u32, f64)> {
    ways.locate(train.behind(FRONT)).map(|(way, along)| (way, along + FRONT))
}

/// The metres in which a train can halt, if it speeds up for one more tick.
pub fn halting(train: &Train, rate: u32) -> f64 {
    let spec = &train.design.spec;
    let speed = match train.drive {
        Drive::Direct { speed } => speed,
        _ => train.speed + spec.acceleration / f64::from(rate),
    };
    speed.squared() / (2.0 * spec.braking) + 2.0 * speed / f64::from(rate)
}

impl Dispatcher<'_> {
    fn layout(&self) -> Layout<'_> {
        let Self { world, linesides, steps, .. } = *self;
        Layout { world, linesides, points: self.points, occupancy: self.occupancy, steps }
    }

    pub fn run(&mut self) -> Result<()> {
        (0..self.trains.len()).for_each(|n| self.follow(n));
        self.occupancy.fill_with_shadows(self.trains, &self.linesides.crossings);
        self.layout().count((4 * self.trains.len() * self.linesides.crossings.len()) as u64);
        let is_due = self.tick.is_multiple_of(self.rate.into());
        let asks = |train: &Train| train.orders.wants && (is_due || !train.orders.is_refused);
        let is_stuck = |train: &Train| is_due && train.orders.waited >= ticks(PATIENCE, self.rate);
        if self.trains.iter().any(|train| asks(train) || is_stuck(train)) {
            // The one that has waited longest is served first.
            let mut order: Vec<_> = (0..self.trains.len())
                .map(|n| (n, asks(&self.trains[n]), is_stuck(&self.trains[n])))
                .collect();
            sort_by_number(&mut order, |own| -f64::from(self.trains[own.0].orders.waited));
            let mut plans: Vec<_> = self.trains.iter().map(|train| self.plan(train)).collect();
            for &(n, ..) in order.iter().filter(|own| own.1) {
                self.budget.spend(self.steps.take())?;
                self.serve(n, &mut plans);
            }
            let is_safe = OnceCell::new();
            if let Some(&(n, ..)) =
                order.iter().find(|own| own.2 && self.is_deadlocked(own.0, &plans, &is_safe))
            {
                self.give_way(n);
            }
        }
        (0..self.trains.len()).for_each(|n| self.limit(n));
        self.budget.spend(self.steps.take())
    }

    fn plan(&self, train: &Train) -> Option<Itinerary> {
        let front = front_of(self.ways, train).filter(|_| is_automatic(train))?;
        Some(itinerary(self.layout(), self.ways, train, front))
    }

    fn say(&mut self, n: usize, kind: EventKind) {
        self.events.push(Event { tick: self.tick, train: self.trains[n].id, kind });
    }

    /// Brings a train's orders up to where it is now.
    fn follow(&mut self, n: usize) {
        self.layout().count(LEG_STEPS);
        let (front, train) =
            (front_of(self.ways, &self.trains[n]).map(|own| own.0), &mut self.trains[n]);
        let is_waiting =
            is_automatic(train) && train.moved == 0.0 && train.dwell == 0 && train.doors[0] == 0;
        let orders = &mut train.orders;
        orders.waited = if is_waiting { orders.waited.saturating_add(1) } else { 0 };
        let passed =
            orders.reserved.iter().position(|&way| Some(way) == front).map_or(0, |last| last + 1);
        orders.reserved.drain(..passed);
        if orders.is_planned || train.dwell > 0 || train.doors[0] > 0 {
            return;
        }
        let plan = self.plan(&self.trains[n]);
        if plan.as_ref().is_some_and(|plan| plan.turns_now) {
            self.trains[n].reverse();
            self.say(n, EventKind::Reversed);
        }
        self.note_turn(n);
    }

    /// Notes where a train is to turn back, if that is on what it holds and before its next call.
    fn note_turn(&mut self, n: usize) {
        let (plan, orders) = (self.plan(&self.trains[n]), &mut self.trains[n].orders);
        let held = plan.iter().flat_map(|plan| &plan.steps).take(orders.reserved.len() + 1);
        orders.turn =
            held.take_while(|step| !step.calls).find(|step| step.turns).map(|step| step.way);
        orders.is_planned = true;
    }

    /// The trains that have `plans`, and where each will be once it has used up what it holds.
    fn state<'p>(&self, plans: &'p [Option<Itinerary>]) -> (Vec<Traveller<'p>>, State) {
        let (mut travellers, mut berths) = (Vec::new(), Vec::new());
        for (traveller, (train, plan)) in self.trains.iter().zip(plans).enumerate() {
            let (steps, length) =
                (plan.as_ref().map_or(&[][..], |plan| &plan.steps), train.design.length);
            self.layout().count(LEG_STEPS * (1 + steps.len() as u64));
            travellers.push(Traveller {
                steps,
                length,
                may_swap: steps.iter().map(|step| self.may_swap(step, length)).collect(),
            });
            if let Some((_, along)) = front_of(self.ways, train).filter(|_| plan.is_some()) {
                let step = train.orders.reserved.len().min(steps.len() - 1);
                let left = steps[..=step]
                    .iter()
                    .fold(-along, |sum, step| sum + self.ways.get(step.way).length);
                berths.push((left, Berth { traveller, step, way: steps[step].way }));
            }
        }
        sort_by_number(&mut berths, |own| own.0);
        (travellers, berths.into_iter().map(|own| own.1).collect())
    }

    /// Whether the other track of a passing loop would do for a step.
    fn may_swap(&self, step: &Step, length: f64) -> bool {
        let (way, markers) = (self.ways.get(step.way), self.world.line().markers());
        way.twin.map(|twin| self.ways.get(twin)).is_some_and(|twin| {
            let has = |&(_, stop): &(f64, u32)| {
                twin.stops
                    .iter()
                    .any(|own| markers[own.1 as usize].name == markers[stop as usize].name)
            };
            twin.capacity(length) > 0 && (!(step.calls || step.turns) || way.stops.iter().all(has))
        })
    }

    /// Gives a train more track, if it can have any.
    fn serve(&mut self, n: usize, plans: &mut [Option<Itinerary>]) {
        let granted = if plans[n].is_some() {
            self.choose(n, plans)
        } else {
            self.as_set(n).filter(|ways| self.is_free(n, ways))
        };
        if granted.is_none() && !self.trains[n].orders.is_refused {
            self.say(n, EventKind::Waiting);
        }
        (self.trains[n].orders.wants, self.trains[n].orders.is_refused) =
            (false, granted.is_none());
        let Some(ways) = granted else { return };
        for (turnout, reversed) in self.turnouts(n, &ways).collect::<Vec<_>>() {
            self.points[turnout].set(reversed, self.tick, self.rate);
        }
        self.trains[n].orders.reserved.extend(ways);
        self.note_turn(n);
        plans[n] = self.plan(&self.trains[n]);
    }

    /// The ways that an automatic train is to have next.
    fn choose(&self, n: usize, plans: &[Option<Itinerary>]) -> Option<Vec<u32>> {
        let (travellers, state) = self.state(plans);
        let (banker, steps) = (
            Banker { ways: self.ways, travellers: &travellers, budget: self.budget },
            travellers[n].steps,
        );
        let index = state.iter().position(|berth| berth.traveller == n)?;
        let last = state[index].step;
        if steps[last].turns {
            return None;
        }
        let ways = |berth: &Berth| {
            steps[last + 1..berth.step]
                .iter()
                .map(|step| step.way)
                .chain([berth.way])
                .collect::<Vec<_>>()
        };
        let mut hops = banker.hops(&state, index);
        if banker.next_step(&state[index]).is_none() && last + 1 < steps.len() {
            // It is too long to wait anywhere within sight, so it takes what it can get.
            hops.push(Berth { traveller: n, step: last + 1, way: steps[last + 1].way });
        }
        hops.retain(|berth| self.is_free(n, &ways(berth)));
        let safe = hops.iter().find(|&&berth| banker.is_safe(Banker::after(&state, index, berth)));
        // If a deadlock is coming anyway, standing still will not mend it.
        safe.or_else(|| hops.first().filter(|_| !banker.is_safe(state.clone()))).map(ways)
    }

    /// The last way that a train holds.
    fn last_way(&self, n: usize) -> Option<u32> {
        let train = &self.trains[n];
        train
            .orders
            .reserved
            .last()
            .copied()
            .or_else(|| front_of(self.ways, train).map(|own| own.0))
    }

    /// The next way of a train that is driven by hand. It follows the turnouts as they are set.
    fn as_set(&self, n: usize) -> Option<Vec<u32>> {
        let mut onward = self.ways.get(self.last_way(n)?).onward.iter();
        onward
            .find(|own| own.reversed == self.points[own.turnout as usize].reversed)
            .map(|own| vec![own.way])
    }

    /// The turnouts from the last way that a train holds along some more, each with how it must be set.
    fn turnouts(&self, n: usize, ways: &[u32]) -> impl Iterator<Item = (usize, bool)> {
        let all = self.last_way(n).into_iter().chain(ways.iter().copied());
        all.zip(ways).filter_map(|(from, &to)| {
            self.ways
                .get(from)
                .onward
                .iter()
                .find(|own| own.way == to)
                .map(|own| (own.turnout as usize, own.reversed))
        })
    }

    /// Whether no other train holds some ways against this one, and their turnouts can be set.
    fn is_free(&self, n: usize, ways: &[u32]) -> bool {
        let others = self.trains.iter().enumerate().filter(|own| own.0 != n).map(|own| own.1);
        let is_opposed = others.clone().any(|other| {
            self.layout()
                .count(LEG_STEPS * (other.trail.len() + other.orders.reserved.len()) as u64);
            let under = other.under().flat_map(|leg| self.ways.under(leg));
            // It may follow another onto the way that it will wait on, but passes through none.
            let mut held = under.chain(other.orders.reserved.iter().copied());
            held.any(|way| ways.contains(&(way ^ 1)) || ways[..ways.len() - 1].contains(&way))
        });
        let can_be_set = |(turnout, reversed): (usize, bool)| {
            self.points[turnout].reversed == reversed
                || (self.occupancy.on_turnout(self.linesides, turnout) == [None; 2]
                    && self
                        .trains
                        .iter()
                        .all(|train| reserves(self.ways, train, turnout).is_none()))
        };
        !is_opposed
            && self.trains[n].orders.reserved.len() + ways.len() <= MAX_HELD
            && self.turnouts(n, ways).all(can_be_set)
    }

    /// Whether a train that has waited long can only get on by turning back.
    fn is_deadlocked(
        &mut self,
        n: usize,
        plans: &[Option<Itinerary>],
        is_safe: &OnceCell<bool>,
    ) -> bool {
        let train = &self.trains[n];
        if !train.design.spec.reverses {
            return false;
        }
        self.legs.clear();
        walk(self.world, self.points, train.behind(0.0), FACING, self.legs);
        if self.occupancy.ahead(self.legs, train.id).is_some_and(|(_, is_facing)| is_facing) {
            return true;
        }
        let ask = || {
            let (travellers, state) = self.state(plans);
            Banker { ways: self.ways, travellers: &travellers, budget: self.budget }.is_safe(state)
        };
        train.orders.is_refused && !*is_safe.get_or_init(ask)
    }

    /// Turns a train back. One with `stations` makes for the next of them that lies that way.
    fn give_way(&mut self, n: usize) {
        self.trains[n].reverse();
        self.say(n, EventKind::Reversed);
        self.occupancy.fill_with_shadows(self.trains, &self.linesides.crossings);
        let train = &self.trains[n];
        let (stations, first) = (&train.design.spec.stations, train.orders.station as usize);
        let mut later = (first..first + stations.len()).map(|index| index % stations.len());
        let found = front_of(self.ways, train).and_then(|(way, _)| {
            later.find(|&own| leads_to(self.layout(), self.ways, train, way, &stations[own]))
        });
        self.trains[n].orders.station = found.unwrap_or(first) as u32;
        // It must get out of the way before it thinks of turning again.
        self.trains[n].orders.is_planned = true;
    }

    /// Works out how far a train may go, and claims the crossings on the way.
    fn limit(&mut self, n: usize) {
        let train = &self.trains[n];
        let is_guided = is_automatic(train) || self.trains.len() > 1;
        let mut limit =
            front_of(self.ways, train).filter(|_| is_guided).and_then(|(way, along)| {
                let last = self.ways.get(train.orders.reserved.last().copied().unwrap_or(way));
                let whole =
                    train.orders.reserved.iter().fold(self.ways.get(way).length, |sum, &way| {
                        sum + self.ways.get(way).length
                    });
                (!last.onward.is_empty()).then(|| (whole - along - last.margins[1]).at_least(0.0))
            });
        if !self.linesides.crossings.is_empty() && self.trains.len() > 1 {
            limit = self.claim(n, limit.unwrap_or(f64::MAX)).or(limit);
        }
        self.trains[n].orders.limit = limit;
    }

    /// Claims the crossings that a train comes to within some metres. It gives the metres to one that it cannot have.
    fn claim(&mut self, n: usize, limit: f64) -> Option<f64> {
        let train = &self.trains[n];
        let (reach, length) =
            ((halting(train, self.rate) + CLAIMING[0]).lesser(limit), train.design.length);
        self.legs.clear();
        walk(self.world, self.points, train.behind(0.0), reach + 4.0 * length, self.legs);
        self.layout().count_walk(self.legs);
        let ahead = measured(self.legs).flat_map(|(before, leg)| {
            self.linesides
                .of(leg)
                .crossings
                .within([leg.from, leg.to])
                .iter()
                .map(move |&(at, side)| (before + (at - leg.from), side))
        });
        // It cannot wait between two that lie closer than its length, so it takes those together.
        let (mut wanted, mut first, mut until) = (Vec::new(), None, reach);
        let mut kept = Vec::new();
        for (distance, side) in ahead.take(MAX_HELD) {
            if train.orders.claims.contains(&side) {
                kept.push(side);
            } else if distance <= until {
                first = first.or(Some(distance));
                until = until.greater(
                    distance
                        + self.linesides.crossings[side as usize / 2].0[side as usize % 2].length()
                        + length,
                );
                wanted.push(side);
            }
        }
        self.layout().count((wanted.len() * self.trains.len()) as u64 * 10);
        let is_free = wanted.iter().all(|&side| {
            let across = self.linesides.crossings[side as usize / 2].0[1 - side as usize % 2];
            let is_claimed = self
                .trains
                .iter()
                .any(|other| other.id != train.id && other.orders.claims.contains(&(side ^ 1)));
            !is_claimed && self.occupancy.on(across.route, across.span(), Some(train.id)).is_none()
        });
        kept.extend(wanted.into_iter().filter(|_| is_free));
        let blocked =
            first.filter(|_| !is_free).map(|distance| (distance - CLAIMING[1]).at_least(0.0));
        if blocked.is_some() && train.orders.waited == 1 {
            self.say(n, EventKind::Waiting);
        }
        self.trains[n].orders.claims = kept;
        blocked
    }
}

/// If a train has reserved a way over a turnout: how many of its ways come before that, and the metres to where
/// it would have to wait without it.
pub fn reserves(ways: &Ways, train: &Train, turnout: usize) -> Option<(usize, f64)> {
    let (mut way, along) = front_of(ways, train).filter(|_| !train.orders.reserved.is_empty())?;
    let mut metres = -along;
    for (n, &next) in train.orders.reserved.iter().enumerate() {
        metres += ways.get(way).length;
        if ways.get(way).onward.iter().any(|own| own.turnout as usize == turnout) {
            return Some((n, metres - ways.get(way).margins[1]));
        }
        way = next;
    }
    None
}
