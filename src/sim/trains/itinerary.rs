//! The ways that a train means to take, as far ahead as a deadlock could form.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::occupancy::Layout;
use super::train::Train;
use super::ways::Ways;
use crate::route::line::network::TrackPlace;

/// The most steps that are looked ahead.
pub const HORIZON: usize = 14;
/// A train would go these metres further to spare itself turning back.
const TURNING: f64 = 1000.0;
/// A stop within these metres ahead of a train that stands is the one that it stands at.
const HERE: f64 = 1.0;
/// What it costs to look at one way.
const LOOKING: u64 = 60;

/// One way of an itinerary.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub way: u32,
    /// Whether the train calls at one of its `stations` there.
    pub calls: bool,
    /// Whether it turns back there. The next step is then the same track in the other direction.
    pub turns: bool,
}

impl Step {
    fn along(way: u32) -> Self {
        Self { way, calls: false, turns: false }
    }
}

#[derive(Clone, Debug)]
pub struct Itinerary {
    /// The first is the way that its front is on.
    pub steps: Vec<Step>,
    /// Whether it turns back where it stands.
    pub turns_now: bool,
}

struct Planner<'a> {
    layout: Layout<'a>,
    ways: &'a Ways,
    train: &'a Train,
    steps: Vec<Step>,
    /// How far along the last step its front is, and whether it stands there and could turn.
    along: f64,
    stands: bool,
    turns_now: bool,
}

/// That of a train whose front is some metres along a way. It begins with all that the train has reserved.
pub fn itinerary(
    layout: Layout,
    ways: &Ways,
    train: &Train,
    (way, along): (u32, f64),
) -> Itinerary {
    let stands = train.speed == 0.0 && train.orders.reserved.is_empty();
    let mut planner = Planner {
        layout,
        ways,
        train,
        steps: vec![Step::along(way)],
        along,
        stands,
        turns_now: false,
    };
    planner.serve_stations();
    planner.roam();
    Itinerary { steps: planner.steps, turns_now: planner.turns_now }
}

/// Whether a train at the start of a way can reach the stop of some `name` without turning back.
pub fn leads_to(layout: Layout, ways: &Ways, train: &Train, way: u32, name: &str) -> bool {
    let planner = Planner {
        layout,
        ways,
        train,
        steps: vec![Step::along(way)],
        along: 0.0,
        stands: false,
        turns_now: false,
    };
    planner.stop_ahead(Some(name)).is_some() || planner.search(name, false).is_some()
}

