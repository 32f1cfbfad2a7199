//! What a game reads of a simulation, at a tick or on the way to it.

use std::cell::Cell;

use glam::DVec3;

use super::dispatcher::front_of;
use super::input::Drive;
use super::occupancy::{Layout, Occupancy};
use super::train::{Train, ticks};
use super::{Simulation, THROW};
use crate::error::Result;
use crate::math::{Lanes, check_within};
use crate::place::rotation;
use crate::recipe::trains::CarDesign;
use crate::route::line::Marker;
use crate::route::line::network::TrackPlace;
use crate::route::line::platform::Platform;
use crate::route::line::spec::{MarkerKind, Side};
use crate::route::section::Section;

/// A train at a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrainState {
    /// The number of trains that were added before it.
    pub id: u32,
    /// Its leading end, and the way that it runs.
    pub front: TrackPlace,
    /// What carries its front.
    pub section: Section,
    /// In metres per second, never below 0.
    pub speed: f64,
    /// How it is driven.
    pub drive: Drive,
    /// The seconds that it still dwells at a stop.
    pub dwell: f64,
    /// Whether its last car leads, as it has turned back.
    pub flipped: bool,
    /// How many cars it has.
    pub cars: u32,
    /// In metres.
    pub length: f64,
}

/// Where a model lies. Its own axes are x to the right, y up and −z forward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Pose {
    /// x, y and z.
    pub position: [f64; 3],
    /// A unit quaternion: x, y, z and w.
    pub rotation: [f64; 4],
}

/// One car. It faces the way that its train first ran.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Car {
    /// Midway on the chord between its bogies, and leaning as they do.
    pub body: Pose,
    /// The forward one and the rear one, each in the track's frame.
    pub bogies: [Pose; 2],
    /// How far its left doors and its right ones are open, from 0 to 1.
    pub doors: [f64; 2],
}

/// A turnout at a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurnoutState {
    /// Whether it leads to its branch.
    pub reversed: bool,
    /// Whether a train stands on it.
    pub locked: bool,
    /// The share of its `swing` by which its blades are to be drawn turned.
    pub blades: f64,
}

fn check_share(share: f64) -> Result<()> {
    check_within("share", share, [0.0, 1.0])
}

impl Simulation {
    /// Its trains, by their ids.
    pub fn trains(&self) -> impl ExactSizeIterator<Item = TrainState> {
        self.trains.iter().map(|train| {
            let front = train.behind(0.0);
            TrainState {
                id: train.id,
                front,
                section: self.world.routes()[front.route].section_at(front.s),
                speed: train.speed,
                drive: train.drive,
                dwell: f64::from(train.dwell) / f64::from(self.rate),
                flipped: train.flipped,
                cars: train.design.spec.car_count(),
                length: train.design.length,
            }
        })
    }

    /// A train's `name`, or else one from its id: `train#1` for 0.
    ///
    /// # Errors
    /// If there is no such train.
    pub fn train_name(&self, train: u32) -> Result<String> {
        Ok(self.trains[self.index(train)?].name())
    }

