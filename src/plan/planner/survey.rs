//! What a line would meet at a place: ground, water and other track.

use std::cell::Cell;

use glam::DVec2;

use super::brief::{Brief, Gate, Limit};
use super::calm::Calm;
use super::land::Land;
use super::legs::Legs;
use super::tariff::{Post, Tariff, Zone, most};
use crate::error::Result;
use crate::math::Pair;
use crate::route::culvert::Culvert;
use crate::route::section::Section;
use crate::terrain::water::Waters;

/// How far from the formation's edge the ground is probed, in metres: for its slopes, and for cliffs.
const PROBES: [f32; 2] = [9.0, 32.0];
/// The least metres that open track lies over the water beside it.
const FREEBOARD: f32 = 1.0;
/// What a metre of route over a culvert costs, as a share of a metre of bridge.
const CULVERT_PRICE: f32 = 0.4;
/// Every ban is this many metres wider than the limit that it keeps.
pub const LEEWAY: f32 = 0.3;
/// A road within the first of these metres of another costs at least the second, in metres of open track.
const BESIDE: [f32; 2] = [40.0, 4.0];
/// A plan that crosses on the level keeps within these metres of the other's height, less the leeway.
const ON_THE_LEVEL: f32 = 0.7;
/// Further than any height, in metres.
const FAR: f32 = 4e6;
/// What a metre of line costs in a ban, and for each metre further in, in metres of the dearest structure.
const FINE: f32 = 8.0;
/// What it costs to survey and to price a post, and to look at one body of water from there.
const POST_STEPS: u64 = 60;
const WATER_STEPS: u64 = 10;

pub struct Surveyor<'a> {
    pub brief: &'a Brief<'a>,
    pub tariff: Tariff,
    pub land: Land<'a>,
    /// The strengths of the costs' mask, if there is one.
    pub tolls: Option<Land<'a>>,
    pub waters: Waters<'a>,
    pub calm: Option<Calm<'a>>,
    pub legs: Legs,
    /// The steps that have been done and not yet paid for.
    pub steps: Cell<u64>,
}

/// Posts, and the zones that they refer to.
#[derive(Clone, Default)]
pub struct Stretch {
    pub posts: Vec<Post>,
    pub zones: Vec<Zone>,
}

impl Stretch {
    #[inline(always)]
    pub fn zones_of(&self, post: &Post) -> &[Zone] {
        &self.zones[post.zones[0] as usize..post.zones[1] as usize]
    }

    /// Gives the last post some more.
    pub fn add_zones(&mut self, zones: impl IntoIterator<Item = Zone>) {
        self.zones.extend(zones);
        self.posts.last_mut().into_iter().for_each(|post| post.zones[1] = self.zones.len() as u32);
    }
}

