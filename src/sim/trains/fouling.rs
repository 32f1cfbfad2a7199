//! How far from a turnout's toe two trains on its two roads would touch.

use super::track::{Leg, Points, measured, walk};
use crate::math::{Lanes, sort_by_number};
use crate::route::line::junction::Turnout;
use crate::route::line::network::TrackPlace;
use crate::world::World;

/// A zone is at most this many times as long as its turnout, and is found in so many steps.
const LONGEST: f64 = 3.0;
const STEPS: u32 = 64;

/// A turnout's through road and its branch, each from the toe to where the rails have parted.
pub fn roads(world: &World, own: &Turnout) -> [Leg; 2] {
    let toe = if own.at_end { world.routes()[own.branch].length() } else { 0.0 };
    [
        (own.through, own.backward, [own.s, own.clear[0]]),
        (own.branch, own.at_end, [toe, own.clear[1]]),
    ]
    .map(|(route, backward, span)| {
        let [from, to] = span.map(|s| if backward { 0.0 - s } else { s });
        Leg { route, backward, from, to }
    })
}

/// The legs of the first `distance` metres of a way.
fn first(way: &[Leg], distance: f64) -> Vec<Leg> {
    let begun = measured(way).filter(|own| own.0 == 0.0 || own.0 < distance);
    begun
        .map(|(before, leg)| Leg { to: (leg.from + (distance - before)).lesser(leg.to), ..*leg })
        .collect()
}

fn end(way: &[Leg]) -> TrackPlace {
    way[way.len() - 1].place(way[way.len() - 1].to)
}

/// For each turnout, its two roads from the toe to the fouling point, where they are a vehicle's width
/// apart. A road ends sooner at another turnout's toe, where a train could come onto it from the side.
pub fn zones(world: &World) -> Vec<[Vec<Leg>; 2]> {
    let (turnouts, routes) = (world.line().turnouts(), world.routes());
    let (normal, mut toes) =
        (vec![Points::default(); turnouts.len()], vec![Vec::new(); routes.len()]);
    for (n, turnout) in turnouts.iter().enumerate() {
        for road in roads(world, turnout) {
            toes[road.route].push((road.place(road.from).s, n));
        }
    }
    toes.iter_mut().for_each(|on_route| sort_by_number(on_route, |own| own.0));
    let zone = |(n, turnout): (usize, &Turnout)| {
        let ways = roads(world, turnout).map(|road| {
            let mut way = vec![road];
            walk(world, &normal, road.place(road.to), (LONGEST - 1.0) * road.length(), &mut way);
            let reached = |(before, leg): (f64, &Leg)| {
                let ([from, to], all) = (leg.span(), &toes[leg.route]);
                let on = &all[all.partition_point(|own| own.0 < from)..];
                let mut others =
                    on[..on.partition_point(|own| own.0 <= to)].iter().filter(|own| own.1 != n);
                let &(s, _) = if leg.backward { others.next_back() } else { others.next() }?;
                Some(before + (if leg.backward { -s } else { s } - leg.from))
            };
            let free = measured(&way).find_map(reached).unwrap_or(f64::MAX);
            (road.length(), free.greater(road.length()), way)
        });
        let width = 0.5
            * (routes[turnout.through].spec().vehicle.width
                + routes[turnout.branch].spec().vehicle.width);
        let is_clear = |&distance: &f64| {
            let [a, b] = ways.each_ref().map(|own| end(&first(&own.2, distance)));
            routes[a.route]
                .curve()
                .position_at(a.s)
                .distance(routes[b.route].curve().position_at(b.s))
                >= width
        };
        let mut tried = (0..=STEPS)
            .map(|step| ways[0].0 * (1.0 + (LONGEST - 1.0) * f64::from(step) / f64::from(STEPS)));
        let fouling = tried.find(is_clear).unwrap_or(f64::MAX);
        ways.map(|(least, most, way)| first(&way, fouling.lesser(most).greater(least)))
    };
    turnouts.iter().enumerate().map(zone).collect()
}
