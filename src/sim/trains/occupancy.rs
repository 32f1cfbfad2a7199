//! Which train is where, and what that means for blocks and turnouts.

use std::cell::Cell;

use super::crossings::Crossing;
use super::track::{Leg, Linesides, MAX_LEGS, Points, measured};
use super::train::Train;
use crate::math::Lanes;
use crate::route::line::network::TrackPlace;
use crate::world::World;

/// A train must be this many metres into a block or a turnout to be in it. It is more than any rounding.
pub const CLEAR: f64 = 1e-6;

/// What it costs to walk a leg, and to look at what is on it.
pub const LEG_STEPS: u64 = 100;

/// The legs that trains stand on, each with its train's id, by route and distance.
#[derive(Clone, Debug, Default)]
pub struct Occupancy(Vec<(Leg, u32)>);

impl Occupancy {
    pub fn of(trains: &[Train]) -> Self {
        let mut own = Self::default();
        own.fill(trains);
        own
    }

    pub fn fill(&mut self, trains: &[Train]) {
        self.fill_with_shadows(trains, &[]);
    }

    /// A train on one of two tracks that run along each other is on the other too.
    pub fn fill_with_shadows(&mut self, trains: &[Train], crossings: &[Crossing]) {
        self.0.clear();
        let legs = trains.iter().flat_map(|train| train.under().map(|leg| (leg, train.id)));
        self.0.extend(legs.filter(|own| own.0.length() > CLEAR));
        for n in 0..if crossings.is_empty() { 0 } else { self.0.len() } {
            let (leg, id) = self.0[n];
            let shadows =
                crossings.iter().flat_map(|own| [0, 1].map(|side| own.shadow(side, &leg)));
            self.0.extend(shadows.flatten().map(|shadow| (shadow, id)));
        }
        self.0.sort_unstable_by(|(a, first), (b, second)| {
            a.route.cmp(&b.route).then(a.span()[0].total_cmp(&b.span()[0])).then(first.cmp(second))
        });
    }

    /// Those that come within `range` of a span of a route.
    fn near(
        &self,
        route: usize,
        [a, b]: [f64; 2],
        range: f64,
    ) -> impl DoubleEndedIterator<Item = &(Leg, u32)> {
        let (from, to) = (a.lesser(b) - range, a.greater(b) + range);
        let is_before = |own: &(Leg, u32)| {
            own.0.route < route || (own.0.route == route && own.0.span()[1] <= from)
        };
        let rest = &self.0[self.0.partition_point(is_before)..];
        rest[..rest.partition_point(|own| own.0.route == route && own.0.span()[0] < to)].iter()
    }

    /// The id of a train that is on a span of a route, other than one.
    pub fn on(&self, route: usize, span: [f64; 2], except: Option<u32>) -> Option<u32> {
        self.near(route, span, -CLEAR).map(|own| own.1).find(|&id| Some(id) != except)
    }

    /// The ids of two trains, or twice of one, that share some track.
    pub fn clash(&self) -> Option<[u32; 2]> {
        let clashes =
            |pair: &&[(Leg, u32)]| pair[0].0.overlap(pair[1].0.route, pair[1].0.span()) > CLEAR;
        self.0.windows(2).find(clashes).map(|pair| [pair[0].1, pair[1].1])
    }

    /// The metres along `legs` to the first other train, and whether that one comes the other way.
    pub fn ahead(&self, legs: &[Leg], id: u32) -> Option<(f64, bool)> {
        measured(legs).find_map(|(before, leg)| {
            let mut others = self.near(leg.route, leg.span(), 0.0).filter(|own| own.1 != id);
            let (other, _) = if leg.backward { others.next_back() } else { others.next() }?;
            let is_facing = other.backward != leg.backward;
            let nearest = if is_facing { -other.to } else { other.from };
            Some((before + (nearest - leg.from).at_least(0.0), is_facing))
        })
    }

    /// The ids of trains on a turnout's through road and on its branch, up to its fouling point.
    pub fn on_turnout(&self, linesides: &Linesides, index: usize) -> [Option<u32>; 2] {
        linesides.zones[index]
            .each_ref()
            .map(|way| way.iter().find_map(|leg| self.on(leg.route, leg.span(), None)))
    }
}

/// The track as it is set at one tick.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub world: &'a World,
    pub linesides: &'a Linesides,
    pub points: &'a [Points],
    pub occupancy: &'a Occupancy,
    /// The steps that have been done on it, and not yet paid for.
    pub steps: &'a Cell<u64>,
}

impl Layout<'_> {
    #[inline]
    pub fn count(&self, steps: u64) {
        self.steps.set(self.steps.get() + steps);
    }

    /// Counts a walk, with the turnouts that it has passed.
    #[inline]
    pub fn count_walk(&self, legs: &[Leg]) {
        let turnouts = |leg: &Leg| self.linesides.of(leg).turnouts.within([leg.from, leg.to]).len();
        self.count(legs.iter().map(|leg| LEG_STEPS + 8 * turnouts(leg) as u64).sum());
    }

    /// Whether a train, other than one, is in the block from a signal to the next that faces the same way.
    pub fn is_red(&self, signal: u32, except: Option<u32>) -> bool {
        let marker = &self.world.line().markers()[signal as usize];
        let mut place = TrackPlace { route: marker.route, s: marker.s, backward: marker.backward };
        let mut gone = 0.0;
        for _ in 0..MAX_LEGS {
            let (from, is_reversed) =
                (place.way() * place.s, |n: u32| self.points[n as usize].reversed);
            let (to, onward) = self.world.line().leg(place, f64::MAX, is_reversed);
            let leg = Leg { route: place.route, backward: place.backward, from, to };
            self.count_walk(&[leg]);
            let signals = self.linesides.of(&leg).signals.within([from, to]);
            let passed = signals.partition_point(|own| gone + (own.0 - from) <= CLEAR);
            let next = signals.get(passed).map(|own| own.0);
            let block = Leg { to: next.unwrap_or(to), ..leg };
            if block.length() > 2.0 * CLEAR
                && self.occupancy.on(leg.route, block.span(), except).is_some()
            {
                return true;
            }
            match onward {
                Ok(beyond) if next.is_none() => (place, gone) = (beyond, gone + leg.length()),
                _ => break,
            }
        }
        false
    }
}
