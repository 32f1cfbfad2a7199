//! Which materials the ground shows, and their colours.

use super::Mesh;
use crate::error::{Error, Result};
use crate::math::{Lanes, Rect, beside_line, sin_cos_degrees, smoothstep};
use crate::place::materials::Painter;
use crate::recipe::scenery::{Materials, Palette};
use crate::route::fittings::Srgb;
use crate::route::section::Section;
use crate::terrain::layers::spots::ClustersSpec;
use crate::world::World;
use crate::world::blocks::BLOCK_STEPS;

/// UVs start anew at multiples of these metres, so that they keep their digits far out.
pub const UV_PERIOD: f64 = 1024.0;
/// The vertices that share one search for water and track.
const RUN: usize = 32;
/// The width of the lighter and darker patches in the ground's colour, in metres.
const MOTTLE: f64 = 11.0;

pub fn uv_origin(at: [f64; 2]) -> [f64; 2] {
    at.map(|at| (at / UV_PERIOD + 0.5).floor() * UV_PERIOD)
}

/// Close to sRGB's curve, without a power.
pub fn linear(color: Srgb) -> [f32; 4] {
    let part = |byte: u8| f32::from(byte) / 255.0;
    let [r, g, b] = color.map(part).map(|c| c * (c * (c * 0.305 + 0.682) + 0.013));
    [r, g, b, 1.0]
}

pub fn shaded([r, g, b, alpha]: [f32; 4], factor: f64) -> [f32; 4] {
    let [r, g, b] = [r, g, b].map(|part| (f64::from(part) * factor).at_most(1.0) as f32);
    [r, g, b, alpha]
}

/// Gives `mesh`, which has positions and normals and lies in `area`, its weights and its colours.
pub fn paint(world: &World, mesh: &mut Mesh, area: Rect, colors: bool) -> Result<()> {
    let materials = world.recipe().materials();
    let [gentle, steep] = materials.rock.map(|degrees| sin_cos_degrees(degrees)[1]);
    let [low, high] = materials.high.unwrap_or([1e300, 2e300]);
    let (per_steepness, per_height) = (1.0 / (gentle - steep), 1.0 / (high - low));
    mesh.weights.extend(mesh.positions.iter().zip(&mesh.normals).map(|(position, normal)| {
        let rock = smoothstep((gentle - f64::from(normal[1])) * per_steepness);
        [
            rock as f32,
            (smoothstep((position[1] - low) * per_height) * (1.0 - rock)) as f32,
            0.0,
            0.0,
        ]
    }));
    let (waters, blocks) = (world.waters_near(area.grown(materials.wet)), world.blocks()?);
    if !waters.is_empty() || blocks.touching(area.grown(materials.track)).next().is_some() {
        let mut pieces = Vec::new();
        for first in (0..mesh.positions.len()).step_by(RUN) {
            let run = first..mesh.positions.len().min(first + RUN);
            let around =
                Rect::enclosing(run.clone(), |n| [mesh.positions[n][0], mesh.positions[n][2]]);
            let is_wet = waters.0.iter().any(|body| body.may_touch(around.grown(materials.wet)));
            pieces.clear();
            for block in blocks
                .touching(around.grown(materials.track))
                .filter(|own| own.section == Section::Open)
            {
                world.budget().spend(BLOCK_STEPS)?;
                let half_width = 0.5 * world.routes()[block.route].formation()[0];
                let near = around.grown(half_width + materials.track);
                pieces.extend(blocks.pieces_in(block, near).map(|piece| (piece, half_width)));
            }
            let waters_work = if is_wet { 10 * waters.work() } else { 0 };
            world.budget().spend_on(run.len(), waters_work + 10 * pieces.len() as u64)?;
            for n in run.filter(|_| is_wet || !pieces.is_empty()) {
                let (position @ [x, _, z], up) = (mesh.positions[n], f64::from(mesh.normals[n][1]));
                if is_wet {
                    let slope = (1.0 - up * up).at_least(0.0).sqrt() / up.at_least(1e-6);
                    cover(
                        &mut mesh.weights[n],
                        2,
                        waters.distance(position, slope, materials.wet) / materials.wet,
                    );
                }
                let from_track = pieces
                    .iter()
                    .map(|&(piece, half_width)| beside_line(piece, [x, z])[0] - half_width);
                // The walls of a deep cutting stay rock.
                let steepness = smoothstep((gentle - up) * per_steepness);
                cover(
                    &mut mesh.weights[n],
                    3,
                    (from_track.fold(f64::INFINITY, f64::lesser) / materials.track)
                        .greater(steepness),
                );
            }
        }
    }
    if colors && materials.layers.is_some() {
        let weights = Painter::new(world)?.vertices(&mesh.positions, &mesh.normals)?;
        let palette: Vec<_> = world.recipe().material_colors().map(linear).collect();
        let each = mesh.positions.iter().zip(weights.chunks(palette.len())).zip(&mesh.weights);
        mesh.colors.extend(each.map(|((&[x, _, z], weights), &[.., track])| {
            let mixed = |part: usize| {
                palette.iter().zip(weights).map(|(own, weight)| own[part] * weight).sum::<f32>()
            };
            let color = [0, 1, 2].map(|part| {
                mixed(part) + (linear(materials.colors.track)[part] - mixed(part)) * track
            });
            let mottle = ClustersSpec { scale: MOTTLE, strength: 1.0 }.share(world.seed(), [x, z]);
            shaded([color[0], color[1], color[2], 1.0], 0.9 + 0.2 * mottle)
        }));
    } else if colors {
        let color = colorist(world.seed(), materials);
        mesh.colors.extend(
            mesh.positions.iter().zip(&mesh.weights).map(|(&at, &weights)| color(at, weights)),
        );
    }
    Ok(())
}

