//! What a game tells a simulation between two ticks.

use super::Simulation;
use super::dispatcher::{halting, reserves};
use super::occupancy::Occupancy;
use super::train::{TrainDesign, ticks};
use crate::change::Change;
use crate::error::{Error, Result, shown};
use crate::math::check_within;
use crate::recipe::trains::MAX_SPEED;
use crate::sim::bytes::{Put, Reader, malformed};
use crate::terrain::layers::raster::LoadAsset;

/// The most that a cruise speed is multiplied by.
const MAX_PACE: f64 = 10.0;

/// How a train's speed is decided. In every way it halts for red signals, other trains, the track's
/// end and turnouts that are set against it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Drive {
    /// It cruises, eases in curves and serves its stops. Every train begins so, at a pace of 1.
    Automatic {
        /// What its cruise speed is multiplied by, from 0 to 10.
        pace: f64,
    },
    /// By two levers. With both at 0 it coasts, and keeps its speed.
    Manual {
        /// The share of its acceleration, from 0 to 1.
        throttle: f64,
        /// The share of its braking, from 0 to 1.
        brake: f64,
    },
    /// At once, whatever its limits.
    Direct {
        /// In metres per second, from 0 to 1,000.
        speed: f64,
    },
}

impl Drive {
    fn check(&self) -> Result<()> {
        match *self {
            Self::Automatic { pace } => check_within("pace", pace, [0.0, MAX_PACE]),
            Self::Manual { throttle, brake } => check_within("throttle", throttle, [0.0, 1.0])
                .and(check_within("brake", brake, [0.0, 1.0])),
            Self::Direct { speed } => check_within("speed", speed, [0.0, MAX_SPEED]),
        }
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) {
        match *self {
            Self::Automatic { pace } => out.count(0_u8).packed(&[pace + 0.0]),
            Self::Manual { throttle, brake } => {
                out.count(1_u8).packed(&[throttle + 0.0, brake + 0.0])
            }
            Self::Direct { speed } => out.count(2_u8).packed(&[speed + 0.0]),
        };
    }

    pub(super) fn read(from: &mut Reader) -> Result<Self> {
        let drive = match from.count()? {
            0_u8 => from.packed().map(|[pace]| Self::Automatic { pace })?,
            1 => from.packed().map(|[throttle, brake]| Self::Manual { throttle, brake })?,
            2 => from.packed().map(|[speed]| Self::Direct { speed })?,
            _ => return Err(malformed("a drive")),
        };
        drive.check().map(|()| drive)
    }
}

/// Something that [`Simulation::apply`] does. A `train` is an id.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Input {
    /// Drives a train in another way, or with other settings.
    Drive { train: u32, drive: Drive },
    /// Opens or closes the doors of a train that stands. It does not move until they are shut.
    Doors { train: u32, open: bool },
    /// Turns back a train that stands.
    Reverse { train: u32 },
    /// Sets the turnout of an index, unless a train stands on it or within its fouling point, or has
    /// reserved it and is too near to halt.
    Turnout { turnout: u32, reversed: bool },
    /// Puts a train on the track. Its id is the number of trains that there have been.
    Add(TrainDesign),
    /// Takes a train off.
    Remove { train: u32 },
    /// Changes the world, and goes on in the new one as [`Simulation::move_to`] does.
    Change(Change),
}

impl Input {
    pub(crate) fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Drive { train, drive } => drive.write(out.count(0_u8).count(*train)),
            Self::Doors { train, open } => _ = out.count(1_u8).count(*train).count(*open),
            Self::Reverse { train } => _ = out.count(2_u8).count(*train),
            Self::Turnout { turnout, reversed } => {
                _ = out.count(3_u8).count(*turnout).count(*reversed)
            }
            Self::Add(design) => _ = out.count(4_u8).block(design.to_json().as_bytes()),
            Self::Remove { train } => _ = out.count(5_u8).count(*train),
            Self::Change(change) => _ = out.count(6_u8).block(&change.to_bytes()),
        }
    }

    pub(crate) fn read(from: &mut Reader, load: &mut LoadAsset) -> Result<Self> {
        Ok(match from.count()? {
            0_u8 => Self::Drive { train: from.count()?, drive: Drive::read(from)? },
            1 => Self::Doors { train: from.count()?, open: from.flag()? },
            2 => Self::Reverse { train: from.count()? },
            3 => Self::Turnout { turnout: from.count()?, reversed: from.flag()? },
            4 => Self::Add(TrainDesign::from_json(from.block()?)?),
            5 => Self::Remove { train: from.count()? },
            6 => Self::Change(Change::from_bytes_with_assets(from.block()?, load)?),
            _ => return Err(malformed("an input")),
        })
    }
}

