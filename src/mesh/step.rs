//! The step that the ground makes where a cutting meets a tunnel or an embankment meets a bridge,
//! and the abutment that faces the second kind.

use glam::DVec3;

use super::Mesh;
use super::builder::Builder;
use super::worksite::{Site, Work};
use crate::error::Result;
use crate::math::{Lanes, Rect};
use crate::route::Route;
use crate::route::fittings::Srgb;
use crate::terrain::earthworks::open_section;
use crate::world::World;
use crate::world::blocks::BLOCK_STEPS;
use crate::world::bores::Bores;

pub const STONE: Srgb = [158, 150, 136];
/// The longest edge of the ground's mesh, in its steps.
pub const DIAGONAL: f64 = 1.42;
/// A smaller step needs no wall, in metres.
const LEAST_STEP: f64 = 0.15;
/// How far a wall rises above the ground that it holds, in metres.
pub const COPING: f64 = 0.3;
/// The most metres between two slices.
const SLICE: f64 = 0.75;

/// How far a wall may go on beside the formation or the headwall, in metres.
pub fn wall_reach(route: &Route) -> f64 {
    open_section(route.spec()).reach.greater(2.0 * route.spec().tunnel.cover)
}

/// An upright plane across a route.
pub struct Step<'a> {
    pub world: &'a World,
    pub origin: DVec3,
    /// The level unit vector that its front faces.
    pub out: DVec3,
    /// The ground's mesh hangs its steep triangles within these metres of the plane.
    pub thick: f64,
}

/// The ground's heights at one place along a step.
#[derive(Clone, Copy)]
pub struct Slice {
    pub offset: f64,
    /// On the lower side of the step, and on the higher.
    pub foot: f64,
    pub crest: f64,
    /// [`Step::thick`] metres behind the plane.
    pub behind: f64,
    pub lowest: f64,
}

impl Step<'_> {
    pub fn across(&self) -> DVec3 {
        self.out.cross(DVec3::Y)
    }

    /// Some metres across the plane and in front of it, at the height `y`.
    pub fn place(&self, offset: f64, front: f64, y: f64) -> DVec3 {
        (self.origin + self.across() * offset + self.out * front).with_y(y)
    }

    pub fn ground(&self, offset: f64, front: f64) -> f64 {
        let at = self.place(offset, front, 0.0);
        self.world.probe().height([at.x, at.z])
    }

    pub fn slice(&self, offset: f64) -> Result<Slice> {
        let places = [-0.01, 0.01, -self.thick, self.thick]
            .map(|front| self.place(offset, front, 0.0))
            .map(|at| [at.x, at.z]);
        let ground = self.world.probe().heights(&places)?;
        Ok(Slice {
            offset,
            foot: ground[0].lesser(ground[1]),
            crest: ground[0].greater(ground[1]),
            behind: ground[2],
            lowest: ground.into_iter().fold(f64::INFINITY, f64::lesser),
        })
    }

    /// In the order of their offsets. They cover `half` metres to each side, with one at exactly that
    /// offset, and go on until the step has died out or they pass that side's limit.
    pub fn slices(&self, half: f64, limits: [f64; 2]) -> Result<Vec<Slice>> {
        let (gap, mut slices) = (half / (half / SLICE).ceil(), vec![self.slice(0.0)?]);
        for (side, limit) in [-1.0, 1.0].into_iter().zip(limits) {
            slices.reverse();
            for n in 1.. {
                let own = self.slice(side * gap * f64::from(n))?;
                slices.push(own);
                let is_done = own.crest - own.foot < LEAST_STEP || own.offset.abs() > limit;
                if is_done && own.offset.abs() > half + 0.01 {
                    break;
                }
            }
        }
        Ok(slices)
    }
}

/// Around all of some meshes, in plan.
pub fn around(meshes: &[&mut Mesh]) -> Option<Rect> {
    let rect = |mesh: &Mesh| {
        Rect::enclosing(0..mesh.positions.len(), |n| [mesh.positions[n][0], mesh.positions[n][2]])
    };
    meshes.iter().filter(|own| !own.positions.is_empty()).map(|own| rect(own)).reduce(Rect::union)
}

impl<'a> Site<'a> {
    /// Cuts the clearance of every route out of `meshes`, so that none stands in a vehicle's way.
    pub fn make_way(&self, meshes: &mut [&mut Mesh]) -> Result<()> {
        let Some(area) = around(meshes) else { return Ok(()) };
        let near = self.blocks.in_order(area.grown(2.0 * self.route.spec().vehicle.width));
        self.world.budget().spend_on(near.len(), BLOCK_STEPS)?;
        let spans = near.into_iter().map(|block| {
            let route = &self.world.routes()[block.route];
            (block.route, route.curve(), &route.fittings().clearance, block.span)
        });
        let bores = Bores::new(spans, self.world.budget())?;
        meshes.iter_mut().try_for_each(|mesh| mesh.cut_out(&bores).map(drop))
    }

    /// The step at the block's start (0) or its end (1), which faces forward (1) or back (-1).
    pub fn step_at(&self, end: usize, facing: f64) -> Step<'a> {
        let pose = self.pose(self.block.span[end]);
        let out = DVec3::new(pose.heading[0], 0.0, pose.heading[1]) * facing;
        let thick = (DIAGONAL * self.step).at_least(0.5);
        Step { world: self.world, origin: pose.position, out, thick }
    }

    /// Faces the step at the start (0) or the end (1) of a bridge, and carries the track over it.
    pub fn abutment(&mut self, end: usize) -> Result<()> {
        let (pose, [width, depth]) = (self.pose(self.block.span[end]), self.route.formation());
        let step = self.step_at(end, 1.0);
        let (half, thick) = (0.5 * width, step.thick);
        let slices = step.slices(half, [half + wall_reach(self.route); 2])?;
        let formation = pose.position.y - depth;
        let ring = |&Slice { offset, foot, crest, lowest, .. }: &Slice| {
            let tops = [-thick, thick].map(|along| match offset.abs() < half + 0.01 {
                true => formation + pose.cross_slope() * offset + pose.grade * along + 0.01,
                false => crest + COPING.lesser(crest - foot),
            });
            let bottom = lowest.lesser(tops[0]).lesser(tops[1]) - 0.5 - self.step;
            [(-thick, bottom), (thick, bottom), (thick, tops[1]), (-thick, tops[0])]
                .map(|(along, y)| step.place(offset, along, y))
        };
        let mut wall = Builder::default();
        wall.anchor = pose.position;
        wall.paint(STONE, 1.0).solid(&slices.iter().map(ring).collect::<Vec<_>>());
        if let Some(area) = around(&[&mut wall.mesh]) {
            wall.mesh.cut_out(&self.world.bores_around(area, self.step)?)?;
        }
        self.on(Work::Walls).mesh.append(&wall.mesh)
    }
}
