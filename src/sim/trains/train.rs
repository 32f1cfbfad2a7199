//! One train: what it is, and the track that it lies on.

use std::sync::Arc;

use serde_json::Value;

use super::input::Drive;
use super::orders::Orders;
use super::track::Leg;
use crate::error::Result;
use crate::math::Lanes;
use crate::math::digest::Digest;
use crate::recipe::digest::{digest, drop_defaults};
use crate::recipe::trains::TrainSpec;
use crate::recipe::validate::validate;
use crate::recipe::{Limits, json, rules};
use crate::route::line::network::TrackPlace;
use crate::typed::typed;
use crate::untyped::untyped;

/// A train to add: the JSON of an entry in a recipe's `trains`, checked. Clones share their data.
#[derive(Clone, Debug)]
pub struct TrainDesign(pub(super) Arc<Design>);

#[derive(Debug)]
pub struct Design {
    pub spec: TrainSpec,
    pub length: f64,
    /// Without the keys that are at their defaults.
    pub json: String,
    pub digest: Digest,
}

impl TrainDesign {
    /// Reads JSON in UTF-8 or UTF-16.
    ///
    /// # Errors
    /// If it is not a valid train.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self> {
        Limits::HIGHEST.check_bytes(json.as_ref().len())?;
        Self::from_tree(json::parse(json.as_ref())?).map_err(|error| error.or_at("the train"))
    }

    pub(super) fn from_tree(mut tree: Value) -> Result<Self> {
        validate(&mut tree, &rules::TRAINS)?;
        let spec: TrainSpec = typed(&tree)?;
        spec.check()?;
        Ok(Self::new(spec))
    }

    pub(super) fn new(spec: TrainSpec) -> Self {
        let mut tree = untyped(&spec);
        let digest = digest(tree.clone(), &rules::TRAINS);
        drop_defaults(&mut tree, &rules::TRAINS);
        Self(Arc::new(Design { length: spec.length(), spec, json: tree.to_string(), digest }))
    }

    /// Its JSON, on one line.
    pub fn to_json(&self) -> &str {
        &self.0.json
    }
}

#[derive(Clone, Debug)]
pub struct Train {
    pub id: u32,
    pub design: Arc<Design>,
    /// The path that its front has taken: at least all under it, now and a tick ago.
    pub trail: Vec<Leg>,
    pub drive: Drive,
    pub speed: f64,
    /// The metres that it went in the last tick.
    pub moved: f64,
    /// The metres since it stood at a stop, up to its length.
    pub since_stop: f64,
    /// The ticks that it still dwells.
    pub dwell: u32,
    /// How many ticks' worth its doors are open, and were a tick ago.
    pub doors: [u32; 2],
    pub doors_open: bool,
    /// Whether it reverses once it has dwelt.
    pub turns: bool,
    /// Whether its last car leads.
    pub flipped: bool,
    /// Whether it has been said that a signal holds it.
    pub is_held: bool,
    pub orders: Orders,
}

impl Train {
    pub fn new(id: u32, design: Arc<Design>, trail: Vec<Leg>) -> Self {
        Self {
            id,
            since_stop: design.length,
            design,
            trail,
            drive: Drive::Automatic { pace: 1.0 },
            speed: 0.0,
            moved: 0.0,
            dwell: 0,
            doors: [0; 2],
            doors_open: false,
            turns: false,
            flipped: false,
            is_held: false,
            orders: Orders::default(),
        }
    }

    pub fn name(&self) -> String {
        self.design.spec.name.clone().unwrap_or_else(|| format!("train#{}", u64::from(self.id) + 1))
    }

    /// The place on its path that lies some metres behind its front.
    #[inline]
    pub fn behind(&self, mut metres: f64) -> TrackPlace {
        for leg in self.trail[1..].iter().rev() {
            if metres <= leg.length() {
                return leg.place((leg.to - metres).greater(leg.from));
            }
            metres -= leg.length();
        }
        let first = &self.trail[0];
        first.place((first.to - metres).greater(first.from))
    }

    /// The legs that it stands on, from its front to its tail.
    pub fn under(&self) -> impl Iterator<Item = Leg> {
        self.trail.iter().rev().scan(self.design.length, |left, leg| {
            let own =
                (*left > 0.0).then(|| Leg { from: (leg.to - *left).greater(leg.from), ..*leg });
            *left -= leg.length();
            own
        })
    }

    /// Its front goes on along `leg`.
    #[inline]
    pub fn extend(&mut self, leg: Leg) {
        match self.trail.last_mut() {
            Some(last)
                if (last.route, last.backward, last.to) == (leg.route, leg.backward, leg.from) =>
            {
                last.to = leg.to;
            }
            _ => self.trail.push(leg),
        }
    }

    /// Drops the legs that it had left a tick ago.
    #[inline]
    pub fn trim(&mut self) {
        let mut left = self.design.length + self.moved;
        let is_last = |leg: &Leg| {
            left -= leg.length();
            left < 0.0
        };
        if let Some(first) = self.trail.iter().rposition(is_last).filter(|&first| first > 0) {
            self.trail.drain(..first);
        }
    }

    pub fn reverse(&mut self) {
        self.trail = self.under().map(|leg| leg.reversed()).collect();
        (self.flipped, self.turns, self.is_held, self.moved) = (!self.flipped, false, false, 0.0);
        self.orders.release();
    }
}

/// The ticks that last at least so many seconds. A rounding over a whole number does not count.
pub fn ticks(seconds: f64, rate: u32) -> u32 {
    -(1e-6 - seconds * f64::from(rate)).floor() as u32
}
