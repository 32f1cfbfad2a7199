//! The track cut at its turnouts. A *way* is one of those pieces in one direction, and trains reserve whole ways.

use std::collections::BTreeMap;

use super::track::{Leg, Linesides, MAX_LEGS, measured};
use crate::math::{Lanes, sort_by_number};
use crate::route::line::network::TrackPlace;
use crate::world::World;

/// The metres that a waiting train keeps from a turnout's toe, or from its fouling point.
const MARGIN: f64 = 2.0;

/// The metres before the last signal of a way at which a train waits for the next way.
const SHORT_OF_SIGNAL: f64 = 0.05;

/// One of the three ends of a turnout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Port {
    Toe,
    Through,
    Branch,
}

/// A way into the next, over a turnout that must be set so.
#[derive(Clone, Copy, Debug)]
pub struct Onward {
    pub way: u32,
    pub turnout: u32,
    pub reversed: bool,
}

/// Its index with the lowest bit changed is that of the same track in the other direction.
#[derive(Debug, Default)]
pub struct Way {
    pub length: f64,
    /// The metres at its start and at its end in which no train may wait.
    pub margins: [f64; 2],
    /// None at a dead end, and two at a facing turnout: the through road first.
    pub onward: Vec<Onward>,
    /// The other track of a passing loop.
    pub twin: Option<u32>,
    /// Each stop's distance along it, and its marker's index.
    pub stops: Vec<(f64, u32)>,
    /// How many signals it has, and the distance of the last.
    pub signals: usize,
    pub last_signal: f64,
    /// Whether it lies in the middle of a signal's block. A train that waited there could see that signal
    /// turn red too late, as the rest of the block would not be its own.
    is_in_block: bool,
}

impl Way {
    /// How many trains of some `length` can wait on it. Signals let one into each block.
    pub fn capacity(&self, length: f64) -> usize {
        let fit = ((self.length - self.margins[0] - self.margins[1]) / (length + MARGIN)) as usize;
        if self.signals > 0 || self.is_in_block { fit.min(self.signals) } else { fit }
    }
}

#[derive(Debug, Default)]
pub struct Ways {
    pub all: Vec<Way>,
    /// For each route, in order: the legs on it of the ways with even indices, each with that index and
    /// the metres before it.
    legs: Vec<Vec<(Leg, u32, f64)>>,
}

type End = Option<(u32, Port)>;

/// The turnouts by where a walk meets them.
struct Plan<'a> {
    world: &'a World,
    /// For each route, the distance of each toe on it and that turnout's index, in order.
    toes: Vec<Vec<(f64, u32)>>,
    /// By a route's index and whether it is its end: the turnout whose branch that is.
    branches: BTreeMap<(usize, bool), u32>,
}

impl Plan<'_> {
    fn leaving(&self, turnout: u32, port: Port) -> TrackPlace {
        let own = &self.world.line().turnouts()[turnout as usize];
        match port {
            Port::Toe => TrackPlace { route: own.through, s: own.s, backward: !own.backward },
            Port::Through => TrackPlace { route: own.through, s: own.s, backward: own.backward },
            Port::Branch => self.entering(own.branch, own.at_end),
        }
    }

    fn entering(&self, route: usize, at_end: bool) -> TrackPlace {
        TrackPlace {
            route,
            s: if at_end { self.world.routes()[route].length() } else { 0.0 },
            backward: at_end,
        }
    }

    /// The legs from a place, which is at `start`, to the next turnout or to the track's end.
    fn walk(&self, mut place: TrackPlace, start: End) -> (Vec<Leg>, End) {
        let (turnouts, mut legs) = (self.world.line().turnouts(), Vec::new());
        while legs.len() < MAX_LEGS {
            let (route, backward, way) = (place.route, place.backward, place.way());
            let is_ahead = |&&(s, n): &&(f64, u32)| {
                // Two turnouts may lie toe to toe.
                let is_toe_to_toe = start.is_none_or(|own| own.1 == Port::Toe && own.0 != n)
                    && turnouts[n as usize].backward == backward;
                way * s > way * place.s || (s == place.s && (!legs.is_empty() || is_toe_to_toe))
            };
            let toes = &self.toes[route];
            let next = if backward {
                toes.iter().rev().find(is_ahead)
            } else {
                toes.iter().find(is_ahead)
            };
            let to = next.map_or(self.entering(route, !backward).s, |own| own.0);
            legs.push(Leg { route, backward, from: way * place.s + 0.0, to: way * to + 0.0 });
            if let Some(&(_, n)) = next {
                return (
                    legs,
                    Some((
                        n,
                        if turnouts[n as usize].backward == backward {
                            Port::Toe
                        } else {
                            Port::Through
                        },
                    )),
                );
            }
            if let Some(&n) = self.branches.get(&(route, !backward)) {
                return (legs, Some((n, Port::Branch)));
            }
            let round =
                self.world.routes()[route].is_closed().then(|| self.entering(route, backward));
            let Some(onward) = self.world.line().lead(route, !backward).or(round) else { break };
            place = onward;
        }
        (legs, None)
    }
}

