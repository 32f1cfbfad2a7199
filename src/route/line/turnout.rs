//! A turnout's diverging road, or a crossover, from its parameters.
//!
//! The road is an offset from the track that it leaves: straight, round the lead curve, and on at the
//! frog's angle. So it bends with that track, and has its heights and its cant.

use glam::DVec3;

use super::spec::{Side, TurnoutSpec};
use crate::error::{Error, Result, shown};
use crate::math::Lanes;
use crate::route::Route;
use crate::route::alignment::grades::{Grades, Vertex};
use crate::route::alignment::offset::STEEPEST;
use crate::route::alignment::{Alignment, on_route};
use crate::route::fittings::GAUGE;
use crate::route::shape::surveyed;
use crate::route::spline::PLAN;

/// No. 9's front, rear, lead radius and blades at standard gauge, in metres.
const NUMBER_NINE: [f64; 4] = [13.839, 15.73, 200.0, 6.45];
/// Rounds in which a crossover finds the other track.
const ROUNDS: u32 = 6;

pub struct Dimensions {
    pub front: f64,
    pub rear: f64,
    pub radius: f64,
    pub blade: f64,
}

impl TurnoutSpec {
    pub fn dimensions(&self, gauge: f64) -> Dimensions {
        let (slender, [front, rear, radius, blade]) = (self.number / 9.0, NUMBER_NINE);
        let scale = slender * (gauge / GAUGE);
        Dimensions {
            front: self.front.unwrap_or(front * scale),
            rear: self.rear.unwrap_or(rear * scale),
            radius: self.radius.unwrap_or(radius * scale * slender),
            blade: self.blade.unwrap_or(blade * scale),
        }
    }
}

/// How far `other` lies to the right of a track at one of its distances.
fn across(track: &Alignment, s: f64, other: &Alignment) -> f64 {
    let pose = track.pose(s.at_least(0.0).at_most(track.length()));
    (0..ROUNDS).fold(0.0, |offset, _| {
        let [x, z] = pose.beside(offset);
        let there = other.point(other.nearest(DVec3::new(x, 0.0, z), PLAN)[0])[0];
        offset + ((there.z - z) * pose.heading[0] - (there.x - x) * pose.heading[1])
    })
}

pub fn road(spec: &TurnoutSpec, gauge: f64, earlier: &[Route]) -> Result<Alignment> {
    let (_, track) = surveyed(earlier, &spec.on).map_err(|error| error.under("on"))?;
    let center = track.locate_on(spec.at).map_err(|error| error.under("at"))?;
    let Dimensions { front, rear, radius, .. } = spec.dimensions(gauge);
    let (way, number) = (if spec.backward { -1.0 } else { 1.0 }, spec.number);
    let end = |s, value| Vertex { s, value, ..Vertex::default() };
    let lead = |s, value| Vertex { radius, circular: true, ..end(s, value) };
    let tangent = lead(0.0, 0.0).reaches([0.0, 1.0 / number])[0];
    if tangent > front.lesser(rear) {
        let cause =
            format_args!("its curve takes {tangent:.3} m of both `front` and `rear`; lessen it");
        return Err(Error::input("radius", cause));
    }
    let mut vertices = vec![end(center - way * front, 0.0), lead(center, 0.0)];
    if let Some(name) = &spec.to {
        let (_, other) = surveyed(earlier, name).map_err(|error| error.under("to"))?;
        let reach = |s| center + way * number * across(track, s, other).abs();
        let second = (0..ROUNDS).fold(center, |s, _| reach(s));
        let (offset, last) = (across(track, second, other), second + way * front);
        if number * offset.abs() < 2.0 * tangent {
            let cause =
                format_args!("`{}` lies only {:.3} m away there", shown(name), offset.abs());
            return Err(Error::input("to", cause));
        }
        if spec.side.is_some_and(|side| side != Side::of(offset)) {
            let cause = format_args!("`{}` lies to the {}", shown(name), Side::of(offset).name());
            return Err(Error::input("side", cause));
        }
        vertices.extend([lead(second, offset), end(last, across(track, last, other))]);
    } else {
        let aside = rear / (1.0 + number * number).sqrt();
        vertices
            .push(end(center + way * number * aside, spec.side.unwrap_or_default().sign() * aside));
    }
    if spec.backward {
        vertices.reverse();
    }
    let [from, to] = [0, vertices.len() - 1].map(|n| on_route(vertices[n].s, track.length()));
    let off_track =
        |error: Error| Error::input("at", format_args!("one end of it {}", error.cause()));
    let span = [from.map_err(off_track)?, to.map_err(off_track)?];
    let crooked = |_| Error::input("to", "does not run beside the track there");
    let mut road = track.beside(&Grades::new(&vertices, STEEPEST, 0).map_err(crooked)?, span)?;
    road.closed = false;
    Ok(road)
}
