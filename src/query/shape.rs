//! The shapes of a game's own things, and where they are put.

use std::fmt;
use std::sync::Arc;

use glam::{DQuat, DVec3};

use super::faces::Faces;
use crate::error::{Error, Result, try_with_capacity};
use crate::math::digest::Digest;
use crate::math::{check_place, check_within};
use crate::setters::setters;

/// The least and the most size of a shape, in metres, and of a scale.
const SIZES: [f64; 2] = [0.001, 1e5];
const SCALES: [f64; 2] = [0.001, 1000.0];
/// The most triangles in a mesh, and likewise vertices.
const MAX_TRIANGLES: usize = 1 << 20;

/// The shape of one of a game's own things, about its own origin. Clones share their data.
#[derive(Clone)]
pub struct Shape {
    pub(crate) form: Form,
    pub(crate) is_pierceable: bool,
}

#[derive(Clone)]
pub enum Form {
    /// With half its size.
    Box(DVec3, Filling),
    /// With its radius and its whole height.
    Capsule(f64, f64),
    Mesh(Arc<Triangles>),
}

/// What is inside a box.
#[derive(Clone, Copy, PartialEq)]
pub enum Filling {
    Solid,
    /// Only its faces are solid, as a car's are.
    Shell,
    /// It is cut out of the ground.
    Hollow,
}

pub struct Triangles {
    pub positions: Vec<[f64; 3]>,
    pub triangles: Vec<[u32; 3]>,
    /// Of those two, so that a replay holds each mesh once.
    pub digest: Digest,
    pub faces: Faces,
    pub bounds: [DVec3; 2],
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shape")
            .field("bounds", &self.bounds().map(|own| own.to_array()))
            .finish_non_exhaustive()
    }
}

impl Shape {
    fn of(form: Form) -> Self {
        Self { form, is_pierceable: false }
    }

    fn filled(size: [f64; 3], filling: Filling) -> Result<Self> {
        size.into_iter().try_for_each(|side| check_within("size", side, SIZES))?;
        Ok(Self::of(Form::Box(DVec3::from(size) * 0.5, filling)))
    }

    /// A solid box, with its whole `size` along x, y and z.
    ///
    /// # Errors
    /// If a side is not from 1 mm to 100 km.
    pub fn cuboid(size: [f64; 3]) -> Result<Self> {
        Self::filled(size, Filling::Solid)
    }

    /// A box that is cut out of the ground, as for a cellar. Where it lies in rock, its faces are a floor,
    /// walls and a ceiling.
    ///
    /// # Errors
    /// As [`Shape::cuboid`].
    pub fn hollow(size: [f64; 3]) -> Result<Self> {
        Self::filled(size, Filling::Hollow)
    }

    pub(crate) fn shell(size: [f64; 3]) -> Self {
        Self::of(Form::Box(DVec3::from(size) * 0.5, Filling::Shell))
    }

    /// A solid capsule along y. Its `height` includes its round ends, so with twice the `radius` it is a ball.
    ///
    /// # Errors
    /// If the radius is not from 1 mm to 100 km, or the height is less than twice that or over 200 km.
    pub fn capsule(radius: f64, height: f64) -> Result<Self> {
        check_within("radius", radius, SIZES)?;
        check_within("height", height, [2.0 * radius, 2.0 * SIZES[1]])?;
        Ok(Self::of(Form::Capsule(radius, height)))
    }

