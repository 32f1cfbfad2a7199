//! A mask, as a recipe gives it. Layers, scatter and materials have one too, but a route's plan is
//! the first in the order of modules to need it.

use serde::{Deserialize, Serialize};

use crate::math::{MAX_HEIGHT, MAX_LENGTH};

/// Sets how strong something is at each place, from a field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct MaskSpec {
    /// One of the recipe's `fields`, a biome, or a built-in field: `height`, `slope`, `curvature`,
    /// `aspect`, `water`, `track`, `roughness`, `scree`, `flow`, `wetness` or `exposure`. With `noise`,
    /// the mask has a noise of its own, mostly within ±0.5.
    pub field: String,
    /// The two values of the field between which the strength eases.
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_HEIGHT, max = MAX_HEIGHT))))]
    pub range: [f64; 2],
    /// The strength at each of those values, and beyond it.
    #[cfg_attr(schema, schemars(inner(range(min = 0, max = 1))))]
    pub strength: [f64; 2],
    /// For the field `noise`: its lattice spacing, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_LENGTH)))]
    pub scale: f64,
    /// For the field `noise`: its octaves.
    #[cfg_attr(schema, schemars(range(min = 1, max = 24)))]
    pub octaves: u32,
}

impl Default for MaskSpec {
    fn default() -> Self {
        Self {
            field: "noise".into(),
            range: [0.0, 1.0],
            strength: [0.0, 1.0],
            scale: 400.0,
            octaves: 2,
        }
    }
}
