//! What a recipe's `version` decides.

/// The newest recipe version that this library reads.
pub const RECIPE_VERSION: u32 = 2;

/// The corrections that move bits. Each holds from some version on, so older land stays as it was.
#[derive(Clone, Copy, Debug, Default)]
pub struct Corrections {
    /// A river's course is bridged only where it has water, and not where its bed was filled in.
    pub bridges_need_water: bool,
}

impl Corrections {
    pub fn of(version: u32) -> Self {
        Self { bridges_need_water: version >= 2 }
    }
}