    /// Any triangles, each of three indices into `positions`. Both of their sides are solid. A mesh need not
    /// be closed, and has no inside.
    ///
    /// # Errors
    /// If there are no triangles or over 1,048,576, an index is out of range, or a position is beyond ±100 km.
    pub fn mesh(positions: &[[f64; 3]], triangles: &[[u32; 3]]) -> Result<Self> {
        for (name, count) in [("positions", positions.len()), ("triangles", triangles.len())] {
            if count == 0 {
                return Err(Error::argument(name, "is empty; give at least one triangle"));
            } else if count > MAX_TRIANGLES {
                return Err(Error::limit(
                    name,
                    format_args!("{count} is over the limit of {MAX_TRIANGLES}"),
                ));
            }
        }
        if let Some(n) = positions.iter().position(|own| !own.iter().all(|at| at.abs() <= SIZES[1]))
        {
            return Err(Error::argument(format_args!("positions[{n}]"), "is not within ±100 km"));
        }
        let is_past = |own: &[u32; 3]| own.iter().any(|&index| index as usize >= positions.len());
        if let Some(n) = triangles.iter().position(is_past) {
            let cause = format!("has an index past the {} positions", positions.len());
            return Err(Error::argument(format_args!("triangles[{n}]"), cause));
        }
        let mut hasher = blake3::Hasher::new();
        hasher.update(&(positions.len() as u32).to_le_bytes());
        positions.as_flattened().iter().for_each(|at| _ = hasher.update(&at.to_le_bytes()));
        triangles.as_flattened().iter().for_each(|index| _ = hasher.update(&index.to_le_bytes()));
        let corners = |own: &[u32; 3]| own.map(|index| DVec3::from(positions[index as usize]));
        let grow = |[min, max]: [DVec3; 2], at: DVec3| [min.min(at), max.max(at)];
        Ok(Self::of(Form::Mesh(Arc::new(Triangles {
            positions: copy(positions)?,
            triangles: copy(triangles)?,
            digest: Digest(hasher.finalize().into()),
            faces: Faces::of_mesh(triangles.iter().map(corners))?,
            bounds: triangles.iter().flat_map(corners).fold([DVec3::MAX, DVec3::MIN], grow),
        }))))
    }

    /// The same shape, through which an audit lets shots go: for a fence, a window or a thin wall.
    #[must_use]
    pub fn pierceable(self) -> Self {
        Self { is_pierceable: true, ..self }
    }

    /// Its least and its greatest corner.
    pub(super) fn bounds(&self) -> [DVec3; 2] {
        let half = match self.form {
            Form::Box(half, _) => half,
            Form::Capsule(radius, height) => DVec3::new(radius, 0.5 * height, radius),
            Form::Mesh(ref mesh) => return mesh.bounds,
        };
        [-half, half]
    }

    /// No part of it is further from its origin.
    pub(super) fn radius(&self) -> f64 {
        let [min, max] = self.bounds();
        min.abs().max(max.abs()).length()
    }

    pub(super) fn is_hollow(&self) -> bool {
        matches!(self.form, Form::Box(_, Filling::Hollow))
    }
}

fn copy<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut all = try_with_capacity(items.len(), "mesh")?;
    all.extend_from_slice(items);
    Ok(all)
}

/// Where a shape is put. It is scaled, then turned, and then moved.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Transform {
    /// The x, y and z of its origin.
    pub position: [f64; 3],
    /// A unit quaternion: x, y, z and w. Unturned unless given.
    pub rotation: [f64; 4],
    /// The same along every axis, from 0.001 to 1,000: 1.
    pub scale: f64,
}

setters!(Transform {
    with_position(position: [f64; 3]),
    with_rotation(rotation: [f64; 4]),
    with_scale(scale: f64),
});

impl Default for Transform {
    fn default() -> Self {
        Self::at([0.0; 3])
    }
}

impl Transform {
    /// Unturned and unscaled.
    pub const fn at(position: [f64; 3]) -> Self {
        Self { position, rotation: [0.0, 0.0, 0.0, 1.0], scale: 1.0 }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_place("position", self.position)?;
        check_within("scale", self.scale, SCALES)?;
        match DQuat::from_array(self.rotation).length() {
            0.99..=1.01 => Ok(()),
            length => Err(Error::argument(
                "rotation",
                format_args!("has a length of {length}; give a unit quaternion"),
            )),
        }
    }

    pub(super) fn turn(&self) -> DQuat {
        DQuat::from_array(self.rotation).normalize()
    }

    /// Where something lies that is at `inner` within this.
    pub(super) fn then(&self, inner: &Self) -> Self {
        let offset = self.turn() * (DVec3::from(inner.position) * self.scale);
        Self {
            position: (DVec3::from(self.position) + offset).into(),
            rotation: (self.turn() * inner.turn()).to_array(),
            scale: self.scale * inner.scale,
        }
    }
}
