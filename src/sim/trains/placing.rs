//! Puts trains on the track, and carries them over to a changed world.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::DVec3;

use super::Simulation;
use super::dispatcher::{front_of, halting};
use super::occupancy::{CLEAR, LEG_STEPS, Occupancy};
use super::orders::MAX_HELD;
use super::track::{Leg, Linesides, Points, walk};
use super::train::{Design, Train, TrainDesign};
use crate::error::{Error, Result, shown, unknown_word};
use crate::math::inserted;
use crate::recipe::trains::{MAX_TRAINS, TrainSpec};
use crate::route::line::Marker;
use crate::route::line::network::{Halt, MAX_MISS, TrackPlace};
use crate::route::line::spec::MarkerKind;
use crate::world::World;

/// The most stops at which a train without a place looks for room.
const MAX_TRIES: usize = 256;

/// The trail of a train of `length` whose front is at a place.
fn trail(world: &World, points: &[Points], front: TrackPlace, length: f64) -> Option<Vec<Leg>> {
    let mut legs = Vec::new();
    let halt =
        walk(world, points, TrackPlace { backward: !front.backward, ..front }, length, &mut legs);
    world.budget().allows(legs.len() as u64 * LEG_STEPS).then_some(())?;
    let laid: f64 = legs.iter().map(Leg::length).sum();
    (halt == Halt::Arrived || laid > length - CLEAR)
        .then(|| legs.iter().rev().map(Leg::reversed).collect())
}

fn position(world: &World, place: TrackPlace) -> DVec3 {
    world.routes()[place.route].curve().position_at(place.s)
}

/// The places of `new` that lie where one of `old` does, and face the same way.
fn counterparts<'a>(
    old: &World,
    place: TrackPlace,
    new: &'a World,
) -> impl Iterator<Item = TrackPlace> + use<'a> {
    let [at, tangent] = old.routes()[place.route].curve().point(place.s);
    new.routes().iter().enumerate().filter_map(move |(route, own)| {
        new.budget().spend_with(|| own.curve().nearest_steps(at, DVec3::ONE)).ok()?;
        let (s, _, miss) = own.curve().nearest(at, DVec3::ONE);
        let backward = own.curve().point(s)[1].dot(tangent) * place.way() < 0.0;
        (miss <= MAX_MISS).then_some(TrackPlace { route, s, backward })
    })
}

impl Simulation {
    pub(super) fn add(&mut self, TrainDesign(design): &TrainDesign) -> Result<()> {
        if self.trains.len() == MAX_TRAINS || self.next_id == u32::MAX {
            return Err(Error::limit(
                "the train",
                format_args!("is one over the limit of {MAX_TRAINS}"),
            ));
        }
        let (spec, routes) = (&design.spec, self.world.routes());
        if let Some(name) = spec
            .name
            .as_ref()
            .filter(|_| self.trains.iter().any(|own| own.design.spec.name == spec.name))
        {
            return Err(Error::input(
                "name",
                format_args!("there is a train `{}` already", shown(name)),
            ));
        }
        let fronts = match self.first_station(spec)? {
            Some(stops) if spec.route.is_none() => stops,
            _ => self.fronts_on(spec.track(routes)?, design)?,
        };
        let mut cause = format!("the track behind it is shorter than its {} m", design.length);
        for front in fronts {
            self.pay_state("the train")?;
            let Some(trail) = trail(&self.world, &self.points, front, design.length) else {
                continue;
            };
            self.trains.push(Train::new(self.next_id, design.clone(), trail));
            let Err(clash) = self.check_places() else {
                self.next_id += 1;
                return Ok(());
            };
            (cause, _) = (clash, self.trains.pop());
        }
        self.world.budget().outcome("the train", Err(Error::input("at", cause)))
    }

    /// The stops of the first of a train's `stations`, if it has any. It refuses one that has no stop.
    fn first_station(&self, spec: &TrainSpec) -> Result<Option<Vec<TrackPlace>>> {
        let stops =
            || self.world.line().markers().iter().filter(|own| own.kind == MarkerKind::Stop);
        self.world
            .budget()
            .spend_on(spec.stations.len() * self.world.line().markers().len(), 10)?;
        for (n, name) in spec.stations.iter().enumerate() {
            let cause = match stops().any(|stop| stop.name == *name) {
                _ if self.linesides.ways.is_none() => {
                    "needs a recipe of version 2, in which trains find their way".to_owned()
                }
                true => continue,
                false => unknown_word(
                    "stop",
                    name,
                    inserted::<BTreeSet<_>, _>(stops().map(|own| own.name.as_str())).into_iter(),
                ),
            };
            return Err(Error::input(format_args!("stations[{n}]"), cause));
        }
        let place =
            |own: &Marker| TrackPlace { route: own.route, s: own.s, backward: own.backward };
        Ok(spec.stations.first().map(|name| {
            stops().filter(|own| own.name == *name).map(place).take(MAX_TRIES).collect()
        }))
    }

    /// The places on a route at which a train's front is tried, in order.
    fn fronts_on(&self, route: usize, design: &Design) -> Result<Vec<TrackPlace>> {
        let (spec, curve) = (&design.spec, self.world.routes()[route].curve());
        let (backward, way) = (spec.backward, if spec.backward { -1.0 } else { 1.0 });
        let place = |s: f64| TrackPlace { route, s, backward };
        if let Some(at) = spec.at {
            return Ok(vec![place(curve.locate_on(at).map_err(|error| error.under("at"))?)]);
        }
        let whole = Leg { route, backward: false, from: 0.0, to: curve.length() };
        let whole = if backward { whole.reversed() } else { whole };
        let side = self.linesides.of(&whole);
        let shift = if side.are_opposite { design.length } else { 0.0 };
        let stops = side.stops.within([whole.from, whole.to]).iter().map(|own| own.0 + shift);
        let fronts = stops.take(MAX_TRIES).chain([whole.from + design.length, whole.to]);
        Ok(fronts.filter(|&at| at <= whole.to).map(|at| place(way * at + 0.0)).collect())
    }

