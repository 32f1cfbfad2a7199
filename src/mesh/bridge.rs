//! A bridge: its form, its deck with walkways and railings, and its piers.

use glam::{DVec2, DVec3};

use super::builder::rectangle;
use super::road::without;
use super::spans::{DECK, Form, OCHRE, arch_pier};
use super::step::STONE;
use super::track::{CONCRETE, STEEL};
use super::worksite::{Site, Work};
use crate::error::Result;
use crate::math::{Lanes, sort_by_number};
use crate::place::surroundings::obstructs;
use crate::route::divide::Ring;
use crate::route::fittings::TrackStyle;
use crate::route::rail::mirrored;
use crate::route::section::Section;
use crate::route::spec::Piers;
use crate::world::blocks::Ending;

/// In metres.
const WALKWAY: f64 = 0.8;
const RAILING: f64 = 1.1;
/// How far a pier goes below the lowest ground under it, in metres.
const FOUNDED: f64 = 1.0;
/// The heights and the spans, in metres, between which stone arches suit a bridge.
const ARCHED_HEIGHTS: [f64; 2] = [20.0, 50.0];
const ARCHED_SPANS: [f64; 2] = [6.0, 32.0];
/// The number of places at which a bridge's height is measured.
const SOUNDINGS: u32 = 15;

impl Site<'_> {
    pub fn bridge(&mut self) -> Result<()> {
        let ([width, depth], form) = (self.route.formation(), self.form()?);
        let half = [-depth - DECK, -depth - 0.01 - self.sunk()].map(|y| [0.5 * width, y]);
        let (deck, ends) = (mirrored(&half, DVec2::ZERO), self.last_ends());
        let (builder, rings) = self.along(Work::Deck);
        builder.paint(CONCRETE, 0.7).sweep(rings, &deck, true)?;
        ends.into_iter().for_each(|end| builder.cap(rings, &deck, end));

        self.spans(form)?;
        [-1.0, 1.0].into_iter().try_for_each(|side| self.walkway(form, side))?;
        self.piers(form)?;
        for end in 0..2 {
            if matches!(self.block.endings[end], Ending::Change(change) if change.to == Section::Open)
            {
                self.abutment(end)?;
            }
        }
        Ok(())
    }

    /// Every block measures the whole bridge, so that all agree.
    fn form(&self) -> Result<Form> {
        let is_road = self.route.spec().track.style == TrackStyle::Road;
        let low = if is_road { Form::Beams } else { Form::Girders };
        let Piers::Span(most) = self.route.spec().bridge.piers else { return Ok(low) };
        let [from, to] = self.block.run;
        let shares = (1..=SOUNDINGS).map(|n| f64::from(n) / f64::from(SOUNDINGS + 1));
        let along: Vec<_> = shares
            .map(|share| self.route.curve().position_at(from + (to - from) * share))
            .collect();
        let places: Vec<_> = along.iter().map(|at| [at.x, at.z]).collect();
        let ground = self.world.probe().heights(&places)?;
        let height = along.iter().zip(ground).map(|(at, y)| at.y - y).fold(0.0, f64::greater);
        let suits_arches = (ARCHED_SPANS[0]..=ARCHED_SPANS[1]).contains(&self.parts(most).1);
        Ok(match height {
            _ if height < ARCHED_HEIGHTS[0] => low,
            _ if height < ARCHED_HEIGHTS[1] && suits_arches => Form::Arches,
            _ => Form::Haunches,
        })
    }

    /// On the right (1) or the left (−1), but not along a platform, nor in any vehicle's way.
    fn walkway(&mut self, form: Form, side: f64) -> Result<()> {
        let [width, depth] = self.route.formation();
        let edge = side * (0.5 * width + WALKWAY - 0.05);
        let level = -0.01 - self.sunk();
        let platforms = self.route.fixtures().platforms.iter().filter(|own| own.1.sign() == side);
        let mut gaps: Vec<_> = platforms.map(|own| own.0).collect();
        sort_by_number(&mut gaps, |gap| gap[0]);
        for span in without(self.block.span, gaps.into_iter()) {
            let rings = self.rings_of(span)?;
            let is_in_the_way = |(_, pose): &Ring| {
                let heights = [pose.position.y, pose.position.y + RAILING];
                obstructs(self.world, self.blocks, pose.beside(edge), 0.3, heights)
            };
            if rings.iter().any(is_in_the_way) {
                continue;
            }
            let mut bar = |work, color, shade, middle: f64, [half, low, high]: [f64; 3]| {
                let corners = mirrored(&[[half, low], [half, high]], DVec2::new(middle, -depth));
                let builder = self.on(work).paint(color, shade);
                (0..2).for_each(|end| builder.cap(&rings, &corners, end));
                builder.sweep(&rings, &corners, true)
            };
            let middle = side * 0.5 * (width + WALKWAY);
            bar(Work::Deck, CONCRETE, 0.85, middle, [0.5 * WALKWAY, -DECK, level])?;
            if form == Form::Arches {
                let middle = edge - side * 0.15;
                bar(Work::Walls, STONE, 1.0, middle, [0.15, level, RAILING])?;
                bar(Work::Walls, STONE, 1.3, middle, [0.2, RAILING, RAILING + 0.12])?;
                continue;
            }
            let color = if form == Form::Girders { OCHRE } else { STEEL };
            for height in [0.5 * RAILING, RAILING] {
                bar(Work::Girders, color, 1.0, edge, [0.025, height - 0.025, height + 0.025])?;
            }
            let [offset, top, foot] = self.girders();
            let posts = self.parts(self.route.spec().bridge.bay).0;
            for s in posts.into_iter().filter(|s| (span[0]..=span[1]).contains(s)) {
                let (here, builder) = (self.pose(s), self.on(Work::Girders).paint(color, 0.8));
                builder.beam([top, RAILING - depth].map(|y| here.place(edge, y)), [0.06, 0.06]);
                if form == Form::Girders {
                    let bracket = here.place(side * offset, 0.5 * (top + foot));
                    builder.beam([bracket, here.place(edge, top)], [0.07, 0.07]);
                }
            }
        }
        Ok(())
    }

    fn piers(&mut self, form: Form) -> Result<()> {
        let ([offset, _, foot], [from, to]) = (self.girders(), self.block.run);
        let (distances, span) = match &self.route.spec().bridge.piers {
            &Piers::Span(most) => self.parts(most),
            Piers::Shares(shares) => {
                (self.own(shares.iter().map(|share| from + (to - from) * share)), 0.0)
            }
        };
        // Across the route and along it, at the top.
        let size = match form {
            Form::Arches => [self.route.formation()[0] + 2.0 * WALKWAY, arch_pier(span)],
            Form::Haunches => [2.0 * offset + 0.7, 1.6],
            Form::Girders | Form::Beams => [2.0 * offset + 0.7, 1.1],
        };
        for s in distances {
            // One at an end stands wholly under the bridge.
            let inset = 0.5 * size[1] + 0.25;
            let pose = self.pose(s.lesser(to - inset).greater(from + inset));
            let (ahead, seat) =
                (DVec3::new(pose.heading[0], 0.0, pose.heading[1]), pose.place(0.0, foot));
            let ring = |y: f64, grown: f64| {
                let sides = [ahead.cross(DVec3::Y) * (size[0] + grown), ahead * (size[1] + grown)];
                rectangle(seat.with_y(y), sides)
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
