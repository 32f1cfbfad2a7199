//! The one surface of a junction of roads, from mouth to mouth, and the signs of a level crossing.
//!
//! Each arm has two halves. A half lies between the arm's middle line and an outer line, which runs from the
//! junction's centre out to the middle of a corner, round that, and along the arm's edge. Neighbouring halves
//! share their points, so the surface has no gap.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::builder::Builder;
use super::paint::UV_PERIOD;
use super::road::{LINE, PAINT, colours, half_section};
use super::worksite::{Site, Work};
use crate::error::Result;
use crate::math::{Lanes, angle_degrees, even, sin_cos_degrees};
use crate::route::fittings::{Srgb, TrackStyle};
use crate::route::junctions::arm::{Arm, Corner};
use crate::route::junctions::surface::Surface;
use crate::route::junctions::{Junction, JunctionKind};
use crate::route::road::SURFACE;

/// The most metres between the points along an arm, and the most degrees between those round a corner.
const APART: f64 = 1.5;
const ARC: f64 = 10.0;
/// The depth of the line at which traffic gives way, in metres.
const BAR: f64 = 0.4;
/// What an arm costs to set out, for each metre to its mouth.
const ARM_STEPS: u64 = 20_000;

/// A place on the rim: the edge of the lanes, the edge of the shoulder, and the foot.
type Rim = [DVec3; 3];

/// A point of a line along an arm, with about how far out it lies.
type Mark = (f64, DVec3);

struct Plate<'a> {
    arms: Vec<Arm<'a>>,
    mouths: &'a [f64],
    surface: Surface<'a>,
    center: DVec3,
    /// How far the deepest formation lies below each member's.
    sags: Vec<f64>,
}

