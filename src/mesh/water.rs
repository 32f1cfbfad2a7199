//! The water over a mesh of the ground, out to the shore.

use std::collections::btree_map::{BTreeMap, Entry};

use glam::{DVec2, DVec3};

use super::paint::{linear, uv_origin};
use super::{Mesh, single};
use crate::error::{Result, try_filled, try_push};
use crate::math::profile::Profile;
use crate::math::{Lanes, Rect, smoothstep};
use crate::terrain::layers::river::River;
use crate::terrain::water::{Body, Waters};
use crate::world::World;

/// How often an edge is halved in search of the shore.
const HALVINGS: u32 = 14;
/// Water that falls this much per metre has all its energy.
pub const FALLING: f64 = 1.2;
/// How far below a fall its impact is felt, in metres.
const CHURNED: [f64; 3] = [0.6, 1.2, 2.0];
/// The straight pieces in which the length of a fall is measured.
const FALL_PIECES: u32 = 32;
/// In metres: shallower water shows its bed.
const CLEAR_DEPTH: f64 = 0.9;

/// The water of one area.
pub struct WaterMesher<'a> {
    world: &'a World,
    all: Waters<'a>,
    area: Rect,
}

impl<'a> WaterMesher<'a> {
    pub fn new(world: &'a World, area: Rect) -> Self {
        Self { world, all: world.waters_near(area), area }
    }

    /// The highest water at a place and its body, whatever the ground.
    pub fn level(&self, at: [f64; 2]) -> Option<(f64, Body<'a>)> {
        self.all.highest_broad(at)
    }

    /// Each triangle of `ground` that is under water, raised to it and cut off at the shore.
    pub fn surface(&self, ground: &Mesh) -> Result<Mesh> {
        let mut mesh = Mesh::default();
        if self.all.is_empty() {
            return Ok(mesh);
        }
        self.world.budget().spend_on(ground.positions.len(), 30 * self.all.work())?;
        const DRY: u32 = u32::MAX;
        let (mut wet, mut shores) =
            (try_filled(DRY, ground.positions.len(), "water")?, BTreeMap::new());
        for (wet, &[x, y, z]) in wet.iter_mut().zip(&ground.positions) {
            if let Some((level, body)) = self.level([x, z]).filter(|&(level, _)| level > y) {
                *wet = self.vertex(&mut mesh, body, [x, level, z], level - y)?;
            }
        }
        for &triangle in &ground.triangles {
            let is_flat = (0..3).any(|n| triangle[n] == triangle[(n + 1) % 3]);
            if is_flat || triangle.iter().all(|&corner| wet[corner as usize] == DRY) {
                continue;
            }
            let mut polygon = Vec::with_capacity(4);
            for edge in (0..3).map(|n| [triangle[n], triangle[(n + 1) % 3]]) {
                let [from, to] = edge.map(|end| wet[end as usize]);
                polygon.extend((from != DRY).then_some(from));
                if (from == DRY) != (to == DRY) {
                    let ends = if to == DRY { edge } else { [edge[1], edge[0]] };
                    polygon.push(match shores.entry(ends) {
                        Entry::Occupied(known) => *known.get(),
                        Entry::Vacant(new) => *new.insert(
                            self.shore(&mut mesh, ends.map(|end| ground.positions[end as usize]))?,
                        ),
                    });
                }
            }
            (2..polygon.len()).try_for_each(|n| {
                try_push(&mut mesh.triangles, [polygon[0], polygon[n - 1], polygon[n]], "water")
            })?;
        }
        Ok(mesh)
    }

    /// Adds the vertex where the real ground leaves the water, between a wet place and a dry one.
    fn shore(&self, mesh: &mut Mesh, ends: [[f64; 3]; 2]) -> Result<u32> {
        let [mut wet, mut dry] = ends.map(|[x, _, z]| DVec2::new(x, z));
        let (mut water, mut land) = (self.level(wet.into()), ends[1][1]);
        for _ in 0..HALVINGS {
            let middle = (wet + dry) * 0.5;
            let ground = self.world.probe().height(middle.into());
            match self.level(middle.into()).filter(|&(level, _)| level > ground) {
                None => (dry, land) = (middle, ground),
                found => (wet, water) = (middle, found),
            }
        }
        let (level, body) = water.expect("the first end is wet");
        // Where a basin ends below its level, it runs down to the ground instead of hanging.
        let shore = (wet + dry) * 0.5;
        self.vertex(mesh, body, [shore.x, level.lesser(land), shore.y], 0.0)
    }

