//! The one surface of a junction, and how a later route is bent to lie in it.
//!
//! The earliest route rules: its own surface is carried on sideways, and past its end. So a route that is
//! laid in play moves no other.

use glam::DVec2;

use super::arm::abreast;
use crate::math::{Lanes, even, smoothstep, sort_by_number};
use crate::route::Route;
use crate::route::adjust::{Adjustment, MAX_LIFT, MAX_TILT};
use crate::route::curve::Curve;
use crate::route::fittings::TrackStyle;
use crate::route::road::SURFACE;

/// How far a rail's head stands out of a road, in metres.
const PROUD: f64 = 0.02;
/// The most metres between adjustments.
const APART: f64 = 1.0;
/// A route eases back to its own shape over at least these metres, and these for each metre of lift and
/// each unit of tilt.
const EASING: [f64; 3] = [8.0, 40.0, 150.0];
/// Rails ease over so many times the length.
const RAILS: f64 = 4.0;
const LONGEST_EASING: f64 = 200.0;
/// Adjustments are whole multiples of one over this, so that a recipe holds them briefly.
const FINENESS: f64 = 1e4;

/// How far above a route the surface of its junctions lies.
pub fn top_of(route: &Route) -> f64 {
    match route.spec().track.style {
        TrackStyle::Rail => {
            let heights = route.fittings().rail.corners.iter().map(|corner| corner.y);
            heights.fold(f64::MIN, f64::greater) - PROUD
        }
        TrackStyle::Road | TrackStyle::None => SURFACE,
    }
}

/// That of the route that rules, about one of its distances.
#[derive(Clone, Copy)]
pub struct Surface<'a>(pub &'a Route, pub f64);

impl Surface<'_> {
    pub fn height(&self, at: DVec2) -> f64 {
        let (pose, [_, ahead, right]) = abreast(self.0.curve(), self.1, at);
        pose.position.y
            + pose.lift
            + pose.grade * ahead
            + pose.cross_slope() * right
            + top_of(self.0)
    }

    /// The height at the middle of a line across it, and the rise per metre along that line.
    pub fn across(&self, [left, right]: [DVec2; 2]) -> [f64; 2] {
        let [low, middle, high] = [left, left.midpoint(right), right].map(|at| self.height(at));
        // Where the surface is curved, this shares the miss between the middle and the edges.
        [0.5 * middle + 0.25 * (low + high), (high - low) / left.distance(right)]
    }
}

/// Where a route must lie in a surface.
struct Seat<'a> {
    surface: Surface<'a>,
    span: [f64; 2],
    /// The lift and the tilt at each end of the span, and how they change there per metre outward.
    edges: [[DVec2; 2]; 2],
    easing: f64,
}

/// The adjustments that put the `curve` of `route` in some surfaces, each between two of its distances.
pub fn adjustments(route: &Route, curve: &Curve, seats: &[(Surface, [f64; 2])]) -> Vec<Adjustment> {
    let (half_width, top) = (0.5 * route.formation()[0], top_of(route));
    let need = |surface: &Surface, s: f64| {
        let pose = curve.pose_at(s);
        let [height, slope] =
            surface.across([-half_width, half_width].map(|x| pose.beside(x).into()));
        DVec2::new(height - top - pose.position.y - pose.lift, slope - pose.cross_slope())
    };
    let turns: &[f64] = if curve.closed() { &[-1.0, 0.0, 1.0] } else { &[0.0] };
    let mut all = Vec::new();
    for &(surface, span) in seats {
        let edges = [(span[0], APART), (span[1], -APART)].map(|(s, inward)| {
            let here = need(&surface, s);
            [here, (here - need(&surface, s + inward)) / APART]
        });
        let most = edges[0][0].abs().max(edges[1][0].abs());
        let easing = (EASING[1] * most.x).greater(EASING[2] * most.y).at_least(EASING[0]);
        let is_rail = route.spec().track.style == TrackStyle::Rail;
        let easing = (easing * if is_rail { RAILS } else { 1.0 }).at_most(LONGEST_EASING);
        let spans = turns.iter().map(|turn| span.map(|s| s + turn * curve.length()));
        all.extend(spans.map(|span| Seat { surface, span, edges, easing }));
    }
    let zone = |seat: &Seat| [seat.span[0] - seat.easing, seat.span[1] + seat.easing];
    sort_by_number(&mut all, |seat| zone(seat)[0]);

    let (mut adjustments, mut rest) = (Vec::new(), &all[..]);
    while let Some(first) = rest.first() {
        // Seats whose zones overlap are worked out together.
        let ([from, mut to], mut count) = (zone(first), 1);
        while let Some(next) = rest.get(count).filter(|next| zone(next)[0] < to + APART) {
            (to, count) = (to.greater(zone(next)[1]), count + 1);
        }
        let (near, span) = (&rest[..count], [from.at_least(0.0), to.lesser(curve.length())]);
        rest = &rest[count..];
        if span[1] - span[0] < 0.1 {
            continue;
        }
        let adjustment = |s: f64| {
            let (mut sum, mut weights) = (DVec2::ZERO, 1.0);
            for seat in near {
                let side = usize::from(s > seat.span[1]);
                let beyond = (seat.span[0] - s).greater(s - seat.span[1]).at_least(0.0);
                let share = smoothstep(beyond / seat.easing);
                // Within its span a seat outweighs all others, and the route's own shape.
                let weight = (1.0 - share) / (share + 1e-9);
                let [edge, change] = seat.edges[side];
                let own =
                    if beyond > 0.0 { edge + change * beyond } else { need(&seat.surface, s) };
                (sum, weights) = (sum + own * weight, weights + weight);
            }
            let rounded = |value: f64, most: f64| {
                ((value / weights).at_least(-most).at_most(most) * FINENESS + 0.5).floor()
                    / FINENESS
                    + 0.0
            };
            Adjustment { s, lift: rounded(sum.x, MAX_LIFT), tilt: rounded(sum.y, MAX_TILT) }
        };
        let own: Vec<_> = even(span, APART).into_iter().map(adjustment).collect();
        if own.iter().any(|own| own.lift != 0.0 || own.tilt != 0.0) {
            adjustments.extend(own);
        }
    }
    adjustments
}
