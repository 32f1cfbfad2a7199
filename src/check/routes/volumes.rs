//! The earth that routes move, summed over a grid.

use std::collections::BTreeSet;
use std::slice;

use crate::error::Result;
use crate::math::{Lanes, SimdLevel, even, inserted};
use crate::route::Route;
use crate::terrain::earthworks::corridor::Corridor;
use crate::terrain::earthworks::earthworks;
use crate::terrain::earthworks::strip::STEPS_A_METRE;
use crate::terrain::evaluate::{self, Report};
use crate::terrain::grid::Grid;
use crate::terrain::layers::Layer;
use crate::terrain::probe::Probe;
use crate::world::World;

/// The samples along a side of a block.
const BLOCK: u32 = 64;
/// The same where blocks are only taken as far as the ground moves.
const SMALL_BLOCK: usize = 16;
/// The step between samples, up to each length of all routes, in metres.
const STEPS: [[f64; 2]; 4] = [[2e3, 0.25], [16e3, 0.5], [128e3, 1.0], [f64::INFINITY, 2.0]];

/// For each route, the cubic metres of cut and of fill, were it alone on the ground below the
/// earthworks.
pub fn volumes(world: &World) -> Result<Vec<[f64; 2]>> {
    let mut layers = world.natural().to_vec();
    let length = world.route_length();
    let step = STEPS.into_iter().find(|&[most, _]| length <= most).map_or(2.0, |[_, step]| step);
    let side = step * f64::from(BLOCK);
    let mut before = vec![0.0; (BLOCK * BLOCK) as usize];
    let volume = |route: &Route| {
        world.budget().spend((route.length() * STEPS_A_METRE) as u64)?;
        let (corridor, mut blocks) = (earthworks(slice::from_ref(route), None)?, BTreeSet::new());
        for reach in corridor.reaches() {
            world.budget().spend((reach.span() / side + 2.0).squared() as u64 * 50)?;
            reach.cells(0.0, 1.0 / side).for_each(|block| _ = blocks.insert(block));
        }
        layers.push(Layer::Earthworks(corridor.into()));
        let mut sums = [0.0; 2];
        for block in blocks {
            add_block(world.probe().over(&layers), block, step, &mut before, &mut sums)?;
        }
        layers.pop();
        Ok(sums.map(|sum| sum * step.squared()))
    };
    world.routes().iter().map(volume).collect()
}

/// Adds the metres that the last of `layers` cuts and fills in one block to `sums`. `before` has room for
/// its samples, and so gives its size. Says whether it moves the edges at the least and the greatest x, then z.
fn add_block(
    layers: Probe,
    block: [i64; 2],
    step: f64,
    before: &mut [f64],
    sums: &mut [f64; 2],
) -> Result<[bool; 4]> {
    let (size, mut edges) = (before.len().isqrt(), [false; 4]);
    let origin = block.map(|n| n as f64 * (step * size as f64) + 0.5 * step);
    let grid = Grid::unchecked(origin, [size as u32; 2], step);
    layers.pay_grid(&grid)?;
    let ((below, last), level) = (layers.split_at(layers.len() - 1), SimdLevel::best());
    evaluate::grid(below, level, &grid, Report::Finished, &mut |at, run| {
        before[at..][..run.len()].copy_from_slice(run);
    });
    evaluate::grid(last, level, &grid, Report::Over(before), &mut |at, run| {
        for (n, rise) in
            (at..).zip(run).map(|(n, after)| (n, after - before[n])).filter(|own| own.1 != 0.0)
        {
            *sums = [sums[0] + (-rise).at_least(0.0), sums[1] + rise.at_least(0.0)];
            let on = [n % size == 0, n % size == size - 1, n < size, n / size == size - 1];
            edges = [0, 1, 2, 3].map(|edge| edges[edge] | on[edge]);
        }
    });
    Ok(edges)
}

/// As [`volumes`] for one route and its `corridor`, more quickly: on a coarser grid, and outward from
/// the route only as far as the ground moves.
pub fn volume_near(route: &Route, corridor: Corridor, below: Probe) -> Result<[f64; 2]> {
    let mut layers = below.to_vec();
    layers.push(Layer::Earthworks(corridor.into()));
    let step = if route.length() <= STEPS[1][0] { 1.0 } else { 2.0 };
    let (side, mut before) = (step * SMALL_BLOCK as f64, [0.0; SMALL_BLOCK * SMALL_BLOCK]);
    let block_at = |s| route.curve().pose(s).beside(0.0).map(|at| (at / side).floor() as i64);
    let mut seen: BTreeSet<_> =
        inserted(even([0.0, route.length()], 0.25 * side).into_iter().map(block_at));
    let (mut open, mut sums): (Vec<_>, _) = (seen.iter().copied().collect(), [0.0; 2]);
    while let Some([i, j]) = open.pop() {
        let edges = add_block(below.over(&layers), [i, j], step, &mut before, &mut sums)?;
        let around = [[i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]].into_iter().zip(edges);
        open.extend(
            around.filter(|&(next, is_moved)| is_moved && seen.insert(next)).map(|own| own.0),
        );
    }
    Ok(sums.map(|sum| sum * step.squared()))
}
