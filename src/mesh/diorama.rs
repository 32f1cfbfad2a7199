//! The ground as a cut-out on a polar grid, with a layered side wall.

use std::f64::consts::TAU;

use glam::DVec3;

use super::builder::Builder;
use super::ground::MeshOptions;
use super::paint::{paint, uv_origin};
use super::part::{Material, Part};
use super::scene::Scene;
use super::sills::sills;
use super::water::WaterMesher;
use super::{Mesh, single};
use super::{TRIANGLE_BYTES, TRIANGLE_STEPS};
use crate::error::{Result, try_filled, try_with_capacity};
use crate::math::hash::{draw, unit};
use crate::math::{Lanes, sin};
use crate::recipe::scenery::Diorama;
use crate::route::fittings::Srgb;
use crate::world::sampler::Sampler;

const STRATA: [Srgb; 5] =
    [[112, 96, 82], [146, 126, 100], [124, 116, 108], [164, 144, 114], [102, 98, 96]];
const SOIL: Srgb = [84, 66, 48];
/// In metres.
const SOIL_DEPTH: f64 = 0.7;

pub fn scene(sampler: &Sampler, diorama: &Diorama, options: &MeshOptions) -> Result<Scene> {
    let (area, [rings, spokes]) = (diorama.extent(), diorama.divisions);
    let step =
        (0.5 * area.span() / f64::from(rings)).greater(0.4 * area.span() * TAU / f64::from(spokes));
    let (mut ground, waters) =
        (ground(sampler, diorama, options.colors)?, WaterMesher::new(sampler.world(), area));
    let rim: Vec<_> = ground.positions[ground.positions.len() - spokes as usize..]
        .iter()
        .map(|&at| DVec3::from(at))
        .collect();
    let (mut wall, mut water) = (wall(diorama, &rim), Mesh::default());
    if options.water {
        water = waters.surface(&ground)?;
        water_wall(&waters, &rim, &mut water)?;
    }
    let bores = sampler.bores_for(area, step, options)?;
    for mesh in [&mut ground, &mut wall, &mut water] {
        mesh.cut_out(&bores)?;
    }
    let sills = if options.structures {
        sills(&ground, &ground.triangles, &bores)?
    } else {
        Mesh::default()
    };
    let mut scene = Scene::new(sampler.world(), area);
    scene.add([
        Part::new("terrain", Material::Ground, ground),
        Part::new("strata", Material::Strata, wall),
        Part::new("water", Material::Water, water),
        Part::new("sills", Material::Concrete, sills),
    ])?;
    scene.furnish(&[(area, true)], options.portal_step_or(step)?, options, &|_| ())?;
    Ok(scene)
}

fn ground(sampler: &Sampler, diorama: &Diorama, colors: bool) -> Result<Mesh> {
    let (center, [rings, spokes], mut mesh) = (diorama.center, diorama.divisions, Mesh::default());
    let count = (rings * spokes) as usize + 1;
    let _held = sampler.world().budget().hold(count as u64 * 2 * TRIANGLE_BYTES)?;
    sampler.world().budget().spend_on(count, 4 * TRIANGLE_STEPS)?;
    mesh.reserve(count, 2 * count, [true, true, colors, true])?;
    let edge: Vec<_> =
        (0..spokes).map(|n| diorama.spoke(360.0 * f64::from(n) / f64::from(spokes))).collect();
    let mut places = try_with_capacity(count, "mesh")?;
    places.push(center);
    for share in (1..=rings).map(|ring| f64::from(ring) / f64::from(rings)) {
        places
            .extend(edge.iter().map(|spoke| [0, 1].map(|axis| center[axis] + spoke[axis] * share)));
    }
    let (mut heights, uv) = (try_filled(0.0, count, "mesh")?, uv_origin(center));
    sampler.heights(&places, &mut heights)?;
    mesh.positions.extend(places.iter().zip(heights).map(|(&[x, z], y)| [x, y, z]));
    mesh.uvs.extend(places.iter().map(|at| [0, 1].map(|axis| (at[axis] - uv[axis]) as f32)));

    let vertex = |ring: u32, spoke: u32| {
        if ring == 0 { 0 } else { 1 + (ring - 1) * spokes + spoke % spokes }
    };
    for (ring, spoke) in (0..rings).flat_map(|ring| (0..spokes).map(move |spoke| (ring, spoke))) {
        let [a, b, c, d] =
            [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[out, on]| vertex(ring + out, spoke + on));
        mesh.triangles.push([a, d, b]);
        mesh.triangles.extend((ring > 0).then_some([a, c, d]));
    }
    let mut sums = try_filled(DVec3::ZERO, count, "mesh")?;
    for &triangle in &mesh.triangles {
        let [a, b, c] = mesh.corners(triangle);
        triangle.iter().for_each(|&corner| sums[corner as usize] += (b - a).cross(c - a));
    }
    mesh.normals.extend(sums.into_iter().map(|sum| single(sum.normalize_or(DVec3::Y))));
    paint(sampler.world(), &mut mesh, diorama.extent(), colors)?;
    Ok(mesh)
}

