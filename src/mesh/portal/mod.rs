//! A tunnel's portal: a headwall with an arch, two wing walls, and the rock behind them.
//!
//! The ground has an upright step where a cutting ends, as high as the cutting is deep. The masonry
//! is only as high as the tunnel needs. It stands a little in front of the step, so that the rock
//! face can lean back from its top to the crest of the hill.

mod rock;

use glam::{DVec2, DVec3};

use super::builder::Builder;
use super::step::{COPING, STONE, Slice, Step, wall_reach};
use super::voids::LINING;
use super::worksite::{Site, Work};
use crate::error::Result;
use crate::math::{Lanes, Rect, even};
use crate::route::curve::Pose;
use crate::route::outline::extent;
use crate::route::section::Section;
use crate::world::blocks::{BLOCK_STEPS, Ending};
use crate::world::bores::with_aprons;
use rock::{BED, LEAN};

/// How far the lining stands out of the headwall, at least, in metres.
const PROUD: f64 = 0.2;
/// How far the headwall reaches beside the lining and above it, in metres.
const SURROUND: [f64; 2] = [1.5, 1.5];
/// The thickness of the walls, in metres.
const WALL: f64 = 0.7;
/// How far a wing wall comes forward, and how far its top falls, for each metre that it goes aside.
const WING: [f64; 2] = [0.55, 0.5];
/// In metres: the furthest that a mouth is moved out for the rock's sake, as poles stand 6 m from a
/// tunnel, and the furthest that a wing comes forward from there.
pub const FORWARD: [f64; 2] = [5.0, 6.0];

/// The lines of a portal's masonry, in the frame of its step.
struct Portal<'a> {
    step: Step<'a>,
    /// Half of the headwall's width.
    half: f64,
    /// How far the headwall's face is in front of the step, and how far a wing's may be.
    front: f64,
    furthest: f64,
    /// The metres that the headwall comes forward for each metre across. In a curve it turns with the lining.
    skew: f64,
    /// The height of the headwall's top.
    head: f64,
    /// How far the walls go below the ground, in metres.
    founded: f64,
}

/// The masonry at one slice. Its top is below the ground where a wing has run out.
#[derive(Clone, Copy)]
struct Masonry {
    slice: Slice,
    front: f64,
    top: f64,
    ground: f64,
}

impl Masonry {
    fn stands(&self) -> bool {
        self.top > self.ground
    }
}

