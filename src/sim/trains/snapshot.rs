//! A simulation's whole state as bytes, and their digest.

use super::input::Drive;
use super::orders::Orders;
use super::track::{Leg, MAX_LEGS, Points};
use super::train::{Design, Train, TrainDesign, ticks};
use super::{MAX_TICK, Simulation, THROW};
use crate::error::{Error, Result};
use crate::math::digest::Digest;
use crate::recipe::trains::{MAX_SPEED, MAX_TRAINS};
use crate::sim::bytes::{Format, Put, Reader, agree, malformed};
use crate::world::World;

const FORMAT: Format = Format { magic: *b"\x89CFS\r\n\x1a\n", version: 1, noun: "snapshot" };
const CHECKSUM: usize = 16;

impl Simulation {
    /// `design` writes what a train is.
    fn write(&self, out: &mut Vec<u8>, design: fn(&Design) -> &[u8]) {
        out.extend(self.world.digest().0);
        out.count(self.rate).count(self.tick).count(self.next_id);
        let is_set =
            |own: &(u64, &Points)| own.1.reversed || (own.1.due >= self.tick && own.1.due > 0);
        let set = (0..).zip(&self.points).filter(is_set);
        out.count(set.clone().count() as u64);
        for (index, points) in set {
            let due = if points.due >= self.tick { points.due } else { 0 };
            out.count(index).count(points.reversed).count(due);
        }
        out.count(self.trains.len() as u64);
        for train in &self.trains {
            train.drive.write(out.count(train.id).block(design(&train.design)));
            out.numbers(&[train.speed, train.moved, train.since_stop]);
            out.count(train.dwell).count(train.doors[0]).count(train.doors[1]);
            out.extend([train.doors_open, train.turns, train.flipped, train.is_held].map(u8::from));
            out.count(train.trail.len() as u64);
            for leg in &train.trail {
                out.count(leg.route as u64).count(leg.backward).numbers(&[leg.from, leg.to]);
            }
        }
        // The world decides whether these follow, so a version 1 world has the bytes that it always had.
        if self.linesides.ways.is_some() {
            out.extend(self.points.iter().map(|points| u8::from(points.wanted)));
            self.trains.iter().for_each(|train| train.orders.write(out));
        }
    }

    /// A digest of all its state, its world's included. Peers compare it tick by tick.
    pub fn digest(&self) -> Digest {
        let mut state = Vec::with_capacity(256);
        self.write(&mut state, |design| &design.digest.0);
        Digest(blake3::derive_key("cutfill simulation", &state))
    }

    /// All its state but its world, for a late joiner or a file. To roll back in one process, a
    /// clone is quicker.
    pub fn snapshot(&self) -> Vec<u8> {
        let mut bytes = FORMAT.head();
        self.write(&mut bytes, |design| design.json.as_bytes());
        let checksum = blake3::hash(&bytes);
        bytes.extend(&checksum.as_bytes()[..CHECKSUM]);
        bytes
    }

    /// The simulation of a snapshot. It has the same digest, and goes on as that one would have.
    ///
    /// # Errors
    /// If it is cut short, altered, of a newer version, or of another world than this.
    pub fn restore(world: &World, snapshot: &[u8]) -> Result<Self> {
        FORMAT.check(snapshot)?;
        let is_whole = |(body, checksum): &(&[u8], &[u8; CHECKSUM])| {
            body.len() >= Format::BYTES && agree(*checksum, blake3::hash(body).as_bytes())
        };
        let Some((body, _)) = snapshot.split_last_chunk().filter(is_whole) else {
            return Err(Error::input("the snapshot", "is cut short, or has been altered"));
        };
        Self::read(world, &mut Reader(&body[Format::BYTES..]))
            .map_err(|error| error.under("the snapshot"))
    }

    fn read(world: &World, from: &mut Reader) -> Result<Self> {
        let digest = Digest(from.array()?);
        if !agree(&digest.0, &world.digest().0) {
            return Err(Error::input(
                "",
                format_args!("is of the world {digest}, and this is {}", world.digest()),
            ));
        }
        let mut own = Self::without_trains(world, from.count()?)?;
        (own.tick, own.next_id) = (from.count()?, from.count()?);
        if own.tick > MAX_TICK {
            return Err(malformed("its tick"));
        }
        for _ in 0..from.count::<u32>()? {
            let (index, points) = (
                from.count::<usize>()?,
                Points { reversed: from.flag()?, due: from.count()?, wanted: false },
            );
            let is_due = points.due <= own.tick + u64::from(ticks(THROW, own.rate));
            *own.points
                .get_mut(index)
                .filter(|_| is_due)
                .ok_or_else(|| malformed("a turnout"))? = points;
        }
        for _ in 0..from.count::<u32>()? {
            let train = own.read_train(from)?;
            let is_next = own.trains.last().is_none_or(|last| last.id < train.id);
            if !is_next || train.id >= own.next_id || own.trains.len() == MAX_TRAINS {
                return Err(malformed("its trains"));
            }
            own.trains.push(train);
        }
        if let Some(ways) = &own.linesides.ways {
            for points in &mut own.points {
                points.wanted = from.flag()?;
            }
            for train in &mut own.trains {
                let counts = [
                    ways.all.len(),
                    2 * own.linesides.crossings.len(),
                    train.design.spec.stations.len(),
                ];
                train.orders = Orders::read(from, counts)?;
            }
        }
        from.finish().map(|()| own)
    }

    fn read_train(&self, from: &mut Reader) -> Result<Train> {
        let (id, TrainDesign(design)) = (from.count()?, TrainDesign::from_json(from.block()?)?);
        let (drive, [speed, moved, since_stop]) = (Drive::read(from)?, from.numbers()?);
        let (dwell, doors) = (from.count()?, [from.count()?, from.count()?]);
        let [doors_open, turns, flipped, is_held] =
            [from.flag()?, from.flag()?, from.flag()?, from.flag()?];
        let mut trail = Vec::new();
        for _ in 0..from.count::<u32>()? {
            let (route, backward, [start, to]) = (from.count()?, from.flag()?, from.numbers()?);
            let leg = Leg { route, backward, from: start, to };
            let [least, most] = leg.span();
            let length = self.world.routes().get(route).map_or(-1.0, |own| own.length());
            if least < 0.0 || least > most || most > length || trail.len() > 3 * MAX_LEGS {
                return Err(malformed("a train's place"));
            }
            trail.push(leg);
        }
        let are_numbers = [speed, moved].iter().all(|own| (0.0..=11.0 * MAX_SPEED).contains(own));
        let are_doors = doors.iter().all(|&own| own <= ticks(design.spec.doors, self.rate));
        if trail.is_empty() || !are_numbers || !are_doors || since_stop < 0.0 {
            return Err(malformed("a train"));
        }
        Ok(Train {
            id,
            design,
            trail,
            drive,
            speed,
            moved,
            since_stop,
            dwell,
            doors,
            doors_open,
            turns,
            flipped,
            is_held,
            orders: Orders::default(),
        })
    }
}
