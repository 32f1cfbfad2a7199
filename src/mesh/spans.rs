//! What carries a bridge's deck from pier to pier: steel girders, concrete beams or stone arches.

use glam::{DVec2, DVec3};

use super::builder::rectangle;
use super::step::STONE;
use super::track::CONCRETE;
use super::worksite::{Site, Work};
use crate::error::Result;
use crate::math::{Lanes, sin_cos_degrees, sort_by_number};
use crate::place::surroundings::obstructs;
use crate::route::fittings::Srgb;
use crate::route::rail::mirrored;
use crate::route::spec::Piers;

pub const OCHRE: Srgb = [176, 78, 44];
/// The thickness of a deck, in metres.
pub const DECK: f64 = 0.16;
/// The straight pieces of an arch or a haunched span.
const PIECES: u32 = 16;
/// The depth of an arch's ring of stones, in metres.
const RING: f64 = 0.75;
/// How much deeper a haunched beam is at its piers: a share of its span, and at most in metres.
const HAUNCH: [f64; 2] = [0.12, 6.0];

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Two braced plates of steel, for a low railway.
    Girders,
    /// A concrete box, for a low road.
    Beams,
    /// Half circles of stone, for a high bridge.
    Arches,
    /// A concrete box that deepens towards its piers, for the highest and for long spans.
    Haunches,
}

/// The thickness of the pier between two arches of some `span`, in metres.
pub fn arch_pier(span: f64) -> f64 {
    2.0 * RING + 0.04 * span
}

