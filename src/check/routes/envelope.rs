//! Sweeps each vehicle's envelope along its route, against the meshes that a scene has.

use std::collections::BTreeMap;

use glam::{DMat3, DQuat, DVec3};

use super::finding::{Fault, Finding};
use crate::budget::Stage;
use crate::error::Result;
use crate::math::{Lanes, Rect, sort_by_number};
use crate::mesh::cutter::{covered, inside};
use crate::mesh::levels::along_routes;
use crate::mesh::{Mesh, MeshOptions, Scene};
use crate::terrain::grid::Grid;
use crate::world::World;
use crate::world::blocks::Blocks;
use crate::world::bores::{Bores, Cell};

/// The samples along a side of the tiles that are built.
const SIZE: u32 = 33;
/// The metres from a formation within which things are looked at: further than a built-in model
/// reaches at a scale of 3.
const MARGIN: f64 = 8.0;
/// Routes up to this long in all get the finer of the two usual steps, in metres.
const SHORT: f64 = 2000.0;
const MAX_TILES: usize = 1 << 22;
/// The cells overstate the envelope by up to these metres.
const GRAZE: f64 = 0.011;
/// What lies within these metres of a route's end closes it, and is not in the way.
const END: f64 = 0.25;
/// Contacts within these metres along a route are one finding.
const JOINED: f64 = 2.0;
/// What it costs to test a triangle against one cell of an envelope.
const TEST_STEPS: u64 = 300;
/// About the share of a check's work that the sweep takes.
const SHARE: f64 = 0.8;

/// For each route and each kind of thing, where it is hit and how deeply.
#[derive(Default)]
struct Hits(BTreeMap<(usize, String), Vec<Finding>>);

/// Adds a contact, as a part of the last if the two are close.
fn join(all: &mut Vec<Finding>, found: Finding) {
    match all
        .last_mut()
        .filter(|last| found.from < last.to + JOINED && last.from < found.to + JOINED)
    {
        Some(last) => last.extend(found.from, found.to, found.s, found.value),
        None => all.push(found),
    }
}

impl Hits {
    fn test(
        &mut self,
        world: &World,
        envelopes: &Bores,
        name: &str,
        triangles: impl Iterator<Item = [DVec3; 3]>,
    ) {
        for corners in triangles.take_while(|_| world.budget().allows(TEST_STEPS / 4)) {
            let near = envelopes.near(corners).map(|n| &envelopes.cells()[n]);
            for cell in near.take_while(|_| world.budget().allows(TEST_STEPS)) {
                let Some((polygon, _)) =
                    inside(cell, corners, 0.0).filter(|own| covered(&own.0) > 0.0)
                else {
                    continue;
                };
                let place = |shares: DVec3| {
                    corners[0]
                        + (corners[1] - corners[0]) * shares.y
                        + (corners[2] - corners[0]) * shares.z
                };
                let middle = polygon.iter().sum::<DVec3>() / polygon.len() as f64;
                let (route, [from, to]) = cell.along;
                let curve = world.routes()[route].curve();
                let [start, end] = [from, to].map(|s| curve.position_at(s));
                let touches = polygon.into_iter().chain([middle]).map(place).map(|at| {
                    let share = (at - start).dot(end - start) / start.distance_squared(end);
                    let s = from + (to - from) * share.at_least(0.0).at_most(1.0);
                    Finding::at(Fault::Obstructed, s, cell.depth(at))
                });
                let Some(mut found) = touches.reduce(|mut all, own| {
                    all.extend(own.s, own.s, own.s, own.value);
                    all
                }) else {
                    continue;
                };
                // On a grade the envelope leans out over the end.
                let top = world.routes()[route].spec().vehicle.top.abs();
                let margin = |s: f64| END + top * curve.pose(s).grade.abs();
                let is_at_end = !curve.closed()
                    && (found.to < margin(0.0)
                        || found.from > curve.length() - margin(curve.length()));
                if found.value > GRAZE && !is_at_end {
                    let shift = curve.hold(found.s) - found.s;
                    (found.from, found.s) = ((found.from + shift).at_least(0.0), found.s + shift);
                    found.to = (found.to + shift).at_most(curve.length());
                    let all = self.0.entry((route, name.to_owned())).or_default();
                    join(all, found);
                }
            }
        }
    }

