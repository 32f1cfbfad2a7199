//! Platforms, and their screen doors.

use glam::DVec3;

use super::spec::{PlatformSpec, Side};
use crate::budget::Budget;
use crate::error::{Error, Result, shown};
use crate::route::Route;
use crate::route::alignment::on_route;
use crate::route::curve::Pose;
use crate::route::shape::find;
use crate::route::spline::PLAN;

/// A screen door's width, in metres. It has two leaves.
pub const DOOR: f64 = 2.0;
/// How far a screen stands back from the edge, in metres.
pub const SETBACK: f64 = 0.15;
/// An island's least and greatest width, in metres.
const ISLAND: [f64; 2] = [0.5, 50.0];

/// One edge of a platform, at one track. An island is two of these, which meet in its middle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Platform {
    /// Its station's name.
    pub name: String,
    /// Its track's index.
    pub route: usize,
    /// The distance along the track at which it starts.
    pub from: f64,
    /// The distance at which it ends.
    pub to: f64,
    /// The side of the track on which it lies.
    pub side: Side,
    /// For an island, the index of the track on its other side.
    pub opposite: Option<usize>,
    /// The metres from the track's middle to its edge.
    pub edge: f64,
    /// The metres above the route.
    pub height: f64,
    /// How many screen doors it has. They lie evenly about its middle.
    pub doors: u32,
    /// The metres from one door's middle to the next.
    pub door_spacing: f64,
    width: f64,
}

impl Platform {
    /// Its one edge, or an island's two.
    pub(super) fn edges(
        spec: &PlatformSpec,
        routes: &[Route],
        own: usize,
        budget: &Budget,
    ) -> Result<Vec<Self>> {
        let PlatformSpec { length, side, width, height, edge, doors, door_spacing, .. } = *spec;
        let screen = (f64::from(doors) - 1.0) * door_spacing + DOOR;
        if doors > 0 && screen > length {
            return Err(Error::input("doors", format_args!("take {screen:.2} m of its {length}")));
        }
        let along = |route: usize, middle: f64, side, opposite| -> Result<Self> {
            let [from, to] = [-0.5, 0.5].map(|share| {
                on_route(middle + share * length, routes[route].length()).map_err(|error| {
                    let name = shown(routes[route].name());
                    Error::input(
                        "length",
                        format_args!("along `{name}`, one end {}", error.cause()),
                    )
                })
            });
            let (name, from, to) = (spec.name.clone(), from?, to?);
            Ok(Self {
                name,
                route,
                from,
                to,
                side,
                opposite,
                edge,
                height,
                doors,
                door_spacing,
                width,
            })
        };
        let middle = routes[own].curve().locate_on(spec.at).map_err(|error| error.under("at"))?;
        let Some(name) = &spec.to else { return Ok(vec![along(own, middle, side, None)?]) };
        let other = find(routes, name, "route").map_err(|error| error.under("to"))?;
        if routes[other].spec().is_relative() {
            return Err(Error::input("to", "a `relative` spline moves with the seed"));
        }
        let here = routes[own].curve().pose(middle);
        budget.spend_with(|| routes[other].curve().nearest_steps(here.position, PLAN))?;
        let (abreast, ..) = routes[other].curve().nearest(here.position, PLAN);
        let there = routes[other].curve().pose(abreast);
        let facing =
            |from: &Pose, to: &Pose| Side::of((to.position - from.position).dot(from.right));
        let edges = vec![
            along(own, middle, facing(&here, &there), Some(other))?,
            along(other, abreast, facing(&there, &here), Some(own))?,
        ];
        for edge in &edges {
            for s in (0..=16).map(|n| edge.from + (edge.to - edge.from) * f64::from(n) / 16.0) {
                let pose = routes[edge.route].curve().pose_at(s);
                budget.spend_with(|| edge.width_steps(routes, &pose))?;
                let width = 2.0 * edge.width_at(routes, &pose);
                if !(ISLAND[0]..=ISLAND[1]).contains(&width) {
                    let cause =
                        format_args!("leaves {width:.2} m for the island, which takes 0.5 to 50");
                    return Err(Error::input("to", cause));
                }
            }
        }
        Ok(edges)
    }

    /// The most that its whole width can be.
    pub(crate) fn widest(&self) -> f64 {
        if self.opposite.is_some() { ISLAND[1] } else { self.width }
    }

    /// From its edge to its back, or to an island's middle.
    pub(crate) fn width_at(&self, routes: &[Route], pose: &Pose) -> f64 {
        let apart = |other: usize| routes[other].curve().nearest(pose.position, PLAN).2;
        self.opposite.map_or(self.width, |other| 0.5 * apart(other) - self.edge)
    }

    /// What [`Platform::width_at`] costs.
    pub(crate) fn width_steps(&self, routes: &[Route], pose: &Pose) -> u64 {
        self.opposite.map_or(0, |other| routes[other].curve().nearest_steps(pose.position, PLAN))
    }

    /// The point of its top that lies `back` metres behind its edge. The edge leans with the cant,
    /// as a car's door does.
    pub(crate) fn top(&self, pose: &Pose, back: f64) -> DVec3 {
        let outward = DVec3::new(-pose.heading[1], 0.0, pose.heading[0]) * self.side.sign();
        pose.lifted().place(self.side.sign() * self.edge, self.height) + outward * back
    }

    /// The distance of a door's middle.
    pub(crate) fn door(&self, number: u32) -> f64 {
        let from_middle = f64::from(number) - 0.5 * (f64::from(self.doors) - 1.0);
        0.5 * (self.from + self.to) + from_middle * self.door_spacing
    }
}
