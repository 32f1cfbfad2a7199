//! What is built along routes, block by block.

use glam::DVec3;

use super::paint::paint;
use super::part::Part;
use super::platform::platform;
use super::step::around;
use super::turnout::turnout;
use super::worksite::{Builders, PARTS, Site, Work};
use super::{Mesh, TRIANGLE_BYTES, TRIANGLE_STEPS, check_size};
use crate::error::Result;
use crate::math::{Lanes, Rect};
use crate::route::divide::{DIVIDING, divide};
use crate::route::line::Feature;
use crate::route::section::Section;
use crate::world::World;
use crate::world::blocks::Block;
use crate::world::bores::CHORD_TOLERANCE;

/// Setting out a turnout or a piece of platform costs as much as so many triangles.
const FEATURE_TRIANGLES: usize = 1000;
/// About how often a piece of platform asks for its width.
const WIDTHS: u64 = 100;

/// What is built along one block, for ground with samples `step` apart.
pub fn of_block(world: &World, block: &Block, step: f64) -> Result<Builders> {
    let (blocks, route) = (world.blocks()?, &world.routes()[block.route]);
    // The formation, the rails and a tunnel's lining are each divided.
    world.budget().spend((3.0 * DIVIDING * (block.span[1] - block.span[0] + 4.0)) as u64)?;
    let extent = [0.5 * route.formation()[0], route.formation()[1].at_least(2.0)];
    let rings = divide(route.curve(), block.span, extent, CHORD_TOLERANCE)?;
    let builders = Builders::around(DVec3::new(block.middle[0], 0.0, block.middle[1]));
    let rail_rings = ([0.0; 2], Vec::new());
    let (held, paid) = (world.budget().hold_nothing(), 0);
    let mut site =
        Site { world, blocks, route, block, rings, step, rail_rings, builders, held, paid };
    site.track()?;
    site.junctions()?;
    site.wires()?;
    match block.section {
        Section::Open => site.culverts()?,
        Section::Bridge => site.bridge()?,
        Section::Tunnel => site.tunnel()?,
    }
    site.pay().map(|()| site.builders)
}

/// What is built for a feature, if anything, with its track's index and a distance along that.
pub fn of_feature(
    world: &World,
    feature: Feature,
    blades: &mut Vec<Part>,
) -> Result<Option<(Builders, usize, f64)>> {
    let around = |route: usize, s| Builders::around(world.routes()[route].curve().position_at(s));
    let built = match feature {
        Feature::Turnout(n) => {
            let own = &world.line().turnouts()[n];
            let mut builders = around(own.through, own.s);
            blades.extend(turnout(world, own, &mut builders));
            Some((builders, own.through, own.s))
        }
        Feature::Platform(n, span) => {
            let (own, routes) = (&world.line().platforms()[n], world.routes());
            let (route, pose) = (own.route, routes[own.route].curve().pose_at(span[0]));
            world.budget().spend_with(|| WIDTHS * own.width_steps(routes, &pose))?;
            let mut builders = around(route, span[0]);
            platform(world, n, span, &mut builders)?;
            Some((builders, route, 0.5 * (span[0] + span[1])))
        }
        Feature::Marker(_) => None,
    };
    let triangles = built.as_ref().map_or(0, |own| own.0.triangles() + FEATURE_TRIANGLES);
    world.budget().spend_on(triangles + 1, TRIANGLE_STEPS).map(|()| built)
}

/// The structures of the blocks and features whose middles `area` owns, for ground with samples `step` apart.
pub fn structures(
    world: &World,
    areas: &[Rect],
    step: f64,
    progress: &dyn Fn(f64),
) -> Result<Vec<Part>> {
    let (blocks, mut meshes) = (world.blocks()?, PARTS.map(|_| Mesh::default()));
    let owned =
        |&area: &Rect| blocks.in_order(area).into_iter().filter(move |own| area.owns(own.middle));
    let all: Vec<_> = areas.iter().flat_map(owned).collect();
    // No block with track takes fewer.
    check_size("scene", 0.0, 50.0 * all.len() as f64)?;
    let mut held = world.budget().hold_nothing();
    let mut keep = |builders: &Builders| {
        held.add(builders.triangles() as u64 * 2 * TRIANGLE_BYTES)?;
        meshes.iter_mut().zip(builders.meshes()).try_for_each(|(all, own)| all.append(own))
    };
    for (n, block) in all.iter().enumerate() {
        progress(n as f64 / all.len() as f64);
        keep(&of_block(world, block, step)?)?;
    }
    let mut blades = Vec::new();
    let features = areas.iter().map(|&area| world.line().features(area));
    for feature in features.collect::<Result<Vec<_>>>()?.concat() {
        of_feature(world, feature, &mut blades)?.iter().try_for_each(|own| keep(&own.0))?;
    }
    // The rock at a portal is part of its hill, and takes the ground's weights and colours.
    let rock = &mut meshes[Work::Rock as usize];
    if let Some(area) = around(&[rock]) {
        rock.colors.clear();
        paint(world, rock, area, true)?;
    }
    Ok(PARTS
        .into_iter()
        .zip(meshes)
        .map(|((name, material), mesh)| Part::new(name, material, mesh))
        .chain(blades)
        .collect())
}
