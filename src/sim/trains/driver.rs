//! One tick of one train: what lies ahead, how fast it may go, and what it passes.

use super::events::{Event, EventKind, Events};
use super::input::Drive;
use super::occupancy::{CLEAR, LEG_STEPS, Layout};
use super::track::{Leg, MAX_LEGS, distinct, measured, walk};
use super::train::{Train, ticks};
use crate::math::{Lanes, angle_degrees};
use crate::route::alignment::element::DEGREES;
use crate::route::line::network::{Halt, TrackPlace};

/// The metres that a train keeps from the next.
const GAP: f64 = 2.0;
/// In metres per second: more than any rounding of a speed.
const ROUNDING: f64 = 1e-6;
/// In metres per second: a slower train that is stopped short has struck nothing.
const NUDGE: f64 = 0.1;

/// What a train's tick costs on one leg, and what an event or a look at a stop costs.
const TICK_STEPS: u64 = 250;
const EVENT_STEPS: u64 = 20;
/// In metres: more than any rounding of a distance ahead.
const SURE: f64 = 1e-4;

/// A place ahead: the metres to it, its leg's index, and its distance on that.
#[derive(Clone, Copy)]
struct Goal {
    distance: f64,
    leg: usize,
    at: f64,
}

impl Goal {
    fn on(legs: &[Leg], distance: f64) -> Self {
        let found =
            measured(legs).enumerate().find(|(_, (before, leg))| distance <= before + leg.length());
        match found {
            Some((n, (before, leg))) => {
                Self { distance, leg: n, at: (leg.from + (distance - before)).lesser(leg.to) }
            }
            None => Self::end(legs),
        }
    }

    fn end(legs: &[Leg]) -> Self {
        let distance = legs.iter().fold(0.0, |sum, leg| sum + leg.length());
        Self { distance, leg: legs.len() - 1, at: legs[legs.len() - 1].to }
    }
}

pub struct Driver<'a> {
    pub layout: Layout<'a>,
    pub train: &'a mut Train,
    /// The tick that is being made.
    pub tick: u64,
    pub rate: u32,
    pub has_company: bool,
    pub legs: &'a mut Vec<Leg>,
    /// How many of `legs` come before they repeat, on a loop.
    pub distinct: usize,
    pub events: &'a mut Events,
}

