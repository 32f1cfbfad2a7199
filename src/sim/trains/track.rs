//! The network as trains see it: legs of track, and the stops, signals and turnouts on them.

use super::THROW;
use super::crossings::{Crossing, crossings};
use super::fouling::{roads, zones};
use super::train::ticks;
use super::ways::Ways;
use crate::error::Result;
use crate::math::{Lanes, sort_by_number};
use crate::route::line::network::{Halt, TrackPlace};
use crate::route::line::spec::MarkerKind;
use crate::world::World;

/// The most legs under a train, and likewise that it looks ahead.
pub const MAX_LEGS: usize = 4096;

/// A part of one track, in one direction. Its distances count that way: below 0 towards the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub route: usize,
    pub backward: bool,
    pub from: f64,
    pub to: f64,
}

impl Leg {
    pub fn length(&self) -> f64 {
        self.to - self.from
    }

    pub fn place(&self, at: f64) -> TrackPlace {
        TrackPlace {
            route: self.route,
            s: if self.backward { 0.0 - at } else { at + 0.0 },
            backward: self.backward,
        }
    }

    pub fn reversed(&self) -> Self {
        Self { route: self.route, backward: !self.backward, from: -self.to, to: -self.from }
    }

    /// Its least and greatest `s`.
    pub fn span(&self) -> [f64; 2] {
        if self.backward { [-self.to, -self.from] } else { [self.from, self.to] }
    }

    /// The metres of a span of `route` that it covers; 0 or less if none.
    pub fn overlap(&self, route: usize, [a, b]: [f64; 2]) -> f64 {
        let [from, to] = self.span();
        if route == self.route { to.lesser(a.greater(b)) - from.greater(a.lesser(b)) } else { 0.0 }
    }
}

/// A turnout's position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Points {
    pub reversed: bool,
    /// The tick at which its blades have swung over.
    pub due: u64,
    /// How the game last set it. A train without `stations` goes that way, whatever others have needed since.
    pub wanted: bool,
}

impl Points {
    /// Sets it at a `tick`. Blades that are still on their way turn back from where they are.
    pub fn set(&mut self, reversed: bool, tick: u64, rate: u32) {
        if self.reversed != reversed {
            let swing = u64::from(ticks(THROW, rate)) - self.due.saturating_sub(tick);
            (self.reversed, self.due) = (reversed, tick + swing);
        }
    }
}

/// Adds the legs of a walk of `distance` metres to `legs`, and says why it ended. One that is cut off at
/// [`MAX_LEGS`] ends as a track does.
pub fn walk(
    world: &World,
    points: &[Points],
    mut place: TrackPlace,
    mut distance: f64,
    legs: &mut Vec<Leg>,
) -> Halt {
    while legs.len() < MAX_LEGS {
        let from = place.way() * place.s;
        let (to, onward) =
            world.line().leg(place, from + distance, |n| points[n as usize].reversed);
        legs.push(Leg { route: place.route, backward: place.backward, from, to });
        match onward {
            Ok(next) => (place, distance) = (next, (from + distance) - to),
            Err(halt) => return halt,
        }
    }
    Halt::End
}

/// How many of the legs of a walk come before it repeats itself, or a few more (Brent, 1980).
pub fn distinct(legs: &[Leg]) -> usize {
    (2..legs.len()).find(|&n| legs[n] == legs[1 << (n - 1).ilog2()]).unwrap_or(legs.len())
}

/// Things on one track that face one way: each one's distance in that way, and its index.
#[derive(Debug, Default)]
pub struct Row(Vec<(f64, u32)>);

impl Row {
    /// Those from one distance to another, both included.
    #[inline]
    pub fn within(&self, [from, to]: [f64; 2]) -> &[(f64, u32)] {
        let rest = &self.0[self.0.partition_point(|own| own.0 < from)..];
        &rest[..rest.partition_point(|own| own.0 <= to)]
    }
}

