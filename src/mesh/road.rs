//! A road's lanes, shoulders, painted lines and barriers.

use glam::{DVec2, DVec3};

use super::builder::Builder;
use super::worksite::{Site, Work};
use crate::error::Result;
use crate::math::{Lanes, even};
use crate::place::surroundings::obstructs;
use crate::route::Route;
use crate::route::divide::{DIVIDING, Ring, divide};
use crate::route::fittings::Srgb;
use crate::route::junctions::{JunctionKind, Passage};
use crate::route::road::SURFACE;
use crate::route::section::Section;
use crate::world::bores::CHORD_TOLERANCE;

const ASPHALT: Srgb = [72, 72, 76];
const GRAVEL: Srgb = [164, 148, 122];
const SHOULDER: Srgb = [128, 122, 112];
const PANELS: Srgb = [150, 148, 142];
pub const PAINT: Srgb = [228, 228, 222];
const BARRIER: Srgb = [176, 180, 184];
/// In metres: how far a shoulder falls, and how far the bed goes into the formation.
const CROSSFALL: f64 = 0.03;
const BEDDED: f64 = 0.24;
/// A line's width and its height over the road, and the length of a dash and of the gap after it, in metres.
pub const LINE: [f64; 2] = [0.12, 0.012];
const DASHES: [f64; 2] = [3.0, 5.0];
/// How far a ramp leads down from a road's end, for each metre of its height.
const RAMP: f64 = 3.0;
/// In metres: the distance between a barrier's posts, its height, and how far beside the formation it looks down.
const POSTS: f64 = 4.0;
const HEIGHT: f64 = 0.72;
const BESIDE: f64 = 4.0;

/// The right half of a road's cross-section: the edge of its lanes, the edge of its shoulder, and its foot.
pub fn half_section(route: &Route, sag: f64) -> [DVec2; 3] {
    let ([width, depth], edge) = (route.formation(), route.fittings().road.edge);
    let foot = 0.49 * width;
    let shoulder = (foot - 0.5 * depth).greater(0.5 * (edge + foot));
    [[edge, SURFACE], [shoulder, SURFACE - CROSSFALL], [foot, -depth - sag - BEDDED]]
        .map(DVec2::from)
}

/// Those of its lanes and of its shoulders.
pub fn colours(route: &Route) -> [Srgb; 2] {
    if route.fittings().road.spec.paved { [ASPHALT, SHOULDER] } else { [GRAVEL, SHOULDER] }
}

/// What is left of a `span` without some `gaps`, which are in order.
pub fn without([mut from, to]: [f64; 2], gaps: impl Iterator<Item = [f64; 2]>) -> Vec<[f64; 2]> {
    let mut left = Vec::new();
    for [start, end] in gaps.chain([[to; 2]]) {
        left.extend((start.lesser(to) - from > 1e-6).then_some([from, start.lesser(to)]));
        from = from.greater(end);
    }
    left
}

