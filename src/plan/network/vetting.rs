//! Whether the newest route is fit to keep. It asks what `check` would, with a little to spare, and more.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec2;

use super::works::Works;
use crate::error::Result;
use crate::math::{Lanes, even};
use crate::plan::stations::FINDING;
use crate::route::Route;
use crate::route::fittings::TrackStyle;
use crate::route::section::Section;
use crate::terrain::layers::Layer;
use crate::terrain::layers::earthworks::Earthworks;
use crate::terrain::probe::Probe;
use crate::terrain::water::Waters;

/// Two roads within the first of these metres of each other may stay so for the second.
const SIDE_BY_SIDE: [f64; 2] = [32.0, 150.0];
/// Routes may be close within these metres of a junction's mouth, or of a join.
const PARTING: f64 = 12.0;
/// The most metres between the cross-sections that are held against the ground, and where each is probed,
/// in half widths from the middle.
const STEP: f64 = 1.0;
const ACROSS: [f64; 3] = [0.0, -0.98, 0.98];
/// The share of `limits.ground` that a new way may use up.
const STRICTNESS: f64 = 0.8;

/// What is wrong with the last route of `after`, which should have some `junctions`, if anything is.
pub fn fault(
    before: &Works,
    after: &Works,
    junctions: usize,
    below: Probe,
) -> Result<Option<&'static str>> {
    let index = before.routes.len();
    let route = &after.routes[index];
    if route.meetings().len() != junctions {
        return Ok(Some("meets another route where it should not"));
    }
    if route
        .meetings()
        .iter()
        .any(|own| [own.span[0], own.span[1]].iter().any(|&s| route.section_at(s) != Section::Open))
    {
        return Ok(Some("has a junction on a bridge or in a tunnel"));
    }
    let neighbours = match neighbours(after, below)? {
        Ok(neighbours) => neighbours,
        Err(fault) => return Ok(Some(fault)),
    };
    // Between the stations, at which a bank may end in a wall.
    let along: Vec<_> = even([0.0, route.length()], STEP)
        .windows(2)
        .map(|pair| pair[0].midpoint(pair[1]))
        .collect();
    if let Some(fault) = misfit(after, index, &along, below)? {
        return Ok(Some(fault));
    }
    for (other, along) in neighbours {
        // What was wrong with it before is no fault of the new way.
        if misfit(after, other, &along, below)?.is_some()
            && misfit(before, other, &along, below)?.is_none()
        {
            return Ok(Some("spoils the earthworks of another route"));
        }
    }
    Ok(None)
}

fn is_road(route: &Route) -> bool {
    route.spec().track.style != TrackStyle::Rail
}

/// For each earlier route, the distances at which the last one's earthworks may reach it; or else a fault.
#[allow(clippy::type_complexity, reason = "it is only passed on")]
fn neighbours(
    works: &Works,
    below: Probe,
) -> Result<std::result::Result<Vec<(usize, Vec<f64>)>, &'static str>> {
    let index = works.routes.len() - 1;
    let (route, line) = (&works.routes[index], works.stations.line(index));
    let range = (line.cross_section.reach + works.stations.widest).greater(SIDE_BY_SIDE[0]);
    let (mut near, mut beside) =
        (BTreeMap::<usize, BTreeSet<usize>>::new(), BTreeMap::<usize, [usize; 2]>::new());
    for (n, station) in line.stations.iter().enumerate() {
        let s = line.s(n);
        // Every few stations, the search is wide enough to find all that the earthworks reach.
        let range = if n % 4 == 0 { range } else { works.stations.widest };
        for [other, k] in works.near(station.at.into(), range) {
            below.budget.spend(4 * FINDING)?;
            let (theirs, track) = (works.stations.line(other), &works.routes[other]);
            let apart = theirs.stations[k].distance(station.at);
            if other == index && !line.on_two_legs([s, line.s(k)], apart) {
                continue;
            }
            let headroom = route.spec().limits.headroom.greater(track.spec().limits.headroom);
            let is_joined = s.lesser(route.length() - s) < PARTING
                && route.spec().names().any(|own| own == track.name());
            if apart < line.cross_section.half_width + theirs.cross_section.half_width
                && (theirs.stations[k].y - station.y).abs() < headroom + 0.1
                && !is_joined
                && !works.junctions.joins(index, s, PARTING, other)
            {
                return Ok(Err("comes too close to a route"));
            }
            if other == index || n % 4 != 0 {
                continue;
            }
            near.entry(other).or_default().insert(k);
            if apart < SIDE_BY_SIDE[0] && is_road(route) && is_road(track) {
                let run = beside.entry(other).or_insert([n; 2]);
                *run = [if n - run[1] > 8 { n } else { run[0] }, n];
                if (run[1] - run[0]) as f64 * line.step > SIDE_BY_SIDE[1] {
                    return Ok(Err("runs beside another road"));
                }
            }
        }
    }
    let distances = |(other, stations): (usize, BTreeSet<usize>)| {
        let line = works.stations.line(other);
        (
            other,
            stations
                .into_iter()
                .flat_map(|k| [-0.25, 0.25].map(|share| line.s(k) + share * line.step))
                .collect(),
        )
    };
    Ok(Ok(near.into_iter().map(distances).collect()))
}

/// What is wrong with the ground, the water or the grade at some distances `along` one route.
fn misfit(
    works: &Works,
    index: usize,
    along: &[f64],
    below: Probe,
) -> Result<Option<&'static str>> {
    let route = &works.routes[index];
    let (spec, limits, waters) = (route.spec(), route.spec().all_limits(), Waters::of(&below));
    let earthworks = Layer::Earthworks(Earthworks::sparing(works.corridor.clone(), below.layers)?);
    let layers: Vec<_> = below.iter().cloned().chain([earthworks]).collect();
    let (half_width, tolerance) = (0.5 * spec.formation.width, STRICTNESS * limits.ground);
    below.budget.spend_on(along.len(), 300 + 10 * waters.work())?;
    for along in along.chunks(256) {
        let poses: Vec<_> = along.iter().map(|&s| route.curve().pose(s)).collect();
        let places: Vec<_> = poses
            .iter()
            .flat_map(|pose| ACROSS.map(|share| pose.beside(share * half_width)))
            .collect();
        let heights = below.over(&layers).heights(&places)?;
        for ((&s, pose), ground) in along.iter().zip(&poses).zip(heights.as_chunks::<3>().0) {
            let (y, section) = (pose.position.y, route.section_at(s));
            if limits.max_grade.is_some_and(|most| pose.grade.abs() > most) {
                return Ok(Some("is too steep at a junction"));
            }
            if section == Section::Tunnel {
                if ground[0] - y < spec.tunnel.cover - tolerance {
                    return Ok(Some("has a tunnel with too little cover"));
                }
                continue;
            }
            let sag = if section == Section::Open {
                works.junctions.sag(index, s)
            } else {
                f64::INFINITY
            };
            let fits = |(share, ground): (&f64, &f64)| {
                let formation = y - spec.formation.depth + pose.cross_slope() * share * half_width;
                (-sag - tolerance..=tolerance).contains(&(ground - formation))
            };
            if !ACROSS.iter().zip(ground).all(fits) {
                return Ok(Some("does not lie on its ground"));
            }
            let at = DVec2::from(pose.beside(0.0)).into();
            if waters.highest(at).is_some_and(|(level, _)| level > y - spec.formation.depth) {
                return Ok(Some("runs under water"));
            }
        }
    }
    Ok(None)
}