impl Plate<'_> {
    /// The rim on an arm's right (1) or left (−1), some metres out.
    fn edge(&self, arm: &Arm, side: f64, t: f64) -> Rim {
        half_section(arm.route, self.sags[arm.member])
            .map(|at| arm.pose(t).place(arm.way * side * at.x, at.y))
    }

    /// The rim round a corner, without its two ends. It has an odd number of points.
    fn round(&self, arms: [&Arm; 2], corner: &Corner) -> Vec<Rim> {
        let [[from, leaving], [to, arriving]] =
            [0, 1].map(|n| arms[n].at(corner.reach[n], [1.0, -1.0][n] * arms[n].half_width()));
        let outward = [leaving.perp(), -arriving.perp()];
        let turn = angle_degrees([outward[0].dot(outward[1]), outward[0].perp_dot(outward[1])]);
        // A corner between two arms turns one way, and the outside of a bend turns the other.
        let turn = match corner.arc {
            Some(_) if turn > 90.0 => turn - 360.0,
            None if corner.angle > 270.0 && turn < 0.0 => turn + 360.0,
            _ => turn,
        };
        let count = 2 * ((0.5 * turn.abs() / ARC) as u32 + 1);
        let sections = arms.map(|arm| {
            half_section(arm.route, self.sags[arm.member])
                .map(|at| at - DVec2::new(arm.half_width(), SURFACE))
        });
        let rim = |share: f64| {
            let [sine, cosine] = sin_cos_degrees(turn * share);
            let out = outward[0].rotate(DVec2::new(cosine, sine));
            let at = match corner.arc {
                Some((center, radius)) => center - out * radius,
                None if corner.angle > 180.0 => {
                    let [first, second] =
                        [(from, 0), (to, 1)].map(|(at, n)| at - outward[n] * arms[n].half_width());
                    first.lerp(second, share)
                        + out
                            * (arms[0].half_width()
                                + (arms[1].half_width() - arms[0].half_width()) * share)
                }
                None => from.lerp(to, share),
            };
            [0, 1, 2].map(|n| {
                let section = sections[0][n].lerp(sections[1][n], share);
                let place = at + out * section.x;
                DVec3::new(place.x, self.surface.height(place) + section.y, place.y)
            })
        };
        (1..count).map(|n| rim(f64::from(n) / f64::from(count))).collect()
    }

    /// From the centre to the middle of a corner, between the two arms. It has that middle, but not the centre.
    fn spine(&self, arms: [&Arm; 2], middle: DVec3, reach: [f64; 2]) -> Vec<(f64, DVec3)> {
        let between = |share: f64| {
            arms[0].at(share * reach[0], 0.0)[0].midpoint(arms[1].at(share * reach[1], 0.0)[0])
        };
        let misses = [self.center.xz() - between(0.0), middle.xz() - between(1.0)];
        let shares = even([0.0, 1.0], APART / middle.distance(self.center).at_least(APART));
        let point = |&share: &f64| {
            let at = between(share) + misses[0].lerp(misses[1], share);
            (share, DVec3::new(at.x, self.surface.height(at), at.y))
        };
        shares[1..shares.len() - 1].iter().map(point).chain([(1.0, middle)]).collect()
    }

    /// Builds the corner on the right of the arm `n`, and the two halves beside it.
    fn corner(&self, n: usize, corner: &Corner, [road, markings]: [&mut Builder; 2]) {
        let indices = [n, (n + 1) % self.arms.len()];
        let arms = indices.map(|n| &self.arms[n]);
        let round = self.round(arms, corner);
        let middle = round.len() / 2;
        let out = |side: usize, at: DVec3| {
            arms[side].place_of(at.xz(), corner.reach[side])[0]
                .at_least(0.0)
                .lesser(corner.reach[side])
        };
        let reach = [0, 1].map(|side| out(side, round[middle][0]));
        let spine = self.spine(arms, round[middle][0], reach);
        for (side, sign) in [(0, 1.0), (1, -1.0)] {
            let (arm, mouth) = (arms[side], self.mouths[indices[side]]);
            // From the middle of the corner to the mouth.
            let arc: Vec<_> = if side == 0 {
                round[..=middle].iter().rev().collect()
            } else {
                round[middle..].iter().collect()
            };
            let edge = even([corner.reach[side].lesser(mouth), mouth], APART)
                .into_iter()
                .map(|t| (t, self.edge(arm, sign, t)));
            let rim: Vec<_> =
                arc.into_iter().map(|own| (out(side, own[0]), *own)).chain(edge).collect();
            let inner = spine.iter().map(|&(share, at)| (share * reach[side], at));
            let outer: Vec<Mark> =
                inner.chain(rim[1..].iter().map(|&(t, own)| (t, own[0]))).collect();
            self.half(arm, mouth, &outer, road);
            for pair in rim.windows(2) {
                let [a, b] =
                    if side == 0 { [pair[0].1, pair[1].1] } else { [pair[1].1, pair[0].1] };
                road.paint(colours(arm.route)[1], 1.0);
                (0..2).for_each(|n| road.face(&[a[n], a[n + 1], b[n + 1], b[n]]));
                if arm.route.fittings().road.spec.paved {
                    let inward = |rim: Rim, by: f64| {
                        rim[0]
                            + (rim[0] - rim[1]).with_y(0.0).normalize_or_zero() * (by * LINE[0])
                            + DVec3::Y * LINE[1]
                    };
                    markings.paint(PAINT, 1.0).face(&[
                        inward(a, 1.5),
                        inward(a, 0.5),
                        inward(b, 0.5),
                        inward(b, 1.5),
                    ]);
                }
            }
        }
    }

    /// Fills from an arm's middle line to an `outer` line.
    fn half(&self, arm: &Arm, mouth: f64, outer: &[Mark], builder: &mut Builder) {
        let along = even([0.0, mouth], APART)
            .into_iter()
            .skip(1)
            .map(|t| (t, arm.pose(t).place(0.0, SURFACE)));
        let middle: Vec<Mark> = [(0.0, self.center)].into_iter().chain(along).collect();
        let start = (arm.s / UV_PERIOD).floor() * UV_PERIOD;
        builder.paint(colours(arm.route)[0], 1.0);
        let mut vertex = |&(t, at): &Mark| {
            let [t, right] = arm.place_of(at.xz(), t);
            (
                builder.vertex(
                    at,
                    arm.pose(t.at_least(0.0)).up,
                    [arm.way * right, arm.s + arm.way * t - start],
                ),
                at,
            )
        };
        let [inner, rim]: [Vec<_>; 2] =
            [&middle[..], outer].map(|line| line.iter().map(&mut vertex).collect());
        let (mut n, mut k) = (0, 0);
        while n + 1 < inner.len() || k + 1 < rim.len() {
            let goes_inner =
                k + 1 == rim.len() || (n + 1 < inner.len() && middle[n + 1].0 <= outer[k + 1].0);
            let [a, b, c] = [inner[n], rim[k], if goes_inner { inner[n + 1] } else { rim[k + 1] }];
            builder.triangle(if (b.1 - a.1).cross(c.1 - a.1).y > 0.0 {
                [a.0, b.0, c.0]
            } else {
                [a.0, c.0, b.0]
            });
            *(if goes_inner { &mut n } else { &mut k }) += 1;
        }
    }
}

