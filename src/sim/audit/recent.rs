//! Where the ground has changed lately. There, a client may have either world.

use std::collections::VecDeque;

use glam::{DVec3, Vec3Swizzles};

use crate::math::{Lanes, Rect};
use crate::world::World;

/// In metres: the slack where the ground has changed by an amount that is not known.
const ANY_SHIFT: f64 = 1e7;
/// The seconds for which a change is remembered after its latency, for sightings that come late.
const REMEMBERED: f64 = 10.0;
/// The most places of changes that are remembered. Beyond that, the oldest two become one.
const MAX_PLACES: usize = 4096;

/// Where the ground changed, and by how many metres at most.
#[derive(Clone, Copy, Debug)]
struct Place {
    time: f64,
    area: Rect,
    shift: f64,
}

/// By time.
#[derive(Debug, Default)]
pub struct Recent(VecDeque<Place>);

impl Recent {
    /// Notes that `world` has taken the place of `old`.
    pub fn note(&mut self, old: &World, world: &World, time: f64, latency: f64) {
        let everywhere = [Rect::around([0.0; 2], f64::MAX)];
        let (areas, shift) = match world.since(old) {
            Some(own) if world.height_range() == old.height_range() => (&own.areas[..], own.shift),
            _ => (&everywhere[..], None),
        };
        let time = self.0.back().map_or(time, |last| time.greater(last.time));
        let stale = self.0.partition_point(|own| own.time < time - latency - REMEMBERED);
        self.0.drain(..stale);
        for &area in areas {
            self.0.push_back(Place { time, area, shift: shift.unwrap_or(ANY_SHIFT) });
            if self.0.len() > MAX_PLACES
                && let Some(first) = self.0.pop_front()
            {
                let next = &mut self.0[0];
                (next.area, next.shift) = (next.area.union(first.area), next.shift + first.shift);
            }
        }
    }

    /// By how many metres the ground within `near` of a point may have moved since a time.
    #[inline]
    pub fn shift(&self, point: DVec3, near: f64, since: f64) -> f64 {
        let around = Rect::around(point.xz().into(), near);
        let lately = self.0.iter().rev().take_while(|own| own.time >= since);
        lately.filter(|own| own.area.touches(&around)).fold(0.0, |sum, own| sum + own.shift)
    }

    /// What that costs.
    #[inline]
    pub fn steps(&self, since: f64) -> u64 {
        4 * (self.0.len() - self.0.partition_point(|own| own.time < since)) as u64
    }
}