impl Driver<'_> {
    pub fn run(&mut self) {
        (self.train.moved, self.train.doors[1]) = (0.0, self.train.doors[0]);
        if self.train.dwell > 0 || self.train.doors[0] > 0 || self.train.doors_open {
            self.stand();
        } else {
            self.go();
        }
        self.train.trim();
        self.layout.count(TICK_STEPS + LEG_STEPS * self.train.trail.len() as u64);
    }

    fn say(&mut self, kind: EventKind) {
        self.layout.count(EVENT_STEPS);
        self.events.push(Event { tick: self.tick, train: self.train.id, kind });
    }

    fn stand(&mut self) {
        let travel = ticks(self.train.design.spec.doors, self.rate);
        let was_dwelling = self.train.dwell > 0;
        if was_dwelling {
            self.train.dwell -= 1;
            self.train.doors_open &= self.train.dwell >= travel;
        }
        let (before, opens) = (self.train.doors[0], self.train.doors_open);
        let now = if opens { (before + 1).min(travel) } else { before.saturating_sub(1) };
        self.train.doors[0] = now;
        for (happens, kind) in [
            (before == 0 && now > 0, EventKind::DoorsOpening),
            (before < travel && now == travel, EventKind::DoorsOpen),
            (before == travel && now < travel, EventKind::DoorsClosing),
            (before > 0 && now == 0, EventKind::DoorsClosed),
        ] {
            if happens {
                self.say(kind);
            }
        }
        if was_dwelling && self.train.dwell == 0 && self.train.turns {
            self.train.reverse();
            self.say(EventKind::Reversed);
        }
    }

    /// The highest speed from which whole ticks of full braking end within `distance`.
    fn safe(&self, distance: f64) -> f64 {
        let braking = self.train.design.spec.braking;
        let half = 0.5 * braking / f64::from(self.rate);
        // This form of the root keeps its precision down to a distance of 0.
        2.0 * braking * distance / ((half.squared() + 2.0 * braking * distance).sqrt() + half)
    }

    /// Fills `legs` as far as anything can bear on this tick.
    fn look_ahead(&mut self, fastest: f64) -> Halt {
        let spec = &self.train.design.spec;
        let planned = spec.approach.braking.unwrap_or(spec.braking).lesser(spec.braking);
        let stopping = fastest.squared() / (2.0 * planned)
            + fastest / f64::from(self.rate)
            + spec.approach.within;
        let far = if self.has_company { 2.0 * stopping + GAP } else { stopping };
        self.legs.clear();
        let front = self.train.behind(0.0);
        let far = far.greater(spec.curves.window) + 1.0;
        let halt = walk(self.layout.world, self.layout.points, front, far, self.legs);
        self.layout.count_walk(self.legs);
        self.distinct = distinct(self.legs);
        halt
    }

    /// The legs ahead, without the later laps of a loop. What the first lap does not have, none has.
    fn first_lap(&self) -> &[Leg] {
        &self.legs[..self.distinct]
    }

    /// It cannot halt from `speed` in less than this. It is a little short, as rounding may blur the limit.
    fn shortest_halt(&self, speed: f64) -> f64 {
        let (braking, speed) = (self.train.design.spec.braking, (speed - ROUNDING).at_least(0.0));
        (1.0 - 1e-9) * (speed.squared() / (2.0 * braking) + 0.5 * speed / f64::from(self.rate))
    }

    /// The stops on `legs`, each with its marker's index, but for those of the station that it has just served.
    /// Most of those that are nearer than `least` are left out too.
    fn stops(&self, least: f64) -> impl Iterator<Item = (Goal, u32)> {
        let length = self.train.design.length;
        let served = 0.5 * length - self.train.since_stop;
        let all = measured(self.legs).enumerate().flat_map(move |(n, (before, leg))| {
            let side = self.layout.linesides.of(leg);
            let shift = if side.are_opposite { length } else { 0.0 };
            let skipped = (least.greater(served) - before - SURE).at_least(0.0);
            let from = leg.from + skipped - shift - CLEAR;
            let near = side.stops.within([from, leg.to - shift + CLEAR]);
            near.iter().map(move |&(at, marker)| {
                let at = (at + shift).greater(leg.from).lesser(leg.to);
                (Goal { distance: before + (at - leg.from), leg: n, at }, marker)
            })
        });
        all.inspect(|_| self.layout.count(EVENT_STEPS))
            .filter(move |own| own.0.distance >= served && self.halts_at(own.1))
    }

    /// A train with `stations` halts only at the next of them, and where it must turn back.
    fn halts_at(&self, stop: u32) -> bool {
        let (orders, marker) =
            (&self.train.orders, &self.layout.world.line().markers()[stop as usize]);
        let Some(station) = self.train.design.spec.stations.get(orders.station as usize) else {
            return true;
        };
        let way = || {
            self.layout.linesides.ways.as_ref()?.locate(TrackPlace {
                route: marker.route,
                s: marker.s,
                backward: false,
            })
        };
        marker.name == *station
            || orders.turn.is_some_and(|turn| way().is_some_and(|(way, _)| way / 2 == turn / 2))
    }

    /// The first signal on `legs` that another train keeps at red.
    fn red(&self) -> Option<(Goal, u32)> {
        let id = self.train.id;
        measured(self.first_lap()).enumerate().find_map(|(n, (before, leg))| {
            let signals = self.layout.linesides.of(leg).signals.within([leg.from, leg.to]);
            // The blocks before the last signal on the clear part of the leg lie wholly on that part.
            let clear =
                self.layout.occupancy.ahead(&[*leg], id).map_or(leg.to, |own| leg.from + own.0);
            let last = signals[..signals.partition_point(|own| own.0 < clear - SURE)].last();
            let first = last.map_or(0, |last| signals.partition_point(|own| own.0 < last.0 - SURE));
            let &(at, signal) =
                signals[first..].iter().find(|own| self.layout.is_red(own.1, Some(id)))?;
            Some((Goal { distance: before + (at - leg.from), leg: n, at }, signal))
        })
    }

    /// How far it can go before the track ends or is set against it, or another train is near, or it has
    /// reserved no more.
    fn room(&self, halt: Halt) -> Option<Goal> {
        let other =
            self.has_company.then(|| self.layout.occupancy.ahead(self.first_lap(), self.train.id));
        let behind_other = other.flatten().map(|(distance, is_facing)| {
            Goal::on(self.legs, (distance - GAP).at_least(0.0) * if is_facing { 0.5 } else { 1.0 })
        });
        let fouling = measured(self.first_lap()).enumerate().find_map(|(n, (before, leg))| {
            let mut points =
                self.layout.linesides.of(leg).fouling.within([leg.from - CLEAR, leg.to]).iter();
            let &(at, _) = points
                .find(|own| self.layout.points[own.1 as usize / 2].reversed != (own.1 % 2 == 1))?;
            Some(Goal {
                distance: before + (at - leg.from).at_least(0.0),
                leg: n,
                at: at.greater(leg.from),
            })
        });
        let end = (halt != Halt::Arrived).then(|| Goal::end(self.legs));
        let limit =
            self.train.orders.limit.filter(|&metres| metres <= Goal::end(self.legs).distance);
        [fouling, behind_other, end, limit.map(|metres| Goal::on(self.legs, metres))]
            .into_iter()
            .flatten()
            .reduce(|best, own| if own.distance < best.distance { own } else { best })
    }

    /// What its cruise speed is multiplied by.
    fn easing(&self) -> f64 {
        let (spec, length) = (&self.train.design.spec, self.train.design.length);
        if spec.curves.ease == 0.0 {
            return 1.0;
        }
        self.layout.count(3 * TICK_STEPS);
        let tangent = |place: TrackPlace| {
            self.layout.world.routes()[place.route].curve().point(place.s)[1] * place.way()
        };
        let (middle, window) = (spec.car(0).middle, spec.curves.window);
        let ahead = tangent(if window > middle {
            let goal = Goal::on(self.legs, window - middle);
            self.legs[goal.leg].place(goal.at)
        } else {
            self.train.behind(middle - window)
        });
        let behind = tangent(self.train.behind((middle + window).lesser(length)));
        let sine = ahead.cross(behind).length();
        let angle = angle_degrees([ahead.dot(behind), sine]) / DEGREES;
        (1.0 - spec.curves.ease * angle).at_least(spec.curves.least)
    }

    fn go(&mut self) {
        let (spec, speed) = (&self.train.design.spec, self.train.speed);
        let (approach, top) = (spec.approach, spec.speed);
        let [gain, loss] = [spec.acceleration, spec.braking].map(|own| own / f64::from(self.rate));
        // What it wants, and the least and the most that it can have.
        let (mut wanted, [least, most]) = match self.train.drive {
            Drive::Automatic { pace } => (top * pace, [speed - loss, speed + gain]),
            Drive::Manual { throttle, brake } => {
                let pushed = (speed + throttle * gain).lesser(top.greater(speed));
                (pushed - brake * loss, [speed - loss, speed + gain])
            }
            Drive::Direct { speed } => (speed, [0.0, speed]),
        };
        let (least, halt) = (least.at_least(0.0), self.look_ahead(most.greater(speed)));
        let (room, red) = (self.room(halt), if self.has_company { self.red() } else { None });
        let can_halt = |goal: &Goal| self.safe(goal.distance) >= least - ROUNDING;

        let mut stop = None;
        if let Drive::Automatic { .. } = self.train.drive {
            let first_stop = || self.stops(self.shortest_halt(least)).find(|own| can_halt(&own.0));
            let marked = self.train.design.spec.stops.then(first_stop).flatten();
            let end = (halt == Halt::End).then(|| Goal::end(self.legs));
            let end = end.filter(|end| end.distance > 0.0 || self.train.since_stop > 0.0);
            stop =
                marked.map(|(goal, marker)| (goal, Some(marker))).or(end.map(|goal| (goal, None)));
            if let Some((goal, marker)) = stop {
                let is_free = room
                    .iter()
                    .chain(red.iter().map(|own| &own.0))
                    .all(|own| own.distance >= goal.distance);
                if is_free
                    && goal.distance <= approach.within
                    && speed <= approach.under.greater(loss + ROUNDING)
                {
                    return self.arrive(goal, marker);
                }
                let short = (goal.distance - approach.margin).at_least(0.0);
                wanted *= self.easing();
                wanted = approach
                    .braking
                    .map_or(wanted, |braking| wanted.lesser((2.0 * braking * short).sqrt()));
            } else {
                wanted *= self.easing();
            }
        }
        // It asks for more track once the end of what it has comes into sight, unless it halts before that.
        let orders = &self.train.orders;
        let is_in_sight = |limit: f64| {
            limit <= Goal::end(self.legs).distance
                || (self.train.is_held && orders.reserved.len() < 2)
        };
        let wants = orders.limit.is_some_and(|limit| {
            is_in_sight(limit) && stop.is_none_or(|own| own.0.distance > limit)
        });
        let goals = [stop.map(|own| own.0), red.map(|own| own.0), room];
        let wanted = goals
            .iter()
            .flatten()
            .fold(wanted, |speed, goal| speed.lesser(self.safe(goal.distance)));
        let mut next = wanted.lesser(most).greater(least);
        let mut reached = Goal::on(self.legs, next / f64::from(self.rate));
        for goal in goals.into_iter().flatten().filter(can_halt) {
            next = next.lesser(self.safe(goal.distance));
            reached = if goal.distance <= reached.distance { goal } else { reached };
        }
        let struck = room.filter(|room| !can_halt(room) && room.distance <= reached.distance);
        self.train.orders.wants = wants;
        self.train.speed = if struck.is_some() { 0.0 } else { next };
        let reached = struck.unwrap_or(reached);
        self.advance(reached);
        if struck.is_some() && next > NUDGE {
            self.say(EventKind::Struck);
        }
        let was_held = std::mem::take(&mut self.train.is_held);
        match red {
            Some((goal, signal)) if goal.distance < reached.distance => {
                self.say(EventKind::PassedRed(signal))
            }
            Some((goal, signal)) if goal.distance == 0.0 => {
                self.train.is_held = true;
                if !was_held {
                    self.say(EventKind::Held(signal));
                }
            }
            _ => {}
        }
    }

    /// Halts on a stop, or at the track's end, and begins to dwell.
    fn arrive(&mut self, goal: Goal, marker: Option<u32>) {
        self.advance(goal);
        (self.train.speed, self.train.since_stop) = (0.0, 0.0);
        self.legs.clear();
        let halt =
            walk(self.layout.world, self.layout.points, self.train.behind(0.0), 1e300, self.legs);
        self.layout.count_walk(self.legs);
        let is_terminus =
            halt == Halt::End && self.legs.len() < MAX_LEGS && self.stops(0.0).next().is_none();
        let spec = &self.train.design.spec;
        let travel = if marker.is_some() { ticks(spec.doors, self.rate) } else { 0 };
        self.train.dwell = ticks(spec.dwell, self.rate).max(2 * travel).max(1);
        // The dispatcher, where there is one, decides whether it turns.
        let turns = spec.reverses && is_terminus && self.layout.linesides.ways.is_none();
        let name = marker.map(|own| &self.layout.world.line().markers()[own as usize].name);
        let orders = &mut self.train.orders;
        if name.is_some() && spec.stations.get(orders.station as usize) == name {
            orders.station = (orders.station + 1) % spec.stations.len() as u32;
        }
        (orders.is_planned, orders.wants) = (false, false);
        (self.train.doors_open, self.train.turns) = (travel > 0, turns);
        self.say(EventKind::Arrived(marker));
    }

    /// Moves its front to `goal`, and says what that passes.
    fn advance(&mut self, goal: Goal) {
        if goal.distance == 0.0 {
            return;
        }
        if self.train.since_stop == 0.0 {
            self.say(EventKind::Departed);
        }
        let routes = self.layout.world.routes();
        let last = self.train.trail[self.train.trail.len() - 1];
        let mut section = {
            // The one that its front is leaving, if that stands between two.
            let stretches = routes[last.route].sections();
            let s = last.place(last.to).s;
            let is_before = |from: f64| if last.backward { from <= s } else { from < s };
            stretches[stretches.partition_point(|own| is_before(own.from)).max(1) - 1].section
        };
        for n in 0..=goal.leg {
            let leg =
                Leg { to: if n == goal.leg { goal.at } else { self.legs[n].to }, ..self.legs[n] };
            if leg.length() <= 0.0 {
                continue;
            }
            let (stretches, [from, to]) = (routes[leg.route].sections(), leg.span());
            let crossed = &stretches[stretches.partition_point(|own| own.to <= from)..];
            let crossed = &crossed[..crossed.partition_point(|own| own.from < to)];
            self.layout.count(crossed.len() as u64);
            for k in 0..crossed.len() {
                let next = crossed[if leg.backward { crossed.len() - 1 - k } else { k }].section;
                if std::mem::replace(&mut section, next) != next {
                    self.say(EventKind::Section(next));
                }
            }
            let turnouts = self.layout.linesides.of(&leg).turnouts.within([leg.from, leg.to]);
            for &(_, turnout) in turnouts.iter().filter(|own| own.0 < leg.to) {
                self.say(EventKind::Turnout(turnout));
            }
            self.train.extend(leg);
        }
        self.train.moved = goal.distance;
        self.train.since_stop =
            (self.train.since_stop + goal.distance).lesser(self.train.design.length);
    }
}
