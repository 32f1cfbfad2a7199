//! Where trains on two tracks would touch, though neither track leads to the other: at a diamond, or where
//! one has been laid along another.

use glam::DVec3;

use super::track::Leg;
use crate::error::Result;
use crate::math::Lanes;
use crate::plan::stations::{FINDING, SPACING};
use crate::route::Route;
use crate::route::fittings::TrackStyle;
use crate::world::World;

/// Tracks that meet are close for at least these metres about the place.
const MEETING: f64 = 8.0;
/// Two tracks that touch for over these metres run along each other.
const ALONG: f64 = 100.0;

/// Two parts of the track, of which only one can have a train on it. Each runs the way of the other.
#[derive(Clone, Copy, Debug)]
pub struct Crossing(pub [Leg; 2]);

impl Crossing {
    /// If the two run along each other: the leg on one `side` that lies abreast of a leg on the other.
    pub fn shadow(&self, side: usize, leg: &Leg) -> Option<Leg> {
        let (own, other) = (self.0[side], self.0[1 - side]);
        if own.length() < ALONG || leg.overlap(other.route, other.span()) <= 0.0 {
            return None;
        }
        let (is_opposed, scale) = (leg.backward != other.backward, own.length() / other.length());
        let leg = if is_opposed { leg.reversed() } else { *leg };
        let [from, to] = [leg.from, leg.to]
            .map(|at| own.from + (at.greater(other.from).lesser(other.to) - other.from) * scale);
        let shadow = Leg { from, to, ..own };
        Some(if is_opposed { shadow.reversed() } else { shadow })
    }
}

/// A crossing while it is being found: on each route, its first and its last distance.
struct Found {
    other: usize,
    spans: [[f64; 2]; 2],
    is_opposed: bool,
}

pub fn crossings(world: &World) -> Result<Vec<Crossing>> {
    let (routes, budget) = (world.routes(), world.budget());
    let is_rail = |route: &Route| route.spec().track.style == TrackStyle::Rail;
    let (stations, mut all) = (world.stations()?, Vec::new());
    let widest = routes.iter().map(|own| own.spec().vehicle.width).fold(0.0, f64::greater);
    for (index, route) in routes.iter().enumerate().filter(|own| is_rail(own.1)) {
        let (line, mut found) = (stations.line(index), Vec::<Found>::new());
        for (n, station) in line.stations.iter().enumerate() {
            let (s, position) = (line.s(n), DVec3::new(station.at[0], station.y, station.at[1]));
            let meets = |route: &Route| {
                route
                    .fixtures()
                    .meetings
                    .iter()
                    .any(|own| own.0.distance(position) < own.1.at_least(MEETING))
            };
            for [other, k] in stations.near(station.at, widest, index + 1) {
                budget.spend(FINDING)?;
                let (track, there) = (&routes[other], &stations.line(other).stations[k]);
                let ([own, theirs], apart) =
                    ([route, track].map(|own| own.spec().vehicle), there.distance(station.at));
                let along = stations.line(other).s(k);
                if apart >= 0.5 * (own.width + theirs.width)
                    || (there.y - station.y).abs() >= own.top.greater(theirs.top)
                    || !is_rail(track)
                    || (other == index
                        && (along > s || !line.on_two_legs([s, along], apart + MEETING)))
                {
                    continue;
                }
                budget.spend_on(
                    found.len() + route.fixtures().meetings.len() + track.fixtures().meetings.len(),
                    10,
                )?;
                if meets(route) && meets(track) {
                    continue;
                }
                let is_near = |[from, to]: [f64; 2], s: f64| {
                    (from - 3.0 * SPACING..=to + 3.0 * SPACING).contains(&s)
                };
                match found.iter_mut().rfind(|own| {
                    own.other == other && is_near(own.spans[0], s) && is_near(own.spans[1], along)
                }) {
                    Some(own) => {
                        own.spans = [(0, s), (1, along)]
                            .map(|(n, s)| [own.spans[n][0].lesser(s), own.spans[n][1].greater(s)])
                    }
                    None => {
                        let is_opposed = station.heading[0] * there.heading[0]
                            + station.heading[1] * there.heading[1]
                            < 0.0;
                        found.push(Found { other, spans: [[s; 2], [along; 2]], is_opposed });
                    }
                }
            }
        }
        all.extend(found.into_iter().map(|Found { other, spans, is_opposed }| {
            let leg = |route: usize, [from, to]: [f64; 2]| Leg {
                route,
                backward: false,
                from: (from - SPACING).at_least(0.0),
                to: (to + SPACING).lesser(routes[route].length()),
            };
            let theirs = leg(other, spans[1]);
            Crossing([leg(index, spans[0]), if is_opposed { theirs.reversed() } else { theirs }])
        }));
    }
    Ok(all)
}
