//! Things at intervals along routes.

use std::ops::Range;

use glam::{DVec3, Vec3Swizzles};

use super::surroundings::obstructs;
use super::{Placement, rotation};
use crate::error::Result;
use crate::math::hash::draw;
use crate::math::{Lanes, Rect};
use crate::route::Route;
use crate::route::fittings::{AlongSpec, SLEEPER, TrackStyle};
use crate::route::junctions::arm::abreast;
use crate::route::line::spec::Side;
use crate::route::section::Section;
use crate::world::World;
use crate::world::blocks::Blocks;

/// The furthest that a thing lies from its route, in metres.
const FURTHEST: f64 = 201.0;
/// In metres: how far from a portal things stand, at least.
const FROM_PORTAL: f64 = 6.0;
/// Nothing stands on ground that is over these metres above or below the formation.
const OFF_LEVEL: f64 = 4.0;
/// The radius and the height that a standing thing is given room for, at a scale of 1, in metres.
const ROOM: [f64; 2] = [0.6, 10.0];

/// From the middle of a sleeper to its end, at standard gauge, in metres.
const SLEEPER_REACH: f64 = 1.31;

/// What a stand costs, beside its ground and the track near it.
const STAND_STEPS: u64 = 400;

/// One entry of a route's `along`. Its things are numbered from the route's start.
pub struct Row<'a> {
    pub world: &'a World,
    pub blocks: &'a Blocks,
    pub route: &'a Route,
    /// Its route's index.
    pub index: usize,
    pub spec: &'a AlongSpec,
}

/// Where a thing is, and its own x and y.
pub struct Stand {
    pub position: DVec3,
    pub right: DVec3,
    pub up: DVec3,
}