    pub fn vertex(
        &self,
        mesh: &mut Mesh,
        body: Body,
        at @ [x, _, z]: [f64; 3],
        depth: f64,
    ) -> Result<u32> {
        let flow = match body.course() {
            Some(river) => self.flow(river, at),
            None => {
                let origin = uv_origin(self.area.min);
                Flow {
                    normal: DVec3::Y,
                    uv: [x - origin[0], z - origin[1]],
                    energy: 0.0,
                    impact: 0.0,
                }
            }
        };
        flow.vertex(mesh, at, depth)
    }

    fn flow(&self, river: &River, [x, y, z]: [f64; 3]) -> Flow {
        let (placed, level, [hx, hz]) = (river.place(x, z), river.level(), river.heading());
        let rise = |t: f64| (level.at(t + 0.05) - level.at(t - 0.05)) / 0.1;
        let energy = |t: f64| smoothstep(rise(t).abs() / FALLING);
        let upstream = CHURNED
            .iter()
            .flat_map(|away| [placed.t - away, placed.t + away])
            .filter(|&t| level.at(t) > y + 0.01);
        let (own, slope) = (energy(placed.t), rise(placed.t));
        let start = uv_origin([river.place(self.area.min[0], self.area.min[1]).t; 2])[0];
        Flow {
            normal: DVec3::new(-slope * hx, 1.0, -slope * hz).normalize(),
            uv: [placed.offset, flowed(level, placed.t) + placed.beyond - start],
            energy: own,
            impact: upstream.map(energy).fold(0.0, f64::greater) * (1.0 - own),
        }
    }
}

/// How the water moves at a vertex.
#[derive(Clone, Copy)]
pub struct Flow {
    pub normal: DVec3,
    pub uv: [f64; 2],
    pub energy: f64,
    pub impact: f64,
}

impl Flow {
    pub fn vertex(self, mesh: &mut Mesh, at: [f64; 3], depth: f64) -> Result<u32> {
        mesh.reserve(1, 0, [true; 4])?;
        let Self { normal, uv, energy, impact } = self;
        let [shallow, deep, foam] = [[140, 196, 180], [48, 128, 150], [250, 254, 255]].map(linear);
        let (murk, white) =
            (smoothstep(depth / CLEAR_DEPTH) as f32, (0.8 * energy).greater(0.9 * impact) as f32);
        let mut color: [f32; 4] = std::array::from_fn(|n| {
            (shallow[n] + (deep[n] - shallow[n]) * murk) * (1.0 - white) + foam[n] * white
        });
        color[3] = 1.0 - 0.6 * (1.0 - 0.75 * murk) * (1.0 - white);
        mesh.positions.push(at);
        mesh.normals.push(single(normal));
        mesh.uvs.push(uv.map(|part| part as f32));
        mesh.colors.push(color);
        mesh.weights.push([depth, energy, impact, 0.0].map(|part| part as f32));
        Ok(mesh.positions.len() as u32 - 1)
    }
}

/// The metres along the water's surface up to `t`: each fall adds what it is longer than its run.
fn flowed(level: &Profile, t: f64) -> f64 {
    level.steps().iter().filter(|step| t > step.from).fold(t, |sum, step| {
        let (run, share) =
            (step.to - step.from, ((t - step.from) / (step.to - step.from)).at_most(1.0));
        let height =
            |n: u32| smoothstep(share * f64::from(n) / f64::from(FALL_PIECES)) * step.height;
        let piece = run * share / f64::from(FALL_PIECES);
        (0..FALL_PIECES).fold(sum, |sum, n| {
            sum + (piece.squared() + (height(n + 1) - height(n)).squared()).sqrt() - piece
        })
    })
}