/// From the very vertices of the `rim` down to the floor, and closed below.
fn wall(diorama: &Diorama, rim: &[DVec3]) -> Mesh {
    let heights = rim.iter().map(|at| at.y);
    let (lowest, highest) = (
        heights.clone().fold(f64::INFINITY, f64::lesser),
        heights.fold(f64::NEG_INFINITY, f64::greater),
    );
    let floor = diorama.floor.unwrap_or(lowest - 5.0).lesser(lowest - 2.0 * SOIL_DEPTH);
    let (thickness, middle) = (
        (highest - floor) / f64::from(diorama.strata),
        DVec3::new(diorama.center[0], floor, diorama.center[1]),
    );
    let line = |stratum: u32| -> Vec<DVec3> {
        let point = |(at, n): (&DVec3, u32)| {
            let angle = TAU * f64::from(n) / rim.len() as f64;
            let fold = if stratum == 0 {
                0.0
            } else {
                0.25 * sin(3.0 * angle) + 0.15 * sin(11.0 * angle + f64::from(stratum))
            };
            let (y, roof) = (floor + thickness * (f64::from(stratum) + fold), at.y - SOIL_DEPTH);
            let bump = (unit(draw(stratum, n / 3)) - 0.5)
                * 0.12
                * thickness
                * ((roof - y) / thickness).at_least(0.0).at_most(1.0);
            (*at + (*at - middle).with_y(0.0).normalize() * bump)
                .with_y(if stratum == diorama.strata { roof } else { y.lesser(roof) })
        };
        rim.iter().zip(0..).map(point).collect()
    };
    let (mut builder, mut below) = (Builder::default(), line(0));
    builder.anchor = middle;
    for n in 0..rim.len() {
        builder.paint(STRATA[4], 0.6).face(&[middle, below[n], below[(n + 1) % rim.len()]]);
    }
    for stratum in 1..=diorama.strata {
        let above = line(stratum);
        builder
            .paint(STRATA[stratum as usize % STRATA.len()], 0.85 + 0.3 * unit(draw(3, stratum)))
            .band(&above, &below);
        below = above;
    }
    builder.paint(SOIL, 1.0).band(rim, &below);
    builder.mesh
}

/// Shows the water's side where a body leaves the cut-out.
fn water_wall(waters: &WaterMesher, rim: &[DVec3], mesh: &mut Mesh) -> Result<()> {
    for ends in (0..rim.len()).map(|n| [rim[n], rim[(n + 1) % rim.len()]]) {
        let water = ends.map(|at| waters.level([at.x, at.z]).filter(|&(level, _)| level > at.y));
        let Some((first, body)) = water[0].or(water[1]) else { continue };
        let mut polygon = Vec::new();
        for (end, is_top) in [(0, false), (0, true), (1, true), (1, false)] {
            let (at, other) = (ends[end], ends[1 - end]);
            polygon.extend(match water[end] {
                Some((level, _)) => Some(if is_top { at.with_y(level) } else { at }),
                None => is_top.then(|| {
                    other
                        + (at - other)
                            * ((first - other.y) / (at.y - other.y).at_least(first - other.y))
                }),
            });
        }
        let (outward, start) =
            (DVec3::Y.cross(ends[1] - ends[0]).normalize(), mesh.positions.len() as u32);
        for &at in &polygon {
            let vertex = waters.vertex(
                mesh,
                body,
                at.into(),
                (first - ends[0].y.lesser(ends[1].y)).at_least(0.0),
            )?;
            mesh.normals[vertex as usize] = single(outward);
        }
        mesh.triangles.extend((2..polygon.len() as u32).map(|n| [start, start + n - 1, start + n]));
    }
    Ok(())
}
