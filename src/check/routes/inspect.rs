//! Walks along a route, and holds each cross-section against the ground and the other legs.

use super::Extreme;
use super::finding::{Fault, Finding};
use crate::error::Result;
use crate::math::Lanes;
use crate::plan::stations::{FINDING, SPACING, Stations};
use crate::route::curve::Pose;
use crate::route::section::Section;
use crate::route::spec::Style;
use crate::world::World;

/// The most metres between cross-sections.
const STEP: f64 = 0.5;
/// Where each is probed, in half widths from the middle, which comes first.
const ACROSS: [f64; 5] = [0.0, -0.98, -0.5, 0.5, 0.98];
/// The cross-sections whose ground is sampled together.
const BATCH: usize = 256;

/// Whether `value` is over `limit` by more than rounding: a route laid right at its limit is fine.
pub fn exceeds(value: f64, limit: f64) -> bool {
    value > limit + 1e-9 * (1.0 + limit)
}

/// A route's findings, and its least cover.
pub fn inspect(
    world: &World,
    stations: &Stations,
    index: usize,
) -> Result<(Vec<Finding>, Option<Extreme>)> {
    let route = &world.routes()[index];
    let count = (route.length() / STEP) as usize + 1;
    let (step, half_width) = (route.length() / count as f64, 0.5 * route.spec().formation.width);
    let mut walk = Walk {
        world,
        stations,
        index,
        step,
        findings: Vec::new(),
        going_on: Vec::new(),
        cover: None,
    };
    for first in (0..count).step_by(BATCH) {
        let distances = (first..count.min(first + BATCH)).map(|n| (n as f64 + 0.5) * step);
        let poses: Vec<_> = distances.map(|s| (s, route.curve().pose(s))).collect();
        let across = |(_, pose): &(f64, Pose)| ACROSS.map(|share| pose.beside(share * half_width));
        let places: Vec<_> = poses.iter().flat_map(across).collect();
        let heights = world.probe().heights(&places)?;
        let meetings = route.fixtures().meetings.len() as u64;
        world
            .budget()
            .spend_on(poses.len(), 500 + 10 * u64::from(world.probe().work) + meetings)?;
        poses
            .iter()
            .zip(heights.as_chunks().0)
            .for_each(|((s, pose), ground)| walk.cross_section(*s, pose, ground));
    }
    Ok((walk.findings, walk.cover))
}

struct Walk<'a> {
    world: &'a World,
    stations: &'a Stations,
    index: usize,
    step: f64,
    findings: Vec<Finding>,
    /// The findings that reach the last cross-section, or this one.
    going_on: Vec<usize>,
    cover: Option<Extreme>,
}

impl Walk<'_> {
    fn cross_section(&mut self, s: f64, pose: &Pose, ground: &[f64; ACROSS.len()]) {
        self.going_on.retain(|&n| self.findings[n].to > s - self.step);
        let route = &self.world.routes()[self.index];
        let (spec, y, section) = (route.spec(), pose.position.y, route.section_at(s));
        let limits = spec.all_limits();
        if section == Section::Tunnel {
            let value = ground[0] - y;
            if self.cover.is_none_or(|least| value < least.value) {
                self.cover = Some(Extreme { value, s });
            }
            if value < spec.tunnel.cover - limits.ground {
                self.note(Fault::ThinCover, None, s, value);
            }
        } else {
            let tilt = pose.cross_slope() * 0.5 * spec.formation.width;
            // A route without earthworks is not meant to lie on the ground.
            let rests = section == Section::Open && spec.earthworks.style != Style::None;
            let sag = self.world.passages().sag(self.index, s);
            for (share, ground) in ACROSS.iter().zip(ground) {
                let above = ground - (y - spec.formation.depth + tilt * share);
                if above > limits.ground {
                    self.note(Fault::GroundAbove, None, s, above);
                } else if rests && -above > limits.ground + sag {
                    self.note(Fault::Unsupported, None, s, -above);
                }
            }
            if let Some(water) = self.world.waters().over(pose.beside(0.0), || ground[0].greater(y))
            {
                self.note(Fault::Flooded, None, s, water.level - y);
            }
        }
        if limits.max_grade.is_some_and(|most| exceeds(pose.grade.abs(), most)) {
            self.note(Fault::Grade, None, s, pose.grade.abs());
        }
        if limits.min_radius.is_some_and(|least| exceeds(least * pose.curvature.abs(), 1.0)) {
            self.note(Fault::Radius, None, s, 1.0 / pose.curvature.abs());
        }
        self.other_legs(s, pose);
    }

    /// Of two routes' limits, the more lenient count. Tracks may be close where they meet.
    fn other_legs(&mut self, s: f64, pose: &Pose) {
        let (routes, stations, [x, z]) = (self.world.routes(), self.stations, pose.beside(0.0));
        let own = routes[self.index].spec().limits;
        let (budget, near) =
            (self.world.budget(), stations.near([x, z], own.spacing + SPACING, routes.len()));
        for [other, n] in near.take_while(|_| budget.allows(2 * FINDING)) {
            let (line, limits) = (stations.line(other), routes[other].spec().limits);
            let (station, spacing) = (&line.stations[n], own.spacing.lesser(limits.spacing));
            let apart = station.distance([x, z]);
            if apart > spacing + SPACING
                || (other == self.index && !line.on_two_legs([s, line.s(n)], apart))
            {
                continue;
            }
            let meets = |route: usize| {
                let mut meetings = routes[route].fixtures().meetings.iter();
                meetings.any(|&(place, reach)| place.distance(pose.position) < reach)
            };
            let meetings = routes[self.index].fixtures().meetings.len() + self.going_on.len();
            budget.allows(300 + 8 * meetings as u64);
            let is_at_junction = self.world.passages().joins(self.index, s, 2.0 * spacing, other);
            if other != self.index && (is_at_junction || (meets(self.index) && meets(other))) {
                continue;
            }
            let ahead =
                (x - station.at[0]) * station.heading[0] + (z - station.at[1]) * station.heading[1];
            let (curve, half) = (routes[other].curve(), 0.5 * line.step);
            let there = curve.position_at(line.s(n) + ahead.at_least(-half).at_most(half));
            let away = there - pose.position;
            let in_plan = (away.x.squared() + away.z.squared()).sqrt();
            if exceeds(spacing, in_plan)
                && exceeds(own.headroom.lesser(limits.headroom), away.y.abs())
            {
                self.note(Fault::TooClose, Some(other), s, away.length());
            }
        }
    }

    fn note(&mut self, fault: Fault, other: Option<usize>, s: f64, value: f64) {
        let (from, to) = (s - 0.5 * self.step, s + 0.5 * self.step);
        let same = |found: &Finding| {
            found.fault == fault && found.other.as_ref().map(|other| other.0) == other
        };
        if let Some(&n) = self.going_on.iter().find(|&&n| same(&self.findings[n])) {
            return self.findings[n].extend(from, to, s, value);
        }
        let other = other.map(|other| (other, self.world.routes()[other].name().to_owned()));
        self.going_on.push(self.findings.len());
        self.findings.push(Finding { from, to, other, ..Finding::at(fault, s, value) });
    }
}
