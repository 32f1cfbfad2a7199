//! What is built along routes, block by block.

use glam::DVec3;

use super::builder::Builder;
use super::platform::platform;
use super::scene::{Material, Part};
use super::turnout::turnout;
use super::{Mesh, check_size};
use crate::error::Result;
use crate::math::{Lanes, Rect};
use crate::route::Route;
use crate::route::curve::Pose;
use crate::route::divide::{Ring, divide};
use crate::route::line::Feature;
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
    Bearers,
    Platforms,
    Screens,
}

const PARTS: [(&str, Material); 14] = [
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
    ("bearers", Material::Plain),
    ("platforms", Material::Concrete),
    ("screens", Material::Plain),
];

/// In metres: a branch's bed lies this far below its main track's, so that the two do not flicker.
const SUNK: f64 = 0.01;

/// A builder for each kind of work.
pub struct Builders([Builder; PARTS.len()]);

impl Builders {
    fn around(anchor: DVec3) -> Self {
        let mut builders = PARTS.map(|_| Builder::default());
        builders.iter_mut().for_each(|builder| builder.anchor = anchor.with_y(0.0));
        Self(builders)
    }

    pub fn on(&mut self, work: Work) -> &mut Builder {
        &mut self.0[work as usize]
    }

    /// In the order of [`Work`].
    pub fn meshes(&self) -> impl Iterator<Item = &Mesh> {
        self.0.iter().map(|builder| &builder.mesh)
    }
}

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
    /// The division that the last rail had, and its span.
    pub rail_rings: ([f64; 2], Vec<Ring>),
    pub builders: Builders,
}

impl Site<'_> {
    pub fn on(&mut self, work: Work) -> &mut Builder {
        self.builders.on(work)
    }

    /// A builder, and the rings to sweep along.
    pub fn along(&mut self, work: Work) -> (&mut Builder, &[Ring]) {
        (self.builders.on(work), &self.rings)
    }

    pub fn along_rails(&mut self) -> (&mut Builder, &[Ring]) {
        (self.builders.on(Work::Rails), &self.rail_rings.1)
    }

    pub fn sunk(&self) -> f64 {
        if self.route.fixtures().is_branch { SUNK } else { 0.0 }
    }

    pub fn pose(&self, s: f64) -> Pose {
        self.route.curve().pose_at(s)
    }

    /// Its start (0) and its end (1), where the route ends too and leads nowhere.
    pub fn last_ends(&self) -> Vec<usize> {
        let is_last = |&end: &usize| matches!(self.block.endings[end], Ending::Last);
        (0..2).filter(is_last).filter(|&end| !self.route.fixtures().leads_on[end]).collect()
    }
}

/// What is built along one block, for ground with samples `step` apart.
pub fn of_block(world: &World, block: &Block, step: f64) -> Result<Builders> {
    let (blocks, route) = (world.blocks()?, &world.routes()[block.route]);
    let extent = [0.5 * route.formation()[0], route.formation()[1].at_least(2.0)];
    let rings = divide(route.curve(), block.span, extent, CHORD_TOLERANCE)?;
    let builders = Builders::around(DVec3::new(block.middle[0], 0.0, block.middle[1]));
    let rail_rings = ([0.0; 2], Vec::new());
    let mut site = Site { world, blocks, route, block, rings, step, rail_rings, builders };
    site.track()?;
    site.wires();
    match block.section {
        Section::Open => {}
        Section::Bridge => site.bridge()?,
        Section::Tunnel => site.tunnel()?,
    }
    Ok(site.builders)
}

/// What is built for a feature, if anything, with its track's index and a distance along that.
pub fn of_feature(
    world: &World,
    feature: Feature,
    blades: &mut Vec<Part>,
) -> Result<Option<(Builders, usize, f64)>> {
    let around = |route: usize, s| Builders::around(world.routes()[route].curve().position_at(s));
    Ok(match feature {
        Feature::Turnout(n) => {
            let own = &world.line().turnouts()[n];
            let mut builders = around(own.through, own.s);
            blades.extend(turnout(world, own, &mut builders));
            Some((builders, own.through, own.s))
        }
        Feature::Platform(n, span) => {
            let route = world.line().platforms()[n].route;
            let mut builders = around(route, span[0]);
            platform(world, n, span, &mut builders)?;
            Some((builders, route, 0.5 * (span[0] + span[1])))
        }
        Feature::Marker(_) => None,
    })
}

/// The structures of the blocks and features whose middles `area` owns, for ground with samples `step` apart.
pub fn structures(world: &World, areas: &[Rect], step: f64) -> Result<Vec<Part>> {
    let (blocks, mut meshes) = (world.blocks()?, PARTS.map(|_| Mesh::default()));
    let owned =
        |&area: &Rect| blocks.in_order(area).into_iter().filter(move |own| area.owns(own.middle));
    let all: Vec<_> = areas.iter().flat_map(owned).collect();
    // No block with track takes fewer.
    check_size("scene", 0.0, 50.0 * all.len() as f64)?;
    let mut keep = |builders: &Builders| {
        meshes.iter_mut().zip(builders.meshes()).try_for_each(|(all, own)| all.append(own))
    };
    for block in all {
        keep(&of_block(world, block, step)?)?;
    }
    let mut blades = Vec::new();
    for feature in areas.iter().flat_map(|&area| world.line().features(area)) {
        of_feature(world, feature, &mut blades)?.iter().try_for_each(|own| keep(&own.0))?;
    }
    Ok(PARTS
        .into_iter()
        .zip(meshes)
        .map(|((name, material), mesh)| Part::new(name, material, mesh))
        .chain(blades)
        .collect())
}
