//! Tunnels and station halls that run into each other. Each one's walls are cut away inside the
//! others, so a crossover or a station lies in one space.

use glam::{DVec2, Vec3Swizzles};

use super::Mesh;
use crate::error::Result;
use crate::math::{Lanes, Rect, beside_line, even};
use crate::route::Route;
use crate::route::curve::Pose;
use crate::route::divide::{Ring, divide};
use crate::route::line::Feature;
use crate::route::line::platform::Platform;
use crate::route::outline::{Outline, extent};
use crate::route::section::Section;
use crate::world::World;
use crate::world::bores::{Bores, CHORD_TOLERANCE};

/// How far the lining lies inside the clearance and outside it, in metres. The ground's cut edge
/// is between the two, whatever the chords miss by.
pub const LINING: [f64; 2] = [0.03, 0.4];
/// Where two walls are one, the earlier's stays: it cuts with this many metres more, and is cut with
/// that many less.
const MARGINS: [f64; 2] = [0.015, -0.02];
/// How far a hall goes on behind its platform, and past the tunnel's own lining, in metres.
const SPARE: f64 = 0.3;
/// A hall cuts another only up to these metres from its ends, or neither would keep its end wall where
/// they overlap.
const END_WALL: f64 = 0.05;
/// How far behind a portal a hall begins, in metres. The tunnel then opens its end wall.
const PORCH: f64 = 2.0;
/// The furthest that any hall reaches from the middle of its piece of platform, in metres.
const FURTHEST: f64 = 90.0;

/// Halls come before tunnels.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Owner {
    Hall(usize),
    Tunnel(usize),
}

pub struct Void<'a> {
    owner: Owner,
    route: &'a Route,
    pub span: [f64; 2],
    /// The inside of its walls, anticlockwise.
    corners: Vec<DVec2>,
}

/// The inside of a tunnel's lining. Its floor is filled up to the formation, which it carries on.
pub fn inside(route: &Route) -> Vec<DVec2> {
    let floor = (0.02 - route.formation()[1]).lesser(-0.16);
    let corners = route.fittings().clearance.offset(-LINING[0]);
    corners.iter().map(|at| at.with_y(at.y.greater(floor))).collect()
}

/// A platform's width, or 0 once the budget has stopped the work.
pub fn paid_width(world: &World, platform: &Platform, pose: &Pose) -> f64 {
    let paid = world.budget().spend_with(|| 300 + platform.width_steps(world.routes(), pose));
    paid.map_or(0.0, |()| platform.width_at(world.routes(), pose))
}

/// The insides of the stations' halls in and around `area`.
pub fn halls(world: &World, area: Rect) -> Result<Bores> {
    let hall = |feature| {
        let Feature::Platform(index, span) = feature else { return None };
        let hall = Void::hall(world, index, span, 0.0)?;
        let corners: Vec<_> = hall.corners.iter().map(|at| at.to_array()).collect();
        Some((Outline::new(&corners).ok()?, hall))
    };
    let all: Vec<_> =
        world.line().features(area.grown(FURTHEST))?.into_iter().filter_map(hall).collect();
    Bores::new(
        all.iter().map(|(outline, hall)| (0, hall.route.curve(), outline, hall.span)),
        world.budget(),
    )
}

impl<'a> Void<'a> {
    /// Around as much of a piece of platform and its track as lies in a tunnel, and `short` metres from a hall's ends.
    pub fn hall(world: &'a World, index: usize, span: [f64; 2], short: f64) -> Option<Self> {
        let (platform, routes) = (&world.line().platforms()[index], world.routes());
        let route = &routes[platform.route];
        world.budget().allows(1000 + 4 * route.sections().len() as u64).then_some(())?;
        let tunnels = route.sections().iter().filter(|own| own.section == Section::Tunnel);
        let mut parts = tunnels.map(|own| {
            let from = if own.from > 0.0 { own.from + PORCH } else { 0.0 }.greater(platform.from);
            let to =
                if own.to < route.length() { own.to - PORCH } else { own.to }.lesser(platform.to);
            [span[0].greater(from + short), span[1].lesser(to - short)]
        });
        let span = parts.find(|own| own[1] - own[0] > 1e-3)?;
        let (tube, side) = (inside(route), platform.side.sign());
        let ([across, top], floor) =
            (extent(&tube), tube.iter().map(|at| at.y).fold(0.0, f64::lesser));
        let widths = even([platform.from, platform.to], 32.0).into_iter();
        let width = widths
            .map(|s| paid_width(world, platform, &route.curve().pose_at(s)))
            .fold(0.0, f64::greater);
        let back = platform.edge + width + if platform.opposite.is_some() { SPARE } else { 0.0 };
        let [near, far] = [-across - SPARE, back.greater(across + SPARE)].map(|x| side * x);
        let ([left, right], top) =
            ([near.lesser(far), near.greater(far)], top.greater(platform.height + 3.0) + SPARE);
        let corners =
            [[left, floor], [right, floor], [right, top], [left, top]].map(DVec2::from).to_vec();
        Some(Self { owner: Owner::Hall(index), route, span, corners })
    }

