//! How far a change of the ground or of a route is felt.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::DVec3;

use crate::error::Result;
use crate::math::{Lanes, Rect, beside_line, sort_by_number};
use crate::place::along::Row;
use crate::place::clearings::margins;
use crate::recipe::Recipe;
use crate::route::Route;
use crate::route::line::platform::Platform;
use crate::route::section::Section;
use crate::terrain::earthworks::chord::STRAIGHT_ENOUGH;
use crate::terrain::earthworks::open_section;
use crate::terrain::fields::mask::Mask;
use crate::world::World;
use crate::world::blocks::{BLOCK_STEPS, Block, Ending};

/// In metres: more than a pier's foot, a wall's thickness, or a model's half width.
const SLACK: f64 = 8.0;
/// More than half of a platform's piece, in metres.
const PLATFORM_PIECE: f64 = 18.0;
/// Further than anything that stands along a route looks at the ground, in metres.
const FURTHEST: f64 = 1200.0;

/// How far from its middle a route moves the ground, or its portals' walls reach.
fn earth_reach(route: &Route) -> f64 {
    let (spec, section) = (route.spec(), open_section(route.spec()));
    let has_tunnel = route.sections().iter().any(|own| own.section == Section::Tunnel);
    let bore =
        route.clearance().iter().fold(spec.tunnel.apron, |most, own| most.greater(own[0].abs()));
    let mound = if has_tunnel { bore + 2.0 * spec.tunnel.cover } else { 0.0 };
    (section.half_width + section.reach.greater(mound)) / STRAIGHT_ENOUGH
}

/// How far from its track a platform looks at the ground.
fn platform_reach(own: &Platform) -> f64 {
    own.edge + own.widest() + PLATFORM_PIECE
}

/// How far from its middle anything differs for a route's being there.
pub fn whole_reach(world: &World, index: usize) -> f64 {
    let (route, recipe) = (&world.routes()[index], world.recipe());
    let spec = route.spec();
    let rules = recipe.scatter().iter().map(|group| group.track.range());
    let masks = recipe.dressing_masks().filter_map(Mask::track_reach);
    let beside = rules
        .chain(masks)
        .chain([recipe.materials().track])
        .map(|range| range + 0.5 * spec.formation.width);
    let along = route.fittings().along.iter().map(|own| own.offset);
    let swept = spec.sweeps.iter().flat_map(|own| &own.corners).map(|corner| corner.0[0]);
    let is_its = |own: &&Platform| own.route == index;
    let platforms = world.line().platforms().iter().filter(is_its).map(platform_reach);
    let all = beside.chain(along).chain(swept).chain(spec.markers.iter().map(|own| own.offset));
    all.chain(platforms).fold(earth_reach(route), |most, own| most.greater(own.abs())) + SLACK
}

/// Widens `areas` in which routes have changed, as far as scatter and materials can differ: masks
/// measure around a place, and what is pushed out leaves room for later groups.
pub fn add_dressing(recipe: &Recipe, areas: &mut [Rect]) {
    let measures = recipe.dressing_masks().flat_map(|mask| mask.fields.measures(mask.uses()));
    let runs = measures.filter(|(_, own)| own.samples() > 0).map(|(_, own)| own.run);
    let reach = runs.fold(0.0, f64::greater)
        + margins(recipe.scatter()).into_iter().fold(0.0, f64::greater);
    areas.iter_mut().for_each(|area| *area = area.grown(reach));
}

/// Around each of a block's piers, platforms and walls that looks at the ground of `area`.
fn footings(world: &World, block: &Block, area: &Rect) -> impl Iterator<Item = Rect> {
    let route = &world.routes()[block.route];
    let is_beside = |own: &&Platform| {
        own.route == block.route && own.from <= block.span[1] && block.span[0] <= own.to
    };
    let platforms = world.line().platforms().iter().filter(is_beside).map(platform_reach);
    let reach = match (block.section, platforms.reduce(f64::greater)) {
        // A barrier looks at the ground beside its road.
        (Section::Open, reach) => reach.or(route.has_barriers().then_some(SLACK)),
        (Section::Bridge, Some(reach)) => Some(reach),
        _ => Some(SLACK),
    };
    let wall = move |end: usize| {
        let (pose, reach) = (route.curve().pose_at(block.span[end]), earth_reach(route));
        let ends = [-reach, reach].map(|offset| pose.beside(offset));
        let middle = [0, 1].map(|axis| 0.5 * (area.min[axis] + area.max[axis]));
        let [distance, _] = beside_line(ends.map(|[x, z]| DVec3::new(x, 0.0, z)), middle);
        let around = Rect::enclosing(0..2, |n| ends[n]).grown(SLACK);
        (distance <= FRAC_1_SQRT_2 * area.span() + SLACK && around.touches(area))
            .then(|| around.union(block.rect))
    };
    let walls =
        (0..2).filter(|&end| matches!(block.endings[end], Ending::Change(_))).filter_map(wall);
    reach
        .map(|reach| block.rect.grown(reach))
        .filter(|own| own.touches(area))
        .into_iter()
        .chain(walls)
}

