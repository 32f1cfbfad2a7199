//! Clipping and placements in a record: what a world gives, and where that parts from what it gave.

use glam::DVec3;

use super::checksum::{Checksum, bits};
use super::format::{ClipRecord, PlacementsRecord, WorldRecord};
use crate::error::Result;
use crate::math::{Lanes, MAX_COORDINATE, Rect, check_place};
use crate::mesh::Mesh;
use crate::place::Placement;
use crate::route::section::Section;
use crate::terrain::grid::Grid;
use crate::world::World;

/// The samples a side and the step of the mesh that is clipped at a portal.
const SIDE: u32 = 13;
const STEP: f64 = 0.75;
/// The most portals, and likewise routes, that are recorded.
const MOST: usize = 16;
/// An area of placements is about this many spacings across.
const SPACINGS: f64 = 40.0;

pub fn record_clips(world: &World) -> Result<Vec<ClipRecord>> {
    let portals = world.routes().iter().flat_map(|route| {
        let tunnels = route.sections().iter().filter(|own| own.section == Section::Tunnel);
        tunnels.flat_map(|own| [own.from, own.to]).map(|s| route.curve().pose(s).beside(0.0))
    });
    let origins = portals.map(|at| at.map(|at| (at + 0.5).floor() - 4.5));
    let fits = |origin: &[f64; 2]| Grid::new(*origin, [SIDE; 2], STEP).is_ok();
    origins.filter(fits).take(MOST).map(|origin| clip(world, origin)).collect()
}

fn clip(world: &World, origin: [f64; 2]) -> Result<ClipRecord> {
    let (grid, mut mesh) = (Grid::new(origin, [SIDE; 2], STEP)?, Mesh::default());
    for n in 0..SIDE * SIDE {
        let ([u, v], [x, z]) =
            ([n % SIDE, n / SIDE].map(|k| f64::from(k) * STEP), grid.position(n % SIDE, n / SIDE));
        let y = world.height(x, z)?;
        mesh.positions.push([x, y, z]);
        mesh.normals
            .push(DVec3::new(u - 4.0, 3.0, y % 5.0).normalize().to_array().map(|part| part as f32));
        mesh.uvs.push([u as f32, v as f32]);
        mesh.colors.push([u / 9.0, v / 9.0, f64::from(n % 7) / 7.0, 1.0].map(|part| part as f32));
        if n % SIDE < SIDE - 1 && n / SIDE < SIDE - 1 {
            mesh.triangles.extend([[n, n + SIDE + 1, n + 1], [n, n + SIDE, n + SIDE + 1]]);
        }
    }
    let clipped = mesh.clip(&world.bores(grid.extent(), STEP)?)?;
    let Mesh { positions, normals, uvs, colors, triangles, .. } = &clipped.mesh;
    let attributes: Vec<_> = (0..positions.len())
        .flat_map(|n| [&normals[n][..], &uvs[n], &colors[n]].concat())
        .collect();
    Ok(ClipRecord {
        origin,
        triangles: Checksum::of(triangles.as_flattened()),
        positions: Checksum::of(positions.as_flattened()),
        attributes: Checksum::of(&attributes),
        removed: bits(clipped.removed_area),
    })
}

/// Around the origin, far out, at each group's first hero, and half way along some routes.
pub fn record_placements(world: &World) -> Result<Vec<PlacementsRecord>> {
    let (scatter, routes) = (world.recipe().scatter(), world.routes().iter().take(MOST));
    let spacing = scatter.iter().map(|spec| spec.spacing).fold(8.0, f64::lesser);
    let heroes = scatter.iter().filter_map(|spec| Some(spec.heroes.first()?.at)).take(MOST);
    let middles = routes.map(|route| route.curve().pose(0.5 * route.length()).beside(0.0));
    let centers = [[0.0; 2], [-1e6, 1e6]].into_iter().chain(heroes).chain(middles);
    let world_rect = Rect::around([0.0; 2], MAX_COORDINATE);
    let areas =
        centers.filter_map(|center| Rect::around(center, SPACINGS * spacing).overlap(world_rect));
    areas.map(|Rect { min, max }| placements(world, [min, max])).collect()
}

pub fn numbers(placements: &[Placement]) -> Vec<f64> {
    let words = |own: &Placement| {
        [(own.id >> 32) as u32, own.id as u32, own.group, own.model, own.variant].map(f64::from)
    };
    placements
        .iter()
        .flat_map(|own| [&own.position[..], &own.rotation, &[own.scale], &words(own)].concat())
        .collect()
}

fn placements(world: &World, area @ [min, max]: [[f64; 2]; 2]) -> Result<PlacementsRecord> {
    let placed = world.placements(Rect { min, max })?;
    Ok(PlacementsRecord {
        area,
        count: placed.len() as u64,
        checksum: Checksum::of(&numbers(&placed)),
    })
}

/// The first place at which they differ, and how.
pub fn first_difference(world: &World, record: &WorldRecord) -> Result<Option<([f64; 2], String)>> {
    for (n, recorded) in record.clips.iter().enumerate() {
        check_place(format_args!("clips[{n}].origin"), recorded.origin)?;
        if clip(world, recorded.origin)? != *recorded {
            return Ok(Some((
                recorded.origin,
                "the clipping of the portal there changed".to_owned(),
            )));
        }
    }
    for (n, recorded) in record.placements.iter().enumerate() {
        let ours = placements(world, recorded.area)
            .map_err(|e| e.under(format_args!("placements[{n}]")))?;
        if ours != *recorded {
            let (to, counts) = (recorded.area[1], [recorded.count, ours.count]);
            let how = format!(
                "the placements from there to {to:?} changed: {} then, {} now",
                counts[0], counts[1]
            );
            return Ok(Some((recorded.area[0], how)));
        }
    }
    Ok(None)
}
