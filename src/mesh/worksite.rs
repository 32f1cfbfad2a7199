//! What the builders of track, bridges, tunnels and platforms share.

use glam::DVec3;

use super::builder::Builder;
use super::part::Material;
use super::{Mesh, TRIANGLE_BYTES, TRIANGLE_STEPS};
use crate::budget::Held;
use crate::error::Result;
use crate::route::Route;
use crate::route::curve::Pose;
use crate::route::divide::Ring;
use crate::route::fittings::TrackStyle;
use crate::world::World;
use crate::world::blocks::{Block, Blocks, Ending};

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
    Markings,
    Barriers,
    Rock,
}

/// The name and the material of each [`Work`], in that order.
pub const PARTS: [(&str, Material); 17] = [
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
    ("markings", Material::Plain),
    ("barriers", Material::Steel),
    ("rock", Material::Strata),
];

/// In metres: a branch's bed lies this far below its main track's, and likewise at a diamond, so that the two do not flicker.
const SUNK: f64 = 0.01;

/// A builder for each kind of work.
pub struct Builders([Builder; PARTS.len()]);

impl Builders {
    pub fn around(anchor: DVec3) -> Self {
        let mut builders = PARTS.map(|_| Builder::default());
        builders.iter_mut().for_each(|builder| builder.anchor = anchor.with_y(0.0));
        Self(builders)
    }

    pub fn on(&mut self, work: Work) -> &mut Builder {
        &mut self.0[work as usize]
    }

    pub fn both(&mut self, works: [Work; 2]) -> [&mut Builder; 2] {
        self.0.get_disjoint_mut(works.map(|work| work as usize)).expect("they are two kinds")
    }

    pub fn triangles(&self) -> usize {
        self.meshes().map(|mesh| mesh.triangles.len()).sum()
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
    /// The memory of the builders, and how many of their triangles have been paid for.
    pub held: Held,
    pub paid: usize,
}

impl Site<'_> {
    /// Pays for the triangles that have been built since it last did.
    pub fn pay(&mut self) -> Result<()> {
        let built = self.builders.triangles();
        let more = built.saturating_sub(std::mem::replace(&mut self.paid, built));
        self.held.set(built as u64 * TRIANGLE_BYTES)?;
        self.world.budget().spend_on(more, TRIANGLE_STEPS)
    }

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
        let is_rail = self.route.spec().track.style == TrackStyle::Rail;
        let crosses = is_rail
            && self
                .world
                .passages()
                .on(self.block.route, self.block.span)
                .iter()
                .any(|own| !own.rules);
        if self.route.fixtures().is_branch || crosses { SUNK } else { 0.0 }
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
