//! Seals the lakes of a block's lattice.
//!
//! A height is a weighted mean of nodes that lie within two of the nearest node, and no weight is
//! negative. Water stands only where the nearest node is within two of a sunken one. All other nodes
//! within four of a sunken one are raised above the water. So where the water's area ends, every node
//! that counts is higher than the water, and a lake can leave only by its river.

use super::hillsides::{Lattice, SIDE};
use super::law::BANK_HEIGHT;
use crate::math::Lanes;

/// In nodes from a sunken one: how far the water may stand, how far the rim is whole, and where it ends.
const WATER: usize = 2;
const RIM: usize = 4;
const FOOT: usize = 6;
/// The slope of a rim's outer side.
const RIM_SLOPE: f64 = 0.35;

/// What a node knows of lakes.
#[derive(Clone, Copy, Debug)]
pub struct Shore {
    /// The level of the lake that may stand here, or else 0.
    pub level: f32,
    /// From 0 where later layers must leave the ground alone, to 1.
    pub exposure: f32,
}

impl Lattice {
    /// Gives a shore for each node, or none if there is no lake.
    pub fn seal(&mut self) -> Vec<Shore> {
        let sunken = |(&height, &still): (&f64, &f64)| if height < still { still } else { 0.0 };
        let levels: Vec<f64> = self.heights.iter().zip(&self.stills).map(sunken).collect();
        if levels.iter().all(|&level| level == 0.0) {
            return Vec::new();
        }
        let shore = |&level: &f64| Shore { level: level as f32, exposure: f32::from(level == 0.0) };
        let mut shores: Vec<_> = levels.iter().map(shore).collect();
        let within =
            |own: usize, nodes: usize| own.saturating_sub(nodes)..SIDE.min(own + nodes + 1);
        for (n, &level) in levels.iter().enumerate().filter(|&(_, &level)| level > 0.0) {
            let (column, row) = (n % SIDE, n / SIDE);
            // A node amid its lake can raise nothing that one nearer the shore does not.
            if within(row, 1)
                .all(|row| within(column, 1).all(|column| levels[row * SIDE + column] == level))
            {
                continue;
            }
            for other in within(row, FOOT)
                .flat_map(|row| within(column, FOOT).map(move |own| row * SIDE + own))
            {
                let away = (other % SIDE).abs_diff(column).max((other / SIDE).abs_diff(row));
                if levels[other] != level {
                    let fall = away.saturating_sub(RIM) as f64 * self.step * RIM_SLOPE;
                    self.heights[other] =
                        self.heights[other].greater(level + 0.25 * BANK_HEIGHT - fall);
                }
                let shore = &mut shores[other];
                shore.level = shore.level.max(if away <= WATER { level as f32 } else { 0.0 });
                shore.exposure = shore.exposure.min(0.25 * away.saturating_sub(WATER + 1) as f32);
            }
        }
        shores
    }
}