impl Surveyor<'_> {
    /// Notes some steps, which the next payment includes.
    #[inline(always)]
    pub fn count(&self, steps: u64) {
        self.steps.set(self.steps.get() + steps);
    }

    pub fn pay(&self, steps: u64) -> Result<()> {
        self.land.ground.budget.spend(steps + self.steps.take())
    }

    pub fn report(&self, share: f64) {
        self.brief.report(self.land.ground.budget, share);
    }

    /// As [`Fences::breach`](super::fences::Fences::breach).
    pub fn breach(&self, line: [DVec2; 2], margin: f64) -> Option<(f64, Limit)> {
        let counts = self.land.ground.budget.counts();
        let steps = if counts { self.brief.fences.steps(line, margin) } else { 0 };
        self.pay(steps).ok().and_then(|()| self.brief.fences.breach(line, margin))
    }

    /// Adds the post of a `length` of line about a place, where it has the distance `s`.
    #[inline]
    pub fn add(&mut self, at: DVec2, heading: DVec2, length: f32, s: f32, out: &mut Stretch) {
        let (ground, tariff) = (self.land.at(at)[0], &self.tariff);
        let [mut near, mut far] = [[0.0; 2]; 2];
        for (rises, probe) in [(&mut near, PROBES[0]), (&mut far, PROBES[1])] {
            let aside = heading.perp() * f64::from(tariff.half_width + probe);
            *rises = [self.land.at(at - aside)[0] - ground, self.land.at(at + aside)[0] - ground];
        }
        let sides = near.both(|rise| rise / (tariff.half_width + PROBES[0]));
        let beyond = |rise: f32, slope: f32| most(rise - slope * PROBES[1], 0.0) * PROBES[1];
        let excess = [
            beyond(most(far[0], far[1]), tariff.rises[0]),
            beyond(most(-far[0], -far[1]), tariff.rises[1]),
        ];
        let mut post = tariff.post(at, length, ground, sides, excess);
        post.toll = self.toll(at);
        (post.s, post.zones[0]) = (s, out.zones.len() as u32);
        self.zones(&post, &mut out.zones);
        post.zones[1] = out.zones.len() as u32;
        out.posts.push(post);
    }

    /// What the costs' mask adds to a metre of line at a place.
    #[inline(always)]
    pub fn toll(&mut self, at: DVec2) -> f32 {
        let Some(tolls) = &mut self.tolls else { return 0.0 };
        tolls.set_step(self.land.step());
        tolls.at(at)[0] * self.tariff.toll
    }

    /// Adds those of a post.
    #[inline(always)]
    pub fn zones(&self, post: &Post, out: &mut Vec<Zone>) {
        self.count(POST_STEPS);
        if !(self.waters.is_empty() && self.legs.is_empty()) {
            self.add_zones(post, out);
        }
    }

    fn add_zones(&self, post: &Post, out: &mut Vec<Zone>) {
        let (tariff, spec, half) = (&self.tariff, self.brief.spec, 0.5 * post.length);
        let fine = FINE * tariff.dearest() * post.length;
        let ban = |[low, high]: [f32; 2], limit| Zone {
            span: [low - LEEWAY, high + LEEWAY],
            cost: fine,
            slope: fine,
            ban: Some(limit),
        };
        let built =
            |span, cost: f32| Zone { span, cost: cost * post.length, slope: 0.0, ban: None };
        self.count(self.waters.work() * WATER_STEPS);
        for body in &self.waters.0 {
            let under = post.ground - most(tariff.thresholds[0], spec.tunnel.cover as f32);
            let range = f64::from(half + tariff.half_width);
            let known = self.calm.as_ref().and_then(|calm| calm.water(body, post.at, range));
            if let Some(stream) =
                known.map_or_else(|| body.stream(post.at.into(), range), |own| own.1)
            {
                let (over, price) = match stream.width > spec.bridge.culvert {
                    true => (self.brief.plan.clearance, tariff.bridge),
                    false => (
                        Culvert::headroom(stream.width) + spec.formation.depth,
                        CULVERT_PRICE * tariff.bridge,
                    ),
                };
                let (level, over) = (stream.level as f32, (stream.level + over) as f32);
                out.push(ban(
                    [under.min(level - spec.tunnel.cover as f32), over],
                    Limit::Clearance,
                ));
                out.push(built([level, FAR], price));
            }
            let level = known
                .map(|own| own.0)
                .or_else(|| body.beside(post.at.into(), half.into()).map(|[level, _]| level));
            let Some(level) = level else { continue };
            let is_over_course = body.course().is_some_and(|river| {
                let placed = river.place(post.at.x, post.at.y);
                DVec2::new(placed.offset, placed.beyond).length()
                    < f64::from(half + tariff.half_width)
                    && body.needs_bridge(&placed, |at| self.land.ground.height(at))
            });
            let level = level as f32;
            let is_crossed = level > post.ground || is_over_course;
            let over =
                level + if is_crossed { self.brief.plan.clearance as f32 } else { FREEBOARD };
            out.extend((under < over).then(|| ban([under, over], Limit::Clearance)));
            out.extend(is_crossed.then(|| built([level, FAR], tariff.bridge)));
        }
        for (apart, mark) in (!self.legs.is_empty())
            .then(|| self.legs.near(post.at, post.s, &self.steps))
            .into_iter()
            .flatten()
        {
            let gap = apart - half - mark.near;
            if mark.is_shunned && apart < BESIDE[0] {
                out.push(built([-FAR, FAR], BESIDE[1]));
            }
            if gap < 0.0 && mark.is_crossable && mark.section == Section::Open {
                let band =
                    |way: f32| [ON_THE_LEVEL, mark.headroom].both(|by| mark.height + way * by);
                let ([low, high], [top, bottom]) = (band(1.0), band(-1.0));
                out.extend([
                    ban([bottom, top], Limit::Headroom),
                    ban([low, high], Limit::Headroom),
                ]);
                // It would otherwise be free to run along the other's formation.
                out.push(built([-FAR, FAR], 0.5 * tariff.bridge));
            } else if gap < 0.0 {
                out.push(ban(
                    [mark.height - mark.headroom, mark.height + mark.headroom],
                    Limit::Headroom,
                ));
            }
            // The lower one's cutting would undermine the higher.
            let safe = (most(gap - mark.wider, 0.0) + 1.0) * tariff.rises[0];
            if mark.section == Section::Open || (gap < 0.0 && mark.section == Section::Bridge) {
                out.push(built([mark.height + safe, FAR], tariff.bridge));
            }
            if mark.section == Section::Open {
                out.push(built([-FAR, mark.height - safe], tariff.tunnel));
            }
        }
    }

    /// The zones that lead a line into a gate's heights, or within `least` of their middle.
    pub fn lead_to(&self, gate: &Gate, least: f32) -> [Zone; 2] {
        let [low, high] = gate.heights.both(|own| own as f32);
        let more = most(least - 0.5 * (high - low), 0.0);
        let slope = FINE * self.tariff.dearest() / self.brief.standards.grade as f32;
        [[-2.0 * FAR, low - more], [high + more, 2.0 * FAR]].both(|span| Zone {
            span,
            cost: 0.0,
            slope,
            ban: None,
        })
    }

    /// What would carry the line at a post.
    pub fn section(&self, post: &Post) -> Section {
        match post.ground - post.height {
            depth if depth >= self.tariff.thresholds[0] + 1.0 => Section::Tunnel,
            depth if -depth >= self.tariff.thresholds[1] + 1.0 => Section::Bridge,
            _ => Section::Open,
        }
    }
}