impl Planner<'_> {
    fn last(&self) -> u32 {
        self.steps[self.steps.len() - 1].way
    }

    fn is_called(&self, marker: u32, name: &str) -> bool {
        self.layout.world.line().markers()[marker as usize].name == name
    }

    /// The distance of the next stop on the last step: of any, or of one of some `name`.
    fn stop_ahead(&self, name: Option<&str>) -> Option<f64> {
        // A train that has not stood at its stop yet may be right on it.
        let is_served =
            self.steps.len() > 1 || self.train.since_stop < 0.5 * self.train.design.length;
        let least = self.along + if is_served && self.along > 0.0 { HERE } else { -HERE };
        let side = self.ways.get(self.last()).stops.iter();
        let mut stops = side.map(|&(at, marker)| (at + self.shift(marker), marker));
        stops
            .find(|&(at, marker)| {
                at >= least && name.is_none_or(|name| self.is_called(marker, name))
            })
            .map(|own| own.0)
    }

    /// A train halts with its tail at a stop that faces the other way.
    fn shift(&self, marker: u32) -> f64 {
        let own = &self.layout.world.line().markers()[marker as usize];
        let place = TrackPlace { route: own.route, s: own.s, backward: own.backward };
        if self.ways.locate(place).is_some_and(|own| own.0 == self.last() ^ 1) {
            self.train.design.length
        } else {
            0.0
        }
    }

    fn enter(&mut self, way: u32) {
        self.layout.count(LOOKING);
        self.steps.push(Step::along(way));
        (self.along, self.stands) = (0.0, false);
    }

    /// Turns back on the last step: where it stands if `at_once`, and else at a stop or at the end.
    fn turn(&mut self, at_once: bool) {
        let (way, last) = (self.last(), self.steps.len() - 1);
        self.turns_now |= at_once && last == 0 && !self.steps[0].calls;
        self.steps[last].turns = true;
        let front = if at_once { self.along } else { self.ways.get(way).length };
        self.enter(way ^ 1);
        self.along = self.ways.get(way).length - front + self.train.design.length;
    }

    /// The way that it has reserved after the last step, if any.
    fn reserved(&self) -> Option<u32> {
        self.train.orders.reserved.get(self.steps.len() - 1).copied()
    }

    /// Goes from each of its `stations` to the next, for as long as there is a way.
    fn serve_stations(&mut self) {
        let stations = &self.train.design.spec.stations;
        for name in stations.iter().cycle().skip(self.train.orders.station as usize).take(HORIZON) {
            while self.stop_ahead(Some(name)).is_none()
                && let Some(way) = self.reserved()
            {
                self.enter(way);
            }
            if self.stop_ahead(Some(name)).is_none() {
                let Some(path) = self.search(name, self.train.design.spec.reverses) else { return };
                for (way, is_turn) in path {
                    if is_turn { self.turn(self.stands) } else { self.enter(way) }
                }
            }
            let last = self.steps.len() - 1;
            self.steps[last].calls = true;
            (self.along, self.stands) =
                (self.stop_ahead(Some(name)).unwrap_or(self.along), self.reserved().is_none());
            if self.steps.len() >= HORIZON {
                return;
            }
        }
    }

    /// The shortest way on from the last step to one that has a stop of some `name`, by Dijkstra's method. Each
    /// way of it says whether it is reached by turning back.
    fn search(&self, name: &str, may_turn: bool) -> Option<Vec<(u32, bool)>> {
        let (start, length) = (self.last(), self.train.design.length);
        // For each way: its cost, the way before it unless that is the start, and whether it is turned into.
        let (mut reached, mut queue) =
            (vec![(f64::INFINITY, None, false); self.ways.all.len()], BinaryHeap::new());
        self.layout.count(self.ways.all.len() as u64);
        let mut here = (0.0, None);
        loop {
            let (cost, from): (f64, Option<u32>) = here;
            let (index, way) = (from.unwrap_or(start), self.ways.get(from.unwrap_or(start)));
            self.layout.count(LOOKING);
            let has_stop = if from.is_some() {
                !way.stops.is_empty() && way.capacity(length) > 0
            } else {
                self.stands || self.stop_ahead(None).is_some()
            };
            let turning = (may_turn && (has_stop || way.onward.is_empty())).then_some((
                index ^ 1,
                TURNING,
                true,
            ));
            for (next, more, is_turn) in
                way.onward.iter().map(|own| (own.way, 0.0, false)).chain(turning)
            {
                let further = cost + more + self.ways.get(next).length;
                if further < reached[next as usize].0 {
                    reached[next as usize] = (further, from, is_turn);
                    queue.push(Reverse((further.to_bits(), next)));
                }
            }
            let Reverse((_, next)) = std::iter::from_fn(|| queue.pop())
                .find(|own| own.0.0 == reached[own.0.1 as usize].0.to_bits())?;
            if self.ways.get(next).stops.iter().any(|own| self.is_called(own.1, name)) {
                let back = std::iter::successors(Some(next), |&way| reached[way as usize].1);
                let mut path: Vec<_> = back.map(|way| (way, reached[way as usize].2)).collect();
                path.reverse();
                return Some(path);
            }
            here = (reached[next as usize].0, Some(next));
        }
    }

    /// Goes on as the game has set the turnouts, and turns back at the last stop before the track ends.
    fn roam(&mut self) {
        let spec = &self.train.design.spec;
        let serves_all = spec.stops && spec.stations.is_empty();
        // The last step on which it halts at a stop, and whether it stands at that already.
        let is_at_stop = self.stands && (self.train.since_stop == 0.0 || self.steps.len() > 1);
        let mut terminus = is_at_stop.then_some((self.steps.len(), self.along, true));
        while self.steps.len() < HORIZON || self.reserved().is_some() {
            if serves_all && self.stop_ahead(None).is_some() {
                let last = self.ways.get(self.last()).stops.last().map_or(0.0, |own| own.0);
                terminus = Some((self.steps.len(), last, false));
            }
            let onward = &self.ways.get(self.last()).onward;
            let wanted = onward.iter().find(|own| {
                onward.len() == 1 || own.reversed == self.layout.points[own.turnout as usize].wanted
            });
            match self.reserved().or(wanted.map(|own| own.way)) {
                Some(way) => self.enter(way),
                None if !spec.reverses => return,
                None => {
                    let is_at_end =
                        self.stands && self.along >= self.ways.get(self.last()).length - HERE;
                    let stop = terminus
                        .take()
                        .filter(|own| serves_all && own.0 > self.train.orders.reserved.len());
                    if let Some((count, along, _)) = stop {
                        self.steps.truncate(count);
                        self.along = along;
                    }
                    let was_now = self.turns_now;
                    self.turn(stop.is_some() || is_at_end);
                    self.turns_now =
                        was_now || (self.turns_now && stop.map_or(is_at_end, |own| own.2));
                }
            }
        }
    }
}
