//! Convex cross-sections, such as a tunnel's clearance or a vehicle's envelope.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::spec::MAX_REACH;
use crate::error::{Error, Result};
use crate::math::{Lanes, sin_cos_degrees};
use crate::typed::by_json_type;

/// The most corners of a cross-section.
pub const MAX_CORNERS: usize = 256;
/// The straight pieces of a horseshoe's arch.
const ARCH_PIECES: u32 = 16;
/// In metres: corners this close to the line between their neighbours are no corners.
const FLAT: f64 = 1e-9;

/// Metres to the right of the route, and above it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
pub struct Corner(
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_REACH, max = MAX_REACH))))] pub [f64; 2],
);

/// The space inside a tunnel.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Clearance {
    Horseshoe(Horseshoe),
    /// Any convex outline.
    Corners(#[cfg_attr(schema, schemars(length(min = 3, max = MAX_CORNERS)))] Vec<Corner>),
}

by_json_type!(Clearance { Array => Corners, _ => Horseshoe });

/// A flat floor, upright walls and an arch, in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Horseshoe {
    /// The distance from the middle to each wall.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = 250)))]
    pub half_width: f64,
    /// How far the floor lies below the route.
    #[cfg_attr(schema, schemars(range(min = 0, max = 250)))]
    pub floor: f64,
    /// How far above the route the walls end.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 250)))]
    pub wall: f64,
    /// The arch's height over the walls. Without it, the arch is a half circle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 250)))]
    pub rise: Option<f64>,
}

/// A convex polygon. Its corners go anticlockwise for someone who looks along the route.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline(Vec<DVec2>);

impl Outline {
    /// From corners in either direction. The first may be repeated at the end.
    pub fn new(given: &[[f64; 2]]) -> Result<Self> {
        let mut corners = distinct_corners(given, true)?;
        let turn = |corners: &[(usize, DVec2)], n: usize| {
            let [a, b, c] = [corners.len() - 1, 0, 1].map(|k| corners[(n + k) % corners.len()].1);
            ((b - a).perp_dot(c - b) / (c - a).length().at_least(FLAT), (b - a).dot(c - b))
        };
        let area: f64 = (0..corners.len())
            .map(|n| corners[n].1.perp_dot(corners[(n + 1) % corners.len()].1))
            .sum();
        if area < 0.0 {
            corners.reverse();
        }
        let is_flat = |(bulge, onward): (f64, f64)| bulge.abs() < FLAT && onward > 0.0;
        while let Some(n) = (0..corners.len()).find(|&n| is_flat(turn(&corners, n))) {
            corners.remove(n);
        }
        if corners.len() < 3 || area.abs() < 1e-6 {
            return Err(Error::input("", "encloses nothing; give three corners or more, in order"));
        }
        // A star turns one way at every corner, but has corners outside its edges.
        let crossed = |n: usize| {
            let [a, b] = [n, (n + 1) % corners.len()].map(|k| corners[k].1);
            corners.iter().any(|other| (b - a).normalize().perp_dot(other.1 - a) < -FLAT)
        };
        let dent = (0..corners.len()).find(|&n| turn(&corners, n).0 < FLAT);
        if let Some(n) = dent.or_else(|| (0..corners.len()).find(|&n| crossed(n))) {
            let cause = "the outline is concave or crosses itself here; it must be convex";
            return Err(Error::input(format_args!("[{}]", corners[n].0), cause));
        }
        Ok(Self(corners.into_iter().map(|(_, corner)| corner).collect()))
    }

    pub fn horseshoe(&Horseshoe { half_width, floor, wall, rise }: &Horseshoe) -> Self {
        let arch = (0..=ARCH_PIECES).map(|n| {
            let [sine, cosine] = sin_cos_degrees(f64::from(n) * (180.0 / f64::from(ARCH_PIECES)));
            DVec2::new(half_width * cosine, wall + rise.unwrap_or(half_width) * sine)
        });
        Self(
            [-half_width, half_width]
                .map(|x| DVec2::new(x, -floor))
                .into_iter()
                .chain(arch)
                .collect(),
        )
    }

    pub fn rectangle(half_width: f64, [low, high]: [f64; 2]) -> Self {
        let corners =
            [[-half_width, low], [half_width, low], [half_width, high], [-half_width, high]];
        Self(corners.map(DVec2::from).to_vec())
    }

    pub fn corners(&self) -> &[DVec2] {
        &self.0
    }

    /// Each edge's ends and its unit outward normal.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = [DVec2; 3]> {
        (0..self.0.len()).map(|n| {
            let (from, to) = (self.0[n], self.0[(n + 1) % self.0.len()]);
            [from, to, DVec2::new(to.y - from.y, from.x - to.x).normalize()]
        })
    }

    pub fn grown(&self, by: f64) -> Self {
        Self(self.offset(by))
    }

    /// Its corners with every edge moved outward by `by`.
    pub fn offset(&self, by: f64) -> Vec<DVec2> {
        let edges: Vec<_> = self.edges().collect();
        let moved = |n: usize| {
            let (before, after) = (edges[(n + edges.len() - 1) % edges.len()][2], edges[n][2]);
            self.0[n] + (before + after) * (by / (1.0 + before.dot(after)).at_least(0.2))
        };
        (0..edges.len()).map(moved).collect()
    }
}

/// The furthest that any of `corners` lies from the route, across and upward.
pub fn extent(corners: &[DVec2]) -> [f64; 2] {
    [0, 1].map(|axis| corners.iter().map(|corner| corner[axis].abs()).fold(0.0, f64::greater))
}

/// The corners that are not repeats, each with its index.
pub fn distinct_corners(given: &[[f64; 2]], closed: bool) -> Result<Vec<(usize, DVec2)>> {
    if given.len() > MAX_CORNERS {
        let cause = format_args!("{} corners is over the limit of {MAX_CORNERS}", given.len());
        return Err(Error::limit("", cause));
    }
    if let Some(n) = given.iter().position(|at| !at.iter().all(|part| part.abs() <= MAX_REACH)) {
        let cause = format_args!("{:?} is not two numbers within ±{MAX_REACH} m", given[n]);
        return Err(Error::input(format_args!("[{n}]"), cause));
    }
    let mut corners: Vec<_> = given.iter().map(|&corner| DVec2::from(corner)).enumerate().collect();
    corners.dedup_by(|later, earlier| later.1.distance(earlier.1) < 1e-6);
    if let [first, .., last] = corners[..]
        && closed
        && first.1.distance(last.1) < 1e-6
    {
        corners.pop();
    }
    if corners.len() < 2 + usize::from(closed) {
        return Err(Error::input(
            "",
            format_args!("{} distinct corners are too few", corners.len()),
        ));
    }
    Ok(corners)
}