    pub fn reach(&self) -> f64 {
        extent(&self.corners)[0]
    }

    pub fn rings(&self) -> Result<Vec<Ring>> {
        divide(self.route.curve(), self.span, extent(&self.corners), CHORD_TOLERANCE)
    }

    pub fn inward(&self) -> Vec<DVec2> {
        self.corners.iter().rev().copied().collect()
    }

    /// Cuts the others out of the `walls` of an owner, which lie within `reach` of some `rings`.
    pub fn open(
        world: &'a World,
        owner: Owner,
        rings: &[Ring],
        reach: f64,
        walls: &mut [&mut Mesh],
    ) -> Result<()> {
        let (blocks, routes) = (world.blocks()?, world.routes());
        if routes.len() == 1 && world.line().platforms().is_empty() {
            return Ok(());
        }
        let area = Rect::enclosing(0..rings.len(), |n| rings[n].1.beside(0.0)).grown(reach);
        let halls =
            world.line().features(area.grown(FURTHEST))?.into_iter().filter_map(|feature| {
                match feature {
                    Feature::Platform(index, span) if Owner::Hall(index) != owner => {
                        let short = if matches!(owner, Owner::Hall(_)) { END_WALL } else { 0.0 };
                        Self::hall(world, index, span, short)
                    }
                    _ => None,
                }
            });
        let near = blocks.in_order(area.grown(2.0 * reach)).into_iter();
        let near = near.filter(|block| {
            block.section == Section::Tunnel && Owner::Tunnel(block.route) != owner
        });
        let tunnels = near.map(|block| {
            let route = &routes[block.route];
            Self {
                owner: Owner::Tunnel(block.route),
                route,
                span: block.span,
                corners: inside(route),
            }
        });
        let mut others = Vec::new();
        for void in halls.chain(tunnels) {
            world.budget().spend_on(rings.len() + void.corners.len() + 20, 200)?;
            if !void.comes_near(rings, reach) {
                continue;
            }
            world.budget().spend_on(void.corners.len().pow(2), 10)?;
            // Two halls' ceilings lie in one plane, and must overlap where they meet.
            let inset = if matches!(void.owner, Owner::Hall(_)) { 2.0 * MARGINS[0] } else { 0.0 };
            let corners: Vec<_> =
                void.corners.iter().map(|at| [at.x - inset * at.x.signum(), at.y]).collect();
            // A clearance that lies all below its floor leaves no space.
            if let Ok(outline) = Outline::new(&corners) {
                others.push((outline.grown(MARGINS[usize::from(void.owner > owner)]), void));
            }
        }
        if !others.is_empty() {
            let bores = Bores::new(
                others.iter().map(|(outline, void)| (0, void.route.curve(), outline, void.span)),
                world.budget(),
            )?;
            walls.iter_mut().try_for_each(|wall| wall.cut_out(&bores).map(drop))?;
        }
        Ok(())
    }

    fn comes_near(&self, rings: &[Ring], reach: f64) -> bool {
        let within = reach + self.reach() + 1.0;
        even(self.span, 2.0).into_iter().any(|s| {
            let at = self.route.curve().position_at(s).xz().into();
            rings
                .windows(2)
                .any(|pair| beside_line([pair[0].1.position, pair[1].1.position], at)[0] < within)
        })
    }
}
