//! One site of an `objectives` layer: its pose, its shape and its entrances.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::objectives::ObjectivesSpec;
use super::stamp::{Edge, Mode, StampSpec};
use super::turn::Turn;
use crate::math::{Lanes, sin_cos_degrees};
use crate::route::alignment::element::bearing_of;

/// The angles of a site's entrances, unless its layer gives others.
const ENTRANCES: [f64; 4] = [0.0, 90.0, 180.0, 270.0];

/// A place for a town, a base or a prefab, from an `objectives` layer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DrawnSite {
    /// Its layer's name and its index there, as in `towns-0`.
    pub name: String,
    /// The name of its layer, as in [`Recipe::layer_names`](crate::Recipe::layer_names).
    pub layer: String,
    /// The x, y and z of its middle.
    pub position: [f64; 3],
    /// Its turn about the y axis, in degrees: 90 takes its length from +x to −z.
    pub rotation: f64,
    /// Its length and its width, in metres. For a round site, both are its diameter.
    pub size: [f64; 2],
    /// Whether it is a circle, and not a rectangle.
    pub is_round: bool,
    /// Whether it is levelled to the height of its middle.
    pub has_pad: bool,
    /// Where routes may end at it.
    pub entrances: Vec<Entrance>,
    /// The width of its pad's edge, or 0.
    pub(crate) edge: f64,
}

/// A place on a site's edge at which a route may end.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entrance {
    /// x, the site's height, and z.
    pub position: [f64; 3],
    /// The way out, in degrees clockwise from north, which is −z.
    pub bearing: f64,
}

impl DrawnSite {
    pub(super) fn new(
        layer: &str,
        index: usize,
        position: [f64; 3],
        rotation: f64,
        spec: &ObjectivesSpec,
    ) -> Self {
        let mut site = Self {
            // Routes are named after sites, and a route's name cannot hold `#`.
            name: format!("{}-{index}", layer.replace('#', "")),
            layer: layer.to_owned(),
            position,
            rotation,
            size: spec.size.unwrap_or([2.0 * spec.radius; 2]),
            is_round: spec.size.is_none(),
            has_pad: spec.pad_edge.is_some(),
            entrances: Vec::new(),
            edge: spec.pad_edge.unwrap_or(0.0),
        };
        let entrance = |&angle: &f64| {
            let [at, outward] = site.edge_at(angle);
            Entrance { position: [at.x, position[1], at.y], bearing: bearing_of(outward) }
        };
        site.entrances =
            spec.entrances.as_deref().unwrap_or(&ENTRANCES).iter().map(entrance).collect();
        site
    }

    pub(crate) fn center(&self) -> DVec2 {
        DVec3::from(self.position).xz()
    }

    /// From its middle to its furthest edge.
    pub(crate) fn extent(&self) -> f64 {
        0.5 * if self.is_round { self.size[0] } else { DVec2::from(self.size).length() }
    }

    pub(crate) fn turn(&self) -> Turn {
        Turn::new(self.center().into(), self.rotation)
    }

    /// The place on its edge at an angle about its middle, and the unit vector that points straight out there.
    pub(crate) fn edge_at(&self, degrees: f64) -> [DVec2; 2] {
        let [sine, cosine] = sin_cos_degrees(degrees);
        let (way, half) = (DVec2::new(cosine, -sine), DVec2::from(self.size) * 0.5);
        let shares = way.abs() / half;
        let (at, outward) = match (self.is_round, shares.x >= shares.y) {
            (true, _) => (way * half.x, way),
            (_, true) => (way / shares.x, DVec2::X * way.x.signum()),
            (_, false) => (way / shares.y, DVec2::Y * way.y.signum()),
        };
        let outward = Turn::new([0.0; 2], self.rotation).global(outward.x, outward.y);
        [self.turn().global(at.x, at.y).into(), outward.into()]
    }

    /// How far a place lies outside it, or 0.
    pub(crate) fn outside(&self, at: DVec2) -> f64 {
        if self.is_round {
            return (at.distance(self.center()) - self.extent()).at_least(0.0);
        }
        let local = DVec2::from(self.turn().local(at.x, at.y));
        (local.abs() - DVec2::from(self.size) * 0.5).max(DVec2::ZERO).length()
    }

    /// Its pad, as a recipe would give it.
    pub(super) fn stamp(&self, edge: f64) -> StampSpec {
        StampSpec {
            center: Some(self.center().into()),
            radius: self.is_round.then(|| self.extent()),
            size: (!self.is_round).then_some(self.size),
            rotation: if self.is_round { 0.0 } else { self.rotation },
            height: Some(self.position[1]),
            edge: Edge::Even(edge),
            mode: Mode::Level,
            spline: None,
            width: None,
            by: None,
        }
    }
}
