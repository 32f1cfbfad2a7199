//! The searches of one leg: a hasty one, a careful one, and a fine one about the better of those.

use glam::DVec2;

use super::brief::{Gate, Limit};
use super::lattice::{Allowance, Grain, Lattice};
use super::legs::{Legs, MARK_STEPS, Mark};
use super::search::{Leg, Search, Waypoint};
use super::survey::Surveyor;
use super::tariff::{least, most};
use crate::error::Result;
use crate::math::{Lanes, Pair, even};
use crate::route::section::Section;

/// The share of the steepest grade that each attempt searches with.
const GRADES: [f64; 4] = [0.97, 0.92, 0.88, 0.8];
/// What the hasty search expects of a metre, in metres of the cheapest track.
const HASTE: f32 = 4.0;
/// The share of the ground's cost, as the last search found it, that the careful and the fine one expect.
const SHARES: [f32; 2] = [0.3, 0.2];
/// The beams of the three searches. Without them, the first two would flood a long leg's whole corridor.
const BEAMS: [u32; 3] = [5, 40, u32::MAX];
/// How far a way may fall behind in the first attempts: in steps, and at least in metres.
const BEHIND: [f64; 2] = [60.0, 4500.0];
/// In coarse steps: how far the fine search strays, what it may climb beyond the way, and what more it may cost.
const LEEWAY: [f64; 3] = [3.0, 10.0, 2.0];

type Way = Vec<Waypoint>;

fn cost(way: &Way) -> f32 {
    way[way.len() - 1].cost
}

/// The earlier `ways` are in the way too, but at the gates that they share with this one.
fn obstacles(
    surveyor: &Surveyor,
    others: &[Mark],
    ways: &[Way],
    gates: [Gate; 2],
    step: f64,
) -> Result<Legs> {
    let (brief, mut marks) = (surveyor.brief, others.to_vec());
    let is_apart = |at: &DVec2| {
        gates.iter().all(|gate| at.distance(gate.at) > step + 4.0 * brief.spec.formation.width)
    };
    for pair in ways.iter().flat_map(|way| way.windows(2)) {
        let between = (0..8).map(|n| pair[0].at.lerp(pair[1].at, f64::from(n) / 8.0));
        marks.extend(
            between
                .filter(is_apart)
                .map(|at| Mark::own(brief, at, pair[0].height, Section::Open, None)),
        );
    }
    surveyor.pay(marks.len() as u64 * MARK_STEPS)?;
    Legs::new(marks, None)
}

/// The way of the leg after those that have `ways`, or else what most likely bars it.
pub fn next(
    surveyor: &mut Surveyor,
    others: &[Mark],
    ways: &[Way],
    attempt: u32,
) -> Result<std::result::Result<Way, Limit>> {
    let (brief, index) = (surveyor.brief, ways.len());
    let [mut from, to] = [index, index + 1].both(|n| brief.gates[n]);
    if let Some(last) = ways.last().and_then(|way| way.last()) {
        (from.heading, from.heights) = (Some(last.heading), [last.height.into(); 2]);
    }
    let (grain, width) = Grain::coarse(brief, index, attempt);
    surveyor.legs = obstacles(surveyor, others, ways, [from, to], grain.step)?;
    let (onward, grade) = (
        brief.gates.get(index + 2).map(|gate| gate.at),
        brief.standards.grade * GRADES[attempt as usize],
    );
    let cheapest = least(least(surveyor.tariff.bridge, surveyor.tariff.tunnel), 1.0);
    let budget = surveyor.land.ground.budget;
    let mut run = |(haste, beam), grain: Grain, places: &[Allowance], aside: f64| -> Result<_> {
        // The way round a long wall falls far behind one that ends at it.
        let behind =
            if attempt < 2 { (BEHIND[0] * grain.step).greater(BEHIND[1]) } else { f64::MAX };
        let (leg, lattice) = (
            Leg { from, to, onward, grade, haste, beam, behind },
            Lattice::new([from.at, to.at], width, &grain, places, aside, budget)?,
        );
        let mut search = Search::new(surveyor, &leg, grain, lattice);
        Ok(search.run()?.ok_or(search.obstacle))
    };
    let anywhere = |cost: f32| -> Vec<_> {
        let shares = even([0.0, 1.0], 0.25 * width / brief.straight(index)).into_iter();
        let straight = || shares.map(|share| from.at.lerp(to.at, share)).collect();
        let places: Vec<_> = brief.guide.map_or_else(straight, |guide| guide.legs[index].clone());
        places.into_iter().map(|at| Allowance { at, heights: [f32::MIN, f32::MAX], cost }).collect()
    };
    let width = brief.guide.map_or(width, |guide| guide.aside(attempt));
    let mut way = match run((HASTE * cheapest, BEAMS[0]), grain, &anywhere(f32::MAX), width)? {
        Ok(way) => way,
        Err(obstacle) => {
            let is_steep = brief.needed(index) > brief.straight(index) || brief.turns_freely(index);
            return Ok(Err(obstacle.unwrap_or(if is_steep {
                Limit::Grade
            } else {
                Limit::Radius
            })));
        }
    };
    let haste = |way: &Way, share: f32| {
        cheapest + share * most(cost(way) / brief.needed(index) as f32 - cheapest, 0.0)
    };
    if let Ok(better) =
        run((haste(&way, SHARES[0]), BEAMS[1]), grain, &anywhere(cost(&way)), width)?
        && cost(&better) < cost(&way)
    {
        way = better;
    }
    let [aside, tall, slack] = LEEWAY.map(|steps| steps * grain.step);
    let around = |own: &Waypoint| Allowance {
        at: own.at,
        heights: [-1.0, 1.0].both(|way| own.height + (way * tall * grade) as f32),
        cost: own.cost + slack as f32,
    };
    let ends =
        [(from.at, way[0]), (to.at, way[way.len() - 1])].both(|(at, own)| Waypoint { at, ..own });
    let places: Vec<_> = way.iter().chain(&ends).map(around).collect();
    Ok(Ok(run((haste(&way, SHARES[1]), BEAMS[2]), grain.finer(), &places, aside)?.unwrap_or(way)))
}
