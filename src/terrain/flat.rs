//! Level ground.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::MAX_HEIGHT;
use super::ground::Ground;
use crate::math::Lanes;

/// Sets all the ground to one height, whatever came before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Flat {
    /// In metres.
    #[schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT))]
    pub height: f64,
}

impl Flat {
    #[inline(always)]
    pub fn apply<L: Lanes>(&self, ground: &mut [Ground<L>]) {
        for ground in ground {
            ground.height = ground.height.splat(self.height);
            ground.dents = ground.height.splat(0.0);
        }
    }
}
