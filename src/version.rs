//! What a recipe's `version` decides.

/// The newest recipe version that this library reads.
pub const RECIPE_VERSION: u32 = 2;

/// The corrections that move bits. Each holds from some version on, so older land stays as it was.
#[derive(Clone, Copy, Debug, Default)]
pub struct Corrections {
    /// A river's course is bridged only where it has water, and not where its bed was filled in.
    pub bridges_need_water: bool,
    /// Each `objectives` layer has its own random stream, and keeps clear of water and of earlier sites.
    pub sites_keep_clear: bool,
    /// No earthworks move a site's pad.
    pub pads_stay_level: bool,
    /// Routes that meet on the level make a junction, at any angle.
    pub junctions: bool,
    /// Plans keep clear of pads and of other roads, price a bridge by its height, and are eased if they fail.
    pub careful_plans: bool,
    /// Earthworks stop at a portal or an abutment that lies just beyond a join.
    pub sections_run_on: bool,
    /// A change of routes first fixes all that has been built, so that nothing else moves.
    pub built_stays: bool,
    /// Roads have barriers, and rails end at buffer stops.
    pub track_is_guarded: bool,
    /// Trains reserve their way, and keep to the rails.
    pub trains_reserve: bool,
}

impl Corrections {
    pub fn of(version: u32) -> Self {
        let second = version >= 2;
        Self {
            bridges_need_water: second,
            sites_keep_clear: second,
            pads_stay_level: second,
            junctions: second,
            careful_plans: second,
            sections_run_on: second,
            built_stays: second,
            track_is_guarded: second,
            trains_reserve: second,
        }
    }
}
