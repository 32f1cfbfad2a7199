//! What is built along routes, block by block.

use glam::DVec3;

use super::builder::Builder;
use super::scene::{Material, Part};
use super::{Mesh, check_size};
use crate::error::Result;
use crate::math::{Lanes, Rect};
use crate::route::Route;
use crate::route::curve::Pose;
use crate::route::divide::{Ring, divide};
use crate::route::section::Section;
use crate::world::World;
use crate::world::blocks::{Block, Blocks, Ending};
use crate::world::bores::CHORD_TOLERANCE;

/// The kinds of thing that are built. Each is one part of a scene.
#[derive(Clone, Copy)]
pub enum Work {
    Rails,
    Ballast,
    Drains,
    Road,
    Sweeps,
    Deck,
    Girders,
    Piers,
    Lining,
    Walls,
    Wires,
}

const PARTS: [(&str, Material); 11] = [
    ("rails", Material::Steel),
    ("ballast", Material::Gravel),
    ("drains", Material::Concrete),
    ("road", Material::Asphalt),
    ("sweeps", Material::Plain),
    ("deck", Material::Concrete),
    ("girders", Material::Steel),
    ("piers", Material::Masonry),
    ("lining", Material::Concrete),
    ("walls", Material::Masonry),
    ("wires", Material::Plain),
];

/// One block, while it is being built.
pub struct Site<'a> {
    pub world: &'a World,
    pub blocks: &'a Blocks,
    pub route: &'a Route,
    pub block: &'a Block,
    /// Its division, for all that lies near the formation.
    pub rings: Vec<Ring>,
    /// The step of the ground's mesh at portals and abutments.
    pub step: f64,
    builders: [Builder; PARTS.len()],
}

impl Site<'_> {
    pub fn on(&mut self, work: Work) -> &mut Builder {
        &mut self.builders[work as usize]
    }

    /// A builder, and the rings to sweep along.
    pub fn along(&mut self, work: Work) -> (&mut Builder, &[Ring]) {
        (&mut self.builders[work as usize], &self.rings)
    }

    pub fn pose(&self, s: f64) -> Pose {
        self.route.curve().pose_at(s)
    }

    /// Its start (0) and its end (1), where the route ends too.
    pub fn last_ends(&self) -> Vec<usize> {
        (0..2).filter(|&end| matches!(self.block.endings[end], Ending::Last)).collect()
    }
}

/// The structures of the blocks whose middles `area` owns, for ground with samples `step` apart.
pub fn structures(world: &World, areas: &[Rect], step: f64) -> Result<Vec<Part>> {
    let (blocks, mut meshes) = (world.blocks()?, PARTS.map(|_| Mesh::default()));
    let owned =
        |&area: &Rect| blocks.in_order(area).into_iter().filter(move |own| area.owns(own.middle));
    let all: Vec<_> = areas.iter().flat_map(owned).collect();
    // No block with track takes fewer.
    check_size("scene", 0.0, 50.0 * all.len() as f64)?;
    for block in all {
        let route = &world.routes()[block.route];
        let extent = [0.5 * route.formation()[0], route.formation()[1].at_least(2.0)];
        let rings = divide(route.curve(), block.span, extent, CHORD_TOLERANCE)?;
        let anchor = DVec3::new(block.middle[0], 0.0, block.middle[1]);
        let mut builders = PARTS.map(|_| Builder::default());
        builders.iter_mut().for_each(|builder| builder.anchor = anchor);
        let mut site = Site { world, blocks, route, block, rings, step, builders };
        site.track()?;
        site.wires();
        match block.section {
            Section::Open => {}
            Section::Bridge => site.bridge()?,
            Section::Tunnel => site.tunnel()?,
        }
        meshes.iter_mut().zip(&site.builders).try_for_each(|(all, own)| all.append(&own.mesh))?;
    }
    Ok(PARTS
        .into_iter()
        .zip(meshes)
        .map(|((name, material), mesh)| Part::new(name, material, mesh))
        .collect())
}