/// A world before a change of routes, and for each route now, the index of the one that had its name.
pub type Before<'a> = (&'a World, &'a [Option<usize>]);

/// Whether a wire may differ that hangs from one of a block's poles, or passes over the block.
fn moves_wires(row: &Row, block: &Block, (before, namesakes): Before) -> Result<bool> {
    // A route that is new, or has other poles, is reported whole.
    let Some(index) = namesakes[block.route] else { return Ok(false) };
    let old = Row {
        world: before,
        blocks: before.blocks()?,
        route: &before.routes()[index],
        index,
        spec: row.spec,
    };
    let pole = |row: &Row, n: i64| {
        let stand = row.stand(n).map(|own| (own.position, own.right, own.up));
        (stand, row.meets_tunnel([n, n + 1].map(|n| row.distance(n))))
    };
    let numbers = row.numbers(block.span);
    Ok((numbers.start - 1..=numbers.end).any(|n| pole(row, n) != pole(&old, n)))
}

/// Adds what is built whole by one tile, but stands on the ground of `areas`. If routes have changed
/// since some world `before`, it also adds what keeps out of their way there.
pub fn add_structures(world: &World, areas: &mut Vec<Rect>, before: Option<Before>) -> Result<()> {
    let holds = |outer: &Rect, inner: &Rect| outer.union(*inner) == *outer;
    let blocks = world.blocks()?;
    let Some(all) = areas.iter().copied().reduce(Rect::union) else { return Ok(()) };
    // Each look at a route goes through its sections and sweeps, and through all platforms.
    let steps = |route: &Route| {
        let corners = route.spec().sweeps.iter().map(|own| own.corners.len()).sum::<usize>();
        BLOCK_STEPS + 4 * (route.sections().len() + corners + world.line().platforms().len()) as u64
    };
    let paid = |&route: &usize| world.budget().allows(steps(&world.routes()[route]));
    let reaches = blocks
        .routes_near(all.grown(FURTHEST))
        .take_while(paid)
        .map(|route| whole_reach(world, route));
    // An area may graze a wall's far end, which stands that reach from its block.
    let furthest = (reaches.fold(0.0, f64::greater) + SLACK).at_most(FURTHEST);
    for n in 0..areas.len() {
        let (area, mut found) = (areas[n], Vec::new());
        for block in blocks.in_order(area.grown(furthest)) {
            let route = &world.routes()[block.route];
            world.budget().spend(2 * steps(route))?;
            found.extend(footings(world, block, &area));
            for spec in route.fittings().along.iter().filter(|spec| spec.wires.is_some()) {
                let (row, aside) =
                    (Row { world, blocks, route, index: block.route, spec }, spec.offset.abs());
                let stands_in =
                    |n| area.owns(route.curve().pose_at(row.distance(n)).beside(spec.offset));
                row.pay(block.span)?;
                let moves = |before| moves_wires(&row, block, before);
                if block.rect.grown(aside).touches(&area)
                    && before.map_or_else(|| Ok(row.numbers(block.span).any(stands_in)), moves)?
                {
                    // A wire passes over one pole that is missing.
                    let near = blocks.in_order(block.rect.grown(2.0 * row.every())).into_iter();
                    world.budget().spend_on(near.len(), BLOCK_STEPS)?;
                    found.extend(
                        near.filter(|own| own.route == block.route)
                            .map(|own| own.rect.grown(aside)),
                    );
                }
            }
        }
        sort_by_number(&mut found, |own| -own.span());
        for own in found {
            world.budget().spend_on(areas.len(), 4)?;
            areas.extend((!areas.iter().any(|area| holds(area, &own))).then_some(own));
        }
    }
    Ok(())
}