    fn scene(&mut self, scene: &Scene, models: &[Vec<Mesh>]) -> Result<()> {
        let (world, blocks) = (&scene.world, scene.world.blocks()?);
        let extents = scene.parts.iter().filter_map(|part| part.mesh.extent());
        let Some(area) = extents.reduce(Rect::union).map(|area| area.grown(MARGIN)) else {
            return Ok(());
        };
        let envelopes = Bores::new(
            blocks.in_order(area).into_iter().map(|block| {
                let route = &world.routes()[block.route];
                (block.route, route.curve(), &route.fittings().envelope, block.span)
            }),
            world.budget(),
        )?;
        for part in &scene.parts {
            let name = if part.name.starts_with("terrain") { "terrain" } else { &part.name };
            self.test(
                world,
                &envelopes,
                name,
                part.mesh.triangles.iter().map(|&own| part.mesh.corners(own)),
            );
        }
        for placement in &scene.placements {
            let Some(mesh) =
                models[placement.model as usize].get((placement.variant % Mesh::VARIANTS) as usize)
            else {
                continue;
            };
            let (origin, turn) = (
                DVec3::from(placement.position),
                DMat3::from_quat(DQuat::from_array(placement.rotation)),
            );
            world.budget().spend_on(envelopes.cells().len(), 4)?;
            let reach = Rect::around([origin.x, origin.z], 10.0 * placement.scale);
            if envelopes.cells().iter().map(Cell::rect).any(|rect| rect.touches(&reach)) {
                let placed = mesh
                    .triangles
                    .iter()
                    .map(|&own| mesh.corners(own).map(|at| origin + turn * (at * placement.scale)));
                self.test(
                    world,
                    &envelopes,
                    &world.recipe().models()[placement.model as usize],
                    placed,
                );
            }
        }
        Ok(())
    }
}

/// For each route, where something is in its vehicle's way. The ground has samples `step` apart;
/// without one, it is the recipe's diorama, or as fine as the routes' length allows. With `only`,
/// it looks along that route alone.
pub fn obstructions(
    world: &World,
    step: Option<f64>,
    options: &MeshOptions,
    only: Option<usize>,
) -> Result<Vec<Vec<Finding>>> {
    let progress = |share| world.budget().report(Stage::Checking, SHARE * share);
    let variants =
        |name: &String| (0..Mesh::VARIANTS).map_while(|n| Mesh::model(name, n).ok()).collect();
    let (models, mut hits): (Vec<_>, _) =
        (world.recipe().models().iter().map(variants).collect(), Hits::default());
    let (sampler, options) =
        (world.sampler(), MeshOptions { coarser: [0; 4], colors: false, water: false, ..*options });
    if step.is_none() && world.recipe().diorama().is_some() {
        hits.scene(&sampler.all_scenes(None, &options, &progress)?, &models)?;
    } else {
        let step = step.unwrap_or(if world.route_length() <= SHORT { 0.5 } else { 1.0 });
        let own = only.map(|n| Blocks::new(&world.routes()[n..=n], None)).transpose()?;
        let blocks = own.as_ref().map_or_else(|| world.blocks(), Ok)?;
        let side = step * f64::from(SIZE - 1);
        let tiles = along_routes(blocks, side, MARGIN, MAX_TILES, world.budget())?;
        for (n, &tile) in tiles.iter().enumerate() {
            progress(n as f64 / tiles.len() as f64);
            hits.scene(
                &sampler.tile_scene(&Grid::tile(tile, SIZE, step)?, &options, &|_| ())?,
                &models,
            )?;
        }
    }

    let mut all = vec![Vec::<Finding>::new(); world.routes().len()];
    for ((route, name), mut contacts) in hits.0 {
        let mut joined = Vec::new();
        sort_by_number(&mut contacts, |contact| contact.from);
        contacts.into_iter().for_each(|found| join(&mut joined, found));
        all[route]
            .extend(joined.into_iter().map(|found| Finding { by: Some(name.clone()), ..found }));
    }
    Ok(all)
}