impl Ways {
    /// A ring without a turnout has none.
    pub fn new(world: &World, linesides: &Linesides) -> Self {
        let (line, routes) = (world.line(), world.routes());
        let mut plan =
            Plan { world, toes: vec![Vec::new(); routes.len()], branches: BTreeMap::new() };
        for (own, n) in line.turnouts().iter().zip(0..) {
            plan.toes[own.through].push((own.s, n));
            plan.branches.insert((own.branch, own.at_end), n);
        }
        plan.toes.iter_mut().for_each(|toes| sort_by_number(toes, |toe| toe.0));
        let ports = (0..line.turnouts().len() as u32)
            .flat_map(|n| [Port::Toe, Port::Through, Port::Branch].map(|port| (n, port)));
        let ends = (0..routes.len()).flat_map(|n| [(n, false), (n, true)]);
        let dead_ends =
            ends.filter(|&(n, at_end)| !routes[n].is_closed() && line.lead(n, at_end).is_none());
        let starts = ports.map(|(n, port)| (plan.leaving(n, port), Some((n, port))));

        let mut ways = Self { all: Vec::new(), legs: vec![Vec::new(); routes.len()] };
        // The way that begins at each port, and the two ends of each way.
        let (mut leaving, mut ends) = (BTreeMap::new(), Vec::<[End; 2]>::new());
        for (place, start) in
            starts.chain(dead_ends.map(|(n, at_end)| (plan.entering(n, at_end), None)))
        {
            let is_known = match start {
                Some(port) => leaving.contains_key(&port),
                None => ways.legs[place.route].iter().any(|own| own.0.span().contains(&place.s)),
            };
            if is_known {
                continue;
            }
            let ((legs, end), index) = (plan.walk(place, start), ways.all.len() as u32);
            measured(&legs)
                .for_each(|(before, leg)| ways.legs[leg.route].push((*leg, index, before)));
            leaving.extend(
                [(start, index), (end, index + 1)]
                    .into_iter()
                    .filter_map(|(port, way)| Some((port?, way))),
            );
            let back: Vec<_> = legs.iter().rev().map(Leg::reversed).collect();
            for (legs, own) in [(legs, [start, end]), (back, [end, start])] {
                ways.all.push(way_along(&legs, own, linesides));
                ends.push(own);
            }
        }
        for (way, &[_, end]) in ways.all.iter_mut().zip(&ends) {
            let Some((turnout, port)) = end else { continue };
            let exits: &[Port] =
                if port == Port::Toe { &[Port::Through, Port::Branch] } else { &[Port::Toe] };
            let onward = |&exit: &Port| {
                Some(Onward {
                    way: *leaving.get(&(turnout, exit))?,
                    turnout,
                    reversed: [port, exit].contains(&Port::Branch),
                })
            };
            way.onward = exits.iter().filter_map(onward).collect();
        }
        let guarded: Vec<_> = ways
            .all
            .iter()
            .filter(|way| way.signals > 0)
            .flat_map(|way| way.onward.clone())
            .collect();
        for Onward { way, .. } in guarded {
            let way = &mut ways.all[way as usize];
            way.is_in_block = way.signals == 0 && !way.onward.is_empty();
        }
        for turnout in 0..line.turnouts().len() as u32 {
            let [Some(&a), Some(&b)] =
                [Port::Through, Port::Branch].map(|port| leaving.get(&(turnout, port)))
            else {
                continue;
            };
            if let [
                Some((first, Port::Through | Port::Branch)),
                Some((second, Port::Through | Port::Branch)),
            ] = [a, b].map(|n| ends[n as usize][1])
                && first == second
                && a != b ^ 1
            {
                (ways.all[a as usize].twin, ways.all[b as usize].twin) = (Some(b), Some(a));
            }
        }
        ways.legs.iter_mut().for_each(|legs| sort_by_number(legs, |own| own.0.span()[0]));
        ways
    }

    pub fn get(&self, way: u32) -> &Way {
        &self.all[way as usize]
    }

    /// The way of a place in the direction that it faces, and its distance along that way.
    pub fn locate(&self, place: TrackPlace) -> Option<(u32, f64)> {
        let legs = &self.legs[place.route];
        let index = legs.partition_point(|own| own.0.span()[1] < place.s);
        let &(leg, way, before) = legs.get(index).filter(|own| own.0.span()[0] <= place.s)?;
        let along = before + (if leg.backward { -place.s } else { place.s } - leg.from);
        Some(if leg.backward == place.backward {
            (way, along)
        } else {
            (way + 1, self.get(way).length - along)
        })
    }

    /// The ways that a leg runs along, in its direction.
    pub fn under(&self, leg: Leg) -> impl Iterator<Item = u32> {
        let legs = &self.legs[leg.route];
        let rest = legs[legs.partition_point(|own| own.0.span()[1] <= leg.span()[0])..].iter();
        rest.take_while(move |own| own.0.span()[0] < leg.span()[1])
            .map(move |own| own.1 + u32::from(own.0.backward != leg.backward))
    }
}

fn way_along(legs: &[Leg], ends: [End; 2], linesides: &Linesides) -> Way {
    let margin = |end: End| match end {
        None => 0.0,
        Some((_, Port::Toe)) => MARGIN,
        Some((n, port)) => linesides.zones[n as usize][usize::from(port == Port::Branch)]
            .iter()
            .fold(MARGIN, |sum, leg| sum + leg.length()),
    };
    let mut way = Way { margins: ends.map(margin), ..Way::default() };
    for leg in legs {
        let side = linesides.of(leg);
        let stops = side.stops.within([leg.from, leg.to]).iter();
        way.stops.extend(
            stops.map(|&(at, marker)| (way.length + (at - leg.from).at_least(0.0), marker)),
        );
        for &(at, _) in side.signals.within([leg.from, leg.to]) {
            (way.signals, way.last_signal) = (way.signals + 1, way.length + (at - leg.from));
        }
        way.length += leg.length();
    }
    if way.signals > 0 && ends[1].is_some() {
        way.margins[1] = way.margins[1].greater(way.length - way.last_signal + SHORT_OF_SIGNAL);
    }
    way
}