impl Portal<'_> {
    fn turned(&self, offset: f64) -> f64 {
        self.skew * offset.at_least(-self.half).at_most(self.half)
    }

    fn masonry(&self, slice: Slice) -> Masonry {
        let aside = (slice.offset.abs() - self.half).at_least(0.0);
        let front = (self.front + WING[0] * aside).at_most(self.furthest);
        let falling = self.head - SURROUND[1] * 0.6 - WING[1] * aside;
        let top = match aside < 0.01 {
            true => self.head,
            false => falling.lesser(slice.crest + COPING.lesser(slice.crest - slice.foot)),
        };
        let ground = self.step.ground(slice.offset, front + self.turned(slice.offset));
        Masonry { slice, front, top, ground }
    }

    /// An upright rectangle at an offset, between two distances from the step and two heights.
    fn ring(&self, offset: f64, [back, front]: [f64; 2], [low, high]: [f64; 2]) -> [DVec3; 4] {
        [(back, low), (front, low), (front, high), (back, high)]
            .map(|(front, y)| self.step.place(offset, front + self.turned(offset), y))
    }

    /// The wall with its cornice, and a pillar at each end.
    fn headwall(&self, into: &mut Builder, lowest: f64) {
        let Self { half, front, head, .. } = *self;
        let mut block = |offsets: [f64; 2], proud: f64, heights, shade| {
            let depths = [front - WALL - 0.5 * proud, front + proud];
            into.paint(STONE, shade).solid(&offsets.map(|own| self.ring(own, depths, heights)));
        };
        block([-half, half], 0.0, [lowest, head], 1.0);
        block([-half, half], 0.12, [head - 0.62, head - 0.44], 1.3);
        block([-half, half], 0.1, [head, head + 0.16], 1.3);
        for middle in [0.35 - half, half - 0.35] {
            block([middle - 0.45, middle + 0.45], 0.28, [lowest, head + 0.35], 1.1);
            block([middle - 0.55, middle + 0.55], 0.38, [head + 0.35, head + 0.55], 1.35);
        }
    }

    /// A wing wall and its coping, along some slices in the order of their offsets.
    fn wing(&self, into: &mut Builder, slices: &[Masonry]) {
        let mut along = |shade, ring: &dyn Fn(&Masonry) -> [DVec3; 4]| {
            into.paint(STONE, shade).solid(&slices.iter().map(ring).collect::<Vec<_>>());
        };
        along(0.95, &|&Masonry { slice, front, top, ground }| {
            let bottom = ground.lesser(slice.lowest).lesser(top) - self.founded;
            self.ring(slice.offset, [front - WALL, front], [bottom, top])
        });
        along(1.3, &|&Masonry { slice, front, top, .. }| {
            self.ring(slice.offset, [front - WALL - 0.05, front + 0.1], [top, top + 0.16])
        });
    }

    /// Wedges of stone on the headwall, round the lining's `outer` corners at the `mouth`.
    fn arch(&self, into: &mut Builder, mouth: &Pose, outer: &[DVec2], wider: &[DVec2]) {
        let on_wall = |at: DVec2, proud: f64| {
            let at = mouth.place(at.x, at.y);
            let offset = self.step.across().dot(at - self.step.origin);
            self.step.place(offset, self.front + self.turned(offset) + proud, at.y)
        };
        let mut count = 0;
        for (n, next) in (0..outer.len()).zip((1..outer.len()).chain([0])) {
            let length = outer[n].distance(outer[next]);
            let is_floor = outer[n].y < 0.0 && outer[next].y < 0.0;
            for pair in even([0.0, 1.0], 0.9 / length.at_least(0.9)).windows(2) {
                count += 1;
                let stone = |share: f64, depth: f64| {
                    let [inner, back] = [outer, wider].map(|own| own[n].lerp(own[next], share));
                    inner.lerp(back, depth)
                };
                // Long and short stones take turns, as masons bond an arch into its wall.
                let (depth, shade) = [(1.0, 1.3), (0.65, 1.08)][count % 2];
                let mut corners = [(0, 0.0), (0, depth), (1, depth), (1, 0.0)]
                    .map(|(k, own)| stone(pair[k], own));
                if mouth.forward.dot(self.step.out) > 0.0 {
                    corners.reverse();
                }
                if !is_floor {
                    let rings = [-0.1, 0.12].map(|proud| corners.map(|at| on_wall(at, proud)));
                    into.paint(STONE, shade).solid(&rings);
                }
            }
        }
    }
}

