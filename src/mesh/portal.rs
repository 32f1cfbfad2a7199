//! A tunnel's lining, and the walls that face the step in the ground at portals and abutments.

use glam::{DVec2, DVec3};

use super::builder::Builder;
use super::track::CONCRETE;
use super::voids::{LINING, Owner, Void, inside};
use super::worksite::{Site, Work};
use crate::error::Result;
use crate::math::{Lanes, Rect};
use crate::route::Route;
use crate::route::divide::divide;
use crate::route::fittings::Srgb;
use crate::route::outline::extent;
use crate::terrain::earthworks::open_section;
use crate::world::blocks::Ending;
use crate::world::bores::{CHORD_TOLERANCE, with_aprons};

pub const STONE: Srgb = [158, 150, 136];
/// How far the ring of arch stones stands out of a wall, at least, in metres.
const PROUD: f64 = 0.2;
/// A smaller step in the ground needs no wall, in metres.
const LEAST_STEP: f64 = 0.15;
/// How far a wall rises above the ground that it holds, in metres.
const COPING: f64 = 0.3;

/// One upright slice of a wall.
#[derive(Clone, Copy)]
struct Slice {
    offset: f64,
    /// The ground on the lower side of the step and on the higher.
    step: [f64; 2],
    lowest: f64,
}

/// How far a wall may go on beside the formation or the lining, in metres.
pub fn wall_reach(route: &Route) -> f64 {
    open_section(route.spec()).reach.greater(2.0 * route.spec().tunnel.cover)
}

impl Site<'_> {
    pub fn tunnel(&mut self) -> Result<()> {
        let (outline, span) =
            (&self.route.fittings().clearance, with_aprons(self.route, self.block, self.step));
        let rings = divide(self.route.curve(), span, extent(outline.corners()), CHORD_TOLERANCE)?;
        let inner = inside(self.route);
        let (outer, inward): (_, Vec<_>) =
            (outline.offset(LINING[1]), inner.iter().rev().copied().collect());
        self.on(Work::Lining).paint(CONCRETE, 0.45).sweep(&rings, &inward, true)?;
        let mut shell = Builder::default();
        shell.paint(STONE, 1.1).sweep(&rings, &outer, true)?;
        self.last_ends()
            .into_iter()
            .for_each(|end| self.on(Work::Lining).cap(&rings, &inward, end));
        for end in 0..2 {
            match self.block.endings[end] {
                Ending::Joined | Ending::Last => {}
                Ending::Change(_) => {
                    let pose = rings[end * (rings.len() - 1)].1;
                    for (n, next) in (0..inner.len()).zip((1..inner.len()).chain([0])) {
                        let mut stone = [outer[n], outer[next], inner[next], inner[n]]
                            .map(|at| pose.place(at.x, at.y));
                        if end == 1 {
                            stone.reverse();
                        }
                        self.on(Work::Lining).paint(STONE, [1.35, 1.05][n % 2]).face(&stone);
                    }
                    self.wall(end, Some((&outer, (span[end] - self.block.span[end]).abs())))?;
                }
            }
        }
        let (world, owner) = (self.world, Owner::Tunnel(self.block.route));
        let walls = &mut [&mut self.on(Work::Lining).mesh, &mut shell.mesh];
        Void::open(world, owner, &rings, extent(&outer)[0], walls)?;
        self.on(Work::Walls).mesh.append(&shell.mesh)
    }

    /// Faces the step at one `end` of the block. At a portal, it is given the lining's outside and
    /// its apron. It is thick enough to hide the triangles that the ground's mesh hangs there.
    pub fn wall(&mut self, end: usize, portal: Option<(&[DVec2], f64)>) -> Result<()> {
        let (pose, [width, depth]) = (self.pose(self.block.span[end]), self.route.formation());
        let ahead = DVec3::new(pose.heading[0], 0.0, pose.heading[1]);
        let [across, top] = portal.map_or([0.5 * width, 0.0], |(outer, _)| extent(outer));
        let in_plan = |apron: f64| (apron - top * pose.grade.abs()) * ahead.dot(pose.forward);
        let room = portal.map_or(f64::MAX, |(_, apron)| in_plan(apron) - PROUD);
        let thick = (1.42 * self.step).at_least(0.5).at_most(room).at_least(0.05);
        let place = |offset: f64, along: f64| {
            pose.position + ahead.cross(DVec3::Y) * offset + ahead * along
        };
        let slice = |offset: f64| -> Result<Slice> {
            let places = [-0.01, 0.01, -thick, thick]
                .map(|along| place(offset, along))
                .map(|at| [at.x, at.z]);
            let ground = self.world.probe().heights(&places)?;
            let step = [ground[0].lesser(ground[1]), ground[0].greater(ground[1])];
            Ok(Slice { offset, step, lowest: ground.into_iter().fold(f64::INFINITY, f64::lesser) })
        };
        let furthest = across + wall_reach(self.route);
        let (gap, mut slices) = (across / (across / 0.75).ceil(), vec![slice(0.0)?]);
        for side in [-1.0, 1.0] {
            slices.reverse();
            for n in 1.. {
                let own = slice(side * gap * f64::from(n))?;
                slices.push(own);
                let is_smooth =
                    own.step[1] - own.step[0] < LEAST_STEP && own.offset.abs() > across + 0.01;
                if is_smooth || own.offset.abs() > furthest {
                    break;
                }
            }
        }

        let formation = pose.position.y - depth;
        let ring = |&Slice { offset, step, lowest }: &Slice| {
            let is_middle = offset.abs() < across + 0.01;
            let tops = [-thick, thick].map(|along| match portal {
                Some(_) if is_middle => (step[1] + COPING).greater(pose.position.y + top + 0.5),
                // An abutment carries the track.
                None if is_middle => {
                    formation + pose.cross_slope() * offset + pose.grade * along + 0.01
                }
                _ => step[1] + COPING.lesser(step[1] - step[0]),
            });
            let bottom = lowest.lesser(tops[0]).lesser(tops[1]) - 0.5 - self.step;
            [(-thick, bottom), (thick, bottom), (thick, tops[1]), (-thick, tops[0])]
                .map(|(along, y)| place(offset, along).with_y(y))
        };
        let mut wall = Builder::default();
        wall.anchor = pose.position;
        wall.paint(STONE, 1.0).solid(&slices.iter().map(ring).collect::<Vec<_>>());
        let area = Rect::around(pose.beside(0.0), furthest + gap + thick);
        wall.mesh.cut_out(&self.world.bores_around(area, self.step)?)?;
        self.on(Work::Walls).mesh.append(&wall.mesh)
    }
}