impl Simulation {
    /// Takes an input, which bears on the next tick. Peers that apply the same at the same ticks, in
    /// the same order, agree.
    ///
    /// # Errors
    /// If it names what is not there, a number is out of range, or it cannot be done now. Nothing
    /// has then changed.
    pub fn apply(&mut self, input: &Input) -> Result<()> {
        match *input {
            Input::Drive { train, drive } => {
                drive.check()?;
                let index = self.index(train)?;
                let train = &mut self.trains[index];
                let is_automatic = |drive| matches!(drive, Drive::Automatic { .. });
                if is_automatic(drive) != is_automatic(train.drive) {
                    (train.dwell, train.turns, train.doors_open) = (0, false, false);
                    (train.orders.is_planned, train.orders.turn) = (false, None);
                }
                train.drive = drive;
            }
            Input::Doors { train, open } => {
                let index = self.standing(train)?;
                let train = &mut self.trains[index];
                if ticks(train.design.spec.doors, self.rate) == 0 {
                    return Err(Error::argument(
                        "train",
                        format_args!("`{}` has no doors", shown(&train.name())),
                    ));
                }
                train.doors_open = open;
            }
            Input::Reverse { train } => {
                self.standing(train).map(|index| self.trains[index].reverse())?
            }
            Input::Turnout { turnout, reversed } => self.throw(turnout as usize, reversed)?,
            Input::Add(ref design) => self.add(design)?,
            Input::Remove { train } => {
                _ = self.index(train).map(|index| self.trains.remove(index))?
            }
            Input::Change(ref change) => self.move_to(&self.world.changed(change)?.world)?,
        }
        Ok(())
    }

    fn standing(&self, train: u32) -> Result<usize> {
        let index = self.index(train)?;
        match &self.trains[index] {
            own if own.speed == 0.0 => Ok(index),
            own => Err(Error::argument(
                "train",
                format_args!("`{}` is moving; halt it first", shown(&own.name())),
            )),
        }
    }

    fn throw(&mut self, turnout: usize, reversed: bool) -> Result<()> {
        let Some(&points) = self.points.get(turnout) else {
            return Err(Error::argument(
                "turnout",
                format_args!("{turnout} is past the {} turnouts", self.points.len()),
            ));
        };
        if points.reversed == reversed {
            self.points[turnout].wanted = reversed;
            return Ok(());
        }
        self.pay_state("turnout")?;
        let [through, branch] = Occupancy::of(&self.trains).on_turnout(&self.linesides, turnout);
        if let Some(train) = through.or(branch) {
            let [own, train] =
                [&self.world.line().turnouts()[turnout].name, &self.train_name(train)?]
                    .map(|name| shown(name));
            return Err(Error::argument(
                "turnout",
                format_args!("`{own}` is locked, as `{train}` stands on it"),
            ));
        }
        self.withdraw(turnout)?;
        self.points[turnout].set(reversed, self.tick, self.rate);
        self.points[turnout].wanted = reversed;
        Ok(())
    }

    /// Takes back the way that a train has reserved over a turnout, if that train can still halt before it.
    fn withdraw(&mut self, turnout: usize) -> Result<()> {
        let Some(ways) = &self.linesides.ways else { return Ok(()) };
        let held = |(n, train)| Some((n, reserves(ways, train, turnout)?));
        let holders: Vec<_> = self.trains.iter().enumerate().filter_map(held).collect();
        if let Some(&(n, _)) = holders.iter().find(|&&(n, (_, metres))| {
            self.trains[n].speed > 0.0 && metres < halting(&self.trains[n], self.rate)
        }) {
            let [own, train] =
                [&self.world.line().turnouts()[turnout].name, &self.trains[n].name()]
                    .map(|name| shown(name));
            return Err(Error::argument(
                "turnout",
                format_args!("`{own}` is locked, as `{train}` is too near to halt"),
            ));
        }
        for (n, (kept, _)) in holders {
            let orders = &mut self.trains[n].orders;
            orders.reserved.truncate(kept);
            orders.is_planned = false;
        }
        Ok(())
    }
}