    /// What each of a train's cars is, in the order of [`Simulation::cars`].
    ///
    /// # Errors
    /// If there is no such train.
    pub fn consist(&self, train: u32) -> Result<impl ExactSizeIterator<Item = CarDesign<'_>>> {
        let spec = &self.trains[self.index(train)?].design.spec;
        Ok((0..spec.car_count()).map(|n| spec.car(n)))
    }

    /// A train's cars, a `share` of the way from the last tick (0) to this one (1). They keep to the
    /// track in between.
    ///
    /// # Errors
    /// If there is no such train, or `share` is not from 0 to 1.
    pub fn cars(&self, train: u32, share: f64) -> Result<impl ExactSizeIterator<Item = Car>> {
        check_share(share)?;
        let train = &self.trains[self.index(train)?];
        let (spec, lag) = (&train.design.spec, (1.0 - share) * train.moved);
        let (open, mut sides) = (self.openness(train, share), [false; 2]);
        for (_, side) in self.platforms_at(train) {
            sides[usize::from(side == Side::Right)] = true;
        }
        let doors = sides.map(|own| if own || sides == [false; 2] { open } else { 0.0 });
        let frame = move |from_first: f64| {
            let place = train.behind(
                lag + if train.flipped { train.design.length - from_first } else { from_first },
            );
            let pose = self.world.routes()[place.route].curve().pose_at(place.s).lifted();
            let way = if place.backward == train.flipped { 1.0 } else { -1.0 };
            [pose.position, pose.right * way, pose.up]
        };
        let posed = |[position, right, up]: [DVec3; 3]| Pose {
            position: position.into(),
            rotation: rotation(right, up),
        };
        Ok((0..spec.car_count()).map(move |n| {
            let CarDesign { middle, bogies, .. } = spec.car(n);
            let [ahead, behind] = [-0.5, 0.5].map(|share| frame(middle + share * bogies));
            let chord = (ahead[0] - behind[0]).normalize_or(ahead[2].cross(ahead[1]));
            let right = chord.cross(ahead[2] + behind[2]).normalize_or(ahead[1]);
            let body = posed([(ahead[0] + behind[0]) * 0.5, right, right.cross(chord)]);
            Car { body, bogies: [ahead, behind].map(posed), doors }
        }))
    }

    /// Each of the world's turnouts, with its blades as for [`Simulation::cars`].
    ///
    /// # Errors
    /// If `share` is not from 0 to 1.
    pub fn turnouts(&self, share: f64) -> Result<Vec<TurnoutState>> {
        check_share(share)?;
        let (occupancy, swing) = (Occupancy::of(&self.trains), f64::from(ticks(THROW, self.rate)));
        let state = |(n, points): (usize, &super::track::Points)| {
            let left = match points.due.checked_sub(self.tick).filter(|_| points.due > 0) {
                Some(left) => ((left as f64 + (1.0 - share)) / swing).at_most(1.0),
                None => 0.0,
            };
            let locked = occupancy.on_turnout(&self.linesides, n) != [None; 2];
            TurnoutState {
                reversed: points.reversed,
                locked,
                blades: if points.reversed { 1.0 - left } else { left },
            }
        };
        Ok(self.points.iter().enumerate().map(state).collect())
    }

    /// For each of the world's markers, whether it is a signal at red: a train is on the track from it
    /// to the next that faces the same way, as the turnouts are set. From version 2 on, the last signal
    /// before a turnout is red too until a train has reserved its way past it.
    pub fn signals(&self) -> Vec<bool> {
        let occupancy = Occupancy::of(&self.trains);
        let Self { world, linesides, points, .. } = self;
        let layout =
            Layout { world, linesides, points, occupancy: &occupancy, steps: &Cell::new(0) };
        world
            .line()
            .markers()
            .iter()
            .zip(0..)
            .map(|(own, n)| {
                own.kind == MarkerKind::Signal
                    && (layout.is_red(n, None) || self.guards_a_turnout(own))
            })
            .collect()
    }

    /// Whether a signal is the last before a turnout that no train has reserved a way over from there.
    fn guards_a_turnout(&self, signal: &Marker) -> bool {
        let Some(ways) = &self.linesides.ways else { return false };
        let place = TrackPlace { route: signal.route, s: signal.s, backward: signal.backward };
        ways.locate(place).is_some_and(|(way, along)| {
            let passes = |train: &Train| {
                let held = front_of(ways, train)
                    .map(|own| own.0)
                    .into_iter()
                    .chain(train.orders.reserved.iter().copied());
                held.take(train.orders.reserved.len()).any(|own| own == way)
            };
            !ways.get(way).onward.is_empty()
                && ways.get(way).last_signal <= along + 0.01
                && !self.trains.iter().any(passes)
        })
    }

    /// For each of the world's platforms, how far its doors are open, as for [`Simulation::cars`].
    ///
    /// # Errors
    /// If `share` is not from 0 to 1.
    pub fn platform_doors(&self, share: f64) -> Result<Vec<f64>> {
        check_share(share)?;
        let mut all = vec![0.0; self.world.line().platforms().len()];
        for train in &self.trains {
            self.platforms_at(train)
                .for_each(|(n, _)| all[n] = self.openness(train, share).greater(all[n]));
        }
        Ok(all)
    }

    fn openness(&self, train: &Train, share: f64) -> f64 {
        let [now, before] = train.doors.map(f64::from);
        (before + (now - before) * share)
            / f64::from(ticks(train.design.spec.doors, self.rate).max(1))
    }

    /// The platforms at which a train has its doors open, each with the side of its cars that it is on.
    fn platforms_at(&self, train: &Train) -> impl Iterator<Item = (usize, Side)> {
        let platforms = if train.doors == [0; 2] { &[] } else { self.world.line().platforms() };
        let side = |&Platform { route, from, to, side, .. }: &Platform| {
            let beside = || train.under().filter(|leg| leg.overlap(route, [from, to]) > 0.0);
            let shared: f64 = beside().map(|leg| leg.overlap(route, [from, to])).sum();
            let leg =
                beside().next().filter(|_| 2.0 * shared > train.design.length.lesser(to - from))?;
            Some(Side::of(side.sign() * if leg.backward == train.flipped { 1.0 } else { -1.0 }))
        };
        platforms.iter().enumerate().filter_map(move |(n, platform)| Some((n, side(platform)?)))
    }
}
