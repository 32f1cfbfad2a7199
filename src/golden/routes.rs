//! Routes and water in a record: what a world gives, and where that parts from what it gave.

use super::checksum::{Checksum, bits};
use super::format::{NearestRecord, RouteRecord, SampleRecord};
use crate::error::{Error, Result};
use crate::math::hash::{draw, unit_pair};
use crate::math::{Lanes, MAX_COORDINATE};
use crate::route::{Along, Route};
use crate::world::World;

/// A route is sampled at the ends of this many equal parts, and once before and after them.
const PARTS: i32 = 24;
/// In metres to the right of a sample: on the formation, and on the slopes.
const OFFSETS: [f64; 3] = [0.7, -4.3, 11.0];

/// Places on and beside a route, all along it and just inside each of its stretches.
pub fn places_along(route: &Route) -> Vec<[f64; 2]> {
    let even = (0..PARTS).map(|n| (f64::from(n) + 0.5) / f64::from(PARTS) * route.length());
    let inside = route.sections().iter().take(64).flat_map(|own| [own.from + 0.01, own.to - 0.01]);
    let poses = even.chain(inside).map(|s| route.curve().pose_at(s));
    poses.zip(OFFSETS.into_iter().cycle()).map(|(pose, offset)| pose.beside(offset)).collect()
}

pub fn record(route: &Route) -> Result<RouteRecord> {
    let distances = (-1..=PARTS + 1).map(|n| f64::from(n) / f64::from(PARTS) * route.length());
    let near = (0..PARTS as u32).map(|n| {
        let position = route.curve().point(f64::from(n) / f64::from(PARTS) * route.length())[0];
        let [dx, dz] = unit_pair(draw(11, n)).map(|share| (share - 0.5) * f64::from(n * n));
        let [x, z] = [position.x + dx, position.z + dz]
            .map(|at| at.at_least(-MAX_COORDINATE).at_most(MAX_COORDINATE));
        if n % 2 == 0 { vec![x, z] } else { vec![x, position.y + 3.0, z] }
    });
    observe(route, distances, near)
}

fn observe(
    route: &Route,
    distances: impl Iterator<Item = f64>,
    near: impl Iterator<Item = Vec<f64>>,
) -> Result<RouteRecord> {
    let sample = |s| {
        let at = route.sample(Along::Distance, s)?;
        let shape = [at.grade, at.curvature, at.bank, at.cant, at.lift, at.chainage];
        Ok(SampleRecord {
            s,
            position: Checksum::of(&[at.s, at.position[0], at.position[1], at.position[2]]),
            tangent: Checksum::of(&at.tangent),
            frame: Checksum::of([at.forward, at.right, at.up].as_flattened()),
            shape: Checksum::of(&shape[..if route.curve().spline().is_some() { 3 } else { 6 }]),
            section: at.section,
        })
    };
    let nearest = |to: Vec<f64>| {
        let found = match to[..] {
            [x, z] => route.nearest_in_plan([x, z]),
            [x, y, z] => route.nearest([x, y, z]),
            _ => Err(Error::input("nearest", "a point has two or three numbers")),
        }?;
        let [x, y, z] = found.position;
        Ok(NearestRecord { to, found: Checksum::of(&[found.s, x, y, z, found.distance]) })
    };
    Ok(RouteRecord {
        name: route.name().to_owned(),
        length: bits(route.length()),
        sections: route
            .sections()
            .iter()
            .map(|own| (own.section, bits(own.from), own.trim))
            .collect(),
        samples: distances.map(sample).collect::<Result<_>>()?,
        nearest: near.map(nearest).collect::<Result<_>>()?,
    })
}

/// The first route that differs, and how.
pub fn first_difference(
    world: &World,
    records: &[RouteRecord],
) -> Result<Option<(String, String)>> {
    for (n, record) in records.iter().enumerate() {
        let route = world.routes().get(n).filter(|route| route.name() == record.name);
        let how = match route {
            Some(route) => {
                difference(route, record).map_err(|e| e.under(format_args!("routes[{n}]")))?
            }
            None => Some("it is gone, or has another place in the list".to_owned()),
        };
        if let Some(how) = how {
            return Ok(Some((record.name.clone(), how)));
        }
    }
    Ok(world.routes().get(records.len()).map(|new| (new.name().to_owned(), "it is new".to_owned())))
}

fn difference(route: &Route, record: &RouteRecord) -> Result<Option<String>> {
    let distances = record.samples.iter().map(|sample| sample.s);
    let ours = observe(route, distances, record.nearest.iter().map(|near| near.to.clone()))?;
    if ours.length != record.length {
        return Ok(Some(format!("its length changed, to {} m", route.length())));
    }
    if ours.sections != record.sections {
        let same = ours.sections.iter().zip(&record.sections).take_while(|(a, b)| a == b).count();
        let from = route.sections()[same.saturating_sub(1)].from;
        return Ok(Some(format!("its sections changed after {from} m")));
    }
    for (ours, recorded) in ours.samples.iter().zip(&record.samples) {
        let parts = [
            ("position", ours.position == recorded.position),
            ("tangent", ours.tangent == recorded.tangent),
            ("frame", ours.frame == recorded.frame),
            ("grade, curvature, bank or chainage", ours.shape == recorded.shape),
            ("section", ours.section == recorded.section),
        ];
        if let Some((part, _)) = parts.into_iter().find(|&(_, same)| !same) {
            return Ok(Some(format!("its {part} at {} m changed", ours.s)));
        }
    }
    let moved = ours.nearest.iter().zip(&record.nearest).find(|(a, b)| a.found != b.found);
    Ok(moved.map(|(near, _)| format!("its nearest point to {:?} changed", near.to)))
}

/// The level and the depth of the water at a place, if there is any.
pub fn water(world: &World, [x, z]: [f64; 2]) -> Result<Option<[String; 2]>> {
    Ok(world.water(x, z)?.map(|water| [water.level, water.depth].map(bits)))
}
