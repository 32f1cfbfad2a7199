//! Samples the fields that direct a region: the recipe's masks, or else noise of the layer's own.

use std::sync::Arc;

use super::law::Law;
use super::region::Fields;
use crate::math::hash::draw;
use crate::math::{Lanes, Pair, SimdLevel, smoothstep};
use crate::terrain::evaluate::{self, Report};
use crate::terrain::grid::Grid;
use crate::terrain::layers::Layer;
use crate::terrain::layers::noise::{Noise, NoiseSpec};

/// For the land, the mountains, the rock and the layer's own noise: its scale in spacings or as a share of
/// a region's side, whichever is less, its octaves and its gain.
const NOISES: [(f64, f64, u32, f64); 4] =
    [(200.0, 0.4, 7, 0.58), (40.0, 0.25, 5, 0.5), (50.0, 0.3, 3, 0.5), (80.0, 0.25, 6, 0.65)];
/// The values of those noises between which the first three ease from 0 to 1.
const RANGES: [[f64; 2]; 3] = [[-0.56, 0.44], [-0.4, 0.55], [0.2, 0.35]];
/// The land's noise is drawn to this value within this share of a region's side from its middle.
const HEARTLAND: [f64; 2] = [0.15, 0.3];

#[derive(Debug)]
pub struct Inputs {
    /// For `land`, `mountains`, `rock` and `rain`: layers whose heights are the mask's strengths.
    masks: [Option<Arc<[Layer]>>; 4],
    noises: [Layer; 4],
    /// What the masks cost at a node, in octaves of noise.
    pub work: u32,
    /// How many more places a sample may read, so far off that they may need blocks of their own.
    pub further_places: u64,
}

impl Inputs {
    pub fn new(
        law: &Law,
        key: u32,
        masks: [Option<Arc<[Layer]>>; 4],
        work: u32,
        further_places: u64,
    ) -> Self {
        let noises = [0, 1, 2, 3].map(|n| {
            let (spacings, share, octaves, gain) = NOISES[n];
            let scale = (spacings * law.spacing).lesser(share * law.region_side());
            let spec = NoiseSpec { scale, amplitude: 1.0, octaves, gain, ..NoiseSpec::DEFAULT };
            Layer::Noise(Noise::new(spec, draw(key, 1 + n as u32)))
        });
        Self { masks, noises, work, further_places }
    }

    /// At the middle of each cell of the region that has this corner.
    pub fn sample(&self, law: &Law, corner: [f64; 2]) -> Fields {
        let origin = corner.both(|own| own + 0.5 * law.spacing);
        let grid = Grid::unchecked(origin, [law.cells as u32; 2], law.spacing);
        let heights = |layers: &[Layer]| {
            let mut all = vec![0.0; grid.samples()];
            evaluate::grid(layers, SimdLevel::best(), &grid, Report::Finished, &mut |at, run| {
                all[at..][..run.len()].copy_from_slice(run);
            });
            all
        };
        let directed = |n: usize| match &self.masks[n] {
            Some(layers) => heights(layers),
            None if n == 3 => vec![0.5; grid.samples()],
            None => {
                let (mut all, [from, to]) = (heights(&self.noises[n..=n]), RANGES[n]);
                if n == 0 {
                    raise_middle(&mut all, law.cells);
                }
                all.iter_mut().for_each(|own| *own = smoothstep((*own - from) / (to - from)));
                all
            }
        };
        let [land, mountains, rock, rain] = [0, 1, 2, 3].map(directed);
        Fields { land, mountains, rock, rain, noise: heights(&self.noises[3..]) }
    }
}

/// Gives every region land at its middle, and so every seed land at the origin.
fn raise_middle(land: &mut [f64], side: usize) {
    for (row, values) in land.chunks_mut(side).enumerate() {
        for (column, value) in values.iter_mut().enumerate() {
            let [x, z] = [column, row].both(|cell| (cell as f64 + 0.5) / side as f64 - 0.5);
            let pull = smoothstep(1.0 - (x * x + z * z).sqrt() / HEARTLAND[1]);
            *value += (HEARTLAND[0] - *value).at_least(0.0) * pull;
        }
    }
}