    /// Says why the trains cannot stand as they do, if they cannot.
    pub(super) fn check_places(&self) -> std::result::Result<(), String> {
        let occupancy = Occupancy::of(&self.trains);
        let name = |id| shown(&self.train_name(id).unwrap_or_default());
        match occupancy.clash() {
            Some([a, b]) if a == b => return Err(format!("`{}` is longer than its loop", name(a))),
            Some([a, b]) => {
                return Err(format!("`{}` would stand in `{}`", name(a.max(b)), name(a.min(b))));
            }
            None => {}
        }
        for (n, (points, turnout)) in
            self.points.iter().zip(self.world.line().turnouts()).enumerate()
        {
            if let Some(id) =
                occupancy.on_turnout(&self.linesides, n)[usize::from(!points.reversed)]
            {
                return Err(format!(
                    "`{}` would stand on `{}`, which is set against it",
                    name(id),
                    shown(&turnout.name)
                ));
            }
        }
        Ok(())
    }

    /// Goes on in another world. Trains stay where they are, and turnouts as they are set; new ones
    /// are normal. The indices of routes, turnouts and markers are then the new world's.
    ///
    /// # Errors
    /// If the track under a train is gone, or has moved by over 2 cm. Nothing has then changed.
    pub fn move_to(&mut self, world: &World) -> Result<()> {
        if world.shares_routes(&self.world) {
            self.world = world.clone();
            return Ok(());
        }
        let (budget, set) =
            (world.budget(), self.points.iter().filter(|own| **own != Points::default()));
        let matching = 8 * set.count() * world.line().turnouts().len();
        let steps = || Linesides::steps(world) + 2 * self.state_steps() + matching as u64;
        budget.outcome("the change", budget.spend_with(steps))?;
        let (points, linesides) =
            (self.points_in(world), Arc::new(budget.outcome("the change", Linesides::new(world))?));
        let mut moved = Self { world: world.clone(), points, linesides, ..self.clone() };
        let indices: BTreeMap<_, _> =
            inserted(world.routes().iter().enumerate().map(|(n, own)| (own.name(), n)));
        let kept = |leg: &Leg| {
            let old = &self.world.routes()[leg.route];
            let route =
                *indices.get(old.name()).filter(|&&n| world.routes()[n].shares_curve(old))?;
            Some(Leg { route, ..*leg })
        };
        for train in &mut moved.trains {
            train.orders.release();
            if let Some(trail) = train.trail.iter().map(kept).collect() {
                train.trail = trail;
                continue;
            }
            let length = train.design.length;
            let relaid = counterparts(&self.world, train.behind(0.0), world).find_map(|front| {
                let laid = Train {
                    trail: trail(world, &moved.points, front, length)?,
                    moved: 0.0,
                    ..train.clone()
                };
                let is_in_place = |n: u32| {
                    let back = length * f64::from(n) / f64::from(2 * train.design.spec.car_count());
                    position(world, laid.behind(back))
                        .distance(position(&self.world, train.behind(back)))
                        <= 2.0 * MAX_MISS
                };
                let each = 4 * LEG_STEPS + 4 * (laid.trail.len() + train.trail.len()) as u64;
                budget.spend_on(2 * train.design.spec.car_count() as usize, each).ok()?;
                (0..=2 * train.design.spec.car_count()).all(is_in_place).then_some(laid)
            });
            let lost = || {
                Error::argument(
                    "the change",
                    format_args!("takes away the track under `{}`", shown(&train.name())),
                )
            };
            *train = budget.outcome("the change", relaid.ok_or_else(lost))?;
        }
        moved.keep_ways_ahead();
        moved.check_places().map_err(|cause| Error::argument("the change", cause))?;
        *self = moved;
        Ok(())
    }

    /// Gives each moving train the ways that it needs to halt, as the turnouts are set. Ways have other
    /// indices in a changed world, so it has lost those that it held.
    fn keep_ways_ahead(&mut self) {
        let Some(ways) = &self.linesides.ways else { return };
        for train in self.trains.iter_mut().filter(|train| train.speed > 0.0) {
            let Some((mut way, along)) = front_of(ways, train) else { continue };
            let mut left = halting(train, self.rate) + along - ways.get(way).length;
            while left + ways.get(way).margins[1] > 0.0 && train.orders.reserved.len() < MAX_HELD {
                let mut onward = ways.get(way).onward.iter();
                let Some(next) =
                    onward.find(|own| own.reversed == self.points[own.turnout as usize].reversed)
                else {
                    break;
                };
                (way, left) = (next.way, left - ways.get(next.way).length);
                train.orders.reserved.push(way);
            }
        }
    }

    /// The turnouts of `world`, set as those are whose blades lie in the same place.
    fn points_in(&self, world: &World) -> Vec<Points> {
        let mut all = vec![Points::default(); world.line().turnouts().len()];
        let set = self.points.iter().zip(self.world.line().turnouts());
        for (&points, old) in
            set.filter(|own| own.0.reversed || own.0.wanted || own.0.due > self.tick)
        {
            let is_same = |pivots: [[f64; 3]; 2]| {
                (0..2).all(|n| DVec3::from(pivots[n]).distance(old.pivots[n].into()) <= 0.5)
            };
            if let Some(n) = world.line().turnouts().iter().position(|own| is_same(own.pivots)) {
                all[n] = points;
            }
        }
        all
    }
}
