//! The earth that routes move, summed over a grid.

use std::collections::BTreeSet;
use std::slice;

use crate::error::Result;
use crate::math::{Lanes, SimdLevel};
use crate::terrain::earthworks::earthworks;
use crate::terrain::evaluate::{self, Report};
use crate::terrain::grid::Grid;
use crate::terrain::layer::Layer;
use crate::world::World;

/// The samples along a side of a block.
const BLOCK: u32 = 64;
/// The step between samples, up to each length of all routes, in metres.
const STEPS: [[f64; 2]; 4] = [[2e3, 0.25], [16e3, 0.5], [128e3, 1.0], [f64::INFINITY, 2.0]];

/// For each route, the cubic metres of cut and of fill, were it alone on the ground below the
/// earthworks.
pub fn volumes(world: &World) -> Result<Vec<[f64; 2]>> {
    let below = world.layers().iter().take_while(|layer| !matches!(layer, Layer::Earthworks(_)));
    let mut layers: Vec<_> = below.cloned().collect();
    let length = world.route_length();
    let step = STEPS.into_iter().find(|&[most, _]| length <= most).map_or(2.0, |[_, step]| step);
    let side = step * f64::from(BLOCK);
    let mut before = vec![0.0; (BLOCK * BLOCK) as usize];
    let volume = |route| {
        let (corridor, mut blocks) = (earthworks(slice::from_ref(route))?, BTreeSet::new());
        for reach in corridor.reaches() {
            reach.cells(0.0, 1.0 / side).for_each(|block| _ = blocks.insert(block));
        }
        layers.push(Layer::Earthworks(corridor.into()));
        let [mut cut, mut fill] = [0.0; 2];
        for block in blocks {
            let grid =
                Grid::unchecked(block.map(|n| n as f64 * side + 0.5 * step), [BLOCK; 2], step);
            let sample = |layers, write: &mut dyn FnMut(usize, &[f64])| {
                evaluate::grid(layers, SimdLevel::best(), &grid, Report::Finished, write);
            };
            sample(&layers[..layers.len() - 1], &mut |at, run| {
                before[at..][..run.len()].copy_from_slice(run)
            });
            sample(&layers, &mut |at, run| {
                for (after, before) in run.iter().zip(&before[at..]) {
                    cut += (before - after).at_least(0.0);
                    fill += (after - before).at_least(0.0);
                }
            });
        }
        layers.pop();
        Ok([cut, fill].map(|sum| sum * step.squared()))
    };
    world.routes().iter().map(volume).collect()
}