/// Paints a line across the lanes that come in along an arm, some metres out.
fn bar(arm: &Arm, t: f64, builder: &mut Builder) {
    let road = arm.route.fittings().road;
    let from = if road.spec.lanes.is_multiple_of(2) { 0.0 } else { -0.5 * road.lane_width() };
    let [left, right] =
        [from, road.edge - 1.5 * LINE[0]].map(|x| -arm.way * road.spec.keep.sign() * x);
    let mut face = [(t, left), (t, right), (t + BAR, right), (t + BAR, left)]
        .map(|(t, x)| arm.pose(t).place(x, SURFACE + LINE[1]));
    if (face[1] - face[0]).cross(face[2] - face[0]).y < 0.0 {
        face.reverse();
    }
    if road.spec.paved && t + BAR < arm.length() {
        builder.paint(PAINT, 1.0).face(&face);
    }
}

/// A cross on a post, beside the lanes that come in along an arm.
fn crossbuck(arm: &Arm, t: f64, builder: &mut Builder) {
    const RED: Srgb = [204, 44, 40];
    let (pose, route) = (arm.pose(t), arm.route);
    let aside = (0.5 * route.formation()[0] - 0.2).greater(0.5 * route.spec().vehicle.width + 1.0);
    let foot = pose.place(-arm.way * route.fittings().road.spec.keep.sign() * aside, 0.0);
    builder.paint(PAINT, 0.8).beam([foot - DVec3::Y, foot + DVec3::Y * 3.0], [0.09, 0.09]);
    let middle = foot + DVec3::Y * 2.6 + pose.forward * (0.07 * arm.way);
    for (rise, colour) in [(0.4, RED), (-0.4, PAINT)] {
        let half = pose.right * 0.6 + DVec3::Y * rise;
        let middle = middle + pose.forward * (0.02 * rise);
        builder.paint(colour, 1.0).beam([middle - half, middle + half], [0.02, 0.18]);
    }
}

impl Site<'_> {
    /// Builds each junction that the block's route rules, and whose centre lies in the block.
    pub fn junctions(&mut self) -> Result<()> {
        let ([from, to], length) = (self.block.span, self.route.length());
        let is_here =
            |s: f64| from <= s && (s < to || (s == to && to == length && !self.route.is_closed()));
        for passage in self.passages(0.0).iter().filter(|own| own.rules && is_here(own.s)) {
            let (world, junction) = (self.world, &self.world.junctions()[passage.junction]);
            let (arms, mouths) = (junction.arms(world.routes()), &junction.shape.mouths);
            world
                .budget()
                .spend(ARM_STEPS * mouths.iter().map(|&mouth| mouth as u64 + 4).sum::<u64>())?;
            let is_road = |arm: &&Arm| arm.route.spec().track.style == TrackStyle::Road;
            let roads = arms.iter().zip(mouths).filter(|own| is_road(&own.0));
            for (arm, &mouth) in roads {
                if junction.kind == JunctionKind::LevelCrossing {
                    bar(arm, mouth + 1.5, self.on(Work::Markings));
                    crossbuck(arm, mouth + 1.0, self.on(Work::Barriers));
                } else if arm.member > 0 && arms.len() > 2 {
                    bar(arm, mouth, self.on(Work::Markings));
                }
            }
            if junction.kind == JunctionKind::Roads && arms.iter().any(|arm| is_road(&arm)) {
                self.plate(junction, arms);
            }
            self.pay()?;
        }
        Ok(())
    }

    fn plate(&mut self, junction: &Junction, arms: Vec<Arm>) {
        let (world, (lead, s)) = (self.world, junction.routes[0]);
        let surface = Surface(&world.routes()[lead], s);
        let center = DVec3::from(junction.position)
            .with_y(surface.height(DVec3::from(junction.position).xz()));
        let sags =
            junction.routes.iter().map(|&(route, s)| world.passages().sag(route, s)).collect();
        let plate = Plate { arms, mouths: &junction.shape.mouths, surface, center, sags };
        for (n, corner) in junction.shape.corners.iter().enumerate() {
            plate.corner(n, corner, self.builders.both([Work::Road, Work::Markings]));
        }
    }
}