impl World {
    /// For each vertex of a `mesh` of the ground, the weight of each of
    /// [`Recipe::material_names`](crate::Recipe::material_names). A vertex's weights sum to 1. Its
    /// slope is taken from its normal.
    ///
    /// # Errors
    /// If the mesh is not sound or has no normals, or memory runs out.
    pub fn material_weights(&self, mesh: &Mesh) -> Result<Vec<f32>> {
        mesh.check()?;
        if mesh.normals.len() != mesh.positions.len() {
            return Err(Error::argument("mesh", "has no normals, so its slopes are not known"));
        }
        Painter::new(self)?.vertices(&mesh.positions, &mesh.normals)
    }
}

/// Lays a material over the others: wholly where `away` is 0, and not at all where it is 1.
#[inline]
fn cover(weights: &mut [f32; 4], material: usize, away: f64) {
    let rest = smoothstep(away) as f32;
    *weights = weights.map(|weight| weight * rest);
    weights[material] += 1.0 - rest;
}

/// The palette's colours, mottled, and banded where there is rock.
fn colorist(seed: u32, materials: &Materials) -> impl Fn([f64; 3], [f32; 4]) -> [f32; 4] {
    let Palette { base, rock, high, wet, track } = materials.colors;
    let (base, others) = (linear(base), [rock, high, wet, track].map(linear));
    move |[x, y, z], weights| {
        let noise = |scale: f64, at| ClustersSpec { scale, strength: 1.0 }.share(seed, at);
        let (mottle, rock) = (noise(MOTTLE, [x, z]), f64::from(weights[0]));
        let bands =
            if rock > 0.0 { noise(1.7, [y + 0.13 * z + 0.05 * x, 0.08 * (x + z)]) } else { 0.0 };
        let mixed = std::array::from_fn(|part| {
            others
                .iter()
                .zip(weights)
                .fold(base[part], |sum, (other, weight)| sum + (other[part] - base[part]) * weight)
        });
        shaded(mixed, 0.9 + 0.2 * mottle + rock * 0.3 * (bands - 0.6))
    }
}
