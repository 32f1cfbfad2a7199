//! A piece of platform, with its screen, its legs on a bridge, and its hall underground.

use glam::DVec3;

use super::builder::Builder;
use super::track::CONCRETE;
use super::voids::{Owner, Void};
use super::worksite::{Builders, Work};
use crate::error::Result;
use crate::math::{Lanes, even};
use crate::place::surroundings::obstructs;
use crate::route::Route;
use crate::route::curve::Pose;
use crate::route::fittings::Srgb;
use crate::route::line::platform::{DOOR, Platform, SETBACK};
use crate::route::section::Section;
use crate::world::World;

/// In metres: the longest straight piece, the slab's depth, and how far it overhangs its wall.
const PIECE: f64 = 2.0;
const SLAB: f64 = 0.22;
const OVERHANG: f64 = 0.5;
/// The heights of a screen's glass and of the beam over it, in metres.
const SCREEN: [f64; 2] = [2.1, 2.5];
const FRAME: Srgb = [214, 216, 218];
const GLASS: Srgb = [132, 172, 186];

struct Edge<'a> {
    platform: &'a Platform,
    route: &'a Route,
}

impl Edge<'_> {
    /// A solid along a span. Its cross-section, from a pose, is two distances back from the edge and
    /// two heights above the top.
    fn bar(&self, builder: &mut Builder, span: [f64; 2], section: &dyn Fn(&Pose) -> [[f64; 2]; 2]) {
        let ring = |s: f64| {
            let pose = self.route.curve().pose_at(s);
            let [[near, far], [low, high]] = section(&pose);
            [[near, low], [far, low], [far, high], [near, high]]
                .map(|[back, up]| self.platform.top(&pose, back) + DVec3::Y * up)
        };
        let mut rings: Vec<_> = even(span, PIECE).into_iter().map(ring).collect();
        if self.platform.side.sign() > 0.0 {
            rings.reverse();
        }
        builder.solid(&rings);
    }

    /// The fixed panes between the doors, and the beam over all.
    fn screen(&self, builder: &mut Builder, [from, to]: [f64; 2]) {
        let upright =
            |thick: f64, heights| move |_: &Pose| [[SETBACK - thick, SETBACK + thick], heights];
        self.bar(builder.paint(FRAME, 1.0), [from, to], &upright(0.08, SCREEN));
        let (platform, mut reached) = (self.platform, from);
        let doors =
            (0..platform.doors).map(|n| [-0.5, 0.5].map(|share| platform.door(n) + share * DOOR));
        for [start, end] in doors.filter(|door| door[0] < to).chain([[to; 2]]) {
            if start - reached > 0.01 {
                self.bar(
                    builder.paint(GLASS, 1.0),
                    [reached, start],
                    &upright(0.02, [0.0, SCREEN[0]]),
                );
            }
            reached = reached.greater(end);
        }
    }
}

pub fn platform(
    world: &World,
    index: usize,
    span: [f64; 2],
    builders: &mut Builders,
) -> Result<()> {
    let (platform, routes) = (&world.line().platforms()[index], world.routes());
    let (route, middle) = (&routes[platform.route], 0.5 * (span[0] + span[1]));
    let edge = Edge { platform, route };
    // An island's halves overlap, so that no slit shows between their straight pieces.
    let width = |pose: &Pose| {
        platform.width_at(routes, pose) + if platform.opposite.is_some() { 0.01 } else { 0.0 }
    };
    let floor = -platform.height - route.formation()[1] - 0.3;
    let builder = builders.on(Work::Platforms);
    edge.bar(builder.paint(CONCRETE, 1.1), span, &|pose| [[0.0, width(pose)], [-SLAB, 0.0]]);
    edge.bar(builder.paint(CONCRETE, 0.7), span, &|pose| {
        [[OVERHANG.at_most(0.5 * width(pose)), width(pose)], [floor, -SLAB]]
    });
    if platform.doors == 0 {
        edge.bar(builder.paint([232, 196, 60], 1.0), span, &|_| [[0.12, 0.24], [0.0, 0.004]]);
    }
    if route.section_at(middle) == Section::Bridge {
        let pose = route.curve().pose(middle);
        let seat = platform.top(&pose, 0.6 * width(&pose)) + DVec3::Y * floor;
        let foot = world.probe().height([seat.x, seat.z]) - 1.0;
        if foot < seat.y
            && !obstructs(world, world.blocks()?, [seat.x, seat.z], 0.8, [foot, seat.y - 0.5])
        {
            builder.paint(CONCRETE, 0.8).beam([seat.with_y(foot), seat], [1.1, 1.1]);
        }
    }
    if platform.doors > 0 {
        edge.screen(builders.on(Work::Screens), span);
    }
    let Some(hall) = Void::hall(world, index, span, 0.0) else { return Ok(()) };
    let (rings, inward) = (hall.rings()?, hall.inward());
    let builder = builders.on(Work::Lining);
    builder.paint(CONCRETE, 0.9).sweep(&rings, &inward, true)?;
    let [from, to] = hall.span;
    for (end, beyond) in [[from - 0.01, from], [to, to + 0.01]].into_iter().enumerate() {
        if Void::hall(world, index, beyond, 0.0).is_none() {
            builder.cap(&rings, &inward, end);
        }
    }
    Void::open(world, Owner::Hall(index), &rings, hall.reach(), &mut [&mut builder.mesh])
}
