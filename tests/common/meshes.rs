//! Measures of meshes.

use std::collections::BTreeMap;

use cutfill::{Mesh, MeshOptions, Scene};
use glam::DVec3;

pub fn options(change: impl FnOnce(&mut MeshOptions)) -> MeshOptions {
    let mut options = MeshOptions::default();
    change(&mut options);
    options
}

pub fn part<'a>(scene: &'a Scene, name: &str) -> &'a Mesh {
    &scene.parts.iter().find(|part| part.name == name).unwrap_or_else(|| panic!("no {name}")).mesh
}

pub fn triangles(mesh: &Mesh) -> impl Iterator<Item = [DVec3; 3]> + Clone {
    mesh.triangles.iter().map(|own| own.map(|index| mesh.positions[index as usize].into()))
}

/// Twice its area, along its normal.
pub fn spanned([a, b, c]: [DVec3; 3]) -> DVec3 {
    (b - a).cross(c - a)
}

pub fn area(mesh: &Mesh) -> f64 {
    triangles(mesh).map(|own| 0.5 * spanned(own).length()).sum()
}

/// The edges that no other triangle shares, bit for bit. None may be used twice the same way.
pub fn open_edges(triangles: impl Iterator<Item = [DVec3; 3]>) -> Vec<[DVec3; 2]> {
    let (mut edges, bits) = (BTreeMap::new(), |at: DVec3| (at + 0.0).to_array().map(f64::to_bits));
    for [from, to] in triangles.flat_map(|own| [0, 1, 2].map(|n| [own[n], own[(n + 1) % 3]])) {
        assert!(edges.insert([from, to].map(bits), [from, to]).is_none(), "{from} to {to} twice");
    }
    edges
        .iter()
        .filter(|&(&[from, to], _)| !edges.contains_key(&[to, from]))
        .map(|(_, &edge)| edge)
        .collect()
}

/// How far along a ray it meets a triangle, and whether from the front.
pub fn hit([from, along]: [DVec3; 2], [a, b, c]: [DVec3; 3]) -> Option<(f64, bool)> {
    let (sides, offset) = ([b - a, c - a], from - a);
    let (p, q) = (along.cross(sides[1]), offset.cross(sides[0]));
    let facing = sides[0].dot(p);
    let [u, v, t] = [offset.dot(p), along.dot(q), sides[1].dot(q)].map(|part| part / facing);
    (u >= -1e-9 && v >= -1e-9 && u + v <= 1.0 + 1e-9 && t > 0.0).then_some((t, facing > 0.0))
}