impl<'a> Site<'a> {
    /// The junctions that reach within some metres of the block.
    pub fn passages(&self, range: f64) -> &'a [Passage] {
        self.world
            .passages()
            .on(self.block.route, [self.block.span[0] - range, self.block.span[1] + range])
    }

    pub fn kind_of(&self, passage: &Passage) -> JunctionKind {
        self.world.junctions()[passage.junction].kind
    }

    /// The block's own rings, or those of a part of it.
    pub fn rings_of(&self, span: [f64; 2]) -> Result<Vec<Ring>> {
        if span == self.block.span {
            return Ok(self.rings.clone());
        }
        self.world.budget().spend((DIVIDING * (span[1] - span[0] + 1.0)) as u64)?;
        let [width, depth] = self.route.formation();
        divide(self.route.curve(), span, [0.5 * width, depth.at_least(2.0)], CHORD_TOLERANCE)
    }

    pub fn road(&mut self) -> Result<()> {
        let (passages, [lanes, shoulders]) = (self.passages(0.0), colours(self.route));
        let sag = passages.iter().map(|own| own.sag).fold(0.0, f64::greater);
        let right = half_section(self.route, sag).map(|at| at - DVec2::Y * self.sunk());
        let left = right.map(|at| at * DVec2::new(-1.0, 1.0));
        let plain = without(self.block.span, passages.iter().map(|own| own.span));
        // A junction of roads has a surface of its own. Over rails the road goes on, as panels.
        let crossings =
            passages.iter().filter(|own| self.kind_of(own) == JunctionKind::LevelCrossing);
        let panels = crossings.map(|own| {
            [own.span[0].greater(self.block.span[0]), own.span[1].lesser(self.block.span[1])]
        });
        let panels: Vec<_> =
            panels.filter(|span| span[1] - span[0] > 1e-6).map(|span| (span, PANELS)).collect();
        for (span, colour) in plain.iter().map(|&span| (span, lanes)).chain(panels) {
            let (rings, builder) = (self.rings_of(span)?, self.on(Work::Road));
            builder.paint(shoulders, 1.0).sweep(&rings, &[right[2], right[1], right[0]], false)?;
            builder.sweep(&rings, &left, false)?;
            let first = builder.mesh.uvs.len();
            builder.paint(colour, 1.0).sweep(&rings, &[right[0], left[0]], false)?;
            // Across the lanes, u is the metres to the right of the middle, so that a shader can draw the lines.
            builder.mesh.uvs[first..].iter_mut().for_each(|uv| uv[0] = right[0].x as f32 - uv[0]);
        }
        let mut ends = self.last_ends();
        ends.retain(|&end| self.is_clear_of_junctions(self.block.span[end], 0.0));
        for end in ends {
            self.ramp(end, [right[2], right[1], right[0], left[0], left[1], left[2]]);
        }
        if self.route.fittings().road.spec.paved {
            self.lines(&plain)?;
        }
        if self.route.has_barriers() && self.block.section != Section::Tunnel {
            [-1.0, 1.0].into_iter().try_for_each(|side| self.barrier(side))?;
        }
        Ok(())
    }

    pub fn is_clear_of_junctions(&self, s: f64, range: f64) -> bool {
        self.world.passages().near(self.block.route, s, range).is_empty()
    }

    /// Closes the road's start (0) or its end (1), with a slope where there is ground to drive on.
    fn ramp(&mut self, end: usize, section: [DVec2; 6]) {
        let (pose, colour) = (self.pose(self.block.span[end]), colours(self.route)[0]);
        let slopes = self.block.section == Section::Open && self.route.has_barriers();
        let outward = pose.forward * if slopes { [-RAMP, RAMP][end] } else { 0.0 };
        let top = section.map(|at| pose.place(at.x, at.y));
        let toe =
            section.map(|at| pose.place(at.x, section[0].y) + outward * (at.y - section[0].y));
        for n in 0..section.len() - 1 {
            let mut face = [top[n], top[n + 1], toe[n + 1], toe[n]];
            if end == 1 {
                face.reverse();
            }
            self.on(Work::Road).paint(colour, 1.0).face(&face);
        }
    }

    /// Paints the edges along the `plain` parts of the block, and dashes between the lanes.
    fn lines(&mut self, plain: &[[f64; 2]]) -> Result<()> {
        let road = self.route.fittings().road;
        let line = |middle: f64| {
            [0.5, -0.5].map(|share| DVec2::new(middle + share * LINE[0], SURFACE + LINE[1]))
        };
        for &span in plain {
            let (rings, builder) =
                (self.rings_of(span)?, self.on(Work::Markings).paint(PAINT, 1.0));
            for side in [-1.0, 1.0] {
                builder.sweep(&rings, &line(side * (road.edge - LINE[0])), false)?;
            }
            // Where there are several lanes each way, a solid line parts the two streams.
            if road.spec.lanes >= 4 && road.spec.lanes.is_multiple_of(2) {
                builder.sweep(&rings, &line(0.0), false)?;
            }
        }
        // The road that rules a junction keeps its dashes, if it goes on through it.
        let goes_through = |own: &Passage| {
            own.rules
                && self.kind_of(own) == JunctionKind::Roads
                && own.span[0] > 0.0
                && own.span[1] < self.route.length()
        };
        let gaps = self.passages(0.0).iter().filter(|own| !goes_through(own)).map(|own| own.span);
        let period = DASHES[0] + DASHES[1];
        for [from, to] in without(self.block.span, gaps) {
            for number in (from / period).floor() as i64..=(to / period).floor() as i64 {
                let span = [
                    (number as f64 * period).greater(from),
                    (number as f64 * period + DASHES[0]).lesser(to),
                ];
                let rings: Vec<_> =
                    even(span, 2.0).into_iter().map(|s| (s, self.pose(s))).collect();
                for lane in (1..road.spec.lanes).filter(|&lane| {
                    span[0] < span[1] && (road.spec.lanes < 4 || 2 * lane != road.spec.lanes)
                }) {
                    let middle = f64::from(lane) * road.lane_width() - road.edge;
                    self.on(Work::Markings).paint(PAINT, 1.0).sweep(
                        &rings,
                        &line(middle),
                        false,
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Builds a barrier on the right (1) or the left (−1), wherever the road runs high there.
    fn barrier(&mut self, side: f64) -> Result<()> {
        let (route, posts) = (self.route, even(self.block.span, POSTS));
        let (half_width, shoulder) = (0.5 * route.formation()[0], half_section(route, 0.0)[1]);
        let offset = side * (shoulder.x - 0.1).greater(0.5 * route.spec().vehicle.width + 0.3);
        let poses: Vec<_> = posts.iter().map(|&s| self.pose(s)).collect();
        let places: Vec<_> =
            poses.iter().map(|pose| pose.beside(side * (half_width + BESIDE))).collect();
        let ground = self.world.probe().heights(&places)?;
        let is_high = |n: usize| {
            self.block.section == Section::Bridge
                || poses[n].position.y - ground[n] >= route.fittings().road.spec.barrier
        };
        let has_room = |n: usize| {
            let y = poses[n].position.y;
            self.is_clear_of_junctions(posts[n], POSTS)
                && !obstructs(
                    self.world,
                    self.blocks,
                    poses[n].beside(offset),
                    0.2,
                    [y, y + HEIGHT],
                )
        };
        let panels: Vec<_> = (0..posts.len() - 1)
            .filter(|&n| (is_high(n) || is_high(n + 1)) && has_room(n) && has_room(n + 1))
            .collect();
        let builder = self.on(Work::Barriers);
        for &n in &panels {
            let post = |builder: &mut Builder, n: usize| {
                let foot = poses[n].place(offset + side * 0.07, -0.3);
                builder
                    .paint(BARRIER, 0.7)
                    .beam([foot, foot + DVec3::Y * (HEIGHT + 0.28)], [0.1, 0.1]);
            };
            post(builder, n);
            // The next panel brings the other post, unless this is the last.
            if !panels.contains(&(n + 1)) {
                post(builder, n + 1);
            }
            builder
                .paint(BARRIER, 1.0)
                .beam([n, n + 1].map(|n| poses[n].place(offset, HEIGHT - 0.15)), [0.06, 0.3]);
        }
        Ok(())
    }
}
