//! The `cells` field: each place belongs to the nearest of some random points, as in Worley,
//! *A Cellular Texture Basis Function* (1996).

use serde::{Deserialize, Serialize};

use crate::math::hash::{Words, cell_hashes, draw, unit_pairs, units};
use crate::math::{Lanes, MAX_LENGTH};
use crate::terrain::evaluate::memo::Values;
use crate::terrain::layers::kind::stream_key;

/// Divides the land into irregular cells, each around one point. Its values run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct CellsSpec {
    /// The usual width of a cell, in metres.
    #[cfg_attr(schema, schemars(range(min = 1, max = MAX_LENGTH)))]
    pub scale: f64,
    /// How far the points stray from a square lattice. 0 makes squares.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1)))]
    pub jitter: f64,
    pub value: CellValue,
    /// Another number draws other cells. Fields that differ only in `value` have the same cells.
    #[cfg_attr(schema, schemars(range(min = 0, max = u32::MAX)))]
    pub draw: u32,
}

/// What the field gives.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum CellValue {
    /// A random number that is the same all over one cell.
    Random,
    /// The distance from the cell's point, over `scale`.
    Distance,
    /// How much further the second nearest point is, over `scale`. It is 0 along the borders.
    Border,
}

impl Default for CellsSpec {
    fn default() -> Self {
        Self { scale: 100.0, jitter: 0.9, value: CellValue::Random, draw: 0 }
    }
}

impl CellsSpec {
    #[inline(always)]
    pub fn values<L: Lanes>(&self, seed: u32, at: &[[L; 2]]) -> Values<L> {
        let (key, per_metre) = (draw(stream_key(seed, "cells#"), self.draw), 1.0 / self.scale);
        Values::from_fn(
            at.len(),
            #[inline(always)]
            |n| self.at(key, at[n][0] * per_metre, at[n][1] * per_metre),
        )
    }

    /// The place is in cells.
    #[inline(always)]
    fn at<L: Lanes>(&self, key: u32, x: L, z: L) -> L {
        let (mut nearest, mut second, mut random) = (x.splat(9.0), x.splat(9.0), x.splat(0.0));
        for n in 0..9 {
            let cell = [x.floor() + f64::from(n % 3 - 1), z.floor() + f64::from(n / 3 - 1)];
            let hash = cell_hashes(key, cell);
            let [u, v] = unit_pairs::<L>(hash, 0);
            let dx = (cell[0] - x) + ((u - 0.5) * self.jitter + 0.5);
            let dz = (cell[1] - z) + ((v - 0.5) * self.jitter + 0.5);
            let square = dx.squared() + dz.squared();
            if self.value == CellValue::Random {
                random = square.if_below(nearest, units(draw(hash, hash.splat(1)), 0), random);
            }
            second = second.lesser(square.greater(nearest));
            nearest = nearest.lesser(square);
        }
        // Points beyond these nine cells are at least 1 away, so up to 1 the distances have no jumps.
        let nearest = nearest.at_most(1.0).sqrt();
        match self.value {
            CellValue::Random => random,
            CellValue::Distance => nearest,
            CellValue::Border => second.at_most(1.0).sqrt() - nearest,
        }
    }
}