impl Site<'_> {
    /// The girders' offset from the middle, and the heights of their tops and their feet.
    pub fn girders(&self) -> [f64; 3] {
        let [width, depth] = self.route.formation();
        [0.361 * width, -depth - DECK, -depth - DECK - self.route.spec().bridge.girder]
    }

    /// Those of some distances that this block builds at.
    pub fn own(&self, distances: impl Iterator<Item = f64>) -> Vec<f64> {
        let [from, to] = self.block.span;
        distances
            .filter(|&s| (from <= s && s < to) || (s >= to && to == self.block.run[1]))
            .collect()
    }

    /// The ends of the equal parts of the bridge that are in or next to this block, and the parts' length.
    fn parts_near(&self, most: f64) -> (Vec<f64>, f64) {
        let ([from, to], span) = (self.block.run, self.block.span);
        let count = ((to - from) / most).ceil();
        let [first, last] = span.map(|s| ((s - from) / (to - from) * count) as u32);
        let near = first.saturating_sub(1)..=(last + 1).min(count as u32);
        (near.map(|n| from + (to - from) * (f64::from(n) / count)).collect(), (to - from) / count)
    }

    /// The same, for the ends that this block builds at.
    pub fn parts(&self, most: f64) -> (Vec<f64>, f64) {
        let (near, length) = self.parts_near(most);
        (self.own(near.into_iter()), length)
    }

    pub fn spans(&mut self, form: Form) -> Result<()> {
        match (form, &self.route.spec().bridge.piers) {
            (Form::Girders, _) => self.plate_girders()?,
            (Form::Arches | Form::Haunches, &Piers::Span(most)) => {
                for pair in self.parts_near(most).0.windows(2) {
                    let span = [pair[0], pair[1]];
                    if span[1] > self.block.span[0] && span[0] < self.block.span[1] {
                        self.solid_span(
                            if self.is_crossed(span) { Form::Beams } else { form },
                            span,
                        );
                    }
                }
            }
            _ => self.solid_span(Form::Beams, self.block.span),
        }
        Ok(())
    }

    /// Whether another route passes below a span, which must then leave it room and may lose a pier.
    fn is_crossed(&self, [from, to]: [f64; 2]) -> bool {
        let gap = (to - from) / f64::from(PIECES);
        let radius = 0.5 * (self.route.formation()[0] + gap) + 3.0;
        (0..=PIECES).any(|n| {
            let seat = self.pose(from + gap * f64::from(n)).place(0.0, self.girders()[2]);
            let below = seat.y - 1.0 - radius * self.pose(from).grade.abs();
            obstructs(self.world, self.blocks, [seat.x, seat.z], radius, [f64::MIN, below])
        })
    }

    /// As much of a span of concrete or stone as lies in this block.
    fn solid_span(&mut self, form: Form, [from, to]: [f64; 2]) {
        let ([offset, top, foot], middle) = (self.girders(), 0.5 * (from + to));
        let (half, is_arch) = (middle - from, form == Form::Arches);
        let radius = if is_arch { half - 0.5 * arch_pier(to - from) } else { half };
        // How far the underside lies below that of a plain beam.
        let drop = |s: f64| match form {
            Form::Arches => {
                radius - (radius.squared() - (s - middle).squared()).at_least(0.0).sqrt()
            }
            Form::Haunches => {
                (HAUNCH[0] * (to - from)).at_most(HAUNCH[1]) * ((s - middle) / half).squared()
            }
            Form::Girders | Form::Beams => 0.0,
        };
        let turn = |n: u32| sin_cos_degrees(180.0 * f64::from(n) / f64::from(PIECES));
        let within = [from.greater(self.block.span[0]), to.lesser(self.block.span[1])];
        let bends = (0..=PIECES).filter(|_| form != Form::Beams);
        let bends = bends.map(|n| middle - radius * turn(n)[1]);
        let inner = bends.chain(self.rings.iter().map(|ring| ring.0));
        let mut stations: Vec<_> =
            inner.filter(|&s| within[0] < s && s < within[1]).chain(within).collect();
        sort_by_number(&mut stations, |&s| s);

        let wide = if is_arch { 0.5 * self.route.formation()[0] + 0.6 } else { offset + 0.2 };
        let rings: Vec<_> = (stations.iter())
            .map(|&s| {
                let (pose, down) = (self.pose(s), DVec3::Y * drop(s));
                let [left, right] = [-wide, wide].map(|x| pose.place(x, foot) - down);
                [right, left, pose.place(-wide, top), pose.place(wide, top)]
            })
            .collect();
        if !is_arch {
            return self.on(Work::Deck).paint(CONCRETE, 1.0).solid(&rings);
        }
        self.on(Work::Piers).paint(STONE, 1.0).solid(&rings);
        for n in 0..PIECES {
            let place = middle - 0.5 * radius * (turn(n)[1] + turn(n + 1)[1]);
            if self.own([place].into_iter()).is_empty() {
                continue;
            }
            let corner = |(n, radius_there): (u32, f64), x: f64| {
                let [sine, cosine] = turn(n);
                let pose = self.pose(middle - radius_there * cosine);
                let y = (foot - radius + radius_there * sine).lesser(top);
                pose.place(x, foot) + DVec3::Y * (y - foot)
            };
            let [inner, outer] = [radius - 0.04, radius + RING];
            let stone = [(n, inner), (n + 1, inner), (n + 1, outer), (n, outer)];
            let faces = [-wide - 0.06, wide + 0.06].map(|x| stone.map(|own| corner(own, x)));
            self.on(Work::Deck).paint(STONE, [1.25, 1.05][n as usize % 2]).solid(&faces);
        }
    }

    fn plate_girders(&mut self) -> Result<()> {
        let [offset, top, foot] = self.girders();
        let half = [
            [0.2, foot],
            [0.2, foot + 0.06],
            [0.03, foot + 0.08],
            [0.03, top - 0.08],
            [0.2, top - 0.06],
            [0.2, top],
        ];
        let (builder, rings) = self.along(Work::Girders);
        for side in [-offset, offset] {
            builder.paint(OCHRE, 1.0).sweep(rings, &mirrored(&half, DVec2::X * side), true)?;
        }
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
        }
        Ok(())
    }
}
