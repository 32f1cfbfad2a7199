//! The structures that reach into an area, whichever tile owns them.

use super::Mesh;
use super::portal::FORWARD;
use super::step::wall_reach;
use super::structures::{of_block, of_feature};
use super::voids::paid_width;
use super::worksite::{Builders, Work};
use crate::error::Result;
use crate::math::{Lanes, Rect};
use crate::route::Route;
use crate::route::line::Feature;
use crate::route::outline::extent;
use crate::route::section::Section;
use crate::route::spec::{MAX_APRON, MAX_REACH};
use crate::world::World;
use crate::world::blocks::{BLOCK_STEPS, Block, Ending};

/// In metres: more than a pier's foot, a walkway or a lining.
const SLACK: f64 = 6.0;
/// In metres: further than the limits let a block's structures reach, and a feature's.
const FURTHEST: f64 = 4.0 * MAX_REACH;
const FEATURE_REACH: f64 = 3.0 * MAX_REACH;

/// One mesh that stands still and is solid, and what it belongs to.
pub struct Solid<'a> {
    pub mesh: &'a Mesh,
    pub route: usize,
    pub section: Section,
    pub is_platform: bool,
}

/// How far from a block's rectangle anything that is built for it may lie, in metres.
fn reach(route: &Route, block: &Block, step: f64) -> f64 {
    let swept = route.spec().sweeps.iter().flat_map(|own| &own.corners).map(|corner| corner.0);
    let corners = swept.chain(route.clearance()).map(|[x, y]| x.abs() + y.abs());
    let beside = corners.fold(route.spec().bridge.bay, f64::greater)
        + route.spec().bridge.girder
        + route.formation()[1]
        + 2.0 * route.spec().track.gauge
        + SLACK;
    let has_wall = block.endings.iter().any(|own| matches!(own, Ending::Change(_)));
    let apron = route.spec().tunnel.apron.greater(2.0 * step).at_most(MAX_APRON);
    beside
        + if has_wall {
            wall_reach(route) + apron.greater(FORWARD[0]) + FORWARD[1] + 2.0 * step
        } else {
            0.0
        }
}

/// Gives `take` all that may reach into `area`, but for wires, painted lines and blades, in the order of a scene.
pub fn solids(
    world: &World,
    area: Rect,
    step: f64,
    take: &mut dyn FnMut(Solid) -> Result<()>,
) -> Result<()> {
    let mut offer = |builders: &Builders, route, section| {
        let is = |works: [Work; 2], index: usize| works.iter().any(|&work| work as usize == index);
        let mut solid =
            builders.meshes().zip(0..).filter(|own| !is([Work::Wires, Work::Markings], own.1));
        solid.try_for_each(|(mesh, work)| {
            take(Solid {
                mesh,
                route,
                section,
                is_platform: is([Work::Platforms, Work::Screens], work),
            })
        })
    };
    for block in world.blocks()?.in_order(area.grown(FURTHEST + 2.0 * step)) {
        let route = &world.routes()[block.route];
        let corners = route.spec().sweeps.iter().map(|own| own.corners.len()).sum::<usize>();
        world.budget().spend(BLOCK_STEPS + 4 * corners as u64)?;
        let mut junctions = world.passages().on(block.route, block.span).iter();
        let has_junction =
            junctions.any(|own| world.junctions()[own.junction].shape.rect.touches(&area));
        if has_junction || block.rect.grown(reach(route, block, step)).touches(&area) {
            offer(&of_block(world, block, step)?, block.route, block.section)?;
        }
    }
    for feature in world.line().features(area.grown(FEATURE_REACH))? {
        world.budget().spend(BLOCK_STEPS)?;
        if feature_rect(world, feature).touches(&area)
            && let Some((builders, route, s)) = of_feature(world, feature, &mut Vec::new())?
        {
            offer(&builders, route, world.routes()[route].section_at(s))?;
        }
    }
    Ok(())
}

/// Around all that is built for a feature.
fn feature_rect(world: &World, feature: Feature) -> Rect {
    let (route, span, aside) = match feature {
        Feature::Turnout(n) => {
            let own = &world.line().turnouts()[n];
            (
                own.through,
                [own.s, own.clear[0]],
                4.0 * world.routes()[own.through].spec().track.gauge,
            )
        }
        Feature::Platform(n, span) => {
            let own = &world.line().platforms()[n];
            let (routes, curve) = (world.routes(), world.routes()[own.route].curve());
            let width = paid_width(world, own, &curve.pose_at(span[0]));
            let [across, _] = extent(routes[own.route].fittings().clearance.corners());
            (own.route, span, (own.edge + 2.0 * width).greater(across))
        }
        Feature::Marker(n) => (world.line().markers()[n].route, [0.0; 2], 0.0),
    };
    let middle = world.routes()[route].curve().pose_at(0.5 * (span[0] + span[1])).beside(0.0);
    Rect::around(middle, 0.5 * (span[1] - span[0]).abs() + aside + SLACK)
}
