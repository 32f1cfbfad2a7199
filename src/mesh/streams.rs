//! The water of drained land's rivers, as ribbons along their courses. So a stream shows at any step,
//! however much narrower than that it is.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::Mesh;
use super::paint::UV_PERIOD;
use super::water::{FALLING, Flow};
use crate::error::{Result, try_push};
use crate::math::{Lanes, smoothstep};
use crate::terrain::drainage::law::bed_depth;
use crate::terrain::drainage::rivers::RiverPoint;
use crate::terrain::grid::Grid;
use crate::world::World;

/// How far a ribbon lies above ground that is too coarse to have its bed, in metres.
const LIFT: f64 = 0.05;
/// What a point of a ribbon costs.
const POINT_STEPS: u64 = 1500;

/// The ribbons' pieces whose first points lie in the ground's `grid`. Water that the ground's
/// triangles would bury is laid on top of them.
pub fn streams(world: &World, grid: &Grid) -> Result<Mesh> {
    let mut mesh = Mesh::default();
    let Some(drainage) = world.drainage() else { return Ok(mesh) };
    let (area, step) = (grid.extent(), grid.step());
    // Far enough out for two more points, so that neighbouring tiles agree on those that they share.
    let around =
        area.grown(4.0 * step.at_most(4.0 * drainage.law().step()) + 2.0 * drainage.law().step());
    for river in world.thinned_rivers(around, 0.0, 0.5 * step)? {
        let points = &river.points[..];
        world.budget().spend_on(points.len(), POINT_STEPS)?;
        let places: Vec<[f64; 2]> = points.iter().map(|own| place(own).into()).collect();
        let grounds = world.probe().heights(&places)?;
        // An embankment covers it, or a mask has taken it away.
        let is_open = |n: usize| grounds[n] < points[n].position[1];
        let (mut last, mut along) = (None, 0.0);
        for n in 0..points.len() - 1 {
            let is_shown = area.owns(places[n])
                && !(points[n].is_still && points[n + 1].is_still)
                && (is_open(n) || is_open(n + 1));
            if !is_shown {
                (last, along) = (None, along % UV_PERIOD);
                continue;
            }
            let from =
                last.map_or_else(|| cross_section(world, &mut mesh, points, n, along, grid), Ok)?;
            along += DVec3::from(points[n].position).distance(points[n + 1].position.into());
            let to = cross_section(world, &mut mesh, points, n + 1, along, grid)?;
            for side in 0..2 {
                try_push(&mut mesh.triangles, [from + side, from + side + 1, to + side], "water")?;
                try_push(
                    &mut mesh.triangles,
                    [from + side + 1, to + side + 1, to + side],
                    "water",
                )?;
            }
            last = Some(to);
        }
    }
    Ok(mesh)
}

fn place(point: &RiverPoint) -> DVec2 {
    DVec3::from(point.position).xz()
}

/// Adds three vertices across the river at its `n`th point, and returns the first one's index.
fn cross_section(
    world: &World,
    mesh: &mut Mesh,
    points: &[RiverPoint],
    n: usize,
    along: f64,
    grid: &Grid,
) -> Result<u32> {
    let [before, own, after] =
        [n.saturating_sub(1), n, (n + 1).min(points.len() - 1)].map(|n| &points[n]);
    let ahead = (place(after) - place(before)).normalize_or(DVec2::X);
    let fall = |from: &RiverPoint, to: &RiverPoint| {
        (from.position[1] - to.position[1]) / place(from).distance(place(to)).at_least(1e-6)
    };
    let (energy, above) =
        (smoothstep(fall(own, after) / FALLING), smoothstep(fall(before, own) / FALLING));
    let slope = fall(before, after);
    let (first, half) = (mesh.positions.len() as u32, 0.5 * own.width);
    for offset in [-half, 0.0, half] {
        let at = place(own) + ahead.perp() * offset;
        let buried = (grid.step() > half).then(|| meshed_height(world, grid, at) + LIFT);
        let flow = Flow {
            normal: DVec3::new(slope * ahead.x, 1.0, slope * ahead.y).normalize(),
            uv: [offset, along],
            energy,
            impact: above * (1.0 - energy),
        };
        let level = buried.map_or(own.position[1], |ground| ground.greater(own.position[1]));
        flow.vertex(mesh, [at.x, level, at.y], if offset == 0.0 { bed_depth(half) } else { 0.0 })?;
    }
    Ok(first)
}

/// The height of the ground's triangles at a place, which may lie in a neighbouring tile.
fn meshed_height(world: &World, grid: &Grid, at: DVec2) -> f64 {
    let cells = (at - DVec2::from(grid.position(0, 0))) / grid.step();
    let (cell, DVec2 { x, y: z }) = (
        grid.window([cells.x.floor() as i64, cells.y.floor() as i64], [2; 2]),
        cells - cells.floor(),
    );
    let [first, middle, last] = [[0, 0], if x > z { [1, 0] } else { [0, 1] }, [1, 1]]
        .map(|[column, row]| world.probe().height(cell.position(column, row)));
    first + (middle - first) * x.greater(z) + (last - middle) * x.lesser(z)
}
