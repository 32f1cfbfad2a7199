//! Between distance and chainage, which starts anywhere and may jump.

use super::spec::{At, ChainageSpec, Distance};
use crate::error::{Error, Result};
use crate::math::Lanes;

/// In metres: a rounded chainage may lie this far past its zone.
const ROUNDING: f64 = 0.001;
const MAX_BREAKS: usize = 1000;

#[derive(Debug)]
pub struct Chainage {
    /// The distance and the chainage at which each zone starts, and 1 or −1 for the way that it counts.
    zones: Vec<[f64; 3]>,
    length: f64,
    /// The distances of a plan's points.
    pub via: Vec<f64>,
}

impl Chainage {
    pub fn new(spec: &ChainageSpec, via: &[f64], length: f64) -> Result<Self> {
        if spec.breaks.len() > MAX_BREAKS {
            return Err(Error::limit("breaks", format_args!("are over the limit of {MAX_BREAKS}")));
        }
        let way = |is_decreasing: bool| if is_decreasing { -1.0 } else { 1.0 };
        let mut zones = vec![[0.0, spec.start, way(spec.decreasing)]];
        for (n, jump) in spec.breaks.iter().enumerate() {
            let [from, first, sign] = zones[n];
            let s = from + sign * (jump.back - first);
            if s <= from || s > length + ROUNDING {
                let last = first + sign * (length - from);
                let cause = format_args!("{} is not between {first} and {last:.3}", jump.back);
                return Err(Error::input(format_args!("breaks[{n}].back"), cause));
            }
            zones.push([s, jump.ahead, way(jump.decreasing)]);
        }
        Ok(Self { zones, length, via: via.to_vec() })
    }

    /// At a break, the chainage ahead.
    pub fn at(&self, s: f64) -> f64 {
        let [from, first, sign] = self.zones[self.zones[1..].partition_point(|zone| zone[0] <= s)];
        first + sign * (s - from)
    }

    /// Every distance that has a chainage, in order.
    pub fn distances(&self, chainage: f64) -> Vec<f64> {
        let ends = self.zones[1..].iter().map(|zone| zone[0]).chain([self.length]);
        let within = |(&[from, first, sign], to): (&[f64; 3], f64)| {
            let s = from + sign * (chainage - first);
            (from - ROUNDING <= s && s <= to + ROUNDING).then(|| s.at_least(from).at_most(to))
        };
        let mut all: Vec<_> = self.zones.iter().zip(ends).filter_map(within).collect();
        all.dedup_by(|later, earlier| *later - *earlier <= 2.0 * ROUNDING);
        all
    }

    /// The one distance of a place, which may be beyond either end.
    pub fn locate(&self, at: At) -> Result<f64> {
        let chainage = match at {
            At::Distance(distance) => return distance.along(&self.via),
            At::Chainage(chainage) => chainage,
        };
        let ([_, start, way], [from, first, sign]) =
            (self.zones[0], self.zones[self.zones.len() - 1]);
        let [before, after] = [way * (chainage - start), sign * (chainage - first)];
        let cause = match self.distances(chainage)[..] {
            _ if self.zones.len() == 1 => return Ok(before),
            [s] => return Ok(s),
            [] if before < 0.0 => return Ok(before),
            [] if after > 0.0 => return Ok(from + after),
            [] => "a break skips it".to_owned(),
            [a, b, ..] => format!("a break repeats it; give {{ \"s\": {a} }} or {{ \"s\": {b} }}"),
        };
        Err(Error::input("", format_args!("chainage {chainage}: {cause}")))
    }
}

impl Distance {
    /// From the start of a route whose points have the distances `via`.
    pub fn along(&self, via: &[f64]) -> Result<f64> {
        let refused = |n| match via.len() {
            0 => Error::input("via", "only a route with a `plan` has such points"),
            count => Error::input(
                "via",
                format_args!("{n} is past the route's {count} points, counted from 0"),
            ),
        };
        match self.via {
            Some(n) => Ok(via.get(n as usize).ok_or_else(|| refused(n))? + self.s.unwrap_or(0.0)),
            None => self.s.ok_or_else(|| Error::input("s", "is missing; give it, or `via`")),
        }
    }
}
