//! Cues as a replay has them.

use crate::error::{Result, try_push};
use crate::query::shape::{Filling, Form};
use crate::query::{ObjectEdit, Shape, Transform};
use crate::sim::audit::{Cue, Policy, Subject};
use crate::sim::bytes::{Put, Reader, malformed};

/// How many meshes are remembered.
const REMEMBERED: usize = 256;

/// The last meshes that were written out, which later cues name by their slots. The writer and the reader
/// keep the same ones.
#[derive(Default)]
pub struct Meshes {
    slots: Vec<Shape>,
    count: usize,
}

fn write_transform(
    &Transform { position: [x, y, z], rotation, scale }: &Transform,
    out: &mut Vec<u8>,
) {
    let is_plain = (rotation, scale) == (Transform::default().rotation, 1.0);
    out.count(is_plain).packed(&[x, y, z]);
    if !is_plain {
        out.packed(&[rotation[0], rotation[1], rotation[2], rotation[3], scale]);
    }
}

fn read_transform(from: &mut Reader) -> Result<Transform> {
    let (is_plain, plain) = (from.flag()?, Transform::at(from.packed()?));
    if is_plain {
        return Ok(plain);
    }
    let [rotation @ .., scale] = from.packed::<5>()?;
    Ok(plain.with_rotation(rotation).with_scale(scale))
}

impl Meshes {
    fn remember(&mut self, shape: &Shape) {
        let shape = Shape { is_pierceable: false, ..shape.clone() };
        match self.slots.get_mut(self.count % REMEMBERED) {
            Some(slot) => *slot = shape,
            None => self.slots.push(shape),
        }
        self.count += 1;
    }

    fn write_shape(&mut self, shape: &Shape, out: &mut Vec<u8>) {
        out.count(shape.is_pierceable);
        match &shape.form {
            Form::Box(half, filling) => {
                out.count(u8::from(*filling == Filling::Hollow)).packed(&(*half * 2.0).to_array());
            }
            &Form::Capsule(radius, height) => _ = out.count(2_u8).packed(&[radius, height]),
            Form::Mesh(mesh) => {
                let is_same =
                    |own: &Shape| matches!(&own.form, Form::Mesh(own) if own.digest == mesh.digest);
                if let Some(slot) = self.slots.iter().position(is_same) {
                    out.count(3_u8).count(slot as u64);
                    return;
                }
                out.count(4_u8)
                    .count(mesh.positions.len() as u64)
                    .count(mesh.triangles.len() as u64);
                mesh.positions.iter().for_each(|position| _ = out.packed(position));
                mesh.triangles.as_flattened().iter().for_each(|&index| _ = out.count(index));
                self.remember(shape);
            }
        }
    }

    fn read_shape(&mut self, from: &mut Reader) -> Result<Shape> {
        let is_pierceable = from.flag()?;
        let shape = match from.count()? {
            0_u8 => Shape::cuboid(from.packed()?)?,
            1 => Shape::hollow(from.packed()?)?,
            2 => from.packed().and_then(|[radius, height]| Shape::capsule(radius, height))?,
            3 => self.slots.get(from.count::<usize>()?).ok_or_else(|| malformed("a mesh"))?.clone(),
            4 => {
                let (counts, mut positions, mut triangles) =
                    ([from.count::<u32>()?, from.count()?], Vec::new(), Vec::new());
                for _ in 0..counts[0] {
                    try_push(&mut positions, from.packed()?, "mesh")?;
                }
                for _ in 0..counts[1] {
                    try_push(
                        &mut triangles,
                        [from.count()?, from.count()?, from.count()?],
                        "mesh",
                    )?;
                }
                Shape::mesh(&positions, &triangles).inspect(|shape| self.remember(shape))?
            }
            _ => return Err(malformed("a shape")),
        };
        Ok(Shape { is_pierceable, ..shape })
    }

    pub fn write_cue(&mut self, cue: &Cue, out: &mut Vec<u8>) {
        match cue {
            Cue::Object(ObjectEdit::Add { id, shape, transform }) => {
                self.write_shape(shape, out.count(0_u8).count(*id));
                write_transform(transform, out);
            }
            Cue::Object(ObjectEdit::Move { id, transform }) => {
                write_transform(transform, out.count(1_u8).count(*id))
            }
            Cue::Object(ObjectEdit::Remove { id }) => _ = out.count(2_u8).count(*id),
            Cue::Object(ObjectEdit::Model { name, shape, transform }) => {
                out.count(3_u8).block(name.as_bytes()).count(shape.is_some());
                shape.iter().for_each(|shape| self.write_shape(shape, out));
                write_transform(transform, out);
            }
            Cue::Policy(subject, policy) => {
                let (kind, player) = match *subject {
                    Subject::Players => (0_u8, 0),
                    Subject::Player(player) => (1, player),
                    Subject::Vehicles => (2, 0),
                    Subject::VehicleOf(player) => (3, player),
                };
                out.count(4_u8).count(kind).count(player).count(policy.is_some());
                policy.iter().for_each(|policy| _ = out.numbers(&policy.numbers()));
            }
            &Cue::SolidTrains(are_solid) => _ = out.count(5_u8).count(are_solid),
        }
    }

    pub fn read_cue(&mut self, from: &mut Reader) -> Result<Cue> {
        Ok(match from.count()? {
            0_u8 => ObjectEdit::Add {
                id: from.count()?,
                shape: self.read_shape(from)?,
                transform: read_transform(from)?,
            }
            .into(),
            1 => ObjectEdit::Move { id: from.count()?, transform: read_transform(from)? }.into(),
            2 => ObjectEdit::Remove { id: from.count()? }.into(),
            3 => {
                let name = String::from_utf8_lossy(from.block()?).into_owned();
                let shape = from.flag()?.then(|| self.read_shape(from)).transpose()?;
                ObjectEdit::Model { name, shape, transform: read_transform(from)? }.into()
            }
            4 => {
                let (kind, player) = (from.count::<usize>()?, from.count()?);
                let all = [
                    Subject::Players,
                    Subject::Player(player),
                    Subject::Vehicles,
                    Subject::VehicleOf(player),
                ];
                let subject = *all.get(kind).ok_or_else(|| malformed("a policy"))?;
                Cue::Policy(
                    subject,
                    from.flag()?.then(|| from.numbers().map(Policy::from_numbers)).transpose()?,
                )
            }
            5 => Cue::SolidTrains(from.flag()?),
            _ => return Err(malformed("a cue")),
        })
    }
}