impl<'a> Site<'a> {
    /// The step at the start (0) or the end (1) of a tunnel, which faces out of it.
    fn portal_step(&self, end: usize) -> Step<'a> {
        self.step_at(end, [-1.0, 1.0][end])
    }

    /// Half of the headwall's width, and its height above the route.
    fn headwall_size(&self) -> [f64; 2] {
        let [across, top] = extent(&self.route.fittings().clearance.offset(LINING[1]));
        [across + SURROUND[0], top + SURROUND[1]]
    }

    /// The distance at which the lining starts (0) or ends (1). Under high rock, a portal stands
    /// further out than the ground's mesh needs.
    pub fn mouth(&self, end: usize) -> Result<f64> {
        let (edge, apron) = (self.block.span[end], with_aprons(self.route, self.block, self.step));
        let Ending::Change(change) = self.block.endings[end] else { return Ok(edge) };
        let step = self.portal_step(end);
        let rock = step.slice(0.0)?.crest - step.origin.y - self.headwall_size()[1];
        let wanted = (LEAN[0] * rock + step.thick).at_most(FORWARD[0]).lesser(change.room);
        let is_enough = rock < 2.0 * BED[0] || wanted < (apron[end] - edge).abs();
        Ok(if is_enough { apron[end] } else { edge + wanted * [-1.0, 1.0][end] })
    }

    /// How far to its left and its right a step is this portal's to face. Two portals side by side
    /// each face the half that is nearer, or one's rock would bury the other.
    fn share_of(&self, step: &Step, [half, high]: [f64; 2]) -> Result<[f64; 2]> {
        let mut limits = [half + wall_reach(self.route); 2];
        let area = Rect::around([step.origin.x, step.origin.z], limits[0]);
        let near = self.blocks.in_order(area);
        self.world.budget().spend_on(near.len(), BLOCK_STEPS)?;
        for block in near.into_iter().filter(|own| own.section == Section::Tunnel) {
            let curve = self.world.routes()[block.route].curve();
            for end in (0..2).filter(|&end| matches!(block.endings[end], Ending::Change(_))) {
                let way = curve.position_at(block.span[end]) - step.origin;
                let aside = way.dot(step.across());
                let is_abreast = way.dot(step.out).abs() < step.thick && way.y.abs() < high;
                if is_abreast && aside.abs() > 1.0 {
                    let limit = &mut limits[usize::from(aside > 0.0)];
                    *limit = limit.lesser(0.5 * aside.abs());
                }
            }
        }
        Ok(limits)
    }

    /// Builds the portal whose lining ends at `mouth`. It reaches at most `room` metres out of the step.
    pub fn portal(&mut self, end: usize, mouth: &Pose, room: f64) -> Result<()> {
        let (mut step, [half, high]) = (self.portal_step(end), self.headwall_size());
        let limits = self.share_of(&step, [half, high])?;
        let [outer, wider] =
            [0.0, 0.6].map(|more| self.route.fittings().clearance.offset(LINING[1] + more));
        // In a curve the mouth lies to one side, and on a grade it leans.
        step.origin += step.across() * step.across().dot(mouth.position - step.origin);
        let front_at = |skew: f64| {
            let corners = outer.iter().map(|at| mouth.place(at.x, at.y) - step.origin);
            let fronts = corners.map(|at| at.dot(step.out - step.across() * skew));
            (fronts.fold(f64::INFINITY, f64::lesser) - PROUD).at_least(0.1)
        };
        // The headwall's inner end must not turn back into the step.
        let most = (front_at(0.0) - step.thick).at_least(0.0) / SURROUND[0];
        let turn = mouth.right.dot(step.out) * mouth.right.dot(step.across()).signum();
        let skew = turn.at_least(-most).at_most(most);
        let front = front_at(skew);
        step.thick = step.thick.lesser(front - 0.05);
        let slices = step.slices(half, limits)?;
        let (furthest, head) = ((front + FORWARD[1]).lesser(room), mouth.position.y + high);
        let (furthest, founded) = (furthest.greater(front), 0.5 + self.step);
        let portal = Portal { step, half, front, furthest, skew, head, founded };

        let all: Vec<_> = slices.into_iter().map(|slice| portal.masonry(slice)).collect();
        let first = all.partition_point(|own| own.slice.offset < -half - 0.01);
        let last = all.partition_point(|own| own.slice.offset < half + 0.01) - 1;
        // A wing ends in the first slice at which its top is under the ground.
        let left = all[..first].iter().rposition(|own| !own.stands()).unwrap_or(0);
        let beyond = all[last + 1..].iter().position(|own| !own.stands());
        let right = beyond.map_or(all.len() - 1, |n| last + 1 + n);

        let [mut walls, mut arch, mut rock] = [(); 3].map(|()| Builder::default());
        for builder in [&mut walls, &mut arch, &mut rock] {
            builder.anchor = mouth.position;
        }
        let grounds = all[first..=last].iter().map(|own| own.ground.lesser(own.slice.lowest));
        portal.headwall(&mut walls, grounds.fold(mouth.position.y, f64::lesser) - founded);
        for (wing, inner) in [(left..first + 1, first - left), (last..right + 1, 0)] {
            let mut wing = all[wing].to_vec();
            wing[inner].top = wing[inner].top.lesser(head - SURROUND[1] * 0.6);
            portal.wing(&mut walls, &wing);
        }
        portal.arch(&mut arch, mouth, &outer, &wider);
        portal.rock(&mut rock, &all, [left, right]);
        self.make_way(&mut [&mut walls.mesh, &mut arch.mesh, &mut rock.mesh])?;
        for (work, built) in [(Work::Walls, walls), (Work::Lining, arch), (Work::Rock, rock)] {
            self.on(work).mesh.append(&built.mesh)?;
        }
        self.pay()
    }
}
