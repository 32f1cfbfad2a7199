//! A steel girder bridge with its bracing, its walkway, and piers down to the ground.

use glam::{DVec2, DVec3};

use super::builder::rectangle;
use super::portal::STONE;
use super::track::CONCRETE;
use super::worksite::{Site, Work};
use crate::error::Result;
use crate::math::Lanes;
use crate::place::surroundings::obstructs;
use crate::route::curve::Pose;
use crate::route::fittings::Srgb;
use crate::route::rail::mirrored;
use crate::route::section::Section;
use crate::route::spec::Piers;
use crate::world::blocks::Ending;

const OCHRE: Srgb = [176, 78, 44];
/// In metres.
const DECK: f64 = 0.16;
const WALKWAY: f64 = 0.8;
const RAILING: f64 = 1.1;
/// How far a pier goes below the lowest ground under it, in metres.
const FOUNDED: f64 = 1.0;

impl Site<'_> {
    /// The girders' offset from the middle, and the heights of their tops and their feet.
    fn girders(&self) -> [f64; 3] {
        let [width, depth] = self.route.formation();
        [0.361 * width, -depth - DECK, -depth - DECK - self.route.spec().bridge.girder]
    }

    pub fn bridge(&mut self) -> Result<()> {
        let ([width, depth], [offset, top, foot]) = (self.route.formation(), self.girders());
        let deck = mirrored(
            &[
                [0.5 * (width + WALKWAY), top],
                [0.5 * (width + WALKWAY), -depth - 0.01 - self.sunk()],
            ],
            DVec2::X * 0.5 * WALKWAY,
        );
        let ends = self.last_ends();
        let (builder, rings) = self.along(Work::Deck);
        builder.paint(CONCRETE, 0.7).sweep(rings, &deck, true)?;
        ends.into_iter().for_each(|end| builder.cap(rings, &deck, end));

        let (builder, rings) = self.along(Work::Girders);
        let half = [
            [0.2, foot],
            [0.2, foot + 0.06],
            [0.03, foot + 0.08],
            [0.03, top - 0.08],
            [0.2, top - 0.06],
            [0.2, top],
        ];
        for side in [-offset, offset] {
            builder.paint(OCHRE, 1.0).sweep(rings, &mirrored(&half, DVec2::X * side), true)?;
        }
        let edge = self.railing();
        if let Some(edge) = edge {
            let (builder, rings) = self.along(Work::Girders);
            for height in [0.5 * RAILING, RAILING] {
                let middle = DVec2::new(edge, height - depth);
                builder.sweep(
                    rings,
                    &mirrored(&[[0.025, -0.025], [0.025, 0.025]], middle),
                    true,
                )?;
            }
        }
        self.bracing(edge);
        self.piers()?;
        for end in 0..2 {
            if matches!(self.block.endings[end], Ending::Change(change) if change.to == Section::Open)
            {
                self.wall(end, None)?;
            }
        }
        Ok(())
    }

    /// Where the railing stands, unless that is in a vehicle's way: this route's, or another's.
    fn railing(&self) -> Option<f64> {
        let edge = 0.5 * self.route.formation()[0] + WALKWAY - 0.05;
        let is_clear = |&(_, pose): &(f64, Pose)| {
            let heights = [pose.position.y, pose.position.y + RAILING];
            !obstructs(self.world, self.blocks, pose.beside(edge), 0.3, heights)
        };
        self.rings.iter().all(is_clear).then_some(edge)
    }

    /// Those of some distances that this block builds at.
    fn own(&self, distances: impl Iterator<Item = f64>) -> Vec<f64> {
        let [from, to] = self.block.span;
        distances
            .filter(|&s| (from <= s && s < to) || (s >= to && to == self.block.run[1]))
            .collect()
    }

    /// The ends of the equal parts of the bridge that are in this block, and the parts' length.
    fn parts(&self, most: f64) -> (Vec<f64>, f64) {
        let ([from, to], span) = (self.block.run, self.block.span);
        let count = ((to - from) / most).ceil();
        let [first, last] = span.map(|s| ((s - from) / (to - from) * count) as u32);
        let near = first.saturating_sub(1)..=(last + 1).min(count as u32);
        (self.own(near.map(|n| from + (to - from) * (f64::from(n) / count))), (to - from) / count)
    }

    /// With posts for a railing at `edge`, if there is one.
    fn bracing(&mut self, edge: Option<f64>) {
        let ([offset, top, foot], depth) = (self.girders(), self.route.formation()[1]);
        let ((frames, bay), end) = (self.parts(self.route.spec().bridge.bay), self.block.run[1]);
        for s in frames {
            let (here, next) = (self.pose(s), (s + 0.5 * bay < end).then(|| self.pose(s + bay)));
            let builder = self.on(Work::Girders).paint(OCHRE, 0.8);
            builder.beam([-offset, offset].map(|x| here.place(x, foot + 0.1)), [0.12, 0.12]);
            for x in [-offset, offset] {
                builder.solid(&[foot, top].map(|y| {
                    rectangle(here.place(x, y), [here.right * 0.36, here.forward * 0.07])
                }));
                builder.beam([here.place(x, foot + 0.1), here.place(-x, top - 0.1)], [0.08, 0.08]);
                if let Some(next) = next {
                    let outside = x + 0.07 * x.signum();
                    builder.beam(
                        [here.place(x, foot + 0.1), next.place(-x, foot + 0.1)],
                        [0.08, 0.06],
                    );
                    builder.beam(
                        [here.place(outside, foot + 0.1), next.place(outside, top - 0.1)],
                        [0.06, 0.09],
                    );
                    builder.beam(
                        [here.place(outside, top - 0.1), next.place(outside, foot + 0.1)],
                        [0.05, 0.09],
                    );
                }
            }
            if let Some(edge) = edge {
                builder
                    .beam([here.place(edge, top), here.place(edge, RAILING - depth)], [0.06, 0.06]);
                builder.beam(
                    [here.place(offset, 0.5 * (top + foot)), here.place(edge, top)],
                    [0.07, 0.07],
                );
            }
        }
    }

    fn piers(&mut self) -> Result<()> {
        let ([offset, _, foot], [from, to]) = (self.girders(), self.block.run);
        let distances = match &self.route.spec().bridge.piers {
            &Piers::Span(most) => self.parts(most).0,
            Piers::Shares(shares) => {
                self.own(shares.iter().map(|share| from + (to - from) * share))
            }
        };
        for s in distances {
            // One at an end stands wholly under the bridge.
            let pose = self.pose(s.lesser(to - 0.8).greater(from + 0.8));
            let (ahead, seat) =
                (DVec3::new(pose.heading[0], 0.0, pose.heading[1]), pose.place(0.0, foot));
            let ring = |y: f64, grown: f64| {
                rectangle(
                    seat.with_y(y),
                    [ahead.cross(DVec3::Y) * (2.0 * offset + 0.7 + grown), ahead * (1.1 + grown)],
                )
            };
            let (top, tilt) =
                (seat.y + (offset * pose.right.y).abs(), 2.0 * (offset * pose.right.y).abs());
            let lowest = |grown| -> Result<f64> {
                let places: Vec<_> =
                    ring(0.0, grown).iter().chain([&seat]).map(|at| [at.x, at.z]).collect();
                Ok(self
                    .world
                    .probe()
                    .heights(&places)?
                    .into_iter()
                    .fold(f64::INFINITY, f64::lesser))
            };
            let batter = (0.05 * (top - lowest(0.0)?)).at_least(0.0).at_most(4.0);
            let bottom = lowest(batter)? - FOUNDED - 0.5 * self.step;
            let corners = ring(0.0, batter).into_iter().chain([seat]);
            let is_in_the_way = |at: DVec3| {
                obstructs(self.world, self.blocks, [at.x, at.z], 1.2, [bottom, seat.y - 1.0])
            };
            if bottom < top - 0.5 - tilt && !corners.into_iter().any(is_in_the_way) {
                let builder = self.on(Work::Piers);
                builder
                    .paint(STONE, 1.0)
                    .solid(&[ring(bottom, batter), ring(top - 0.4 - tilt, 0.0)]);
                builder.paint(STONE, 1.25).solid(&[ring(top - 0.4 - tilt, 0.3), ring(top, 0.3)]);
            }
        }
        Ok(())
    }
}