/// What a train meets on one track, in one direction.
#[derive(Debug, Default)]
pub struct Lineside {
    pub stops: Row,
    /// Whether those stops face the other way, as it has none of its own. A train's tail halts at them.
    pub are_opposite: bool,
    pub signals: Row,
    /// Where it runs onto each turnout.
    pub turnouts: Row,
    /// Where it halts for a turnout that is set against it, with twice that one's index, and 1 more on its branch.
    pub fouling: Row,
    /// Where it runs onto each crossing, with twice that one's index, and 1 more on its second side.
    pub crossings: Row,
}

#[derive(Debug)]
pub struct Linesides {
    /// For each route, forward and backward.
    all: Vec<[Lineside; 2]>,
    /// For each turnout, the track on its through road and on its branch that a train locks it from.
    pub zones: Vec<[Vec<Leg>; 2]>,
    /// Only a world whose trains reserve their way has these two.
    pub ways: Option<Ways>,
    pub crossings: Vec<Crossing>,
}

impl Linesides {
    pub fn new(world: &World) -> Result<Self> {
        let mut all: Vec<[Lineside; 2]> =
            world.routes().iter().map(|_| Default::default()).collect();
        let entry =
            |s: f64, backward: bool, index: u32| (if backward { 0.0 - s } else { s + 0.0 }, index);
        for (marker, n) in world.line().markers().iter().zip(0..) {
            let side = &mut all[marker.route][usize::from(marker.backward)];
            match marker.kind {
                MarkerKind::Stop => side.stops.0.push(entry(marker.s, marker.backward, n)),
                MarkerKind::Signal => side.signals.0.push(entry(marker.s, marker.backward, n)),
                MarkerKind::Post => {}
            }
        }
        let zones = zones(world);
        for ((turnout, zone), n) in world.line().turnouts().iter().zip(&zones).zip(0..) {
            // At the toe, the leg that goes on may be either road's.
            for leg in roads(world, turnout).into_iter().flat_map(|road| [road, road.reversed()]) {
                all[leg.route][usize::from(leg.backward)].turnouts.0.push((leg.from + 0.0, n));
            }
            for (way, branch) in zone.iter().zip(0..) {
                let entry = way[way.len() - 1].reversed();
                all[entry.route][usize::from(entry.backward)]
                    .fouling
                    .0
                    .push((entry.from + 0.0, 2 * n + branch));
            }
        }
        let reserves = world.recipe().corrections().trains_reserve;
        let crossings = if reserves { crossings(world)? } else { Vec::new() };
        for (side, n) in crossings.iter().flat_map(|own| own.0).zip(0..) {
            for leg in [side, side.reversed()] {
                all[leg.route][usize::from(leg.backward)].crossings.0.push((leg.from + 0.0, n));
            }
        }
        for sides in &mut all {
            if let Some(bare) = sides.iter().position(|side| side.stops.0.is_empty()) {
                let others = sides[1 - bare].stops.0.iter().map(|&(at, n)| (0.0 - at, n));
                (sides[bare].stops.0, sides[bare].are_opposite) = (others.collect(), true);
            }
            for Lineside { stops, signals, turnouts, fouling, crossings, .. } in sides {
                [stops, signals, turnouts, fouling, crossings]
                    .into_iter()
                    .for_each(|row| sort_by_number(&mut row.0, |own| own.0));
            }
        }
        let bare = Self { all, zones, ways: None, crossings };
        Ok(Self { ways: reserves.then(|| Ways::new(world, &bare)), ..bare })
    }

    /// What making them costs.
    pub fn steps(world: &World) -> u64 {
        let line = world.line();
        (world.routes().len() + line.markers().len() + 50 * line.turnouts().len()) as u64 * 500
    }

    #[inline]
    pub fn of(&self, leg: &Leg) -> &Lineside {
        &self.all[leg.route][usize::from(leg.backward)]
    }
}

/// Each leg, with the metres before it.
pub fn measured(legs: &[Leg]) -> impl Iterator<Item = (f64, &Leg)> {
    legs.iter()
        .scan(0.0, |reached, leg| Some((std::mem::replace(reached, *reached + leg.length()), leg)))
}
