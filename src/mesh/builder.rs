//! Small meshes from faces, beams and tubes.

use glam::DVec3;

use super::paint::{linear, shaded};
use super::{Mesh, single};
use crate::math::sin_cos_degrees;
use crate::route::fittings::Srgb;

/// Twice the area below which a triangle is left out, in square metres.
const LEAST_AREA: f64 = 1e-9;

/// Adds to a mesh that has normals, UVs and colours.
#[derive(Default)]
pub struct Builder {
    pub mesh: Mesh,
    /// Where flat faces' UVs count from.
    pub anchor: DVec3,
    color: [f32; 4],
}

impl Builder {
    /// The colour of what is added next, made lighter or darker by `factor`.
    pub fn paint(&mut self, color: Srgb, factor: f64) -> &mut Self {
        self.color = shaded(linear(color), factor);
        self
    }

    pub fn vertex(&mut self, position: DVec3, normal: DVec3, uv: [f64; 2]) -> u32 {
        self.mesh.positions.push(position.into());
        self.mesh.normals.push(single(normal));
        self.mesh.uvs.push(uv.map(|part| part as f32));
        self.mesh.colors.push(self.color);
        self.mesh.positions.len() as u32 - 1
    }

    pub fn triangle(&mut self, triangle: [u32; 3]) {
        let [a, b, c] = self.mesh.corners(triangle);
        if (b - a).cross(c - a).length() > LEAST_AREA {
            self.mesh.triangles.push(triangle);
        }
    }

    /// A polygon with one normal, whose first corner sees all the others.
    pub fn face(&mut self, corners: &[DVec3]) {
        let spans =
            corners.windows(2).map(|pair| (pair[0] - corners[0]).cross(pair[1] - corners[0]));
        let Some(normal) = spans.sum::<DVec3>().try_normalize() else { return };
        let across = DVec3::Y.cross(normal).normalize_or(DVec3::X);
        let (down, first) = (across.cross(normal), self.mesh.positions.len() as u32);
        for &corner in corners {
            self.vertex(corner, normal, [across, down].map(|axis| axis.dot(corner - self.anchor)));
        }
        (2..corners.len() as u32).for_each(|n| self.triangle([first, first + n - 1, first + n]));
    }

    /// The faces between two rings, which go anticlockwise when seen from beyond the second.
    pub fn band(&mut self, from: &[DVec3], to: &[DVec3]) {
        for (n, next) in (0..from.len()).zip((1..from.len()).chain([0])) {
            self.face(&[from[n], from[next], to[next], to[n]]);
        }
    }

    /// A closed solid through convex rings, as for [`Builder::band`].
    pub fn solid(&mut self, rings: &[impl AsRef<[DVec3]>]) {
        self.face(&rings[0].as_ref().iter().rev().copied().collect::<Vec<_>>());
        rings.windows(2).for_each(|pair| self.band(pair[0].as_ref(), pair[1].as_ref()));
        self.face(rings[rings.len() - 1].as_ref());
    }

    /// A box from one point to another. Its `size` is level across it, and then upward.
    pub fn beam(&mut self, [from, to]: [DVec3; 2], size: [f64; 2]) {
        let ahead = (to - from).normalize_or(DVec3::Y);
        let across = DVec3::Y.cross(ahead).normalize_or(DVec3::X);
        let sides = [across * size[0], ahead.cross(across) * size[1]];
        self.solid(&[from, to].map(|end| rectangle(end, sides)));
    }

    /// A round, smooth tube through some points, each with its radius. Its ends are open.
    pub fn tube(&mut self, path: &[(DVec3, f64)], sides: u32) {
        let (first, mut along) = (self.mesh.positions.len() as u32, 0.0);
        let mut across = DVec3::new(0.8, 0.01, 0.6);
        for (n, &(middle, radius)) in path.iter().enumerate() {
            let (before, after) =
                (path[n.saturating_sub(1)].0, path[(n + 1).min(path.len() - 1)].0);
            let ahead = (after - before).normalize_or(DVec3::Y);
            across =
                across.reject_from_normalized(ahead).normalize_or(ahead.any_orthonormal_vector());
            along += middle.distance(before);
            for side in 0..sides {
                let [sine, cosine] = sin_cos_degrees(360.0 * f64::from(side) / f64::from(sides));
                let outward = across * cosine + ahead.cross(across) * sine;
                self.vertex(middle + outward * radius, outward, [radius * cosine, along]);
            }
        }
        for ring in (0..path.len() as u32 - 1).map(|n| first + n * sides) {
            for [a, b] in (0..sides).map(|side| [ring + side, ring + (side + 1) % sides]) {
                self.triangle([a, b, b + sides]);
                self.triangle([a, b + sides, a + sides]);
            }
        }
    }
}

/// The corners about `middle`, anticlockwise when seen from where the cross of its sides points.
pub fn rectangle(middle: DVec3, [a, b]: [DVec3; 2]) -> [DVec3; 4] {
    [-a - b, a - b, a + b, b - a].map(|corner| middle + corner * 0.5)
}