impl Row<'_> {
    fn count_round(&self) -> Option<f64> {
        self.route
            .is_closed()
            .then(|| (self.route.length() / self.spec.every + 0.5).floor().at_least(1.0))
    }

    pub fn every(&self) -> f64 {
        self.count_round().map_or(self.spec.every, |count| self.route.length() / count)
    }

    /// The numbers of the things from one distance up to another.
    pub fn numbers(&self, span: [f64; 2]) -> Range<i64> {
        // A loop's two ends must agree on the thing between them, however their distances round.
        let first = |s: f64| (s / self.every() - self.spec.phase - 1e-6).ceil() as i64;
        first(span[0])..first(span[1])
    }

    /// Pays for finding the stands between two distances.
    pub fn pay(&self, span: [f64; 2]) -> Result<()> {
        let fixtures = self.route.fixtures();
        let each = STAND_STEPS + 2 * (fixtures.turnouts.len() + fixtures.platforms.len()) as u64;
        self.world.budget().spend_on(self.numbers(span).count() + 1, each)
    }

    fn wrapped(&self, number: i64) -> i64 {
        self.count_round().map_or(number, |count| number.rem_euclid(count as i64))
    }

    pub fn distance(&self, number: i64) -> f64 {
        (number as f64 + self.spec.phase) * self.every()
    }

    /// Whether any tunnel lies between two distances.
    pub fn meets_tunnel(&self, [from, to]: [f64; 2]) -> bool {
        let (stretches, length) = (self.route.sections(), self.route.length());
        let turns: &[f64] = if self.route.is_closed() { &[0.0, -length, length] } else { &[0.0] };
        turns.iter().any(|turn| {
            let after = &stretches[stretches.partition_point(|own| own.to <= from + turn)..];
            after
                .iter()
                .take_while(|own| own.from < to + turn)
                .any(|own| own.section == Section::Tunnel)
        })
    }

    /// Whether a sleeper there would lie across those of an earlier track.
    fn is_on_diamond(&self, s: f64) -> bool {
        let (pose, reach) = (self.route.curve().pose(s), SLEEPER_REACH * self.spec.scale);
        let members = self
            .world
            .passages()
            .near(self.index, s, 0.0)
            .iter()
            .flat_map(|own| &self.world.junctions()[own.junction].routes);
        members
            .filter(|own| own.0 < self.index)
            .map(|own| (&self.world.routes()[own.0], own.1))
            .any(|(other, at)| {
                let [left, right] = [-reach, reach]
                    .map(|offset| abreast(other.curve(), at, pose.beside(offset).into()).1[2]);
                let theirs = SLEEPER_REACH * other.fittings().rail.scale;
                other.spec().track.style == TrackStyle::Rail
                    && left.lesser(right) < theirs
                    && left.greater(right) > -theirs
            })
    }

    /// `None` if it is left out.
    pub fn stand(&self, number: i64) -> Option<Stand> {
        let (spec, curve, s) = (self.spec, self.route.curve(), self.distance(self.wrapped(number)));
        let s = (self.route.is_closed() || (0.0..=self.route.length()).contains(&s))
            .then(|| curve.hold(s))?;
        let (pose, section) = (curve.pose(s), self.route.section_at(s));
        if !spec.sections.contains(&section) {
            return None;
        }
        let holds = |[from, to]: [f64; 2]| from <= s && s <= to;
        if !spec.standing {
            let is_sleeper = spec.model == SLEEPER;
            let is_on_turnout = || self.route.fixtures().turnouts.iter().any(|own| holds(own.0));
            if is_sleeper && (is_on_turnout() || self.is_on_diamond(s)) {
                return None;
            }
            let seat = if is_sleeper { self.route.fittings().rail.sleepers } else { 0.0 };
            let position = pose.lifted().place(spec.offset, spec.height + seat);
            return Some(Stand { position, right: pose.right, up: pose.up });
        }
        let ([x, z], [width, depth]) = (pose.beside(spec.offset), self.route.formation());
        let on = spec.offset.at_least(-0.5 * width).at_most(0.5 * width);
        let formation = pose.position.y - depth + pose.cross_slope() * on;
        let y = match section {
            Section::Bridge => (on == spec.offset).then_some(formation)?,
            _ => self.world.probe().height([x, z]),
        };
        let [radius, tall] = ROOM.map(|size| size * spec.scale);
        let is_there = |&(span, side): &(_, Side)| side == Side::of(spec.offset) && holds(span);
        let is_left_out = self.route.fixtures().platforms.iter().any(is_there)
            || !self.world.passages().near(self.index, s, radius).is_empty()
            || (y - formation).abs() > OFF_LEVEL
            || self.meets_tunnel([s - FROM_PORTAL, s + FROM_PORTAL])
            || obstructs(self.world, self.blocks, [x, z], radius, [y, y + tall]);
        let right = DVec3::new(-pose.heading[1], 0.0, pose.heading[0])
            * if spec.offset < 0.0 { -1.0 } else { 1.0 };
        (!is_left_out).then_some(Stand {
            position: DVec3::new(x, y + spec.height, z),
            right,
            up: DVec3::Y,
        })
    }
}

pub fn along(
    world: &World,
    area: Rect,
    add: &mut impl FnMut(Placement) -> Result<()>,
) -> Result<()> {
    let (blocks, catalogue) = (world.blocks()?, world.recipe().catalogue());
    for block in blocks.in_order(area.grown(FURTHEST)) {
        let route = &world.routes()[block.route];
        world.budget().spend_on(1 + route.fittings().along.len(), 20)?;
        for (spec, group) in route.fittings().along.iter().zip(catalogue.first_along[block.route]..)
        {
            if !block.rect.grown(spec.offset.abs() + spec.height.abs()).touches(&area) {
                continue;
            }
            let (row, model) = (
                Row { world, blocks, route, index: block.route, spec },
                catalogue.index(&spec.model),
            );
            row.pay(block.span)?;
            for number in row.numbers(block.span) {
                let Some(Stand { position, right, up }) = row.stand(number) else { continue };
                if area.owns(position.xz().into()) {
                    let id = row.wrapped(number) as u64;
                    let (rotation, variant) = (rotation(right, up), draw(world.seed(), id as u32));
                    add(Placement {
                        position: position.into(),
                        rotation,
                        scale: spec.scale,
                        id,
                        group,
                        model,
                        variant,
                    })?;
                }
            }
        }
    }
    Ok(())
}
